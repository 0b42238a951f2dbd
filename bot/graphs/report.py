"""The answer to `graph`."""

from collections.abc import Callable, Iterable
from typing import cast

from bot.api import Investigation, Invocation, Report, Row, UsageError, did_you_mean, quote
from bot.changes.timeline import span_of
from bot.diagnosis.engine import Inquiry
from bot.diagnosis.registry import Registry
from bot.graphs.choice import RESOURCES, USUAL_SPAN, graphs_of
from bot.graphs.prometheus import FROM_ENVIRONMENT, NoGraph, Servers
from bot.model.graphs import Graph


def servers_in(registry: Registry) -> Servers:
    """Those of the config file. A terminal has none, and takes one from the environment."""
    return next(iter(registry.extensions_of(Servers)), FROM_ENVIRONMENT)


def usage_report(investigation: Investigation, invocation: Invocation) -> Report:
    inquiry, only = cast(Inquiry, investigation), (invocation["only"] or "").lower()
    span = span_of(invocation["since"], USUAL_SPAN)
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
