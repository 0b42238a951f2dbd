"""Pods and what owns them."""

from bot.api import Adviser, Diagnoser, ErrorTable, Handler, Right, declared_in, kinds
from handlers.shared.admission import injection, webhook_faults
from handlers.shared.pods import copies, expansion, node_agents
from handlers.workloads import (
    actions,
    autoscaler_ceiling,
    causes,
    creation,
    history,
    jobs,
    memory,
    reads,
    refused_rights,
    reruns,
    rollback,
    scaling,
)
from handlers.workloads.autoscalers import diagnose_autoscaler
from handlers.workloads.checkups import CHECKUPS
from handlers.workloads.full_quotas import QUOTA_EXCEEDED, diagnose_quota
from handlers.workloads.patrols import PATROLS
from handlers.workloads.pod import diagnose_pod
from handlers.workloads.rollouts import diagnose_workload
from handlers.workloads.scheduling import members_without_a_scheduler

_READ = ("get", "list")
_OWNERS = ("deployments", "statefulsets", "daemonsets", "replicasets")
_TERMS = {
    "quota_exceeded": QUOTA_EXCEEDED,
    "quota_demands": creation.QUOTA_DEMANDS,
    "pod_security": creation.POD_SECURITY,
    "limit_range": creation.LIMIT_RANGE,
    "no_account": creation.NO_ACCOUNT,
    "forbidden": refused_rights.FORBIDDEN,
}

RIGHTS = (
    Right("", ("pods", "events", "nodes", "namespaces"), _READ, "see why a pod does not run"),
    Right("", ("configmaps", "serviceaccounts", "resourcequotas", "limitranges"), _READ, "check what a pod needs"),
    Right("", ("persistentvolumeclaims", "persistentvolumes"), ("get",), "check a pod's volumes"),
    Right("", ("pods/log",), ("get",), "read why a container crashed, and answer `logs`"),
    Right("", ("secrets",), _READ, "see whether a Secret or a key that a pod needs exists", choice="secrets"),
    Right("apps", (*_OWNERS, "controllerrevisions"), _READ, "follow a rollout, and compare its revisions"),
    Right("batch", ("jobs", "cronjobs"), _READ, "see why a Job fails"),
    Right("autoscaling", ("horizontalpodautoscalers",), _READ, "see why an autoscaler fails, or would undo `scale`"),
    Right("", ("services",), _READ, "follow a call that fails"),
    Right("networking.k8s.io", ("ingresses",), ("list",), "name the hosts that depend on a workload"),
    Right("storage.k8s.io", ("storageclasses",), ("get",), "see whether a full volume can grow"),
    Right("networking.k8s.io", ("networkpolicies",), ("list",), "see whether a call is dropped"),
    Right("apiregistration.k8s.io", ("apiservices",), ("list",), "find an autoscaler's metrics API"),
    Right("scheduling.k8s.io", ("priorityclasses",), ("get",), "see whether a pod's class exists"),
    Right("node.k8s.io", ("runtimeclasses",), ("get",), "see whether a pod's class exists"),
    Right("rbac.authorization.k8s.io", ("rolebindings", "clusterrolebindings"), ("list",), "explain a pod's Forbidden"),
    Right("apps", _OWNERS, ("patch",), "restart, roll back, scale and raise a memory limit"),
    Right("autoscaling", ("horizontalpodautoscalers",), ("patch",), "raise `maxReplicas`"),
    Right("batch", ("jobs",), ("create",), "run a CronJob now, or a failed Job again"),
    Right("", ("persistentvolumeclaims",), ("patch",), "expand a claim"),
    Right("", ("pods",), ("delete",), "replace a pod that is not ready"),
    Right("", ("pods/eviction",), ("create",), "restart one pod within its disruption budget"),
)

HANDLER = Handler(
    name="workloads",
    diagnosers=(
        Diagnoser(kinds.POD, diagnose_pod, ["pod"]),
        Diagnoser(kinds.DEPLOYMENT, diagnose_workload, ["deploy"]),
        Diagnoser(kinds.STATEFUL_SET, diagnose_workload, ["sts"]),
        Diagnoser(kinds.DAEMON_SET, diagnose_workload, ["ds"]),
        Diagnoser(kinds.REPLICA_SET, diagnose_workload),
        Diagnoser(kinds.JOB, jobs.diagnose_job, ["job"]),
        Diagnoser(kinds.CRON_JOB, jobs.diagnose_cron_job, ["cronjob"]),
        Diagnoser(kinds.HPA, diagnose_autoscaler, ["hpa"]),
        Diagnoser(kinds.RESOURCE_QUOTA, diagnose_quota),
    ),
    commands=(*actions.COMMANDS, *reads.COMMANDS),
    causes=(*declared_in(causes), *webhook_faults.CAUSES, *injection.CAUSES, node_agents.AGENT_FAILING),
    errors=ErrorTable(__name__, declared_in(causes), terms=_TERMS),
    operations=(
        rollback.restore_template,
        rollback.observed,
        rollback.unready,
        scaling.scaled,
        memory.set_memory,
        autoscaler_ceiling.has_grown,
        reruns.copy_job,
        reruns.job_succeeded,
        expansion.expanded,
        *injection.OPERATIONS,
    ),
    patrols=PATROLS,
    rights=(*RIGHTS, *copies.RIGHTS, *webhook_faults.RIGHTS, *injection.RIGHTS),
    required=True,
    extensions=(*history.SOURCES, *CHECKUPS, Adviser(members_without_a_scheduler)),
    actions=[
        "restart",
        "rollback",
        "scale",
        "recreate-strategy",
        "raise-memory",
        "raise-max-replicas",
        "run-job",
        "expand-claim",
    ],
)
