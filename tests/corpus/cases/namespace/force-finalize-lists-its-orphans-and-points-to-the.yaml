about: Force finalize lists its orphans and points to the better fix.
ask: force-finalize ns storefront
expect:
  verdict: stuck
  cause: requested
  culprit: Namespace storefront
  certainty: confirmed
  plan: force-finalize
  steps: [finalize Namespace storefront]
objects:
- apiVersion: v1
  kind: Namespace
  metadata:
    name: storefront
    creationTimestamp: '2026-06-01T11:59:10Z'
    deletionTimestamp: '2026-06-01T11:59:10Z'
    labels: {kubernetes.io/metadata.name: storefront}
  spec:
    finalizers: [kubernetes]
  status: {phase: Terminating}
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
  kind: ConfigMap
  metadata:
    name: ledger
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:10Z'
    deletionTimestamp: '2026-06-01T11:59:10Z'
    deletionGracePeriodSeconds: 0
    finalizers: [vendor62868a.io/cleanup]
- apiVersion: v1
  kind: ServiceAccount
  metadata: {name: default, namespace: storefront, creationTimestamp: '2026-06-01T11:59:10Z'}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: ray95ed2f-operator
    namespace: operators
    generation: 1
    creationTimestamp: '2026-06-01T11:59:06Z'
    labels: {app: ray95ed2f-operator}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: ray95ed2f-operator}
    template:
      metadata:
        labels: {app: ray95ed2f-operator}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
    strategy:
      type: RollingUpdate
      rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
    progressDeadlineSeconds: 600
  status:
    observedGeneration: 1
    unavailableReplicas: 1
    conditions:
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:06Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "ray95ed2f-operator-7ddb5f8757" has successfully progressed.}
    - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:08Z', reason: MinimumReplicasUnavailable, message: Deployment
        does not have minimum availability.}
- apiVersion: coordination.k8s.io/v1
  kind: Lease
  metadata:
    name: apiserver-wlv32tlttr4jl3gtroqexyxapa
    namespace: kube-system
    creationTimestamp: '2026-06-01T11:54:40Z'
    labels: {apiserver.kubernetes.io/identity: kube-apiserver, kubernetes.io/hostname: vm}
  spec: {holderIdentity: apiserver-wlv32tlttr4jl3gtroqexyxapa_fc70d4d2-c1f9-4ee0-a923-2d4b2ef13219, leaseDurationSeconds: 3600,
    renewTime: '2026-06-01T11:59:06.687561Z'}
variants:
  force-finalize:
    ask: force-finalize storefront
    change:
      Namespace storefront:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z', deletionTimestamp: '2026-06-01T11:59:09Z'}
      ConfigMap storefront/kube-root-ca.crt:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
      ConfigMap storefront/ledger:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z', deletionTimestamp: '2026-06-01T11:59:09Z'}
      ServiceAccount storefront/default:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
      Deployment operators/ray95ed2f-operator:
        metadata: {creationTimestamp: '2026-06-01T11:59:05Z'}
        status:
          conditions:
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:05Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "ray95ed2f-operator-7ddb5f8757" has successfully progressed.}
          - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:07Z', reason: MinimumReplicasUnavailable,
            message: Deployment does not have minimum availability.}
      Lease kube-system/apiserver-wlv32tlttr4jl3gtroqexyxapa:
        metadata: {creationTimestamp: '2026-06-01T11:54:39Z'}
        spec: {renewTime: '2026-06-01T11:59:05.687561Z'}
    expect:
      verdict: stuck
      cause: requested
      culprit: Namespace storefront
      certainty: confirmed
      plan: force-finalize
      steps: [finalize Namespace storefront]
