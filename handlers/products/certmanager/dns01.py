"""Why a DNS-01 record is not written, or not seen."""

from bot.api import Finding, Investigation, Obj, kinds, listing, quote
from handlers.products.certmanager.chain import Chain, message_of, says
from handlers.products.certmanager.credentials import credential_findings, login_of, needs_in
from handlers.products.certmanager.errors import RULES, worded
from handlers.products.certmanager.installation import Installation, installation
from handlers.products.certmanager.solvers import as_seen_by
from handlers.shared.admission.api_services import api_service_findings
from handlers.shared.messages import understand
from handlers.shared.pods.workloads import container_specs, pods_of
from handlers.shared.tracing.sharpening import is_turned_away, sharpened

_RETRIES = " cert-manager retries by itself, within 30 minutes."
_RESOLVERS = "dns01-recursive-nameservers"
_OTHER_ZONE = f"If the zone in the message is not the public one, a private resolver gave it: set `--{_RESOLVERS}`."
_ZONE_FIELDS = ("hostedZoneID", "hostedZoneName", "zoneType")
_AMBIENT = "istio.io/dataplane-mode"


def dns_findings(investigation: Investigation, chain: Chain, issuer: Obj, challenge: Obj, error: str) -> list[Finding]:
    solver = challenge.dig("spec", "solver", "dns01", default={})
    found = credential_findings(investigation, issuer, needs_in(solver), error)
    if not found and not challenge.status.get("presented") and (group := solver.get("webhook", {}).get("groupName")):
        found = _webhook_findings(investigation, issuer, challenge, group, error)
    if found:
        return found
    if error:
        found = _unwritten(investigation, issuer, challenge, error)
        return [each.model_copy(update={"advice": each.advice + _RETRIES}) for each in found]
    if "challenge propagation" in message_of(challenge) and chain.overdue(investigation.now):
        return _not_seen(investigation, challenge)
    return []


def _provider(challenge: Obj) -> str:
    return next((key for key in challenge.dig("spec", "solver", "dns01", default={}) if key != "cnameStrategy"), "")


def _record(challenge: Obj) -> str:
    return f"_acme-challenge.{quote(challenge.spec.get('dnsName'))}"


def _unwritten(investigation: Investigation, issuer: Obj, challenge: Obj, error: str) -> list[Finding]:
    provider, evidence = _provider(challenge), [says(challenge, error)]
    login, host = login_of(issuer, challenge.spec.get("solver")), quote(challenge.spec.get("dnsName"))
    slots = {"login": login, "host": host, "record": _record(challenge), "challenge": challenge.name}
    text = f"{issuer.kind} {provider} {error}"
    if found := RULES.findings("dns-error", text, issuer.ref, evidence, other_zone=_OTHER_ZONE, **slots):
        return found
    refused = RULES.findings("provider", provider, issuer.ref, evidence)
    if RULES.known("dns-refusal", error):
        return refused
    if not is_turned_away(error):
        return []
    said = understand(error)
    # The usual list of rights is no help where the error names the one that lacks, or the login itself fails.
    if said.action or (said.fault and said.fault.turns_on == "credential") or said.id == "identity-not-trusted":
        return sharpened(
            investigation, refused[0], [as_seen_by(investigation, issuer, challenge)], [error], login=login
        )
    return refused


def _webhook_findings(
    investigation: Investigation, issuer: Obj, challenge: Obj, group: str, error: str
) -> list[Finding]:
    """A webhook solver is an aggregated API."""
    ref = investigation.reader.ref(kinds.API_SERVICE, f"v1alpha1.{quote(group)}")
    api_service = investigation.reader.fetch(ref)
    if api_service is None:
        return [worded("no-webhook", issuer.ref, says(challenge, error), group=quote(group), api=ref)]
    if api_service.is_true("Available"):
        return []
    # Removing a dead APIService frees a namespace, but issues no certificate.
    found = api_service_findings(investigation, api_service)
    return [each.with_plan(None).via("the DNS solver's webhook does not answer") for each in found]


def _not_seen(investigation: Investigation, challenge: Obj) -> list[Finding]:
    found, record = installation(investigation), _record(challenge)
    resolvers, only = found.flag(_RESOLVERS), found.flag(f"{_RESOLVERS}-only") not in (None, "false")
    evidence = [says(challenge), f"cert-manager already has `--{_RESOLVERS}={quote(resolvers)}`." if resolvers else ""]
    if resolvers and found.controller and (mesh := _mesh(investigation, found.controller)):
        return [worded("mesh", found.controller.ref, *evidence, mesh)]
    if failed := RULES.findings("dns-check", message_of(challenge), challenge.ref, evidence, record=record):
        return failed
    lacking = [] if resolvers else [f"--{_RESOLVERS}=1.1.1.1:53,8.8.8.8:53"]
    lacking += [] if only else [f"--{_RESOLVERS}-only"]
    culprit = found.controller if lacking and found.controller else challenge
    slots = {"record": record, "resolvers": _resolver_advice(found, lacking), "elsewhere": _elsewhere(challenge)}
    return [worded("record-unseen", culprit.ref, *evidence, **slots)]


def _resolver_advice(found: Installation, lacking: list[str]) -> str:
    if not lacking:
        return "one of cert-manager's resolvers has a private zone or an old answer, or its queries are intercepted."
    caveat = ", unless its configuration has that already" if found.has_unseen_settings else ""
    return f"the self-check sees an internal zone: start cert-manager with `{' '.join(lacking)}`{caveat}."


def _elsewhere(challenge: Obj) -> str:
    provider, solver = _provider(challenge), challenge.dig("spec", "solver", "dns01", default={})
    advice = RULES.advice("elsewhere", provider, record=_record(challenge))
    if fields := [f"`{quote(provider)}.{field}`" for field in _ZONE_FIELDS if field in solver.get(provider, {})]:
        advice += f" Check {listing(fields)}."
    # The self-check always follows a CNAME, but the write does so only when it is told to.
    if provider != "acmeDNS" and solver.get("cnameStrategy") != "Follow":
        advice += " If `dig` shows a CNAME, set `cnameStrategy: Follow` on the solver."
    return advice


def _mesh(investigation: Investigation, controller: Obj) -> str | None:
    reader = investigation.reader
    with investigation.checking("whether cert-manager is in a service mesh", essential=False):
        for pod in pods_of(reader, controller):
            if any(each["name"] == "istio-proxy" for each in container_specs(pod.spec)):
                return f"{pod.ref} has an Istio sidecar."
            if pod.annotations.get("ambient.istio.io/redirection") == "enabled":
                return f"{pod.ref} is enrolled in Istio's ambient mesh."
        own = controller.dig("spec", "template", "metadata", "labels", _AMBIENT)
        namespace = reader.get(kinds.NAMESPACE, controller.namespace or "")
        if (own or (namespace.labels.get(_AMBIENT) if namespace else None)) == "ambient":
            return f"Its {'pods are' if own else 'namespace is'} labelled `{_AMBIENT}: ambient`."
    return None
