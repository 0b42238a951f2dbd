"""The Secrets that an issuer refers to: account keys, CA key pairs and DNS tokens."""

import re
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from bot.api import Finding, Investigation, Obj, Ref, dig, kinds, listing, quote
from handlers.products.certmanager.errors import worded
from handlers.products.certmanager.installation import installation
from handlers.shared.messages import understand
from handlers.shared.pods.secret_makers import declared_maker_of


class Need(NamedTuple):
    name: str
    keys: tuple[str, ...]
    field: str


def login_of(issuer: Obj, solver: Any = None) -> str:
    """Where the credential for a DNS provider or a signing server is kept. An ACME account's key is none."""
    signer = {kind: spec for kind, spec in issuer.spec.items() if kind != "acme"}
    if needs := list(needs_in(solver)) if solver else list(needs_in(signer))[:1]:
        secrets = listing(dict.fromkeys(f"Secret `{quote(need.name)}`" for need in needs))
        return f"{secrets} ({listing(f'`{quote(need.field)}`' for need in needs)} of {issuer.ref})"
    if dig(solver, "dns01", "webhook"):
        return f"the place that `webhook.config` of {issuer.ref} names"
    return f"the identity or role that {issuer.ref} logs in with"


def needs_in(tree: Any) -> Iterator[Need]:
    """Every Secret reference in a part of an issuer's spec, but for a webhook's `config`, which only it can read."""
    for field, value in tree.items() if isinstance(tree, dict) else ():
        if field.lower().endswith("secretref") and isinstance(value, dict) and value.get("name"):
            yield Need(str(value["name"]), (str(value["key"]),) if value.get("key") else (), field)
        elif field != "config":
            yield from needs_in(value)


def signing_needs(issuer: Obj) -> list[Need]:
    """What the issuer needs before any solver. cert-manager makes a missing ACME account key itself."""
    generates_key = not issuer.dig("spec", "acme", "disableAccountKeyGeneration")
    needs = [need for need in needs_in(issuer.spec) if not (need.field == "privateKeySecretRef" and generates_key)]
    if ca := issuer.dig("spec", "ca", "secretName"):
        needs.append(Need(ca, ("tls.crt", "tls.key"), "ca.secretName"))
    return needs


def credential_findings(
    investigation: Investigation, issuer: Obj, needs: Iterable[Need], message: str = "", *, essential: bool = False
) -> list[Finding]:
    """Looks at the Secrets; where it may not, it goes by what cert-manager said of them."""
    places = [issuer.namespace] if issuer.namespace else installation(investigation).resource_namespaces
    found = []
    for need in dict.fromkeys(needs):
        ref = investigation.reader.ref(kinds.SECRET, quote(need.name), places[0])
        findings = _reported(issuer, need, ref, message)
        with investigation.checking(f"{ref}, which {issuer.ref} uses", essential=essential, beside=True):
            findings = _inspected(investigation, issuer, need, places, message)
        found += findings
    return found


def _inspected(investigation: Investigation, issuer: Obj, need: Need, places: list[str], message: str) -> list[Finding]:
    reader = investigation.reader
    secret = next(filter(None, (reader.get(kinds.SECRET, need.name, place) for place in places)), None)
    if secret:
        present = sorted(key for key, value in (secret.get("data") or {}).items() if value)
        lacking = [key for key in need.keys if key not in present]
        held = f"It holds {listing(f'`{key}`' for key in present) or 'nothing'}."
        return [_key_missing(issuer, need, secret.ref, lacking, held)] if lacking else []
    ref, strays = reader.ref(kinds.SECRET, quote(need.name), places[0]), []
    with investigation.checking(f"other namespaces for Secret `{ref.name}`", essential=False):
        listed = reader.list(kinds.SECRET, fields=f"metadata.name={need.name}", metadata_only=True)
        strays = [f"`{each.namespace}`" for each in listed]
    elsewhere = f"A Secret of that name is in {listing(strays, 3)}, where cert-manager does not look." if strays else ""
    # Without the controller's settings in sight, the namespace is a guess.
    sure = issuer.namespace or installation(investigation).knows_resource_namespace or _is_missed(need, message)
    if strays and not sure:
        return []
    said = message and f"cert-manager says: {quote(message)}"
    finding = _secret_missing(issuer, need, ref, elsewhere, said, sure=sure)
    maker = declared_maker_of(investigation, ref)
    unmade = investigation.causes(maker, f"{issuer.ref} needs the Secret that {maker.ref} should make") if maker else []
    return [*unmade, finding]


def _reported(issuer: Obj, need: Need, ref: Ref, message: str) -> list[Finding]:
    evidence, said = f"cert-manager says: {quote(message)}", understand(message)
    key, of_another = said.details.get("key"), said.objects and need.name not in message
    if keyless := re.search(rf'no data found in Secret "{re.escape(need.name)}" at Key "([^"]+)"', message):
        key = keyless[1]
    if _is_missed(need, message) and not keyless:
        return [_secret_missing(issuer, need, ref, evidence, sure=False)]
    if key and key in need.keys and not of_another:
        return [_key_missing(issuer, need, ref, [key], evidence, sure=False)]
    return []


def _is_missed(need: Need, message: str) -> bool:
    return any(each.missing and each.name == need.name for each in understand(message).objects)


def _secret_missing(issuer: Obj, need: Need, ref: Ref, *evidence: str, sure: object) -> Finding:
    keys = f" with {listing(f'`{quote(key)}`' for key in need.keys)}" if need.keys else ""
    tag = "secret-missing" if issuer.namespace else "cluster-secret-missing"
    return worded(tag, ref, *evidence, sure=sure, issuer=issuer.ref, field=quote(need.field), keys=keys)


def _key_missing(issuer: Obj, need: Need, ref: Ref, keys: list[str], evidence: str, *, sure: bool = True) -> Finding:
    lacking = listing(f"`{quote(key)}`" for key in keys)
    other_way = "" if need.field == "ca.secretName" else f", or correct `{quote(need.field)}.key` on {issuer.ref}"
    return worded("key-missing", ref, evidence, sure=sure, issuer=issuer.ref, keys=lacking, other_way=other_way)
