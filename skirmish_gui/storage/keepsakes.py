"""What a user keeps between games: the terrain collection, bands and house rules."""

import json
import time
from pathlib import Path
from typing import Any, Generic, TypeVar

import msgspec

from skirmish_gui.model.battle import Band
from skirmish_gui.model.collection import Collection
from skirmish_gui.model.faults import Fault, Refusal
from skirmish_gui.model.house_rules import HouseRules
from skirmish_gui.rules.soundness import piece_fault
from skirmish_gui.storage.files import about, read_bytes, write_bytes
from skirmish_gui.storage.validation import LayoutFault

T = TypeVar("T")

_VERSION = 1
_DAMAGE = (msgspec.ValidationError, ValueError, KeyError, TypeError, RecursionError)


class Keepsake(Generic[T]):
    """One value in a JSON file of its own. It is read afresh each time, as windows share it."""

    def __init__(self, path: Path, shape: Any, default: T) -> None:
        self.path, self._shape, self.default = path, shape, default

    def _require_sense(self, value: T) -> None:
        """For whatever its type cannot say."""

    def load(self) -> T:
        if not self.path.exists():
            return self.default
        data = read_bytes(self.path)
        with about(self.path):
            try:
                stored = json.loads(data)
                if (version := stored["version"]) > _VERSION:
                    raise Refusal(Fault(LayoutFault.NEWER, version=version, known=_VERSION))
                value: T = msgspec.convert(stored["value"], self._shape)
            except _DAMAGE as error:
                raise Refusal(Fault(LayoutFault.UNREADABLE, detail=error)) from error
            self._require_sense(value)
        return value

    def save(self, value: T) -> None:
        """A file that cannot be read is set aside, never overwritten."""
        with about(self.path):
            self.path.parent.mkdir(parents=True, exist_ok=True)
            try:
                self.load()
            except Refusal:
                self.path.rename(self.path.with_suffix(f".unreadable-{time.time_ns()}.json"))
        write_bytes(self.path, msgspec.json.encode({"version": _VERSION, "value": value}))


class _KeptCollection(Keepsake[Collection]):
    def _require_sense(self, value: Collection) -> None:
        if faults := [fault for owned in value if (fault := piece_fault(owned.as_piece(0)))]:
            raise Refusal(*faults)


class Keepsakes:
    def __init__(self, folder: Path) -> None:
        self.collection = _KeptCollection(folder / "collection.json", Collection, ())
        self.bands = Keepsake[tuple[Band, ...]](folder / "bands.json", tuple[Band, ...], ())
        self.house_rules = Keepsake(folder / "house-rules.json", HouseRules, HouseRules())
