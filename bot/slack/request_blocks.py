"""The part of a card that tells where its request stands, with the buttons that apply now."""

from dataclasses import dataclass

from bot.api import Json
from bot.approvals.escalation import still_needed
from bot.approvals.policy import Policy
from bot.approvals.quorum import people_needed
from bot.approvals.request import Request
from bot.execution.undo import undo_plan
from bot.model.base import utc_now
from bot.model.messages import Line, joined, moment, person, user
from bot.slack import blocks, markup

_ENDINGS = {
    "fixed": ":white_check_mark: *Fixed.*",
    "still-stuck": ":warning: *Still stuck.*",
    "failed": ":x: *Failed.*",
    "unknown": ":grey_question: *Outcome unknown.*",
    "denied": ":no_entry_sign: *Denied.*",
    "cancelled": ":octagonal_sign: *Stopped.*",
    "expired": ":alarm_clock: *Expired.*",
    "obsolete": ":leftwards_arrow_with_hook: *No longer applies.*",
}
_COUNTS = {2: "two", 3: "three", 4: "four", 5: "five"}


@dataclass(frozen=True)
class RequestView:
    request: Request
    policy: Policy
    card_key: str
    steps_done: int = 0
    paused: bool = False

    def status_lines(self, share: float) -> list[str]:
        request = self.request
        lines = (
            self._waiting()
            if request.state == "pending"
            else self._under_way()
            if request.is_open
            else self._ended(share)
        )
        if approvals := request.status.approvals:
            names = joined([user(approval.actor.id) for approval in approvals], " and ")
            alone = " alone, by break-glass" if any(approval.break_glass for approval in approvals) else ""
            lines.append(markup.line(("Approved by ", *names, f"{alone}.")))
        if request.plan.reveals_secret and (request.is_open or self._can_reveal):
            until: Line = (" until ", moment(request.status.reveal_until)) if request.status.reveal_until else ()
            recipient = person(request.ask.requester.id)
            lines.append(
                ":key: " + markup.line(("Only ", recipient, " can reveal the new password, once", *until, "."))
            )
        return lines

    def buttons(self) -> list[Json]:
        request = self.request
        details = blocks.button("details", "Details", self.card_key)
        if request.state == "pending":
            return [self._approve(), blocks.button("deny", "Deny", request.id, "danger"), details, *self._break_glass()]
        if request.is_open:
            return [
                *([] if request.status.stopped_by else [blocks.button("stop", "Stop", request.id, "danger")]),
                details,
            ]
        result = request.status.result
        offers = [
            (self._can_reveal, blocks.button("reveal", "Reveal", request.id, "primary")),
            (request.state != "fixed", blocks.button("again", "Diagnose again", self.card_key)),
            (result and undo_plan(request.plan, request.id, result.written), blocks.button("undo", "Undo", request.id)),
        ]
        return [*(button for applies, button in offers if applies), details]

    @property
    def _needed(self) -> int:
        return people_needed(self.policy.config().approval, self.request.plan)

    @property
    def _can_reveal(self) -> bool:
        until = self.request.status.reveal_until
        return until is not None and utc_now() < until

    def _waiting(self) -> list[str]:
        request, done = self.request, self.request.status.approvals
        need = "Needs one lead: "
        if self._needed > 1 and done:
            need = f"Needs {self._needed - len(done)} more{'' if request.lead else ', a lead'}: "
        elif self._needed > 1:
            need = f"Needs {_COUNTS[self._needed]} different people, one of them a lead: "
        who = still_needed(self.policy, request)
        return [markup.line((need, *who, ". Expires ", moment(request.ask.expires_at), "."))]

    def _under_way(self) -> list[str]:
        steps, stopped_by = self.request.plan.all_steps, self.request.status.stopped_by
        if self.request.state == "queued":
            return [f":hourglass_flowing_sand: *Queued{', while writes are paused' if self.paused else ''}.*"]
        if stopped_by:
            return [f":octagonal_sign: *Stopping,* {markup.line(('as ', user(stopped_by.id), ' asked.'))}"]
        if self.steps_done >= len(steps):
            return [":gear: *Running.* All steps are done; checking that it worked."]
        current = markup.prose(steps[self.steps_done].summary, 200)
        return [f":gear: *Running* step {self.steps_done + 1} of {len(steps)}: {current}"]

    def _ended(self, share: float) -> list[str]:
        status, label = self.request.status, _ENDINGS[self.request.state]
        if status.result:
            notes = (*status.result.unrestored, *status.result.notes)[:3]
            message = markup.prose(status.result.message, max(150, int(900 * share)))
            return [f"{label} {message}", *(markup.prose(note, int(400 * share)) for note in notes)]
        last = next(event for event in reversed(status.history) if event.event == status.state)
        why: Line = ("By ", person(last.actor.id), ".") if status.state in ("denied", "cancelled") else (last.text,)
        return [f"{label} {markup.line(why)} Nothing was changed."]

    def _approve(self) -> Json:
        plan = self.request.plan
        doubt = f"Doubt: {plan.doubts[0].answer.why}. " if plan.doubts else ""
        harmless = plan.risk == "low" and not plan.doubts
        confirm = blocks.confirmation(
            f"Approve a {plan.risk}-risk change on {plan.steps[0].object.cluster}?",
            f"{plan.title[:130]}. {doubt}{plan.consequences}",
            "Approve",
            dangerous=plan.risk == "high",
        )
        return blocks.button("approve", "Approve", self.request.id, "primary", None if harmless else confirm)

    def _break_glass(self) -> list[Json]:
        offered = self.policy.config().approval.break_glass and self._needed > 1
        return [blocks.button("break_glass", "Break glass", self.request.id)] if offered else []
