from sandbox.cluster.controller import Controller
from sandbox.cluster.objects import manifest

NETWORKING = "networking.k8s.io/v1"
ADDRESS = {"loadBalancer": {"ingress": [{"ip": "192.0.2.1"}]}}


class IngressController(Controller):
    """Publishes an address for the Ingresses of the class that is named after the namespace."""

    def __init__(self, cluster, namespace):
        super().__init__(cluster)
        self.namespace = namespace

    def reconcile(self):
        for each in self.cluster.list("Ingress", self.namespace):
            if each["spec"].get("ingressClassName") == self.namespace and each["status"] != ADDRESS:
                self.cluster.set_status(each, ADDRESS)


def classless_ingress(namespace):
    backend = {"service": {"name": "web", "port": {"number": 80}}}
    rule = {"host": "shop.example.com", "http": {"paths": [{"path": "/", "pathType": "Prefix", "backend": backend}]}}
    return manifest(NETWORKING, "Ingress", "classless", namespace, spec={"rules": [rule]})


def test_an_ingress_without_a_class_gets_the_only_one(cluster, namespace, web, unstuck):
    cluster.create(manifest(NETWORKING, "IngressClass", namespace, spec={"controller": "example.com/proxy"}))
    cluster.create(classless_ingress(namespace))

    with IngressController(cluster, namespace):
        assert unstuck.fix("why-stuck", "ingress", f"{namespace}/classless")["state"] == "fixed"
