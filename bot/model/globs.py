"""Whether a name fits any of the glob patterns that a config gives."""

from collections.abc import Iterable
from fnmatch import fnmatchcase


def matches(text: str, patterns: Iterable[str]) -> bool:
    return any(fnmatchcase(text, pattern) for pattern in patterns)


def matches_in_any_case(text: str, patterns: Iterable[str]) -> bool:
    return matches(text.lower(), map(str.lower, patterns))
