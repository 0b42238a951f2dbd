"""A withheld plan on a card, and the worker's second look at an approved one."""

import pytest

from sandbox.incidents import workloads
from sandbox.slack import RESPONDER, VIEWER
from sandbox.waiting import wait_for
from tests.e2e.held_objects import writes_to

OUTAGE = "FATAL could not connect to db.outside.example:5432: connection refused"


@pytest.fixture
def card(bot, stage, namespace):
    """The card of a release that crashes, with its rollback."""
    workloads.bad_release(stage, namespace)
    card = bot.ask(VIEWER, f"why-stuck deploy {namespace}/checkout")
    assert "Needs one lead" in card.plain, card.plain
    return card


def blame_the_database(stage, namespace):
    for pod in stage.cluster.list("Pod", namespace):
        if pod["spec"]["containers"][0]["image"] == workloads.BAD_IMAGE:
            for previous in (True, False):
                stage.kubelet.set_logs(namespace, pod["metadata"]["name"], OUTAGE, previous=previous)


def test_an_approval_does_not_act_on_a_fault_that_has_healed(bot, card, stage, namespace, control_plane):
    stage.running.close()  # the new pods stop crashing, with the template as it was
    for pod in stage.cluster.list("Pod", namespace):
        if "CrashLoopBackOff" in str(pod["status"]):
            stage.cluster.delete("Pod", pod["metadata"]["name"], namespace)
    workloads.wait_rolled_out(stage.cluster, "Deployment", "checkout", namespace)
    assert "has recovered meanwhile" in bot.approve(card, expect="No longer applies").plain
    assert writes_to(control_plane, namespace) == []


def test_a_new_doubt_stops_an_approved_plan_and_only_a_person_can_overrule_it(
    bot, card, stage, namespace, control_plane
):
    blame_the_database(stage, namespace)
    assert "checked again and not run" in bot.approve(card, expect="No longer applies").plain
    assert writes_to(control_plane, namespace) == []

    withheld = bot.ask(VIEWER, f"why-stuck deploy {namespace}/checkout")
    assert "No fix is offered, because" in withheld.plain
    assert "Approve" not in withheld.plain
    assert "can't use" in bot.ask(VIEWER, f"fix deploy {namespace}/checkout --anyway").plain

    asked = bot.ask(RESPONDER, f"rollback deploy {namespace}/checkout")
    assert "Doubt:" in asked.plain
    assert "db.outside.example" in asked.plain
    bot.approve(asked)
    wait_for(lambda: writes_to(control_plane, namespace), "the rollback's write")
