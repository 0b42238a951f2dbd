"""Why cert-manager can't create a solver's pod or Ingress."""

import re

from bot.api import Certainty, Finding, Investigation, Obj, kinds
from handlers.products.certmanager import causes
from handlers.products.certmanager.chain import says
from handlers.products.certmanager.errors import PATH_REJECTED, RULES
from handlers.products.certmanager.installation import installation
from handlers.shared.admission.webhook_faults import admission_error_findings

_PATH_GATE = "ACMEHTTP01IngressPathTypeExact"


def refusal_findings(investigation: Investigation, challenge: Obj, issuer: Obj, error: str) -> list[Finding]:
    if re.search(PATH_REJECTED, error):
        summary = "ingress-nginx's strict path validation rejects the solver's Ingress for its `pathType: Exact`"
        return [path_type_finding(investigation, challenge, summary, error, "confirmed")]
    if off := RULES.known("gateway", error):
        controller = installation(investigation).controller
        return [off[0].found(off[1], (controller or challenge).ref, [says(challenge, error)])]
    if found := _namespace_refusal(investigation, challenge, issuer, error):
        return found
    return [each.via("the solver can't be created") for each in admission_error_findings(investigation, error)]


def path_type_finding(
    investigation: Investigation, challenge: Obj, summary: str, error: str, certainty: Certainty
) -> Finding:
    found = installation(investigation)
    advice = f"Start cert-manager (1.18.1 or later) with `--feature-gates={_PATH_GATE}=false`."
    if f"{_PATH_GATE}=false" in (found.flag("feature-gates") or ""):
        advice = f"`{_PATH_GATE}` is off already. Check that cert-manager is 1.18.1 or later and has restarted."
    if re.search(PATH_REJECTED, error):
        advice += ' Or set `strict-validate-path-type: "false"` in ingress-nginx\'s ConfigMap. Keep its webhook.'
    culprit = (found.controller or challenge).ref
    return causes.PATH_TYPE.finding(
        culprit, summary, evidence=[says(challenge, error)], advice=advice, certainty=certainty
    )


def _namespace_refusal(investigation: Investigation, challenge: Obj, issuer: Obj, error: str) -> list[Finding]:
    reader, namespace = investigation.reader, challenge.namespace
    for kind in (kinds.RESOURCE_QUOTA, kinds.NAMESPACE, kinds.LIMIT_RANGE):
        if known := RULES.known(kind.kind, error):
            rule, match = known
            name = namespace if kind == kinds.NAMESPACE else match.groupdict().get("name")
            culprit = reader.get(kind, name, namespace) if name else next(iter(reader.list(kind, namespace)), None)
            return [rule.found(match, culprit.ref, [says(challenge, error)], issuer=issuer.ref)] if culprit else []
    return []
