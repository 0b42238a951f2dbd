"""The error texts of Rancher, its agent and its webhook."""

import re

from bot.api import ErrorText, Query
from handlers.products.rancher import causes, webhook

_CALL = r'failed calling (?:admission )?webhook "rancher(?:auth)?\.cattle\.io[\w.-]{0,200}".{0,400}?'
_POST = 'Post "https://rancher-webhook.cattle-system.svc:443/v1/webhook/validation?timeout=10s"'
_DIALLING = r"(?:Failed to connect to proxy|Remotedialer proxy error|Issuer of last certificate).{0,200}?"
_REGISTER_AGAIN = "then run the cluster's registration command from Rancher again."


def _configuration(match: re.Match[str]) -> list[Query]:
    kind = "mutating" if "/mutation" in match[0] else "validating"
    return [Query(f"{kind}webhookconfigurations", "rancher.cattle.io")]


def _cluster(match: re.Match[str]) -> list[Query]:
    named = match.groupdict().get("cluster")
    by_id = re.search(r"\bc-(?:m-[a-z0-9]{8}|[a-z0-9]{5})\b", match.string)
    return [Query("cluster", name) for name in (named or (by_id and by_id[0]),) if name]


AGENT_LOG = (
    ErrorText(
        r"Configured cacerts checksum \(\w{1,64}\) does not match given --ca-checksum"
        r"|Strict CA verification is enabled but encountered error finding root CA"
        r"|Certificate chain is not complete, please check if all needed intermediate"
        rf"|{_DIALLING}x509: ",
        causes.AGENT_DISTRUSTS,
        "Rancher's certificate or CA is not the one that the agent expects. Make Rancher serve its whole chain, "
        f"and its `cacerts` setting match that chain; {_REGISTER_AGAIN}",
        "ERROR: Configured cacerts checksum (ab12) does not match given --ca-checksum (cd34)",
    ),
    ErrorText(
        rf"{_DIALLING}(?:bad handshake|401 Unauthorized|403 Forbidden|cluster not found)",
        causes.AGENT_REJECTED,
        "Check that the proxy in front of Rancher lets WebSockets through. If Rancher was restored or reinstalled, "
        f"the agent's token is void; {_REGISTER_AGAIN}",
        'level=error msg="Failed to connect to proxy. Response status: 400" error="websocket: bad handshake"',
    ),
    ErrorText(
        r"ERROR: https://[^\s/]{1,260}/ping is not accessible"
        rf"|{_DIALLING}(?:no such host|i/o timeout|connection refused|no route to host|server misbehaving)",
        causes.AGENT_CUT_OFF,
        "The agent must reach Rancher's `server-url` from inside its cluster. Check that cluster's DNS, "
        "its egress rules and its proxy settings.",
        "ERROR: https://rancher.example.com/ping is not accessible (Could not resolve host: rancher.example.com)",
    ),
)

ERRORS = (
    ErrorText(
        rf"{_CALL}certificate has expired",
        webhook.EXPIRED,
        "Rancher's webhook serves an expired certificate. Its Secret `cattle-webhook-tls` and the mutating "
        "configuration must both go before a restart can make a new one.",
        f'failed calling webhook "rancherauth.cattle.io": {_POST}: x509: certificate has expired or is not yet valid',
        _configuration,
    ),
    ErrorText(
        rf'{_CALL}service "rancher-webhook" not found',
        webhook.ABANDONED,
        "Rancher's webhook is uninstalled, but its configurations are still there. `rancher leftovers` lists "
        "all that Rancher left behind.",
        f'failed calling webhook "rancherauth.cattle.io": {_POST}: service "rancher-webhook" not found',
        _configuration,
    ),
    ErrorText(
        rf"{_CALL}(?:connection refused|connection reset|no endpoints available|\bEOF\b|Bad Gateway|unknown authority)",
        webhook.DOWN,
        "The API server can't call `rancher-webhook`, so it rejects every change that the webhook guards.",
        f'failed calling webhook "rancher.cattle.io": {_POST}: dial tcp 10.43.0.9:443: connect: connection refused',
        _configuration,
    ),
    ErrorText(
        r"\b0 users were found with authz\.management\.cattle\.io/bootstrapping=admin-user label",
        causes.ADMIN_MISSING,
        "No user is marked as the default admin, so `reset-password` has nobody to reset. "
        "`rancher reset-password` looks at the users first, and proposes what will work.",
        "0 users were found with authz.management.cattle.io/bootstrapping=admin-user label. They are [].",
    ),
    ErrorText(
        r"\b(?P<count>[1-9]\d{0,3}) users were found with "
        r'(?:authz\.management\.cattle\.io/bootstrapping=admin-user label|the name "admin")',
        causes.ADMIN_AMBIGUOUS,
        "{count} users could be the default admin, and Rancher's commands need exactly one. "
        "`rancher reset-password` names them, and says what to change.",
        '2 users were found with the name "admin". They are [user-a user-b].',
    ),
    ErrorText(
        r"assignment to entry in nil map.{0,600}?ensure_admin_user\.go",
        causes.ADMIN_UNLABELLED,
        "`ensure-default-admin` crashes on an `admin` that has no labels at all, and saves nothing. "
        "`rancher ensure-admin` gives the label to add.",
        "panic: assignment to entry in nil map goroutine 1 [running]: pkg/data/management/ensure_admin_user.go:112",
    ),
    ErrorText(
        r"(?i)waiting on (?:wrangler\.cattle\.io/[\w-]{0,30}cluster-remove"
        r"|(?:controller\.cattle\.io/)?cluster-scoped-gc)",
        causes.REMOVAL_ORPHANED,
        "One of Rancher's finalizers holds a cluster that is being removed. `why-stuck cluster <name>` says "
        "whether it is safe to take off.",
        "Waiting on wrangler.cattle.io/mgmt-cluster-remove",
        _cluster,
        title="a finalizer holds a cluster's removal",
    ),
    ErrorText(
        r"(?i)waiting for (?:cluster-api cluster \[(?:[\w.-]{1,63}/)?(?P<cluster>[\w.-]{1,253})\]"
        r"|machine \[[^\]\s]{1,300}\]) to delete|error deleting machine \[[^\]\s]{1,300}\], machine must be deleted",
        causes.REMOVAL_MACHINES_REMAIN,
        "Rancher deletes a cluster's machines before the cluster. That never ends if they were deleted by hand. "
        "Ask `why-stuck cluster <name>`.",
        "waiting for machine [fleet-default/edge-pool1-x7k2p] to delete",
        _cluster,
    ),
    ErrorText(
        r"(?i)cluster agent (?:is not connected|disconnected)",
        causes.DISCONNECTED,
        "`cattle-cluster-agent` has lost its tunnel to Rancher. The cluster itself may be fine. "
        "`why-stuck cluster <name>` follows it to the agent.",
        "[Disconnected] Cluster agent is not connected",
        _cluster,
    ),
    ErrorText(
        r"(?i)waiting for at least one control plane, etcd, and worker node to be registered",
        causes.ROLE_MISSING,
        "Rancher builds nothing until each of the three roles has a machine.",
        "waiting for at least one control plane, etcd, and worker node to be registered",
        _cluster,
    ),
    ErrorText(
        r"(?i)waiting for (?:viable init node|agent to check in and apply initial plan|cluster agent to connect)",
        causes.WAITING_ON_MACHINES,
        "A machine has not reported to Rancher yet. That is normal for some minutes; after that, read "
        "`journalctl -u rancher-system-agent` on it.",
        "configuring bootstrap node(s) edge-pool1-x7k2p: waiting for agent to check in and apply initial plan",
        _cluster,
    ),
    *AGENT_LOG,
)
