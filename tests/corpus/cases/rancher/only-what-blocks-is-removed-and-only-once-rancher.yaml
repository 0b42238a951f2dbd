about: Only what blocks is removed and only once rancher and its agent are gone.
ask: rancher leftovers
expect:
  rows: [rancher-still-installed]
  never_says: [result]
failing: [ext.cattle.io/v1]
objects:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: rancher
    namespace: cattle-system
    generation: 1
    creationTimestamp: '2026-06-01T11:59:09Z'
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
        - {name: rancher-audit-log, image: 'registry.example/app:1.0'}
        - {name: rancher, image: 'registry.example/app:1.0'}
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
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "rancher-66fb97d7c4" has successfully progressed.}
- apiVersion: v1
  kind: Pod
  metadata:
    name: rancher-66fb97d7c4-kk4wr
    namespace: cattle-system
    generation: 1
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {app: rancher, pod-template-hash: 66fb97d7c4}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: rancher-66fb97d7c4, controller: true}
  spec:
    containers:
    - {name: rancher-audit-log, image: 'registry.example/app:1.0'}
    - {name: rancher, image: 'registry.example/app:1.0'}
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
    podIP: 198.18.0.92
    startTime: '2026-06-01T11:59:09Z'
    containerStatuses:
    - name: rancher-audit-log
      state:
        running: {startedAt: '2026-06-01T11:59:09Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
    - name: rancher
      state:
        running: {startedAt: '2026-06-01T11:59:09Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
variants:
  report:
    remove: [Deployment cattle-system/rancher, Pod cattle-system/rancher-66fb97d7c4-kk4wr]
    add:
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: cattle-cluster-agent
        namespace: cattle-system
        generation: 1
        creationTimestamp: '2026-06-01T11:59:10Z'
        labels: {app: cattle-cluster-agent}
        annotations: {deployment.kubernetes.io/revision: '1'}
      spec:
        replicas: 0
        selector:
          matchLabels: {app: cattle-cluster-agent}
        template:
          metadata:
            labels: {app: cattle-cluster-agent}
          spec:
            containers:
            - {name: app, image: 'registry.example/app:1.0'}
            restartPolicy: Always
        strategy:
          type: RollingUpdate
          rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
        progressDeadlineSeconds: 600
      status:
        observedGeneration: 1
        conditions:
        - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: MinimumReplicasAvailable,
          message: Deployment has minimum availability.}
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: NewReplicaSetAvailable,
          message: ReplicaSet "cattle-cluster-agent-5b56df9f79" has successfully progressed.}
    expect:
      rows: [rancher-still-installed]
      never_says: [result]
  rancher-leftovers:
    kinds:
    - {apiVersion: fleet.cattle.io/v1alpha1, kind: BundleDeployment}
    - {apiVersion: fleet.cattle.io/v1alpha1, kind: BundleNamespaceMapping}
    - {apiVersion: fleet.cattle.io/v1alpha1, kind: Bundle}
    - {apiVersion: fleet.cattle.io/v1alpha1, kind: ClusterGroup}
    - {apiVersion: fleet.cattle.io/v1alpha1, kind: ClusterRegistration}
    - {apiVersion: fleet.cattle.io/v1alpha1, kind: ClusterRegistrationToken}
    - {apiVersion: fleet.cattle.io/v1alpha1, kind: Cluster}
    - {apiVersion: fleet.cattle.io/v1alpha1, kind: Content, namespaced: false}
    - {apiVersion: fleet.cattle.io/v1alpha1, kind: GitRepoRestriction}
    - {apiVersion: fleet.cattle.io/v1alpha1, kind: GitRepo}
    - {apiVersion: fleet.cattle.io/v1alpha1, kind: HelmOp}
    - {apiVersion: fleet.cattle.io/v1alpha1, kind: ImageScan}
    - {apiVersion: fleet.cattle.io/v1alpha1, kind: Policy}
    - {apiVersion: fleet.cattle.io/v1alpha1, kind: Schedule}
    - {apiVersion: management.cattle.io/v3, kind: Cluster, namespaced: false}
    - {apiVersion: management.cattle.io/v3, kind: GlobalRoleBinding, namespaced: false}
    - {apiVersion: management.cattle.io/v3, kind: Setting, namespaced: false}
    - {apiVersion: management.cattle.io/v3, kind: User, namespaced: false}
    - {apiVersion: provisioning.cattle.io/v1, kind: Cluster}
    remove: [Deployment cattle-system/rancher, Pod cattle-system/rancher-66fb97d7c4-kk4wr]
    add:
    - apiVersion: v1
      kind: Namespace
      metadata:
        name: cattle-system
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {kubernetes.io/metadata.name: cattle-system}
      spec:
        finalizers: [kubernetes]
      status: {phase: Active}
    - apiVersion: admissionregistration.k8s.io/v1
      kind: MutatingWebhookConfiguration
      metadata: {name: rancher.cattle.io, generation: 1, creationTimestamp: '2026-06-01T11:59:10Z'}
      webhooks:
      - name: rancher.cattle.io.sandbox.example
        clientConfig:
          service: {namespace: cattle-system, name: rancher-webhook, path: /validate, port: 25665}
        rules:
        - operations: [UPDATE]
          apiGroups: ['']
          apiVersions: ['*']
          resources: [namespaces]
          scope: '*'
        failurePolicy: Fail
        matchPolicy: Equivalent
        namespaceSelector:
          matchLabels: {kubernetes.io/metadata.name: stuck-96eea2}
        objectSelector: {}
        timeoutSeconds: 5
        reinvocationPolicy: Never
    - apiVersion: admissionregistration.k8s.io/v1
      kind: ValidatingWebhookConfiguration
      metadata: {name: rancher.cattle.io, generation: 1, creationTimestamp: '2026-06-01T11:59:10Z'}
      webhooks:
      - name: rancher.cattle.io.sandbox.example
        clientConfig:
          service: {namespace: cattle-system, name: rancher-webhook, path: /validate, port: 25665}
        rules:
        - operations: [UPDATE]
          apiGroups: ['']
          apiVersions: ['*']
          resources: [namespaces]
          scope: '*'
        failurePolicy: Fail
        matchPolicy: Equivalent
        namespaceSelector:
          matchLabels: {kubernetes.io/metadata.name: stuck-96eea2}
        objectSelector: {}
        timeoutSeconds: 5
    - apiVersion: apiregistration.k8s.io/v1
      kind: APIService
      metadata:
        name: v1.
        creationTimestamp: '2026-06-01T11:53:56Z'
        labels: {kube-aggregator.kubernetes.io/automanaged: onstart}
      spec: {version: v1, groupPriorityMinimum: 18000, versionPriority: 1}
      status:
        conditions:
        - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:53:56Z', reason: Local, message: Local APIServices
            are always available}
    - apiVersion: apiregistration.k8s.io/v1
      kind: APIService
      metadata: {name: v1.ext.cattle.io, creationTimestamp: '2026-06-01T11:59:10Z'}
      spec:
        service: {namespace: cattle-system, name: imperative-api-extension, port: 25665}
        group: ext.cattle.io
        version: v1
        insecureSkipTLSVerify: true
        groupPriorityMinimum: 100
        versionPriority: 100
      status:
        conditions:
        - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z', reason: ServiceNotFound, message: service/imperative-api-extension
            in "cattle-system" is not present}
    - apiVersion: v1
      kind: Namespace
      metadata:
        name: default
        creationTimestamp: '2026-06-01T11:53:57Z'
        labels: {kubernetes.io/metadata.name: default}
      spec:
        finalizers: [kubernetes]
      status: {phase: Active}
    - apiVersion: v1
      kind: Namespace
      metadata:
        name: fleet-default
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {kubernetes.io/metadata.name: fleet-default}
      spec:
        finalizers: [kubernetes]
      status: {phase: Active}
    - apiVersion: v1
      kind: Namespace
      metadata:
        name: fleet-local
        creationTimestamp: '2026-06-01T11:59:10Z'
        labels: {kubernetes.io/metadata.name: fleet-local}
      spec:
        finalizers: [kubernetes]
      status: {phase: Active}
    - apiVersion: v1
      kind: Namespace
      metadata:
        name: in-use-6f9674
        creationTimestamp: '2026-06-01T11:59:10Z'
        labels: {kubernetes.io/metadata.name: in-use-6f9674}
        finalizers: [controller.cattle.io/namespace-auth]
      spec:
        finalizers: [kubernetes]
      status: {phase: Active}
    - apiVersion: v1
      kind: Namespace
      metadata:
        name: kube-node-lease
        creationTimestamp: '2026-06-01T11:53:57Z'
        labels: {kubernetes.io/metadata.name: kube-node-lease}
      spec:
        finalizers: [kubernetes]
      status: {phase: Active}
    - apiVersion: v1
      kind: Namespace
      metadata:
        name: kube-public
        creationTimestamp: '2026-06-01T11:53:56Z'
        labels: {kubernetes.io/metadata.name: kube-public}
      spec:
        finalizers: [kubernetes]
      status: {phase: Active}
    - apiVersion: v1
      kind: Namespace
      metadata:
        name: kube-system
        creationTimestamp: '2026-06-01T11:53:56Z'
        labels: {kubernetes.io/metadata.name: kube-system}
      spec:
        finalizers: [kubernetes]
      status: {phase: Active}
    - apiVersion: v1
      kind: Namespace
      metadata:
        name: stuck-96eea2
        creationTimestamp: '2026-06-01T11:59:10Z'
        deletionTimestamp: '2026-06-01T11:59:10Z'
        labels: {kubernetes.io/metadata.name: stuck-96eea2}
        finalizers: [controller.cattle.io/namespace-auth]
      spec:
        finalizers: [kubernetes]
      status: {phase: Terminating}
    - apiVersion: v1
      kind: Namespace
      metadata:
        name: storefront
        creationTimestamp: '2026-06-01T11:59:07Z'
        deletionTimestamp: '2026-06-01T11:59:07Z'
        labels: {kubernetes.io/metadata.name: storefront}
        annotations: {sandbox.unstuck/released: 'true'}
      spec:
        finalizers: [kubernetes]
      status: {phase: Terminating}
    - apiVersion: v1
      kind: Namespace
      metadata:
        name: operators
        creationTimestamp: '2026-06-01T11:59:07Z'
        deletionTimestamp: '2026-06-01T11:59:08Z'
        labels: {kubernetes.io/metadata.name: operators}
        annotations: {sandbox.unstuck/released: 'true'}
      spec:
        finalizers: [kubernetes]
      status: {phase: Terminating}
    - apiVersion: v1
      kind: Namespace
      metadata:
        name: backoffice
        creationTimestamp: '2026-06-01T11:59:03Z'
        deletionTimestamp: '2026-06-01T11:59:06Z'
        labels: {kubernetes.io/metadata.name: backoffice}
        annotations: {sandbox.unstuck/released: 'true'}
      spec:
        finalizers: [kubernetes]
      status: {phase: Terminating}
    - apiVersion: rbac.authorization.k8s.io/v1
      kind: Role
      metadata:
        name: foreign
        namespace: in-use-6f9674
        creationTimestamp: '2026-06-01T11:59:10Z'
        deletionTimestamp: '2026-06-01T11:59:10Z'
        deletionGracePeriodSeconds: 0
        finalizers: [example.com/audit]
    - apiVersion: rbac.authorization.k8s.io/v1
      kind: Role
      metadata:
        name: ranchers
        namespace: in-use-6f9674
        creationTimestamp: '2026-06-01T11:59:10Z'
        deletionTimestamp: '2026-06-01T11:59:10Z'
        deletionGracePeriodSeconds: 0
        finalizers: [wrangler.cattle.io/auth-prov-v2-role]
    - apiVersion: coordination.k8s.io/v1
      kind: Lease
      metadata:
        name: apiserver-wlv32tlttr4jl3gtroqexyxapa
        namespace: kube-system
        creationTimestamp: '2026-06-01T11:53:56Z'
        labels: {apiserver.kubernetes.io/identity: kube-apiserver, kubernetes.io/hostname: vm}
      spec: {holderIdentity: apiserver-wlv32tlttr4jl3gtroqexyxapa_d92a3dcb-25a4-4ec0-b220-cc9b5e6581eb, leaseDurationSeconds: 3600,
        renewTime: '2026-06-01T11:59:02.939099Z'}
    expect:
      verdict: stuck
      cause: rancher-leftovers
      culprit: ValidatingWebhookConfiguration rancher.cattle.io
      certainty: confirmed
      rows: []
      plan: remove-webhook+remove-apiservice+remove-finalizer
      steps: [delete MutatingWebhookConfiguration rancher.cattle.io, delete ValidatingWebhookConfiguration rancher.cattle.io,
        delete APIService v1.ext.cattle.io, patch Namespace stuck-96eea2, patch Role in-use-6f9674/ranchers, patch Namespace
          stuck-96eea2]
      never_says: [result]
  rancher-leftovers-2:
    kinds:
    - {apiVersion: fleet.cattle.io/v1alpha1, kind: BundleDeployment}
    - {apiVersion: fleet.cattle.io/v1alpha1, kind: BundleNamespaceMapping}
    - {apiVersion: fleet.cattle.io/v1alpha1, kind: Bundle}
    - {apiVersion: fleet.cattle.io/v1alpha1, kind: ClusterGroup}
    - {apiVersion: fleet.cattle.io/v1alpha1, kind: ClusterRegistration}
    - {apiVersion: fleet.cattle.io/v1alpha1, kind: ClusterRegistrationToken}
    - {apiVersion: fleet.cattle.io/v1alpha1, kind: Cluster}
    - {apiVersion: fleet.cattle.io/v1alpha1, kind: Content, namespaced: false}
    - {apiVersion: fleet.cattle.io/v1alpha1, kind: GitRepoRestriction}
    - {apiVersion: fleet.cattle.io/v1alpha1, kind: GitRepo}
    - {apiVersion: fleet.cattle.io/v1alpha1, kind: HelmOp}
    - {apiVersion: fleet.cattle.io/v1alpha1, kind: ImageScan}
    - {apiVersion: fleet.cattle.io/v1alpha1, kind: Policy}
    - {apiVersion: fleet.cattle.io/v1alpha1, kind: Schedule}
    - {apiVersion: management.cattle.io/v3, kind: Cluster, namespaced: false}
    - {apiVersion: management.cattle.io/v3, kind: GlobalRoleBinding, namespaced: false}
    - {apiVersion: management.cattle.io/v3, kind: Setting, namespaced: false}
    - {apiVersion: management.cattle.io/v3, kind: User, namespaced: false}
    - {apiVersion: provisioning.cattle.io/v1, kind: Cluster}
    remove: [Deployment cattle-system/rancher, Pod cattle-system/rancher-66fb97d7c4-kk4wr]
    add:
    - apiVersion: v1
      kind: Namespace
      metadata:
        name: cattle-system
        creationTimestamp: '2026-06-01T11:59:08Z'
        labels: {kubernetes.io/metadata.name: cattle-system}
      spec:
        finalizers: [kubernetes]
      status: {phase: Active}
    - apiVersion: admissionregistration.k8s.io/v1
      kind: MutatingWebhookConfiguration
      metadata: {name: rancher.cattle.io, generation: 1, creationTimestamp: '2026-06-01T11:59:09Z'}
      webhooks:
      - name: rancher.cattle.io.sandbox.example
        clientConfig:
          service: {namespace: cattle-system, name: rancher-webhook, path: /validate, port: 25665}
        rules:
        - operations: [UPDATE]
          apiGroups: ['']
          apiVersions: ['*']
          resources: [namespaces]
          scope: '*'
        failurePolicy: Fail
        matchPolicy: Equivalent
        namespaceSelector:
          matchLabels: {kubernetes.io/metadata.name: stuck-96eea2}
        objectSelector: {}
        timeoutSeconds: 5
        reinvocationPolicy: Never
    - apiVersion: admissionregistration.k8s.io/v1
      kind: ValidatingWebhookConfiguration
      metadata: {name: rancher.cattle.io, generation: 1, creationTimestamp: '2026-06-01T11:59:09Z'}
      webhooks:
      - name: rancher.cattle.io.sandbox.example
        clientConfig:
          service: {namespace: cattle-system, name: rancher-webhook, path: /validate, port: 25665}
        rules:
        - operations: [UPDATE]
          apiGroups: ['']
          apiVersions: ['*']
          resources: [namespaces]
          scope: '*'
        failurePolicy: Fail
        matchPolicy: Equivalent
        namespaceSelector:
          matchLabels: {kubernetes.io/metadata.name: stuck-96eea2}
        objectSelector: {}
        timeoutSeconds: 5
    - apiVersion: apiregistration.k8s.io/v1
      kind: APIService
      metadata:
        name: v1.
        creationTimestamp: '2026-06-01T11:53:55Z'
        labels: {kube-aggregator.kubernetes.io/automanaged: onstart}
      spec: {version: v1, groupPriorityMinimum: 18000, versionPriority: 1}
      status:
        conditions:
        - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:53:55Z', reason: Local, message: Local APIServices
            are always available}
    - apiVersion: apiregistration.k8s.io/v1
      kind: APIService
      metadata: {name: v1.ext.cattle.io, creationTimestamp: '2026-06-01T11:59:09Z'}
      spec:
        service: {namespace: cattle-system, name: imperative-api-extension, port: 25665}
        group: ext.cattle.io
        version: v1
        insecureSkipTLSVerify: true
        groupPriorityMinimum: 100
        versionPriority: 100
      status:
        conditions:
        - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:09Z', reason: ServiceNotFound, message: service/imperative-api-extension
            in "cattle-system" is not present}
    - apiVersion: v1
      kind: Namespace
      metadata:
        name: default
        creationTimestamp: '2026-06-01T11:53:56Z'
        labels: {kubernetes.io/metadata.name: default}
      spec:
        finalizers: [kubernetes]
      status: {phase: Active}
    - apiVersion: v1
      kind: Namespace
      metadata:
        name: fleet-default
        creationTimestamp: '2026-06-01T11:59:08Z'
        labels: {kubernetes.io/metadata.name: fleet-default}
      spec:
        finalizers: [kubernetes]
      status: {phase: Active}
    - apiVersion: v1
      kind: Namespace
      metadata:
        name: fleet-local
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {kubernetes.io/metadata.name: fleet-local}
      spec:
        finalizers: [kubernetes]
      status: {phase: Active}
    - apiVersion: v1
      kind: Namespace
      metadata:
        name: in-use-6f9674
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {kubernetes.io/metadata.name: in-use-6f9674}
        finalizers: [controller.cattle.io/namespace-auth]
      spec:
        finalizers: [kubernetes]
      status: {phase: Active}
    - apiVersion: v1
      kind: Namespace
      metadata:
        name: kube-node-lease
        creationTimestamp: '2026-06-01T11:53:56Z'
        labels: {kubernetes.io/metadata.name: kube-node-lease}
      spec:
        finalizers: [kubernetes]
      status: {phase: Active}
    - apiVersion: v1
      kind: Namespace
      metadata:
        name: kube-public
        creationTimestamp: '2026-06-01T11:53:55Z'
        labels: {kubernetes.io/metadata.name: kube-public}
      spec:
        finalizers: [kubernetes]
      status: {phase: Active}
    - apiVersion: v1
      kind: Namespace
      metadata:
        name: kube-system
        creationTimestamp: '2026-06-01T11:53:55Z'
        labels: {kubernetes.io/metadata.name: kube-system}
      spec:
        finalizers: [kubernetes]
      status: {phase: Active}
    - apiVersion: v1
      kind: Namespace
      metadata:
        name: stuck-96eea2
        creationTimestamp: '2026-06-01T11:59:09Z'
        deletionTimestamp: '2026-06-01T11:59:09Z'
        labels: {kubernetes.io/metadata.name: stuck-96eea2}
        finalizers: [controller.cattle.io/namespace-auth]
      spec:
        finalizers: [kubernetes]
      status: {phase: Terminating}
    - apiVersion: v1
      kind: Namespace
      metadata:
        name: storefront
        creationTimestamp: '2026-06-01T11:59:06Z'
        deletionTimestamp: '2026-06-01T11:59:06Z'
        labels: {kubernetes.io/metadata.name: storefront}
        annotations: {sandbox.unstuck/released: 'true'}
      spec:
        finalizers: [kubernetes]
      status: {phase: Terminating}
    - apiVersion: v1
      kind: Namespace
      metadata:
        name: operators
        creationTimestamp: '2026-06-01T11:59:06Z'
        deletionTimestamp: '2026-06-01T11:59:07Z'
        labels: {kubernetes.io/metadata.name: operators}
        annotations: {sandbox.unstuck/released: 'true'}
      spec:
        finalizers: [kubernetes]
      status: {phase: Terminating}
    - apiVersion: v1
      kind: Namespace
      metadata:
        name: backoffice
        creationTimestamp: '2026-06-01T11:59:02Z'
        deletionTimestamp: '2026-06-01T11:59:05Z'
        labels: {kubernetes.io/metadata.name: backoffice}
        annotations: {sandbox.unstuck/released: 'true'}
      spec:
        finalizers: [kubernetes]
      status: {phase: Terminating}
    - apiVersion: rbac.authorization.k8s.io/v1
      kind: ClusterRole
      metadata: {name: limited-df020a, creationTimestamp: '2026-06-01T11:59:10Z'}
      rules:
      - verbs: [list]
        apiGroups: [management.cattle.io]
        resources: [users, globalrolebindings]
      - verbs: [get]
        apiGroups: [management.cattle.io]
        resources: [users]
      - verbs: [get, list]
        apiGroups: [management.cattle.io]
        resources: [settings, nodes]
      - verbs: [get, list]
        apiGroups: [cluster.x-k8s.io]
        resources: [machines]
      - verbs: [get]
        apiGroups: ['']
        resources: [pods/log]
      - verbs: [get, list, patch, delete]
        apiGroups: [provisioning.cattle.io]
        resources: [clusters]
      - verbs: [get, list, patch, delete]
        apiGroups: [management.cattle.io]
        resources: [clusters]
      - verbs: [get, list, patch, delete]
        apiGroups: [fleet.cattle.io]
        resources: [clusters]
      - verbs: [get, list, patch, delete]
        apiGroups: ['']
        resources: [namespaces]
      - verbs: [get, list]
        apiGroups: [rbac.authorization.k8s.io]
        resources: [clusterroles, clusterrolebindings, roles, rolebindings]
      - verbs: [patch]
        apiGroups: [rbac.authorization.k8s.io]
        resources: [clusterroles, clusterrolebindings, roles, rolebindings]
      - verbs: [list, patch]
        apiGroups: [management.cattle.io]
        resources: ['*']
      - verbs: [list, patch]
        apiGroups: [provisioning.cattle.io]
        resources: ['*']
      - verbs: [list, patch]
        apiGroups: [project.cattle.io]
        resources: ['*']
      - verbs: [list, patch]
        apiGroups: [catalog.cattle.io]
        resources: ['*']
      - verbs: [list, patch]
        apiGroups: [cluster.cattle.io]
        resources: ['*']
      - verbs: [list, patch]
        apiGroups: [rke.cattle.io]
        resources: ['*']
      - verbs: [list, patch]
        apiGroups: [ui.cattle.io]
        resources: ['*']
      - verbs: [list, patch]
        apiGroups: [auditlog.cattle.io]
        resources: ['*']
      - verbs: [list, patch]
        apiGroups: [fleet.cattle.io]
        resources: ['*']
      - verbs: [get, list]
        apiGroups: [admissionregistration.k8s.io]
        resources: [mutatingwebhookconfigurations, validatingwebhookconfigurations]
      - verbs: [get]
        apiGroups: ['']
        resources: [namespaces]
      - verbs: [get, list]
        apiGroups: ['']
        resources: [services, pods, namespaces]
      - verbs: [list]
        apiGroups: [discovery.k8s.io]
        resources: [endpointslices]
      - verbs: [get, list]
        apiGroups: [apps]
        resources: [deployments, statefulsets, daemonsets]
      - verbs: [get, list]
        apiGroups: [apiextensions.k8s.io]
        resources: [customresourcedefinitions]
      - verbs: [patch]
        apiGroups: [apiextensions.k8s.io]
        resources: [customresourcedefinitions]
      - verbs: [get, list]
        apiGroups: [apps]
        resources: [deployments, statefulsets, daemonsets]
      - verbs: [get, list]
        apiGroups: ['']
        resources: [pods, namespaces]
      - verbs: [get, list]
        apiGroups: [coordination.k8s.io]
        resources: [leases]
      - verbs: [list]
        apiGroups: [rbac.authorization.k8s.io]
        resources: [roles, rolebindings, clusterroles, clusterrolebindings]
      - verbs: [get, list]
        apiGroups: ['']
        resources: [nodes, services]
      - verbs: [get, list]
        apiGroups: [discovery.k8s.io]
        resources: [endpointslices]
      - verbs: [get, list]
        apiGroups: [networking.k8s.io]
        resources: [networkpolicies]
      - verbs: [get, list]
        apiGroups: [apiregistration.k8s.io]
        resources: [apiservices]
      - verbs: [get, list]
        apiGroups: [apiextensions.k8s.io]
        resources: [customresourcedefinitions]
      - verbs: [get, list]
        apiGroups: [admissionregistration.k8s.io]
        resources: [mutatingwebhookconfigurations, validatingwebhookconfigurations]
      - verbs: [get, list]
        apiGroups: [argoproj.io]
        resources: [applications]
      - verbs: [get, list]
        apiGroups: [kustomize.toolkit.fluxcd.io]
        resources: [kustomizations]
      - verbs: [get, list]
        apiGroups: [helm.toolkit.fluxcd.io]
        resources: [helmreleases]
      - verbs: [get, list]
        apiGroups: [fleet.cattle.io]
        resources: [bundledeployments]
      - verbs: [get, list]
        apiGroups: [helm.cattle.io]
        resources: [helmcharts]
      - verbs: [get, list]
        apiGroups: ['']
        resources: [configmaps]
      - verbs: [get, list]
        apiGroups: ['']
        resources: [namespaces, pods]
      - verbs: [get, list]
        apiGroups: [apps]
        resources: [deployments]
      - verbs: [get]
        apiGroups: [coordination.k8s.io]
        resources: [leases]
      - verbs: [list]
        apiGroups: ['']
        resources: [events]
      - verbs: [patch]
        apiGroups: [apps]
        resources: [deployments]
      - verbs: [patch]
        apiGroups: ['']
        resources: [namespaces]
      - verbs: [delete, patch, create]
        apiGroups: [admissionregistration.k8s.io]
        resources: [mutatingwebhookconfigurations, validatingwebhookconfigurations]
      - verbs: [get]
        apiGroups: [admissionregistration.k8s.io]
        resources: [validatingadmissionpolicies, validatingadmissionpolicybindings]
      - verbs: [get]
        nonResourceURLs: [/metrics]
      - verbs: [get, list]
        apiGroups: ['']
        resources: [services, pods, namespaces]
      - verbs: [list]
        apiGroups: [discovery.k8s.io]
        resources: [endpointslices]
      - verbs: [get, list]
        apiGroups: [apps]
        resources: [deployments, statefulsets, daemonsets]
      - verbs: [get, list]
        apiGroups: ['']
        resources: [nodes, services]
      - verbs: [get, list]
        apiGroups: [discovery.k8s.io]
        resources: [endpointslices]
      - verbs: [get, list]
        apiGroups: [networking.k8s.io]
        resources: [networkpolicies]
      - verbs: [get, list]
        apiGroups: [apiregistration.k8s.io]
        resources: [apiservices]
      - verbs: [get, list]
        apiGroups: [apiextensions.k8s.io]
        resources: [customresourcedefinitions]
      - verbs: [get, list]
        apiGroups: [admissionregistration.k8s.io]
        resources: [mutatingwebhookconfigurations, validatingwebhookconfigurations]
      - verbs: [get, list]
        apiGroups: [argoproj.io]
        resources: [applications]
      - verbs: [get, list]
        apiGroups: [kustomize.toolkit.fluxcd.io]
        resources: [kustomizations]
      - verbs: [get, list]
        apiGroups: [helm.toolkit.fluxcd.io]
        resources: [helmreleases]
      - verbs: [get, list]
        apiGroups: [fleet.cattle.io]
        resources: [bundledeployments]
      - verbs: [get, list]
        apiGroups: [helm.cattle.io]
        resources: [helmcharts]
      - verbs: [get, list]
        apiGroups: ['']
        resources: [configmaps]
      - verbs: [get, list]
        apiGroups: [apiregistration.k8s.io]
        resources: [apiservices]
      - verbs: [delete, create]
        apiGroups: [apiregistration.k8s.io]
        resources: [apiservices]
      - verbs: [get, list]
        apiGroups: [admissionregistration.k8s.io]
        resources: [mutatingwebhookconfigurations, validatingwebhookconfigurations]
      - verbs: [get]
        apiGroups: ['']
        resources: [namespaces]
      - verbs: [get, list]
        apiGroups: ['']
        resources: [services, pods, namespaces]
      - verbs: [list]
        apiGroups: [discovery.k8s.io]
        resources: [endpointslices]
      - verbs: [get, list]
        apiGroups: [apps]
        resources: [deployments, statefulsets, daemonsets]
      - verbs: [get, list]
        apiGroups: [apiextensions.k8s.io]
        resources: [customresourcedefinitions]
      - verbs: [patch]
        apiGroups: [apiextensions.k8s.io]
        resources: [customresourcedefinitions]
      - verbs: [get, list]
        apiGroups: [apps]
        resources: [deployments, statefulsets, daemonsets]
      - verbs: [get, list]
        apiGroups: ['']
        resources: [pods, namespaces]
      - verbs: [get, list]
        apiGroups: [coordination.k8s.io]
        resources: [leases]
      - verbs: [list]
        apiGroups: [rbac.authorization.k8s.io]
        resources: [roles, rolebindings, clusterroles, clusterrolebindings]
      - verbs: [get, list]
        apiGroups: ['']
        resources: [nodes, services]
      - verbs: [get, list]
        apiGroups: [discovery.k8s.io]
        resources: [endpointslices]
      - verbs: [get, list]
        apiGroups: [networking.k8s.io]
        resources: [networkpolicies]
      - verbs: [get, list]
        apiGroups: [apiregistration.k8s.io]
        resources: [apiservices]
      - verbs: [get, list]
        apiGroups: [apiextensions.k8s.io]
        resources: [customresourcedefinitions]
      - verbs: [get, list]
        apiGroups: [admissionregistration.k8s.io]
        resources: [mutatingwebhookconfigurations, validatingwebhookconfigurations]
      - verbs: [get, list]
        apiGroups: [argoproj.io]
        resources: [applications]
      - verbs: [get, list]
        apiGroups: [kustomize.toolkit.fluxcd.io]
        resources: [kustomizations]
      - verbs: [get, list]
        apiGroups: [helm.toolkit.fluxcd.io]
        resources: [helmreleases]
      - verbs: [get, list]
        apiGroups: [fleet.cattle.io]
        resources: [bundledeployments]
      - verbs: [get, list]
        apiGroups: [helm.cattle.io]
        resources: [helmcharts]
      - verbs: [get, list]
        apiGroups: ['']
        resources: [configmaps]
      - verbs: [get, list]
        apiGroups: ['']
        resources: [namespaces, pods]
      - verbs: [get, list]
        apiGroups: [apps]
        resources: [deployments]
      - verbs: [get]
        apiGroups: [coordination.k8s.io]
        resources: [leases]
      - verbs: [list]
        apiGroups: ['']
        resources: [events]
      - verbs: [patch]
        apiGroups: [apps]
        resources: [deployments]
      - verbs: [patch]
        apiGroups: ['']
        resources: [namespaces]
      - verbs: [delete, patch, create]
        apiGroups: [admissionregistration.k8s.io]
        resources: [mutatingwebhookconfigurations, validatingwebhookconfigurations]
      - verbs: [get]
        apiGroups: [admissionregistration.k8s.io]
        resources: [validatingadmissionpolicies, validatingadmissionpolicybindings]
      - verbs: [get, list]
        apiGroups: [apps]
        resources: [deployments, statefulsets, daemonsets]
      - verbs: [get, list]
        apiGroups: ['']
        resources: [pods, namespaces]
      - verbs: [get, list]
        apiGroups: [coordination.k8s.io]
        resources: [leases]
      - verbs: [list]
        apiGroups: [rbac.authorization.k8s.io]
        resources: [roles, rolebindings, clusterroles, clusterrolebindings]
      - verbs: [list]
        apiGroups: ['']
        resources: [events]
      - verbs: [get]
        apiGroups: ['']
        resources: [pods/log]
      - verbs: [get, list]
        apiGroups: ['']
        resources: [pods, nodes, persistentvolumes, events]
      - verbs: [delete]
        apiGroups: ['']
        resources: [pods]
      - verbs: [list]
        apiGroups: ['']
        resources: [persistentvolumeclaims]
    - apiVersion: rbac.authorization.k8s.io/v1
      kind: ClusterRoleBinding
      metadata: {name: limited-df020a, creationTimestamp: '2026-06-01T11:59:10Z'}
      subjects:
      - {kind: User, apiGroup: rbac.authorization.k8s.io, name: limited-df020a}
      roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: limited-df020a}
    - apiVersion: rbac.authorization.k8s.io/v1
      kind: Role
      metadata:
        name: foreign
        namespace: in-use-6f9674
        creationTimestamp: '2026-06-01T11:59:09Z'
        deletionTimestamp: '2026-06-01T11:59:09Z'
        deletionGracePeriodSeconds: 0
        finalizers: [example.com/audit]
    - apiVersion: rbac.authorization.k8s.io/v1
      kind: Role
      metadata:
        name: ranchers
        namespace: in-use-6f9674
        creationTimestamp: '2026-06-01T11:59:09Z'
        deletionTimestamp: '2026-06-01T11:59:09Z'
        deletionGracePeriodSeconds: 0
        finalizers: [wrangler.cattle.io/auth-prov-v2-role]
    - apiVersion: coordination.k8s.io/v1
      kind: Lease
      metadata:
        name: apiserver-wlv32tlttr4jl3gtroqexyxapa
        namespace: kube-system
        creationTimestamp: '2026-06-01T11:53:55Z'
        labels: {apiserver.kubernetes.io/identity: kube-apiserver, kubernetes.io/hostname: vm}
      spec: {holderIdentity: apiserver-wlv32tlttr4jl3gtroqexyxapa_d92a3dcb-25a4-4ec0-b220-cc9b5e6581eb, leaseDurationSeconds: 3600,
        renewTime: '2026-06-01T11:59:01.939099Z'}
    expect:
      verdict: stuck
      cause: rancher-leftovers
      culprit: ValidatingWebhookConfiguration rancher.cattle.io
      certainty: confirmed
      rows: []
      plan: remove-webhook+remove-apiservice+remove-finalizer
      steps: [delete MutatingWebhookConfiguration rancher.cattle.io, delete ValidatingWebhookConfiguration rancher.cattle.io,
        delete APIService v1.ext.cattle.io, patch Namespace stuck-96eea2, patch Role in-use-6f9674/ranchers, patch Namespace
          stuck-96eea2]
      never_says: [result]
  report-2:
    kinds:
    - {apiVersion: fleet.cattle.io/v1alpha1, kind: BundleDeployment}
    - {apiVersion: fleet.cattle.io/v1alpha1, kind: BundleNamespaceMapping}
    - {apiVersion: fleet.cattle.io/v1alpha1, kind: Bundle}
    - {apiVersion: fleet.cattle.io/v1alpha1, kind: ClusterGroup}
    - {apiVersion: fleet.cattle.io/v1alpha1, kind: ClusterRegistration}
    - {apiVersion: fleet.cattle.io/v1alpha1, kind: ClusterRegistrationToken}
    - {apiVersion: fleet.cattle.io/v1alpha1, kind: Cluster}
    - {apiVersion: fleet.cattle.io/v1alpha1, kind: Content, namespaced: false}
    - {apiVersion: fleet.cattle.io/v1alpha1, kind: GitRepoRestriction}
    - {apiVersion: fleet.cattle.io/v1alpha1, kind: GitRepo}
    - {apiVersion: fleet.cattle.io/v1alpha1, kind: HelmOp}
    - {apiVersion: fleet.cattle.io/v1alpha1, kind: ImageScan}
    - {apiVersion: fleet.cattle.io/v1alpha1, kind: Policy}
    - {apiVersion: fleet.cattle.io/v1alpha1, kind: Schedule}
    - {apiVersion: management.cattle.io/v3, kind: Cluster, namespaced: false}
    - {apiVersion: management.cattle.io/v3, kind: GlobalRoleBinding, namespaced: false}
    - {apiVersion: management.cattle.io/v3, kind: Setting, namespaced: false}
    - {apiVersion: management.cattle.io/v3, kind: User, namespaced: false}
    - {apiVersion: provisioning.cattle.io/v1, kind: Cluster}
    failing: []
    remove: [Deployment cattle-system/rancher, Pod cattle-system/rancher-66fb97d7c4-kk4wr]
    add:
    - apiVersion: v1
      kind: Namespace
      metadata:
        name: cattle-system
        creationTimestamp: '2026-06-01T11:59:03Z'
        labels: {kubernetes.io/metadata.name: cattle-system}
      spec:
        finalizers: [kubernetes]
      status: {phase: Active}
    - apiVersion: v1
      kind: Namespace
      metadata:
        name: default
        creationTimestamp: '2026-06-01T11:53:51Z'
        labels: {kubernetes.io/metadata.name: default}
      spec:
        finalizers: [kubernetes]
      status: {phase: Active}
    - apiVersion: v1
      kind: Namespace
      metadata:
        name: fleet-default
        creationTimestamp: '2026-06-01T11:59:03Z'
        labels: {kubernetes.io/metadata.name: fleet-default}
      spec:
        finalizers: [kubernetes]
      status: {phase: Active}
    - apiVersion: v1
      kind: Namespace
      metadata:
        name: fleet-local
        creationTimestamp: '2026-06-01T11:59:04Z'
        labels: {kubernetes.io/metadata.name: fleet-local}
      spec:
        finalizers: [kubernetes]
      status: {phase: Active}
    - apiVersion: v1
      kind: Namespace
      metadata:
        name: in-use-6f9674
        creationTimestamp: '2026-06-01T11:59:04Z'
        labels: {kubernetes.io/metadata.name: in-use-6f9674}
        finalizers: [controller.cattle.io/namespace-auth]
      spec:
        finalizers: [kubernetes]
      status: {phase: Active}
    - apiVersion: v1
      kind: Namespace
      metadata:
        name: kube-node-lease
        creationTimestamp: '2026-06-01T11:53:51Z'
        labels: {kubernetes.io/metadata.name: kube-node-lease}
      spec:
        finalizers: [kubernetes]
      status: {phase: Active}
    - apiVersion: v1
      kind: Namespace
      metadata:
        name: kube-public
        creationTimestamp: '2026-06-01T11:53:50Z'
        labels: {kubernetes.io/metadata.name: kube-public}
      spec:
        finalizers: [kubernetes]
      status: {phase: Active}
    - apiVersion: v1
      kind: Namespace
      metadata:
        name: kube-system
        creationTimestamp: '2026-06-01T11:53:50Z'
        labels: {kubernetes.io/metadata.name: kube-system}
      spec:
        finalizers: [kubernetes]
      status: {phase: Active}
    - apiVersion: rbac.authorization.k8s.io/v1
      kind: ClusterRole
      metadata: {name: limited-df020a, creationTimestamp: '2026-06-01T11:59:05Z'}
      rules:
      - verbs: [list]
        apiGroups: [management.cattle.io]
        resources: [users, globalrolebindings]
      - verbs: [get]
        apiGroups: [management.cattle.io]
        resources: [users]
      - verbs: [get, list]
        apiGroups: [management.cattle.io]
        resources: [settings, nodes]
      - verbs: [get, list]
        apiGroups: [cluster.x-k8s.io]
        resources: [machines]
      - verbs: [get]
        apiGroups: ['']
        resources: [pods/log]
      - verbs: [get, list, patch, delete]
        apiGroups: [provisioning.cattle.io]
        resources: [clusters]
      - verbs: [get, list, patch, delete]
        apiGroups: [management.cattle.io]
        resources: [clusters]
      - verbs: [get, list, patch, delete]
        apiGroups: [fleet.cattle.io]
        resources: [clusters]
      - verbs: [get, list, patch, delete]
        apiGroups: ['']
        resources: [namespaces]
      - verbs: [get, list]
        apiGroups: [rbac.authorization.k8s.io]
        resources: [clusterroles, clusterrolebindings, roles, rolebindings]
      - verbs: [patch]
        apiGroups: [rbac.authorization.k8s.io]
        resources: [clusterroles, clusterrolebindings, roles, rolebindings]
      - verbs: [list, patch]
        apiGroups: [management.cattle.io]
        resources: ['*']
      - verbs: [list, patch]
        apiGroups: [provisioning.cattle.io]
        resources: ['*']
      - verbs: [list, patch]
        apiGroups: [project.cattle.io]
        resources: ['*']
      - verbs: [list, patch]
        apiGroups: [catalog.cattle.io]
        resources: ['*']
      - verbs: [list, patch]
        apiGroups: [cluster.cattle.io]
        resources: ['*']
      - verbs: [list, patch]
        apiGroups: [rke.cattle.io]
        resources: ['*']
      - verbs: [list, patch]
        apiGroups: [ui.cattle.io]
        resources: ['*']
      - verbs: [list, patch]
        apiGroups: [auditlog.cattle.io]
        resources: ['*']
      - verbs: [list, patch]
        apiGroups: [fleet.cattle.io]
        resources: ['*']
      - verbs: [get, list]
        apiGroups: [admissionregistration.k8s.io]
        resources: [mutatingwebhookconfigurations, validatingwebhookconfigurations]
      - verbs: [get]
        apiGroups: ['']
        resources: [namespaces]
      - verbs: [get, list]
        apiGroups: ['']
        resources: [services, pods, namespaces]
      - verbs: [list]
        apiGroups: [discovery.k8s.io]
        resources: [endpointslices]
      - verbs: [get, list]
        apiGroups: [apps]
        resources: [deployments, statefulsets, daemonsets]
      - verbs: [get, list]
        apiGroups: [apiextensions.k8s.io]
        resources: [customresourcedefinitions]
      - verbs: [patch]
        apiGroups: [apiextensions.k8s.io]
        resources: [customresourcedefinitions]
      - verbs: [get, list]
        apiGroups: [apps]
        resources: [deployments, statefulsets, daemonsets]
      - verbs: [get, list]
        apiGroups: ['']
        resources: [pods, namespaces]
      - verbs: [get, list]
        apiGroups: [coordination.k8s.io]
        resources: [leases]
      - verbs: [list]
        apiGroups: [rbac.authorization.k8s.io]
        resources: [roles, rolebindings, clusterroles, clusterrolebindings]
      - verbs: [get, list]
        apiGroups: ['']
        resources: [nodes, services]
      - verbs: [get, list]
        apiGroups: [discovery.k8s.io]
        resources: [endpointslices]
      - verbs: [get, list]
        apiGroups: [networking.k8s.io]
        resources: [networkpolicies]
      - verbs: [get, list]
        apiGroups: [apiregistration.k8s.io]
        resources: [apiservices]
      - verbs: [get, list]
        apiGroups: [apiextensions.k8s.io]
        resources: [customresourcedefinitions]
      - verbs: [get, list]
        apiGroups: [admissionregistration.k8s.io]
        resources: [mutatingwebhookconfigurations, validatingwebhookconfigurations]
      - verbs: [get, list]
        apiGroups: [argoproj.io]
        resources: [applications]
      - verbs: [get, list]
        apiGroups: [kustomize.toolkit.fluxcd.io]
        resources: [kustomizations]
      - verbs: [get, list]
        apiGroups: [helm.toolkit.fluxcd.io]
        resources: [helmreleases]
      - verbs: [get, list]
        apiGroups: [fleet.cattle.io]
        resources: [bundledeployments]
      - verbs: [get, list]
        apiGroups: [helm.cattle.io]
        resources: [helmcharts]
      - verbs: [get, list]
        apiGroups: ['']
        resources: [configmaps]
      - verbs: [get, list]
        apiGroups: ['']
        resources: [namespaces, pods]
      - verbs: [get, list]
        apiGroups: [apps]
        resources: [deployments]
      - verbs: [get]
        apiGroups: [coordination.k8s.io]
        resources: [leases]
      - verbs: [list]
        apiGroups: ['']
        resources: [events]
      - verbs: [patch]
        apiGroups: [apps]
        resources: [deployments]
      - verbs: [patch]
        apiGroups: ['']
        resources: [namespaces]
      - verbs: [delete, patch, create]
        apiGroups: [admissionregistration.k8s.io]
        resources: [mutatingwebhookconfigurations, validatingwebhookconfigurations]
      - verbs: [get]
        apiGroups: [admissionregistration.k8s.io]
        resources: [validatingadmissionpolicies, validatingadmissionpolicybindings]
      - verbs: [get]
        nonResourceURLs: [/metrics]
      - verbs: [get, list]
        apiGroups: ['']
        resources: [services, pods, namespaces]
      - verbs: [list]
        apiGroups: [discovery.k8s.io]
        resources: [endpointslices]
      - verbs: [get, list]
        apiGroups: [apps]
        resources: [deployments, statefulsets, daemonsets]
      - verbs: [get, list]
        apiGroups: ['']
        resources: [nodes, services]
      - verbs: [get, list]
        apiGroups: [discovery.k8s.io]
        resources: [endpointslices]
      - verbs: [get, list]
        apiGroups: [networking.k8s.io]
        resources: [networkpolicies]
      - verbs: [get, list]
        apiGroups: [apiregistration.k8s.io]
        resources: [apiservices]
      - verbs: [get, list]
        apiGroups: [apiextensions.k8s.io]
        resources: [customresourcedefinitions]
      - verbs: [get, list]
        apiGroups: [admissionregistration.k8s.io]
        resources: [mutatingwebhookconfigurations, validatingwebhookconfigurations]
      - verbs: [get, list]
        apiGroups: [argoproj.io]
        resources: [applications]
      - verbs: [get, list]
        apiGroups: [kustomize.toolkit.fluxcd.io]
        resources: [kustomizations]
      - verbs: [get, list]
        apiGroups: [helm.toolkit.fluxcd.io]
        resources: [helmreleases]
      - verbs: [get, list]
        apiGroups: [fleet.cattle.io]
        resources: [bundledeployments]
      - verbs: [get, list]
        apiGroups: [helm.cattle.io]
        resources: [helmcharts]
      - verbs: [get, list]
        apiGroups: ['']
        resources: [configmaps]
      - verbs: [get, list]
        apiGroups: [apiregistration.k8s.io]
        resources: [apiservices]
      - verbs: [delete, create]
        apiGroups: [apiregistration.k8s.io]
        resources: [apiservices]
      - verbs: [get, list]
        apiGroups: [admissionregistration.k8s.io]
        resources: [mutatingwebhookconfigurations, validatingwebhookconfigurations]
      - verbs: [get]
        apiGroups: ['']
        resources: [namespaces]
      - verbs: [get, list]
        apiGroups: ['']
        resources: [services, pods, namespaces]
      - verbs: [list]
        apiGroups: [discovery.k8s.io]
        resources: [endpointslices]
      - verbs: [get, list]
        apiGroups: [apps]
        resources: [deployments, statefulsets, daemonsets]
      - verbs: [get, list]
        apiGroups: [apiextensions.k8s.io]
        resources: [customresourcedefinitions]
      - verbs: [patch]
        apiGroups: [apiextensions.k8s.io]
        resources: [customresourcedefinitions]
      - verbs: [get, list]
        apiGroups: [apps]
        resources: [deployments, statefulsets, daemonsets]
      - verbs: [get, list]
        apiGroups: ['']
        resources: [pods, namespaces]
      - verbs: [get, list]
        apiGroups: [coordination.k8s.io]
        resources: [leases]
      - verbs: [list]
        apiGroups: [rbac.authorization.k8s.io]
        resources: [roles, rolebindings, clusterroles, clusterrolebindings]
      - verbs: [get, list]
        apiGroups: ['']
        resources: [nodes, services]
      - verbs: [get, list]
        apiGroups: [discovery.k8s.io]
        resources: [endpointslices]
      - verbs: [get, list]
        apiGroups: [networking.k8s.io]
        resources: [networkpolicies]
      - verbs: [get, list]
        apiGroups: [apiregistration.k8s.io]
        resources: [apiservices]
      - verbs: [get, list]
        apiGroups: [apiextensions.k8s.io]
        resources: [customresourcedefinitions]
      - verbs: [get, list]
        apiGroups: [admissionregistration.k8s.io]
        resources: [mutatingwebhookconfigurations, validatingwebhookconfigurations]
      - verbs: [get, list]
        apiGroups: [argoproj.io]
        resources: [applications]
      - verbs: [get, list]
        apiGroups: [kustomize.toolkit.fluxcd.io]
        resources: [kustomizations]
      - verbs: [get, list]
        apiGroups: [helm.toolkit.fluxcd.io]
        resources: [helmreleases]
      - verbs: [get, list]
        apiGroups: [fleet.cattle.io]
        resources: [bundledeployments]
      - verbs: [get, list]
        apiGroups: [helm.cattle.io]
        resources: [helmcharts]
      - verbs: [get, list]
        apiGroups: ['']
        resources: [configmaps]
      - verbs: [get, list]
        apiGroups: ['']
        resources: [namespaces, pods]
      - verbs: [get, list]
        apiGroups: [apps]
        resources: [deployments]
      - verbs: [get]
        apiGroups: [coordination.k8s.io]
        resources: [leases]
      - verbs: [list]
        apiGroups: ['']
        resources: [events]
      - verbs: [patch]
        apiGroups: [apps]
        resources: [deployments]
      - verbs: [patch]
        apiGroups: ['']
        resources: [namespaces]
      - verbs: [delete, patch, create]
        apiGroups: [admissionregistration.k8s.io]
        resources: [mutatingwebhookconfigurations, validatingwebhookconfigurations]
      - verbs: [get]
        apiGroups: [admissionregistration.k8s.io]
        resources: [validatingadmissionpolicies, validatingadmissionpolicybindings]
      - verbs: [get, list]
        apiGroups: [apps]
        resources: [deployments, statefulsets, daemonsets]
      - verbs: [get, list]
        apiGroups: ['']
        resources: [pods, namespaces]
      - verbs: [get, list]
        apiGroups: [coordination.k8s.io]
        resources: [leases]
      - verbs: [list]
        apiGroups: [rbac.authorization.k8s.io]
        resources: [roles, rolebindings, clusterroles, clusterrolebindings]
      - verbs: [list]
        apiGroups: ['']
        resources: [events]
      - verbs: [get]
        apiGroups: ['']
        resources: [pods/log]
      - verbs: [get, list]
        apiGroups: ['']
        resources: [pods, nodes, persistentvolumes, events]
      - verbs: [delete]
        apiGroups: ['']
        resources: [pods]
      - verbs: [list]
        apiGroups: ['']
        resources: [persistentvolumeclaims]
    - apiVersion: rbac.authorization.k8s.io/v1
      kind: ClusterRoleBinding
      metadata: {name: limited-df020a, creationTimestamp: '2026-06-01T11:59:05Z'}
      subjects:
      - {kind: User, apiGroup: rbac.authorization.k8s.io, name: limited-df020a}
      roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: limited-df020a}
    - apiVersion: rbac.authorization.k8s.io/v1
      kind: Role
      metadata:
        name: foreign
        namespace: in-use-6f9674
        creationTimestamp: '2026-06-01T11:59:04Z'
        deletionTimestamp: '2026-06-01T11:59:04Z'
        deletionGracePeriodSeconds: 0
        finalizers: [example.com/audit]
    expect:
      rows: []
      never_says: [result]
