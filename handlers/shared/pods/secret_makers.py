"""What should make a Secret or a ConfigMap that is not there."""

import json
import re
from collections.abc import Iterator

from bot.api import Investigation, Json, Kind, Obj, Reader, Ref, kinds

_MAKES_A_SECRET = re.compile(r"(?!Push|Cluster)\w+Secret|Certificate")
_KEEPS_SECRETS = re.compile(r"(?!Push|Cluster)\w+(Secret|(Password|Credential|Vault|Secret)(Item|Sync|Claim))")
_OUTPUT = re.compile(r"managed|target|destination|output|write|secretName$")
_APPLIED = re.compile(r"[A-Z]\w+/(?:(?P<namespace>[a-z0-9-]+)/)?(?P<name>[a-z0-9.-]+) ")
_WARNINGS_BEYOND_WORKLOADS = "type=Warning,involvedObject.apiVersion!=v1,involvedObject.apiVersion!=apps/v1"
_MAX_KEEPERS = 12
_TARGETS = (("target", "name"), ("destination", "name"), ("secretName",))


def maker_of(investigation: Investigation, wanted: Ref) -> Obj | None:
    if maker := declared_maker_of(investigation, wanted) or _keeper_of(investigation, wanted):
        return maker
    with investigation.checking(f"Jobs that could make {wanted}"):
        jobs = investigation.reader.list(kinds.JOB, wanted.namespace)
        maker = next((job for job in jobs if _creates(job, wanted)), None)
        return maker or _ailing_namesake(investigation.reader, wanted) or _failing_applier(investigation.reader, wanted)
    return None


def _custom_warnings(reader: Reader) -> Iterator[tuple[Kind, Json, str]]:
    """With each, the kind and the object that it is about. The API server reads every event for this, so ask once."""
    for event in reader.list(kinds.EVENT, fields=_WARNINGS_BEYOND_WORKLOADS):
        about = event.get("involvedObject") or {}
        kind = Kind(str(about.get("apiVersion", "")).rpartition("/")[0], about.get("kind", ""))
        if "." in kind.group and reader.serves(kind):
            yield kind, about, str(event.get("message"))[:2000]


def _failing_applier(reader: Reader, wanted: Ref) -> Obj | None:
    """What would make it may itself be missing, as whatever applies the manifests stumbles over it."""
    for kind, about, message in _custom_warnings(reader):
        if (applied := _APPLIED.match(message)) and (
            applied["name"] == wanted.name
            if applied["namespace"] is None
            else applied["namespace"] == wanted.namespace and wanted.name.startswith(applied["name"])
        ):
            return reader.get(kind, about["name"], about.get("namespace"))
    return None


def _keeper_of(investigation: Investigation, wanted: Ref) -> Obj | None:
    """An object of a kind that deals in secrets, which has it in a field for output, or has none and bears its name."""
    served = investigation.reader.catalog().preferred.values() if wanted.type == kinds.SECRET else ()
    keepers = [each.type for each in served if each.namespaced and _KEEPS_SECRETS.fullmatch(each.kind)]
    for kind in keepers[:_MAX_KEEPERS]:
        with investigation.checking(f"{kind.kind} objects that could make {wanted}"):
            for obj in investigation.reader.list(kind, wanted.namespace):
                if wanted.name in (list(_outputs(obj)) or [obj.name]):
                    return obj
    return None


def _outputs(obj: Obj) -> Iterator[object]:
    """The names that it writes in its own namespace; None for one in another."""
    for key, value in obj.spec.items():
        for each in (value if isinstance(value, list) else [value]) if _OUTPUT.match(key) else ():
            if isinstance(each, dict):
                here = (each.get("secretNamespace") or each.get("namespace")) in (None, obj.namespace)
                yield each.get("secretName", each.get("name")) if here else None
            else:
                yield each


def _ailing_namesake(reader: Reader, wanted: Ref) -> Obj | None:
    """A custom object of any kind that bears the name, and may be cluster-scoped. Its warnings give it away."""
    for kind, about, _ in _custom_warnings(reader):
        if about.get("name") == wanted.name and about.get("namespace") in (None, "", wanted.namespace):
            maker = reader.get(kind, wanted.name, wanted.namespace)
            if maker and wanted.kind.lower() in str(maker.spec.get("target", "")).lower():
                return maker
    return None


def declared_maker_of(investigation: Investigation, wanted: Ref) -> Obj | None:
    """A custom object that has the Secret as its target, or else bears its name."""
    for kind in maker_kinds(investigation.reader) if wanted.type == kinds.SECRET else ():
        with investigation.checking(f"{kind.kind} objects that could make {wanted}"):
            for obj in investigation.reader.list(kind, wanted.namespace):
                if next(filter(None, (obj.dig("spec", *path) for path in _TARGETS)), obj.name) == wanted.name:
                    return obj
    return None


def maker_kinds(reader: Reader) -> list[Kind]:
    served = reader.catalog().preferred.values()
    return [each.type for each in served if each.namespaced and _MAKES_A_SECRET.fullmatch(each.kind)]


def _creates(job: Obj, wanted: Ref) -> bool:
    """Its command line names the object, as that of a chart's secret-generating hook does."""
    containers = job.dig("spec", "template", "spec", "containers", default=[])
    line = json.dumps([[each.get("command"), each.get("args")] for each in containers])
    named = re.search(rf"(?<![\w./-]){re.escape(wanted.name)}(?![\w./-])", line)
    return bool(named) and wanted.kind.lower() in line.lower() and bool(re.search(r"create|apply|generate", line))
