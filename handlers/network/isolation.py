"""Whether NetworkPolicies shut all of a Service's pods off from everyone."""

from collections.abc import Sequence

from bot.api import Finding, Investigation, Kind, Obj, kinds, listing, selects
from handlers.network import causes
from handlers.shared.pods.add_ons import add_ons
from handlers.shared.pods.ports import opens_port, port_numbers


def isolation_findings(investigation: Investigation, service: Obj, pods: Sequence[Obj]) -> list[Finding]:
    """Who calls a Service is not known, so a rule that admits anyone at all counts."""
    reader, entries = investigation.reader, service.spec.get("ports") or []
    targets = [entry.get("targetPort") or entry["port"] for entry in entries]
    with investigation.checking(f"the NetworkPolicies in front of {service.ref}"):
        policies = reader.list(kinds.NETWORK_POLICY, service.namespace)
        closed = [_closed_by(policies, pod, targets) for pod in pods]
        if not targets or not all(closed) or any(reader.serves(Kind(*each)) for each in add_ons().network_policies):
            return []
        finding = causes.ISOLATED.finding(
            closed[0][0].ref,
            f"under {listing(each.ref for each in closed[0])}, nothing may reach port {listing(targets, word='or')} "
            f"of the pods behind {service.ref}",
            evidence=["This holds only if the cluster's network plugin enforces NetworkPolicies."],
            advice="Add a NetworkPolicy that admits the callers. It must name the pods' port, not the Service's.",
            certainty="likely",
        )
        return [finding]
    return []


def _closed_by(policies: Sequence[Obj], pod: Obj, targets: Sequence[int | str]) -> list[Obj]:
    isolating = [
        policy
        for policy in policies
        if "Ingress" in policy.spec.get("policyTypes", ["Ingress"])
        and selects(policy.spec.get("podSelector"), pod.labels)
    ]
    named = port_numbers(pod)
    rules = [rule for policy in isolating for rule in policy.spec.get("ingress") or []]
    opened = any(opens_port(rule, named.get(str(target), target), named) for rule in rules for target in targets)
    return [] if opened or pod.spec.get("hostNetwork") else isolating
