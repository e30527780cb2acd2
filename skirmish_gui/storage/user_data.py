"""What a user keeps between games: the terrain collection, bands and house rules."""

import time
from contextlib import suppress
from pathlib import Path
from typing import Any, Generic, TypeVar

import msgspec

from skirmish_gui.model.basics.faults import Cause, Fault, Refusal, refusals_within
from skirmish_gui.model.basics.translatable import translatable
from skirmish_gui.model.board.house_rules import HouseRules
from skirmish_gui.model.play.battle import Band, Secrets
from skirmish_gui.model.play.scenario import Scenario
from skirmish_gui.model.terrain.collection import Collection
from skirmish_gui.rules.validity import piece_fault
from skirmish_gui.storage.earlier_copies import EarlierCopies
from skirmish_gui.storage.files import naming_file, read_bytes, require_readable_size, write_bytes
from skirmish_gui.storage.layout_file import parse_json, require_known_version
from skirmish_gui.storage.scenario_file import ScenarioFolder
from skirmish_gui.storage.typed_values import convert
from skirmish_gui.storage.validation import LayoutFault

T = TypeVar("T")
_VERSION = 1


class StoredFault(Cause):
    FOREIGN = translatable("The file holds something other than what Skirmish saved in it.")
    CUT_SHORT = translatable(
        "The file breaks off before its end, as happens after a crash or on a full disk."
    )
    GARBLED = translatable("The file is garbled at line {line}, character {column}.")
    IN_TERRAIN = translatable("My terrain cannot be read. {fault}")


# The JSON reader words its faults for layouts, which people edit by hand.
_REWORDED: dict[Cause, Cause] = {
    LayoutFault.FOREIGN: StoredFault.FOREIGN,
    LayoutFault.CUT_SHORT: StoredFault.CUT_SHORT,
    LayoutFault.BAD_JSON: StoredFault.GARBLED,
}


def _stored_fields(data: bytes) -> dict[str, Any]:
    try:
        fields = parse_json(data)
    except Refusal as refusal:
        fault = refusal.faults[0]
        raise Refusal(Fault(_REWORDED.get(fault.cause, fault.cause), **fault.facts)) from refusal
    require_known_version(fields, _VERSION)
    if not {"version", "value"} <= fields.keys():
        raise Refusal(Fault(StoredFault.FOREIGN))
    return fields


class UserFile(Generic[T]):
    """One value in a JSON file of its own. It is read afresh each time, as windows share it.

    Two copies lie beside it: the last version that could be read, in case the file is damaged,
    and `backup`, the version before the last change, in case that change was a mistake.
    """

    def __init__(self, path: Path, shape: Any, default: T) -> None:
        self.path, self.default = path, default
        self.backup = path.with_suffix(".backup.json")
        self._last_good = path.with_suffix(".last-good.json")
        self._contents = msgspec.defstruct("Contents", [("version", int), ("value", shape)])

    def _decode(self, data: bytes) -> T:
        value: T = msgspec.structs.astuple(convert(_stored_fields(data), self._contents))[1]
        return value

    def _read(self, path: Path) -> tuple[T, bytes]:
        data = read_bytes(path)
        with naming_file(path):
            return self._decode(data), data

    def _keep_last_good(self, data: bytes) -> None:
        with suppress(Refusal, OSError):  # a read-only folder must not stop the reading
            if not (self._last_good.exists() and self._last_good.read_bytes() == data):
                write_bytes(self._last_good, data)

    def load(self) -> T:
        if not self.path.exists():
            return self.default
        value, data = self._read(self.path)
        self._keep_last_good(data)
        return value

    def load_or(self, fallback: T) -> T:
        try:
            return self.load()
        except Refusal:
            return fallback

    def earlier_copy(self) -> T:
        """What the file held before its last change. Raises Refusal."""
        return self._read(self.backup)[0]

    def last_good_copy(self) -> T | None:
        for copy in (self._last_good, self.backup):
            with suppress(Refusal):
                return self._read(copy)[0]
        return None

    def _set_aside(self) -> None:
        stamp = time.time_ns()
        self.path.rename(self.path.with_suffix(f".unreadable-{stamp}.json"))
        good = self._last_good if self._last_good.exists() else self.backup
        if good.exists():
            good.rename(self.path.with_suffix(f".last-good-{stamp}.json"))

    def save(self, value: T) -> None:
        """A file that cannot be read is set aside with its last good copy, never overwritten."""
        data = msgspec.json.encode({"version": _VERSION, "value": value})
        require_readable_size(self.path, data)
        earlier, earlier_data = value, b""
        with naming_file(self.path):
            self.path.parent.mkdir(parents=True, exist_ok=True)
            try:
                if self.path.exists():
                    earlier, earlier_data = self._read(self.path)
            except Refusal:
                self._set_aside()
        write_bytes(self.path, data)
        if earlier != value:
            with suppress(Refusal):  # the value itself is saved
                write_bytes(self.backup, earlier_data)
        self._keep_last_good(data)


def _require_valid_pieces(collection: Collection) -> None:
    for number, owned in enumerate(collection, start=1):
        if fault := piece_fault(owned.as_piece(number)):
            raise Refusal(fault)


class _Shelf(msgspec.Struct):
    pieces: Collection  # under this key, a fault names the piece that it is in


class _CollectionFile(UserFile[Collection]):
    def _decode(self, data: bytes) -> Collection:
        with refusals_within(StoredFault.IN_TERRAIN):
            pieces = _stored_fields(data)["value"]
            if not (isinstance(pieces, list) and all(isinstance(each, dict) for each in pieces)):
                raise Refusal(Fault(StoredFault.FOREIGN))
            collection = convert({"pieces": pieces}, _Shelf).pieces
            _require_valid_pieces(collection)
        return collection


class TerrainEdits(msgspec.Struct, frozen=True):
    """Unsaved changes to the collection, with what they were made from."""

    opened: Collection
    edited: Collection


def load_terrain_edits(path: Path) -> TerrainEdits:
    data = read_bytes(path)
    with naming_file(path):
        edits = convert(parse_json(data), TerrainEdits)
        _require_valid_pieces(edits.edited)
    return edits


class UserData:
    def __init__(self, folder: Path) -> None:
        self.collection = _CollectionFile(folder / "collection.json", Collection, ())
        self.bands = UserFile[tuple[Band, ...]](folder / "bands.json", tuple[Band, ...], ())
        self.house_rules = UserFile(folder / "house-rules.json", HouseRules, HouseRules())
        self.scenarios = ScenarioFolder(folder / "scenarios")
        self.earlier_copies = EarlierCopies(folder / "earlier")
        self.scenario_draft = UserFile[Scenario | None](
            folder / "scenario-draft.json", Scenario | None, None
        )
        self.secret_tasks = UserFile[dict[str, Secrets]](
            folder / "secret-tasks.json", dict[str, Secrets], {}
        )
