about: The failure behind a rollback is told whether or not that worked.
ask: why-stuck release storefront/web
expect:
  verdict: healthy
  never_says: [helm rollback]
objects:
- apiVersion: v1
  kind: Secret
  metadata:
    name: sh.helm.release.v1.web.v1
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:06Z'
    labels: {modifiedAt: '1798521305', name: web, owner: helm, status: superseded, version: '1'}
  data: {release: SDRzSUFBQUFBQUFDLzVSUlRZK2JNQlQ4SytqMUNsbHdsMnpXeDAwVFNxT3Fhc3VTUUtrcWd3MGg4UWZDaGpTN3luK3ZJQXI5dVBYR1BNWnZadDY4Z2lTQ0FZWVR5OEdHV3BZSzhDdVVkYXZORDhvYXJzNk1BZ2Jrb3JuaklRYzlScTZQUFIrNzk3UEY0dTNEdmIrWVA2UmdBeWYvK1lBeXpzeElIWUV1MnJveHRaS0FJWlRhRU02dFFvbG1JSUVOMmhEVGFjQ2d1NGExbWxGRzRXSkRzU2V0R1F3TFpnZ2xoZ3pmZnlYcVdhdXZXNzJaTzNQQkJ0TFU4VFRzMGJDR3ErSUlXSGFjMjJDWWFEZ3hUQVArTnUyYWhuZnU3RXdFSHl5UGFwRHNucHBZeE9jQzhUNC9xSW9lVnBzMFdMdEpwRGJoOHVtUW81ODkzWVh6TVBpZzZmWjVReER2MG5lcStvd2V1MVJ3R1czWHA2WHdPQTNXeDJUM1pmK3BVbFVZK1B0OCt6d1AzMU9lVERoK0tZTDFJWTFVUllQNGhTNWRMNGxXNXlSYWJlRHkzWWFlOEc0d2ZVMmhpejBUNUliS210OStYV3dRUk5ZbDB3WXdPSTZUeVRmV1Y5VzFCY1BXaWVWMy8wYk41TytEWWF2M01qa2t4NW0wckVKeDFiWFl5bm5ITW5tc0pjWFdVc215cmo2U0pwTzNUa2J1Y01oUjRBWjBRd1pKdzdSeGZPSWg0bVh5ejc0OEd5YmEyTURFZzh1dkFBQUEvLytxNDVkcnRnSUFBQT09}
  type: helm.sh/release.v1
- apiVersion: v1
  kind: Secret
  metadata:
    name: sh.helm.release.v1.web.v2
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {modifiedAt: '1798521305', name: web, owner: helm, status: failed, version: '2'}
  data: {release: SDRzSUFBQUFBQUFDLzZSVDMyL2lPQkQrVjZ5NTE4QTZnZERXMGowQWJTbGI5WHJ0VWlBMDFjbllKcGc2VGhRN1FiVGlmejg1UUs1NzJ0dWV0RStaSDU3NXZzek05dzZhcGdJSWJNVVNQSkI2bFFGNWg1VXNqUDJMaTF4bE84R0JRSUNEWHNzUFdzSEZCSWZFRHdudXRzL1BPMmZkOEx4M3RnQVBGUDJzSUd6M3dyTXU3Z1poMXhWd29ZU3RuOWFPWVlYTXJjdzBFSGpLazRKeWdXTEhLZ2Ewb2xJSlRvNWZaRFBFQ2tHdFFJVXdXVmt3UWRBM1VWU1N1WkpWa1drYkE1SUdTVjFSSlRsQnp5WVhySjFuaFRYUCtLVTJDQm9mc3FpaXFoUUVuV0dNTVVGcGFTeGFDclFVZGl1RVJqNmltcU5lR0haQ0Qwbk5WR2xrSlR6MGZVZExpMFRZUDMrNTd3dDRZQ3kxcFFFQ2g5K0Z2UWRzVFF2cjlwSUtTem0xMU5uZkxhNFNoVGtNejIvak5nWVBhQzZuVGJBS1hCdVZzVmNndWxUS0F5dlNYRkVyREpEbnBsY1QvSUxiTzVvcXQ1a2FEYUw1SUorbTB4MExWTFhjWkFuZlhOMHVSdGM0bW1TSjZPQmJHcWh5Y1prbEQ4RkZ1VWlWbnN5dXQ4UFVWM3gwL1JyTkg5ZjNTWmFNUitGNk9YdnFqVys0aWhwLytzWkcxNXZGSkV2NGFQckdoOWlQSmxlN2FISjFDM3Z2Qjh6OC84SHN4T1lwbU81NHFqYUxoOXd1NW8vckkrUGI4WEJRUmpOZjNjdEJ5dEtMa3ZjL1o4TTZBeFc5MWJYYlplY3JaclhkdDgxZmpmdzFuWFZkTEJuZkRDcW1IM3JqUzdhOXUreHZoN0tmakljREhNMi82c1g4OGNIVjM4dCt4K1h1SFBiTkgybzVtbTc0NkdKWFQycllUNkw1WVB1QjMrK3dmL0dndmlsejJxRmhhNUhTazdlUzZwVGFlNUJTTFZmQ1dDRFFhclZpL1J2NmRwVEtWaXkvL0h2UnNmN25YQWlxL0ZpNzZSTDB2by8xcTlTY29HR21Weks1bzNtc1QwZElZbzJRMjAvZDgrU1luRG9VSzR4dGhkUVBxQi9ybnpMdy80UEJBZmNvN0IraUhxVCtFMXduMHZwOUxkVGFhaDFyVXlxMTh3KzVvMHdQZ1k5aWJzSkdLTUZzVnBEREc1cm5EZjVIK1FVZU5HVHFzMjNZd1A3dkFBQUEvLzlnOUlJaWJBVUFBQT09}
  type: helm.sh/release.v1
- apiVersion: v1
  kind: Secret
  metadata:
    name: sh.helm.release.v1.web.v3
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {modifiedAt: '1798521309', name: web, owner: helm, status: deployed, version: '3'}
  data: {release: SDRzSUFBQUFBQUFDLzRSUlhZK2JNQkQ4SzJqN0NqbnNDN25FajVjbU5JMnFxbGVPQkVwVkdXd0lpYkVSTnFTNVUvNTdCYWZRajVlK2VkYXpzenM3cnlCcHhZSEFtYWRnUXlsekJlUVY4ckxSNWdmanRWQVh6b0FBZHZITVFkakJpOEQxQ1BLSU81M001L2NQVTI4K2U0akJCa0gvMTdDWXVOUHBETTBYM3REQXVPQm1vQTVBWjAxWm0xSkpJUENraEVocGRyS01zaERZb0EwMXJRWUNvLzdWaHV4QUc5UHZXbkZER1RXMGYvOWxwdU9OZmhORUUzZmlnZzIwTHNPeDJPRmVScWpzQkVTMlF0aGdlRlVMYXJnRzhtM1VHb3QzN3VSQ0s5RnZPMHlEYVA5WWgxVjR5YkRvMHFNcTJIRzFqZjIxR3dWcXUxaytIbFA4czJQN3pXempmOVJzOTd5bFdMVHhlMVY4d1lzMnJvUU1kdXZ6c2tLQytldFR0SDg2ZkM1VXNmRzlRN3A3bm0wK01CR05PSHpKL1BVeERsVEIvUENGTFYwVUJhdExGS3kyY1AxdVEwZEYyeS85NWtKbkIxN1JHOHBMY2Z1NjJsQlJXZVpjR3lEZ09FNGkzMWxmVmR0a25GaG5udDc5YXpXUnZ3OUdyQTRsc25kT0VtbFptUktxYllpVmlwWW44bFJLUnF5bGtubFpmS0oxSW0rWkROeitrTU9BRzlBMTdVY2FybzNqVVlRcFN1U2ZlZDNiTU5LR0JFWWVYSDhGQUFELy81bm8xa1N4QWdBQQ==}
  type: helm.sh/release.v1
variants:
  helm-object-rejected:
    change:
      Secret storefront/sh.helm.release.v1.web.v1:
        metadata: {creationTimestamp: '2026-06-01T11:59:04Z'}
      Secret storefront/sh.helm.release.v1.web.v2:
        metadata: {creationTimestamp: '2026-06-01T11:59:07Z'}
      Secret storefront/sh.helm.release.v1.web.v3:
        metadata: {creationTimestamp: '2026-06-01T11:59:08Z'}
    add:
    - apiVersion: v1
      kind: Secret
      metadata:
        name: sh.helm.release.v1.web.v4
        namespace: storefront
        creationTimestamp: '2026-06-01T11:59:10Z'
        labels: {modifiedAt: '1798521309', name: web, owner: helm, status: superseded, version: '4'}
      data: {release: SDRzSUFBQUFBQUFDLzZSU1RXL2pOaEQ5SzhUMEtuc3ArU01KZ1I3c0pPdjFCdHMwdTQ1ak9Rb0tpaHpMOUZLVUlGSXluRVgrZTBIWlZwTmVldWlKODhIM1pqRHYvUUxEY3dRR2Uwd2hBR1UyQmJCZnNGR1ZkWDlKTEhWeFFBa01JaHFOZTJIVWk2NFdkTVRDRWFQRC91WGw0R0k0dWh4ZnJDRUF6ZjhERU5KK09CeGVEdWhGT1BZQWlScGQrN1ZOcktoVTZWUmhnTUZqbVZWY0lrbjhWZ21RRFZjYUpUdTl4QlZFVk1nZGtncHRVVmNDR2ZtQlZhT0VoMnlxd3JnRWlMSkVtWVpySlJsNXRpV0tmbGxVemo3VGx6WmdaSDdza29ickdobTVvSlJTUnZMYU9wSWlTZEh0RVEwSkNUZVNqRWVqd1NnZ3lnaGRXOVZnUUQ0eU9sNWw2UDc4Mzd3dkVJQjEzTlVXR05pNnhNcWlSQWx2QVlndHI1elhKa2ZISlhmY3h4L0VhN0N5eHdPR2ZkcW5FQUF2MWJJck5wR24wWVg0Q2N6VVdnZmdNQzgxZDJpQlBYZGNYZkVUN1I5NHJyMDY3VFNJVjlOeW1TOFBJdEpOdWlzeXVidTk0NUd1MXpkRjloZ3REekxYdS9WRDZkYXI3OXYxN0RPTkY4WGQvSHBheDAraHZsZlRYT1JYdFp3VTJYdzIycVpQeTFjeCs3eGJMNHBNenBhdjhwcUc4ZUwyRUM5dTc4UmdxdVBYRnJ0UEIxK3BhT09KTytJZXgvTlp1T1ZQUTEvTDVsK21qVEFQNC9tTjJIKzdtZXl2MVNTYlgwOXB2UHBxMXF2dkR4NS9yeVlEMy92bVozLzVRNmV6NVU3T3JnNzNXWkY1am5nMTNiL2I3M2Q0ZXdtZ1ZjK2VMMlhGRm5OK3pqWktuMXR2QWVUY3FBMWFCd3g2dlY1aWZpTS9UcWJjWS9ycDMrZE16RCtpTU5LRWlmbXBqT3dNbkppenZDd3hoSGhOR0RsYStwVGFrbnR1aDliMVJqeU1lSmdZYjhiMmYydklOdXFkc0RsWHh1Zkgzc21PeDhKNzAzWmxpeHFGS3lwMi9NUExzcHYvM21MREFMcGxXdE4wMjhEYjN3RUFBUC8vZlBBanIxUUVBQUE9}
      type: helm.sh/release.v1
    - apiVersion: v1
      kind: Secret
      metadata:
        name: sh.helm.release.v1.web.v5
        namespace: storefront
        creationTimestamp: '2026-06-01T11:59:10Z'
        labels: {modifiedAt: '1798521311', name: web, owner: helm, status: failed, version: '5'}
      data: {release: SDRzSUFBQUFBQUFDLzRTUlhXK2JQaFRHdjRwMS9yZVFZaHBvNnN2bTM3QXNtcVoxTkFrWjAyU3dlVW1NamNDUXBWVysrMlNpa0cwM3UrTXh6M241bmVjZEpLMDRFRGp5QkN3b1phYUF2RU5XTnEzK3dYZ3QxSWt6SU9BNnJtOWoxM1lmUThjajJDUE9kREtiM1Q5TXZabi9zQU1MQlAxSEFjYVRxVE83OTZmWXg2YUFjY0gxWUIxRW16WmxyVXNsZ2NDTEVpS2g2UUhGWnEwWVVFWkx3UmxCVXFHNWtsbVpmNkkxT3BhNlFMcmd5QkRjcktxVERDeG9OZFZkQ3dRdXRYQzJJQzFvb3cxZHhUVmxWRlB6L1FkK3o1djJzZ0tlT0JNSExLQjF1UjRmZTllMEVTbzlBSkdkRUJab1h0V0NhdDRDK1RiMkdoL3ZuTW1KVnNMd0RkTWcyajdWNjJwOVNsM1JKM3VWcy8zemFoY3NuQ2hVcStYOGFaKzRQM3UyWGZyTDRHUExOcThyNm9wdTk3L0t2N2lQM2E0U010d3Nqdk1LQ3hZc0R0SDJwZmljcTN3WmVFV3llZldYSDVpSVJyMStTNFBGZmhlcW5BWHJOelozY0JRK242THdlUVhuN3hiMFZIUm02UXRGbXhhOG9sZVZsZUw2NjJ4QlJXV1o4VllEQWR1Mlkva2YrcXE2SnVVRUhYbHk5emRxTEc4SEk2akhzVFRrSkpZSXBVcW9yaUVvRVIyUDVhR1VqTnpDak9VMWs4RnJEamtNdUlxMnBtYWs1cTIyUFlwZGltUDVlMTZlQmFOdFNHRDB3ZmxYQUFBQS8vK0w1VzNvNHdJQUFBPT0=}
      type: helm.sh/release.v1
    expect:
      verdict: stuck
      cause: helm-object-rejected
      culprit: Service test-5a12a1/front
      certainty: confirmed
      never_says: [helm rollback]
