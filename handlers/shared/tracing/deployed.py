"""A deployer calls itself ready once its objects are applied, whatever becomes of them."""

from collections.abc import Iterator, Sequence

from bot.api import Finding, Investigation, Ref, kinds, plural
from handlers.shared.health import health_of
from handlers.shared.pods.workloads import WORKLOAD_KINDS
from handlers.shared.tracing.kinds import is_custom

_MAX_READ = 60
_WITH_HEALTH = (*WORKLOAD_KINDS, kinds.JOB, kinds.PVC, kinds.HPA)


def stuck_among(investigation: Investigation, deployed: Sequence[Ref]) -> Iterator[Finding]:
    reader = investigation.reader
    judged = [each for each in deployed if each.type in _WITH_HEALTH or is_custom(each.group)]
    if unread := judged[_MAX_READ:]:
        investigation.not_checked(plural(len(unread), "more object"), "it deploys too many", beside=True)
    for ref in judged[:_MAX_READ]:
        with investigation.checking(str(ref), beside=True):
            obj = reader.get(ref.type, ref.name, ref.namespace) if reader.serves(ref.type) else None
            if obj and (obj.type in WORKLOAD_KINDS or health_of(obj).troubles):
                yield from investigation.causes(obj, f"it deploys {obj.ref}")
