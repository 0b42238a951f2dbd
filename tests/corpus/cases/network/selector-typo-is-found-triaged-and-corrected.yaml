about: A selector typo is found triaged and corrected.
ask: why-stuck svc storefront/web
expect: {verdict: healthy}
objects:
- apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: storefront, creationTimestamp: '2026-06-01T11:59:09Z'}
  spec:
    ports:
    - {name: main, protocol: TCP, port: 80, targetPort: http}
    selector: {app: web}
    clusterIP: 127.77.230.221
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Pod
  metadata:
    name: web-5d744cd7d6-7n7tt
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
    podIP: 198.18.0.67
    startTime: '2026-06-01T11:59:09Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:59:09Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
variants:
  service-no-pods:
    ask: why-stuck svc storefront/unused
    remove: [Service storefront/web]
    change:
      Pod storefront/web-5d744cd7d6-7n7tt:
        metadata: {creationTimestamp: '2026-06-01T11:59:07Z'}
        status:
          conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:07Z'}
          - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:07Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:07Z'}
          - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:07Z'}
          startTime: '2026-06-01T11:59:07Z'
          containerStatuses:
          - name: app
            state:
              running: {startedAt: '2026-06-01T11:59:07Z'}
            ready: true
            restartCount: 0
            image: registry.example/app:1.0
    add:
    - apiVersion: v1
      kind: Service
      metadata: {name: unused, namespace: storefront, creationTimestamp: '2026-06-01T11:59:08Z'}
      spec:
        ports:
        - {name: main, protocol: TCP, port: 80, targetPort: 80}
        selector: {app: retired}
        clusterIP: 127.77.171.174
        type: ClusterIP
      status:
        loadBalancer: {}
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: web
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:07Z'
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
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:07Z', reason: NewReplicaSetAvailable,
          message: ReplicaSet "web-5d744cd7d6" has successfully progressed.}
    expect:
      verdict: stuck
      cause: service-no-pods
      culprit: Service storefront/unused
      certainty: confirmed
      says: ['`app=web`']
  service-selector-mismatch:
    ask: why-stuck svc storefront/other
    remove: [Service storefront/web]
    change:
      Pod storefront/web-5d744cd7d6-7n7tt:
        metadata: {creationTimestamp: '2026-06-01T11:59:07Z'}
        status:
          conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:07Z'}
          - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:07Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:07Z'}
          - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:07Z'}
          startTime: '2026-06-01T11:59:07Z'
          containerStatuses:
          - name: app
            state:
              running: {startedAt: '2026-06-01T11:59:07Z'}
            ready: true
            restartCount: 0
            image: registry.example/app:1.0
    add:
    - apiVersion: v1
      kind: Service
      metadata: {name: other, namespace: storefront, creationTimestamp: '2026-06-01T11:59:08Z'}
      spec:
        ports:
        - {name: main, protocol: TCP, port: 80, targetPort: 80}
        selector: {app: web, slot: green}
        clusterIP: 127.77.171.143
        type: ClusterIP
      status:
        loadBalancer: {}
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: web
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:07Z'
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
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:07Z', reason: NewReplicaSetAvailable,
          message: ReplicaSet "web-5d744cd7d6" has successfully progressed.}
    expect:
      verdict: stuck
      cause: service-selector-mismatch
      culprit: Service storefront/other
      certainty: likely
      says: ['`app=web`']
  service-selector-mismatch-2:
    change:
      Service storefront/web:
        metadata: {creationTimestamp: '2026-06-01T11:59:06Z'}
        spec:
          selector: {app: wbe}
      Pod storefront/web-5d744cd7d6-7n7tt:
        metadata: {creationTimestamp: '2026-06-01T11:59:06Z'}
        status:
          conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:06Z'}
          - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:06Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:06Z'}
          - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:06Z'}
          startTime: '2026-06-01T11:59:06Z'
          containerStatuses:
          - name: app
            state:
              running: {startedAt: '2026-06-01T11:59:06Z'}
            ready: true
            restartCount: 0
            image: registry.example/app:1.0
    add:
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: web
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:06Z'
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
        - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:07Z', reason: MinimumReplicasAvailable,
          message: Deployment has minimum availability.}
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:06Z', reason: NewReplicaSetAvailable,
          message: ReplicaSet "web-5d744cd7d6" has successfully progressed.}
    expect:
      verdict: stuck
      cause: service-selector-mismatch
      culprit: Service storefront/web
      certainty: confirmed
      plan: fix-selector
      steps: [patch Service storefront/web]
      says: ['`app=wbe`', '`app=web`']
  triage:
    ask: triage storefront
    kinds:
    - apiVersion: argoproj.io/v1alpha1
      kind: Application
      shortNames: [app, apps]
    - apiVersion: argoproj.io/v1alpha1
      kind: AppProject
      shortNames: [appproj, appprojs]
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
        User "limited-f78149" cannot list resource "issuers" in API group "cert-manager.io" in the namespace "storefront"'}
    - {resource: secrets, namespace: storefront, status: 403, message: 'secrets is forbidden: User "limited-f78149" cannot
        list resource "secrets" in API group "" in the namespace "storefront"'}
    - {resource: persistentvolumeclaims, namespace: storefront, status: 403, message: 'persistentvolumeclaims is forbidden:
        User "limited-f78149" cannot list resource "persistentvolumeclaims" in API group "" in the namespace "storefront"'}
    - {resource: endpoints, namespace: storefront, status: 403, message: 'endpoints is forbidden: User "limited-f78149" cannot
        list resource "endpoints" in API group "" in the namespace "storefront"'}
    - {resource: podtemplates, namespace: storefront, status: 403, message: 'podtemplates is forbidden: User "limited-f78149"
        cannot list resource "podtemplates" in API group "" in the namespace "storefront"'}
    - {resource: replicationcontrollers, namespace: storefront, status: 403, message: 'replicationcontrollers is forbidden:
        User "limited-f78149" cannot list resource "replicationcontrollers" in API group "" in the namespace "storefront"'}
    - {resource: csistoragecapacities.storage.k8s.io, namespace: storefront, status: 403, message: 'csistoragecapacities.storage.k8s.io
        is forbidden: User "limited-f78149" cannot list resource "csistoragecapacities" in API group "storage.k8s.io" in the
        namespace "storefront"'}
    - {resource: poddisruptionbudgets.policy, namespace: storefront, status: 403, message: 'poddisruptionbudgets.policy is
        forbidden: User "limited-f78149" cannot list resource "poddisruptionbudgets" in API group "policy" in the namespace
        "storefront"'}
    - {resource: resourceclaims.resource.k8s.io, namespace: storefront, status: 403, message: 'resourceclaims.resource.k8s.io
        is forbidden: User "limited-f78149" cannot list resource "resourceclaims" in API group "resource.k8s.io" in the namespace
        "storefront"'}
    - {resource: resourceclaimtemplates.resource.k8s.io, namespace: storefront, status: 403, message: 'resourceclaimtemplates.resource.k8s.io
        is forbidden: User "limited-f78149" cannot list resource "resourceclaimtemplates" in API group "resource.k8s.io" in
        the namespace "storefront"'}
    - {resource: challenges.acme.cert-manager.io, namespace: storefront, status: 403, message: 'challenges.acme.cert-manager.io
        is forbidden: User "limited-f78149" cannot list resource "challenges" in API group "acme.cert-manager.io" in the namespace
        "storefront"'}
    - {resource: certificaterequests.cert-manager.io, namespace: storefront, status: 403, message: 'certificaterequests.cert-manager.io
        is forbidden: User "limited-f78149" cannot list resource "certificaterequests" in API group "cert-manager.io" in the
        namespace "storefront"'}
    - {resource: orders.acme.cert-manager.io, namespace: storefront, status: 403, message: 'orders.acme.cert-manager.io is
        forbidden: User "limited-f78149" cannot list resource "orders" in API group "acme.cert-manager.io" in the namespace
        "storefront"'}
    - {resource: machines.cluster.x-k8s.io, namespace: storefront, status: 403, message: 'machines.cluster.x-k8s.io is forbidden:
        User "limited-f78149" cannot list resource "machines" in API group "cluster.x-k8s.io" in the namespace "storefront"'}
    - {resource: appprojects.argoproj.io, namespace: storefront, status: 403, message: 'appprojects.argoproj.io is forbidden:
        User "limited-f78149" cannot list resource "appprojects" in API group "argoproj.io" in the namespace "storefront"'}
    - {resource: clustergroups.fleet.cattle.io, namespace: storefront, status: 403, message: 'clustergroups.fleet.cattle.io
        is forbidden: User "limited-f78149" cannot list resource "clustergroups" in API group "fleet.cattle.io" in the namespace
        "storefront"'}
    - {resource: bundles.fleet.cattle.io, namespace: storefront, status: 403, message: 'bundles.fleet.cattle.io is forbidden:
        User "limited-f78149" cannot list resource "bundles" in API group "fleet.cattle.io" in the namespace "storefront"'}
    - {resource: bundlenamespacemappings.fleet.cattle.io, namespace: storefront, status: 403, message: 'bundlenamespacemappings.fleet.cattle.io
        is forbidden: User "limited-f78149" cannot list resource "bundlenamespacemappings" in API group "fleet.cattle.io"
        in the namespace "storefront"'}
    - {resource: clusters.fleet.cattle.io, namespace: storefront, status: 403, message: 'clusters.fleet.cattle.io is forbidden:
        User "limited-f78149" cannot list resource "clusters" in API group "fleet.cattle.io" in the namespace "storefront"'}
    - {resource: gitreporestrictions.fleet.cattle.io, namespace: storefront, status: 403, message: 'gitreporestrictions.fleet.cattle.io
        is forbidden: User "limited-f78149" cannot list resource "gitreporestrictions" in API group "fleet.cattle.io" in the
        namespace "storefront"'}
    - {resource: clusterregistrationtokens.fleet.cattle.io, namespace: storefront, status: 403, message: 'clusterregistrationtokens.fleet.cattle.io
        is forbidden: User "limited-f78149" cannot list resource "clusterregistrationtokens" in API group "fleet.cattle.io"
        in the namespace "storefront"'}
    - {resource: clusterregistrations.fleet.cattle.io, namespace: storefront, status: 403, message: 'clusterregistrations.fleet.cattle.io
        is forbidden: User "limited-f78149" cannot list resource "clusterregistrations" in API group "fleet.cattle.io" in
        the namespace "storefront"'}
    - {resource: gitrepos.fleet.cattle.io, namespace: storefront, status: 403, message: 'gitrepos.fleet.cattle.io is forbidden:
        User "limited-f78149" cannot list resource "gitrepos" in API group "fleet.cattle.io" in the namespace "storefront"'}
    - {resource: helmops.fleet.cattle.io, namespace: storefront, status: 403, message: 'helmops.fleet.cattle.io is forbidden:
        User "limited-f78149" cannot list resource "helmops" in API group "fleet.cattle.io" in the namespace "storefront"'}
    - {resource: imagescans.fleet.cattle.io, namespace: storefront, status: 403, message: 'imagescans.fleet.cattle.io is forbidden:
        User "limited-f78149" cannot list resource "imagescans" in API group "fleet.cattle.io" in the namespace "storefront"'}
    - {resource: policies.fleet.cattle.io, namespace: storefront, status: 403, message: 'policies.fleet.cattle.io is forbidden:
        User "limited-f78149" cannot list resource "policies" in API group "fleet.cattle.io" in the namespace "storefront"'}
    - {resource: clusters.provisioning.cattle.io, namespace: storefront, status: 403, message: 'clusters.provisioning.cattle.io
        is forbidden: User "limited-f78149" cannot list resource "clusters" in API group "provisioning.cattle.io" in the namespace
        "storefront"'}
    - {resource: schedules.fleet.cattle.io, namespace: storefront, status: 403, message: 'schedules.fleet.cattle.io is forbidden:
        User "limited-f78149" cannot list resource "schedules" in API group "fleet.cattle.io" in the namespace "storefront"'}
    - {resource: clusters.provisioning.cattle.io, status: 403, message: 'clusters.provisioning.cattle.io is forbidden: User
        "limited-f78149" cannot list resource "clusters" in API group "provisioning.cattle.io" at the cluster scope'}
    change:
      Service storefront/web:
        metadata: {creationTimestamp: '2026-06-01T11:59:05Z'}
        spec:
          selector: {app: wbe}
      Pod storefront/web-5d744cd7d6-7n7tt:
        metadata: {creationTimestamp: '2026-06-01T11:59:05Z'}
        status:
          conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:05Z'}
          - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:05Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:05Z'}
          - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:05Z'}
          startTime: '2026-06-01T11:59:05Z'
          containerStatuses:
          - name: app
            state:
              running: {startedAt: '2026-06-01T11:59:05Z'}
            ready: true
            restartCount: 0
            image: registry.example/app:1.0
    add:
    - apiVersion: argoproj.io/v1alpha1
      kind: Application
      metadata:
        annotations: {unstuck/last-refresh: '2026-12-29T05:17:06.197430+00:00'}
        creationTimestamp: '2026-06-01T11:58:53Z'
        generation: 7
        name: moved
        namespace: argocd-13fb7e
      spec:
        destination: {namespace: shop-8378a8, server: 'https://kubernetes.default.svc'}
        project: default
        source: {chart: moved, repoURL: 'https://charts.example', targetRevision: 1.4.0}
      status:
        controllerNamespace: argocd-13fb7e
        health: {status: Healthy}
        history:
        - deployStartedAt: '2026-06-01T11:58:53Z'
          deployedAt: '2026-06-01T11:58:53Z'
          id: 0
          initiatedBy: {username: admin}
          revision: 1.4.0
        operationState:
          finishedAt: '2026-06-01T11:58:53Z'
          message: successfully synced (all tasks run)
          operation:
            initiatedBy: {username: admin}
            sync: {}
          phase: Succeeded
          startedAt: '2026-06-01T11:58:53Z'
          syncResult:
            resources:
            - {group: '', kind: ConfigMap, message: configmap/moved created, name: moved, namespace: shop-8378a8, status: Synced,
              version: v1}
            revision: 1.4.0
        reconciledAt: '2026-06-01T11:58:56Z'
        resources:
        - {kind: ConfigMap, name: moved, namespace: shop-8378a8, status: Synced, version: v1}
        sync: {revision: 1.4.0, status: Synced}
    - apiVersion: argoproj.io/v1alpha1
      kind: Application
      metadata:
        annotations: {unstuck/last-refresh: '2026-12-29T05:16:58.892964+00:00'}
        creationTimestamp: '2026-06-01T11:58:46Z'
        generation: 6
        name: refreshed
        namespace: argocd-13fb7e
      spec:
        destination: {namespace: shop-8378a8, server: 'https://kubernetes.default.svc'}
        project: default
        source: {chart: refreshed, repoURL: 'https://charts.example', targetRevision: 1.4.0}
      status:
        controllerNamespace: argocd-13fb7e
        health: {status: Healthy}
        history:
        - deployStartedAt: '2026-06-01T11:58:46Z'
          deployedAt: '2026-06-01T11:58:46Z'
          id: 0
          initiatedBy: {username: admin}
          revision: 1.4.0
        operationState:
          finishedAt: '2026-06-01T11:58:46Z'
          message: successfully synced (all tasks run)
          operation:
            initiatedBy: {username: admin}
            sync: {}
          phase: Succeeded
          startedAt: '2026-06-01T11:58:46Z'
          syncResult:
            resources:
            - {group: '', kind: ConfigMap, message: configmap/refreshed created, name: refreshed, namespace: shop-8378a8,
              status: Synced, version: v1}
            revision: 1.4.0
        reconciledAt: '2026-06-01T11:58:47Z'
        resources:
        - {kind: ConfigMap, name: refreshed, namespace: shop-8378a8, status: OutOfSync, version: v1}
        sync: {revision: 1.4.0, status: OutOfSync}
    - apiVersion: argoproj.io/v1alpha1
      kind: Application
      metadata: {creationTimestamp: '2026-06-01T11:58:47Z', generation: 6, name: restarted, namespace: argocd-13fb7e}
      spec:
        destination: {namespace: shop-8378a8, server: 'https://kubernetes.default.svc'}
        project: default
        source: {chart: restarted, repoURL: 'https://charts.example', targetRevision: 1.4.0}
      status:
        controllerNamespace: argocd-13fb7e
        health: {status: Healthy}
        history:
        - deployStartedAt: '2026-06-01T11:58:47Z'
          deployedAt: '2026-06-01T11:58:47Z'
          id: 0
          initiatedBy: {username: admin}
          revision: 1.4.0
        operationState:
          finishedAt: '2026-06-01T11:58:47Z'
          message: successfully synced (all tasks run)
          operation:
            initiatedBy: {username: admin}
            sync: {}
          phase: Succeeded
          startedAt: '2026-06-01T11:58:47Z'
          syncResult:
            resources:
            - {group: '', kind: ConfigMap, message: configmap/restarted created, name: restarted, namespace: shop-8378a8,
              status: Synced, version: v1}
            revision: 1.4.0
        reconciledAt: '2026-06-01T11:58:48Z'
        resources:
        - {kind: ConfigMap, name: restarted, namespace: shop-8378a8, status: OutOfSync, version: v1}
        sync: {revision: 1.4.0, status: OutOfSync}
    - apiVersion: argoproj.io/v1alpha1
      kind: Application
      metadata:
        annotations: {unstuck/last-refresh: '2026-12-29T05:17:01.399441+00:00', unstuck/last-sync: 20261229-051701-930b90}
        creationTimestamp: '2026-06-01T11:58:48Z'
        generation: 12
        name: shop
        namespace: argocd-13fb7e
      spec:
        destination: {namespace: shop-8378a8, server: 'https://kubernetes.default.svc'}
        project: default
        source: {chart: shop, repoURL: 'https://charts.example', targetRevision: 1.4.0}
        syncPolicy:
          automated: {selfHeal: true}
      status:
        controllerNamespace: argocd-13fb7e
        health: {status: Healthy}
        history:
        - deployStartedAt: '2026-06-01T11:58:48Z'
          deployedAt: '2026-06-01T11:58:48Z'
          id: 0
          initiatedBy: {username: admin}
          revision: 1.4.0
        - deployStartedAt: '2026-06-01T11:58:52Z'
          deployedAt: '2026-06-01T11:58:52Z'
          id: 1
          initiatedBy: {username: root}
          revision: 1.4.0
        operationState:
          finishedAt: '2026-06-01T11:58:52Z'
          message: successfully synced (all tasks run)
          operation:
            info:
            - {name: unstuck run, value: 20261229-051701-930b90}
            initiatedBy: {username: root}
            sync:
              revision: 1.4.0
              syncStrategy:
                hook: {}
          phase: Succeeded
          startedAt: '2026-06-01T11:58:52Z'
          syncResult:
            resources:
            - {group: '', kind: ConfigMap, message: configmap/shop unchanged, name: shop, namespace: shop-8378a8, status: Synced,
              version: v1}
            revision: 1.4.0
        reconciledAt: '2026-06-01T11:58:51Z'
        resources:
        - {kind: ConfigMap, name: shop, namespace: shop-8378a8, status: Synced, version: v1}
        sync: {revision: 1.4.0, status: Synced}
    - apiVersion: argoproj.io/v1alpha1
      kind: Application
      metadata:
        annotations: {unstuck/last-refresh: '2026-12-29T05:17:01.399441+00:00'}
        creationTimestamp: '2026-06-01T11:58:48Z'
        generation: 3
        name: twin
        namespace: argocd-13fb7e
      spec:
        destination: {namespace: elsewhere, server: 'https://kubernetes.default.svc'}
        project: default
        source: {chart: shop, repoURL: 'https://charts.example', targetRevision: 1.4.0}
      status:
        controllerNamespace: argocd-13fb7e
        health: {status: Healthy}
        reconciledAt: '2026-06-01T11:58:50Z'
        resources:
        - {kind: ConfigMap, name: shop, namespace: shop-8378a8, status: OutOfSync, version: v1}
        sync: {revision: 1.4.0, status: OutOfSync}
    - apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        name: web-5d744cd7d6
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:05Z'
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
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: web
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:05Z'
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
        - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:06Z', reason: MinimumReplicasAvailable,
          message: Deployment has minimum availability.}
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:05Z', reason: NewReplicaSetAvailable,
          message: ReplicaSet "web-5d744cd7d6" has successfully progressed.}
    - apiVersion: discovery.k8s.io/v1
      kind: EndpointSlice
      metadata:
        name: other-j96pp
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:06Z'
        labels: {endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io, kubernetes.io/service-name: other}
        annotations: {endpoints.kubernetes.io/last-change-trigger-time: '2026-06-01T11:59:06Z'}
        ownerReferences:
        - {apiVersion: v1, kind: Service, name: other, controller: true}
      addressType: IPv4
    - apiVersion: discovery.k8s.io/v1
      kind: EndpointSlice
      metadata:
        name: unused-5t2lg
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:06Z'
        labels: {endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io, kubernetes.io/service-name: unused}
        annotations: {endpoints.kubernetes.io/last-change-trigger-time: '2026-06-01T11:59:06Z'}
        ownerReferences:
        - {apiVersion: v1, kind: Service, name: unused, controller: true}
      addressType: IPv4
    - apiVersion: discovery.k8s.io/v1
      kind: EndpointSlice
      metadata:
        name: web-m7cld
        namespace: storefront
        generation: 3
        creationTimestamp: '2026-06-01T11:59:05Z'
        labels: {endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io, kubernetes.io/service-name: web}
        ownerReferences:
        - {apiVersion: v1, kind: Service, name: web, controller: true}
      addressType: IPv4
    - apiVersion: v1
      kind: Service
      metadata: {name: other, namespace: storefront, creationTimestamp: '2026-06-01T11:59:06Z'}
      spec:
        ports:
        - {name: main, protocol: TCP, port: 80, targetPort: 80}
        selector: {app: web, slot: green}
        clusterIP: 127.77.171.143
        type: ClusterIP
      status:
        loadBalancer: {}
    - apiVersion: v1
      kind: Service
      metadata: {name: unused, namespace: storefront, creationTimestamp: '2026-06-01T11:59:06Z'}
      spec:
        ports:
        - {name: main, protocol: TCP, port: 80, targetPort: 80}
        selector: {app: retired}
        clusterIP: 127.77.171.174
        type: ClusterIP
      status:
        loadBalancer: {}
    expect:
      rows: [service-selector-mismatch]
      says: ['`app=wbe`', '`app=web`']
