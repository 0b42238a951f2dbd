"""Why an operator's call to a name or an address in the cluster fails."""

import re

from bot.api import dig, kinds, quote
from handlers.shared.messages import Understood
from handlers.shared.tracing.controller import home_of
from handlers.shared.tracing.trail import Trail

_USUAL_DOMAIN = "cluster.local"
_SERVED_DOMAIN = re.compile(r"(?m)^\s*kubernetes ([\w.-]+)")


def right_name(trail: Trail, understood: Understood, setting: str) -> str:
    """For a Service's name that does not resolve where the operator asks for it."""
    if understood.id != "dns-unknown-name" or understood.peer is None:
        return ""
    host, place = understood.peer.host, trail.obj.namespace
    home = home_of(trail.investigation, trail.obj) if "." not in host else None
    if place and home not in (None, place) and trail.reader.get(kinds.SERVICE, host, place):
        where = setting or trail.obj.ref
        return f"Its operator looks that up from `{home}`. Write `{quote(host)}.{place}.svc` in {where}."
    if host.endswith(f".svc.{_USUAL_DOMAIN}"):
        with trail.investigation.checking("the cluster's domain", essential=False):
            served = _SERVED_DOMAIN.search(
                dig(trail.reader.get(kinds.CONFIG_MAP, "coredns", "kube-system"), "data", "Corefile", default="")
            )
            if served and served[1] != _USUAL_DOMAIN:
                return f"This cluster's domain is `{quote(served[1])}`, not `{_USUAL_DOMAIN}`: tell its operator so."
    return ""
