"""What a card says of a change, and what it does when there is too much to say."""

import pytest

from bot.api import Affected, Scope, no, steps
from bot.execution.effects import _only_signal, field_changes
from bot.execution.undo import undo_plan
from bot.model.checks import Checked
from bot.model.text import abridge
from bot.slack.diagnosis_blocks import summary_blocks
from bot.slack.first_screen import arranged
from bot.slack.fix_blocks import offer_parts
from tests.samples import CAUSE, diagnosis, obj, plan

LONG = "Something that may be of interest happens to it then. " * 3 + "So does another thing, of no less interest. " * 9
WORDY = "".join(f"{sentence} {number}. " for number, sentence in enumerate(LONG.split(". ")[:-1]))
DOUBT = Checked(check="kept", answer=no("Argo CD will put it back"))


def pods(*containers):
    return {"spec": {"template": {"spec": {"containers": list(containers)}}}}


@pytest.mark.parametrize(
    ("now", "after", "said"),
    [
        ({"spec": {"replicas": 3}}, {"spec": {"replicas": 0}}, "replicas: 3 → 0"),
        ({"spec": {}}, {"spec": {"unschedulable": True}}, "unschedulable: none → true"),
        (pods({"name": "a", "image": "a:2"}), pods({"name": "a", "image": "a:1"}), "image: `a:2` → `a:1`"),
        (
            pods({"name": "a"}, {"name": "b", "image": "b:2"}),
            pods({"name": "a"}, {"name": "b", "image": "b:1"}),
            "b.image: `b:2` → `b:1`",
        ),
        ({"metadata": {"finalizers": ["a/b"]}}, {"metadata": {"finalizers": []}}, "finalizers: `a/b` → none"),
        ({"data": {"image": "hunter2"}}, {"data": {"image": "hunter3"}}, "data.image changes"),
        (
            {"solvers": [{"ingress": {}}]},
            {"solvers": [{"ingress": {"class": "a"}}]},
            "solvers.ingress.class: none → `a`",
        ),
        (pods({"name": "a", "env": [{"name": "PIN", "value": "1"}]}), pods({"name": "a"}), "env.PIN: set → none"),
        ({"spec": {"dsn": "hunter2"}}, {"spec": {}}, "dsn: set → none"),
        (
            pods({"name": "a", "env": [{"name": "PIN", "value": 1234}]}),
            pods({"name": "a", "env": [{"name": "PIN", "value": 4321}]}),
            "env.PIN.value changes",
        ),
    ],
)
def test_a_change_reads_from_now_to_after_and_shows_no_value_that_could_be_secret(now, after, said):
    assert list(field_changes(now, after)) == [said]


@pytest.mark.parametrize(
    ("now", "after", "by_summary"),
    [
        ({"status": {"run": dict.fromkeys("abc", 1)}}, {"status": {}, "order": dict.fromkeys("abc", 1)}, True),
        ({"status": {"phase": "Running"}}, {"status": {"phase": "Terminating"}}, False),
        ({"spec": {"dsn": "hunter2"}}, {"spec": {}}, False),
    ],
)
def test_a_change_that_only_sets_a_controller_off_is_told_by_its_summary(now, after, by_summary):
    assert _only_signal(list(field_changes(now, after))) is by_summary


def test_without_a_fix_what_to_do_comes_before_the_evidence():
    card = str(summary_blocks(diagnosis(CAUSE.finding(obj().ref, "held", evidence=["A sign"], advice="Wait.")), 1))
    assert card.index("Wait.") < card.index("A sign")


def test_an_undo_does_not_promise_the_fixs_own_effects_and_takes_the_same_rights():
    reach = Affected(text="Changes stop going through the webhook", scope=Scope(cluster="prod"))
    fix = plan(steps.delete(obj(), reversible=True), affects=[reach])
    undo = undo_plan(fix, "run", [0])
    assert "the reverse of “Changes stop" in undo.affects[0].text
    assert (undo.scopes, undo.undoes, fix.undoes) == (fix.scopes, "run", None)


def test_doubts_and_what_is_gone_for_good_stay_above_the_buttons_and_the_rest_is_kept():
    fix = plan(consequences=f"{WORDY}It then goes for good.", doubts=[DOUBT], title="Mend it " * 20)
    wordy = diagnosis(CAUSE.finding(obj().ref, WORDY, advice="Advice. " * 60, plan=fix))
    above, below = str(arranged(offer_parts(wordy, fix, [], 1), [{"type": "actions"}])).split("'actions'")
    assert "Argo CD will put it back" in above
    assert "goes for good" in above
    assert "Advice." in below
    assert WORDY in below


@pytest.mark.parametrize("limit", range(5, 30))
def test_a_cut_leaves_no_code_span_open(limit):
    short = abridge("Delete `shop/web` and `a/b` for good", limit)
    assert len(short) <= limit
    assert short.count("`") % 2 == 0
