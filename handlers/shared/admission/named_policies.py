"""The policy object behind a webhook's denial."""

from bot.api import Investigation, Obj
from handlers.shared.tracing.kinds import is_custom
from handlers.shared.tracing.trail import mentions

_MAX_KINDS = 12


def named_policy(investigation: Investigation, webhook_name: str, reason: str) -> Obj | None:
    """An engine's webhook shares a word with the group of its policies, and its denial names the one that spoke."""
    reader, words = investigation.reader, set(webhook_name.split("."))
    served = [
        each.type
        for each in reader.catalog().preferred.values()
        if is_custom(each.group) and words.intersection(each.group.split(".")[-2:-1])
        if each.type.kind.endswith("Policy") or each.group.startswith("constraints.")
    ]
    for kind in served[:_MAX_KINDS]:
        with investigation.checking(f"the {kind.kind} objects", essential=False):
            for policy in reader.list(kind):
                at_home = policy.namespace is None or mentions(reason, policy.namespace)
                if at_home and (f" {policy.name}:" in reason or f"[{policy.name}]" in reason):
                    return policy
    return None
