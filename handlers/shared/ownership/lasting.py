"""Where a change that was made in the cluster has to be made too."""

from bot.api import Investigation, Obj
from handlers.shared.ownership.gitops import manager_of


def in_its_source(investigation: Investigation, obj: Obj, change: str) -> str:
    """`change` is an imperative clause: "set `maxReplicas: 8`"."""
    manager = manager_of(investigation, obj)
    return manager.advice(change) if manager else f"In Git, or wherever its manifest is kept: {change}."
