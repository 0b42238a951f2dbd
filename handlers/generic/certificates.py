"""What a capture may keep of a Secret with a certificate: the part that every TLS client is sent."""

import base64
import re

from bot.api import Obj, PublicData

_CERTIFICATE = re.compile(rb"-----BEGIN CERTIFICATE-----[\w\s+/=]+-----END CERTIFICATE-----")


def _certificates(secret: Obj) -> dict[str, str]:
    values = secret["data"].items() if secret.kind == "Secret" else ()
    found = {key: _CERTIFICATE.findall(base64.b64decode(value or "")) for key, value in values}
    return {key: base64.b64encode(b"\n".join(blocks)).decode() for key, blocks in found.items() if blocks}


PUBLIC_CERTIFICATES = PublicData(_certificates)
