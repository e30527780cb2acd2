"""The .skirmish file: JSON that holds results, so that it outlives any change to the generator."""

import json
from datetime import date
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from skirmish_gui.model.basics.faults import Fault, Refusal, refusals_within
from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.board.table import Player
from skirmish_gui.model.document import Document
from skirmish_gui.model.evening import (
    MAX_ROUNDS,
    MAX_TABLES,
    Evening,
    EveningTable,
    Round,
    TypedScores,
)
from skirmish_gui.model.play.battle import Battle, Secrets
from skirmish_gui.model.play.game import Game
from skirmish_gui.model.request import Origin
from skirmish_gui.model.terrain.collection import Collection
from skirmish_gui.rules.evening.players import seated_at
from skirmish_gui.rules.faults import Rule
from skirmish_gui.storage import version_1, version_2
from skirmish_gui.storage.files import (
    FileFault,
    KnownFile,
    digest,
    naming_file,
    read_bytes,
    require_readable_size,
    write_bytes,
)
from skirmish_gui.storage.shared_photos import put_photos_back, take_photos_out
from skirmish_gui.storage.typed_values import convert
from skirmish_gui.storage.validation import (
    LayoutFault,
    check_evening,
    check_evening_table,
    check_raw_fields,
    validated,
)

SUFFIX = ".skirmish"
VERSION = 3
_EXPORT_SUFFIXES = (".pdf", ".svg", ".png", ".jpg", ".jpeg", ".dd2vtt", ".uvtt")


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
    origin: Origin | None = None
    secrets: Secrets = Secrets()
    computer_seats: tuple[Player, ...] = ()


class _OnAnEvening(Struct, omit_defaults=True):
    typed_scores: TypedScores = ()
    outright_winner: Player | None = None


class _Round(Struct):
    tables: list[dict[str, Any]]


class _Evening(Struct, omit_defaults=True):
    title: str = ""
    day: date | None = None
    shelf: Collection | None = None
    players: tuple[str, ...] | None = None  # without the key, those who are seated
    round: Annotated[int, Meta(ge=1)] = 1  # that `tables` belong to
    tables: list[dict[str, Any]] = []
    other_rounds: list[_Round] = []


Work = Saved | Evening  # what a file holds


def _written(fields: dict[str, Any]) -> bytes:
    """A line to each key, piece, table and photograph, so that people can read and edit it."""
    to_json, lines = msgspec.json.encode, []
    for key, value in fields.items():
        if key in ("pieces", "tables", "other_rounds", "photos"):
            write = _written if key in ("tables", "other_rounds") else to_json
            items = (b"\n  " + write(each) for each in value)
            lines.append(to_json(key) + b": [" + b",".join(items) + b"]")
        else:
            lines.append(to_json(key) + b": " + to_json(value))
    return b"{" + b",\n ".join(lines) + b"}"


def _fields(saved: Saved) -> dict[str, Any]:
    document = saved.document
    rest = _BesideTheLayout(
        document.game, document.battle, document.origin, saved.secrets, saved.computer_seats
    )
    fields: dict[str, Any] = msgspec.to_builtins(document.layout)
    fields.setdefault("pieces", ())
    fields.update(msgspec.to_builtins(rest))
    return fields


def _round_fields(tables: Round) -> dict[str, Any]:
    each = (
        _fields(Saved(table.document, table.secrets))
        | msgspec.to_builtins(_OnAnEvening(table.typed_scores, table.outright_winner))
        for table in tables
    )
    return {"tables": list(each)}


def encode(work: Work) -> bytes:
    if isinstance(work, Saved):
        fields = _fields(work)
    else:
        players = None if list(work.players) == seated_at(work.tables) else work.players
        head = _Evening(work.title, work.day, work.shelf, players, work.round_index + 1)
        fields = msgspec.to_builtins(head) | _round_fields(work.tables)
        if work.other_rounds:
            fields["other_rounds"] = list(map(_round_fields, work.other_rounds))
    photos = take_photos_out(fields)
    return _written({"version": VERSION} | fields | ({"photos": photos} if photos else {})) + b"\n"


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


def _is_evening(fields: dict[str, Any]) -> bool:
    return isinstance(fields.get("tables"), list) and "table" not in fields


def _version(fields: dict[str, Any]) -> int:
    require_known_version(fields, VERSION)
    if "table" not in fields and "pieces" not in fields and not _is_evening(fields):
        raise Refusal(Fault(LayoutFault.FOREIGN))
    for version in range(1, VERSION + 1):
        if fields.get("version") in (version, str(version)):
            return version
    raise Refusal(Fault(LayoutFault.NO_VERSION, known=VERSION))


def _require_savable(*values: object) -> None:
    try:
        msgspec.json.encode(values)  # half of a surrogate pair could never be saved again
    except UnicodeEncodeError as error:
        raise Refusal(Fault(LayoutFault.NOT_UTF8)) from error


def _saved(fields: dict[str, Any], version: int) -> Saved:
    """Each older version's fields are brought up to the next, and then its document."""
    older_keys = {1: version_1.KEYS + version_2.KEYS, 2: version_2.KEYS}
    check_raw_fields(fields, older_keys.get(version, ()))
    if version <= 1:
        fields = version_1.upgraded_fields(fields)
    if version <= 2:
        fields = version_2.upgraded_fields(fields)
    layout, rest = convert(fields, Layout), convert(fields, _BesideTheLayout)
    _require_savable(layout, rest)
    document = Document(layout, rest.game, rest.battle, rest.origin)
    if version <= 2:
        document = version_2.upgraded_table(document)
    document = validated(document, rest.secrets)
    if version <= 2:
        document = version_2.with_homes(document)
    if version <= 1:
        document = version_1.upgraded_record(document)
    return Saved(document, rest.secrets, rest.computer_seats)


def _evening_table(fields: dict[str, Any], version: int, number: int) -> EveningTable:
    with refusals_within(LayoutFault.IN_TABLE, number=number):
        saved = _saved(fields, max(version, 2))  # the first version had no club nights
        result = convert(fields, _OnAnEvening)
        table = EveningTable(
            saved.document, saved.secrets, result.typed_scores, result.outright_winner
        )
        check_evening_table(table)
    return table


def _round(tables: list[dict[str, Any]], version: int) -> Round:
    if len(tables) > MAX_TABLES:
        raise Refusal(Fault(Rule.TOO_MANY_TABLES, count=len(tables), most=MAX_TABLES))
    return tuple(_evening_table(each, version, n) for n, each in enumerate(tables, start=1))


def _other_rounds(head: _Evening, version: int) -> tuple[Round, ...]:
    count = len(head.other_rounds) + 1
    if count > MAX_ROUNDS:
        raise Refusal(Fault(LayoutFault.TOO_MANY_ROUNDS, count=count, most=MAX_ROUNDS))
    if head.round > count:
        raise Refusal(Fault(LayoutFault.NO_SUCH_ROUND, number=head.round))
    numbers = (number for number in range(1, count + 1) if number != head.round)
    rounds = []
    for number, each in zip(numbers, head.other_rounds, strict=True):
        with refusals_within(LayoutFault.IN_ROUND, number=number):
            rounds.append(_round(each.tables, version))
    return tuple(rounds)


def _evening(fields: dict[str, Any], version: int) -> Evening:
    head = convert(fields, _Evening)
    _require_savable(head.title, head.shelf, head.players)
    check_evening(fields, _Evening.__struct_fields__, head.shelf)
    tables, others = _round(head.tables, version), _other_rounds(head, version)
    names = seated_at(tables) if head.players is None else head.players
    players = tuple(dict.fromkeys(filter(None, names)))
    return Evening(head.title, head.day, tables, head.shelf, players, head.round - 1, others)


def decode_work(data: bytes) -> Work:
    """Raises Refusal for a damaged file. A valid one that breaks the game's rules opens."""
    fields = parse_json(data)
    version = _version(fields)
    put_photos_back(fields)
    return _evening(fields, version) if _is_evening(fields) else _saved(fields, version)


def one_table(work: Work) -> Saved:
    if isinstance(work, Evening):
        raise Refusal(Fault(LayoutFault.AN_EVENING))
    return work


def decode(data: bytes) -> Saved:
    return one_table(decode_work(data))


def open_file(path: Path) -> tuple[Work, KnownFile]:
    data = read_bytes(path)
    with naming_file(path):
        return decode_work(data), KnownFile(path, digest(data))


def load(path: Path | str) -> Saved:
    """One table."""
    data = read_bytes(Path(path))
    with naming_file(Path(path)):
        return decode(data)


def require_layout_name(path: Path) -> None:
    """A layout under the name of a sheet or picture would open in no program."""
    with naming_file(path):
        if (suffix := path.suffix.lower()) in _EXPORT_SUFFIXES:
            raise Refusal(Fault(FileFault.EXPORT_SUFFIX, suffix=suffix))


def save(path: Path, work: Work, *, durable: bool = True) -> KnownFile:
    require_layout_name(path)
    data = encode(work)
    require_readable_size(path, data)
    write_bytes(path, data, durable=durable)
    return KnownFile(path, digest(data))
