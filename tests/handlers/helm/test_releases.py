"""`why-stuck release` on releases that are healthy, have failed, or can't be upgraded or read."""

import base64
import gzip
import json
from dataclasses import replace

import pytest

from handlers.products.deployers.helm_releases import MAX_PAYLOAD_BYTES
from handlers.products.helm import HANDLER
from sandbox.cluster import objects, pod_status
from sandbox.incidents.helm import app_chart, edit_record, record_name, waiting_run
from sandbox.incidents.workloads import wait_rolled_out
from sandbox.waiting import wait_for
from tests.handlers.helm.staging import explained, hook, root, settings_chart, statuses, why
from tests.handlers.shared.declared_rights import act_with, chosen
from tests.handlers.shared.staging import causes, changes, has_no_plan, unique

PASSWORD = "zebra-mane-42"
OLD_APIS = """---
# Source: web/templates/policy.yaml
apiVersion: policy/v1beta1
kind: PodSecurityPolicy
metadata:
  name: web
"""


def test_a_healthy_release_gets_no_plan(unstuck, each_helm, cluster):
    helm = each_helm
    for version in ("1.0.0", "1.1.0"):
        helm("upgrade", "--install", "web", app_chart(helm, "web", version))
    wait_rolled_out(cluster, "Deployment", "web", helm.namespace)
    output = unstuck("why-stuck", "release", "web", "-n", helm.namespace, "-o", "json")
    assert (output.status, output.json["verdict"], output.json["findings"]) == (0, "healthy", [])
    assert unstuck.json("triage", helm.namespace)["rows"] == []
    missed = why(unstuck, helm, "webb")
    assert (missed["verdict"], missed["suggestions"][0]["name"]) == ("not-found", "web")


def test_the_tenth_revision_is_newer_than_the_ninth(unstuck, helm, cluster):
    helm("install", "web", settings_chart(helm))
    first = cluster.require("Secret", record_name("web", 1), helm.namespace)
    for number, status in ((9, "pending-upgrade"), (10, "deployed")):
        labels = first["metadata"]["labels"] | {"version": str(number), "status": status}
        name = record_name("web", number)
        cluster.create(objects.manifest("v1", "Secret", name, helm.namespace, labels=labels, data=first["data"]))
    edit_record(cluster, helm.namespace, record_name("web", 9), lambda it: it["info"].update(status="pending-upgrade"))
    unstuck.travel(hours=1)
    assert why(unstuck, helm)["verdict"] == "healthy"


def test_a_wait_that_timed_out_is_followed_to_its_root_cause(unstuck, each_helm, cluster):
    helm = each_helm
    needy = objects.deployment("web", helm.namespace, container={"envFrom": [{"secretRef": {"name": "db"}}]})
    error = helm.error("install", "web", helm.chart(needy), "--wait", "--timeout", "1s")
    wait_for(lambda: "CreateContainerConfigError" in str(cluster.list("Pod", helm.namespace)), "the pod to wait")
    assert root(explained(unstuck, helm, error)) == ("secret-missing", "Secret", "db")

    cluster.create(objects.secret("db", helm.namespace))
    wait_rolled_out(cluster, "Deployment", "web", helm.namespace)
    answer = why(unstuck, helm)
    assert (root(answer), has_no_plan(answer)) == (("helm-timed-out", "Release", "web"), True)


def test_a_failed_hook_is_followed_to_its_pod_while_that_is_left(unstuck, each_helm, kubelet, cluster):
    helm = each_helm
    kubelet.behave(helm.namespace, {"app": "migrate"}, lambda pod: pod_status.finished(pod, exit_code=1))
    error = helm.error("install", "web", helm.chart(hook("migrate", helm.namespace, "pre-install")))
    assert causes(explained(unstuck, helm, error)) == ["container-crashing"]
    cluster.delete("Job", "migrate", helm.namespace)
    assert causes(why(unstuck, helm)) == ["helm-hook-failed"]


def test_an_upgrade_that_a_dead_webhook_refused_is_followed_to_it(unstuck, helm, cluster):
    guard = objects.service_config("guard", helm.namespace)
    cluster.create(objects.validating_webhook(helm.namespace, guard, [objects.rule("configmaps")], helm.namespace))
    probe = ("create", "configmap", "probe", "-n", helm.namespace, "--dry-run=server")

    def refuses():
        try:
            cluster.kubectl(*probe)
        except RuntimeError:
            return True

    wait_for(refuses, "the webhook to take effect")
    helm.error("install", "web", settings_chart(helm))
    assert root(why(unstuck, helm)) == ("webhook-service-missing", "ValidatingWebhookConfiguration", helm.namespace)


def test_the_failure_behind_a_rollback_is_told_whether_or_not_that_worked(unstuck, helm):
    helm("install", "web", settings_chart(helm))
    invalid = objects.service("front", helm.namespace, port=70_000)
    helm.error("upgrade", "web", helm.chart(objects.config_map("web", helm.namespace), invalid), "--atomic")
    answer = why(unstuck, helm)
    assert (answer["verdict"], answer["findings"]) == ("healthy", [])
    assert answer["notes"][0].startswith("Revision 2 failed and was rolled back")

    # Helm 3 can't roll back from a revision that drops an object which it never got to delete.
    assert "while rolling back" in helm.error("upgrade", "web", helm.chart(invalid), "--atomic")
    answer = why(unstuck, helm)
    assert root(answer) == ("helm-object-rejected", "Service", "front")
    assert "helm rollback" not in answer["findings"][0]["advice"]
    assert answer["notes"][0].startswith("Its rollback, revision 5, failed too")


def test_an_object_that_a_quota_forbids_is_told_as_that(unstuck, helm, cluster):
    cluster.create(objects.manifest("v1", "ResourceQuota", "few", helm.namespace, spec={"hard": {"services": "0"}}))
    wait_for(lambda: cluster.require("ResourceQuota", "few", helm.namespace)["status"], "the quota to be counted")
    chart = helm.chart(objects.service("front", helm.namespace))
    wait_for(lambda: "exceeded quota" in helm.error("upgrade", "-i", "web", chart), "the quota to take effect")
    (finding,) = why(unstuck, helm)["findings"]
    assert (finding["cause"], finding["plan"]) == ("helm-object-rejected", None)
    assert "exceeded quota: few" in finding["summary"]


def test_an_interrupted_run_left_no_lock(unstuck, helm, kubelet):
    with waiting_run(helm, kubelet, "web", "1.0.0", "install", "web", app_chart(helm, "web", "1.0.0")) as run:
        run.stop(grace=60)
    answer = why(unstuck, helm)
    assert (causes(answer), has_no_plan(answer)) == (["helm-run-cancelled"], True)


def test_an_unfinished_uninstall_is_to_be_run_again(unstuck, helm, cluster):
    helm("install", "web", settings_chart(helm))
    edit_record(cluster, helm.namespace, record_name("web", 1), lambda it: it["info"].update(status="uninstalling"))
    assert why(unstuck, helm)["verdict"] == "progressing"
    unstuck.travel(minutes=11)
    assert causes(why(unstuck, helm)) == ["helm-uninstall-interrupted"]
    helm("uninstall", "web", "--keep-history")
    error = helm.error("upgrade", "web", settings_chart(helm))
    assert causes(explained(unstuck, helm, error)) == ["helm-no-deployed-release"]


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


def test_an_error_is_matched_to_the_namesake_that_it_came_from(unstuck, helm, cluster):
    helm, name = replace(helm, program="helm4"), unique("web")
    for each in (helm, replace(helm, namespace=cluster.namespace())):
        each("install", name, settings_chart(each))
    error = helm.error("upgrade", name, helm.chart(objects.service("front", helm.namespace, port=70_000)))
    (diagnosis,) = unstuck.json("explain", stdin=error)["diagnoses"]
    assert (diagnosis["target"]["namespace"], diagnosis["verdict"]) == (helm.namespace, "stuck")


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


def test_a_retired_crd_version_is_mapped_but_a_missing_crd_gets_no_plan(unstuck, helm, cluster):
    group = f"{helm.namespace}.example"
    crd = cluster.create(objects.crd("Widget", group, ["v1", "v1beta1"]))["metadata"]["name"]
    helm("install", "web", helm.chart(objects.manifest(f"{group}/v1beta1", "Widget", "web")))
    cluster.patch(
        "CustomResourceDefinition", crd, [{"op": "replace", "path": "/spec/versions/1/served", "value": False}]
    )
    wait_for(lambda: causes(why(unstuck, helm)) == ["helm-removed-api"], "the version to go")
    assert unstuck.fix("why-stuck", "release", f"{helm.namespace}/web")["state"] == "fixed"
    helm("upgrade", "web", helm.chart(objects.manifest(f"{group}/v1", "Widget", "web")))

    cluster.delete("CustomResourceDefinition", crd)
    wait_for(lambda: causes(why(unstuck, helm)) == ["helm-kind-missing"], "the kind to go")
    assert has_no_plan(why(unstuck, helm))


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
