"""The few finalizers whose owner, or whose cleanup, can't be worked out from the cluster."""

import re
from dataclasses import dataclass

ANYTHING = "what the operator made outside the cluster, such as cloud resources, DNS records or stored data"


@dataclass(frozen=True)
class Known:
    finalizers: str
    """A regular expression for the whole finalizer."""
    owner: str
    workloads: str | None = None
    """A regular expression for the whole name, `app` label or image name of the owner's workload."""
    lease: str | None = None
    leaves: str = ANYTHING
    """What may be left behind if the finalizer is removed by hand."""
    may_run_outside: bool = False
    """A cloud provider or distribution can run it where no workload shows it."""
    while_installed: str = ""


RANCHER = Known(
    r"([a-z.]+\.)?cattle\.io/.+",
    "Rancher",
    r"(.+-)?rancher|cattle-cluster-agent|rancher-agent",
    lease="cattle-controllers",
    leaves="Rancher's role bindings and its records of these objects",
    while_installed=(
        "While Rancher or its agent runs, it puts its finalizers back. If Rancher should no longer manage this "
        "cluster, disconnect the cluster first by removing the agent (Deployment `cattle-cluster-agent`), "
        "then ask again."
    ),
)
_BALANCER = "a cloud load balancer with its addresses and firewall rules, which keep costing money"

_TABLE = (
    Known(
        r"wrangler\.cattle\.io/(node|on-helm-chart-remove|helm-controller|managed-etcd.*|.*etcd-snapshots?.*)",
        "k3s or RKE2",
        may_run_outside=True,
    ),
    Known(
        r"fleet\.cattle\.io/.+", "Fleet", r"fleet-(controller|agent)|gitjob", leaves="the workloads that it deployed"
    ),
    RANCHER,
    Known(
        r"([a-z-]+\.)?argocd\.argoproj\.io(/.+)?",
        "Argo CD",
        r".*argo-?cd.*application-controller|.*gitops-application-controller",
        leaves="everything that the Application deployed, which keeps running unmanaged",
    ),
    Known(
        r"finalizers\.fluxcd\.io",
        "Flux",
        r"(kustomize|helm|source|notification)-controller",
        leaves="everything that Flux deployed for it, which keeps running unmanaged",
    ),
    Known(
        r"strimzi\.io/topic-operator",
        "Strimzi",
        r".*strimzi.*|(.+-)?(entity|topic|cluster)-operator",
        leaves="the topic and its messages, if its Kafka cluster still exists",
        while_installed=(
            "Only the Topic Operator removes it, which runs in the Kafka cluster's `-entity-operator` pod. If that "
            "Kafka cluster is gone, nothing is left to clean up, and you can remove the finalizer by hand."
        ),
    ),
    Known(
        r"(group\.)?(ingress|service|elbv2)\.k8s\.aws/.+",
        "the AWS Load Balancer Controller",
        r".*(load-?balancer|lb|alb-ingress)-controller",
        leaves=_BALANCER,
    ),
    Known(
        r"service\.kubernetes\.io/load-balancer-cleanup",
        "the cloud provider's controller",
        r".*(cloud-controller(-manager)?|cloud-provider.*|-ccm)",
        leaves=_BALANCER,
        may_run_outside=True,
    ),
    Known(
        r"(.+\.)?(gke\.io|eks\.amazonaws\.com|kubernetes\.azure\.com)/.+|gke\.networking\.io/.+",
        "the cloud provider's controller",
        leaves=_BALANCER,
        may_run_outside=True,
    ),
    Known(
        r"(group)?snapshot\.storage\.kubernetes\.io/.+",
        "the snapshot controller",
        r".*snapshot-controller",
        leaves="snapshots in the storage system",
        may_run_outside=True,
    ),
    Known(
        r"external-(attacher|provisioner)[./].+",
        "the volume's CSI driver",
        leaves="a disk in the storage system, possibly still attached",
        may_run_outside=True,
    ),
    Known(
        r"([a-z0-9.-]+\.)?(kubernetes|k8s)\.io(/.+)?|kubernetes|orphan|foregroundDeletion",
        "Kubernetes itself or one of its add-ons",
        may_run_outside=True,
    ),
)


def known_finalizer(finalizer: str) -> Known | None:
    return next((entry for entry in _TABLE if re.fullmatch(entry.finalizers, finalizer)), None)
