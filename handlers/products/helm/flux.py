"""A Flux HelmRelease, followed to the Helm release that it keeps."""

from bot.api import Assessment, Finding, Investigation, Kind, Obj, parse_time, quote
from handlers.products.deployers.helm_masking import without_values
from handlers.products.helm import causes
from handlers.products.helm.managers import flux_release_ref
from handlers.products.helm.ownership import conflict_findings
from handlers.shared import tracing
from handlers.shared.admission.webhook_faults import admission_error_findings, distinct

_SOURCES = "source.toolkit.fluxcd.io"


def diagnose_flux_release(investigation: Investigation, flux: Obj) -> Assessment:
    ready, release = flux.condition("Ready"), flux_release_ref(flux)
    notes = ["It is suspended, so Flux deploys no change to it."] if flux.spec.get("suspend") else []
    below = [] if flux.spec.get("kubeConfig") else investigation.causes(release, f"it deploys {release}")
    if ready.get("status") != "False":
        if below:
            return Assessment("stuck", "has a release that is stuck", below, notes)
        if ready.get("status") == "True":
            return Assessment("healthy", "is ready", notes=notes)
        return Assessment("progressing", "is not ready yet", notes=notes)
    messages = " ".join(str(each.get("message", "")) for each in flux.conditions if each.get("status") == "False")
    said = " ".join(messages.split())
    masked = without_values(said, flux.spec.get("values"))
    findings = [
        *conflict_findings(investigation, None, said),
        *below,
        *admission_error_findings(investigation, masked),
    ]
    findings = findings or _awaited(investigation, flux)
    findings = findings or _traced(investigation, flux, masked)
    since = investigation.age(parse_time(ready.get("lastTransitionTime")))
    return Assessment("stuck", f"has not been ready for {since}", distinct(findings), notes)


def _awaited(investigation: Investigation, flux: Obj) -> list[Finding]:
    """The releases that it depends on, and its chart's source."""
    reader = investigation.reader
    named = [(flux.type, entry) for entry in flux.spec.get("dependsOn") or []]
    if source := flux.spec.get("chartRef") or flux.dig("spec", "chart", "spec", "sourceRef"):
        named.append((Kind(_SOURCES, source.get("kind", "")), source))
    refs = [reader.ref(kind, entry.get("name", ""), entry.get("namespace") or flux.namespace) for kind, entry in named]
    return [finding for ref in refs if ref.name for finding in investigation.causes(ref, f"it waits for {ref}")]


def _traced(investigation: Investigation, flux: Obj, message: str) -> list[Finding]:
    """What lies in the HelmRelease itself keeps this handler's cause id."""
    found = tracing.trace(investigation, flux, [message])
    if found and found[0].culprit == flux.ref:
        return [found[0].model_copy(update={"cause": causes.FLUX_FAILING.id}), *found[1:]]
    return [*found, _reported(flux)]


def _reported(flux: Obj) -> Finding:
    ready = flux.condition("Ready")
    message = without_values(str(ready.get("message", "")), flux.spec.get("values"))
    return causes.FLUX_FAILING.finding(
        flux.ref,
        f"Flux reports `{quote(ready.get('reason'))}`: {quote(message, 300)}",
        advice=f"Once that is mended: `flux reconcile helmrelease {flux.name} -n {flux.namespace} --reset`.",
        certainty="likely",
    )
