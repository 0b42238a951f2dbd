"""`why-stuck ingress`, and the patrol of Ingresses."""

from collections.abc import Iterator
from dataclasses import dataclass

from bot.api import Assessment, Finding, Investigation, Obj, Reader, Suspect, dig, kinds, listing, quote
from handlers.network import causes
from handlers.network.balancers import has_address, is_new
from handlers.network.ingress_addresses import address_findings
from handlers.network.ingress_classes import class_name, class_of, controller_findings
from handlers.network.services import assess_endpoints, reachable_ports
from handlers.shared.pods.absent import absent, near_names
from handlers.shared.pods.add_ons import add_ons
from handlers.shared.pods.secret_makers import declared_maker_of, maker_kinds

_MAX_BACKENDS = 25


@dataclass(frozen=True)
class Route:
    where: str
    service: str
    port: int | str | None


@dataclass
class _Outcome:
    findings: list[Finding]
    waiting_for: list[str]


def routes_of(ingress: Obj) -> list[Route]:
    """One for each Service and port."""
    backends = [("its default backend", ingress.spec.get("defaultBackend"))]
    for rule in ingress.spec.get("rules") or []:
        for path in dig(rule, "http", "paths", default=[]):
            backends.append((f"`{quote(rule.get('host', '') + path.get('path', '/'), 120)}`", path.get("backend")))
    routes: dict[tuple[str, int | str | None], Route] = {}
    for where, backend in backends:
        name, port = dig(backend, "service", "name"), dig(backend, "service", "port", default={})
        # One cloud's controller reads this port name as "the action is in an annotation", and looks for no Service.
        if name and port.get("name") != "use-annotation":
            route = Route(where, name, port.get("number") or port.get("name"))
            routes.setdefault((name, route.port), route)
    return list(routes.values())


def diagnose_ingress(investigation: Investigation, ingress: Obj) -> Assessment:
    outcome, routes = _Outcome([], []), routes_of(ingress)
    entry: list[Finding] = []
    with investigation.checking(f"the controller of {ingress.ref}", essential=not has_address(ingress)):
        entry = controller_findings(investigation, ingress)
        if not entry and not has_address(ingress) and not (entry := address_findings(investigation, ingress)):
            outcome.waiting_for.append("an address")
    for route in routes[:_MAX_BACKENDS]:
        with investigation.checking(f"the backend `{route.service}`"):
            _check_route(investigation, ingress, route, outcome)
    if routes[_MAX_BACKENDS:]:
        investigation.not_checked("its other backends", f"only the first {_MAX_BACKENDS} are looked at")
    for name in _tls_names(ingress):
        _check_tls(investigation, ingress, name, outcome)
    # A controller's complaint is often just an echo of a missing backend or Secret.
    echoes = [each for each in entry if each.cause == causes.SYNC_FAILED.id or each.certainty == "likely"]
    findings = [*(each for each in entry if each not in echoes), *outcome.findings, *echoes]
    if any(each.cause == causes.NO_ADDRESS.id for each in entry):
        # A controller that objects to a missing Secret says so. The others publish an address without it.
        findings.sort(key=lambda finding: finding.cause == causes.TLS_MISSING.id)
    if findings:
        return Assessment("stuck", "is not working" if has_address(ingress) else "has no address", findings)
    if outcome.waiting_for:
        return Assessment("progressing", f"waits for {listing(outcome.waiting_for)}")
    return Assessment("healthy", "has an address and ready backends", notes=_stale_address(investigation, ingress))


def _stale_address(investigation: Investigation, ingress: Obj) -> list[str]:
    with investigation.checking(f"the class of {ingress.ref}", essential=False):
        if (name := ingress.spec.get("ingressClassName")) and not class_of(investigation.reader, ingress):
            return [f"There is no IngressClass `{name}`. If its controller was removed, that address is out of date."]
    return []


def _has_port(service: Obj, route: Route) -> bool:
    ports = service.spec.get("ports") or []
    alias = service.spec.get("type") == "ExternalName"
    return alias or any(route.port in (each["port"], each.get("name")) for each in ports)


def _check_route(investigation: Investigation, ingress: Obj, route: Route, outcome: _Outcome) -> None:
    reader = investigation.reader
    ref = reader.ref(kinds.SERVICE, route.service, ingress.namespace)
    link, service = f"{ingress.ref} routes {route.where} to {ref}", reader.fetch(ref)
    if service is None and is_new(investigation, ingress):
        outcome.waiting_for.append(str(ref))
        return
    if service is None:
        advice = "Correct the name in the Ingress, or create the Service in the same namespace."
        outcome.findings.append(absent(investigation, causes.BACKEND_MISSING, ref, advice, link, ingress.ref))
        return
    if not _has_port(service, route):
        outcome.findings.append(_wrong_port(ingress, service, route, link))
    # Not the Service's whole diagnosis: an Ingress needs no external address from it.
    behind = assess_endpoints(investigation, service)
    outcome.findings += [finding.via(link) for finding in behind.findings]
    if behind.verdict == "progressing":
        outcome.waiting_for.append(f"the pods of {ref}")


def _wrong_port(ingress: Obj, service: Obj, route: Route, link: str) -> Finding:
    ports = service.spec.get("ports") or []
    offered = listing(f"{each['port']} (`{each['name']}`)" if each.get("name") else each["port"] for each in ports)
    meant = [each for each in ports if each.get("targetPort") == route.port] or ports
    change = f"to {meant[0]['port']}" if len(meant) == 1 else "to one of the Service's"
    return causes.BACKEND_PORT.finding(
        ingress.ref,
        f"{link}, which has no port `{route.port}`",
        evidence=[f"The Service's ports: {offered or 'none'}."],
        advice=f"Set the backend's port {change}. An Ingress names the Service's port, not the pod's.",
        certainty="confirmed",
    )


def _check_tls(investigation: Investigation, ingress: Obj, name: str, outcome: _Outcome) -> None:
    reader = investigation.reader
    secret = reader.ref(kinds.SECRET, quote(name), ingress.namespace)
    maker = declared_maker_of(investigation, secret)
    if maker:
        outcome.findings += investigation.causes(maker.ref, f"{ingress.ref} gets its TLS certificate from {maker.ref}")
        verdict = investigation.follow(maker.ref).verdict
        if verdict == "progressing":
            outcome.waiting_for.append(str(maker.ref))
        if verdict in ("stuck", "progressing"):
            return
    # Many installations may not read Secrets, and a sound maker vouches for its own.
    with investigation.checking(f"whether {secret} exists", essential=maker is None, beside=True):
        if "/" not in name and reader.get(kinds.SECRET, name, ingress.namespace, metadata_only=True) is None:
            if is_new(investigation, ingress):
                outcome.waiting_for.append(str(secret))
                return
            summary = f"{ingress.ref} names {secret} for TLS, which does not exist"
            seen = ["Visitors get the controller's default certificate, or no HTTPS at all."]
            advice = _how_to_get_secret(investigation, ingress, maker) + near_names(investigation, secret)
            outcome.findings.append(
                causes.TLS_MISSING.finding(secret, summary, evidence=seen, advice=advice, certainty="confirmed")
            )


def _how_to_get_secret(investigation: Investigation, ingress: Obj, maker: Obj | None) -> str:
    if maker:
        return f"{maker.ref} should make it: check that its controller runs."
    for issuer, keys in add_ons().certificate_issuers.items():
        if any(key in ingress.annotations for key in keys):
            if not any(kind.kind == "Certificate" for kind in maker_kinds(investigation.reader)):
                return f"The Ingress asks {issuer} for it, but {issuer} is not installed."
            return f"The Ingress asks {issuer} for it, but has no Certificate. Check its `tls.hosts`, and {issuer}."
    ways = (
        f"have {issuer} do so with the annotation `{keys[0]}`" for issuer, keys in add_ons().certificate_issuers.items()
    )
    return f"Create it in this namespace, or {listing(ways, word='or')}."


def suspect_ingresses(investigation: Investigation, namespace: str | None) -> Iterator[Suspect]:
    reader = investigation.reader
    ingresses = reader.list(kinds.INGRESS, namespace)
    publishing = {class_name(each) for each in ingresses if has_address(each)}
    silent = any(class_name(each) not in publishing for each in ingresses)
    warned = _warned_of(investigation, namespace) if silent else set()
    certificates = _tls_secrets(investigation, namespace) if any(map(_tls_names, ingresses)) else None
    # A solver's Ingress is an issuer's work in progress, and its Certificate answers for it.
    for ingress in (each for each in ingresses if dig(each.controller, "kind") != "Challenge"):
        # Some controllers never publish an address, so its lack alone counts only where others of the class have one.
        telling = class_name(ingress) in publishing or (ingress.namespace, ingress.name) in warned
        uncertified = certificates is not None and {(ingress.namespace, n) for n in _tls_names(ingress)} - certificates
        if not has_address(ingress) and (telling or not class_of(reader, ingress)):
            yield Suspect(ingress, ingress.created)
        elif uncertified or not all(_is_served(reader, namespace, ingress, route) for route in routes_of(ingress)):
            yield Suspect(ingress, None)


def _warned_of(investigation: Investigation, namespace: str | None) -> set[tuple[str | None, str]]:
    with investigation.checking("the warnings on Ingresses", essential=False):
        events = investigation.reader.scan(kinds.EVENT, namespace, fields="involvedObject.kind=Ingress,type=Warning")
        return {(each.namespace, each.dig("involvedObject", "name")) for each in events}
    return set()


def _tls_names(ingress: Obj) -> list[str]:
    return list(dict.fromkeys(filter(None, (each.get("secretName") for each in ingress.spec.get("tls") or []))))


def _tls_secrets(investigation: Investigation, namespace: str | None) -> set[tuple[str | None, str]] | None:
    with investigation.checking("whether the TLS Secrets of Ingresses exist", essential=False):
        found = investigation.reader.scan(kinds.SECRET, namespace, fields="type=kubernetes.io/tls", metadata_only=True)
        return {(each.namespace, each.name) for each in found}
    return None


def _is_served(reader: Reader, namespace: str | None, ingress: Obj, route: Route) -> bool:
    services = reader.remember(
        ("services by name", namespace),
        lambda: {(each.namespace, each.name): each for each in reader.list(kinds.SERVICE, namespace)},
    )
    service = services.get(key := (ingress.namespace, route.service))
    if service is None or not _has_port(service, route):
        return False
    return service.spec.get("type") == "ExternalName" or key in reachable_ports(reader, namespace)
