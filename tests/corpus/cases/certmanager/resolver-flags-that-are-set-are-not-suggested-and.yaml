about: Resolver flags that are set are not suggested and a mesh is named.
ask: why-stuck cert storefront/site-fd349c-tls
expect: {verdict: stuck, cause: dns01-not-propagated, culprit: Challenge storefront/site-fd349c-tls-1-203966948-190058130,
  certainty: likely}
objects:
- apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: site-fd349c-tls, namespace: storefront}
  spec:
    dnsNames: [site-fd349c.example.com]
    issuerRef: {kind: ClusterIssuer, name: site-fd349c}
    secretName: site-fd349c-tls
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T10:59:10Z', message: '', reason: DoesNotExist, status: 'False', type: Ready}
    - {lastTransitionTime: '2026-06-01T10:59:10Z', message: '', reason: DoesNotExist, status: 'True', type: Issuing}
- apiVersion: cert-manager.io/v1
  kind: CertificateRequest
  metadata:
    annotations: {cert-manager.io/certificate-name: site-fd349c-tls, cert-manager.io/certificate-revision: '1'}
    creationTimestamp: '2026-06-01T11:59:10Z'
    generation: 1
    name: site-fd349c-tls-1
    namespace: storefront
    ownerReferences:
    - {apiVersion: cert-manager.io/v1, controller: true, kind: Certificate, name: site-fd349c-tls}
  spec:
    issuerRef: {kind: ClusterIssuer, name: site-fd349c}
    request: WyJzaXRlLWZkMzQ5Yy5leGFtcGxlLmNvbSJd
  status:
    conditions:
    - {reason: cert-manager.io, status: 'True', type: Approved}
    - {lastTransitionTime: '2026-06-01T11:59:10Z', message: Waiting on certificate issuance from order, reason: Pending, status: 'False',
      type: Ready}
- apiVersion: acme.cert-manager.io/v1
  kind: Order
  metadata:
    annotations: {cert-manager.io/certificate-name: site-fd349c-tls, cert-manager.io/certificate-revision: '1'}
    creationTimestamp: '2026-06-01T11:59:10Z'
    generation: 1
    name: site-fd349c-tls-1-203966948
    namespace: storefront
    ownerReferences:
    - {apiVersion: cert-manager.io/v1, controller: true, kind: CertificateRequest, name: site-fd349c-tls-1}
  spec:
    dnsNames: [site-fd349c.example.com]
    issuerRef: {kind: ClusterIssuer, name: site-fd349c}
    request: WyJzaXRlLWZkMzQ5Yy5leGFtcGxlLmNvbSJd
  status: {state: pending}
- apiVersion: acme.cert-manager.io/v1
  kind: Challenge
  metadata:
    creationTimestamp: '2026-06-01T11:59:10Z'
    generation: 1
    name: site-fd349c-tls-1-203966948-190058130
    namespace: storefront
    ownerReferences:
    - {apiVersion: acme.cert-manager.io/v1, controller: true, kind: Order, name: site-fd349c-tls-1-203966948}
  spec:
    authorizationURL: https://acme.example/authorization/144274900
    dnsName: site-fd349c.example.com
    issuerRef: {kind: ClusterIssuer, name: site-fd349c}
    key: 144274900.thumbprint
    solver:
      dns01:
        route53: {region: eu-west-1}
    token: '144274900'
    type: DNS-01
    url: https://acme.example/challenge/144274900
    wildcard: false
  status: {presented: true, processing: true, reason: 'Waiting for DNS-01 challenge propagation: DNS record for "app.example.com"
      not yet propagated', state: pending}
- apiVersion: cert-manager.io/v1
  kind: ClusterIssuer
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: site-fd349c}
  spec:
    acme:
      privateKeySecretRef: {name: account}
      server: https://acme.example/directory
      solvers:
      - dns01:
          route53: {region: eu-west-1}
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T11:59:10Z', message: The ACME account was registered, reason: ACMEAccountRegistered,
      status: 'True', type: Ready}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: cert-manager
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app.kubernetes.io/component: controller, app.kubernetes.io/name: cert-manager}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 1
    selector:
      matchLabels: {app.kubernetes.io/component: controller, app.kubernetes.io/name: cert-manager}
    template:
      metadata:
        labels: {app.kubernetes.io/component: controller, app.kubernetes.io/name: cert-manager}
      spec:
        containers:
        - name: app
          image: registry.example/cert-manager-controller:v1.21.1
          args: [--cluster-resource-namespace=$(POD_NAMESPACE), --dns01-recursive-nameservers-only, --dns01-recursive-nameservers,
            '8.8.8.8:53']
          env:
          - name: POD_NAMESPACE
            valueFrom:
              fieldRef: {apiVersion: v1, fieldPath: metadata.namespace}
        restartPolicy: Always
    strategy:
      type: RollingUpdate
      rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
    progressDeadlineSeconds: 600
  status:
    observedGeneration: 1
    replicas: 1
    updatedReplicas: 1
    readyReplicas: 1
    availableReplicas: 1
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "cert-manager-867988445c" has successfully progressed.}
- apiVersion: v1
  kind: Pod
  metadata:
    name: cert-manager-867988445c-t8n2g
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app.kubernetes.io/component: controller, app.kubernetes.io/name: cert-manager, pod-template-hash: 867988445c}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: cert-manager-867988445c, controller: true}
  spec:
    containers:
    - name: app
      image: registry.example/cert-manager-controller:v1.21.1
      args: [--cluster-resource-namespace=$(POD_NAMESPACE), --dns01-recursive-nameservers-only, --dns01-recursive-nameservers,
        '8.8.8.8:53']
      env:
      - name: POD_NAMESPACE
        valueFrom:
          fieldRef: {apiVersion: v1, fieldPath: metadata.namespace}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    podIP: 198.18.0.90
    startTime: '2026-06-01T11:59:10Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:59:10Z'}
      ready: true
      restartCount: 0
      image: registry.example/cert-manager-controller:v1.21.1
variants:
  dns01-mesh-intercepts:
    change:
      Certificate storefront/site-fd349c-tls:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
        status:
          conditions:
          - {lastTransitionTime: '2026-06-01T10:59:09Z', message: '', reason: DoesNotExist, status: 'False', type: Ready}
          - {lastTransitionTime: '2026-06-01T10:59:09Z', message: '', reason: DoesNotExist, status: 'True', type: Issuing}
      CertificateRequest storefront/site-fd349c-tls-1:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
        status:
          conditions:
          - {reason: cert-manager.io, status: 'True', type: Approved}
          - {lastTransitionTime: '2026-06-01T11:59:09Z', message: Waiting on certificate issuance from order, reason: Pending,
            status: 'False', type: Ready}
      Order storefront/site-fd349c-tls-1-203966948:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
      Challenge storefront/site-fd349c-tls-1-203966948-190058130:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
      ClusterIssuer site-fd349c:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
        status:
          conditions:
          - {lastTransitionTime: '2026-06-01T11:59:09Z', message: The ACME account was registered, reason: ACMEAccountRegistered,
            status: 'True', type: Ready}
      Deployment storefront/cert-manager:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "cert-manager-867988445c" has successfully progressed.}
      Pod storefront/cert-manager-867988445c-t8n2g:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
        status:
          conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
          - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
          - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
          startTime: '2026-06-01T11:59:09Z'
          containerStatuses:
          - name: app
            state:
              running: {startedAt: '2026-06-01T11:59:09Z'}
            ready: true
            restartCount: 0
            image: registry.example/cert-manager-controller:v1.21.1
    add:
    - apiVersion: v1
      kind: Namespace
      metadata:
        name: storefront
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {istio.io/dataplane-mode: ambient, kubernetes.io/metadata.name: storefront}
      spec:
        finalizers: [kubernetes]
      status: {phase: Active}
    expect: {verdict: stuck, cause: dns01-mesh-intercepts, culprit: Deployment storefront/cert-manager, certainty: likely}
