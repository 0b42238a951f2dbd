"""Runbook files: where they are found, their mistakes, and their schema."""

import json
from pathlib import Path

import jsonschema
import pytest
import yaml

from bot.runbooks.library import files_in
from bot.runbooks.schema import schema_text
from handlers.products.runbooks import HANDLER
from tests.deploy.chart import render

SCHEMA = Path(__file__).parents[2] / "docs/runbook.schema.json"


def test_the_published_schema_is_current_and_takes_what_the_bot_takes(example):
    assert SCHEMA.read_text().strip() == schema_text(), "python -m bot.runbooks.schema > docs/runbook.schema.json"
    validator = jsonschema.Draft202012Validator(json.loads(SCHEMA.read_text()))
    for text in (example, *(path.read_text() for path in files_in(HANDLER.runbooks))):
        validator.validate(yaml.safe_load(text))
    assert not validator.is_valid(yaml.safe_load(example.replace("advice:", "advise:")))


def test_the_shipped_runbooks_have_no_mistake(offline):
    output = offline("runbooks", "check", HANDLER.runbooks)
    assert (output.status, output.stderr) == (0, "")


@pytest.mark.parametrize(
    ("old", "new", "line", "said"),
    [
        ("advice:", "advise:", 14, "Did you mean `advice`?"),
        ("{waiting} messages", "{wating} messages", 13, "Did you mean `waiting`?"),
        ("{object.metadata", "{metadata", 14, "Start it with `object.`"),
        ("labels.team", "labels.example.com/team", 14, 'labels["example.com/team"]'),
        (r"\d+)", r"\d+)(?= )", 6, "not an RE2 regular expression"),
        ('is: "False"', "is: Backlog", 6, "its reason goes under `reason`"),
        ("condition: Ready", "condition: Ready=False", 6, "one word"),
        ("{field: spec.replicas, is: 0}", "{is: 0}", 11, "exactly one of"),
        ("{field: spec.replicas, is: 0}", "{log: app, matches: x}", 11, "only a Pod has a log"),
        ("kind: Deployment", "kind: deployments", 9, "a kind as in a manifest"),
        ("culprit: consumer", "culprit: worker", 12, "object, consumer"),
        ("command: scale", "command: scal", 17, "Did you mean `scale`?"),
        ("command: scale", "command: rancher reset-password", 17, "no action that a runbook can offer"),
        ("command: scale", "command: logs", 17, "no action that a runbook can offer"),
        ("replicas: 1}", "replicas: many}", 17, "valid integer"),
        ("https://wiki", "javascript://wiki", 15, "an http or https URL"),
        ("title: the", "title: !!python/object/apply:os.getcwd [] #", 3, "`runbooks[0].title`"),
    ],
)
def test_a_mistake_is_named_with_its_file_and_line(offline, example, old, new, line, said):
    assert old in example
    Path("queues.yaml").write_text(example.replace(old, new))
    output = offline("runbooks", "check", "queues.yaml")
    assert output.status == 2
    assert f"queues.yaml, line {line}: " in output.stderr
    assert said in " ".join(output.stderr.split())


def test_a_folder_is_read_as_a_config_map_is_mounted_and_all_its_mistakes_are_told(offline, example, monkeypatch):
    Path("books/..data").mkdir(parents=True)
    Path("books/..data/a.yaml").write_text(example)
    Path("books/a.yaml").symlink_to("..data/a.yaml")
    Path("books/README.md").write_text("Not a runbook.")
    monkeypatch.setenv("UNSTUCK_RUNBOOKS", "books")
    assert [row["cause"] for row in offline.json("runbooks", "check")["rows"]] == ["queue-consumers-stopped"]
    Path("books/b.yml").write_text("runbooks: [")
    Path("books/c.yaml").write_text("#" * 300_000)
    refusal = offline("why-stuck", "pod", "web").stderr
    assert "b.yml, line 1: not valid YAML" in refusal
    assert "c.yaml is larger than 256 KiB" in refusal


@pytest.mark.parametrize(("title", "encoding"), [("瓣铂凳函" * 9, "utf-8"), ("Goë", "utf-16"), ("Goë", "cp1252")])
def test_a_title_is_read_as_it_was_saved(offline, example, title, encoding):
    Path("queues.yaml").write_text(example.replace("the queue's consumers are scaled to zero", title), encoding)
    assert offline.json("runbooks", "check", "queues.yaml")["rows"][0]["text"].endswith(title)


def test_a_place_without_runbooks_is_refused(offline):
    Path("empty").mkdir()
    assert "holds no runbooks" in offline("runbooks", "check", "empty").stderr
    assert "can't be read" in offline("triage", "--runbooks", "nowhere").stderr


def test_the_charts_runbooks_reach_both_parts_and_restart_them(offline, example):
    def pods(rendered):
        return [rendered[f"Deployment/unstuck-{part}"]["spec"]["template"] for part in ("front", "worker")]

    rendered = render(**yaml.safe_load(example))
    for pod, before in zip(pods(rendered), pods(render(**yaml.safe_load(example.replace("Tell", "Ask")))), strict=True):
        (container,) = pod["spec"]["containers"]
        path = Path(next(each["value"] for each in container["env"] if each["name"] == "UNSTUCK_RUNBOOKS"))
        assert {"name": "config", "mountPath": str(path.parent), "readOnly": True} in container["volumeMounts"]
        assert pod["metadata"]["annotations"] != before["metadata"]["annotations"]
    Path(path.name).write_text(rendered["ConfigMap/unstuck"]["data"][path.name])
    assert offline.json("runbooks", "check", path.name)["rows"][0]["cause"] == "queue-consumers-stopped"
