"""Namespaces that stay Terminating."""

import re
from collections.abc import Iterator

from bot.api import Diagnoser, ErrorTable, Handler, Investigation, Patrol, Query, Right, Suspect, declared_in, kinds
from handlers.namespace import force_finalize, terminating
from handlers.shared.admission import api_services
from handlers.shared.deletion import assessment as deletion


def _terminating(investigation: Investigation, name: str | None) -> Iterator[Suspect]:
    reader = investigation.reader
    found = [reader.get(kinds.NAMESPACE, name)] if name else reader.list(kinds.NAMESPACE, fields="status.phase!=Active")
    for namespace in found:
        if namespace and namespace.deleting_since:
            yield Suspect(namespace, terminating.terminating_since(namespace))


def _crd(match: re.Match[str]) -> list[Query]:
    return [Query("crd", f"{match['kind'].lower()}.{match['group']}")]


_CAUSES = (*declared_in(terminating, force_finalize), *api_services.CAUSES, *deletion.CAUSES)

HANDLER = Handler(
    name="namespace",
    diagnosers=(Diagnoser(kinds.NAMESPACE, terminating.diagnose, ("ns", "namespace"), handles_deletion=True),),
    commands=(force_finalize.COMMAND,),
    causes=_CAUSES,
    errors=ErrorTable(__name__, _CAUSES, finders={"crd": _crd}),
    operations=(*api_services.OPERATIONS, *deletion.OPERATIONS),
    patrols=(Patrol("Terminating namespaces", _terminating, leaves_out="leftovers of deleted namespaces"),),
    rights=(
        Right("", ("namespaces",), ("get", "list"), "find Terminating namespaces"),
        Right("", ("namespaces",), ("patch",), "remove a namespace's orphaned finalizer, and have it retried"),
        Right("", ("namespaces/finalize",), ("update",), "force-finalize a namespace"),
        *api_services.RIGHTS,
        *deletion.RIGHTS,
        *deletion.WILDCARD_RIGHTS,
    ),
    actions=["force-finalize"],
)
