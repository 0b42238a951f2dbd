"""The message catalogue."""

import time
from pathlib import Path
from typing import get_args

import pytest
import yaml

from bot.api import Query
from handlers.shared.messages import TurnsOn, faults, understand

SAMPLES = yaml.safe_load(Path(__file__).with_name("messages.yaml").read_text())


def plain(value):
    return [str(each) for each in value] if isinstance(value, tuple) else None if value is None else str(value)


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample["id"])
def test_a_message_is_taken_apart(sample):
    found = understand(sample["text"])
    assert {key: plain(getattr(found, key)) for key in sample if key != "text"} | {"text": sample["text"]} == sample


def test_every_fault_has_a_sample_and_sentences_that_stand_without_any_part():
    assert {sample["id"] for sample in SAMPLES} - {""} == set(faults())
    for sample in SAMPLES:
        found = understand(sample["text"])
        assert not set("{}|") & set(found.meaning + found.remedy() + found.remedy("`x`")), found.meaning
    assert {fault.turns_on for fault in faults().values()} == set(get_args(TurnsOn))


def test_the_remedy_names_the_setting_that_the_caller_found():
    found = understand("failed to fetch https://bob:hunter2@example.com/index.yaml?sig=abc : 404 Not Found")
    assert found.meaning == "Nothing is at `https://example.com/index.yaml`."
    assert found.remedy("`spec.url` of Repository a/b").startswith("Correct `spec.url` of Repository a/b.")
    assert found.remedy().startswith("Correct the address.")


@pytest.mark.parametrize(
    ("text", "start"),
    [
        ('Error: required flag(s) "shard" not set', "Set `shard`."),
        ("fatal: store.bucket must not be empty", "Set `store.bucket`."),
        ("fatal: no signing key was provided", "Set `signing key`."),
        ("fatal: a name is needed, but it is not set", "Set what the message names."),
        ("either --url or --socket must be set", "Set one of `--url or --socket`."),
        ("maxIdle must be less than maxOpen", "Bring `maxIdle` within"),
        ('invalid argument "s3cret" for "--pin" flag: must be at least 1000', "Bring `--pin` within"),
    ],
)
def test_the_remedy_names_the_setting_that_the_message_names(text, start):
    assert understand(text).remedy().startswith(start)


def test_a_value_is_not_taken_for_the_name_of_a_setting():
    assert "top_secret" not in understand("'top_secret' is not a valid integer").meaning


def test_the_lines_of_healthy_programs_show_no_lasting_fault():
    lines = Path(__file__).with_name("harmless_lines.txt").read_text().splitlines()
    read = {line: understand(line) for line in lines}
    assert {line: it.id for line, it in read.items() if it.fault and not it.vague and not it.fault.transient} == {}


@pytest.mark.parametrize(
    ("host", "service"),
    [
        ("db.shop.svc.cluster.local", Query("service", "db", "shop")),
        ("db-0.db.shop.svc", Query("service", "db", "shop")),
        ("db", Query("service", "db")),
        ("localhost", None),
        ("gcr.io", None),
        ("10.0.0.1", None),
    ],
)
def test_a_peer_inside_the_cluster_names_its_service(host, service):
    assert understand(f"dial tcp {host}:80: connect: connection refused").peer.service == service


@pytest.mark.parametrize("piece", ["a", "a.", '"', "a: ", "lookup ", "https://", "Pod a/", "\\", "\ud800", "spec.a["])
def test_a_long_repetitive_text_is_read_quickly(piece):
    understand("warm")
    started = time.thread_time()
    understand(piece * 1_000_000)
    assert time.thread_time() - started < 0.5
