"""Cron expressions."""

import re
from datetime import UTC, datetime, timedelta
from functools import lru_cache
from typing import Any
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

_DAYS = ("sun", "mon", "tue", "wed", "thu", "fri", "sat")


def firings(expression: str, timezone: str, after: datetime, until: datetime, most: int) -> list[datetime]:
    """The first ones in that span. Raises `ValueError` for an expression or a zone that can't be read."""
    trigger, found = cron_trigger(expression, timezone), list[datetime]()
    while len(found) < most:
        firing = trigger.get_next_fire_time(None, (found[-1] if found else after) + timedelta(seconds=1))
        if firing is None or firing > until:
            break
        found.append(firing.astimezone(UTC))
    return found


@lru_cache(maxsize=64)
def cron_trigger(expression: str, timezone: str) -> Any:
    """Reads five fields as cron does. APScheduler alone counts from Monday, and wants both kinds of day to match."""
    # Imported late, as it would slow down every command in a terminal.
    from apscheduler.triggers.combining import OrTrigger
    from apscheduler.triggers.cron import CronTrigger

    fields = expression.lower().split()
    if len(fields) != 5:
        raise ValueError("`cron` needs five fields, as in `0 9 * * 1-5`")
    try:
        zone = ZoneInfo(timezone)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise ValueError("`timezone` must be a name such as Europe/Berlin") from None
    minute, hour, day, month, weekday = fields
    weekdays = ",".join(name for part in weekday.split(",") for name in _weekdays(part))
    either = not day.startswith("*") and not weekday.startswith("*")
    days = [(day, "*"), ("*", weekdays)] if either else [(day, weekdays)]
    return OrTrigger(
        [CronTrigger(minute=minute, hour=hour, day=d, month=month, day_of_week=w, timezone=zone) for d, w in days]
    )


def _weekdays(part: str) -> list[str]:
    numbered = re.sub("|".join(_DAYS), lambda name: str(_DAYS.index(name[0])), part).replace("*", "0-6")
    found = re.fullmatch(r"([0-7])(?:-([0-7]))?(?:/([1-7]))?", numbered)
    if not found:
        raise ValueError("the last field of `cron` takes days from 0 to 7, or sun to sat")
    first = int(found[1])
    last = int(found[2] or (7 if found[3] else first))
    return [_DAYS[day % 7] for day in range(first, last + (8 if last < first else 1), int(found[3] or 1))]
