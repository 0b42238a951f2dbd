"""Sync windows, error texts and the transforms, as pure rules."""

import copy
from datetime import UTC, datetime

import pytest

from bot.api import Obj, Refusal, RunContext, recognise
from bot.diagnosis.engine import Engine
from bot.diagnosis.registry import Registry
from bot.kube.clusters import Clusters
from handlers.products.argocd import errors, operations
from handlers.products.argocd.application import App
from handlers.products.argocd.messages import gist
from handlers.products.argocd.windows import closure
from sandbox.incidents import argocd
from tests.handlers.argocd.staging import ALWAYS_DENY, NEWER, REVISION, ago, operation

MONDAY_10 = datetime(2026, 6, 1, 10, 0, tzinfo=UTC)


def window(kind, schedule, duration="2h", **more):
    return {"kind": kind, "schedule": schedule, "duration": duration, "applications": ["sh*"], **more}


@pytest.mark.parametrize(
    ("windows", "blocked"),
    [
        ([window("deny", "0 9 * * 1")], True),
        ([window("deny", "0 9 * * 0")], False),
        ([window("deny", "0 9 * * MON-FRI")], True),
        ([window("deny", "0 9 * * */2")], False),
        ([window("deny", "0 9 15 * 1")], True),
        ([window("deny", "0 9 1 * 5")], True),
        ([window("deny", "0 9 * * *", "1h")], False),
        ([window("deny", "0 18 * * 5", "64h30m")], True),
        ([window("deny", "0 9 * * *", timeZone="America/New_York")], False),
        ([window("deny", "0 9 * * *", manualSync=True)], False),
        ([window("deny", "0 9 * * *", namespaces=["other"])], True),
        ([window("deny", "0 9 * * *", namespaces=["other"], andOperator=True)], False),
        ([window("allow", "0 22 * * *")], True),
        ([window("allow", "0 22 * * *"), window("allow", "0 9 * * *")], False),
        ([window("allow", "0 9 * * *"), window("deny", "30 9 * * *")], True),
    ],
)
def test_sync_windows_follow_cron_and_argo_cd(windows, blocked):
    app = App(Obj(argocd.application("shop", "argocd", "shop", argocd.git("shop"))))
    project = Obj(argocd.project("default", "argocd", syncWindows=windows))
    assert (closure([project], app, MONDAY_10, manual=True) is not None) == blocked


@pytest.mark.parametrize("entry", errors.ERRORS, ids=lambda entry: entry.cause.id)
def test_no_earlier_error_text_takes_anothers_example(entry):
    assert recognise(errors.ERRORS, entry.example)[0] is entry


def test_another_tools_401_is_not_taken_for_a_repository_fault():
    assert recognise(errors.ERRORS, "rpc error: code = Unknown desc = failed to pull image: 401 Unauthorized") is None


@pytest.mark.parametrize("size", [1, 10_000])
def test_a_message_loses_its_wrappers_and_the_object_that_it_quotes(size):
    patch = f'{{"data":{{"db":"{"aHVudGVy" * size}"}}}}'
    shown = gist(f"one or more objects failed to apply, reason: error when applying patch:\n{patch}\nto: Secret")
    assert shown.startswith("error when applying patch: …")
    assert "aHVudGVy" not in shown


@pytest.fixture
def start_sync(control_plane, apps):
    """Applies the transform to a copy of an Application."""
    engine = Engine(Registry.load(), Clusters.from_kubeconfig(str(control_plane.kubeconfig)))

    def apply(app, run_id="run-1", revisions=(REVISION,), prunes=None):
        run = RunContext(engine.reader(engine.clusters.default), run_id, "lead", datetime.now(UTC), lambda _: None)
        changed = Obj(copy.deepcopy(app))
        operations.start_sync.function(changed, run, list(revisions), prunes)
        return dict(changed)

    return apply


def test_a_worker_that_takes_over_never_starts_a_second_sync(apps, start_sync):
    requested = start_sync(apps.get(apps.stage("OutOfSync")))
    assert start_sync(requested) == requested

    ended = {key: value for key, value in copy.deepcopy(requested).items() if key != "operation"}
    ended["status"]["operationState"] = operation("Succeeded", by={"automated": True})
    assert start_sync(ended) == ended
    assert "operation" in start_sync(ended, run_id="run-2")

    ended["metadata"]["annotations"] = {}
    ended["status"]["operationState"]["operation"] = requested["operation"]
    assert start_sync(ended) == ended


def test_a_sync_is_not_repeated_after_an_application_set_has_stripped_the_mark(apps, start_sync):
    ours = {"id": 0, "revision": REVISION, "deployedAt": ago(seconds=-9), "initiatedBy": {"username": "lead"}}

    def since(**span):
        history = {"history": [ours | {"deployStartedAt": ago(**span)}]}
        return apps.get(apps.stage(state=operation("Succeeded", by={"automated": True}), status=history))

    assert "operation" not in start_sync(since(minutes=-1))
    assert "operation" in start_sync(since(minutes=5))


def test_a_sync_stays_at_the_approved_revision(apps, start_sync):
    hydrator = {
        "drySource": argocd.git("dry"),
        "syncSource": {"targetBranch": "env/prod", "path": "shop"},
    }
    app = apps.get(apps.stage(spec={"sources": [argocd.git("ignored")]}))
    app["spec"] |= {"sourceHydrator": hydrator, "syncPolicy": {"retry": {"limit": 2, "refresh": True}}}
    started = start_sync(app)["operation"]
    assert (started["sync"]["revision"], started["retry"]) == (REVISION, {"limit": 2})


def test_a_sync_of_several_sources_names_a_revision_for_each(apps, start_sync):
    status = {"sync": {"status": "OutOfSync", "revisions": ["1.4.0", REVISION]}}
    app = apps.get(apps.stage(spec={"sources": [argocd.chart("web"), argocd.git("shop")]}, status=status))
    sync = start_sync(app, revisions=["1.4.0", REVISION])["operation"]["sync"]
    assert sync == {"revisions": ["1.4.0", REVISION], "syncStrategy": {"hook": {}}}


def test_a_sync_is_refused_when_what_the_approver_saw_has_changed(apps, start_sync):
    volume = apps.member("PersistentVolumeClaim", "data", "OutOfSync", requiresPruning=True)
    for staged, arguments, reason in (
        ({}, {"revisions": [NEWER]}, "no longer at"),
        ({"resources": [volume]}, {"prunes": []}, "would now also delete"),
        ({"state": operation("Running")}, {}, "Another operation"),
        ({"spec": {"project": apps.project(syncWindows=[ALWAYS_DENY])}}, {}, "deny window"),
    ):
        with pytest.raises(Refusal, match=reason):
            start_sync(apps.get(apps.stage("OutOfSync", **staged)), **arguments)
