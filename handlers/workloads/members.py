"""Diagnoses a workload's pods: one of each sort, with a count."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from datetime import datetime

from bot.api import Finding, Investigation, Obj, dig, kinds, plural
from handlers.shared.pods.workloads import claim_names, is_ready, pods_of
from handlers.workloads import causes
from handlers.workloads.facts import containers_of, oldest, trouble_since

_MAX_SORTS = 12


@dataclass
class Members:
    findings: list[Finding] = field(default_factory=list)
    stuck: list[Obj] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    @property
    def since(self) -> datetime | None:
        return oldest(*(trouble_since(pod) for pod in self.stuck if not is_ready(pod)))


def own_pods(investigation: Investigation, workload: Obj, creators: Sequence[Obj] | None = None) -> list[Obj]:
    """Selectors can overlap, so a pod that something else controls is left out."""
    pods = pods_of(investigation.reader, workload)
    if creators is None and workload.type == kinds.DEPLOYMENT:
        return pods
    uids = {workload.uid, *(creator.uid for creator in creators or ())}
    return [pod for pod in pods if not pod.controller or pod.controller["uid"] in uids]


def _sort_of(pod: Obj) -> Hashable:
    """Equal for pods that would get the same diagnosis."""
    containers = containers_of(pod)
    states = tuple(
        (each.name, each.waiting.replace("ErrImagePull", "ImagePullBackOff"), each.ready, each.last_exit.get("reason"))
        for each in containers
    )
    explained = is_ready(pod) or any(each.waiting.endswith(("BackOff", "Error", "Pull")) for each in containers)
    place = None if explained else (pod.spec.get("nodeName"), *claim_names(pod))
    revision = pod.labels.get("pod-template-hash") or pod.labels.get("controller-revision-hash")
    return revision, pod.status.get("phase"), is_ready(pod), bool(pod.deleting_since), states, place


def examine(investigation: Investigation, pods: Sequence[Obj], noun: str = "pod") -> Members:
    sorts: dict[Hashable, list[Obj]] = {}
    for pod in sorted(pods, key=lambda pod: (trouble_since(pod) or investigation.now, pod.name)):
        sorts.setdefault(_sort_of(pod), []).append(pod)
    ranked = sorted(sorts.values(), key=lambda alike: (is_ready(alike[0]), bool(alike[0].deleting_since), -len(alike)))
    members = Members()
    by_cause: dict[str, tuple[Finding, list[Obj]]] = {}
    for alike in ranked[:_MAX_SORTS]:
        diagnosis = investigation.follow(alike[0])
        if diagnosis.verdict == "stuck":
            members.stuck += alike
            for key in dict.fromkeys(each.key for each in diagnosis.findings):
                first = next(each for each in diagnosis.findings if each.key == key)
                by_cause.setdefault(key, (first, []))[1].extend(alike)
    if skipped := sum(not is_ready(pod) for alike in ranked[_MAX_SORTS:] for pod in alike):
        members.notes.append(f"Not looked at one by one: {plural(skipped, 'more unready pod')}.")
    for finding, affected in by_cause.values():
        members.findings.append(_beside_its_twins(finding, affected, pods).via(_link(affected, len(pods), noun)))
    return members


def _beside_its_twins(finding: Finding, affected: Sequence[Obj], pods: Sequence[Obj]) -> Finding:
    """A probe that passes in an identical pod is not at fault."""
    pod, *others = affected
    twin = next((each for each in pods if is_ready(each) and each.controller == pod.controller), None)
    alike = dig(pod.controller, "kind") == "ReplicaSet" and not claim_names(pod)
    if finding.cause != causes.READINESS.id or finding.precision == "exact" or others or not (twin and alike):
        return finding
    advice = f"Pod `{twin.name}` is Ready with the same spec, so look at this pod: `logs {pod.ref.path}`. "
    advice += f"`restart pod {pod.ref.path}` replaces it. If the new one fails on that node too, look at the node."
    return finding.model_copy(update={"culprit": pod.ref, "advice": advice, "certainty": "likely"})


def _link(affected: Sequence[Obj], total: int, noun: str) -> str:
    first = affected[0]
    one, many = ("is affected", "are affected") if is_ready(first) else ("is stuck", "are stuck")
    if first.status.get("phase") == "Failed":
        one, many = "has failed", "have failed"
    if len(affected) == 1:
        return f"{noun} `{first.name}` {one}"
    return f"{len(affected)} of {plural(total, noun)} {many}, such as `{first.name}`"
