"""What a capture may keep of a registered repository or cluster: which one it is, without its credentials."""

import base64

from bot.api import Obj, PublicData, redact

SECRET_TYPE = "argocd.argoproj.io/secret-type"
PUBLIC_KEYS = ("url", "type", "enableOCI", "name", "server", "project")


def public_fields(secret: Obj) -> dict[str, str]:
    encoded = {key: secret.dig("data", key, default="") for key in PUBLIC_KEYS}
    return {key: base64.b64decode(value).decode(errors="replace").strip() for key, value in encoded.items()}


def _identity(secret: Obj) -> dict[str, str]:
    fields = public_fields(secret) if secret.kind == "Secret" and SECRET_TYPE in secret.labels else {}
    return {key: base64.b64encode(redact(value).encode()).decode() for key, value in fields.items() if value}


REGISTRATION = PublicData(_identity)
