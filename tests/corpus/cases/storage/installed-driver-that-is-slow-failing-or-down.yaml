about: An installed driver that is slow failing or down.
ask: why-stuck pvc storefront/data
expect: {verdict: progressing}
objects:
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    name: data
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:10Z'
    annotations: {volume.beta.kubernetes.io/storage-provisioner: storefront.csi.example.com, volume.kubernetes.io/storage-provisioner: storefront.csi.example.com}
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
  provisioner: storefront.csi.example.com
  reclaimPolicy: Delete
  volumeBindingMode: Immediate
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
  provisioner-silent:
    change:
      PersistentVolumeClaim storefront/data:
        metadata: {creationTimestamp: '2026-06-01T11:49:10Z'}
      StorageClass storefront:
        metadata: {creationTimestamp: '2026-06-01T11:49:10Z'}
      CSIDriver storefront.csi.example.com:
        metadata: {creationTimestamp: '2026-06-01T11:49:10Z'}
    add:
    - apiVersion: v1
      kind: Event
      metadata: {name: data.18f5a1af84d7cb24, namespace: storefront, creationTimestamp: '2026-06-01T11:49:10Z'}
      involvedObject: {kind: PersistentVolumeClaim, namespace: storefront, name: data, apiVersion: v1}
      reason: ExternalProvisioning
      message: Waiting for a volume to be created either by the external provisioner 'storefront.csi.example.com' or manually
        by the system administrator. If volume creation is delayed, please verify that the provisioner is running and correctly
        registered.
      source: {component: persistentvolume-controller}
      firstTimestamp: '2026-06-01T11:49:10Z'
      lastTimestamp: '2026-06-01T11:49:10Z'
      count: 1
      type: Normal
    expect: {verdict: stuck, cause: provisioner-silent, culprit: StorageClass storefront, certainty: likely}
  pvc-provisioning-failed:
    remove: [CSIDriver storefront.csi.example.com]
    change:
      PersistentVolumeClaim storefront/data:
        metadata: {creationTimestamp: '2026-06-01T11:49:10Z'}
      StorageClass storefront:
        metadata: {creationTimestamp: '2026-06-01T11:49:10Z'}
    add:
    - apiVersion: v1
      kind: Event
      metadata: {name: data.346a877e78f12e0c, namespace: storefront, creationTimestamp: '2026-06-01T11:49:10Z'}
      involvedObject: {kind: PersistentVolumeClaim, namespace: storefront, name: data, apiVersion: v1}
      reason: ProvisioningFailed
      message: 'rpc error: code = Internal desc = UnauthorizedOperation'
      source: {component: sandbox}
      firstTimestamp: '2026-06-01T11:49:10Z'
      lastTimestamp: '2026-06-01T11:49:10Z'
      count: 1
      type: Warning
    expect:
      verdict: stuck
      cause: pvc-provisioning-failed
      culprit: PersistentVolumeClaim storefront/data
      certainty: confirmed
      says: [cloud identity]
  csi-driver-down:
    remove: [CSIDriver storefront.csi.example.com]
    change:
      PersistentVolumeClaim storefront/data:
        metadata: {creationTimestamp: '2026-06-01T11:49:09Z'}
      StorageClass storefront:
        metadata: {creationTimestamp: '2026-06-01T11:49:09Z'}
    add:
    - apiVersion: v1
      kind: Event
      metadata: {name: data.346a877e78f12e0c, namespace: storefront, creationTimestamp: '2026-06-01T11:49:09Z'}
      involvedObject: {kind: PersistentVolumeClaim, namespace: storefront, name: data, apiVersion: v1}
      reason: ProvisioningFailed
      message: 'rpc error: code = Internal desc = UnauthorizedOperation'
      source: {component: sandbox}
      firstTimestamp: '2026-06-01T11:49:09Z'
      lastTimestamp: '2026-06-01T11:49:09Z'
      count: 1
      type: Warning
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: disk-controller
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:49:10Z'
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
              args: [--driver=storefront.csi.example.com]
            restartPolicy: Always
        strategy:
          type: RollingUpdate
          rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
        progressDeadlineSeconds: 600
      status:
        observedGeneration: 1
        conditions:
        - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:49:10Z', reason: MinimumReplicasAvailable,
          message: Deployment has minimum availability.}
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:49:10Z', reason: NewReplicaSetAvailable,
          message: ReplicaSet "disk-controller-6b84c9cdfc" has successfully progressed.}
    expect: {verdict: stuck, cause: csi-driver-down, culprit: Deployment storefront/disk-controller, certainty: confirmed}
  pvc-source-missing:
    ask: why-stuck pvc storefront/copy
    remove: [PersistentVolumeClaim storefront/data, CSIDriver storefront.csi.example.com]
    change:
      StorageClass storefront:
        metadata: {creationTimestamp: '2026-06-01T11:49:09Z'}
    add:
    - apiVersion: v1
      kind: PersistentVolumeClaim
      metadata:
        name: copy
        namespace: storefront
        creationTimestamp: '2026-06-01T11:49:10Z'
        annotations: {volume.beta.kubernetes.io/storage-provisioner: storefront.csi.example.com, volume.kubernetes.io/storage-provisioner: storefront.csi.example.com}
        finalizers: [kubernetes.io/pvc-protection]
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: 1Gi}
        storageClassName: storefront
        volumeMode: Filesystem
        dataSource: {kind: PersistentVolumeClaim, name: gone}
        dataSourceRef: {kind: PersistentVolumeClaim, name: gone}
      status: {phase: Pending}
    - apiVersion: v1
      kind: Event
      metadata: {name: copy.18f5a1afc35dac8f, namespace: storefront, creationTimestamp: '2026-06-01T11:49:10Z'}
      involvedObject: {kind: PersistentVolumeClaim, namespace: storefront, name: copy, apiVersion: v1}
      reason: ExternalProvisioning
      message: Waiting for a volume to be created either by the external provisioner 'storefront.csi.example.com' or manually
        by the system administrator. If volume creation is delayed, please verify that the provisioner is running and correctly
        registered.
      source: {component: persistentvolume-controller}
      firstTimestamp: '2026-06-01T11:49:10Z'
      lastTimestamp: '2026-06-01T11:49:10Z'
      count: 1
      type: Normal
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: disk-controller
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:49:10Z'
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
              args: [--driver=storefront.csi.example.com]
            restartPolicy: Always
        strategy:
          type: RollingUpdate
          rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
        progressDeadlineSeconds: 600
      status:
        observedGeneration: 1
        conditions:
        - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:49:10Z', reason: MinimumReplicasAvailable,
          message: Deployment has minimum availability.}
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:49:10Z', reason: NewReplicaSetAvailable,
          message: ReplicaSet "disk-controller-6b84c9cdfc" has successfully progressed.}
    expect:
      verdict: stuck
      cause: pvc-source-missing
      culprit: PersistentVolumeClaim storefront/gone
      certainty: confirmed
      also: [csi-driver-down]
