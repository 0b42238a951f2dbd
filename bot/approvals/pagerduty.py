"""PagerDuty's two APIs: who is on call and an incident's notes, and the events that page."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta
from urllib.parse import quote, urlencode

import urllib3

from bot.approvals.directory import ProviderDown
from bot.approvals.oncall_config import PagerDutyConfig, Rotation
from bot.model.base import Json, utc_now
from bot.model.objects import dig, parse_time
from bot.net import outbound

_PAGE_SIZE = 100
_MAX_PAGES = 10
_SHIFTS_AHEAD = timedelta(days=31)


class Rejected(ProviderDown):
    """Trying again would not help: the key, or what was sent, is wrong."""


@dataclass(frozen=True)
class OnCall:
    email: str
    level: int
    until: datetime | None


@dataclass(frozen=True)
class PagerDuty:
    """Every method raises `ProviderDown`."""

    config: PagerDutyConfig
    token: str | None
    routing_key: str | None = None

    def on_calls(self, rotation: Rotation) -> list[OnCall]:
        if schedule := rotation.pagerduty_schedule:
            # A schedule comes once for each policy that uses it, at that policy's level; so never, if none does.
            found = [OnCall(each.email, 1, each.until) for each in self._on_calls({"schedule_ids[]": schedule})]
            return found or list(self._shift(schedule))
        return list(self._on_calls({"escalation_policy_ids[]": rotation.pagerduty_policy or ""}))

    def send(self, action: str, key: str, payload: Json | None = None) -> None:
        event = {"routing_key": self.routing_key, "event_action": action, "dedup_key": key}
        url = f"{str(self.config.events_url).rstrip('/')}/v2/enqueue"
        _call("POST", url, event | ({"payload": payload, "client": "unstuck"} if payload else {}), {})

    def add_note(self, key: str, text: str) -> bool:
        """False while PagerDuty has not yet made an incident of the event. A note is never added twice."""
        incident = dig(self._rest("incidents", {"incident_key": key}), "incidents", 0, "id")
        if not incident:
            return False
        path = f"incidents/{quote(str(incident), safe='')}/notes"
        if all(dig(note, "content") != text for note in dig(self._rest(path), "notes", default=[])):
            self._rest(path, body={"note": {"content": text}})
        return True

    def _on_calls(self, which: Mapping[str, str]) -> Iterator[OnCall]:
        for page in range(_MAX_PAGES):
            paging = {"include[]": "users", "limit": str(_PAGE_SIZE), "offset": str(page * _PAGE_SIZE)}
            body = self._rest("oncalls", {**which, **paging})
            if not isinstance(entries := dig(body, "oncalls"), list):
                raise ProviderDown("PagerDuty's answer lists no on-calls")
            for entry in entries:
                if email := dig(entry, "user", "email"):
                    level = int(dig(entry, "escalation_level", default=1))
                    yield OnCall(str(email).lower(), level, parse_time(dig(entry, "end")))
            if not dig(body, "more"):
                return

    def _shift(self, schedule: str) -> Iterator[OnCall]:
        now = utc_now().replace(microsecond=0)
        span = {"since": now.isoformat(), "until": (now + _SHIFTS_AHEAD).isoformat()}
        final = dig(self._rest(f"schedules/{schedule}", span), "schedule", "final_schedule")
        for entry in dig(final, "rendered_schedule_entries", default=[]):
            if (start := parse_time(dig(entry, "start"))) and start <= now:
                user = self._rest(f"users/{quote(str(dig(entry, 'user', 'id')), safe='')}")
                if email := dig(user, "user", "email"):
                    yield OnCall(str(email).lower(), 1, parse_time(dig(entry, "end")))

    def _rest(self, path: str, query: Mapping[str, str] | None = None, body: Json | None = None) -> object:
        if not self.token:
            raise Rejected("PAGERDUTY_TOKEN is not set")
        headers = {"Authorization": f"Token token={self.token}", "Accept": "application/vnd.pagerduty+json;version=2"}
        if body:
            headers["From"] = self.config.note_from or ""
        url = f"{str(self.config.url).rstrip('/')}/{path}{'?' if query else ''}{urlencode(query or {})}"
        return _call("POST" if body else "GET", url, body, headers)


def _call(method: str, url: str, body: Json | None, headers: Mapping[str, str]) -> object:
    try:
        response = outbound.request(method, url, json=body, headers=headers, timeout=5)
        if response.status >= 300:
            passing = response.status == 429 or response.status >= 500
            raise (ProviderDown if passing else Rejected)(f"PagerDuty answered {response.status}")
        return response.json()
    except (urllib3.exceptions.HTTPError, ValueError) as error:
        raise ProviderDown(f"PagerDuty gave no answer: {type(error).__name__}") from None
