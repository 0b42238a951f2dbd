"""The tables of Argo CD's texts, and how they lead to an Application."""

import re
from collections.abc import Iterator

from bot.api import ErrorTable, Query, declared_in
from handlers.products.argocd import causes
from handlers.shared.wording import Wording

_APP_NAME = re.compile(r"""\b(?:[Aa]pplication|app)[ =]["']([a-z0-9][a-z0-9./-]{0,200})["']""")
_ARGO_WORDS = re.compile(
    r"one or more (?:objects|synchronization)|/dev/shm/|serverSideDiff|[Ww]aiting for|part of appl"
)


def _subjects(match: re.Match[str]) -> Iterator[Query]:
    """The Application that the text names, or else the one that holds the object or uses the project that it names."""
    named = match.groupdict()
    if app := _APP_NAME.search(match.string):
        namespace, _, name = app[1].rpartition("/")
        yield Query("app", name, namespace or None)
    elif named.get("project"):
        yield Query("app", f"AppProject/{named['project']}")
    elif named.get("name") and _ARGO_WORDS.search(match.string):
        yield Query("app", f"{named['kind']}/{named['name']}")
    if named.get("what") and named.get("kind") in ("Deployment", "StatefulSet", "DaemonSet", "Job"):
        yield Query(named["kind"].lower(), named["name"])


ERRORS = ErrorTable(__package__, declared_in(causes), finders={"application": _subjects})
RULES = ErrorTable(__package__, declared_in(causes), "rules.yaml")
worded = Wording("argocd", declared_in(causes))
