about: A local claim lacks a volume only once a pod wants it.
ask: why-stuck pvc storefront/data
expect: {verdict: progressing}
objects:
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    name: data
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:10Z'
    finalizers: [kubernetes.io/pvc-protection]
  spec:
    accessModes: [ReadWriteOnce]
    resources:
      requests: {storage: 1Gi}
    storageClassName: storefront
    volumeMode: Filesystem
  status: {phase: Pending}
- apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata: {name: storefront, creationTimestamp: '2026-06-01T11:59:10Z'}
  provisioner: kubernetes.io/no-provisioner
  reclaimPolicy: Delete
  volumeBindingMode: WaitForFirstConsumer
variants:
  pvc-no-matching-volume:
    add:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: user
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:10Z'
        labels: {app: user}
      spec:
        volumes:
        - name: data
          persistentVolumeClaim: {claimName: data}
        - name: kube-api-access-89w9v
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
      status:
        phase: Pending
        conditions:
        - {type: PodScheduled, observedGeneration: 1, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z', reason: Unschedulable,
          message: '0/1 nodes are available: 1 node(s) didn''t find available persistent volumes to bind. no new claims to
            deallocate, preemption: 0/1 nodes are available: 1 Preemption is not helpful for scheduling.'}
    - apiVersion: v1
      kind: Event
      metadata: {name: user.18f5a1b035856298, namespace: storefront, creationTimestamp: '2026-06-01T11:59:10Z'}
      involvedObject: {kind: Pod, namespace: storefront, name: user, apiVersion: v1}
      reason: FailedScheduling
      message: '0/1 nodes are available: 1 node(s) didn''t find available persistent volumes to bind. no new claims to deallocate,
        preemption: 0/1 nodes are available: 1 Preemption is not helpful for scheduling.'
      type: Warning
      eventTime: '2026-06-01T11:59:10.388625Z'
      action: Scheduling
    - apiVersion: v1
      kind: Node
      metadata:
        name: node-1
        creationTimestamp: '2026-06-01T11:56:41Z'
        labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, kubernetes.io/arch: amd64, kubernetes.io/hostname: node-1,
          kubernetes.io/os: linux}
      spec: {}
      status:
        capacity: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
        allocatable: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
        conditions:
        - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:56:41Z', lastTransitionTime: '2026-06-01T11:56:41Z',
          reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
        - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:56:41Z', lastTransitionTime: '2026-06-01T11:56:41Z',
          reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
        - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:56:41Z', lastTransitionTime: '2026-06-01T11:56:41Z',
          reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
        - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:56:41Z', lastTransitionTime: '2026-06-01T11:56:41Z',
          reason: KubeletReady, message: kubelet is posting ready status}
        addresses:
        - {type: InternalIP, address: 127.0.0.1}
        - {type: Hostname, address: node-1}
    expect:
      verdict: stuck
      cause: pvc-no-matching-volume
      culprit: PersistentVolumeClaim storefront/data
      certainty: confirmed
      also: [scheduling-failed]
