"""What a container's last log lines say about a call that failed. Only a host, a port and a class leave this module."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from handlers.workloads.log_lines import is_telling, without_frames

Fault = Literal["dns", "refused", "tls", "unauthenticated", "forbidden", "overloaded", "timeout", "unavailable"]

_SIGNS: dict[Fault, str] = {
    "refused": r"connection refused|connection to \S{1,260} refused|ECONNREFUSED",
    "dns": r"no such host|ENOTFOUND|EAI_AGAIN|name or service not known|could not translate host|UnknownHost"
    r"|name resolution|could not resolve|host not found|server misbehaving",
    "tls": r"x509|certificate (?:verify failed|has expired)|tls handshake|PKIX path",
    "unauthenticated": r"authentication failed|unauthori[sz]ed|invalid (?:api key|credentials|password|token)|WRONGPASS"
    r"|NOAUTH|access denied for user|login failed|(?:token|licen[cs]e) (?:has |is )?expired|ExpiredToken"
    r"|ACCESS.REFUSED",
    "forbidden": r"AccessDenied|forbidden|not authorized",
    "overloaded": r"too many (?:connections|clients|requests)|connection slots|rate limit",
    "timeout": r"timed out|i/o timeout|ETIMEDOUT|deadline exceeded|no route to host|network is unreachable"
    r"|connection timeout",
    "unavailable": r"(?:could not|cannot|can't|unable to|failed to) (?:connect|reach)|service unavailable|bad gateway"
    r"|connection reset|ECONNRESET|communications link failure",
}
_HOST = r"([a-z0-9][a-z0-9.-]{0,252})"
_NAMED = re.compile(rf"(?:server at|host name|host|lookup|ENOTFOUND|EAI_AGAIN|Exception:)[ =][\"']?{_HOST}")
_ADDRESS = re.compile(rf"(?<![\w.:-]){_HOST}:(\d{{2,5}})\b|//(?:[^/@ ]{{1,200}}@)?{_HOST}")
_PORT = re.compile(r"port[ =](\d{2,5})\b")
_SOURCE_FILE = re.compile(r"\.(?:go|py|js|ts|java|rb|rs|c|cc|cpp|php)$")
_MILD = re.compile(r"\b(?:warn(?:ing)?|info|debug)\b|^[WI]\d{4} ", re.IGNORECASE)
_GIVING_UP = re.compile(r"retr|giv\w+ up|attempt|connect|shutting down|exiting|exit (?:code|status)", re.IGNORECASE)
_LAST_LINES = 30


@dataclass(frozen=True)
class FailedCall:
    fault: Fault
    host: str
    port: str
    final: bool
    """No other error follows it, so it is what the container ended on."""

    @property
    def address(self) -> str:
        return f"{self.host}:{self.port}" if self.port else self.host


def failed_call(lines: Sequence[str]) -> FailedCall | None:
    """The last one, unless it was only a warning and something else went wrong after it."""
    recent = [line[:2000] for line in without_frames(lines)[-_LAST_LINES:]]
    calls = []
    for index, line in enumerate(recent):
        fault = next((name for name, sign in _SIGNS.items() if re.search(sign, line, re.IGNORECASE)), None)
        final = not any(is_telling(later) and not _GIVING_UP.search(later) for later in recent[index + 1 :])
        if fault and (final or not _MILD.search(line)):
            calls.append(FailedCall(fault, *_peer(line), final))
    return max(reversed(calls), key=lambda call: bool(call.host), default=None)


def _peer(line: str) -> tuple[str, str]:
    found = [(match[1] or match[3], match[2] or "") for match in _ADDRESS.finditer(line)]
    found = [(host, port) for host, port in found if not _SOURCE_FILE.search(host) and not re.match(r"[\d-]+$", host)]
    stated = _PORT.search(line)
    found += [(match[1], stated[1] if stated else "") for match in _NAMED.finditer(line)]
    host, port = next(iter(found), ("", ""))
    return host.rstrip("."), port
