"""A graph as a chat message."""

from typing import Literal

from bot.model.graphs import Graph
from bot.model.messages import Content, Notice


class GraphCard(Content):
    kind: Literal["graph"] = "graph"
    graph: Graph

    def in_words(self, why: str) -> Notice:
        """For where no file can be sent."""
        return Notice(lines=tuple((line,) for line in (f"{self.graph.title}:", *self.graph.caption, why)))
