# What the tools print, with the cause that should lead `explain`'s answer, and an object that it looks up.

# Namespaces
- cause: apiservice-unavailable
  names: apiservice v1.m.example
  text: >-
    Discovery failed for some groups, 1 failing: unable to retrieve the complete list of server APIs: m.example/v1: the
    server is currently unable to handle the request
- cause: apiservice-unavailable
  names: apiservice v1alpha1.m.example
  text: >-
    Discovery failed for some groups, 1 failing: unable to retrieve the complete list of server APIs:
    m.example/v1alpha1: stale GroupVersion discovery: m.example/v1alpha1
- cause: apiservice-unavailable
  names: apiservice v1.m.example
  text: >-
    failing or missing response from https://10.1.2.3:6443/apis/m.example/v1: Get
    https://10.1.2.3:6443/apis/m.example/v1: net/http: request canceled while waiting for connection (Client.Timeout
    exceeded while awaiting headers)
- cause: apiservice-unavailable
  text: >-
    no response from https://10.1.2.3:6443: Get https://10.1.2.3:6443: i/o timeout
- cause: apiservice-unavailable
  text: >-
    NamespaceDeletionDiscoveryFailure True DiscoveryFailed
- cause: apiservice-unavailable
  text: >-
    NamespaceDeletionGroupVersionParsingFailure True GroupVersionParsingFailed
- cause: namespace-terminating
  text: >-
    All content successfully deleted, may be waiting on finalization
- cause: namespace-terminating
  text: >-
    NamespaceContentRemaining True SomeResourcesRemain
- cause: namespace-terminating
  text: >-
    Some resources are remaining: tunnels.example.com has 1 resource instances, pods. has 2 resource instances
- cause: namespace-terminating
  text: >-
    pods. has 2 resource instances
- cause: finalizer-owner-unknown
  names: namespace shop
  text: |-
    Labels: kubernetes.io/metadata.name=shop
    Some content in the namespace has finalizers remaining: example.com/hold in 4 resource instances
- cause: conversion-call-failing
  names: crd mesh.mesh.example
  text: >-
    Failed to delete all resource types, 1 remaining: conversion webhook for mesh.example/v1, Kind=Mesh failed: Post
    "https://guard.tools.svc:443/validate?timeout=10s": service "guard" not found
- cause: namespace-missing
  text: >-
    namespaces "shop" not found
- cause: pod-on-dead-node
  names: node n-1
  text: >-
    Node n-1 which was running pod cart-5p63l is unresponsive
- cause: finalizer-deadlock
  names: namespace shop
  text: >-
    jobs.batch "tidy" is forbidden: unable to create new content in namespace shop because it is being terminated
- cause: finalizer-cleanup-failing
  text: >-
    failed to delete securityGroup: timed out waiting for the condition
- cause: finalizer-cleanup-failing
  text: >-
    Error syncing load balancer: failed to check if load balancer exists before cleanup: Internal Server Error

# Webhooks
- cause: webhook-service-missing
  names: webhook check.shop.example
  text: >-
    Failed to delete all resource types, 1 remaining: Internal error occurred: failed calling webhook
    "check.shop.example": failed to call webhook: Post "https://guard.tools.svc:443/validate?timeout=10s": service
    "guard" not found
- cause: webhook-backend-down
  names: webhook check.shop.example
  text: >-
    one or more objects failed to apply, reason: Internal error occurred: failed calling webhook "check.shop.example":
    Post "https://guard.tools.svc:443/validate?timeout=10s": no endpoints available for service "guard"
- cause: control-plane-firewall
  names: webhook check.shop.example
  text: >-
    Error creating: Internal error occurred: failed calling webhook "check.shop.example": Post
    https://guard.tools.svc:443/inject?timeout=30s: dial tcp 10.1.2.3:15017: i/o timeout
- cause: webhook-call-failing
  names: webhook check.shop.example
  text: >-
    failed calling admission webhook "check.shop.example": Post "https://guard.tools.svc:443/validate?timeout=10s":
    connection refused
- cause: webhook-service-missing
  text: >-
    failed calling webhook … service "guard" not found
- cause: webhook-service-missing
  text: >-
    service "guard" not found
- cause: webhook-call-failing
  text: >-
    failed calling admission webhook
- cause: webhook-denied
  names: webhook check.shop.example
  text: >-
    one or more synchronization tasks completed unsuccessfully, reason: admission webhook "check.shop.example" denied
    the request: no team label

# Rancher
- cause: rancher-webhook-abandoned
  names: validatingwebhookconfigurations rancher.cattle.io
  text: >-
    Internal error occurred: failed calling webhook "rancherauth.cattle.io": Post
    "https://rancher-webhook.cattle-system.svc:443/v1/webhook/validation?timeout=10s": service "rancher-webhook" not
    found
- cause: rancher-webhook-certificate-expired
  names: validatingwebhookconfigurations rancher.cattle.io
  text: >-
    Internal error occurred: failed calling webhook "rancherauth.cattle.io": Post
    "https://rancher-webhook.cattle-system.svc:443/v1/webhook/validation?timeout=10s": x509: certificate has expired or
    is not yet valid: current time 2025-11-12T13:19:12Z is after 2025-10-22T13:04:54Z
- cause: rancher-webhook-down
  names: validatingwebhookconfigurations rancher.cattle.io
  text: >-
    failed calling webhook "rancher.cattle.io" … connection refused
- cause: rancher-admin-missing
  text: |-
    Neither --kubeconfig nor --master was specified.
    0 users were found with authz.management.cattle.io/bootstrapping=admin-user label. They are []. Can only reset the default admin password when there is exactly one user with this label.
- cause: rancher-admin-ambiguous
  text: >-
    2 users were found with authz.management.cattle.io/bootstrapping=admin-user label. They are [user-a user-b].
- cause: rancher-admin-ambiguous
  text: >-
    2 users were found with the name "admin". They are [user-a user-b].
- cause: rancher-cluster-gone
  text: >-
    Waiting on wrangler.cattle.io/mgmt-cluster-remove
- cause: rancher-cluster-gone
  names: cluster c-m-abcd1234
  text: >-
    c-m-abcd1234 waiting on cluster-scoped-gc
- cause: rancher-cluster-disconnected
  text: >-
    Cluster agent is not connected

# cert-manager
- cause: issuance-unexplained
  text: >-
    Issuing certificate as Secret does not exist
- cause: solver-class-missing
  text: >-
    Waiting for HTTP-01 challenge propagation: wrong status code '308', expected '200'
- cause: solver-class-missing
  text: >-
    wrong status code '308'
- cause: http01-wrong-answer
  text: >-
    waiting for http-01 challenge propagation: wrong status code '404', expected '200'
- cause: solver-path-type
  text: >-
    Waiting for HTTP-01 challenge propagation: wrong status code '503', expected '200'
- cause: http01-wrong-answer
  text: >-
    Waiting for HTTP-01 challenge propagation: did not get expected response when querying endpoint, expected "x7.k" but
    got: <html>
- cause: http01-redirected
  text: >-
    The remote server returned an error: (308) Permanent Redirect.
- cause: http01-redirected
  names: cert shop.example
  text: >-
    Waiting for HTTP-01 challenge propagation: failed to perform self check GET request
    'http://shop.example/.well-known/acme-challenge/x7': Get https://shop.example/.well-known/a
- cause: http01-unreachable
  names: cert shop.example
  text: >-
    Waiting for HTTP-01 challenge propagation: failed to perform self check GET request
    'http://shop.example/.well-known/acme-challenge/x7': Get "http://shop.example/.well-known/acme-challenge/x7": EOF
- cause: dns01-not-propagated
  names: cert shop.example
  text: >-
    Waiting for DNS-01 challenge propagation: DNS record for "shop.example" not yet propagated
- cause: issuer-wrong-kind
  names: cert acme
  text: >-
    Referenced "Issuer" not found: issuer.cert-manager.io "acme" not found
- cause: issuer-wrong-kind
  names: cert acme
  text: >-
    Referenced "ClusterIssuer" not found: clusterissuer.cert-manager.io "acme" not found
- cause: issuer-not-ready
  text: >-
    Referenced issuer does not have a Ready status condition
- cause: certificate-secret-shared
  names: cert cart
  text: >-
    Secret was issued for "cart". If this message is not transient, you might have two conflicting Certificates pointing
    to the same secret.
- cause: acme-rate-limited
  text: >-
    Failed to finalize Order: 429 urn:ietf:params:acme:error:rateLimited: Error creating new order :: too many new
    orders recently: see https://ca.example/limits/
- cause: acme-rate-limited
  text: >-
    too many certificates already issued for exact set of domains
- cause: acme-rate-limited
  names: order.acme.cert-manager.io shop-x2-17
  text: >-
    The certificate request has failed to complete and will be retried: Failed to wait for order resource "shop-x2-17"
    to become ready: order is in "errored" state: Failed to create Order: 429 urn:ietf:params:acme:error:rateLimited:
    Error creating new order :: too many failed authorizations recently
- cause: issuance-backing-off
  names: order.acme.cert-manager.io shop-x2-17
  text: >-
    Failed to wait for order resource "shop-x2-17" to become ready: order is in "errored" state: no reason
- cause: acme-dns-lookup-fails
  names: cert shop.example
  text: >-
    Accepting challenge authorization failed: acme: authorization error for shop.example: 400
    urn:ietf:params:acme:error:dns: DNS problem: SERVFAIL looking up CAA for example
- cause: acme-dns-lookup-fails
  text: >-
    NXDOMAIN looking up CAA
- cause: acme-validation-failed
  names: cert shop.example
  text: >-
    Error accepting authorization: acme: authorization error for shop.example: 403
    urn:ietf:params:acme:error:unauthorized: 404
- cause: acme-caa-forbids
  names: cert shop.example
  text: >-
    Error accepting authorization: acme: authorization error for shop.example: 403 urn:ietf:params:acme:error:caa: no
- cause: acme-caa-forbids
  text: >-
    CAA self-check failed: CAA record does not match issuer
- cause: issuance-backing-off
  text: >-
    The certificate request has failed to complete and will be retried: Failed to sign certificate request: unable to
    sign request: read: connection reset by peer
- cause: issuance-backing-off
  text: >-
    Backing off from issuance due to previously failed issuance(s). Issuance will next be attempted at 2025-01-01
- cause: solver-path-type
  text: >-
    Error presenting challenge: admission webhook "validate.nginx.ingress.kubernetes.io" denied the request: ingress
    contains invalid paths: path /.well-known/acme-challenge/x7 cannot be used with pathType Exact
- cause: challenge-not-presented
  names: webhook check.shop.example
  text: >-
    Error presenting challenge: admission webhook "check.shop.example" denied the request: every Ingress needs TLS
- cause: acme-no-solver
  text: >-
    Failed to determine a valid solver configuration for the set of domains on the Order: no configured challenge
    solvers can be used for this challenge
- cause: challenge-cleanup-stuck
  text: >-
    Error cleaning up challenge: the zone was not found
- cause: acme-account-rejected
  text: >-
    Failed to create Order: 403 urn:ietf:params:acme:error:unauthorized: Account is not valid, has status "deactivated"
- cause: acme-account-rejected
  text: >-
    Failed to register ACME account: 400 urn:ietf:params:acme:error:externalAccountRequired: The request must include a
    value for the "externalAccountBinding" field
- cause: acme-rate-limited
  text: >-
    Service busy; retry later.

# Argo CD
- cause: argocd-redis-failing
  text: >-
    Failed to load target state: failed to generate manifest for source 1 of 1: rpc error: code = Unknown desc = failed
    to list refs: NOAUTH Authentication required.
- cause: argocd-namespace-not-managed
  text: >-
    Failed to load live state: Cluster level ClusterRole "web" can not be managed when in namespaced mode
- cause: argocd-field-conflict
  text: >-
    one or more objects failed to apply, reason: Apply failed with 2 conflicts: conflicts with "helm" using apps/v1: -
    .spec.replicas - .spec.paused
- cause: argocd-path-absolute
  text: >-
    rpc error: code = Unknown desc = Manifest generation error (cached): /: app path is absolute
- cause: argocd-path-missing
  text: >-
    Failed to load target state: failed to generate manifest for source 1 of 1: rpc error: code = Unknown desc =
    apps/cart: app path does not exist
- cause: argocd-helm-protocol-unknown
  text: >-
    Failed to load target state: failed to generate manifest for source 1 of 1: rpc error: code = Unknown desc = `helm
    dependency build` failed exit status 1: Error: could not find protocol handler for: cm
- cause: argocd-repo-auth
  text: >-
    Failed to load target state: failed to generate manifest for source 1 of 1: rpc error: code = Unknown desc = failed
    to list refs: authentication required
- cause: argocd-repo-auth
  text: >-
    authentication required
- cause: argocd-repo-unreachable
  text: >-
    Failed to load target state: failed to generate manifest for source 1 of 1: rpc error: code = Unknown desc = failed
    to list refs: EOF
- cause: argocd-revision-missing
  text: >-
    Failed to load target state: failed to generate manifest for source 1 of 1: rpc error: code = Unknown desc = unable
    to resolve 'v9' to a commit SHA
- cause: argocd-repo-unreachable
  text: >-
    Failed to load target state: failed to generate manifest for source 1 of 1: rpc error: code = Unknown desc = error
    fetching chart: EOF
- cause: argocd-oci-registry-unregistered
  text: >-
    Failed to load target state: failed to generate manifest for source 1 of 1: rpc error: code = Unknown desc = error
    pulling OCI chart: failed to authorize
- cause: argocd-chart-repo-moved
  text: >-
    Failed to load target state: failed to generate manifest for source 1 of 1: rpc error: code = Unknown desc = failed
    to get index: 404 Not Found
- cause: argocd-chart-repo-moved
  text: >-
    looks like "https://charts.example" is not a valid chart repository or cannot be reached: failed to fetch
    https://charts.example/index.yaml : 404 Not Found
- cause: argocd-chart-missing
  text: >-
    Failed to load target state: failed to generate manifest for source 1 of 1: rpc error: code = Unknown desc = chart
    "cart" version "9.9.9" not found in https://charts.example repository
- cause: argocd-render-failed
  text: >-
    Failed to load target state: failed to generate manifest for source 1 of 1: rpc error: code = Unknown desc =
    Manifest generation error (cached): `kustomize build` failed exit status 1
- cause: helm-render-failed
  text: >-
    Failed to load target state: failed to generate manifest for source 1 of 1: rpc error: code = Unknown desc = Error:
    execution error at (cart/templates/secret.yaml:4:12): a password is required
- cause: argocd-operation-stuck
  names: app Job/cart-init
  text: >-
    waiting for completion of hook batch/Job/cart-init
- cause: argocd-operation-stuck
  names: app Deployment/cart
  text: >-
    waiting for healthy state of apps/Deployment/cart and 2 more resources
- cause: argocd-operation-stuck
  names: app ConfigMap/cart
  text: >-
    waiting for deletion of /ConfigMap/cart
- cause: argocd-confirmation-needed
  names: app Namespace/shop
  text: >-
    waiting for pruning confirmation of /Namespace/shop
- cause: argocd-operation-in-the-way
  text: >-
    rpc error: code = FailedPrecondition desc = another operation is already in progress
- cause: argocd-immutable-field
  names: app DaemonSet/agent
  text: >-
    one or more objects failed to apply, reason: error when replacing "/dev/shm/41": DaemonSet.apps "agent" is invalid:
    spec.selector: Invalid value: v1.LabelSelector{MatchLabels:{"a":"b"}}: field is immutable. Retrying attempt #3 at
    11:40AM.
- cause: argocd-immutable-field
  names: app Deployment/cart
  text: >-
    one or more synchronization tasks completed unsuccessfully, reason: error when patching "/dev/shm/20":
    Deployment.apps "cart" is invalid: spec.selector: Invalid value: v1.LabelSelector{MatchLabels:{"a":"b"}}: field is
    immutable (retried 5 times).
- cause: argocd-immutable-field
  names: app Deployment/cart
  text: >-
    Failed to compare desired state to live state: failed to calculate diff: error calculating server side diff:
    serverSideDiff error: error running server side apply in dryrun mode for resource Deployment/cart: Deployment.apps
    "cart" is invalid: spec.selector: Invalid value: v1.LabelSelector{MatchLabels:{"a":"b"}}: field is immutable
- cause: argocd-immutable-field
  text: >-
    field is immutable
- cause: argocd-immutable-field
  text: >-
    Forbidden: updates to statefulset spec for fields other than 'replicas' are forbidden
- cause: argocd-project-missing
  names: app AppProject/shop
  text: >-
    appproject.argoproj.io "shop" not found
- cause: argocd-project-missing
  names: app AppProject/shop
  text: >-
    Application referencing project shop which does not exist
- cause: argocd-annotation-too-long
  names: app CustomResourceDefinition/dbs.example.com
  text: >-
    one or more objects failed to apply, reason: CustomResourceDefinition.apiextensions.k8s.io "dbs.example.com" is
    invalid: metadata.annotations: Too long: must have at most 262144 bytes
- cause: argocd-annotation-too-long
  text: >-
    metadata.annotations: Too long: may not be more than 262144 bytes
- cause: argocd-annotation-too-long
  text: >-
    Too long: must have at most 262144 characters
- cause: argocd-sync-window
  text: >-
    Sync operation blocked by sync window
- cause: argocd-sync-not-retried
  text: >-
    Operation terminated
- cause: argocd-sync-failed
  text: >-
    Failed last sync attempt to [4f2a9c1]: one or more synchronization tasks are not valid
- cause: argocd-prune-pending
  text: >-
    ignored (requires pruning)
- cause: argocd-prune-pending
  text: >-
    ignored (no prune)
- cause: argocd-prune-pending
  text: >-
    requiresPruning: true

# Helm
- cause: helm-release-pending
  names: release (pending)
  text: >-
    Error: UPGRADE FAILED: another operation (install/upgrade/rollback) is in progress
- cause: helm-release-pending
  names: release shop/cart
  text: |-
    $ helm upgrade --install -n shop --wait cart ./chart
    Error: UPGRADE FAILED: another operation (install/upgrade/rollback) is in progress
- cause: helm-release-pending
  text: >-
    7 Tue Mar 4 pending-upgrade cart-1.4.0 Preparing upgrade
- cause: helm-owned-by-other-release
  names: release shop/cart
  text: >-
    Error: rendered manifests contain a resource that already exists. Unable to continue with install: ClusterRole
    "cart" in namespace "" exists and cannot be imported into the current release: invalid ownership metadata;
    annotation validation error: key "meta.helm.sh/release-namespace" must equal "shop": current value is "default"
- cause: helm-ownership-missing
  names: release shop/cart
  text: >-
    Service "front" in namespace "shop" exists and cannot be imported into the current release: invalid ownership
    metadata; label validation error: missing key "app.kubernetes.io/managed-by": must be set to "Helm"; annotation
    validation error: missing key "meta.helm.sh/release-name": must be set to "cart"; annotation validation error:
    missing key "meta.helm.sh/release-namespace": must be set to "shop"
- cause: helm-ownership-missing
  text: >-
    invalid ownership metadata
- cause: helm-removed-api
  names: release (outdated)
  text: |-
    Error: UPGRADE FAILED: unable to build kubernetes objects from current release manifest: resource mapping not found for name: "cart" namespace: "" from "": no matches for kind "PodSecurityPolicy" in version "policy/v1beta1"
    ensure CRDs are installed first
- cause: helm-removed-api
  text: >-
    current release manifest contains removed kubernetes api(s) for this kubernetes version and it is therefore unable
    to build the kubernetes objects for performing the diff.
- cause: helm-no-deployed-release
  names: release cart
  text: >-
    Error: UPGRADE FAILED: "cart" has no deployed releases
- cause: helm-immutable-field
  names: release (failed)
  text: >-
    Error: UPGRADE FAILED: cannot patch "cart" with kind Deployment: Deployment.apps "cart" is invalid: spec.selector:
    Invalid value: v1.LabelSelector{MatchLabels:{"a":"b"}}: field is immutable
- cause: helm-immutable-field
  names: release cart
  text: |-
    level=WARN msg="upgrade failed" name=cart
    Error: UPGRADE FAILED: server-side apply failed for object shop/cart apps/v1, Kind=Deployment: Deployment.apps "cart" is invalid: spec.selector: Invalid value: v1.LabelSelector{MatchLabels:{"a":"b"}}: field is immutable
- cause: helm-field-conflict
  text: >-
    Error: UPGRADE FAILED: conflict occurred while applying object shop/cart apps/v1, Kind=Deployment: Apply failed with
    1 conflict: conflict with "kubectl" using apps/v1: .spec.replicas
- cause: helm-timed-out
  text: |-
    Error: UPGRADE FAILED: resource Deployment/shop/cart not ready. status: InProgress, message: Available: 0/1
    context deadline exceeded
- cause: helm-timed-out
  names: release cart
  text: >-
    Error: UPGRADE FAILED: release cart failed, and has been rolled back due to atomic being set: context deadline
    exceeded
- cause: webhook-call-failing
  names: webhook check.shop.example
  text: >-
    Helm upgrade failed for release shop/cart with chart cart@1.4.0: pre-upgrade hooks failed: Internal error occurred:
    failed calling webhook "check.shop.example": Post "https://guard.tools.svc:443/validate?timeout=10s": connection
    refused
- cause: helm-timed-out
  names: release cart
  text: |-
    Release "cart" does not exist. Installing it now.
    Error: context deadline exceeded
- cause: helm-object-rejected
  names: release cart
  text: |-
    Release "cart" does not exist. Installing it now.
    Error: 1 error occurred:
      * Service "front" is invalid: spec.ports: Required value
- cause: helm-immutable-field
  text: >-
    Error: UPGRADE FAILED: Deployment.apps "cart" is invalid: spec.selector: Invalid value: {}: field is immutable
- cause: helm-immutable-field
  text: >-
    Error: UPGRADE FAILED: failed to replace object: Job.batch "seed" is invalid: spec.selector: Invalid value: null:
    field is immutable
- cause: helm-timed-out
  names: release cart
  text: 'Error: release cart failed: context deadline exceeded'
- cause: helm-hook-failed
  names: job seed
  text: >-
    Error: UPGRADE FAILED: pre-upgrade hooks failed: resource not ready, name: seed, kind: Job, status: Failed
- cause: helm-release-failed
  text: >-
    Error: UPGRADE FAILED: resource Deployment/shop/cart not ready. status: Failed, message: Progress deadline exceeded
- cause: helm-release-failed
  text: 'Error: original object ConfigMap with the name "cart" not found'
- cause: helm-field-conflict
  text: 'Error: UPGRADE FAILED: invalid client update option(s): forceConflicts enabled when serverSideApply disabled'
- cause: helm-records-forbidden
  text: >-
    Error: query: failed to query with labels: configmaps is forbidden: User "ci" cannot list resource "configmaps"
- cause: helm-dependency-missing
  text: >-
    Error: the lock file (requirements.lock) is out of sync with the dependencies file (requirements.yaml).
- cause: helm-name-in-use
  text: >-
    Error: INSTALLATION FAILED: release name check failed: cannot reuse a name that is still in use
- cause: helmfile-duplicate-key
  text: >-
    key already set in map
- cause: helm-diff-first-install
  text: |-
    Error: Failed to render chart: exit status 1: Error: unable to build kubernetes objects from release manifest: [resource mapping not found for name: "cart" namespace: "" from "": no matches for kind "Gateway" in version "gateway.networking.k8s.io/v1"
      ensure CRDs are installed first]
- cause: helmfile-insecure-features
  text: >-
    HELMFILE_SKIP_INSECURE_TEMPLATE_FUNCTIONS has no effect

# Workloads, volumes and nodes
- cause: volume-in-use
  names: deployment cart
  text: >-
    Warning FailedAttachVolume Multi-Attach error for volume "pvc-17" Volume is already used by pod(s) cart-7f4bf-l9ln9
- cause: volume-in-use
  text: >-
    Volume is already exclusively attached to one node and can't be attached to another
- cause: csi-driver-missing
  text: >-
    waiting for a volume to be created, either by external provisioner "disk.csi.example" or manually created by system
    administrator
- cause: csi-driver-missing
  names: pvc data
  text: >-
    persistentvolumeclaim/data Waiting for a volume to be created either by the external provisioner 'disk.csi.example'
    or manually by the system administrator.
- cause: pdb-pods-unhealthy
  text: >-
    Cannot evict pod as it would violate the pod's disruption budget.
- cause: secret-missing
  names: pod cart-1
  text: >-
    Warning FailedMount pod/cart-1 MountVolume.SetUp failed for volume "tls" : secret "cart-tls" not found
- cause: volume-mount-failed
  text: >-
    Warning FailedMount Unable to attach or mount volumes
- cause: container-cannot-start
  text: >-
    cart-1 0/1 CreateContainerConfigError 0 5m
- cause: database-login-failed
  text: >-
    CrashLoopBackOff FATAL: password authentication failed for user "login"
- cause: database-login-failed
  text: >-
    password authentication failed for user …
- cause: rbac-forbidden
  text: >-
    jobs.batch is forbidden: User "system:serviceaccount:shop:hook" cannot create resource "secrets" in API group ""
- cause: vault-permission-denied
  text: |-
    URL: PUT http://vault.vault.svc:8200/v1/auth/kubernetes/login
    Code: 403. Errors:
    * permission denied
- cause: vault-unreachable
  text: >-
    Put "http://vault.vault.svc:8200/v1/auth/kubernetes/login": dial tcp 10.1.2.3:8200: connect: connection refused
