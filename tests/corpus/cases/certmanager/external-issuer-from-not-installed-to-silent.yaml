about: An external issuer from not installed to silent.
ask: why-stuck cert certs-4ed4f6/site-281d49-tls
expect: {verdict: stuck, cause: issuer-missing, culprit: Certificate certs-4ed4f6/site-281d49-tls, certainty: confirmed}
objects:
- apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: site-281d49-tls, namespace: certs-4ed4f6}
  spec:
    dnsNames: [site-281d49.example.com]
    issuerRef: {group: site-281d49.example, kind: PrivateIssuer, name: pca}
    secretName: site-281d49-tls
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T10:59:10Z', message: '', reason: DoesNotExist, status: 'False', type: Ready}
    - {lastTransitionTime: '2026-06-01T10:59:10Z', message: '', reason: DoesNotExist, status: 'True', type: Issuing}
- apiVersion: cert-manager.io/v1
  kind: CertificateRequest
  metadata:
    annotations: {cert-manager.io/certificate-name: site-281d49-tls, cert-manager.io/certificate-revision: '1'}
    creationTimestamp: '2026-06-01T11:59:10Z'
    generation: 1
    name: site-281d49-tls-1
    namespace: certs-4ed4f6
    ownerReferences:
    - {apiVersion: cert-manager.io/v1, controller: true, kind: Certificate, name: site-281d49-tls}
  spec:
    issuerRef: {group: site-281d49.example, kind: PrivateIssuer, name: pca}
    request: WyJzaXRlLTI4MWQ0OS5leGFtcGxlLmNvbSJd
  status:
    conditions:
    - {reason: cert-manager.io, status: 'True', type: Approved}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: cert-manager
    namespace: certs-4ed4f6
    generation: 1
    creationTimestamp: '2026-06-01T11:58:44Z'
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
          args: [--cluster-resource-namespace=$(POD_NAMESPACE)]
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
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:58:44Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:58:44Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "cert-manager-6687d4467b" has successfully progressed.}
variants:
  external-issuer-silent:
    change:
      Certificate certs-4ed4f6/site-281d49-tls:
        metadata: {creationTimestamp: '2026-06-01T11:59:08Z'}
        status:
          conditions:
          - {lastTransitionTime: '2026-06-01T10:59:08Z', message: '', reason: DoesNotExist, status: 'False', type: Ready}
          - {lastTransitionTime: '2026-06-01T10:59:08Z', message: '', reason: DoesNotExist, status: 'True', type: Issuing}
      CertificateRequest certs-4ed4f6/site-281d49-tls-1:
        metadata: {creationTimestamp: '2026-06-01T11:59:08Z'}
      Deployment certs-4ed4f6/cert-manager:
        metadata: {creationTimestamp: '2026-06-01T11:58:42Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "cert-manager-6687d4467b" has successfully progressed.}
    add:
    - apiVersion: site-281d49.example/v1
      kind: PrivateIssuer
      metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: pca, namespace: certs-4ed4f6}
    expect: {verdict: stuck, cause: external-issuer-silent, culprit: PrivateIssuer certs-4ed4f6/pca, certainty: likely}
  issuer-not-ready:
    change:
      Certificate certs-4ed4f6/site-281d49-tls:
        metadata: {creationTimestamp: '2026-06-01T11:59:07Z'}
        status:
          conditions:
          - {lastTransitionTime: '2026-06-01T10:59:07Z', message: '', reason: DoesNotExist, status: 'False', type: Ready}
          - {lastTransitionTime: '2026-06-01T10:59:07Z', message: '', reason: DoesNotExist, status: 'True', type: Issuing}
      CertificateRequest certs-4ed4f6/site-281d49-tls-1:
        metadata: {creationTimestamp: '2026-06-01T11:59:07Z'}
      Deployment certs-4ed4f6/cert-manager:
        metadata: {creationTimestamp: '2026-06-01T11:58:41Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "cert-manager-6687d4467b" has successfully progressed.}
    add:
    - apiVersion: site-281d49.example/v1
      kind: PrivateIssuer
      metadata: {creationTimestamp: '2026-06-01T11:59:09Z', generation: 2, name: pca, namespace: certs-4ed4f6}
      status:
        conditions:
        - {lastTransitionTime: '2026-06-01T11:59:10Z', message: no credentials, reason: Error, status: 'False', type: Ready}
    expect: {verdict: stuck, cause: issuer-not-ready, culprit: PrivateIssuer certs-4ed4f6/pca, certainty: confirmed}
