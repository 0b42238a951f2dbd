"""How each deployment tool marks its objects, when it puts a change back, and when it is at work."""

from bot.api import Handler, Investigation, Obj, Right
from handlers.products.deployers import add_ons, argocd, fleet, flux, helm, helm_releases, history, k3s
from handlers.shared.ownership.gitops import Deployer, Manager

_READ = ("get", "list")
_PURPOSE = "see whether a change would be reverted, or would race a deployment"
_KINDS = (argocd.APPLICATION, flux.KUSTOMIZATION, flux.HELM_RELEASE, fleet.BUNDLE_DEPLOYMENT, k3s.HELM_CHART)


def _runner_of_helm(investigation: Investigation, obj: Obj) -> Manager | None:
    """A controller that runs Helm tells of its runs itself, which spares reading Helm's Secrets."""
    finders = (flux.release_manager, fleet.manager, k3s.manager, helm.manager)
    return next(filter(None, (find(investigation, obj) for find in finders)), None)


HANDLER = Handler(
    "deployers",
    rights=(
        *(Right(kind.group, (f"{kind.kind.lower()}s",), _READ, _PURPOSE) for kind in _KINDS),
        Right("", ("configmaps", "services", "namespaces"), _READ, _PURPOSE),
        Right("apps", ("deployments", "statefulsets", "daemonsets"), _READ, _PURPOSE),
        Right("batch", ("jobs",), _READ, _PURPOSE),
        *helm_releases.RIGHTS,
    ),
    required=True,
    extensions=(
        *map(Deployer, (argocd.manager, flux.kustomization_manager, _runner_of_helm, add_ons.manager)),
        *history.SOURCES,
    ),
    actions=[],
)
