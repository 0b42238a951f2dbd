about: A built in provisioner needs a csi driver that is not installed.
ask: why-stuck pvc storefront/data
expect:
  verdict: stuck
  cause: csi-driver-missing
  culprit: CSIDriver ebs.csi.aws.com
  certainty: confirmed
  says: [aws-ebs-csi-driver, ExternalProvisioning]
objects:
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    name: data
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:10Z'
    annotations: {volume.beta.kubernetes.io/storage-provisioner: ebs.csi.aws.com, volume.kubernetes.io/storage-provisioner: ebs.csi.aws.com}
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
  provisioner: kubernetes.io/aws-ebs
  reclaimPolicy: Delete
  volumeBindingMode: Immediate
- apiVersion: v1
  kind: Event
  metadata: {name: data.18f5a1aeedd48c65, namespace: storefront, creationTimestamp: '2026-06-01T11:59:10Z'}
  involvedObject: {kind: PersistentVolumeClaim, namespace: storefront, name: data, apiVersion: v1}
  reason: ExternalProvisioning
  message: Waiting for a volume to be created either by the external provisioner 'ebs.csi.aws.com' or manually by the system
    administrator. If volume creation is delayed, please verify that the provisioner is running and correctly registered.
  source: {component: persistentvolume-controller}
  firstTimestamp: '2026-06-01T11:59:10Z'
  lastTimestamp: '2026-06-01T11:59:10Z'
  count: 1
  type: Normal
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: guard
    namespace: operators
    generation: 1
    creationTimestamp: '2026-06-01T11:59:02Z'
    labels: {app: guard}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: guard}
    template:
      metadata:
        labels: {app: guard}
      spec:
        containers:
        - name: app
          image: registry.example/app:1.0
          ports:
          - {containerPort: 26833, protocol: TCP}
        restartPolicy: Always
    strategy:
      type: RollingUpdate
      rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
    progressDeadlineSeconds: 600
  status:
    observedGeneration: 1
    unavailableReplicas: 1
    conditions:
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:02Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "guard-76dbfff475" has successfully progressed.}
    - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:06Z', reason: MinimumReplicasUnavailable, message: Deployment
        does not have minimum availability.}
variants:
  csi-driver-missing:
    ask: why-stuck pod storefront/user
    change:
      PersistentVolumeClaim storefront/data:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
      StorageClass storefront:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
      Event storefront/data.18f5a1aeedd48c65:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
        firstTimestamp: '2026-06-01T11:59:09Z'
        lastTimestamp: '2026-06-01T11:59:09Z'
      Deployment operators/guard:
        metadata: {creationTimestamp: '2026-06-01T11:59:01Z'}
        status:
          conditions:
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:01Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "guard-76dbfff475" has successfully progressed.}
          - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:05Z', reason: MinimumReplicasUnavailable,
            message: Deployment does not have minimum availability.}
    add:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: user
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {app: user}
      spec:
        volumes:
        - name: data
          persistentVolumeClaim: {claimName: data}
        - name: kube-api-access-qncdb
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
        - {type: PodScheduled, observedGeneration: 1, status: 'False', lastTransitionTime: '2026-06-01T11:59:09Z', reason: Unschedulable,
          message: '0/1 nodes are available: pod has unbound immediate PersistentVolumeClaims. not found'}
    - apiVersion: v1
      kind: Event
      metadata: {name: user.18f5a1aeee98dd28, namespace: storefront, creationTimestamp: '2026-06-01T11:59:09Z'}
      involvedObject: {kind: Pod, namespace: storefront, name: user, apiVersion: v1}
      reason: FailedScheduling
      message: '0/1 nodes are available: pod has unbound immediate PersistentVolumeClaims. not found'
      type: Warning
      eventTime: '2026-06-01T11:59:09.903754Z'
      action: Scheduling
    - apiVersion: v1
      kind: Namespace
      metadata:
        name: storefront
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {kubernetes.io/metadata.name: storefront}
      spec:
        finalizers: [kubernetes]
      status: {phase: Active}
    expect:
      verdict: stuck
      cause: csi-driver-missing
      culprit: CSIDriver ebs.csi.aws.com
      certainty: confirmed
      says: [aws-ebs-csi-driver, ExternalProvisioning]
  triage:
    ask: triage storefront
    errors:
    - {resource: podtemplates, namespace: storefront, status: 403, message: 'podtemplates is forbidden: User "limited-030e58"
        cannot list resource "podtemplates" in API group "" in the namespace "storefront"'}
    - {resource: endpoints, namespace: storefront, status: 403, message: 'endpoints is forbidden: User "limited-030e58" cannot
        list resource "endpoints" in API group "" in the namespace "storefront"'}
    - {resource: replicationcontrollers, namespace: storefront, status: 403, message: 'replicationcontrollers is forbidden:
        User "limited-030e58" cannot list resource "replicationcontrollers" in API group "" in the namespace "storefront"'}
    - {resource: poddisruptionbudgets.policy, namespace: storefront, status: 403, message: 'poddisruptionbudgets.policy is
        forbidden: User "limited-030e58" cannot list resource "poddisruptionbudgets" in API group "policy" in the namespace
        "storefront"'}
    - {resource: ingresses.networking.k8s.io, namespace: storefront, status: 403, message: 'ingresses.networking.k8s.io is
        forbidden: User "limited-030e58" cannot list resource "ingresses" in API group "networking.k8s.io" in the namespace
        "storefront"'}
    - {resource: resourceclaims.resource.k8s.io, namespace: storefront, status: 403, message: 'resourceclaims.resource.k8s.io
        is forbidden: User "limited-030e58" cannot list resource "resourceclaims" in API group "resource.k8s.io" in the namespace
        "storefront"'}
    - {resource: resourceclaimtemplates.resource.k8s.io, namespace: storefront, status: 403, message: 'resourceclaimtemplates.resource.k8s.io
        is forbidden: User "limited-030e58" cannot list resource "resourceclaimtemplates" in API group "resource.k8s.io" in
        the namespace "storefront"'}
    - {resource: csistoragecapacities.storage.k8s.io, namespace: storefront, status: 403, message: 'csistoragecapacities.storage.k8s.io
        is forbidden: User "limited-030e58" cannot list resource "csistoragecapacities" in API group "storage.k8s.io" in the
        namespace "storefront"'}
    remove: [Event storefront/data.18f5a1aeedd48c65, Deployment operators/guard]
    change:
      PersistentVolumeClaim storefront/data:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
      StorageClass storefront:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
    add:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: user
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {app: user}
      spec:
        volumes:
        - name: data
          persistentVolumeClaim: {claimName: data}
        - name: kube-api-access-qncdb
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
        - {type: PodScheduled, observedGeneration: 1, status: 'False', lastTransitionTime: '2026-06-01T11:59:09Z', reason: Unschedulable,
          message: '0/1 nodes are available: pod has unbound immediate PersistentVolumeClaims. not found'}
    - apiVersion: v1
      kind: Event
      metadata: {name: user.18f5a1aeee98dd28, namespace: storefront, creationTimestamp: '2026-06-01T11:59:09Z'}
      involvedObject: {kind: Pod, namespace: storefront, name: user, apiVersion: v1}
      reason: FailedScheduling
      message: '0/1 nodes are available: pod has unbound immediate PersistentVolumeClaims. not found'
      type: Warning
      eventTime: '2026-06-01T11:59:09.903754Z'
      action: Scheduling
    expect:
      rows: [csi-driver-missing]
