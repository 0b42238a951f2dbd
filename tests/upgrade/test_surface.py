"""What was written against the release keeps working: names may be added, and none may go."""

import pytest
from pydantic import ValidationError

from tests.upgrade import surface
from tests.upgrade.format_1 import records_in
from tests.upgrade.snapshot import released

RELEASED = released("surface")


@pytest.fixture(scope="module")
def names():
    return surface.names()


@pytest.mark.parametrize("section", RELEASED["names"])
def test_every_released_name_is_still_there(names, section):
    assert sorted(set(RELEASED["names"][section]) - set(names[section])) == []


def test_every_released_use_of_the_handlers_api_still_fits():
    now = surface.signatures()
    broken = {
        name: f"was {was}, is {now.get(name, 'gone')}"
        for name, was in RELEASED["bot.api"].items()
        if name not in now or not fits(was, now[name])
    }
    assert broken == {}


def fits(old, new):
    """Whether every call that suited the first parameters suits the second."""
    if old is None or new is None:
        return old is None
    placed = [[word.rstrip("=") for word in words[: [*words, "*"].index("*")]] for words in (old, new)]
    kept = all(word in new or f"{word}=" in new for word in old if word != "*")
    nothing_new_is_needed = all(word in old for word in new if word != "*" and not word.endswith("="))
    return placed[1][: len(placed[0])] == placed[0] and kept and nothing_new_is_needed


@pytest.mark.parametrize(
    ("now", "expected"),
    [
        ("a b= d= * c= e=", True),
        ("a= b= c=", True),
        ("a b= * c", False),
        ("a b= * c= d", False),
        ("a d= b= * c=", False),
        ("a * b= c=", False),
        ("a b=", False),
        (None, False),
    ],
)
def test_which_changes_of_parameters_fit(now, expected):
    assert fits(["a", "b=", "*", "c="], now and now.split()) is expected


def test_every_stored_field_and_choice_keeps_its_name():
    """A model itself may be renamed, as its name is not stored."""
    now = [set(fields) for fields in surface.stored_fields().values()]
    lost = {
        model: min((set(fields) - each for each in now), key=len) for model, fields in RELEASED["stored fields"].items()
    }
    assert {model: fields for model, fields in lost.items() if fields} == {}


def test_every_stored_record_opens_whole():
    records = [*records_in(released("redis")), *records_in(released("cluster")), released("terminal")]
    models = surface.stored_models()
    assert len(records) > 30
    for record in records:
        readings = [list(differences(record, read)) for model in models if (read := reading(model, record))]
        assert min(readings, key=len, default="no model reads it") == [], record


def reading(model, record):
    try:
        return model.model_validate(record).model_dump(mode="json")
    except ValidationError:
        return None


def differences(stored, read, path=""):
    if isinstance(stored, dict) and isinstance(read, dict):
        for name, value in stored.items():
            yield from differences(value, read.get(name, ...), f"{path}.{name}")
    elif isinstance(stored, list) and isinstance(read, list) and len(stored) == len(read):
        for index, pair in enumerate(zip(stored, read, strict=True)):
            yield from differences(*pair, f"{path}[{index}]")
    elif stored != read:
        yield path
