"""Differences that no sync clears, prunes, and deletions."""

import pytest

from sandbox.cluster import objects
from sandbox.incidents.argocd import IN_CLUSTER, banner, hook_job, project
from sandbox.waiting import wait_for
from tests.upstream.argocd.installation import CASCADE, HOME, is_well

pytestmark = pytest.mark.upstream

OPTIONS = "argocd.argoproj.io/sync-options"
HELD = {"metadata": {"finalizers": ["shop.example/backup"]}}
PRUNING = {"automated": {"prune": True}}


def web(name):
    return banner("web", name, "hello")


def test_a_commit_that_nobody_syncs_and_an_object_that_nobody_prunes(argo, trial):
    ask = argo.deploy("manual", [*web("manual"), objects.config_map("old", "manual")])
    argo.push("manual", banner("web", "manual", "changed"))
    trial.judge(ask, when=lambda: True, cause="argocd-sync-not-started", plan="argocd-sync")
    trial.fix("argocd sync argocd/manual", until=lambda: argo.refresh("manual"))
    about = "An object left the source, and the sync did not prune."
    trial.judge(ask, when=lambda: True, case="argocd/not-pruned", about=about, cause="argocd-prune-pending")
    # The history counts seconds, so a sync by the same person within the same one would pass for the next run's.
    synced = objects.timestamp()
    wait_for(lambda: objects.timestamp() > synced, "the next second")
    trial.fix("argocd sync argocd/manual --prune", until=argo.shows("manual", is_well))
    assert not argo.cluster.get("ConfigMap", "old", "manual")


def test_a_volume_that_left_the_source_is_untracked_and_survives_a_prune(argo, trial):
    spec = {"accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "1Gi"}}, "storageClassName": ""}
    disk = {"accessModes": ["ReadWriteOnce"], "capacity": {"storage": "1Gi"}, "hostPath": {"path": "/data"}}
    argo.cluster.create(objects.manifest("v1", "PersistentVolume", "backup", spec=disk))
    claim = objects.manifest("v1", "PersistentVolumeClaim", "backup", "vault", spec=spec)
    ask = argo.deploy("vault", [*web("vault"), claim])
    argo.push("vault", web("vault"))
    trial.judge(
        ask,
        when=lambda: True,
        case="argocd/volume-left-the-source",
        about="A commit drops a volume claim, which the next prune would delete.",
        cause="argocd-prune-would-delete-data",
        plan="argocd-untrack",
    )
    trial.fix(ask, until=argo.shows("vault", is_well))
    trial.fix("argocd sync argocd/vault --prune", until=argo.shows("vault", is_well))
    assert "deletionTimestamp" not in argo.cluster.require("PersistentVolumeClaim", "backup", "vault")["metadata"]


def test_a_prune_that_waits_for_a_confirmation(argo, trial):
    guarded = objects.config_map("old", "confirm", annotations={OPTIONS: "Prune=confirm"})
    ask = argo.deploy("confirm", [*web("confirm"), guarded], syncPolicy=PRUNING)
    argo.push("confirm", web("confirm"))
    trial.judge(
        ask,
        when=argo.shows("confirm", "pruning confirmation"),
        case="argocd/prune-awaits-confirmation",
        about="An object with `Prune=confirm` left the source.",
        cause="argocd-confirmation-needed",
        culprit="ConfigMap confirm/old",
    )
    argo.edit("confirm", {"metadata": {"annotations": {"argocd.argoproj.io/deletion-approved": objects.timestamp()}}})
    argo.until("confirm", is_well)


def test_a_prune_that_would_wait_for_a_confirmation_is_doubted(argo, trial):
    guarded = objects.config_map("old", "asking", annotations={OPTIONS: "Prune=confirm"})
    argo.deploy("asking", [*web("asking"), guarded])
    argo.push("asking", web("asking"))
    trial.judge(
        "argocd sync argocd/asking --prune",
        when=lambda: True,
        case="argocd/prune-would-wait",
        about="What a prune would delete has `Prune=confirm`.",
        cause="requested",
        plan="argocd-sync+argocd-prune",
        doubts=["cures"],
    )


def test_a_prune_that_waits_for_a_finalizer(argo, trial, unstuck):
    ask = argo.deploy("held", [*web("held"), objects.config_map("old", "held")], syncPolicy=PRUNING)
    argo.cluster.patch("ConfigMap", "old", HELD, "held")
    argo.push("held", [*web("held"), hook_job("notify", "held", "PostSync")])
    unstuck.travel(minutes=10)
    when = argo.shows("held", "waiting for deletion")
    about = "A pruned object has a finalizer of no operator in the cluster."
    expected = {"cause": "finalizer-orphaned", "certainty": "likely", "culprit": "ConfigMap held/old"}
    trial.judge(ask, when=when, case="argocd/prune-awaits-a-finalizer", about=about, **expected)
    argo.cluster.patch("ConfigMap", "old", {"metadata": {"finalizers": None}}, "held")
    argo.until("held", is_well)


def test_a_source_that_renders_nothing(argo, trial):
    ask = argo.deploy("emptied", web("emptied"), syncPolicy=PRUNING)
    argo.push("emptied", [])
    about = "A commit empties the source of an Application that prunes by itself."
    trial.judge(ask, when=lambda: True, case="argocd/source-empty", about=about, cause="argocd-source-empty")


def test_two_applications_that_claim_one_object(argo, trial):
    argo.deploy("first", web("first"))
    ask = argo.create("second", web("first"), destination={"server": IN_CLUSTER, "namespace": "first"})
    about = "A second Application holds an object of the first."
    when = argo.shows("second", "SharedResourceWarning")
    trial.judge(ask, when=when, case="argocd/shared-object", about=about, cause="argocd-shared-resource")


def test_self_heal_that_fights_another_writer(argo, trial):
    ask = argo.deploy("fight", web("fight"), syncPolicy={"automated": {"selfHeal": True}})

    def rewritten_after_each_heal():
        if argo.cluster.require("ConfigMap", "web", "fight")["data"]["banner"] == "hello":
            patch = ["configmap", "web", "-n", "fight", "-p", '{"data": {"banner": "theirs"}}']
            argo.cluster.kubectl("patch", *patch, "--field-manager=banner-operator")
            return False
        app = argo.app("fight")
        healed_often = "'autoHealAttemptsCount': 4" in str(app["status"])
        return healed_often and "operation" not in app and app["status"]["sync"]["status"] == "OutOfSync"

    trial.judge(
        ask,
        when=rewritten_after_each_heal,
        case="argocd/self-heal-fights",
        about="An operator sets a field back after every self-heal.",
        cause="argocd-keeps-differing",
        says=["banner-operator", "data.banner"],
    )


def test_a_project_that_was_deleted_first_is_recreated_until_its_application_is_gone(argo, trial):
    argo.cluster.apply(project("team", HOME))
    ask = argo.deploy("orders", [objects.deployment("web", "orders")], CASCADE, project="team")
    argo.cluster.delete("AppProject.argoproj.io", "team", HOME)
    argo.until("orders", lambda app: argo.refresh("orders") == "Unknown")
    argo.delete("orders")
    trial.judge(
        ask,
        when=argo.shows("orders", "DeletionError"),
        case="argocd/project-deleted-first",
        about="An AppProject was deleted before its Application.",
        cause="argocd-project-missing",
        plan="argocd-recreate-project",
    )
    trial.fix(ask, until=lambda: not argo.app("orders"), timeout=240)
    assert not argo.cluster.list("Deployment", "orders")
    assert not argo.cluster.get("AppProject.argoproj.io", "team", HOME)


def test_a_deletion_that_waits_for_a_confirmation(argo, trial):
    guarded = objects.config_map("web", "guarded", annotations={OPTIONS: "Delete=confirm"})
    ask = argo.deploy("guarded", [guarded], CASCADE)
    argo.delete("guarded")
    about = "An Application is deleted, and one of its objects has `Delete=confirm`."
    cause = "argocd-confirmation-needed"
    trial.judge(ask, when=lambda: True, case="argocd/deletion-awaits-confirmation", about=about, cause=cause)


def test_a_deletion_whose_hook_cannot_start(argo, trial):
    hook = hook_job("drain", "draining", "PreDelete", container={"envFrom": [{"secretRef": {"name": "queue"}}]})
    ask = argo.deploy("draining", [*web("draining"), hook], CASCADE)
    argo.delete("draining")
    argo.until("draining", lambda app: any(each["kind"] == "Job" for each in app["status"]["resources"]))
    trial.judge(
        ask,
        when=lambda: "CreateContainerConfigError" in str(argo.cluster.list("Pod", "draining")),
        case="argocd/delete-hook-cannot-start",
        about="An Application's PreDelete hook needs a Secret that does not exist.",
        cause="secret-missing",
    )
    argo.cluster.create(objects.secret("queue", "draining"))
    argo.cluster.wait_gone("Application.argoproj.io", "draining", HOME)


def test_argo_cd_itself_lets_go_of_an_application_whose_cluster_is_unknown(argo):
    argo.create("lost", web("lost"), CASCADE, destination={"name": "staging", "namespace": "lost"})
    argo.until("lost", "InvalidSpecError")
    argo.delete("lost")
    argo.cluster.wait_gone("Application.argoproj.io", "lost", HOME)
