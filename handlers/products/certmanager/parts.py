"""The verdict on a CertificateRequest, an Order or a Challenge that is asked about by itself."""

from bot.api import Assessment, Investigation, Obj
from handlers.products.certmanager import names
from handlers.products.certmanager.certificate import shared_secret_findings
from handlers.products.certmanager.chain import Chain, chain_of, has_failed, says
from handlers.products.certmanager.challenges import cleanup_finding
from handlers.products.certmanager.issuance import issuance_findings, without_plans
from handlers.shared.deletion.assessment import assess_deletion

_ABOVE = (names.ORDER.kind, names.REQUEST.kind, names.CERTIFICATE.kind)


def diagnose_part(investigation: Investigation, part: Obj) -> Assessment:
    if part.type == names.CHALLENGE and (stuck := cleanup_finding(investigation, part)):
        deleting = f"has been Terminating for {investigation.age(part.deleting_since)}"
        return Assessment("stuck", deleting if part.deleting_since else "is finished, but not cleaned up", [stuck])
    if part.deleting_since:
        return assess_deletion(investigation, part)
    if part.is_true("Ready") or part.status.get("state") == "valid":
        return Assessment("healthy", "has succeeded")
    chain = _chain_around(investigation, part)
    findings = issuance_findings(investigation, chain)
    if chain.certificate and (conflict := shared_secret_findings(investigation, chain.top)):
        findings = [*conflict, *without_plans(findings)]
    notes = [f"It belongs to {chain.top.ref}."] if chain.certificate else []
    waited = f"has been pending for {investigation.age(chain.started)}"
    if findings:
        return Assessment("stuck", "has failed" if has_failed(part) else waited, findings, notes)
    return Assessment("progressing", waited, notes=[*notes, *filter(None, [says(part)])])


def _chain_around(investigation: Investigation, part: Obj) -> Chain:
    """The longest chain that the part is still a live link of."""
    lineage = [part]
    with investigation.checking(f"what owns {part.ref}"):
        for kind in _ABOVE:
            if any(owner["kind"] == kind for owner in lineage[-1].owners):
                lineage += filter(None, [investigation.reader.owner(lineage[-1])])
    chains = (chain_of(investigation, top) for top in reversed(lineage))
    return next(chain for chain in chains if part.uid in {obj.uid for obj in chain.objects})
