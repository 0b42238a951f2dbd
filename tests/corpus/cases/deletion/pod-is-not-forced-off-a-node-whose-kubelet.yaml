about: A pod is not forced off a node whose kubelet still reports.
ask: why-stuck pod storefront/db
expect:
  verdict: stuck
  cause: node-runtime-down
  culprit: Node sick0fb117
  certainty: confirmed
  also: [pod-not-stopped]
objects:
- apiVersion: v1
  kind: Pod
  metadata:
    name: db
    namespace: storefront
    generation: 2
    creationTimestamp: '2026-06-01T11:59:10Z'
    deletionTimestamp: '2026-06-01T11:59:40Z'
    deletionGracePeriodSeconds: 30
    labels: {app: db}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: sick0fb117
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    podIP: 198.18.0.91
    startTime: '2026-06-01T11:59:10Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:59:10Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Node
  metadata:
    name: sick0fb117
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, kubernetes.io/arch: amd64, kubernetes.io/hostname: sick0fb117,
      kubernetes.io/os: linux}
  spec:
    taints:
    - {key: node.kubernetes.io/not-ready, effect: NoSchedule, timeAdded: '2026-06-01T11:59:10Z'}
  status:
    conditions:
    - {type: Ready, status: 'False', reason: KubeletNotReady, message: PLEG is not healthy}
- apiVersion: coordination.k8s.io/v1
  kind: Lease
  metadata:
    name: sick0fb117
    namespace: kube-node-lease
    creationTimestamp: '2026-06-01T11:59:10Z'
    ownerReferences:
    - {apiVersion: v1, kind: Node, name: sick0fb117, controller: true}
  spec: {holderIdentity: sick0fb117, leaseDurationSeconds: 40, renewTime: '2026-06-01T11:59:10.264709Z'}
