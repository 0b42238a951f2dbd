"""A sidecar injector that fails open, so that pods start without their sidecar and nothing says so."""

from sandbox.cluster import objects
from sandbox.cluster.backends import AdmissionWebhook
from sandbox.cluster.client import Cluster, Obj
from sandbox.cluster.kubelet import Kubelet
from sandbox.incidents import DemoIncident, Stage
from sandbox.waiting import wait_for

ASKS_FOR_VAULT = {"vault.hashicorp.com/agent-inject": "true", "vault.hashicorp.com/role": "billing"}

_STATUS = "/metadata/annotations/vault.hashicorp.com~1agent-inject-status"


class VaultInjector(AdmissionWebhook):
    """Adds the agent to the pods that ask for it."""

    def __init__(self, cluster: Cluster, namespace: str) -> None:
        super().__init__(cluster, "vault-agent-injector", namespace)
        agent = {"name": "vault-agent", "image": "registry.example/vault:1.0"}
        self.mutate(
            [
                {"op": "add", "path": "/spec/containers/-", "value": agent},
                {"op": "add", "path": _STATUS, "value": "injected"},
            ]
        )

    def register(self, served_namespace: str, name: str = "vault.hashicorp.com") -> Obj:
        """Register it as Vault's chart does, for one namespace. It is called for the pods that ask."""
        asks = "has(object.metadata.annotations) && 'vault.hashicorp.com/agent-inject' in object.metadata.annotations"
        configuration = objects.mutating_webhook(
            f"{served_namespace}-vault-agent-injector-cfg",
            self.client_config("/mutate"),
            [objects.rule("pods", operations=["CREATE"])],
            served_namespace,
            failurePolicy="Ignore",
            timeoutSeconds=1,
            matchConditions=[{"name": "asks", "expression": asks}],
        )
        configuration["webhooks"][0]["name"] = name
        return self.cluster.create(configuration)

    def await_calls(self, namespace: str) -> None:
        """Wait until the API server has noticed the registration."""
        probe = objects.pod("probe", namespace, annotations=ASKS_FOR_VAULT)
        path = f"/api/v1/namespaces/{namespace}/pods"

        def called() -> bool:
            self.cluster.api.call("POST", path, probe, query={"dryRun": "All"})
            return bool(self.calls)

        wait_for(called, "the injector to be called")


def deploy_asker(cluster: Cluster, name: str, namespace: str) -> Obj:
    """A Deployment that asks for the Vault agent. Returns its pod, once that is ready."""
    deployment = cluster.create(objects.deployment(name, namespace, pod_annotations=ASKS_FOR_VAULT))
    cluster.wait_condition(deployment, "Available")
    return cluster.list("Pod", namespace, {"app": name})[0]


def add_private_gke_node(cluster: Cluster, kubelet: Kubelet) -> str:
    """Makes the whole cluster look like private GKE. No pod is placed on the node."""
    name = "gke-prod-default-pool-1a2b3c4d-x9k2"
    labels = {"cloud.google.com/gke-nodepool": "default-pool", "cloud.google.com/private-node": "true"}
    kubelet.add_node(name, labels, taints=[{"key": "sandbox.unstuck/unused", "effect": "NoSchedule"}])
    cluster.patch("Node", name, {"spec": {"providerID": f"gce://example-project/europe-west1-b/{name}"}})
    return name


def _stage_firewalled_injector(stage: Stage) -> None:
    cluster = stage.cluster
    namespace = cluster.ensure_namespace("ledger")
    add_private_gke_node(cluster, stage.kubelet)
    injector = stage.running.enter_context(VaultInjector(cluster, cluster.ensure_namespace("vault-injector")))
    injector.hang()
    injector.register(namespace)
    injector.await_calls(namespace)
    deploy_asker(cluster, "exporter", namespace)


DEMO = [
    DemoIncident("A pod that never got its Vault agent", "why-stuck deploy ledger/exporter", _stage_firewalled_injector)
]
