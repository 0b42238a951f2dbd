"""Releases that a real Helm run has locked, whether it is alive or was killed."""

from contextlib import ExitStack
from dataclasses import replace

import pytest

from handlers.products.helm import HANDLER
from sandbox.cluster import objects, pod_status
from sandbox.incidents import Stage
from sandbox.incidents.helm import DEMO, app_chart, killed_upgrade, record_name, waiting_run
from sandbox.waiting import wait_for
from tests.handlers.helm.staging import explained, hook, root, settings_chart, statuses, why
from tests.handlers.shared.declared_rights import use_rights_of
from tests.handlers.shared.staging import changes, has_no_plan


def upgrading(helm, kubelet, *options):
    helm("install", "web", app_chart(helm, "web", "1.0.0"))
    return waiting_run(helm, kubelet, "web", "2.0.0", "upgrade", "web", app_chart(helm, "web", "2.0.0"), *options)


def kill_upgrade(helm, kubelet):
    with upgrading(helm, kubelet):
        pass


def fix(unstuck, helm):
    return unstuck.fix("why-stuck", "release", f"{helm.namespace}/web")


def test_an_upgrade_blocked_by_a_killed_run_succeeds_after_the_fix(unstuck, each_helm, kubelet, cluster, monkeypatch):
    helm = each_helm
    kill_upgrade(helm, kubelet)
    upgrade = ("upgrade", "web", app_chart(helm, "web", "2.0.1"))
    error = helm.error(*upgrade)
    use_rights_of(HANDLER, cluster, monkeypatch)
    unstuck.travel(minutes=11)

    for answer in (why(unstuck, helm), explained(unstuck, helm, error)):
        assert root(answer) == ("helm-release-pending", "Secret", record_name("web", 2))
        assert changes(answer) == [("patch", "Secret", record_name("web", 2))]
    finding = answer["findings"][0]
    assert (finding["certainty"], finding["plan"]["risk"]) == ("confirmed", "medium")
    assert f"helm rollback web 1 -n {helm.namespace}" in finding["advice"]

    assert fix(unstuck, helm)["state"] == "fixed"
    assert has_no_plan(why(unstuck, helm))
    helm(*upgrade)
    assert statuses(helm) == ["superseded", "failed", "deployed"]


def test_a_killed_first_install_is_unlocked_where_the_records_are_config_maps(unstuck, helm, kubelet):
    helm = replace(helm, variables={"HELM_DRIVER": "configmap"})
    with waiting_run(helm, kubelet, "web", "1.0.0", "install", "web", app_chart(helm, "web", "1.0.0")):
        pass
    unstuck.travel(minutes=11)
    assert root(why(unstuck, helm)) == ("helm-release-pending", "ConfigMap", record_name("web", 1))
    assert fix(unstuck, helm)["state"] == "fixed"
    helm("upgrade", "web", app_chart(helm, "web", "3.0.0"))


def test_a_changed_label_unlocks_nothing_and_does_not_hide_the_lock(unstuck, helm, kubelet, cluster):
    kill_upgrade(helm, kubelet)
    cluster.patch("Secret", record_name("web", 2), {"metadata": {"labels": {"status": "failed"}}}, helm.namespace)
    upgrade = ("upgrade", "web", app_chart(helm, "web", "2.0.1"))
    assert "another operation" in helm.error(*upgrade)
    finding = why(unstuck, helm)["findings"][0]
    assert "Helm goes by the payload" in finding["evidence"][1]

    assert fix(unstuck, helm)["state"] == "fixed"
    helm(*upgrade)


def test_the_plan_stops_if_helm_has_moved_on_meanwhile(unstuck, helm, kubelet, monkeypatch):
    kill_upgrade(helm, kubelet)
    unstuck.travel(minutes=11)
    monkeypatch.setattr("bot.cli.terminal.confirm", lambda *_: helm("rollback", "web", "1"))
    result = unstuck.json("why-stuck", "release", f"{helm.namespace}/web", "--fix")["result"]
    assert result["state"] == "obsolete"
    assert statuses(helm) == ["superseded", "pending-upgrade", "deployed"]


def test_the_demo_stages_a_lock_that_triage_finds(unstuck, cluster, kubelet, cleanup):
    killed_upgrade(Stage(cluster, kubelet, ExitStack()))
    answer = unstuck.json(*DEMO[0].command.split())
    assert changes(answer) == [("patch", "Secret", record_name("ledger", 2))]
    (row,) = unstuck.json("triage", "payments")["rows"]
    assert "left the release locked" in row["text"]


def test_a_live_upgrade_of_an_old_release_is_not_taken_for_dead(unstuck, each_helm, kubelet, cluster):
    helm, long_ago = each_helm, {"modifiedAt": "1700000000"}
    helm("install", "web", app_chart(helm, "web", "1.0.0"))
    cluster.patch("Secret", record_name("web", 1), {"metadata": {"labels": long_ago}}, helm.namespace)
    with waiting_run(helm, kubelet, "web", "2.0.0", "upgrade", "web", app_chart(helm, "web", "2.0.0")):
        inherited = cluster.require("Secret", record_name("web", 2), helm.namespace)["metadata"]["labels"]
        assert long_ago.items() <= inherited.items()
        answer = why(unstuck, helm)
        assert (answer["verdict"], has_no_plan(answer)) == ("progressing", True)
        assert "`pending-upgrade`" in unstuck("restart", "deploy/web", "-n", helm.namespace).stdout


@pytest.mark.parametrize("ready", ["False", "True"])
def test_helm_4_may_still_wait_for_a_custom_resource(unstuck, helm, kubelet, cluster, ready):
    helm, group = replace(helm, program="helm4"), f"{helm.namespace}.example"
    cluster.create(objects.crd("Database", group))
    status = {"conditions": [{"type": "Ready", "status": ready, "reason": "ProvisioningFailed"}]}
    database = objects.manifest(f"{group}/v1", "Database", "orders", status=status)
    with waiting_run(helm, kubelet, "web", "1.0.0", "install", "web", app_chart(helm, "web", "1.0.0", database)):
        wait_for(lambda: cluster.get("Database", "orders", helm.namespace), "the Database")
    unstuck.travel(minutes=11)
    assert has_no_plan(why(unstuck, helm)) == (ready == "False")
    if ready == "False":
        assert "orders not ready" in helm.error(
            "install", "db", helm.chart(database), "--wait", "--timeout=3s", "--take-ownership"
        )
        assert root(why(unstuck, helm, "db"))[1:] == ("Database", "orders")


def test_a_rollback_whose_hook_fails_ends_and_leaves_the_lock(unstuck, each_helm, kubelet):
    helm = each_helm
    kubelet.behave(helm.namespace, {"app": "restore"}, lambda pod: pod_status.finished(pod, 1))
    helm("install", "web", helm.chart(hook("restore", helm.namespace, "pre-rollback")))
    helm("upgrade", "web", settings_chart(helm))
    error = helm.error("rollback", "web", "1")
    assert statuses(helm)[-1] == "pending-rollback"
    assert explained(unstuck, helm, error)["target"]["name"] == "restore"
    unstuck.travel(minutes=11)
    finding = why(unstuck, helm)["findings"][0]
    assert (finding["cause"], finding["certainty"]) == ("helm-release-pending", "confirmed")
    assert fix(unstuck, helm)["state"] == "fixed"
    helm("upgrade", "web", settings_chart(helm))
