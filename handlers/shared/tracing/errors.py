"""Says what an error means, and which field of which object has to change."""

from collections.abc import Iterator, Sequence

from bot.api import Finding, Obj, Precision, Ref, kinds, listing, quote, selects
from handlers.shared.messages import Understood, understand
from handlers.shared.tracing import causes
from handlers.shared.tracing.controller import controller_of
from handlers.shared.tracing.fields import Field, last_writer
from handlers.shared.tracing.references import references_of
from handlers.shared.tracing.rights import refusal
from handlers.shared.tracing.settings import STRONG, naming_peer, suspects
from handlers.shared.tracing.trail import Trail

_OF_A_CALL = ("address", "peer", "trust", "credential", "rights")
_SAYS_NO_MORE = ("timeout", "stale-write")


def explained(trail: Trail, sources: Sequence[Obj]) -> list[Finding]:
    """At most two: conditions and events mostly repeat one error."""
    rated: list[tuple[float, Finding]] = []
    for text in trail.texts:
        understood = understand(text)
        if refused := list(refusal(trail, text, understood)):
            rated += [(10, each) for each in refused]
        elif understood.id not in _SAYS_NO_MORE and "failed calling webhook" not in text:
            rated += _explain(trail, text, understood, sources)
    order = [each for _, each in sorted(rated, key=lambda entry: -entry[0])]
    further = [each for each in order if each.precision == "exact" and each.title != order[0].title]
    return [*order[:1], *further[:1]]


def _explain(
    trail: Trail, text: str, understood: Understood, sources: Sequence[Obj]
) -> Iterator[tuple[float, Finding]]:
    fault, clear = understood.fault, understood.fault is not None and not understood.vague
    candidates = suspects(text, understood, sources)
    address = naming_peer(understood, sources)
    field, score = (candidates[0].field, candidates[0].score) if candidates else (None, 0.0)
    setting = str(field or "")
    if fault and fault.turns_on in ("credential", "rights") and (secret := _credential(trail, sources, address)):
        field, setting, score = *secret, STRONG
    elif fault and fault.turns_on in ("credential", "rights", "trust"):
        field = next((each.field for each in candidates if each.field != address), None)
        setting = str(field or (address.obj if address else trail.obj).ref)
    elif (
        address
        and fault
        and fault.turns_on in _OF_A_CALL
        and understood.id not in ("revision-missing", "remote-missing")
    ):
        field, setting, score = address, str(address), STRONG
    if field is None and not clear and not (fault and (fault.turns_on in _OF_A_CALL or text in trail.logged)):
        return
    logged = trail.excerpt([text])
    evidence = [] if logged else [f"It reports: {quote(text)}"]
    shown = [each for each in (field, address, *(c.field for c in candidates[1:2] if c.score >= STRONG)) if each]
    evidence += dict.fromkeys(f"{each} is `{each.shown}`" for each in shown)
    evidence += [last_writer(trail.investigation, field)] if field else []
    calls = fault is not None and fault.turns_on in _OF_A_CALL
    if fault and (clear or calls):
        summary, advice = understood.meaning.removesuffix("."), understood.remedy(setting)
        advice += _policies(trail, understood)
    else:
        said = "its controller's log has an error" if logged else quote(understood.innermost, 200)
        summary = f"{said}, which points to {field}" if field else said
        advice = f"Correct {field} as the message asks." if field else understood.remedy()
    # A call that fails to a party that no field names may well be a call to the object's own pods.
    loose = fault is not None and fault.turns_on in ("peer", "object", "time") and score < STRONG
    precision: Precision = "exact" if (clear and not loose) or score >= STRONG else "broad"
    cause = causes.PEER_FAILING if calls else causes.SETTING_AT_FAULT if field else causes.ERROR_UNDERSTOOD
    finding = cause.finding(
        shown[0].obj.ref if shown else trail.obj.ref,
        summary,
        evidence=evidence,
        log_excerpt=logged,
        advice=advice,
        certainty="likely",
        precision=precision,
    )
    title = fault.title if fault and (clear or calls) else cause.title
    yield 4 * clear + min(score, 5) - 3 * loose, finding.model_copy(update={"title": title})


def _credential(trail: Trail, sources: Sequence[Obj], address: Field | None) -> tuple[Field, str] | None:
    """The Secret or ServiceAccount that the caller logs in with."""
    holders = sorted(sources, key=lambda obj: address is None or obj is not address.obj)
    for kind in (kinds.SECRET, kinds.SERVICE_ACCOUNT):
        for holder in holders:
            for reference in references_of(trail.reader, holder):
                for_tls = {"ca", "cert", "tls"} & set(reference.field.words) and not trail.says("tls|x509|certificate")
                if reference.kinds[0] == kind and not reference.is_record and not for_tls:
                    named: Ref = trail.reader.ref(kind, reference.name, reference.namespace or holder.namespace)
                    return reference.field, f"{named}, which {reference.field} names"
    return None


def _policies(trail: Trail, understood: Understood) -> str:
    """Names the NetworkPolicies that could drop a call which times out."""
    if understood.id not in ("connection-timeout", "dns-unreachable"):
        return ""
    caller = controller_of(trail.investigation, trail.obj).workload
    service = understood.peer.service if understood.peer else None
    called = trail.reader.get(kinds.SERVICE, service.name, service.namespace) if service and service.namespace else None
    ends = [
        (caller, "Egress", caller and caller.dig("spec", "template", "metadata", "labels")),
        (called, "Ingress", called and called.spec.get("selector")),
    ]
    limiting = [
        policy.ref
        for end, direction, labels in ends
        for policy in (trail.reader.list(kinds.NETWORK_POLICY, end.namespace) if end and labels else ())
        if direction in policy.spec.get("policyTypes", ["Ingress"])
        and selects(policy.spec.get("podSelector"), labels or {})
    ]
    return f" Start with {listing(limiting, 3)}, which must allow this traffic." if limiting else ""
