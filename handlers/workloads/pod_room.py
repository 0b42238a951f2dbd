"""Whether more pods, or larger ones, could be created and placed."""

from collections import Counter

from bot.api import Answer, Investigation, Json, Obj, dig, kinds, unknown, yes
from handlers.shared.pods.quantities import amounts
from handlers.workloads.node_fit import fit_of


def charged(spec: Json) -> Counter[str]:
    """What one pod counts against a quota. A limit without a request is the request too."""
    total = Counter(pods=1000)
    for container in spec.get("containers") or []:
        limits = dig(container, "resources", "limits", default={})
        requests = {**limits, **dig(container, "resources", "requests", default={})}
        for side, stated in (("limits", limits), ("requests", requests)):
            total.update({f"{side}.{name}": amount for name, amount in amounts(stated).items()})
    return total


def has_a_node(investigation: Investigation, pod: Obj) -> Answer:
    """Never no, as nodes may come on demand."""
    reader = investigation.reader
    fit = fit_of(reader, pod, reader.list(kinds.NODE), [])
    if fit.left:
        return yes()
    return unknown(f"no node has room for such a pod now{f' ({fit.exclusions[-1].reason})' if fit.exclusions else ''}")
