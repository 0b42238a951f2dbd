"""Takes out of a log what surrounds an error and would bury it: stack frames, a usage text, a wrapper's last words."""

import re
from collections.abc import Iterator, Sequence

from handlers.shared.messages import understand

_START = 300
_FRAMES = (
    r"\s+(?:at |File \"|from \S+:\d|\.\.\. \d|\S+:\d+(?: \+0x\w+)?$|\d+: +\S|[~^]+$)",
    r"\S+:\d+:in [`']|#\d+ +(?:/|\{main|0x)",
    r"goroutine \d+ |created by \S+|\[signal |(?:[\w.-]+/)*\w+\.[\w.()*\[\]]+\((?:[ ,?{}._]|0x[0-9a-f]+)*\)$",
    r"Traceback \(|During handling of |The above exception |[Ss]tack ?(?:back)?trace:$|\s*--- End of ",
    r"\s*[}\]]?$",
)
_FRAME = re.compile("|".join(_FRAMES))
_USAGE = re.compile(r"\s*usage(?: of \S+)?:", re.IGNORECASE)
_WITHIN_USAGE = re.compile(r"\s|$|[A-Za-z ]{1,30}:$")
_ONLY_AN_ENDING = re.compile(
    r"(?:exit(?:ed|ing)?|terminated|failed) (?:with )?(?:exit |error )?(?:code|status):? ?\d+(?:; not expected)?\W*$"
    r"|\bshut(?:ting )?down\b(?:[ :]+\w+){0,2}\W*$|failed to boot\W*$|^Node\.js v"
    r"|^npm (?:ERR!|error) (?:code|path|command|errno|Lifecycle|A complete log|workspace|location|\s|$)",
    re.IGNORECASE,
)


def without_noise(lines: Sequence[str]) -> list[str]:
    """A log of nothing else stays whole."""
    kept = list(_outside_frames_and_usage(lines))
    while kept[1:] and _ONLY_AN_ENDING.search(kept[-1][:_START]) and not understand(kept[-1]).fault:
        kept.pop()
    return kept or [line for line in lines if line.strip()]


def _outside_frames_and_usage(lines: Sequence[str]) -> Iterator[str]:
    in_usage, before = False, ""
    for line in lines:
        start = line[:_START]
        in_usage = bool(_USAGE.match(start) or (in_usage and _WITHIN_USAGE.match(start)))
        quoted_source = before.startswith('  File "') and start.startswith("    ")
        if not (in_usage or quoted_source or _FRAME.match(start)):
            yield line
        before = start
