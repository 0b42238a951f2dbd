"""Why the API server refuses the pods that a controller asks for. Its message is checked against live objects."""

import re

from bot.api import Cause, Finding, Investigation, Kind, Obj, Ref, event_time, kinds, listing, quote
from handlers.shared.admission.matching import matching_webhooks
from handlers.shared.admission.webhook_faults import ADMISSION_ERROR, admission_error_findings, blocking_webhooks
from handlers.shared.health.events import events_of
from handlers.shared.pods.absent import absent
from handlers.shared.pods.workloads import template_pod
from handlers.shared.tracing.relayed import relayed
from handlers.workloads import causes
from handlers.workloads.full_quotas import QUOTA_EXCEEDED, exceeded_findings

QUOTA_DEMANDS = r"failed quota: (?P<quota>[a-z0-9.-]{1,253}): must specify (?P<what>[^\n]{1,300})"
POD_SECURITY = r'violates PodSecurity \\?"(?P<level>[a-z]{1,20}):[\w.]{1,20}\\?": (?P<what>[^\n]{1,1500})'
NO_ACCOUNT = r"error looking up service account (?P<namespace>[a-z0-9-]{1,63})/(?P<name>[a-z0-9.-]{1,253}): "
LIMIT_RANGE = r"(?:m(?:ax|in)imum \S{1,40} usage|\S{1,40} max limit to request ratio) per (?:Container|Pod) is"
_NO_CLASS = r'no PriorityClass with name (?P<priority>\S+) was found|RuntimeClass "(?P<runtime>[^"]+)" not found'
_TIMED_OUT = r"request did not complete within|unable to return a response in the time|context deadline exceeded"
_ENFORCE = "pod-security.kubernetes.io/enforce"
_LEVELS = ("privileged", "baseline", "restricted")
PRIORITY_CLASS = Kind("scheduling.k8s.io", "PriorityClass")
RUNTIME_CLASS = Kind("node.k8s.io", "RuntimeClass")


def refusal_of(investigation: Investigation, creator: Obj) -> str:
    """The latest error in creating something, unless a creation has worked since."""
    if creator.is_true("ReplicaFailure"):
        return str(creator.condition("ReplicaFailure").get("message", ""))
    events = events_of(investigation, creator)
    failures = [event for event in events if event.get("reason") == "FailedCreate"]
    successes = [event_time(event) for event in events if event.get("reason") == "SuccessfulCreate"]
    if not failures or (successes and successes[-1] > event_time(failures[-1])):
        return ""
    return str(failures[-1].get("message", ""))


def creation_findings(investigation: Investigation, workload: Obj, message: str) -> list[Finding]:
    """For a workload that lacks pods. A refusal whose cause has gone gives nothing: the controller will retry."""
    if not message:
        found = blocking_webhooks(investigation, "CREATE", template_pod(investigation, workload))
    elif ADMISSION_ERROR.search(message):
        found = admission_error_findings(investigation, message)
    else:
        found = [_rejected(workload, message)]
        with investigation.checking("whether the refusal still holds"):
            found = _checked(investigation, workload, message)
        if not found or found[0].cause == causes.CREATE_REJECTED.id:
            # A mutating webhook that hangs uses up the request's time, and the error then names no webhook.
            found = [*blocking_webhooks(investigation, "CREATE", template_pod(investigation, workload)), *found]
    made = "Jobs" if workload.type == kinds.CRON_JOB else "pods"
    return [finding.via(f"{workload.ref} can't create {made}") for finding in found]


def _rejected(workload: Obj, message: str) -> Finding:
    summary = f"the API server says: {quote(message.removeprefix('Error creating: '))}"
    advice = f"Look for what this names in the template of {workload.ref}, then in the webhooks that change its pods."
    return causes.CREATE_REJECTED.finding(workload.ref, summary, advice=advice, certainty="confirmed")


def _timed_out(investigation: Investigation, workload: Obj, rejected: Finding) -> Finding:
    """A webhook that hangs uses up the request's time, even if its failure would be ignored."""
    hooks = matching_webhooks(investigation, "CREATE", template_pod(investigation, workload))
    hooks.sort(key=lambda hook: -hook.entry.get("timeoutSeconds", 10))
    suspects = listing(f"{hook} of {hook.configuration.ref}" for hook in hooks)
    advice = f"Look for a hang in {suspects}. Repair or remove the one that hangs, or lower its `timeoutSeconds`."
    if not hooks:
        return rejected.model_copy(update={"advice": "No webhook sees its pods: check the API server and etcd."})
    return rejected.model_copy(update={"culprit": hooks[0].configuration.ref, "advice": advice, "certainty": "likely"})


def _checked(investigation: Investigation, workload: Obj, message: str) -> list[Finding]:
    reader, namespace = investigation.reader, workload.namespace
    if match := re.search(QUOTA_EXCEEDED, message):
        quota = reader.get(kinds.RESOURCE_QUOTA, match["quota"], namespace)
        return exceeded_findings(quota, match) if quota else []
    if match := re.search(QUOTA_DEMANDS, message):
        if not (quota := reader.get(kinds.RESOURCE_QUOTA, match["quota"], namespace)):
            return []
        summary = f"{quota.ref} admits only pods that set {quote(match['what'], 200)}"
        advice = "Set them on every container, init containers too, or give the namespace a LimitRange with defaults."
        return [causes.QUOTA_NEEDS_RESOURCES.finding(workload.ref, summary, advice=advice, certainty="confirmed")]
    if match := re.search(POD_SECURITY, message):
        return _pod_security(workload, reader.get(kinds.NAMESPACE, namespace or ""), match["level"], match["what"])
    if match := re.search(NO_ACCOUNT, message):
        ref = reader.ref(kinds.SERVICE_ACCOUNT, match["name"], namespace)
        return _if_absent(investigation, causes.ACCOUNT_MISSING, ref, "`serviceAccountName`")
    if match := re.search(_NO_CLASS, message):
        ref = reader.ref(PRIORITY_CLASS if match["priority"] else RUNTIME_CLASS, match["priority"] or match["runtime"])
        return _if_absent(investigation, causes.CLASS_MISSING, ref, "its name in the pod template")
    if match := re.search(LIMIT_RANGE, message):
        if not (ranges := listing(each.ref for each in reader.list(kinds.LIMIT_RANGE, namespace))):
            return []
        summary = f"{ranges} refuses them: {quote(message[match.start() :].rstrip(']'), 300)}"
        advice = "Bring the pod's requests and limits into that range, or widen it."
        return [causes.LIMIT_RANGE.finding(workload.ref, summary, advice=advice, certainty="confirmed")]
    return _explained(investigation, workload, message)


def _explained(investigation: Investigation, workload: Obj, message: str) -> list[Finding]:
    """For a refusal that names no object to check."""
    reader, namespace = investigation.reader, workload.namespace
    rejected = _rejected(workload, message)
    if re.search(_TIMED_OUT, message) and workload.type != kinds.CRON_JOB:
        return [_timed_out(investigation, workload, rejected)]
    if "insufficient quota to match these scopes" in message:
        advice = f"Only a namespace with a ResourceQuota for that scope may use it: create one in `{namespace}`, with "
        return [rejected.model_copy(update={"advice": f"{advice}that `scopeSelector`. Or use another PriorityClass."})]
    if workload.type == kinds.STATEFUL_SET and len(workload.name) > 52 and "no more than 63" in message:
        advice = "Create it anew with a name of at most 52 characters: its pods get a label of that name and a hash."
        return [rejected.model_copy(update={"advice": advice})]
    if match := re.search(r"must be less than or equal to (\S+) limit", message):
        # A template that had this limit would have been refused itself.
        for each in reader.list(kinds.LIMIT_RANGE, namespace):
            if any(match[1] in (entry.get("default") or {}) for entry in each.spec.get("limits") or []):
                advice = f"That limit is the default of {each.ref}. Raise it, or give the container a limit of its own."
                return [causes.LIMIT_RANGE.finding(each.ref, rejected.summary, advice=advice, certainty="confirmed")]
    return relayed(investigation, rejected, [workload], message, keep_advice=False)


def _if_absent(investigation: Investigation, cause: Cause, ref: Ref, setting: str) -> list[Finding]:
    advice = f"Create it, or correct {setting}."
    return [] if investigation.reader.fetch(ref) else [absent(investigation, cause, ref, advice)]


def _pod_security(workload: Obj, namespace: Obj | None, level: str, violations: str) -> list[Finding]:
    enforced = namespace.labels.get(_ENFORCE, level) if namespace else level  # unlabelled: the cluster's default
    if enforced in _LEVELS and level in _LEVELS and _LEVELS.index(enforced) < _LEVELS.index(level):
        return []
    culprit = workload.ref
    advice = f"Change the pod template as listed. Lowering the `{_ENFORCE}` label weakens the whole namespace."
    if namespace and _is_node_agent(workload, violations):
        culprit = namespace.ref
        advice = (
            f"Such a program usually needs that access to do its work. If you trust it, label {namespace.ref} "
            f"`{_ENFORCE}=privileged`. That lifts the rules for every pod there, so keep others out of it."
        )
    finding = causes.POD_SECURITY.finding(
        culprit,
        f"they break the `{level}` Pod Security level of namespace `{workload.namespace}`",
        evidence=[quote(part, 200) for part in re.split(r"(?<=\)), ", violations)[:6]],
        advice=advice,
        certainty="confirmed",
    )
    return [finding]


def _is_node_agent(workload: Obj, violations: str) -> bool:
    reaches = [word for word in ("hostPath", "host namespaces", "privileged (") if word in violations]
    if "non-default capabilities" in violations and re.search(r"NET_ADMIN|SYS_ADMIN", violations):
        return True
    return len(reaches) > 1 or (workload.type == kinds.DAEMON_SET and reaches in (["hostPath"], ["privileged ("]))
