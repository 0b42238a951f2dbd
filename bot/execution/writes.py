"""Works out the one API request that a step needs, given the live object. None means that it is already done."""

import copy
from dataclasses import dataclass

from bot.api import Call, Json, Obj, Refusal, Resource
from bot.execution.journal import Backup, Halted
from bot.execution.run import Run
from bot.model.mergepatch import difference, merged
from bot.model.steps import BackupRef, CreateStep, DeleteStep, EvictStep, FinalizeStep, PatchStep

WritingStep = PatchStep | CreateStep | DeleteStep | EvictStep | FinalizeStep

_SET_BY_THE_SERVER = (
    "uid",
    "resourceVersion",
    "generation",
    "creationTimestamp",
    "deletionTimestamp",
    "deletionGracePeriodSeconds",
    "managedFields",
)


@dataclass(frozen=True)
class Write:
    method: str
    path: str
    body: Json
    patch: Json | None = None


def write_for(run: Run, step: WritingStep, resource: Resource, live: Obj | None) -> Write | None:
    if isinstance(step, CreateStep):
        body = None if live else _body_to_create(run, step)
        return Write("POST", resource.path(step.object.namespace), body) if body else None
    if live is None:
        if isinstance(step, PatchStep) and not step.done_if_gone:
            raise Halted("outdated", f"{step.object} no longer exists.")
        return None
    if isinstance(step, PatchStep):
        return _patch(run, step, resource, live)
    if isinstance(step, FinalizeStep):
        if not live.deleting_since:
            raise Halted("outdated", f"{step.object} is not being deleted.")
        emptied = {**live, "spec": {**live.spec, "finalizers": []}}
        return (
            Write("PUT", resource.path(None, live.name, "finalize"), emptied) if live.spec.get("finalizers") else None
        )
    return _removal(step, resource, live)


def _identity(live: Obj) -> Json:
    """Ties a write to the version that the guards saw, which also makes a repeat harmless."""
    return {"uid": live.uid, "resourceVersion": live.metadata["resourceVersion"]}


def patch_for(run: Run, step: PatchStep, live: Obj) -> Json:
    """The merge patch that the step makes of this object."""
    if step.transform:
        wanted = copy.deepcopy(live)
        _apply(run, step.transform, wanted)
        return difference(live, wanted)
    if step.from_backup:
        return _reversal(run, step, step.from_backup, live)
    return difference(live, merged(live, step.body))


def _apply(run: Run, transform: Call, obj: Obj) -> None:
    try:
        run.call(transform, obj, run.context(obj.cluster))
    except Refusal as refusal:
        raise Halted("outdated", str(refusal)) from None


def _patch(run: Run, step: PatchStep, resource: Resource, live: Obj) -> Write | None:
    change = patch_for(run, step, live)
    if not change:
        return None
    body = {**change, "metadata": {**change.get("metadata", {}), **_identity(live)}}
    return Write("PATCH", resource.path(live.namespace, live.name, step.subresource), body, change)


def _reversal(run: Run, step: PatchStep, source: BackupRef, live: Obj) -> Json:
    backup = _backup(run, step, source)
    if backup is None or backup.patch is None:
        return {}
    reverse = difference(merged(backup.before, backup.patch), backup.before)
    change = difference(live, merged(live, _key_by_key(reverse, backup.patch)))
    # A `finally` step puts things back regardless; an undo must not overwrite someone's later work.
    if change and source.run and difference(live, merged(live, backup.patch)):
        raise Halted("outdated", f"What the fix changed in {step.object} has been changed again since.")
    return change


def _key_by_key(reverse: Json, patch: Json) -> Json:
    """Where the patch made a new label or annotation map, removes its keys and not the map, which others share."""
    for name in ("labels", "annotations"):
        added = patch.get("metadata", {}).get(name)
        if added and reverse.get("metadata", {}).get(name, {}) is None:
            reverse["metadata"][name] = dict.fromkeys(added)
    return reverse


def _body_to_create(run: Run, step: CreateStep) -> Json | None:
    if step.transform:
        made = Obj(copy.deepcopy(step.body or {}), step.object.cluster)
        _apply(run, step.transform, made)
        return made
    if step.from_backup is None:
        return step.body
    backup = _backup(run, step, step.from_backup)
    if backup is None:
        return None
    metadata = {key: value for key, value in backup.before["metadata"].items() if key not in _SET_BY_THE_SERVER}
    return {**{key: value for key, value in backup.before.items() if key != "status"}, "metadata": metadata}


def _backup(run: Run, step: PatchStep | CreateStep, source: BackupRef) -> Backup | None:
    """None when this run never got as far as touching the object."""
    for index, backup in sorted(run.journal.backups(source.run).items()):
        if backup.object == step.object and source.step in (None, index):
            return backup
    if source.run:
        raise Halted("failed", f"The backup of {step.object} is no longer kept.")
    return None


def _removal(step: DeleteStep | EvictStep, resource: Resource, live: Obj) -> Write | None:
    grace = step.grace_seconds if isinstance(step, DeleteStep) else None
    hastens = grace is not None and grace < live.metadata.get("deletionGracePeriodSeconds", 0)
    if live.deleting_since and not hastens:
        return None
    options: Json = {"apiVersion": "v1", "kind": "DeleteOptions", "preconditions": _identity(live)}
    if isinstance(step, EvictStep):
        eviction = {"apiVersion": "policy/v1", "kind": "Eviction", "metadata": {"name": live.name}}
        return Write(
            "POST", resource.path(live.namespace, live.name, "eviction"), {**eviction, "deleteOptions": options}
        )
    options |= {"propagationPolicy": step.propagation} | ({} if grace is None else {"gracePeriodSeconds": grace})
    return Write("DELETE", resource.path(live.namespace, live.name), options)
