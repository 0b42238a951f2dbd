"""What lies between the ingress controller and an HTTP-01 solver: its pod, policies and Gateways."""

import re

from bot.api import Finding, Investigation, Json, Obj, dig, kinds, listing, quote, selects
from handlers.products.certmanager import causes, names
from handlers.products.certmanager.chain import children, covers, newest, says
from handlers.shared.pods.policies import opens_port

_NO_ANSWER = r"status code '50[234]'|[Tt]imeout|deadline exceeded"
_INJECTION_OFF = {"istio": 'sidecar.istio.io/inject: "false"', "linkerd": "linkerd.io/inject: disabled"}


def solver_pod(investigation: Investigation, challenge: Obj) -> Obj | None:
    reader = investigation.reader
    labelled = children(reader, challenge, kinds.POD, labels=names.SOLVER_LABEL)
    return newest(labelled or (pod for pod in reader.scan(kinds.POD, challenge.namespace) if pod.owned_by(challenge)))


def pod_findings(investigation: Investigation, challenge: Obj, issuer: Obj, reason: str) -> list[Finding]:
    pod = solver_pod(investigation, challenge)
    if pod and not pod.is_true("Ready") and (found := investigation.causes(pod, f"solver {pod.ref} is not ready")):
        return found
    if not re.search(_NO_ANSWER, reason):
        return []
    return _policy_findings(investigation, challenge, pod) or _sidecar_findings(challenge, pod, issuer)


def _policy_findings(investigation: Investigation, challenge: Obj, pod: Obj | None) -> list[Finding]:
    labels = pod.labels if pod else {names.SOLVER_LABEL: "true"}
    policies = [
        policy
        for policy in investigation.reader.list(kinds.NETWORK_POLICY, challenge.namespace)
        if "Ingress" in policy.spec.get("policyTypes", ["Ingress"]) and selects(policy.spec.get("podSelector"), labels)
    ]
    rules = [rule for policy in policies for rule in policy.spec.get("ingress") or [] if _opens_port(rule)]
    if not policies or any(map(_admits_other_namespaces, rules)):
        return []
    reach = "can be reached only from its own namespace" if rules else "can't be reached"
    return [
        causes.SOLVER_ISOLATED.finding(
            policies[0].ref,
            f"under {listing(policy.ref for policy in policies)}, the solver {reach}",
            evidence=[says(challenge)],
            advice=f"Add a NetworkPolicy that lets the ingress controller reach pods labelled"
            f" `{names.SOLVER_LABEL}=true` on TCP {names.SOLVER_PORT}. Keep the present ones.",
            certainty="likely" if rules else "confirmed",
        )
    ]


def _opens_port(rule: Json) -> bool:
    return opens_port(rule, names.SOLVER_PORT, "TCP", {("http", "TCP"): names.SOLVER_PORT})


def _admits_other_namespaces(rule: Json) -> bool:
    return not rule.get("from") or any("namespaceSelector" in peer or "ipBlock" in peer for peer in rule["from"])


def _sidecar_findings(challenge: Obj, pod: Obj | None, issuer: Obj) -> list[Finding]:
    if pod is None:
        return []
    lasting = [each for each in pod.spec.get("initContainers") or [] if each.get("restartPolicy") == "Always"]
    containers = [each["name"] for each in (*pod.spec["containers"], *lasting)]
    proxies = [name for name in containers if re.search("proxy|envoy|sidecar|dataplane", name)]
    if not proxies:
        return []
    switch = next((f" (`{text}`)" for mesh, text in _INJECTION_OFF.items() if mesh in proxies[0]), "")
    return [
        causes.SIDECAR.finding(
            issuer.ref,
            f"solver {pod.ref} was given the sidecar `{proxies[0]}`, which may refuse plain HTTP",
            evidence=[says(challenge)],
            advice=f"Turn injection off{switch} in the solver's `podTemplate.metadata` on {issuer.ref},"
            f" or let the mesh accept plain text on port {names.SOLVER_PORT}.",
            certainty="likely",
        )
    ]


def gateway_findings(investigation: Investigation, challenge: Obj, issuer: Obj) -> list[Finding]:
    reader = investigation.reader
    if not reader.serves(names.GATEWAY):
        summary = "the solver needs the Gateway API, which this cluster does not have"
        advice = "Install its CRDs and restart cert-manager with the Gateway API enabled, or use an `ingress` solver."
        return [
            causes.GATEWAY_UNUSABLE.finding(
                issuer.ref, summary, evidence=[says(challenge)], advice=advice, certainty="confirmed"
            )
        ]
    parents = challenge.dig("spec", "solver", "http01", "gatewayHTTPRoute", "parentRefs", default=[])
    faults = [_parent_fault(investigation, challenge, issuer, parent) for parent in parents]
    if faults and all(faults):
        return list(filter(None, faults))
    return _refused_route(investigation, challenge)


def _parent_fault(investigation: Investigation, challenge: Obj, issuer: Obj, parent: Json) -> Finding | None:
    if parent.get("kind", "Gateway") != "Gateway":
        return None
    reader = investigation.reader
    ref = reader.ref(names.GATEWAY, quote(parent.get("name")), parent.get("namespace") or challenge.namespace)
    gateway = reader.fetch(ref)
    if gateway is None:
        summary = f"the solver attaches its route to {ref}, which does not exist"
        advice = f"Correct `gatewayHTTPRoute.parentRefs` on {issuer.ref}. Without `namespace`, it is the Certificate's."
        return causes.GATEWAY_UNUSABLE.finding(
            issuer.ref, summary, evidence=[says(challenge)], advice=advice, certainty="confirmed"
        )
    host = str(challenge.spec.get("dnsName"))
    listeners = [each for each in gateway.spec.get("listeners") or [] if _listens(each, parent, host)]
    if any(_accepts(investigation, gateway, listener, challenge) for listener in listeners):
        return None
    summary = f"{ref} has no HTTP listener for `{quote(host)}`"
    advice = "Add an HTTP listener on port 80, and check the solver's `sectionName`. The CA starts with plain HTTP."
    if listeners:
        summary = f"the HTTP listener of {ref} accepts no routes from namespace `{challenge.namespace}`"
        advice = "Admit that namespace in the listener's `allowedRoutes.namespaces`."
    return causes.GATEWAY_UNUSABLE.finding(
        ref, summary, evidence=[says(challenge)], advice=advice, certainty="confirmed"
    )


def _listens(listener: Json, parent: Json, host: str) -> bool:
    pattern = listener.get("hostname") or host
    matches = covers(pattern, host) or (pattern.startswith("*.") and host.endswith(pattern[1:]))
    return listener.get("protocol") == "HTTP" and matches and parent.get("sectionName") in (None, listener.get("name"))


def _accepts(investigation: Investigation, gateway: Obj, listener: Json, challenge: Obj) -> bool:
    rule = dig(listener, "allowedRoutes", "namespaces", default={})
    if rule.get("from") == "Selector":
        namespace = investigation.reader.get(kinds.NAMESPACE, challenge.namespace or "")
        return namespace is not None and selects(rule.get("selector"), namespace.labels)
    return rule.get("from") == "All" or gateway.namespace == challenge.namespace


def _refused_route(investigation: Investigation, challenge: Obj) -> list[Finding]:
    reader = investigation.reader
    route = newest(children(reader, challenge, names.HTTP_ROUTE)) if reader.serves(names.HTTP_ROUTE) else None
    parents = dig(route, "status", "parents", default=[])
    verdicts = [each for parent in parents for each in parent.get("conditions") or [] if each.get("type") == "Accepted"]
    if route is None or not verdicts or any(each.get("status") != "False" for each in verdicts):
        return []
    return [
        causes.GATEWAY_UNUSABLE.finding(
            route.ref,
            f"no Gateway accepts the solver's {route.ref} (`{quote(verdicts[0].get('reason'))}`)",
            evidence=[says(route, verdicts[0].get("message", "")), says(challenge)],
            advice="Mend the Gateway's listener, or the solver's `parentRefs`. cert-manager rewrites the route itself.",
            certainty="confirmed",
        )
    ]
