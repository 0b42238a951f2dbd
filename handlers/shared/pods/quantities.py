"""Sums of resources, and what a pod asks for."""

from collections import Counter
from collections.abc import Mapping

from bot.api import Json, dig, quantity

_BINARY = {f"{letter}i": 1024 ** (power + 1) for power, letter in enumerate("KMGTPE")}


def millis(text: object) -> int:
    """In thousandths, so that sums are exact. What is no quantity counts as nothing."""
    return int(quantity(str(text)) * 1000)


def show(resource: str, amount: int) -> str:
    if "memory" in resource or "storage" in resource or "hugepages" in resource:
        for suffix, size in reversed(_BINARY.items()):
            if amount >= size * 1000:
                return f"{round(amount / size / 1000, 1):g}{suffix}"
    return f"{amount}m" if amount % 1000 else str(amount // 1000)


def amounts(resources: Mapping[str, object] | None) -> Counter[str]:
    return Counter({name: millis(value) for name, value in (resources or {}).items()})


def requests_of(spec: Json) -> Counter[str]:
    """As the scheduler counts: init containers run one at a time, beside the sidecars before them."""
    sidecars: Counter[str] = Counter()
    peak: Counter[str] = Counter()
    for container in spec.get("initContainers") or []:
        own = amounts(dig(container, "resources", "requests"))
        peak |= sidecars + own
        if container.get("restartPolicy") == "Always":
            sidecars += own
    running = sum((amounts(dig(each, "resources", "requests")) for each in spec.get("containers") or []), sidecars)
    whole = Counter({**(running | peak), **amounts(dig(spec, "resources", "requests"))})
    return whole + amounts(spec.get("overhead")) + Counter(pods=1000)
