"""The files that ship with the program."""

from importlib.resources import files
from pathlib import Path
from typing import TypeVar

import msgspec

T = TypeVar("T")


def resource(*parts: str) -> Path:
    return Path(str(files("skirmish_gui.resources"))).joinpath(*parts)


def read_table(name: str, shape: type[T]) -> T:
    return msgspec.toml.decode(resource("tables", f"{name}.toml").read_bytes(), type=shape)
