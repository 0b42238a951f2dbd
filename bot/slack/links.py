"""The config file's `links`: the team's own pages for an object, on its card."""

import re
from collections.abc import Sequence
from urllib.parse import quote

from pydantic import Field, field_validator

from bot.api import Diagnosis, Json, Ref
from bot.model.base import Strict
from bot.model.config_types import Names, WordPatterns
from bot.model.globs import matches_in_any_case
from bot.slack import blocks, markup

_PLACEHOLDER = re.compile(r"\{(\w+)\}")
_KNOWN = ("cluster", "namespace", "kind", "name")
_MAX_SHOWN = 6
_MAX_URL = 2000


class Link(Strict):
    title: str = Field(min_length=1, max_length=40)
    url: str = Field(max_length=1500)
    kinds: WordPatterns = ("*",)
    clusters: Names = ("*",)

    @field_validator("url")
    @classmethod
    def _is_a_template(cls, url: str) -> str:
        if not re.fullmatch(r"https?://[^\s/@]+(?:/\S*)?", url):
            raise ValueError("expected an http or https address, with no spaces and no password")
        if unknown := [name for name in _PLACEHOLDER.findall(url) if name not in _KNOWN]:
            raise ValueError(
                f"there is no `{{{unknown[0]}}}`; there are {', '.join(f'`{{{each}}}`' for each in _KNOWN)}"
            )
        return url

    def to(self, ref: Ref) -> str | None:
        """None for an object that it is not meant for, or that has no namespace to put in."""
        namespace = ref.namespace or ref.scope.namespace
        values = {"cluster": ref.cluster, "namespace": namespace, "kind": ref.kind.lower(), "name": ref.name}
        meant = matches_in_any_case(ref.kind, self.kinds) and matches_in_any_case(ref.cluster, self.clusters)
        if not meant or not all(values[name] for name in _PLACEHOLDER.findall(self.url)):
            return None
        url = _PLACEHOLDER.sub(lambda found: quote(values[found[1]] or "", safe=""), self.url)
        # A log query has characters that would end a Slack link.
        return quote(url, safe="%/:?#[]@!$&'()*+,;=~")


def link_blocks(links: Sequence[Link], diagnosis: Diagnosis) -> list[Json]:
    """Each link is for the card's object, or failing that for its culprit."""
    refs = [diagnosis.target, *(finding.culprit for finding in diagnosis.findings[:1])]
    urls = ((link.title, next(filter(None, map(link.to, refs)), "")) for link in links)
    shown = [f"<{markup.escape(url)}|{markup.escape(title)}>" for title, url in urls if 0 < len(url) <= _MAX_URL]
    return blocks.context([" · ".join(shown[:_MAX_SHOWN])]) if diagnosis.verdict != "not-found" else []
