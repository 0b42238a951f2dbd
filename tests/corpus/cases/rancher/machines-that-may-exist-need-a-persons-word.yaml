about: Machines that may exist need a persons word.
ask: why-stuck cluster vms
expect: {verdict: stuck, cause: rancher-machines-remain, culprit: Cluster fleet-default/vms, certainty: confirmed}
objects:
- apiVersion: provisioning.cattle.io/v1
  kind: Cluster
  metadata:
    creationTimestamp: '2026-06-01T11:59:10Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-06-01T11:59:10Z'
    finalizers: [wrangler.cattle.io/provisioning-cluster-remove]
    generation: 2
    name: vms
    namespace: fleet-default
  spec:
    rkeConfig:
      machinePools:
      - controlPlaneRole: true
        etcdRole: true
        machineConfigRef: {kind: VmwarevsphereConfig, name: pool}
        name: pool
        quantity: 1
        workerRole: true
  status:
    clusterName: c-m-a3b69bce
    conditions:
    - {lastUpdateTime: '2026-05-29T11:59:10Z', message: Cluster agent is not connected, reason: Disconnected, status: 'False',
      type: Ready}
    - {lastUpdateTime: '2026-05-29T11:59:10Z', message: '', reason: '', status: 'False', type: Connected}
    - {lastUpdateTime: '2026-06-01T06:59:10Z', message: 'waiting for machine [fleet-default/vms-pool-1] to delete', reason: Waiting,
      status: Unknown, type: Removed}
- apiVersion: management.cattle.io/v3
  kind: Cluster
  metadata:
    creationTimestamp: '2026-06-01T11:59:10Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-06-01T11:59:10Z'
    finalizers: [controller.cattle.io/cluster-scoped-gc, wrangler.cattle.io/mgmt-cluster-remove]
    generation: 2
    name: c-m-a3b69bce
  spec: {displayName: vms, fleetWorkspaceName: fleet-default}
  status:
    conditions:
    - {lastUpdateTime: '2026-05-29T11:59:10Z', message: Cluster agent is not connected, reason: Disconnected, status: 'False',
      type: Ready}
    - {lastUpdateTime: '2026-05-29T11:59:10Z', message: '', reason: '', status: 'False', type: Connected}
    - {lastUpdateTime: '2026-06-01T06:59:10Z', message: 'waiting for machine [fleet-default/vms-pool-1] to delete', reason: Waiting,
      status: Unknown, type: Removed}
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2026-06-01T11:59:10Z'
    finalizers: [machine.cluster.x-k8s.io]
    generation: 1
    name: vms-pool-1
    namespace: fleet-default
  spec: {clusterName: vms}
  status:
    conditions:
    - {message: host not found, status: 'False', type: NodeHealthy}
    phase: Deleting
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: rancher
    namespace: cattle-system
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: rancher}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: rancher}
    template:
      metadata:
        labels: {app: rancher}
      spec:
        containers:
        - name: rancher-audit-log
          image: registry.example/app:1.0
          resources: {}
          terminationMessagePolicy: File
          imagePullPolicy: IfNotPresent
        - name: rancher
          image: registry.example/app:1.0
          resources: {}
          terminationMessagePolicy: File
          imagePullPolicy: IfNotPresent
        restartPolicy: Always
        terminationGracePeriodSeconds: 30
        dnsPolicy: ClusterFirst
        securityContext: {}
        schedulerName: default-scheduler
    strategy:
      type: RollingUpdate
      rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
    revisionHistoryLimit: 10
    progressDeadlineSeconds: 600
  status:
    observedGeneration: 1
    replicas: 1
    updatedReplicas: 1
    readyReplicas: 1
    availableReplicas: 1
    conditions:
    - {type: Available, status: 'True', lastUpdateTime: '2026-06-01T11:59:10Z', lastTransitionTime: '2026-06-01T11:59:10Z',
      reason: MinimumReplicasAvailable, message: Deployment has minimum availability.}
    - {type: Progressing, status: 'True', lastUpdateTime: '2026-06-01T11:59:10Z', lastTransitionTime: '2026-06-01T11:59:10Z',
      reason: NewReplicaSetAvailable, message: ReplicaSet "rancher-66fb97d7c4" has successfully progressed.}
- apiVersion: v1
  kind: Pod
  metadata:
    name: rancher-66fb97d7c4-cp5pg
    generateName: rancher-66fb97d7c4-
    namespace: cattle-system
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: rancher, pod-template-hash: 66fb97d7c4}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: rancher-66fb97d7c4, controller: true, blockOwnerDeletion: true}
  spec:
    volumes:
    - name: kube-api-access-kqrjv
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
    - name: rancher-audit-log
      image: registry.example/app:1.0
      resources: {}
      volumeMounts:
      - {name: kube-api-access-kqrjv, readOnly: true, mountPath: /var/run/secrets/kubernetes.io/serviceaccount}
      terminationMessagePolicy: File
      imagePullPolicy: IfNotPresent
    - name: rancher
      image: registry.example/app:1.0
      resources: {}
      volumeMounts:
      - {name: kube-api-access-kqrjv, readOnly: true, mountPath: /var/run/secrets/kubernetes.io/serviceaccount}
      terminationMessagePolicy: File
      imagePullPolicy: IfNotPresent
    restartPolicy: Always
    terminationGracePeriodSeconds: 30
    dnsPolicy: ClusterFirst
    serviceAccountName: default
    serviceAccount: default
    nodeName: node-1
    securityContext: {}
    schedulerName: default-scheduler
    tolerations:
    - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
    - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
    priority: 0
    enableServiceLinks: true
    preemptionPolicy: PreemptLowerPriority
  status:
    phase: Running
    conditions:
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    hostIP: 127.0.0.1
    podIP: 198.18.0.54
    podIPs:
    - {ip: 198.18.0.54}
    startTime: '2026-06-01T11:59:10Z'
    containerStatuses:
    - name: rancher-audit-log
      state:
        running: {startedAt: '2026-06-01T11:59:10Z'}
      lastState: {}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
      imageID: ''
      started: true
    - name: rancher
      state:
        running: {startedAt: '2026-06-01T11:59:10Z'}
      lastState: {}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
      imageID: ''
      started: true
    qosClass: BestEffort
variants:
  rancher-machines-remain:
    ask: rancher finish-removal vms
    expect: {verdict: stuck, cause: rancher-machines-remain, culprit: Cluster fleet-default/vms, certainty: confirmed}
  rancher-remove-cluster:
    ask: rancher finish-removal vms --machines-gone
    add:
    - apiVersion: v1
      kind: Namespace
      metadata:
        name: cluster-fleet-default-old-edge-2-0483d1a986f2
        creationTimestamp: '2026-06-01T11:58:57Z'
        deletionTimestamp: '2026-06-01T11:59:06Z'
        labels: {kubernetes.io/metadata.name: cluster-fleet-default-old-edge-2-0483d1a986f2}
        annotations: {sandbox.unstuck/released: 'true'}
      spec:
        finalizers: [kubernetes]
      status: {phase: Terminating}
    expect:
      verdict: stuck
      cause: requested
      culprit: Cluster fleet-default/vms
      certainty: confirmed
      plan: rancher-remove-cluster
      steps: [patch Cluster fleet-default/vms, patch Cluster c-m-a3b69bce]
