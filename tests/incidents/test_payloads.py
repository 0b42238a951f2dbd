"""What the senders write is read, and nothing that they could write is a crash."""

import json
from datetime import UTC, datetime

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.api import Query, UsageError
from bot.incidents.payloads import SOURCES, Alert, parse
from bot.incidents.subjects import subject_of
from tests.incidents.alerts import SNIPPETS, alert, argo_body, delivery, grafana_delivery, refired, resolved

NOW = datetime(2026, 3, 1, 12, tzinfo=UTC)


def only(sent, **fields):
    (parsed,) = parse("alertmanager", delivery(sent, **fields), NOW).alerts
    return parsed


def test_each_alert_of_a_group_has_its_own_status_and_else_that_of_the_group():
    bare = {"labels": {"alertname": "C"}}
    for status, expected in (("firing", [False, True, False]), ("resolved", [False, True, True])):
        body = delivery(alert("A"), resolved(alert("B")), bare, status=status, notification_reason="a newer field")
        assert [each.resolved for each in parse("alertmanager", body, NOW).alerts] == expected


def test_a_duplicate_is_one_entry_but_a_resolution_and_a_new_firing_are_others():
    sent = alert("A", pod="a", namespace="shop")
    reordered = sent | {"labels": dict(reversed(sent["labels"].items())), "fingerprint": None}
    assert only(sent).entry == only(reordered).entry
    assert len({only(each).entry for each in (sent, resolved(sent), refired(sent))}) == 3
    assert len({only(each).fingerprint for each in (sent, resolved(sent), refired(sent))}) == 1
    assert only(alert("A", pod="b", namespace="shop")).fingerprint != only(sent).fingerprint


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("2026-03-01T11:00:00.123456789Z", datetime(2026, 3, 1, 11, 0, 0, 123456, UTC)),
        ("2026-03-01T12:30:00+02:00", datetime(2026, 3, 1, 10, 30, tzinfo=UTC)),
        ("0001-01-01T00:00:00Z", NOW),
        ("yesterday", NOW),
        (None, NOW),
    ],
)
def test_a_start_that_is_unset_or_unreadable_is_now(written, read):
    assert only(alert("A") | {"startsAt": written}).starts_at == read


@pytest.mark.parametrize(
    ("annotations", "text"),
    [
        ({"summary": "Carts fail", "description": "9% of calls."}, "Carts fail. 9% of calls."),
        ({"summary": "Carts fail", "description": "Carts fail in 9% of calls."}, "Carts fail in 9% of calls."),
        ({"title": "Carts fail!", "message": "Often."}, "Carts fail! Often."),
        ({"summary": "Carts fail"}, "Carts fail"),
    ],
)
def test_the_text_says_nothing_twice(annotations, text):
    assert only(alert("A", annotations)).text == text


@pytest.mark.parametrize(
    "url",
    ["javascript:go()", "https://me:hunter2@a.example/", "https://a.example/x|<!channel>", "https://a.example/a b"],
)
def test_a_runbook_is_linked_only_if_it_is_a_plain_web_address(url):
    assert only(alert("A", {"runbook_url": url})).runbook == ""
    assert only(alert("A", {"runbook": " https://a.example/x#y\n"})).runbook == "https://a.example/x#y"


def test_what_the_sender_cut_is_counted():
    assert only(alert("A"), truncatedAlerts=7).left_out == 7


def test_bounding_keeps_the_labels_that_confine_a_silence():
    many = {f"l{number}": "x" for number in range(500)}
    labels = only(alert("A", **many, long="x" * 301, exported_namespace="shop")).bounded().labels
    assert (labels["alertname"], labels["exported_namespace"]) == ("A", "shop")
    assert len(labels) == 62
    assert "long" not in labels


def test_grafana_is_read_like_alertmanager():
    sent = alert("KubeJobFailed", {"summary": "It failed."}, namespace="shop", job_name="backup")
    firing, ended = (parse("grafana", grafana_delivery(each), NOW).alerts[0] for each in (sent, resolved(sent)))
    assert (firing.resolved, ended.resolved, firing.text) == (False, True, "It failed.")
    assert firing.fingerprint == ended.fingerprint
    assert subject_of(firing) == Query("Job.batch", "backup", "shop")


def test_two_grafana_organisations_with_one_rule_send_two_alerts():
    sent = alert("A")
    assert len({parse("grafana", delivery(sent, orgId=each), NOW).alerts[0].fingerprint for each in (1, 2)}) == 2


@pytest.mark.parametrize(
    ("reason", "why"),
    [
        ("Paused", "its rule was paused"),
        ("Updated", "its rule was edited"),
        ("RuleDeleted", "its rule was deleted"),
        ("MissingSeries", "its series is gone"),
        ("NoData", "its query returned no data"),
        ("Error, KeepLast", "its query failed"),
        ("Newer", "of `Newer`"),
    ],
)
def test_an_end_that_grafana_gives_a_reason_for_is_no_all_clear_even_through_alertmanager(reason, why):
    sent = alert("A", {"grafana_state_reason": reason})
    assert only(resolved(sent)).ending == f"Grafana ended the alert because {why}, so the fault may remain."
    assert only(sent).ending == only(resolved(alert("A"))).ending == ""


def test_an_end_in_a_delivery_that_was_cut_is_no_all_clear():
    ended = only(resolved(alert("A")), status="resolved", truncatedAlerts=7)
    assert ended.ending == "The sender left out 7 more alerts, which may still fire."


@pytest.mark.parametrize(
    ("name", "reason", "text"),
    [
        ("DatasourceNoData", "", "The query of Grafana's rule Carts returned no data."),
        ("DatasourceError", "", "The query of Grafana's rule Carts failed."),
        ("Carts", "Error", "Grafana fired this because its query failed. Carts fail."),
    ],
)
def test_an_alert_that_grafana_fires_for_want_of_an_answer_says_so(name, reason, text):
    assert only(alert(name, {"summary": "Carts fail.", "grafana_state_reason": reason}, rulename="Carts")).text == text


def test_every_template_that_the_argo_cd_trigger_sends_is_about_one_app():
    trigger = yaml.safe_load(yaml.safe_load((SNIPPETS / "argocd.yaml").read_text())["data"]["trigger.unstuck"])
    app = {
        "metadata": {"name": "cart", "namespace": "argocd"},
        "spec": {"project": "shop"},
        "status": {"operationState": {"message": 'a "quoted"\nline'}},
    }
    bodies = [argo_body(name.removeprefix("unstuck-"), app) for rule in trigger for name in rule["send"]]
    sent = [parse("argocd", body.encode(), NOW).alerts[0] for body in bodies]
    assert [each.name for each in sent if not each.resolved] == [
        "ArgoCDSyncFailed",
        "ArgoCDDegraded",
        "ArgoCDSyncUnknown",
    ]
    assert sent[-1].resolved
    assert sent[0].text == 'a "quoted"\nline'
    assert len({each.fingerprint for each in sent}) == 1
    assert {subject_of(each) for each in sent} == {Query("Application.argoproj.io", "cart", "argocd")}


@pytest.mark.parametrize(
    ("source", "body", "why"),
    [
        ("alertmanager", b"", "Invalid JSON"),
        ("alertmanager", b"\xff\xfe{}", "Invalid JSON"),
        ("alertmanager", b'{"alerts": [{"labels": {"a": "\\ud800"}}]}', "Invalid JSON"),
        pytest.param("alertmanager", b'{"alerts": ' + b"[" * 100_000, "Invalid JSON", id="deep"),
        ("alertmanager", b"[]", "the body: Input should be an object"),
        ("grafana", b'{"title": "a template of my own"}', "alerts: Field required"),
        ("grafana", b'{"alerts": [], "status": "pending"}', "status: Input should be 'firing' or 'resolved'"),
        ("argocd", b'{"app": ""}', "app: String should have at least 1 character"),
    ],
)
def test_a_body_that_cannot_be_read_is_refused_with_the_place_of_its_fault(source, body, why):
    with pytest.raises(UsageError, match=why):
        parse(source, body, NOW)


def test_a_bad_alert_is_named_and_the_others_are_kept():
    parsed = parse("alertmanager", b"\xef\xbb\xbf" + delivery({}, alert("Good"), 7), NOW)
    assert [each.name for each in parsed.alerts] == ["Good"]
    assert parsed.faults == [
        "alerts.0: it has neither labels nor annotations",
        "alerts.2: Input should be an object",
    ]


WORDS = st.sampled_from(["resolved", "KubePodNotReady", "9998-12-31T23:59:59-23:59", "2026-03-01T11:00:00", "\x00"])
ANY = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8) | WORDS,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=3), inner, max_size=2),
    max_leaves=3,
)
TEXTS = st.dictionaries(st.sampled_from(["alertname", "pod", "namespace", "summary", "runbook_url"]), ANY, min_size=1)
SENT = st.fixed_dictionaries(
    {"labels": TEXTS | ANY},
    optional={"annotations": TEXTS, "startsAt": WORDS | ANY, "endsAt": WORDS | ANY, "fingerprint": ANY},
)
BODY = st.fixed_dictionaries(
    {"alerts": st.lists(SENT, min_size=1, max_size=3), "app": WORDS | ANY},
    optional={"status": WORDS, "orgId": ANY, "truncatedAlerts": ANY, "labels": TEXTS, "namespace": ANY},
)


@settings(max_examples=100)
@given(st.sampled_from(SOURCES), BODY)
def test_any_json_is_either_refused_or_can_be_stored_and_read_back(source, body):
    try:
        parsed = parse(source, json.dumps(body).encode(), NOW)
    except UsageError:
        return
    for each in parsed.alerts:
        stored = each.model_copy(update={"query": subject_of(each)}).bounded()
        assert Alert.model_validate_json(stored.model_dump_json()).entry == stored.entry
