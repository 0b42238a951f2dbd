about: Only a finished pod still refers to a claim that is being deleted.
ask: why-stuck pvc shop/data
expect:
  verdict: stuck
  cause: pvc-held-by-finished-pods
  certainty: confirmed
  plan: delete-finished-pod
  steps: [delete Pod shop/done]
objects:
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    name: data
    namespace: shop
    deletionTimestamp: '2026-06-01T10:00:00Z'
    deletionGracePeriodSeconds: 0
    finalizers: [kubernetes.io/pvc-protection]
  spec: {volumeName: pv-1}
  status: {phase: Bound}
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    name: pv-1
    finalizers: [kubernetes.io/pv-protection]
  spec:
    claimRef: {namespace: shop, name: data}
    persistentVolumeReclaimPolicy: Retain
  status: {phase: Bound}
- apiVersion: v1
  kind: Pod
  metadata:
    name: done
    namespace: shop
    labels: {app: done}
    creationTimestamp: '2026-05-12T12:00:00Z'
  spec:
    nodeName: node-1
    containers:
    - {name: app, image: 'registry.example/done:1.0'}
    volumes:
    - name: data
      persistentVolumeClaim: {claimName: data}
  status: {phase: Succeeded}
- apiVersion: v1
  kind: Node
  metadata: {name: node-1}
  status:
    conditions:
    - {type: Ready, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z', lastHeartbeatTime: '2026-06-01T11:59:50Z'}
variants:
  in-use:
    about: A running pod uses it too.
    add:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: busy
        namespace: shop
        labels: {app: busy}
        creationTimestamp: '2026-05-12T12:00:00Z'
      spec:
        nodeName: node-1
        containers:
        - {name: app, image: 'registry.example/busy:1.0'}
        volumes:
        - name: data
          persistentVolumeClaim: {claimName: data}
      status:
        phase: Running
        conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z'}
        - {type: Ready, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z'}
        containerStatuses:
        - name: app
          image: registry.example/busy:1.0
          ready: true
          restartCount: 0
          state:
            running: {startedAt: '2026-05-12T12:00:00Z'}
    expect: {verdict: stuck, cause: pvc-in-use, culprit: Pod shop/busy, look_alike_of: pvc-held-by-finished-pods}
  nothing-needs-it:
    about: No pod is left, and Kubernetes has not let go.
    remove: [Pod shop/done]
    expect: {verdict: stuck, cause: finalizer-control-plane, culprit: PersistentVolumeClaim shop/data, certainty: likely}
  just-deleted:
    about: The same, after a minute.
    remove: [Pod shop/done]
    change:
      PersistentVolumeClaim shop/data:
        metadata: {deletionTimestamp: '2026-06-01T11:59:00Z'}
    expect: {verdict: progressing, cause: finalizer-control-plane}
  volume-still-bound:
    about: The volume was deleted, and its claim was not.
    ask: why-stuck pv pv-1
    change:
      PersistentVolumeClaim shop/data:
        metadata: {deletionTimestamp: null, deletionGracePeriodSeconds: null}
      PersistentVolume pv-1:
        metadata: {deletionTimestamp: '2026-06-01T10:00:00Z', deletionGracePeriodSeconds: 0}
    expect: {verdict: stuck, cause: pv-still-bound, culprit: PersistentVolumeClaim shop/data, certainty: confirmed}
  a-workload-still-needs-it:
    about: Only the finished pod keeps the data of a stopped app, whose claim was deleted by mistake.
    change:
      PersistentVolume pv-1:
        spec: {persistentVolumeReclaimPolicy: Delete}
    add:
    - apiVersion: apps/v1
      kind: Deployment
      metadata: {name: wiki, namespace: shop}
      spec:
        replicas: 0
        selector:
          matchLabels: {app: wiki}
        template:
          metadata:
            labels: {app: wiki}
          spec:
            containers: [{name: app, image: 'registry.example/wiki:1'}]
            volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]
    expect:
      verdict: stuck
      cause: pvc-held-by-finished-pods
      withheld: cures
      look_alike_of: pvc-held-by-finished-pods
      says: [whose data would go for good]
