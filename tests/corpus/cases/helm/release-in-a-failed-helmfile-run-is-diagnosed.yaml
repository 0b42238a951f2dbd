about: The release in a failed helmfile run is diagnosed.
ask: "explain 'Building dependency release=web, chart=/tmp/pytest-of-root/pytest-2/popen-gw1/test_the_release_in_a_failed_h0/tmphjlib14q/web\nUpgrading
  release=web, chart=/tmp/pytest-of-root/pytest-2/popen-gw1/test_the_release_in_a_failed_h0/tmphjlib14q/web, namespace=storefront\nRelease
  \"web\" does not exist. Installing it now.\n\n\nFAILED RELEASES:\nNAME   NAMESPACE     CHART                                                                                    VERSION
  \  DURATION\nweb    storefront   /tmp/pytest-of-root/pytest-2/popen-gw1/test_the_release_in_a_failed_h0/tmphjlib14q/web
  \                  1s\n\nin ./helmfile.yaml: failed processing release web: command \"/root/.cache/unstuck/kubernetes-helm-3.19.0-0bee9346/bin/helm\"
  exited with non-zero status:\n\nPATH:\n  /root/.cache/unstuck/kubernetes-helm-3.19.0-0bee9346/bin/helm\n\nARGS:\n  0: /root/.cache/unstuck/kubernetes-helm-3.19.0-0bee9346/bin/helm
  (61 bytes)\n  1: upgrade (7 bytes)\n  2: --install (9 bytes)\n  3: web (3 bytes)\n  4: /tmp/pytest-of-root/pytest-2/popen-gw1/test_the_release_in_a_failed_h0/tmphjlib14q/web
  (86 bytes)\n  5: --create-namespace (18 bytes)\n  6: --namespace (11 bytes)\n  7: storefront (11 bytes)\n  8: --reset-values
  (14 bytes)\n  9: --history-max (13 bytes)\n  10: 10 (2 bytes)\n\nERROR:\n  exit status 1\n\nEXIT STATUS\n  1\n\nSTDERR:\n
  \ Error: 1 error occurred:\n  \t* Service \"front\" is invalid: [spec.ports[0].port: Invalid value: 70000: must be between
  1 and 65535, inclusive, spec.ports[0].targetPort: Invalid value: 70000: must be between 1 and 65535, inclusive]\n\nCOMBINED
  OUTPUT:\n  Release \"web\" does not exist. Installing it now.\n  Error: 1 error occurred:\n  \t* Service \"front\" is invalid:
  [spec.ports[0].port: Invalid value: 70000: must be between 1 and 65535, inclusive, spec.ports[0].targetPort: Invalid value:
  70000: must be between 1 and 65535, inclusive]\n'"
expect:
  verdict: stuck
  cause: helm-object-rejected
  culprit: Service test-756fa5/front
  certainty: confirmed
  rows: [helm-object-rejected]
objects:
- apiVersion: v1
  kind: Secret
  metadata:
    name: sh.helm.release.v1.web.v1
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {modifiedAt: '1798521363', name: web, owner: helm, status: failed, version: '1'}
  data: {release: SDRzSUFBQUFBQUFDLzZSU1hVL2pPQlQ5SzliZHQxWGFjVkthRVpiMm9TMDduWUtBQlVwcFE5REtjVzVURjhlT1lpZFZRZjN2cXlTMEMvdTJtcmY3ZFk2djd6bnZvSG1Pd0dDSENYZ2c5ZG9BZTRlMUxLMzdPOFZDbVQybXdDQ2dRZGp6ZzE1d1BxZEQ1b2VNRHZvMFBQUDlzekFJSXZCQThmOEpTRkdoYTBmYnhJcFNGazRhRFF6dVVTRzNTT0ptcXhqSW1rdUZLU00rd2JJMEpURkNWR1dKS1l0MTdING5EMWpXVWpUajY5Sm9Gd09SbGtoZGN5VlRScDV0Z2FKZm1OTFpaL3JTQm96TXVpNnB1YXFRa2UrVVVzcElYbGxIRWlRSnVoMmlKajdoT2lYaGNEZ1lla1Jxb1NvcmEvVElWMGJIeXd6ZFg3L00reExyV0lNSDFuRlhXV0RRZlJzT0hvZ05MMTJqUzQ2T3A5enhKdjRpWEkybDdZN245Mm1mZ2dlOGtJdFRzUTRhR21YRUt6QmRLZVdCdzd4UTNLRUY5bnppT2hXLzBmNmU1NnBScG4wTlZzdHhzY2dYZXhHb090bWFMTjMrZWNVRFZVVVhKbnNNRnZzMFY5dm9ybkRSOG40VFRYL1ExZHhjelNiamF2WGtxMXM1emtWK1hxVWprODJtdzAzeXRIZ1QweC9iYUc2eWRMcDRTeWQwY0RPUDh0WDg4VW9NeG1yMTFtSjN5ZUNTaWpZZXVRNzNHTTZtL29ZL25UVzFiUFp6WEF0OUY4NHV4Tzc2WXJTYnlGRTJtNHpwYW5tcG8rWDlYWU8vbGFOQjA3dHUzdjU1bzVMcFlwdE96L2UzbWNrYWp0Vnl2UHUwM3g5d2VQR2dWYzhlTDJYRkJuTit6TlpTSFZzSEQzS3U1UnF0QXdhOVhpL1d2NUVIVTVVQ0dkbGg4dTIvNTR6MXY2SXdVdnV4ZnBVNlpVY0R4L29vTDRzMUlZMG1qSFNXL2todHdSdHVoOWIxdmcvRE5SL0d1akZqTzk4YXNvMTZIOWljUzkza1hlL0RqbDNoczJsUFpZc0toVE1sNjJaNFVaemUvMnd4MzRQVE1xMXBUdHZBNFo4QUFBRC8vNlZ6SHdKUUJBQUE=}
  type: helm.sh/release.v1
