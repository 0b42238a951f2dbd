"""What can be told about a `caBundle` without calling the server that it vouches for."""

import base64
from datetime import datetime


def ca_bundle_problem(bundle: str, now: datetime) -> str | None:
    """Continues "its `caBundle`", if no server certificate at all could pass against it."""
    from cryptography import x509  # slow to import

    try:
        pem = base64.b64decode(bundle)
        if b"-----BEGIN CERTIFICATE-----" not in pem:
            return "holds no certificate"
        certificates = x509.load_pem_x509_certificates(pem)
    except (ValueError, x509.InvalidVersion):
        return None  # the API server's parser is more forgiving than this one
    last = max(certificate.not_valid_after_utc for certificate in certificates)
    return f"expired on {last:%Y-%m-%d}" if last < now else None
