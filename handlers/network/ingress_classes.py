"""Whether a controller serves an Ingress."""

import json
import re
from collections.abc import Sequence

from bot.api import (
    Finding,
    Investigation,
    Obj,
    Plan,
    Reader,
    conditions,
    did_you_mean,
    dig,
    goals,
    kinds,
    listing,
    no,
    quote,
    selects,
    steps,
)
from handlers.network import causes
from handlers.network.balancers import has_address
from handlers.shared.ownership.gitops import manager_of
from handlers.shared.pods.backends import describe_workload, is_doomed, is_scaled_to_zero
from handlers.shared.pods.workloads import ready_replicas

_LEGACY_CLASS = "kubernetes.io/ingress.class"
_DEFAULT = "ingressclass.kubernetes.io/is-default-class"
_IDENTITY = ("app.kubernetes.io/name", "app.kubernetes.io/instance")
_CONTROLLERS_SETTING = re.compile(r"(\w+)\.ingress\.kubernetes\.io/")


def class_name(ingress: Obj) -> str | None:
    return ingress.spec.get("ingressClassName") or ingress.annotations.get(_LEGACY_CLASS)


def class_of(reader: Reader, ingress: Obj) -> Obj | None:
    """Without a name, the default class, whose controller should take such an Ingress."""
    name, classes = class_name(ingress), reader.list(kinds.INGRESS_CLASS)
    if name:
        return next((each for each in classes if each.name == name), None)
    return next((each for each in classes if each.annotations.get(_DEFAULT) == "true"), None)


def controller_findings(investigation: Investigation, ingress: Obj) -> list[Finding]:
    """An address outlives the controller that published it, so this holds with or without one."""
    served_by = class_of(investigation.reader, ingress)
    workloads = controllers_of(investigation.reader, served_by) if served_by else []
    if not workloads or any(map(ready_replicas, workloads)):
        return []
    workload = workloads[0]
    link = f"{ingress.ref} is served by {workload.ref}"
    if not is_scaled_to_zero(workload) and (deeper := investigation.causes(workload, link)):
        return deeper
    advice = "Get it running again: every Ingress of this class is down until then."
    summary = f"{link}, which has no ready pod"
    return [
        causes.CONTROLLER_DOWN.finding(
            workload.ref,
            summary,
            evidence=[describe_workload(workload)],
            advice=advice,
            certainty="confirmed" if is_scaled_to_zero(workload) else "likely",
        )
    ]


def controllers_of(reader: Reader, ingress_class: Obj) -> list[Obj]:
    """Installed with the class, or started with its controller name. Managed controllers run out of sight."""
    identity = {key: ingress_class.labels[key] for key in _IDENTITY if key in ingress_class.labels}
    argument = json.dumps(f"--controller-class={ingress_class.spec.get('controller')}")
    component = "app.kubernetes.io/component"

    def serves(workload: Obj) -> bool:
        installed_with = identity and selects({"matchLabels": identity}, workload.labels)
        same_part = ingress_class.labels.get(component) in (None, workload.labels.get(component))
        containers = workload.dig("spec", "template", "spec", "containers")
        return bool(installed_with and same_part) or argument in json.dumps(containers)

    everything = (each for kind in (kinds.DEPLOYMENT, kinds.DAEMON_SET) for each in reader.scan(kind))
    return reader.remember(("ingress controllers", ingress_class.name), lambda: list(filter(serves, everything)))


def classless_finding(investigation: Investigation, ingress: Obj, classes: Sequence[Obj]) -> Finding:
    name, names = class_name(ingress), [each.name for each in classes]
    cause = causes.CLASS_MISSING if name else causes.NO_CLASS
    summary = f"{ingress.ref} names no class, and none is the default, so no controller serves it"
    if name:
        summary = f"{ingress.ref} asks for the class `{quote(name)}`, which does not exist, so no controller serves it"
    if not classes:
        advice = "Install an ingress controller, and name its class in `spec.ingressClassName`."
        seen = ["There is no IngressClass."]
        return cause.finding(ingress.ref, summary, evidence=seen, advice=advice, certainty="confirmed")
    change = f"set `spec.ingressClassName` to {listing((f'`{each}`' for each in names), word='or')}"
    manager = manager_of(investigation, ingress)
    advice = manager.advice(change) if manager else f"On the Ingress, {change}."
    others = [] if name else served_ingresses(investigation)
    taken, plan = next((each for each in others if not class_name(each)), None), None
    # An Ingress that names another class may be meant for a private controller, so it is never moved to this one.
    if len(classes) == 1 and not name:
        doubt = _reason_to_leave(investigation, ingress, classes[0], others)
        if taken:
            doubt = f"{taken.ref} has no class either, yet has an address, so a controller may take this one too"
        plan = _adoption(ingress, classes[0]).given(cures=no(doubt) if doubt else None)
    if name:
        advice = f"Install the controller of `{quote(name)}`, or use another, which may face the internet. {advice}"
        if own := [f"`{key}`" for key in ingress.annotations if _CONTROLLERS_SETTING.match(key)]:
            advice = f"Another controller may ignore {listing(own, 3)}, access rules too: port those first. {advice}"
    return cause.finding(
        ingress.ref,
        summary,
        evidence=[
            f"IngressClasses here: {listing(f'`{each}`' for each in names)}.{did_you_mean(name, names) if name else ''}"
        ],
        advice=advice,
        # A controller can be told to take an annotation's value without any IngressClass.
        certainty="likely" if taken or (name and not ingress.spec.get("ingressClassName")) else "confirmed",
    ).with_plan(plan, advice)


def served_ingresses(investigation: Investigation) -> list[Obj]:
    with investigation.checking("the Ingresses that are served already"):
        served = filter(has_address, investigation.reader.list(kinds.INGRESS))
        return [each for each in served if class_name(each) or not is_doomed(investigation.reader, str(each.namespace))]
    return []


def _reason_to_leave(investigation: Investigation, ingress: Obj, ingress_class: Obj, served: Sequence[Obj]) -> str:
    """Why the cluster's only class may still be the wrong one."""
    controller = f"{ingress_class.name} {ingress_class.spec.get('controller')}"
    for key in ingress.annotations:
        if (setting := _CONTROLLERS_SETTING.match(key)) and setting[1] not in controller:
            return f"its `{key}` is for another controller: this one may ignore such settings, access rules included"
    peers = (each for each in served if class_name(each) == ingress_class.name)
    if rival := next((each for each in peers if _paths(each) & _paths(ingress)), None):
        return f"{rival.ref} already serves the same host and path, so first decide which of the two should"
    if (workloads := controllers_of(investigation.reader, ingress_class)) and not any(map(ready_replicas, workloads)):
        return f"that class's controller is down: {describe_workload(workloads[0])}"
    return ""


def _paths(ingress: Obj) -> set[tuple[str, str]]:
    rules = ingress.spec.get("rules") or []
    return {
        (rule.get("host", ""), path.get("path", "/")) for rule in rules for path in dig(rule, "http", "paths") or []
    }


def _adoption(ingress: Obj, ingress_class: Obj) -> Plan:
    guards = (conditions.unchanged(ingress, "spec"), conditions.exists(ingress_class.ref))
    body = {"spec": {"ingressClassName": ingress_class.name}}
    summary = f"Give {ingress.ref} the class `{ingress_class.name}`"
    return Plan(
        title=summary,
        action="set-ingress-class",
        consequences="Its routes go live on that controller, which may be open to the internet.",
        steps=(steps.patch(ingress, body, summary, guards=guards, reversible=True),),
        goal=goals.healthy(ingress.ref),
        deadline_seconds=180,
    )
