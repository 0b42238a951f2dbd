"""The config file's sections on rotations and escalation."""

from datetime import datetime, timedelta
from typing import Annotated, Self
from zoneinfo import ZoneInfo

from pydantic import Field, HttpUrl, NaiveDatetime, model_validator

from bot.model.base import Strict
from bot.model.config_types import GroupId, Lowercase, Many, PagerDutyId, UserId, Words

RotationName = Annotated[str, Lowercase, Field(pattern=r"^[a-z0-9][a-z0-9_-]*$")]


class Shifts(Strict):
    users: Words[UserId] = Field(min_length=1)
    start: NaiveDatetime
    """When the first user's first shift begins, on the clock of `timezone`."""
    timezone: ZoneInfo
    days: float = Field(default=7, gt=0, le=366)

    def current(self, now: datetime) -> tuple[str, datetime] | None:
        """Who is on call, and until when. Shifts change at the same hour on the wall, whatever daylight saving does."""
        length = timedelta(days=self.days)
        number = (now.astimezone(self.timezone).replace(tzinfo=None) - self.start) // length
        end = (self.start + (number + 1) * length).replace(tzinfo=self.timezone)
        return (self.users[number % len(self.users)], end) if number >= 0 else None


class Rotation(Strict):
    name: RotationName
    group: GroupId | None = None
    pagerduty_schedule: PagerDutyId | None = None
    pagerduty_policy: PagerDutyId | None = None
    shifts: Shifts | None = None
    escalates_to: RotationName | None = None

    @model_validator(mode="after")
    def _has_one_source(self) -> Self:
        if sum(map(bool, (self.group, self.pagerduty_schedule, self.pagerduty_policy, self.shifts))) != 1:
            raise ValueError(
                "a rotation needs exactly one of `group`, `pagerduty_schedule`, `pagerduty_policy`, `shifts`"
            )
        return self


class PagerDutyUser(Strict):
    email: Annotated[str, Lowercase]
    slack_user: UserId


class PagerDutyConfig(Strict):
    url: HttpUrl = HttpUrl("https://api.pagerduty.com")
    events_url: HttpUrl = HttpUrl("https://events.pagerduty.com")
    note_from: str | None = Field(default=None, pattern=r"^[!-~]+@[!-~]+$")
    """The PagerDuty user in whose name a diagnosis is added to an incident as a note."""
    users: Many[PagerDutyUser] = ()
    """For people whose address in PagerDuty is not the one in Slack."""


class Escalation(Strict):
    """Minutes after a request is made; 0 leaves that step out."""

    remind_minutes: float = Field(default=5, ge=0, le=24 * 60)
    escalate_minutes: float = Field(default=10, ge=0, le=24 * 60)
    webhook_url: HttpUrl | None = None
