"""Which objects a rendered manifest holds. Their contents may be secret, so only their identities are kept."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

import yaml

from bot.api import Kind, dig

HOOK = "helm.sh/hook"
RESOURCE_POLICY = "helm.sh/resource-policy"

_MAX_DEPTH = 200
_NULLS = ("", "~", "null", "Null", "NULL")


class BadDocument(ValueError):
    """Says where, and never quotes the text."""


@dataclass(frozen=True)
class Rendered:
    api_version: str
    kind: str
    name: str
    namespace: str | None = None
    """As written. Helm puts a namespaced object without one into the release's namespace."""
    hook: bool = False
    kept: bool = False
    """`helm uninstall` leaves it alone."""
    labels: Mapping[str, Any] = field(default_factory=dict, compare=False, repr=False)

    @property
    def type(self) -> Kind:
        return Kind(self.api_version.rpartition("/")[0], self.kind)


def rendered_objects(manifest: str, *, strict: bool = False) -> list[Rendered]:
    """Raises `BadDocument` for broken YAML and, if `strict`, for a document that is no Kubernetes object."""
    found: list[Rendered] = []
    for line, document in documents(manifest):
        items = dig(document, "items") if str(dig(document, "kind")).endswith("List") else None
        for body in items if isinstance(items, list) else [document]:
            if entry := _identity(body):
                found.append(entry)
            elif strict and not _names_nothing(body):
                raise BadDocument(f"the document at line {line} lacks `apiVersion`, `kind` or `metadata.name`")
    return list(dict.fromkeys(found))


def documents(text: str) -> Iterator[tuple[int, Any]]:
    """Each YAML document that is not empty, with its line. Scalars stay text: `1.10` is a version, `no` a name."""
    events = yaml.parse(text, Loader=yaml.CBaseLoader)
    try:
        for event in events:
            if isinstance(event, yaml.DocumentStartEvent):
                first = next(events)
                if (document := _Builder(events).value(first, 0)) is not None:
                    yield first.start_mark.line + 1 if first.start_mark else 0, document
    except (yaml.YAMLError, UnicodeError) as error:
        mark = getattr(error, "problem_mark", None)
        raise BadDocument(f"it is not valid YAML{f' at line {mark.line + 1}' if mark else ''}") from None


@dataclass
class _Builder:
    """Unlike PyYAML's own loaders, it bounds the nesting, and merge keys can't make a document explode."""

    events: Iterator[Any]
    anchors: dict[str, Any] = field(default_factory=dict)

    def value(self, event: Any, depth: int) -> Any:
        line, shape = event.start_mark.line + 1, type(event).__name__
        if depth > _MAX_DEPTH:
            raise BadDocument(f"it is nested too deeply at line {line}")
        built: Any
        if shape == "AliasEvent":
            if event.anchor not in self.anchors:
                raise BadDocument(f"the alias at line {line} has no anchor")
            return self.anchors[event.anchor]
        if shape == "ScalarEvent":
            built = None if not event.style and event.value in _NULLS else event.value
        elif shape == "SequenceStartEvent":
            built = [self.value(child, depth + 1) for child in self._children()]
        else:
            built = self._mapping(depth + 1)
        if event.anchor:
            self.anchors[event.anchor] = built
        return built

    def _mapping(self, depth: int) -> dict[str, Any]:
        own: dict[str, Any] = {}
        merged: dict[str, Any] = {}
        for child in self._children():
            key, value = self.value(child, depth), self.value(next(self.events), depth)
            if key == "<<":
                for source in value if isinstance(value, list) else [value]:
                    merged = source | merged if isinstance(source, dict) else merged
            elif isinstance(key, str):
                # Helm tolerates a repeated key, but a second `kind` means that a `---` was lost.
                if key in own and depth == 1 and key == "kind" and own[key] != value:
                    raise BadDocument(f"a key is repeated at line {child.start_mark.line + 1}; is a `---` missing?")
                if key in own and depth == 1 and key == "metadata" and dig(own[key], "name") != dig(value, "name"):
                    raise BadDocument(f"a second object starts at line {child.start_mark.line + 1} without a `---`")
                own[key] = value
        return merged | own

    def _children(self) -> Iterable[Any]:
        while not type(event := next(self.events)).__name__.endswith("EndEvent"):
            yield event


def _identity(body: Any) -> Rendered | None:
    names = [dig(body, "apiVersion"), dig(body, "kind"), dig(body, "metadata", "name")]
    namespace, labels = dig(body, "metadata", "namespace", default=""), dig(body, "metadata", "labels")
    if not all(name and isinstance(name, str) for name in names) or not isinstance(namespace, str):
        return None
    return Rendered(
        names[0],
        names[1],
        names[2],
        namespace or None,
        hook=dig(body, "metadata", "annotations", HOOK) is not None,
        kept=str(dig(body, "metadata", "annotations", RESOURCE_POLICY)).strip().lower() == "keep",
        labels=labels if isinstance(labels, dict) else {},
    )


def _names_nothing(body: Any) -> bool:
    """An object with a generated name, an empty list, or what Helm prints when it pulls an OCI chart."""
    if not isinstance(body, dict):
        return False
    return (
        bool(dig(body, "metadata", "generateName")) or body.get("kind") == "List" or set(body) <= {"Pulled", "Digest"}
    )
