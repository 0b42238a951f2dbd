about: The network plugin can't tear a pod down, as its token on that node has expired.
ask: why-stuck pod shop/exporter
expect:
  verdict: stuck
  cause: node-agent-failing
  culprit: Pod kube-system/calico-node-x7k2m
  certainty: confirmed
  also: [pod-not-stopped]
  says: [restart pod kube-system/calico-node-x7k2m, Don't force]
objects:
- apiVersion: v1
  kind: Pod
  metadata: {name: exporter, namespace: shop, creationTimestamp: '2026-05-23T12:00:00Z', deletionTimestamp: '2026-06-01T10:00:00Z',
    deletionGracePeriodSeconds: 30}
  spec:
    containers:
    - {name: app, image: 'registry.example/checkout:1.41.0'}
    nodeName: node-1
  status:
    phase: Running
    startTime: '2026-05-23T12:00:00Z'
    conditions:
    - {type: Ready, status: 'False', lastTransitionTime: '2026-05-23T12:00:00Z'}
    containerStatuses:
    - name: app
      ready: false
      restartCount: 0
      state:
        terminated: {exitCode: 0, reason: Completed}
- apiVersion: v1
  kind: Event
  metadata: {name: exporter.failedkillpod, namespace: shop}
  involvedObject: {apiVersion: v1, kind: Pod, name: exporter, namespace: shop}
  type: Warning
  reason: FailedKillPod
  message: 'error killing pod: failed to "KillPodSandbox" for "6f1c" with KillPodSandboxError: "rpc error: code = Unknown
    desc = failed to destroy network for sandbox \"9ab2\": plugin type=\"calico\" failed (delete): error getting ClusterInformation:
    connection is unauthorized: Unauthorized"'
  count: 12
  firstTimestamp: '2026-06-01T11:41:00Z'
  lastTimestamp: '2026-06-01T11:59:00Z'
- apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: calico-node, namespace: kube-system}
  spec:
    selector:
      matchLabels: {app: calico-node}
    template:
      metadata:
        labels: {app: calico-node}
      spec:
        containers:
        - {name: calico-node, image: 'calico/node:v3.22.1'}
  status: {desiredNumberScheduled: 1, numberReady: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: calico-node-x7k2m
    namespace: kube-system
    creationTimestamp: '2026-02-26T12:00:00Z'
    labels: {app: calico-node}
    ownerReferences:
    - {apiVersion: apps/v1, kind: DaemonSet, name: calico-node, controller: true}
  spec:
    containers:
    - {name: calico-node, image: 'calico/node:v3.22.1'}
    nodeName: node-1
  status:
    phase: Running
    startTime: '2026-02-26T12:00:00Z'
    conditions:
    - {type: Ready, status: 'True', lastTransitionTime: '2026-02-26T12:00:00Z'}
    containerStatuses:
    - name: calico-node
      ready: true
      restartCount: 0
      state:
        running: {startedAt: '2026-02-26T12:00:00Z'}
- apiVersion: v1
  kind: Node
  metadata:
    name: node-1
    labels: {kubernetes.io/hostname: node-1}
  spec: {}
  status:
    allocatable: {cpu: '4', memory: 16Gi, pods: '110'}
    conditions:
    - {type: Ready, status: 'True', lastTransitionTime: '2026-05-02T12:00:00Z', reason: KubeletReady}
variants:
  holds-a-namespace:
    about: The pod is all that is left in its namespace.
    ask: why-stuck ns shop
    add:
    - apiVersion: v1
      kind: Namespace
      metadata: {name: shop, deletionTimestamp: '2026-06-01T10:00:00Z'}
      spec:
        finalizers: [kubernetes]
      status: {phase: Terminating}
    expect: {verdict: stuck, cause: node-agent-failing, culprit: Pod kube-system/calico-node-x7k2m}
  agent-is-down:
    about: The plugin's pod has a fault of its own.
    add:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: calico-node-x7k2m
        namespace: kube-system
        creationTimestamp: '2026-02-26T12:00:00Z'
        labels: {app: calico-node}
        ownerReferences:
        - {apiVersion: apps/v1, kind: DaemonSet, name: calico-node, controller: true}
      spec:
        containers:
        - {name: calico-node, image: 'calico/node:v3.22.1'}
        nodeName: node-1
      status:
        phase: Running
        startTime: '2026-02-26T12:00:00Z'
        conditions:
        - {type: Ready, status: 'False', lastTransitionTime: '2026-02-26T12:00:00Z'}
        containerStatuses:
        - name: calico-node
          ready: false
          restartCount: 7
          state:
            waiting: {reason: CrashLoopBackOff}
          lastState:
            terminated: {exitCode: 137, reason: OOMKilled, startedAt: '2026-06-01T11:57:57Z', finishedAt: '2026-06-01T11:58:00Z'}
    expect: {verdict: stuck, cause: container-oom-killed, culprit: DaemonSet kube-system/calico-node}
  new-pod:
    about: The same token keeps a new pod from getting its network.
    ask: why-stuck pod shop/web
    add:
    - apiVersion: v1
      kind: Pod
      metadata: {name: web, namespace: shop, creationTimestamp: '2026-06-01T11:40:00Z'}
      spec:
        containers:
        - {name: app, image: 'registry.example/checkout:1.41.0'}
        nodeName: node-1
      status:
        phase: Pending
        startTime: '2026-06-01T11:40:00Z'
        conditions:
        - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:40:00Z'}
        containerStatuses:
        - name: app
          ready: false
          restartCount: 0
          state:
            waiting: {reason: ContainerCreating}
    - apiVersion: v1
      kind: Event
      metadata: {name: web.failedcreatepodsandbox, namespace: shop}
      involvedObject: {apiVersion: v1, kind: Pod, name: web, namespace: shop}
      type: Warning
      reason: FailedCreatePodSandBox
      message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "9ab2":
        plugin type="calico" failed (add): error getting ClusterInformation: connection is unauthorized: Unauthorized'
      count: 12
      firstTimestamp: '2026-06-01T11:41:00Z'
      lastTimestamp: '2026-06-01T11:59:00Z'
    expect:
      verdict: stuck
      cause: node-agent-failing
      culprit: Pod kube-system/calico-node-x7k2m
      also: [pod-sandbox-failed]
  no-event:
    about: The kubelet gives no reason.
    remove: [Event shop/exporter.failedkillpod]
    expect: {verdict: stuck, cause: pod-not-stopped, certainty: likely}
