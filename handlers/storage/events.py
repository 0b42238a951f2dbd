"""What the storage controllers last said about an object."""

from datetime import datetime, timedelta

from bot.api import Investigation, Obj, event_time, parse_time, quote
from handlers.shared.messages import understand

PATIENCE = timedelta(minutes=3)

_HINTS = (
    (
        ("unauthorized", "accessdenied", "permissiondenied", "not authorized", "credential", "authorizationfailed"),
        "The driver's cloud identity is missing or lacks a right: fix its role or credentials.",
    ),
    (
        ("quota", "resourceexhausted", "limitexceeded", "insufficient", "not enough", "no space"),
        "The storage backend is out of quota or space: raise the limit, or free some.",
    ),
    (
        ("topology", "accessibility requirement"),
        "The driver can't place a disk where the pod must run: check that its node plugin runs on that node, and "
        "the class's `allowedTopologies`.",
    ),
    (
        ("capabilit", "access mode", "accessmode"),
        "The driver does not offer this access or volume mode. Block disks rarely allow `ReadWriteMany`.",
    ),
    (("secret",), "Check the Secret that the StorageClass's parameters name."),
    (("invalidargument", "invalid parameter"), "The driver rejects the size, or a parameter of the StorageClass."),
)


def events_of(investigation: Investigation, obj: Obj) -> list[Obj]:
    with investigation.checking(f"the events of {obj.ref}"):
        return investigation.reader.events(obj)
    return []


def latest(events: list[Obj], *reasons: str) -> Obj | None:
    return next((event for event in reversed(events) if event.get("reason") in reasons), None)


def said(event: Obj | None) -> str:
    return f"Event `{quote(event.get('reason'))}`: {quote(event.get('message'))}" if event else ""


def first_seen(event: Obj) -> datetime:
    return parse_time(event.get("firstTimestamp")) or event_time(event)


def hint(message: object) -> str:
    """What a driver's error usually calls for; empty for one that is not known."""
    text = str(message).lower()
    known = next((advice for words, advice in _HINTS if any(word in text for word in words)), "")
    reading = understand(str(message))
    return known or ("" if reading.vague else reading.remedy())
