"""Why cert-manager can't create a solver's pod or Ingress."""

import re

from bot.api import Certainty, Finding, Investigation, Obj, kinds, quote
from handlers.products.certmanager import causes
from handlers.products.certmanager.chain import says
from handlers.products.certmanager.installation import installation
from handlers.products.certmanager.solver_path import gateway_api_off
from handlers.shared.admission.webhook_faults import admission_error_findings

PATH_REJECTED = r"acme-challenge/\S{0,200} cannot be used with pathType Exact"
_PATH_GATE = "ACMEHTTP01IngressPathTypeExact"


def refusal_findings(investigation: Investigation, challenge: Obj, issuer: Obj, error: str) -> list[Finding]:
    if re.search(PATH_REJECTED, error):
        summary = "ingress-nginx's strict path validation rejects the solver's Ingress for its `pathType: Exact`"
        return [path_type_finding(investigation, challenge, summary, error, "confirmed")]
    if re.search(r"(?i)gateway api is not enabled", error):
        return [gateway_api_off(investigation, challenge, error)]
    if found := _namespace_refusal(investigation, challenge, issuer, error):
        return [found]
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


def _namespace_refusal(investigation: Investigation, challenge: Obj, issuer: Obj, error: str) -> Finding | None:
    reader, namespace = investigation.reader, challenge.namespace or ""
    resources = "cert-manager's `--acme-http01-solver-resource-*` flags"
    if match := re.search(r"(?:exceeded|failed) quota: ([\w.-]+)", error):
        culprit = reader.get(kinds.RESOURCE_QUOTA, match[1], namespace)
        advice = "Raise the quota or free some of it: a solver needs one small pod and one Service."
        if "nodeports" in error:
            advice = f"Set `serviceType: ClusterIP` on the solver of {issuer.ref}; the default is NodePort."
    elif match := re.search(r'violates PodSecurity \\?"(\w+)', error):
        culprit = reader.get(kinds.NAMESPACE, namespace)
        advice = (
            f"Give the solver a `podTemplate.spec.securityContext` on {issuer.ref} that meets `{quote(match[1])}`,"
            " or upgrade cert-manager, whose newer solver pods do. Don't lower the namespace's level."
        )
    elif re.search(r"(?:maximum|minimum) \w+ usage per|limit to request ratio", error):
        culprit = next(iter(reader.list(kinds.LIMIT_RANGE, namespace)), None)
        advice = f"Bring the solver's resources within that range, with {resources}."
    else:
        return None
    if culprit is None:
        return None
    summary = f"{culprit.ref} does not admit the solver"
    return causes.POD_REFUSED.finding(
        culprit.ref, summary, evidence=[says(challenge, error)], advice=advice, certainty="confirmed"
    )
