"""Takes a release's values out of Helm's error texts, which quote whatever the API server rejected."""

import base64
import re
from collections.abc import Collection
from typing import Any

_MAX_TEXT = 16_000
_MASK = "…"
_QUOTED = r'"(?:\\.|[^"\\])*"?'
_VALUE = re.compile(rf"((?:[Vv]alue|(?<!cannot )patch|got):? )(?:{_QUOTED}|[^\s:]+(?=:))")
_STRUCTURE = re.compile(r"(?:[\w.&*\[\]]{1,60})?\{.*\}|\{.*|map\[.*\]", re.DOTALL)


def without_values(text: str, values: Any, names: Collection[str] = ()) -> str:
    """Dumped structures and rejected values go, and so does any supplied value that is more than a short word.

    The `names` of objects stay, even where a value set them: they are no secret, and say what failed.
    """
    if len(text) > _MAX_TEXT:  # what makes it long is a dump, and the reason comes after that
        text = f"{text[: _MAX_TEXT // 2]} {text[-_MAX_TEXT // 2 :]}"
    text = _VALUE.sub(rf"\1{_MASK}", _STRUCTURE.sub(_MASK, text))
    for value in sorted(_telling_values(values).difference(names), key=len, reverse=True):
        for form in (value, base64.b64encode(value.encode(errors="replace")).decode()):
            if form in text:
                text = re.sub(rf"(?<![\w-])(?<!\w\.){re.escape(form)}(?![\w-]|\.\w)", _MASK, text)
    return text


def _telling_values(values: Any) -> set[str]:
    found, waiting = set(), [values]
    while waiting:
        value = waiting.pop()
        if isinstance(value, dict | list):
            waiting.extend(value.values() if isinstance(value, dict) else value)
        elif isinstance(value, str) and len(value) >= (8 if value.isalpha() else 4):
            found.add(value)
    return found
