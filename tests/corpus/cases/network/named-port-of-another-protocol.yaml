about: A named port of another protocol.
ask: why-stuck svc storefront/udp
expect:
  verdict: stuck
  cause: service-wrong-port
  culprit: Service storefront/udp
  certainty: confirmed
  says: [another protocol]
objects:
- apiVersion: v1
  kind: Service
  metadata: {name: udp, namespace: storefront, creationTimestamp: '2026-06-01T11:59:10Z'}
  spec:
    ports:
    - {name: main, protocol: UDP, port: 80, targetPort: http}
    selector: {app: web}
    clusterIP: 127.77.163.233
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Pod
  metadata:
    name: web-5d744cd7d6-w4922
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
    podIP: 198.18.0.70
    startTime: '2026-06-01T11:59:10Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:59:10Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
