"""The few finalizers whose owner, or whose cleanup, can't be worked out from the cluster."""

import re
from dataclasses import dataclass, field

from handlers.shared.product_tables import product_table

ANYTHING = "what the operator made outside the cluster, such as cloud resources, DNS records or stored data"


@dataclass(frozen=True)
class Known:
    finalizers: str
    """A regular expression for the whole finalizer."""
    owner: str
    workloads: str | None = None
    """A regular expression for the whole name, `app` label or image name of the owner's workload."""
    lease: str | None = None
    """A regular expression for the whole name of its leader Lease."""
    leaves: str = ANYTHING
    """What may be left behind if the finalizer is removed by hand."""
    own_kinds_leave: str = ""
    """What else, if a custom resource holds it."""
    may_run_outside: bool = False
    """A cloud provider or distribution can run it unseen. Otherwise, where it has no workload or Lease, it is gone."""
    prompt_on: tuple[str, ...] = ()
    """The kinds that it lets go of within moments, so that there is nothing to wait for."""
    never_from: dict[str, str] = field(default_factory=dict)
    """By `Kind/name`, the objects that must keep it, with advice."""
    while_installed: str = ""


_TABLE = product_table("finalizers", list[Known])


def known_finalizer(finalizer: str) -> Known | None:
    return next((entry for entry in _TABLE if re.fullmatch(entry.finalizers, finalizer)), None)
