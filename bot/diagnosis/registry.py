"""What the installed handlers declare, indexed."""

from collections.abc import Collection, Sequence
from functools import cached_property, partial
from importlib.metadata import entry_points
from typing import TypeVar

from bot.api import (
    ANY_KIND,
    Assessment,
    Cause,
    Handler,
    Interpreter,
    Investigation,
    Obj,
    Patrol,
    UsageError,
    did_you_mean,
    quote,
)
from bot.diagnosis.pasted_errors import Recognition, recognise_pasted
from bot.runbooks.findings import suspects, with_runbooks
from bot.runbooks.library import Library, read_runbooks

T = TypeVar("T")

ENTRY_POINTS = "unstuck.handlers"


class Registry:
    def __init__(
        self,
        handlers: Sequence[Handler],
        broken: dict[str, str] | None = None,
        switched_off: Sequence[Handler] = (),
        runbooks: Sequence[str] = (),
    ) -> None:
        self.handlers = handlers
        self.broken = broken or {}
        """Why each entry point that failed to load did so."""
        self.diagnosers = {diagnoser.kind: diagnoser for handler in handlers for diagnoser in handler.diagnosers}
        self.aliases = {alias: diagnoser for diagnoser in self.diagnosers.values() for alias in diagnoser.aliases}
        self.commands = [command for handler in handlers for command in handler.commands]
        self.patrols = [patrol for handler in handlers for patrol in handler.patrols]
        # An extension still counts when its handler is switched off, and its plans must be able to run.
        self.operations = {each.name: each for handler in (*handlers, *switched_off) for each in handler.operations}
        self.extensions = [extension for handler in (*handlers, *switched_off) for extension in handler.extensions]
        own = [runbook for place in runbooks for runbook in read_runbooks(place, self.commands)]
        self.runbooks = Library([handler.runbooks for handler in handlers if handler.runbooks], own, self.commands)
        if own:
            self.patrols.append(Patrol("what your runbooks describe", partial(suspects, self.runbooks)))

    @cached_property
    def causes(self) -> dict[str, Cause]:
        declared = (cause for handler in self.handlers for cause in handler.causes)
        return {cause.id: cause for cause in (*self.runbooks.causes, *declared)}

    @classmethod
    def load(cls, disabled: Collection[str] = (), runbooks: Sequence[str] = ()) -> "Registry":
        """One broken plug-in must not take the bot down during an incident, so it is left out and named.

        `runbooks` are the user's files and folders. A mistake in them is a `UsageError`, like one in the config.
        """
        points = {point.name: point for point in entry_points(group=ENTRY_POINTS)}
        for name in disabled:
            if name not in points:
                raise UsageError(f"There is no handler `{quote(name)}` to disable.{did_you_mean(name, points)}")
        handlers: list[Handler] = []
        switched_off: list[Handler] = []
        broken = {}
        for name, point in sorted(points.items()):
            try:
                handler = point.load()
                if not isinstance(handler, Handler):
                    raise TypeError(f"{point.value} is not a bot.api.Handler")
            except Exception as error:
                broken[name] = f"{type(error).__name__}: {quote(error)}"
                continue
            (handlers if handler.required or name not in disabled else switched_off).append(handler)
        return cls(handlers, broken, switched_off, runbooks)

    def extensions_of(self, kind: type[T]) -> list[T]:
        return [each for each in self.extensions if isinstance(each, kind)]

    def recognise(self, pasted: str) -> Recognition:
        return recognise_pasted([handler.errors for handler in self.handlers], pasted, self.extensions_of(Interpreter))

    def assess(self, investigation: Investigation, obj: Obj) -> Assessment | None:
        """By the kind's own diagnoser, or where that has nothing to say, the general one; then by the runbooks."""
        for diagnoser in filter(None, map(self.diagnosers.get, (obj.type, ANY_KIND))):
            applies = diagnoser.handles_deletion or not obj.deleting_since
            if applies and (assessment := diagnoser.diagnose(investigation, obj)):
                return with_runbooks(investigation, self.runbooks, obj, assessment)
        return None
