"""Signs that a fault which came with a release is not the release's doing."""

import re
from collections import Counter
from collections.abc import Sequence

from bot.api import Finding, Json, Obj, dig
from handlers.shared.pods.quantities import amounts
from handlers.shared.pods.workloads import container_specs, is_ready
from handlers.workloads import causes
from handlers.workloads.facts import containers_of


def alibi(root: Finding, old: Json, new: Json, new_pods: Sequence[Obj]) -> str:
    """A line of evidence that clears the change from template `old` to `new`, or nothing."""
    outage = root.cause in (causes.IMAGE_THROTTLED.id, causes.REGISTRY_UNREACHABLE.id)
    if outage and _registries(new) <= _registries(old):
        return "The earlier images come from the same registry"
    if root.cause == causes.IMAGE_DENIED.id and _repositories(new) <= _repositories(old) and _login(new) == _login(old):
        return "The earlier images come from the same repository, with the same credentials"
    if root.cause == causes.NO_ROOM.id:
        return "" if _requested(new) - _requested(old) else "The new pods ask for no more than the earlier ones"
    well = (pod for pod in new_pods if is_ready(pod) and not any(each.restarts for each in containers_of(pod)))
    if pod := next(well, None):
        return f"Pod `{pod.name}` of the new revision runs well, so the fault may lie with one pod's node or data"
    return ""


def _repositories(template: Json) -> set[str]:
    return {re.sub(r"[:@][^/]*$", "", str(each.get("image"))) for each in container_specs(template["spec"])}


def _registries(template: Json) -> set[str]:
    parts = (name.partition("/") for name in _repositories(template))
    return {host if slash and ("." in host or ":" in host) else "docker.io" for host, slash, _ in parts}


def _login(template: Json) -> list[object]:
    return [template["spec"].get(key) for key in ("imagePullSecrets", "serviceAccountName")]


def _requested(template: Json) -> Counter[str]:
    """A limit without a request becomes the request when the pod is made."""
    total: Counter[str] = Counter()
    for each in (template["spec"], *container_specs(template["spec"])):
        limits, requests = (dig(each, "resources", side, default={}) for side in ("limits", "requests"))
        total += amounts(limits | requests)
    return total
