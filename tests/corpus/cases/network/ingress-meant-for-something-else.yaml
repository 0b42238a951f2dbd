about: A class is not set on an ingress that is meant for something else.
ask: why-stuck ingress storefront/private
expect: {verdict: stuck, cause: ingress-no-class, culprit: Ingress storefront/private, certainty: confirmed, look_alike_of: ingress-no-class,
  withheld: cures}
objects:
- apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata:
    name: private
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    annotations: {alb.ingress.kubernetes.io/scheme: internal}
  spec:
    rules:
    - host: shop.example.com
      http:
        paths:
        - path: /
          pathType: Prefix
          backend:
            service:
              name: web
              port: {number: 80}
  status:
    loadBalancer: {}
- apiVersion: networking.k8s.io/v1
  kind: IngressClass
  metadata: {name: storefront, generation: 1, creationTimestamp: '2026-06-01T11:59:10Z'}
  spec: {controller: example.com/proxy}
- apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: {name: shop, namespace: operators, generation: 1, creationTimestamp: '2026-06-01T11:59:08Z'}
  spec:
    ingressClassName: operators
    tls:
    - hosts: [shop.example.com]
      secretName: shop-tls
    rules:
    - host: shop.example.com
      http:
        paths:
        - path: /
          pathType: Prefix
          backend:
            service:
              name: web
              port: {number: 80}
  status:
    loadBalancer:
      ingress:
      - {ip: 192.0.2.1}
- apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: {name: good, namespace: backoffice, generation: 1, creationTimestamp: '2026-06-01T11:59:01Z'}
  spec:
    ingressClassName: backoffice
    rules:
    - host: shop.example.com
      http:
        paths:
        - path: /
          pathType: Prefix
          backend:
            service:
              name: web
              port: {number: 80}
  status:
    loadBalancer:
      ingress:
      - {ip: 192.0.2.1}
- apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: {name: hollow, namespace: backoffice, generation: 1, creationTimestamp: '2026-06-01T11:59:01Z'}
  spec:
    ingressClassName: backoffice
    rules:
    - host: shop.example.com
      http:
        paths:
        - path: /
          pathType: Prefix
          backend:
            service:
              name: empty
              port: {number: 80}
  status:
    loadBalancer:
      ingress:
      - {ip: 192.0.2.1}
- apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: {name: port, namespace: backoffice, generation: 1, creationTimestamp: '2026-06-01T11:59:01Z'}
  spec:
    ingressClassName: backoffice
    rules:
    - host: shop.example.com
      http:
        paths:
        - path: /
          pathType: Prefix
          backend:
            service:
              name: web
              port: {number: 8080}
  status:
    loadBalancer:
      ingress:
      - {ip: 192.0.2.1}
- apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: {name: redirect, namespace: backoffice, generation: 1, creationTimestamp: '2026-06-01T11:59:01Z'}
  spec:
    ingressClassName: backoffice
    rules:
    - host: shop.example.com
      http:
        paths:
        - path: /
          pathType: Prefix
          backend:
            service:
              name: ssl-redirect
              port: {name: use-annotation}
  status:
    loadBalancer:
      ingress:
      - {ip: 192.0.2.1}
- apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: {name: typo, namespace: backoffice, generation: 1, creationTimestamp: '2026-06-01T11:59:01Z'}
  spec:
    ingressClassName: backoffice
    rules:
    - host: shop.example.com
      http:
        paths:
        - path: /
          pathType: Prefix
          backend:
            service:
              name: webb
              port: {number: 80}
  status:
    loadBalancer:
      ingress:
      - {ip: 192.0.2.1}
- apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: {name: secure, namespace: tooling, generation: 1, creationTimestamp: '2026-06-01T11:59:06Z'}
  spec:
    ingressClassName: tooling
    tls:
    - {secretName: absent}
    rules:
    - host: shop.example.com
      http:
        paths:
        - path: /
          pathType: Prefix
          backend:
            service:
              name: web
              port: {number: 80}
  status:
    loadBalancer: {}
- apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: {name: shop, namespace: tooling, generation: 1, creationTimestamp: '2026-06-01T11:59:05Z'}
  spec:
    ingressClassName: tooling
    rules:
    - host: shop.example.com
      http:
        paths:
        - path: /
          pathType: Prefix
          backend:
            service:
              name: web
              port: {number: 80}
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: storefront, creationTimestamp: '2026-06-01T11:59:09Z'}
  spec:
    ports:
    - {name: main, protocol: TCP, port: 80, targetPort: http}
    selector: {app: web}
    clusterIP: 127.77.54.51
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Pod
  metadata:
    name: web-5d744cd7d6-jxf75
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {app: web, pod-template-hash: 5d744cd7d6}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: web-5d744cd7d6, controller: true}
  spec:
    containers:
    - name: app
      image: registry.example/app:1.0
      ports:
      - {name: http, containerPort: 8080, protocol: TCP}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    podIP: 198.18.0.58
    startTime: '2026-06-01T11:59:09Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:59:09Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
variants:
  ingress-no-class:
    ask: why-stuck ingress storefront/retired
    remove: [Ingress backoffice/good, Ingress backoffice/hollow]
    add:
    - apiVersion: networking.k8s.io/v1
      kind: Ingress
      metadata: {name: retired, namespace: storefront, generation: 1, creationTimestamp: '2026-06-01T11:59:10Z'}
      spec:
        rules:
        - host: shop.example.com
          http:
            paths:
            - path: /
              pathType: Prefix
              backend:
                service:
                  name: web
                  port: {number: 80}
      status:
        loadBalancer: {}
    - apiVersion: networking.k8s.io/v1
      kind: Ingress
      metadata: {name: live, namespace: storefront, generation: 1, creationTimestamp: '2026-06-01T11:59:10Z'}
      spec:
        ingressClassName: storefront
        rules:
        - host: shop.example.com
          http:
            paths:
            - path: /
              pathType: Prefix
              backend:
                service:
                  name: web
                  port: {number: 80}
      status:
        loadBalancer:
          ingress:
          - {ip: 192.0.2.1}
    expect: {verdict: stuck, cause: ingress-no-class, culprit: Ingress storefront/retired, certainty: confirmed, look_alike_of: ingress-no-class,
      withheld: cures}
