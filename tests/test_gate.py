"""No handler can go round the gate."""

from dataclasses import replace
from datetime import timedelta

import pytest

from bot.api import (
    Argument,
    Assessment,
    Cause,
    Command,
    Diagnoser,
    Diagnosis,
    Handler,
    Kind,
    Plan,
    Report,
    Unreadable,
    all_of,
    goals,
    no,
    steps,
    unknown,
    yes,
)
from bot.capture.format import Capture, FailedRead
from bot.commands.capturing import replaying
from bot.commands.cluster_commands import answer, cluster_commands
from bot.commands.grammar import Grammar
from bot.diagnosis.registry import Registry
from bot.diagnosis.second_look import still_applies
from bot.model.objects import format_time
from tests.corpus.loading import diagnosis_in, registry

BACKUP = Kind("example.com", "Backup")
SUSPENDED = Cause("backup-suspended", "it is suspended")
NOW = Capture.model_fields["at"].default
ASK = "why-stuck backup shop/nightly"
OWNER = {"apiVersion": "example.com/v1", "kind": "Schedule", "metadata": {"name": "all", "namespace": "shop"}}
OWNED = {"ownerReferences": [{"apiVersion": "example.com/v1", "kind": "Schedule", "name": "all", "controller": True}]}


def resume(backup, body=None):
    step = steps.patch(backup, body or {"spec": {"suspend": False}}, "Resume it")
    return Plan(title="Resume it", action="resume", consequences="", steps=(step,), goal=goals.healthy(backup.ref))


def proved(_, backup):
    return SUSPENDED.finding(backup.ref, "it is", evidence=["it says so"], certainty="confirmed", plan=resume(backup))


def engine_with(propose, *, suspend=True, metadata=None, errors=(), commands=()):
    def diagnose(investigation, backup):
        if not backup.spec["suspend"]:
            return Assessment("healthy", "runs")
        return Assessment("stuck", "takes no backups", [propose(investigation, backup)])

    handler = Handler("backups", [Diagnoser(BACKUP, diagnose)], commands)
    backup = {**OWNER, "kind": "Backup", "spec": {"suspend": suspend}}
    backup["metadata"] = {"name": "nightly", "namespace": "shop", **(metadata or {})}
    return replaying(Registry([*registry().handlers, handler]), Capture(objects=[backup, OWNER], errors=errors))


def ask(engine, question=ASK):
    parsed = Grammar(cluster_commands(engine.registry)).parse(question.split())
    return diagnosis_in(answer(engine.investigate(), parsed.command, parsed.invocation))


def swallowing(investigation, backup):
    try:
        investigation.reader.list(Kind("", "Secret"), "shop")
    except Unreadable:
        return proved(investigation, backup)


def vouching(investigation, backup):
    plan = resume(backup).given(kept=yes("trust me"), lasted=yes("trust me"), since=NOW - timedelta(days=9))
    return proved(investigation, backup).with_plan(plan)


def test_a_proved_plan_passes():
    assert ask(engine_with(proved)).plan.doubts == ()


@pytest.mark.parametrize(
    ("check", "propose", "world"),
    [
        ("proved", lambda _, b: SUSPENDED.finding(b.ref, "it is", evidence=["it says so"], plan=resume(b)), {}),
        ("proved", lambda _, b: SUSPENDED.finding(b.ref, "it is", certainty="confirmed", plan=resume(b)), {}),
        ("root", swallowing, {"errors": [FailedRead(resource="secrets")]}),
        ("kept", vouching, {"metadata": OWNED}),
        ("kept", proved, {"metadata": OWNED, "errors": [FailedRead(resource="schedules.example.com")]}),
        ("lasted", vouching, {"metadata": {"creationTimestamp": format_time(NOW - timedelta(seconds=3))}}),
        ("cures", lambda i, b: proved(i, b).with_plan(resume(b, {"metadata": {"annotations": {"retry": "1"}}})), {}),
    ],
)
def test_a_third_partys_plan_is_withheld_and_can_be_asked_for_with_its_doubts(check, propose, world):
    engine = engine_with(propose, **world)
    withheld = ask(engine)
    assert withheld.plan is None
    assert check in [doubt.check for doubt in withheld.withheld.doubts]
    assert withheld.withheld.command == "fix backup.example.com shop/nightly --anyway"
    assert ask(engine, withheld.withheld.command).plan.doubts == withheld.withheld.doubts
    assert engine.diagnose(withheld.target).plan is None


@pytest.mark.parametrize("wrap", [lambda each: each, lambda each: Report(title="All", diagnoses=(each,))])
def test_a_diagnosis_that_a_command_puts_together_is_gated_too(wrap):
    def run(investigation, invocation):
        backup = investigation.find(invocation["target"])
        return wrap(Diagnosis(target=backup.ref, verdict="stuck", state="waits", findings=(proved(None, backup),)))

    commands = [Command("inspect", "", run, [Argument("target", "object")])]
    assert ask(engine_with(proved, commands=commands), "inspect backup shop/nightly").plan
    assert not ask(engine_with(proved, commands=commands, metadata=OWNED), "inspect backup shop/nightly").plan


def test_with_no_handler_to_ask_about_owners_nothing_passes():
    engine = engine_with(proved)
    assert ask(replace(engine, registry=Registry(engine.registry.handlers[-1:]))).plan is None


def test_the_second_look_stops_only_for_what_the_approver_did_not_see():
    approved = ask(engine_with(proved))
    assert still_applies(engine_with(proved), approved).is_yes
    assert "has recovered" in still_applies(engine_with(proved, suspend=False), approved).why
    assert "has changed" in still_applies(engine_with(lambda i, b: proved(i, b).with_plan(None)), approved).why
    assert "would revert" in still_applies(owned := engine_with(proved, metadata=OWNED), approved).why
    unreadable = engine_with(proved, errors=[FailedRead(resource="backups.example.com")])
    assert still_applies(unreadable, approved).value == "unknown"
    assert still_applies(owned, ask(owned, "fix backup shop/nightly --anyway")).is_yes


def test_unknown_is_neither_yes_nor_no():
    assert all_of(yes(), unknown("a"), no("b")) == no("b")
    assert all_of(yes(), unknown("a")) == unknown("a")


def test_a_kind_whose_handler_may_have_failed_to_load_is_not_called_healthy():
    settings = {"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "settings", "namespace": "shop"}}
    for broken, verdict in (({}, "healthy"), ({"theirs": "ImportError"}, "unknown")):
        engine = replaying(Registry(registry().handlers, broken), Capture(objects=[settings]))
        assert ask(engine, "why-stuck cm shop/settings").verdict == verdict
