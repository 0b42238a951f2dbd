about: An APIService outlived its Service, so no namespace can be emptied.
ask: why-stuck ns shop
expect:
  verdict: stuck
  cause: apiservice-service-missing
  culprit: APIService v1beta1.metrics.k8s.io
  certainty: confirmed
  plan: remove-apiservice
  steps: [delete APIService v1beta1.metrics.k8s.io, patch Namespace shop]
objects:
- apiVersion: v1
  kind: Namespace
  metadata:
    name: shop
    labels: {kubernetes.io/metadata.name: shop}
    deletionTimestamp: '2026-06-01T10:00:00Z'
  spec:
    finalizers: [kubernetes]
  status:
    phase: Terminating
    conditions:
    - {type: NamespaceDeletionDiscoveryFailure, status: 'True', lastTransitionTime: '2026-06-01T10:00:00Z', reason: DiscoveryFailed,
      message: 'Discovery failed for some groups, 1 failing: unable to retrieve the complete list of server APIs: metrics.k8s.io/v1beta1:
        stale GroupVersion discovery: metrics.k8s.io/v1beta1'}
- apiVersion: apiregistration.k8s.io/v1
  kind: APIService
  metadata: {name: v1beta1.metrics.k8s.io}
  spec:
    group: metrics.k8s.io
    version: v1beta1
    service: {namespace: monitoring, name: adapter, port: 443}
  status:
    conditions:
    - {type: Available, status: 'False', lastTransitionTime: '2026-05-29T12:00:00Z', reason: ServiceNotFound, message: service/adapter
        in "monitoring" is not present}
- apiVersion: v1
  kind: Node
  metadata: {name: node-1}
  status:
    conditions:
    - {type: Ready, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z', lastHeartbeatTime: '2026-06-01T11:59:50Z'}
failing: [metrics.k8s.io/v1beta1]
variants:
  without-wildcard-rights:
    about: Not every kind may be listed.
    errors:
    - {resource: secrets, status: 403, message: secrets is forbidden}
    - {resource: serviceaccounts, status: 403, message: serviceaccounts is forbidden}
    - {resource: podtemplates, status: 403, message: podtemplates is forbidden}
    - {resource: replicationcontrollers, status: 403, message: replicationcontrollers is forbidden}
    expect:
      verdict: stuck
      cause: apiservice-service-missing
      culprit: APIService v1beta1.metrics.k8s.io
      certainty: confirmed
      plan: remove-apiservice
      steps: [delete APIService v1beta1.metrics.k8s.io, patch Namespace shop]
  asked-directly:
    about: It is asked about by its group.
    ask: why-stuck apiservice metrics.k8s.io
    expect:
      verdict: stuck
      cause: apiservice-service-missing
      culprit: APIService v1beta1.metrics.k8s.io
      certainty: confirmed
      plan: remove-apiservice
      steps: [delete APIService v1beta1.metrics.k8s.io]
  in-triage:
    about: '`triage` finds it.'
    ask: triage monitoring
    add:
    - apiVersion: v1
      kind: Namespace
      metadata:
        name: monitoring
        labels: {kubernetes.io/metadata.name: monitoring}
      spec:
        finalizers: [kubernetes]
      status: {phase: Active}
    expect:
      rows: [apiservice-service-missing]
  install-half-applied:
    about: The APIService is 45 seconds old, and its Service still to come.
    change:
      APIService v1beta1.metrics.k8s.io:
        metadata: {creationTimestamp: '2026-06-01T11:59:15Z'}
        status:
          conditions:
            0: {lastTransitionTime: '2026-06-01T11:59:15Z'}
    expect:
      verdict: progressing
      cause: backend-starting
      look_alike_of: apiservice-service-missing
      says: [does not exist yet]
      withheld: proved
  install-half-applied-asked-directly:
    about: The same, of the APIService.
    change:
      APIService v1beta1.metrics.k8s.io:
        metadata: {creationTimestamp: '2026-06-01T11:59:15Z'}
        status:
          conditions:
            0: {lastTransitionTime: '2026-06-01T11:59:15Z'}
    ask: why-stuck apiservice metrics.k8s.io
    expect:
      verdict: progressing
      cause: backend-starting
      look_alike_of: apiservice-service-missing
      says: []
      withheld: proved
  service-just-deleted:
    about: Its Service went ten seconds ago.
    add:
    - apiVersion: apiregistration.k8s.io/v1
      kind: APIService
      metadata: {name: v1beta1.metrics.k8s.io}
      spec:
        group: metrics.k8s.io
        version: v1beta1
        service: {namespace: monitoring, name: adapter, port: 443}
      status:
        conditions:
        - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:50Z', reason: ServiceNotFound, message: service/adapter
            in "monitoring" is not present}
    expect:
      verdict: stuck
      cause: apiservice-service-missing
      look_alike_of: apiservice-service-missing
      says: []
      withheld: lasted
  workload-remains:
    about: Only the Service was deleted.
    add:
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: adapter
        namespace: monitoring
        generation: 1
        annotations: {deployment.kubernetes.io/revision: '1'}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: adapter}
        template:
          metadata:
            labels: {app: adapter}
          spec:
            containers:
            - {name: app, image: 'registry.example/adapter:1.0'}
      status:
        observedGeneration: 1
        replicas: 1
        updatedReplicas: 1
        readyReplicas: 1
        availableReplicas: 1
        conditions:
        - {type: Available, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z'}
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z', reason: NewReplicaSetAvailable}
    - apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        name: adapter-6d4f
        namespace: monitoring
        generation: 1
        annotations: {deployment.kubernetes.io/revision: '1'}
        labels: {app: adapter}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: adapter, controller: true}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: adapter}
        template:
          metadata:
            labels: {app: adapter}
          spec:
            containers:
            - {name: app, image: 'registry.example/adapter:1.0'}
      status: {replicas: 1, readyReplicas: 1}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: adapter-6d4f-x2k9p
        namespace: monitoring
        labels: {app: adapter}
        creationTimestamp: '2026-05-12T12:00:00Z'
        ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: adapter-6d4f, controller: true}
      spec:
        nodeName: node-1
        containers:
        - {name: app, image: 'registry.example/adapter:1.0'}
      status:
        phase: Running
        conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z'}
        - {type: Ready, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z'}
        containerStatuses:
        - name: app
          image: registry.example/adapter:1.0
          ready: true
          restartCount: 0
          state:
            running: {startedAt: '2026-05-12T12:00:00Z'}
    expect:
      verdict: stuck
      cause: apiservice-service-missing
      culprit: Service monitoring/adapter
      look_alike_of: apiservice-service-missing
      says: [Put the Service back]
  backend-gone:
    about: The Service is left, with nothing behind it.
    add:
    - apiVersion: apiregistration.k8s.io/v1
      kind: APIService
      metadata: {name: v1beta1.metrics.k8s.io}
      spec:
        group: metrics.k8s.io
        version: v1beta1
        service: {namespace: monitoring, name: adapter, port: 443}
      status:
        conditions:
        - {type: Available, status: 'False', lastTransitionTime: '2026-05-29T12:00:00Z', reason: MissingEndpoints, message: endpoints
            for service/adapter have no addresses}
    - apiVersion: v1
      kind: Service
      metadata: {name: adapter, namespace: monitoring}
      spec:
        type: ClusterIP
        selector: {app: adapter}
        ports:
        - {port: 443, targetPort: 6443}
    expect: {verdict: stuck, cause: apiservice-backend-gone, culprit: APIService v1beta1.metrics.k8s.io, certainty: confirmed,
      plan: remove-apiservice}
  backend-down:
    about: Its Deployment is scaled to zero.
    add:
    - apiVersion: apiregistration.k8s.io/v1
      kind: APIService
      metadata: {name: v1beta1.metrics.k8s.io}
      spec:
        group: metrics.k8s.io
        version: v1beta1
        service: {namespace: monitoring, name: adapter, port: 443}
      status:
        conditions:
        - {type: Available, status: 'False', lastTransitionTime: '2026-05-29T12:00:00Z', reason: MissingEndpoints, message: endpoints
            for service/adapter have no addresses}
    - apiVersion: v1
      kind: Service
      metadata: {name: adapter, namespace: monitoring}
      spec:
        type: ClusterIP
        selector: {app: adapter}
        ports:
        - {port: 443, targetPort: 6443}
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: adapter
        namespace: monitoring
        generation: 1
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
            - {name: app, image: 'registry.example/adapter:1.0'}
      status:
        observedGeneration: 1
        conditions:
        - {type: Available, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z'}
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z', reason: NewReplicaSetAvailable}
    - apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        name: adapter-6d4f
        namespace: monitoring
        generation: 1
        annotations: {deployment.kubernetes.io/revision: '1'}
        labels: {app: adapter}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: adapter, controller: true}
      spec:
        replicas: 0
        selector:
          matchLabels: {app: adapter}
        template:
          metadata:
            labels: {app: adapter}
          spec:
            containers:
            - {name: app, image: 'registry.example/adapter:1.0'}
      status: {replicas: 0}
    expect:
      verdict: stuck
      cause: apiservice-backend-down
      culprit: Deployment monitoring/adapter
      look_alike_of: apiservice-backend-gone
      says: []
  backend-restarting:
    about: Its new pod is starting.
    add:
    - apiVersion: apiregistration.k8s.io/v1
      kind: APIService
      metadata: {name: v1beta1.metrics.k8s.io}
      spec:
        group: metrics.k8s.io
        version: v1beta1
        service: {namespace: monitoring, name: adapter, port: 443}
      status:
        conditions:
        - {type: Available, status: 'False', lastTransitionTime: '2026-05-29T12:00:00Z', reason: MissingEndpoints, message: endpoints
            for service/adapter have no addresses}
    - apiVersion: v1
      kind: Service
      metadata: {name: adapter, namespace: monitoring}
      spec:
        type: ClusterIP
        selector: {app: adapter}
        ports:
        - {port: 443, targetPort: 6443}
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: adapter
        namespace: monitoring
        generation: 1
        annotations: {deployment.kubernetes.io/revision: '1'}
        creationTimestamp: '2026-06-01T11:59:40Z'
      spec:
        replicas: 1
        selector:
          matchLabels: {app: adapter}
        template:
          metadata:
            labels: {app: adapter}
          spec:
            containers:
            - {name: app, image: 'registry.example/adapter:1.0'}
      status:
        observedGeneration: 1
        replicas: 1
        updatedReplicas: 1
        conditions:
        - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:40Z'}
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:40Z', reason: NewReplicaSetAvailable}
    - apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        name: adapter-6d4f
        namespace: monitoring
        generation: 1
        annotations: {deployment.kubernetes.io/revision: '1'}
        creationTimestamp: '2026-06-01T11:59:40Z'
        labels: {app: adapter}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: adapter, controller: true}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: adapter}
        template:
          metadata:
            labels: {app: adapter}
          spec:
            containers:
            - {name: app, image: 'registry.example/adapter:1.0'}
      status: {replicas: 1}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: adapter-6d4f-x2k9p
        namespace: monitoring
        labels: {app: adapter}
        creationTimestamp: '2026-06-01T11:59:40Z'
        ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: adapter-6d4f, controller: true}
      spec:
        nodeName: node-1
        containers:
        - {name: app, image: 'registry.example/adapter:1.0'}
      status:
        phase: Pending
        conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:40Z'}
        - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:59:40Z'}
        containerStatuses:
        - name: app
          image: registry.example/adapter:1.0
          ready: false
          restartCount: 0
          state:
            waiting: {reason: ContainerCreating}
    expect:
      verdict: progressing
      cause: backend-starting
      look_alike_of: apiservice-backend-gone
      says: []
  unreachable:
    about: Its pods are ready, and calls time out.
    add:
    - apiVersion: v1
      kind: Service
      metadata: {name: adapter, namespace: monitoring}
      spec:
        type: ClusterIP
        selector: {app: adapter}
        ports:
        - {port: 443, targetPort: 6443}
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: adapter
        namespace: monitoring
        generation: 1
        annotations: {deployment.kubernetes.io/revision: '1'}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: adapter}
        template:
          metadata:
            labels: {app: adapter}
          spec:
            containers:
            - {name: app, image: 'registry.example/adapter:1.0'}
      status:
        observedGeneration: 1
        replicas: 1
        updatedReplicas: 1
        readyReplicas: 1
        availableReplicas: 1
        conditions:
        - {type: Available, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z'}
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z', reason: NewReplicaSetAvailable}
    - apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        name: adapter-6d4f
        namespace: monitoring
        generation: 1
        annotations: {deployment.kubernetes.io/revision: '1'}
        labels: {app: adapter}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: adapter, controller: true}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: adapter}
        template:
          metadata:
            labels: {app: adapter}
          spec:
            containers:
            - {name: app, image: 'registry.example/adapter:1.0'}
      status: {replicas: 1, readyReplicas: 1}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: adapter-6d4f-x2k9p
        namespace: monitoring
        labels: {app: adapter}
        creationTimestamp: '2026-05-12T12:00:00Z'
        ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: adapter-6d4f, controller: true}
      spec:
        nodeName: node-1
        containers:
        - {name: app, image: 'registry.example/adapter:1.0'}
      status:
        phase: Running
        conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z'}
        - {type: Ready, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z'}
        containerStatuses:
        - name: app
          image: registry.example/adapter:1.0
          ready: true
          restartCount: 0
          state:
            running: {startedAt: '2026-05-12T12:00:00Z'}
    - apiVersion: apiregistration.k8s.io/v1
      kind: APIService
      metadata: {name: v1beta1.metrics.k8s.io}
      spec:
        group: metrics.k8s.io
        version: v1beta1
        service: {namespace: monitoring, name: adapter, port: 443}
      status:
        conditions:
        - {type: Available, status: 'False', lastTransitionTime: '2026-05-29T12:00:00Z', reason: FailedDiscoveryCheck,
          message: 'failing or missing response from https://10.0.0.6:6443/apis/metrics.k8s.io/v1beta1: net/http: request
            canceled (Client.Timeout exceeded while awaiting headers)'}
    expect:
      verdict: stuck
      cause: control-plane-firewall
      look_alike_of: apiservice-service-missing
      says: [port 6443]
  wrong-port:
    about: It names a port that the Service lacks.
    add:
    - apiVersion: v1
      kind: Service
      metadata: {name: adapter, namespace: monitoring}
      spec:
        type: ClusterIP
        selector: {app: adapter}
        ports:
        - {port: 443, targetPort: 6443}
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: adapter
        namespace: monitoring
        generation: 1
        annotations: {deployment.kubernetes.io/revision: '1'}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: adapter}
        template:
          metadata:
            labels: {app: adapter}
          spec:
            containers:
            - {name: app, image: 'registry.example/adapter:1.0'}
      status:
        observedGeneration: 1
        replicas: 1
        updatedReplicas: 1
        readyReplicas: 1
        availableReplicas: 1
        conditions:
        - {type: Available, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z'}
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z', reason: NewReplicaSetAvailable}
    - apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        name: adapter-6d4f
        namespace: monitoring
        generation: 1
        annotations: {deployment.kubernetes.io/revision: '1'}
        labels: {app: adapter}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: adapter, controller: true}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: adapter}
        template:
          metadata:
            labels: {app: adapter}
          spec:
            containers:
            - {name: app, image: 'registry.example/adapter:1.0'}
      status: {replicas: 1, readyReplicas: 1}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: adapter-6d4f-x2k9p
        namespace: monitoring
        labels: {app: adapter}
        creationTimestamp: '2026-05-12T12:00:00Z'
        ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: adapter-6d4f, controller: true}
      spec:
        nodeName: node-1
        containers:
        - {name: app, image: 'registry.example/adapter:1.0'}
      status:
        phase: Running
        conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z'}
        - {type: Ready, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z'}
        containerStatuses:
        - name: app
          image: registry.example/adapter:1.0
          ready: true
          restartCount: 0
          state:
            running: {startedAt: '2026-05-12T12:00:00Z'}
    - apiVersion: apiregistration.k8s.io/v1
      kind: APIService
      metadata: {name: v1beta1.metrics.k8s.io}
      spec:
        group: metrics.k8s.io
        version: v1beta1
        service: {namespace: monitoring, name: adapter, port: 8443}
      status:
        conditions:
        - {type: Available, status: 'False', lastTransitionTime: '2026-05-29T12:00:00Z', reason: ServicePortError, message: service/adapter
            is not listening on port 8443}
    expect:
      verdict: stuck
      cause: apiservice-wrong-port
      look_alike_of: apiservice-service-missing
      says: []
  certificate-expired:
    about: The backend's certificate has expired.
    add:
    - apiVersion: v1
      kind: Service
      metadata: {name: adapter, namespace: monitoring}
      spec:
        type: ClusterIP
        selector: {app: adapter}
        ports:
        - {port: 443, targetPort: 6443}
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: adapter
        namespace: monitoring
        generation: 1
        annotations: {deployment.kubernetes.io/revision: '1'}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: adapter}
        template:
          metadata:
            labels: {app: adapter}
          spec:
            containers:
            - {name: app, image: 'registry.example/adapter:1.0'}
      status:
        observedGeneration: 1
        replicas: 1
        updatedReplicas: 1
        readyReplicas: 1
        availableReplicas: 1
        conditions:
        - {type: Available, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z'}
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z', reason: NewReplicaSetAvailable}
    - apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        name: adapter-6d4f
        namespace: monitoring
        generation: 1
        annotations: {deployment.kubernetes.io/revision: '1'}
        labels: {app: adapter}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: adapter, controller: true}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: adapter}
        template:
          metadata:
            labels: {app: adapter}
          spec:
            containers:
            - {name: app, image: 'registry.example/adapter:1.0'}
      status: {replicas: 1, readyReplicas: 1}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: adapter-6d4f-x2k9p
        namespace: monitoring
        labels: {app: adapter}
        creationTimestamp: '2026-05-12T12:00:00Z'
        ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: adapter-6d4f, controller: true}
      spec:
        nodeName: node-1
        containers:
        - {name: app, image: 'registry.example/adapter:1.0'}
      status:
        phase: Running
        conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z'}
        - {type: Ready, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z'}
        containerStatuses:
        - name: app
          image: registry.example/adapter:1.0
          ready: true
          restartCount: 0
          state:
            running: {startedAt: '2026-05-12T12:00:00Z'}
    - apiVersion: apiregistration.k8s.io/v1
      kind: APIService
      metadata: {name: v1beta1.metrics.k8s.io}
      spec:
        group: metrics.k8s.io
        version: v1beta1
        service: {namespace: monitoring, name: adapter, port: 443}
      status:
        conditions:
        - {type: Available, status: 'False', lastTransitionTime: '2026-05-29T12:00:00Z', reason: FailedDiscoveryCheck,
          message: 'failing or missing response from https://10.0.0.6:6443/apis/metrics.k8s.io/v1beta1: tls: failed to
            verify certificate: x509: certificate has expired or is not yet valid'}
    expect:
      verdict: stuck
      cause: apiservice-certificate-invalid
      look_alike_of: apiservice-service-missing
      says: [has expired]
  answers-badly:
    about: The backend answers with an error.
    add:
    - apiVersion: v1
      kind: Service
      metadata: {name: adapter, namespace: monitoring}
      spec:
        type: ClusterIP
        selector: {app: adapter}
        ports:
        - {port: 443, targetPort: 6443}
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: adapter
        namespace: monitoring
        generation: 1
        annotations: {deployment.kubernetes.io/revision: '1'}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: adapter}
        template:
          metadata:
            labels: {app: adapter}
          spec:
            containers:
            - {name: app, image: 'registry.example/adapter:1.0'}
      status:
        observedGeneration: 1
        replicas: 1
        updatedReplicas: 1
        readyReplicas: 1
        availableReplicas: 1
        conditions:
        - {type: Available, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z'}
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z', reason: NewReplicaSetAvailable}
    - apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        name: adapter-6d4f
        namespace: monitoring
        generation: 1
        annotations: {deployment.kubernetes.io/revision: '1'}
        labels: {app: adapter}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: adapter, controller: true}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: adapter}
        template:
          metadata:
            labels: {app: adapter}
          spec:
            containers:
            - {name: app, image: 'registry.example/adapter:1.0'}
      status: {replicas: 1, readyReplicas: 1}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: adapter-6d4f-x2k9p
        namespace: monitoring
        labels: {app: adapter}
        creationTimestamp: '2026-05-12T12:00:00Z'
        ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: adapter-6d4f, controller: true}
      spec:
        nodeName: node-1
        containers:
        - {name: app, image: 'registry.example/adapter:1.0'}
      status:
        phase: Running
        conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z'}
        - {type: Ready, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z'}
        containerStatuses:
        - name: app
          image: registry.example/adapter:1.0
          ready: true
          restartCount: 0
          state:
            running: {startedAt: '2026-05-12T12:00:00Z'}
    - apiVersion: apiregistration.k8s.io/v1
      kind: APIService
      metadata: {name: v1beta1.metrics.k8s.io}
      spec:
        group: metrics.k8s.io
        version: v1beta1
        service: {namespace: monitoring, name: adapter, port: 443}
      status:
        conditions:
        - {type: Available, status: 'False', lastTransitionTime: '2026-05-29T12:00:00Z', reason: FailedDiscoveryCheck,
          message: 'failing or missing response from https://10.0.0.6:6443/apis/metrics.k8s.io/v1beta1: bad status: 503'}
    expect:
      verdict: stuck
      cause: apiservice-unavailable
      certainty: likely
      look_alike_of: apiservice-service-missing
      says: []
  available:
    about: It works.
    ask: why-stuck apiservice metrics.k8s.io
    failing: []
    add:
    - apiVersion: v1
      kind: Service
      metadata: {name: adapter, namespace: monitoring}
      spec:
        type: ClusterIP
        selector: {app: adapter}
        ports:
        - {port: 443, targetPort: 6443}
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: adapter
        namespace: monitoring
        generation: 1
        annotations: {deployment.kubernetes.io/revision: '1'}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: adapter}
        template:
          metadata:
            labels: {app: adapter}
          spec:
            containers:
            - {name: app, image: 'registry.example/adapter:1.0'}
      status:
        observedGeneration: 1
        replicas: 1
        updatedReplicas: 1
        readyReplicas: 1
        availableReplicas: 1
        conditions:
        - {type: Available, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z'}
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z', reason: NewReplicaSetAvailable}
    - apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        name: adapter-6d4f
        namespace: monitoring
        generation: 1
        annotations: {deployment.kubernetes.io/revision: '1'}
        labels: {app: adapter}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: adapter, controller: true}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: adapter}
        template:
          metadata:
            labels: {app: adapter}
          spec:
            containers:
            - {name: app, image: 'registry.example/adapter:1.0'}
      status: {replicas: 1, readyReplicas: 1}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: adapter-6d4f-x2k9p
        namespace: monitoring
        labels: {app: adapter}
        creationTimestamp: '2026-05-12T12:00:00Z'
        ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: adapter-6d4f, controller: true}
      spec:
        nodeName: node-1
        containers:
        - {name: app, image: 'registry.example/adapter:1.0'}
      status:
        phase: Running
        conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z'}
        - {type: Ready, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z'}
        containerStatuses:
        - name: app
          image: registry.example/adapter:1.0
          ready: true
          restartCount: 0
          state:
            running: {startedAt: '2026-05-12T12:00:00Z'}
    - apiVersion: apiregistration.k8s.io/v1
      kind: APIService
      metadata: {name: v1beta1.metrics.k8s.io}
      spec:
        group: metrics.k8s.io
        version: v1beta1
        service: {namespace: monitoring, name: adapter, port: 443}
      status:
        conditions:
        - {type: Available, status: 'True', lastTransitionTime: '2026-05-29T12:00:00Z', reason: Passed, message: all checks
            passed}
    expect: {verdict: healthy}
