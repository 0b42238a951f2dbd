"""`raise-memory`, and the same plan as a proposal for a container that is OOMKilled."""

import copy
import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta

from bot.api import (
    Answer,
    Diagnosis,
    Finding,
    Investigation,
    Invocation,
    Json,
    Obj,
    Plan,
    Refusal,
    RunContext,
    UsageError,
    all_of,
    conditions,
    dig,
    goals,
    kinds,
    listing,
    no,
    quote,
    steps,
    transform,
    unknown,
    yes,
)
from handlers.shared.ownership.gitops import in_its_source
from handlers.shared.pods.prospects import keeps_its_data, would_be_admitted
from handlers.shared.pods.quantities import millis, show, size_text, typed_size
from handlers.shared.pods.quotas import quota_room
from handlers.shared.pods.workloads import (
    WORKLOAD_KINDS,
    claim_names,
    container_specs,
    pods_of,
    restart_manner,
    template_pod,
    wanted_replicas,
)
from handlers.workloads import causes, rollback
from handlers.workloads.facts import Container, PodFacts, amended, container_named, containers_of, volumes_of
from handlers.workloads.offers import pointless, target_of
from handlers.workloads.other_faults import logs_show_no_other_fault
from handlers.workloads.pod_room import charged, fits_beside, has_a_node
from handlers.workloads.references import could_start, needs_are_visible
from handlers.workloads.revisions import revisions_of

_LARGE_FACTOR = 4
_AT_ONCE, _PLENTY = timedelta(seconds=10), "1Gi"
# Without a unit, such settings count megabytes.
_HEAP = re.compile(
    r"(?i)(?:-Xmx|'-m\W{1,4}|(?:max.?memory|old.space.size|cache.?size.?mb)\W{1,4})(\d{1,6})([mg]?)(?:i?b?)\b"
)
_HEAP_SHARE = re.compile(r"MaxRAMPercentage=(9\d|100)")


@dataclass(frozen=True)
class _Raise:
    workload: Obj
    container: Json
    limit: str

    @property
    def present(self) -> str:
        return _limit_of(self.container)

    @property
    def sides(self) -> list[str]:
        """A request that equals the limit goes up with it, or the pod would lose its QoS class."""
        request = dig(self.container, "resources", "requests", "memory")
        return ["limits", "requests"] if request and millis(request) == millis(self.present) else ["limits"]

    @property
    def settings(self) -> str:
        return str([self.container.get(key) for key in ("command", "args", "env")])

    @property
    def template(self) -> Json:
        template: Json = copy.deepcopy(self.workload.spec["template"])
        _set(template, self.container["name"], self.limit, self.sides)
        return template

    @property
    def change(self) -> str:
        fields = listing(f"`resources.{side}.memory`" for side in self.sides)
        return f"set {fields} of container `{self.container['name']}` to {self.limit}"


def _limit_of(container: Json | None) -> str:
    return str(dig(container, "resources", "limits", "memory", default=""))


def _set(template: Json, name: str, limit: str, sides: Sequence[str]) -> None:
    if (container := container_named(template["spec"], name)) is None:
        raise Refusal(f"It no longer has a container `{name}`.")
    for side in sides:
        container["resources"][side]["memory"] = limit


@transform("workloads.set-memory")
def set_memory(obj: Obj, _: RunContext, container: str, limit: str, sides: list[str]) -> None:
    _set(obj["spec"]["template"], container, limit, sides)


def _killed(pods: Sequence[Obj]) -> dict[str, Obj]:
    """By the container's name, a pod in which it was OOMKilled."""
    return {
        each.name: pod for pod in pods for each in containers_of(pod) if each.last_exit.get("reason") == "OOMKilled"
    }


def _doubled(container: Json) -> str:
    return size_text(2 * millis(_limit_of(container)))


def _replaces_no_pod(workload: Obj) -> bool:
    return bool(workload.spec.get("paused") or rollback.partition(workload) or rollback.updates_on_delete(workload))


def with_more_memory(investigation: Investigation, workload: Obj, root: Finding, pods: Sequence[Obj]) -> Finding:
    """Where a release may be to blame, the finding has its rollback already, and keeps it."""
    if root.cause != causes.OUT_OF_MEMORY.id or root.culprit != workload.ref or workload.type not in WORKLOAD_KINDS:
        return root
    name, pod = next(((name, pod) for name, pod in _killed(pods).items() if f"`{name}`" in root.summary), ("", None))
    container = container_named(workload.spec["template"]["spec"], name)
    if not pod or not container or not _limit_of(container) or _replaces_no_pod(workload):
        return root
    if millis(_limit_of(container)) != millis(_limit_of(container_named(pod.spec, name))):
        return root  # the template has moved on, or something else sets the pod's limit
    wanted = _Raise(workload, container, _doubled(container))
    if root.plan:
        command = f"raise-memory {workload.kind.lower()} {workload.ref.path} {wanted.limit} -c {name}"
        return amended(root, advice=f"If it is right to need more: `{command}`.")
    killed = next(each for each in containers_of(pod) if each.name == name)
    plan = _plan(investigation, wanted).given(
        proved=investigation.strictly(lambda: _met_its_own_limit(investigation, pod, wanted)),
        cures=investigation.strictly(lambda: _lacks_only_memory(investigation, pod, killed, wanted)),
        lasted=yes() if killed.restarts > 1 else unknown("it was killed only once, which may not happen again"),
        since=pod.created or killed.ended_at,
    )
    advice = by_hand = in_its_source(investigation, workload, wanted.change)
    with investigation.checking(f"the other pods of {workload.ref}"):
        if _died_at_once(killed) and (twin := _sound_twin(investigation, workload, pod, killed)):
            why = f"it dies as it starts, while {twin.ref} runs within the same limit on another node"
            plan, advice = plan.given(cures=unknown(why)), _what_differs(investigation, pod, twin)
            root = amended(root, f"I{why[1:]}")
    return root.model_copy(update={"advice": advice}).with_plan(plan, by_hand)


def _died_at_once(container: Container) -> bool:
    return container.ran_for is not None and container.ran_for < _AT_ONCE


def _sound_twin(investigation: Investigation, workload: Obj, pod: Obj, killed: Container) -> Obj | None:
    for other in pods_of(investigation.reader, workload):
        for each in containers_of(other) if other.spec.get("nodeName") != pod.spec.get("nodeName") else ():
            same = all(each.spec.get(key) == killed.spec.get(key) for key in ("name", "image", "resources"))
            if same and other.is_true("Ready") and each.last_exit.get("reason") != "OOMKilled":
                return other
    return None


def _what_differs(investigation: Investigation, pod: Obj, twin: Obj) -> str:
    if claim_names(pod):
        return f"Compare its data with that of {twin.ref}. If it only has more to load, raise the limit."
    here, there = (dig(PodFacts(investigation, each).node, "status", "nodeInfo", default={}) for each in (pod, twin))
    differences = [
        f"`{quote(here.get(key))}` against `{quote(there.get(key))}`"
        for key in ("osImage", "containerRuntimeVersion", "kernelVersion", "architecture")
        if here.get(key) != there.get(key)
    ]
    return (
        f"Compare node `{pod.spec.get('nodeName')}` with `{twin.spec.get('nodeName')}`"
        f"{f' ({differences[0]})' if differences else ''}. A program may size itself by the node's limit of open files "
        "(`LimitNOFILE`), or by its CPUs. Cap its connections or workers in its own settings, or lower that limit."
    )


def _met_its_own_limit(investigation: Investigation, pod: Obj, wanted: _Raise) -> Answer:
    """A node that runs out kills containers too, and they report the same reason."""
    if (node := PodFacts(investigation, pod).node) is None:
        return unknown("its node can't be seen, and may have run out of memory itself")
    if node.is_true("MemoryPressure") or any(e.get("reason") == "SystemOOM" for e in investigation.reader.events(node)):
        return no(f"{node.ref} has run short of memory itself, and a higher limit would make that worse")
    allocatable = millis(node.dig("status", "allocatable", "memory"))
    if 0 < allocatable < millis(wanted.limit):
        return no(f"{node.ref} has only {show('memory', allocatable)} for all its pods")
    return yes()


def _lacks_only_memory(investigation: Investigation, pod: Obj, killed: Container, wanted: _Raise) -> Answer:
    workload = wanted.workload
    for volume in volumes_of(pod, wanted.container):
        if dig(volume, "emptyDir", "medium") == "Memory":
            return unknown(f"the files in volume `{volume['name']}` count as its memory, and go with the pod")
    if whole := pod.dig("spec", "resources", "limits", "memory"):
        return unknown(f"the pod as a whole is limited to {whole}, which may be what it met")
    if share := _HEAP_SHARE.search(wanted.settings):
        return unknown(f"its heap takes {share[1]}% of any limit, which leaves too little for the rest", "Make it 75%.")
    if _died_at_once(killed) and millis(wanted.present) >= millis(_PLENTY):
        return unknown(f"it filled {wanted.present} within seconds of its start, so it may take any amount")
    answers = [
        keeps_its_data(workload, pod.spec),
        logs_show_no_other_fault(investigation, [pod], short_of_memory=True),
        would_be_admitted(investigation, workload, 0),
    ]
    if _keeps_every_pod_meanwhile(workload):
        new_pod = template_pod(investigation, workload, wanted.template)
        answers.append(fits_beside(investigation, new_pod, pods_of(investigation.reader, workload)))
    return all_of(*answers)


def _keeps_every_pod_meanwhile(workload: Obj) -> bool:
    if workload.type != kinds.DEPLOYMENT or workload.dig("spec", "strategy", "type") == "Recreate":
        return False
    spare = str(workload.dig("spec", "strategy", "rollingUpdate", "maxUnavailable", default="25%"))
    return int(spare[:-1]) * wanted_replicas(workload) < 100 if spare.endswith("%") else spare == "0"


def _would_help(investigation: Investigation, wanted: _Raise) -> Answer:
    workload, reader, name = wanted.workload, investigation.reader, wanted.container["name"]
    for earlier in revisions_of(reader, workload)[1:2]:
        if 0 < millis(before := _limit_of(container_named(earlier.template["spec"], name))) < millis(wanted.present):
            return unknown(f"its last release raised the limit from {before} already, and a leak will reach any limit")
    for size, unit in _HEAP.findall(wanted.settings):
        if millis(heap := f"{size}{unit.upper() or 'M'}i") >= millis(wanted.limit):
            fitting = size_text(millis(wanted.present) * 3 // 4)
            lower = in_its_source(investigation, workload, f"lower that setting of `{name}` to about {fitting}")
            return no(f"its heap or cache may grow to {heap}, which {wanted.limit} does not hold either", lower)
    for ranged in reader.list(kinds.LIMIT_RANGE, workload.namespace):
        for entry in ranged.spec.get("limits") or []:
            if (most := dig(entry, "max", "memory")) and millis(most) < millis(wanted.limit):
                return no(f"{ranged.ref} allows at most {most}")
            if dig(entry, "maxLimitRequestRatio", "memory") and "requests" not in wanted.sides:
                return unknown(f"{ranged.ref} ties the limit to the request")
    pod = template_pod(investigation, workload, wanted.template)
    if not (starts := could_start(investigation, pod)).is_yes:
        return starts
    old, new = charged(workload.spec["template"]["spec"]), charged(pod.spec)
    surges = workload.type == kinds.DEPLOYMENT and workload.dig("spec", "strategy", "type") != "Recreate"
    more = {key: (new[key] - old[key]) * wanted_replicas(workload) + old[key] * surges for key in new}
    for each in pod.spec["containers"]:  # as the API server defaults it
        stated = each.setdefault("resources", {})
        stated["requests"] = {**(stated.get("limits") or {}), **(stated.get("requests") or {})}
    placed = has_a_node(investigation, pod) if new["requests.memory"] > old["requests.memory"] else yes()
    return all_of(quota_room(reader, workload.namespace, more), placed, needs_are_visible(investigation, pod))


def _plan(investigation: Investigation, wanted: _Raise) -> Plan:
    workload, name = wanted.workload, wanted.container["name"]
    listed = "containers" if wanted.container in workload.spec["template"]["spec"]["containers"] else "initContainers"
    place = (*rollback.TEMPLATE, "spec", listed, workload.spec["template"]["spec"][listed].index(wanted.container))
    flags = [f"--{side}=memory={wanted.limit}" for side in wanted.sides]
    step = steps.transform(
        workload,
        set_memory(container=name, limit=wanted.limit, sides=wanted.sides),
        f"In {workload.ref}, {wanted.change}",
        steps.kubectl("set resources", workload.ref, "-c", name, *flags),
        fields=[(*place, "resources", side, "memory") for side in wanted.sides],
        guards=(conditions.unchanged(workload, *rollback.TEMPLATE),),
        reversible=True,
    )
    return Plan(
        title=f"Raise the memory limit of {workload.ref} from {wanted.present} to {wanted.limit}",
        action="raise-memory",
        risk="high" if millis(wanted.limit) > _LARGE_FACTOR * millis(wanted.present) else "medium",
        consequences="This is a stopgap if it leaks, as a leak reaches any limit; it is the fix if the limit was too "
        f"low. {restart_manner(workload)}",
        steps=(step, *rollback.unblocking_steps(workload, pods_of(investigation.reader, workload))),
        goal=goals.healthy(workload.ref),
        deadline_seconds=300,
    ).given(cures=investigation.strictly(lambda: _would_help(investigation, wanted)))


def raise_memory(investigation: Investigation, invocation: Invocation) -> Diagnosis:
    typed = invocation["limit"] and typed_size(invocation["limit"], "512Mi")
    workload = target_of(investigation, invocation, "raise-memory", WORKLOAD_KINDS)
    container = _chosen(investigation, workload, invocation["container"])
    name, present = container["name"], _limit_of(container)
    objection = ""
    if not present:
        objection = f"container `{name}` of {workload.ref} sets no memory limit to raise"
    elif typed and millis(typed) <= millis(present):
        objection = f"container `{name}` may use {present} already, and {typed} is no more"
    elif _replaces_no_pod(workload):
        objection = f"{workload.ref} is paused, partitioned or updates `OnDelete`, so its pods would keep their limit"
    if objection:
        return pointless(investigation, workload, objection)
    wanted = _Raise(workload, container, typed or _doubled(container))
    advice = in_its_source(investigation, workload, wanted.change)
    return investigation.propose(workload, _plan(investigation, wanted), advice=advice)


def _chosen(investigation: Investigation, workload: Obj, name: str | None) -> Json:
    template = workload.spec["template"]
    names = [each["name"] for each in container_specs(template["spec"])]
    killed = [each for each in _killed(pods_of(investigation.reader, workload)) if each in names]
    meant = [name] if name else killed or [each["name"] for each in template["spec"]["containers"]]
    if len(meant) == 1 and (container := container_named(template["spec"], meant[0])):
        return container
    problem = f"has no container `{quote(name, 63)}`" if name else "has several containers"
    raise UsageError(f"{workload.ref} {problem}. Choose {listing((f'`-c {each}`' for each in names), 10, 'or')}.")
