about: A user asks about customresourcedefinition subnamespaces.accurate.cybozu.com.
ask: why-stuck customresourcedefinition subnamespaces.accurate.cybozu.com
expect:
  verdict: stuck
  cause: conversion-service-missing
  culprit: CustomResourceDefinition subnamespaces.accurate.cybozu.com
  certainty: confirmed
  withheld: proved
  look_alike_of: conversion-service-missing
  says: [is still installed]
at: '2026-06-01T12:00:00Z'
objects:
- apiVersion: v1
  kind: ServiceAccount
  metadata: {name: accurate-controller-manager, namespace: accurate, uid: 68cb7c5e-9891-4a5d-a816-382b1425c775, creationTimestamp: '2026-05-02T12:00:00Z'}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: accurate-controller-manager
    namespace: accurate
    uid: f15c6fd4-383c-403c-b57e-65cb65ea4596
    creationTimestamp: '2026-05-02T12:00:00Z'
    generation: 1
    labels: {app.kubernetes.io/name: accurate-controller-manager}
    annotations: {deployment.kubernetes.io/revision: '1'}
    managedFields:
    - {manager: kube-controller-manager, operation: Update, apiVersion: apps/v1, subresource: status, time: '2026-05-02T12:00:00Z'}
  spec:
    progressDeadlineSeconds: 600
    strategy:
      type: RollingUpdate
      rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}
    replicas: 1
    selector:
      matchLabels: {app.kubernetes.io/name: accurate-controller-manager}
    template:
      metadata:
        labels: {app.kubernetes.io/name: accurate-controller-manager}
      spec:
        containers:
        - {name: manager, image: 'ghcr.io/cybozu-go/accurate:1.3.0', imagePullPolicy: IfNotPresent}
        restartPolicy: Always
        dnsPolicy: ClusterFirst
        schedulerName: default-scheduler
        serviceAccountName: accurate-controller-manager
        terminationGracePeriodSeconds: 30
  status:
    observedGeneration: 1
    replicas: 1
    readyReplicas: 1
    availableReplicas: 1
    updatedReplicas: 1
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-05-02T12:00:00Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-05-02T12:00:00Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "accurate-controller-manager-k4pd9hlr7z" has successfully progressed.}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: accurate-controller-manager-k4pd9hlr7z
    namespace: accurate
    uid: 9572f5bd-96ba-4925-a52b-0e6578b331a2
    creationTimestamp: '2026-05-02T12:00:00Z'
    generation: 1
    labels: {app.kubernetes.io/name: accurate-controller-manager, pod-template-hash: k4pd9hlr7z}
    annotations: {deployment.kubernetes.io/revision: '1'}
    ownerReferences:
    - {apiVersion: apps/v1, kind: Deployment, name: accurate-controller-manager, uid: f15c6fd4-383c-403c-b57e-65cb65ea4596,
      controller: true, blockOwnerDeletion: true}
    managedFields:
    - {manager: kube-controller-manager, operation: Update, apiVersion: apps/v1, subresource: status, time: '2026-05-02T12:00:00Z'}
  spec:
    replicas: 1
    selector:
      matchLabels: {app.kubernetes.io/name: accurate-controller-manager, pod-template-hash: k4pd9hlr7z}
    template:
      metadata:
        labels: {app.kubernetes.io/name: accurate-controller-manager, pod-template-hash: k4pd9hlr7z}
      spec:
        containers:
        - {name: manager, image: 'ghcr.io/cybozu-go/accurate:1.3.0', imagePullPolicy: IfNotPresent}
        restartPolicy: Always
        dnsPolicy: ClusterFirst
        schedulerName: default-scheduler
        serviceAccountName: accurate-controller-manager
        terminationGracePeriodSeconds: 30
  status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, availableReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: accurate-controller-manager-k4pd9hlr7z-gtv5c
    namespace: accurate
    uid: e3e795fb-60b1-474f-b5f9-eefcb24b5063
    creationTimestamp: '2026-05-02T12:00:00Z'
    labels: {app.kubernetes.io/name: accurate-controller-manager, pod-template-hash: k4pd9hlr7z}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: accurate-controller-manager-k4pd9hlr7z, uid: 9572f5bd-96ba-4925-a52b-0e6578b331a2,
      controller: true, blockOwnerDeletion: true}
    managedFields:
    - {manager: kubelet, operation: Update, apiVersion: v1, subresource: status, time: '2026-05-02T12:00:00Z'}
  spec:
    containers:
    - {name: manager, image: 'ghcr.io/cybozu-go/accurate:1.3.0', imagePullPolicy: IfNotPresent}
    restartPolicy: Always
    dnsPolicy: ClusterFirst
    schedulerName: default-scheduler
    serviceAccountName: accurate-controller-manager
    terminationGracePeriodSeconds: 30
    nodeName: worker-1
  status:
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-05-02T12:00:00Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-05-02T12:00:00Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-05-02T12:00:00Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-02T12:00:00Z'}
    phase: Running
    startTime: '2026-05-02T12:00:00Z'
    containerStatuses:
    - name: manager
      image: ghcr.io/cybozu-go/accurate:1.3.0
      ready: true
      started: true
      restartCount: 0
      state:
        running: {startedAt: '2026-05-02T12:00:00Z'}
    podIP: 10.244.1.21
- apiVersion: v1
  kind: Service
  metadata: {name: accurate-webhook-service, namespace: accurate, uid: a5a52899-bd62-4e6c-aedb-a0f385587114, creationTimestamp: '2026-05-02T12:00:00Z'}
  spec:
    type: ClusterIP
    clusterIP: 10.96.4.2
    selector: {app.kubernetes.io/name: accurate-controller-manager}
    ports:
    - {port: 443, targetPort: 9443, protocol: TCP}
  status:
    loadBalancer: {}
- apiVersion: discovery.k8s.io/v1
  kind: EndpointSlice
  metadata:
    name: accurate-webhook-service-d7wl5
    namespace: accurate
    uid: 855bdf21-8561-42f9-8962-9c44efb0795d
    creationTimestamp: '2026-05-02T12:00:00Z'
    labels: {kubernetes.io/service-name: accurate-webhook-service}
    ownerReferences:
    - {apiVersion: v1, kind: Service, name: accurate-webhook-service, uid: a5a52899-bd62-4e6c-aedb-a0f385587114, controller: true,
      blockOwnerDeletion: true}
  addressType: IPv4
  endpoints:
  - addresses: [10.244.1.21]
    conditions: {ready: true, serving: true, terminating: false}
    nodeName: worker-1
    targetRef: {kind: Pod, name: accurate-controller-manager-k4pd9hlr7z-gtv5c, namespace: accurate}
  ports:
  - {name: '', port: 9443, protocol: TCP}
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata:
    name: subnamespaces.accurate.cybozu.com
    uid: 46bc165f-2d31-401e-95a6-ca0fb9e1a2e4
    creationTimestamp: '2026-05-02T11:00:00Z'
    generation: 1
    managedFields:
    - manager: kubectl-client-side-apply
      operation: Update
      apiVersion: apiextensions.k8s.io/v1
      time: '2026-06-01T09:50:00Z'
      fieldsType: FieldsV1
      fieldsV1:
        f:spec:
          f:conversion: {}
  spec:
    group: accurate.cybozu.com
    names: {kind: SubNamespace, listKind: SubNamespaceList, plural: subnamespaces, singular: subnamespace}
    scope: Namespaced
    versions:
    - name: v1
      served: true
      storage: false
      schema:
        openAPIV3Schema:
          type: object
          properties:
            status: {type: string}
    - name: v2alpha1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            status: {type: object}
    conversion:
      strategy: Webhook
      webhook:
        conversionReviewVersions: [v1]
        clientConfig:
          service: {namespace: system, name: webhook-service, path: /convert, port: 443}
  status:
    conditions:
    - {type: NamesAccepted, status: 'True', lastTransitionTime: '2026-05-02T11:00:00Z', reason: NoConflicts, message: no conflicts
        found}
    - {type: Established, status: 'True', lastTransitionTime: '2026-05-02T11:00:00Z', reason: InitialNamesAccepted, message: the
        initial names have been accepted}
    acceptedNames: {kind: SubNamespace, listKind: SubNamespaceList, plural: subnamespaces, singular: subnamespace}
    storedVersions: [v1, v2alpha1]
- apiVersion: accurate.cybozu.com/v1
  kind: SubNamespace
  metadata:
    name: team-a-dev
    namespace: team-a
    uid: bbb2c869-5d05-4a08-b90d-510f143ffa2a
    creationTimestamp: '2026-05-02T12:00:00Z'
    generation: 1
    finalizers: [accurate.cybozu.com/finalizer]
  spec: {}
  status: ok
- apiVersion: v1
  kind: Node
  metadata:
    name: worker-1
    uid: e6ee841d-883b-4d79-8f56-602fafcf65f9
    creationTimestamp: '2026-05-02T10:00:00Z'
    labels: {kubernetes.io/hostname: worker-1, kubernetes.io/os: linux, kubernetes.io/arch: amd64}
    managedFields:
    - {manager: kubelet, operation: Update, apiVersion: v1, subresource: status, time: '2026-06-01T11:59:00Z'}
  spec: {podCIDR: 10.244.1.0/24}
  status:
    addresses:
    - {type: InternalIP, address: 10.0.0.11}
    - {type: Hostname, address: worker-1}
    nodeInfo: {kubeletVersion: v1.33.4, osImage: Ubuntu 24.04.2 LTS, operatingSystem: linux, architecture: amd64, containerRuntimeVersion: 'containerd://1.7.27'}
    conditions:
    - {type: MemoryPressure, status: 'False', lastTransitionTime: '2026-05-02T10:00:00Z', lastHeartbeatTime: '2026-06-01T11:59:00Z',
      reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
    - {type: DiskPressure, status: 'False', lastTransitionTime: '2026-05-02T10:00:00Z', lastHeartbeatTime: '2026-06-01T11:59:00Z',
      reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
    - {type: PIDPressure, status: 'False', lastTransitionTime: '2026-05-02T10:00:00Z', lastHeartbeatTime: '2026-06-01T11:59:00Z',
      reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-05-02T10:00:00Z', lastHeartbeatTime: '2026-06-01T11:59:00Z',
      reason: KubeletReady, message: kubelet is posting ready status}
    capacity: {cpu: '8', memory: 32386520Ki, pods: '110', ephemeral-storage: 203056560Ki}
    allocatable: {cpu: '8', memory: 32386520Ki, pods: '110', ephemeral-storage: 203056560Ki}
- apiVersion: v1
  kind: Node
  metadata:
    name: worker-2
    uid: 33bb2da8-925b-493f-9925-416c33a10d5e
    creationTimestamp: '2026-05-02T10:00:00Z'
    labels: {kubernetes.io/hostname: worker-2, kubernetes.io/os: linux, kubernetes.io/arch: amd64}
    managedFields:
    - {manager: kubelet, operation: Update, apiVersion: v1, subresource: status, time: '2026-06-01T11:59:00Z'}
  spec: {podCIDR: 10.244.2.0/24}
  status:
    addresses:
    - {type: InternalIP, address: 10.0.0.12}
    - {type: Hostname, address: worker-2}
    nodeInfo: {kubeletVersion: v1.33.4, osImage: Ubuntu 24.04.2 LTS, operatingSystem: linux, architecture: amd64, containerRuntimeVersion: 'containerd://1.7.27'}
    conditions:
    - {type: MemoryPressure, status: 'False', lastTransitionTime: '2026-05-02T10:00:00Z', lastHeartbeatTime: '2026-06-01T11:59:00Z',
      reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
    - {type: DiskPressure, status: 'False', lastTransitionTime: '2026-05-02T10:00:00Z', lastHeartbeatTime: '2026-06-01T11:59:00Z',
      reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
    - {type: PIDPressure, status: 'False', lastTransitionTime: '2026-05-02T10:00:00Z', lastHeartbeatTime: '2026-06-01T11:59:00Z',
      reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-05-02T10:00:00Z', lastHeartbeatTime: '2026-06-01T11:59:00Z',
      reason: KubeletReady, message: kubelet is posting ready status}
    capacity: {cpu: '8', memory: 32386520Ki, pods: '110', ephemeral-storage: 203056560Ki}
    allocatable: {cpu: '8', memory: 32386520Ki, pods: '110', ephemeral-storage: 203056560Ki}
- apiVersion: v1
  kind: Node
  metadata:
    name: worker-3
    uid: 8f683f11-e54f-441c-ba83-3e65263ba7b6
    creationTimestamp: '2026-05-02T10:00:00Z'
    labels: {kubernetes.io/hostname: worker-3, kubernetes.io/os: linux, kubernetes.io/arch: amd64}
    managedFields:
    - {manager: kubelet, operation: Update, apiVersion: v1, subresource: status, time: '2026-06-01T11:59:00Z'}
  spec: {podCIDR: 10.244.3.0/24}
  status:
    addresses:
    - {type: InternalIP, address: 10.0.0.13}
    - {type: Hostname, address: worker-3}
    nodeInfo: {kubeletVersion: v1.33.4, osImage: Ubuntu 24.04.2 LTS, operatingSystem: linux, architecture: amd64, containerRuntimeVersion: 'containerd://1.7.27'}
    conditions:
    - {type: MemoryPressure, status: 'False', lastTransitionTime: '2026-05-02T10:00:00Z', lastHeartbeatTime: '2026-06-01T11:59:00Z',
      reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
    - {type: DiskPressure, status: 'False', lastTransitionTime: '2026-05-02T10:00:00Z', lastHeartbeatTime: '2026-06-01T11:59:00Z',
      reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
    - {type: PIDPressure, status: 'False', lastTransitionTime: '2026-05-02T10:00:00Z', lastHeartbeatTime: '2026-06-01T11:59:00Z',
      reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-05-02T10:00:00Z', lastHeartbeatTime: '2026-06-01T11:59:00Z',
      reason: KubeletReady, message: kubelet is posting ready status}
    capacity: {cpu: '8', memory: 32386520Ki, pods: '110', ephemeral-storage: 203056560Ki}
    allocatable: {cpu: '8', memory: 32386520Ki, pods: '110', ephemeral-storage: 203056560Ki}
- apiVersion: coordination.k8s.io/v1
  kind: Lease
  metadata: {name: worker-1, namespace: kube-node-lease, uid: 4455fff7-4492-4c18-aaff-e1af2ff09afd, creationTimestamp: '2026-05-02T12:00:00Z',
    generation: 1}
  spec: {holderIdentity: worker-1, leaseDurationSeconds: 40, renewTime: '2026-06-01T12:00:00.000000Z'}
- apiVersion: coordination.k8s.io/v1
  kind: Lease
  metadata: {name: worker-2, namespace: kube-node-lease, uid: c38d5ed1-0503-4deb-a4ec-2722c8c659a2, creationTimestamp: '2026-05-02T12:00:00Z',
    generation: 1}
  spec: {holderIdentity: worker-2, leaseDurationSeconds: 40, renewTime: '2026-06-01T12:00:00.000000Z'}
- apiVersion: coordination.k8s.io/v1
  kind: Lease
  metadata: {name: worker-3, namespace: kube-node-lease, uid: f950ef0e-2d91-4738-b616-bebe963f9cb5, creationTimestamp: '2026-05-02T12:00:00Z',
    generation: 1}
  spec: {holderIdentity: worker-3, leaseDurationSeconds: 40, renewTime: '2026-06-01T12:00:00.000000Z'}
logs:
- pod: accurate/accurate-controller-manager-k4pd9hlr7z-gtv5c
  lines: ['{"level":"error","ts":"2026-06-01T11:59:00Z","msg":"failed to list *v2alpha1.SubNamespace: conversion webhook for
      accurate.cybozu.com/v1, Kind=SubNamespace failed: Post \"https://webhook-service.system.svc:443/convert?timeout=30s\":
      service \"webhook-service\" not found"}']
