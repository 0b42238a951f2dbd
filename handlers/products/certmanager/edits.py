"""Where a change belongs, and whom else it reaches."""

from bot.api import Affected, Investigation, Obj, Scope, kinds, listing, plural
from handlers.products.certmanager import names
from handlers.products.certmanager.chain import IssuerName
from handlers.shared.ownership.gitops import manager_of

ISSUANCE_SECONDS = 180
"""How long a fix waits to see the certificate issued."""


def source_of(investigation: Investigation, certificate: Obj) -> Obj:
    """The Ingress or Gateway from which cert-manager rewrites the Certificate, or else the Certificate."""
    if not any(owner["kind"] in (kinds.INGRESS.kind, names.GATEWAY.kind) for owner in certificate.owners):
        return certificate
    return investigation.reader.owner(certificate) or certificate


def lasting_note(investigation: Investigation, obj: Obj) -> str:
    manager = manager_of(investigation, obj)
    return f" Make the same change {manager.source}, or {manager.describe} may undo it." if manager else ""


def other_users(investigation: Investigation, issuer: Obj, besides: Obj) -> list[Obj] | None:
    """The other Certificates of an issuer; None if they can't be listed."""
    wanted = IssuerName(issuer.type, issuer.name)
    with investigation.checking(f"which other Certificates use {issuer.ref}", essential=False):
        listed = investigation.reader.list(names.CERTIFICATE, issuer.namespace)
        return [each for each in listed if IssuerName.of(each) == wanted and each.uid != besides.uid]
    return None


def reach_of(issuer: Obj, others: list[Obj] | None) -> Affected:
    text = f"every Certificate that uses {issuer.ref}"
    if others:
        text += f": {plural(len(others), 'other')} now ({listing((f'`{each.ref.path}`' for each in others), 3)})"
    elif others is not None:
        text += " (no other does now)"
    return Affected(text=text, scope=Scope(cluster=issuer.cluster, namespace=issuer.namespace))
