"""Paths into objects, such as `spec.rules[].host`, and the `{slots}` of a text, which hold them."""

import json
import re
from collections.abc import Iterator, Mapping
from typing import Any

_STEP = re.compile(
    r"""(?:^|\.)(?P<key>[\w/-]+)|\.?\[(?:["'](?P<quoted>[^"']+)["']|(?P<index>-?\d{1,6})"""
    r"""|(?P<where>[\w-]+)=(?P<equals>[^\]]*)|\*?)\]"""
)
SLOT = re.compile(r"(?<!\$)\{ ?(?P<name>[A-Za-z_]\w*)(?P<path>[.\[][^{}\n]{0,300}?)? ?\}")


def steps_of(path: str) -> list[re.Match[str]]:
    steps = list(_STEP.finditer(path))
    if "".join(step[0] for step in steps) != path:
        raise ValueError('expected a path such as `spec.rules[].host` or `metadata.labels["example.com/team"]`')
    if keyed := re.search(r"\b(labels|annotations)\.([\w/-]+\.[\w./-]+)$", path):
        raise ValueError(f'a key with dots goes in brackets: `{keyed[1]}["{keyed[2]}"]`')
    return steps


def values_at(root: Any, path: str) -> list[Any]:
    """Nulls and empty values count as absent, as they mostly do for Kubernetes."""
    values = [root]
    for step in steps_of(path):
        values = [inner for value in values for inner in _inside(value, step) if inner not in (None, "", [], {})]
    return values


def _inside(value: Any, step: re.Match[str]) -> Iterator[Any]:
    if key := step["key"] or step["quoted"]:
        yield from (
            each.get(key) for each in (value if isinstance(value, list) else [value]) if isinstance(each, Mapping)
        )
        return
    entries = list(value.values()) if isinstance(value, Mapping) else value if isinstance(value, list) else []
    if step["index"]:
        yield from entries[int(step["index"]) :][:1]
    elif step["where"]:
        yield from (e for e in entries if isinstance(e, Mapping) and as_text(e.get(step["where"])) == step["equals"])
    else:
        yield from entries


def as_text(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, default=str)
