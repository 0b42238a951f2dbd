about: Finished pods hold a deleted claim and a running one keeps it.
ask: why-stuck pvc storefront/data
expect: {verdict: stuck, cause: pvc-in-use, culprit: Pod storefront/busy, certainty: confirmed, look_alike_of: pvc-held-by-finished-pods}
objects:
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    name: data
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:10Z'
    deletionTimestamp: '2026-06-01T11:59:10Z'
    deletionGracePeriodSeconds: 0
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
  kind: Pod
  metadata:
    name: busy
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: busy}
  spec:
    volumes:
    - name: data
      persistentVolumeClaim: {claimName: data}
    - name: kube-api-access-mhld6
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
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    podIP: 198.18.0.29
    startTime: '2026-06-01T11:59:10Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:59:10Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: done
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: done}
  spec:
    volumes:
    - name: data
      persistentVolumeClaim: {claimName: data}
    - name: kube-api-access-6lr5b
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
    phase: Succeeded
    conditions:
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z', reason: PodCompleted}
    - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z', reason: PodCompleted}
    podIP: 198.18.0.28
    startTime: '2026-06-01T11:59:10Z'
    containerStatuses:
    - name: app
      state:
        terminated: {exitCode: 0, reason: Completed, startedAt: '2026-06-01T11:59:10Z', finishedAt: '2026-06-01T11:59:10Z'}
      ready: false
      restartCount: 0
      image: registry.example/app:1.0
variants:
  pvc-held-by-finished-pods:
    remove: [Pod storefront/busy]
    add:
    - apiVersion: v1
      kind: PersistentVolume
      metadata:
        name: storefront
        creationTimestamp: '2026-06-01T11:59:09Z'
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
    expect:
      verdict: stuck
      cause: pvc-held-by-finished-pods
      culprit: Pod storefront/done
      certainty: confirmed
      plan: delete-finished-pod
      steps: [delete Pod storefront/done]
