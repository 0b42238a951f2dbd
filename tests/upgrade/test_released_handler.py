from bot.capture.format import Capture
from bot.commands.capturing import replaying
from bot.diagnosis.registry import Registry
from tests.corpus.loading import Case, registry
from tests.upgrade.released_handler import HANDLER


def test_a_handler_that_states_no_certainty_still_diagnoses_and_its_plan_can_be_asked_for():
    metadata = {"name": "nightly", "namespace": "shop"}
    backup = {"apiVersion": "backups.example.com/v1", "kind": "Backup", "metadata": metadata, "spec": {"suspend": True}}
    case = Case("suspended", Capture(objects=[backup], ask="why-stuck backup shop/nightly"))
    engine = replaying(Registry([*registry().handlers, HANDLER]), case.capture)
    answer = case.ask(engine=engine)
    assert (answer.findings[0].cause, answer.findings[0].certainty, answer.plan) == ("backup-suspended", "likely", None)
    assert case.ask(answer.withheld.command, engine=engine).plan.action == "resume-backup"
