"""A CA's rate limit: which one it is, and until when no retry is offered."""

import re
from dataclasses import dataclass
from datetime import datetime, timedelta

from bot.api import Finding, Investigation, Obj, duration, listing, parse_time
from handlers.products.certmanager import causes, names
from handlers.products.certmanager.chain import RATE_LIMIT, Chain, hosts_of, message_of, says
from handlers.products.certmanager.validity import moment

_RETRY_AFTER = r"(?i)retry after (\d{4}-\d\d-\d\d)[ T](\d\d:\d\d:\d\d)"
_CERTIFICATE_WINDOW = timedelta(days=7)
# The other limits last hours, but a CA that names no end gets a wide margin.
_OTHER_WINDOW = timedelta(days=1)
# Let's Encrypt sheds load with the same error type, which has nothing to do with this account.
_BUSY, _BUSY_WINDOW = "Service busy", timedelta(minutes=15)


@dataclass(frozen=True)
class RateLimit:
    reporter: Obj
    until: datetime
    named_by_ca: bool

    @property
    def counts_failures(self) -> bool:
        return "failed authorizations" in message_of(self.reporter)


def rate_limit_of(chain: Chain, now: datetime) -> RateLimit | None:
    reporter = next((obj for obj in reversed(chain.objects) if re.search(RATE_LIMIT, message_of(obj))), None)
    if reporter is None:
        return None
    return RateLimit(reporter, *limit_end(message_of(reporter), chain.failed_at or chain.started or now))


def limit_end(message: str, failed_at: datetime) -> tuple[datetime, bool]:
    """When the limit is over, and whether the CA said so."""
    match = re.search(_RETRY_AFTER, message)
    named = parse_time(f"{match[1]}T{match[2]}") if match else None
    if named and named > failed_at:
        return named, True
    if _BUSY in message:
        return failed_at + _BUSY_WINDOW, False
    return failed_at + (_CERTIFICATE_WINDOW if "too many certificates" in message else _OTHER_WINDOW), False


def rate_limit_finding(investigation: Investigation, chain: Chain, limit: RateLimit) -> Finding:
    until = f"{moment(limit.until)} (in {duration(limit.until - investigation.now)})"
    end = f"until {until}" if limit.named_by_ca else f"for now. It names no end, so no retry is offered before {until}"
    cause = "Look for what keeps asking: a Secret or namespace that is made again and again, or a large `renewBefore`."
    if limit.counts_failures:
        cause = "The limit is a symptom: validation failed several times before it."
    elif _BUSY in message_of(limit.reporter):
        cause = "The CA was overloaded, and no quota is used up. Ask again after that time."
    revision = chain.top.status.get("revision", 0)
    return causes.RATE_LIMITED.finding(
        chain.top.ref,
        f"the CA refuses new orders {end}",
        evidence=[
            says(limit.reporter),
            f"This Certificate has been issued {revision} times." if revision >= 5 else "",
            *_twins(investigation, chain),
        ],
        advice=f"Don't retry, and delete nothing: that does not reset the limit. {cause}"
        " Try changes against a staging issuer.",
        certainty="confirmed",
    )


def _twins(investigation: Investigation, chain: Chain) -> list[str]:
    hosts = set(chain.hosts)
    with investigation.checking("other Certificates for the same names", essential=False):
        listed = investigation.reader.list(names.CERTIFICATE)
        if twins := [each.ref for each in listed if each.uid != chain.top.uid and set(hosts_of(each)) == hosts]:
            return [f"The same names are also ordered by {listing(twins, 3)}."]
    return []
