"""The catalogue, as `explain` uses it."""

from dataclasses import replace

from bot.api import Interpretation, Interpreter
from handlers.shared.messages.understanding import understand


def _interpret(text: str) -> Interpretation | None:
    found = understand(text)
    if (fault := found.fault) is None or (found.vague and not found.objects and not found.peer):
        return None
    subjects = [each.query for each in found.objects if not each.missing]
    if found.peer:
        if found.peer.service and fault.turns_on in ("address", "peer"):
            subjects.insert(0, found.peer.service)
        # Whoever pasted it has the address already, and a webhook's path is its password.
        found = replace(found, peer=replace(found.peer, url=""))
    patterns = " ".join(each.source for each in (fault.signs, fault.hints) if each)
    return Interpretation(fault.cause, f"{found.meaning} {found.remedy()}", found.words, patterns, subjects)


INTERPRETER = Interpreter(_interpret)
