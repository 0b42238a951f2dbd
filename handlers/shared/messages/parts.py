"""Finds what a message names: a peer, who did what to what, objects and fields."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import islice

from bot.api import Pattern, Query
from handlers.shared.messages.catalogue import read_data, with_terms

_MOST = 12
_IN_CLUSTER = re.compile(r"(?:[\w-]+\.)?([\w-]+)\.([\w-]+)\.svc(?:\.[\w.-]*)?")
_SHORT_NAME = re.compile(r"(?!localhost$)([a-z][a-z0-9-]*)")


@dataclass(frozen=True)
class Peer:
    host: str
    port: int | None = None
    url: str = ""
    """Without its user, password and query."""
    ip: str = ""
    """What the host resolved to, if the message says; or the host, if that is an address."""

    @property
    def address(self) -> str:
        host = f"[{self.host}]" if ":" in self.host else self.host
        return f"{host}:{self.port}" if self.port else host

    @property
    def service(self) -> Query | None:
        """The Service that the name stands for, if its form says so. `db.shop` may be one too, but so may `gcr.io`."""
        if found := _IN_CLUSTER.fullmatch(self.host):
            return Query("service", found[1], found[2])
        return Query("service", self.host) if _SHORT_NAME.fullmatch(self.host) else None

    def __str__(self) -> str:
        return self.url or self.address


@dataclass(frozen=True)
class Mention:
    kind: str
    """As the message spells it: `secrets`, `HelmChart`, `issuer.cert-manager.io`. It may be no kind at all."""
    name: str
    namespace: str | None = None
    missing: bool = False
    """The message says that it does not exist."""

    @property
    def query(self) -> Query:
        return Query(self.kind, self.name, self.namespace)

    def __str__(self) -> str:
        return f"{self.kind} {self.namespace}/{self.name}" if self.namespace else f"{self.kind} {self.name}"


@cache
def _patterns() -> Mapping[str, Sequence[Pattern]]:
    return {part: [*map(with_terms, listed)] for part, listed in read_data("parts.yaml").items() if part != "terms"}


def _matches(part: str, text: str) -> Iterator[re.Match[str]]:
    return (match for pattern in _patterns()[part] for match in islice(pattern.finditer(text), _MOST))


def _groups(match: re.Match[str]) -> dict[str, str]:
    return {name: value for name, value in match.groupdict().items() if value}


def details(text: str) -> dict[str, str]:
    """Each named group of the `details` patterns, from the first that has it."""
    found: dict[str, str] = {}
    for match in _matches("details", text):
        if not has("not_options", _groups(match).get("option", "")):
            found = _groups(match) | found
    return {name: value.rstrip(".,:;") for name, value in found.items()}


def peer(text: str, before: int) -> Peer | None:
    """The party named last before the fault's words end, or else first after; a name beats the address it had."""
    for noise in _matches("not_peers", text):
        text = text[: noise.start()] + " " * len(noise[0]) + text[noise.end() :]
    matches = sorted(_matches("peers", text), key=lambda m: (m.start() > before, abs(before - m.start())))
    peers = [_peer(_groups(match)) for match in matches]
    best = next((each for each in peers if not each.ip), peers[0] if peers else None)
    if best is None:
        return None
    same = [each for each in peers if each.host == best.host or each.ip]
    return replace(
        best,
        port=best.port or next((each.port for each in same if each.port), None),
        url=best.url or next((each.url for each in same if each.url and each.host == best.host), ""),
        ip=best.ip or next((each.ip for each in same if each.ip), ""),
    )


def _peer(found: Mapping[str, str]) -> Peer:
    host, port = found["host"].strip("[]").rstrip(".").lower(), found.get("port")
    url = ""
    if "scheme" in found:
        path = found.get("path", "").rstrip(".,:;")
        url = f"{found['scheme']}://{found['host'].rstrip('.')}{f':{port}' if port else ''}{path}"
    numeric = ":" in host or host.replace(".", "").isdecimal()
    return Peer(host, int(port) if port else None, url, host if numeric else "")


def mentions(text: str, namespace: str | None) -> tuple[Mention, ...]:
    """In the message's order, each once. `namespace` is one that the message gives apart from any name."""
    found: dict[tuple[str, str], Mention] = {}
    matches = [
        (match, missing) for part, missing in (("missing", True), ("objects", False)) for match in _matches(part, text)
    ]
    for match, missing in sorted(matches, key=lambda each: each[0].start()):
        groups = _groups(match)
        if has("not_kinds", groups["kind"]) and not match[0].endswith(" status:"):
            continue
        key = groups["kind"].lower().partition(".")[0].rstrip("es"), groups["name"]
        known = found.get(key)
        own = groups.get("namespace") or (known and known.namespace) or (None if key[0] == "namespac" else namespace)
        found[key] = Mention(groups["kind"], groups["name"], own, missing or bool(known and known.missing))
    return tuple(found.values())[:_MOST]


def fields(text: str) -> tuple[str, ...]:
    ordered = sorted(_matches("fields", text), key=lambda match: match.start())
    return tuple(dict.fromkeys(match["field"].strip(".") for match in ordered))[:_MOST]


def has(part: str, text: str) -> bool:
    return any(_matches(part, text))


def innermost(text: str) -> str:
    """The last link of a chain of wrapped errors, with as much before it as it takes to make sense."""
    start = max((match.end() for match in _matches("wrappers", text) if match.end() < len(text)), default=0)
    links = text[start:].split(": ")
    kept = 1
    while kept < len(links) and len(" ".join(links[-kept:]).split()) < 3:
        kept += 1
    last = ": ".join(links[-kept:]).strip()
    return last[:-1] if last.endswith('"') and last.count('"') % 2 else last
