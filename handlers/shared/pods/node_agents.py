"""The kubelet leaves networks and volumes to agents that run on each node. Its errors name the one that failed."""

import re

from bot.api import Cause, Finding, Investigation, Obj, dig, kinds, quote
from handlers.shared.messages import Understood, understand
from handlers.shared.pods.workloads import container_specs, is_finished, is_ready

AGENT_FAILING = Cause("node-agent-failing", "a plugin on its node fails")

_PLUGIN = re.compile(
    r'plugin type=\\*"([\w.-]{1,63})|networkPlugin (?!cni)([\w.-]{1,63})|driver name ([\w.-]{1,100}) not found'
    r"|/(?:plugins|run)/([\w.-]{1,100})/[\w.-]{1,60}\.sock"
)
_ROLE_WORDS = {"cni", "csi", "net", "io", "com", "org", "k8s", "driver", "plugin", "shim"}


def agent_findings(investigation: Investigation, node: str, message: str, link: str) -> list[Finding]:
    """For a kubelet's error about a pod on this node. Empty unless it names a plugin, and shows what ails that."""
    named = [next(filter(None, groups)) for groups in _PLUGIN.findall(message)]
    if not named:
        return []
    # One plugin may call another, and the last is the one that failed.
    plugin, said, agent = named[-1], understand(message), None
    with investigation.checking(f"the agents on node `{node}`"):
        agent = _agent_of(investigation, node, plugin)
    link = f"{link}, as the plugin `{quote(plugin)}` fails"
    if agent and not is_ready(agent) and (deeper := investigation.causes(agent, link)):
        return deeper
    if said.fault is None or (agent is None and said.family != "unauthenticated"):
        return []
    return [_failing(investigation, node, plugin, agent, said).via(link)]


def _agent_of(investigation: Investigation, node: str, plugin: str) -> Obj | None:
    word = next((each for each in re.split(r"[.-]", plugin.lower()) if each not in _ROLE_WORDS), plugin)

    def likeness(pod: Obj) -> tuple[bool, bool, bool]:
        programs = " ".join(f"{each['name']} {each.get('image')}" for each in container_specs(pod.spec))
        # Of a product's several agents, the one that installs the plugin has the node's `cni` folder.
        installs = any("cni" in dig(each, "hostPath", "path", default="") for each in pod.spec.get("volumes") or [])
        known = word in re.split(r"[^a-z0-9]+", f"{pod.name} {programs}")
        return known, installs or plugin in str(pod.spec), pod.name.startswith(word)

    pods = investigation.reader.list(kinds.POD, fields=f"spec.nodeName={node}")
    agents = (pod for pod in pods if dig(pod.controller, "kind") == "DaemonSet" and not is_finished(pod))
    best = max(agents, key=likeness, default=None)
    return best if best and likeness(best)[0] else None


def _failing(investigation: Investigation, node: str, plugin: str, agent: Obj | None, said: Understood) -> Finding:
    assert said.fault is not None
    restart = f"`restart pod {agent.ref.path}`" if agent else "Restarting the plugin's pod on that node"
    stale = said.family == "unauthenticated"
    what, advice = f"fails: {said.fault.title}", f"{said.remedy()} The plugin's pod is {agent and agent.ref}."
    if stale:
        what = "has a token that is no longer accepted"
        advice = (
            f"Its pod writes that token when it starts, so {restart} renews it. The kubelet then goes on by itself."
        )
    return AGENT_FAILING.finding(
        agent.ref if agent else investigation.reader.ref(kinds.NODE, node),
        f"the plugin `{quote(plugin)}` on node `{node}` {what}",
        evidence=[
            f"The kubelet says: {quote(said.innermost)}",
            f"{agent.ref} has run for {investigation.age(agent.created)}" if agent else "",
        ],
        advice=advice,
        certainty="confirmed" if agent and (stale or not said.vague) else "likely",
    )
