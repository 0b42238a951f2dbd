about: An error is matched to the namesake that it came from.
ask: 'explain ''level=WARN msg="upgrade failed" name=webb3e8ce error="failed to create resource: server-side apply failed
  for object test-b43ba9/front /v1, Kind=Service: Service \"front\" is invalid: [spec.ports[0].port: Invalid value: 70000:
  must be between 1 and 65535, inclusive, spec.ports[0].targetPort: Invalid value: 70000: must be between 1 and 65535, inclusive]"

  Error: UPGRADE FAILED: failed to create resource: server-side apply failed for object test-b43ba9/front /v1, Kind=Service:
  Service "front" is invalid: [spec.ports[0].port: Invalid value: 70000: must be between 1 and 65535, inclusive, spec.ports[0].targetPort:
  Invalid value: 70000: must be between 1 and 65535, inclusive]

  '''
expect:
  verdict: stuck
  cause: helm-object-rejected
  culprit: Service test-b43ba9/front
  certainty: confirmed
  rows: [helm-object-rejected]
objects:
- apiVersion: v1
  kind: Secret
  metadata:
    name: sh.helm.release.v1.webb3e8ce.v1
    namespace: test-660cad
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {modifiedAt: '1798521338', name: webb3e8ce, owner: helm, status: deployed, version: '1'}
  data: {release: SDRzSUFBQUFBQUFDLzVSU1hXK2JNQlQ5SytqdUZWSkRDMjM4Mkd4aExOcW1ibW5TTUtiS1lJZEEvSUd3SVV1ci9QZkpWQ1g3ZUpnbStjSDM2dXFjYzg4OXp5Q0pZSURod1BMOGt0MFVERnlvNUZZQmZvWnQxV3J6U0ZuRDFaRlJ3QkNnSVBMOHdBdW1TeFJpUDhTWE54TS9ETU5yZERWTndRVk8vbStlTWwyMFZXTXFKUUZESXJVaG5EdUZFZzFueGlyUmhwaE9BNFlSOU9SQ3NTT3RzZm9FTTRRU1Erei92QWE0MExOV3YyRDZFelJCNEFKcHF0WFk3QU1MdzFXeEJ5dzd6bDB3VERTY0dLWUJmeHV4eHVZRm1oeUo0RmJ3d0FhYmg5dG1KVmJISXVCOVhxdVMxdThXYVR4SG02VmFKTFBiT2c5KzlQUWhpWkw0ZzZicit3VUplSmUrVmVWZE1PMVN3ZVZ5UFQvTWhNOXBQTjl2SHI3c1BwZXFUT0p3bDYvdm8rUTk1WnV4WGowVjhieE9sNnFrOGVxSnpsRHdxYjZ0Tit1N0JiZ2dGRFhWSVBWdm82OG5OMWRUNUNNZlJTbWN2cnZRRTk3Wi9WNFcxc1dPQ2ZKN2RZWkRDUG5lOEpZSTRlSFpjMjByZmtiNEYzbDBoY0lnOUZOcnRTQ3kyakp0QUlQbmVabDg0M3hWWFZzdzdCeFlmdkduejVrOFh3czd2WjlKYXp2T3BPTVVpcXV1eFU3T081YkpmU1VwZG1aS2JxdnlJMmt5K1JxSVlkWmVjU0I0TFhSRExLVmgybmhSaEFwQ001bkpYK1BpdXpBT0RnRVlKNGNJTmZ6NEtKalpLWnR0clFtY2ZnWUFBUC8vTXFIYjdUOERBQUE9}
  type: helm.sh/release.v1
- apiVersion: v1
  kind: Secret
  metadata:
    name: sh.helm.release.v1.webb3e8ce.v1
    namespace: test-b43ba9
    creationTimestamp: '2026-06-01T11:59:08Z'
    labels: {modifiedAt: '1798521337', name: webb3e8ce, owner: helm, status: deployed, version: '1'}
  data: {release: SDRzSUFBQUFBQUFDLzVSU1MyL2JQQkQ4SzhKK1Y4a2g1VWRzSHVOOGRsMmpLZG9xVHF5cUNDaVJsbW56SVlpVVVpZklmeStvSUhJZmg2SUFEOXJGYW1aMmRwNUJVOFdCd0NQUDh5R2ZGaHhDRUhwbmdEekRUdFRXUFRCZVNYUGlEQWpFS0o1RU9JN2lXWUxHQkkvSjhISXdIQ0U4aWFjNFRpRUVTZi94QjhadFVZdktDYU9Cd0VwYlI2VU1DcU1xeVozWFloMTFqUVVDUGVwTENNV2UxczRyVk54UlJoMzEzK2RGSUlTVzEvWVZFdy9RQUVFSXRCS2J2dG5HSGthYTRnaEVOMUtHNExpcUpIWGNBdm5hWS9YTkN6UTRVU1c5NEk0TnR2ZFgxVVp0VGtVczIveGdTbmI0ZjUwdUYyaWJtUFZxZm5YSTQrOHR1MTlOVnN2M2x0M2RybWtzbS9UYWxKL2lXWk1xcVpPN3hlTmNZY21XaStQMi92UCtZMm5LMVhLOHorOXVKNnQzVEc3N2V2TlVMQmVITkRFbFcyNmUyQnlMbStzYnNVMk9hd2hCR2VaRUovVlBweWVENlJTUFJwZmowU2lGbDI4aHRGUTJmci9YaFcyeDU0citXcDNoRUVJNDZsNkNFT21lUDlkT3lEUENYOGd2aDNnMm5hQlo2cTFXVklzZHR3NElSRkdVNmYrQ0w2YXBDMDZDUjU1Zi9PNXpwcy9YSWtHTE0rMXRKNWtPZ3NKSTA5UWt5R1hETTMwVW1wRmdidlJPbEI5b2xlbTNRSFN6L29vZHdWdGhLK29wSGJjdXlrZkRuTTR5bmVtZjQ0SkQ2QWU3QVBTVFhZUXFlWHBRM08yTkQ3ZTFGRjUrQkFBQS8vKzNnQjJvUVFNQUFBPT0=}
  type: helm.sh/release.v1
- apiVersion: v1
  kind: Secret
  metadata:
    name: sh.helm.release.v1.webb3e8ce.v2
    namespace: test-b43ba9
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {modifiedAt: '1798521337', name: webb3e8ce, owner: helm, status: failed, version: '2'}
  data: {release: SDRzSUFBQUFBQUFDLzZSVVVXL2lPQkQrSzliY2E2Qk9BcFJhMmdkb2IxbTIydmE2U3luUVZDc25Ib0twWTBleENhS3IvdmVUQTRYdTZhUStyR1FwNC9ITU42T1o3OHN2MEx4QVlMREZOSTJ4bnlFRUlQWFNBUHNGUzFsWjkxTmdxY3dPQlRDSWFOUnJoVkVydXBqUUxndTdMRDV2eHgwYTlxSitHQzBnQU1VL1N1aTMrejNhaWFOdXYrTVRCTnFza3FXVFJnT0Qrekt2dUVDU25OcEpnQ3k1VkNqWTRVdWNJVm1GM0NHcDBKcE5sU0VqRnFzYXE1YVZBZ2t2UzdWN0MxNmFpcGgwalprakRxMXJwWjA0NVJkbnk4cG9SODdxTUNEWFVvdFBQN0NxcFFjNkdDU0JKaVFCSWkyUnV1WktDa1llYllsWnV6U1ZzNC8wcVRFWUdlOWZTYzNWQmhrNXA1UlNSb3FOZFNSRmtxTGJJbW9TRXE0RjZYVzdjVGNnVW1kcVkyV05BZmtkMGZFcVIvZlBIK00rUVFEV2NiZXh3R0EvQ25nTklGdnh5dm5ORnVpNDRJNTcrMFFBQ0tER3l1NTNFYlpwbTBJQXZKVFRvN09PUEl3eTJUTXd2VkVxQUlkRnFiaERDK3p4aUhWMG50SDJqaGZLTDdxcEJ2UFpzSndXMDEwV3FUcGRtMXlzLzc3bWtkb3Nya3grSDAxM29sRHJ4VjNwRnJQdnE4WG9NNTFQelBYNGNyaVpQNFRxVmc2THJMallpSUhKeDZQdUtuMll2bVNqeit2RnhPUmlOSDBSbDZHOHVicVI4OG56ZFJZUDFmeWx5ZDJtOFZlYU5mYkE3ZlB1ZStOUnVPSVBIZS9MeDErR2RhYnZldU9yYlB2dGFyQzlsSU44ZkRtazg5bFh2Wmg5di9QNXQzSVErN2R2dnZhWEc1V09wbXN4dXRqZDVpYjNHUFBaY1B1dXYwOFFRR0dFazgwNC9rOEZuYkFmZCtMd1BGekE2MU1BelpMdDIxQnR0c0tDLzM0N3dWRkt3MVp6SnBTeTVuZ3BMYVU2SVh4VS9EenFSaDFmTzRDQ2E3bEU2NEJCcTlWSzlGL2t4MEZWVzB6UC9ydktSSjhJd1VnZEp2cFphbkVVVHFMZnFNVVNUWWpuQXlON0tSMnV0dVFlKzUwYUUrMUYwTVEzUW1pczFpRzM0Rkw3Ky83dElJTzk0NzFZam02TENqTm5LcmFQNFdWNXJKL285d1NQQWppMjAxRDIyRTlEK2xMdGZoYm9Wc2IveHF6bDhQcHZBQUFBLy8vUGZzemFLd1VBQUE9PQ==}
  type: helm.sh/release.v1
