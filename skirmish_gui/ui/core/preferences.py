"""Choices that are remembered between runs."""

import os
from pathlib import Path
from typing import Any, Generic, Literal, TypeVar

import msgspec
from msgspec import Struct
from PySide6.QtCore import QObject, QSettings, QStandardPaths, Signal

from skirmish_gui.model.basics.units import Unit
from skirmish_gui.text import tr

T = TypeVar("T")
Look = Literal["system", "light", "dark"]


class Setting(Struct, Generic[T], frozen=True):
    name: str
    shape: Any
    default: T


UNIT = Setting[Unit]("unit", Unit, "in")
LOOK = Setting[Look]("look", Look, "system")
LANGUAGE = Setting("language", str, "")
PHOTOS = Setting("photos", bool, True)
GRID = Setting("grid", bool, True)
GEOMETRY = Setting("geometry", bytes, b"")
RECENT = Setting[tuple[str, ...]]("recent", tuple[str, ...], ())
FOLDER = Setting("folder", str, "")


def unit_names() -> dict[Unit, str]:
    return {"in": tr("Inches"), "cm": tr("Centimetres")}


def home() -> Path:
    """Where settings, the collection and recovery copies live. SKIRMISH_HOME overrides it."""
    standard = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.GenericDataLocation)
    return Path(os.environ.get("SKIRMISH_HOME") or Path(standard, "skirmish"))


class Preferences(QObject):
    changed = Signal(Setting)

    def __init__(self) -> None:
        super().__init__()
        self._store = QSettings(str(home() / "settings.ini"), QSettings.Format.IniFormat)
        self._read: dict[str, Any] = {}

    def __getitem__(self, setting: Setting[T]) -> T:
        if setting.name not in self._read:
            try:
                stored = str(self._store.value(setting.name, ""))
                self._read[setting.name] = msgspec.json.decode(stored, type=setting.shape)
            except ValueError:
                self._read[setting.name] = setting.default
        value: T = self._read[setting.name]
        return value

    def __setitem__(self, setting: Setting[T], value: T) -> None:
        if value != self[setting]:
            self._read[setting.name] = value
            self._store.setValue(setting.name, msgspec.json.encode(value).decode())
            self.changed.emit(setting)

    def folder(self) -> Path:
        """Where the user last opened or saved something."""
        documents = QStandardPaths.writableLocation(
            QStandardPaths.StandardLocation.DocumentsLocation
        )
        return next(
            Path(p) for p in (self[FOLDER], documents, Path.home()) if p and Path(p).is_dir()
        )

    def flush(self) -> None:
        self._store.sync()
