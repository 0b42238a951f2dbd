"""Follows a disconnected cluster to the agent that should be calling Rancher from inside it."""

from bot.api import Finding, Investigation, Obj, Plan, dig, goals, kinds, quote, unknown
from handlers.products.rancher import causes
from handlers.products.rancher.clusters import Cluster, changed_at
from handlers.products.rancher.errors import ERRORS
from handlers.products.rancher.install import AGENT, NAMESPACE
from handlers.products.rancher.kinds import SETTING
from handlers.shared.pods.workloads import is_ready, pods_of, restart_steps, wanted_replicas

REGISTER = "In Rancher, open the cluster's Registration tab, and run its command against the cluster itself."
_LINK = "its agent is not connected to Rancher"


def downstream_of(investigation: Investigation, cluster: Cluster) -> Investigation | None:
    """The way into the cluster itself, if it is one of those that are configured."""
    names = (cluster.id, cluster.name, cluster.records[0].name, dig(cluster.management, "status", "apiEndpoint"))
    known = investigation.cluster_known_as(*names)
    return None if known is None or known == investigation.reader.cluster else investigation.on(known)


def disconnection_findings(investigation: Investigation, cluster: Cluster) -> list[Finding]:
    found: list[Finding] = []
    what = f"the agent in cluster `{cluster.name}`"
    downstream = downstream_of(investigation, cluster)
    if downstream is None:
        investigation.not_checked(what, f"no configured cluster is known as `{cluster.name}` or `{cluster.id}`")
    else:
        with investigation.checking(what):
            found = _agent_findings(investigation, downstream, cluster)
    advice = (
        "With a kubeconfig that does not go through Rancher, check that the cluster is up, then read the agent's log: "
        f"`kubectl logs -n {NAMESPACE} -l app={AGENT}`. If the cluster no longer exists, delete it in Rancher."
    )
    summary = f"Rancher has no tunnel to `{cluster.name}`. Its workloads may well be running"
    return found or [
        causes.DISCONNECTED.finding(
            cluster.records[-1].ref, summary, evidence=cluster.complaints(), advice=advice, certainty="likely"
        )
    ]


def _agent_findings(hub: Investigation, downstream: Investigation, cluster: Cluster) -> list[Finding]:
    reader = downstream.reader
    agent = reader.get(kinds.DEPLOYMENT, AGENT, NAMESPACE)
    if agent is None:
        missing = reader.ref(kinds.DEPLOYMENT, AGENT, NAMESPACE)
        summary = f"{missing} does not exist in cluster `{reader.cluster}`"
        return [causes.AGENT_MISSING.finding(missing, summary, advice=REGISTER, chain=[_LINK], certainty="confirmed")]
    if wanted_replicas(agent) == 0:
        summary = f"{agent.ref} is scaled to 0 in cluster `{reader.cluster}`"
        advice = f"Unless that was meant, start it: `scale deploy {agent.ref.path} 1 --cluster {reader.cluster}`."
        return [causes.DISCONNECTED.finding(agent.ref, summary, advice=advice, chain=[_LINK], certainty="confirmed")]
    pods = pods_of(reader, agent)
    if finding := _wrong_address(hub, agent) or _from_log(downstream, agent, pods):
        return [finding.via(_LINK)]
    if not any(map(is_ready, pods)):
        link = f"{_LINK}: {agent.ref} has no ready pod in cluster `{reader.cluster}`"
        starting = causes.DISCONNECTED.finding(
            agent.ref, link, advice="It may still be starting. Ask again shortly.", certainty="likely"
        )
        return downstream.causes(agent, link) or [starting]
    plan = Plan(
        title=f"Restart Rancher's agent in cluster `{reader.cluster}`",
        action="restart",
        consequences="The agent dials Rancher afresh. The cluster's workloads are not touched.",
        steps=restart_steps(agent, hub.now),
        goal=goals.healthy(cluster.records[0].ref),
    ).given(cures=unknown("nothing shows that the agent itself is at fault"), since=changed_at(cluster.disconnection))
    summary = f"{agent.ref} is ready in cluster `{reader.cluster}`, yet has no tunnel, and no cause was found"
    advice = "If a restart doesn't help, check that what stands in front of Rancher lets WebSockets through."
    return [
        causes.DISCONNECTED.finding(
            agent.ref, summary, evidence=cluster.complaints(), advice=advice, plan=plan, certainty="likely"
        )
    ]


def _wrong_address(hub: Investigation, agent: Obj) -> Finding | None:
    variables = agent.dig("spec", "template", "spec", "containers", 0, "env", default=[])
    calls = next((each.get("value") for each in variables if each.get("name") == "CATTLE_SERVER"), None)
    serves = None
    with hub.checking("Rancher's `server-url`"):
        if calls and hub.reader.serves(SETTING):
            serves = dig(hub.reader.get(SETTING, "server-url"), "value")
    if not calls or not serves or calls.rstrip("/").lower() == serves.rstrip("/").lower():
        return None
    summary = f"the agent calls `{quote(calls)}`, but Rancher's `server-url` is `{quote(serves)}`"
    # The old address may still lead to Rancher.
    return causes.AGENT_WRONG_URL.finding(agent.ref, summary, advice=REGISTER, certainty="likely")


def _from_log(downstream: Investigation, agent: Obj, pods: list[Obj]) -> Finding | None:
    lines: list[str] = []
    with downstream.checking("the agent's log"):
        for pod in [pod for pod in pods if pod.status.get("phase") == "Running"][:2]:
            lines += downstream.reader.logs(pod, pod.dig("spec", "containers", 0, "name"), tail=30)
    for line in reversed(lines):
        if known := ERRORS.known("agent_log", line):
            entry, match = known
            summary = f"the log of {agent.ref} in cluster `{downstream.reader.cluster}` shows that {entry.cause.title}"
            advice = entry.explain(match)
            return entry.cause.finding(agent.ref, summary, advice=advice, log_excerpt=[line], certainty="likely")
    return None
