about: A controller that takes ingresses without a class is noticed.
ask: why-stuck ingress storefront/new
expect: {verdict: stuck, cause: ingress-no-class, culprit: Ingress storefront/new, certainty: likely}
objects:
- apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: {name: new, namespace: storefront, generation: 1, creationTimestamp: '2026-06-01T11:59:10Z'}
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
  metadata: {name: old, namespace: storefront, generation: 1, creationTimestamp: '2026-06-01T11:59:10Z'}
  spec:
    rules:
    - {host: old.example.com}
  status:
    loadBalancer:
      ingress:
      - {ip: 192.0.2.1}
- apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: {name: live, namespace: operators, generation: 1, creationTimestamp: '2026-06-01T11:59:09Z'}
  spec:
    ingressClassName: operators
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
  metadata:
    name: private
    namespace: operators
    generation: 1
    creationTimestamp: '2026-06-01T11:59:09Z'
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
  kind: Ingress
  metadata: {name: retired, namespace: operators, generation: 1, creationTimestamp: '2026-06-01T11:59:09Z'}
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
  metadata: {name: shop, namespace: backoffice, generation: 1, creationTimestamp: '2026-06-01T11:59:07Z'}
  spec:
    ingressClassName: backoffice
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
  metadata: {name: secure, namespace: tooling, generation: 1, creationTimestamp: '2026-06-01T11:59:05Z'}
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
  metadata: {name: shop, namespace: tooling, generation: 1, creationTimestamp: '2026-06-01T11:59:04Z'}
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
  metadata: {name: web, namespace: storefront, creationTimestamp: '2026-06-01T11:59:10Z'}
  spec:
    ports:
    - {name: main, protocol: TCP, port: 80, targetPort: http}
    selector: {app: web}
    clusterIP: 127.77.215.149
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Pod
  metadata:
    name: web-5d744cd7d6-rc8xh
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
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
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    podIP: 198.18.0.59
    startTime: '2026-06-01T11:59:10Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:59:10Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
