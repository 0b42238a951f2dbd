"""Whether a StatefulSet's broken pod would fare better on the present template."""

from bot.api import Answer, Finding, Investigation, Obj, all_of, no, unknown, yes
from handlers.shared.pods.prospects import keeps_its_data, would_be_admitted
from handlers.shared.pods.workloads import template_pod
from handlers.workloads import causes
from handlers.workloads.facts import containers_of
from handlers.workloads.references import reference_findings
from handlers.workloads.release_blame import CALLS_FAIL, Release, is_not_busy, points_at_the_change
from handlers.workloads.revisions import Revision
from handlers.workloads.rollback_safety import data_fits


def gains_by_replacing(
    investigation: Investigation, workload: Obj, pod: Obj, root: Finding, own: Revision, current: Revision
) -> Answer:
    if root.cause in CALLS_FAIL:
        return unknown(f"{root.summary}, and a pod of revision {current.number} may fare no better")
    if root.cause == causes.READINESS.id and root.certainty == "likely":
        return unknown(f"{pod.ref} runs, and may be recovering its data, which a deletion would interrupt")
    if missing := reference_findings(investigation, template_pod(investigation, workload)):
        return no(f"a pod of revision {current.number} could not start: {missing[0].summary}")
    # The replacement is a rollback in all but name: from the pod's own template to the present one.
    as_released = Obj({**workload, "spec": {**workload.spec, "template": own.template}}, workload.cluster)
    release = Release(investigation, as_released, current, [pod], [pod])
    runs = any(each.running and not each.is_init for each in containers_of(pod))
    return all_of(
        yes(f"revision {current.number} changes what the fault comes from"),
        keeps_its_data(pod, pod.spec) if runs else yes(),
        is_not_busy(release),
        points_at_the_change(release, root) if release.culprit else yes(),
        data_fits(release) if current.predates(own) else yes(),
        would_be_admitted(investigation, workload, 0),
    )
