"""A cheap look for Certificates and issuers that need a diagnosis."""

from collections.abc import Iterator

from bot.api import Investigation, Suspect, kinds, parse_time
from handlers.products.certmanager import names
from handlers.products.certmanager.certificate import renewal_overdue
from handlers.products.certmanager.chain import has_failed
from handlers.products.certmanager.expected import expected_of


def certificate_suspects(investigation: Investigation, namespace: str | None) -> Iterator[Suspect]:
    reader, now = investigation.reader, investigation.now
    certificates = reader.list(names.CERTIFICATE, namespace)
    for certificate in certificates:
        expiry = parse_time(certificate.status.get("notAfter"))
        if not certificate.is_true("Ready") or certificate.is_true("Issuing") or has_failed(certificate):
            changed = certificate.condition("Issuing" if certificate.is_true("Ready") else "Ready")
            yield Suspect(certificate, parse_time(changed.get("lastTransitionTime")) or certificate.created)
        elif renewal_overdue(certificate, now) or (expiry and expiry < now):
            yield Suspect(certificate, parse_time(certificate.status.get("renewalTime")) or expiry)
    written = {(each.namespace, name) for each in certificates for name in (each.name, each.spec.get("secretName"))}
    for ingress in reader.scan(kinds.INGRESS, namespace):
        # Charts often leave the annotation on an Ingress whose TLS ends elsewhere.
        for expected in expected_of(investigation, ingress) if ingress.spec.get("tls") else ():
            if expected.spec["secretName"] and (expected.namespace, expected.name) not in written:
                yield Suspect(expected, ingress.created)


def issuer_suspects(investigation: Investigation, namespace: str | None) -> Iterator[Suspect]:
    for kind in (names.ISSUER,) if namespace else (names.ISSUER, names.CLUSTER_ISSUER):
        for issuer in investigation.reader.list(kind, namespace):
            if not issuer.is_true("Ready"):
                yield Suspect(issuer, parse_time(issuer.condition("Ready").get("lastTransitionTime")) or issuer.created)
