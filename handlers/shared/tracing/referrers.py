"""Asks who refers to an object that a finalizer holds: many finalizers wait for just that."""

from bot.api import Finding, Investigation, Obj
from handlers.shared.health import health_of
from handlers.shared.tracing import causes
from handlers.shared.tracing.kinds import vendor_of
from handlers.shared.tracing.neighbours import references_to
from handlers.shared.tracing.references import Reference

_MAX_REFERRERS = 3


def referrers(investigation: Investigation, obj: Obj) -> list[Finding]:
    """Only objects of a finalizer's own operator count, as only they can be what it waits for."""
    found: list[Reference] = []
    for domain in dict.fromkeys(name.partition("/")[0] if "." in name else obj.type.group for name in obj.finalizers):
        with investigation.checking(f"the objects that refer to {obj.ref}"):
            users = references_to(investigation, obj, domain)
            found += [each for each in users if vendor_of(each.holder.type.group) == vendor_of(domain)]
    found = [each for each in found if not obj.owned_by(each.holder)]
    found.sort(key=lambda each: not (each.holder.deleting_since or health_of(each.holder).troubles))
    return [finding for reference in found[:_MAX_REFERRERS] for finding in _holding(investigation, obj, reference)]


def _holding(investigation: Investigation, obj: Obj, reference: Reference) -> list[Finding]:
    holder = reference.holder
    summary = f"{reference.field} still names {obj.ref}"
    ailing = bool(holder.deleting_since or health_of(holder).troubles)
    deeper = investigation.causes(holder, summary) if ailing else []
    way_out = f"Mend or delete {holder.ref}" if ailing else f"Delete {holder.ref}, or point it elsewhere"
    advice = f"{way_out}; the deletion then goes on by itself. Don't remove the finalizer."
    own = causes.STILL_IN_USE.finding(holder.ref, summary, advice=advice, certainty="likely", precision="broad")
    return [
        *(
            each.model_copy(update={"advice": f"{each.advice}\n{advice}".strip()})
            if "finalizer" not in each.advice
            else each
            for each in deeper[:2]
        ),
        own,
    ]
