"""Objects of any kind that are stuck deleting, and kinds that no other handler knows."""

from collections.abc import Iterator

from bot.api import ANY_KIND, Diagnoser, Handler, Investigation, Obj, Patrol, Query, Suspect, declared_in, kinds
from handlers.generic import any_kind
from handlers.generic.certificates import PUBLIC_CERTIFICATES
from handlers.shared.deletion import assessment as deletion
from handlers.shared.ownership.answers import OWNERSHIP
from handlers.shared.pods.backends import is_doomed

_MAX_SUSPECTS = 20


def _crds_of_kind(investigation: Investigation, query: Query) -> list[Obj]:
    """Error texts name a CRD by its kind and group, not by its plural."""
    reader = investigation.reader
    names = [resource.full_name for resource in reader.catalog().named(query.name) if "." in resource.group]
    return [crd for name in names if (crd := reader.get(kinds.CRD, name))]


def _held(investigation: Investigation, namespace: str | None) -> Iterator[Suspect]:
    """Only in a named namespace: to list every kind of a whole cluster would cost too much."""
    reader = investigation.reader
    if namespace is None or is_doomed(reader, namespace):
        return
    held = [obj for obj in deletion.contents(investigation, namespace).objects if obj.deleting_since and obj.finalizers]
    for whole in filter(None, (reader.fetch(obj.ref) for obj in held[:_MAX_SUSPECTS])):
        yield Suspect(whole, deletion.deletion_began(whole))


HANDLER = Handler(
    name="generic",
    diagnosers=(
        Diagnoser(ANY_KIND, any_kind.diagnose, handles_deletion=True),
        Diagnoser(kinds.CRD, any_kind.diagnose, ("crd",), handles_deletion=True, locate=_crds_of_kind),
    ),
    causes=(*declared_in(any_kind), *deletion.CAUSES),
    operations=deletion.OPERATIONS,
    patrols=(Patrol("objects held by a finalizer", _held),),
    rights=(*deletion.RIGHTS, *deletion.WILDCARD_RIGHTS),
    required=True,
    extensions=(OWNERSHIP, PUBLIC_CERTIFICATES),
    actions=["remove-finalizer", "force-delete-pod", "delete-finished-pod"],
)
