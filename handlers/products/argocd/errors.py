"""The error texts of Argo CD. Each table lists specific texts before general ones."""

import re
from collections.abc import Iterator
from functools import partial

from bot.api import ErrorText, Query
from handlers.products.argocd import causes

SOURCE_PREFIX = "Failed to load target state: "
# Words such as "401" mean a source fault only after one of these.
_SOURCE = (
    r"(?:Failed to load target state|failed to generate manifest|Manifest generation error|Unable to generate manifests"
    r"|repository not accessible|failed to list refs|error fetching chart|failed to get index|helm dependency build)"
    r".{0,1200}?"
)
_OBJECT = r'\b(?P<kind>[A-Z]\w{1,62})(?:\.(?P<group>[a-z0-9.-]{1,253}))? "(?P<name>[\w.:-]{1,253})"'
# `apps/Deployment/web`, `/ConfigMap/a`; and for a prune up to 3.3, `apps/v1/Deployment/web`, `v1/ConfigMap/a`.
_WAITED = r"(?:v1|(?P<group>[a-z0-9.-]{0,253})(?:/v\d\w{0,12})?)/(?P<kind>[A-Z]\w{0,62})/(?P<name>[\w.:-]{0,252}\w)"
_APP_NAME = re.compile(r"""\b(?:[Aa]pplication|app)[ =]["']([a-z0-9][a-z0-9./-]{0,200})["']""")
_ARGO_WORDS = re.compile(
    r"one or more (?:objects|synchronization)|/dev/shm/|serverSideDiff|[Ww]aiting for|part of appl"
)


def _subjects(match: re.Match[str]) -> Iterator[Query]:
    """The Application that the text names, or else the one that holds the object or uses the project that it names."""
    named = match.groupdict()
    if app := _APP_NAME.search(match.string):
        namespace, _, name = app[1].rpartition("/")
        yield Query("app", name, namespace or None)
    elif named.get("project"):
        yield Query("app", f"AppProject/{named['project']}")
    elif named.get("name") and _ARGO_WORDS.search(match.string):
        yield Query("app", f"{named['kind']}/{named['name']}")
    if named.get("name") and named.get("kind") in ("Deployment", "StatefulSet", "DaemonSet", "Job"):
        yield Query(named["kind"].lower(), named["name"])


_text = partial(ErrorText, subjects=_subjects)


PROJECT_MISSING = _text(
    r'(?:appprojects?\.argoproj\.io "|Application referencing project )(?P<project>[\w.-]{1,253})'
    r'(?:" not found| which does not exist)',
    causes.PROJECT_MISSING,
    "AppProject `{project}` does not exist, so Argo CD can neither sync nor delete its Applications. Recreate it; "
    "removing an Application's finalizer instead leaves its resources behind.",
    "Application referencing project team-a which does not exist",
)
PROJECT_FORBIDS = _text(
    r"(?:is not permitted (?:in|to use)|do not match any of the allowed destinations in) project "
    r"""['"]?(?P<project>[\w.-]{0,252}\w)""",
    causes.PROJECT_FORBIDS,
    "AppProject `{project}` does not allow this repository, destination or kind. Change one or the other.",
    "application repo https://git.example/shop is not permitted in project 'team-a'",
)
SPEC = (
    PROJECT_MISSING,
    PROJECT_FORBIDS,
    _text(
        r"unable to find destination server|there are no clusters with this name"
        r'|cluster "https?://[^" ]{1,300}" not found'
        r"|cluster '[^' ]{1,300}' has not been configured|error getting cluster by (?:server|name)",
        causes.DESTINATION_UNKNOWN,
        "No cluster of that name or URL is registered in Argo CD. Correct `spec.destination`, or register the cluster.",
        "unable to find destination server: there are no clusters with this name: prod",
    ),
    _text(
        r"Failed to load live state|failed to get cluster info for|error synchronizing cache state",
        causes.DESTINATION_UNREACHABLE,
        "Argo CD can't read the destination cluster. Check its address, its credentials in the cluster Secret, and any "
        "API that the message names.",
        'Failed to load live state: failed to get cluster info for "https://prod.example": Unauthorized',
    ),
)

SOURCE = (
    _text(
        r"rpc error: code = Unavailable desc = .{0,300}?(?::8081|repo-server)"
        rf"|{_SOURCE}rpc error: code = Unavailable desc = (?:connection error|error reading from server|name resolver)",
        causes.REPO_SERVER_DOWN,
        "The controller can't connect to the repo-server. Check that its pods are ready and not being killed.",
        'rpc error: code = Unavailable desc = connection error: desc = "transport: Error while dialing: '
        'dial tcp 10.0.0.9:8081: connect: connection refused"',
    ),
    _text(
        r"app path is absolute",
        causes.PATH_ABSOLUTE,
        "The source's `path` must be relative to the repository's root. The cache is not at fault: restart nothing.",
        "rpc error: code = Unknown desc = Manifest generation error (cached): /: app path is absolute",
    ),
    _text(
        r"app path (?:does not exist|is not a directory|outside root)",
        causes.PATH_MISSING,
        "The source's `path` is not a directory at that revision. Correct `path` or `targetRevision`, or push it.",
        "Manifest generation error (cached): apps/web: app path does not exist",
    ),
    _text(
        r"[Uu]nable to resolve '(?P<revision>[^' ]{0,250})' to a commit SHA",
        causes.REVISION_MISSING,
        "The repository has no branch, tag or commit `{revision}`. Correct `targetRevision`, or push it.",
        "rpc error: code = Unknown desc = unable to resolve 'release-9' to a commit SHA",
    ),
    _text(
        r"could not find protocol handler for: (?!oci\b)(?P<scheme>[a-z]\w{0,20})",
        causes.HELM_PLUGIN_MISSING,
        "A chart dependency uses `{scheme}://`, which needs a Helm plugin that the repo-server lacks. Use an "
        "`https://` or `oci://` repository in `Chart.yaml`, or install the plugin there.",
        "`helm dependency build` failed exit status 1: Error: could not find protocol handler for: cm",
    ),
    _text(
        rf"{_SOURCE}(?:x509: |knownhosts: |[Hh]ost key verification failed)",
        causes.REPO_UNTRUSTED,
        "Add the host's CA to `argocd-tls-certs-cm` or its SSH key to `argocd-ssh-known-hosts-cm`, once you have "
        "checked that it is genuine.",
        "failed to list refs: ssh: handshake failed: knownhosts: key is unknown",
    ),
    _text(
        rf"{_SOURCE}(?:i/o timeout|no such host|connection refused|connection reset|TLS handshake timeout"
        r"|Client\.Timeout|network is unreachable|Could not resolve host|server misbehaving"
        r"|\b(?:429 Too Many|50[0234] (?:Internal|Bad|Service|Gateway)))",
        causes.REPO_UNREACHABLE,
        "The repo-server got no usable answer from the repository. Check the URL, the host's status, DNS and egress.",
        'failed to list refs: Get "https://git.example/shop/info/refs": dial tcp: lookup git.example: no such host',
    ),
    _text(
        r'chart "[^" ]{1,200}" (?:version "[^"]{1,80}" |matching [^ ]{1,80} )?'
        r"not found in [^ ]{1,300} (?:repository|index)"
        rf"|not found in https?://[^ ]{{1,300}} repository|{_SOURCE}(?:not found in index|manifest unknown)"
        r"|(?:helm pull |could not download oci://).{0,400}?: not found\b",
        causes.CHART_MISSING,
        "The repository does not list that chart or version. Correct `chart` or `targetRevision`, or publish it.",
        'Error: chart "web" version "9.9.9" not found in https://charts.example repository',
    ),
    _text(
        rf'error pulling OCI chart|{_SOURCE}(?:oci://|unsupported protocol scheme "(?:oci)?"|helm registry login'
        r"|could not find protocol handler for)",
        causes.OCI_UNREGISTERED,
        "Pulling from an OCI registry failed. It needs a repository Secret in Argo CD with `type: helm`, "
        '`enableOCI: "true"` and a `url` without `oci://`, also when only a subchart comes from it.',
        "`helm dependency build` failed exit status 1: Error: could not download oci://registry.example/charts/db: "
        "failed to authorize",
    ),
    _text(
        rf"{_SOURCE}(?:authentication required|[Aa]uthentication failed|authorization failed|unable to authenticate"
        r"|Permission denied \(publickey|could not read Username|SSH agent requested|[Rr]epository not found"
        r"|(?::|status|code) 40[13]\b|\b401 Unauthorized|\b403 Forbidden|[Ii]nvalid username or)",
        causes.REPO_AUTH,
        "The repository refused Argo CD. Its credentials are missing, expired or lack access, or the URL is wrong.",
        "failed to list refs: authentication required",
    ),
    _text(
        rf"failed to fetch https?://[^ ]{{1,400}} : 404|{_SOURCE}(?:(?::|status|code) 404\b|\b404 Not Found)",
        causes.CHART_REPO_MOVED,
        "The chart repository has probably moved; Helm's cache on a laptop can hide that. Change `repoURL`, or the "
        "dependency's `repository`. A refresh won't help.",
        'looks like "https://charts.example" is not a valid chart repository or cannot be reached: '
        "failed to fetch https://charts.example/index.yaml : 404 Not Found",
    ),
    _text(
        rf"{_SOURCE}(?:DeadlineExceeded|context deadline exceeded|failed timeout after)",
        causes.RENDER_TIMEOUT,
        "The repo-server did not finish in time. Check its load, or raise `ARGOCD_EXEC_TIMEOUT` and "
        "`controller.repo.server.timeout.seconds`.",
        "Failed to load target state: rpc error: code = DeadlineExceeded desc = context deadline exceeded",
    ),
    _text(
        r"is not a valid chart repository or cannot be reached|failed to list refs:|failed to get index:"
        r"|error fetching chart:|failed to fetch https?://[^ ]{1,400} : \d{3}",
        causes.REPO_UNREACHABLE,
        "The repository could not be read. Check its URL and its credentials.",
        "error fetching chart: failed to fetch chart: unexpected EOF",
        precision="broad",
        title="the repository could not be read",
    ),
    _text(
        r"failed to generate manifest|Manifest generation error|Failed to load target state",
        causes.RENDER_FAILED,
        "The end of the message is the real error: mend it in the source. A hard refresh helps only "
        "once it has been mended outside Git.",
        "Failed to load target state: failed to generate manifest for source 1 of 1: rpc error: code = Unknown "
        "desc = `kustomize build` failed exit status 1",
        precision="symptom",
    ),
)

IMMUTABLE = _text(
    rf"{_OBJECT} is invalid: (?:(?! is invalid: ).){{0,12000}}?(?:field is immutable|may not change once set"
    r"|updates to statefulset spec for fields other than|is immutable after creation|cannot change roleRef"
    r"|updates to \w+ are forbidden)",
    causes.IMMUTABLE_FIELD,
    "That field of {kind} `{name}` can't be changed in place. Restore its old value, or delete the object so that "
    "it is made again, which is an outage. `Replace=true` does not help.",
    'error when patching "/dev/shm/2013686522": Deployment.apps "web" is invalid: spec.selector: Invalid value: '
    "v1.LabelSelector{}: field is immutable",
    precision="broad",
)
APPLY = (
    IMMUTABLE,
    _text(
        rf"(?:{_OBJECT} is invalid: \[?)?metadata\.annotations: Too long|Too long: [a-z ]{{1,30}} 262144 ",
        causes.ANNOTATION_TOO_LONG,
        "Client-side apply copies the whole object into an annotation, which may hold 256 KiB. Use the sync option "
        "`ServerSideApply=true`. Never `kubectl replace --force` a CRD: that deletes every instance.",
        'CustomResourceDefinition.apiextensions.k8s.io "mariadbs.k8s.mariadb.com" is invalid: metadata.annotations: '
        "Too long: must have at most 262144 bytes",
    ),
    _text(
        r"The Kubernetes API could not find (?:version \"\w{1,20}\" of )?(?P<api>[\w./-]{1,300}) for requested",
        causes.KIND_MISSING,
        "The destination does not serve `{api}`. Install its CRD first, or use an API version that the cluster has.",
        "The Kubernetes API could not find monitoring.coreos.com/ServiceMonitor for requested resource shop/web.",
    ),
)

WAITING = _text(
    rf"[Ww]aiting for (?P<what>healthy state|completion|deletion|pruning confirmation) of (?:hook )?{_WAITED}",
    causes.OPERATION_STUCK,
    "The sync waits for the {what} of {kind} `{name}`. If that is a hook Job that no longer exists, its "
    "`ttlSecondsAfterFinished` is too low: terminate the operation, raise it and sync again.",
    "waiting for completion of hook batch/Job/argocd-redis-secret-init",
    precision="broad",
    title="a sync waits for an object",
)
_UNCONFIRMED = _text(
    rf"[Ww]aiting for pruning confirmation of {_WAITED}",
    causes.CONFIRMATION_NEEDED,
    "{kind} `{name}` has `Prune=confirm`, so the sync waits for a person. If it may really go, run "
    "`argocd app confirm-deletion <app>`. Another sync would wait too.",
    "Waiting for pruning confirmation of apps/v1/Deployment/web",
)
SHARED = _text(
    r"\b(?P<kind>[A-Z]\w{1,62})/(?P<name>[\w.:-]{1,253}) is part of (?:applications [\w./-]{1,400} and"
    r"|a different application:) (?P<other>[\w./-]{1,400})",
    causes.SHARED_RESOURCE,
    "{kind} `{name}` is also deployed by `{other}`, and the two overwrite each other. Remove it from one source.",
    "Deployment/web is part of applications argocd/shop and shop-old",
)
NOT_MANAGED = _text(
    r'[Nn]amespace "([a-z0-9-]{1,63})" for \w{1,63} "[^"]{0,253}" is not managed'
    r"|can not be managed when in namespaced mode",
    causes.OUT_OF_SCOPE,
    "The cluster is registered in Argo CD for some namespaces only. In its cluster Secret, add this one to "
    "`namespaces`, or set `clusterResources` to `true` for cluster-scoped objects.",
    'Failed to load live state: Namespace "shop" for Service "web" is not managed',
)
REDIS_PASSWORD = _text(
    r"\b(?:NOAUTH|WRONGPASS) ",
    causes.REDIS_FAILING,
    "The client has no password for Redis, or the wrong one. In Argo CD the repository is not at fault: check that "
    "each component has `REDIS_PASSWORD` from Secret `argocd-redis`, then restart them and Redis.",
    "Failed to load target state: failed to list refs: NOAUTH Authentication required.",
    title="Redis refuses a client's password",
)
CONFLICT = r'Apply failed with \d{1,4} conflicts?: conflicts? with "(?P<writer>[^"]{1,128})"'
SETTLE_CONFLICT = (
    "If that writer should keep the field, take it out of the source. If the source should win, apply the object "
    "once with `kubectl apply --server-side --force-conflicts --field-manager=argocd-controller`. `Force=true` is not "
    "the same: it can delete the object."
)
_OTHERS = (
    _text(
        rf"(?:one or more objects failed to apply|serverSideDiff error).{{0,600}}?{CONFLICT}",
        causes.FIELD_CONFLICT,
        f"`{{writer}}` has set a field that the source sets too. {SETTLE_CONFLICT}",
        'one or more objects failed to apply, reason: Apply failed with 1 conflict: conflict with "kubectl-edit" '
        "using apps/v1: .spec.replicas",
    ),
    _text(
        r"field is immutable|updates to statefulset spec for fields other than",
        causes.IMMUTABLE_FIELD,
        "That field can't be changed in place. Restore its old value, or delete the object so that it is made again, "
        "which is an outage. A StatefulSet's claims must survive that: check its retention policy.",
        "spec.selector: Invalid value: v1.LabelSelector{}: field is immutable",
        precision="symptom",
    ),
    _text(
        r"\bauthentication required\b",
        causes.REPO_AUTH,
        "A repository or registry wants credentials, or its URL is wrong. In Argo CD, check the repository's Secret.",
        "rpc error: code = Unknown desc = authentication required",
        precision="symptom",
        title="a repository wants credentials",
    ),
    _text(
        r"\bOperation terminated\b",
        causes.SYNC_NOT_RETRIED,
        "Someone terminated the sync, and auto-sync does not retry that revision. `argocd sync <app>` starts another.",
        "Operation terminated (retried 2 times).",
        precision="symptom",
    ),
    _text(
        r"another operation is already in progress",
        causes.OPERATION_IN_THE_WAY,
        "An operation is still running, or still terminating. `argocd sync` here terminates it and waits first.",
        "rpc error: code = FailedPrecondition desc = another operation is already in progress",
    ),
    _text(
        r"[Bb]locked by sync window",
        causes.SYNC_WINDOW,
        "A sync window of the AppProject blocks the sync. An operation that has started runs once the window opens.",
        "Sync operation blocked by sync window",
    ),
    _text(
        r"ignored \((?:requires pruning|no prune)\)|requiresPruning\"?: true",
        causes.PRUNE_PENDING,
        "The object left the source and was not pruned, so the app stays OutOfSync. Prune it, or stop tracking it. "
        "Pruning a PersistentVolumeClaim deletes its data.",
        "ignored (requires pruning)",
    ),
    _text(
        r"one or more (?:objects failed to apply|synchronization tasks (?:completed unsuccessfully|are not valid))"
        r"|Failed (?:last )?sync attempt to|Retrying attempt #\d{1,4} at \d",
        causes.SYNC_FAILED,
        "An Argo CD sync failed; what follows `reason:` says why. Auto-sync does not retry the same revision.",
        "Failed last sync attempt to [4f2a9c1]: one or more objects failed to apply",
        precision="symptom",
    ),
    _text(
        r"Failed to compare desired state to live state",
        causes.COMPARISON_FAILED,
        "Argo CD could not work out the difference, often because the API server rejects a dry run of the source.",
        "Failed to compare desired state to live state: failed to calculate diff",
        precision="symptom",
    ),
)

ERRORS = (NOT_MANAGED, REDIS_PASSWORD, *SPEC, *SOURCE, *APPLY, _UNCONFIRMED, WAITING, SHARED, *_OTHERS)
