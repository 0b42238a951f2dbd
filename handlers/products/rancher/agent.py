"""Follows a disconnected cluster to the agent that should be calling Rancher from inside it."""

from bot.api import Finding, Investigation, Obj, Plan, dig, goals, kinds, quote, unknown
from handlers.products.rancher import causes
from handlers.products.rancher.clusters import Cluster, changed_at
from handlers.products.rancher.errors import ERRORS, worded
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
    return found or [worded("no-tunnel", cluster.records[-1].ref, *cluster.complaints(), cluster=cluster.name)]


def _agent_findings(hub: Investigation, downstream: Investigation, cluster: Cluster) -> list[Finding]:
    reader = downstream.reader
    agent = reader.get(kinds.DEPLOYMENT, AGENT, NAMESPACE)
    if agent is None:
        missing = reader.ref(kinds.DEPLOYMENT, AGENT, NAMESPACE)
        summary = f"{missing} does not exist in cluster `{reader.cluster}`"
        return [causes.AGENT_MISSING.finding(missing, summary, advice=REGISTER, chain=[_LINK], certainty="confirmed")]
    if wanted_replicas(agent) == 0:
        return [worded("agent-stopped", agent.ref, cluster=reader.cluster).via(_LINK)]
    pods = pods_of(reader, agent)
    if finding := _wrong_address(hub, agent) or _from_log(downstream, agent, pods):
        return [finding.via(_LINK)]
    if not any(map(is_ready, pods)):
        starting = worded("agent-unready", agent.ref, cluster=reader.cluster)
        return downstream.causes(agent, starting.summary) or [starting]
    plan = Plan(
        title=f"Restart Rancher's agent in cluster `{reader.cluster}`",
        action="restart",
        consequences="The agent dials Rancher afresh. The cluster's workloads are not touched.",
        steps=restart_steps(agent, hub.now),
        goal=goals.healthy(cluster.records[0].ref),
    ).given(cures=unknown("nothing shows that the agent itself is at fault"), since=changed_at(cluster.disconnection))
    return [worded("agent-silent", agent.ref, *cluster.complaints(), cluster=reader.cluster).with_plan(plan)]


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
