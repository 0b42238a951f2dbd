about: A resize that waits or fails.
ask: why-stuck pvc storefront/data
expect: {verdict: progressing}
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
      requests: {storage: 2Gi}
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
- apiVersion: storage.k8s.io/v1
  kind: CSIDriver
  metadata: {name: storefront.csi.example.com, creationTimestamp: '2026-06-01T11:59:10Z'}
  spec:
    attachRequired: false
    podInfoOnMount: false
    volumeLifecycleModes: [Persistent]
    storageCapacity: false
    fsGroupPolicy: ReadWriteOnceWithFSType
    requiresRepublish: false
    seLinuxMount: false
variants:
  progressing:
    remove: [CSIDriver storefront.csi.example.com]
    change:
      PersistentVolumeClaim storefront/data:
        metadata: {creationTimestamp: '2026-06-01T11:49:09Z'}
        status:
          conditions:
          - {type: FileSystemResizePending, status: 'True', lastTransitionTime: '2026-06-01T11:49:09Z'}
      PersistentVolume storefront:
        metadata: {creationTimestamp: '2026-06-01T11:49:09Z'}
        status: {lastPhaseTransitionTime: '2026-06-01T11:49:09Z'}
    expect: {verdict: progressing}
  pvc-resize-needs-restart:
    remove: [CSIDriver storefront.csi.example.com]
    change:
      PersistentVolumeClaim storefront/data:
        metadata: {creationTimestamp: '2026-06-01T11:49:09Z'}
        status:
          conditions:
          - {type: FileSystemResizePending, status: 'True', lastTransitionTime: '2026-06-01T11:49:09Z'}
      PersistentVolume storefront:
        metadata: {creationTimestamp: '2026-06-01T11:49:09Z'}
        status: {lastPhaseTransitionTime: '2026-06-01T11:49:09Z'}
    add:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: user
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:49:10Z'
        labels: {app: user}
      spec:
        volumes:
        - name: data
          persistentVolumeClaim: {claimName: data}
        - name: kube-api-access-jdcxz
          projected:
            sources:
            - serviceAccountToken: {expirationSeconds: 3607, path: token}
            - configMap:
                name: kube-root-ca.crt
                items:
                - {key: ca.crt, path: ca.crt}
            - downwardAPI:
                items:
                - path: namespace
                  fieldRef: {apiVersion: v1, fieldPath: metadata.namespace}
            defaultMode: 420
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
        serviceAccountName: default
        nodeName: node-1
      status:
        phase: Running
        conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:49:10Z'}
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:49:10Z'}
        - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:49:10Z'}
        - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:49:10Z'}
        podIP: 198.18.0.30
        startTime: '2026-06-01T11:49:10Z'
        containerStatuses:
        - name: app
          state:
            running: {startedAt: '2026-06-01T11:49:10Z'}
          ready: true
          restartCount: 0
          image: registry.example/app:1.0
    expect: {verdict: stuck, cause: pvc-resize-needs-restart, culprit: PersistentVolumeClaim storefront/data, certainty: confirmed}
  pvc-resize-failed:
    remove: [CSIDriver storefront.csi.example.com]
    change:
      PersistentVolumeClaim storefront/data:
        metadata: {creationTimestamp: '2026-06-01T11:49:09Z'}
        status:
          conditions:
          - {type: ControllerResizeError, status: 'True', lastTransitionTime: '2026-06-01T11:49:10Z', message: quota exceeded}
      PersistentVolume storefront:
        metadata: {creationTimestamp: '2026-06-01T11:49:09Z'}
        status: {lastPhaseTransitionTime: '2026-06-01T11:49:09Z'}
    expect: {verdict: stuck, cause: pvc-resize-failed, culprit: PersistentVolumeClaim storefront/data, certainty: confirmed}
