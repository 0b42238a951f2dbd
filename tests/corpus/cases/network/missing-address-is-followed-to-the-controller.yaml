about: A missing address is followed to the controller.
ask: why-stuck ingress storefront/shop
expect: {verdict: progressing}
objects:
- apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: {name: shop, namespace: storefront, generation: 1, creationTimestamp: '2026-06-01T11:59:10Z'}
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
    loadBalancer: {}
- apiVersion: networking.k8s.io/v1
  kind: IngressClass
  metadata:
    name: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app.kubernetes.io/name: storefront}
  spec: {controller: example.com/proxy}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: operators
    generation: 1
    creationTimestamp: '2026-06-01T11:59:06Z'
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
    unavailableReplicas: 1
    conditions:
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:06Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "web-5d744cd7d6" has successfully progressed.}
    - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:09Z', reason: MinimumReplicasUnavailable, message: Deployment
        does not have minimum availability.}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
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
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "web-5d744cd7d6" has successfully progressed.}
- apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: storefront, creationTimestamp: '2026-06-01T11:59:10Z'}
  spec:
    ports:
    - {name: main, protocol: TCP, port: 80, targetPort: http}
    selector: {app: web}
    clusterIP: 127.77.50.229
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Pod
  metadata:
    name: web-5d744cd7d6-zm8g9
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
    podIP: 198.18.0.55
    startTime: '2026-06-01T11:59:10Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:59:10Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
variants:
  ingress-no-address:
    ask: why-stuck ingress storefront/secure
    remove: [Ingress storefront/shop]
    change:
      IngressClass storefront:
        metadata: {creationTimestamp: '2026-06-01T11:54:09Z'}
      Deployment operators/web:
        metadata: {creationTimestamp: '2026-06-01T11:54:05Z'}
        status:
          conditions:
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:54:05Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "web-5d744cd7d6" has successfully progressed.}
          - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:54:08Z', reason: MinimumReplicasUnavailable,
            message: Deployment does not have minimum availability.}
      Deployment storefront/web:
        metadata: {creationTimestamp: '2026-06-01T11:54:09Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:54:09Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:54:09Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "web-5d744cd7d6" has successfully progressed.}
      Service storefront/web:
        metadata: {creationTimestamp: '2026-06-01T11:54:09Z'}
      Pod storefront/web-5d744cd7d6-zm8g9:
        metadata: {creationTimestamp: '2026-06-01T11:54:09Z'}
        status:
          conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:54:09Z'}
          - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:54:09Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:54:09Z'}
          - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:54:09Z'}
          startTime: '2026-06-01T11:54:09Z'
          containerStatuses:
          - name: app
            state:
              running: {startedAt: '2026-06-01T11:54:09Z'}
            ready: true
            restartCount: 0
            image: registry.example/app:1.0
    add:
    - apiVersion: networking.k8s.io/v1
      kind: Ingress
      metadata: {name: secure, namespace: storefront, generation: 1, creationTimestamp: '2026-06-01T11:54:10Z'}
      spec:
        ingressClassName: storefront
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
    expect:
      verdict: stuck
      cause: ingress-no-address
      culprit: IngressClass storefront
      certainty: likely
      also: [ingress-tls-secret-missing]
  ingress-no-address-2:
    change:
      Ingress storefront/shop:
        metadata: {creationTimestamp: '2026-06-01T11:54:09Z'}
      IngressClass storefront:
        metadata: {creationTimestamp: '2026-06-01T11:54:09Z'}
      Deployment operators/web:
        metadata: {creationTimestamp: '2026-06-01T11:54:05Z'}
        status:
          conditions:
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:54:05Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "web-5d744cd7d6" has successfully progressed.}
          - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:54:08Z', reason: MinimumReplicasUnavailable,
            message: Deployment does not have minimum availability.}
      Deployment storefront/web:
        metadata: {creationTimestamp: '2026-06-01T11:54:09Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:54:09Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:54:09Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "web-5d744cd7d6" has successfully progressed.}
      Service storefront/web:
        metadata: {creationTimestamp: '2026-06-01T11:54:09Z'}
      Pod storefront/web-5d744cd7d6-zm8g9:
        metadata: {creationTimestamp: '2026-06-01T11:54:09Z'}
        status:
          conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:54:09Z'}
          - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:54:09Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:54:09Z'}
          - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:54:09Z'}
          startTime: '2026-06-01T11:54:09Z'
          containerStatuses:
          - name: app
            state:
              running: {startedAt: '2026-06-01T11:54:09Z'}
            ready: true
            restartCount: 0
            image: registry.example/app:1.0
    expect: {verdict: stuck, cause: ingress-no-address, culprit: IngressClass storefront, certainty: likely}
  ingress-controller-down:
    change:
      Ingress storefront/shop:
        metadata: {creationTimestamp: '2026-06-01T11:54:09Z'}
      IngressClass storefront:
        metadata: {creationTimestamp: '2026-06-01T11:54:09Z'}
      Deployment operators/web:
        metadata: {creationTimestamp: '2026-06-01T11:54:05Z'}
        status:
          conditions:
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:54:05Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "web-5d744cd7d6" has successfully progressed.}
          - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:54:08Z', reason: MinimumReplicasUnavailable,
            message: Deployment does not have minimum availability.}
      Deployment storefront/web:
        metadata: {creationTimestamp: '2026-06-01T11:54:09Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:54:09Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:54:09Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "web-5d744cd7d6" has successfully progressed.}
      Service storefront/web:
        metadata: {creationTimestamp: '2026-06-01T11:54:09Z'}
      Pod storefront/web-5d744cd7d6-zm8g9:
        metadata: {creationTimestamp: '2026-06-01T11:54:09Z'}
        status:
          conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:54:09Z'}
          - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:54:09Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:54:09Z'}
          - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:54:09Z'}
          startTime: '2026-06-01T11:54:09Z'
          containerStatuses:
          - name: app
            state:
              running: {startedAt: '2026-06-01T11:54:09Z'}
            ready: true
            restartCount: 0
            image: registry.example/app:1.0
    add:
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: proxy
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:54:10Z'
        labels: {app.kubernetes.io/name: storefront}
        annotations: {deployment.kubernetes.io/revision: '1'}
      spec:
        replicas: 0
        selector:
          matchLabels: {app.kubernetes.io/name: storefront}
        template:
          metadata:
            labels: {app.kubernetes.io/name: storefront}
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
        conditions:
        - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:54:10Z', reason: MinimumReplicasAvailable,
          message: Deployment has minimum availability.}
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:54:10Z', reason: NewReplicaSetAvailable,
          message: ReplicaSet "proxy-694b8b74f" has successfully progressed.}
    expect: {verdict: stuck, cause: ingress-controller-down, culprit: Deployment storefront/proxy, certainty: confirmed}
  load-balancer-no-controller:
    change:
      Ingress storefront/shop:
        metadata: {creationTimestamp: '2026-06-01T11:54:08Z'}
      IngressClass storefront:
        metadata: {creationTimestamp: '2026-06-01T11:54:08Z'}
      Deployment operators/web:
        metadata: {creationTimestamp: '2026-06-01T11:54:04Z'}
        status:
          conditions:
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:54:04Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "web-5d744cd7d6" has successfully progressed.}
          - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:54:07Z', reason: MinimumReplicasUnavailable,
            message: Deployment does not have minimum availability.}
      Deployment storefront/web:
        metadata: {creationTimestamp: '2026-06-01T11:54:08Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:54:08Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:54:08Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "web-5d744cd7d6" has successfully progressed.}
      Service storefront/web:
        metadata: {creationTimestamp: '2026-06-01T11:54:08Z'}
      Pod storefront/web-5d744cd7d6-zm8g9:
        metadata: {creationTimestamp: '2026-06-01T11:54:08Z'}
        status:
          conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:54:08Z'}
          - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:54:08Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:54:08Z'}
          - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:54:08Z'}
          startTime: '2026-06-01T11:54:08Z'
          containerStatuses:
          - name: app
            state:
              running: {startedAt: '2026-06-01T11:54:08Z'}
            ready: true
            restartCount: 0
            image: registry.example/app:1.0
    add:
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: proxy
        namespace: storefront
        generation: 2
        creationTimestamp: '2026-06-01T11:54:09Z'
        labels: {app.kubernetes.io/name: storefront}
        annotations: {deployment.kubernetes.io/revision: '1'}
      spec:
        replicas: 1
        selector:
          matchLabels: {app.kubernetes.io/name: storefront}
        template:
          metadata:
            labels: {app.kubernetes.io/name: storefront}
          spec:
            containers:
            - {name: app, image: 'registry.example/app:1.0'}
            restartPolicy: Always
        strategy:
          type: RollingUpdate
          rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
        progressDeadlineSeconds: 600
      status:
        observedGeneration: 2
        replicas: 1
        updatedReplicas: 1
        readyReplicas: 1
        availableReplicas: 1
        conditions:
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:54:09Z', reason: NewReplicaSetAvailable,
          message: ReplicaSet "proxy-694b8b74f" has successfully progressed.}
        - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:54:10Z', reason: MinimumReplicasAvailable,
          message: Deployment has minimum availability.}
    - apiVersion: v1
      kind: Service
      metadata: {name: proxy, namespace: storefront, creationTimestamp: '2026-06-01T11:54:09Z'}
      spec:
        ports:
        - {name: main, protocol: TCP, port: 80, targetPort: 80, nodePort: 32038}
        selector: {app.kubernetes.io/name: storefront}
        clusterIP: 127.77.90.74
        type: LoadBalancer
        externalTrafficPolicy: Cluster
        allocateLoadBalancerNodePorts: true
      status:
        loadBalancer: {}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: proxy-694b8b74f-75fm4
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:54:09Z'
        labels: {app.kubernetes.io/name: storefront, pod-template-hash: 694b8b74f}
        ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: proxy-694b8b74f, controller: true}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
        serviceAccountName: default
        nodeName: node-1
      status:
        phase: Running
        conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:54:09Z'}
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:54:09Z'}
        - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:54:09Z'}
        - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:54:09Z'}
        podIP: 198.18.0.56
        startTime: '2026-06-01T11:54:09Z'
        containerStatuses:
        - name: app
          state:
            running: {startedAt: '2026-06-01T11:54:09Z'}
          ready: true
          restartCount: 0
          image: registry.example/app:1.0
    expect: {verdict: stuck, cause: load-balancer-no-controller, culprit: Service storefront/proxy, certainty: likely}
  ingress-sync-failed:
    change:
      Ingress storefront/shop:
        metadata: {creationTimestamp: '2026-06-01T11:54:08Z'}
      IngressClass storefront:
        metadata: {creationTimestamp: '2026-06-01T11:54:08Z'}
      Deployment operators/web:
        metadata: {creationTimestamp: '2026-06-01T11:54:04Z'}
        status:
          conditions:
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:54:04Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "web-5d744cd7d6" has successfully progressed.}
          - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:54:07Z', reason: MinimumReplicasUnavailable,
            message: Deployment does not have minimum availability.}
      Deployment storefront/web:
        metadata: {creationTimestamp: '2026-06-01T11:54:08Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:54:08Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:54:08Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "web-5d744cd7d6" has successfully progressed.}
      Service storefront/web:
        metadata: {creationTimestamp: '2026-06-01T11:54:08Z'}
      Pod storefront/web-5d744cd7d6-zm8g9:
        metadata: {creationTimestamp: '2026-06-01T11:54:08Z'}
        status:
          conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:54:08Z'}
          - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:54:08Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:54:08Z'}
          - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:54:08Z'}
          startTime: '2026-06-01T11:54:08Z'
          containerStatuses:
          - name: app
            state:
              running: {startedAt: '2026-06-01T11:54:08Z'}
            ready: true
            restartCount: 0
            image: registry.example/app:1.0
    add:
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: proxy
        namespace: storefront
        generation: 2
        creationTimestamp: '2026-06-01T11:54:09Z'
        labels: {app.kubernetes.io/name: storefront}
        annotations: {deployment.kubernetes.io/revision: '1'}
      spec:
        replicas: 1
        selector:
          matchLabels: {app.kubernetes.io/name: storefront}
        template:
          metadata:
            labels: {app.kubernetes.io/name: storefront}
          spec:
            containers:
            - {name: app, image: 'registry.example/app:1.0'}
            restartPolicy: Always
        strategy:
          type: RollingUpdate
          rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
        progressDeadlineSeconds: 600
      status:
        observedGeneration: 2
        replicas: 1
        updatedReplicas: 1
        readyReplicas: 1
        availableReplicas: 1
        conditions:
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:54:09Z', reason: NewReplicaSetAvailable,
          message: ReplicaSet "proxy-694b8b74f" has successfully progressed.}
        - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:54:10Z', reason: MinimumReplicasAvailable,
          message: Deployment has minimum availability.}
    - apiVersion: v1
      kind: Event
      metadata: {name: shop.c620c83c09fec3dc, namespace: storefront, creationTimestamp: '2026-06-01T11:54:10Z'}
      involvedObject: {kind: Ingress, namespace: storefront, name: shop, apiVersion: networking.k8s.io/v1}
      reason: FailedDeployModel
      message: 'AccessDenied: not authorized to create a target group'
      source: {component: sandbox}
      firstTimestamp: '2026-06-01T11:54:10Z'
      lastTimestamp: '2026-06-01T11:54:10Z'
      count: 1
      type: Warning
    expect: {verdict: stuck, cause: ingress-sync-failed, culprit: Ingress storefront/shop, certainty: confirmed}
