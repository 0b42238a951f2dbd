"""Reads the tables in which handlers/products says what general reasoning can't work out."""

from importlib.resources import files
from typing import TypeVar

import yaml
from pydantic import TypeAdapter

T = TypeVar("T")


def product_table(name: str, entries: type[T]) -> T:
    text = (files("handlers") / "products" / f"{name}.yaml").read_text(encoding="utf-8")
    return TypeAdapter(entries).validate_python(yaml.load(text, yaml.CSafeLoader))
