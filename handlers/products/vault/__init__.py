"""Why Vault's injected agent does not get its pod's secrets."""

import re

from bot.api import Cause, ErrorTable, Finding, Handler, Investigation, quote
from handlers.shared.pods.add_ons import FailingContainer, LogReader

DENIED = Cause("vault-permission-denied", "Vault refuses the agent")
UNREACHABLE = Cause("vault-unreachable", "the agent can't use Vault's address")
NO_ENTRY = Cause("vault-secret-missing", "Vault has nothing at a path")

_MARK = "vault.hashicorp.com/"
_DOWN = {
    "connection refused": "refuses connections",
    "no such host": "does not resolve",
    "x509:": "has a certificate that the agent does not trust",
    "http response to https": "speaks HTTP, not HTTPS",
    "http request to an https": "speaks HTTPS, not HTTP",
    "vault is sealed": "is sealed",
    "i/o timeout": "does not answer",
    "context deadline exceeded": "does not answer",
}


def _read(_: Investigation, agent: FailingContainer) -> list[Finding]:
    if not agent.spec["name"].startswith("vault-agent") or not (fault := _fault(agent)):
        return []
    cause, summary, advice = fault
    return [cause.finding(agent.workload, summary, advice=advice, certainty="confirmed")]


def _fault(agent: FailingContainer) -> tuple[Cause, str, str] | None:
    """What it logged before its last good login is over."""
    _, logged_in, latest = agent.log.lower().rpartition("authentication successful")
    pod = agent.pod
    role = quote(pod.annotations.get(f"{_MARK}role", "?"), 80)
    account = f"ServiceAccount `{pod.spec.get('serviceAccountName', 'default')}` in namespace `{pod.namespace}`"
    if re.search(r"permission denied|not authorized|invalid role name", latest):
        if not logged_in and re.search(r"/login|authenticating|auth\.handler|not authorized|role name", latest):
            advice = (
                f"Check that `vault read auth/kubernetes/role/{role}` lists them in `bound_service_account_names` and "
                "`bound_service_account_namespaces`. If it does, check the auth mount's path and its token reviewer."
            )
            return DENIED, f"Vault refuses the login of {account} as role `{role}`", advice
        advice = "Give the role's policy `read` on that path. With KV version 2, the path has `data/` after the mount."
        advice += "" if logged_in else f" Also check that the role is bound to {account}."
        return DENIED, f"Vault does not let role `{role}` read a path that the pod asks for", advice
    if meaning := next((meaning for sign, meaning in _DOWN.items() if sign in latest), None):
        variables = {each["name"]: each.get("value") for each in agent.spec.get("env") or []}
        address = pod.annotations.get(f"{_MARK}service") or variables.get("VAULT_ADDR")
        advice = (
            f"Check that Vault is up and unsealed at that address. It comes from the `{_MARK}service` annotation, "
            "or else from the injector's `AGENT_INJECT_VAULT_ADDR`."
        )
        return UNREACHABLE, f"Vault{f' at `{quote(address, 120)}`' if address else ''} {meaning}", advice
    if "no secret exists at" in latest:
        advice = f"Write the entry in Vault, or correct the path in the `{_MARK}agent-inject-secret-…` annotation."
        return NO_ENTRY, "Vault has nothing at a path that it asks for", advice
    return None


_CAUSES = (DENIED, UNREACHABLE, NO_ENTRY)
HANDLER = Handler(
    "vault", causes=_CAUSES, errors=ErrorTable(__name__, _CAUSES), extensions=(LogReader(_read),), actions=[]
)
