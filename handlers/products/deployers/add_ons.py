"""What GKE, AKS, k3s and their like install themselves."""

from bot.api import Investigation, Obj
from handlers.products.deployers.helm import release_of
from handlers.shared.ownership.gitops import Manager


def manager(_: Investigation, obj: Obj) -> Manager | None:
    """Some charts copy the label without meaning it."""
    reconciled = obj.labels.get("addonmanager.kubernetes.io/mode") == "Reconcile"
    packaged = obj.annotations.get("objectset.rio.cattle.io/owner-gvk") == "k3s.cattle.io/v1, Kind=Addon"
    if release_of(obj) or not (packaged or (reconciled and obj.namespace in (None, "kube-system"))):
        return None
    describe, source = "The cluster's add-on manager", "in the cluster's add-on settings"
    return Manager("addon", obj.ref, describe, source, enforces=True, keeps_last_applied=True)
