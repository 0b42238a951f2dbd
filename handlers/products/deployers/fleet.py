"""Which Fleet bundle deploys an object. Its BundleDeployment is in the management cluster, wherever it deploys."""

from bot.api import Investigation, Json, Kind, Obj, dig, quote
from handlers.products.deployers.helm import release_of
from handlers.shared.ownership.fields import is_under
from handlers.shared.ownership.gitops import Manager, everywhere

BUNDLE_DEPLOYMENT = Kind("fleet.cattle.io", "BundleDeployment")

_SOURCE = "in the bundle's Git repository"


def manager(investigation: Investigation, obj: Obj) -> Manager | None:
    """Fleet deploys Helm releases whose objects carry an object set's id, but no owner."""
    release = release_of(obj)
    marks = {key.removeprefix("objectset.rio.cattle.io/") for key in obj.annotations}
    if not release or "id" not in marks or "owner-gvk" in marks:
        return None
    describe = f"Fleet bundle `{quote(release[1])}`"
    with investigation.checking(f"whether {describe} corrects drift in {obj.ref}", essential=False):
        for hub in everywhere(investigation):
            listed = hub.reader.list(BUNDLE_DEPLOYMENT) if hub.reader.serves(BUNDLE_DEPLOYMENT) else []
            if here := [each for each in listed if deploys_here(investigation, each)]:
                found = next((each for each in here if keeps_release(each, *release)), None)
                return _manager(found, obj) if found else None
        why = "its BundleDeployment is in none of the clusters that unstuck reads; add Fleet's own cluster to them"
        investigation.not_checked(f"whether {describe} corrects drift in {obj.ref}", why, essential=False)
    return Manager("fleet", investigation.reader.ref(BUNDLE_DEPLOYMENT, release[1]), describe, _SOURCE)


def deploys_here(investigation: Investigation, deployment: Obj) -> bool:
    name = deployment.labels.get("fleet.cattle.io/cluster", "local")
    cluster = deployment.cluster if name == "local" else investigation.cluster_known_as(name)
    return cluster == investigation.reader.cluster


def keeps_release(deployment: Obj, namespace: str, name: str) -> bool:
    if recorded := deployment.status.get("release"):
        return str(recorded).partition(":")[0] == f"{namespace}/{name}"
    return bool(name == deployment.dig("spec", "options", "helm", "releaseName", default=deployment.name))


def _manager(deployment: Obj, obj: Obj) -> Manager:
    spec = deployment.spec
    active = not (spec.get("paused") or spec.get("offSchedule"))
    corrects = dig(spec, "correctDrift", "enabled") or dig(spec, "options", "correctDrift", "enabled")
    patches = dig(spec, "options", "diff", "comparePatches", default=[])
    pointers = [pointer for patch in patches for pointer in _left_out(patch, obj)]
    behind = spec.get("deploymentID") != deployment.status.get("appliedDeploymentID")
    deploying = active and behind and deployment.condition("Deployed").get("status") != "False"
    return Manager(
        "fleet",
        deployment.ref,
        f"Fleet {deployment.ref}",
        _SOURCE,
        enforces=active and bool(corrects),
        ignores=lambda path: is_under(path, pointers),
        under_way=lambda: f"Fleet {deployment.ref} is deploying a new version" if deploying else "",
    )


def _left_out(patch: Json, obj: Obj) -> list[str]:
    """Pointers take a missing name or namespace for any, whereas operations need both to be the object's."""
    group = str(patch.get("apiVersion", "")).rpartition("/")[0]
    given, own = (patch.get("namespace") or None, patch.get("name") or None), (obj.namespace, obj.name)
    fits = all(wanted in (None, actual) for wanted, actual in zip(given, own, strict=True))
    if Kind(group, patch.get("kind", "")) != obj.type or not fits:
        return []
    operations = patch.get("operations") or [] if given == own and patch.get("apiVersion") == obj["apiVersion"] else []
    removed = [each["path"] for each in operations if each.get("path") and each.get("op") != "ignore"]
    return [*(patch.get("jsonPointers") or []), *removed]
