"""Pods and what owns them."""

from bot.api import Diagnoser, Handler, Right, declared_in, kinds
from handlers.shared.admission import injection, webhook_faults
from handlers.shared.pods import copies, node_agents
from handlers.workloads import actions, causes, jobs, reads, rollback, secret_makers
from handlers.workloads.autoscalers import diagnose_autoscaler
from handlers.workloads.creation import diagnose_quota
from handlers.workloads.errors import ERRORS
from handlers.workloads.patrols import PATROLS
from handlers.workloads.pod import diagnose_pod
from handlers.workloads.rollouts import diagnose_workload

_READ = ("get", "list")
_OWNERS = ("deployments", "statefulsets", "daemonsets", "replicasets")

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
    Right("storage.k8s.io", ("storageclasses",), ("get",), "see whether a full volume can grow"),
    Right("apiregistration.k8s.io", ("apiservices",), ("list",), "find an autoscaler's metrics API"),
    Right("scheduling.k8s.io", ("priorityclasses",), ("get",), "see whether a pod's class exists"),
    Right("node.k8s.io", ("runtimeclasses",), ("get",), "see whether a pod's class exists"),
    Right("rbac.authorization.k8s.io", ("rolebindings", "clusterrolebindings"), ("list",), "explain a pod's Forbidden"),
    Right("external-secrets.io", ("externalsecrets", "secretstores", "clustersecretstores"), _READ, "trace a Secret"),
    Right("bitnami.com", ("sealedsecrets",), _READ, "trace a Secret"),
    Right("cert-manager.io", ("certificates",), ("list",), "trace a Secret"),
    Right("postgresql.cnpg.io", ("clusters", "databases"), ("list",), "see which roles and databases are declared"),
    Right("apps", _OWNERS, ("patch",), "restart, roll back and scale"),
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
        Diagnoser(secret_makers.EXTERNAL_SECRET, secret_makers.diagnose_external_secret),
        Diagnoser(secret_makers.SECRET_STORE, secret_makers.diagnose_store),
        Diagnoser(secret_makers.CLUSTER_SECRET_STORE, secret_makers.diagnose_store),
        Diagnoser(secret_makers.SEALED_SECRET, secret_makers.diagnose_sealed_secret),
    ),
    commands=(*actions.COMMANDS, *reads.COMMANDS),
    causes=(*declared_in(causes), *webhook_faults.CAUSES, *injection.CAUSES, node_agents.AGENT_FAILING),
    errors=ERRORS,
    operations=(rollback.restore_template, rollback.observed, rollback.unready, actions.scaled, *injection.OPERATIONS),
    patrols=PATROLS,
    rights=(*RIGHTS, *copies.RIGHTS, *webhook_faults.RIGHTS, *injection.RIGHTS),
    required=True,
    actions=["restart", "rollback", "scale", "recreate-strategy"],
)
