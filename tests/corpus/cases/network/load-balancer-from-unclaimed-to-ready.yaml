about: A load balancer from unclaimed to ready.
ask: why-stuck svc storefront/web
expect: {verdict: stuck, cause: load-balancer-no-controller, culprit: Service storefront/web, certainty: likely}
objects:
- apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: storefront, creationTimestamp: '2026-06-01T11:59:09Z'}
  spec:
    ports:
    - {name: main, protocol: TCP, port: 80, targetPort: http, nodePort: 31484}
    selector: {app: web}
    clusterIP: 127.77.8.1
    type: LoadBalancer
    externalTrafficPolicy: Cluster
    allocateLoadBalancerNodePorts: true
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Pod
  metadata:
    name: web-5d744cd7d6-p8lk9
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
    podIP: 198.18.0.73
    startTime: '2026-06-01T11:59:09Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:59:09Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
variants:
  progressing:
    add:
    - apiVersion: v1
      kind: Event
      metadata: {name: web.18f5a1be06a3cae8, namespace: storefront, creationTimestamp: '2026-06-01T11:59:09Z'}
      involvedObject: {kind: Deployment, namespace: storefront, name: web, apiVersion: apps/v1}
      reason: ScalingReplicaSet
      message: Scaled up replica set web-5d744cd7d6 from 0 to 1
      source: {component: deployment-controller}
      firstTimestamp: '2026-06-01T11:59:09Z'
      lastTimestamp: '2026-06-01T11:59:09Z'
      count: 1
      type: Normal
    - apiVersion: v1
      kind: Event
      metadata: {name: web.b1ccdca77e1ffeea, namespace: storefront, creationTimestamp: '2026-06-01T11:59:10Z'}
      involvedObject: {kind: Service, namespace: storefront, name: web, apiVersion: v1}
      reason: EnsuringLoadBalancer
      message: Ensuring load balancer
      source: {component: sandbox}
      firstTimestamp: '2026-06-01T11:59:10Z'
      lastTimestamp: '2026-06-01T11:59:10Z'
      count: 1
      type: Normal
    expect: {verdict: progressing}
  load-balancer-pending:
    change:
      Service storefront/web:
        metadata: {creationTimestamp: '2026-06-01T11:39:08Z'}
      Pod storefront/web-5d744cd7d6-p8lk9:
        metadata: {creationTimestamp: '2026-06-01T11:39:08Z'}
        status:
          conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:39:08Z'}
          - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:39:08Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:39:08Z'}
          - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:39:08Z'}
          startTime: '2026-06-01T11:39:08Z'
          containerStatuses:
          - name: app
            state:
              running: {startedAt: '2026-06-01T11:39:08Z'}
            ready: true
            restartCount: 0
            image: registry.example/app:1.0
    add:
    - apiVersion: v1
      kind: Event
      metadata: {name: web.18f5a1be06a3cae8, namespace: storefront, creationTimestamp: '2026-06-01T11:39:08Z'}
      involvedObject: {kind: Deployment, namespace: storefront, name: web, apiVersion: apps/v1}
      reason: ScalingReplicaSet
      message: Scaled up replica set web-5d744cd7d6 from 0 to 1
      source: {component: deployment-controller}
      firstTimestamp: '2026-06-01T11:39:08Z'
      lastTimestamp: '2026-06-01T11:39:08Z'
      count: 1
      type: Normal
    - apiVersion: v1
      kind: Event
      metadata: {name: web.b1ccdca77e1ffeea, namespace: storefront, creationTimestamp: '2026-06-01T11:39:09Z'}
      involvedObject: {kind: Service, namespace: storefront, name: web, apiVersion: v1}
      reason: EnsuringLoadBalancer
      message: Ensuring load balancer
      source: {component: sandbox}
      firstTimestamp: '2026-06-01T11:39:09Z'
      lastTimestamp: '2026-06-01T11:39:09Z'
      count: 1
      type: Normal
    expect: {verdict: stuck, cause: load-balancer-pending, culprit: Service storefront/web, certainty: likely}
  load-balancer-failed:
    change:
      Service storefront/web:
        metadata: {creationTimestamp: '2026-06-01T11:39:08Z'}
      Pod storefront/web-5d744cd7d6-p8lk9:
        metadata: {creationTimestamp: '2026-06-01T11:39:08Z'}
        status:
          conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:39:08Z'}
          - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:39:08Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:39:08Z'}
          - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:39:08Z'}
          startTime: '2026-06-01T11:39:08Z'
          containerStatuses:
          - name: app
            state:
              running: {startedAt: '2026-06-01T11:39:08Z'}
            ready: true
            restartCount: 0
            image: registry.example/app:1.0
    add:
    - apiVersion: v1
      kind: Event
      metadata: {name: web.65066f0301224821, namespace: storefront, creationTimestamp: '2026-06-01T11:39:10Z'}
      involvedObject: {kind: Service, namespace: storefront, name: web, apiVersion: v1}
      reason: SyncLoadBalancerFailed
      message: 'failed to ensure load balancer: no suitable subnets'
      source: {component: sandbox}
      firstTimestamp: '2026-06-01T11:39:10Z'
      lastTimestamp: '2026-06-01T11:39:10Z'
      count: 1
      type: Warning
    expect:
      verdict: stuck
      cause: load-balancer-failed
      culprit: Service storefront/web
      certainty: confirmed
      says: [subnets' tags]
  healthy:
    change:
      Service storefront/web:
        metadata: {creationTimestamp: '2026-06-01T11:39:07Z'}
        status:
          loadBalancer:
            ingress:
            - {ip: 192.0.2.1, ipMode: VIP}
      Pod storefront/web-5d744cd7d6-p8lk9:
        metadata: {creationTimestamp: '2026-06-01T11:39:07Z'}
        status:
          conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:39:07Z'}
          - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:39:07Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:39:07Z'}
          - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:39:07Z'}
          startTime: '2026-06-01T11:39:07Z'
          containerStatuses:
          - name: app
            state:
              running: {startedAt: '2026-06-01T11:39:07Z'}
            ready: true
            restartCount: 0
            image: registry.example/app:1.0
    expect: {verdict: healthy}
