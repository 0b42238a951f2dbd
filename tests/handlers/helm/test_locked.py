"""Releases that a real Helm run has locked, whether it is alive or was killed."""

from contextlib import ExitStack
from dataclasses import replace
from datetime import timedelta

from handlers.products.helm import HANDLER
from sandbox.cluster import objects, pod_status
from sandbox.incidents import Stage
from sandbox.incidents.helm import DEMO, app_chart, edit_record, killed_upgrade, record_name, waiting_run
from tests.handlers.helm.staging import explained, flux_release, hook, root, statuses, why
from tests.handlers.shared.declared_rights import use_rights_of
from tests.handlers.shared.staging import causes, changes, has_no_plan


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
    assert (finding["certainty"], finding["plan"]["risk"]) == ("likely", "medium")
    assert f"helm rollback web 1 -n {helm.namespace}" in finding["advice"]

    assert fix(unstuck, helm)["state"] == "fixed"
    assert has_no_plan(why(unstuck, helm))
    helm(*upgrade)
    assert statuses(helm) == ["superseded", "failed", "deployed"]


def test_a_killed_first_install_is_unlocked(unstuck, helm, kubelet):
    install = ("upgrade", "--install", "web", app_chart(helm, "web", "1.0.0"))
    with waiting_run(helm, kubelet, "web", "1.0.0", *install):
        pass
    assert "another operation" in helm.error(*install)
    unstuck.travel(minutes=11)
    advice = why(unstuck, helm)["findings"][0]["advice"]
    assert "helm upgrade --install" in advice
    assert "rollback" not in advice
    assert fix(unstuck, helm)["state"] == "fixed"
    helm(*install)
    assert statuses(helm)[-1] == "deployed"


def test_a_killed_rollback_is_unlocked_where_the_records_are_config_maps(unstuck, helm, kubelet, cluster):
    helm = replace(helm, variables={"HELM_DRIVER": "configmap"})
    for version in ("1.0.0", "2.0.0"):
        with waiting_run(helm, kubelet, "web", version, "upgrade", "-i", "web", app_chart(helm, "web", version)):
            pass
        assert unstuck.fix("helm", "unlock", f"{helm.namespace}/web")["state"] == "fixed"
    cluster.delete("Deployment", "web", helm.namespace, propagation="Foreground")
    cluster.wait_gone("Deployment", "web", helm.namespace)
    with waiting_run(helm, kubelet, "web", "1.0.0", "rollback", "web", "1"):
        pass
    assert statuses(helm)[-1] == "pending-rollback"
    unstuck.travel(minutes=11)
    assert root(why(unstuck, helm)) == ("helm-release-pending", "ConfigMap", record_name("web", 3))
    assert fix(unstuck, helm)["state"] == "fixed"
    helm("upgrade", "web", app_chart(helm, "web", "3.0.0"))


def test_a_live_run_gets_no_plan_and_unlocking_it_is_high_risk(unstuck, helm, kubelet):
    with upgrading(helm, kubelet) as run:
        answer = why(unstuck, helm)
        assert (answer["verdict"], answer["findings"]) == ("progressing", [])
        assert unstuck.json("triage", helm.namespace)["rows"] == []
        assert unstuck.json("helm", "unlock", f"{helm.namespace}/web")["findings"][0]["plan"]["risk"] == "high"
        assert run.running


def test_an_old_run_that_is_busy_with_hooks_gets_no_plan(unstuck, helm, kubelet, cluster):
    helm("install", "web", app_chart(helm, "web", "1.0.0"))
    chart = app_chart(helm, "web", "2.0.0", hook("migrate", helm.namespace, "pre-upgrade"))
    kubelet.behave(helm.namespace, {"app": "migrate"}, pod_status.running)
    with helm.process("upgrade", "web", chart, "--timeout", "3h") as run:
        run.wait_until(lambda: "Running" in str(cluster.list("Pod", helm.namespace, {"app": "migrate"})))
        unstuck.travel(hours=1)
        answer = why(unstuck, helm)
        assert (answer["verdict"], answer["findings"]) == ("progressing", [])
        assert "migrate` is still running" in answer["notes"][0]
        run.kill()

    # As `hook-succeeded` leaves it: the run is old, and its latest hook is young but gone.
    cluster.delete("Job", "migrate", helm.namespace)
    began = objects.timestamp(timedelta(hours=1))
    edit_record(cluster, helm.namespace, record_name("web", 2), lambda it: it["info"].update(last_deployed=began))
    unstuck.travel(minutes=1)
    assert why(unstuck, helm)["verdict"] == "progressing"
    unstuck.travel(minutes=11)
    assert causes(why(unstuck, helm)) == ["helm-release-pending"]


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
    assert "revision 2 is still the newest" in result["message"]
    assert statuses(helm) == ["superseded", "pending-upgrade", "deployed"]
    assert has_no_plan(why(unstuck, helm))
    assert causes(unstuck.json("helm", "unlock", f"{helm.namespace}/web")) == ["helm-not-pending"]


def test_flux_is_given_its_own_timeout_and_is_the_one_to_retry(unstuck, helm, kubelet, cluster):
    kill_upgrade(helm, kubelet)
    flux_release(cluster, "storefront", helm.namespace, releaseName="web", timeout="45m")
    unstuck.travel(minutes=30)
    assert why(unstuck, helm)["verdict"] == "progressing"
    unstuck.travel(minutes=46)
    for name in ("web", "storefront"):
        answer = why(unstuck, helm, name)
        assert root(answer) == ("helm-release-pending", "Secret", record_name("web", 2))
        assert "flux reconcile helmrelease storefront" in answer["findings"][0]["advice"]
        assert "helm rollback" not in answer["findings"][0]["advice"]


def test_the_demo_stages_a_lock_that_triage_finds(unstuck, cluster, kubelet, cleanup):
    killed_upgrade(Stage(cluster, kubelet, ExitStack()))
    answer = unstuck.json(*DEMO[0].command.split())
    assert changes(answer) == [("patch", "Secret", record_name("ledger", 2))]
    (row,) = unstuck.json("triage", "payments")["rows"]
    assert "left the release locked" in row["text"]
