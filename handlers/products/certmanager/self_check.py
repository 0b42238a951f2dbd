"""Why cert-manager's own request for an HTTP-01 token fails, once the solver's setup is ruled out."""

import re

from bot.api import Finding, Investigation, Obj, Ref, kinds, quote
from handlers.products.certmanager import causes
from handlers.products.certmanager.chain import Chain, children, message_of, renew_hint, says
from handlers.products.certmanager.presenting import path_type_finding
from handlers.products.certmanager.routing import Routing, addresses_of, routing_of
from handlers.products.certmanager.solver_path import solver_pod

REDIRECT = (
    r"wrong status code '30\d'|self check GET request 'http://[^' ]{1,600}': Get \\?\"?https://"
    r"|remote server returned an.{0,80}\b30[1278]\b|Invalid response from https://|Fetching https://"
    r"|stopped after 10 redirects"
)
_NO_CONNECTION = r"failed to perform self check|acme:error:connection"
_STATUS_ADVICE = (
    ("40[13]", "Exempt `/.well-known/acme-challenge/` from the login, allow-list or firewall in front of the host."),
    ("50[234]", "The ingress controller can't reach the solver pod. Check its log, and policies between the two."),
    (
        "",
        "Check that the host's DNS record points at this cluster's ingress, with no CDN or other server between."
        " If the controller gives each Ingress its own address, or allows one Ingress a host, annotate the host's"
        ' Ingress with `acme.cert-manager.io/http01-edit-in-place: "true"`.',
    ),
)


def never_arrived(*messages: str) -> bool:
    """The request for the token got no answer at all, so it says nothing of what lies behind the load balancer."""
    return any(re.search(_NO_CONNECTION, text) and not re.search(REDIRECT, text) for text in messages)


def self_check_findings(investigation: Investigation, chain: Chain, challenge: Obj) -> list[Finding]:
    reason, late = message_of(challenge), chain.overdue(investigation.now)
    routing = routing_of(investigation, challenge)
    if re.search(REDIRECT, reason):
        return [_redirected(chain, challenge, routing)]
    if "failed to perform self check" in reason:
        if re.search(r"no such host|server misbehaving|lookup \S+ on", reason):
            return [_unresolved(challenge, routing)]
        return [_unreachable(investigation, challenge, routing)]
    if "status code '503'" in reason and _exact_path_unserved(investigation, challenge, routing, late):
        summary = "the solver's Ingress has `pathType: Exact`, which OpenShift and some older controllers do not serve"
        return [path_type_finding(investigation, challenge, summary, reason, "likely")]
    # For its first moments, any solver is answered for by something else.
    if late and re.search("wrong status code|did not get expected response", reason):
        return [_wrong_answer(investigation, challenge, routing)]
    return []


def _front(challenge: Obj, routing: Routing) -> Ref:
    return (routing.host_ingresses[0] if routing.host_ingresses else challenge).ref


def _redirected(chain: Chain, challenge: Obj, routing: Routing) -> Finding:
    settings = [
        f"{ingress.ref} has `{key}: {quote(value, 80)}`."
        for ingress in routing.host_ingresses
        for key, value in ingress.annotations.items()
        if "redirect" in f"{key}{value}".lower() and value.lower() != "false" and "last-applied" not in key
    ]
    return causes.REDIRECTED.finding(
        _front(challenge, routing),
        f"requests for the token at `{quote(routing.host)}` are redirected, and do not reach the solver",
        evidence=[says(challenge), *settings[:2]],
        advice="Exempt `/.well-known/acme-challenge/` from the redirect, for this host only. If HTTPS fails just for"
        ' want of a certificate, the annotation `cert-manager.io/issue-temporary-certificate: "true"` helps.'
        + renew_hint(chain),
        certainty="likely",
    )


def _unresolved(challenge: Obj, routing: Routing) -> Finding:
    address = min((each for ingress in routing.host_ingresses for each in addresses_of(ingress)), default=None)
    target = f"`{quote(address)}`" if address else "the ingress controller"
    return causes.UNRESOLVED.finding(
        challenge.ref,
        f"`{quote(routing.host)}` does not resolve from inside the cluster",
        evidence=[says(challenge)],
        advice=f"Point a public DNS record at {target}. If there is one, a private zone hides it from the cluster:"
        " set `--acme-http01-solver-nameservers` on cert-manager. A new record may only need a few minutes.",
        certainty="likely",
    )


def _unreachable(investigation: Investigation, challenge: Obj, routing: Routing) -> Finding:
    with investigation.checking("the ingress controller's load balancer", essential=False):
        for service in _load_balancers(investigation, challenge, routing):
            if all(port.get("port") != 80 for port in service.spec.get("ports") or []):
                summary = f"{service.ref}, the host's load balancer, has no port 80"
                advice = "Open port 80 on it: HTTP-01 always starts there. Or use a DNS-01 solver."
                return causes.UNREACHABLE.finding(
                    service.ref, summary, evidence=[says(challenge)], advice=advice, certainty="confirmed"
                )
            if _short_circuited(service) and (sign := _proxy_protocol(investigation, service)):
                return _hairpin(challenge, service, sign)
    return causes.UNREACHABLE.finding(
        challenge.ref,
        f"cert-manager gets no answer from `{quote(routing.host)}` on port 80",
        evidence=[says(challenge)],
        advice="Try that URL from outside. If it answers, the cluster can't reach its own public address (hairpin"
        " routing, or an egress policy): resolve the host to the ingress Service inside the cluster. If not, open"
        " port 80. A DNS-01 solver needs neither.",
        certainty="likely",
    )


def _load_balancers(investigation: Investigation, challenge: Obj, routing: Routing) -> list[Obj]:
    """Those with the host's address or, when that is unknown, those that look like an ingress controller's."""
    ingresses = [*routing.host_ingresses, *filter(None, [routing.solver_ingress])]
    addresses = {address for ingress in ingresses for address in addresses_of(ingress)}
    addresses |= set(re.findall(r"(?:dial tcp |->)([\d.]+):80\b", message_of(challenge)))
    services = [each for each in investigation.reader.scan(kinds.SERVICE) if each.spec.get("type") == "LoadBalancer"]
    if addresses:
        matching = [each for each in services if addresses & addresses_of(each)]
        return [each for each in matching if _has_http(each)] or matching
    return [each for each in services if _has_http(each) and re.search("ingress|traefik|nginx|haproxy", each.ref.path)]


def _has_http(service: Obj) -> bool:
    return any(port.get("port") == 80 for port in service.spec.get("ports") or [])


def _short_circuited(service: Obj) -> bool:
    """kube-proxy sends traffic for a published IP address straight to the pods."""
    entries = service.dig("status", "loadBalancer", "ingress", default=[])
    return any(entry.get("ip") and entry.get("ipMode") != "Proxy" for entry in entries)


def _proxy_protocol(investigation: Investigation, service: Obj) -> str | None:
    for key, value in service.annotations.items():
        if re.search("proxy-?protocol", key) and value.lower() not in ("false", "none", ""):
            return f"The Service has the annotation `{key}`."
    for config in investigation.reader.scan(kinds.CONFIG_MAP, service.namespace):
        if config.dig("data", "use-proxy-protocol") == "true":
            return f"{config.ref} sets `use-proxy-protocol`."
    return None


def _hairpin(challenge: Obj, service: Obj, sign: str) -> Finding:
    return causes.HAIRPIN.finding(
        service.ref,
        f"{service.ref} publishes an IP address, so requests from inside skip the load balancer and its PROXY header",
        evidence=[says(challenge), sign],
        advice="Have the Service publish a host name (on DigitalOcean, the annotation"
        " `service.beta.kubernetes.io/do-loadbalancer-hostname`), add a hairpin proxy, or use DNS-01."
        " Leave the PROXY protocol on: turning it off on one side breaks all traffic.",
        certainty="likely",
    )


def _exact_path_unserved(investigation: Investigation, challenge: Obj, routing: Routing, late: bool) -> bool:
    if routing.solver_ingress is None:
        return False
    rules = routing.solver_ingress.spec.get("rules") or []
    exact = any(path.get("pathType") == "Exact" for rule in rules for path in (rule.get("http") or {}).get("paths", []))
    ingress_class = routing.classes.get(routing.asked or "")
    openshift = "openshift" in f"{routing.asked}{ingress_class.spec.get('controller') if ingress_class else ''}"
    pod = solver_pod(investigation, challenge)
    return exact and ((late or openshift) if pod is None else pod.is_true("Ready"))


def _wrong_answer(investigation: Investigation, challenge: Obj, routing: Routing) -> Finding:
    reason = message_of(challenge)
    parts = {
        "pod": solver_pod(investigation, challenge),
        "Service": children(investigation.reader, challenge, kinds.SERVICE),
    }
    missing = [f"The solver has no {name}." for name, found in parts.items() if not found]
    unadopted = routing.solver_ingress and not routing.adopted
    advice = next(text for code, text in _STATUS_ADVICE if not code or re.search(f"status code '{code}'", reason))
    return causes.WRONG_ANSWER.finding(
        challenge.ref,
        f"`{quote(routing.host)}` answers, but not with the solver's token",
        evidence=[
            says(challenge),
            *missing,
            "No controller has given the solver's Ingress an address." if unadopted else "",
        ],
        advice=advice,
        certainty="likely",
    )
