"""PodDisruptionBudgets: whether one lets a pod go, and if not, whether it ever could."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bot.api import (
    Assessment,
    Finding,
    Investigation,
    Obj,
    Query,
    Reader,
    kinds,
    listing,
    no,
    plural,
    quote,
    selector_text,
    selects,
)
from handlers.nodes import causes
from handlers.nodes.headroom import LOOSEN, make_headroom
from handlers.nodes.occupants import names
from handlers.nodes.room import no_room_for_twin
from handlers.shared.pods.workloads import is_finished, is_ready, workload_of

_MAX_FOLLOWED = 3


@dataclass(frozen=True)
class Counts:
    expected: int
    healthy: int
    needed: int
    allowed: int

    @property
    def never_allows(self) -> bool:
        return 0 < self.expected <= self.needed

    def __str__(self) -> str:
        return (
            f"{self.healthy} of {plural(self.expected, 'pod')} ready, {self.needed} must stay, "
            f"{plural(self.allowed, 'eviction')} allowed"
        )


def must_stay(budget: Obj, replicas: int) -> int:
    """How many of that many pods the budget wants ready. Percentages round up, as in the controller."""

    def amount(value: int | str) -> int:
        return math.ceil(int(value.rstrip("%")) * replicas / 100) if isinstance(value, str) else value

    if (unavailable := budget.spec.get("maxUnavailable")) is not None:
        return max(0, replicas - amount(unavailable))
    return amount(budget.spec.get("minAvailable") or 0)


def replicas_for_one_eviction(budget: Obj, replicas: int) -> int | None:
    """The fewest replicas at which one may go; None if no number will do, as with `maxUnavailable: 0`."""
    ceiling = max(replicas, must_stay(budget, replicas)) + 100
    return next((count for count in range(replicas + 1, ceiling + 1) if must_stay(budget, count) < count), None)


def counts_of(budget: Obj, pods: Sequence[Obj]) -> Counts:
    status = budget.status
    if status.get("expectedPods"):
        keys = ("expectedPods", "currentHealthy", "desiredHealthy", "disruptionsAllowed")
        return Counts(*(status.get(key, 0) for key in keys))
    return Counts(len(pods), sum(map(is_ready, pods)), must_stay(budget, len(pods)), 0)


def covered_by(reader: Reader, budget: Obj) -> list[Obj]:
    if (selector := budget.spec.get("selector")) is None:
        return []
    pods = reader.list(kinds.POD, budget.namespace, labels=selector_text(selector) or None)
    return [pod for pod in pods if not is_finished(pod)]


def budgets_of(reader: Reader, pod: Obj) -> list[Obj]:
    """The budgets that an eviction of this pod is held to."""
    if pod.status.get("phase") == "Pending":
        return []
    selecting = (each for each in reader.list(kinds.PDB, pod.namespace) if each.spec.get("selector") is not None)
    return [budget for budget in selecting if selects(budget.spec["selector"], pod.labels)]


def refuses(budget: Obj, pod: Obj) -> bool:
    """Whether the eviction API would turn this pod down now."""
    status = budget.status
    if not pod.is_true("Ready"):
        undisturbed = status.get("currentHealthy", 0) >= status.get("desiredHealthy", 0) > 0
        if undisturbed or budget.spec.get("unhealthyPodEvictionPolicy") == "AlwaysAllow":
            return False
    return not status.get("disruptionsAllowed")


def eviction_blockers(investigation: Investigation, pods: Sequence[Obj]) -> Iterator[Finding]:
    """What would refuse these pods' eviction for good. A budget that only waits for a starting pod yields nothing."""
    held: dict[tuple[str, ...], tuple[list[Obj], list[Obj]]] = {}
    for pod in pods:
        budgets = budgets_of(investigation.reader, pod)
        if len(budgets) > 1 or (budgets and refuses(budgets[0], pod)):
            held.setdefault(tuple(budget.uid for budget in budgets), (budgets, []))[1].append(pod)
    for budgets, blocked in held.values():
        link = f"{'pod' if len(blocked) == 1 else 'pods'} {names(blocked, 3)} can't be evicted"
        if len(budgets) > 1:
            yield _overlap(budgets).via(link)
        else:
            yield from investigation.causes(budgets[0], link)


def diagnose_budget(investigation: Investigation, budget: Obj) -> Assessment:
    pods = covered_by(investigation.reader, budget)
    counts = counts_of(budget, pods)
    if not pods and not counts.expected:
        return Assessment("healthy", "selects no pod, so it blocks nothing and protects nothing")
    if findings := _budget_findings(investigation, budget, pods, counts):
        return Assessment("stuck", "blocks evictions", findings)
    if counts.allowed:
        return Assessment("healthy", f"allows {plural(counts.allowed, 'eviction')}")
    return Assessment("progressing", f"allows no eviction for the moment: {counts}")


def _budget_findings(investigation: Investigation, budget: Obj, pods: list[Obj], counts: Counts) -> list[Finding]:
    reader = investigation.reader
    shared = next((budgets for pod in pods if len(budgets := budgets_of(reader, pod)) > 1), None)
    findings = [_overlap(shared)] if shared else []
    if counts.allowed:
        return findings
    if (condition := budget.condition("DisruptionAllowed")).get("reason") == "SyncFailed":
        return [*findings, _not_computed(budget, f"The controller says: {quote(condition.get('message'))}")]
    counts_by_owner = not isinstance(budget.spec.get("minAvailable"), int)
    if not budget.status.get("expectedPods") and counts_by_owner and not any(p.controller for p in pods):
        return [*findings, _not_computed(budget, f"No controller owns {names(pods, 3)}.")]
    workloads = list({each.ref: each for each in (workload_of(reader, pod) for pod in pods)}.values())
    short = counts.healthy < counts.expected or counts.healthy < counts.needed
    faults = _unhealthy(investigation, budget, workloads, counts) if short else []
    if not counts.never_allows:
        return [*findings, *faults]
    strict = _never_allows(investigation, budget, workloads, counts)
    if strict.plan and pods and (why := no_room_for_twin(investigation, pods[0])):
        instead = f"Make room for it, or choose a time for a short outage and {LOOSEN}."
        doubt = no(f"one more pod would not become ready now: {why}", "" if LOOSEN in strict.advice else instead)
        strict = strict.with_plan(strict.plan.given(cures=doubt))
    if faults:  # one more pod would fail like the others
        strict = strict.model_copy(update={"plan": None, "precision": "broad"})
    return [*findings, *faults, strict]


def _rule(budget: Obj) -> str:
    key = "maxUnavailable" if budget.spec.get("maxUnavailable") is not None else "minAvailable"
    return f"`{key}: {budget.spec.get(key, 0)}`"


def _unhealthy(investigation: Investigation, budget: Obj, workloads: list[Obj], counts: Counts) -> list[Finding]:
    link = f"{budget.ref} has no ready pod to spare"
    deeper = [finding for each in workloads[:_MAX_FOLLOWED] for finding in investigation.causes(each, link)]
    if not deeper or counts.never_allows:
        return deeper
    advice = (
        "Get the unready pods running, and evictions go on by themselves. "
        "With `unhealthyPodEvictionPolicy: AlwaysAllow`, a budget lets pods that are not ready go at any time."
    )
    evidence = [f"{_rule(budget)}: {counts}."]
    return [
        *deeper,
        causes.BUDGET_USED_UP.finding(budget.ref, link, evidence=evidence, advice=advice, certainty="confirmed"),
    ]


def _never_allows(investigation: Investigation, budget: Obj, workloads: list[Obj], counts: Counts) -> Finding:
    whose = listing((each.ref for each in workloads), 3) or "its workload"
    advice, plan = make_headroom(investigation, budget, workloads, replicas_for_one_eviction(budget, counts.expected))
    if owner := next((each.controller for each in workloads if each.type == kinds.POD and each.controller), None):
        advice = (
            f"The operator of {quote(owner['kind'])} `{quote(owner['name'])}` decides when this pod may go. Add an "
            "instance there, or use its setting for node maintenance; its log may say what it waits for."
        )
    return causes.BUDGET_NEVER_ALLOWS.finding(
        budget.ref,
        f"{budget.ref} has {_rule(budget)}, and {whose} has {plural(counts.expected, 'pod')}, so none may ever go",
        evidence=[f"{counts}."],
        advice=f"{advice} Deleting the budget or the pod instead causes the very outage that it guards against.",
        certainty="confirmed",
    ).with_plan(plan, "" if LOOSEN in advice else advice)


def _not_computed(budget: Obj, seen: str) -> Finding:
    return causes.BUDGET_NOT_COMPUTED.finding(
        budget.ref,
        f"{budget.ref} can't tell how many pods there should be, so it refuses every eviction",
        evidence=[seen],
        advice="`maxUnavailable` and percentages need pods whose owner has a replica count. Narrow the selector "
        "to such pods (it often catches a Job's too), or use a whole number in `minAvailable`.",
        certainty="confirmed",
    )


def _overlap(budgets: Sequence[Obj]) -> Finding:
    newest = max(budgets, key=lambda budget: (budget.metadata.get("creationTimestamp", ""), budget.name))
    return causes.BUDGETS_OVERLAP.finding(
        newest.ref,
        f"the budgets {names(budgets)} select the same pod, and the eviction API refuses such pods",
        advice="Keep one budget for each pod: narrow a selector, or remove the duplicate where it is declared.",
        certainty="confirmed",
    )


def locate_budget(investigation: Investigation, query: Query) -> Sequence[Obj]:
    """A refused eviction names the pod and not its budget, so a pod's name finds the budget too."""
    reader = investigation.reader
    if not query.namespace or reader.get(kinds.PDB, query.name, query.namespace):
        return []
    pod = reader.get(kinds.POD, query.name, query.namespace)
    return budgets_of(reader, pod)[:1] if pod else []
