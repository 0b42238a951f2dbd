"""Format 1 as it was released, written down apart from the bot's code, which must go on reading it.

The test data keeps each sealed or encrypted value in the clear, beside what gives its exact bytes again.
"""

import base64
import hmac
import json
from contextlib import suppress

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM

KEY = "the key of the upgrade test's data and of nothing else"
_CIPHER = AESGCM(hmac.digest(KEY.encode(), b"unstuck encrypt", "sha256"))


def as_stored(value):
    """The text that the release stored, wherever a value in the clear is found within this one."""
    if isinstance(value, list):
        return [as_stored(each) for each in value]
    if not isinstance(value, dict):
        return value
    if "clear" not in value:
        return {name: as_stored(each) for name, each in value.items()}
    text = json.dumps(value["clear"], separators=(",", ":"), ensure_ascii=False)
    if "seal" in value:
        return f"v1.{value['seal']}.{text}"
    nonce = bytes.fromhex(value["nonce"])
    return f"v1.{base64.b64encode(nonce + _CIPHER.encrypt(nonce, text.encode(), value['place'].encode())).decode()}"


def in_the_clear(stored, places):
    """The reverse of `as_stored` for one text. An encrypted one must be bound to one of the places."""
    if not stored.startswith("v1."):
        return stored
    seal, dot, text = stored.removeprefix("v1.").partition(".")
    value = {"seal": seal, "clear": json.loads(text)} if dot else _decrypted(base64.b64decode(seal), places)
    assert as_stored(value) == stored
    return value


def records_in(value):
    if isinstance(value, dict) and "clear" in value:
        yield value["clear"]
    elif isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from records_in(each)


def _decrypted(raw, places):
    for place in places:
        with suppress(InvalidTag):
            text = _CIPHER.decrypt(raw[:12], raw[12:], place.encode())
            return {"place": place, "nonce": raw[:12].hex(), "clear": json.loads(text)}
    raise ValueError(f"A value is bound to none of {places}")
