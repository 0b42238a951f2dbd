about: What a custom or hosted cluster waits for decides the advice.
ask: why-stuck cluster empty
expect: {verdict: stuck, cause: rancher-waiting-on-machines, culprit: Cluster fleet-default/empty, certainty: likely}
objects:
- apiVersion: provisioning.cattle.io/v1
  kind: Cluster
  metadata:
    creationTimestamp: '2026-06-01T11:59:10Z'
    finalizers: [wrangler.cattle.io/provisioning-cluster-remove]
    generation: 1
    name: empty
    namespace: fleet-default
  spec:
    rkeConfig: {}
  status:
    clusterName: c-m-98b61c54
    conditions:
    - {lastUpdateTime: '2026-06-01T06:59:10Z', message: 'waiting for at least one control plane, etcd, and worker node to
        be registered', reason: Waiting, status: Unknown, type: Ready}
    - {lastUpdateTime: '2026-06-01T06:59:10Z', message: '', reason: '', status: 'False', type: Connected}
- apiVersion: management.cattle.io/v3
  kind: Cluster
  metadata:
    creationTimestamp: '2026-06-01T11:59:10Z'
    finalizers: [controller.cattle.io/cluster-scoped-gc, wrangler.cattle.io/mgmt-cluster-remove]
    generation: 1
    name: c-m-98b61c54
  spec: {displayName: empty, fleetWorkspaceName: fleet-default}
  status:
    conditions:
    - {lastUpdateTime: '2026-06-01T06:59:10Z', message: 'waiting for at least one control plane, etcd, and worker node to
        be registered', reason: Waiting, status: Unknown, type: Ready}
    - {lastUpdateTime: '2026-06-01T06:59:10Z', message: '', reason: '', status: 'False', type: Connected}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: rancher
    namespace: cattle-system
    generation: 1
    creationTimestamp: '2026-06-01T11:59:06Z'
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
    - {type: Available, status: 'True', lastUpdateTime: '2026-06-01T11:59:06Z', lastTransitionTime: '2026-06-01T11:59:06Z',
      reason: MinimumReplicasAvailable, message: Deployment has minimum availability.}
    - {type: Progressing, status: 'True', lastUpdateTime: '2026-06-01T11:59:06Z', lastTransitionTime: '2026-06-01T11:59:06Z',
      reason: NewReplicaSetAvailable, message: ReplicaSet "rancher-66fb97d7c4" has successfully progressed.}
- apiVersion: v1
  kind: Pod
  metadata:
    name: rancher-66fb97d7c4-cp5pg
    generateName: rancher-66fb97d7c4-
    namespace: cattle-system
    generation: 1
    creationTimestamp: '2026-06-01T11:59:06Z'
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
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:06Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:06Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:06Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:06Z'}
    hostIP: 127.0.0.1
    podIP: 198.18.0.54
    podIPs:
    - {ip: 198.18.0.54}
    startTime: '2026-06-01T11:59:06Z'
    containerStatuses:
    - name: rancher-audit-log
      state:
        running: {startedAt: '2026-06-01T11:59:06Z'}
      lastState: {}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
      imageID: ''
      started: true
    - name: rancher
      state:
        running: {startedAt: '2026-06-01T11:59:06Z'}
      lastState: {}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
      imageID: ''
      started: true
    qosClass: BestEffort
variants:
  rancher-waiting-on-machines:
    ask: why-stuck cluster probes
    change:
      Cluster fleet-default/empty:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
        status:
          conditions:
          - {lastUpdateTime: '2026-06-01T06:59:09Z', message: 'waiting for at least one control plane, etcd, and worker node
              to be registered', reason: Waiting, status: Unknown, type: Ready}
          - {lastUpdateTime: '2026-06-01T06:59:09Z', message: '', reason: '', status: 'False', type: Connected}
      Cluster c-m-98b61c54:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
        status:
          conditions:
          - {lastUpdateTime: '2026-06-01T06:59:09Z', message: 'waiting for at least one control plane, etcd, and worker node
              to be registered', reason: Waiting, status: Unknown, type: Ready}
          - {lastUpdateTime: '2026-06-01T06:59:09Z', message: '', reason: '', status: 'False', type: Connected}
      Deployment cattle-system/rancher:
        metadata: {creationTimestamp: '2026-06-01T11:59:05Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastUpdateTime: '2026-06-01T11:59:05Z', lastTransitionTime: '2026-06-01T11:59:05Z',
            reason: MinimumReplicasAvailable, message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastUpdateTime: '2026-06-01T11:59:05Z', lastTransitionTime: '2026-06-01T11:59:05Z',
            reason: NewReplicaSetAvailable, message: ReplicaSet "rancher-66fb97d7c4" has successfully progressed.}
      Pod cattle-system/rancher-66fb97d7c4-cp5pg:
        metadata: {creationTimestamp: '2026-06-01T11:59:05Z'}
        status:
          conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:05Z'}
          - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:05Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:05Z'}
          - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:05Z'}
          startTime: '2026-06-01T11:59:05Z'
          containerStatuses:
          - name: rancher-audit-log
            state:
              running: {startedAt: '2026-06-01T11:59:05Z'}
            lastState: {}
            ready: true
            restartCount: 0
            image: registry.example/app:1.0
            imageID: ''
            started: true
          - name: rancher
            state:
              running: {startedAt: '2026-06-01T11:59:05Z'}
            lastState: {}
            ready: true
            restartCount: 0
            image: registry.example/app:1.0
            imageID: ''
            started: true
    add:
    - apiVersion: provisioning.cattle.io/v1
      kind: Cluster
      metadata:
        creationTimestamp: '2026-06-01T11:59:09Z'
        finalizers: [wrangler.cattle.io/provisioning-cluster-remove]
        generation: 1
        name: probes
        namespace: fleet-default
      spec:
        rkeConfig: {}
      status:
        clusterName: c-m-fa6de785
        conditions:
        - {lastUpdateTime: '2026-06-01T06:59:09Z', message: 'configuring bootstrap node(s) custom-47: waiting for probes:
            etcd, kubelet', reason: Waiting, status: Unknown, type: Provisioned}
        - {lastUpdateTime: '2026-06-01T06:59:09Z', message: '', reason: '', status: 'False', type: Connected}
    - apiVersion: management.cattle.io/v3
      kind: Cluster
      metadata:
        creationTimestamp: '2026-06-01T11:59:09Z'
        finalizers: [controller.cattle.io/cluster-scoped-gc, wrangler.cattle.io/mgmt-cluster-remove]
        generation: 1
        name: c-m-fa6de785
      spec: {displayName: probes, fleetWorkspaceName: fleet-default}
      status:
        conditions:
        - {lastUpdateTime: '2026-06-01T06:59:09Z', message: 'configuring bootstrap node(s) custom-47: waiting for probes:
            etcd, kubelet', reason: Waiting, status: Unknown, type: Provisioned}
        - {lastUpdateTime: '2026-06-01T06:59:09Z', message: '', reason: '', status: 'False', type: Connected}
    expect: {verdict: stuck, cause: rancher-waiting-on-machines, culprit: Cluster fleet-default/probes, certainty: likely}
  rancher-drain-stuck:
    ask: why-stuck cluster upgrade
    change:
      Cluster fleet-default/empty:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
        status:
          conditions:
          - {lastUpdateTime: '2026-06-01T06:59:09Z', message: 'waiting for at least one control plane, etcd, and worker node
              to be registered', reason: Waiting, status: Unknown, type: Ready}
          - {lastUpdateTime: '2026-06-01T06:59:09Z', message: '', reason: '', status: 'False', type: Connected}
      Cluster c-m-98b61c54:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
        status:
          conditions:
          - {lastUpdateTime: '2026-06-01T06:59:09Z', message: 'waiting for at least one control plane, etcd, and worker node
              to be registered', reason: Waiting, status: Unknown, type: Ready}
          - {lastUpdateTime: '2026-06-01T06:59:09Z', message: '', reason: '', status: 'False', type: Connected}
      Deployment cattle-system/rancher:
        metadata: {creationTimestamp: '2026-06-01T11:59:05Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastUpdateTime: '2026-06-01T11:59:05Z', lastTransitionTime: '2026-06-01T11:59:05Z',
            reason: MinimumReplicasAvailable, message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastUpdateTime: '2026-06-01T11:59:05Z', lastTransitionTime: '2026-06-01T11:59:05Z',
            reason: NewReplicaSetAvailable, message: ReplicaSet "rancher-66fb97d7c4" has successfully progressed.}
      Pod cattle-system/rancher-66fb97d7c4-cp5pg:
        metadata: {creationTimestamp: '2026-06-01T11:59:05Z'}
        status:
          conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:05Z'}
          - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:05Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:05Z'}
          - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:05Z'}
          startTime: '2026-06-01T11:59:05Z'
          containerStatuses:
          - name: rancher-audit-log
            state:
              running: {startedAt: '2026-06-01T11:59:05Z'}
            lastState: {}
            ready: true
            restartCount: 0
            image: registry.example/app:1.0
            imageID: ''
            started: true
          - name: rancher
            state:
              running: {startedAt: '2026-06-01T11:59:05Z'}
            lastState: {}
            ready: true
            restartCount: 0
            image: registry.example/app:1.0
            imageID: ''
            started: true
    add:
    - apiVersion: provisioning.cattle.io/v1
      kind: Cluster
      metadata:
        creationTimestamp: '2026-06-01T11:59:09Z'
        finalizers: [wrangler.cattle.io/provisioning-cluster-remove]
        generation: 1
        name: probes
        namespace: fleet-default
      spec:
        rkeConfig: {}
      status:
        clusterName: c-m-fa6de785
        conditions:
        - {lastUpdateTime: '2026-06-01T06:59:09Z', message: 'configuring bootstrap node(s) custom-47: waiting for probes:
            etcd, kubelet', reason: Waiting, status: Unknown, type: Provisioned}
        - {lastUpdateTime: '2026-06-01T06:59:09Z', message: '', reason: '', status: 'False', type: Connected}
    - apiVersion: provisioning.cattle.io/v1
      kind: Cluster
      metadata:
        creationTimestamp: '2026-06-01T11:59:10Z'
        finalizers: [wrangler.cattle.io/provisioning-cluster-remove]
        generation: 1
        name: upgrade
        namespace: fleet-default
      spec:
        rkeConfig: {}
      status:
        clusterName: c-m-193b383d
        conditions:
        - {lastUpdateTime: '2026-06-01T11:59:10Z', message: '', reason: '', status: 'True', type: Ready}
        - {lastUpdateTime: '2026-06-01T11:59:10Z', message: '', reason: '', status: 'True', type: Connected}
        - {lastUpdateTime: '2026-06-01T06:59:09Z', message: 'draining worker node(s) custom-12: draining node', reason: Waiting,
          status: Unknown, type: Updated}
    - apiVersion: management.cattle.io/v3
      kind: Cluster
      metadata:
        creationTimestamp: '2026-06-01T11:59:10Z'
        finalizers: [controller.cattle.io/cluster-scoped-gc, wrangler.cattle.io/mgmt-cluster-remove]
        generation: 1
        name: c-m-193b383d
      spec: {displayName: upgrade, fleetWorkspaceName: fleet-default}
      status:
        conditions:
        - {lastUpdateTime: '2026-06-01T11:59:10Z', message: '', reason: '', status: 'True', type: Ready}
        - {lastUpdateTime: '2026-06-01T11:59:10Z', message: '', reason: '', status: 'True', type: Connected}
        - {lastUpdateTime: '2026-06-01T06:59:09Z', message: 'draining worker node(s) custom-12: draining node', reason: Waiting,
          status: Unknown, type: Updated}
    - apiVersion: management.cattle.io/v3
      kind: Cluster
      metadata:
        creationTimestamp: '2026-06-01T11:59:09Z'
        finalizers: [controller.cattle.io/cluster-scoped-gc, wrangler.cattle.io/mgmt-cluster-remove]
        generation: 1
        name: c-m-fa6de785
      spec: {displayName: probes, fleetWorkspaceName: fleet-default}
      status:
        conditions:
        - {lastUpdateTime: '2026-06-01T06:59:09Z', message: 'configuring bootstrap node(s) custom-47: waiting for probes:
            etcd, kubelet', reason: Waiting, status: Unknown, type: Provisioned}
        - {lastUpdateTime: '2026-06-01T06:59:09Z', message: '', reason: '', status: 'False', type: Connected}
    expect: {verdict: stuck, cause: rancher-drain-stuck, culprit: Cluster fleet-default/upgrade, certainty: confirmed}
  rancher-provider-error:
    ask: why-stuck cluster eks
    change:
      Cluster fleet-default/empty:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
        status:
          conditions:
          - {lastUpdateTime: '2026-06-01T06:59:09Z', message: 'waiting for at least one control plane, etcd, and worker node
              to be registered', reason: Waiting, status: Unknown, type: Ready}
          - {lastUpdateTime: '2026-06-01T06:59:09Z', message: '', reason: '', status: 'False', type: Connected}
      Cluster c-m-98b61c54:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
        status:
          conditions:
          - {lastUpdateTime: '2026-06-01T06:59:09Z', message: 'waiting for at least one control plane, etcd, and worker node
              to be registered', reason: Waiting, status: Unknown, type: Ready}
          - {lastUpdateTime: '2026-06-01T06:59:09Z', message: '', reason: '', status: 'False', type: Connected}
      Deployment cattle-system/rancher:
        metadata: {creationTimestamp: '2026-06-01T11:59:05Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastUpdateTime: '2026-06-01T11:59:05Z', lastTransitionTime: '2026-06-01T11:59:05Z',
            reason: MinimumReplicasAvailable, message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastUpdateTime: '2026-06-01T11:59:05Z', lastTransitionTime: '2026-06-01T11:59:05Z',
            reason: NewReplicaSetAvailable, message: ReplicaSet "rancher-66fb97d7c4" has successfully progressed.}
      Pod cattle-system/rancher-66fb97d7c4-cp5pg:
        metadata: {creationTimestamp: '2026-06-01T11:59:05Z'}
        status:
          conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:05Z'}
          - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:05Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:05Z'}
          - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:05Z'}
          startTime: '2026-06-01T11:59:05Z'
          containerStatuses:
          - name: rancher-audit-log
            state:
              running: {startedAt: '2026-06-01T11:59:05Z'}
            lastState: {}
            ready: true
            restartCount: 0
            image: registry.example/app:1.0
            imageID: ''
            started: true
          - name: rancher
            state:
              running: {startedAt: '2026-06-01T11:59:05Z'}
            lastState: {}
            ready: true
            restartCount: 0
            image: registry.example/app:1.0
            imageID: ''
            started: true
    add:
    - apiVersion: provisioning.cattle.io/v1
      kind: Cluster
      metadata:
        creationTimestamp: '2026-06-01T11:59:10Z'
        finalizers: [wrangler.cattle.io/provisioning-cluster-remove]
        generation: 1
        name: eks
        namespace: fleet-default
      spec: {}
      status:
        clusterName: c-m-68c63e87
        conditions:
        - {lastUpdateTime: '2026-06-01T11:59:10Z', message: '', reason: '', status: 'True', type: Ready}
        - {lastUpdateTime: '2026-06-01T11:59:10Z', message: '', reason: '', status: 'True', type: Connected}
        - {lastUpdateTime: '2026-06-01T06:59:09Z', message: 'InvalidClientTokenId: the security token is invalid', reason: Error,
          status: 'False', type: Updated}
    - apiVersion: provisioning.cattle.io/v1
      kind: Cluster
      metadata:
        creationTimestamp: '2026-06-01T11:59:09Z'
        finalizers: [wrangler.cattle.io/provisioning-cluster-remove]
        generation: 1
        name: probes
        namespace: fleet-default
      spec:
        rkeConfig: {}
      status:
        clusterName: c-m-fa6de785
        conditions:
        - {lastUpdateTime: '2026-06-01T06:59:09Z', message: 'configuring bootstrap node(s) custom-47: waiting for probes:
            etcd, kubelet', reason: Waiting, status: Unknown, type: Provisioned}
        - {lastUpdateTime: '2026-06-01T06:59:09Z', message: '', reason: '', status: 'False', type: Connected}
    - apiVersion: provisioning.cattle.io/v1
      kind: Cluster
      metadata:
        creationTimestamp: '2026-06-01T11:59:10Z'
        finalizers: [wrangler.cattle.io/provisioning-cluster-remove]
        generation: 1
        name: upgrade
        namespace: fleet-default
      spec:
        rkeConfig: {}
      status:
        clusterName: c-m-193b383d
        conditions:
        - {lastUpdateTime: '2026-06-01T11:59:10Z', message: '', reason: '', status: 'True', type: Ready}
        - {lastUpdateTime: '2026-06-01T11:59:10Z', message: '', reason: '', status: 'True', type: Connected}
        - {lastUpdateTime: '2026-06-01T06:59:09Z', message: 'draining worker node(s) custom-12: draining node', reason: Waiting,
          status: Unknown, type: Updated}
    - apiVersion: management.cattle.io/v3
      kind: Cluster
      metadata:
        creationTimestamp: '2026-06-01T11:59:10Z'
        finalizers: [controller.cattle.io/cluster-scoped-gc, wrangler.cattle.io/mgmt-cluster-remove]
        generation: 1
        name: c-m-193b383d
      spec: {displayName: upgrade, fleetWorkspaceName: fleet-default}
      status:
        conditions:
        - {lastUpdateTime: '2026-06-01T11:59:10Z', message: '', reason: '', status: 'True', type: Ready}
        - {lastUpdateTime: '2026-06-01T11:59:10Z', message: '', reason: '', status: 'True', type: Connected}
        - {lastUpdateTime: '2026-06-01T06:59:09Z', message: 'draining worker node(s) custom-12: draining node', reason: Waiting,
          status: Unknown, type: Updated}
    - apiVersion: management.cattle.io/v3
      kind: Cluster
      metadata:
        creationTimestamp: '2026-06-01T11:59:10Z'
        finalizers: [controller.cattle.io/cluster-scoped-gc, wrangler.cattle.io/mgmt-cluster-remove]
        generation: 1
        name: c-m-68c63e87
      spec:
        displayName: eks
        eksConfig: {displayName: eks}
        fleetWorkspaceName: fleet-default
      status:
        conditions:
        - {lastUpdateTime: '2026-06-01T11:59:10Z', message: '', reason: '', status: 'True', type: Ready}
        - {lastUpdateTime: '2026-06-01T11:59:10Z', message: '', reason: '', status: 'True', type: Connected}
        - {lastUpdateTime: '2026-06-01T06:59:09Z', message: 'InvalidClientTokenId: the security token is invalid', reason: Error,
          status: 'False', type: Updated}
    - apiVersion: management.cattle.io/v3
      kind: Cluster
      metadata:
        creationTimestamp: '2026-06-01T11:59:09Z'
        finalizers: [controller.cattle.io/cluster-scoped-gc, wrangler.cattle.io/mgmt-cluster-remove]
        generation: 1
        name: c-m-fa6de785
      spec: {displayName: probes, fleetWorkspaceName: fleet-default}
      status:
        conditions:
        - {lastUpdateTime: '2026-06-01T06:59:09Z', message: 'configuring bootstrap node(s) custom-47: waiting for probes:
            etcd, kubelet', reason: Waiting, status: Unknown, type: Provisioned}
        - {lastUpdateTime: '2026-06-01T06:59:09Z', message: '', reason: '', status: 'False', type: Connected}
    expect: {verdict: stuck, cause: rancher-provider-error, culprit: Cluster fleet-default/eks, certainty: likely}
