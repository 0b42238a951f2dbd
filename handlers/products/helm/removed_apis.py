"""A stored manifest that Helm can no longer build, because the cluster has dropped one of its APIs."""

from bot.api import Catalog, Finding, Investigation, Kind, listing, no, quote, yes
from handlers.products.deployers.helm_manifests import Rendered
from handlers.products.deployers.helm_releases import Revision
from handlers.products.helm.errors import worded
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
    slots = {"number": current.number, "run": "uninstall" if current.status == "uninstalling" else "upgrade"}
    lacking = [worded("kind-missing", current.ref, objects=_named(missing), **slots)] if missing else []
    if not removed:
        return lacking
    successors = {api_name(entry): _successor(catalog, entry) for entry in removed}
    seen = [
        f"`{quote(old)}` " + (f"is now `{new}`" if new else "is gone, with no successor")
        for old, new in successors.items()
    ]
    cures = no(f"Helm would still fail on {_named(missing)}") if missing else yes("all that then remains is served")
    plan = mapping_plan(current, newest, successors).given(cures=cures)
    return [worded("api-removed", current.ref, *seen, objects=_named(removed), **slots).with_plan(plan), *lacking]


def unserved_in(catalog: Catalog, revision: Revision) -> list[Rendered]:
    served = {(resource.api_version, resource.kind) for resource in catalog.served}
    built = (entry for entry in revision.objects if not (entry.kept and revision.status == "uninstalling"))
    return [entry for entry in built if (entry.api_version, entry.kind) not in served]


def _successor(catalog: Catalog, entry: Rendered) -> str | None:
    groups = _HEIRS_OF_EXTENSIONS if entry.type.group == "extensions" else (entry.type.group,)
    resources = (catalog.preferred.get(Kind(group, entry.kind)) for group in groups)
    return next((resource.api_version for resource in resources if resource), None)


def _named(entries: list[Rendered]) -> str:
    return listing((f"{quote(each.kind)} `{quote(each.name)}` (`{quote(each.api_version)}`)" for each in entries), 3)
