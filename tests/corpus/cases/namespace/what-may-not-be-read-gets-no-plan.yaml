about: What may not be read gets no plan.
ask: why-stuck ns storefront
expect: {verdict: stuck, cause: finalizer-owner-unknown, culprit: ConfigMap storefront/thing, certainty: likely}
kinds:
- {apiVersion: acme.cert-manager.io/v1, kind: Challenge}
- {apiVersion: acme.cert-manager.io/v1, kind: Order}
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
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: thing
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:10Z'
    deletionTimestamp: '2026-06-01T11:59:10Z'
    deletionGracePeriodSeconds: 0
    finalizers: [vendorff2e27.io/cleanup]
errors:
- {resource: apiservices.apiregistration.k8s.io, status: 403, message: 'apiservices.apiregistration.k8s.io is forbidden: User
    "limited-c94bf5" cannot list resource "apiservices" in API group "apiregistration.k8s.io" at the cluster scope'}
- {resource: resourcequotas, namespace: storefront, status: 403, message: 'resourcequotas is forbidden: User "limited-c94bf5"
    cannot list resource "resourcequotas" in API group "" in the namespace "storefront"'}
- {resource: daemonsets.apps, namespace: storefront, status: 403, message: 'daemonsets.apps is forbidden: User "limited-c94bf5"
    cannot list resource "daemonsets" in API group "apps" in the namespace "storefront"'}
- {resource: jobs.batch, namespace: storefront, status: 403, message: 'jobs.batch is forbidden: User "limited-c94bf5" cannot
    list resource "jobs" in API group "batch" in the namespace "storefront"'}
- {resource: controllerrevisions.apps, namespace: storefront, status: 403, message: 'controllerrevisions.apps is forbidden:
    User "limited-c94bf5" cannot list resource "controllerrevisions" in API group "apps" in the namespace "storefront"'}
- {resource: podtemplates, namespace: storefront, status: 403, message: 'podtemplates is forbidden: User "limited-c94bf5"
    cannot list resource "podtemplates" in API group "" in the namespace "storefront"'}
- {resource: endpoints, namespace: storefront, status: 403, message: 'endpoints is forbidden: User "limited-c94bf5" cannot
    list resource "endpoints" in API group "" in the namespace "storefront"'}
- {resource: persistentvolumeclaims, namespace: storefront, status: 403, message: 'persistentvolumeclaims is forbidden: User
    "limited-c94bf5" cannot list resource "persistentvolumeclaims" in API group "" in the namespace "storefront"'}
- {resource: pods, namespace: storefront, status: 403, message: 'pods is forbidden: User "limited-c94bf5" cannot list resource
    "pods" in API group "" in the namespace "storefront"'}
- {resource: ingresses.networking.k8s.io, namespace: storefront, status: 403, message: 'ingresses.networking.k8s.io is forbidden:
    User "limited-c94bf5" cannot list resource "ingresses" in API group "networking.k8s.io" in the namespace "storefront"'}
- {resource: limitranges, namespace: storefront, status: 403, message: 'limitranges is forbidden: User "limited-c94bf5" cannot
    list resource "limitranges" in API group "" in the namespace "storefront"'}
- {resource: networkpolicies.networking.k8s.io, namespace: storefront, status: 403, message: 'networkpolicies.networking.k8s.io
    is forbidden: User "limited-c94bf5" cannot list resource "networkpolicies" in API group "networking.k8s.io" in the namespace
    "storefront"'}
- {resource: poddisruptionbudgets.policy, namespace: storefront, status: 403, message: 'poddisruptionbudgets.policy is forbidden:
    User "limited-c94bf5" cannot list resource "poddisruptionbudgets" in API group "policy" in the namespace "storefront"'}
- {resource: rolebindings.rbac.authorization.k8s.io, namespace: storefront, status: 403, message: 'rolebindings.rbac.authorization.k8s.io
    is forbidden: User "limited-c94bf5" cannot list resource "rolebindings" in API group "rbac.authorization.k8s.io" in the
    namespace "storefront"'}
- {resource: leases.coordination.k8s.io, namespace: storefront, status: 403, message: 'leases.coordination.k8s.io is forbidden:
    User "limited-c94bf5" cannot list resource "leases" in API group "coordination.k8s.io" in the namespace "storefront"'}
- {resource: challenges.acme.cert-manager.io, namespace: storefront, status: 403, message: 'challenges.acme.cert-manager.io
    is forbidden: User "limited-c94bf5" cannot list resource "challenges" in API group "acme.cert-manager.io" in the namespace
    "storefront"'}
- {resource: serviceaccounts, namespace: storefront, status: 403, message: 'serviceaccounts is forbidden: User "limited-c94bf5"
    cannot list resource "serviceaccounts" in API group "" in the namespace "storefront"'}
- {resource: endpointslices.discovery.k8s.io, namespace: storefront, status: 403, message: 'endpointslices.discovery.k8s.io
    is forbidden: User "limited-c94bf5" cannot list resource "endpointslices" in API group "discovery.k8s.io" in the namespace
    "storefront"'}
- {resource: applications.argoproj.io, namespace: storefront, status: 403, message: 'applications.argoproj.io is forbidden:
    User "limited-c94bf5" cannot list resource "applications" in API group "argoproj.io" in the namespace "storefront"'}
- {resource: roles.rbac.authorization.k8s.io, namespace: storefront, status: 403, message: 'roles.rbac.authorization.k8s.io
    is forbidden: User "limited-c94bf5" cannot list resource "roles" in API group "rbac.authorization.k8s.io" in the namespace
    "storefront"'}
- {resource: csistoragecapacities.storage.k8s.io, namespace: storefront, status: 403, message: 'csistoragecapacities.storage.k8s.io
    is forbidden: User "limited-c94bf5" cannot list resource "csistoragecapacities" in API group "storage.k8s.io" in the namespace
    "storefront"'}
- {resource: secrets, namespace: storefront, status: 403, message: 'secrets is forbidden: User "limited-c94bf5" cannot list
    resource "secrets" in API group "" in the namespace "storefront"'}
- {resource: orders.acme.cert-manager.io, namespace: storefront, status: 403, message: 'orders.acme.cert-manager.io is forbidden:
    User "limited-c94bf5" cannot list resource "orders" in API group "acme.cert-manager.io" in the namespace "storefront"'}
- {resource: appprojects.argoproj.io, namespace: storefront, status: 403, message: 'appprojects.argoproj.io is forbidden:
    User "limited-c94bf5" cannot list resource "appprojects" in API group "argoproj.io" in the namespace "storefront"'}
- {resource: replicationcontrollers, namespace: storefront, status: 403, message: 'replicationcontrollers is forbidden: User
    "limited-c94bf5" cannot list resource "replicationcontrollers" in API group "" in the namespace "storefront"'}
- {resource: services, namespace: storefront, status: 403, message: 'services is forbidden: User "limited-c94bf5" cannot list
    resource "services" in API group "" in the namespace "storefront"'}
- {resource: resourceclaims.resource.k8s.io, namespace: storefront, status: 403, message: 'resourceclaims.resource.k8s.io
    is forbidden: User "limited-c94bf5" cannot list resource "resourceclaims" in API group "resource.k8s.io" in the namespace
    "storefront"'}
- {resource: issuers.cert-manager.io, namespace: storefront, status: 403, message: 'issuers.cert-manager.io is forbidden:
    User "limited-c94bf5" cannot list resource "issuers" in API group "cert-manager.io" in the namespace "storefront"'}
- {resource: resourceclaimtemplates.resource.k8s.io, namespace: storefront, status: 403, message: 'resourceclaimtemplates.resource.k8s.io
    is forbidden: User "limited-c94bf5" cannot list resource "resourceclaimtemplates" in API group "resource.k8s.io" in the
    namespace "storefront"'}
- {resource: certificaterequests.cert-manager.io, namespace: storefront, status: 403, message: 'certificaterequests.cert-manager.io
    is forbidden: User "limited-c94bf5" cannot list resource "certificaterequests" in API group "cert-manager.io" in the namespace
    "storefront"'}
- {resource: horizontalpodautoscalers.autoscaling, namespace: storefront, status: 403, message: 'horizontalpodautoscalers.autoscaling
    is forbidden: User "limited-c94bf5" cannot list resource "horizontalpodautoscalers" in API group "autoscaling" in the
    namespace "storefront"'}
- {resource: replicasets.apps, namespace: storefront, status: 403, message: 'replicasets.apps is forbidden: User "limited-c94bf5"
    cannot list resource "replicasets" in API group "apps" in the namespace "storefront"'}
- {resource: certificates.cert-manager.io, namespace: storefront, status: 403, message: 'certificates.cert-manager.io is forbidden:
    User "limited-c94bf5" cannot list resource "certificates" in API group "cert-manager.io" in the namespace "storefront"'}
- {resource: cronjobs.batch, namespace: storefront, status: 403, message: 'cronjobs.batch is forbidden: User "limited-c94bf5"
    cannot list resource "cronjobs" in API group "batch" in the namespace "storefront"'}
- {resource: deployments.apps, namespace: storefront, status: 403, message: 'deployments.apps is forbidden: User "limited-c94bf5"
    cannot list resource "deployments" in API group "apps" in the namespace "storefront"'}
- {resource: statefulsets.apps, namespace: storefront, status: 403, message: 'statefulsets.apps is forbidden: User "limited-c94bf5"
    cannot list resource "statefulsets" in API group "apps" in the namespace "storefront"'}
- {resource: mutatingwebhookconfigurations.admissionregistration.k8s.io, status: 403, message: 'mutatingwebhookconfigurations.admissionregistration.k8s.io
    is forbidden: User "limited-c94bf5" cannot list resource "mutatingwebhookconfigurations" in API group "admissionregistration.k8s.io"
    at the cluster scope'}
