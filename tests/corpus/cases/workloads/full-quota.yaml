about: A full quota is the culprit until it is raised.
ask: why-stuck deploy storefront/web
expect: {verdict: stuck, cause: quota-exceeded, culprit: ResourceQuota storefront/compute, certainty: confirmed}
objects:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {app: web}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 3
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - name: app
          image: registry.example/app:1.0
          resources:
            requests: {cpu: 500m}
        restartPolicy: Always
    strategy:
      type: RollingUpdate
      rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
    progressDeadlineSeconds: 600
  status:
    observedGeneration: 1
    unavailableReplicas: 3
    conditions:
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: NewReplicaSetCreated, message: Created
        new replica set "web-764d454dbd"}
    - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z', reason: MinimumReplicasUnavailable, message: Deployment
        does not have minimum availability.}
    - {type: ReplicaFailure, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: FailedCreate, message: 'pods
        "web-764d454dbd-rxxqh" is forbidden: exceeded quota: compute, requested: requests.cpu=500m, used: requests.cpu=1,
        limited: requests.cpu=1'}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: web-764d454dbd
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {app: web, pod-template-hash: 764d454dbd}
    annotations: {deployment.kubernetes.io/desired-replicas: '3', deployment.kubernetes.io/max-replicas: '4', deployment.kubernetes.io/revision: '1'}
    ownerReferences:
    - {apiVersion: apps/v1, kind: Deployment, name: web, controller: true}
  spec:
    replicas: 3
    selector:
      matchLabels: {app: web, pod-template-hash: 764d454dbd}
    template:
      metadata:
        labels: {app: web, pod-template-hash: 764d454dbd}
      spec:
        containers:
        - name: app
          image: registry.example/app:1.0
          resources:
            requests: {cpu: 500m}
        restartPolicy: Always
  status:
    replicas: 2
    fullyLabeledReplicas: 2
    readyReplicas: 1
    availableReplicas: 1
    observedGeneration: 1
    conditions:
    - {type: ReplicaFailure, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: FailedCreate, message: 'pods
        "web-764d454dbd-rxxqh" is forbidden: exceeded quota: compute, requested: requests.cpu=500m, used: requests.cpu=1,
        limited: requests.cpu=1'}
- apiVersion: v1
  kind: Pod
  metadata:
    name: web-764d454dbd-b2vfc
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: web, pod-template-hash: 764d454dbd}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: web-764d454dbd, controller: true}
  spec:
    containers:
    - name: app
      image: registry.example/app:1.0
      resources:
        requests: {cpu: 500m}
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
    podIP: 198.18.0.86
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
    name: web-764d454dbd-sj624
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: web, pod-template-hash: 764d454dbd}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: web-764d454dbd, controller: true}
  spec:
    containers:
    - name: app
      image: registry.example/app:1.0
      resources:
        requests: {cpu: 500m}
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
    podIP: 198.18.0.85
    startTime: '2026-06-01T11:59:10Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:59:10Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: ResourceQuota
  metadata: {name: compute, namespace: storefront, creationTimestamp: '2026-06-01T11:59:09Z'}
  spec:
    hard: {requests.cpu: '1'}
  status:
    hard: {requests.cpu: '1'}
    used: {requests.cpu: '1'}
variants:
  quota-needs-resources:
    ask: why-stuck sts storefront/vague
    remove: [Deployment storefront/web, ReplicaSet storefront/web-764d454dbd, Pod storefront/web-764d454dbd-b2vfc, Pod storefront/web-764d454dbd-sj624]
    add:
    - apiVersion: apps/v1
      kind: StatefulSet
      metadata: {name: vague, namespace: storefront, generation: 1, creationTimestamp: '2026-06-01T11:59:09Z'}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: vague}
        template:
          metadata:
            labels: {app: vague}
          spec:
            containers:
            - {name: app, image: 'registry.example/app:1.0'}
            restartPolicy: Always
        serviceName: ''
        podManagementPolicy: OrderedReady
        updateStrategy:
          type: RollingUpdate
          rollingUpdate: {partition: 0}
        persistentVolumeClaimRetentionPolicy: {whenDeleted: Retain, whenScaled: Retain}
      status: {observedGeneration: 1, replicas: 0, currentRevision: vague-5845c94f64, updateRevision: vague-5845c94f64, collisionCount: 0,
        availableReplicas: 0}
    - apiVersion: apps/v1
      kind: ControllerRevision
      metadata:
        name: vague-5845c94f64
        namespace: storefront
        creationTimestamp: '2026-06-01T11:59:10Z'
        labels: {app: vague, controller.kubernetes.io/hash: 5845c94f64}
        ownerReferences:
        - {apiVersion: apps/v1, kind: StatefulSet, name: vague, controller: true}
      data:
        spec:
          template:
            $patch: replace
            metadata:
              labels: {app: vague}
            spec:
              containers:
              - {image: 'registry.example/app:1.0', name: app}
              restartPolicy: Always
      revision: 1
    - apiVersion: v1
      kind: Event
      metadata: {name: vague.18f5a1cf53f92f4c, namespace: storefront, creationTimestamp: '2026-06-01T11:59:10Z'}
      involvedObject: {kind: StatefulSet, namespace: storefront, name: vague, apiVersion: apps/v1}
      reason: FailedCreate
      message: 'create Pod vague-0 in StatefulSet vague failed error: pods "vague-0" is forbidden: failed quota: compute:
        must specify requests.cpu for: app'
      source: {component: statefulset-controller}
      firstTimestamp: '2026-06-01T11:59:10Z'
      lastTimestamp: '2026-06-01T11:59:10Z'
      count: 7
      type: Warning
    expect: {verdict: stuck, cause: quota-needs-resources, culprit: StatefulSet storefront/vague, certainty: confirmed}
  quota-exceeded:
    ask: why-stuck quota storefront/compute
    remove: [Deployment storefront/web, ReplicaSet storefront/web-764d454dbd, Pod storefront/web-764d454dbd-b2vfc, Pod storefront/web-764d454dbd-sj624]
    expect: {verdict: stuck, cause: quota-exceeded, culprit: ResourceQuota storefront/compute, certainty: confirmed}
  progressing:
    change:
      Deployment storefront/web:
        status:
          replicas: 2
          updatedReplicas: 2
          readyReplicas: 2
          availableReplicas: 2
          unavailableReplicas: 1
          conditions:
          - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z', reason: MinimumReplicasUnavailable,
            message: Deployment does not have minimum availability.}
          - {type: ReplicaFailure, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: FailedCreate, message: 'pods
              "web-764d454dbd-rxxqh" is forbidden: exceeded quota: compute, requested: requests.cpu=500m, used: requests.cpu=1,
              limited: requests.cpu=1'}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: ReplicaSetUpdated, message: ReplicaSet
              "web-764d454dbd" is progressing.}
      ReplicaSet storefront/web-764d454dbd:
        status: {readyReplicas: 2, availableReplicas: 2}
      ResourceQuota storefront/compute:
        spec:
          hard: {requests.cpu: '4'}
        status:
          hard: {requests.cpu: '4'}
          used: {requests.cpu: 1500m}
    add:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: web-764d454dbd-6xzmc
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:10Z'
        labels: {app: web, pod-template-hash: 764d454dbd}
        ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: web-764d454dbd, controller: true}
      spec:
        containers:
        - name: app
          image: registry.example/app:1.0
          resources:
            requests: {cpu: 500m}
        restartPolicy: Always
        serviceAccountName: default
        nodeName: node-1
      status:
        phase: Pending
        conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - apiVersion: v1
      kind: Node
      metadata:
        name: node-1
        creationTimestamp: '2026-06-01T11:54:29Z'
        labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, kubernetes.io/arch: amd64, kubernetes.io/hostname: node-1,
          kubernetes.io/os: linux}
      spec: {}
      status:
        capacity: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
        allocatable: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
        conditions:
        - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:54:29Z', lastTransitionTime: '2026-06-01T11:54:29Z',
          reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
        - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:54:29Z', lastTransitionTime: '2026-06-01T11:54:29Z',
          reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
        - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:54:29Z', lastTransitionTime: '2026-06-01T11:54:29Z',
          reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
        - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:54:29Z', lastTransitionTime: '2026-06-01T11:54:29Z',
          reason: KubeletReady, message: kubelet is posting ready status}
        addresses:
        - {type: InternalIP, address: 127.0.0.1}
        - {type: Hostname, address: node-1}
    expect: {verdict: progressing}
