"""Plans that really run, against the stand-in; and the wrong fixes, which must really fail."""

import shlex

from handlers.products.certmanager import HANDLER
from sandbox.cluster import objects
from sandbox.standins.cert_manager import manifests
from sandbox.standins.cert_manager.manifests import CERTIFICATE, CHALLENGE, CLUSTER_ISSUER, ORDER, REQUEST, condition
from tests.handlers.certmanager.staging import HOUR, plan_of, root
from tests.handlers.shared.declared_rights import act_with, chosen

RESET = "Failed to sign certificate request: unable to sign request: read tcp: read: connection reset by peer"


def solvers(site):
    return site.cluster.require(CLUSTER_ISSUER, site.name)["spec"]["acme"]["solvers"]


def set_solver(site, solver):
    site.cluster.patch(CLUSTER_ISSUER, site.name, {"spec": {"acme": {"solvers": [solver]}}})
    site.cert_manager.reconcile()


def is_ready(site):
    return objects.condition(site.live(), "Ready")["status"] == "True"


def fail_validation(site):
    reason = f"acme: authorization error for {site.host}: 403 urn:ietf:params:acme:error:unauthorized: 404"
    site.cluster.set_status(site.live(CHALLENGE), {"state": "invalid", "reason": reason})
    site.cert_manager.reconcile()


def test_with_the_declared_rights_the_class_is_set_within_the_same_order_and_a_renewal_works(site, monkeypatch):
    site.shimmed(manifests.http01(**{"class": "from-a-tutorial"}))
    act_with(site.cluster, monkeypatch, chosen(HANDLER))
    order = site.live(ORDER)["metadata"]["uid"]
    assert "'308'" in site.live(CHALLENGE)["status"]["reason"]

    assert site.fix()["state"] == "fixed"
    assert solvers(site) == [manifests.http01(ingressClassName=site.name)]
    assert is_ready(site)
    assert site.live(ORDER)["metadata"]["uid"] == order
    assert site.fix("cert", "renew")["state"] == "fixed"
    assert site.live()["status"]["revision"] == 2


def test_the_printed_kubectl_lines_do_what_the_steps_do(site):
    site.shimmed(manifests.http01(**{"class": "old"}))
    line = site.why()["findings"][0]["plan"]["steps"][0]["kubectl"]

    site.cluster.kubectl(*shlex.split(line)[1:])

    assert solvers(site) == [manifests.http01(ingressClassName=site.name)]


def test_a_class_that_works_for_other_certificates_is_left_to_them(site):
    other = f"{site.name}-other"
    site.cluster.create(manifests.ingress_class(other))
    site.cluster.create(manifests.certificate("other", site.namespace, ["other.example.com"], site.issuer_ref))
    site.shimmed(manifests.http01(ingressClassName=other))

    assert site.fix()["state"] == "fixed"
    assert solvers(site) == [
        {**manifests.http01(ingressClassName=site.name), "selector": {"dnsNames": [site.host]}},
        manifests.http01(ingressClassName=other),
    ]


def test_a_failed_order_gets_the_class_and_a_renewal(site):
    site.shimmed(manifests.http01())
    fail_validation(site)

    assert site.fix()["state"] == "fixed"
    assert is_ready(site)


def test_a_failed_order_ignores_the_corrected_issuer_until_it_is_renewed(site):
    site.shimmed(manifests.http01())
    fail_validation(site)
    set_solver(site, manifests.http01(ingressClassName=site.name))
    assert not is_ready(site)

    answer = site.why()

    assert root(answer) == ("issuance-backing-off", "Certificate", site.tls)
    assert site.fix()["state"] == "fixed"


def test_an_override_annotation_beats_the_issuer_and_is_corrected_on_the_ingress(site):
    key = "acme.cert-manager.io/http01-ingress-ingressclassname"
    site.shimmed(annotations={key: "gone"})
    assert not is_ready(site)

    answer = site.why()

    assert root(answer) == ("solver-class-wrong", "Ingress", site.name)
    assert plan_of(answer) == [("patch", "Ingress"), ("patch", "Certificate"), ("delete", "CertificateRequest")]
    assert site.fix()["state"] == "fixed"
    assert site.cluster.require("Ingress", site.name, site.namespace)["metadata"]["annotations"][key] == site.name


def test_the_wrong_kind_of_issuer_is_corrected_on_the_ingress(site):
    site.issuer()
    site.ingress({"cert-manager.io/issuer": site.name})
    site.cert_manager.reconcile()
    site.cluster.patch(CERTIFICATE, site.tls, {"spec": {"issuerRef": {"kind": "ClusterIssuer"}}}, site.namespace)
    site.cert_manager.reconcile()
    assert site.live()["spec"]["issuerRef"]["kind"] == "Issuer", "an edit to the Certificate is overwritten"

    assert site.fix()["state"] == "fixed"
    ingress = site.cluster.require("Ingress", site.name, site.namespace)
    assert ingress["metadata"]["annotations"] == {"cert-manager.io/cluster-issuer": site.name}


def test_a_kind_that_was_left_out_is_set_on_the_certificate(site):
    site.issuer(spec={"selfSigned": {}})
    site.cluster.create(manifests.certificate(site.tls, site.namespace, [site.host], {"name": site.name}))
    site.cert_manager.reconcile()

    assert site.fix()["state"] == "fixed"


def test_back_off_survives_the_requests_deletion_but_not_a_renewal_which_keeps_the_secret(site):
    site.issuer(spec={"selfSigned": {}})  # ready again since the failure
    request = site.failed(RESET, valid_days=12)
    before = site.live("Secret")
    site.cluster.delete(REQUEST, request["metadata"]["name"], site.namespace)
    site.cert_manager.reconcile()
    assert site.live("Secret") == before

    assert site.fix()["state"] == "fixed"
    after = site.live("Secret")
    assert after["metadata"]["uid"] == before["metadata"]["uid"]
    assert after["data"] != before["data"]


def test_renew_replaces_a_denied_request(site):
    site.issuer(spec={"selfSigned": {}})
    stopped = condition("Issuing", False, "Denied", "No policy approved this request")
    certificate = site.certificate(stopped, lastFailureTime=objects.timestamp(HOUR / 2))
    site.request(certificate, condition("Denied", True, "policy.cert-manager.io", "No policy approved this request"))

    assert plan_of(site.renew()) == [("delete", "CertificateRequest"), ("patch", "Certificate")]
    assert site.fix("cert", "renew")["state"] == "fixed"


def test_a_challenge_that_cannot_clean_up_is_released(site):
    site.issuer()
    order = site.cluster.create(manifests.order(site.request(site.certificate())))
    old = manifests.challenge(order, site.host, {"dns01": {"route53": {"region": "eu-west-1"}}})
    old["metadata"]["finalizers"] = [manifests.FINALIZER]
    status = {"processing": True, "reason": "Error cleaning up challenge: NoSuchHostedZone"}
    name = site.cluster.set_status(site.cluster.create(old), status)["metadata"]["name"]
    site.cluster.delete(CHALLENGE, name, site.namespace)

    assert site.unstuck.fix("why-stuck", "challenge", f"{site.namespace}/{name}")["state"] == "fixed"
    assert site.cluster.get(CHALLENGE, name, site.namespace) is None
