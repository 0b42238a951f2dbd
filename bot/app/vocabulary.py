"""Finds the values of a config that name no known action, handler, kind or cause."""

import difflib
from collections.abc import Collection, Iterator, Sequence
from fnmatch import filter as matching
from functools import cache
from importlib.metadata import entry_points

from bot.api import UsageError, did_you_mean
from bot.diagnosis.registry import ENTRY_POINTS, Registry
from bot.incidents.config import IgnoreRule
from bot.model.base import Problem
from bot.runbooks.library import places

_STEP_OPS = ("patch", "create", "delete", "evict", "finalize", "exec", "wait")
_OWN_ACTIONS = ("undo",)


@cache
def _installed() -> Registry:
    return Registry.load()


def unknown_actions(names: Collection[str]) -> Iterator[Problem]:
    if not set(names) - set(_STEP_OPS):
        return
    registry = _installed()
    known = {
        *_STEP_OPS,
        *_OWN_ACTIONS,
        *(action for each in registry.handlers for action in each.actions or ()),
    }
    # A handler need not declare its actions. Then only a slip of the hand can be told from one of them.
    complete = not registry.broken and all(each.actions is not None for each in registry.handlers)
    for index, name in enumerate(names):
        if name not in known and (complete or difflib.get_close_matches(name, known, cutoff=0.85)):
            hint = did_you_mean(name, known) or f" There are: {', '.join(sorted(known))}."
            yield ("disabled_actions", index), f"there is no such action.{hint}", name


def unknown_handlers(names: Collection[str]) -> Iterator[Problem]:
    known = [point.name for point in entry_points(group=ENTRY_POINTS)] if names else []
    for index, name in enumerate(names):
        if name not in known:
            yield ("handlers", "disabled", index), f"there is no such handler.{did_you_mean(name, known)}", name


def idle_ignore_rules(rules: Collection[IgnoreRule], runbooks: Sequence[str]) -> Iterator[Problem]:
    for number, rule in enumerate(rules):
        registry, at = _installed(), ("patrol", "ignore", number)
        kinds = {kind.kind.lower() for kind in registry.diagnosers}
        spellings = {alias: each.kind.kind.lower() for alias, each in registry.aliases.items() if not each.locate}
        spellings |= {kind + ending: kind for kind in kinds for ending in ("s", "es")}
        for index, word in enumerate(rule.kinds):
            if word in spellings and word not in kinds:
                yield (*at, "kinds", index), f"write the kind in full and in the singular: `{spellings[word]}`", word
        for index, pattern in enumerate(rule.causes):
            if not registry.broken and not matching(registry.causes, pattern) and not _in_runbooks(pattern, runbooks):
                yield (*at, "causes", index), f"it matches no cause.{did_you_mean(pattern, registry.causes)}", pattern


def _in_runbooks(pattern: str, runbooks: Sequence[str]) -> bool:
    try:
        return bool(matching(Registry.load(runbooks=places(runbooks)).causes, pattern))
    except UsageError:
        return True  # their own mistakes are reported when the handlers load
