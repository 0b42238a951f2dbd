"""Log lines that point at another object, checked against that object. Only names are taken from a log."""

import re
from collections.abc import Sequence

from bot.api import Finding, Obj, kinds, quote
from handlers.workloads import causes
from handlers.workloads.databases import database_findings
from handlers.workloads.facts import Container, PodFacts

FORBIDDEN = (
    r'User \\?"system:serviceaccount:(?P<namespace>[a-z0-9-]{1,63}):(?P<account>[a-z0-9.-]{1,253})\\?" cannot '
    r'(?P<verb>[a-z]{1,20}) resource \\?"(?P<resource>[a-z0-9./-]{1,100})\\?"'
)
_VAULT = "vault.hashicorp.com/"
_VAULT_DOWN = (
    ("connection refused", "refuses connections"),
    ("no such host", "does not resolve"),
    ("x509:", "has a certificate that the agent does not trust"),
    ("http response to https", "speaks HTTP, not HTTPS"),
    ("http request to an https", "speaks HTTPS, not HTTP"),
    ("vault is sealed", "is sealed"),
    ("i/o timeout", "does not answer"),
    ("context deadline exceeded", "does not answer"),
)


def clue_findings(facts: PodFacts, container: Container, lines: Sequence[str]) -> list[Finding]:
    text = "\n".join(line[:2000] for line in lines)
    if container.name.startswith("vault-agent"):
        return _vault(facts, container, text.lower())
    return database_findings(facts, container, text) or _forbidden(facts, text)


def _vault(facts: PodFacts, container: Container, text: str) -> list[Finding]:
    _, logged_in, latest = text.rpartition("authentication successful")
    pod = facts.pod
    role = quote(pod.annotations.get(f"{_VAULT}role", "?"), 80)
    account = f"ServiceAccount `{pod.spec.get('serviceAccountName', 'default')}` in namespace `{pod.namespace}`"
    refused = re.search(r"permission denied|not authorized|invalid role name", latest)
    if refused and (
        logged_in or not re.search(r"/login|authenticating|auth\.handler|not authorized|role name", latest)
    ):
        summary = f"Vault does not let role `{role}` read a path that the pod asks for"
        advice = "Give the role's policy `read` on that path. With KV version 2, the path has `data/` after the mount."
        if not logged_in:
            advice += f" Also check that the role is bound to {account}."
        return [causes.VAULT_DENIED.finding(facts.culprit, summary, advice=advice, certainty="confirmed")]
    if refused:
        advice = (
            f"Check that `vault read auth/kubernetes/role/{role}` lists them in `bound_service_account_names` and "
            "`bound_service_account_namespaces`. If it does, check the auth mount's path and its token reviewer."
        )
        summary = f"Vault refuses the login of {account} as role `{role}`"
        return [causes.VAULT_DENIED.finding(facts.culprit, summary, advice=advice, certainty="confirmed")]
    if fault := next((meaning for sign, meaning in _VAULT_DOWN if sign in latest), None):
        variables = {each["name"]: each.get("value") for each in container.spec.get("env") or []}
        address = pod.annotations.get(f"{_VAULT}service") or variables.get("VAULT_ADDR")
        summary = f"Vault{f' at `{quote(address, 120)}`' if address else ''} {fault}"
        advice = (
            f"Check that Vault is up and unsealed at that address. It comes from the `{_VAULT}service` annotation, "
            "or else from the injector's `AGENT_INJECT_VAULT_ADDR`."
        )
        return [causes.VAULT_UNREACHABLE.finding(facts.culprit, summary, advice=advice, certainty="confirmed")]
    if "no secret exists at" in latest:
        advice = f"Write the entry in Vault, or correct the path in the `{_VAULT}agent-inject-secret-…` annotation."
        return [
            causes.VAULT_PATH.finding(
                facts.culprit, "Vault has nothing at a path that it asks for", advice=advice, certainty="confirmed"
            )
        ]
    return []


def _forbidden(facts: PodFacts, text: str) -> list[Finding]:
    match = re.search(FORBIDDEN, text)
    if not match or match["namespace"] != facts.pod.namespace:
        return []
    investigation, reader = facts.investigation, facts.investigation.reader
    account = reader.ref(kinds.SERVICE_ACCOUNT, match["account"], match["namespace"])
    refusal = f"{account} may not {match['verb']} `{match['resource']}`"
    for kind, namespace in ((kinds.ROLE_BINDING, account.namespace), (kinds.CLUSTER_ROLE_BINDING, None)):
        with investigation.checking(f"the {kind.kind}s of {account}"):
            for binding in reader.list(kind, namespace):
                places = _places(binding, account.name)
                # If the account exists over there, the binding is probably meant for that one.
                if places and account.namespace not in places and not reader.get(account.type, account.name, places[0]):
                    return [_misbound(binding, account.name, places[0], match["namespace"]).via(refusal)]
    advice = "Bind a Role that allows it to this ServiceAccount, or run the pod as the one that the chart made for it."
    return [causes.FORBIDDEN.finding(account, refusal, advice=advice, certainty="likely")]


def _places(binding: Obj, account: str) -> list[str]:
    subjects = [each for each in binding.get("subjects") or [] if each.get("kind") == "ServiceAccount"]
    return [each.get("namespace") or binding.namespace or "" for each in subjects if each.get("name") == account]


def _misbound(binding: Obj, account: str, wrong: str, right: str) -> Finding:
    return causes.BINDING_NAMESPACE.finding(
        binding.ref,
        f"{binding.ref} names ServiceAccount `{account}` in namespace `{wrong}`, not `{right}`",
        evidence=[f"There is no ServiceAccount `{wrong}/{account}`"],
        advice=f"A chart that is rendered without `--namespace` does this. Render it with `--namespace {right}`, "
        "apply it, and run the pod again.",
        certainty="confirmed",
    )
