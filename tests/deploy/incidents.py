"""One incident for each handler, with the fewest of the chart's rights that its fix may need.

Each stages its incident, yields the command, and is resumed after the fix to look at the cluster.
"""

from contextlib import contextmanager

from sandbox.cluster import objects, pod_status
from sandbox.incidents import argocd, certificates, namespaces, nodes, rancher, workloads
from sandbox.standins.cert_manager import manifests
from sandbox.standins.rancher_admin import USER, password_hash
from sandbox.waiting import wait_for
from tests.handlers.argocd.staging import running_argo
from tests.handlers.shared.staging import claim, claim_pod, hook, unique

CASES = {}


def case(handler, *rights):
    def register(function):
        CASES[handler] = (contextmanager(function), dict.fromkeys(("writes", *rights), True))

    return register


@case("workloads")
def a_release_that_crashes(stage, cluster, namespace):
    workloads.bad_release(stage, namespace)
    yield f"why-stuck deploy {namespace}/checkout"
    template = cluster.require("Deployment", "checkout", namespace)["spec"]["template"]
    assert template["spec"]["containers"][0]["image"] == workloads.GOOD_IMAGE


@case("network")
def a_selector_with_a_typo(stage, cluster, namespace):
    cluster.create(objects.service("checkout", namespace, 80, selector={"app": "chekout"}))
    cluster.wait_condition(cluster.create(objects.deployment("checkout", namespace)), "Available")
    yield f"why-stuck svc {namespace}/checkout"
    assert cluster.require("Service", "checkout", namespace)["spec"]["selector"] == {"app": "checkout"}


@case("nodes")
def a_budget_that_blocks_a_drain(stage, cluster, namespace):
    node = nodes.blocked_drain(cluster, stage.kubelet, namespace, namespace)
    yield f"why-stuck node {node}"
    assert cluster.require("Deployment", "gateway", namespace)["spec"]["replicas"] == 2


@case("storage")
def a_finished_pod_that_holds_a_claim(stage, cluster, namespace):
    stage.running.callback(stage.kubelet.behave(namespace, {"app": "done"}, pod_status.finished))
    cluster.create(claim("data", namespace))
    cluster.create(claim_pod("done", namespace, "data"))
    wait_for(lambda: cluster.require("Pod", "done", namespace)["status"]["phase"] == "Succeeded", "the pod to finish")
    cluster.delete("PersistentVolumeClaim", "data", namespace)
    yield f"why-stuck pvc {namespace}/data"
    assert cluster.get("PersistentVolumeClaim", "data", namespace) is None


@case("webhooks")
def a_webhook_without_its_service(stage, cluster, namespace):
    name = hook(cluster, namespace, objects.service_config("removed", namespace))
    yield f"why-stuck webhook {name}"
    assert cluster.get("ValidatingWebhookConfiguration", name) is None


@case("certmanager")
def a_solver_without_a_class(stage, cluster, namespace):
    certificates.solver_without_class(stage, namespace, issuer=namespace)
    yield f"why-stuck cert {namespace}/web-tls"
    assert objects.condition(cluster.require(manifests.CERTIFICATE, "web-tls", namespace), "Ready")["status"] == "True"


@case("argocd")
def a_republished_chart(stage, cluster, namespace):
    argo = stage.running.enter_context(running_argo(cluster))
    argocd.republished_chart(argo, "storefront", namespace)
    yield f"argocd hard-refresh {argo.namespace}/storefront --sync"
    assert cluster.require("ConfigMap", "storefront", namespace)["data"] == {"banner": "new"}


@case("helm", "secrets")
def objects_that_helm_does_not_own(stage, cluster, namespace):
    cluster.create(objects.config_map("web", namespace))
    cluster.create(objects.secret("web", namespace, {"key": "value"}))
    yield f"helm adopt {namespace}/web configmap/web secret/web"
    for kind in ("ConfigMap", "Secret"):
        assert cluster.require(kind, "web", namespace)["metadata"]["annotations"]["meta.helm.sh/release-name"] == "web"


@case("flux")
def a_source_to_suspend(stage, cluster, namespace):
    group = "source.toolkit.fluxcd.io"
    cluster.create(objects.crd("GitRepository", group, plural="gitrepositories", status=True))
    cluster.create(objects.manifest(f"{group}/v1", "GitRepository", "apps", namespace, spec={"interval": "1m"}))
    yield f"flux suspend gitrepository {namespace}/apps"
    assert cluster.require("GitRepository", "apps", namespace)["spec"]["suspend"] is True


@case("rancher", "exec")
def a_lost_password(stage, cluster, namespace):
    commands = rancher.lost_password(stage)
    yield "rancher reset-password"
    [password] = commands.printed
    assert cluster.require(USER, "user-b7x2k")["password"] == password_hash(password)


@case("namespace", "wildcardList")
def a_namespace_behind_dead_webhooks(stage, cluster, namespace):
    name = namespaces.dead_operator_webhooks(stage, unique("vault"))
    yield f"why-stuck ns {name}"
    assert cluster.get("Namespace", name) is None


@case("generic", "wildcardList", "wildcardPatch")
def an_orphaned_finalizer_on_an_unknown_kind(stage, cluster, namespace):
    group = f"{namespace}.k8s.ngrok.com"
    cluster.create(objects.crd("Tunnel", group))
    namespaces.uninstalled_operator(cluster, "k8s.ngrok.com/finalizer")
    cluster.create(objects.manifest(f"{group}/v1", "Tunnel", "shop", namespace, finalizers=["k8s.ngrok.com/finalizer"]))
    cluster.delete(f"Tunnel.{group}", "shop", namespace)
    yield f"why-stuck tunnels.{group} {namespace}/shop"
    assert cluster.get(f"Tunnel.{group}", "shop", namespace) is None
