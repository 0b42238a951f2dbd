"""The `graph` command, and the graphs that follow a card."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import timedelta
from typing import cast

from bot.api import (
    Argument,
    Command,
    Diagnosis,
    Investigation,
    Invocation,
    Option,
    Report,
    Row,
    UsageError,
    did_you_mean,
    quote,
)
from bot.changes.timeline import span_of
from bot.commands.lanes import Busy, ClusterLanes
from bot.diagnosis.engine import Engine, Inquiry
from bot.diagnosis.registry import Registry
from bot.graphs.choice import RESOURCES, USUAL_SPAN, graphs_of, graphs_of_finding, resources_in
from bot.graphs.contents import GraphCard
from bot.graphs.prometheus import FROM_ENVIRONMENT, NoGraph, Prometheus, Servers
from bot.model.errors import UserError
from bot.model.graphs import Graph
from bot.model.messages import Content, Notice, Place, Post, Priority
from bot.store.connection import StoreDown
from bot.store.outbox import Outbox

Drawing = Callable[[Inquiry, Prometheus], Iterable[Graph | NoGraph]]


def servers_in(registry: Registry) -> Servers:
    """Those of the config file. A terminal has none, and takes one from the environment."""
    return next((each for each in registry.extensions if isinstance(each, Servers)), FROM_ENVIRONMENT)


def _graph(investigation: Investigation, invocation: Invocation) -> Report:
    inquiry, only = cast(Inquiry, investigation), (invocation["only"] or "").lower()
    span: timedelta = span_of(invocation["since"], USUAL_SPAN)
    if only and only not in RESOURCES:
        raise UsageError(
            f"`--only` takes `memory`, `cpu` or `volume`, not `{quote(only, 40)}`.{did_you_mean(only, RESOURCES)}"
        )
    obj = inquiry.find(invocation["target"])
    servers = servers_in(inquiry.registry)
    if (server := servers.of(obj.cluster)) is None:
        raise UsageError(f"No Prometheus is set for cluster `{obj.cluster}`. {servers.how_to_add}")
    found = gathered(lambda: graphs_of(inquiry, server, obj, [only] if only else RESOURCES, span))
    graphs = tuple(each for each in found if isinstance(each, Graph))
    return Report(
        title=f"Usage of {obj.ref}" if found else f"{obj.ref} has no {only} to draw",
        subject=obj.ref,
        rows=tuple(Row(text=each.caption[0], details=tuple(each.caption[1:])) for each in graphs),
        notes=tuple(str(each) for each in found if isinstance(each, NoGraph)),
        graphs=graphs,
        inconclusive=not graphs,
    )


def gathered(draw: Callable[[], Iterable[Graph | NoGraph]]) -> list[Graph | NoGraph]:
    """What was drawn before the server failed is kept."""
    found: list[Graph | NoGraph] = []
    try:
        found.extend(draw())
    except NoGraph as failure:
        found.append(failure)
    return found


GRAPH = Command(
    "graph",
    "draw memory, CPU and volume use against their limits",
    _graph,
    [Argument("target", "object", kind="deployment", shown_as="<kind> [namespace/]<name>")],
    [
        Option("since", "how far back, such as `30m` or `7d`; by default `6h`", "text"),
        Option("only", "`memory`, `cpu` or `volume`", "text"),
    ],
    role="viewer",
)


@dataclass(frozen=True)
class Illustrator:
    """It has lanes of its own, so that no card waits for Prometheus. A graph that a restart catches is lost."""

    engine: Engine
    outbox: Outbox
    lanes: ClusterLanes = field(default_factory=lambda: ClusterLanes(threads=2, waiting=20))

    def follow_card(self, key: str, place: Place, diagnosis: Diagnosis) -> None:
        """`key` is the card's, and `diagnosis` is as it was shown."""
        if not diagnosis.requested and resources_in(diagnosis):
            thread = place if place.in_thread else Place(channel=place.channel, parent=key)
            cluster = diagnosis.target.scope.cluster
            self.post(key, thread, cluster, lambda inquiry, server: graphs_of_finding(inquiry, server, diagnosis))

    def post(self, key: str, place: Place, cluster: str, draw: Drawing) -> None:
        """Returns at once. Without a server for the cluster, nothing is posted."""
        server = servers_in(self.engine.registry).of(cluster)
        if server is None or cluster not in self.engine.clusters:
            return

        def work() -> None:
            try:
                found = gathered(lambda: draw(self.engine.investigate(cluster), server))
            except UserError as error:
                found = [NoGraph(str(error).rstrip("."))]
            self._put(key, place, found)

        try:
            self.lanes[cluster].submit(work)
        except Busy:
            self._put(key, place, [NoGraph("too many are waiting for Prometheus")])

    def _put(self, key: str, place: Place, found: Iterable[Graph | NoGraph]) -> None:
        with suppress(StoreDown):
            for number, each in enumerate(found):
                content: Content = GraphCard(graph=each) if isinstance(each, Graph) else Notice.of(str(each))
                post = Post(key=f"{key}-graph-{number}", place=place, content=content, priority=Priority.GRAPH)
                self.outbox.put(post, once=True)
