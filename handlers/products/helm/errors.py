"""What `helm` prints. Specific texts come first."""

import re
from collections.abc import Callable

from bot.api import ErrorText, Query
from handlers.products.helm import causes
from handlers.products.helm.conflicts import IN_THE_WAY, conflicts_in
from handlers.products.helm.mentions import ANY_FAILED, ANY_OUTDATED, ANY_PENDING, release_named

_OBJECT = r'(?P<kind>[A-Z]\w{0,62})(?:\.[a-z0-9.-]{1,253})? "(?P<name>[^"\s]{1,253})"'
# When `upgrade --install` installs, its error has no prefix of its own.
_RUN_FAILED = (
    r'(?:(?:UPGRADE|INSTALLATION) FAILED|(?:Upgrade|Release) "[^"\s]{1,63}" failed'
    r"|Installing it now\.(?: .{0,600}?)? Error)"
)
_NAMES_ANOTHER = r'key "meta\.helm\.sh/release-name(?:space)?" must equal "[^"]{1,63}": current value is'


def _release(unnamed: str | None = None) -> Callable[[re.Match[str]], list[Query]]:
    def subjects(match: re.Match[str]) -> list[Query]:
        query = release_named(match.string, match.end()) or (Query("release", unnamed) if unnamed else None)
        return [query] if query else []

    return subjects


def _claiming_release(match: re.Match[str]) -> list[Query]:
    """Where the error leaves the release's name out, `locate` takes it from the object."""
    conflicts = conflicts_in(match.string)[:1]
    return [Query("release", each.release_name or each.name, each.release_namespace) for each in conflicts]


def _hook(match: re.Match[str]) -> list[Query]:
    jobs = re.findall(r"\bjob ([a-z0-9][a-z0-9.-]{0,62}) failed", match.string)
    return [*_release(ANY_FAILED)(match), *(Query("job", name) for name in jobs[:1])]


_BEFORE_THE_CLUSTER = (
    ErrorText(
        r"(?:YAML parse error on |(?:execution|parse) error at \(|executing \")"
        r"(?P<file>[\w./-]{1,200}/templates/[\w./-]{1,200})",
        causes.RENDER_FAILED,
        "`{file}` can't be rendered with these values: one is missing, or has the wrong type or indentation. Nothing "
        "was applied. `helm template --debug` shows the output.",
        "Error: INSTALLATION FAILED: execution error at (web/templates/secret.yaml:4:12): a password is required",
    ),
    ErrorText(
        r"values don't meet the specifications of the schema",
        causes.RENDER_FAILED,
        "The chart's `values.schema.json` rejects the values listed. After a chart upgrade, look for renamed keys, "
        "which `--reuse-values` carries over.",
        "Error: UPGRADE FAILED: values don't meet the specifications of the schema(s) in the following chart(s):",
    ),
    ErrorText(
        r"chart requires kubeVersion: .{1,100}? which is incompatible with Kubernetes",
        causes.RENDER_FAILED,
        "The chart's `kubeVersion` rules this cluster out. Use another version of the chart. A range matches versions "
        "such as `v1.31.2-gke.1` only if it ends in `-0`.",
        "chart requires kubeVersion: <1.20.0 which is incompatible with Kubernetes v1.34.3",
    ),
    ErrorText(
        r"found in Chart\.yaml, but missing in charts/ directory|no repository definition for \S"
        r"|(?:Error|FAILED): repo [\w.-]{1,100} not found|lock file \(Chart\.lock\) is out of sync",
        causes.DEPENDENCY_MISSING,
        "This machine lacks the chart's repository or its subcharts. Run `helm repo add`, then `helm dependency "
        "build`; if `Chart.lock` is out of date, `helm dependency update`.",
        "found in Chart.yaml, but missing in charts/ directory: postgresql",
    ),
    ErrorText(
        r"[Kk]ubernetes cluster unreachable",
        causes.CLUSTER_UNREACHABLE,
        "Helm can't reach the API server, or log in to it. `localhost:8080` means that it found no kubeconfig: set "
        "`KUBECONFIG` in that job.",
        'Error: Kubernetes cluster unreachable: Get "https://api.example:6443/version": connection refused',
    ),
    ErrorText(
        r"(?:query: failed to query with labels|list: failed to list|create: failed to create): secrets is forbidden"
        r': User "[^"]{1,300}" cannot (?P<verb>list|create) resource',
        causes.RECORDS_FORBIDDEN,
        "Helm keeps its records in Secrets, and this account may not {verb} them in the release's namespace. Check "
        "`--namespace`, then the account's Role.",
        'Error: query: failed to query with labels: secrets is forbidden: User "ci" cannot list resource "secrets"',
    ),
    ErrorText(
        r'create: failed to create: namespaces "(?P<namespace>[a-z0-9-]{1,63})" not found',
        causes.NAMESPACE_MISSING,
        "There is no namespace `{namespace}`. Check its spelling and the cluster, or add `--create-namespace`.",
        'Error: INSTALLATION FAILED: create: failed to create: namespaces "shop" not found',
    ),
)

ERRORS = (
    ErrorText(
        r"another operation (?:\(install/upgrade/rollback\)|…|\.\.\.) is in progress"
        r"|\bpending-(?:install|upgrade|rollback)\b|\bPreparing upgrade\b",
        causes.PENDING,
        "The release's newest revision is still marked pending: a Helm run is under way, or one was killed. "
        "`why-stuck release <name>` tells which, and unlocks it. Deleting older revisions does not help.",
        "Error: UPGRADE FAILED: another operation (install/upgrade/rollback) is in progress",
        _release(ANY_PENDING),
        title="a Helm run holds the release's lock",
    ),
    ErrorText(
        rf"{IN_THE_WAY}(?:(?! exists and ).){{0,400}}?{_NAMES_ANOTHER}",
        causes.OTHER_RELEASE,
        "{kind} `{name}` is marked as another release's, which may be live and someone else's. Upgrade that release "
        "instead, or rename the object in the chart. If it is unused, `helm adopt <this error>` hands the object over.",
        "Error: rendered manifests contain a resource that already exists. Unable to continue with install: "
        'ClusterRole "flux" in namespace "" exists and cannot be imported into the current release: invalid ownership '
        'metadata; annotation validation error: key "meta.helm.sh/release-namespace" must equal "flux": current value '
        'is "default"',
        _claiming_release,
    ),
    ErrorText(
        IN_THE_WAY + r"(?:: invalid ownership metadata)?",
        causes.NOT_OWNED,
        "{kind} `{name}` exists without Helm's ownership label and annotations. `helm adopt` adds them. Helm names "
        "one such object at a time; given the rendered manifests, `helm adopt` finds them all.",
        'Error: INSTALLATION FAILED: Unable to continue with install: ConfigMap "web" in namespace "shop" exists and '
        "cannot be imported into the current release: invalid ownership metadata; label validation error: missing key "
        '"app.kubernetes.io/managed-by": must be set to "Helm"; annotation validation error: missing key '
        '"meta.helm.sh/release-name": must be set to "web"; annotation validation error: missing key '
        '"meta.helm.sh/release-namespace": must be set to "shop"',
        _claiming_release,
    ),
    ErrorText(
        r"invalid ownership metadata|existing resource conflict"
        r'|validation error: (?:missing )?key "(?:app\.kubernetes\.io/managed-by|meta\.helm\.sh/release-name)'
        r"|rendered manifests contain a (?:new )?resource that already exists(?!.{0,600} exists and cannot be)",
        causes.NOT_OWNED,
        "An object that the chart renders exists, and is not marked as this release's. Paste the whole error, which "
        "names it, or use `helm adopt <namespace>/<release> <kind>/<name>`.",
        'label validation error: missing key "app.kubernetes.io/managed-by": must be set to "Helm"',
        precision="broad",
    ),
    ErrorText(
        r"(?:unable to build kubernetes objects from current release manifest|current release manifest contains "
        r"removed kubernetes api)(?:.{0,600}?no matches for kind)?",
        causes.REMOVED_API,
        "Helm must read the previous revision's manifest, and that uses an API which the cluster no longer serves. "
        "Changing values does not help. `why-stuck release <name>` rewrites the stored manifest, as the mapkubeapis "
        "plugin does. Don't delete the release's history.",
        "Error: UPGRADE FAILED: unable to build kubernetes objects from current release manifest: resource mapping "
        'not found for name: "web" namespace: "" from "": no matches for kind "PodSecurityPolicy" in version '
        '"policy/v1beta1" ensure CRDs are installed first',
        _release(ANY_OUTDATED),
    ),
    ErrorText(
        r'no matches for kind "(?P<kind>\w{1,63})" in version "(?P<version>[\w./-]{1,300})"',
        causes.KIND_MISSING,
        "The cluster does not serve {kind} in `{version}`. Install its CRD first; if Kubernetes has removed that "
        "version, use a newer chart or manifest.",
        "Error: INSTALLATION FAILED: unable to build kubernetes objects from release manifest: resource mapping not "
        'found for name: "web" namespace: "" from "": no matches for kind "ServiceMonitor" in version '
        '"monitoring.coreos.com/v1" ensure CRDs are installed first',
        precision="broad",
        title="the cluster does not serve a kind that a manifest uses",
    ),
    ErrorText(
        r"ensure CRDs are installed first",
        causes.KIND_MISSING,
        "The line before this one names a kind that the cluster does not serve. Paste that too.",
        "ensure CRDs are installed first",
        precision="symptom",
        title="the cluster does not serve a kind that a manifest uses",
    ),
    ErrorText(
        r"has no deployed releases|\brelease: not found",
        causes.NOT_DEPLOYED,
        "No revision of the release is deployed: it was never installed in this namespace, or was uninstalled, or "
        "an uninstall stopped halfway. Check the namespace, and use `helm upgrade --install`.",
        'Error: UPGRADE FAILED: "web" has no deployed releases',
        _release(),
    ),
    ErrorText(
        r"cannot re-?use a name that is still in use",
        causes.NAME_IN_USE,
        "The release has a history already, perhaps of a failed install; `helm history` shows it. Use "
        "`helm upgrade --install`.",
        "Error: INSTALLATION FAILED: cannot re-use a name that is still in use",
        _release(),
    ),
    ErrorText(
        r"(?:(?:pre|post)-(?:upgrade|rollback|install|delete) hooks? failed|failed (?:pre|post)-install):",
        causes.HOOK_FAILED,
        "A hook, usually a Job, failed or did not finish in time. `why-stuck release <name>` follows it to its pods.",
        "Error: UPGRADE FAILED: pre-upgrade hooks failed: 1 error occurred: * job web-migrate failed: "
        "BackoffLimitExceeded",
        _hook,
        precision="broad",
    ),
    ErrorText(
        r"(?:cannot patch \S{1,255} with kind |server-side apply failed for object \S{1,320} \S{1,300} Kind=)\w{1,63}: "
        rf"{_OBJECT} is invalid: (?:(?! is invalid: ).){{0,12000}}?"
        r"(?:is immutable|cannot change roleRef|may not change once set"
        r"|updates to statefulset spec for fields other than)",
        causes.IMMUTABLE,
        "The chart changes a field of {kind} `{name}` that is fixed at creation. Keep the old value, or delete the "
        "object and upgrade again; `--cascade=orphan` keeps a StatefulSet's pods. Never delete a claim for this.",
        'Error: UPGRADE FAILED: cannot patch "web" with kind Deployment: Deployment.apps "web" is invalid: '
        "spec.selector: Invalid value: v1.LabelSelector{}: field is immutable",
        _release(ANY_FAILED),
    ),
    ErrorText(
        r"conflict occurred while applying object"
        r"(?: (?:[\w-]{0,63}/)?(?P<name>[\w.:-]{1,253}) \S{1,300} Kind=(?P<kind>\w{1,63}))?",
        causes.FIELD_CONFLICT,
        "Helm 4 applies on the server, and another tool has set a field that the chart sets too. If the chart "
        "should win, add `--force-conflicts`; `--take-ownership` does not imply it.",
        "Error: UPGRADE FAILED: conflict occurred while applying object shop/web apps/v1, Kind=Deployment: Apply "
        'failed with 1 conflict: conflict with "kubectl-edit" using apps/v1: .spec.replicas',
        _release(ANY_FAILED),
    ),
    ErrorText(
        r'sh\.helm\.release\.v1\.[^"\s]{1,80}" is invalid: (?:data|\[\]): Too long',
        causes.RECORD_TOO_LARGE,
        "Helm stores the whole chart in a Secret, which holds 1 MiB. List stray files in `.helmignore`, or install "
        "large CRDs apart from the chart.",
        'Error: create: failed to create: Secret "sh.helm.release.v1.web.v1" is invalid: data: Too long: must have '
        "at most 1048576 bytes",
    ),
    ErrorText(
        rf"(?:{_RUN_FAILED}:|server-side apply failed for object) (?:.{{0,400}}? )??{_OBJECT} is invalid: ",
        causes.REJECTED,
        "{kind} `{name}`, as the chart renders it with these values, is not valid. The error names the field; mend "
        "the value or the template that sets it.",
        'Error: INSTALLATION FAILED: 1 error occurred: * Service "web" is invalid: spec.ports: Required value',
        _release(ANY_FAILED),
        precision="broad",
    ),
    ErrorText(
        rf"(?:{_RUN_FAILED}|being set|upgrade error): "
        r"(?:timed out waiting for the condition|context deadline exceeded|resource (?:\S{1,400} )?not ready"
        r"|client rate limiter Wait returned an error)",
        causes.TIMED_OUT,
        "Something in the release did not become ready within `--timeout`. `why-stuck release <name>` finds it.",
        "Error: UPGRADE FAILED: context deadline exceeded",
        _release(ANY_FAILED),
        precision="symptom",
    ),
    ErrorText(
        rf"{_RUN_FAILED}: context canceled",
        causes.CANCELLED,
        "Helm was told to stop, usually by a cancelled pipeline. It left no lock, but what it had applied stays.",
        "Error: UPGRADE FAILED: context canceled",
        _release(ANY_FAILED),
    ),
    ErrorText(
        r"\b(?:install|upgrade) retries exhausted|Failed to (?:install|upgrade) after \d{1,4} attempt"
        r"|Helm (?:install|upgrade|rollback) failed for release",
        causes.FLUX_FAILING,
        "Flux's Helm run failed, and Flux stops once its retries are used up. Mend the cause, then run "
        "`flux reconcile helmrelease <name> --reset`.",
        "Helm upgrade failed for release shop/web with chart web@1.4.0: upgrade retries exhausted",
        _release(),
        precision="symptom",
    ),
    *_BEFORE_THE_CLUSTER,
)
