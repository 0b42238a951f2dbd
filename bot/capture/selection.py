"""A list's `labelSelector` and `fieldSelector`, applied as the API server would."""

import re

from bot.model.base import Json
from bot.model.objects import dig

_LABEL_TERM = re.compile(r"\s*(!?)([^\s,=!()]+)\s*(?:(!=|==?)\s*([^,\s]*)|\s(in|notin)\s*\(([^)]*)\))?\s*(?:,|$)")
_FIELD_TERM = re.compile(r"([\w.]+)(!=|==?)((?:\\.|[^,\\])*)")


def is_selected(body: Json, labels: str | None, fields: str | None) -> bool:
    return (not labels or _has_labels(body, labels)) and (not fields or _has_fields(body, fields))


def _has_labels(body: Json, selector: str) -> bool:
    labels = dig(body, "metadata", "labels", default={})
    for negated, key, comparison, value, membership, values in _LABEL_TERM.findall(selector):
        if comparison:
            met = (labels.get(key) == value) != (comparison == "!=")
        elif membership:
            met = (labels.get(key) in [each.strip() for each in values.split(",")]) == (membership == "in")
        else:
            met = (key in labels) != bool(negated)
        if not met:
            return False
    return True


def _has_fields(body: Json, selector: str) -> bool:
    for path, comparison, value in _FIELD_TERM.findall(selector):
        actual = dig(body, *path.split("."), default="")
        text = str(actual).lower() if isinstance(actual, bool) else str(actual)
        if (text == re.sub(r"\\(.)", r"\1", value)) == (comparison == "!="):
            return False
    return True
