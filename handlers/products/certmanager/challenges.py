"""Why one Challenge does not pass, does not start, or does not go away."""

from bot.api import Finding, Investigation, Obj, Plan, conditions, goals, no, quote, steps
from handlers.products.certmanager import names
from handlers.products.certmanager.chain import PATIENCE, Chain, has_failed, message_of, says, warnings_of
from handlers.products.certmanager.credentials import login_of
from handlers.products.certmanager.dns01 import dns_findings
from handlers.products.certmanager.errors import RULES, worded
from handlers.products.certmanager.failures import may_pass
from handlers.products.certmanager.self_check import never_arrived, self_check_findings
from handlers.products.certmanager.solver_class import class_findings
from handlers.products.certmanager.solver_path import gateway_findings, pod_findings, refusal_findings
from handlers.products.certmanager.solvers import as_seen_by
from handlers.shared.admission.webhook_faults import blocking_webhooks
from handlers.shared.tracing.sharpening import sharpened

CLEANUP_ERROR = "Error cleaning up challenge"


def challenge_findings(investigation: Investigation, chain: Chain, issuer: Obj, challenge: Obj) -> list[Finding]:
    if challenge.status.get("state") == "valid":
        return []
    found: list[Finding] = []
    with investigation.checking(f"the solver of {challenge.ref}"):
        found = _queue_findings(investigation, chain, challenge) or _solver_findings(
            investigation, chain, issuer, challenge
        )
    outcome = "failed" if has_failed(challenge) else "can't pass"
    link = f"the {quote(challenge.spec.get('type'))} challenge for `{quote(challenge.spec.get('dnsName'))}` {outcome}"
    return [finding.via(link) for finding in found]


def _solver_findings(investigation: Investigation, chain: Chain, issuer: Obj, challenge: Obj) -> list[Finding]:
    error = _present_error(investigation, challenge)
    if str(challenge.spec.get("type")).upper() == "DNS-01":
        found = dns_findings(investigation, chain, issuer, challenge, error)
    else:
        found = _http_findings(investigation, chain, issuer, challenge, error)
    if found or not error:
        return found
    bare = worded("not-presented", challenge.ref, says(challenge, error))
    login = login_of(issuer, challenge.spec.get("solver"))
    source = as_seen_by(investigation, issuer, challenge)
    return sharpened(investigation, bare, [source], [error], " cert-manager retries by itself.", login=login)


def _http_findings(
    investigation: Investigation, chain: Chain, issuer: Obj, challenge: Obj, error: str
) -> list[Finding]:
    by_gateway = challenge.dig("spec", "solver", "http01", "gatewayHTTPRoute") is not None
    if by_gateway and not investigation.reader.serves(names.GATEWAY):
        return [worded("no-gateway-api", issuer.ref, says(challenge))]
    if found := refusal_findings(investigation, challenge, issuer, error) if error else []:
        return found
    with investigation.checking(f"the route to the solver of {challenge.ref}"):
        if by_gateway:
            found += gateway_findings(investigation, challenge, issuer)
        else:
            found += class_findings(investigation, chain, issuer, challenge)
    if never_arrived(message_of(challenge)):
        # A timeout is also what a solver that is shut off looks like, through a proxy that waits for it.
        if "awaiting headers" not in message_of(challenge):
            return [*self_check_findings(investigation, chain, challenge), *found]
    elif RULES.known("redirect", message_of(challenge)):
        return found or self_check_findings(investigation, chain, challenge)
    with investigation.checking(f"the solver pod of {challenge.ref}"):
        found += pod_findings(investigation, challenge, issuer, message_of(challenge))
    return found or self_check_findings(investigation, chain, challenge)


def _present_error(investigation: Investigation, challenge: Obj) -> str:
    """Empty once the proof is in place, so that an old event does not count."""
    reason = message_of(challenge)
    if challenge.status.get("presented") or has_failed(challenge) or "challenge propagation" in reason:
        return ""
    # The event has the provider's own words, which the status may leave out. But events are dropped when they repeat.
    stem = reason.partition("<redacted")[0]
    events = (text for text in warnings_of(investigation, challenge) if "presenting challenge" in text)
    return next((text for text in events if stem in text), reason)


def _queue_findings(investigation: Investigation, chain: Chain, challenge: Obj) -> list[Finding]:
    """cert-manager works on one Challenge at a time for each name and type, across all namespaces."""
    if challenge.status.get("processing") or challenge.status.get("presented") or has_failed(challenge):
        return []
    rivals: list[Obj] = []
    with investigation.checking("other Challenges for the same name", beside=True):
        rivals = [each for each in investigation.reader.list(names.CHALLENGE) if _goes_first(each, challenge)]
    for rival in rivals:
        if stuck := cleanup_finding(investigation, rival):
            return [stuck.via(f"it waits for {rival.ref}, which is for the same name")]
        if rival.uid not in {each.uid for each in chain.challenges} and chain.overdue(investigation.now):
            return [worded("queued", rival.ref, says(rival))]
    return []


def _goes_first(rival: Obj, challenge: Obj) -> bool:
    same = all(rival.spec.get(key) == challenge.spec.get(key) for key in ("dnsName", "type"))
    return same and rival.uid != challenge.uid and bool(rival.status.get("processing") or rival.deleting_since)


def cleanup_finding(investigation: Investigation, challenge: Obj) -> Finding | None:
    held = [name for name in challenge.finalizers if name in names.CHALLENGE_FINALIZERS]
    finished = challenge.deleting_since or has_failed(challenge) or challenge.status.get("state") == "valid"
    if not held or not finished:
        return None
    texts = [message_of(challenge), *warnings_of(investigation, challenge)]
    error = next((text for text in texts if CLEANUP_ERROR in text), None)
    if error is None:
        return None
    is_dns = challenge.dig("spec", "solver", "dns01") is not None
    leftover = f"the TXT record `_acme-challenge.{quote(challenge.spec.get('dnsName'))}`" if is_dns else "a solver path"
    plan = Plan(
        title=f"Let {challenge.ref} go without its cleanup",
        action="remove-finalizer",
        consequences=f"This may leave {leftover} behind, to be removed by hand. It can't be undone.",
        steps=(steps.remove_finalizers(challenge, held, guards=(conditions.unchanged(challenge, "spec"),)),),
        goal=goals.gone(challenge),
    )
    deleted = challenge.deleting_since
    if deleted and investigation.now - deleted < PATIENCE and may_pass(error):
        plan = plan.given(lasted=no("the error is of a kind that passes, and cert-manager is still retrying"))
    if blockers := blocking_webhooks(investigation, "UPDATE", challenge):
        plan = plan.given(root=no(f"a webhook would reject the change: {blockers[0].summary}"))
    found = worded("cleanup", challenge.ref, says(challenge, error))
    return found.with_plan(plan if deleted and held == challenge.finalizers else None)
