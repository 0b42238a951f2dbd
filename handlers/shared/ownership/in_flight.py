"""Whether a deployment is writing an object right now, so that what looks broken may only be half applied."""

from datetime import datetime, timedelta

from bot.api import Investigation, Obj, kinds
from handlers.shared.ownership.gitops import deployers_of

PATIENCE = timedelta(minutes=10)
"""Deployment tools keep no heartbeat, so a run that is older may be dead, or waiting for the very fix."""

_WORKLOADS = (kinds.DEPLOYMENT, kinds.STATEFUL_SET, kinds.DAEMON_SET, kinds.REPLICA_SET)


def deployment_under_way(investigation: Investigation, obj: Obj) -> str:
    """A clause that names the run, or nothing."""
    for manager in deployers_of(investigation, obj):
        with investigation.checking(f"whether {manager.describe} is deploying {obj.ref} right now", essential=False):
            if run := manager.under_way():
                return run
    if obj.type in _WORKLOADS and has_unseen_spec(obj):
        return f"{obj.ref} has a change that its controller has not seen yet"
    return ""


def has_unseen_spec(obj: Obj) -> bool:
    seen = obj.status.get("observedGeneration")
    return isinstance(seen, int) and seen < obj.metadata.get("generation", seen)


def is_recent(investigation: Investigation, moment: datetime | None, patience: timedelta = PATIENCE) -> bool:
    return moment is not None and investigation.now - moment < patience
