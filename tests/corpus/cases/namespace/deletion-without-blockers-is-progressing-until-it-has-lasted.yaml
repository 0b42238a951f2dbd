about: A deletion without blockers is progressing until it has lasted.
ask: why-stuck ns storefront
expect: {verdict: progressing}
objects:
- apiVersion: v1
  kind: Namespace
  metadata:
    name: storefront
    creationTimestamp: '2026-06-01T11:59:09Z'
    deletionTimestamp: '2026-06-01T11:59:10Z'
    labels: {kubernetes.io/metadata.name: storefront}
  spec:
    finalizers: [kubernetes]
  status: {phase: Terminating}
- apiVersion: apiregistration.k8s.io/v1
  kind: APIService
  metadata:
    name: v1.
    creationTimestamp: '2026-06-01T11:54:58Z'
    labels: {kube-aggregator.kubernetes.io/automanaged: onstart}
  spec: {version: v1, groupPriorityMinimum: 18000, versionPriority: 1}
  status:
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:54:58Z', reason: Local, message: Local APIServices
        are always available}
- apiVersion: apiregistration.k8s.io/v1
  kind: APIService
  metadata:
    name: v1.acme.cert-manager.io
    creationTimestamp: '2026-06-01T11:55:37Z'
    labels: {kube-aggregator.kubernetes.io/automanaged: 'true'}
  spec: {group: acme.cert-manager.io, version: v1, groupPriorityMinimum: 1000, versionPriority: 100}
  status:
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:55:37Z', reason: Local, message: Local APIServices
        are always available}
- apiVersion: apiregistration.k8s.io/v1
  kind: APIService
  metadata:
    name: v1.admissionregistration.k8s.io
    creationTimestamp: '2026-06-01T11:54:58Z'
    labels: {kube-aggregator.kubernetes.io/automanaged: onstart}
  spec: {group: admissionregistration.k8s.io, version: v1, groupPriorityMinimum: 16700, versionPriority: 15}
  status:
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:54:58Z', reason: Local, message: Local APIServices
        are always available}
- apiVersion: apiregistration.k8s.io/v1
  kind: APIService
  metadata:
    name: v1.apiextensions.k8s.io
    creationTimestamp: '2026-06-01T11:54:58Z'
    labels: {kube-aggregator.kubernetes.io/automanaged: onstart}
  spec: {group: apiextensions.k8s.io, version: v1, groupPriorityMinimum: 16700, versionPriority: 15}
  status:
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:54:58Z', reason: Local, message: Local APIServices
        are always available}
- apiVersion: apiregistration.k8s.io/v1
  kind: APIService
  metadata:
    name: v1.apps
    creationTimestamp: '2026-06-01T11:54:58Z'
    labels: {kube-aggregator.kubernetes.io/automanaged: onstart}
  spec: {group: apps, version: v1, groupPriorityMinimum: 17800, versionPriority: 15}
  status:
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:54:58Z', reason: Local, message: Local APIServices
        are always available}
- apiVersion: apiregistration.k8s.io/v1
  kind: APIService
  metadata:
    name: v1.authentication.k8s.io
    creationTimestamp: '2026-06-01T11:54:58Z'
    labels: {kube-aggregator.kubernetes.io/automanaged: onstart}
  spec: {group: authentication.k8s.io, version: v1, groupPriorityMinimum: 17700, versionPriority: 15}
  status:
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:54:58Z', reason: Local, message: Local APIServices
        are always available}
- apiVersion: apiregistration.k8s.io/v1
  kind: APIService
  metadata:
    name: v1.authorization.k8s.io
    creationTimestamp: '2026-06-01T11:54:58Z'
    labels: {kube-aggregator.kubernetes.io/automanaged: onstart}
  spec: {group: authorization.k8s.io, version: v1, groupPriorityMinimum: 17600, versionPriority: 15}
  status:
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:54:58Z', reason: Local, message: Local APIServices
        are always available}
- apiVersion: apiregistration.k8s.io/v1
  kind: APIService
  metadata:
    name: v1.autoscaling
    creationTimestamp: '2026-06-01T11:54:58Z'
    labels: {kube-aggregator.kubernetes.io/automanaged: onstart}
  spec: {group: autoscaling, version: v1, groupPriorityMinimum: 17500, versionPriority: 15}
  status:
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:54:58Z', reason: Local, message: Local APIServices
        are always available}
- apiVersion: apiregistration.k8s.io/v1
  kind: APIService
  metadata:
    name: v1.batch
    creationTimestamp: '2026-06-01T11:54:58Z'
    labels: {kube-aggregator.kubernetes.io/automanaged: onstart}
  spec: {group: batch, version: v1, groupPriorityMinimum: 17400, versionPriority: 15}
  status:
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:54:58Z', reason: Local, message: Local APIServices
        are always available}
- apiVersion: apiregistration.k8s.io/v1
  kind: APIService
  metadata:
    name: v1.cert-manager.io
    creationTimestamp: '2026-06-01T11:55:34Z'
    labels: {kube-aggregator.kubernetes.io/automanaged: 'true'}
  spec: {group: cert-manager.io, version: v1, groupPriorityMinimum: 1000, versionPriority: 100}
  status:
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:55:34Z', reason: Local, message: Local APIServices
        are always available}
- apiVersion: apiregistration.k8s.io/v1
  kind: APIService
  metadata:
    name: v1.certificates.k8s.io
    creationTimestamp: '2026-06-01T11:54:58Z'
    labels: {kube-aggregator.kubernetes.io/automanaged: onstart}
  spec: {group: certificates.k8s.io, version: v1, groupPriorityMinimum: 17300, versionPriority: 15}
  status:
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:54:58Z', reason: Local, message: Local APIServices
        are always available}
- apiVersion: apiregistration.k8s.io/v1
  kind: APIService
  metadata:
    name: v1.coordination.k8s.io
    creationTimestamp: '2026-06-01T11:54:58Z'
    labels: {kube-aggregator.kubernetes.io/automanaged: onstart}
  spec: {group: coordination.k8s.io, version: v1, groupPriorityMinimum: 16500, versionPriority: 15}
  status:
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:54:58Z', reason: Local, message: Local APIServices
        are always available}
- apiVersion: apiregistration.k8s.io/v1
  kind: APIService
  metadata:
    name: v1.discovery.k8s.io
    creationTimestamp: '2026-06-01T11:54:58Z'
    labels: {kube-aggregator.kubernetes.io/automanaged: onstart}
  spec: {group: discovery.k8s.io, version: v1, groupPriorityMinimum: 16200, versionPriority: 15}
  status:
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:54:58Z', reason: Local, message: Local APIServices
        are always available}
- apiVersion: apiregistration.k8s.io/v1
  kind: APIService
  metadata:
    name: v1.events.k8s.io
    creationTimestamp: '2026-06-01T11:54:58Z'
    labels: {kube-aggregator.kubernetes.io/automanaged: onstart}
  spec: {group: events.k8s.io, version: v1, groupPriorityMinimum: 17750, versionPriority: 15}
  status:
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:54:58Z', reason: Local, message: Local APIServices
        are always available}
- apiVersion: apiregistration.k8s.io/v1
  kind: APIService
  metadata:
    name: v1.flowcontrol.apiserver.k8s.io
    creationTimestamp: '2026-06-01T11:54:58Z'
    labels: {kube-aggregator.kubernetes.io/automanaged: onstart}
  spec: {group: flowcontrol.apiserver.k8s.io, version: v1, groupPriorityMinimum: 16100, versionPriority: 21}
  status:
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:54:58Z', reason: Local, message: Local APIServices
        are always available}
- apiVersion: apiregistration.k8s.io/v1
  kind: APIService
  metadata:
    name: v1.networking.k8s.io
    creationTimestamp: '2026-06-01T11:54:58Z'
    labels: {kube-aggregator.kubernetes.io/automanaged: onstart}
  spec: {group: networking.k8s.io, version: v1, groupPriorityMinimum: 17200, versionPriority: 15}
  status:
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:54:58Z', reason: Local, message: Local APIServices
        are always available}
- apiVersion: apiregistration.k8s.io/v1
  kind: APIService
  metadata:
    name: v1.node.k8s.io
    creationTimestamp: '2026-06-01T11:54:58Z'
    labels: {kube-aggregator.kubernetes.io/automanaged: onstart}
  spec: {group: node.k8s.io, version: v1, groupPriorityMinimum: 16300, versionPriority: 15}
  status:
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:54:58Z', reason: Local, message: Local APIServices
        are always available}
- apiVersion: apiregistration.k8s.io/v1
  kind: APIService
  metadata:
    name: v1.policy
    creationTimestamp: '2026-06-01T11:54:58Z'
    labels: {kube-aggregator.kubernetes.io/automanaged: onstart}
  spec: {group: policy, version: v1, groupPriorityMinimum: 17100, versionPriority: 15}
  status:
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:54:58Z', reason: Local, message: Local APIServices
        are always available}
- apiVersion: apiregistration.k8s.io/v1
  kind: APIService
  metadata:
    name: v1.rbac.authorization.k8s.io
    creationTimestamp: '2026-06-01T11:54:58Z'
    labels: {kube-aggregator.kubernetes.io/automanaged: onstart}
  spec: {group: rbac.authorization.k8s.io, version: v1, groupPriorityMinimum: 17000, versionPriority: 15}
  status:
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:54:58Z', reason: Local, message: Local APIServices
        are always available}
- apiVersion: apiregistration.k8s.io/v1
  kind: APIService
  metadata:
    name: v1.resource.k8s.io
    creationTimestamp: '2026-06-01T11:54:58Z'
    labels: {kube-aggregator.kubernetes.io/automanaged: onstart}
  spec: {group: resource.k8s.io, version: v1, groupPriorityMinimum: 16200, versionPriority: 21}
  status:
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:54:58Z', reason: Local, message: Local APIServices
        are always available}
- apiVersion: apiregistration.k8s.io/v1
  kind: APIService
  metadata:
    name: v1.scheduling.k8s.io
    creationTimestamp: '2026-06-01T11:54:58Z'
    labels: {kube-aggregator.kubernetes.io/automanaged: onstart}
  spec: {group: scheduling.k8s.io, version: v1, groupPriorityMinimum: 16600, versionPriority: 15}
  status:
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:54:58Z', reason: Local, message: Local APIServices
        are always available}
- apiVersion: apiregistration.k8s.io/v1
  kind: APIService
  metadata:
    name: v1.storage.k8s.io
    creationTimestamp: '2026-06-01T11:54:58Z'
    labels: {kube-aggregator.kubernetes.io/automanaged: onstart}
  spec: {group: storage.k8s.io, version: v1, groupPriorityMinimum: 16800, versionPriority: 15}
  status:
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:54:58Z', reason: Local, message: Local APIServices
        are always available}
- apiVersion: apiregistration.k8s.io/v1
  kind: APIService
  metadata:
    name: v1alpha1.argoproj.io
    creationTimestamp: '2026-06-01T11:55:03Z'
    labels: {kube-aggregator.kubernetes.io/automanaged: 'true'}
  spec: {group: argoproj.io, version: v1alpha1, groupPriorityMinimum: 1000, versionPriority: 100}
  status:
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:55:03Z', reason: Local, message: Local APIServices
        are always available}
- apiVersion: apiregistration.k8s.io/v1
  kind: APIService
  metadata:
    name: v2.autoscaling
    creationTimestamp: '2026-06-01T11:54:58Z'
    labels: {kube-aggregator.kubernetes.io/automanaged: onstart}
  spec: {group: autoscaling, version: v2, groupPriorityMinimum: 17500, versionPriority: 30}
  status:
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:54:58Z', reason: Local, message: Local APIServices
        are always available}
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: kube-root-ca.crt
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:10Z'
    annotations: {kubernetes.io/description: Contains a CA bundle that can be used to verify the kube-apiserver when using
        internal endpoints such as the internal service IP or kubernetes.default.svc. No other usage is guaranteed across
        distributions of Kubernetes clusters.}
  data: {ca.crt: '-----BEGIN CERTIFICATE-----

      MIIBbjCCARSgAwIBAgIUMS0yFTJkg2v8o2rVXp84FrQm4cgwCgYIKoZIzj0EAwIw

      FTETMBEGA1UEAwwKc2FuZGJveC1jYTAeFw0yNjEyMjgwNTE0MDdaFw0yNzEyMjkw

      NTE0MDdaMBUxEzARBgNVBAMMCnNhbmRib3gtY2EwWTATBgcqhkjOPQIBBggqhkjO

      PQMBBwNCAARxPKD9hGVDXalLDEiPoITYuduQX/I40Hqg1Gohcl3qt96R1d9UWcZ2

      3u16iOkVnteD2aPPNFsIxPuY/UKGrdF1o0IwQDAdBgNVHQ4EFgQUxURv+INFFoJ+

      R8z/PO5krYV8+mwwDwYDVR0TAQH/BAUwAwEB/zAOBgNVHQ8BAf8EBAMCAYYwCgYI

      KoZIzj0EAwIDSAAwRQIgIaJ06EltSduSDo9Rq2OT0nQQxXgP1RrBOdTNTCer9NkC

      IQCrfY6Sjmfp8GviLt5GtcehmPmNLTwck9A2FhVL1mtXhA==

      -----END CERTIFICATE-----

      '}
- apiVersion: v1
  kind: ServiceAccount
  metadata: {name: default, namespace: storefront, creationTimestamp: '2026-06-01T11:59:10Z'}
variants:
  namespace-unexplained:
    change:
      Namespace storefront:
        metadata: {creationTimestamp: '2026-06-01T10:59:06Z', deletionTimestamp: '2026-06-01T10:59:07Z'}
      APIService v1.:
        metadata: {creationTimestamp: '2026-06-01T10:54:55Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T10:54:55Z', reason: Local, message: Local APIServices
              are always available}
      APIService v1.acme.cert-manager.io:
        metadata: {creationTimestamp: '2026-06-01T10:55:34Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T10:55:34Z', reason: Local, message: Local APIServices
              are always available}
      APIService v1.admissionregistration.k8s.io:
        metadata: {creationTimestamp: '2026-06-01T10:54:55Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T10:54:55Z', reason: Local, message: Local APIServices
              are always available}
      APIService v1.apiextensions.k8s.io:
        metadata: {creationTimestamp: '2026-06-01T10:54:55Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T10:54:55Z', reason: Local, message: Local APIServices
              are always available}
      APIService v1.apps:
        metadata: {creationTimestamp: '2026-06-01T10:54:55Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T10:54:55Z', reason: Local, message: Local APIServices
              are always available}
      APIService v1.authentication.k8s.io:
        metadata: {creationTimestamp: '2026-06-01T10:54:55Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T10:54:55Z', reason: Local, message: Local APIServices
              are always available}
      APIService v1.authorization.k8s.io:
        metadata: {creationTimestamp: '2026-06-01T10:54:55Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T10:54:55Z', reason: Local, message: Local APIServices
              are always available}
      APIService v1.autoscaling:
        metadata: {creationTimestamp: '2026-06-01T10:54:55Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T10:54:55Z', reason: Local, message: Local APIServices
              are always available}
      APIService v1.batch:
        metadata: {creationTimestamp: '2026-06-01T10:54:55Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T10:54:55Z', reason: Local, message: Local APIServices
              are always available}
      APIService v1.cert-manager.io:
        metadata: {creationTimestamp: '2026-06-01T10:55:31Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T10:55:31Z', reason: Local, message: Local APIServices
              are always available}
      APIService v1.certificates.k8s.io:
        metadata: {creationTimestamp: '2026-06-01T10:54:55Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T10:54:55Z', reason: Local, message: Local APIServices
              are always available}
      APIService v1.coordination.k8s.io:
        metadata: {creationTimestamp: '2026-06-01T10:54:55Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T10:54:55Z', reason: Local, message: Local APIServices
              are always available}
      APIService v1.discovery.k8s.io:
        metadata: {creationTimestamp: '2026-06-01T10:54:55Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T10:54:55Z', reason: Local, message: Local APIServices
              are always available}
      APIService v1.events.k8s.io:
        metadata: {creationTimestamp: '2026-06-01T10:54:55Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T10:54:55Z', reason: Local, message: Local APIServices
              are always available}
      APIService v1.flowcontrol.apiserver.k8s.io:
        metadata: {creationTimestamp: '2026-06-01T10:54:55Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T10:54:55Z', reason: Local, message: Local APIServices
              are always available}
      APIService v1.networking.k8s.io:
        metadata: {creationTimestamp: '2026-06-01T10:54:55Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T10:54:55Z', reason: Local, message: Local APIServices
              are always available}
      APIService v1.node.k8s.io:
        metadata: {creationTimestamp: '2026-06-01T10:54:55Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T10:54:55Z', reason: Local, message: Local APIServices
              are always available}
      APIService v1.policy:
        metadata: {creationTimestamp: '2026-06-01T10:54:55Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T10:54:55Z', reason: Local, message: Local APIServices
              are always available}
      APIService v1.rbac.authorization.k8s.io:
        metadata: {creationTimestamp: '2026-06-01T10:54:55Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T10:54:55Z', reason: Local, message: Local APIServices
              are always available}
      APIService v1.resource.k8s.io:
        metadata: {creationTimestamp: '2026-06-01T10:54:55Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T10:54:55Z', reason: Local, message: Local APIServices
              are always available}
      APIService v1.scheduling.k8s.io:
        metadata: {creationTimestamp: '2026-06-01T10:54:55Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T10:54:55Z', reason: Local, message: Local APIServices
              are always available}
      APIService v1.storage.k8s.io:
        metadata: {creationTimestamp: '2026-06-01T10:54:55Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T10:54:55Z', reason: Local, message: Local APIServices
              are always available}
      APIService v1alpha1.argoproj.io:
        metadata: {creationTimestamp: '2026-06-01T10:55:00Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T10:55:00Z', reason: Local, message: Local APIServices
              are always available}
      APIService v2.autoscaling:
        metadata: {creationTimestamp: '2026-06-01T10:54:55Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T10:54:55Z', reason: Local, message: Local APIServices
              are always available}
      ConfigMap storefront/kube-root-ca.crt:
        metadata: {creationTimestamp: '2026-06-01T10:59:07Z'}
      ServiceAccount storefront/default:
        metadata: {creationTimestamp: '2026-06-01T10:59:07Z'}
    expect: {verdict: stuck, cause: namespace-unexplained, culprit: Namespace storefront, certainty: likely}
