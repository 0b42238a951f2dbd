"""What happens to a request that nobody answers: a reminder, then the next level, until it expires."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta

import urllib3

from bot.approvals.ledger import Change, Ledger
from bot.approvals.oncall_config import Escalation
from bot.approvals.paging import PAGE
from bot.approvals.policy import Policy
from bot.approvals.request import Request
from bot.model.actor import SYSTEM, Role
from bot.model.base import utc_now
from bot.model.messages import Line, Mention, Notice, Place, Post, Priority, moment
from bot.net import outbound
from bot.store.outbox import Outbox

REMIND = "remind"
ESCALATE = "escalate"
_MAX_DIRECT_MESSAGES = 12

# Two pages are better than none.
_RETRIES = urllib3.Retry(
    2, redirect=False, allowed_methods=None, status_forcelist=(429, 502, 503, 504), respect_retry_after_header=False
)


def first_timers(config: Escalation, start: datetime) -> dict[str, datetime]:
    minutes = {REMIND: config.remind_minutes, ESCALATE: config.escalate_minutes}
    return {kind: start + timedelta(minutes=after) for kind, after in minutes.items() if after}


def still_needed(policy: Policy, request: Request, levels: int | None = None) -> Line:
    """Those whose approval would bring the request nearer to running."""
    done = [approval.actor.id for approval in request.status.approvals]
    role: Role = "responder" if request.lead else "lead"
    return policy.who(role, request.plan.scopes, without=done, levels=levels or request.status.level)


@dataclass(frozen=True)
class Escalator:
    policy: Policy
    ledger: Ledger
    outbox: Outbox
    paging_token: str | None = None

    @property
    def timers(self) -> dict[str, Callable[[str], object]]:
        return {REMIND: self._remind, ESCALATE: self._escalate}

    def _remind(self, request_id: str) -> None:
        request = self.ledger.get(request_id)
        if request.state == "pending":
            self.outbox.put(*self._call(request, REMIND, "Still waiting for approval", request.status.level), once=True)

    def _escalate(self, request_id: str) -> None:
        changed = self.ledger.change(request_id, self._next_level)
        if changed.happened and (problem := self._page(changed.request)):
            notice = Notice.of(f"The paging webhook failed ({problem}), so nobody was paged.")
            self.outbox.put(Post(key=f"unpaged-{request_id}", place=changed.request.thread, content=notice))

    def _next_level(self, request: Request) -> Change | None:
        level, now = request.status.level + 1, utc_now()
        interval = timedelta(minutes=self.policy.config().escalation.escalate_minutes)
        # A timer may fire twice, and must not climb two levels.
        if request.state != "pending" or not interval or now < request.ask.created_at + (level - 1) * interval:
            return None
        more = still_needed(self.policy, request, level + 1) != still_needed(self.policy, request, level)
        posts = self._call(request, f"{ESCALATE}-{level}", "Escalating, as nobody has answered", level)
        timers = {ESCALATE: request.ask.created_at + level * interval} if more else {}
        return Change("escalated", SYSTEM, f"To level {level}", {"level": level}, posts, timers | {PAGE: now})

    def _call(self, request: Request, key: str, opening: str, levels: int) -> list[Post]:
        """A mention in a thread does not notify someone outside the channel, so each also gets a direct message."""
        news = f"{opening}: {request.plan.title}, for {request.ask.diagnosis.target}. "
        called, expiry = still_needed(self.policy, request, levels), ("It expires ", moment(request.ask.expires_at))
        in_thread = Notice.of(news, *called, ". ", *expiry, ".")
        direct = Notice.of(
            news, "You can approve it: ", Mention(kind="message", id=request.ask.card), ". ", *expiry, "."
        )
        key = f"{key}-{request.id}"
        return [
            Post(key=key, place=request.thread, content=in_thread, priority=Priority.UPDATE),
            *(
                Post(key=f"{key}-{person}", place=Place(channel=person), content=direct, priority=Priority.UPDATE)
                for person in self._people(request, called, levels)
            ),
        ]

    def _people(self, request: Request, called: Line, levels: int) -> list[str]:
        """A group may have guests in it, or people who have approved already."""
        policy, done = self.policy, {approval.actor.id for approval in request.status.approvals}
        mentions = [each for each in called if isinstance(each, Mention)]
        named = [each.id for each in mentions if each.kind == "user"]
        members = [user for each in mentions if each.kind == "group" for user in sorted(policy.roster.group(each.id))]
        people = [user for user in dict.fromkeys([*named, *members]) if user not in done][:_MAX_DIRECT_MESSAGES]
        rights = (policy.rights(policy.directory.actor(user), levels=levels) for user in people)
        return [each.actor.id for each in rights if each.has("responder", request.plan.scopes)]

    def _page(self, request: Request) -> str | None:
        """Returns what went wrong."""
        url, diagnosis = self.policy.config().escalation.webhook_url, request.ask.diagnosis
        if url is None:
            return None
        body = {
            "request": request.id,
            "level": request.status.level,
            "summary": diagnosis.headline,
            "plan": request.plan.title,
            "risk": request.plan.risk,
            "cluster": diagnosis.target.cluster,
            "channel": request.ask.place.channel,
            "expires_at": request.ask.expires_at.isoformat(),
        }
        headers = {"Authorization": f"Bearer {self.paging_token}"} if self.paging_token else {}
        try:
            status = outbound.request("POST", str(url), json=body, headers=headers, timeout=5, retries=_RETRIES).status
        except urllib3.exceptions.HTTPError:
            return "no good answer in three tries"
        return None if status < 300 else f"HTTP {status}"
