"""The .skirmish file: JSON that holds results, so that it outlives any change to the generator."""

import json
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from skirmish_gui.model.battle import Battle, Secrets
from skirmish_gui.model.document import Document
from skirmish_gui.model.faults import Fault, Refusal
from skirmish_gui.model.game import Game
from skirmish_gui.model.layout import Layout
from skirmish_gui.model.table import Player
from skirmish_gui.storage import version_1
from skirmish_gui.storage.files import (
    FileFault,
    KnownFile,
    digest,
    naming_file,
    read_bytes,
    write_bytes,
)
from skirmish_gui.storage.typed_values import convert
from skirmish_gui.storage.validation import LayoutFault, check_raw_fields, validated

SUFFIX = ".skirmish"
VERSION = 2
_EXPORT_SUFFIXES = (".pdf", ".svg", ".png")


class Saved(Struct, frozen=True):
    document: Document
    secrets: Secrets = Secrets()
    computer_seats: tuple[Player, ...] = ()

    @property
    def layout(self) -> Layout:
        return self.document.layout


class _BesideTheLayout(Struct, omit_defaults=True):
    game: Game | None = None
    battle: Battle | None = None
    secrets: Secrets = Secrets()
    computer_seats: tuple[Player, ...] = ()


def encode(saved: Saved) -> bytes:
    """One key to a line and one piece to a line, so that people can read and edit it."""
    document, to_json = saved.document, msgspec.json.encode
    rest = _BesideTheLayout(document.game, document.battle, saved.secrets, saved.computer_seats)
    fields = {"version": VERSION} | msgspec.to_builtins(document.layout) | msgspec.to_builtins(rest)
    pieces = b",".join(b"\n  " + to_json(piece) for piece in fields.pop("pieces", ()))
    lines = [to_json(key) + b": " + to_json(value) for key, value in fields.items()]
    lines.insert(2, b'"pieces": [' + pieces + b"]")
    return b"{" + b",\n ".join(lines) + b"}\n"


def parse_json(data: bytes) -> dict[str, Any]:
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
    if not isinstance(fields, dict):
        raise Refusal(Fault(LayoutFault.FOREIGN))
    return fields


def require_known_version(fields: dict[str, Any], known: int) -> None:
    version = fields.get("version")
    if isinstance(version, int | float) and version > known:
        raise Refusal(Fault(LayoutFault.NEWER, version=version, known=known))


def _version(fields: dict[str, Any]) -> int:
    require_known_version(fields, VERSION)
    if "table" not in fields and "pieces" not in fields:
        raise Refusal(Fault(LayoutFault.FOREIGN))
    for version in range(1, VERSION + 1):
        if fields.get("version") in (version, str(version)):
            return version
    raise Refusal(Fault(LayoutFault.NO_VERSION, known=VERSION))


def decode(data: bytes) -> Saved:
    """Raises Refusal for a damaged file. A valid one that breaks the game's rules opens."""
    fields = parse_json(data)
    is_old = _version(fields) == 1
    check_raw_fields(fields, version_1.KEYS if is_old else ())
    if is_old:
        fields = version_1.upgraded_fields(fields)
    layout, rest = convert(fields, Layout), convert(fields, _BesideTheLayout)
    try:
        msgspec.json.encode((layout, rest))  # half of a surrogate pair could never be saved again
    except UnicodeEncodeError as error:
        raise Refusal(Fault(LayoutFault.NOT_UTF8)) from error
    document = validated(Document(layout, rest.game, rest.battle), rest.secrets)
    document = version_1.upgraded_record(document) if is_old else document
    return Saved(document, rest.secrets, rest.computer_seats)


def open_file(path: Path) -> tuple[Saved, KnownFile]:
    data = read_bytes(path)
    with naming_file(path):
        return decode(data), KnownFile(path, digest(data))


def load(path: Path | str) -> Saved:
    return open_file(Path(path))[0]


def require_layout_name(path: Path) -> None:
    """A layout under the name of a sheet or picture would open in no program."""
    with naming_file(path):
        if (suffix := path.suffix.lower()) in _EXPORT_SUFFIXES:
            raise Refusal(Fault(FileFault.EXPORT_SUFFIX, suffix=suffix))


def save(path: Path, saved: Saved, *, durable: bool = True) -> KnownFile:
    require_layout_name(path)
    data = encode(saved)
    write_bytes(path, data, durable=durable)
    return KnownFile(path, digest(data))
