"""Why a CertificateRequest is not approved, not picked up, or not made at all."""

from bot.api import Finding, Investigation, Obj, Ref, quote
from handlers.products.certmanager import causes
from handlers.products.certmanager.chain import Chain, IssuerName, renew_hint, says, warnings_of
from handlers.products.certmanager.errors import RULES
from handlers.products.certmanager.installation import installation
from handlers.shared.admission.webhook_faults import admission_error_findings


def approval_findings(investigation: Investigation, chain: Chain) -> list[Finding]:
    request = chain.request
    if request is None:
        return []
    if request.is_true("Denied") or request.condition("Ready").get("reason") == "Denied":
        approver = request.condition("Denied").get("reason")
        return [
            causes.DENIED.finding(
                request.ref,
                f"{request.ref} was denied" + (f" by `{quote(approver)}`" if approver else ""),
                evidence=[says(request)],
                advice=f"Change the Certificate to fit the policy, or have the policy changed.{renew_hint(chain)}",
                certainty="confirmed",
            )
        ]
    # Releases before 1.3 know no approval, and there an issuer answers regardless.
    answered = request.condition("Ready") and "approv" not in str(request.condition("Ready")).lower()
    if request.is_true("Approved") or answered or chain.order or chain.failed:
        return []
    return _unapproved(investigation, chain, request)


def _unapproved(investigation: Investigation, chain: Chain, request: Obj) -> list[Finding]:
    found = installation(investigation)
    switched_off = "-certificaterequests-approver" in (found.flag("controllers") or "")
    if found.down or not (switched_off or chain.overdue(investigation.now)):
        return []
    advice = "Check that the approver runs, and that one of its policies selects this request and is bound by RBAC."
    if IssuerName.of(request).external and not switched_off:
        advice = "cert-manager approves for an external issuer only if RBAC lets it `approve` that kind's `signers`."
    return [
        causes.UNAPPROVED.finding(
            request.ref,
            f"{request.ref} is neither approved nor denied, so no issuer touches it",
            evidence=[
                "cert-manager's own approver is switched off." if switched_off else "",
                *(says(request, text) for text in warnings_of(investigation, request)[:1]),
            ],
            advice=f"{advice} The bot never approves a request: that would bypass the policy.",
            certainty="confirmed" if switched_off else "likely",
        )
    ]


def silent_issuer(chain: Chain, issuer: Ref) -> Finding:
    return causes.EXTERNAL_ISSUER_SILENT.finding(
        issuer,
        f"{issuer} has not signed the request",
        evidence=[says(chain.request)] if chain.request else [],
        advice=f"It has a controller of its own, for `{quote(issuer.group)}`. Check that it runs, and read its log.",
        certainty="likely",
    )


def unwritten_findings(investigation: Investigation, chain: Chain) -> list[Finding]:
    """cert-manager could not make the next object; only the last one's events or status say why."""
    if chain.challenges or chain.failed:
        return []
    last = chain.objects[-1]
    for text in [*warnings_of(investigation, last)[:3], str(last.condition("Ready").get("message", ""))]:
        keeps_key = last.dig("spec", "privateKey", "rotationPolicy") != "Always"
        if keeps_key and (found := RULES.findings("key", text, last.ref, [says(last, text)])):
            return found
        with investigation.checking("the admission webhook that an event names", essential=False):
            if found := admission_error_findings(investigation, text):
                return [each.via(f"cert-manager can't go on from {last.ref}") for each in found]
    return []
