"""What a user keeps between games: the terrain collection, bands and house rules."""

import time
from contextlib import suppress
from pathlib import Path
from typing import Any, Generic, TypeVar

import msgspec

from skirmish_gui.model.battle import Band, Secrets
from skirmish_gui.model.collection import Collection
from skirmish_gui.model.faults import Refusal
from skirmish_gui.model.house_rules import HouseRules
from skirmish_gui.model.scenario import Scenario
from skirmish_gui.rules.validity import piece_fault
from skirmish_gui.storage.files import naming_file, read_bytes, require_readable_size, write_bytes
from skirmish_gui.storage.layout_file import parse_json, require_known_version
from skirmish_gui.storage.scenario_file import ScenarioFolder
from skirmish_gui.storage.typed_values import convert

T = TypeVar("T")
_VERSION = 1


class UserFile(Generic[T]):
    """One value in a JSON file of its own. It is read afresh each time, as windows share it.

    A copy of the last version that could be read lies beside it.
    """

    def __init__(self, path: Path, shape: Any, default: T) -> None:
        self.path, self.default = path, default
        self._backup = path.with_suffix(".backup.json")
        self._contents = msgspec.defstruct("Contents", [("version", int), ("value", shape)])

    def _validate(self, value: T) -> None:
        """For whatever its type cannot say."""

    def _decode(self, data: bytes) -> T:
        fields = parse_json(data)
        require_known_version(fields, _VERSION)
        value: T = msgspec.structs.astuple(convert(fields, self._contents))[1]
        self._validate(value)
        return value

    def _back_up(self, data: bytes) -> None:
        with suppress(Refusal, OSError):  # a read-only folder must not stop the reading
            if not (self._backup.exists() and self._backup.read_bytes() == data):
                write_bytes(self._backup, data)

    def load(self) -> T:
        if not self.path.exists():
            return self.default
        data = read_bytes(self.path)
        with naming_file(self.path):
            value = self._decode(data)
        self._back_up(data)
        return value

    def load_or(self, fallback: T) -> T:
        try:
            return self.load()
        except Refusal:
            return fallback

    def last_good_copy(self) -> T | None:
        try:
            return self._decode(read_bytes(self._backup))
        except Refusal:
            return None

    def save(self, value: T) -> None:
        """A file that cannot be read is set aside with its last good copy, never overwritten."""
        data = msgspec.json.encode({"version": _VERSION, "value": value})
        require_readable_size(self.path, data)
        with naming_file(self.path):
            self.path.parent.mkdir(parents=True, exist_ok=True)
            try:
                self.load()
            except Refusal:
                stamp = time.time_ns()
                self.path.rename(self.path.with_suffix(f".unreadable-{stamp}.json"))
                if self._backup.exists():
                    self._backup.rename(self.path.with_suffix(f".last-good-{stamp}.json"))
        write_bytes(self.path, data)
        self._back_up(data)


def _require_valid_pieces(collection: Collection) -> None:
    if faults := [fault for owned in collection if (fault := piece_fault(owned.as_piece(0)))]:
        raise Refusal(*faults)


class _CollectionFile(UserFile[Collection]):
    def _validate(self, value: Collection) -> None:
        _require_valid_pieces(value)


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
        self.scenario_draft = UserFile[Scenario | None](
            folder / "scenario-draft.json", Scenario | None, None
        )
        self.secret_tasks = UserFile[dict[str, Secrets]](
            folder / "secret-tasks.json", dict[str, Secrets], {}
        )
