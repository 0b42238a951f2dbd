about: A cleanup job that can never be created is a deadlock.
ask: why-stuck ns storefront
expect: {verdict: progressing, cause: finalizer-owner-running, culprit: Deployment operators/ray95ed2f-operator, certainty: confirmed}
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
  metadata:
    name: v1.
    creationTimestamp: '2026-06-01T11:54:44Z'
    labels: {kube-aggregator.kubernetes.io/automanaged: onstart}
  spec: {version: v1, groupPriorityMinimum: 18000, versionPriority: 1}
  status:
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:54:44Z', reason: Local, message: Local APIServices
        are always available}
- apiVersion: apiregistration.k8s.io/v1
  kind: APIService
  metadata:
    name: v1.acme.cert-manager.io
    creationTimestamp: '2026-06-01T11:55:23Z'
    labels: {kube-aggregator.kubernetes.io/automanaged: 'true'}
  spec: {group: acme.cert-manager.io, version: v1, groupPriorityMinimum: 1000, versionPriority: 100}
  status:
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:55:23Z', reason: Local, message: Local APIServices
        are always available}
- apiVersion: apiregistration.k8s.io/v1
  kind: APIService
  metadata:
    name: v1.admissionregistration.k8s.io
    creationTimestamp: '2026-06-01T11:54:44Z'
    labels: {kube-aggregator.kubernetes.io/automanaged: onstart}
  spec: {group: admissionregistration.k8s.io, version: v1, groupPriorityMinimum: 16700, versionPriority: 15}
  status:
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:54:44Z', reason: Local, message: Local APIServices
        are always available}
- apiVersion: apiregistration.k8s.io/v1
  kind: APIService
  metadata:
    name: v1.apiextensions.k8s.io
    creationTimestamp: '2026-06-01T11:54:44Z'
    labels: {kube-aggregator.kubernetes.io/automanaged: onstart}
  spec: {group: apiextensions.k8s.io, version: v1, groupPriorityMinimum: 16700, versionPriority: 15}
  status:
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:54:44Z', reason: Local, message: Local APIServices
        are always available}
- apiVersion: apiregistration.k8s.io/v1
  kind: APIService
  metadata:
    name: v1.apps
    creationTimestamp: '2026-06-01T11:54:44Z'
    labels: {kube-aggregator.kubernetes.io/automanaged: onstart}
  spec: {group: apps, version: v1, groupPriorityMinimum: 17800, versionPriority: 15}
  status:
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:54:44Z', reason: Local, message: Local APIServices
        are always available}
- apiVersion: apiregistration.k8s.io/v1
  kind: APIService
  metadata:
    name: v1.authentication.k8s.io
    creationTimestamp: '2026-06-01T11:54:44Z'
    labels: {kube-aggregator.kubernetes.io/automanaged: onstart}
  spec: {group: authentication.k8s.io, version: v1, groupPriorityMinimum: 17700, versionPriority: 15}
  status:
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:54:44Z', reason: Local, message: Local APIServices
        are always available}
- apiVersion: apiregistration.k8s.io/v1
  kind: APIService
  metadata:
    name: v1.authorization.k8s.io
    creationTimestamp: '2026-06-01T11:54:44Z'
    labels: {kube-aggregator.kubernetes.io/automanaged: onstart}
  spec: {group: authorization.k8s.io, version: v1, groupPriorityMinimum: 17600, versionPriority: 15}
  status:
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:54:44Z', reason: Local, message: Local APIServices
        are always available}
- apiVersion: apiregistration.k8s.io/v1
  kind: APIService
  metadata:
    name: v1.autoscaling
    creationTimestamp: '2026-06-01T11:54:44Z'
    labels: {kube-aggregator.kubernetes.io/automanaged: onstart}
  spec: {group: autoscaling, version: v1, groupPriorityMinimum: 17500, versionPriority: 15}
  status:
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:54:44Z', reason: Local, message: Local APIServices
        are always available}
- apiVersion: apiregistration.k8s.io/v1
  kind: APIService
  metadata:
    name: v1.batch
    creationTimestamp: '2026-06-01T11:54:44Z'
    labels: {kube-aggregator.kubernetes.io/automanaged: onstart}
  spec: {group: batch, version: v1, groupPriorityMinimum: 17400, versionPriority: 15}
  status:
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:54:44Z', reason: Local, message: Local APIServices
        are always available}
- apiVersion: apiregistration.k8s.io/v1
  kind: APIService
  metadata:
    name: v1.cert-manager.io
    creationTimestamp: '2026-06-01T11:55:20Z'
    labels: {kube-aggregator.kubernetes.io/automanaged: 'true'}
  spec: {group: cert-manager.io, version: v1, groupPriorityMinimum: 1000, versionPriority: 100}
  status:
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:55:20Z', reason: Local, message: Local APIServices
        are always available}
- apiVersion: apiregistration.k8s.io/v1
  kind: APIService
  metadata:
    name: v1.certificates.k8s.io
    creationTimestamp: '2026-06-01T11:54:44Z'
    labels: {kube-aggregator.kubernetes.io/automanaged: onstart}
  spec: {group: certificates.k8s.io, version: v1, groupPriorityMinimum: 17300, versionPriority: 15}
  status:
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:54:44Z', reason: Local, message: Local APIServices
        are always available}
- apiVersion: apiregistration.k8s.io/v1
  kind: APIService
  metadata:
    name: v1.coordination.k8s.io
    creationTimestamp: '2026-06-01T11:54:44Z'
    labels: {kube-aggregator.kubernetes.io/automanaged: onstart}
  spec: {group: coordination.k8s.io, version: v1, groupPriorityMinimum: 16500, versionPriority: 15}
  status:
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:54:44Z', reason: Local, message: Local APIServices
        are always available}
- apiVersion: apiregistration.k8s.io/v1
  kind: APIService
  metadata:
    name: v1.discovery.k8s.io
    creationTimestamp: '2026-06-01T11:54:44Z'
    labels: {kube-aggregator.kubernetes.io/automanaged: onstart}
  spec: {group: discovery.k8s.io, version: v1, groupPriorityMinimum: 16200, versionPriority: 15}
  status:
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:54:44Z', reason: Local, message: Local APIServices
        are always available}
- apiVersion: apiregistration.k8s.io/v1
  kind: APIService
  metadata:
    name: v1.events.k8s.io
    creationTimestamp: '2026-06-01T11:54:44Z'
    labels: {kube-aggregator.kubernetes.io/automanaged: onstart}
  spec: {group: events.k8s.io, version: v1, groupPriorityMinimum: 17750, versionPriority: 15}
  status:
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:54:44Z', reason: Local, message: Local APIServices
        are always available}
- apiVersion: apiregistration.k8s.io/v1
  kind: APIService
  metadata:
    name: v1.flowcontrol.apiserver.k8s.io
    creationTimestamp: '2026-06-01T11:54:44Z'
    labels: {kube-aggregator.kubernetes.io/automanaged: onstart}
  spec: {group: flowcontrol.apiserver.k8s.io, version: v1, groupPriorityMinimum: 16100, versionPriority: 21}
  status:
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:54:44Z', reason: Local, message: Local APIServices
        are always available}
- apiVersion: apiregistration.k8s.io/v1
  kind: APIService
  metadata:
    name: v1.networking.k8s.io
    creationTimestamp: '2026-06-01T11:54:44Z'
    labels: {kube-aggregator.kubernetes.io/automanaged: onstart}
  spec: {group: networking.k8s.io, version: v1, groupPriorityMinimum: 17200, versionPriority: 15}
  status:
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:54:44Z', reason: Local, message: Local APIServices
        are always available}
- apiVersion: apiregistration.k8s.io/v1
  kind: APIService
  metadata:
    name: v1.node.k8s.io
    creationTimestamp: '2026-06-01T11:54:44Z'
    labels: {kube-aggregator.kubernetes.io/automanaged: onstart}
  spec: {group: node.k8s.io, version: v1, groupPriorityMinimum: 16300, versionPriority: 15}
  status:
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:54:44Z', reason: Local, message: Local APIServices
        are always available}
- apiVersion: apiregistration.k8s.io/v1
  kind: APIService
  metadata:
    name: v1.policy
    creationTimestamp: '2026-06-01T11:54:44Z'
    labels: {kube-aggregator.kubernetes.io/automanaged: onstart}
  spec: {group: policy, version: v1, groupPriorityMinimum: 17100, versionPriority: 15}
  status:
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:54:44Z', reason: Local, message: Local APIServices
        are always available}
- apiVersion: apiregistration.k8s.io/v1
  kind: APIService
  metadata:
    name: v1.rbac.authorization.k8s.io
    creationTimestamp: '2026-06-01T11:54:44Z'
    labels: {kube-aggregator.kubernetes.io/automanaged: onstart}
  spec: {group: rbac.authorization.k8s.io, version: v1, groupPriorityMinimum: 17000, versionPriority: 15}
  status:
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:54:44Z', reason: Local, message: Local APIServices
        are always available}
- apiVersion: apiregistration.k8s.io/v1
  kind: APIService
  metadata:
    name: v1.resource.k8s.io
    creationTimestamp: '2026-06-01T11:54:44Z'
    labels: {kube-aggregator.kubernetes.io/automanaged: onstart}
  spec: {group: resource.k8s.io, version: v1, groupPriorityMinimum: 16200, versionPriority: 21}
  status:
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:54:44Z', reason: Local, message: Local APIServices
        are always available}
- apiVersion: apiregistration.k8s.io/v1
  kind: APIService
  metadata:
    name: v1.scheduling.k8s.io
    creationTimestamp: '2026-06-01T11:54:44Z'
    labels: {kube-aggregator.kubernetes.io/automanaged: onstart}
  spec: {group: scheduling.k8s.io, version: v1, groupPriorityMinimum: 16600, versionPriority: 15}
  status:
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:54:44Z', reason: Local, message: Local APIServices
        are always available}
- apiVersion: apiregistration.k8s.io/v1
  kind: APIService
  metadata:
    name: v1.storage.k8s.io
    creationTimestamp: '2026-06-01T11:54:44Z'
    labels: {kube-aggregator.kubernetes.io/automanaged: onstart}
  spec: {group: storage.k8s.io, version: v1, groupPriorityMinimum: 16800, versionPriority: 15}
  status:
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:54:44Z', reason: Local, message: Local APIServices
        are always available}
- apiVersion: apiregistration.k8s.io/v1
  kind: APIService
  metadata:
    name: v1alpha1.argoproj.io
    creationTimestamp: '2026-06-01T11:54:49Z'
    labels: {kube-aggregator.kubernetes.io/automanaged: 'true'}
  spec: {group: argoproj.io, version: v1alpha1, groupPriorityMinimum: 1000, versionPriority: 100}
  status:
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:54:49Z', reason: Local, message: Local APIServices
        are always available}
- apiVersion: apiregistration.k8s.io/v1
  kind: APIService
  metadata:
    name: v2.autoscaling
    creationTimestamp: '2026-06-01T11:54:44Z'
    labels: {kube-aggregator.kubernetes.io/automanaged: onstart}
  spec: {group: autoscaling, version: v2, groupPriorityMinimum: 17500, versionPriority: 30}
  status:
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:54:44Z', reason: Local, message: Local APIServices
        are always available}
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: kube-root-ca.crt
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:10Z'
    annotations: {kubernetes.io/description: Contains a CA bundle that can be used to verify the kube-apiserver when using
        internal endpoints such as the internal service IP or kubernetes.default.svc. No other usage is guaranteed across
        distributions of Kubernetes clusters.}
  data: {ca.crt: '-----BEGIN CERTIFICATE-----

      MIIBbjCCARSgAwIBAgIUMS0yFTJkg2v8o2rVXp84FrQm4cgwCgYIKoZIzj0EAwIw

      FTETMBEGA1UEAwwKc2FuZGJveC1jYTAeFw0yNjEyMjgwNTE0MDdaFw0yNzEyMjkw

      NTE0MDdaMBUxEzARBgNVBAMMCnNhbmRib3gtY2EwWTATBgcqhkjOPQIBBggqhkjO

      PQMBBwNCAARxPKD9hGVDXalLDEiPoITYuduQX/I40Hqg1Gohcl3qt96R1d9UWcZ2

      3u16iOkVnteD2aPPNFsIxPuY/UKGrdF1o0IwQDAdBgNVHQ4EFgQUxURv+INFFoJ+

      R8z/PO5krYV8+mwwDwYDVR0TAQH/BAUwAwEB/zAOBgNVHQ8BAf8EBAMCAYYwCgYI

      KoZIzj0EAwIDSAAwRQIgIaJ06EltSduSDo9Rq2OT0nQQxXgP1RrBOdTNTCer9NkC

      IQCrfY6Sjmfp8GviLt5GtcehmPmNLTwck9A2FhVL1mtXhA==

      -----END CERTIFICATE-----

      '}
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: ray-cluster
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:10Z'
    deletionTimestamp: '2026-06-01T11:59:10Z'
    deletionGracePeriodSeconds: 0
    finalizers: [ray95ed2f.io/redis-cleanup]
- apiVersion: v1
  kind: ServiceAccount
  metadata: {name: default, namespace: storefront, creationTimestamp: '2026-06-01T11:59:10Z'}
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata:
    name: admin
    creationTimestamp: '2026-06-01T11:54:45Z'
    labels: {kubernetes.io/bootstrapping: rbac-defaults}
    annotations: {rbac.authorization.kubernetes.io/autoupdate: 'true'}
  rules:
  - verbs: [get, list, watch]
    apiGroups: ['']
    resources: [pods/attach, pods/exec, pods/portforward, pods/proxy, secrets, services/proxy]
  - verbs: [impersonate]
    apiGroups: ['']
    resources: [serviceaccounts]
  - verbs: [create, delete, deletecollection, patch, update]
    apiGroups: ['']
    resources: [pods, pods/attach, pods/exec, pods/portforward, pods/proxy]
  - verbs: [create]
    apiGroups: ['']
    resources: [pods/eviction]
  - verbs: [create, delete, deletecollection, patch, update]
    apiGroups: ['']
    resources: [configmaps, events, persistentvolumeclaims, replicationcontrollers, replicationcontrollers/scale, secrets,
      serviceaccounts, services, services/proxy]
  - verbs: [create]
    apiGroups: ['']
    resources: [serviceaccounts/token]
  - verbs: [create, delete, deletecollection, patch, update]
    apiGroups: [apps]
    resources: [daemonsets, deployments, deployments/rollback, deployments/scale, replicasets, replicasets/scale, statefulsets,
      statefulsets/scale]
  - verbs: [create, delete, deletecollection, patch, update]
    apiGroups: [autoscaling]
    resources: [horizontalpodautoscalers]
  - verbs: [create, delete, deletecollection, patch, update]
    apiGroups: [batch]
    resources: [cronjobs, jobs]
  - verbs: [create, delete, deletecollection, patch, update]
    apiGroups: [extensions]
    resources: [daemonsets, deployments, deployments/rollback, deployments/scale, ingresses, networkpolicies, replicasets,
      replicasets/scale, replicationcontrollers/scale]
  - verbs: [create, delete, deletecollection, patch, update]
    apiGroups: [policy]
    resources: [poddisruptionbudgets]
  - verbs: [create, delete, deletecollection, patch, update]
    apiGroups: [networking.k8s.io]
    resources: [ingresses, networkpolicies]
  - verbs: [create, delete, deletecollection, get, list, patch, update, watch]
    apiGroups: [coordination.k8s.io]
    resources: [leases]
  - verbs: [create, delete, deletecollection, patch, update]
    apiGroups: [resource.k8s.io]
    resources: [resourceclaims, resourceclaimtemplates]
  - verbs: [get, list, watch]
    apiGroups: ['']
    resources: [configmaps, endpoints, persistentvolumeclaims, persistentvolumeclaims/status, pods, replicationcontrollers,
      replicationcontrollers/scale, serviceaccounts, services, services/status]
  - verbs: [get, list, watch]
    apiGroups: ['']
    resources: [bindings, events, limitranges, namespaces/status, pods/log, pods/status, replicationcontrollers/status, resourcequotas,
      resourcequotas/status]
  - verbs: [get, list, watch]
    apiGroups: ['']
    resources: [namespaces]
  - verbs: [get, list, watch]
    apiGroups: [discovery.k8s.io]
    resources: [endpointslices]
  - verbs: [get, list, watch]
    apiGroups: [apps]
    resources: [controllerrevisions, daemonsets, daemonsets/status, deployments, deployments/scale, deployments/status, replicasets,
      replicasets/scale, replicasets/status, statefulsets, statefulsets/scale, statefulsets/status]
  - verbs: [get, list, watch]
    apiGroups: [autoscaling]
    resources: [horizontalpodautoscalers, horizontalpodautoscalers/status]
  - verbs: [get, list, watch]
    apiGroups: [batch]
    resources: [cronjobs, cronjobs/status, jobs, jobs/status]
  - verbs: [get, list, watch]
    apiGroups: [extensions]
    resources: [daemonsets, daemonsets/status, deployments, deployments/scale, deployments/status, ingresses, ingresses/status,
      networkpolicies, replicasets, replicasets/scale, replicasets/status, replicationcontrollers/scale]
  - verbs: [get, list, watch]
    apiGroups: [policy]
    resources: [poddisruptionbudgets, poddisruptionbudgets/status]
  - verbs: [get, list, watch]
    apiGroups: [networking.k8s.io]
    resources: [ingresses, ingresses/status, networkpolicies]
  - verbs: [get, list, watch]
    apiGroups: [resource.k8s.io]
    resources: [resourceclaims, resourceclaims/status, resourceclaimtemplates]
  - verbs: [create]
    apiGroups: [authorization.k8s.io]
    resources: [localsubjectaccessreviews]
  - verbs: [create, delete, deletecollection, get, list, patch, update, watch]
    apiGroups: [rbac.authorization.k8s.io]
    resources: [rolebindings, roles]
  aggregationRule:
    clusterRoleSelectors:
    - matchLabels: {rbac.authorization.k8s.io/aggregate-to-admin: 'true'}
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata:
    name: cluster-admin
    creationTimestamp: '2026-06-01T11:54:45Z'
    labels: {kubernetes.io/bootstrapping: rbac-defaults}
    annotations: {rbac.authorization.kubernetes.io/autoupdate: 'true'}
  rules:
  - verbs: ['*']
    apiGroups: ['*']
    resources: ['*']
  - verbs: ['*']
    nonResourceURLs: ['*']
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata:
    name: edit
    creationTimestamp: '2026-06-01T11:54:45Z'
    labels: {kubernetes.io/bootstrapping: rbac-defaults, rbac.authorization.k8s.io/aggregate-to-admin: 'true'}
    annotations: {rbac.authorization.kubernetes.io/autoupdate: 'true'}
  rules:
  - verbs: [get, list, watch]
    apiGroups: ['']
    resources: [pods/attach, pods/exec, pods/portforward, pods/proxy, secrets, services/proxy]
  - verbs: [impersonate]
    apiGroups: ['']
    resources: [serviceaccounts]
  - verbs: [create, delete, deletecollection, patch, update]
    apiGroups: ['']
    resources: [pods, pods/attach, pods/exec, pods/portforward, pods/proxy]
  - verbs: [create]
    apiGroups: ['']
    resources: [pods/eviction]
  - verbs: [create, delete, deletecollection, patch, update]
    apiGroups: ['']
    resources: [configmaps, events, persistentvolumeclaims, replicationcontrollers, replicationcontrollers/scale, secrets,
      serviceaccounts, services, services/proxy]
  - verbs: [create]
    apiGroups: ['']
    resources: [serviceaccounts/token]
  - verbs: [create, delete, deletecollection, patch, update]
    apiGroups: [apps]
    resources: [daemonsets, deployments, deployments/rollback, deployments/scale, replicasets, replicasets/scale, statefulsets,
      statefulsets/scale]
  - verbs: [create, delete, deletecollection, patch, update]
    apiGroups: [autoscaling]
    resources: [horizontalpodautoscalers]
  - verbs: [create, delete, deletecollection, patch, update]
    apiGroups: [batch]
    resources: [cronjobs, jobs]
  - verbs: [create, delete, deletecollection, patch, update]
    apiGroups: [extensions]
    resources: [daemonsets, deployments, deployments/rollback, deployments/scale, ingresses, networkpolicies, replicasets,
      replicasets/scale, replicationcontrollers/scale]
  - verbs: [create, delete, deletecollection, patch, update]
    apiGroups: [policy]
    resources: [poddisruptionbudgets]
  - verbs: [create, delete, deletecollection, patch, update]
    apiGroups: [networking.k8s.io]
    resources: [ingresses, networkpolicies]
  - verbs: [create, delete, deletecollection, get, list, patch, update, watch]
    apiGroups: [coordination.k8s.io]
    resources: [leases]
  - verbs: [create, delete, deletecollection, patch, update]
    apiGroups: [resource.k8s.io]
    resources: [resourceclaims, resourceclaimtemplates]
  - verbs: [get, list, watch]
    apiGroups: ['']
    resources: [configmaps, endpoints, persistentvolumeclaims, persistentvolumeclaims/status, pods, replicationcontrollers,
      replicationcontrollers/scale, serviceaccounts, services, services/status]
  - verbs: [get, list, watch]
    apiGroups: ['']
    resources: [bindings, events, limitranges, namespaces/status, pods/log, pods/status, replicationcontrollers/status, resourcequotas,
      resourcequotas/status]
  - verbs: [get, list, watch]
    apiGroups: ['']
    resources: [namespaces]
  - verbs: [get, list, watch]
    apiGroups: [discovery.k8s.io]
    resources: [endpointslices]
  - verbs: [get, list, watch]
    apiGroups: [apps]
    resources: [controllerrevisions, daemonsets, daemonsets/status, deployments, deployments/scale, deployments/status, replicasets,
      replicasets/scale, replicasets/status, statefulsets, statefulsets/scale, statefulsets/status]
  - verbs: [get, list, watch]
    apiGroups: [autoscaling]
    resources: [horizontalpodautoscalers, horizontalpodautoscalers/status]
  - verbs: [get, list, watch]
    apiGroups: [batch]
    resources: [cronjobs, cronjobs/status, jobs, jobs/status]
  - verbs: [get, list, watch]
    apiGroups: [extensions]
    resources: [daemonsets, daemonsets/status, deployments, deployments/scale, deployments/status, ingresses, ingresses/status,
      networkpolicies, replicasets, replicasets/scale, replicasets/status, replicationcontrollers/scale]
  - verbs: [get, list, watch]
    apiGroups: [policy]
    resources: [poddisruptionbudgets, poddisruptionbudgets/status]
  - verbs: [get, list, watch]
    apiGroups: [networking.k8s.io]
    resources: [ingresses, ingresses/status, networkpolicies]
  - verbs: [get, list, watch]
    apiGroups: [resource.k8s.io]
    resources: [resourceclaims, resourceclaims/status, resourceclaimtemplates]
  aggregationRule:
    clusterRoleSelectors:
    - matchLabels: {rbac.authorization.k8s.io/aggregate-to-edit: 'true'}
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata:
    name: system:aggregate-to-admin
    creationTimestamp: '2026-06-01T11:54:45Z'
    labels: {kubernetes.io/bootstrapping: rbac-defaults, rbac.authorization.k8s.io/aggregate-to-admin: 'true'}
    annotations: {rbac.authorization.kubernetes.io/autoupdate: 'true'}
  rules:
  - verbs: [create]
    apiGroups: [authorization.k8s.io]
    resources: [localsubjectaccessreviews]
  - verbs: [create, delete, deletecollection, get, list, patch, update, watch]
    apiGroups: [rbac.authorization.k8s.io]
    resources: [rolebindings, roles]
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata:
    name: system:aggregate-to-edit
    creationTimestamp: '2026-06-01T11:54:45Z'
    labels: {kubernetes.io/bootstrapping: rbac-defaults, rbac.authorization.k8s.io/aggregate-to-edit: 'true'}
    annotations: {rbac.authorization.kubernetes.io/autoupdate: 'true'}
  rules:
  - verbs: [get, list, watch]
    apiGroups: ['']
    resources: [pods/attach, pods/exec, pods/portforward, pods/proxy, secrets, services/proxy]
  - verbs: [impersonate]
    apiGroups: ['']
    resources: [serviceaccounts]
  - verbs: [create, delete, deletecollection, patch, update]
    apiGroups: ['']
    resources: [pods, pods/attach, pods/exec, pods/portforward, pods/proxy]
  - verbs: [create]
    apiGroups: ['']
    resources: [pods/eviction]
  - verbs: [create, delete, deletecollection, patch, update]
    apiGroups: ['']
    resources: [configmaps, events, persistentvolumeclaims, replicationcontrollers, replicationcontrollers/scale, secrets,
      serviceaccounts, services, services/proxy]
  - verbs: [create]
    apiGroups: ['']
    resources: [serviceaccounts/token]
  - verbs: [create, delete, deletecollection, patch, update]
    apiGroups: [apps]
    resources: [daemonsets, deployments, deployments/rollback, deployments/scale, replicasets, replicasets/scale, statefulsets,
      statefulsets/scale]
  - verbs: [create, delete, deletecollection, patch, update]
    apiGroups: [autoscaling]
    resources: [horizontalpodautoscalers]
  - verbs: [create, delete, deletecollection, patch, update]
    apiGroups: [batch]
    resources: [cronjobs, jobs]
  - verbs: [create, delete, deletecollection, patch, update]
    apiGroups: [extensions]
    resources: [daemonsets, deployments, deployments/rollback, deployments/scale, ingresses, networkpolicies, replicasets,
      replicasets/scale, replicationcontrollers/scale]
  - verbs: [create, delete, deletecollection, patch, update]
    apiGroups: [policy]
    resources: [poddisruptionbudgets]
  - verbs: [create, delete, deletecollection, patch, update]
    apiGroups: [networking.k8s.io]
    resources: [ingresses, networkpolicies]
  - verbs: [create, delete, deletecollection, get, list, patch, update, watch]
    apiGroups: [coordination.k8s.io]
    resources: [leases]
  - verbs: [create, delete, deletecollection, patch, update]
    apiGroups: [resource.k8s.io]
    resources: [resourceclaims, resourceclaimtemplates]
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata:
    name: system:aggregate-to-view
    creationTimestamp: '2026-06-01T11:54:45Z'
    labels: {kubernetes.io/bootstrapping: rbac-defaults, rbac.authorization.k8s.io/aggregate-to-view: 'true'}
    annotations: {rbac.authorization.kubernetes.io/autoupdate: 'true'}
  rules:
  - verbs: [get, list, watch]
    apiGroups: ['']
    resources: [configmaps, endpoints, persistentvolumeclaims, persistentvolumeclaims/status, pods, replicationcontrollers,
      replicationcontrollers/scale, serviceaccounts, services, services/status]
  - verbs: [get, list, watch]
    apiGroups: ['']
    resources: [bindings, events, limitranges, namespaces/status, pods/log, pods/status, replicationcontrollers/status, resourcequotas,
      resourcequotas/status]
  - verbs: [get, list, watch]
    apiGroups: ['']
    resources: [namespaces]
  - verbs: [get, list, watch]
    apiGroups: [discovery.k8s.io]
    resources: [endpointslices]
  - verbs: [get, list, watch]
    apiGroups: [apps]
    resources: [controllerrevisions, daemonsets, daemonsets/status, deployments, deployments/scale, deployments/status, replicasets,
      replicasets/scale, replicasets/status, statefulsets, statefulsets/scale, statefulsets/status]
  - verbs: [get, list, watch]
    apiGroups: [autoscaling]
    resources: [horizontalpodautoscalers, horizontalpodautoscalers/status]
  - verbs: [get, list, watch]
    apiGroups: [batch]
    resources: [cronjobs, cronjobs/status, jobs, jobs/status]
  - verbs: [get, list, watch]
    apiGroups: [extensions]
    resources: [daemonsets, daemonsets/status, deployments, deployments/scale, deployments/status, ingresses, ingresses/status,
      networkpolicies, replicasets, replicasets/scale, replicasets/status, replicationcontrollers/scale]
  - verbs: [get, list, watch]
    apiGroups: [policy]
    resources: [poddisruptionbudgets, poddisruptionbudgets/status]
  - verbs: [get, list, watch]
    apiGroups: [networking.k8s.io]
    resources: [ingresses, ingresses/status, networkpolicies]
  - verbs: [get, list, watch]
    apiGroups: [resource.k8s.io]
    resources: [resourceclaims, resourceclaims/status, resourceclaimtemplates]
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata:
    name: system:auth-delegator
    creationTimestamp: '2026-06-01T11:54:45Z'
    labels: {kubernetes.io/bootstrapping: rbac-defaults}
    annotations: {rbac.authorization.kubernetes.io/autoupdate: 'true'}
  rules:
  - verbs: [create]
    apiGroups: [authentication.k8s.io]
    resources: [tokenreviews]
  - verbs: [create]
    apiGroups: [authorization.k8s.io]
    resources: [subjectaccessreviews]
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata:
    name: system:basic-user
    creationTimestamp: '2026-06-01T11:54:45Z'
    labels: {kubernetes.io/bootstrapping: rbac-defaults}
    annotations: {rbac.authorization.kubernetes.io/autoupdate: 'true'}
  rules:
  - verbs: [create]
    apiGroups: [authorization.k8s.io]
    resources: [selfsubjectaccessreviews, selfsubjectrulesreviews]
  - verbs: [create]
    apiGroups: [authentication.k8s.io]
    resources: [selfsubjectreviews]
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata:
    name: system:certificates.k8s.io:certificatesigningrequests:nodeclient
    creationTimestamp: '2026-06-01T11:54:45Z'
    labels: {kubernetes.io/bootstrapping: rbac-defaults}
    annotations: {rbac.authorization.kubernetes.io/autoupdate: 'true'}
  rules:
  - verbs: [create]
    apiGroups: [certificates.k8s.io]
    resources: [certificatesigningrequests/nodeclient]
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata:
    name: system:certificates.k8s.io:certificatesigningrequests:selfnodeclient
    creationTimestamp: '2026-06-01T11:54:45Z'
    labels: {kubernetes.io/bootstrapping: rbac-defaults}
    annotations: {rbac.authorization.kubernetes.io/autoupdate: 'true'}
  rules:
  - verbs: [create]
    apiGroups: [certificates.k8s.io]
    resources: [certificatesigningrequests/selfnodeclient]
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata:
    name: system:certificates.k8s.io:kube-apiserver-client-approver
    creationTimestamp: '2026-06-01T11:54:45Z'
    labels: {kubernetes.io/bootstrapping: rbac-defaults}
    annotations: {rbac.authorization.kubernetes.io/autoupdate: 'true'}
  rules:
  - verbs: [approve]
    apiGroups: [certificates.k8s.io]
    resources: [signers]
    resourceNames: [kubernetes.io/kube-apiserver-client]
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata:
    name: system:certificates.k8s.io:kube-apiserver-client-kubelet-approver
    creationTimestamp: '2026-06-01T11:54:45Z'
    labels: {kubernetes.io/bootstrapping: rbac-defaults}
    annotations: {rbac.authorization.kubernetes.io/autoupdate: 'true'}
  rules:
  - verbs: [approve]
    apiGroups: [certificates.k8s.io]
    resources: [signers]
    resourceNames: [kubernetes.io/kube-apiserver-client-kubelet]
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata:
    name: system:certificates.k8s.io:kubelet-serving-approver
    creationTimestamp: '2026-06-01T11:54:45Z'
    labels: {kubernetes.io/bootstrapping: rbac-defaults}
    annotations: {rbac.authorization.kubernetes.io/autoupdate: 'true'}
  rules:
  - verbs: [approve]
    apiGroups: [certificates.k8s.io]
    resources: [signers]
    resourceNames: [kubernetes.io/kubelet-serving]
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata:
    name: system:certificates.k8s.io:legacy-unknown-approver
    creationTimestamp: '2026-06-01T11:54:45Z'
    labels: {kubernetes.io/bootstrapping: rbac-defaults}
    annotations: {rbac.authorization.kubernetes.io/autoupdate: 'true'}
  rules:
  - verbs: [approve]
    apiGroups: [certificates.k8s.io]
    resources: [signers]
    resourceNames: [kubernetes.io/legacy-unknown]
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata:
    name: system:controller:attachdetach-controller
    creationTimestamp: '2026-06-01T11:54:45Z'
    labels: {kubernetes.io/bootstrapping: rbac-defaults}
    annotations: {rbac.authorization.kubernetes.io/autoupdate: 'true'}
  rules:
  - verbs: [list, watch]
    apiGroups: ['']
    resources: [persistentvolumeclaims, persistentvolumes]
  - verbs: [get, list, watch]
    apiGroups: ['']
    resources: [nodes]
  - verbs: [patch, update]
    apiGroups: ['']
    resources: [nodes/status]
  - verbs: [list, watch]
    apiGroups: ['']
    resources: [pods]
  - verbs: [create, patch, update]
    apiGroups: ['', events.k8s.io]
    resources: [events]
  - verbs: [create, delete, get, list, watch]
    apiGroups: [storage.k8s.io]
    resources: [volumeattachments]
  - verbs: [get, list, watch]
    apiGroups: [storage.k8s.io]
    resources: [csidrivers]
  - verbs: [get, list, watch]
    apiGroups: [storage.k8s.io]
    resources: [csinodes]
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata:
    name: system:controller:certificate-controller
    creationTimestamp: '2026-06-01T11:54:45Z'
    labels: {kubernetes.io/bootstrapping: rbac-defaults}
    annotations: {rbac.authorization.kubernetes.io/autoupdate: 'true'}
  rules:
  - verbs: [delete, get, list, watch]
    apiGroups: [certificates.k8s.io]
    resources: [certificatesigningrequests]
  - verbs: [update]
    apiGroups: [certificates.k8s.io]
    resources: [certificatesigningrequests/approval, certificatesigningrequests/status]
  - verbs: [approve]
    apiGroups: [certificates.k8s.io]
    resources: [signers]
    resourceNames: [kubernetes.io/kube-apiserver-client-kubelet]
  - verbs: [sign]
    apiGroups: [certificates.k8s.io]
    resources: [signers]
    resourceNames: [kubernetes.io/kube-apiserver-client, kubernetes.io/kube-apiserver-client-kubelet, kubernetes.io/kubelet-serving,
      kubernetes.io/legacy-unknown]
  - verbs: [create]
    apiGroups: [authorization.k8s.io]
    resources: [subjectaccessreviews]
  - verbs: [create, patch, update]
    apiGroups: ['', events.k8s.io]
    resources: [events]
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata:
    name: system:controller:clusterrole-aggregation-controller
    creationTimestamp: '2026-06-01T11:54:45Z'
    labels: {kubernetes.io/bootstrapping: rbac-defaults}
    annotations: {rbac.authorization.kubernetes.io/autoupdate: 'true'}
  rules:
  - verbs: [escalate, get, list, patch, update, watch]
    apiGroups: [rbac.authorization.k8s.io]
    resources: [clusterroles]
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata:
    name: system:controller:cronjob-controller
    creationTimestamp: '2026-06-01T11:54:45Z'
    labels: {kubernetes.io/bootstrapping: rbac-defaults}
    annotations: {rbac.authorization.kubernetes.io/autoupdate: 'true'}
  rules:
  - verbs: [get, list, update, watch]
    apiGroups: [batch]
    resources: [cronjobs]
  - verbs: [create, delete, get, list, patch, update, watch]
    apiGroups: [batch]
    resources: [jobs]
  - verbs: [update]
    apiGroups: [batch]
    resources: [cronjobs/status]
  - verbs: [update]
    apiGroups: [batch]
    resources: [cronjobs/finalizers]
  - verbs: [delete, list, watch]
    apiGroups: ['']
    resources: [pods]
  - verbs: [create, patch, update]
    apiGroups: ['', events.k8s.io]
    resources: [events]
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata:
    name: system:controller:daemon-set-controller
    creationTimestamp: '2026-06-01T11:54:45Z'
    labels: {kubernetes.io/bootstrapping: rbac-defaults}
    annotations: {rbac.authorization.kubernetes.io/autoupdate: 'true'}
  rules:
  - verbs: [get, list, watch]
    apiGroups: [apps, extensions]
    resources: [daemonsets]
  - verbs: [update]
    apiGroups: [apps, extensions]
    resources: [daemonsets/status]
  - verbs: [update]
    apiGroups: [apps, extensions]
    resources: [daemonsets/finalizers]
  - verbs: [list, watch]
    apiGroups: ['']
    resources: [nodes]
  - verbs: [create, delete, list, patch, watch]
    apiGroups: ['']
    resources: [pods]
  - verbs: [create]
    apiGroups: ['']
    resources: [pods/binding]
  - verbs: [create, delete, get, list, patch, update, watch]
    apiGroups: [apps]
    resources: [controllerrevisions]
  - verbs: [create, patch, update]
    apiGroups: ['', events.k8s.io]
    resources: [events]
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata:
    name: system:controller:deployment-controller
    creationTimestamp: '2026-06-01T11:54:45Z'
    labels: {kubernetes.io/bootstrapping: rbac-defaults}
    annotations: {rbac.authorization.kubernetes.io/autoupdate: 'true'}
  rules:
  - verbs: [get, list, update, watch]
    apiGroups: [apps, extensions]
    resources: [deployments]
  - verbs: [update]
    apiGroups: [apps, extensions]
    resources: [deployments/status]
  - verbs: [update]
    apiGroups: [apps, extensions]
    resources: [deployments/finalizers]
  - verbs: [create, delete, get, list, patch, update, watch]
    apiGroups: [apps, extensions]
    resources: [replicasets]
  - verbs: [get, list, update, watch]
    apiGroups: ['']
    resources: [pods]
  - verbs: [create, patch, update]
    apiGroups: ['', events.k8s.io]
    resources: [events]
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata:
    name: system:controller:disruption-controller
    creationTimestamp: '2026-06-01T11:54:45Z'
    labels: {kubernetes.io/bootstrapping: rbac-defaults}
    annotations: {rbac.authorization.kubernetes.io/autoupdate: 'true'}
  rules:
  - verbs: [get, list, watch]
    apiGroups: [apps, extensions]
    resources: [deployments]
  - verbs: [get, list, watch]
    apiGroups: [apps, extensions]
    resources: [replicasets]
  - verbs: [get, list, watch]
    apiGroups: ['']
    resources: [replicationcontrollers]
  - verbs: [get, list, watch]
    apiGroups: [policy]
    resources: [poddisruptionbudgets]
  - verbs: [get, list, watch]
    apiGroups: [apps]
    resources: [statefulsets]
  - verbs: [update]
    apiGroups: [policy]
    resources: [poddisruptionbudgets/status]
  - verbs: [patch, update]
    apiGroups: ['']
    resources: [pods/status]
  - verbs: [get]
    apiGroups: ['*']
    resources: ['*/scale']
  - verbs: [create, patch, update]
    apiGroups: ['', events.k8s.io]
    resources: [events]
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata:
    name: system:controller:endpoint-controller
    creationTimestamp: '2026-06-01T11:54:45Z'
    labels: {kubernetes.io/bootstrapping: rbac-defaults}
    annotations: {rbac.authorization.kubernetes.io/autoupdate: 'true'}
  rules:
  - verbs: [get, list, watch]
    apiGroups: ['']
    resources: [pods, services]
  - verbs: [create, delete, get, list, update, watch]
    apiGroups: ['']
    resources: [endpoints]
  - verbs: [create]
    apiGroups: ['']
    resources: [endpoints/restricted]
  - verbs: [create, patch, update]
    apiGroups: ['', events.k8s.io]
    resources: [events]
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata:
    name: system:controller:endpointslice-controller
    creationTimestamp: '2026-06-01T11:54:45Z'
    labels: {kubernetes.io/bootstrapping: rbac-defaults}
    annotations: {rbac.authorization.kubernetes.io/autoupdate: 'true'}
  rules:
  - verbs: [get, list, watch]
    apiGroups: ['']
    resources: [nodes, pods, services]
  - verbs: [update]
    apiGroups: ['']
    resources: [services/finalizers]
  - verbs: [create, delete, get, list, update, watch]
    apiGroups: [discovery.k8s.io]
    resources: [endpointslices]
  - verbs: [create, patch, update]
    apiGroups: ['', events.k8s.io]
    resources: [events]
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata:
    name: system:controller:endpointslicemirroring-controller
    creationTimestamp: '2026-06-01T11:54:45Z'
    labels: {kubernetes.io/bootstrapping: rbac-defaults}
    annotations: {rbac.authorization.kubernetes.io/autoupdate: 'true'}
  rules:
  - verbs: [get, list, watch]
    apiGroups: ['']
    resources: [endpoints, services]
  - verbs: [update]
    apiGroups: ['']
    resources: [services/finalizers]
  - verbs: [update]
    apiGroups: ['']
    resources: [endpoints/finalizers]
  - verbs: [create, delete, get, list, update, watch]
    apiGroups: [discovery.k8s.io]
    resources: [endpointslices]
  - verbs: [create, patch, update]
    apiGroups: ['', events.k8s.io]
    resources: [events]
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata:
    name: system:controller:ephemeral-volume-controller
    creationTimestamp: '2026-06-01T11:54:45Z'
    labels: {kubernetes.io/bootstrapping: rbac-defaults}
    annotations: {rbac.authorization.kubernetes.io/autoupdate: 'true'}
  rules:
  - verbs: [get, list, watch]
    apiGroups: ['']
    resources: [pods]
  - verbs: [update]
    apiGroups: ['']
    resources: [pods/finalizers]
  - verbs: [create, get, list, watch]
    apiGroups: ['']
    resources: [persistentvolumeclaims]
  - verbs: [create, patch, update]
    apiGroups: ['', events.k8s.io]
    resources: [events]
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata:
    name: system:controller:expand-controller
    creationTimestamp: '2026-06-01T11:54:45Z'
    labels: {kubernetes.io/bootstrapping: rbac-defaults}
    annotations: {rbac.authorization.kubernetes.io/autoupdate: 'true'}
  rules:
  - verbs: [get, list, patch, update, watch]
    apiGroups: ['']
    resources: [persistentvolumes]
  - verbs: [patch, update]
    apiGroups: ['']
    resources: [persistentvolumeclaims/status]
  - verbs: [get, list, watch]
    apiGroups: ['']
    resources: [persistentvolumeclaims]
  - verbs: [create, patch, update]
    apiGroups: ['', events.k8s.io]
    resources: [events]
  - verbs: [get]
    apiGroups: ['']
    resources: [services]
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata:
    name: system:controller:generic-garbage-collector
    creationTimestamp: '2026-06-01T11:54:45Z'
    labels: {kubernetes.io/bootstrapping: rbac-defaults}
    annotations: {rbac.authorization.kubernetes.io/autoupdate: 'true'}
  rules:
  - verbs: [delete, get, list, patch, update, watch]
    apiGroups: ['*']
    resources: ['*']
  - verbs: [create, patch, update]
    apiGroups: ['', events.k8s.io]
    resources: [events]
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata:
    name: system:controller:horizontal-pod-autoscaler
    creationTimestamp: '2026-06-01T11:54:45Z'
    labels: {kubernetes.io/bootstrapping: rbac-defaults}
    annotations: {rbac.authorization.kubernetes.io/autoupdate: 'true'}
  rules:
  - verbs: [get, list, watch]
    apiGroups: [autoscaling]
    resources: [horizontalpodautoscalers]
  - verbs: [update]
    apiGroups: [autoscaling]
    resources: [horizontalpodautoscalers/status]
  - verbs: [get, update]
    apiGroups: ['*']
    resources: ['*/scale']
  - verbs: [list, watch]
    apiGroups: ['']
    resources: [pods]
  - verbs: [list, watch]
    apiGroups: [metrics.k8s.io]
    resources: [pods]
  - verbs: [get, list, watch]
    apiGroups: [custom.metrics.k8s.io]
    resources: ['*']
  - verbs: [get, list, watch]
    apiGroups: [external.metrics.k8s.io]
    resources: ['*']
  - verbs: [create, patch, update]
    apiGroups: ['', events.k8s.io]
    resources: [events]
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata:
    name: system:controller:job-controller
    creationTimestamp: '2026-06-01T11:54:45Z'
    labels: {kubernetes.io/bootstrapping: rbac-defaults}
    annotations: {rbac.authorization.kubernetes.io/autoupdate: 'true'}
  rules:
  - verbs: [get, list, patch, update, watch]
    apiGroups: [batch]
    resources: [jobs]
  - verbs: [update]
    apiGroups: [batch]
    resources: [jobs/status]
  - verbs: [update]
    apiGroups: [batch]
    resources: [jobs/finalizers]
  - verbs: [create, delete, list, patch, watch]
    apiGroups: ['']
    resources: [pods]
  - verbs: [create, patch, update]
    apiGroups: ['', events.k8s.io]
    resources: [events]
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata:
    name: system:controller:legacy-service-account-token-cleaner
    creationTimestamp: '2026-06-01T11:54:45Z'
    labels: {kubernetes.io/bootstrapping: rbac-defaults}
    annotations: {rbac.authorization.kubernetes.io/autoupdate: 'true'}
  rules:
  - verbs: [get]
    apiGroups: ['']
    resources: [configmaps]
    resourceNames: [kube-apiserver-legacy-service-account-token-tracking]
  - verbs: [delete, patch]
    apiGroups: ['']
    resources: [secrets]
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata:
    name: system:controller:namespace-controller
    creationTimestamp: '2026-06-01T11:54:45Z'
    labels: {kubernetes.io/bootstrapping: rbac-defaults}
    annotations: {rbac.authorization.kubernetes.io/autoupdate: 'true'}
  rules:
  - verbs: [delete, get, list, watch]
    apiGroups: ['']
    resources: [namespaces]
  - verbs: [update]
    apiGroups: ['']
    resources: [namespaces/finalize, namespaces/status]
  - verbs: [delete, deletecollection, get, list, watch]
    apiGroups: ['*']
    resources: ['*']
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata:
    name: system:controller:node-controller
    creationTimestamp: '2026-06-01T11:54:45Z'
    labels: {kubernetes.io/bootstrapping: rbac-defaults}
    annotations: {rbac.authorization.kubernetes.io/autoupdate: 'true'}
  rules:
  - verbs: [delete, get, list, patch, update, watch]
    apiGroups: ['']
    resources: [nodes]
  - verbs: [patch, update]
    apiGroups: ['']
    resources: [nodes/status]
  - verbs: [patch, update]
    apiGroups: ['']
    resources: [pods/status]
  - verbs: [delete, get, list, watch]
    apiGroups: ['']
    resources: [pods]
  - verbs: [create, patch, update]
    apiGroups: ['', events.k8s.io]
    resources: [events]
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata:
    name: system:controller:persistent-volume-binder
    creationTimestamp: '2026-06-01T11:54:45Z'
    labels: {kubernetes.io/bootstrapping: rbac-defaults}
    annotations: {rbac.authorization.kubernetes.io/autoupdate: 'true'}
  rules:
  - verbs: [create, delete, get, list, update, watch]
    apiGroups: ['']
    resources: [persistentvolumes]
  - verbs: [update]
    apiGroups: ['']
    resources: [persistentvolumes/status]
  - verbs: [get, list, update, watch]
    apiGroups: ['']
    resources: [persistentvolumeclaims]
  - verbs: [update]
    apiGroups: ['']
    resources: [persistentvolumeclaims/status]
  - verbs: [create, delete, get, list, watch]
    apiGroups: ['']
    resources: [pods]
  - verbs: [get, list, watch]
    apiGroups: [storage.k8s.io]
    resources: [storageclasses]
  - verbs: [list, watch]
    apiGroups: ['']
    resources: [nodes]
  - verbs: [create, patch, update]
    apiGroups: ['', events.k8s.io]
    resources: [events]
  - verbs: [watch]
    apiGroups: ['']
    resources: [events]
  - verbs: [get]
    apiGroups: ['']
    resources: [services]
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata:
    name: system:controller:pod-garbage-collector
    creationTimestamp: '2026-06-01T11:54:45Z'
    labels: {kubernetes.io/bootstrapping: rbac-defaults}
    annotations: {rbac.authorization.kubernetes.io/autoupdate: 'true'}
  rules:
  - verbs: [delete, list, watch]
    apiGroups: ['']
    resources: [pods]
  - verbs: [get, list, watch]
    apiGroups: ['']
    resources: [nodes]
  - verbs: [patch]
    apiGroups: ['']
    resources: [pods/status]
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata:
    name: system:controller:pv-protection-controller
    creationTimestamp: '2026-06-01T11:54:45Z'
    labels: {kubernetes.io/bootstrapping: rbac-defaults}
    annotations: {rbac.authorization.kubernetes.io/autoupdate: 'true'}
  rules:
  - verbs: [get, list, update, watch]
    apiGroups: ['']
    resources: [persistentvolumes]
  - verbs: [create, patch, update]
    apiGroups: ['', events.k8s.io]
    resources: [events]
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata:
    name: system:controller:pvc-protection-controller
    creationTimestamp: '2026-06-01T11:54:45Z'
    labels: {kubernetes.io/bootstrapping: rbac-defaults}
    annotations: {rbac.authorization.kubernetes.io/autoupdate: 'true'}
  rules:
  - verbs: [get, list, update, watch]
    apiGroups: ['']
    resources: [persistentvolumeclaims]
  - verbs: [get, list, watch]
    apiGroups: ['']
    resources: [pods]
  - verbs: [create, patch, update]
    apiGroups: ['', events.k8s.io]
    resources: [events]
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata:
    name: system:controller:replicaset-controller
    creationTimestamp: '2026-06-01T11:54:45Z'
    labels: {kubernetes.io/bootstrapping: rbac-defaults}
    annotations: {rbac.authorization.kubernetes.io/autoupdate: 'true'}
  rules:
  - verbs: [get, list, update, watch]
    apiGroups: [apps, extensions]
    resources: [replicasets]
  - verbs: [update]
    apiGroups: [apps, extensions]
    resources: [replicasets/status]
  - verbs: [update]
    apiGroups: [apps, extensions]
    resources: [replicasets/finalizers]
  - verbs: [create, delete, list, patch, watch]
    apiGroups: ['']
    resources: [pods]
  - verbs: [create, patch, update]
    apiGroups: ['', events.k8s.io]
    resources: [events]
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata:
    name: system:controller:replication-controller
    creationTimestamp: '2026-06-01T11:54:45Z'
    labels: {kubernetes.io/bootstrapping: rbac-defaults}
    annotations: {rbac.authorization.kubernetes.io/autoupdate: 'true'}
  rules:
  - verbs: [get, list, update, watch]
    apiGroups: ['']
    resources: [replicationcontrollers]
  - verbs: [update]
    apiGroups: ['']
    resources: [replicationcontrollers/status]
  - verbs: [update]
    apiGroups: ['']
    resources: [replicationcontrollers/finalizers]
  - verbs: [create, delete, list, patch, watch]
    apiGroups: ['']
    resources: [pods]
  - verbs: [create, patch, update]
    apiGroups: ['', events.k8s.io]
    resources: [events]
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata:
    name: system:controller:resource-claim-controller
    creationTimestamp: '2026-06-01T11:54:45Z'
    labels: {kubernetes.io/bootstrapping: rbac-defaults}
    annotations: {rbac.authorization.kubernetes.io/autoupdate: 'true'}
  rules:
  - verbs: [get, list, watch]
    apiGroups: ['']
    resources: [pods]
  - verbs: [update]
    apiGroups: ['']
    resources: [pods/finalizers]
  - verbs: [create, delete, get, list, watch]
    apiGroups: [resource.k8s.io]
    resources: [resourceclaims]
  - verbs: [patch, update]
    apiGroups: [resource.k8s.io]
    resources: [resourceclaims, resourceclaims/status]
  - verbs: [patch, update]
    apiGroups: ['']
    resources: [pods/status]
  - verbs: [create, patch, update]
    apiGroups: ['', events.k8s.io]
    resources: [events]
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata:
    name: system:controller:resourcequota-controller
    creationTimestamp: '2026-06-01T11:54:45Z'
    labels: {kubernetes.io/bootstrapping: rbac-defaults}
    annotations: {rbac.authorization.kubernetes.io/autoupdate: 'true'}
  rules:
  - verbs: [list, watch]
    apiGroups: ['*']
    resources: ['*']
  - verbs: [update]
    apiGroups: ['']
    resources: [resourcequotas/status]
  - verbs: [create, patch, update]
    apiGroups: ['', events.k8s.io]
    resources: [events]
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata:
    name: system:controller:root-ca-cert-publisher
    creationTimestamp: '2026-06-01T11:54:45Z'
    labels: {kubernetes.io/bootstrapping: rbac-defaults}
    annotations: {rbac.authorization.kubernetes.io/autoupdate: 'true'}
  rules:
  - verbs: [create, update]
    apiGroups: ['']
    resources: [configmaps]
  - verbs: [create, patch, update]
    apiGroups: ['', events.k8s.io]
    resources: [events]
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata:
    name: system:controller:route-controller
    creationTimestamp: '2026-06-01T11:54:45Z'
    labels: {kubernetes.io/bootstrapping: rbac-defaults}
    annotations: {rbac.authorization.kubernetes.io/autoupdate: 'true'}
  rules:
  - verbs: [list, watch]
    apiGroups: ['']
    resources: [nodes]
  - verbs: [patch]
    apiGroups: ['']
    resources: [nodes/status]
  - verbs: [create, patch, update]
    apiGroups: ['', events.k8s.io]
    resources: [events]
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata:
    name: system:controller:selinux-warning-controller
    creationTimestamp: '2026-06-01T11:54:45Z'
    labels: {kubernetes.io/bootstrapping: rbac-defaults}
    annotations: {rbac.authorization.kubernetes.io/autoupdate: 'true'}
  rules:
  - verbs: [create, patch, update]
    apiGroups: ['', events.k8s.io]
    resources: [events]
  - verbs: [get, list, watch]
    apiGroups: ['']
    resources: [persistentvolumes]
  - verbs: [get, list, watch]
    apiGroups: ['']
    resources: [persistentvolumeclaims]
  - verbs: [get, list, watch]
    apiGroups: ['']
    resources: [pods]
  - verbs: [get, list, watch]
    apiGroups: [storage.k8s.io]
    resources: [csidrivers]
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata:
    name: system:controller:service-account-controller
    creationTimestamp: '2026-06-01T11:54:45Z'
    labels: {kubernetes.io/bootstrapping: rbac-defaults}
    annotations: {rbac.authorization.kubernetes.io/autoupdate: 'true'}
  rules:
  - verbs: [create]
    apiGroups: ['']
    resources: [serviceaccounts]
  - verbs: [create, patch, update]
    apiGroups: ['', events.k8s.io]
    resources: [events]
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata:
    name: system:controller:service-cidrs-controller
    creationTimestamp: '2026-06-01T11:54:45Z'
    labels: {kubernetes.io/bootstrapping: rbac-defaults}
    annotations: {rbac.authorization.kubernetes.io/autoupdate: 'true'}
  rules:
  - verbs: [get, list, patch, update, watch]
    apiGroups: [networking.k8s.io]
    resources: [servicecidrs]
  - verbs: [patch, update]
    apiGroups: [networking.k8s.io]
    resources: [servicecidrs/finalizers]
  - verbs: [patch, update]
    apiGroups: [networking.k8s.io]
    resources: [servicecidrs/status]
  - verbs: [get, list, watch]
    apiGroups: [networking.k8s.io]
    resources: [ipaddresses]
  - verbs: [create, patch, update]
    apiGroups: ['', events.k8s.io]
    resources: [events]
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata:
    name: system:controller:service-controller
    creationTimestamp: '2026-06-01T11:54:45Z'
    labels: {kubernetes.io/bootstrapping: rbac-defaults}
    annotations: {rbac.authorization.kubernetes.io/autoupdate: 'true'}
  rules:
  - verbs: [get, list, watch]
    apiGroups: ['']
    resources: [services]
  - verbs: [patch, update]
    apiGroups: ['']
    resources: [services/status]
  - verbs: [list, watch]
    apiGroups: ['']
    resources: [nodes]
  - verbs: [create, patch, update]
    apiGroups: ['', events.k8s.io]
    resources: [events]
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata:
    name: system:controller:statefulset-controller
    creationTimestamp: '2026-06-01T11:54:45Z'
    labels: {kubernetes.io/bootstrapping: rbac-defaults}
    annotations: {rbac.authorization.kubernetes.io/autoupdate: 'true'}
  rules:
  - verbs: [list, watch]
    apiGroups: ['']
    resources: [pods]
  - verbs: [get, list, watch]
    apiGroups: [apps]
    resources: [statefulsets]
  - verbs: [update]
    apiGroups: [apps]
    resources: [statefulsets/status]
  - verbs: [update]
    apiGroups: [apps]
    resources: [statefulsets/finalizers]
  - verbs: [create, delete, get, patch, update]
    apiGroups: ['']
    resources: [pods]
  - verbs: [create, delete, get, list, patch, update, watch]
    apiGroups: [apps]
    resources: [controllerrevisions]
  - verbs: [create, get, list, watch]
    apiGroups: ['']
    resources: [persistentvolumeclaims]
  - verbs: [create, patch, update]
    apiGroups: ['', events.k8s.io]
    resources: [events]
  - verbs: [delete, update]
    apiGroups: ['']
    resources: [persistentvolumeclaims]
  - verbs: [update]
    apiGroups: ['']
    resources: [pods/finalizers]
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata:
    name: system:controller:ttl-after-finished-controller
    creationTimestamp: '2026-06-01T11:54:45Z'
    labels: {kubernetes.io/bootstrapping: rbac-defaults}
    annotations: {rbac.authorization.kubernetes.io/autoupdate: 'true'}
  rules:
  - verbs: [delete, get, list, watch]
    apiGroups: [batch]
    resources: [jobs]
  - verbs: [create, patch, update]
    apiGroups: ['', events.k8s.io]
    resources: [events]
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata:
    name: system:controller:ttl-controller
    creationTimestamp: '2026-06-01T11:54:45Z'
    labels: {kubernetes.io/bootstrapping: rbac-defaults}
    annotations: {rbac.authorization.kubernetes.io/autoupdate: 'true'}
  rules:
  - verbs: [list, patch, update, watch]
    apiGroups: ['']
    resources: [nodes]
  - verbs: [create, patch, update]
    apiGroups: ['', events.k8s.io]
    resources: [events]
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata:
    name: system:controller:validatingadmissionpolicy-status-controller
    creationTimestamp: '2026-06-01T11:54:45Z'
    labels: {kubernetes.io/bootstrapping: rbac-defaults}
    annotations: {rbac.authorization.kubernetes.io/autoupdate: 'true'}
  rules:
  - verbs: [get, list, watch]
    apiGroups: [admissionregistration.k8s.io]
    resources: [validatingadmissionpolicies]
  - verbs: [get, patch, update]
    apiGroups: [admissionregistration.k8s.io]
    resources: [validatingadmissionpolicies/status]
  - verbs: [create, patch, update]
    apiGroups: ['', events.k8s.io]
    resources: [events]
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata:
    name: system:controller:volumeattributesclass-protection-controller
    creationTimestamp: '2026-06-01T11:54:45Z'
    labels: {kubernetes.io/bootstrapping: rbac-defaults}
    annotations: {rbac.authorization.kubernetes.io/autoupdate: 'true'}
  rules:
  - verbs: [get, list, watch]
    apiGroups: ['']
    resources: [persistentvolumeclaims]
  - verbs: [get, list, watch]
    apiGroups: ['']
    resources: [persistentvolumes]
  - verbs: [get, list, update, watch]
    apiGroups: [storage.k8s.io]
    resources: [volumeattributesclasses]
  - verbs: [create, patch, update]
    apiGroups: ['', events.k8s.io]
    resources: [events]
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata:
    name: system:discovery
    creationTimestamp: '2026-06-01T11:54:45Z'
    labels: {kubernetes.io/bootstrapping: rbac-defaults}
    annotations: {rbac.authorization.kubernetes.io/autoupdate: 'true'}
  rules:
  - verbs: [get]
    nonResourceURLs: [/api, /api/*, /apis, /apis/*, /healthz, /livez, /openapi, /openapi/*, /readyz, /version, /version/]
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata:
    name: system:heapster
    creationTimestamp: '2026-06-01T11:54:45Z'
    labels: {kubernetes.io/bootstrapping: rbac-defaults}
    annotations: {rbac.authorization.kubernetes.io/autoupdate: 'true'}
  rules:
  - verbs: [get, list, watch]
    apiGroups: ['']
    resources: [events, namespaces, nodes, pods]
  - verbs: [get, list, watch]
    apiGroups: [extensions]
    resources: [deployments]
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata:
    name: system:kube-aggregator
    creationTimestamp: '2026-06-01T11:54:45Z'
    labels: {kubernetes.io/bootstrapping: rbac-defaults}
    annotations: {rbac.authorization.kubernetes.io/autoupdate: 'true'}
  rules:
  - verbs: [get, list, watch]
    apiGroups: ['']
    resources: [endpoints, services]
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata:
    name: system:kube-controller-manager
    creationTimestamp: '2026-06-01T11:54:45Z'
    labels: {kubernetes.io/bootstrapping: rbac-defaults}
    annotations: {rbac.authorization.kubernetes.io/autoupdate: 'true'}
  rules:
  - verbs: [create, patch, update]
    apiGroups: ['', events.k8s.io]
    resources: [events]
  - verbs: [create]
    apiGroups: [coordination.k8s.io]
    resources: [leases]
  - verbs: [get, update]
    apiGroups: [coordination.k8s.io]
    resources: [leases]
    resourceNames: [kube-controller-manager]
  - verbs: [create]
    apiGroups: ['']
    resources: [secrets, serviceaccounts]
  - verbs: [delete]
    apiGroups: ['']
    resources: [secrets]
  - verbs: [get]
    apiGroups: ['']
    resources: [configmaps, namespaces, secrets, serviceaccounts]
  - verbs: [update]
    apiGroups: ['']
    resources: [secrets, serviceaccounts]
  - verbs: [create]
    apiGroups: [authentication.k8s.io]
    resources: [tokenreviews]
  - verbs: [create]
    apiGroups: [authorization.k8s.io]
    resources: [subjectaccessreviews]
  - verbs: [list, watch]
    apiGroups: ['*']
    resources: ['*']
  - verbs: [create]
    apiGroups: ['']
    resources: [serviceaccounts/token]
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata:
    name: system:kube-dns
    creationTimestamp: '2026-06-01T11:54:45Z'
    labels: {kubernetes.io/bootstrapping: rbac-defaults}
    annotations: {rbac.authorization.kubernetes.io/autoupdate: 'true'}
  rules:
  - verbs: [list, watch]
    apiGroups: ['']
    resources: [endpoints, services]
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata:
    name: system:kube-scheduler
    creationTimestamp: '2026-06-01T11:54:45Z'
    labels: {kubernetes.io/bootstrapping: rbac-defaults}
    annotations: {rbac.authorization.kubernetes.io/autoupdate: 'true'}
  rules:
  - verbs: [create, patch, update]
    apiGroups: ['', events.k8s.io]
    resources: [events]
  - verbs: [create]
    apiGroups: [coordination.k8s.io]
    resources: [leases]
  - verbs: [get, list, update, watch]
    apiGroups: [coordination.k8s.io]
    resources: [leases]
    resourceNames: [kube-scheduler]
  - verbs: [create, delete, deletecollection, get, list, patch, update, watch]
    apiGroups: [coordination.k8s.io]
    resources: [leasecandidates]
  - verbs: [get, list, watch]
    apiGroups: ['']
    resources: [nodes]
  - verbs: [delete, get, list, watch]
    apiGroups: ['']
    resources: [pods]
  - verbs: [create]
    apiGroups: ['']
    resources: [bindings, pods/binding]
  - verbs: [patch, update]
    apiGroups: ['']
    resources: [pods/status]
  - verbs: [get, list, watch]
    apiGroups: ['']
    resources: [replicationcontrollers, services]
  - verbs: [get, list, watch]
    apiGroups: [apps, extensions]
    resources: [replicasets]
  - verbs: [get, list, watch]
    apiGroups: [apps]
    resources: [statefulsets]
  - verbs: [get, list, watch]
    apiGroups: [policy]
    resources: [poddisruptionbudgets]
  - verbs: [get, list, watch]
    apiGroups: ['']
    resources: [persistentvolumeclaims, persistentvolumes]
  - verbs: [create]
    apiGroups: [authentication.k8s.io]
    resources: [tokenreviews]
  - verbs: [create]
    apiGroups: [authorization.k8s.io]
    resources: [subjectaccessreviews]
  - verbs: [get, list, watch]
    apiGroups: [storage.k8s.io]
    resources: [csinodes]
  - verbs: [get, list, watch]
    apiGroups: [storage.k8s.io]
    resources: [volumeattachments]
  - verbs: [get, list, watch]
    apiGroups: ['']
    resources: [namespaces]
  - verbs: [get, list, watch]
    apiGroups: [storage.k8s.io]
    resources: [csidrivers]
  - verbs: [get, list, watch]
    apiGroups: [storage.k8s.io]
    resources: [csistoragecapacities]
  - verbs: [get, list, watch]
    apiGroups: [resource.k8s.io]
    resources: [deviceclasses]
  - verbs: [get, list, patch, update, watch]
    apiGroups: [resource.k8s.io]
    resources: [resourceclaims]
  - verbs: [get, list, patch, update, watch]
    apiGroups: [resource.k8s.io]
    resources: [resourceclaims/status]
  - verbs: [update]
    apiGroups: ['']
    resources: [pods/finalizers]
  - verbs: [get, list, watch]
    apiGroups: [resource.k8s.io]
    resources: [resourceslices]
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata:
    name: system:kubelet-api-admin
    creationTimestamp: '2026-06-01T11:54:45Z'
    labels: {kubernetes.io/bootstrapping: rbac-defaults}
    annotations: {rbac.authorization.kubernetes.io/autoupdate: 'true'}
  rules:
  - verbs: [get, list, watch]
    apiGroups: ['']
    resources: [nodes]
  - verbs: [proxy]
    apiGroups: ['']
    resources: [nodes]
  - verbs: ['*']
    apiGroups: ['']
    resources: [nodes/log, nodes/metrics, nodes/proxy, nodes/stats]
  - verbs: ['*']
    apiGroups: ['']
    resources: [nodes/configz, nodes/healthz, nodes/pods]
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata:
    name: system:monitoring
    creationTimestamp: '2026-06-01T11:54:45Z'
    labels: {kubernetes.io/bootstrapping: rbac-defaults}
    annotations: {rbac.authorization.kubernetes.io/autoupdate: 'true'}
  rules:
  - verbs: [get]
    nonResourceURLs: [/healthz, /healthz/*, /livez, /livez/*, /metrics, /metrics/slis, /readyz, /readyz/*]
  - verbs: [get]
    apiGroups: ['']
    resources: [nodes/metrics]
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata:
    name: system:node
    creationTimestamp: '2026-06-01T11:54:45Z'
    labels: {kubernetes.io/bootstrapping: rbac-defaults}
    annotations: {rbac.authorization.kubernetes.io/autoupdate: 'true'}
  rules:
  - verbs: [create]
    apiGroups: [authentication.k8s.io]
    resources: [tokenreviews]
  - verbs: [create]
    apiGroups: [authorization.k8s.io]
    resources: [localsubjectaccessreviews, subjectaccessreviews]
  - verbs: [get, list, watch]
    apiGroups: ['']
    resources: [services]
  - verbs: [create, get, list, watch]
    apiGroups: ['']
    resources: [nodes]
  - verbs: [patch, update]
    apiGroups: ['']
    resources: [nodes/status]
  - verbs: [patch, update]
    apiGroups: ['']
    resources: [nodes]
  - verbs: [create, patch, update]
    apiGroups: ['']
    resources: [events]
  - verbs: [get, list, watch]
    apiGroups: ['']
    resources: [pods]
  - verbs: [create, delete]
    apiGroups: ['']
    resources: [pods]
  - verbs: [patch, update]
    apiGroups: ['']
    resources: [pods/status]
  - verbs: [create]
    apiGroups: ['']
    resources: [pods/eviction]
  - verbs: [get, list, watch]
    apiGroups: ['']
    resources: [configmaps, secrets]
  - verbs: [get]
    apiGroups: ['']
    resources: [persistentvolumeclaims, persistentvolumes]
  - verbs: [get]
    apiGroups: ['']
    resources: [endpoints]
  - verbs: [create, get, list, watch]
    apiGroups: [certificates.k8s.io]
    resources: [certificatesigningrequests]
  - verbs: [create, delete, get, patch, update]
    apiGroups: [coordination.k8s.io]
    resources: [leases]
  - verbs: [get]
    apiGroups: [storage.k8s.io]
    resources: [volumeattachments]
  - verbs: [create]
    apiGroups: ['']
    resources: [serviceaccounts/token]
  - verbs: [get, patch, update]
    apiGroups: ['']
    resources: [persistentvolumeclaims/status]
  - verbs: [get, list, watch]
    apiGroups: [storage.k8s.io]
    resources: [csidrivers]
  - verbs: [create, delete, get, patch, update]
    apiGroups: [storage.k8s.io]
    resources: [csinodes]
  - verbs: [get, list, watch]
    apiGroups: [node.k8s.io]
    resources: [runtimeclasses]
  - verbs: [get]
    apiGroups: [resource.k8s.io]
    resources: [resourceclaims]
  - verbs: [deletecollection]
    apiGroups: [resource.k8s.io]
    resources: [resourceslices]
  - verbs: [get]
    apiGroups: ['']
    resources: [serviceaccounts]
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata:
    name: system:node-bootstrapper
    creationTimestamp: '2026-06-01T11:54:45Z'
    labels: {kubernetes.io/bootstrapping: rbac-defaults}
    annotations: {rbac.authorization.kubernetes.io/autoupdate: 'true'}
  rules:
  - verbs: [create, get, list, watch]
    apiGroups: [certificates.k8s.io]
    resources: [certificatesigningrequests]
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata:
    name: system:node-problem-detector
    creationTimestamp: '2026-06-01T11:54:45Z'
    labels: {kubernetes.io/bootstrapping: rbac-defaults}
    annotations: {rbac.authorization.kubernetes.io/autoupdate: 'true'}
  rules:
  - verbs: [get]
    apiGroups: ['']
    resources: [nodes]
  - verbs: [patch]
    apiGroups: ['']
    resources: [nodes/status]
  - verbs: [create, patch, update]
    apiGroups: ['', events.k8s.io]
    resources: [events]
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata:
    name: system:node-proxier
    creationTimestamp: '2026-06-01T11:54:45Z'
    labels: {kubernetes.io/bootstrapping: rbac-defaults}
    annotations: {rbac.authorization.kubernetes.io/autoupdate: 'true'}
  rules:
  - verbs: [list, watch]
    apiGroups: ['']
    resources: [endpoints, services]
  - verbs: [get, list, watch]
    apiGroups: ['']
    resources: [nodes]
  - verbs: [create, patch, update]
    apiGroups: ['', events.k8s.io]
    resources: [events]
  - verbs: [list, watch]
    apiGroups: [networking.k8s.io]
    resources: [servicecidrs]
  - verbs: [list, watch]
    apiGroups: [discovery.k8s.io]
    resources: [endpointslices]
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata:
    name: system:persistent-volume-provisioner
    creationTimestamp: '2026-06-01T11:54:45Z'
    labels: {kubernetes.io/bootstrapping: rbac-defaults}
    annotations: {rbac.authorization.kubernetes.io/autoupdate: 'true'}
  rules:
  - verbs: [create, delete, get, list, watch]
    apiGroups: ['']
    resources: [persistentvolumes]
  - verbs: [get, list, update, watch]
    apiGroups: ['']
    resources: [persistentvolumeclaims]
  - verbs: [get, list, watch]
    apiGroups: [storage.k8s.io]
    resources: [storageclasses]
  - verbs: [watch]
    apiGroups: ['']
    resources: [events]
  - verbs: [create, patch, update]
    apiGroups: ['', events.k8s.io]
    resources: [events]
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata:
    name: system:public-info-viewer
    creationTimestamp: '2026-06-01T11:54:45Z'
    labels: {kubernetes.io/bootstrapping: rbac-defaults}
    annotations: {rbac.authorization.kubernetes.io/autoupdate: 'true'}
  rules:
  - verbs: [get]
    nonResourceURLs: [/healthz, /livez, /readyz, /version, /version/]
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata:
    name: system:service-account-issuer-discovery
    creationTimestamp: '2026-06-01T11:54:45Z'
    labels: {kubernetes.io/bootstrapping: rbac-defaults}
    annotations: {rbac.authorization.kubernetes.io/autoupdate: 'true'}
  rules:
  - verbs: [get]
    nonResourceURLs: [/.well-known/openid-configuration, /.well-known/openid-configuration/, /openid/v1/jwks, /openid/v1/jwks/]
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata:
    name: system:volume-scheduler
    creationTimestamp: '2026-06-01T11:54:45Z'
    labels: {kubernetes.io/bootstrapping: rbac-defaults}
    annotations: {rbac.authorization.kubernetes.io/autoupdate: 'true'}
  rules:
  - verbs: [get, list, patch, update, watch]
    apiGroups: ['']
    resources: [persistentvolumes]
  - verbs: [get, list, watch]
    apiGroups: [storage.k8s.io]
    resources: [storageclasses]
  - verbs: [get, list, patch, update, watch]
    apiGroups: ['']
    resources: [persistentvolumeclaims]
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata:
    name: view
    creationTimestamp: '2026-06-01T11:54:45Z'
    labels: {kubernetes.io/bootstrapping: rbac-defaults, rbac.authorization.k8s.io/aggregate-to-edit: 'true'}
    annotations: {rbac.authorization.kubernetes.io/autoupdate: 'true'}
  rules:
  - verbs: [get, list, watch]
    apiGroups: ['']
    resources: [configmaps, endpoints, persistentvolumeclaims, persistentvolumeclaims/status, pods, replicationcontrollers,
      replicationcontrollers/scale, serviceaccounts, services, services/status]
  - verbs: [get, list, watch]
    apiGroups: ['']
    resources: [bindings, events, limitranges, namespaces/status, pods/log, pods/status, replicationcontrollers/status, resourcequotas,
      resourcequotas/status]
  - verbs: [get, list, watch]
    apiGroups: ['']
    resources: [namespaces]
  - verbs: [get, list, watch]
    apiGroups: [discovery.k8s.io]
    resources: [endpointslices]
  - verbs: [get, list, watch]
    apiGroups: [apps]
    resources: [controllerrevisions, daemonsets, daemonsets/status, deployments, deployments/scale, deployments/status, replicasets,
      replicasets/scale, replicasets/status, statefulsets, statefulsets/scale, statefulsets/status]
  - verbs: [get, list, watch]
    apiGroups: [autoscaling]
    resources: [horizontalpodautoscalers, horizontalpodautoscalers/status]
  - verbs: [get, list, watch]
    apiGroups: [batch]
    resources: [cronjobs, cronjobs/status, jobs, jobs/status]
  - verbs: [get, list, watch]
    apiGroups: [extensions]
    resources: [daemonsets, daemonsets/status, deployments, deployments/scale, deployments/status, ingresses, ingresses/status,
      networkpolicies, replicasets, replicasets/scale, replicasets/status, replicationcontrollers/scale]
  - verbs: [get, list, watch]
    apiGroups: [policy]
    resources: [poddisruptionbudgets, poddisruptionbudgets/status]
  - verbs: [get, list, watch]
    apiGroups: [networking.k8s.io]
    resources: [ingresses, ingresses/status, networkpolicies]
  - verbs: [get, list, watch]
    apiGroups: [resource.k8s.io]
    resources: [resourceclaims, resourceclaims/status, resourceclaimtemplates]
  aggregationRule:
    clusterRoleSelectors:
    - matchLabels: {rbac.authorization.k8s.io/aggregate-to-view: 'true'}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: ray95ed2f-operator
    namespace: operators
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: ray95ed2f-operator}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: ray95ed2f-operator}
    template:
      metadata:
        labels: {app: ray95ed2f-operator}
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
    replicas: 1
    updatedReplicas: 1
    readyReplicas: 1
    availableReplicas: 1
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "ray95ed2f-operator-7ddb5f8757" has successfully progressed.}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: guard
    namespace: backoffice
    generation: 1
    creationTimestamp: '2026-06-01T11:59:01Z'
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
          - {containerPort: 29346, protocol: TCP}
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
        "guard-d85475889" has successfully progressed.}
    - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:09Z', reason: MinimumReplicasUnavailable, message: Deployment
        does not have minimum availability.}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: old
    namespace: backoffice
    generation: 1
    creationTimestamp: '2026-06-01T11:59:02Z'
    labels: {app: old}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: old}
    template:
      metadata:
        labels: {app: old}
      spec:
        containers:
        - name: app
          image: registry.example/app:1.0
          ports:
          - {containerPort: 24716, protocol: TCP}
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
        "old-8496df9fc7" has successfully progressed.}
    - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:09Z', reason: MinimumReplicasUnavailable, message: Deployment
        does not have minimum availability.}
- apiVersion: v1
  kind: Namespace
  metadata:
    name: operators
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {kubernetes.io/metadata.name: operators}
  spec:
    finalizers: [kubernetes]
  status: {phase: Active}
- apiVersion: v1
  kind: Pod
  metadata:
    name: ray95ed2f-operator-7ddb5f8757-nbdqg
    namespace: operators
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: ray95ed2f-operator, pod-template-hash: 7ddb5f8757}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: ray95ed2f-operator-7ddb5f8757, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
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
    podIP: 198.18.0.52
    startTime: '2026-06-01T11:59:10Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:59:10Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
variants:
  finalizer-deadlock:
    logs:
    - pod: operators/ray95ed2f-operator-7ddb5f8757-nbdqg
      container: app
      previous: false
      lines: ['ERROR jobs.batch "ray-cluster-redis-cleanup" is forbidden: unable to create new content in namespace storefront
          because it is being terminated']
    remove: [APIService v1., APIService v1.acme.cert-manager.io, APIService v1.admissionregistration.k8s.io, APIService v1.apiextensions.k8s.io,
      APIService v1.apps, APIService v1.authentication.k8s.io, APIService v1.authorization.k8s.io, APIService v1.autoscaling,
      APIService v1.batch, APIService v1.cert-manager.io, APIService v1.certificates.k8s.io, APIService v1.coordination.k8s.io,
      APIService v1.discovery.k8s.io, APIService v1.events.k8s.io, APIService v1.flowcontrol.apiserver.k8s.io, APIService
        v1.networking.k8s.io, APIService v1.node.k8s.io, APIService v1.policy, APIService v1.rbac.authorization.k8s.io, APIService
        v1.resource.k8s.io, APIService v1.scheduling.k8s.io, APIService v1.storage.k8s.io, APIService v1alpha1.argoproj.io,
      APIService v2.autoscaling, ConfigMap storefront/kube-root-ca.crt, ServiceAccount storefront/default, ClusterRole admin,
      ClusterRole cluster-admin, ClusterRole edit, 'ClusterRole system:aggregate-to-admin', 'ClusterRole system:aggregate-to-edit',
      'ClusterRole system:aggregate-to-view', 'ClusterRole system:auth-delegator', 'ClusterRole system:basic-user', 'ClusterRole
        system:certificates.k8s.io:certificatesigningrequests:nodeclient', 'ClusterRole system:certificates.k8s.io:certificatesigningrequests:selfnodeclient',
      'ClusterRole system:certificates.k8s.io:kube-apiserver-client-approver', 'ClusterRole system:certificates.k8s.io:kube-apiserver-client-kubelet-approver',
      'ClusterRole system:certificates.k8s.io:kubelet-serving-approver', 'ClusterRole system:certificates.k8s.io:legacy-unknown-approver',
      'ClusterRole system:controller:attachdetach-controller', 'ClusterRole system:controller:certificate-controller', 'ClusterRole
        system:controller:clusterrole-aggregation-controller', 'ClusterRole system:controller:cronjob-controller', 'ClusterRole
        system:controller:daemon-set-controller', 'ClusterRole system:controller:deployment-controller', 'ClusterRole system:controller:disruption-controller',
      'ClusterRole system:controller:endpoint-controller', 'ClusterRole system:controller:endpointslice-controller', 'ClusterRole
        system:controller:endpointslicemirroring-controller', 'ClusterRole system:controller:ephemeral-volume-controller',
      'ClusterRole system:controller:expand-controller', 'ClusterRole system:controller:generic-garbage-collector', 'ClusterRole
        system:controller:horizontal-pod-autoscaler', 'ClusterRole system:controller:job-controller', 'ClusterRole system:controller:legacy-service-account-token-cleaner',
      'ClusterRole system:controller:namespace-controller', 'ClusterRole system:controller:node-controller', 'ClusterRole
        system:controller:persistent-volume-binder', 'ClusterRole system:controller:pod-garbage-collector', 'ClusterRole system:controller:pv-protection-controller',
      'ClusterRole system:controller:pvc-protection-controller', 'ClusterRole system:controller:replicaset-controller', 'ClusterRole
        system:controller:replication-controller', 'ClusterRole system:controller:resource-claim-controller', 'ClusterRole
        system:controller:resourcequota-controller', 'ClusterRole system:controller:root-ca-cert-publisher', 'ClusterRole
        system:controller:route-controller', 'ClusterRole system:controller:selinux-warning-controller', 'ClusterRole system:controller:service-account-controller',
      'ClusterRole system:controller:service-cidrs-controller', 'ClusterRole system:controller:service-controller', 'ClusterRole
        system:controller:statefulset-controller', 'ClusterRole system:controller:ttl-after-finished-controller', 'ClusterRole
        system:controller:ttl-controller', 'ClusterRole system:controller:validatingadmissionpolicy-status-controller', 'ClusterRole
        system:controller:volumeattributesclass-protection-controller', 'ClusterRole system:discovery', 'ClusterRole system:heapster',
      'ClusterRole system:kube-aggregator', 'ClusterRole system:kube-controller-manager', 'ClusterRole system:kube-dns', 'ClusterRole
        system:kube-scheduler', 'ClusterRole system:kubelet-api-admin', 'ClusterRole system:monitoring', 'ClusterRole system:node',
      'ClusterRole system:node-bootstrapper', 'ClusterRole system:node-problem-detector', 'ClusterRole system:node-proxier',
      'ClusterRole system:persistent-volume-provisioner', 'ClusterRole system:public-info-viewer', 'ClusterRole system:service-account-issuer-discovery',
      'ClusterRole system:volume-scheduler', ClusterRole view, Namespace operators]
    expect:
      verdict: stuck
      cause: finalizer-deadlock
      culprit: ConfigMap storefront/ray-cluster
      certainty: confirmed
      plan: remove-finalizer
      steps: [patch ConfigMap storefront/ray-cluster, patch Namespace storefront]
