"""The part of a card that tells where its request stands, with the buttons that apply now."""

from dataclasses import dataclass
from datetime import timedelta

from bot.api import Json
from bot.approvals.escalation import still_needed
from bot.approvals.policy import Policy
from bot.approvals.quorum import people_needed
from bot.approvals.request import Request
from bot.approvals.standing import LABELS, Standing, outcome, standing
from bot.execution.undo import undo_plan
from bot.model.base import utc_now
from bot.model.messages import Line, joined, moment, person, user
from bot.slack import blocks, markup
from bot.slack.forgotten_cards import REFRESH

ICONS: dict[Standing, str] = {
    "pending": ":wrench:",
    "queued": ":hourglass_flowing_sand:",
    "running": ":gear:",
    "fixed": ":white_check_mark:",
    "still-stuck": ":warning:",
    "failed": ":x:",
    "unknown": ":grey_question:",
    "denied": ":no_entry_sign:",
    "cancelled": ":octagonal_sign:",
    "expired": ":alarm_clock:",
    "obsolete": ":leftwards_arrow_with_hook:",
    "undone": ":leftwards_arrow_with_hook:",
    "relapsed": ":red_circle:",
    "superseded": ":leftwards_arrow_with_hook:",
    "concealed": ":warning:",
}
_SLOW_WRITES = timedelta(minutes=2)
_COUNTS = {2: "two", 3: "three", 4: "four", 5: "five"}


def label(request: Request) -> str:
    now = standing(request)
    return f"{ICONS[now]} *{LABELS[now]}.*"


@dataclass(frozen=True)
class RequestView:
    request: Request
    policy: Policy
    card_key: str
    steps_done: int = 0
    pause: Line = ()
    """Says who has paused all writes, if anyone has."""

    @property
    def pause_lines(self) -> list[str]:
        after = " It can be approved after `resume`." if self.request.state == "pending" else ""
        return [f":double_vertical_bar: {markup.line((*self.pause, after))}"] if self.pause else []

    def status_lines(self, share: float) -> list[str]:
        request = self.request
        if request.state == "pending":
            lines = self._waiting()
        elif request.is_open:
            lines = [*self._under_way(), self._due()]
        else:
            lines = self._ended(share)
        if approvals := request.status.approvals:
            names = joined([user(approval.actor.id) for approval in approvals], " and ")
            alone = " alone, by break-glass" if any(approval.break_glass for approval in approvals) else ""
            never_ran = not request.is_open and not request.status.started_at
            start = "Before that, it had the approval of " if never_ran else "Approved by "
            lines.append(markup.line((start, *names, f"{alone}.")))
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
            approve = blocks.button("approve", "Approve", request.id, "primary")
            deny = blocks.button("deny", "Deny", request.id, "danger")
            return [deny, details] if self.pause else [approve, deny, details, *self._break_glass()]
        if request.is_open:
            return [
                *([] if request.status.stopped_by else [blocks.button("stop", "Stop", request.id, "danger")]),
                details,
            ]
        result = request.status.result
        undoable = result and not request.event("undone") and undo_plan(request.plan, request.id, result.written)
        offers = [
            (self._can_reveal, blocks.button("reveal", "Reveal", request.id, "primary")),
            (standing(request) != "fixed", blocks.button("again", "Diagnose again", self.card_key)),
            (undoable, blocks.button("undo", "Undo", request.id)),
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
            return [label(self.request)]
        if stopped_by:
            return [f":octagonal_sign: *Stopping,* {markup.line(('as ', user(stopped_by.id), ' asked.'))}"]
        if self.steps_done >= len(steps):
            return [":gear: *Running.* All steps are done; checking that it worked."]
        current = markup.prose(steps[self.steps_done].summary, 200)
        return [f":gear: *Running* step {self.steps_done + 1} of {len(steps)}: {current}"]

    def _due(self) -> str:
        """If Redis and every process die together, nothing edits the card again until it is clicked."""
        plan, started = self.request.plan, self.request.status.started_at
        longest = plan.deadline_seconds + sum(getattr(step, "timeout_seconds", 0) for step in plan.all_steps)
        due = started + timedelta(seconds=longest) + _SLOW_WRITES if started else self.request.ask.expires_at
        return markup.line(("If this still shows after ", moment(due), REFRESH))

    def _ended(self, share: float) -> list[str]:
        request, status = self.request, self.request.status
        now = standing(request)
        if now != outcome(request.plan, request.state) and (later := request.event(now)):
            by: Line = (
                () if later.actor.standing == "system" else (" The undo was approved by ", person(later.actor.id), ".")
            )
            return [f"{label(request)} {markup.line((later.text, *by))}"]
        if status.result:
            notes = (*status.result.unrestored, *status.result.notes)[:3]
            message = markup.prose(status.result.message, max(150, int(900 * share)))
            return [f"{label(request)} {message}", *(markup.prose(note, int(400 * share)) for note in notes)]
        last = next(event for event in reversed(status.history) if event.event == status.state)
        why: Line = ("By ", person(last.actor.id), ".") if status.state in ("denied", "cancelled") else (last.text,)
        return [f"{label(request)} {markup.line(why)} Nothing was changed."]

    def _break_glass(self) -> list[Json]:
        offered = self.policy.config().approval.break_glass and self._needed > 1
        return [blocks.button("break_glass", "Break glass", self.request.id)] if offered else []
