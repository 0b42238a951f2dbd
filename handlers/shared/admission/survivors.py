"""What is still running of a product whose webhook or API has lost its Service, which is then no leftover."""

from bot.api import Investigation, Json, Obj, kinds
from handlers.shared.admission.matching import CONFIGURATION_KINDS, Webhook, all_webhooks, webhooks_of
from handlers.shared.deletion.finalizer_clues import Clues, is_custom
from handlers.shared.deletion.finalizer_owners import find_owner
from handlers.shared.pods.backends import Backend, inspect_service
from handlers.shared.pods.workloads import pod_spec, ready_replicas, sends_to, workloads_in

_SERVING_WORDS = ("webhook", "admission")


def surviving_workload(investigation: Investigation, registration: Obj, backend: Backend) -> Obj | None:
    reader = investigation.reader
    home = reader.get(kinds.NAMESPACE, backend.ref.namespace or "")
    if home and home.deleting_since:
        return None
    with investigation.checking(f"whether the product behind {registration.ref} still runs"):
        near = home and (_left_without_a_service(investigation, home.name) or _misnamed(investigation, backend))
        return near or _operator(investigation, registration, backend)
    return None


def successor(investigation: Investigation, registration: Obj, backend: Backend) -> Backend | None:
    """Another revision of the product, which runs but is not called for what this registration covers."""
    with investigation.checking(f"whether another Service has taken over from {backend.ref}"):
        if registration.type == kinds.CRD:
            return _admitting(investigation, registration)
        for dead in webhooks_of(registration):
            if dead.service and dead.service.name == backend.ref.name:
                revisions = (hook for hook in all_webhooks(investigation.reader) if _is_a_revision(hook, dead))
                live = [hook for hook in revisions if _serving(investigation, hook)]
                if live and not any(_reach(hook) in (_reach(dead), [{}, {}]) for hook in live):
                    return _serving(investigation, live[0])
    return None


def _admitting(investigation: Investigation, crd: Obj) -> Backend | None:
    """The server that admits a group's objects usually converts them too."""
    own = (h for h in all_webhooks(investigation.reader) if h.named_in_rules("apiGroups") == {crd.spec["group"]})
    return next(filter(None, (_serving(investigation, hook) for hook in own)), None)


def is_superseded(investigation: Investigation, registration: Obj) -> bool:
    """Each of its webhooks has a working twin in another configuration, so the product loses no check with it."""
    if registration.type not in CONFIGURATION_KINDS:
        return False

    def stands_in(twin: Webhook, dead: Webhook) -> bool:
        same = (twin.mutating, twin.name, twin.rules, _reach(twin)) == (
            dead.mutating,
            dead.name,
            dead.rules,
            _reach(dead),
        )
        return same and twin.fails_closed and not twin.conditional and bool(_serving(investigation, twin))

    with investigation.checking(f"whether another configuration has replaced {registration.ref}"):
        others = [hook for hook in all_webhooks(investigation.reader) if hook.configuration.ref != registration.ref]
        return all(any(stands_in(twin, dead) for twin in others) for dead in webhooks_of(registration))
    return False


def _serving(investigation: Investigation, hook: Webhook) -> Backend | None:
    backend = hook.service and inspect_service(investigation, hook.service.namespace, hook.service.name)
    return backend if backend and backend.serves else None


def _is_a_revision(hook: Webhook, dead: Webhook) -> bool:
    alike = hook.name == dead.name or hook.named_in_rules("resources") == dead.named_in_rules("resources")
    same_domain = hook.name.split(".")[-2:] == dead.name.split(".")[-2:]
    return alike and same_domain and hook.mutating == dead.mutating and hook.service != dead.service


def _reach(hook: Webhook) -> list[Json]:
    return [hook.entry.get(key) or {} for key in ("namespaceSelector", "objectSelector")]


def _left_without_a_service(investigation: Investigation, namespace: str) -> Obj | None:
    """A port or a certificate of its pods is named for a webhook, yet no Service leads to them."""
    reader = investigation.reader
    services = reader.list(kinds.SERVICE, namespace)
    for workload in workloads_in(reader, namespace):
        spec = pod_spec(workload)
        ports = [port for container in spec.get("containers") or [] for port in container.get("ports") or []]
        names = " ".join(str(each.get("name")) for each in [*ports, *(spec.get("volumes") or [])])
        reached = any(sends_to(service, workload) for service in services)
        if ready_replicas(workload) and not reached and any(word in names for word in _SERVING_WORDS):
            return workload
    return None


def _misnamed(investigation: Investigation, backend: Backend) -> Obj | None:
    """It runs behind a Service of nearly the name that is called, and nothing calls that one."""
    reader, (name, home) = investigation.reader, (backend.ref.name, backend.ref.namespace or "")
    for other in (each.name for each in reader.list(kinds.SERVICE, home) if each.name != name):
        if other.endswith(f"-{name}") or name.endswith(f"-{other}"):
            there = inspect_service(investigation, home, other)
            called = any(hook.service and hook.service.name == other for hook in all_webhooks(reader))
            if there.state == "ready" and not called:
                return next(iter(there.workloads), None)
    return None


def _operator(investigation: Investigation, registration: Obj, backend: Backend) -> Obj | None:
    """Found by the registration's domain, as a finalizer's owner is."""
    reader, is_webhook = investigation.reader, registration.type in CONFIGURATION_KINDS
    domains = [hook.name for hook in webhooks_of(registration)] if is_webhook else [registration.spec.get("group", "")]
    # A second installation has registrations of its own, so this one is a leftover after all.
    served = {hook.service.namespace for hook in all_webhooks(reader) if is_webhook and hook.service}
    for domain in filter(is_custom, dict.fromkeys(domains[:3])):
        owner = find_owner(reader, Clues(f"{domain}/", [], [], []), investigation.now)
        if owner.workload and owner.sure and owner.workload.namespace not in served - {backend.ref.namespace}:
            return owner.workload
    return None
