"""Argo CD's messages, made fit for a card."""

import re

from bot.api import quote
from handlers.shared.messages import understand

_WRAPPERS = re.compile(
    r"Failed to load target state: |failed to generate manifest for source \d+ of \d+: |rpc error: code = \w+ desc = "
    r'|one or more [a-z ]{1,60}, reason: |error when \w+ "/dev/shm/\d+": '
)
# kubectl quotes the patch or the object that it could not apply, which may be a Secret.
_PAYLOAD = re.compile(r"""\{\\?"(?:apiVersion|metadata|data|stringData)\\?":.*\}|map\["?(?:apiVersion|data)"?:.*\]""")
_MAX_READ = 20_000


def gist(message: str, limit: int = 400) -> str:
    """Without the wrappers. A long message keeps its end too, where the innermost error is."""
    line = " ".join(message.split())
    if len(line) > _MAX_READ and (payload := _PAYLOAD.search(line[:_MAX_READ] + "}]")):
        line = f"{line[: payload.start()]}…"
    text = quote(_WRAPPERS.sub("", _PAYLOAD.sub("…", line[:_MAX_READ])), _MAX_READ)
    return text if len(text) <= limit else f"{text[: limit // 3]} … {text[-limit * 2 // 3 :]}"


def said(message: str, limit: int = 400) -> str:
    return f"Argo CD says: {gist(message, limit)}"


def reading(message: str, setting: str = "") -> str:
    """What the general catalogue makes of it, and the change to make to `setting`; empty if it is not sure."""
    understood = understand(_PAYLOAD.sub("…", " ".join(message.split())[:_MAX_READ]))
    return "" if understood.fault is None or understood.vague else f"{understood.meaning} {understood.remedy(setting)}"
