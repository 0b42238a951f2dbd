"""Whether a namespace's quotas have room for more."""

from collections.abc import Mapping

from bot.api import Answer, Reader, kinds, no, unknown, yes
from handlers.shared.pods.quantities import millis, show


def quota_room(reader: Reader, namespace: str | None, more: Mapping[str, int]) -> Answer:
    """`more` is in thousandths, under the names that a quota uses, such as `requests.memory`."""
    for quota in reader.list(kinds.RESOURCE_QUOTA, namespace):
        for name, hard in (quota.spec.get("hard") or {}).items():
            needed = more.get(name) or more.get(f"requests.{name}", 0)
            left = max(0, millis(hard) - millis(quota.dig("status", "used", name, default=0)))
            if needed > left:
                answer = unknown if quota.spec.get("scopes") or quota.spec.get("scopeSelector") else no
                return answer(f"{quota.ref} has {show(name, left)} of `{name}` left, and it takes {show(name, needed)}")
    return yes()
