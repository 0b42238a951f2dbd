"""Who wrote which field of an object, by `managedFields` and the record that `kubectl apply` leaves."""

import json
from collections.abc import Collection, Iterable, Iterator
from datetime import datetime
from typing import Any

from bot.api import FieldPath, Json, Obj, dig, parse_time

LAST_APPLIED = "kubectl.kubernetes.io/last-applied-configuration"


def is_declared(obj: Obj, path: FieldPath, writers: Collection[str], *, last_applied: bool = False) -> bool:
    """Whether the source that these writers apply sets a field. Without any record, it may set all that is there."""
    if not path:
        return True
    if path[0] == "status":
        return False
    own = [entry for entry in writes(obj) if entry.get("manager") in writers]
    if applied := [entry for entry in own if entry.get("operation") == "Apply"]:
        own = applied
    elif last_applied and (record := last_applied_to(obj)):
        return holds(record, path, "")
    return any(holds(entry.get("fieldsV1"), path, "f:") for entry in own) if own else obj.dig(*path) is not None


def last_applied_to(obj: Obj) -> Json | None:
    try:
        record = json.loads(obj.annotations.get(LAST_APPLIED, ""))
    except (ValueError, RecursionError):
        return None
    return record if isinstance(record, dict) else None


def writes(obj: Obj) -> list[Json]:
    """The entries of `managedFields`, but for those of the status."""
    return [entry for entry in obj.metadata.get("managedFields") or [] if entry.get("subresource") != "status"]


def last_edit(obj: Obj) -> datetime | None:
    """When anything but its status or its scale was last written, if that is on record."""
    times = (parse_time(entry.get("time")) for entry in writes(obj) if not entry.get("subresource"))
    return max(filter(None, times), default=None)


def is_under(path: FieldPath, pointers: Iterable[str]) -> bool:
    """Whether a field lies at or below one of these JSON pointers."""
    return any(f"{pointer_to(path)}/".startswith(f"{pointer.rstrip('/')}/") for pointer in pointers)


def pointer_to(path: FieldPath) -> str:
    return "".join("/" + str(part).replace("~", "~0").replace("/", "~1") for part in path)


def holds(tree: Any, path: FieldPath, prefix: str) -> bool:
    for part in path:
        # A list, or a field that is owned as a whole, is put back as a whole.
        if isinstance(part, int) or not isinstance(tree, dict) or (prefix and not tree):
            return True
        if prefix + part not in tree:
            return False
        tree = tree[prefix + part]
    return True


def drifted(obj: Obj) -> list[FieldPath]:
    """The fields that no longer hold what was last applied with a record."""
    record = last_applied_to(obj) or {}
    return [path for key in record.keys() - {"status"} for path in _differences(record[key], obj.get(key), (key,))]


def writers_of(obj: Obj, path: FieldPath) -> list[Json]:
    """The entries of `managedFields` that own a field."""
    return [entry for entry in writes(obj) if _owns(entry.get("fieldsV1"), obj, path)]


def fields_of(entry: Json) -> list[FieldPath]:
    """What one entry of `managedFields` owns, down to the first list."""

    def walk(tree: Json, above: FieldPath) -> list[FieldPath]:
        below = {key[2:]: each for key, each in tree.items() if key.startswith("f:")}
        return [path for key, each in below.items() for path in walk(each, (*above, key))] or [above]

    return [path for path in walk(entry.get("fieldsV1") or {}, ()) if path]


def dotted(path: FieldPath) -> str:
    return "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in path).lstrip(".")


def _differences(wanted: Any, live: Any, path: FieldPath) -> Iterator[FieldPath]:
    if isinstance(wanted, dict) and isinstance(live, dict):
        for key, each in wanted.items():
            yield from _differences(each, live.get(key), (*path, key))
    elif isinstance(wanted, list) and isinstance(live, list):
        places = {str(dig(each, "name")): index for index, each in enumerate(live)}
        for position, each in enumerate(wanted):
            index = places.get(str(name), len(live)) if (name := dig(each, "name")) else position
            yield from _differences(each, live[index], (*path, index)) if index < len(live) else [path]
    elif (wanted or live) and wanted not in (None, "", live):  # the API server drops what is empty
        yield path


def _owns(tree: Any, value: Any, path: FieldPath) -> bool:
    for part in path:
        if not tree:
            return tree is not None  # owned as a whole
        value = dig(value, part)
        if isinstance(part, int):
            keyed = ((json.loads(key[2:]), each) for key, each in tree.items() if key.startswith("k:"))
            tree = next((each for key, each in keyed if all(dig(value, k) == v for k, v in key.items())), None)
        else:
            tree = tree.get(f"f:{part}")
    return tree is not None
