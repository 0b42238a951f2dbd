"""Looks up the words of a kubelet, a storage driver or a cloud in `hints.yaml`."""

import re
from functools import cache
from importlib.resources import files

import yaml


@cache
def _tables() -> dict[str, dict[str, str]]:
    return dict(yaml.load(files(__package__).joinpath("hints.yaml").read_text(encoding="utf-8"), yaml.CSafeLoader))


def hint_for(subject: str, text: object) -> str:
    return next((hint for sign, hint in _tables()[subject].items() if re.search(sign, str(text), re.IGNORECASE)), "")
