from datetime import UTC, datetime, timedelta

import pytest

from bot.api import format_time, quantity, recognise
from handlers.shared.pods.log_noise import without_noise
from handlers.shared.pods.quantities import requests_of, show
from handlers.workloads import HANDLER
from handlers.workloads.crashes import is_crashing
from handlers.workloads.facts import Container
from handlers.workloads.images import classify_pull
from handlers.workloads.log_lines import telling_lines
from handlers.workloads.revisions import changes, describe

NOW = datetime(2030, 1, 1, tzinfo=UTC)


@pytest.mark.parametrize(
    ("message", "cause"),
    [
        ("rpc error: code = NotFound desc = failed to resolve reference: not found", "image-not-found"),
        ("manifest unknown", "image-not-found"),
        ("pull access denied, repository does not exist or may require authorization", "image-pull-denied"),
        ("failed to fetch anonymous token: unexpected status: 401 Unauthorized", "image-pull-denied"),
        ("429 Too Many Requests - Server message: toomanyrequests", "image-pull-rate-limited"),
        ("no match for platform in manifest: not found", "image-wrong-platform"),
        ("dial tcp: lookup registry.example: no such host", "image-registry-unreachable"),
        ("x509: certificate signed by unknown authority", "image-registry-unreachable"),
        ('Back-off pulling image "registry.example/timeout:notfound"', "image-pull-failed"),
    ],
)
def test_a_pull_error_is_classified_without_reading_the_image_name(message, cause):
    assert classify_pull(message, "registry.example/timeout:notfound").id == cause


@pytest.mark.parametrize("entry", HANDLER.errors, ids=lambda entry: entry.cause.id)
def test_no_earlier_error_text_takes_an_example(entry):
    assert recognise(HANDLER.errors, entry.example)[0] is entry


def test_requests_count_sidecars_with_both_init_containers_and_the_app():
    def asks(cpu, **more):
        return {"resources": {"requests": {"cpu": cpu}}, **more}

    spec = {"initContainers": [asks("100m", restartPolicy="Always"), asks("1")], "containers": [asks("0.25")]}
    assert show("cpu", requests_of(spec)["cpu"]) == "1100m"
    assert show("cpu", requests_of({**spec, "containers": [asks("2")], "overhead": {"cpu": "900m"}})["cpu"]) == "3"


def test_changes_name_variables_and_commands_but_never_their_values():
    def template(image, value, memory):
        container = {"name": "app", "image": image, "env": [{"name": "MODE", "value": value}], "args": [value]}
        container["resources"] = {"limits": {"memory": memory}}
        return {"metadata": {"annotations": {"note": value}}, "spec": {"containers": [container]}}

    text = describe(changes(template("a:1", "hush-1", "1Gi"), template("a:2", "hush-2", "64Mi")))
    assert "hush" not in text
    for part in ("image from `a:1` to `a:2`", "env `MODE`", "`args`", "`limits.memory` from 1Gi to 64Mi", "`note`"):
        assert part in text


def test_the_error_is_kept_when_a_long_stack_trace_follows_it():
    lines = [
        "starting",
        "java.lang.IllegalStateException: no key",
        *[f"\tat a.B.fail{n}()" for n in range(90)],
        "a",
        "b",
    ]
    assert telling_lines(without_noise(lines)) == ["java.lang.IllegalStateException: no key", "a", "b"]


@pytest.mark.parametrize(("uptime", "restarts", "crashing"), [(20, 5, True), (200, 5, False), (20, 1, False)])
def test_a_running_container_has_recovered_once_it_outlives_its_last_run(uptime, restarts, crashing):
    def ago(seconds):
        return format_time(NOW - timedelta(seconds=seconds))

    last = {"terminated": {"exitCode": 1, "startedAt": ago(uptime + 40), "finishedAt": ago(uptime + 10)}}
    status = {"state": {"running": {"startedAt": ago(uptime)}}, "lastState": last, "restartCount": restarts}
    assert is_crashing(Container({"name": "app"}, {**status, "ready": True}, False), "Always", NOW) is crashing


@pytest.mark.parametrize(
    ("text", "value"),
    [("1Gi", 2**30), ("1G", 10**9), ("1500m", 1.5), ("1e3", 1000), ("None", 0), ("NaN", 0), ("1e999999", 0)],
)
def test_quantities(text, value):
    assert quantity(text) == value
