about: An aggregated api that is up down and then gone.
ask: why-stuck apiservice storefront.example.com
expect: {verdict: healthy}
objects:
- apiVersion: apiregistration.k8s.io/v1
  kind: APIService
  metadata: {name: v1.storefront.example.com, creationTimestamp: '2026-06-01T11:59:10Z'}
  spec:
    service: {namespace: storefront, name: adapter, port: 24105}
    group: storefront.example.com
    version: v1
    caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJiekNDQVJTZ0F3SUJBZ0lVWjE1MVJqNHd4ZldiUGM1dUFONXBoNnZjcWhBd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXd3S2MyRnVaR0p2ZUMxallUQWVGdzB5TmpFeU1qZ3dOVEUyTXpWYUZ3MHlOekV5TWprdwpOVEUyTXpWYU1CVXhFekFSQmdOVkJBTU1Dbk5oYm1SaWIzZ3RZMkV3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFSMHlsUkwrRWwycEthaFBzRGdxVkpQTmxxZEZBL09uVEsrK0hnNmQ4anJjOEk3a2dvVVAwdDcKODNFbElWWUxteXlrQllDd1laS0F4K09OTUJKcWZjaUVvMEl3UURBZEJnTlZIUTRFRmdRVVRlVDl3Z004ZlNFVQpOTjZ6WFkySitSaEFxT0V3RHdZRFZSMFRBUUgvQkFVd0F3RUIvekFPQmdOVkhROEJBZjhFQkFNQ0FZWXdDZ1lJCktvWkl6ajBFQXdJRFNRQXdSZ0loQVBSYURpNkVybHJLbWVRcENLNG1XSUxFWXN5WGZEQXkzazFqUWtiWk5hSWEKQWlFQW82NnIvNXpyTVMyWmpjcUtpWWoxTDl4U01IN1dwYWZRNUdIa2JUL3BpV2s9Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
    groupPriorityMinimum: 100
    versionPriority: 100
  status:
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: Passed, message: all checks passed}
variants:
  apiservice-backend-down:
    failing: [storefront.example.com/v1]
    change:
      APIService v1.storefront.example.com:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
        status:
          conditions:
          - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:09Z', reason: MissingEndpoints, message: endpointslices
              for service/adapter in "storefront" have no addresses with port name "main"}
    add:
    - apiVersion: v1
      kind: Service
      metadata: {name: adapter, namespace: storefront, creationTimestamp: '2026-06-01T11:59:09Z'}
      spec:
        ports:
        - {name: main, protocol: TCP, port: 24105, targetPort: 24105}
        selector: {app: adapter}
        clusterIP: 127.77.136.181
        type: ClusterIP
      status:
        loadBalancer: {}
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: adapter
        namespace: storefront
        generation: 2
        creationTimestamp: '2026-06-01T11:59:09Z'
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
              - {containerPort: 24105, protocol: TCP}
            restartPolicy: Always
        strategy:
          type: RollingUpdate
          rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
        progressDeadlineSeconds: 600
      status:
        observedGeneration: 2
        conditions:
        - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: MinimumReplicasAvailable,
          message: Deployment has minimum availability.}
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: NewReplicaSetAvailable,
          message: ReplicaSet "adapter-56f4b46985" has successfully progressed.}
    - apiVersion: discovery.k8s.io/v1
      kind: EndpointSlice
      metadata:
        name: adapter-q56fj
        namespace: storefront
        generation: 4
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io, kubernetes.io/service-name: adapter}
        ownerReferences:
        - {apiVersion: v1, kind: Service, name: adapter, controller: true}
      addressType: IPv4
    - apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        name: adapter-56f4b46985
        namespace: storefront
        generation: 2
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {app: adapter, pod-template-hash: 56f4b46985}
        annotations: {deployment.kubernetes.io/desired-replicas: '0', deployment.kubernetes.io/max-replicas: '0', deployment.kubernetes.io/revision: '1'}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: adapter, controller: true}
      spec:
        replicas: 0
        selector:
          matchLabels: {app: adapter, pod-template-hash: 56f4b46985}
        template:
          metadata:
            labels: {app: adapter, pod-template-hash: 56f4b46985}
          spec:
            containers:
            - name: app
              image: registry.example/app:1.0
              ports:
              - {containerPort: 24105, protocol: TCP}
            restartPolicy: Always
      status: {replicas: 0, observedGeneration: 2}
    expect: {verdict: stuck, cause: apiservice-backend-down, culprit: Deployment storefront/adapter, certainty: confirmed}
  report:
    ask: triage storefront
    failing: [storefront.example.com/v1]
    errors:
    - {resource: podtemplates, namespace: storefront, status: 403, message: 'podtemplates is forbidden: User "limited-b33315"
        cannot list resource "podtemplates" in API group "" in the namespace "storefront"'}
    - {resource: persistentvolumeclaims, namespace: storefront, status: 403, message: 'persistentvolumeclaims is forbidden:
        User "limited-b33315" cannot list resource "persistentvolumeclaims" in API group "" in the namespace "storefront"'}
    - {resource: endpoints, namespace: storefront, status: 403, message: 'endpoints is forbidden: User "limited-b33315" cannot
        list resource "endpoints" in API group "" in the namespace "storefront"'}
    - {resource: poddisruptionbudgets.policy, namespace: storefront, status: 403, message: 'poddisruptionbudgets.policy is
        forbidden: User "limited-b33315" cannot list resource "poddisruptionbudgets" in API group "policy" in the namespace
        "storefront"'}
    - {resource: csistoragecapacities.storage.k8s.io, namespace: storefront, status: 403, message: 'csistoragecapacities.storage.k8s.io
        is forbidden: User "limited-b33315" cannot list resource "csistoragecapacities" in API group "storage.k8s.io" in the
        namespace "storefront"'}
    - {resource: ingresses.networking.k8s.io, namespace: storefront, status: 403, message: 'ingresses.networking.k8s.io is
        forbidden: User "limited-b33315" cannot list resource "ingresses" in API group "networking.k8s.io" in the namespace
        "storefront"'}
    - {resource: replicationcontrollers, namespace: storefront, status: 403, message: 'replicationcontrollers is forbidden:
        User "limited-b33315" cannot list resource "replicationcontrollers" in API group "" in the namespace "storefront"'}
    - {resource: resourceclaims.resource.k8s.io, namespace: storefront, status: 403, message: 'resourceclaims.resource.k8s.io
        is forbidden: User "limited-b33315" cannot list resource "resourceclaims" in API group "resource.k8s.io" in the namespace
        "storefront"'}
    - {resource: resourceclaimtemplates.resource.k8s.io, namespace: storefront, status: 403, message: 'resourceclaimtemplates.resource.k8s.io
        is forbidden: User "limited-b33315" cannot list resource "resourceclaimtemplates" in API group "resource.k8s.io" in
        the namespace "storefront"'}
    change:
      APIService v1.storefront.example.com:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
        status:
          conditions:
          - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:09Z', reason: MissingEndpoints, message: endpointslices
              for service/adapter in "storefront" have no addresses with port name "main"}
    add:
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: adapter
        namespace: storefront
        generation: 2
        creationTimestamp: '2026-06-01T11:59:09Z'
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
              - {containerPort: 24105, protocol: TCP}
            restartPolicy: Always
        strategy:
          type: RollingUpdate
          rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
        progressDeadlineSeconds: 600
      status:
        observedGeneration: 2
        conditions:
        - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: MinimumReplicasAvailable,
          message: Deployment has minimum availability.}
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: NewReplicaSetAvailable,
          message: ReplicaSet "adapter-56f4b46985" has successfully progressed.}
    - apiVersion: v1
      kind: Service
      metadata: {name: adapter, namespace: storefront, creationTimestamp: '2026-06-01T11:59:09Z'}
      spec:
        ports:
        - {name: main, protocol: TCP, port: 24105, targetPort: 24105}
        selector: {app: adapter}
        clusterIP: 127.77.136.181
        type: ClusterIP
      status:
        loadBalancer: {}
    - apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        name: adapter-56f4b46985
        namespace: storefront
        generation: 2
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {app: adapter, pod-template-hash: 56f4b46985}
        annotations: {deployment.kubernetes.io/desired-replicas: '0', deployment.kubernetes.io/max-replicas: '0', deployment.kubernetes.io/revision: '1'}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: adapter, controller: true}
      spec:
        replicas: 0
        selector:
          matchLabels: {app: adapter, pod-template-hash: 56f4b46985}
        template:
          metadata:
            labels: {app: adapter, pod-template-hash: 56f4b46985}
          spec:
            containers:
            - name: app
              image: registry.example/app:1.0
              ports:
              - {containerPort: 24105, protocol: TCP}
            restartPolicy: Always
      status: {replicas: 0, observedGeneration: 2}
    - apiVersion: discovery.k8s.io/v1
      kind: EndpointSlice
      metadata:
        name: adapter-q56fj
        namespace: storefront
        generation: 4
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io, kubernetes.io/service-name: adapter}
        ownerReferences:
        - {apiVersion: v1, kind: Service, name: adapter, controller: true}
      addressType: IPv4
    expect:
      rows: [apiservice-backend-down]
      says: [apiservice-backend-down]
  apiservice-service-missing:
    ask: why-stuck apiservice v1.storefront.example.com
    failing: [storefront.example.com/v1]
    change:
      APIService v1.storefront.example.com:
        metadata: {creationTimestamp: '2026-06-01T11:59:08Z'}
        status:
          conditions:
          - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:08Z', reason: ServiceNotFound, message: service/adapter
              in "storefront" is not present}
    add:
    - apiVersion: apiregistration.k8s.io/v1
      kind: APIService
      metadata:
        name: v1.
        creationTimestamp: '2026-06-01T11:56:45Z'
        labels: {kube-aggregator.kubernetes.io/automanaged: onstart}
      spec: {version: v1, groupPriorityMinimum: 18000, versionPriority: 1}
      status:
        conditions:
        - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:56:45Z', reason: Local, message: Local APIServices
            are always available}
    - apiVersion: v1
      kind: Namespace
      metadata:
        name: storefront
        creationTimestamp: '2026-06-01T11:59:08Z'
        labels: {kubernetes.io/metadata.name: storefront}
      spec:
        finalizers: [kubernetes]
      status: {phase: Active}
    expect:
      verdict: stuck
      cause: apiservice-service-missing
      culprit: APIService v1.storefront.example.com
      certainty: confirmed
      plan: remove-apiservice
      steps: [delete APIService v1.storefront.example.com]
  healthy:
    ask: why-stuck apiservice v1.apps
    remove: [APIService v1.storefront.example.com]
    add:
    - apiVersion: apiregistration.k8s.io/v1
      kind: APIService
      metadata:
        name: v1.
        creationTimestamp: '2026-06-01T11:56:45Z'
        labels: {kube-aggregator.kubernetes.io/automanaged: onstart}
      spec: {version: v1, groupPriorityMinimum: 18000, versionPriority: 1}
      status:
        conditions:
        - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:56:45Z', reason: Local, message: Local APIServices
            are always available}
    - apiVersion: apiregistration.k8s.io/v1
      kind: APIService
      metadata:
        name: v1.apps
        creationTimestamp: '2026-06-01T11:56:45Z'
        labels: {kube-aggregator.kubernetes.io/automanaged: onstart}
      spec: {group: apps, version: v1, groupPriorityMinimum: 17800, versionPriority: 15}
      status:
        conditions:
        - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:56:45Z', reason: Local, message: Local APIServices
            are always available}
    expect: {verdict: healthy}
