"""A stored manifest that Helm can no longer build, because the cluster has dropped one of its APIs."""

from bot.api import Answer, Catalog, Finding, Investigation, Kind, listing, no, quote, yes
from handlers.products.deployers.helm_manifests import Rendered
from handlers.products.deployers.helm_releases import Revision
from handlers.products.helm import causes
from handlers.products.helm.records import api_name, mapping_plan

_WITHOUT_SUCCESSOR = {Kind("policy", "PodSecurityPolicy"), Kind("extensions", "PodSecurityPolicy")}
_HEIRS_OF_EXTENSIONS = ("apps", "networking.k8s.io")


def removed_api_findings(investigation: Investigation, current: Revision, newest: int) -> list[Finding]:
    """`current` is the revision that the next upgrade starts from, or that is being uninstalled."""
    catalog = investigation.reader.catalog()
    unserved = unserved_in(catalog, current)
    for version in {entry.api_version for entry in unserved} & set(catalog.failing):
        investigation.not_checked(f"whether `{version}` is still served", "its discovery fails")
    unserved = [entry for entry in unserved if entry.api_version not in catalog.failing]
    removed = [entry for entry in unserved if _successor(catalog, entry) or entry.type in _WITHOUT_SUCCESSOR]
    missing = [entry for entry in unserved if entry not in removed]
    cures = no(f"Helm would still fail on {_named(missing)}") if missing else yes("all that then remains is served")
    return [
        *([_removed(catalog, current, newest, removed, cures)] if removed else []),
        *([_missing(current, missing)] if missing else []),
    ]


def unserved_in(catalog: Catalog, revision: Revision) -> list[Rendered]:
    served = {(resource.api_version, resource.kind) for resource in catalog.served}
    built = (entry for entry in revision.objects if not (entry.kept and revision.status == "uninstalling"))
    return [entry for entry in built if (entry.api_version, entry.kind) not in served]


def _next_run(current: Revision) -> str:
    return "uninstall" if current.status == "uninstalling" else "upgrade"


def _successor(catalog: Catalog, entry: Rendered) -> str | None:
    groups = _HEIRS_OF_EXTENSIONS if entry.type.group == "extensions" else (entry.type.group,)
    resources = (catalog.preferred.get(Kind(group, entry.kind)) for group in groups)
    return next((resource.api_version for resource in resources if resource), None)


def _removed(catalog: Catalog, current: Revision, newest: int, entries: list[Rendered], cures: Answer) -> Finding:
    successors = {api_name(entry): _successor(catalog, entry) for entry in entries}
    return causes.REMOVED_API.finding(
        current.ref,
        f"revision {current.number} holds {_named(entries)}, so Helm can't read it to {_next_run(current)}",
        evidence=[
            f"`{quote(old)}` " + (f"is now `{new}`" if new else "is gone, with no successor")
            for old, new in successors.items()
        ],
        advice=f"Rewrite the stored manifest, then {_next_run(current)}. Switching the object off in the values "
        "changes nothing, and deleting the release's history loses rollback.",
        plan=mapping_plan(current, newest, successors).given(cures=cures),
        certainty="confirmed",
    )


def _missing(current: Revision, entries: list[Rendered]) -> Finding:
    return causes.KIND_MISSING.finding(
        current.ref,
        f"revision {current.number} holds {_named(entries)}, which the cluster serves in no version",
        advice=f"Helm can't {_next_run(current)} until it can read that revision. Install the missing CRD again; if "
        "it is gone for good, take those objects out of the stored manifest with the mapkubeapis plugin and a custom "
        "map.",
        certainty="confirmed",
    )


def _named(entries: list[Rendered]) -> str:
    return listing((f"{quote(each.kind)} `{quote(each.name)}` (`{quote(each.api_version)}`)" for each in entries), 3)
