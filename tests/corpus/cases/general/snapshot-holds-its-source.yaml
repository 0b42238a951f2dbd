about: A snapshot that can never finish keeps its source from being deleted.
ask: why-stuck pvc orders/data
expect:
  verdict: stuck
  cause: reference-missing
  culprit: VolumeSnapshotClass csi-snapclass-old
  says: [VolumeSnapshot `orders/nightly-1`, Don't remove the finalizer]
  also: [still-referred-to]
objects:
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    name: data
    namespace: orders
    deletionTimestamp: '2026-06-01T09:00:00Z'
    finalizers: [snapshot.storage.kubernetes.io/pvc-as-source-protection]
  spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}}
  status: {phase: Bound}
- apiVersion: snapshot.storage.k8s.io/v1
  kind: VolumeSnapshot
  metadata: {name: nightly-1, namespace: orders}
  spec: {volumeSnapshotClassName: csi-snapclass-old, source: {persistentVolumeClaimName: data}}
  status:
    readyToUse: false
    error:
      message: Failed to get snapshot class with error volumesnapshotclass.snapshot.storage.k8s.io "csi-snapclass-old" not found
- apiVersion: snapshot.storage.k8s.io/v1
  kind: VolumeSnapshotClass
  metadata: {name: csi-snapclass}
  driver: disk.example.com
  deletionPolicy: Delete
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: snapshot-controller, namespace: kube-system}
  spec:
    replicas: 1
    selector: {matchLabels: {app: snapshot-controller}}
    template:
      metadata: {labels: {app: snapshot-controller}}
      spec:
        serviceAccountName: snapshot-controller
        containers: [{name: manager, image: 'registry.k8s.io/sig-storage/snapshot-controller:v8.2.0'}]
  status: {replicas: 1, readyReplicas: 1, availableReplicas: 1, updatedReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata: {name: snapshot-controller-0, namespace: kube-system, labels: {app: snapshot-controller}}
  spec:
    serviceAccountName: snapshot-controller
    containers: [{name: manager, image: 'registry.k8s.io/sig-storage/snapshot-controller:v8.2.0'}]
  status:
    conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-06-01T10:00:00Z'}]
    phase: Running
variants:
  triage:
    about: A held object is found in a namespace that is not itself stuck.
    ask: triage
    expect: {rows: [reference-missing], says: [PersistentVolumeClaim `orders/data`]}
