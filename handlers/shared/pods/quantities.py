"""Sums of resources, and what a pod asks for."""

import re
from collections import Counter
from collections.abc import Mapping

from bot.api import Json, UsageError, dig, quantity, quote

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


def size_text(amount: int) -> str:
    """A quantity of at least this many thousandths of a byte, in whole Mi or Gi."""
    mebibytes = -(-amount // (_BINARY["Mi"] * 1000))
    return f"{mebibytes}Mi" if mebibytes % 1024 else f"{mebibytes // 1024}Gi"


def typed_size(text: str, example: str) -> str:
    """A unit is required: `512` would be bytes, and `512m` half of one."""
    if not re.fullmatch(r"\d{1,6}(?:\.\d{1,3})?[MGT]i?", text) or not millis(text):
        raise UsageError(f"`{quote(text, 40)}` is not a size. Give it with its unit (Mi, Gi or Ti), as in `{example}`.")
    return text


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
