"""Flux's everyday actions. Its objects are diagnosed by the general rules and the runbooks."""

from collections.abc import Iterable

from bot.api import Checkup, Finding, Handler, Investigation, Obj, Right
from handlers.products.deployers.flux import KUSTOMIZATION
from handlers.products.flux import commands, requests
from handlers.products.flux.objects import RESOURCES, inventory_of
from handlers.shared.tracing.deployed import stuck_among


def _stuck_objects(investigation: Investigation, obj: Obj) -> Iterable[Finding]:
    return () if obj.spec.get("kubeConfig") else stuck_among(investigation, inventory_of(obj))


HANDLER = Handler(
    "flux",
    commands=commands.COMMANDS,
    operations=(requests.request, requests.reconciled),
    actions=("flux-reconcile", "flux-suspend", "flux-resume"),
    extensions=(Checkup("the objects", (KUSTOMIZATION,), _stuck_objects),),
    rights=tuple(
        Right(group, resources, verbs, "reconcile, suspend and resume Flux's objects")
        for group, resources in RESOURCES.items()
        for verbs in (("get", "list"), ("patch",))
    ),
)
