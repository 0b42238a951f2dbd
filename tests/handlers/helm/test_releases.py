"""`why-stuck release` on what the real Helm wrote, and on records that can't be read."""

import base64
import gzip
import json
from dataclasses import replace

import pytest

from handlers.products.deployers.helm_releases import MAX_PAYLOAD_BYTES
from handlers.products.helm import HANDLER
from sandbox.cluster import objects, pod_status
from sandbox.incidents.helm import app_chart, edit_record, record_name
from tests.handlers.helm.staging import explained, hook, root, settings_chart, statuses, why
from tests.handlers.shared.declared_rights import act_with, chosen
from tests.handlers.shared.staging import causes, changes, has_no_plan

PASSWORD = "zebra-mane-42"
OLD_APIS = """---
# Source: web/templates/policy.yaml
apiVersion: policy/v1beta1
kind: PodSecurityPolicy
metadata:
  name: web
"""


def test_rejected_objects_are_named_and_no_value_is_shown(unstuck, each_helm):
    helm, name, secret = each_helm, "{{ .Values.name }}", "{{ .Values.password }}"
    values = ("--set", f"password={PASSWORD},name=shop-front")
    login = objects.manifest("v1", "Secret", "login", stringData={"password": secret})
    helm("install", "web", helm.chart(login, objects.deployment(name, helm.namespace)), *values)
    reselected = objects.deployment(name, helm.namespace, labels={"app": secret})
    misnamed = objects.service("front", helm.namespace, target_port=f"_{secret}")
    for manifests, expected in [
        ([reselected], ("helm-immutable-field", "Deployment", "shop-front")),
        ([misnamed], ("helm-object-rejected", "Service", "front")),
    ]:
        error = helm.error("upgrade", "web", helm.chart(login, *manifests), *values)
        assert PASSWORD in error
        answers = [why(unstuck, helm), explained(unstuck, helm, error)]
        assert [(root(answer), has_no_plan(answer)) for answer in answers] == [(expected, True)] * 2
        shown = json.dumps(
            [answers, *(unstuck.json(*words, helm.namespace) for words in (["triage"], ["helm", "releases"]))]
        )
        shown += unstuck("explain", "-n", helm.namespace, stdin=error).stdout
        assert "zebra" not in shown
        assert base64.b64encode(PASSWORD.encode()).decode() not in shown


def test_an_upgrade_blocked_by_removed_apis_succeeds_after_the_fix(unstuck, each_helm, cluster):
    helm = each_helm
    spec = {"maxUnavailable": 1, "selector": {"matchLabels": {"app": "web"}}}
    chart = helm.chart(objects.manifest("policy/v1", "PodDisruptionBudget", "web", spec=spec))
    helm("install", "web", chart, "--set", f"password={PASSWORD}")
    budget = cluster.require("PodDisruptionBudget", "web", helm.namespace)

    def as_on_an_old_cluster(payload):
        payload["manifest"] = payload["manifest"].replace("policy/v1", "policy/v1beta1") + OLD_APIS

    edit_record(cluster, helm.namespace, record_name("web", 1), as_on_an_old_cluster)
    error = helm.error("upgrade", "web", chart)
    for answer in (why(unstuck, helm), explained(unstuck, helm, error)):
        assert root(answer) == ("helm-removed-api", "Release", "web")
        assert changes(answer) == [("patch", "Secret", record_name("web", 1))]
        assert "zebra" not in json.dumps(answer)

    assert unstuck.fix("why-stuck", "release", f"{helm.namespace}/web")["state"] == "fixed"
    assert PASSWORD in helm("get", "values", "web")
    helm("upgrade", "web", chart)
    assert statuses(helm) == ["superseded", "deployed"]
    assert cluster.require("PodDisruptionBudget", "web", helm.namespace)["metadata"]["uid"] == budget["metadata"]["uid"]


@pytest.mark.parametrize(
    ("payload", "verdict", "told"),
    [
        (lambda: b'{"info": {}, "manifest": "%s"}' % (b"a" * MAX_PAYLOAD_BYTES), "unknown", "32 MiB"),
        (lambda: b'{"info": {}, "config": [%s[]]}' % (b"[]," * 2_000_000), "unknown", "more than unstuck reads"),
        (lambda: b"[" * 100_000, "stuck", "helm-record-corrupt"),
        (lambda: b"password: zebra", "stuck", "helm-record-corrupt"),
    ],
    ids=["too long", "too many values", "too deep", "not JSON"],
)
def test_a_record_that_is_too_large_or_damaged_gets_no_plan(unstuck, helm, cluster, payload, verdict, told):
    labels = {"owner": "helm", "name": "web", "version": "1", "status": "pending-install"}
    packed = base64.b64encode(gzip.compress(payload(), compresslevel=6)).decode()
    cluster.create(objects.secret(record_name("web", 1), helm.namespace, {"release": packed}, labels=labels))
    answer = why(unstuck, helm)
    assert (answer["verdict"], has_no_plan(answer)) == (verdict, True)
    assert told in json.dumps(answer)
    assert "zebra" not in json.dumps(answer)
    listed = unstuck.json("helm", "releases", helm.namespace)
    assert (len(listed["rows"]), len(listed["unchecked"])) == (1, 1)


def test_without_the_right_to_read_secrets_the_answer_says_so(unstuck, helm, cluster, monkeypatch):
    helm("install", "web", settings_chart(helm))
    replace(helm, variables={"HELM_DRIVER": "configmap"})("install", "plain", settings_chart(helm, "plain"))
    marks = {"meta.helm.sh/release-name": "unseen", "meta.helm.sh/release-namespace": helm.namespace}
    cluster.create(objects.config_map("marked", helm.namespace, annotations=marks))
    act_with(cluster, monkeypatch, chosen(HANDLER))
    assert why(unstuck, helm, "plain")["verdict"] == "healthy"

    for words in (["why-stuck", "release", "web"], ["helm", "releases"], ["helm", "unlock", "web"]):
        output = unstuck(*words, "-n", helm.namespace)
        assert output.status == 3
        assert f"may not list Secrets in namespace `{helm.namespace}`" in output.stderr
    assert why(unstuck, helm)["verdict"] == "unknown"
    answer = unstuck.json("helm", "adopt", f"{helm.namespace}/web", "cm/marked")
    assert (causes(answer), has_no_plan(answer)) == (["helm-owned-by-other-release"], True)


def failing_hook(helm, kubelet, event):
    kubelet.behave(helm.namespace, {"app": "migrate"}, lambda pod: pod_status.finished(pod, 1))
    return hook("migrate", helm.namespace, event)


def test_no_rollback_is_advised_that_helm_3_would_refuse(unstuck, helm, kubelet):
    helm("install", "web", settings_chart(helm))
    without_the_settings = helm.chart(failing_hook(helm, kubelet, "pre-upgrade"))
    helm.error("upgrade", "web", without_the_settings)
    assert "helm rollback" not in why(unstuck, helm)["findings"][0]["advice"]
    error = helm.error("rollback", "web", "1")
    assert "Upgrade to the earlier chart" in unstuck("explain", "-n", helm.namespace, stdin=error).stdout
    helm("upgrade", "web", settings_chart(helm))


def test_a_rollback_that_timed_out_is_known_as_one(unstuck, each_helm, kubelet):
    helm = each_helm
    kubelet.behave(helm.namespace, {"app": "web"}, lambda pod: pod_status.waiting(pod, "ContainerCreating"))
    helm("install", "web", app_chart(helm, "web", "1.0.0"))
    helm.error("upgrade", "web", app_chart(helm, "web", "2.0.0"), "--atomic", "--timeout=2s")
    answer = why(unstuck, helm)
    assert "Its rollback, revision 3, failed too" in json.dumps(answer)
    assert "helm rollback" not in json.dumps(answer)


def test_an_uninstall_that_stops_on_a_removed_api_can_end_after_the_fix(unstuck, each_helm, cluster):
    helm = each_helm
    helm("install", "web", settings_chart(helm))
    record = record_name("web", 1)
    edit_record(cluster, helm.namespace, record, lambda old: old.update(manifest=old["manifest"] + OLD_APIS))
    assert "failed to delete release: web" in (error := helm.error("uninstall", "web"))
    unstuck.travel(minutes=11)
    assert root(explained(unstuck, helm, error)) == ("helm-removed-api", "Release", "web")
    assert unstuck.fix("why-stuck", "release", f"{helm.namespace}/web")["state"] == "fixed"
    helm("uninstall", "web")


def test_a_stopped_uninstall_tells_what_finishing_it_keeps_and_takes(unstuck, helm, kubelet, cluster):
    kept = objects.config_map("kept", helm.namespace, annotations={"helm.sh/resource-policy": "keep"})
    moved = objects.config_map("moved", helm.namespace)
    helm("install", "web", helm.chart(kept, moved, failing_hook(helm, kubelet, "pre-delete")))
    helm("install", "heir", helm.chart(moved), "--take-ownership")
    helm.error("uninstall", "web")
    unstuck.travel(minutes=11)
    (finding,) = (each for each in why(unstuck, helm)["findings"] if each["cause"] == "helm-uninstall-interrupted")
    assert "kept" not in str(finding["evidence"])
    assert "another release" in finding["evidence"][1]
    helm("uninstall", "web", "--no-hooks")
    assert [bool(cluster.get("ConfigMap", name, helm.namespace)) for name in ("kept", "moved")] == [True, False]


def test_an_uninstalled_release_is_not_healthy_for_an_older_deployed_revision(unstuck, helm):
    helm("install", "web", settings_chart(helm))
    helm.error("upgrade", "web", helm.chart(objects.service("front", helm.namespace, target_port="_")))
    helm("uninstall", "web", "--keep-history")
    answer = why(unstuck, helm)
    assert root(answer) == ("helm-no-deployed-release", "Release", "web")
    assert "helm install --replace" in answer["findings"][0]["advice"]
    helm("install", "--replace", "web", settings_chart(helm))


def test_a_rollback_is_not_blamed_on_a_hook_of_the_revision_that_it_copies(unstuck, helm, kubelet):
    kubelet.behave(helm.namespace, {"app": "web"}, lambda pod: pod_status.waiting(pod, "ContainerCreating"))
    helm("install", "web", app_chart(helm, "web", "1.0.0"))
    helm.error("upgrade", "web", app_chart(helm, "web", "2.0.0", failing_hook(helm, kubelet, "pre-upgrade")))
    helm("upgrade", "web", app_chart(helm, "web", "3.0.0"))
    helm.error("rollback", "web", "--wait", "--timeout=2s")
    assert root(why(unstuck, helm)) == ("helm-timed-out", "Release", "web")


def test_unlocking_a_first_install_does_not_cure_its_removed_apis(unstuck, helm, cluster):
    def killed_long_ago(payload):
        payload["info"]["status"] = "pending-install"
        payload["manifest"] += OLD_APIS

    helm("install", "web", settings_chart(helm))
    edit_record(cluster, helm.namespace, record_name("web", 1), killed_long_ago)
    unstuck.travel(minutes=11)
    assert "unlocking is only the first step" in json.dumps(why(unstuck, helm))
