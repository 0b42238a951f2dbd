"""Shipped runbooks keep quiet about look-alikes, whatever the general rules make of those."""

import copy
from datetime import UTC, datetime

from tests.corpus.loading import CASES, Case, cases_in, words_of


def case_of(file, variant=""):
    return next(each for each in cases_in(CASES / f"runbooks/{file}.yaml") if each.name.partition(":")[2] == variant)


def changed(case, kind, change):
    objects = copy.deepcopy(case.capture.objects)
    change(next(each for each in objects if each["kind"] == kind))
    return case.with_objects(objects)


def test_a_machine_that_is_still_booting_is_given_time():
    case = case_of("karpenter-node-does-not-come-up")
    early = Case(case.name, case.capture.model_copy(update={"at": datetime(2026, 6, 1, 11, 50, tzinfo=UTC)}))
    assert case.expected.cause not in words_of(early.ask())


def test_a_new_class_is_given_time_though_its_default_condition_is_dated_1970():
    case = case_of("gateway-not-programmed", "class-unclaimed")
    new = changed(case, "GatewayClass", lambda obj: obj["metadata"].update(creationTimestamp="2026-06-01T11:58:00Z"))
    assert case.expected.cause not in words_of(new.ask())


def test_kedas_own_adapter_is_not_taken_for_a_rival():
    case = case_of("keda-does-not-scale")
    own = changed(case, "APIService", lambda obj: obj["spec"]["service"].update(name="keda-operator-metrics-apiserver"))
    assert case.expected.cause not in words_of(own.ask())
