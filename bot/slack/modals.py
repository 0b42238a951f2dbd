"""The two things that need a dialog: showing a password, and giving a reason for break-glass."""

import json
from dataclasses import dataclass

from bot.api import Json
from bot.approvals.decisions import MIN_REASON_LENGTH, Decisions, Refused
from bot.commands.conversation import Conversation
from bot.model.messages import Notice, Place
from bot.slack import blocks, markup
from bot.slack.api import SlackApi

BREAK_GLASS = "break_glass"
REVEAL = "reveal"
REASON = "reason"


@dataclass(frozen=True)
class Modals:
    api: SlackApi
    decisions: Decisions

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

    def open_break_glass(self, trigger_id: str, request_id: str, place: Place, response_url: str | None) -> None:
        warning = "You are about to run a high-risk plan alone. The channel is told, and the audit log marks it."
        field = {"type": "plain_text_input", "action_id": REASON, "min_length": MIN_REASON_LENGTH, "max_length": 500}
        reason = {
            "type": "input",
            "block_id": REASON,
            "label": blocks.plain("Why can't it wait?", 100),
            "element": field,
        }
        # A dialog brings no response URL, and only one lets a refusal into a channel that the bot is not in.
        about = {"request": request_id, "place": place.model_dump(), "response_url": response_url}
        view = _modal("Break glass", [blocks.section(warning), reason]) | {
            "callback_id": BREAK_GLASS,
            "submit": blocks.plain("Run it alone", 24),
            "private_metadata": json.dumps(about),
        }
        self.api.call("views.open", trigger_id=trigger_id, view=view)

    def break_glass(self, talk: Conversation, request_id: str, reason: str) -> Notice | None:
        return self.decisions.approve(request_id, talk.actor, break_glass=reason)

    def _fill(self, view_id: str, content: list[Json]) -> None:
        self.api.call("views.update", view_id=view_id, view=_modal("New password", content))


def _modal(title: str, content: list[Json]) -> Json:
    return {"type": "modal", "title": blocks.plain(title, 24), "close": blocks.plain("Close", 24), "blocks": content}
