"""Resource quantities such as `500m` and `10Gi`, and what a pod asks for."""

import re
from collections import Counter
from collections.abc import Mapping
from decimal import Decimal

from bot.api import Json, dig

_QUANTITY = re.compile(r"([+-]?(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d{1,3})?)([numkMGTPE]|[KMGTPE]i)?")
_BINARY = {f"{letter}i": 1024 ** (power + 1) for power, letter in enumerate("KMGTPE")}
_DECIMAL = {"n": -3, "u": -2, "m": -1, "": 0, "k": 1, "M": 2, "G": 3, "T": 4, "P": 5, "E": 6}


def quantity(text: object) -> Decimal:
    """In base units. The API server accepts no malformed quantity, so a missing one counts as zero."""
    match = _QUANTITY.fullmatch(str(text))
    if match is None:
        return Decimal(0)
    number, suffix = Decimal(match[1]), match[2] or ""
    if suffix.endswith("i"):
        return number * Decimal(1024) ** ("KMGTPE".index(suffix[0]) + 1)
    return number * Decimal(1000) ** _DECIMAL[suffix]


def millis(text: object) -> int:
    """In thousandths, so that sums are exact. What is no quantity counts as nothing."""
    return int(quantity(text) * 1000)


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
