"""The .skirmish file: JSON that holds results, so that it outlives any change to the generator."""

import json
import re
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from skirmish_gui.model.battle import Battle, Secrets
from skirmish_gui.model.document import Document
from skirmish_gui.model.faults import Fault, Refusal
from skirmish_gui.model.game import Game
from skirmish_gui.model.layout import Layout
from skirmish_gui.storage.files import about, read_bytes, write_bytes
from skirmish_gui.storage.validation import LayoutFault, look_over, validated

SUFFIX = ".skirmish"
VERSION = 1


class Saved(Struct, frozen=True):
    document: Document
    secrets: Secrets = Secrets()

    @property
    def layout(self) -> Layout:
        return self.document.layout


class _BesideTheLayout(Struct, omit_defaults=True):
    game: Game | None = None
    battle: Battle | None = None
    secrets: Secrets = Secrets()


def encode(saved: Saved) -> bytes:
    """One key to a line and one piece to a line, so that people can read and edit it."""
    document, to_json = saved.document, msgspec.json.encode
    rest = _BesideTheLayout(document.game, document.battle, saved.secrets)
    fields = {"version": VERSION} | msgspec.to_builtins(document.layout) | msgspec.to_builtins(rest)
    pieces = b",".join(b"\n  " + to_json(piece) for piece in fields.pop("pieces", ()))
    lines = [to_json(key) + b": " + to_json(value) for key, value in fields.items()]
    lines.insert(2, b'"pieces": [' + pieces + b"]")
    return b"{" + b",\n ".join(lines) + b"}\n"


def _parse(data: bytes) -> dict[str, Any]:
    try:
        fields = json.loads(data)
    except json.JSONDecodeError as error:
        if not (error.doc.lstrip().startswith("{") or '"pieces"' in error.doc):
            raise Refusal(Fault(LayoutFault.FOREIGN)) from error
        cause = LayoutFault.BAD_JSON if "}" in error.doc[error.pos :] else LayoutFault.CUT_SHORT
        raise Refusal(Fault(cause, line=error.lineno, column=error.colno)) from error
    except UnicodeDecodeError as error:
        looks_ours = data.lstrip().startswith(b"{")
        raise Refusal(Fault(LayoutFault.NOT_UTF8 if looks_ours else LayoutFault.FOREIGN)) from error
    except (RecursionError, ValueError) as error:
        raise Refusal(Fault(LayoutFault.ABSURD)) from error
    if not isinstance(fields, dict) or not {"table", "pieces", "version"} & fields.keys():
        raise Refusal(Fault(LayoutFault.FOREIGN))
    return fields


def _require_our_version(fields: dict[str, Any]) -> None:
    version = fields.get("version")
    if isinstance(version, int | float) and version > VERSION:
        raise Refusal(Fault(LayoutFault.NEWER, version=version, known=VERSION))
    if "table" not in fields and "pieces" not in fields:
        raise Refusal(Fault(LayoutFault.FOREIGN))
    if version not in (VERSION, str(VERSION)):
        raise Refusal(Fault(LayoutFault.NO_VERSION, known=VERSION))


def _bad_value(error: msgspec.ValidationError) -> Fault:
    detail, _, where = str(error).partition(" - at `$.")
    where = where.removesuffix("`")
    if missing := re.fullmatch(r"Object missing required field `(\w+)`", detail):
        return Fault(LayoutFault.MISSING_VALUE, where=f"{where}.{missing[1]}".lstrip("."))
    return Fault(LayoutFault.BAD_VALUE, where=where, detail=detail[:200])


def decode(data: bytes) -> Saved:
    """Raises Refusal for a damaged file. A sound one that breaks the game's rules opens."""
    fields = _parse(data)
    _require_our_version(fields)
    look_over(fields)
    try:
        layout = msgspec.convert(fields, Layout, strict=False)
        rest = msgspec.convert(fields, _BesideTheLayout, strict=False)
        msgspec.json.encode((layout, rest))  # half of a surrogate pair could never be saved again
    except msgspec.ValidationError as error:
        raise Refusal(_bad_value(error)) from error
    except UnicodeEncodeError as error:
        raise Refusal(Fault(LayoutFault.NOT_UTF8)) from error
    return Saved(validated(Document(layout, rest.game, rest.battle)), rest.secrets)


def load(path: Path | str) -> Saved:
    data = read_bytes(Path(path))
    with about(Path(path)):
        return decode(data)


def save(path: Path, saved: Saved, *, durable: bool = True) -> None:
    write_bytes(path, encode(saved), durable=durable)
