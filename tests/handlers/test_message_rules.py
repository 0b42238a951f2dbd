"""The tables of texts that settle a finding by themselves."""

from importlib import import_module
from pathlib import Path

import pytest
import yaml

from bot.api import Ref

PRODUCTS = Path(__file__).parents[2] / "handlers" / "products"
POD = Ref(cluster="test", group="", kind="Pod", namespace="shop", name="web")


def rules_of(product):
    return import_module(f"handlers.products.{product}.errors").RULES


@pytest.mark.parametrize("path", sorted(PRODUCTS.glob("*/rules.yaml")), ids=lambda path: path.parent.name)
def test_no_rule_is_hidden_by_an_earlier_one_of_its_tag(path):
    table, texts = rules_of(path.parent.name), yaml.safe_load(path.read_text())["texts"]
    for rule, text in zip(table, texts, strict=True):
        assert [table.known(tag, rule.example)[0] for tag in text["tags"]] == [rule], rule.example


def test_a_group_is_quoted_and_is_no_slot_itself():
    (finding,) = rules_of("helm").findings("failure", "x is forbidden: `{number}`", POD, ["seen", ""], number=7)
    assert finding.summary == "revision 7 was forbidden to write an object: '{number}'"
    assert (finding.cause, finding.certainty, finding.evidence) == ("helm-object-rejected", "confirmed", ("seen",))


def test_a_text_that_no_rule_knows_settles_nothing():
    assert rules_of("argocd").findings("redis", "authentication required", POD) == []
    assert rules_of("certmanager").advice("issuer", "connection refused") == ""
