"""Asks the controller of a custom kind: whether it runs, where it looks, and what its log says."""

import re
from collections.abc import Iterator

from bot.api import Finding, Investigation, Obj, Reader, dig, listing, quote
from handlers.shared.deletion.finalizer_owners import Owner, find_controller, running_pods
from handlers.shared.pods.backends import describe_workload, is_scaled_to_zero
from handlers.shared.pods.workloads import WORKLOAD_KINDS, ready_replicas
from handlers.shared.tracing import causes
from handlers.shared.tracing.fields import words_of
from handlers.shared.tracing.kinds import is_custom
from handlers.shared.tracing.trail import mentions

_ERROR = re.compile(r"error|fail|forbidden|denied|unable|cannot|invalid|warn|skipping|ignoring|^[EW]\d{4} ", re.I)
_CRIPPLED = re.compile(r"is forbidden: User .* cannot (list|watch)|no matches for kind|failed to wait for .*caches")
_WATCHED = re.compile(r"(\w+[-_])*?(watch(ed)?[-_]?|target[-_]?)namespaces?|namespaces|\w+_NAMESPACES", re.I)
_NAMESPACE_SAID = re.compile(r'\bnamespace\\?"?\s*[:=]\s*\\?"?([a-z0-9-]+)')
_OPERATOR = re.compile(r"operator|controller|manager")
_SIDE_PART = re.compile(r"webhook|exporter")
_EMPTY_STEMS = {"clust", "opera", "contr", "manag", "kuber", "confi", "servi", "netwo", "examp", "githu"}
_PODS, _LINES = 2, 3


def controller_of(investigation: Investigation, obj: Obj) -> Owner:
    reader, key = investigation.reader, ("controller", obj.type, obj.namespace)
    if is_custom(obj.type.group):
        with investigation.checking(f"the controller of {obj.kind}"):
            return reader.remember(key, lambda: _closest(reader, obj, find_controller(reader, obj, investigation.now)))
    return Owner("outside")


def home_of(investigation: Investigation, obj: Obj) -> str | None:
    workload = controller_of(investigation, obj).workload
    return workload.namespace if workload else None


def controller_down(investigation: Investigation, obj: Obj) -> list[Finding]:
    owner = controller_of(investigation, obj)
    if owner.state != "down" or (workload := owner.workload) is None:
        return []
    summary = f"its controller, {workload.ref}, has no ready pod"
    advice = "It is scaled to zero: scale it up again." if is_scaled_to_zero(workload) else "Get it running again."
    # Why a controller is down is the cause of all that it fails to do, even if that is no more than a crash.
    deeper = [each.model_copy(update={"precision": "exact"}) for each in investigation.causes(workload, summary)]
    own = causes.CONTROLLER_DOWN.finding(
        workload.ref, summary, evidence=owner.evidence, advice=advice, certainty="likely"
    )
    return [*deeper, own]


def not_watching(investigation: Investigation, obj: Obj) -> Iterator[Finding]:
    workload = controller_of(investigation, obj).workload
    if workload is None or obj.namespace is None:
        return
    for name, value in _settings(workload):
        watched = [each.strip() for each in value.split(",")]
        limits = _WATCHED.fullmatch(name.lstrip("-")) or name == "--namespace" or _is_own_scope(name, obj)
        if limits and value and not {obj.namespace, "*", "true", "false"} & set(watched) and "$" not in value:
            places = listing(f"`{quote(each, 63)}`" for each in watched)
            yield causes.NOT_WATCHED.finding(
                workload.ref,
                f"its controller, {workload.ref}, watches only {places}, by its setting `{quote(name, 80)}`",
                advice=f"Add `{obj.namespace}` to `{quote(name, 80)}` of {workload.ref}, or move {obj.ref} there.",
                certainty="likely",
            )


def log_about(investigation: Investigation, obj: Obj) -> list[str]:
    """The last errors that name the object; failing those, the ones that keep the controller from all its work."""
    workload = controller_of(investigation, obj).workload
    if workload is None:
        return []
    errors: list[str] = []
    with investigation.checking(f"the log of {workload.ref}"):
        errors = investigation.reader.remember(
            ("errors", workload.ref), lambda: _errors(investigation.reader, workload)
        )
    own = [line for line in errors if _is_about(line, obj)]
    return list(dict.fromkeys(reversed(own or list(filter(_CRIPPLED.search, errors)))))[:_LINES]


def logged_errors(reader: Reader, pod: Obj) -> list[str]:
    names = [each["name"] for each in pod.spec.get("containers") or [] if "proxy" not in each["name"]]
    return [line for name in names[:3] for line in reader.logs(pod, name, tail=500) if _ERROR.search(line)]


def _closest(reader: Reader, obj: Obj, owner: Owner) -> Owner:
    """An operator may be several workloads with the same rights, or be named only roughly after its kinds."""
    if owner.workload is None and owner.state != "gone":
        return owner
    labels = obj.type.group.split(".")
    workloads = [each for kind in WORKLOAD_KINDS for each in reader.list(kind) if not _SIDE_PART.search(each.name)]
    if (found := owner.workload) is not None:
        beside = [
            each
            for each in workloads
            if each.namespace == found.namespace and each.name.startswith(f"{labels[0]}-controller")
        ]
        return _as_owner(beside[0]) if beside and labels[0] not in found.name else owner
    stems = {word[:5] for word in (*labels[:-1], *words_of(obj.kind)[:1]) if len(word) > 3} - _EMPTY_STEMS
    for each in workloads:
        names = f"{each.name} {each.dig('spec', 'template', 'spec', 'containers', 0, 'image')}"
        # So loose a match is good enough to read a log by, but not to call a controller down.
        if _OPERATOR.search(names) and stems & {word[:5] for word in words_of(names)} and ready_replicas(each):
            return _as_owner(each)
    return owner


def _as_owner(workload: Obj) -> Owner:
    return Owner("running" if ready_replicas(workload) else "down", workload, (describe_workload(workload),))


def _is_own_scope(name: str, obj: Obj) -> bool:
    """Such as `EXAMPLE_NAMESPACE`, for kinds of `example.io`."""
    return name.endswith("_NAMESPACE") and name.removesuffix("_NAMESPACE").lower() in obj.type.group.split(".")[-2:-1]


def _settings(workload: Obj) -> Iterator[tuple[str, str]]:
    for container in workload.dig("spec", "template", "spec", "containers", default=[]):
        for variable in container.get("env") or []:
            own = dig(variable, "valueFrom", "fieldRef", "fieldPath") == "metadata.namespace"
            yield variable["name"], str(workload.namespace if own else variable.get("value", ""))
        for argument in map(str, container.get("args") or []):
            name, _, value = argument.partition("=")
            if (name, value) == ("--watch-all-namespaces", "false"):
                yield "--watch-namespace", str(workload.namespace)
            yield name, value


def _errors(reader: Reader, workload: Obj) -> list[str]:
    return [line for pod in running_pods(reader, workload)[:_PODS] for line in logged_errors(reader, pod)]


def _is_about(line: str, obj: Obj) -> bool:
    if not mentions(line, obj.name):
        return False
    places = {*_NAMESPACE_SAID.findall(line), *re.findall(rf"([a-z0-9-]+)/{re.escape(obj.name)}\b", line)}
    return not obj.namespace or not places or obj.namespace in line
