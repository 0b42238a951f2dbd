about: The solvers class is set and the challenge replaced within the same order.
ask: why-stuck cert storefront/site-5fa5a4-tls
expect:
  verdict: stuck
  cause: solver-class-wrong
  culprit: ClusterIssuer site-5fa5a4
  certainty: confirmed
  plan: set-solver-class
  steps: [patch ClusterIssuer site-5fa5a4, wait Challenge storefront/site-5fa5a4-tls-1-262800249-121153168]
  says: ['''308''', every Certificate that uses]
objects:
- apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata:
    creationTimestamp: '2026-06-01T11:59:10Z'
    generation: 1
    name: site-5fa5a4-tls
    namespace: storefront
    ownerReferences:
    - {apiVersion: networking.k8s.io/v1, controller: true, kind: Ingress, name: site-5fa5a4}
  spec:
    dnsNames: [site-5fa5a4.example.com]
    issuerRef: {group: cert-manager.io, kind: ClusterIssuer, name: site-5fa5a4}
    secretName: site-5fa5a4-tls
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T11:59:10Z', message: Issuing certificate as Secret does not exist, reason: DoesNotExist,
      status: 'False', type: Ready}
    - {lastTransitionTime: '2026-06-01T11:59:10Z', message: Issuing certificate as Secret does not exist, reason: DoesNotExist,
      status: 'True', type: Issuing}
- apiVersion: cert-manager.io/v1
  kind: CertificateRequest
  metadata:
    annotations: {cert-manager.io/certificate-name: site-5fa5a4-tls, cert-manager.io/certificate-revision: '1'}
    creationTimestamp: '2026-06-01T11:59:10Z'
    generation: 1
    name: site-5fa5a4-tls-1
    namespace: storefront
    ownerReferences:
    - {apiVersion: cert-manager.io/v1, controller: true, kind: Certificate, name: site-5fa5a4-tls}
  spec:
    issuerRef: {group: cert-manager.io, kind: ClusterIssuer, name: site-5fa5a4}
    request: WyJzaXRlLTVmYTVhNC5leGFtcGxlLmNvbSJd
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T11:59:10Z', message: Certificate request has been approved, reason: cert-manager.io,
      status: 'True', type: Approved}
    - {lastTransitionTime: '2026-06-01T11:59:10Z', message: 'Waiting on certificate issuance from order storefront/site-5fa5a4-tls-1-262800249:
        "pending"', reason: Pending, status: 'False', type: Ready}
- apiVersion: acme.cert-manager.io/v1
  kind: Order
  metadata:
    annotations: {cert-manager.io/certificate-name: site-5fa5a4-tls, cert-manager.io/certificate-revision: '1'}
    creationTimestamp: '2026-06-01T11:59:10Z'
    generation: 1
    name: site-5fa5a4-tls-1-262800249
    namespace: storefront
    ownerReferences:
    - {apiVersion: cert-manager.io/v1, controller: true, kind: CertificateRequest, name: site-5fa5a4-tls-1}
  spec:
    dnsNames: [site-5fa5a4.example.com]
    issuerRef: {group: cert-manager.io, kind: ClusterIssuer, name: site-5fa5a4}
    request: WyJzaXRlLTVmYTVhNC5leGFtcGxlLmNvbSJd
  status: {state: pending}
- apiVersion: acme.cert-manager.io/v1
  kind: Challenge
  metadata:
    creationTimestamp: '2026-06-01T11:59:10Z'
    generation: 1
    name: site-5fa5a4-tls-1-262800249-121153168
    namespace: storefront
    ownerReferences:
    - {apiVersion: acme.cert-manager.io/v1, controller: true, kind: Order, name: site-5fa5a4-tls-1-262800249}
  spec:
    authorizationURL: https://acme.example/authorization/211319996
    dnsName: site-5fa5a4.example.com
    issuerRef: {group: cert-manager.io, kind: ClusterIssuer, name: site-5fa5a4}
    key: 211319996.thumbprint
    solver:
      http01:
        ingress: {class: from-a-tutorial}
    token: '211319996'
    type: HTTP-01
    url: https://acme.example/challenge/211319996
    wildcard: false
  status: {presented: true, processing: true, reason: 'Waiting for HTTP-01 challenge propagation: wrong status code ''308'',
      expected ''200''', state: pending}
- apiVersion: cert-manager.io/v1
  kind: ClusterIssuer
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: site-5fa5a4}
  spec:
    acme:
      privateKeySecretRef: {name: account}
      server: https://acme.example/directory
      solvers:
      - http01:
          ingress: {class: from-a-tutorial}
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T11:59:09Z', message: The ACME account was registered, reason: ACMEAccountRegistered,
      status: 'True', type: Ready}
- apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata:
    name: cm-acme-http-solver-63593
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {acme.cert-manager.io/http-token: '63593', acme.cert-manager.io/http01-solver: 'true'}
    annotations: {kubernetes.io/ingress.class: from-a-tutorial}
    ownerReferences:
    - {apiVersion: acme.cert-manager.io/v1, kind: Challenge, name: site-5fa5a4-tls-1-262800249-121153168, controller: true}
  spec:
    rules:
    - host: site-5fa5a4.example.com
      http:
        paths:
        - path: /.well-known/acme-challenge/211319996
          pathType: Exact
          backend:
            service:
              name: cm-acme-http-solver-63593
              port: {number: 8089}
  status:
    loadBalancer: {}
- apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata:
    name: site-5fa5a4
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    annotations: {cert-manager.io/cluster-issuer: site-5fa5a4}
  spec:
    ingressClassName: site-5fa5a4
    tls:
    - hosts: [site-5fa5a4.example.com]
      secretName: site-5fa5a4-tls
    rules:
    - host: site-5fa5a4.example.com
      http:
        paths:
        - path: /
          pathType: Prefix
          backend:
            service:
              name: site-5fa5a4
              port: {number: 80}
  status:
    loadBalancer: {}
- apiVersion: networking.k8s.io/v1
  kind: IngressClass
  metadata: {name: site-5fa5a4, generation: 1, creationTimestamp: '2026-06-01T11:59:10Z'}
  spec: {controller: k8s.io/ingress-nginx}
- apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata:
    creationTimestamp: '2026-06-01T11:59:02Z'
    generation: 1
    name: site-18f753-tls
    namespace: operators
    ownerReferences:
    - {apiVersion: networking.k8s.io/v1, controller: true, kind: Ingress, name: site-18f753}
  spec:
    dnsNames: [site-18f753.example.com]
    issuerRef: {group: cert-manager.io, kind: ClusterIssuer, name: site-18f753}
    secretName: site-18f753-tls
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T11:59:04Z', message: Certificate is up to date and has not expired, reason: Ready,
      status: 'True', type: Ready}
    notAfter: '2026-08-30T11:59:04Z'
    renewalTime: '2026-07-31T11:59:04Z'
    revision: 1
- apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata:
    creationTimestamp: '2026-06-01T11:59:06Z'
    generation: 1
    name: site-c0ee5e-tls
    namespace: backoffice
    ownerReferences:
    - {apiVersion: networking.k8s.io/v1, controller: true, kind: Ingress, name: site-c0ee5e}
  spec:
    dnsNames: [site-c0ee5e.example.com]
    issuerRef: {group: cert-manager.io, kind: ClusterIssuer, name: site-c0ee5e}
    secretName: site-c0ee5e-tls
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T11:59:08Z', message: Certificate is up to date and has not expired, reason: Ready,
      status: 'True', type: Ready}
    notAfter: '2026-08-30T11:59:08Z'
    renewalTime: '2026-07-31T11:59:08Z'
    revision: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: cert-manager
    namespace: certs-70ac7b
    generation: 1
    creationTimestamp: '2026-06-01T11:59:00Z'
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
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:01Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:01Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "cert-manager-6687d4467b" has successfully progressed.}
variants:
  solver-class-missing:
    ask: why-stuck cert storefront/site-18f753-tls
    remove: [Certificate storefront/site-5fa5a4-tls, CertificateRequest storefront/site-5fa5a4-tls-1, Order storefront/site-5fa5a4-tls-1-262800249,
      Challenge storefront/site-5fa5a4-tls-1-262800249-121153168, ClusterIssuer site-5fa5a4, Ingress storefront/cm-acme-http-solver-63593,
      Ingress storefront/site-5fa5a4, IngressClass site-5fa5a4, Certificate operators/site-18f753-tls, Certificate backoffice/site-c0ee5e-tls]
    change:
      Deployment certs-70ac7b/cert-manager:
        metadata: {creationTimestamp: '2026-06-01T11:59:07Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "cert-manager-6687d4467b" has successfully progressed.}
    add:
    - apiVersion: cert-manager.io/v1
      kind: Certificate
      metadata:
        creationTimestamp: '2026-06-01T11:59:09Z'
        generation: 1
        name: site-18f753-tls
        namespace: storefront
        ownerReferences:
        - {apiVersion: networking.k8s.io/v1, controller: true, kind: Ingress, name: site-18f753}
      spec:
        dnsNames: [site-18f753.example.com]
        issuerRef: {group: cert-manager.io, kind: ClusterIssuer, name: site-18f753}
        secretName: site-18f753-tls
      status:
        conditions:
        - {lastTransitionTime: '2026-06-01T11:59:09Z', message: Issuing certificate as Secret does not exist, reason: DoesNotExist,
          status: 'False', type: Ready}
        - {lastTransitionTime: '2026-06-01T11:59:09Z', message: Issuing certificate as Secret does not exist, reason: DoesNotExist,
          status: 'True', type: Issuing}
    - apiVersion: cert-manager.io/v1
      kind: CertificateRequest
      metadata:
        annotations: {cert-manager.io/certificate-name: site-18f753-tls, cert-manager.io/certificate-revision: '1'}
        creationTimestamp: '2026-06-01T11:59:09Z'
        generation: 1
        name: site-18f753-tls-1
        namespace: storefront
        ownerReferences:
        - {apiVersion: cert-manager.io/v1, controller: true, kind: Certificate, name: site-18f753-tls}
      spec:
        issuerRef: {group: cert-manager.io, kind: ClusterIssuer, name: site-18f753}
        request: WyJzaXRlLTE4Zjc1My5leGFtcGxlLmNvbSJd
      status:
        conditions:
        - {lastTransitionTime: '2026-06-01T11:59:10Z', message: Certificate request has been approved, reason: cert-manager.io,
          status: 'True', type: Approved}
        - {lastTransitionTime: '2026-06-01T11:59:10Z', message: 'Waiting on certificate issuance from order storefront/site-18f753-tls-1-207911835:
            "pending"', reason: Pending, status: 'False', type: Ready}
    - apiVersion: acme.cert-manager.io/v1
      kind: Order
      metadata:
        annotations: {cert-manager.io/certificate-name: site-18f753-tls, cert-manager.io/certificate-revision: '1'}
        creationTimestamp: '2026-06-01T11:59:10Z'
        generation: 1
        name: site-18f753-tls-1-207911835
        namespace: storefront
        ownerReferences:
        - {apiVersion: cert-manager.io/v1, controller: true, kind: CertificateRequest, name: site-18f753-tls-1}
      spec:
        dnsNames: [site-18f753.example.com]
        issuerRef: {group: cert-manager.io, kind: ClusterIssuer, name: site-18f753}
        request: WyJzaXRlLTE4Zjc1My5leGFtcGxlLmNvbSJd
      status: {state: pending}
    - apiVersion: acme.cert-manager.io/v1
      kind: Challenge
      metadata:
        creationTimestamp: '2026-06-01T11:59:10Z'
        generation: 1
        name: site-18f753-tls-1-207911835-159076469
        namespace: storefront
        ownerReferences:
        - {apiVersion: acme.cert-manager.io/v1, controller: true, kind: Order, name: site-18f753-tls-1-207911835}
      spec:
        authorizationURL: https://acme.example/authorization/45036641
        dnsName: site-18f753.example.com
        issuerRef: {group: cert-manager.io, kind: ClusterIssuer, name: site-18f753}
        key: 45036641.thumbprint
        solver:
          http01:
            ingress: {}
        token: '45036641'
        type: HTTP-01
        url: https://acme.example/challenge/45036641
        wildcard: false
      status: {presented: true, processing: true, reason: 'Waiting for HTTP-01 challenge propagation: wrong status code ''308'',
          expected ''200''', state: pending}
    - apiVersion: cert-manager.io/v1
      kind: ClusterIssuer
      metadata: {creationTimestamp: '2026-06-01T11:59:09Z', generation: 1, name: site-18f753}
      spec:
        acme:
          privateKeySecretRef: {name: account}
          server: https://acme.example/directory
          solvers:
          - http01:
              ingress: {}
      status:
        conditions:
        - {lastTransitionTime: '2026-06-01T11:59:08Z', message: The ACME account was registered, reason: ACMEAccountRegistered,
          status: 'True', type: Ready}
    - apiVersion: networking.k8s.io/v1
      kind: Ingress
      metadata:
        name: cm-acme-http-solver-69856
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:10Z'
        labels: {acme.cert-manager.io/http-token: '69856', acme.cert-manager.io/http01-solver: 'true'}
        ownerReferences:
        - {apiVersion: acme.cert-manager.io/v1, kind: Challenge, name: site-18f753-tls-1-207911835-159076469, controller: true}
      spec:
        rules:
        - host: site-18f753.example.com
          http:
            paths:
            - path: /.well-known/acme-challenge/45036641
              pathType: Exact
              backend:
                service:
                  name: cm-acme-http-solver-69856
                  port: {number: 8089}
      status:
        loadBalancer: {}
    - apiVersion: networking.k8s.io/v1
      kind: Ingress
      metadata:
        name: site-18f753
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:09Z'
        annotations: {cert-manager.io/cluster-issuer: site-18f753}
      spec:
        ingressClassName: site-18f753
        tls:
        - hosts: [site-18f753.example.com]
          secretName: site-18f753-tls
        rules:
        - host: site-18f753.example.com
          http:
            paths:
            - path: /
              pathType: Prefix
              backend:
                service:
                  name: site-18f753
                  port: {number: 80}
      status:
        loadBalancer: {}
    - apiVersion: networking.k8s.io/v1
      kind: IngressClass
      metadata: {name: site-18f753, generation: 1, creationTimestamp: '2026-06-01T11:59:09Z'}
      spec: {controller: k8s.io/ingress-nginx}
    expect:
      verdict: stuck
      cause: solver-class-missing
      culprit: ClusterIssuer site-18f753
      certainty: confirmed
      plan: set-solver-class
      steps: [patch ClusterIssuer site-18f753, wait Challenge storefront/site-18f753-tls-1-207911835-159076469]
      says: ['''308''', every Certificate that uses]
  solver-class-missing-2:
    ask: why-stuck cert storefront/site-c0ee5e-tls
    remove: [Certificate storefront/site-5fa5a4-tls, CertificateRequest storefront/site-5fa5a4-tls-1, Order storefront/site-5fa5a4-tls-1-262800249,
      Challenge storefront/site-5fa5a4-tls-1-262800249-121153168, ClusterIssuer site-5fa5a4, Ingress storefront/cm-acme-http-solver-63593,
      Ingress storefront/site-5fa5a4, IngressClass site-5fa5a4, Certificate backoffice/site-c0ee5e-tls]
    change:
      Certificate operators/site-18f753-tls:
        metadata: {creationTimestamp: '2026-06-01T11:59:05Z'}
        status:
          conditions:
          - {lastTransitionTime: '2026-06-01T11:59:07Z', message: Certificate is up to date and has not expired, reason: Ready,
            status: 'True', type: Ready}
          notAfter: '2026-08-30T11:59:07Z'
          renewalTime: '2026-07-31T11:59:07Z'
      Deployment certs-70ac7b/cert-manager:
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
      metadata:
        creationTimestamp: '2026-06-01T11:59:09Z'
        generation: 1
        name: site-c0ee5e-tls
        namespace: storefront
        ownerReferences:
        - {apiVersion: networking.k8s.io/v1, controller: true, kind: Ingress, name: site-c0ee5e}
      spec:
        dnsNames: [site-c0ee5e.example.com]
        issuerRef: {group: cert-manager.io, kind: ClusterIssuer, name: site-c0ee5e}
        secretName: site-c0ee5e-tls
      status:
        conditions:
        - {lastTransitionTime: '2026-06-01T11:59:09Z', message: Issuing certificate as Secret does not exist, reason: DoesNotExist,
          status: 'False', type: Ready}
        - {lastTransitionTime: '2026-06-01T11:59:09Z', message: Issuing certificate as Secret does not exist, reason: DoesNotExist,
          status: 'True', type: Issuing}
    - apiVersion: cert-manager.io/v1
      kind: CertificateRequest
      metadata:
        annotations: {cert-manager.io/certificate-name: site-c0ee5e-tls, cert-manager.io/certificate-revision: '1'}
        creationTimestamp: '2026-06-01T11:59:09Z'
        generation: 1
        name: site-c0ee5e-tls-1
        namespace: storefront
        ownerReferences:
        - {apiVersion: cert-manager.io/v1, controller: true, kind: Certificate, name: site-c0ee5e-tls}
      spec:
        issuerRef: {group: cert-manager.io, kind: ClusterIssuer, name: site-c0ee5e}
        request: WyJzaXRlLWMwZWU1ZS5leGFtcGxlLmNvbSJd
      status:
        conditions:
        - {lastTransitionTime: '2026-06-01T11:59:09Z', message: Certificate request has been approved, reason: cert-manager.io,
          status: 'True', type: Approved}
        - {lastTransitionTime: '2026-06-01T11:59:09Z', message: 'Waiting on certificate issuance from order storefront/site-c0ee5e-tls-1-261678858:
            "pending"', reason: Pending, status: 'False', type: Ready}
    - apiVersion: acme.cert-manager.io/v1
      kind: Order
      metadata:
        annotations: {cert-manager.io/certificate-name: site-c0ee5e-tls, cert-manager.io/certificate-revision: '1'}
        creationTimestamp: '2026-06-01T11:59:09Z'
        generation: 1
        name: site-c0ee5e-tls-1-261678858
        namespace: storefront
        ownerReferences:
        - {apiVersion: cert-manager.io/v1, controller: true, kind: CertificateRequest, name: site-c0ee5e-tls-1}
      spec:
        dnsNames: [site-c0ee5e.example.com]
        issuerRef: {group: cert-manager.io, kind: ClusterIssuer, name: site-c0ee5e}
        request: WyJzaXRlLWMwZWU1ZS5leGFtcGxlLmNvbSJd
      status: {state: pending}
    - apiVersion: acme.cert-manager.io/v1
      kind: Challenge
      metadata:
        creationTimestamp: '2026-06-01T11:59:09Z'
        generation: 1
        name: site-c0ee5e-tls-1-261678858-52897427
        namespace: storefront
        ownerReferences:
        - {apiVersion: acme.cert-manager.io/v1, controller: true, kind: Order, name: site-c0ee5e-tls-1-261678858}
      spec:
        authorizationURL: https://acme.example/authorization/193716295
        dnsName: site-c0ee5e.example.com
        issuerRef: {group: cert-manager.io, kind: ClusterIssuer, name: site-c0ee5e}
        key: 193716295.thumbprint
        solver:
          http01:
            ingress: {class: site-c0ee5e}
        token: '193716295'
        type: HTTP-01
        url: https://acme.example/challenge/193716295
        wildcard: false
      status: {presented: true, processing: true, reason: 'Waiting for HTTP-01 challenge propagation: wrong status code ''308'',
          expected ''200''', state: pending}
    - apiVersion: cert-manager.io/v1
      kind: ClusterIssuer
      metadata: {creationTimestamp: '2026-06-01T11:59:09Z', generation: 1, name: site-c0ee5e}
      spec:
        acme:
          privateKeySecretRef: {name: account}
          server: https://acme.example/directory
          solvers:
          - http01:
              ingress: {class: site-c0ee5e}
      status:
        conditions:
        - {lastTransitionTime: '2026-06-01T11:59:09Z', message: The ACME account was registered, reason: ACMEAccountRegistered,
          status: 'True', type: Ready}
    - apiVersion: networking.k8s.io/v1
      kind: Ingress
      metadata:
        name: cm-acme-http-solver-48090
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {acme.cert-manager.io/http-token: '48090', acme.cert-manager.io/http01-solver: 'true'}
        annotations: {kubernetes.io/ingress.class: site-c0ee5e}
        ownerReferences:
        - {apiVersion: acme.cert-manager.io/v1, kind: Challenge, name: site-c0ee5e-tls-1-261678858-52897427, controller: true}
      spec:
        rules:
        - host: site-c0ee5e.example.com
          http:
            paths:
            - path: /.well-known/acme-challenge/193716295
              pathType: Exact
              backend:
                service:
                  name: cm-acme-http-solver-48090
                  port: {number: 8089}
      status:
        loadBalancer: {}
    - apiVersion: networking.k8s.io/v1
      kind: Ingress
      metadata:
        name: site-c0ee5e
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:09Z'
        annotations: {cert-manager.io/cluster-issuer: site-c0ee5e}
      spec:
        ingressClassName: site-c0ee5e
        tls:
        - hosts: [site-c0ee5e.example.com]
          secretName: site-c0ee5e-tls
        rules:
        - host: site-c0ee5e.example.com
          http:
            paths:
            - path: /
              pathType: Prefix
              backend:
                service:
                  name: site-c0ee5e
                  port: {number: 80}
      status:
        loadBalancer: {}
    - apiVersion: networking.k8s.io/v1
      kind: IngressClass
      metadata: {name: site-c0ee5e, generation: 1, creationTimestamp: '2026-06-01T11:59:09Z'}
      spec: {controller: k8s.io/ingress-nginx}
    expect:
      verdict: stuck
      cause: solver-class-missing
      culprit: ClusterIssuer site-c0ee5e
      certainty: likely
      plan: set-solver-class
      steps: [patch ClusterIssuer site-c0ee5e, wait Challenge storefront/site-c0ee5e-tls-1-261678858-52897427]
      says: ['''308''', every Certificate that uses]
