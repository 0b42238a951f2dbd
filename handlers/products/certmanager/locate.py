"""Finds a Certificate by its name, its Secret's name, a host name or its Ingress's name."""

from collections.abc import Callable, Sequence
from urllib.parse import urlsplit

from bot.api import Investigation, Obj, Query, Unreadable, kinds
from handlers.products.certmanager import names
from handlers.products.certmanager.chain import covers, hosts_of
from handlers.products.certmanager.expected import expected_of


def locate_certificate(investigation: Investigation, query: Query) -> Sequence[Obj]:
    reader = investigation.reader
    try:
        if query.namespace and (exact := reader.get(names.CERTIFICATE, query.name, query.namespace)):
            return [exact]
        certificates = reader.list(names.CERTIFICATE, query.namespace)
    except Unreadable as error:
        if error.status == 403:
            return []  # the plain lookup by name may still be allowed
        raise
    return _best(certificates, query.name) or _through_ingresses(investigation, query, certificates)


def _best(certificates: Sequence[Obj], word: str) -> list[Obj]:
    host = _host_in(word)
    tests: tuple[Callable[[Obj], bool], ...] = (
        lambda each: each.name == word,
        lambda each: each.spec.get("secretName") == word,
        lambda each: host in hosts_of(each),
        lambda each: any(covers(pattern, host) for pattern in hosts_of(each)),
        lambda each: any(owner["name"] == word and owner["kind"] == "Ingress" for owner in each.owners),
        # The error about a missing issuer names nothing but the issuer.
        lambda each: each.dig("spec", "issuerRef", "name") == word and not each.is_true("Ready"),
    )
    found = next(filter(None, (list(filter(test, certificates)) for test in tests)), [])
    # Certificates that fight over one Secret are one incident.
    if len({(each.namespace, each.spec.get("secretName")) for each in found}) == 1:
        return [min(found, key=lambda each: each.is_true("Ready"))]
    return found


def _through_ingresses(investigation: Investigation, query: Query, certificates: Sequence[Obj]) -> list[Obj]:
    existing = {each.ref: each for each in certificates}
    try:
        ingresses = investigation.reader.list(kinds.INGRESS, query.namespace)
    except Unreadable:
        return []
    expected = [each for ingress in ingresses for each in expected_of(investigation, ingress)]
    return [existing.get(each.ref, each) for each in _best(expected, query.name)]


def _host_in(word: str) -> str:
    """People paste `host:443` and whole URLs."""
    try:
        return (urlsplit(word if "://" in word else f"//{word}").hostname or word).rstrip(".")
    except ValueError:
        return word
