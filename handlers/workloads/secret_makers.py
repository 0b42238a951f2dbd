"""What should make a Secret, and why it does not: ExternalSecrets, their stores, and SealedSecrets."""

import json
import re
from collections.abc import Callable

from bot.api import Assessment, Finding, Investigation, Json, Kind, Obj, Ref, dig, kinds, listing, quote, steps
from handlers.workloads import causes
from handlers.workloads.facts import changed_at, events_of, has_lasted, messages

EXTERNAL_SECRET = Kind("external-secrets.io", "ExternalSecret")
SECRET_STORE = Kind("external-secrets.io", "SecretStore")
CLUSTER_SECRET_STORE = Kind("external-secrets.io", "ClusterSecretStore")
SEALED_SECRET = Kind("bitnami.com", "SealedSecret")
CERTIFICATE = Kind("cert-manager.io", "Certificate")

_TARGETS: dict[Kind, Callable[[Obj], object]] = {
    EXTERNAL_SECRET: lambda obj: obj.dig("spec", "target", "name") or obj.name,
    SEALED_SECRET: lambda obj: obj.name,
    CERTIFICATE: lambda obj: obj.spec.get("secretName"),
}


def maker_of(investigation: Investigation, wanted: Ref) -> Obj | None:
    reader = investigation.reader
    for kind, target in _TARGETS.items() if wanted.type == kinds.SECRET else ():
        with investigation.checking(f"{kind.kind} objects that could make {wanted}", essential=False):
            for obj in reader.list(kind, wanted.namespace) if reader.serves(kind) else ():
                if target(obj) == wanted.name:
                    return obj
    with investigation.checking(f"Jobs that could make {wanted}", essential=False):
        return next((job for job in reader.list(kinds.JOB, wanted.namespace) if _creates(job, wanted)), None)
    return None


def _creates(job: Obj, wanted: Ref) -> bool:
    """Its command line names the object, as that of a chart's secret-generating hook does."""
    containers = job.dig("spec", "template", "spec", "containers", default=[])
    line = json.dumps([[each.get("command"), each.get("args")] for each in containers])
    named = re.search(rf"(?<![\w./-]){re.escape(wanted.name)}(?![\w./-])", line)
    return bool(named) and wanted.kind.lower() in line.lower() and bool(re.search(r"create|apply|generate", line))


def _failing(investigation: Investigation, condition: Json, what: str) -> str:
    since = changed_at(condition)
    return f"has been {what} for {investigation.age(since)}" if since else f"is {what}"


def _errors(investigation: Investigation, obj: Obj, condition: Json) -> list[str]:
    """The condition is often vague on purpose, and the newest warning has the provider's own words."""
    warnings = [event for event in events_of(investigation, obj) if event.get("type") == "Warning"]
    newest = messages(warnings, *(event.get("reason", "") for event in warnings))[:1]
    return list(dict.fromkeys(quote(text) for text in (*newest, condition.get("message")) if text))


def _unreported(investigation: Investigation, obj: Obj, operator: str) -> Assessment:
    if not has_lasted(investigation, obj.created):
        return Assessment("progressing", f"waits for {operator}")
    finding = causes.OPERATOR_SILENT.finding(
        obj.ref,
        f"{obj.ref} has no status, so {operator} has never handled it",
        advice=f"Check that {operator} runs and watches this namespace.",
        certainty="likely",
    )
    return Assessment("stuck", f"has had no status for {investigation.age(obj.created)}", [finding])


def diagnose_external_secret(investigation: Investigation, secret: Obj) -> Assessment:
    ready = secret.condition("Ready")
    if ready.get("status") == "True":
        return Assessment("healthy", "is synced")
    missing, broken = _store_findings(investigation, secret)
    if not ready:
        if broken or missing:
            return Assessment("stuck", "has never synced", [*broken, *missing])
        return _unreported(investigation, secret, "the External Secrets operator")
    errors = _errors(investigation, secret, ready)
    remote = [dig(entry, "remoteRef", "key") for entry in secret.spec.get("data") or []]
    remote += [dig(entry, "extract", "key") for entry in secret.spec.get("dataFrom") or []]
    asked = listing(dict.fromkeys(f"`{quote(key, 80)}`" for key in remote if key))
    retry = steps.kubectl("annotate", secret.ref, "--overwrite") + " force-sync=$(date +%s)"
    own = causes.EXTERNAL_SECRET.finding(
        secret.ref,
        f"{secret.ref} fails: {errors[0] if errors else quote(ready.get('reason', 'no reason is given'))}",
        evidence=[*errors[1:], f"It asks the provider for {asked}" if asked else ""],
        advice=f"Check that the provider has that entry and that the store may read it. To retry at once: `{retry}`",
        certainty="confirmed",
    )
    blames_store = any("secretstore" in error.lower() for error in errors)
    findings = [*broken, *missing, own] if blames_store else [*broken, own, *missing]
    return Assessment("stuck", _failing(investigation, ready, "failing"), findings)


def _store_findings(investigation: Investigation, secret: Obj) -> tuple[list[Finding], list[Finding]]:
    """That the store is missing, and why it is not ready."""
    reader, entry = investigation.reader, secret.spec.get("secretStoreRef") or {}
    kind = CLUSTER_SECRET_STORE if entry.get("kind") == CLUSTER_SECRET_STORE.kind else SECRET_STORE
    with investigation.checking(f"the store of {secret.ref}"):
        if entry.get("name") and reader.serves(kind):
            ref = reader.ref(kind, quote(entry["name"]), secret.namespace if kind == SECRET_STORE else None)
            if store := reader.fetch(ref):
                return [], investigation.causes(store, f"{secret.ref} reads from {ref}")
            advice = "Create the store, or correct the name and the `kind` in `secretStoreRef`."
            summary = f"{secret.ref} reads from {ref}, which does not exist"
            return [causes.STORE_MISSING.finding(ref, summary, advice=advice, certainty="confirmed")], []
    return [], []


def diagnose_store(investigation: Investigation, store: Obj) -> Assessment:
    ready = store.condition("Ready")
    if ready.get("status") == "True":
        return Assessment("healthy", "is ready")
    if not ready:
        return _unreported(investigation, store, "the External Secrets operator")
    errors, provider = _errors(investigation, store, ready), listing(store.spec.get("provider") or ["unknown"])
    finding = causes.STORE_FAILING.finding(
        store.ref,
        f"{store.ref} is not ready: {errors[0] if errors else 'no reason is given'}",
        evidence=errors[1:],
        advice=f"Correct the address or the credentials of its `{quote(provider)}` provider. "
        "Secrets that it has made stay as they are meanwhile.",
        certainty="confirmed",
    )
    return Assessment("stuck", _failing(investigation, ready, "failing"), [finding])


def diagnose_sealed_secret(investigation: Investigation, sealed: Obj) -> Assessment:
    synced = sealed.condition("Synced")
    if synced.get("status") == "True":
        return Assessment("healthy", "is unsealed")
    errors = _errors(investigation, sealed, synced)
    if not synced and not errors:
        return _unreported(investigation, sealed, "the Sealed Secrets controller")
    text = " ".join(errors)
    if "no key could decrypt" in text:
        advice = (
            "It was sealed with another cluster's key, or for another name or namespace. Seal it again with "
            "`kubeseal`, or restore the old sealing key."
        )
    elif "already exists" in text:
        advice = (
            'A Secret of that name exists. To hand it over, annotate it `sealedsecrets.bitnami.com/managed: "true"`.'
        )
    else:
        advice = "Read the log of the Sealed Secrets controller."
    summary = f"{sealed.ref} can't be unsealed: {errors[0] if errors else 'no reason is given'}"
    finding = causes.SEALED_SECRET.finding(
        sealed.ref, summary, evidence=errors[1:], advice=advice, certainty="confirmed"
    )
    return Assessment("stuck", _failing(investigation, synced, "failing"), [finding])
