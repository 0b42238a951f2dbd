"""Why an Argo CD Application gets stuck."""

from bot.api import Cause

# Argo CD itself
CONTROLLER_DOWN = Cause("argocd-controller-down", "Argo CD's application controller is not running")
REPO_SERVER_DOWN = Cause("argocd-repo-server-down", "Argo CD can't reach its repo-server")
REDIS_FAILING = Cause("argocd-redis-failing", "Argo CD can't use its Redis")
RECONCILE_SKIPPED = Cause("argocd-reconcile-skipped", "an annotation tells Argo CD to skip it")
NAMESPACE_NOT_WATCHED = Cause("argocd-namespace-not-watched", "Argo CD does not watch its namespace")
NOT_RECONCILED = Cause("argocd-not-reconciled", "Argo CD is not looking at it", "broad")

# The spec
PROJECT_MISSING = Cause("argocd-project-missing", "its AppProject does not exist")
PROJECT_FORBIDS = Cause("argocd-project-forbids", "its AppProject does not permit it")
DESTINATION_UNKNOWN = Cause("argocd-destination-unknown", "Argo CD does not know the destination cluster")
DESTINATION_UNREACHABLE = Cause("argocd-destination-unreachable", "Argo CD can't read the destination cluster")
OUT_OF_SCOPE = Cause("argocd-namespace-not-managed", "Argo CD is limited to other namespaces")
SPEC_INVALID = Cause("argocd-spec-invalid", "Argo CD rejects its spec")
SYNC_WINDOW = Cause("argocd-sync-window", "a sync window blocks syncing")

# The source
PATH_ABSOLUTE = Cause("argocd-path-absolute", "its source path is absolute")
PATH_MISSING = Cause("argocd-path-missing", "its source path is not in the repository")
REVISION_MISSING = Cause("argocd-revision-missing", "its target revision does not exist")
REPO_AUTH = Cause("argocd-repo-auth", "the repository refuses Argo CD's credentials")
REPO_UNTRUSTED = Cause("argocd-repo-untrusted", "Argo CD does not trust the repository's host")
REPO_UNREACHABLE = Cause("argocd-repo-unreachable", "the repository can't be reached")
OCI_UNREGISTERED = Cause("argocd-oci-registry-unregistered", "an OCI registry is not registered in Argo CD")
OCI_NOT_ENABLED = Cause("argocd-oci-not-enabled", "a repository Secret lacks `enableOCI`")
CHART_REPO_MOVED = Cause("argocd-chart-repo-moved", "the chart repository answers 404")
CHART_MISSING = Cause("argocd-chart-missing", "the chart or its version is not in the repository")
HELM_PLUGIN_MISSING = Cause("argocd-helm-protocol-unknown", "a chart dependency needs a Helm plugin")
RENDER_TIMEOUT = Cause("argocd-render-timeout", "rendering the manifests takes too long")
RENDER_FAILED = Cause("argocd-render-failed", "its manifests can't be rendered")
CACHED_ERROR = Cause("argocd-cached-error", "Argo CD replays an error whose cause has gone")
COMPARISON_FAILED = Cause("argocd-comparison-failed", "Argo CD can't compare it with the cluster", "broad")

# A sync that failed
IMMUTABLE_FIELD = Cause("argocd-immutable-field", "the source changes a field that is immutable")
ANNOTATION_TOO_LONG = Cause("argocd-annotation-too-long", "an object is too large for client-side apply")
NAMESPACE_MISSING = Cause("argocd-namespace-missing", "a namespace that it deploys to does not exist")
KIND_MISSING = Cause("argocd-kind-missing", "the cluster does not serve a kind that it deploys")
APPLY_FORBIDDEN = Cause("argocd-apply-forbidden", "Argo CD lacks the rights to apply an object")
APPLY_REJECTED = Cause("argocd-apply-rejected", "the API server rejects an object")
FIELD_CONFLICT = Cause("argocd-field-conflict", "another writer owns a field that the source sets")
HOOK_FAILED = Cause("argocd-hook-failed", "a sync hook failed")
LONGHORN_CHECKER = Cause("argocd-longhorn-pre-upgrade", "Longhorn's pre-upgrade Job can't work under Argo CD")
WAVE_TIMED_OUT = Cause("argocd-wave-timed-out", "a sync wave was too slow, so the sync gave up")
SYNC_NOT_RETRIED = Cause("argocd-sync-not-retried", "its last sync did not finish, and nothing retries it")
SYNC_FAILED = Cause("argocd-sync-failed", "its last sync failed", "broad")

# A sync that does not end, or did too little
HOOKS_SKIPPED = Cause("argocd-hooks-skipped", "its last sync skipped the hooks")
HOOK_VANISHED = Cause("argocd-hook-vanished", "the sync waits for a hook that no longer exists")
OPERATION_IN_THE_WAY = Cause("argocd-operation-in-the-way", "an old sync is still running, so a new one can't start")
OPERATION_STUCK = Cause("argocd-operation-stuck", "its sync does not end")
CONFIRMATION_NEEDED = Cause("argocd-confirmation-needed", "a deletion waits for a person to confirm it")

# Out of sync, unhealthy or being deleted
PRUNE_RISKS_DATA = Cause("argocd-prune-would-delete-data", "a pruning sync would delete a volume")
PRUNE_PENDING = Cause("argocd-prune-pending", "objects that left the source are still in the cluster")
SOURCE_EMPTY = Cause("argocd-source-empty", "its source renders nothing, so a sync would delete everything")
SHARED_RESOURCE = Cause("argocd-shared-resource", "two Applications claim the same object")
KEEPS_DIFFERING = Cause("argocd-keeps-differing", "an object differs again after a successful sync")
SYNC_NOT_STARTED = Cause("argocd-sync-not-started", "nothing has started a sync")
UNHEALTHY = Cause("argocd-resource-unhealthy", "a resource is unhealthy, and the cause is not known", "broad")
DELETION_BLOCKED = Cause("argocd-deletion-blocked", "Argo CD has not finished deleting its resources", "broad")
FINALIZER_ORPHANED = Cause("argocd-finalizer-orphaned", "no Argo CD is left to remove its finalizer")

# Adopting a Helm release
ADOPT_RELEASE = Cause("argocd-adopt-release-mismatch", "it does not name a deployed release")
ADOPT_VERSION = Cause("argocd-adopt-version-mismatch", "its chart version is not the release's")
ADOPT_VALUES = Cause("argocd-adopt-values-differ", "its values are not the release's")
ADOPT_DIFFERS = Cause("argocd-adopt-resources-differ", "a sync would change the release's objects")
ADOPT_AUTOMATED = Cause("argocd-adopt-automated", "it would sync by itself")
ADOPT_OPTIONS = Cause("argocd-adopt-sync-options", "its sync options are not safe for that")
ADOPT_FINALIZER = Cause("argocd-adopt-cascading-finalizer", "deleting it would take storage or keys with it")

DECLINED = Cause("argocd-action-declined", "the action would be unsafe or would do nothing")
