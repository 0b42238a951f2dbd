"""`cert renew`: a renewal, unless it would be useless or would run into a rate limit."""

from bot.api import Argument, Command, Diagnosis, Finding, Investigation, Invocation, UsageError
from handlers.products.certmanager import causes, names
from handlers.products.certmanager.chain import Chain, chain_of, has_failed, says
from handlers.products.certmanager.installation import absence_findings
from handlers.products.certmanager.issuance import signer_findings, with_outages
from handlers.products.certmanager.issuer_reference import issuer_of
from handlers.products.certmanager.renewal import renewal_plan
from handlers.products.certmanager.validity import served

# These lie outside the cluster, so only the person who asks can know that they are mended.
_MAY_HAVE_PASSED = {
    cause.id
    for cause in (
        causes.CAA_FORBIDS,
        causes.CA_DNS_FAILS,
        causes.VALIDATION_FAILED,
        causes.REDIRECTED,
        causes.DENIED,
        causes.FAILED,
    )
}
_CURED_BY_RENEWAL = {cause.id for cause in (causes.BACKING_OFF, causes.NOT_RENEWED, causes.SECRET_LOST)}


def _renew(investigation: Investigation, invocation: Invocation) -> Diagnosis:
    certificate = investigation.find(invocation["certificate"])
    if certificate.type != names.CERTIFICATE:
        raise UsageError(f"`cert renew` takes a cert-manager Certificate, not {certificate.ref}.")
    present = investigation.follow(certificate)
    if not certificate.uid or certificate.deleting_since:
        return present
    chain = chain_of(investigation, certificate)
    if obstacle := _obstacle(investigation, chain, present):
        return investigation.decline(certificate, obstacle)
    doubts = [each.summary for each in present.findings if each.cause in _MAY_HAVE_PASSED]
    doubts += [each.summary for each in absence_findings(investigation)]
    return investigation.propose(
        certificate,
        renewal_plan(chain),
        evidence=[served(investigation, certificate).describe(investigation.now)],
        advice=f"Renew only if this is mended: {doubts[0]}." if doubts else "",
    )


def _obstacle(investigation: Investigation, chain: Chain, present: Diagnosis) -> Finding | None:
    certificate = chain.top
    harmless = {*_MAY_HAVE_PASSED, *_CURED_BY_RENEWAL, causes.CONTROLLER_ABSENT.id}
    blockers = [each for each in present.findings if each.cause not in harmless]
    if not blockers and not certificate.is_true("Issuing"):
        with investigation.checking("its issuer", essential=False):
            blockers = signer_findings(investigation, chain, issuer_of(investigation, certificate))
        blockers = with_outages(investigation, certificate, blockers)
    if blockers:
        first = next((each for each in blockers if each.cause == causes.RATE_LIMITED.id), blockers[0])
        pointer = f" `why-stuck cert {certificate.ref.path}` offers the fix." if first.plan else ""
        refusal = first.model_copy(update={"plan": None, "advice": first.advice + pointer})
        return refusal.via("a renewal would not help")
    if certificate.is_true("Issuing"):
        return causes.ALREADY_ISSUING.finding(
            certificate.ref,
            "cert-manager is issuing it already, so a renewal would change nothing",
            evidence=[says(chain.objects[-1])],
            advice=f"`why-stuck cert {certificate.ref.path}` shows how far it is.",
            certainty="confirmed",
        )
    if has_failed(certificate) and any(gap.essential for gap in present.unchecked):
        summary = "the last attempt failed, and not all of it could be read, so a rate limit can't be ruled out"
        return causes.UNEXPLAINED.finding(certificate.ref, summary, evidence=[says(certificate)], certainty="likely")
    return None


RENEW = Command(
    "cert renew",
    "have cert-manager issue a certificate again now",
    _renew,
    [Argument("certificate", "object", kind="cert")],
)
