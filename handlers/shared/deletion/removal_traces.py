"""What shows that an operator was removed. That no workload is found does not: it may run outside the cluster."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime

from bot.api import Investigation, Obj, Reader, Right, dig, kinds, parse_time
from handlers.shared.admission.arrivals import just_applied
from handlers.shared.admission.matching import ServicePort, Webhook, all_webhooks
from handlers.shared.deletion.finalizer_clues import Clues, in_domain
from handlers.shared.deletion.finalizer_owners import Owner, accounts_in, operator_bindings, rules_of
from handlers.shared.ownership.gitops import deployers_of
from handlers.shared.pods.backends import inspect_service, is_doomed

RIGHTS = (Right("", ("serviceaccounts",), ("get",), "see whether a finalizer's operator was removed"),)
_A_CONTROLLER = re.compile(r"controller|operator|manager|agent|provider|^main$|^kopf")


@dataclass(frozen=True)
class Trace:
    text: str
    at: datetime | None = None
    """When the operator stopped, where that shows."""
    final: bool = False
    """It can't be about to start again, since its namespace is being deleted."""


def removal_traces(investigation: Investigation, clues: Clues, owner: Owner) -> list[Trace]:
    """For an owner that was not found."""
    reader = investigation.reader
    traces = [_leaving(reader, workload) for workload in owner.leaving[:2]]
    traces += [_lapsed(investigation, lease) for lease in owner.leases[:1]]
    traces += list(_lost_accounts(investigation, clues))[:1]
    for find in () if clues.known else (_dead_webhooks, _uninstalled_crds):
        traces = traces or list(find(investigation, clues))[:1]
    return traces


def was_never_served(reader: Reader, clues: Clues, objects: Sequence[Obj]) -> bool:
    """As after a restore, or manifests applied to a cluster without the operator. One that ran would have written."""

    def untouched(obj: Obj) -> bool:
        entries = obj.metadata.get("managedFields") or []
        writers = {str(entry.get("manager")).lower() for entry in entries}
        brought = any(
            dig(entry, "fieldsV1", "f:metadata", "f:finalizers") and set(entry["fieldsV1"]) - {"f:metadata", "f:status"}
            for entry in entries
        )
        is_program = any(_A_CONTROLLER.search(name) or clues.vendor in name for name in writers)
        return brought and len(writers) == 1 and not is_program and not obj.owners

    return all(map(untouched, objects)) and not operator_bindings(reader, clues)


def outside_identity(reader: Reader, clues: Clues) -> str:
    """People may edit an operator's objects, but only the operator writes their status or finalizers."""
    for binding in operator_bindings(reader, clues):
        names = {name for rule in rules_of(reader, clues, binding) for name in _written(rule)}
        user = next((each for each in binding.get("subjects") or [] if each["kind"] == "User"), None)
        if user and any(name.endswith(("/status", "/finalizers")) for name in names):
            return f"{binding.ref} gives an operator's rights to a user from outside the cluster"
    return ""


def being_installed(investigation: Investigation, clues: Clues) -> str:
    """An install applies its roles before its workload."""
    applied = (just_applied(investigation, each) for each in operator_bindings(investigation.reader, clues))
    return next(filter(None, applied), "")


def _written(rule: dict[str, list[str]]) -> list[str]:
    return [] if {"update", "patch"}.isdisjoint(rule.get("verbs") or []) else rule.get("resources") or []


def _leaving(reader: Reader, workload: Obj) -> Trace:
    home = reader.get(kinds.NAMESPACE, workload.namespace or "")
    since = (home.deleting_since if home else None) or workload.deleting_since
    text = f"{workload.ref} is being deleted itself, and has no ready pod"
    return Trace(text, since, final=is_doomed(reader, workload.namespace))


def _lapsed(investigation: Investigation, lease: Obj) -> Trace:
    renewed = parse_time(lease.spec.get("renewTime")) or lease.created
    return Trace(f"Its {lease.ref} was last renewed {investigation.age(renewed)} ago", renewed)


def _lost_accounts(investigation: Investigation, clues: Clues) -> Iterator[Trace]:
    """An account that still exists proves nothing, since its token works from anywhere."""
    reader, lost = investigation.reader, []
    for binding in operator_bindings(reader, clues):
        for namespace, name in accounts_in(binding):
            home = reader.get(kinds.NAMESPACE, namespace)
            holds = f"{binding.ref} gives its rights to ServiceAccount `{namespace}/{name}`"
            if home and home.deleting_since:
                lost.append(Trace(f"{holds}, whose namespace is being deleted", home.deleting_since, final=True))
            elif not home or not reader.get(kinds.SERVICE_ACCOUNT, name, namespace, metadata_only=True):
                lost.append(Trace(f"{holds}, which no longer exists"))
            else:
                return
    yield from lost


def _dead_webhooks(investigation: Investigation, clues: Clues) -> Iterator[Trace]:
    """The operator served these from inside the cluster."""
    hooks = [hook for hook in all_webhooks(investigation.reader) if _is_its_own(hook, clues)]
    calls = [(hook.configuration, hook.service) for hook in hooks]
    for crd in _crds(investigation.reader, clues):
        if client := dig(crd.spec, "conversion", "webhook", "clientConfig"):
            calls.append((crd, ServicePort.of(client.get("service"))))
    dead = []
    for caller, service in calls:
        backend = service and inspect_service(investigation, service.namespace, service.name, None, caller.labels)
        if not backend or not backend.gone or just_applied(investigation, caller):
            return
        dead.append(Trace(f"Its webhook in {caller.ref} is dead too: {backend.describe}"))
    yield from dead


def _is_its_own(webhook: Webhook, clues: Clues) -> bool:
    """A policy engine may guard the operator's kinds too, but is not named after it."""
    guards = any(in_domain(group, clues) for group in webhook.named_in_rules("apiGroups"))
    return in_domain(webhook.name, clues) or (guards and clues.vendor in webhook.configuration.name)


def _uninstalled_crds(investigation: Investigation, clues: Clues) -> Iterator[Trace]:
    reader = investigation.reader
    for crd in _crds(reader, clues):
        if crd.deleting_since:
            yield Trace(f"{crd.ref} is being deleted too, as in an uninstall")
        for deployer in deployers_of(investigation, crd):
            home = deployer.ref.namespace if deployer.ref.cluster == reader.cluster else None
            if (home and is_doomed(reader, home)) or investigation.is_absent(deployer.ref).is_yes:
                yield Trace(f"{deployer.describe}, which installed {crd.ref}, is uninstalled")


def _crds(reader: Reader, clues: Clues) -> list[Obj]:
    """Of the kinds that hold the finalizer, the operator's own."""
    names = [f"{plural}.{group}" for group, plural, _ in clues.custom_resources if in_domain(group, clues)]
    return list(filter(None, (reader.get(kinds.CRD, name) for name in names)))
