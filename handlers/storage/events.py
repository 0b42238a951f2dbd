"""What the storage controllers last said about an object."""

from datetime import datetime, timedelta

from bot.api import Obj, event_time, parse_time, quote
from handlers.shared.messages import understand
from handlers.shared.pods.hints import hint_for

PATIENCE = timedelta(minutes=3)


def latest(events: list[Obj], *reasons: str) -> Obj | None:
    return next((event for event in reversed(events) if event.get("reason") in reasons), None)


def said(event: Obj | None) -> str:
    return f"Event `{quote(event.get('reason'))}`: {quote(event.get('message'))}" if event else ""


def first_seen(event: Obj) -> datetime:
    return parse_time(event.get("firstTimestamp")) or event_time(event)


def hint(message: object) -> str:
    """What a driver's error usually calls for; empty for one that is not known."""
    reading = understand(str(message))
    return hint_for("storage", message) or ("" if reading.vague else reading.remedy())
