"""The patrol's schedule, as slots on which all replicas agree."""

from datetime import datetime, timedelta

from bot.model.cron import cron_trigger

CATCH_UP = timedelta(minutes=5)
"""How late a cron slot may still start, as after a restart."""


def interval_slot(minutes: float, now: datetime) -> int:
    return int(now.timestamp() // (minutes * 60) * minutes * 60_000)


def cron_slot(expression: str, timezone: str, now: datetime) -> int | None:
    """The latest firing, unless that is too long ago."""
    trigger, slot = cron_trigger(expression, timezone), None
    firing = trigger.get_next_fire_time(None, now - CATCH_UP)
    while firing and firing.timestamp() <= now.timestamp():
        slot = int(firing.timestamp() * 1000)
        firing = trigger.get_next_fire_time(None, firing.astimezone(now.tzinfo) + timedelta(seconds=1))
    return slot
