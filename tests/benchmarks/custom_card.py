"""`why-stuck` on a custom resource among 300 CRDs in the running bot, from the command to the card."""

from concurrent.futures import ThreadPoolExecutor
from statistics import median

from tests.benchmarks import many_kinds
from tests.benchmarks.figures import Figure, check, duration
from tests.benchmarks.rig import timed_answer

ROUNDS = 15
_NAMESPACE = "tools"
_URL = "https://charts.example.com/stable"


def run(rig):
    cluster = rig.cluster
    many_kinds.install_crds(cluster)
    cluster.ensure_namespace(_NAMESPACE)
    for number, name, spec, failure in [
        (0, "release", {"chartRef": {"kind": "Widget1", "name": "chart"}}, "the chart is not ready"),
        (1, "chart", {"sourceRef": {"kind": "Widget2", "name": "source"}}, "the source is not ready"),
        (2, "source", {"url": _URL}, f"failed to fetch {_URL}/index.yaml : 404 Not Found"),
    ]:
        cluster.create(many_kinds.widget(number, name, _NAMESPACE, spec, failure))
    paths = [resource.path(_NAMESPACE) for resource in many_kinds.listable(cluster)]
    present = [item["metadata"]["name"] for path in paths for item in cluster.api.call("GET", path)["items"]]
    with rig.bot() as bot, ThreadPoolExecutor(16) as pool:
        _card(bot)
        with rig.profiling("custom", bot.fronts[0]):
            rounds = [(_card(bot), many_kinds.bare_sweep(cluster, pool, paths, present)) for _ in range(ROUNDS)]
    card, sweep = map(median, zip(*rounds, strict=True))
    return [
        Figure(
            f"`why-stuck` on a custom resource with {many_kinds.CRDS} CRDs, command to card",
            f"{duration(card)}: {card / sweep:.1f}× the sweep",
            f"bare sweep of {len(paths)} kinds {duration(sweep)}",
            "within 2× of the sweep",
            card <= 2 * sweep,
        )
    ]


def _card(bot):
    seconds, card = timed_answer(bot, f"why-stuck widget0 {_NAMESPACE}/release")
    check("spec.url" in card.plain and f"{_NAMESPACE}/source" in card.plain, card)
    return seconds
