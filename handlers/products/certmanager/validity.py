"""Whether the certificate that is served now is still valid."""

import base64
from dataclasses import dataclass
from datetime import UTC, datetime

from bot.api import Investigation, Obj, duration, kinds, parse_time

_TEMPORARY_ISSUER = "CN=cert-manager.local"


@dataclass(frozen=True)
class Served:
    not_after: datetime | None
    secret_missing: bool = False
    issuer: str = ""
    """Known only when the Secret could be read."""
    hearsay: bool = False
    """The Secret could not be read."""

    def expired(self, now: datetime) -> bool:
        return self.not_after is not None and self.not_after <= now

    def usable(self, now: datetime) -> bool:
        return self.not_after is not None and self.not_after > now and self.issuer != _TEMPORARY_ISSUER

    def describe(self, now: datetime) -> str:
        if self.secret_missing:
            return "No certificate is served: its Secret does not exist."
        if self.issuer == _TEMPORARY_ISSUER:
            return "A temporary self-signed certificate is served, which clients do not trust."
        if self.not_after is None:
            return "No certificate has been issued yet."
        source = "" if self.issuer else ", going by the Certificate's status"
        if self.expired(now):
            return f"The served certificate expired {duration(now - self.not_after)} ago{source}."
        trust = " It is from a staging CA, which browsers do not trust." if "STAGING" in self.issuer else ""
        left = duration(self.not_after - now)
        return f"The served certificate is still valid for {left}, until {moment(self.not_after)}{source}.{trust}"


def served(investigation: Investigation, certificate: Obj) -> Served:
    """From the Secret's public half where that may be read, or else from the Certificate's status."""
    claimed = Served(parse_time(certificate.status.get("notAfter")))
    name = certificate.spec.get("secretName")
    with investigation.checking(f"the certificate in Secret `{certificate.namespace}/{name}`", essential=False):
        secret = investigation.reader.get(kinds.SECRET, name, certificate.namespace) if name else None
        if secret is None:
            return Served(None, secret_missing=True)
        return parse_certificate(secret.dig("data", "tls.crt", default="")) or claimed
    return Served(claimed.not_after, hearsay=True)


def parse_certificate(encoded: str) -> Served | None:
    from cryptography import x509  # slow to import, and most commands never need it

    try:
        leaf = x509.load_pem_x509_certificate(base64.b64decode(encoded))
        return Served(leaf.not_valid_after_utc, issuer=leaf.issuer.rfc4514_string() or "unnamed")
    except ValueError:
        return None


def moment(when: datetime) -> str:
    return when.astimezone(UTC).strftime("%Y-%m-%d %H:%M UTC")
