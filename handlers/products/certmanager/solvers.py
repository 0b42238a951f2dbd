"""Which of an issuer's solvers cert-manager picks for a name."""

from collections.abc import Mapping, Sequence

from bot.api import Finding, Investigation, Json, Obj, listing, quote
from handlers.products.certmanager.chain import Chain, hosts_of, says
from handlers.products.certmanager.errors import worded


def solvers_of(issuer: Obj) -> list[Json]:
    solvers: list[Json] = issuer.dig("spec", "acme", "solvers", default=[])
    return solvers


def as_seen_by(investigation: Investigation, issuer: Obj, challenge: Obj) -> Obj:
    """The issuer with only the Challenge's solver, so that no other solver, nor the ACME account, gets the blame."""
    own = challenge.dig("spec", "solver", "dns01")
    solvers = [solver if solver.get("dns01") == own else {} for solver in solvers_of(issuer)]
    return investigation.reader.wrap({**issuer, "spec": {"acme": {"solvers": solvers}}})


def pick(solvers: Sequence[Json], host: str, labels: Mapping[str, str]) -> int | None:
    """The index of the most specific solver; the first wins a tie."""
    ranks = {index: rank for index, solver in enumerate(solvers) if (rank := _rank(solver, host, labels))}
    return max(ranks, key=ranks.__getitem__, default=None)


def _rank(solver: Json, host: str, labels: Mapping[str, str]) -> tuple[bool, int, int] | None:
    selector = solver.get("selector") or {}
    exact, wanted = selector.get("dnsNames") or [], selector.get("matchLabels") or {}
    zones = [zone.lower().rstrip(".") for zone in selector.get("dnsZones") or []]
    depth = max((zone.count(".") + 1 for zone in zones if f".{host}".endswith(f".{zone}")), default=0)
    capable = "dns01" in solver or ("http01" in solver and not host.startswith("*."))
    if not capable or (exact and host not in exact) or (zones and not depth):
        return None
    return (bool(exact), depth, len(wanted)) if wanted.items() <= labels.items() else None


def no_solver_findings(chain: Chain, issuer: Obj, warnings: Sequence[str]) -> list[Finding]:
    """cert-manager says this only in an event on the Order, which expires."""
    order = chain.order
    if order is None or chain.failed or order.status.get("state") in ("ready", "valid"):
        return []
    proven = {
        f"{'*.' if entry.get('wildcard') else ''}{entry.get('identifier')}"
        for entry in order.status.get("authorizations") or []
        if entry.get("initialState") == "valid"
    }
    solvers, labels = solvers_of(issuer), {**chain.top.labels, **order.labels}
    hosts = [host for host in hosts_of(order) or chain.hosts if host not in proven]
    unsolved = [host for host in hosts if pick(solvers, host, labels) is None]
    if not unsolved:
        return []
    tag = "no-wildcard-solver" if any(host.startswith("*.") for host in unsolved) else "no-solver"
    known = f"Its solvers: {listing(map(_describe, solvers)) or 'none'}."
    said = [says(order, text) for text in warnings[:1]]
    return [worded(tag, issuer.ref, known, *said, hosts=listing(f"`{quote(host)}`" for host in unsolved))]


def _describe(solver: Json) -> str:
    selector = solver.get("selector") or {}
    limits = [*(selector.get("dnsNames") or []), *(selector.get("dnsZones") or [])]
    limits += [f"{key}={value}" for key, value in (selector.get("matchLabels") or {}).items()]
    method = "DNS-01" if "dns01" in solver else "HTTP-01"
    return f"{method} for `{quote(', '.join(limits), 120)}`" if limits else method
