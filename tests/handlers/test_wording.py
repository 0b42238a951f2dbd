"""The tables of what the products' findings say."""

import ast
from importlib import import_module
from pathlib import Path
from string import Formatter

import pytest

from bot.api import Ref

PRODUCTS = Path(__file__).parents[2] / "handlers" / "products"
WORDED = sorted(path.parent.name for path in PRODUCTS.glob("*/findings.yaml"))
POD = Ref(cluster="test", group="", kind="Pod", namespace="shop", name="web")


def wording_of(product):
    return import_module(f"handlers.products.{product}.errors").worded


def slots_of(entry):
    return {slot for text in entry.values() for _, slot, _, _ in Formatter().parse(text)} - {None, "culprit"}


@pytest.mark.parametrize("product", WORDED)
def test_every_entry_makes_a_finding(product):
    worded = wording_of(product)
    for tag, entry in worded.entries.items():
        assert entry.keys() - {"advice"} in ({"cause", "confirmed"}, {"cause", "likely"}), tag
        assert worded(tag, POD, **dict.fromkeys(slots_of(entry), "x")).cause == entry["cause"]


@pytest.mark.parametrize("product", WORDED)
def test_a_call_that_spells_out_its_tag_and_slots_fills_them_all(product):
    nodes = [node for path in (PRODUCTS / product).glob("*.py") for node in ast.walk(ast.parse(path.read_text()))]
    for call in (node for node in nodes if isinstance(node, ast.Call) and ast.unparse(node.func) == "worded"):
        given = {"name", "namespace", "path", *(keyword.arg for keyword in call.keywords)}
        if isinstance(call.args[0], ast.Constant) and None not in given:
            assert slots_of(wording_of(product).entries[call.args[0].value]) <= given, ast.unparse(call)


def test_a_doubt_lowers_the_certainty_and_a_value_is_no_slot_itself():
    finding = wording_of("helm")("corrupt", POD, "seen", "", sure=False, why="{name}")
    assert finding.summary == "Pod `shop/web` can't be decoded: {name}"
    assert (finding.certainty, finding.evidence) == ("likely", ("seen",))
