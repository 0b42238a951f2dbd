"""Nodes and disruption budgets, and the actions `cordon`, `uncordon` and `drain`."""

from bot.api import Diagnoser, ErrorTable, Handler, Patrol, Right, declared_in, kinds
from handlers.nodes import causes
from handlers.nodes.actions import COMMANDS, drained
from handlers.nodes.budgets import diagnose_budget, locate_budget
from handlers.nodes.headroom import allows_eviction
from handlers.nodes.node import diagnose_node, suspect_nodes
from handlers.shared.deletion import assessment as deletion
from handlers.shared.pods import copies

_READ = ("get", "list")

HANDLER = Handler(
    name="nodes",
    diagnosers=(
        Diagnoser(kinds.NODE, diagnose_node, ("node",), handles_deletion=True),
        Diagnoser(kinds.PDB, diagnose_budget, ("pdb",), locate=locate_budget),
    ),
    commands=COMMANDS,
    causes=(*declared_in(causes), *deletion.CAUSES),
    errors=ErrorTable(__name__, declared_in(causes)),
    operations=(drained, allows_eviction, *deletion.OPERATIONS),
    patrols=(Patrol("nodes", suspect_nodes, leaves_out="cordons and budgets that hold up no drain"),),
    rights=(
        Right("", ("nodes", "pods"), _READ, "diagnose nodes and drains"),
        Right("", ("persistentvolumeclaims", "persistentvolumes"), ("get",), "see whether a volume ties a pod down"),
        Right("coordination.k8s.io", ("leases",), ("get",), "read a node's last heartbeat"),
        Right("policy", ("poddisruptionbudgets",), _READ, "see what refuses an eviction"),
        Right("apps", ("replicasets", "deployments", "statefulsets", "daemonsets"), ("get",), "find a pod's workload"),
        Right("batch", ("jobs", "cronjobs"), ("get",), "find a pod's workload"),
        Right("autoscaling", ("horizontalpodautoscalers",), (*_READ, "patch"), "give a budget a pod to spare"),
        Right("apps", ("deployments",), ("patch",), "give a budget a pod to spare"),
        Right("", ("nodes",), ("patch",), "cordon and uncordon"),
        Right("", ("pods/eviction",), ("create",), "drain"),
        *deletion.RIGHTS,
        *copies.RIGHTS,
    ),
    actions=["cordon", "uncordon", "drain", "scale"],
)
