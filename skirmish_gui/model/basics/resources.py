"""The files that ship with the program."""

from importlib import import_module
from pathlib import Path
from typing import TypeVar

import msgspec

T = TypeVar("T")


def resource(*parts: str) -> Path:
    return Path(import_module("skirmish_gui.resources").__path__[0], *parts)


def read_table(name: str, shape: type[T]) -> T:
    return msgspec.toml.decode(resource("tables", f"{name}.toml").read_bytes(), type=shape)
