about: The agent logs in, and finds no entry.
ask: why-stuck pod shop/web
expect: {verdict: stuck, cause: vault-secret-missing}
objects:
- apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: shop, creationTimestamp: '2026-06-01T11:40:00Z'}
  spec:
    containers:
    - {name: app, image: 'registry.example/checkout:1.41.0'}
    initContainers:
    - {name: vault-agent-init, image: 'hashicorp/vault:1.18'}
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
        waiting: {reason: PodInitializing}
    initContainerStatuses:
    - name: vault-agent-init
      ready: false
      restartCount: 0
      state:
        running: {startedAt: '2026-06-01T11:40:00Z'}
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
logs:
- pod: shop/web
  lines: ['[INFO] agent.auth.handler: authentication successful', '[WARN] (view) vault.read(kv/data/web): no secret exists
      at kv/data/web (retry attempt 3 after "1s")']
