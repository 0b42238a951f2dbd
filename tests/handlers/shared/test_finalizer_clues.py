"""Which workloads are taken for a finalizer's operator, and which log lines for its complaint."""

import pytest

from bot.api import Obj
from handlers.shared.deletion.cleanup_errors import is_deadlock, names_object
from handlers.shared.deletion.finalizer_clues import Clues, grants, name_match
from sandbox.cluster import objects

RAY = [["ray.io", "rayclusters", "RayCluster"]]
KAFKA = [["kafka.strimzi.io", "kafkatopics", "KafkaTopic"]]
WIDGET = [["example.com", "widgets", "Widget"]]
TUNNEL = [["ingress.k8s.ngrok.com", "tunnels", "Tunnel"]]
BUCKET = [["s3.aws.upbound.io", "buckets", "Bucket"]]
INGRESS = [["networking.k8s.io", "ingresses", "Ingress"]]


@pytest.mark.parametrize(
    ("finalizer", "resources", "name", "image", "matches"),
    [
        ("k8s.ngrok.com/finalizer", INGRESS, "ngrok-operator-manager", "app", True),
        ("k8s.ngrok.com/finalizer", INGRESS, "ingress-nginx-controller", "app", False),
        ("k8s.ngrok.com/finalizer", TUNNEL, "ingress-nginx-controller", "app", False),
        ("bitnami.com/x", [["bitnami.com", "sealedsecrets", "SealedSecret"]], "sealed-secrets-controller", "app", True),
        ("example.com/widget-cleanup", INGRESS, "widget-operator", "app", True),
        ("strimzi.io/topic-operator", KAFKA, "cluster-operator", "quay.example/strimzi/operator:1", True),
        ("strimzi.io/topic-operator", KAFKA, "kafka", "kafka:3", False),
        ("ray.io/gcs-ft-redis-cleanup-finalizer", RAY, "kuberay-operator", "kuberay/operator:1", True),
        ("example.com/cleanup", WIDGET, "widget-controller", "app", True),
        ("example.com/cleanup", WIDGET, "billing-operator", "registry.example/billing:1", False),
        ("kopf.zalando.org/KopfFinalizerMarker", TUNNEL, "ngrok-operator", "app", True),
        ("kopf.zalando.org/KopfFinalizerMarker", TUNNEL, "postgres-operator", "zalando/postgres-operator:1", False),
        ("finalizer.managedresource.crossplane.io", BUCKET, "provider-aws-s3-4f2a", "upbound/provider-aws-s3:2", True),
        ("finalizer.managedresource.crossplane.io", BUCKET, "provider-helm-91c0", "contrib/provider-helm:1", False),
        ("cleanup", WIDGET, "widgets-operator", "app", True),
        ("finalizer.acme.cert-manager.io", [], "cert-manager", "app", True),
        ("finalizer.acme.cert-manager.io", [], "cert-manager-webhook", "app", False),
        ("controller.cattle.io/namespace-auth", [], "prod-rancher", "app", True),
        ("controller.cattle.io/namespace-auth", [], "rancher-webhook", "rancher/rancher-webhook:1", False),
        ("controller.cattle.io/namespace-auth", [], "local-path", "rancher/local-path-provisioner:1", False),
        ("resources-finalizer.argocd.argoproj.io", [], "my-argocd-application-controller", "app", True),
        ("resources-finalizer.argocd.argoproj.io", [], "argocd-server", "argoproj/argocd:3", False),
    ],
)
def test_names_point_to_an_operator(finalizer, resources, name, image, matches):
    workload = Obj(objects.deployment(name, "tools", image=image))
    assert bool(name_match(Clues(finalizer, resources, [], []), workload)) is matches


@pytest.mark.parametrize(
    ("resources", "group", "resource", "verb", "granted"),
    [
        (RAY, "ray.io", "rayclusters/finalizers", "update", True),
        (RAY, "ray.io", "rayclusters", "list", False),
        (RAY, "*", "*", "*", False),
        (INGRESS, "networking.k8s.io", "ingresses", "update", False),
        (INGRESS, "jobs.ray.io", "anything", "patch", True),
    ],
)
def test_only_a_role_written_for_the_product_counts(resources, group, resource, verb, granted):
    rules = [{"apiGroups": [group], "resources": [resource], "verbs": [verb]}]
    assert grants(Clues("ray.io/cleanup", resources, [], []), rules) is granted


def test_log_lines_are_tied_to_the_right_object():
    obj = Obj(objects.config_map("web", "shop"))
    refusal = "is forbidden: unable to create new content in namespace {} because it is being terminated"
    assert names_object('error {"name":"web","namespace":"shop"}', obj)
    assert not names_object('error {"name":"web","namespace":"blog"}', obj)
    assert not names_object('error {"name":"web-2","namespace":"shop"}', obj)
    assert is_deadlock(f'jobs.batch "web-cleanup" {refusal.format("shop")}', obj)
    assert not is_deadlock(f'jobs.batch "web-cleanup" {refusal.format("blog")}', obj)
    assert not is_deadlock(f'pods "web-0" {refusal.format("shop")}', obj)
