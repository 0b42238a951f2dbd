"""Whether a deployment is writing an object right now, so that what looks broken may only be half applied."""

from datetime import timedelta

from bot.api import Investigation, Obj, parse_time
from handlers.shared.ownership import helm_releases
from handlers.shared.ownership.gitops import manager_of, release_of
from handlers.shared.ownership.helm_releases import PENDING, labelled_at, records

RIGHTS = helm_releases.RIGHTS
# Helm keeps no heartbeat and a sync has no timeout, so an older run says nothing.
_PATIENCE = timedelta(minutes=10)


def deployment_under_way(investigation: Investigation, obj: Obj) -> str:
    """A clause that names the run, or nothing."""
    with investigation.checking(f"whether {obj.ref} is being deployed right now", essential=False):
        return _argo_sync(investigation, obj) or _helm_run(investigation, obj)
    return ""


def _argo_sync(investigation: Investigation, obj: Obj) -> str:
    manager = manager_of(investigation, obj)
    app = investigation.reader.fetch(manager.ref) if manager and manager.tool == "argocd" else None
    if app is None or app.dig("status", "operationState", "phase") != "Running":
        return ""
    began = parse_time(app.dig("status", "operationState", "startedAt"))
    young = began and investigation.now - began < _PATIENCE
    return f"Argo CD {app.ref} has been syncing for {investigation.age(began)}" if young else ""


def _helm_run(investigation: Investigation, obj: Obj) -> str:
    release = release_of(obj)
    history = records(investigation.reader, *release) if release else []
    if not history or (status := history[-1].labels.get("status")) not in PENDING:
        return ""
    began = labelled_at(history[-1]) or history[-1].created
    young = began and investigation.now - began < _PATIENCE
    release_ref = helm_releases.release_ref(history[-1])
    return f"Helm release `{release_ref.path}` has been `{status}` for {investigation.age(began)}" if young else ""
