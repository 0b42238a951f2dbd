"""How a handler declares what it knows. Its entry point in `unstuck.handlers` names one `Handler`."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Any, Literal

from bot.api.causes import Assessment, Cause, ErrorText, Query
from bot.api.investigation import Investigation
from bot.api.operations import Operation
from bot.model.actor import Role
from bot.model.findings import Diagnosis, Report
from bot.model.objects import Obj
from bot.model.refs import Kind, Ref, Scope

ANY_KIND = Kind("*", "*")
"""The kind of the diagnoser that takes all kinds without one of their own, and objects stuck deleting."""


@dataclass(frozen=True)
class Diagnoser:
    kind: Kind
    diagnose: Callable[[Investigation, Obj], Assessment | None]
    """None leaves the object to the `ANY_KIND` diagnoser."""
    aliases: Sequence[str] = ()
    """Words for `why-stuck`, the usual one first. They win over kubectl's spellings, which work anyway."""
    handles_deletion: bool = False
    """Otherwise an object that is being deleted goes to the `ANY_KIND` diagnoser."""
    locate: Callable[[Investigation, Query], Sequence[Obj]] | None = None
    """Finds objects by more than their name; tried first. They may be of another kind."""
    load: Callable[[Investigation, Ref], Obj | None] | None = None
    """For a kind that the API server does not serve, such as a Helm release. It needs `locate` too."""
    expected: Callable[[Investigation, Ref], Obj | None] | None = None
    """Stands in for an object that should exist but does not, so that `diagnose` can say why."""
    scope: Callable[[Obj, Callable[..., str | None]], Scope | None] | None = None
    """Whose rights govern the object, if not those of its namespace. Gets `cluster_known_as`."""


@dataclass(frozen=True)
class _Parameter:
    name: str

    @property
    def key(self) -> str:
        """Its name in an `Invocation`."""
        return self.name.replace("-", "_").replace(" ", "_")


@dataclass(frozen=True)
class Argument(_Parameter):
    form: Literal["word", "words", "object", "text"] = "word"
    """`object` takes `kind [ns/]name` or `kind/name`, and gives a `Query`. `text` takes the rest as pasted."""
    kind: str | None = None
    """For `object`: the kind that is meant when none is typed."""
    required: bool = True
    shown_as: str | None = field(default=None, kw_only=True)
    """How `help` writes it, where the usual shape would mislead: a node has no namespace."""


@dataclass(frozen=True)
class Option(_Parameter):
    help: str
    form: Literal["flag", "switch", "text", "texts", "number", "file"] = "flag"
    """`switch` is `--x/--no-x`, and None when absent. `file` gives the content, and only in a terminal."""
    short: str | None = None


@dataclass(frozen=True)
class Invocation:
    values: Mapping[str, Any]
    """Arguments and options by name, with dashes as underscores."""
    namespace: str | None = None

    def __getitem__(self, name: str) -> Any:
        return self.values[name]


@dataclass(frozen=True)
class Command:
    words: str
    """What is typed: `argocd sync`."""
    summary: str
    run: Callable[[Investigation, Invocation], Diagnosis | Report]
    """Reads only. May raise `UsageError`, `Refusal`, `NotFound` or `Unreadable`."""
    arguments: Sequence[Argument] = ()
    options: Sequence[Option] = ()
    role: Role = "responder"
    everywhere: bool = False
    """The role is needed over all clusters."""
    audited: bool = False
    """Every use goes into the audit log, as a log read does."""


@dataclass(frozen=True)
class Suspect:
    obj: Obj
    since: datetime | None
    """When it began to look wrong."""


@dataclass(frozen=True)
class Patrol:
    name: str
    suspects: Callable[[Investigation, str | None], Iterable[Suspect]]
    """A cheap look at one namespace or all, for `triage` and the patrol, which diagnose what it yields.

    Yield owners rather than their pods. `NotInstalled` may be left to propagate.
    """
    leaves_out: str = field(default="", kw_only=True)
    """What only a diagnosis of one object finds, in a few words, for `triage` to own up to."""


@dataclass(frozen=True)
class Right:
    """An RBAC rule that the handler needs. `get` and `list` are the front's; the worker has all."""

    group: str
    resources: Sequence[str]
    verbs: Sequence[str]
    purpose: str
    choice: Literal["exec", "secrets", "wildcard"] | None = None
    """A right that is dangerous enough to be switched on by name."""
    url: str | None = None
    """For a path that is no resource, such as `/metrics`; then there are no `resources`."""


@dataclass(frozen=True)
class Handler:
    name: str
    diagnosers: Sequence[Diagnoser] = ()
    commands: Sequence[Command] = ()
    causes: Sequence[Cause] = ()
    errors: Sequence[ErrorText] = ()
    operations: Sequence[Operation] = ()
    patrols: Sequence[Patrol] = ()
    rights: Sequence[Right] = ()
    actions: Sequence[str] | None = field(default=None, kw_only=True)
    """The `action` of each of its plans, so that a mistake in the config's `disabled_actions` is refused."""
    runbooks: Path | None = field(default=None, kw_only=True)
    """A folder of YAML runbooks. They are trusted to be valid: test them with `unstuck runbooks check`."""
    required: bool = field(default=False, kw_only=True)
    """Others lean on it, so the config can't switch it off."""
    extensions: Sequence[object] = field(default=(), kw_only=True)
    """Knowledge that general code asks for by its type, such as an `Ownership`. It counts even when the handler is
    switched off, since safety may rest on it."""


def declared_in(*modules: object) -> list[Cause]:
    """Every `Cause` that these modules hold at their top level."""
    return list(dict.fromkeys(v for module in modules for v in vars(module).values() if isinstance(v, Cause)))
