about: Waiting for a first consumer is normal until the pod is the problem.
ask: why-stuck pvc storefront/data
expect: {verdict: progressing}
objects:
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    name: data
    namespace: storefront
    creationTimestamp: '2026-05-29T11:59:10Z'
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
  metadata: {name: storefront, creationTimestamp: '2026-05-29T11:59:09Z'}
  provisioner: storefront.csi.example.com
  reclaimPolicy: Delete
  volumeBindingMode: WaitForFirstConsumer
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: disk-controller
    namespace: operators
    generation: 1
    creationTimestamp: '2026-05-29T11:59:09Z'
    labels: {app: disk-controller}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 0
    selector:
      matchLabels: {app: disk-controller}
    template:
      metadata:
        labels: {app: disk-controller}
      spec:
        containers:
        - name: csi-provisioner
          image: registry.example/app:1.0
          args: [--driver=operators.csi.example.com]
        restartPolicy: Always
    strategy:
      type: RollingUpdate
      rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
    progressDeadlineSeconds: 600
  status:
    observedGeneration: 1
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-05-29T11:59:09Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-05-29T11:59:09Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "disk-controller-6b84c9cdfc" has successfully progressed.}
- apiVersion: storage.k8s.io/v1
  kind: CSIDriver
  metadata: {name: storefront.csi.example.com, creationTimestamp: '2026-05-29T11:59:10Z'}
  spec:
    attachRequired: false
    podInfoOnMount: false
    volumeLifecycleModes: [Persistent]
    storageCapacity: false
    fsGroupPolicy: ReadWriteOnceWithFSType
    requiresRepublish: false
    seLinuxMount: false
variants:
  scheduling-node-selector:
    add:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: picky
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-05-29T11:59:10Z'
        labels: {app: picky}
      spec:
        volumes:
        - name: data
          persistentVolumeClaim: {claimName: data}
        - name: kube-api-access-mvnsz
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
        nodeSelector: {disk: storefront}
        serviceAccountName: default
      status:
        phase: Pending
        conditions:
        - {type: PodScheduled, observedGeneration: 1, status: 'False', lastTransitionTime: '2026-05-29T11:59:10Z', reason: Unschedulable,
          message: '0/1 nodes are available: 1 node(s) didn''t match Pod''s node affinity/selector. no new claims to deallocate,
            preemption: 0/1 nodes are available: 1 Preemption is not helpful for scheduling.'}
    - apiVersion: v1
      kind: Event
      metadata: {name: picky.18f5a1afec95a3e1, namespace: storefront, creationTimestamp: '2026-05-29T11:59:10Z'}
      involvedObject: {kind: Pod, namespace: storefront, name: picky, apiVersion: v1}
      reason: FailedScheduling
      message: '0/1 nodes are available: 1 node(s) didn''t match Pod''s node affinity/selector. no new claims to deallocate,
        preemption: 0/1 nodes are available: 1 Preemption is not helpful for scheduling.'
      type: Warning
      eventTime: '2026-05-29T11:59:10.164954Z'
      action: Scheduling
    - apiVersion: v1
      kind: Node
      metadata:
        name: node-1
        creationTimestamp: '2026-05-29T11:56:42Z'
        labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, kubernetes.io/arch: amd64, kubernetes.io/hostname: node-1,
          kubernetes.io/os: linux}
      spec: {}
      status:
        capacity: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
        allocatable: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
        conditions:
        - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-05-29T11:56:42Z', lastTransitionTime: '2026-05-29T11:56:42Z',
          reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
        - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-05-29T11:56:42Z', lastTransitionTime: '2026-05-29T11:56:42Z',
          reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
        - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-05-29T11:56:42Z', lastTransitionTime: '2026-05-29T11:56:42Z',
          reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
        - {type: Ready, status: 'True', lastHeartbeatTime: '2026-05-29T11:56:42Z', lastTransitionTime: '2026-05-29T11:56:42Z',
          reason: KubeletReady, message: kubelet is posting ready status}
        addresses:
        - {type: InternalIP, address: 127.0.0.1}
        - {type: Hostname, address: node-1}
    expect: {verdict: stuck, cause: scheduling-node-selector, culprit: Pod storefront/picky, certainty: confirmed}
  pvc-scheduler-bypassed:
    add:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: pinned
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-05-29T11:59:10Z'
        labels: {app: pinned}
      spec:
        volumes:
        - name: data
          persistentVolumeClaim: {claimName: data}
        - name: kube-api-access-6f88t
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
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-05-29T11:59:10Z'}
        - {type: Ready, status: 'True', lastTransitionTime: '2026-05-29T11:59:10Z'}
        - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-05-29T11:59:10Z'}
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-29T11:59:10Z'}
        podIP: 198.18.0.27
        startTime: '2026-05-29T11:59:10Z'
        containerStatuses:
        - name: app
          state:
            running: {startedAt: '2026-05-29T11:59:10Z'}
          ready: true
          restartCount: 0
          image: registry.example/app:1.0
    expect: {verdict: stuck, cause: pvc-scheduler-bypassed, culprit: Pod storefront/pinned, certainty: confirmed}
