"""A workload's revisions, and what differs between two of them."""

import copy
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bot.api import Json, Obj, Reader, dig, kinds, listing, quote, selector_text
from handlers.shared.pods.workloads import RESTARTED_AT

_REVISION = "deployment.kubernetes.io/revision"
_SHOWN_WHOLE = ("serviceAccountName", "priorityClassName", "runtimeClassName", "schedulerName", "imagePullPolicy")
_LISTS = ("initContainers", "containers")


@dataclass(frozen=True)
class Revision:
    record: Obj
    """A ReplicaSet or a ControllerRevision."""

    @property
    def number(self) -> int:
        text = str(self.record.get("revision") or self.record.annotations.get(_REVISION, ""))
        return int(text) if text.isdecimal() else 0

    @property
    def numbers(self) -> list[int]:
        """All that it has had, the first one first."""
        earlier = self.record.annotations.get(f"{_REVISION}-history", "").split(",")
        return [*(int(each) for each in earlier if each.isdecimal()), self.number]

    @property
    def template(self) -> Json:
        stored = self.record.dig("data", "spec", "template") or self.record.spec.get("template") or {}
        template: Json = copy.deepcopy(stored)
        template.pop("$patch", None)
        dig(template, "metadata", "labels", default={}).pop("pod-template-hash", None)
        return template

    def predates(self, other: "Revision") -> bool:
        """Whether it was first rolled out before the other, whatever their numbers are now."""
        if len(self.numbers) > 1:
            return self.numbers[0] < other.numbers[0]
        own, others_start = self.record.created, other.record.created
        if own == others_start and self.record.type != kinds.REPLICA_SET:
            return other.number > 1  # the clock can't tell, and only a first revision surely replaced nothing
        return bool(own and others_start and own < others_start)

    def made(self, pod: Obj) -> bool:
        if self.record.type == kinds.REPLICA_SET:
            return pod.owned_by(self.record)
        # A StatefulSet labels its pods with the revision's name, a DaemonSet with only the hash at its end.
        return pod.labels.get("controller-revision-hash") in (self.record.name, self.record.name.rpartition("-")[2])


@dataclass(frozen=True)
class Change:
    field: str
    text: str


def revisions_of(reader: Reader, workload: Obj) -> list[Revision]:
    """Newest first."""
    kind = kinds.REPLICA_SET if workload.type == kinds.DEPLOYMENT else kinds.CONTROLLER_REVISION
    records = reader.list(kind, workload.namespace, labels=selector_text(workload.spec.get("selector")))
    own = [Revision(record) for record in records if record.owned_by(workload)]
    return sorted(own, key=lambda revision: -revision.number)


def current_of(workload: Obj, revisions: Sequence[Revision]) -> Revision | None:
    """None until the controller has acted on the present template."""
    same = (each for each in revisions if not changes(each.template, workload.spec.get("template") or {}))
    # After a cluster upgrade, a stored template can lack fields that the live one has been given by default.
    acted = workload.status.get("observedGeneration") == workload.metadata.get("generation")
    return next(same, revisions[0] if revisions and acted and not workload.spec.get("paused") else None)


def changes(old: Json, new: Json) -> list[Change]:
    """Values are shown only where they can hold no secret: never for variables, commands or annotations."""
    found = list(_container_changes(old.get("spec") or {}, new.get("spec") or {}))
    before, after = (
        {key: value for key, value in (each.get("spec") or {}).items() if key not in (*_LISTS, "serviceAccount")}
        for each in (old, new)
    )
    found += [_field_change("", key, before, after) for key in _differing(before, after)]
    for section in ("labels", "annotations"):
        for key in _differing(*(dig(each, "metadata", section, default={}) for each in (old, new))):
            restart = key == RESTARTED_AT
            found.append(Change("restart", "a restart") if restart else Change(section, f"{section[:-1]} `{key}`"))
    return found


def describe(found: list[Change]) -> str:
    return listing((change.text for change in found), 6)


def _differing(old: Json, new: Json) -> list[str]:
    return sorted(key for key in {*old, *new} if old.get(key) != new.get(key))


def _by_resource(resources: Json | None) -> Json:
    sides = {side: dig(resources, side, default={}) for side in ("requests", "limits")}
    return {f"{side}.{name}": value for side, stated in sides.items() for name, value in stated.items()}


def _by_name(entries: list[Json] | None) -> Json:
    return {entry["name"]: entry for entry in entries or []}


def _container_changes(old: Json, new: Json) -> Iterator[Change]:
    for key in _LISTS:
        before, after = _by_name(old.get(key)), _by_name(new.get(key))
        if list(before) != list(after) and before == after:
            yield Change(key, f"the order of `{key}`")
        for name in _differing(before, after):
            if name not in before or name not in after:
                yield Change("image", f"container `{name}` {'added' if name in after else 'removed'}")
                continue
            where = f" of `{name}`" if len(after) > 1 or key != "containers" else ""
            for field in _differing(before[name], after[name]):
                yield _field_change(where, field, before[name], after[name])


def _field_change(where: str, field: str, old: Json, new: Json) -> Change:
    before, after = old.get(field), new.get(field)
    if field == "image" or field in _SHOWN_WHOLE:
        return Change(field, f"{field}{where} from `{quote(before or 'unset')}` to `{quote(after or 'unset')}`")
    if field in ("env", "volumes") and (names := _differing(_by_name(before), _by_name(after))):
        return Change(field, f"{field}{where} {listing((f'`{quote(name, 60)}`' for name in names), 4)}")
    if field == "resources":
        was, now = _by_resource(before), _by_resource(after)
        moves = [
            f"`{key}`{where} from {was.get(key, 'unset')} to {now.get(key, 'unset')}" for key in _differing(was, now)
        ]
        return Change(field, ", ".join(moves) or f"`resources`{where}")
    return Change(field, f"`{field}`{where}")
