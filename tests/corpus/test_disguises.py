"""A fault is the same fault further away, in another part of a status, or amid what real programs log."""

import copy
import json
from itertools import cycle

import pytest

from bot.capture.format import Capture
from bot.model.objects import Obj, format_time
from tests.corpus.loading import CASES, Case, all_cases, cases_in, diagnosis_in, files, label, observed

SINCE = "2026-06-01T10:00:00Z"


def condition(kind, status, **more):
    return {"type": kind, "status": status, "lastTransitionTime": SINCE, **more}


WAITING = {"conditions": [condition("Ready", "False", reason="NotReady")]}


def root(reply):
    seen = observed(reply)
    return seen.cause, seen.culprit


def gist(reply):
    seen = observed(reply)
    return seen.verdict, seen.cause, seen.culprit, seen.plan


AFTER_THE_ERROR = {
    "goroutines": ["", "goroutine 1 [running]:"]
    + ["example.com/app/db.(*Pool).onError(0xc000012345?, {0x1a2b, 0x3})", "\t/src/db/pool.go:14 +0x1d"] * 20,
    "java": ["\tat org.example.ErrorHandler.invoke(ErrorHandler.java:7)"] * 40 + ["\t... 24 common frames omitted"],
    "ruby": ["/usr/local/bundle/gems/app/lib/error_handler.rb:7:in `call'"] * 40,
    "usage": ["Usage:", "  app [flags]", "", "Flags:"] + ["      --on-error string   what to do (required)"] * 40,
    "npm": ["Node.js v20.11.0", "npm error Lifecycle script `start` failed with error:", "npm error code 1"],
    "supervisor": ["ERROR Worker (pid:7) exited with code 3", "ERROR Shutting down: Master"],
}


def crashed_pods(case):
    pods = (Obj(body) for body in case.capture.objects if body["kind"] == "Pod")
    return {
        pod.ref.path
        for pod in pods
        for key in ("containerStatuses", "initContainerStatuses")
        for each in pod.status.get(key) or []
        if each.get("restartCount") or "terminated" in (each.get("state") or {})
    }


def with_noise(case, noise):
    crashed = crashed_pods(case)
    logs = [
        log.model_copy(update={"lines": [*log.lines, *noise]}) if log.pod in crashed and log.lines else log
        for log in case.capture.logs
    ]
    return case.with_objects(case.capture.objects, logs=logs)


def test_what_follows_a_crash_in_its_log_changes_no_answer():
    crashes = [case for case in all_cases() if crashed_pods(case) & {log.pod for log in case.capture.logs}]
    crashes = [case for case in crashes if not case.capture.ask.startswith("logs")]
    assert len(crashes) > 100
    changed = []
    for case, (name, noise) in zip(crashes, cycle(AFTER_THE_ERROR.items()), strict=False):
        before, after = gist(case.ask()), gist(with_noise(case, noise).ask())
        changed += [f"{case.name} with {name}: {after}, not {before}"] if after != before else []
    assert not changed, "\n".join(changed)


BYSTANDERS = {
    "PolicyViolation": "policy require-limits/check fail: validation error: CPU and memory limits are required",
    "UpdateFailed": "Operation cannot be fulfilled: the object has been modified; please apply your changes",
}


def test_an_auditors_warning_and_a_lost_race_change_no_answer():
    changed = []
    for case in (cases_in(path)[0] for path in files()):
        warnings = [
            {
                "apiVersion": "v1",
                "kind": "Event",
                "metadata": {"name": f"{obj.uid}.{obj.kind}.{obj.name}.{reason}", "namespace": obj.namespace},
                "involvedObject": {"apiVersion": obj["apiVersion"], "kind": obj.kind, "name": obj.name},
                "type": "Warning",
                "reason": reason,
                "message": message,
                "count": 3,
                "lastTimestamp": format_time(case.capture.at),
            }
            for obj in map(Obj, case.capture.objects)
            for reason, message in BYSTANDERS.items()
            if obj.namespace and obj.kind != "Event" and not (obj.deleting_since and reason == "UpdateFailed")
        ]
        before, after = gist(case.ask()), gist(case.with_objects([*case.capture.objects, *warnings]).ask())
        changed += [f"{case.name}: {after}, not {before}"] if after != before else []
    assert not changed, "\n".join(changed)


def link(way, upper, lower):
    ref = {"apiVersion": lower["apiVersion"], "kind": lower["kind"], "name": lower["metadata"]["name"]}
    if way == "owns":
        owner = {"apiVersion": upper["apiVersion"], "kind": upper["kind"], "name": upper["metadata"]["name"]}
        lower["metadata"].setdefault("ownerReferences", []).append(owner)
    else:
        upper["spec"]["partRef"] = ref


def layer(kind, namespace, status):
    metadata = {"name": kind.lower(), "namespace": namespace}
    return {"apiVersion": "layers.test/v1", "kind": kind, "metadata": metadata, "spec": {}, "status": status}


@pytest.mark.parametrize("way", ["owns", "names"])
@pytest.mark.parametrize(
    "between",
    [{"lastUpdateTime": SINCE}, WAITING, {"conditions": [condition("Ready", "True")]}],
    ids=["opaque", "waiting", "ready"],
)
def test_a_root_cause_is_found_from_two_layers_above(way, between):
    tried, lost = 0, []
    for case in (cases_in(path)[0] for path in sorted((CASES / "general").glob("*.yaml"))):
        near = diagnosis_in(reply := case.ask())
        if not near or near.verdict != "stuck" or "." not in near.target.group or not near.target.namespace:
            continue
        objects = copy.deepcopy(list(case.capture.objects))
        target = Obj(next(body for body in objects if label(Obj(body).ref) == label(near.target)))
        if near.findings[0].precision == "symptom":
            continue
        top, middle = layer("Stack", target.namespace, WAITING), layer("Tier", target.namespace, between)
        link(way, top, middle)
        link(way, middle, target)
        far = case.with_objects([*objects, top, middle]).ask(f"why-stuck stack {target.namespace}/stack")
        tried += 1
        lost += [f"{case.name}: {root(far)}"] if root(far) != root(reply) else []
    assert tried > 15
    assert not lost, "\n".join(lost)


ERROR = 'Get "https://charts.example.com/index.yaml": dial tcp: lookup charts.example.com: no such host'
PLACES = {
    "a condition": {"status": {"conditions": [condition("Ready", "False", message=ERROR)]}},
    "a nested condition": {"status": {"parts": [{"conditions": [condition("Ready", "False", message=ERROR)]}]}},
    "a list of messages": {"status": {"phase": "Failed", "messages": [ERROR]}},
    "an error that may be old": {"status": {"phase": "Running", "lastError": ERROR}, "verdict": "unknown"},
    "a warning": {"event": "Warning"},
    "an ordinary event": {"event": "Normal"},
    "a structured log": {"log": [json.dumps({"level": "error", "name": "cart", "namespace": "shop", "error": ERROR})]},
    "a routine line": {"log": [json.dumps({"level": "info", "msg": "Requeueing", "name": "cart", "reason": ERROR})]},
    "a stack trace": {
        "log": [
            "ERROR Reconciliation #7 Widget(shop/cart): createOrUpdate failed",
            "java.util.concurrent.CompletionException: it failed",
            "\tat org.example.Operator.run(Operator.java:12)",
            f"Caused by: java.io.IOException: {ERROR}",
        ]
    },
    "a traceback": {
        "log": [
            "[ERROR   ] [shop/cart] Handler 'create' failed with an exception. Will retry.",
            "Traceback (most recent call last):",
            '  File "/app/handlers.py", line 3, in create',
            "    fetch(url)",
            f"RuntimeError: {ERROR}",
        ]
    },
}


@pytest.mark.parametrize("place", PLACES.values(), ids=PLACES)
def test_an_error_leads_to_its_field_wherever_the_controller_leaves_it(place):
    operator = cases_in(CASES / "general/controller-gave-up.yaml")[0].capture.objects[2:]
    subject = {"apiVersion": "acme.io/v1", "kind": "Widget", "name": "cart", "namespace": "shop"}
    widget = {
        "apiVersion": "acme.io/v1",
        "kind": "Widget",
        "metadata": {"name": "cart", "namespace": "shop"},
        "spec": {"url": "https://charts.example.com"},
        "status": place.get("status", WAITING),
    }
    event = {"apiVersion": "v1", "kind": "Event", "metadata": {"name": "e", "namespace": "shop"}, "reason": "Sync"}
    event |= {"type": place.get("event"), "message": ERROR, "involvedObject": subject, "lastTimestamp": SINCE}
    world = {
        "ask": "why-stuck widget shop/cart",
        "objects": [*operator, widget, *([event] if "event" in place else [])],
        "logs": [{"pod": "operators/acme-operator-0", "lines": place.get("log", [])}],
    }
    answer = Case("place", Capture.model_validate(world)).ask()
    assert answer.verdict == place.get("verdict", "stuck")
    assert "Correct the host name in `spec.url` of Widget `shop/cart`" in answer.findings[0].advice
