about: A redirect with the right class.
ask: why-stuck cert certs-808f02/site-fbe2bb-tls
expect:
  verdict: stuck
  cause: http01-redirected
  culprit: Ingress certs-808f02/site-fbe2bb
  certainty: likely
  says: [for this host only]
objects:
- apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: site-fbe2bb-tls, namespace: certs-808f02}
  spec:
    dnsNames: [site-fbe2bb.example.com]
    issuerRef: {kind: ClusterIssuer, name: site-fbe2bb}
    secretName: site-fbe2bb-tls
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T10:59:10Z', message: '', reason: DoesNotExist, status: 'False', type: Ready}
    - {lastTransitionTime: '2026-06-01T10:59:10Z', message: '', reason: DoesNotExist, status: 'True', type: Issuing}
- apiVersion: cert-manager.io/v1
  kind: CertificateRequest
  metadata:
    annotations: {cert-manager.io/certificate-name: site-fbe2bb-tls, cert-manager.io/certificate-revision: '1'}
    creationTimestamp: '2026-06-01T11:59:10Z'
    generation: 1
    name: site-fbe2bb-tls-1
    namespace: certs-808f02
    ownerReferences:
    - {apiVersion: cert-manager.io/v1, controller: true, kind: Certificate, name: site-fbe2bb-tls}
  spec:
    issuerRef: {kind: ClusterIssuer, name: site-fbe2bb}
    request: WyJzaXRlLWZiZTJiYi5leGFtcGxlLmNvbSJd
  status:
    conditions:
    - {reason: cert-manager.io, status: 'True', type: Approved}
    - {lastTransitionTime: '2026-06-01T11:59:10Z', message: Waiting on certificate issuance from order, reason: Pending, status: 'False',
      type: Ready}
- apiVersion: acme.cert-manager.io/v1
  kind: Order
  metadata:
    annotations: {cert-manager.io/certificate-name: site-fbe2bb-tls, cert-manager.io/certificate-revision: '1'}
    creationTimestamp: '2026-06-01T11:59:10Z'
    generation: 1
    name: site-fbe2bb-tls-1-225177903
    namespace: certs-808f02
    ownerReferences:
    - {apiVersion: cert-manager.io/v1, controller: true, kind: CertificateRequest, name: site-fbe2bb-tls-1}
  spec:
    dnsNames: [site-fbe2bb.example.com]
    issuerRef: {kind: ClusterIssuer, name: site-fbe2bb}
    request: WyJzaXRlLWZiZTJiYi5leGFtcGxlLmNvbSJd
  status: {state: pending}
- apiVersion: acme.cert-manager.io/v1
  kind: Challenge
  metadata:
    creationTimestamp: '2026-06-01T11:59:10Z'
    generation: 1
    name: site-fbe2bb-tls-1-225177903-77571027
    namespace: certs-808f02
    ownerReferences:
    - {apiVersion: acme.cert-manager.io/v1, controller: true, kind: Order, name: site-fbe2bb-tls-1-225177903}
  spec:
    authorizationURL: https://acme.example/authorization/4350277
    dnsName: site-fbe2bb.example.com
    issuerRef: {kind: ClusterIssuer, name: site-fbe2bb}
    key: 4350277.thumbprint
    solver:
      http01:
        ingress: {ingressClassName: site-fbe2bb}
    token: '4350277'
    type: HTTP-01
    url: https://acme.example/challenge/4350277
    wildcard: false
  status: {presented: false, processing: true, reason: 'The remote server returned an error: (308).', state: invalid}
- apiVersion: cert-manager.io/v1
  kind: ClusterIssuer
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: site-fbe2bb}
  spec:
    acme:
      privateKeySecretRef: {name: account}
      server: https://acme.example/directory
      solvers:
      - http01:
          ingress: {ingressClassName: site-fbe2bb}
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T11:59:10Z', message: The ACME account was registered, reason: ACMEAccountRegistered,
      status: 'True', type: Ready}
- apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: {name: site-fbe2bb, namespace: certs-808f02, generation: 1, creationTimestamp: '2026-06-01T11:59:10Z'}
  spec:
    ingressClassName: site-fbe2bb
    tls:
    - hosts: [site-fbe2bb.example.com]
      secretName: site-fbe2bb-tls
    rules:
    - host: site-fbe2bb.example.com
      http:
        paths:
        - path: /
          pathType: Prefix
          backend:
            service:
              name: site-fbe2bb
              port: {number: 80}
  status:
    loadBalancer: {}
- apiVersion: networking.k8s.io/v1
  kind: IngressClass
  metadata: {name: site-fbe2bb, generation: 1, creationTimestamp: '2026-06-01T11:59:10Z'}
  spec: {controller: k8s.io/ingress-nginx}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: cert-manager
    namespace: certs-808f02
    generation: 1
    creationTimestamp: '2026-06-01T11:59:02Z'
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
  http01-redirected:
    ask: why-stuck cert certs-808f02/site-321f22-tls
    remove: [Certificate certs-808f02/site-fbe2bb-tls, CertificateRequest certs-808f02/site-fbe2bb-tls-1, Order certs-808f02/site-fbe2bb-tls-1-225177903,
      Challenge certs-808f02/site-fbe2bb-tls-1-225177903-77571027, ClusterIssuer site-fbe2bb, Ingress certs-808f02/site-fbe2bb,
      IngressClass site-fbe2bb]
    change:
      Deployment certs-808f02/cert-manager:
        metadata: {creationTimestamp: '2026-06-01T11:59:03Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:04Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:04Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "cert-manager-6687d4467b" has successfully progressed.}
    add:
    - apiVersion: cert-manager.io/v1
      kind: Certificate
      metadata: {creationTimestamp: '2026-06-01T11:59:09Z', generation: 1, name: site-321f22-tls, namespace: certs-808f02}
      spec:
        dnsNames: [site-321f22.example.com]
        issuerRef: {kind: ClusterIssuer, name: site-321f22}
        secretName: site-321f22-tls
      status:
        conditions:
        - {lastTransitionTime: '2026-06-01T10:59:09Z', message: '', reason: DoesNotExist, status: 'False', type: Ready}
        - {lastTransitionTime: '2026-06-01T10:59:09Z', message: '', reason: DoesNotExist, status: 'True', type: Issuing}
    - apiVersion: cert-manager.io/v1
      kind: CertificateRequest
      metadata:
        annotations: {cert-manager.io/certificate-name: site-321f22-tls, cert-manager.io/certificate-revision: '1'}
        creationTimestamp: '2026-06-01T11:59:10Z'
        generation: 1
        name: site-321f22-tls-1
        namespace: certs-808f02
        ownerReferences:
        - {apiVersion: cert-manager.io/v1, controller: true, kind: Certificate, name: site-321f22-tls}
      spec:
        issuerRef: {kind: ClusterIssuer, name: site-321f22}
        request: WyJzaXRlLTMyMWYyMi5leGFtcGxlLmNvbSJd
      status:
        conditions:
        - {reason: cert-manager.io, status: 'True', type: Approved}
        - {lastTransitionTime: '2026-06-01T11:59:10Z', message: Waiting on certificate issuance from order, reason: Pending,
          status: 'False', type: Ready}
    - apiVersion: acme.cert-manager.io/v1
      kind: Order
      metadata:
        annotations: {cert-manager.io/certificate-name: site-321f22-tls, cert-manager.io/certificate-revision: '1'}
        creationTimestamp: '2026-06-01T11:59:10Z'
        generation: 1
        name: site-321f22-tls-1-136520925
        namespace: certs-808f02
        ownerReferences:
        - {apiVersion: cert-manager.io/v1, controller: true, kind: CertificateRequest, name: site-321f22-tls-1}
      spec:
        dnsNames: [site-321f22.example.com]
        issuerRef: {kind: ClusterIssuer, name: site-321f22}
        request: WyJzaXRlLTMyMWYyMi5leGFtcGxlLmNvbSJd
      status: {state: pending}
    - apiVersion: acme.cert-manager.io/v1
      kind: Challenge
      metadata:
        creationTimestamp: '2026-06-01T11:59:10Z'
        generation: 1
        name: site-321f22-tls-1-136520925-125021852
        namespace: certs-808f02
        ownerReferences:
        - {apiVersion: acme.cert-manager.io/v1, controller: true, kind: Order, name: site-321f22-tls-1-136520925}
      spec:
        authorizationURL: https://acme.example/authorization/126631974
        dnsName: site-321f22.example.com
        issuerRef: {kind: ClusterIssuer, name: site-321f22}
        key: 126631974.thumbprint
        solver:
          http01:
            ingress: {ingressClassName: site-321f22}
        token: '126631974'
        type: HTTP-01
        url: https://acme.example/challenge/126631974
        wildcard: false
      status: {presented: true, processing: true, reason: 'Waiting for HTTP-01 challenge propagation: failed to perform self
          check GET request ''http://site-321f22.example.com/.well-known/acme-challenge/abc'': Get "https://site-321f22.example.com/.well-known/acme-challenge/abc":
          tls: internal error', state: pending}
    - apiVersion: cert-manager.io/v1
      kind: ClusterIssuer
      metadata: {creationTimestamp: '2026-06-01T11:59:09Z', generation: 1, name: site-321f22}
      spec:
        acme:
          privateKeySecretRef: {name: account}
          server: https://acme.example/directory
          solvers:
          - http01:
              ingress: {ingressClassName: site-321f22}
      status:
        conditions:
        - {lastTransitionTime: '2026-06-01T11:59:09Z', message: The ACME account was registered, reason: ACMEAccountRegistered,
          status: 'True', type: Ready}
    - apiVersion: networking.k8s.io/v1
      kind: Ingress
      metadata:
        name: cm-acme-http-solver-03005
        namespace: certs-808f02
        generation: 1
        creationTimestamp: '2026-06-01T11:59:10Z'
        labels: {acme.cert-manager.io/http-token: '03005', acme.cert-manager.io/http01-solver: 'true'}
        ownerReferences:
        - {apiVersion: acme.cert-manager.io/v1, kind: Challenge, name: site-321f22-tls-1-136520925-125021852, controller: true}
      spec:
        ingressClassName: site-321f22
        rules:
        - host: site-321f22.example.com
          http:
            paths:
            - path: /.well-known/acme-challenge/126631974
              pathType: Exact
              backend:
                service:
                  name: cm-acme-http-solver-03005
                  port: {number: 8089}
      status:
        loadBalancer: {}
    - apiVersion: networking.k8s.io/v1
      kind: Ingress
      metadata: {name: site-321f22, namespace: certs-808f02, generation: 1, creationTimestamp: '2026-06-01T11:59:09Z'}
      spec:
        ingressClassName: site-321f22
        tls:
        - hosts: [site-321f22.example.com]
          secretName: site-321f22-tls
        rules:
        - host: site-321f22.example.com
          http:
            paths:
            - path: /
              pathType: Prefix
              backend:
                service:
                  name: site-321f22
                  port: {number: 80}
      status:
        loadBalancer: {}
    - apiVersion: networking.k8s.io/v1
      kind: IngressClass
      metadata: {name: site-321f22, generation: 1, creationTimestamp: '2026-06-01T11:59:09Z'}
      spec: {controller: k8s.io/ingress-nginx}
    expect:
      verdict: stuck
      cause: http01-redirected
      culprit: Ingress certs-808f02/site-321f22
      certainty: likely
      says: [for this host only]
  http01-redirected-2:
    ask: why-stuck cert certs-808f02/site-e3e612-tls
    remove: [Certificate certs-808f02/site-fbe2bb-tls, CertificateRequest certs-808f02/site-fbe2bb-tls-1, Order certs-808f02/site-fbe2bb-tls-1-225177903,
      Challenge certs-808f02/site-fbe2bb-tls-1-225177903-77571027, ClusterIssuer site-fbe2bb, Ingress certs-808f02/site-fbe2bb,
      IngressClass site-fbe2bb]
    change:
      Deployment certs-808f02/cert-manager:
        metadata: {creationTimestamp: '2026-06-01T11:59:04Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:05Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:05Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "cert-manager-6687d4467b" has successfully progressed.}
    add:
    - apiVersion: cert-manager.io/v1
      kind: Certificate
      metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: site-e3e612-tls, namespace: certs-808f02}
      spec:
        dnsNames: [site-e3e612.example.com]
        issuerRef: {kind: ClusterIssuer, name: site-e3e612}
        secretName: site-e3e612-tls
      status:
        conditions:
        - {lastTransitionTime: '2026-06-01T10:59:10Z', message: '', reason: DoesNotExist, status: 'False', type: Ready}
        - {lastTransitionTime: '2026-06-01T10:59:10Z', message: '', reason: DoesNotExist, status: 'True', type: Issuing}
    - apiVersion: cert-manager.io/v1
      kind: CertificateRequest
      metadata:
        annotations: {cert-manager.io/certificate-name: site-e3e612-tls, cert-manager.io/certificate-revision: '1'}
        creationTimestamp: '2026-06-01T11:59:10Z'
        generation: 1
        name: site-e3e612-tls-1
        namespace: certs-808f02
        ownerReferences:
        - {apiVersion: cert-manager.io/v1, controller: true, kind: Certificate, name: site-e3e612-tls}
      spec:
        issuerRef: {kind: ClusterIssuer, name: site-e3e612}
        request: WyJzaXRlLWUzZTYxMi5leGFtcGxlLmNvbSJd
      status:
        conditions:
        - {reason: cert-manager.io, status: 'True', type: Approved}
        - {lastTransitionTime: '2026-06-01T11:59:10Z', message: Waiting on certificate issuance from order, reason: Pending,
          status: 'False', type: Ready}
    - apiVersion: acme.cert-manager.io/v1
      kind: Order
      metadata:
        annotations: {cert-manager.io/certificate-name: site-e3e612-tls, cert-manager.io/certificate-revision: '1'}
        creationTimestamp: '2026-06-01T11:59:10Z'
        generation: 1
        name: site-e3e612-tls-1-41854788
        namespace: certs-808f02
        ownerReferences:
        - {apiVersion: cert-manager.io/v1, controller: true, kind: CertificateRequest, name: site-e3e612-tls-1}
      spec:
        dnsNames: [site-e3e612.example.com]
        issuerRef: {kind: ClusterIssuer, name: site-e3e612}
        request: WyJzaXRlLWUzZTYxMi5leGFtcGxlLmNvbSJd
      status: {state: pending}
    - apiVersion: acme.cert-manager.io/v1
      kind: Challenge
      metadata:
        creationTimestamp: '2026-06-01T11:59:10Z'
        generation: 1
        name: site-e3e612-tls-1-41854788-42322932
        namespace: certs-808f02
        ownerReferences:
        - {apiVersion: acme.cert-manager.io/v1, controller: true, kind: Order, name: site-e3e612-tls-1-41854788}
      spec:
        authorizationURL: https://acme.example/authorization/151378171
        dnsName: site-e3e612.example.com
        issuerRef: {kind: ClusterIssuer, name: site-e3e612}
        key: 151378171.thumbprint
        solver:
          http01:
            ingress: {ingressClassName: site-e3e612}
        token: '151378171'
        type: HTTP-01
        url: https://acme.example/challenge/151378171
        wildcard: false
      status: {presented: true, processing: true, reason: 'Waiting for HTTP-01 challenge propagation: wrong status code ''308'',
          expected ''200''', state: pending}
    - apiVersion: cert-manager.io/v1
      kind: ClusterIssuer
      metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: site-e3e612}
      spec:
        acme:
          privateKeySecretRef: {name: account}
          server: https://acme.example/directory
          solvers:
          - http01:
              ingress: {ingressClassName: site-e3e612}
      status:
        conditions:
        - {lastTransitionTime: '2026-06-01T11:59:10Z', message: The ACME account was registered, reason: ACMEAccountRegistered,
          status: 'True', type: Ready}
    - apiVersion: networking.k8s.io/v1
      kind: Ingress
      metadata:
        name: cm-acme-http-solver-94039
        namespace: certs-808f02
        generation: 1
        creationTimestamp: '2026-06-01T11:59:10Z'
        labels: {acme.cert-manager.io/http-token: '94039', acme.cert-manager.io/http01-solver: 'true'}
        ownerReferences:
        - {apiVersion: acme.cert-manager.io/v1, kind: Challenge, name: site-e3e612-tls-1-41854788-42322932, controller: true}
      spec:
        ingressClassName: site-e3e612
        rules:
        - host: site-e3e612.example.com
          http:
            paths:
            - path: /.well-known/acme-challenge/151378171
              pathType: Exact
              backend:
                service:
                  name: cm-acme-http-solver-94039
                  port: {number: 8089}
      status:
        loadBalancer: {}
    - apiVersion: networking.k8s.io/v1
      kind: Ingress
      metadata: {name: site-e3e612, namespace: certs-808f02, generation: 1, creationTimestamp: '2026-06-01T11:59:10Z'}
      spec:
        ingressClassName: site-e3e612
        tls:
        - hosts: [site-e3e612.example.com]
          secretName: site-e3e612-tls
        rules:
        - host: site-e3e612.example.com
          http:
            paths:
            - path: /
              pathType: Prefix
              backend:
                service:
                  name: site-e3e612
                  port: {number: 80}
      status:
        loadBalancer: {}
    - apiVersion: networking.k8s.io/v1
      kind: IngressClass
      metadata: {name: site-e3e612, generation: 1, creationTimestamp: '2026-06-01T11:59:10Z'}
      spec: {controller: k8s.io/ingress-nginx}
    expect:
      verdict: stuck
      cause: http01-redirected
      culprit: Ingress certs-808f02/site-e3e612
      certainty: likely
      says: [for this host only]
