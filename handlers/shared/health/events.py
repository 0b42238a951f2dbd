"""The events that bear on an object's health."""

import re

from bot.api import Investigation, Obj, Reader

_OF_AN_AUDITOR = re.compile(r"(?:Policy|Audit|Dryrun)Violation|\w*Deprecat\w*")
LOST_RACE = "the object has been modified"
"""Every controller meets this error now and then, and retries."""


def is_remark(event: Obj) -> bool:
    """An auditor warns, again and again, of objects that it has let through and that work."""
    return bool(_OF_AN_AUDITOR.fullmatch(str(event.get("reason"))))


def telling_events(reader: Reader, obj: Obj) -> list[Obj]:
    """The oldest first."""
    return [each for each in reader.events(obj) if not is_remark(each) and LOST_RACE not in str(each.get("message"))]


def events_of(investigation: Investigation, obj: Obj) -> list[Obj]:
    """The telling ones. If they can't be read, none, and that is listed as not checked."""
    with investigation.checking(f"the events of {obj.ref}"):
        return telling_events(investigation.reader, obj)
    return []
