"""Decodes a text file however an editor or a shell saved it."""

import io

from bot.model.errors import UsageError

_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]


def decode(content: bytes, name: str = "The input") -> str:
    # Imported here, as most terminal commands read no file.
    from charset_normalizer import from_bytes

    readings = from_bytes(content, cp_isolation=_ENCODINGS, threshold=100, preemptive_behaviour=False)
    # Not its `best`, which takes rare Chinese characters in UTF-8 for Windows-1252.
    text = min(readings, key=lambda each: each.encoding != "utf_8", default=None)
    if text is None:
        raise UsageError(f"{name} is not text in UTF-8, UTF-16, UTF-32 or Windows-1252. Save it as UTF-8.")
    return io.StringIO(str(text), newline=None).read().removesuffix("\x1a")
