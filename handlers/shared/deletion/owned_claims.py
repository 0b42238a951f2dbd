"""The volume claims that the garbage collector deletes once their owner is gone."""

from collections.abc import Sequence

from bot.api import Investigation, Obj, Right, kinds
from handlers.shared.pods.backends import is_doomed

RIGHTS = (Right("", ("persistentvolumeclaims",), ("list",), "see which claims go with an object"),)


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


def _only_theirs(obj: Obj, uids: set[str]) -> bool:
    return bool(obj.owners) and all(owner.get("uid") in uids for owner in obj.owners)
