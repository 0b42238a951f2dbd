"""Helm releases, helmfile, and the commands `helm releases`, `helm adopt` and `helm unlock`."""

from bot.api import Diagnoser, Handler, Patrol, Right, declared_in, kinds
from handlers.products.deployers import helm_releases
from handlers.products.deployers.flux import HELM_RELEASE
from handlers.products.helm import causes, ownership, records
from handlers.products.helm.actions import ADOPT, UNLOCK
from handlers.products.helm.errors import ERRORS
from handlers.products.helm.flux import diagnose_flux_release
from handlers.products.helm.inventory import RELEASES
from handlers.products.helm.locate import load_release, locate_release, suspect_releases
from handlers.products.helm.public_data import RELEASE_OUTLINE
from handlers.products.helm.release import diagnose_record, diagnose_release
from handlers.shared.admission import webhook_faults

_ADOPTING = ("get", "list", "patch")
_USUALLY_ADOPTED = {
    "": ("configmaps", "services", "serviceaccounts", "persistentvolumeclaims"),
    "apps": ("deployments", "statefulsets", "daemonsets"),
    "batch": ("jobs", "cronjobs"),
    "autoscaling": ("horizontalpodautoscalers",),
    "policy": ("poddisruptionbudgets",),
    "networking.k8s.io": ("ingresses",),
}

HANDLER = Handler(
    name="helm",
    diagnosers=(
        Diagnoser(
            helm_releases.RELEASE,
            diagnose_release,
            ("release", "releases", "helm", "helm-release"),
            locate=locate_release,
            load=load_release,
        ),
        Diagnoser(HELM_RELEASE, diagnose_flux_release),
        Diagnoser(kinds.SECRET, diagnose_record),
    ),
    commands=(RELEASES, ADOPT, UNLOCK),
    causes=(*declared_in(causes), *webhook_faults.CAUSES),
    errors=ERRORS,
    operations=(*records.OPERATIONS, ownership.is_owned, ownership.is_uninstalled, *webhook_faults.OPERATIONS),
    patrols=(Patrol("Helm releases", suspect_releases, leaves_out="what would fail a release's next upgrade"),),
    rights=(
        *helm_releases.RIGHTS,
        Right("", ("secrets",), ("get", "patch"), "mend Helm's release records, and adopt Secrets", choice="secrets"),
        Right("", ("pods", "namespaces"), ("get",), "follow a release to its hooks"),
        *(
            Right(group, names, _ADOPTING, "hand objects to a Helm release")
            for group, names in _USUALLY_ADOPTED.items()
        ),
        Right("*", ("*",), ("list", "patch"), "hand objects of any kind to a Helm release", choice="wildcard"),
        *webhook_faults.RIGHTS,
    ),
    actions=["helm-adopt", "helm-take-over", "helm-unlock", "helm-map-apis"],
    extensions=(RELEASE_OUTLINE,),
)
