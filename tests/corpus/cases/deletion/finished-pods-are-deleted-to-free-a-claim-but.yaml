about: Finished pods are deleted to free a claim but never a running one.
ask: why-stuck pvc storefront/data
expect: {verdict: stuck, cause: pvc-in-use, culprit: Pod storefront/busy, certainty: confirmed}
objects:
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    name: data
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:10Z'
    deletionTimestamp: '2026-06-01T11:59:10Z'
    deletionGracePeriodSeconds: 0
    finalizers: [kubernetes.io/pvc-protection]
  spec:
    accessModes: [ReadWriteOnce]
    resources:
      requests: {storage: 1Gi}
    storageClassName: ''
    volumeMode: Filesystem
  status: {phase: Pending}
- apiVersion: v1
  kind: Pod
  metadata:
    name: busy
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: busy}
    annotations: {sandbox.unstuck/hold: 'true'}
  spec:
    volumes:
    - name: data
      persistentVolumeClaim: {claimName: data}
    - name: kube-api-access-p9z4j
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
    restartPolicy: Never
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    podIP: 198.18.0.15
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
    annotations: {sandbox.unstuck/hold: 'true'}
  spec:
    volumes:
    - name: data
      persistentVolumeClaim: {claimName: data}
    - name: kube-api-access-j8vl6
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
    restartPolicy: Never
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Succeeded
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z', reason: PodCompleted}
    - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z', reason: PodCompleted}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    podIP: 198.18.0.14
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
    expect:
      verdict: stuck
      cause: pvc-held-by-finished-pods
      culprit: Pod storefront/done
      certainty: confirmed
      plan: delete-finished-pod
      steps: [delete Pod storefront/done]
