"""A message's content, checked and taken from the arguments of a post, an update or a response."""

import copy
import json
from dataclasses import dataclass
from typing import Any

from sandbox.slack import blockkit, markup
from sandbox.slack.errors import Refusal
from sandbox.slack.records import Json

MAX_TEXT = 40_000


@dataclass(frozen=True)
class Content:
    body: Json
    mentions: frozenset[str] = frozenset()


def flag(arguments: Json, name: str, default: bool = False) -> bool:
    return str(arguments.get(name, default)).lower() in ("1", "true")


def structured(arguments: Json, name: str, error: str) -> Any:
    """An argument that a form carries as JSON text, and a JSON body as it is."""
    value = arguments.get(name)
    try:
        return json.loads(value) if isinstance(value, str) and value else copy.deepcopy(value)
    except json.JSONDecodeError as problem:
        raise Refusal(error, f"{name} is not JSON: {problem}") from None


def read_content(arguments: Json) -> Content:
    body: Json = {"text": str(arguments.get("text") or "")[:MAX_TEXT]}
    if blocks := structured(arguments, "blocks", "invalid_blocks_format"):
        blockkit.check_message_blocks(blocks)
        body["blocks"] = blocks
    if arguments.get("attachments"):
        raise Refusal("invalid_attachments", "the local Slack has no attachments")
    if not (body["text"] or blocks):
        raise Refusal("no_text")
    if metadata := structured(arguments, "metadata", "invalid_metadata_format"):
        if not isinstance(metadata, dict) or not {"event_type", "event_payload"} <= metadata.keys():
            raise Refusal("invalid_metadata_schema", "metadata needs event_type and event_payload")
        body["metadata"] = metadata
    link_names = flag(arguments, "link_names") or arguments.get("parse") == "full"
    in_text = markup.mentions_in(body["text"], link_names=link_names)
    return Content(body, frozenset(in_text | markup.mentions_in_blocks(blocks)))
