"""What general code asks handlers/products about pods, nodes and Services."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache

from bot.api import Finding, Investigation, Json, Obj, Ref
from handlers.shared.product_tables import product_table


@dataclass(frozen=True)
class AddOns:
    sidecars: list[str]
    """Parts of the names of injected containers."""
    made_in_every_namespace: list[str]
    do_not_evict: dict[str, str]
    """Annotations by which a pod asks an autoscaler to leave it alone."""
    removal_taints: list[str]
    startup_taints: list[str]
    network_policies: list[tuple[str, str]]
    """The groups and kinds that can admit traffic which no NetworkPolicy mentions."""
    balancer_daemons: dict[str, str]
    """By product, the selector of the DaemonSet that provides a Service's load balancer."""
    certificate_issuers: dict[str, list[str]]
    """By product, the annotations by which an Ingress asks it for a certificate."""
    storage_drivers: dict[str, str]
    """How to install each."""
    metrics_adapters: dict[str, str]
    """What serves each API group."""


@cache
def add_ons() -> AddOns:
    return product_table("add_ons", AddOns)


@dataclass(frozen=True)
class FailingContainer:
    pod: Obj
    spec: Json
    workload: Ref
    """What must be changed if the pod's own spec is at fault."""
    log: str


@dataclass(frozen=True)
class LogReader:
    """An extension that knows one program's errors. It may take names from the log, and no other text."""

    read: Callable[[Investigation, FailingContainer], Sequence[Finding]]
