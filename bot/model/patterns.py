"""Regular expressions that take linear time whatever the pattern and the text, since both may come from outside."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import Any, cast


class Pattern:
    """RE2's syntax: Python's, without look-around and back-references. Compiled when first used."""

    def __init__(self, source: str) -> None:
        self.source = source

    @cached_property
    def _compiled(self) -> Any:
        import re2  # most commands match nothing, and start faster without it

        options = re2.Options()
        options.log_errors = False
        try:
            return re2.compile(self.source, options)
        except re2.error as error:
            raise ValueError(f"not an RE2 regular expression: {error.args[0].decode(errors='replace')}") from None

    @property
    def names(self) -> frozenset[str]:
        """Of its groups. Raises `ValueError` if the pattern is malformed."""
        return frozenset(self._compiled.groupindex)

    def search(self, text: str) -> re.Match[str] | None:
        return next(self.finditer(text), None)

    def finditer(self, text: str) -> Iterator[re.Match[str]]:
        # JSON can carry half of a surrogate pair, which RE2's UTF-8 can't.
        return cast(Iterator[re.Match[str]], self._compiled.finditer(text.encode(errors="replace").decode()))
