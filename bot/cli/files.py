"""Reads a file that a person names on the command line."""

import sys
from pathlib import Path

from bot.api import UsageError
from bot.model.encoding import decode

MAX_BYTES = 32 * 1024 * 1024


def read_text(name: str, limit: int = MAX_BYTES) -> str:
    """`-` is standard input."""
    try:
        if name == "-":
            content = sys.stdin.buffer.read(limit + 1)
        else:
            with Path(name).expanduser().open("rb") as file:
                content = file.read(limit + 1)
    except OSError as error:
        raise UsageError(f"{name} can't be read: {error.strerror}.") from None
    if len(content) > limit:
        raise UsageError(f"{name} is larger than {limit // 2**20} MiB.")
    return decode(content, "The input" if name == "-" else name)
