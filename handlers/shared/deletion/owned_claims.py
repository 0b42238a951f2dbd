"""What is lost with an object: what the garbage collector deletes after it, and what still uses it."""

from collections.abc import Sequence

from bot.api import Answer, Investigation, Obj, Right, dig, kinds, unknown, yes
from handlers.shared.pods.backends import is_doomed
from handlers.shared.pods.workloads import container_specs, is_ready, ready_replicas, workloads_in

RIGHTS = (
    Right("", ("persistentvolumeclaims",), ("list",), "see which claims go with an object"),
    Right("", ("namespaces", "pods"), ("list",), "see what goes with an object, or uses it"),
    Right("apps", ("deployments", "statefulsets", "daemonsets"), ("list",), "see what goes with an object, or uses it"),
)


def claims_going_with(investigation: Investigation, owners: Sequence[Obj]) -> list[Obj]:
    """Those of a Terminating namespace go anyway, and are left out."""
    reader, found = investigation.reader, []
    owners = [obj for obj in owners if obj.type != kinds.NAMESPACE and "orphan" not in obj.finalizers]
    places = {obj.namespace for obj in owners}
    with investigation.checking("which volume claims would go too"):
        for namespace in [None] if None in places else sorted(filter(None, places)):
            if namespace and is_doomed(reader, namespace):
                continue
            uids = {obj.uid for obj in owners}
            uids |= {each.uid for each in reader.list(kinds.STATEFUL_SET, namespace) if _only_theirs(each, uids)}
            claims = reader.list(kinds.PVC, namespace, metadata_only=True)
            found += [claim for claim in claims if _only_theirs(claim, uids) and not claim.deleting_since]
    return found


def nothing_live_goes_with(investigation: Investigation, objects: Sequence[Obj]) -> Answer:
    """When a deletion was a mistake, the finalizer is all that keeps these."""
    reader = investigation.reader
    leaving = [obj for obj in objects if obj.type != kinds.NAMESPACE]
    leaving = [obj for obj in leaving if not (obj.namespace and is_doomed(reader, obj.namespace))]
    uids = {obj.uid for obj in leaving if "orphan" not in obj.finalizers}
    for namespace in dict.fromkeys(obj.namespace for obj in leaving):
        live = list(filter(ready_replicas, workloads_in(reader, namespace)))
        live += [] if namespace else reader.list(kinds.NAMESPACE)
        if lost := next((each for each in live if _only_theirs(each, uids) and not each.deleting_since), None):
            return unknown(f"{lost.ref} is still live, and Kubernetes would delete it with its owner")
    for obj in (each for each in leaving if each.type in (kinds.SECRET, kinds.CONFIG_MAP)):
        if user := next((pod for pod in reader.list(kinds.POD, obj.namespace) if _reads(pod, obj)), None):
            return unknown(f"{user.ref} still uses {obj.ref}, and could not start again without it")
    return yes()


def _reads(pod: Obj, obj: Obj) -> bool:
    source, field = ("secret", "secretName") if obj.type == kinds.SECRET else ("configMap", "name")
    names = [dig(each, source, field) for each in pod.spec.get("volumes") or []]
    for container in container_specs(pod.spec):
        names += [dig(each, f"{source}Ref", "name") for each in container.get("envFrom") or []]
        names += [dig(each, "valueFrom", f"{source}KeyRef", "name") for each in container.get("env") or []]
    return is_ready(pod) and obj.name in names


def _only_theirs(obj: Obj, uids: set[str]) -> bool:
    return bool(obj.owners) and all(owner.get("uid") in uids for owner in obj.owners)
