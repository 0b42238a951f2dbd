"""General reasoning about any operator's objects: references, selectors, messages and the controller."""

from bot.api import Right, declared_in
from handlers.shared.deletion import finalizer_owners
from handlers.shared.tracing import causes
from handlers.shared.tracing.referrers import referrers
from handlers.shared.tracing.tracer import paused, trace

__all__ = ["CAUSES", "RIGHTS", "paused", "referrers", "trace"]

_PURPOSE = "follow a reference to the object at fault"
CAUSES = tuple(declared_in(causes))
RIGHTS = (
    *finalizer_owners.RIGHTS,
    Right("", ("configmaps", "services", "serviceaccounts", "persistentvolumeclaims"), ("get", "list"), _PURPOSE),
    Right("networking.k8s.io", ("networkpolicies",), ("list",), _PURPOSE),
    Right("", ("pods/log",), ("get",), "read what a controller logs about an object"),
)
