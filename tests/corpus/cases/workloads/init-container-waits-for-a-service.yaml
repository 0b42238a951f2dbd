about: An init container polls a Service that has no pods, and logs no address.
ask: why-stuck pod shop/web
objects:
- apiVersion: v1
  kind: Node
  metadata: {name: node-1, labels: {}}
  status: {allocatable: {cpu: '2', memory: 8Gi, pods: '110'}, conditions: [{type: Ready, status: 'True'}]}
- {apiVersion: v1, kind: Service, metadata: {name: db, namespace: shop}, spec: {selector: {app: db}, ports: [{port: 5432}]}}
- apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: shop}
  spec:
    nodeName: node-1
    initContainers: [{name: wait, image: 'busybox:1', command: [sh, -c, 'until nc -z db 5432; do sleep 2; done']}]
    containers: [{name: app, image: 'registry.example.com/app:1'}]
  status:
    phase: Pending
    initContainerStatuses: [{name: wait, ready: false, restartCount: 0, state: {running: {startedAt: '2026-06-01T11:00:00Z'}}}]
expect: {verdict: stuck, cause: service-no-pods, certainty: likely, also: [init-container-waiting], says: [its command calls]}
variants:
  other-work:
    about: Its command calls nothing.
    change: {Pod shop/web: {spec: {initContainers: {0: {command: [migrate, db]}}}}}
    expect: {verdict: stuck, cause: init-container-waiting}
