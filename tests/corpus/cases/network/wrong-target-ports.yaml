about: Wrong target ports.
ask: why-stuck svc storefront/named
expect:
  verdict: stuck
  cause: service-wrong-port
  culprit: Service storefront/named
  certainty: confirmed
  says: ['`targetPort: http`']
objects:
- apiVersion: v1
  kind: Service
  metadata: {name: named, namespace: storefront, creationTimestamp: '2026-06-01T11:59:09Z'}
  spec:
    ports:
    - {name: main, protocol: TCP, port: 80, targetPort: htp}
    selector: {app: web}
    clusterIP: 127.77.117.58
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Pod
  metadata:
    name: web-5d744cd7d6-thxf4
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {app: web, pod-template-hash: 5d744cd7d6}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: web-5d744cd7d6, controller: true}
  spec:
    containers:
    - name: app
      image: registry.example/app:1.0
      ports:
      - {name: http, containerPort: 8080, protocol: TCP}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    podIP: 198.18.0.69
    startTime: '2026-06-01T11:59:09Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:59:09Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
variants:
  service-wrong-port:
    ask: why-stuck svc storefront/numbered
    remove: [Service storefront/named]
    add:
    - apiVersion: v1
      kind: Service
      metadata: {name: numbered, namespace: storefront, creationTimestamp: '2026-06-01T11:59:09Z'}
      spec:
        ports:
        - {name: main, protocol: TCP, port: 80, targetPort: 80}
        selector: {app: web}
        clusterIP: 127.77.102.229
        type: ClusterIP
      status:
        loadBalancer: {}
    expect:
      verdict: stuck
      cause: service-wrong-port
      culprit: Service storefront/numbered
      certainty: likely
      says: ['`targetPort: 8080`']
  healthy:
    ask: why-stuck svc storefront/right
    remove: [Service storefront/named]
    add:
    - apiVersion: v1
      kind: Service
      metadata: {name: right, namespace: storefront, creationTimestamp: '2026-06-01T11:59:10Z'}
      spec:
        ports:
        - {name: main, protocol: TCP, port: 80, targetPort: 8080}
        selector: {app: web}
        clusterIP: 127.77.83.130
        type: ClusterIP
      status:
        loadBalancer: {}
    expect: {verdict: healthy}
  triage:
    ask: triage storefront
    kinds:
    - apiVersion: cert-manager.io/v1
      kind: CertificateRequest
      shortNames: [cr, crs]
    - apiVersion: cert-manager.io/v1
      kind: Certificate
      shortNames: [cert, certs]
    - apiVersion: cert-manager.io/v1
      kind: ClusterIssuer
      namespaced: false
      shortNames: [ciss]
    - apiVersion: cert-manager.io/v1
      kind: Issuer
      shortNames: [iss]
    - {apiVersion: provisioning.cattle.io/v1, kind: Cluster}
    errors:
    - {resource: issuers.cert-manager.io, namespace: storefront, status: 403, message: 'issuers.cert-manager.io is forbidden:
        User "limited-64091c" cannot list resource "issuers" in API group "cert-manager.io" in the namespace "storefront"'}
    - {resource: replicationcontrollers, namespace: storefront, status: 403, message: 'replicationcontrollers is forbidden:
        User "limited-64091c" cannot list resource "replicationcontrollers" in API group "" in the namespace "storefront"'}
    - {resource: endpoints, namespace: storefront, status: 403, message: 'endpoints is forbidden: User "limited-64091c" cannot
        list resource "endpoints" in API group "" in the namespace "storefront"'}
    - {resource: podtemplates, namespace: storefront, status: 403, message: 'podtemplates is forbidden: User "limited-64091c"
        cannot list resource "podtemplates" in API group "" in the namespace "storefront"'}
    - {resource: secrets, namespace: storefront, status: 403, message: 'secrets is forbidden: User "limited-64091c" cannot
        list resource "secrets" in API group "" in the namespace "storefront"'}
    - {resource: persistentvolumeclaims, namespace: storefront, status: 403, message: 'persistentvolumeclaims is forbidden:
        User "limited-64091c" cannot list resource "persistentvolumeclaims" in API group "" in the namespace "storefront"'}
    - {resource: poddisruptionbudgets.policy, namespace: storefront, status: 403, message: 'poddisruptionbudgets.policy is
        forbidden: User "limited-64091c" cannot list resource "poddisruptionbudgets" in API group "policy" in the namespace
        "storefront"'}
    - {resource: csistoragecapacities.storage.k8s.io, namespace: storefront, status: 403, message: 'csistoragecapacities.storage.k8s.io
        is forbidden: User "limited-64091c" cannot list resource "csistoragecapacities" in API group "storage.k8s.io" in the
        namespace "storefront"'}
    - {resource: appprojects.argoproj.io, namespace: storefront, status: 403, message: 'appprojects.argoproj.io is forbidden:
        User "limited-64091c" cannot list resource "appprojects" in API group "argoproj.io" in the namespace "storefront"'}
    - {resource: challenges.acme.cert-manager.io, namespace: storefront, status: 403, message: 'challenges.acme.cert-manager.io
        is forbidden: User "limited-64091c" cannot list resource "challenges" in API group "acme.cert-manager.io" in the namespace
        "storefront"'}
    - {resource: resourceclaimtemplates.resource.k8s.io, namespace: storefront, status: 403, message: 'resourceclaimtemplates.resource.k8s.io
        is forbidden: User "limited-64091c" cannot list resource "resourceclaimtemplates" in API group "resource.k8s.io" in
        the namespace "storefront"'}
    - {resource: resourceclaims.resource.k8s.io, namespace: storefront, status: 403, message: 'resourceclaims.resource.k8s.io
        is forbidden: User "limited-64091c" cannot list resource "resourceclaims" in API group "resource.k8s.io" in the namespace
        "storefront"'}
    - {resource: certificaterequests.cert-manager.io, namespace: storefront, status: 403, message: 'certificaterequests.cert-manager.io
        is forbidden: User "limited-64091c" cannot list resource "certificaterequests" in API group "cert-manager.io" in the
        namespace "storefront"'}
    - {resource: bundles.fleet.cattle.io, namespace: storefront, status: 403, message: 'bundles.fleet.cattle.io is forbidden:
        User "limited-64091c" cannot list resource "bundles" in API group "fleet.cattle.io" in the namespace "storefront"'}
    - {resource: clustergroups.fleet.cattle.io, namespace: storefront, status: 403, message: 'clustergroups.fleet.cattle.io
        is forbidden: User "limited-64091c" cannot list resource "clustergroups" in API group "fleet.cattle.io" in the namespace
        "storefront"'}
    - {resource: orders.acme.cert-manager.io, namespace: storefront, status: 403, message: 'orders.acme.cert-manager.io is
        forbidden: User "limited-64091c" cannot list resource "orders" in API group "acme.cert-manager.io" in the namespace
        "storefront"'}
    - {resource: clusterregistrationtokens.fleet.cattle.io, namespace: storefront, status: 403, message: 'clusterregistrationtokens.fleet.cattle.io
        is forbidden: User "limited-64091c" cannot list resource "clusterregistrationtokens" in API group "fleet.cattle.io"
        in the namespace "storefront"'}
    - {resource: bundlenamespacemappings.fleet.cattle.io, namespace: storefront, status: 403, message: 'bundlenamespacemappings.fleet.cattle.io
        is forbidden: User "limited-64091c" cannot list resource "bundlenamespacemappings" in API group "fleet.cattle.io"
        in the namespace "storefront"'}
    - {resource: machines.cluster.x-k8s.io, namespace: storefront, status: 403, message: 'machines.cluster.x-k8s.io is forbidden:
        User "limited-64091c" cannot list resource "machines" in API group "cluster.x-k8s.io" in the namespace "storefront"'}
    - {resource: clusterregistrations.fleet.cattle.io, namespace: storefront, status: 403, message: 'clusterregistrations.fleet.cattle.io
        is forbidden: User "limited-64091c" cannot list resource "clusterregistrations" in API group "fleet.cattle.io" in
        the namespace "storefront"'}
    - {resource: helmops.fleet.cattle.io, namespace: storefront, status: 403, message: 'helmops.fleet.cattle.io is forbidden:
        User "limited-64091c" cannot list resource "helmops" in API group "fleet.cattle.io" in the namespace "storefront"'}
    - {resource: clusters.fleet.cattle.io, namespace: storefront, status: 403, message: 'clusters.fleet.cattle.io is forbidden:
        User "limited-64091c" cannot list resource "clusters" in API group "fleet.cattle.io" in the namespace "storefront"'}
    - {resource: gitreporestrictions.fleet.cattle.io, namespace: storefront, status: 403, message: 'gitreporestrictions.fleet.cattle.io
        is forbidden: User "limited-64091c" cannot list resource "gitreporestrictions" in API group "fleet.cattle.io" in the
        namespace "storefront"'}
    - {resource: gitrepos.fleet.cattle.io, namespace: storefront, status: 403, message: 'gitrepos.fleet.cattle.io is forbidden:
        User "limited-64091c" cannot list resource "gitrepos" in API group "fleet.cattle.io" in the namespace "storefront"'}
    - {resource: clusters.provisioning.cattle.io, namespace: storefront, status: 403, message: 'clusters.provisioning.cattle.io
        is forbidden: User "limited-64091c" cannot list resource "clusters" in API group "provisioning.cattle.io" in the namespace
        "storefront"'}
    - {resource: imagescans.fleet.cattle.io, namespace: storefront, status: 403, message: 'imagescans.fleet.cattle.io is forbidden:
        User "limited-64091c" cannot list resource "imagescans" in API group "fleet.cattle.io" in the namespace "storefront"'}
    - {resource: policies.fleet.cattle.io, namespace: storefront, status: 403, message: 'policies.fleet.cattle.io is forbidden:
        User "limited-64091c" cannot list resource "policies" in API group "fleet.cattle.io" in the namespace "storefront"'}
    - {resource: schedules.fleet.cattle.io, namespace: storefront, status: 403, message: 'schedules.fleet.cattle.io is forbidden:
        User "limited-64091c" cannot list resource "schedules" in API group "fleet.cattle.io" in the namespace "storefront"'}
    - {resource: clusters.provisioning.cattle.io, status: 403, message: 'clusters.provisioning.cattle.io is forbidden: User
        "limited-64091c" cannot list resource "clusters" in API group "provisioning.cattle.io" at the cluster scope'}
    change:
      Pod storefront/web-5d744cd7d6-thxf4:
        metadata: {creationTimestamp: '2026-06-01T11:59:08Z'}
        status:
          conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z'}
          - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z'}
          - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z'}
          startTime: '2026-06-01T11:59:08Z'
          containerStatuses:
          - name: app
            state:
              running: {startedAt: '2026-06-01T11:59:08Z'}
            ready: true
            restartCount: 0
            image: registry.example/app:1.0
      Service storefront/named:
        metadata: {creationTimestamp: '2026-06-01T11:59:08Z'}
    add:
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: web
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:08Z'
        labels: {app: web}
        annotations: {deployment.kubernetes.io/revision: '1'}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: web}
        template:
          metadata:
            labels: {app: web}
          spec:
            containers:
            - name: app
              image: registry.example/app:1.0
              ports:
              - {name: http, containerPort: 8080, protocol: TCP}
            restartPolicy: Always
        strategy:
          type: RollingUpdate
          rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
        progressDeadlineSeconds: 600
      status:
        observedGeneration: 1
        replicas: 1
        updatedReplicas: 1
        readyReplicas: 1
        availableReplicas: 1
        conditions:
        - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z', reason: MinimumReplicasAvailable,
          message: Deployment has minimum availability.}
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z', reason: NewReplicaSetAvailable,
          message: ReplicaSet "web-5d744cd7d6" has successfully progressed.}
    - apiVersion: discovery.k8s.io/v1
      kind: EndpointSlice
      metadata:
        name: named-wcvmn
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:08Z'
        labels: {endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io, kubernetes.io/service-name: named}
        ownerReferences:
        - {apiVersion: v1, kind: Service, name: named, controller: true}
      addressType: IPv4
      endpoints:
      - addresses: [198.18.0.69]
        conditions: {ready: true, serving: true, terminating: false}
        targetRef: {kind: Pod, namespace: storefront, name: web-5d744cd7d6-thxf4}
        nodeName: node-1
    - apiVersion: discovery.k8s.io/v1
      kind: EndpointSlice
      metadata:
        name: numbered-459gz
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io, kubernetes.io/service-name: numbered}
        annotations: {endpoints.kubernetes.io/last-change-trigger-time: '2026-06-01T11:59:08Z'}
        ownerReferences:
        - {apiVersion: v1, kind: Service, name: numbered, controller: true}
      addressType: IPv4
      endpoints:
      - addresses: [198.18.0.69]
        conditions: {ready: true, serving: true, terminating: false}
        targetRef: {kind: Pod, namespace: storefront, name: web-5d744cd7d6-thxf4}
        nodeName: node-1
      ports:
      - {name: main, protocol: TCP, port: 80}
    - apiVersion: discovery.k8s.io/v1
      kind: EndpointSlice
      metadata:
        name: right-t7wzd
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io, kubernetes.io/service-name: right}
        annotations: {endpoints.kubernetes.io/last-change-trigger-time: '2026-06-01T11:59:09Z'}
        ownerReferences:
        - {apiVersion: v1, kind: Service, name: right, controller: true}
      addressType: IPv4
      endpoints:
      - addresses: [198.18.0.69]
        conditions: {ready: true, serving: true, terminating: false}
        targetRef: {kind: Pod, namespace: storefront, name: web-5d744cd7d6-thxf4}
        nodeName: node-1
      ports:
      - {name: main, protocol: TCP, port: 8080}
    - apiVersion: discovery.k8s.io/v1
      kind: EndpointSlice
      metadata:
        name: web-q7czf
        namespace: storefront
        generation: 2
        creationTimestamp: '2026-06-01T11:59:08Z'
        labels: {endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io, kubernetes.io/service-name: web}
        annotations: {endpoints.kubernetes.io/last-change-trigger-time: '2026-06-01T11:59:08Z'}
        ownerReferences:
        - {apiVersion: v1, kind: Service, name: web, controller: true}
      addressType: IPv4
      endpoints:
      - addresses: [198.18.0.69]
        conditions: {ready: true, serving: true, terminating: false}
        targetRef: {kind: Pod, namespace: storefront, name: web-5d744cd7d6-thxf4}
        nodeName: node-1
      ports:
      - {name: main, protocol: TCP, port: 8080}
    - apiVersion: v1
      kind: Service
      metadata: {name: numbered, namespace: storefront, creationTimestamp: '2026-06-01T11:59:08Z'}
      spec:
        ports:
        - {name: main, protocol: TCP, port: 80, targetPort: 80}
        selector: {app: web}
        clusterIP: 127.77.102.229
        type: ClusterIP
      status:
        loadBalancer: {}
    - apiVersion: v1
      kind: Service
      metadata: {name: right, namespace: storefront, creationTimestamp: '2026-06-01T11:59:09Z'}
      spec:
        ports:
        - {name: main, protocol: TCP, port: 80, targetPort: 8080}
        selector: {app: web}
        clusterIP: 127.77.83.130
        type: ClusterIP
      status:
        loadBalancer: {}
    - apiVersion: v1
      kind: Service
      metadata: {name: web, namespace: storefront, creationTimestamp: '2026-06-01T11:59:08Z'}
      spec:
        ports:
        - {name: main, protocol: TCP, port: 80, targetPort: http}
        selector: {app: web}
        clusterIP: 127.77.237.124
        type: ClusterIP
      status:
        loadBalancer: {}
    - apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        name: web-5d744cd7d6
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:08Z'
        labels: {app: web, pod-template-hash: 5d744cd7d6}
        annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '1'}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: web, controller: true}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: web, pod-template-hash: 5d744cd7d6}
        template:
          metadata:
            labels: {app: web, pod-template-hash: 5d744cd7d6}
          spec:
            containers:
            - name: app
              image: registry.example/app:1.0
              ports:
              - {name: http, containerPort: 8080, protocol: TCP}
            restartPolicy: Always
      status: {replicas: 1, fullyLabeledReplicas: 1, readyReplicas: 1, availableReplicas: 1, observedGeneration: 1}
    expect:
      rows: [service-wrong-port, service-wrong-port]
