about: An aggregated api that is only down or unreachable is kept.
ask: why-stuck ns storefront
expect: {verdict: stuck, cause: apiservice-backend-down, culprit: Deployment operators/adapter, certainty: confirmed}
failing: [operators.example/v1beta1]
objects:
- apiVersion: v1
  kind: Namespace
  metadata:
    name: storefront
    creationTimestamp: '2026-06-01T11:59:10Z'
    deletionTimestamp: '2026-06-01T11:59:10Z'
    labels: {kubernetes.io/metadata.name: storefront}
  spec:
    finalizers: [kubernetes]
  status: {phase: Terminating}
- apiVersion: apiregistration.k8s.io/v1
  kind: APIService
  metadata: {name: v1beta1.operators.example, creationTimestamp: '2026-06-01T11:59:09Z'}
  spec:
    service: {namespace: operators, name: adapter, port: 23039}
    group: operators.example
    version: v1beta1
    caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJiekNDQVJTZ0F3SUJBZ0lVWWVBTXpBcWI5QXFLMUJ6M04vU0poaStHV3VFd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXd3S2MyRnVaR0p2ZUMxallUQWVGdzB5TmpFeU1qZ3dOVEU0TVRaYUZ3MHlOekV5TWprdwpOVEU0TVRaYU1CVXhFekFSQmdOVkJBTU1Dbk5oYm1SaWIzZ3RZMkV3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFUM0djSVdYQitXZ1lqYVF4cUE3NjVJL2hzYzBOSzJVMExyc2dyRlBuazh2UmJBdW1QSTAxV04KVjNxSWVlVHhIV1U0RTMwdWN2amd3clB5MG5TY0E2VjVvMEl3UURBZEJnTlZIUTRFRmdRVTR5TTl0OGdOMTVnKwo4TmJ3S2p3WjVZaGg1dFV3RHdZRFZSMFRBUUgvQkFVd0F3RUIvekFPQmdOVkhROEJBZjhFQkFNQ0FZWXdDZ1lJCktvWkl6ajBFQXdJRFNRQXdSZ0loQU1MN0Fqbjl4Y2tiMERJeURIbG9ZR2hiaEpzZnJrT0dUYUVBclVVeFVCZXoKQWlFQTBGMUFPNUZ5cU1TMXpBZkhFdmJoWE9DcDZSdnFTaVh4czF2dklkSTEvZDQ9Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
    groupPriorityMinimum: 100
    versionPriority: 100
  status:
    conditions:
    - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:09Z', reason: MissingEndpoints, message: endpointslices
        for service/adapter in "operators" have no addresses with port name "main"}
- apiVersion: v1
  kind: Service
  metadata: {name: adapter, namespace: operators, creationTimestamp: '2026-06-01T11:59:08Z'}
  spec:
    ports:
    - {name: main, protocol: TCP, port: 23039, targetPort: 23039}
    selector: {app: adapter}
    clusterIP: 127.77.240.65
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: adapter
    namespace: operators
    generation: 2
    creationTimestamp: '2026-06-01T11:59:08Z'
    labels: {app: adapter}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 0
    selector:
      matchLabels: {app: adapter}
    template:
      metadata:
        labels: {app: adapter}
      spec:
        containers:
        - name: app
          image: registry.example/app:1.0
          ports:
          - {containerPort: 23039, protocol: TCP}
        restartPolicy: Always
    strategy:
      type: RollingUpdate
      rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
    progressDeadlineSeconds: 600
  status:
    observedGeneration: 2
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "adapter-f8cb9dfb6" has successfully progressed.}
- apiVersion: discovery.k8s.io/v1
  kind: EndpointSlice
  metadata:
    name: adapter-pzvjx
    namespace: operators
    generation: 4
    creationTimestamp: '2026-06-01T11:59:08Z'
    labels: {endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io, kubernetes.io/service-name: adapter}
    ownerReferences:
    - {apiVersion: v1, kind: Service, name: adapter, controller: true}
  addressType: IPv4
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: adapter-f8cb9dfb6
    namespace: operators
    generation: 2
    creationTimestamp: '2026-06-01T11:59:08Z'
    labels: {app: adapter, pod-template-hash: f8cb9dfb6}
    annotations: {deployment.kubernetes.io/desired-replicas: '0', deployment.kubernetes.io/max-replicas: '0', deployment.kubernetes.io/revision: '1'}
    ownerReferences:
    - {apiVersion: apps/v1, kind: Deployment, name: adapter, controller: true}
  spec:
    replicas: 0
    selector:
      matchLabels: {app: adapter, pod-template-hash: f8cb9dfb6}
    template:
      metadata:
        labels: {app: adapter, pod-template-hash: f8cb9dfb6}
      spec:
        containers:
        - name: app
          image: registry.example/app:1.0
          ports:
          - {containerPort: 23039, protocol: TCP}
        restartPolicy: Always
  status: {replicas: 0, observedGeneration: 2}
variants:
  control-plane-firewall:
    remove: [EndpointSlice operators/adapter-pzvjx, ReplicaSet operators/adapter-f8cb9dfb6]
    change:
      Namespace storefront:
        metadata: {creationTimestamp: '2026-06-01T11:59:03Z', deletionTimestamp: '2026-06-01T11:59:03Z'}
      APIService v1beta1.operators.example:
        metadata: {creationTimestamp: '2026-06-01T11:59:02Z'}
        status:
          conditions:
          - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:02Z', reason: FailedDiscoveryCheck, message: 'failing
              or missing response from https://127.77.240.65:23039/apis/operators.example/v1beta1: Get "https://127.77.240.65:23039/apis/operators.example/v1beta1":
              net/http: request canceled (Client.Timeout exceeded while awaiting headers)'}
      Service operators/adapter:
        metadata: {creationTimestamp: '2026-06-01T11:59:01Z'}
      Deployment operators/adapter:
        metadata: {generation: 3, creationTimestamp: '2026-06-01T11:59:01Z'}
        spec: {replicas: 1}
        status:
          observedGeneration: 3
          replicas: 1
          updatedReplicas: 1
          readyReplicas: 1
          availableReplicas: 1
          conditions:
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:01Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "adapter-f8cb9dfb6" has successfully progressed.}
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:04Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
    add:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: adapter-f8cb9dfb6-5mct4
        namespace: operators
        generation: 1
        creationTimestamp: '2026-06-01T11:59:04Z'
        labels: {app: adapter, pod-template-hash: f8cb9dfb6}
        ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: adapter-f8cb9dfb6, controller: true}
      spec:
        containers:
        - name: app
          image: registry.example/app:1.0
          ports:
          - {containerPort: 23039, protocol: TCP}
        restartPolicy: Always
        serviceAccountName: default
        nodeName: node-1
      status:
        phase: Running
        conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:04Z'}
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:04Z'}
        - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:04Z'}
        - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:04Z'}
        podIP: 198.18.0.79
        startTime: '2026-06-01T11:59:04Z'
        containerStatuses:
        - name: app
          state:
            running: {startedAt: '2026-06-01T11:59:04Z'}
          ready: true
          restartCount: 0
          image: registry.example/app:1.0
    expect: {verdict: stuck, cause: control-plane-firewall, culprit: APIService v1beta1.operators.example, certainty: likely}
