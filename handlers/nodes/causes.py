"""Why a node is out of service, or can't be emptied."""

from bot.api import Cause

UNREACHABLE = Cause("node-unreachable", "its node has stopped reporting")
NETWORK_NOT_READY = Cause("node-network-not-ready", "the node's pod network is not up", "broad")
RUNTIME_DOWN = Cause("node-runtime-down", "the node's container runtime does not answer")
NOT_READY = Cause("node-not-ready", "the node's kubelet reports a fault", "broad")
DISK_PRESSURE = Cause("node-disk-pressure", "the node's disk is nearly full")
MEMORY_PRESSURE = Cause("node-memory-pressure", "the node is short of memory")
PID_PRESSURE = Cause("node-pid-pressure", "the node is short of process ids")
PROBLEM = Cause("node-problem", "a health check on the node reports a fault")
UNINITIALIZED = Cause("node-uninitialized", "a start-up taint was never taken off the node", "broad")
CORDONED = Cause("node-cordoned", "the node is closed to new pods")

BUDGET_NEVER_ALLOWS = Cause("pdb-allows-no-eviction", "a disruption budget can never allow an eviction")
BUDGET_USED_UP = Cause(
    "pdb-pods-unhealthy", "too few pods are ready for a disruption budget to allow an eviction", "symptom"
)
BUDGET_NOT_COMPUTED = Cause("pdb-not-computed", "a disruption budget can't be worked out")
BUDGETS_OVERLAP = Cause("pdb-overlap", "a pod has more than one disruption budget")

BARE_PODS = Cause("drain-bare-pods", "nothing would recreate some of its pods")
LOCAL_DATA = Cause("drain-local-data", "some of its pods would lose local data")
PINNED = Cause("drain-pod-opted-out", "a pod forbids the autoscaler to evict it")
POD_NOT_STOPPING = Cause("drain-pod-not-stopping", "an evicted pod does not go away", "symptom")
NO_CHANGE = Cause("node-already-so", "there is nothing to change")
LEAVING = Cause("node-being-removed", "the node is being removed")
