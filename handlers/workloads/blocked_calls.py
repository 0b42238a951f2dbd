"""Whether a NetworkPolicy drops a pod's call to a Service."""

from dataclasses import replace

from bot.api import Finding, Obj, listing
from handlers.shared.pods.backends import inspect_service
from handlers.shared.pods.policies import Connection, End, foreign_policies, rulings
from handlers.workloads import causes
from handlers.workloads.facts import PodFacts

DNS_PORT = 53


def policy_finding(facts: PodFacts, service: Obj, port: int | None, *, certain: bool) -> Finding | None:
    investigation = facts.investigation
    backend = inspect_service(investigation, service.namespace or "", service.name, port)
    if not backend.pods or not backend.target_port:
        return None
    protocol = "UDP" if port == DNS_PORT else "TCP"
    call = Connection(End.of(facts.pod), End.of(backend.pods[0]), backend.target_port, protocol)
    closed = [each for each in rulings(investigation.reader, call) if each.allowed is False]
    if not closed:
        return None
    alone = not foreign_policies(investigation, facts.pod.namespace, service.namespace)
    rules = listing(each.missing_rule(replace(call, protocol="TCP")) for each in closed)
    return causes.CALL_BLOCKED.finding(
        closed[0].policies[0].ref,
        f"under {listing((policy.ref for each in closed for policy in each.policies), 3)}, "
        f"it may not reach {service.ref}",
        evidence=[f"{backend.describe}, and no rule admits the call"],
        advice=f"Add {rules}{', for UDP and TCP' if port == DNS_PORT else ''}.",
        certainty="confirmed" if certain and alone else "likely",
    )
