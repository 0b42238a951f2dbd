"""Argo CD Applications, through the Kubernetes API alone."""

from bot.api import Checkup, Diagnoser, Handler, Operation, Patrol, Right, declared_in
from handlers.products.argocd import causes, commands, operations, patrol
from handlers.products.argocd.adoption import ADOPT_CHECK
from handlers.products.argocd.destination import scope_of
from handlers.products.argocd.diagnosis import diagnose
from handlers.products.argocd.errors import ERRORS
from handlers.products.argocd.health import unjudged_causes
from handlers.products.argocd.installation import REGISTRATION
from handlers.products.deployers import helm_releases
from handlers.products.deployers.argocd import APPLICATION
from handlers.shared.admission import webhook_faults
from handlers.shared.deletion import assessment as deletion
from handlers.shared.pods import prospects, workloads

_OPERATIONS = [each for each in vars(operations).values() if isinstance(each, Operation)]
_READ = ("get", "list")
_RIGHTS = (
    Right("argoproj.io", ("applications", "appprojects"), _READ, "diagnose Argo CD Applications"),
    Right("argoproj.io", ("applicationsets",), _READ, "see whether an ApplicationSet would revert a change"),
    Right("apps", ("deployments", "statefulsets", "daemonsets"), _READ, "find Argo CD, and an app's workloads"),
    Right("batch", ("jobs",), _READ, "follow sync hooks"),
    Right("", ("pods", "namespaces", "persistentvolumeclaims", "persistentvolumes"), _READ, "check an app's resources"),
    Right("", ("configmaps",), _READ, "read Argo CD's settings"),
    Right("autoscaling", ("horizontalpodautoscalers",), ("list",), "see whether an autoscaler causes the drift"),
    Right("", ("secrets",), _READ, "see which repositories and clusters Argo CD knows", choice="secrets"),
    Right("*", ("*",), ("list",), "follow an Application to resources of any kind", choice="wildcard"),
    Right("argoproj.io", ("applications",), ("patch",), "refresh, sync and terminate"),
    Right("argoproj.io", ("appprojects",), ("create", "delete"), "recreate a project until a deletion has finished"),
    Right("apps", ("deployments",), ("patch",), "restart the repo-server"),
    Right("apps", ("deployments", "statefulsets", "daemonsets"), ("delete",), "recreate for an immutable field"),
    Right("batch", ("jobs",), ("delete",), "recreate for an immutable field"),
    Right("", ("persistentvolumeclaims", "persistentvolumes"), ("patch",), "untrack a volume"),
)

HANDLER = Handler(
    "argocd",
    diagnosers=[
        Diagnoser(
            APPLICATION,
            diagnose,
            aliases=("app", "apps", "application", "applications"),
            handles_deletion=True,
            locate=patrol.locate,
            scope=scope_of,
        )
    ],
    commands=[commands.HARD_REFRESH, commands.SYNC, commands.TERMINATE, ADOPT_CHECK],
    causes=[*declared_in(causes), *webhook_faults.CAUSES, *deletion.CAUSES],
    errors=ERRORS,
    operations=[*_OPERATIONS, workloads.restarted, *webhook_faults.OPERATIONS, *deletion.OPERATIONS],
    patrols=[Patrol("Argo CD Applications", patrol.suspects)],
    rights=[*_RIGHTS, *helm_releases.RIGHTS, *webhook_faults.RIGHTS, *deletion.RIGHTS, *prospects.RIGHTS],
    actions=[
        "argocd-refresh",
        "argocd-sync",
        "argocd-sync-option",
        "argocd-prune",
        "argocd-terminate",
        "argocd-recreate",
        "argocd-recreate-project",
        "argocd-untrack",
    ],
    extensions=(REGISTRATION, Checkup("the custom resources", (APPLICATION,), unjudged_causes)),
)
