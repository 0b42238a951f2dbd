"""Takes a handler's finding that only relays a message one step further."""

from collections.abc import Sequence

from bot.api import Finding, Investigation, Obj, kinds
from handlers.shared.messages import understand
from handlers.shared.tracing import causes
from handlers.shared.tracing.errors import explained
from handlers.shared.tracing.logs import log_about
from handlers.shared.tracing.trail import Trail


def sharpened(
    investigation: Investigation,
    bare: Finding,
    sources: Sequence[Obj],
    messages: Sequence[str],
    then: str = "",
    *,
    login: str = "",
) -> list[Finding]:
    """The finding with what the error means and the field to change, after the faults of a Service that it calls.

    It keeps its cause id. `sources` are the object at hand and those that hold its settings; `then` ends the advice.
    `login` says where the credential for the call is kept, for objects that refer to other Secrets too.
    """
    said = list(filter(None, messages))
    lead = _lead(Trail(investigation, sources[0], said), sources, login)
    lead = lead or _lead(Trail(investigation, sources[0], (), log_about(investigation, sources[0])), sources, login)
    if lead is None:
        return [bare]
    evidence = [*bare.evidence, *(line for line in lead.evidence if not line.startswith("It reports"))]
    kept = {"cause": bare.cause, "chain": bare.chain, "evidence": tuple(evidence), "advice": lead.advice + then}
    return [*faults_of_peer(investigation, sources[0], said), lead.model_copy(update=kept)]


def is_turned_away(message: str) -> bool:
    """Whether a server outside Kubernetes refuses the caller's login, or what it asks for."""
    said = understand(message)
    return said.fault is not None and said.fault.turns_on in ("credential", "rights") and not said.service_account


def _lead(trail: Trail, sources: Sequence[Obj], login: str) -> Finding | None:
    lead = next(iter(explained(trail, sources)), None)
    refusal = next(filter(is_turned_away, trail.texts), None)
    if lead and login and refusal and lead.cause == causes.PEER_FAILING.id:
        advice = understand(refusal).remedy(login)
        return lead.model_copy(update={"culprit": sources[-1].ref, "evidence": (), "advice": advice})
    return lead


def faults_of_peer(investigation: Investigation, obj: Obj, messages: Sequence[str]) -> list[Finding]:
    for understood in map(understand, messages):
        service = understood.peer.service if understood.peer else None
        if service and service.namespace and understood.fault and understood.fault.turns_on == "peer":
            ref = investigation.reader.ref(kinds.SERVICE, service.name, service.namespace)
            return investigation.causes(ref, f"the call for {obj.ref} goes to {ref}")
    return []
