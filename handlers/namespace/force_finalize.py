"""`force-finalize`: the last resort, which abandons whatever is left in a namespace."""

from collections.abc import Sequence

from bot.api import (
    Argument,
    Cause,
    Command,
    Diagnosis,
    Finding,
    Investigation,
    Invocation,
    Obj,
    Plan,
    Query,
    UsageError,
    combine,
    goals,
    listing,
    plural,
    steps,
)
from handlers.namespace.terminating import count_by_kind, remaining, spec_finalizers
from handlers.shared.admission.webhook_faults import MAY_BE_EXEMPT, blocking_webhooks
from handlers.shared.deletion.blockers import Blockers, is_combinable

NOT_TERMINATING = Cause("namespace-not-terminating", "the namespace is not being deleted")
USELESS = Cause("force-finalize-useless", "forcing it would not remove it")

_KIND_WORDS = ("ns", "namespace", "namespaces")


def force_finalize(investigation: Investigation, invocation: Invocation) -> Diagnosis:
    namespace = investigation.find(Query("namespace", _name(invocation)))
    if not namespace.deleting_since:
        summary = f"{namespace.ref} is not Terminating, so there is nothing to force"
        return investigation.decline(namespace, NOT_TERMINATING.finding(namespace.ref, summary, certainty="confirmed"))
    root = next(iter(investigation.follow(namespace).findings), None)
    better = root.plan if root and root.plan and investigation.would_pass(root).is_yes else None
    pointer = f"`why-stuck ns {namespace.name}` offers a fix that orphans nothing: {better.title}." if better else ""
    held_by = listing(f"`{name}`" for name in namespace.finalizers)
    if not spec_finalizers(namespace):
        summary = f"`spec.finalizers` is empty already; what holds it is {held_by} in `metadata.finalizers`"
        advice = pointer or f"`why-stuck ns {namespace.name}` says who owns that."
        return investigation.decline(
            namespace, USELESS.finding(namespace.ref, summary, advice=advice, certainty="confirmed")
        )
    gates = blocking_webhooks(investigation, "UPDATE", namespace, "finalize")
    if shut := [gate for gate in gates if MAY_BE_EXEMPT not in gate.evidence and not is_combinable(gate)]:
        return investigation.decline(namespace, shut[0].via("the request to finalize would be rejected"))
    left = remaining(investigation, namespace, Blockers())
    evidence = [f"It orphans {count_by_kind(left)}", listing((obj.ref for obj in left), 10)] if left else []
    if held_by:
        evidence.append(f"The Namespace stays even so, until {held_by} in `metadata.finalizers` is removed too")
    plan = _plan(namespace, left, gates)
    return investigation.propose(
        namespace, plan, evidence=evidence or ["Nothing that could be listed is left in it"], advice=pointer
    )


def _name(invocation: Invocation) -> str:
    """Takes `foo`, `ns foo`, `ns/foo` and `-n foo`."""
    words = [part for word in invocation["name"] for part in word.split("/")]
    if len(words) == 2 and words[0].lower() in _KIND_WORDS:
        words = words[1:]
    names = {*words, *filter(None, [invocation.namespace])}
    if len(names) != 1 or not all(names):
        raise UsageError("Name one namespace. Usage: `force-finalize <namespace>`")
    return str(names.pop())


def _plan(namespace: Obj, left: Sequence[Obj], gates: Sequence[Finding]) -> Plan:
    what = f"{plural(len(left), 'object')} ({count_by_kind(left)})" if left else "Whatever could not be listed"
    consequences = (
        f"{what} will stay in storage with no namespace, and come back if the name is used again. "
        "No cleanup runs, so pods can keep running and cloud resources are left. It can't be undone."
    )
    plan = Plan(
        title=f"Force-finalize {namespace.ref}",
        action="force-finalize",
        consequences=consequences,
        steps=(steps.finalize(namespace),),
        goal=goals.gone(namespace),
        # With `metadata.finalizers` left it won't go, and that should be reported without a long wait.
        deadline_seconds=5 if namespace.finalizers else 60,
    )
    return combine([*(gate.plan for gate in gates if gate.plan and is_combinable(gate)), plan], plan.goal)


COMMAND = Command(
    "force-finalize",
    "as a last resort, remove a Terminating namespace and orphan what is left in it",
    force_finalize,
    arguments=(Argument("name", "words", required=False, shown_as="<namespace>"),),
)
