"""Flux's everyday actions. Its objects are diagnosed by the general rules and the runbooks."""

from bot.api import Handler, Right
from handlers.products.flux import commands, requests
from handlers.products.flux.objects import RESOURCES

HANDLER = Handler(
    "flux",
    commands=commands.COMMANDS,
    operations=(requests.request, requests.reconciled),
    actions=("flux-reconcile", "flux-suspend", "flux-resume"),
    rights=tuple(
        Right(group, resources, verbs, "reconcile, suspend and resume Flux's objects")
        for group, resources in RESOURCES.items()
        for verbs in (("get", "list"), ("patch",))
    ),
)
