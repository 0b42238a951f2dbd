"""Looks behind the parts and prerequisites that report no trouble. A status often leaves out what lies below it."""

from collections import deque
from collections.abc import Sequence

from bot.api import Finding, Obj, kinds
from handlers.shared.tracing.children import from_child, is_history
from handlers.shared.tracing.kinds import is_custom
from handlers.shared.tracing.neighbours import children_of
from handlers.shared.tracing.trail import Trail

_MAX_ASKED = 15


def from_quiet_parts(
    trail: Trail, children: Sequence[Obj], needed: Sequence[Obj], sources: Sequence[Obj]
) -> list[Finding]:
    """The causes of the nearest that turns out to be stuck. `needed` are the custom resources that it refers to."""
    investigation, asked = trail.investigation, {trail.obj.uid}
    waiting = deque([*((each, True) for each in children), *((each, False) for each in needed)])
    while waiting and len(asked) <= _MAX_ASKED:
        part, owned = waiting.popleft()
        # An operator's Service is empty because of the trouble, and is not its cause.
        if part.uid in asked or part.type == kinds.SERVICE or is_history(trail, part):
            continue
        asked.add(part.uid)
        found = from_child(trail, part, sources) if owned else investigation.causes(part, f"it needs {part.ref}")
        if telling := [each for each in found if each.precision != "symptom"]:
            return [each.model_copy(update={"certainty": "likely"}) for each in telling]
        if is_custom(part.type.group) or part.type == kinds.PVC:
            waiting += [(each, owned) for each in children_of(investigation, part)]
    return []
