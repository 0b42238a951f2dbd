"""What needs a dialog: confirming an approval, giving a reason for break-glass, and showing a password."""

import json
from dataclasses import dataclass

import structlog

from bot.api import Json
from bot.approvals.decisions import MIN_REASON_LENGTH, Decisions, Refused
from bot.commands.conversation import Conversation
from bot.model.messages import Content
from bot.slack import blocks, markup
from bot.slack.api import SlackApi, SlackError
from bot.slack.clicks import Click
from bot.slack.confirmation import Confirmation, confirmation_blocks

APPROVE = "approve"
"""On a card it is the first tap, which is stored as `TAP`. A click stored under this name has been confirmed."""
TAP = "tap_approve"
BREAK_GLASS = "break_glass"
REVEAL = "reveal"
REASON = "reason"

log = structlog.get_logger()


@dataclass(frozen=True)
class Modals:
    api: SlackApi
    decisions: Decisions

    def tap(self, talk: Conversation, click: Click) -> Content | None:
        """Approves a harmless plan. For any other it refuses, opens the dialog, or returns the message in its place."""
        request = self.decisions.ledger.get(click.value)
        if request.plan.risk == "low" and not request.plan.doubts:
            return self.decisions.approve(request.id, talk.actor)
        self.decisions.admit(request, talk.actor)
        if click.trigger:
            try:
                self._ask(click, APPROVE, "Approve this change?", confirmation_blocks(request.plan), "Approve")
            except SlackError as error:
                log.warning("a dialog may not have opened", why=str(error))
            else:
                return None
        if self.decisions.was_made(TAP, request.id, talk.actor.id, click.at):  # it did open, and was used
            return None
        return Confirmation(request_id=request.id, plan=request.plan)

    def open_reveal(self, trigger_id: str) -> str:
        """A trigger lives three seconds, so the dialog opens before anything is checked."""
        view = _modal("New password", [blocks.section("One moment…")])
        return str(self.api.call("views.open", trigger_id=trigger_id, view=view)["view"]["id"])

    def fill_reveal(self, talk: Conversation, request_id: str, view_id: str) -> None:
        try:
            with self.decisions.revealing(request_id, talk.actor) as secret:
                advice = "This is shown only once, and only to you. Log in with it, and change it right away."
                self._fill(view_id, [blocks.section(markup.code_block(secret)), blocks.section(advice)])
        except Refused as refused:
            self._fill(view_id, blocks.sections(map(markup.line, refused.notice.lines)))
            raise

    def open_break_glass(self, talk: Conversation, click: Click) -> None:
        self.decisions.admit(self.decisions.ledger.get(click.value), talk.actor, alone=True)
        warning = "You are about to run a high-risk plan alone. The channel is told, and the audit log marks it."
        field = {"type": "plain_text_input", "action_id": REASON, "min_length": MIN_REASON_LENGTH, "max_length": 500}
        reason = {
            "type": "input",
            "block_id": REASON,
            "label": blocks.plain("Why can't it wait?", 100),
            "element": field,
        }
        self._ask(click, BREAK_GLASS, "Break glass", [blocks.section(warning), reason], "Run it alone")

    def _ask(self, click: Click, action: str, title: str, content: list[Json], submit: str) -> None:
        # A dialog brings no response URL, and only one lets a refusal into a channel that the bot is not in.
        place, url = click.origin.private_place.model_dump(), click.origin.response_url
        about = {"request": click.value, "place": place, "response_url": url}
        form = {"callback_id": action, "submit": blocks.plain(submit, 24), "private_metadata": json.dumps(about)}
        self.api.call("views.open", trigger_id=click.trigger, view=_modal(title, content) | form)

    def _fill(self, view_id: str, content: list[Json]) -> None:
        self.api.call("views.update", view_id=view_id, view=_modal("New password", content))


def _modal(title: str, content: list[Json]) -> Json:
    return {"type": "modal", "title": blocks.plain(title, 24), "close": blocks.plain("Close", 24), "blocks": content}
