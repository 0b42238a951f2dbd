"""The `graph` command."""

from bot.api import Argument, Command, Investigation, Invocation, Option, Report


def _graph(investigation: Investigation, invocation: Invocation) -> Report:
    from bot.graphs.report import usage_report  # other commands start faster without it

    return usage_report(investigation, invocation)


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
