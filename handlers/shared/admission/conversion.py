"""Conversion webhooks, without which a CRD's objects can be neither read nor deleted."""

import json
import re
from functools import partial

from bot.api import (
    Affected,
    Cause,
    Finding,
    Investigation,
    Kind,
    Obj,
    Plan,
    Reader,
    Right,
    Unreadable,
    conditions,
    goals,
    kinds,
    no,
    plural,
    steps,
)
from handlers.shared.admission.call_faults import CallCauses, Caller, call_findings
from handlers.shared.pods.backends import Backend, is_doomed

ACTION = "drop-conversion"
CALL_FAILED = (
    r"conversion webhook for (?P<group>[a-z0-9.-]{1,253})/[a-z0-9]{1,63}, Kind=(?P<kind>\w{1,63}?)(?:List)? failed"
)
CAUSES = CallCauses(
    Cause("conversion-service-missing", "a CRD's conversion webhook is dead"),
    Cause("conversion-backend-gone", "a CRD's conversion webhook outlived its backend"),
    Cause("conversion-backend-down", "a CRD's conversion webhook is down"),
    Cause("conversion-wrong-port", "a CRD's conversion webhook calls a port that its Service lacks"),
    Cause("conversion-certificate-invalid", "the certificate of a CRD's conversion webhook is not accepted"),
    Cause("conversion-call-failing", "calls to a CRD's conversion webhook fail"),
)
RIGHTS = (
    Right("apiextensions.k8s.io", ("customresourcedefinitions",), ("get", "list"), "find conversion webhooks"),
    Right("apiextensions.k8s.io", ("customresourcedefinitions",), ("patch",), "switch off a dead conversion webhook"),
)


def conversion_findings(investigation: Investigation, crd: Obj, error: str | None = None) -> list[Finding]:
    if crd.dig("spec", "conversion", "strategy") != "Webhook":
        return []
    client_config = crd.dig("spec", "conversion", "webhook", "clientConfig", default={})
    label = f"the conversion webhook of `{crd.name}`"
    caller = Caller(crd, label, client_config, CAUSES, partial(_removal, investigation, crd))
    return call_findings(investigation, caller, error)


def conversion_error_findings(investigation: Investigation, error: str) -> list[Finding]:
    reader, match = investigation.reader, re.search(CALL_FAILED, error)
    if not match or not reader.serves(kind := Kind(match["group"], match["kind"])):
        return []
    crd = reader.get(kinds.CRD, reader.resource(kind).full_name)
    return conversion_findings(investigation, crd, error) if crd else []


def stored_objects(reader: Reader, crd: Obj, namespace: str | None = None) -> list[Obj] | None:
    """A CRD's objects in their stored version, which needs no conversion. None if even that can't be read."""
    version = next((each["name"] for each in crd.spec["versions"] if each.get("storage") and each.get("served")), None)
    resource = next((r for r in reader.catalog().served if r.full_name == crd.name and r.version == version), None)
    if resource is None:
        return None
    try:
        return [reader.wrap(item) for item in json.loads(reader.text(resource.path(namespace)))["items"]]
    except Unreadable:
        return None


def _removal(investigation: Investigation, crd: Obj, backend: Backend) -> tuple[Plan | None, str]:
    reader = investigation.reader
    stored = stored_objects(reader, crd)
    doomed = {name for name in {obj.namespace for obj in stored or []} if name and is_doomed(reader, name)}
    kept = [obj for obj in stored or [] if obj.namespace not in doomed and not obj.deleting_since]
    reach = "uncounted objects" if stored is None else plural(len(kept), "other object")
    step = steps.patch(
        crd,
        {"spec": {"conversion": {"strategy": "None", "webhook": None}}},
        f"Set the conversion strategy of {crd.ref} to `None`",
        guards=(backend.still_gone(), conditions.unchanged(crd, "spec", "conversion")),
        reversible=True,
    )
    plan = Plan(
        title=f"Switch off the dead conversion webhook of `{crd.name}`",
        action=ACTION,
        risk="high" if kept or stored is None else "medium",
        consequences="Versions are then no longer converted: an object written in another version can lose fields.",
        steps=(step,),
        goal=goals.done(),
        affects=(Affected(text=f"`{crd.name}` in all namespaces ({reach})", scope=crd.ref.scope),),
    )
    advice = (
        "If the product is still wanted, install it again instead. "
        "Don't delete the CRD: that hangs on the same webhook, or deletes its objects in every namespace."
    )
    if (kept or stored is None) and _versions_differ(crd):
        plan = plan.given(cures=no(f"its versions differ, so without conversion {reach} could lose fields"))
    return plan, advice


def _versions_differ(crd: Obj) -> bool:
    schemas = [each.get("schema") for each in crd.spec["versions"]]
    if all(schemas):
        return any(each != schemas[0] for each in schemas)
    return len(crd.status.get("storedVersions") or []) > 1
