"""What a person reads before they approve: in a dialog, or in a private message if none could be opened."""

import textwrap
from typing import Literal

from bot.api import Json, Plan
from bot.model.messages import Content
from bot.model.plan import UNDO
from bot.slack import blocks
from bot.slack.markup import prose

CONFIRM = "confirm"
_PIECE = 1200


class Confirmation(Content):
    """For one person, and never stored."""

    kind: Literal["confirmation"] = "confirmation"
    request_id: str
    plan: Plan


def confirmation_blocks(plan: Plan) -> list[Json]:
    cluster = prose(f"`{plan.steps[0].object.cluster}`")
    return [
        *_whole(f"*{plan.risk.capitalize()} risk* on {cluster} ({UNDO[plan.undoable]})\n", plan.title),
        *(block for doubt in plan.doubts for block in _whole(":warning: *Doubt:* ", f"{doubt.answer.why}.")),
        *_whole(":warning: ", plan.consequences),
    ]


def confirmation_message(asked: Confirmation) -> list[Json]:
    return [
        blocks.section("*You have NOT approved this yet.* If no dialog opened, confirm here."),
        *confirmation_blocks(asked.plan),
        *blocks.actions([blocks.button(CONFIRM, "Approve", asked.request_id, "primary")]),
    ]


def _whole(lead: str, text: str) -> list[Json]:
    """What is too long for one section goes on in the next."""
    pieces = textwrap.wrap(text, _PIECE, replace_whitespace=False, break_on_hyphens=False)
    return [blocks.section(f"{'' if number else lead}{prose(piece)}") for number, piece in enumerate(pieces)]
