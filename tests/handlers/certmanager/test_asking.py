"""Ways to name a certificate, healthy ones, limited rights, triage and pasted errors."""

from contextlib import ExitStack

import pytest

from handlers.products.certmanager import HANDLER
from sandbox.cluster import objects
from sandbox.incidents import Stage
from sandbox.incidents.certificates import wrong_issuer_kind
from sandbox.standins.cert_manager import manifests
from tests.handlers.certmanager.staging import CLOUDFLARE, NOW, plan_of, root, status_code, words
from tests.handlers.shared.declared_rights import act_with, chosen


def test_a_healthy_certificate_by_name_secret_host_and_wildcard(site):
    site.issuer()
    site.host = f"*.{site.host}"
    certificate = site.issued()
    site.cluster.patch(manifests.CERTIFICATE, site.tls, {"spec": {"dnsNames": [site.host, "x.test"]}}, site.namespace)
    renamed = manifests.certificate(site.name, site.namespace, ["y.test"], site.issuer_ref)
    renamed["spec"]["secretName"] = f"{site.name}-secret"
    site.cluster.create(renamed)
    shop = site.host.replace("*", "Shop")

    for name in (site.tls, site.host, shop, f"{shop}:443"):
        answer = site.unstuck.why("cert", name)
        assert (answer["target"]["name"], answer["verdict"]) == (certificate["metadata"]["name"], "healthy")
        assert answer["findings"] == []
    assert site.unstuck.why("certificate", f"{site.name}-secret")["target"]["name"] == site.name
    assert site.unstuck.why("cert", f"deep.{shop}")["verdict"] == "not-found"
    assert "valid for 60 days" in site.unstuck("why-stuck", "cert", site.path).stdout
    assert site.unstuck.why("clusterissuer", site.name)["verdict"] == "healthy"


def test_a_healthy_certificate_whose_issuer_is_gone_is_warned_about(site):
    site.issued()

    output = site.unstuck("why-stuck", "cert", site.path)

    assert output.status == 0
    assert "next renewal will fail" in output.stdout
    assert plan_of(site.renew()) == []


def test_a_ready_certificate_whose_secret_is_gone_is_not_healthy(site):
    site.issuer()
    site.issued()
    site.cluster.delete("Secret", site.tls, site.namespace)

    assert root(site.why())[0] == "certificate-secret-lost"


def test_renew_declines_while_an_issuance_is_under_way(site):
    site.issuer()
    site.certificate(age=NOW)

    answer = site.renew()

    assert (answer["findings"][0]["cause"], plan_of(answer)) == ("certificate-already-issuing", [])


def test_each_link_of_the_chain_leads_to_the_same_cause_and_strangers_are_ignored(own_site):
    site = own_site
    site.http_challenge(status_code(308), manifests.http01())
    for kind in (manifests.REQUEST, manifests.ORDER, manifests.CHALLENGE):
        answer = site.unstuck.why(kind.partition(".")[0], f"{site.namespace}/{site.live(kind)['metadata']['name']}")
        assert root(answer) == ("solver-class-missing", "ClusterIssuer", site.name)

    request = site.live(manifests.REQUEST)["metadata"]["name"]
    site.cluster.patch(manifests.REQUEST, request, {"metadata": {"ownerReferences": None}}, site.namespace)

    assert root(site.why())[0] == "issuance-unexplained"


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        (["cert-manager.io/clusterissuer"], "Rename it to `cert-manager.io/cluster-issuer`"),
        (["cert-manager.io/cluster-issuer", "cert-manager.io/issuer"], "has both"),
    ],
)
def test_an_annotated_ingress_without_a_certificate(site, keys, said):
    site.ingress(dict.fromkeys(keys, "letsencrypt"))

    for answer in (site.why(), site.unstuck.why("cert", site.host)):
        assert root(answer) == ("certificate-not-created", "Ingress", site.name)
        assert said in words(answer)


def test_triage_finds_the_stuck_and_passes_over_the_healthy(own_site):
    site = own_site
    site.shimmed()
    assert "ertificate" not in site.unstuck("triage", site.namespace).stdout

    site.cluster.create(manifests.certificate("stuck", site.namespace, ["stuck.test"], {"name": site.name}))

    assert "wrong kind of issuer" in site.unstuck("triage", site.namespace).stdout


def test_a_pasted_error_leads_to_the_certificate(site):
    site.issuer()
    site.issuer_ref = {"name": site.name}
    message = f'Referenced "Issuer" not found: issuer.cert-manager.io "{site.name}" not found'
    site.waiting(message)

    output = site.unstuck("explain", message).stdout

    assert f"Certificate `{site.path}`" in output
    assert "Fix (" in output


def test_the_declared_rights_without_secrets_are_enough_to_diagnose_and_fix(own_site, monkeypatch):
    site = own_site
    site.shimmed(manifests.http01())
    act_with(site.cluster, monkeypatch, chosen(HANDLER))

    assert site.fix()["state"] == "fixed"
    assert site.fix("cert", "renew")["state"] == "fixed"
    output = site.unstuck("why-stuck", "cert", site.path)
    assert output.status == 0
    assert "going by the Certificate's status" in output.stdout


def test_a_missing_token_is_named_without_the_right_to_read_secrets(site, monkeypatch):
    site.issuer(CLOUDFLARE)
    site.challenge('error getting cloudflare secret: secrets "cloudflare" not found', presented=False)
    act_with(site.cluster, monkeypatch, chosen(HANDLER))

    answer = site.why()

    assert root(answer) == ("issuer-secret-missing", "Secret", "cloudflare")
    assert answer["findings"][0]["certainty"] == "likely"
    assert any("cloudflare" in gap["what"] for gap in answer["unchecked"])


def test_without_any_rights_the_answer_says_so(site, monkeypatch):
    site.issued()
    monkeypatch.setenv("KUBECONFIG", str(site.cluster.control_plane.kubeconfig_for_user("nobody")))

    output = site.unstuck("why-stuck", "cert", site.path)

    assert output.status == 3
    assert "forbidden" in output.stdout + output.stderr


def test_an_external_issuer_that_may_not_be_read_does_not_rule_out_a_renewal(site, monkeypatch):
    group = f"{site.name}.example"
    site.cluster.create(objects.crd("OriginIssuer", group))
    site.issuer_ref = {"name": "origin", "kind": "OriginIssuer", "group": group}
    site.failed("unable to sign request: read: connection reset by peer")
    act_with(site.cluster, monkeypatch, chosen(HANDLER))

    answer = site.why()

    assert root(answer)[0] == "issuance-backing-off"
    assert any("OriginIssuer" in gap["what"] for gap in answer["unchecked"])
    assert plan_of(answer) == plan_of(site.renew()) == [("patch", "Certificate")]


def test_the_demos_wrong_issuer_kind_is_staged_and_fixed(site, cluster, kubelet):
    with ExitStack() as running:
        wrong_issuer_kind(Stage(cluster, kubelet, running), namespace=site.name, issuer=site.name)

        assert site.unstuck.fix("why-stuck", "cert", f"{site.name}/web-tls")["state"] == "fixed"
