about: A released volume is offered only to its recreated claim.
ask: why-stuck pvc storefront/data
expect: {verdict: healthy}
objects:
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    name: data
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:10Z'
    annotations: {pv.kubernetes.io/bind-completed: 'yes', pv.kubernetes.io/bound-by-controller: 'yes'}
    finalizers: [kubernetes.io/pvc-protection]
  spec:
    accessModes: [ReadWriteOnce]
    resources:
      requests: {storage: 1Gi}
    volumeName: storefront
    storageClassName: storefront
    volumeMode: Filesystem
  status:
    phase: Bound
    accessModes: [ReadWriteOnce]
    capacity: {storage: 1Gi}
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    name: storefront
    creationTimestamp: '2026-06-01T11:59:10Z'
    annotations: {pv.kubernetes.io/bound-by-controller: 'yes'}
    finalizers: [kubernetes.io/pv-protection]
  spec:
    capacity: {storage: 1Gi}
    csi: {driver: storefront.csi.example.com, volumeHandle: disk-1}
    accessModes: [ReadWriteOnce]
    claimRef: {kind: PersistentVolumeClaim, namespace: storefront, name: data, apiVersion: v1}
    persistentVolumeReclaimPolicy: Retain
    storageClassName: storefront
    volumeMode: Filesystem
  status: {phase: Bound, lastPhaseTransitionTime: '2026-06-01T11:59:10Z'}
variants:
  healthy:
    ask: why-stuck pv storefront
    remove: [PersistentVolumeClaim storefront/data]
    change:
      PersistentVolume storefront:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
        status: {lastPhaseTransitionTime: '2026-06-01T11:59:09Z'}
    expect: {verdict: healthy}
  pvc-volume-taken:
    ask: why-stuck pvc storefront/rival
    remove: [PersistentVolumeClaim storefront/data]
    change:
      PersistentVolume storefront:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
        status: {lastPhaseTransitionTime: '2026-06-01T11:59:09Z'}
    add:
    - apiVersion: v1
      kind: PersistentVolumeClaim
      metadata:
        name: rival
        namespace: storefront
        creationTimestamp: '2026-06-01T11:59:10Z'
        finalizers: [kubernetes.io/pvc-protection]
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: 1Gi}
        volumeName: storefront
        storageClassName: storefront
        volumeMode: Filesystem
      status: {phase: Pending}
    expect: {verdict: stuck, cause: pvc-volume-taken, culprit: PersistentVolumeClaim storefront/rival, certainty: confirmed}
  pv-released:
    ask: why-stuck pvc storefront/rival
    remove: [PersistentVolumeClaim storefront/data]
    change:
      PersistentVolume storefront:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
        status: {phase: Released}
    add:
    - apiVersion: v1
      kind: PersistentVolumeClaim
      metadata:
        name: rival
        namespace: storefront
        creationTimestamp: '2026-06-01T11:59:10Z'
        finalizers: [kubernetes.io/pvc-protection]
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: 1Gi}
        volumeName: storefront
        storageClassName: storefront
        volumeMode: Filesystem
      status: {phase: Pending}
    expect: {verdict: stuck, cause: pv-released, culprit: PersistentVolume storefront, certainty: confirmed}
  pv-released-for-storefront:
    ask: why-stuck pv storefront
    remove: [PersistentVolumeClaim storefront/data]
    change:
      PersistentVolume storefront:
        metadata: {creationTimestamp: '2026-06-01T11:59:08Z'}
        status: {phase: Released, lastPhaseTransitionTime: '2026-06-01T11:59:09Z'}
    expect: {verdict: stuck, cause: pv-released, culprit: PersistentVolume storefront, certainty: confirmed}
  pv-released-3:
    change:
      PersistentVolumeClaim storefront/data:
        metadata: {annotations: null, uid: cbba62dd-cd14-4549-bd84-d78d7af78720}
        status: {accessModes: null, capacity: null, phase: Pending}
      PersistentVolume storefront:
        metadata: {uid: 4db0fcad-f413-4cba-a1e2-762be39d053b, creationTimestamp: '2026-06-01T11:59:08Z'}
        spec:
          claimRef: {uid: 1e15b2b0-ed37-4755-ae1f-41a7f368726d}
        status: {phase: Released, lastPhaseTransitionTime: '2026-06-01T11:59:09Z'}
    expect:
      verdict: stuck
      cause: pv-released
      culprit: PersistentVolume storefront
      certainty: confirmed
      plan: rebind-volume
      steps: [patch PersistentVolume storefront]
