"""Whether a StatefulSet's broken pod would fare better on the present template."""

import re

from bot.api import Answer, Finding, Investigation, Obj, all_of, unknown, yes
from handlers.shared.pods.prospects import keeps_its_data, would_be_admitted
from handlers.shared.pods.workloads import template_pod
from handlers.workloads import causes
from handlers.workloads.log_lines import telling_lines
from handlers.workloads.pod_room import has_a_node
from handlers.workloads.references import could_start, needs_are_visible
from handlers.workloads.release_blame import CALLS_FAIL, is_not_busy, points_at_the_change
from handlers.workloads.releases import Release
from handlers.workloads.revisions import Revision
from handlers.workloads.rollback_safety import data_fits

_DECIDE_ITS_NODE = {"resources", "nodeSelector", "affinity", "tolerations"}
_OF_ITS_STATE = re.compile(
    r"\b(?:already|members?|membership|cluster.?id|node.?id|raft|bootstrap\w*|(?:re)?join\w*|timeline|wal|snapshot"
    r"|checkpoint|checksum|lock file|corrupt\w*|inconsistent|incompatible|tocommit)\b",
    re.IGNORECASE,
)
_OF_THE_PROGRAM = re.compile(
    r"panic|traceback|exception|segmentation|\w+Error\b|no module|cannot find module|exec\b|not found|no such file"
    r"|unknown (?:flag|option|command)|unrecogni[sz]ed|undefined|symbol",
    re.IGNORECASE,
)


def gains_by_replacing(
    investigation: Investigation, workload: Obj, pod: Obj, root: Finding, own: Revision, current: Revision
) -> Answer:
    if root.cause in CALLS_FAIL:
        return unknown(f"{root.summary}, and a pod of revision {current.number} may fare no better")
    if root.cause == causes.READINESS.id and root.certainty == "likely":
        return unknown(f"{pod.ref} runs, and may be recovering its data, which a deletion would interrupt")
    new_pod = template_pod(investigation, workload)
    if not (starts := could_start(investigation, new_pod, f"a pod of revision {current.number}")).is_yes:
        return starts
    # The replacement is a rollback in all but name: from the pod's own template to the present one.
    as_released = Obj({**workload, "spec": {**workload.spec, "template": own.template}}, workload.cluster)
    release = Release(investigation, as_released, current, [pod], [pod])
    return all_of(
        yes(f"revision {current.number} changes what the fault comes from"),
        keeps_its_data(pod, pod.spec) if release.culprit or pod.status.get("phase") == "Running" else yes(),
        is_not_busy(release),
        points_at_the_change(release, root) if release.culprit else yes(),
        _is_not_its_own_state(release, root),
        data_fits(release) if current.predates(own) else yes(),
        needs_are_visible(investigation, new_pod, own.template.get("spec")),
        would_be_admitted(investigation, workload, 0),
        _would_be_placed(release, pod, new_pod),
    )


def _would_be_placed(release: Release, pod: Obj, new_pod: Obj) -> Answer:
    """A pod that has a node leaves room there for one that asks for the same."""
    if pod.spec.get("nodeName") and not _DECIDE_ITS_NODE & release.fields:
        return yes()
    return release.investigation.strictly(lambda: has_a_node(release.investigation, new_pod))


def _is_not_its_own_state(release: Release, root: Finding) -> Answer:
    """A member keeps its name and its claims, so a fault in those outlives the pod."""
    if root.cause == causes.OUT_OF_MEMORY.id or not (said := "\n".join(telling_lines(release.log)[-3:])):
        return yes()
    if _OF_ITS_STATE.search("\n".join([said, *(line[:2000] for line in release.log[-6:])])):
        return unknown("its log speaks of its data or its place among its peers, which a new pod inherits")
    only_the_image = release.fields <= {"image", "annotations", "labels", "restart"}
    if only_the_image and not _OF_THE_PROGRAM.search(said):
        return unknown("only its image changes, and its log does not show a fault in the program")
    return yes()
