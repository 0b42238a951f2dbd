about: An annotated ingress without a certificate.
ask: why-stuck cert certs-79b25b/site-8b7309-tls
expect:
  verdict: stuck
  cause: certificate-not-created
  culprit: Ingress certs-79b25b/site-8b7309
  certainty: confirmed
  says: [Rename it to `cert-manager.io/cluster-issuer`]
kinds:
- apiVersion: cert-manager.io/v1
  kind: CertificateRequest
  shortNames: [cr, crs]
- apiVersion: cert-manager.io/v1
  kind: Certificate
  shortNames: [cert, certs]
- apiVersion: cert-manager.io/v1
  kind: ClusterIssuer
  namespaced: false
  shortNames: [ciss]
- apiVersion: cert-manager.io/v1
  kind: Issuer
  shortNames: [iss]
objects:
- apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata:
    name: site-8b7309
    namespace: certs-79b25b
    generation: 1
    creationTimestamp: '2026-06-01T11:59:09Z'
    annotations: {cert-manager.io/clusterissuer: letsencrypt}
  spec:
    ingressClassName: site-8b7309
    tls:
    - hosts: [site-8b7309.example.com]
      secretName: site-8b7309-tls
    rules:
    - host: site-8b7309.example.com
      http:
        paths:
        - path: /
          pathType: Prefix
          backend:
            service:
              name: site-8b7309
              port: {number: 80}
  status:
    loadBalancer: {}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: cert-manager
    namespace: certs-79b25b
    generation: 1
    creationTimestamp: '2026-06-01T11:59:03Z'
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
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:03Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:03Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "cert-manager-6687d4467b" has successfully progressed.}
variants:
  certificate-not-created:
    ask: why-stuck cert site-8b7309.example.com
    kinds: []
    add:
    - apiVersion: cert-manager.io/v1
      kind: Certificate
      metadata: {creationTimestamp: '2026-06-01T11:59:08Z', generation: 1, name: site-5989bb-tls, namespace: storefront}
      spec:
        dnsNames: [site-5989bb.example.com]
        issuerRef: {kind: ClusterIssuer, name: site-5989bb}
        secretName: site-5989bb-tls
      status:
        conditions:
        - {lastTransitionTime: '2026-06-01T10:59:08Z', message: '', reason: DoesNotExist, status: 'False', type: Ready}
        - {lastTransitionTime: '2026-06-01T10:59:08Z', message: '', reason: DoesNotExist, status: 'True', type: Issuing}
    - apiVersion: networking.k8s.io/v1
      kind: Ingress
      metadata:
        name: cm-acme-http-solver-53619
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:08Z'
        labels: {acme.cert-manager.io/http-token: '53619', acme.cert-manager.io/http01-solver: 'true'}
        ownerReferences:
        - {apiVersion: acme.cert-manager.io/v1, kind: Challenge, name: site-5989bb-tls-1-199828985-119603431, controller: true}
      spec:
        rules:
        - host: site-5989bb.example.com
          http:
            paths:
            - path: /.well-known/acme-challenge/217841838
              pathType: Exact
              backend:
                service:
                  name: cm-acme-http-solver-53619
                  port: {number: 8089}
      status:
        loadBalancer: {}
    - apiVersion: networking.k8s.io/v1
      kind: Ingress
      metadata: {name: site-5989bb, namespace: storefront, generation: 1, creationTimestamp: '2026-06-01T11:59:08Z'}
      spec:
        ingressClassName: site-5989bb
        tls:
        - hosts: [site-5989bb.example.com]
          secretName: site-5989bb-tls
        rules:
        - host: site-5989bb.example.com
          http:
            paths:
            - path: /
              pathType: Prefix
              backend:
                service:
                  name: site-5989bb
                  port: {number: 80}
      status:
        loadBalancer: {}
    expect:
      verdict: stuck
      cause: certificate-not-created
      culprit: Ingress certs-79b25b/site-8b7309
      certainty: confirmed
      says: [Rename it to `cert-manager.io/cluster-issuer`]
  certificate-not-created-2:
    ask: why-stuck cert certs-79b25b/site-11baf2-tls
    remove: [Ingress certs-79b25b/site-8b7309]
    add:
    - apiVersion: networking.k8s.io/v1
      kind: Ingress
      metadata:
        name: site-11baf2
        namespace: certs-79b25b
        generation: 1
        creationTimestamp: '2026-06-01T11:59:10Z'
        annotations: {cert-manager.io/cluster-issuer: letsencrypt, cert-manager.io/issuer: letsencrypt}
      spec:
        ingressClassName: site-11baf2
        tls:
        - hosts: [site-11baf2.example.com]
          secretName: site-11baf2-tls
        rules:
        - host: site-11baf2.example.com
          http:
            paths:
            - path: /
              pathType: Prefix
              backend:
                service:
                  name: site-11baf2
                  port: {number: 80}
      status:
        loadBalancer: {}
    expect: {verdict: stuck, cause: certificate-not-created, culprit: Ingress certs-79b25b/site-11baf2, certainty: confirmed}
  certificate-not-created-3:
    ask: why-stuck cert site-11baf2.example.com
    kinds: []
    remove: [Ingress certs-79b25b/site-8b7309]
    add:
    - apiVersion: cert-manager.io/v1
      kind: Certificate
      metadata: {creationTimestamp: '2026-06-01T11:59:08Z', generation: 1, name: site-5989bb-tls, namespace: storefront}
      spec:
        dnsNames: [site-5989bb.example.com]
        issuerRef: {kind: ClusterIssuer, name: site-5989bb}
        secretName: site-5989bb-tls
      status:
        conditions:
        - {lastTransitionTime: '2026-06-01T10:59:08Z', message: '', reason: DoesNotExist, status: 'False', type: Ready}
        - {lastTransitionTime: '2026-06-01T10:59:08Z', message: '', reason: DoesNotExist, status: 'True', type: Issuing}
    - apiVersion: networking.k8s.io/v1
      kind: Ingress
      metadata:
        name: site-11baf2
        namespace: certs-79b25b
        generation: 1
        creationTimestamp: '2026-06-01T11:59:10Z'
        annotations: {cert-manager.io/cluster-issuer: letsencrypt, cert-manager.io/issuer: letsencrypt}
      spec:
        ingressClassName: site-11baf2
        tls:
        - hosts: [site-11baf2.example.com]
          secretName: site-11baf2-tls
        rules:
        - host: site-11baf2.example.com
          http:
            paths:
            - path: /
              pathType: Prefix
              backend:
                service:
                  name: site-11baf2
                  port: {number: 80}
      status:
        loadBalancer: {}
    - apiVersion: networking.k8s.io/v1
      kind: Ingress
      metadata:
        name: cm-acme-http-solver-53619
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:08Z'
        labels: {acme.cert-manager.io/http-token: '53619', acme.cert-manager.io/http01-solver: 'true'}
        ownerReferences:
        - {apiVersion: acme.cert-manager.io/v1, kind: Challenge, name: site-5989bb-tls-1-199828985-119603431, controller: true}
      spec:
        rules:
        - host: site-5989bb.example.com
          http:
            paths:
            - path: /.well-known/acme-challenge/217841838
              pathType: Exact
              backend:
                service:
                  name: cm-acme-http-solver-53619
                  port: {number: 8089}
      status:
        loadBalancer: {}
    - apiVersion: networking.k8s.io/v1
      kind: Ingress
      metadata: {name: site-5989bb, namespace: storefront, generation: 1, creationTimestamp: '2026-06-01T11:59:08Z'}
      spec:
        ingressClassName: site-5989bb
        tls:
        - hosts: [site-5989bb.example.com]
          secretName: site-5989bb-tls
        rules:
        - host: site-5989bb.example.com
          http:
            paths:
            - path: /
              pathType: Prefix
              backend:
                service:
                  name: site-5989bb
                  port: {number: 80}
      status:
        loadBalancer: {}
    expect: {verdict: stuck, cause: certificate-not-created, culprit: Ingress certs-79b25b/site-11baf2, certainty: confirmed}
