"""The plan that removes the webhooks which outlived their backend, and no others."""

import json

from bot.api import (
    Affected,
    Investigation,
    Json,
    Obj,
    Plan,
    Reader,
    Ref,
    RunContext,
    Scope,
    Step,
    conditions,
    goals,
    listing,
    plural,
    predicate,
    steps,
    transform,
)
from handlers.shared.admission.matching import Webhook, all_webhooks, webhooks_of
from handlers.shared.admission.specialists import WebhookSpecialist
from handlers.shared.pods.backends import Backend

ACTION = "remove-webhook"


def callers_of(reader: Reader, backend: Backend) -> list[Webhook]:
    return [webhook for webhook in all_webhooks(reader) if webhook.calls(backend.ref.namespace, backend.ref.name)]


def webhook_removal(investigation: Investigation, webhook: Webhook, backend: Backend) -> tuple[Plan | None, str]:
    """Also takes the other fail-closed configurations of the same Service, as each would be the next blocker."""
    reader = investigation.reader
    for specialist in investigation.extensions(WebhookSpecialist):
        if advice := specialist.why_it_stays(investigation, backend):
            return None, advice
    others = [other.configuration for other in callers_of(reader, backend) if other.fails_closed]
    by_ref = {each.ref: each for each in [webhook.configuration, *others]}
    configurations = sorted(by_ref.values(), key=lambda each: (each.name, each.kind))
    service = backend.ref.namespace, backend.ref.name
    dead = [hook for each in configurations for hook in webhooks_of(each) if hook.calls(*service)]
    whole = len(dead) == sum(len(webhooks_of(each)) for each in configurations)
    what = plural(len(configurations), "dead webhook configuration") if whole else plural(len(dead), "dead webhook")
    guarded = listing(_guarded(dead)) or "nothing"
    mutating = [hook for hook in dead if hook.mutating]
    uninjected = " New pods start without what they added, such as a sidecar." * ("pods" in _guarded(mutating))
    plan = Plan(
        title=f"Remove {what}",
        action=ACTION,
        consequences=f"What those webhooks guarded is then accepted unchecked.{uninjected} They are backed up first.",
        steps=tuple(_removal(configuration, backend) for configuration in configurations),
        goal=goals.done(),
        affects=(
            Affected(
                text=f"Changes to {guarded} stop going through {backend.ref}, wherever its webhooks applied",
                scope=Scope(cluster=reader.cluster),
            ),
        ),
    )
    siblings = listing(each.ref for each in configurations if each.ref != webhook.configuration.ref)
    also = f"The same dead Service is called by {siblings}, so the fix covers that too. " if siblings else ""
    return plan, f"{also}If the product is still wanted, install it again instead.{_crds_left(reader, dead)}"


@transform("webhooks.remove-entries")
def remove_entries(obj: Obj, _run: RunContext, names: list[str]) -> None:
    obj["webhooks"] = [entry for entry in obj.get("webhooks") or [] if entry["name"] not in names]


def _removal(configuration: Obj, backend: Backend) -> Step:
    webhooks, service = webhooks_of(configuration), (backend.ref.namespace, backend.ref.name)
    names = [webhook.name for webhook in webhooks if webhook.calls(*service)]
    if len(names) == len(webhooks):
        guards = (backend.still_gone(), conditions.unchanged(configuration, "webhooks"))
        return steps.delete(configuration, guards=guards, reversible=True)
    patch: Json = {"webhooks": [{"name": name, "$patch": "delete"} for name in names]}
    still_theirs = still_call(configuration=configuration.ref.model_dump(), names=names, service=list(service))
    return steps.transform(
        configuration,
        remove_entries(names=names),
        f"Remove {listing(f'`{name}`' for name in names)} from {configuration.ref}, and keep its other webhooks",
        steps.kubectl("patch", configuration.ref, "--type=strategic", "-p", json.dumps(patch, separators=(",", ":"))),
        fields=[("webhooks",)],
        guards=(backend.still_gone(), conditions.holds(still_theirs, f"those webhooks still call {backend.ref}")),
        reversible=True,
    )


@predicate("webhooks.still-call")
def still_call(run: RunContext, configuration: dict[str, str], names: list[str], service: list[str]) -> bool:
    """Unlike a digest of all entries, this survives an earlier step that removes another Service's entries."""
    live = run.reader.fetch(Ref.model_validate(configuration))
    return all(hook.calls(*service) for hook in (webhooks_of(live) if live else []) if hook.name in names)


def _guarded(webhooks: list[Webhook]) -> list[str]:
    names = {name.partition("/")[0] for hook in webhooks for name in hook.named_in_rules("resources")}
    return ["all kinds"] if "*" in names else sorted(names)


def _crds_left(reader: Reader, webhooks: list[Webhook]) -> str:
    groups = {group for webhook in webhooks for group in webhook.named_in_rules("apiGroups")}
    custom = {group for group in groups if "." in group and not group.endswith(".k8s.io")}
    crds = sorted(f"`{each.full_name}`" for each in reader.catalog().preferred.values() if each.group in custom)
    if not crds:
        return ""
    return f" These CRDs stay behind: {listing(crds, 4)}. Deleting one deletes its objects in every namespace."
