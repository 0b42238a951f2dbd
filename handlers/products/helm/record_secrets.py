"""A Secret that records a Helm revision is only as well as its release."""

from bot.api import Assessment, Diagnoser, Investigation, Obj, kinds
from handlers.products.deployers.helm_releases import RELEASE


def _as_its_release(investigation: Investigation, secret: Obj) -> Assessment | None:
    if secret.labels.get("owner") != "helm" or not (name := secret.labels.get("name")):
        return None
    release = investigation.follow(investigation.reader.ref(RELEASE, name, secret.namespace))
    link = f"is a record of {release.target}"
    findings = [each.via(f"it {link}") for each in release.findings]
    verdict = "unknown" if release.verdict == "not-found" else release.verdict
    return Assessment(verdict, f"{link}, which {release.state}", findings, release.notes)


RECORD_SECRETS = Diagnoser(kinds.SECRET, _as_its_release)
