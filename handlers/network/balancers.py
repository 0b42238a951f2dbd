"""A LoadBalancer Service that has no address."""

from datetime import datetime, timedelta

from bot.api import Cause, Finding, Investigation, Obj, kinds, parse_time, quote
from handlers.network import causes
from handlers.shared.health.events import telling_events
from handlers.shared.pods.add_ons import add_ons
from handlers.shared.pods.hints import hint_for
from handlers.shared.tracing.relayed import relayed

PATIENCE = timedelta(minutes=10)

_EXCLUDED = "node.kubernetes.io/exclude-from-external-load-balancers"


def has_address(obj: Obj) -> bool:
    return bool(obj.dig("status", "loadBalancer", "ingress"))


def lacks_address(service: Obj) -> bool:
    wanted = service.spec.get("type") == "LoadBalancer"
    return wanted and not has_address(service) and not service.spec.get("externalIPs")


def is_new(investigation: Investigation, obj: Obj) -> bool:
    """What it needs may be further down the same `apply`."""
    return obj.created is not None and abs(investigation.now - obj.created) < investigation.settling


def waiting_since(obj: Obj, events: list[Obj]) -> datetime | None:
    times = [obj.created, *(parse_time(event.get("firstTimestamp")) for event in events)]
    return min(filter(None, times), default=None)


def last_warning(events: list[Obj]) -> Obj | None:
    """Unless a success has come after it."""
    for event in reversed(events):
        if event.get("type") == "Warning":
            return event
        if event.get("reason") in ("EnsuredLoadBalancer", "SuccessfullyReconciled", "IPAllocated"):
            break
    return None


def complaint(cause: Cause, obj: Obj, controller: str, warning: Obj) -> Finding:
    advice = hint_for("balancer", warning.get("message"))
    advice = advice or "Look for what this names in its annotations and spec, then in its controller's log."
    return cause.finding(
        obj.ref,
        f"{controller} reports an error for {obj.ref}",
        evidence=[f"Event `{quote(warning.get('reason'))}`: {quote(warning.get('message'))}"],
        advice=f"{advice} It retries by itself.",
        certainty="confirmed",
    )


def balancer_findings(investigation: Investigation, service: Obj) -> list[Finding]:
    """Empty while a controller is at work on it."""
    reader = investigation.reader
    events = telling_events(reader, service)
    if warning := last_warning(events):
        bare = complaint(causes.BALANCER_FAILED, service, "the load balancer's controller", warning)
        return relayed(investigation, bare, [service], str(warning.get("message")))
    for product, selector in add_ons().balancer_daemons.items():
        with investigation.checking(f"the pods by which {product} provides a load balancer"):
            own = selector.format(name=service.name, namespace=service.namespace)
            for daemons in reader.list(kinds.DAEMON_SET, labels=own):
                return investigation.causes(daemons, f"{product} serves {service.ref} through {daemons.ref}")
    if not events and not service.finalizers:
        if is_new(investigation, service):
            return []
        # A lone control-plane node has that label from the start, so it leads only where a provider was chosen.
        chosen = service.spec.get("loadBalancerClass")
        return [*(without_nodes(investigation, service) if chosen else ()), _unclaimed(service)]
    since = waiting_since(service, events)
    if since and investigation.now - since < PATIENCE:
        return []
    summary = f"a controller has taken up {service.ref}, but reports neither an address nor an error"
    advice = "Read the log of the cloud controller manager, or of the load balancer's controller."
    slow = causes.BALANCER_SLOW.finding(service.ref, summary, advice=advice, certainty="likely")
    return [*without_nodes(investigation, service), slow]


def without_nodes(investigation: Investigation, service: Obj) -> list[Finding]:
    with investigation.checking("the nodes that a load balancer may use", essential=False):
        nodes = investigation.reader.list(kinds.NODE) if service.spec.get("type") == "LoadBalancer" else []
        if nodes and all(_EXCLUDED in node.labels for node in nodes):
            summary = f"every node has the label `{_EXCLUDED}`, so none can serve {service.ref}"
            advice = "Take that label off the nodes that should get its traffic, or add a node without it."
            return [causes.BALANCER_NO_NODES.finding(nodes[0].ref, summary, advice=advice, certainty="likely")]
    return []


def _unclaimed(service: Obj) -> Finding:
    advice = "Outside a cloud, install a load balancer provider, or use a NodePort or an Ingress. In a cloud, check "
    advice += "that its controller manager or load balancer controller runs."
    if wanted := service.spec.get("loadBalancerClass"):
        advice = f"Check that the controller for `loadBalancerClass: {wanted}` is installed and runs."
    return causes.BALANCER_UNCLAIMED.finding(
        service.ref,
        f"no controller has taken up {service.ref}",
        evidence=["It has no event and no finalizer; a controller adds one or the other within seconds."],
        advice=advice,
        certainty="likely",
    )
