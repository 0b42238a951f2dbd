"""How a request stands now, in the words that every message about it uses."""

from typing import Literal

from bot.approvals.request import Request, State
from bot.model.plan import Plan

Standing = State | Literal["undone", "relapsed", "superseded", "concealed"]
"""Its state, or else what has overtaken its result. Those are also events in its history."""

LABELS: dict[Standing, str] = {
    "pending": "Waiting for approval",
    "queued": "Queued",
    "running": "Running",
    "fixed": "Fixed",
    "still-stuck": "Still stuck",
    "failed": "Failed",
    "unknown": "Outcome unknown",
    "denied": "Denied",
    "cancelled": "Stopped",
    "expired": "Expired",
    "obsolete": "No longer applies",
    "undone": "Undone",
    "relapsed": "Stuck again",
    "superseded": "Replaced",
    "concealed": "Not collected",
}
_OVERTAKING: tuple[Standing, ...] = ("undone", "relapsed", "superseded", "concealed")


def outcome(plan: Plan, state: State) -> Standing:
    """An undo that succeeds has fixed nothing."""
    return "undone" if state == "fixed" and plan.undoes else state


def standing(request: Request) -> Standing:
    own = outcome(request.plan, request.state)
    events = {event.event for event in request.status.history}
    if own == "undone" or request.is_open:
        return own
    return next((each for each in _OVERTAKING if each in events), own)
