"""Puts a diagnosis in front of a channel, and opens the request for its plan."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import timedelta

from bot.approvals.escalation import first_timers
from bot.approvals.guardrails import forbidden
from bot.approvals.ledger import Change, Ledger, RequestLost, RequestUnreadable
from bot.approvals.policy import Policy
from bot.approvals.request import Ask, Request
from bot.approvals.visibility import visible_diagnosis, without_logs
from bot.model.actor import Actor
from bot.model.base import utc_now
from bot.model.findings import Diagnosis
from bot.model.messages import Asker, DetailsCard, DiagnosisCard, Line, Mention, Place, Post, Priority
from bot.model.plan import Plan
from bot.store.outbox import Outbox, new_key

MAX_OPEN_REQUESTS = 500
_MAX_CARDS = 5


@dataclass(frozen=True)
class Presentation:
    diagnosis: Diagnosis
    requester: Actor
    place: Place
    command: str | None = None
    priority: Priority = Priority.ANSWER
    asker: Asker | None = None
    key: str = field(default_factory=lambda: new_key("card"))
    """The card's key in the outbox. Presenting the same key again does nothing."""

    def post(self, request_id: str | None = None, remark: Line = ()) -> Post:
        asked_by = None if self.requester.standing == "system" else self.requester.id
        card = DiagnosisCard(
            diagnosis=self.diagnosis,
            subject=self.diagnosis.target,
            asker=asked_by,
            request_id=request_id,
            remark=remark,
        )
        return Post(key=self.key, place=self.place, content=card, priority=self.priority, asker=self.asker)


@dataclass(frozen=True)
class Presenter:
    policy: Policy
    ledger: Ledger
    outbox: Outbox
    lacking_right: Callable[[Plan], str | None] = lambda _: None
    """Names a right that the worker would need for the plan, and does not have."""

    def screened(self, diagnosis: Diagnosis, requester: Actor, place: Place) -> Diagnosis:
        return visible_diagnosis(diagnosis, self.policy.rights(requester), self.policy.config().channel(place.channel))

    def present(self, shown: Presentation) -> str | None:
        """Returns the id of the request for the plan, be it new or already open. Screen the diagnosis first."""
        if known := self.outbox.get(shown.key):
            return getattr(known.post.content, "request_id", None)
        plan = shown.diagnosis.plan
        if plan is None:
            self.outbox.put(shown.post())
        elif why := forbidden(self.policy.config(), plan) or self.lacking_right(plan):
            self.outbox.put(shown.post(remark=(f"This fix can't be approved here. {why}",)))
        elif self.ledger.open_count() >= MAX_OPEN_REQUESTS:
            self.outbox.put(shown.post(remark=(f"No buttons: {MAX_OPEN_REQUESTS} requests are open already.",)))
        else:
            return self._open(shown)
        return None

    def _open(self, shown: Presentation) -> str | None:
        now = utc_now()
        ask = Ask(
            diagnosis=without_logs(shown.diagnosis),
            requester=shown.requester,
            place=shown.place,
            command=shown.command,
            created_at=now,
            expires_at=now + timedelta(minutes=self.policy.config().approval.expiry_minutes),
            card=shown.key,
        )
        timers = first_timers(self.policy.config().escalation, now)
        for _ in range(10):
            holder = self.ledger.open(ask, lambda new_id: _first_posts(shown, ask, new_id), timers)
            try:
                request = self.ledger.get(holder)
            except (RequestLost, RequestUnreadable):
                continue
            if request.ask.card == shown.key:
                return holder
            if request.is_open and not self._gave_way(request, shown):
                self._refer_to(request, shown)
                return holder
        self.outbox.put(shown.post(remark=("No buttons: an earlier request for this can't be read or closed.",)))
        return None

    def _gave_way(self, rival: Request, shown: Presentation) -> bool:
        plan = shown.diagnosis.plan
        if self.ledger.expire_if_due(rival):
            return True
        outdated = plan is not None and plan.identity != rival.plan.identity
        why = "A newer request for the same object has a different plan."
        return outdated and self.ledger.end(rival.id, "obsolete", why, only_from=("pending",), actor=shown.requester)

    def _refer_to(self, rival: Request, shown: Presentation) -> None:
        """In another channel, whose people may not see the first, the one request gets a second card."""
        plan = shown.diagnosis.plan
        same_plan = plan is not None and plan.identity == rival.plan.identity
        cards = [message.post for message in map(self.outbox.get, rival.cards) if message]
        here = next((post.key for post in cards if post.place.channel == shown.place.channel), None)
        if same_plan and not here and len(rival.cards) < _MAX_CARDS:
            text = f"Asked again in channel {shown.place.channel}"
            change = Change("joined", shown.requester, text, posts=[shown.post(rival.id)], new_card=shown.key)
            self.ledger.change(rival.id, lambda _: change)
            return
        standing = (
            "is already waiting for approval" if rival.state == "pending" else "is already approved and under way"
        )
        self.outbox.put(shown.post(remark=(f"A fix {standing}: ", Mention(kind="message", id=here or rival.ask.card))))
        if rival.ask.requester.standing == "system" and shown.requester.standing != "system":
            # A person now waits for it too, so it must outlast the alert that opened it.
            joined = Change("joined", shown.requester, f"Asked again in channel {shown.place.channel}")
            self.ledger.change(rival.id, lambda now: None if now.wanted_by_a_person else joined)


def _first_posts(shown: Presentation, ask: Ask, request_id: str) -> list[Post]:
    if shown.place.in_thread:
        return [shown.post(request_id)]
    commands = Post(
        key=f"{shown.key}-steps",
        place=Place(channel=shown.place.channel, parent=shown.key),
        content=DetailsCard(diagnosis=ask.diagnosis, steps_only=True),
        priority=Priority.ALERT,
    )
    return [shown.post(request_id), commands]
