"""Why objects that are being deleted have not gone: one of them, or all that a namespace holds."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from bot.api import Assessment, Cause, Investigation, Kind, Obj, Right, Sweep, declared_in, kinds, listing
from handlers.shared import tracing
from handlers.shared.admission import webhook_faults
from handlers.shared.admission.conversion import conversion_findings, stored_objects
from handlers.shared.deletion import (
    absent_owners,
    cleanup_errors,
    finalizer_owners,
    finalizers,
    held_pods,
    owned_claims,
    removal_traces,
    working_owners,
)
from handlers.shared.deletion.blockers import Blockers, is_overdue, list_objects, name_objects, rejecting
from handlers.shared.deletion.conclusion import conclude
from handlers.shared.pods.backends import is_doomed
from handlers.shared.pods.workloads import pods_using

CONTROL_PLANE = Cause("finalizer-control-plane", "Kubernetes has not released its own finalizer yet")
VOLUME_BOUND = Cause("pv-still-bound", "a claim is still bound to the volume")
NAMESPACE_MISSING = Cause("namespace-missing", "its namespace was removed by force")
UNEXPLAINED = Cause("deletion-unexplained", "no cause was found", "symptom")

# What a handler that calls this module lists in its own declaration.
CAUSES = (
    CONTROL_PLANE,
    VOLUME_BOUND,
    NAMESPACE_MISSING,
    UNEXPLAINED,
    *declared_in(absent_owners, finalizers, working_owners, held_pods),
    *tracing.CAUSES,
    *webhook_faults.CAUSES,
)
OPERATIONS = (*webhook_faults.OPERATIONS, finalizer_owners.is_absent, held_pods.node_is_down)
RIGHTS = (
    *webhook_faults.RIGHTS,
    *finalizer_owners.RIGHTS,
    *cleanup_errors.RIGHTS,
    *held_pods.RIGHTS,
    *owned_claims.RIGHTS,
    *tracing.RIGHTS,
    *removal_traces.RIGHTS,
)
WILDCARD_RIGHTS = (
    Right("*", ("*",), ("list",), "see objects of any kind, and all that is left in a namespace", choice="wildcard"),
    Right("*", ("*",), ("patch",), "remove an orphaned finalizer from an object of any kind", choice="wildcard"),
)

_CLAIM_PROTECTION = "kubernetes.io/pvc-protection"
_VOLUME_PROTECTION = "kubernetes.io/pv-protection"
_FOREGROUND = "foregroundDeletion"
_CRD_CLEANUP = "customresourcecleanup.apiextensions.k8s.io"
_JOB_TRACKING = "batch.kubernetes.io/job-tracking"
_BUILT_IN = (_CLAIM_PROTECTION, _VOLUME_PROTECTION, _FOREGROUND, _CRD_CLEANUP, _JOB_TRACKING, "orphan")
_MAX_DEPTH = 4


def assess_deletion(investigation: Investigation, obj: Obj) -> Assessment:
    """For any object with a deletion timestamp. The first finding carries the plan for all that can be fixed."""
    state, blockers = f"has been Terminating for {investigation.age(deletion_began(obj))}", Blockers()
    if _outlived_namespace(investigation, obj):
        summary = f"Namespace `{obj.namespace}` no longer exists, so every change to the object is refused"
        advice = f"Create it again with `kubectl create namespace {obj.namespace}`, then ask again."
        namespace = investigation.reader.ref(kinds.NAMESPACE, obj.namespace or "")
        return Assessment(
            "stuck", state, [NAMESPACE_MISSING.finding(namespace, summary, advice=advice, certainty="confirmed")]
        )
    Examination(investigation, blockers).examine([obj])
    explained = blockers.stuck or blockers.slow or blockers.unsure or blockers.partial
    if not explained and is_overdue(investigation, [obj]):
        summary = "nothing that could be read holds it"
        evidence = [f"Its finalizers: {listing(f'`{name}`' for name in obj.finalizers) or 'none'}"]
        advice = "Read the log of the controller or API server that serves this kind."
        blockers.stuck.append(
            UNEXPLAINED.finding(obj.ref, summary, evidence=evidence, advice=advice, certainty="likely")
        )
    return conclude(investigation, obj, blockers, state)


def deletion_began(obj: Obj) -> datetime | None:
    """A deletion timestamp is the end of the grace period."""
    grace = timedelta(seconds=obj.metadata.get("deletionGracePeriodSeconds") or 0)
    return obj.deleting_since and obj.deleting_since - grace


class Examination:
    """Looks at objects that must go, and at the others that they wait for, each once."""

    def __init__(self, investigation: Investigation, blockers: Blockers) -> None:
        self._investigation = investigation
        self._reader = investigation.reader
        self._blockers = blockers
        self._seen: set[str] = set()

    def examine(self, objects: Sequence[Obj], depth: int = 0) -> None:
        """The objects may be metadata only, and need not be marked for deletion yet."""
        objects = sorted((obj for obj in objects if obj.uid not in self._seen), key=lambda obj: obj.ref.key)
        self._seen.update(obj.uid for obj in objects)
        if not objects or depth > _MAX_DEPTH:
            return
        # A pod is deleted a second time, by its kubelet. Anything else goes with its last finalizer.
        undeleted = [obj for obj in objects if not obj.deleting_since or obj.type == kinds.POD]
        with self._blockers.examining(self._investigation, "the webhooks that guard deletions"):
            self._blockers.stuck += rejecting(self._investigation, "DELETE", undeleted, "can't be deleted")
        with self._blockers.examining(self._investigation, "the pods that are being deleted"):
            held_pods.examine_pods(self._investigation, self._whole_pods(objects), self._blockers)
        for name in sorted({name for obj in objects for name in obj.finalizers}):
            holders = [obj for obj in objects if name in obj.finalizers]
            with self._blockers.examining(self._investigation, f"what finalizer `{name}` waits for"):
                if name in _BUILT_IN:
                    self._built_in(name, holders, depth)
                else:
                    finalizers.examine_finalizer(self._investigation, name, holders, self._blockers)

    def _whole_pods(self, objects: Sequence[Obj]) -> list[Obj]:
        pods = [obj for obj in objects if obj.type == kinds.POD]
        if all(pod.spec for pod in pods):
            return pods
        uids, namespaces = {pod.uid for pod in pods}, sorted({pod.namespace or "" for pod in pods})
        return [pod for name in namespaces for pod in self._reader.list(kinds.POD, name) if pod.uid in uids]

    def _built_in(self, finalizer: str, holders: Sequence[Obj], depth: int) -> None:
        investigation = self._investigation
        self._blockers.stuck += rejecting(investigation, "UPDATE", holders, finalizers.CANNOT_CHANGE)
        idle = [obj for obj in holders if obj.deleting_since and not self._has_reason(finalizer, obj, depth)]
        if not idle:
            return
        advice = (
            "kube-controller-manager removes it. Check that it runs, and read its log: "
            "an unavailable APIService or a dead conversion webhook can stall its garbage collector."
        )
        finding = CONTROL_PLANE.finding(
            idle[0].ref,
            f"{name_objects(idle)} still {'has' if len(idle) == 1 else 'have'} `{finalizer}`, though nothing needs it",
            evidence=[list_objects(idle)],
            advice=advice,
            certainty="likely",
        )
        self._blockers.add_delay(investigation, idle, finding)

    def _has_reason(self, finalizer: str, obj: Obj, depth: int) -> bool:
        """Whether the finalizer rightly waits for something else, which is then examined in turn."""
        if finalizer == _JOB_TRACKING:
            return bool(obj.metadata.get("deletionGracePeriodSeconds"))
        if finalizer == _VOLUME_PROTECTION:
            return self._bound_claim(obj, depth)
        if finalizer == _CLAIM_PROTECTION:
            # The pods that count are those that were given a node, finished or not.
            awaited = [pod for pod in pods_using(self._reader, obj) if pod.spec.get("nodeName")]
            staying = [pod for pod in awaited if not pod.deleting_since]
            if staying and not is_doomed(self._reader, obj.namespace):
                held_pods.examine_claim(self._investigation, obj, staying, self._blockers)
                self.examine([pod for pod in awaited if pod.deleting_since], depth + 1)
                return True
        elif finalizer == _CRD_CLEANUP:
            awaited = self._instances(obj)
        else:
            awaited = self._dependents(obj) if finalizer == _FOREGROUND else []
        self._descend(obj, awaited, depth)
        return bool(awaited)

    def _descend(self, obj: Obj, awaited: Sequence[Obj], depth: int) -> None:
        link = f"{obj.ref} waits for {name_objects(awaited)} to go"
        with self._blockers.amending(lambda finding: finding.via(link)):
            self.examine(awaited, depth + 1)

    def _bound_claim(self, volume: Obj, depth: int) -> bool:
        bound = volume.spec.get("claimRef") or {}
        claim = self._reader.get(kinds.PVC, bound["name"], bound.get("namespace")) if bound.get("name") else None
        if claim is None or bound.get("uid") not in (None, claim.uid):
            return False
        if claim.deleting_since:
            self._descend(volume, [claim], depth)
        else:
            advice = "The volume keeps working, and goes once that claim is deleted. Don't remove the finalizer."
            self._blockers.stuck.append(
                VOLUME_BOUND.finding(claim.ref, f"{claim.ref} is bound to it", advice=advice, certainty="confirmed")
            )
        return True

    def _instances(self, crd: Obj) -> list[Obj]:
        kind = Kind(crd.spec["group"], crd.spec["names"]["kind"])
        if faults := conversion_findings(self._investigation, crd):
            self._blockers.stuck += faults
            return stored_objects(self._reader, crd) or []
        return self._reader.list(kind, metadata_only=True) if self._reader.serves(kind) else []

    def _dependents(self, owner: Obj) -> list[Obj]:
        return [
            obj
            for obj in contents(self._investigation, owner.namespace or "").objects
            if any(entry.get("uid") == owner.uid and entry.get("blockOwnerDeletion") for entry in obj.owners)
        ]


def contents(investigation: Investigation, namespace: str) -> Sweep:
    """One sweep of a namespace for the whole diagnosis. An empty name sweeps all namespaces."""
    reader = investigation.reader
    return reader.remember(("sweep", namespace), lambda: reader.sweep(namespace))


def _outlived_namespace(investigation: Investigation, obj: Obj) -> bool:
    with investigation.checking(f"the namespace of {obj.ref}"):
        return bool(obj.namespace) and investigation.reader.get(kinds.NAMESPACE, obj.namespace or "") is None
    return False
