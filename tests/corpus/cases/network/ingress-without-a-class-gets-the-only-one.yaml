about: An ingress without a class gets the only one.
ask: why-stuck ingress storefront/classless
expect:
  verdict: stuck
  cause: ingress-no-class
  culprit: Ingress storefront/classless
  certainty: confirmed
  plan: set-ingress-class
  steps: [patch Ingress storefront/classless]
objects:
- apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: {name: classless, namespace: storefront, generation: 1, creationTimestamp: '2026-06-01T11:59:10Z'}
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
  metadata: {name: private, namespace: storefront, generation: 1, creationTimestamp: '2026-06-01T11:59:10Z'}
  spec:
    ingressClassName: internal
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
    clusterIP: 127.77.36.28
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Pod
  metadata:
    name: web-5d744cd7d6-d8k8p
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
    podIP: 198.18.0.53
    startTime: '2026-06-01T11:59:10Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:59:10Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
variants:
  ingress-class-missing:
    ask: why-stuck ingress storefront/private
    remove: [Ingress storefront/classless]
    expect: {verdict: stuck, cause: ingress-class-missing, culprit: Ingress storefront/private, certainty: confirmed}
  triage:
    ask: triage storefront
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
    errors:
    - {resource: issuers.cert-manager.io, namespace: storefront, status: 403, message: 'issuers.cert-manager.io is forbidden:
        User "limited-a3bb9a" cannot list resource "issuers" in API group "cert-manager.io" in the namespace "storefront"'}
    - {resource: endpoints, namespace: storefront, status: 403, message: 'endpoints is forbidden: User "limited-a3bb9a" cannot
        list resource "endpoints" in API group "" in the namespace "storefront"'}
    - {resource: persistentvolumeclaims, namespace: storefront, status: 403, message: 'persistentvolumeclaims is forbidden:
        User "limited-a3bb9a" cannot list resource "persistentvolumeclaims" in API group "" in the namespace "storefront"'}
    - {resource: replicationcontrollers, namespace: storefront, status: 403, message: 'replicationcontrollers is forbidden:
        User "limited-a3bb9a" cannot list resource "replicationcontrollers" in API group "" in the namespace "storefront"'}
    - {resource: secrets, namespace: storefront, status: 403, message: 'secrets is forbidden: User "limited-a3bb9a" cannot
        list resource "secrets" in API group "" in the namespace "storefront"'}
    - {resource: poddisruptionbudgets.policy, namespace: storefront, status: 403, message: 'poddisruptionbudgets.policy is
        forbidden: User "limited-a3bb9a" cannot list resource "poddisruptionbudgets" in API group "policy" in the namespace
        "storefront"'}
    - {resource: podtemplates, namespace: storefront, status: 403, message: 'podtemplates is forbidden: User "limited-a3bb9a"
        cannot list resource "podtemplates" in API group "" in the namespace "storefront"'}
    - {resource: resourceclaims.resource.k8s.io, namespace: storefront, status: 403, message: 'resourceclaims.resource.k8s.io
        is forbidden: User "limited-a3bb9a" cannot list resource "resourceclaims" in API group "resource.k8s.io" in the namespace
        "storefront"'}
    - {resource: csistoragecapacities.storage.k8s.io, namespace: storefront, status: 403, message: 'csistoragecapacities.storage.k8s.io
        is forbidden: User "limited-a3bb9a" cannot list resource "csistoragecapacities" in API group "storage.k8s.io" in the
        namespace "storefront"'}
    - {resource: resourceclaimtemplates.resource.k8s.io, namespace: storefront, status: 403, message: 'resourceclaimtemplates.resource.k8s.io
        is forbidden: User "limited-a3bb9a" cannot list resource "resourceclaimtemplates" in API group "resource.k8s.io" in
        the namespace "storefront"'}
    - {resource: challenges.acme.cert-manager.io, namespace: storefront, status: 403, message: 'challenges.acme.cert-manager.io
        is forbidden: User "limited-a3bb9a" cannot list resource "challenges" in API group "acme.cert-manager.io" in the namespace
        "storefront"'}
    - {resource: certificaterequests.cert-manager.io, namespace: storefront, status: 403, message: 'certificaterequests.cert-manager.io
        is forbidden: User "limited-a3bb9a" cannot list resource "certificaterequests" in API group "cert-manager.io" in the
        namespace "storefront"'}
    - {resource: appprojects.argoproj.io, namespace: storefront, status: 403, message: 'appprojects.argoproj.io is forbidden:
        User "limited-a3bb9a" cannot list resource "appprojects" in API group "argoproj.io" in the namespace "storefront"'}
    - {resource: orders.acme.cert-manager.io, namespace: storefront, status: 403, message: 'orders.acme.cert-manager.io is
        forbidden: User "limited-a3bb9a" cannot list resource "orders" in API group "acme.cert-manager.io" in the namespace
        "storefront"'}
    change:
      Ingress storefront/classless:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
      Ingress storefront/private:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
      Pod storefront/web-5d744cd7d6-d8k8p:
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
            image: registry.example/app:1.0
      Service storefront/web:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
      IngressClass storefront:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
    add:
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: web
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {app: web}
        annotations: {deployment.kubernetes.io/revision: '1'}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: web}
        template:
          metadata:
            labels: {app: web}
          spec:
            containers:
            - name: app
              image: registry.example/app:1.0
              ports:
              - {name: http, containerPort: 8080, protocol: TCP}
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
        - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: MinimumReplicasAvailable,
          message: Deployment has minimum availability.}
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: NewReplicaSetAvailable,
          message: ReplicaSet "web-5d744cd7d6" has successfully progressed.}
    - apiVersion: discovery.k8s.io/v1
      kind: EndpointSlice
      metadata:
        name: web-6wq6f
        namespace: storefront
        generation: 2
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io, kubernetes.io/service-name: web}
        annotations: {endpoints.kubernetes.io/last-change-trigger-time: '2026-06-01T11:59:09Z'}
        ownerReferences:
        - {apiVersion: v1, kind: Service, name: web, controller: true}
      addressType: IPv4
      endpoints:
      - addresses: [198.18.0.53]
        conditions: {ready: true, serving: true, terminating: false}
        targetRef: {kind: Pod, namespace: storefront, name: web-5d744cd7d6-d8k8p}
        nodeName: node-1
      ports:
      - {name: main, protocol: TCP, port: 8080}
    - apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        name: web-5d744cd7d6
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {app: web, pod-template-hash: 5d744cd7d6}
        annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '1'}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: web, controller: true}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: web, pod-template-hash: 5d744cd7d6}
        template:
          metadata:
            labels: {app: web, pod-template-hash: 5d744cd7d6}
          spec:
            containers:
            - name: app
              image: registry.example/app:1.0
              ports:
              - {name: http, containerPort: 8080, protocol: TCP}
            restartPolicy: Always
      status: {replicas: 1, fullyLabeledReplicas: 1, readyReplicas: 1, availableReplicas: 1, observedGeneration: 1}
    expect:
      rows: [ingress-no-class, ingress-class-missing]
