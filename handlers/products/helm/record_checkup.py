"""A Secret that records a Helm revision is only as well as its release."""

from bot.api import Checkup, Finding, Investigation, Obj, kinds
from handlers.products.deployers.helm_releases import RELEASE


def _release_findings(investigation: Investigation, secret: Obj) -> list[Finding]:
    if secret.labels.get("owner") != "helm" or not (name := secret.labels.get("name")):
        return []
    release = investigation.reader.ref(RELEASE, name, secret.namespace)
    diagnosis = investigation.follow(release)
    if diagnosis.verdict == "stuck":
        return investigation.causes(release, f"{secret.ref} is a record of {release}")
    if diagnosis.verdict != "healthy":
        investigation.not_checked(f"the outcome of {release}", f"it {diagnosis.state}")
    return []


RECORD_CHECKUP = Checkup("the Helm release", (kinds.SECRET,), _release_findings)
