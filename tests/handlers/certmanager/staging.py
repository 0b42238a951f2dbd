"""Stages an issuance by hand, frozen at the moment that a test is about."""

import secrets
from datetime import timedelta

from sandbox.cluster import objects
from sandbox.incidents.certificates import ready_issuer
from sandbox.standins.cert_manager import CertManager, manifests
from sandbox.standins.cert_manager.certificates import tls_secret
from sandbox.standins.cert_manager.manifests import condition

HOUR = timedelta(hours=1)
APPROVED = {"type": "Approved", "status": "True", "reason": "cert-manager.io"}


def root(answer):
    """The first finding's cause, and its culprit's kind and name."""
    assert answer["verdict"] == "stuck", answer
    assert "[redacted]" not in str(answer), "the bot's own wording was mistaken for a credential"
    first = answer["findings"][0]
    return first["cause"], first["culprit"]["kind"], first["culprit"]["name"]


def plan_of(answer):
    """Each step's operation and kind, of whichever finding has a plan."""
    plans = [finding["plan"] for finding in answer["findings"] if finding["plan"]]
    return [(step["op"], step["object"]["kind"]) for plan in plans for step in plan["steps"]]


class Site:
    """An issuer, an ingress class and an Ingress called `name`, and a Certificate called `tls`."""

    def __init__(self, cluster, unstuck, namespace):
        self.cluster, self.unstuck, self.namespace = cluster, unstuck, namespace
        self.name = f"site-{secrets.token_hex(3)}"
        self.tls, self.host = f"{self.name}-tls", f"{self.name}.example.com"
        self.path = f"{namespace}/{self.tls}"
        self.solver = manifests.http01(ingressClassName=self.name)
        self.issuer_ref = {"name": self.name, "kind": "ClusterIssuer"}
        self.cert_manager = CertManager(cluster, namespace)

    def why(self):
        return self.unstuck.why("cert", self.path)

    def fix(self, *command):
        with self.cert_manager:
            return self.unstuck.fix(*(command or ("why-stuck", "cert")), self.path)

    def renew(self):
        return self.unstuck.json("cert", "renew", self.path)

    def live(self, kind=manifests.CERTIFICATE):
        (only,) = self.cluster.list(kind, self.namespace)
        return only

    def issuer(self, solver=None, *, spec=None, namespaced=False, **meta):
        self.solver = solver or self.solver
        place = self.namespace if namespaced else None
        return ready_issuer(
            self.cluster, manifests.issuer(self.name, place, spec or manifests.acme(self.solver), **meta)
        )

    def ingress(self, annotations=None, controller="k8s.io/ingress-nginx"):
        self.cluster.apply(manifests.ingress_class(self.name, controller))
        ingress = self.cluster.create(manifests.ingress(self.name, self.namespace, self.host, self.name, annotations))
        return self.cluster.set_status(ingress, {"loadBalancer": {"ingress": [{"ip": "203.0.113.10"}]}})

    def shimmed(self, solver=None, annotations=None):
        """An annotated Ingress, as far as the stand-in gets with it."""
        self.issuer(solver)
        self.ingress({"cert-manager.io/cluster-issuer": self.name, **(annotations or {})})
        self.cert_manager.reconcile()

    def certificate(self, *conditions, name=None, age=HOUR, meta=None, **status):
        """By default, in its first issuance."""
        body = manifests.certificate(name or self.tls, self.namespace, [self.host], self.issuer_ref, **(meta or {}))
        body["spec"]["secretName"] = self.tls
        first = [condition(kind, kind == "Issuing", "DoesNotExist", ago=age) for kind in ("Ready", "Issuing")]
        return self.cluster.set_status(self.cluster.create(body), {"conditions": [*conditions] or first, **status})

    def issued(self, *conditions, days=60, **status):
        left = timedelta(days=days, hours=1)
        times = {"notAfter": objects.timestamp(-left), "renewalTime": objects.timestamp(timedelta(days=30) - left)}
        certificate = self.certificate(condition("Ready", True, "Ready"), *conditions, revision=1, **times, **status)
        self.cluster.create(tls_secret(certificate, left))
        return certificate

    def request(self, certificate, *conditions, **status):
        stored = self.cluster.create(manifests.request(certificate))
        return self.cluster.set_status(stored, {"conditions": [*conditions], **status})

    def failed(self, message, *, ago=timedelta(minutes=5), valid_days=None):
        """A Certificate in back-off, and its failed request."""
        when = objects.timestamp(ago)
        told = f"The certificate request has failed to complete and will be retried: {message}"
        stopped = condition("Issuing", False, "Failed", told, ago)
        status = {"lastFailureTime": when, "failedIssuanceAttempts": 3}
        if valid_days:
            certificate = self.issued(stopped, days=valid_days, **status)
        else:
            certificate = self.certificate(condition("Ready", False, "DoesNotExist", ago=HOUR), stopped, **status)
        return self.request(certificate, APPROVED, condition("Ready", False, "Failed", message, ago), failureTime=when)
