"""Copies of unsaved work on disk, for the next start after a crash or a power cut.

Each piece of work has numbered copies of its own, and its window holds a lock beside them. Copies
whose lock can be taken belong to no living window.
"""

import os
import time
from collections.abc import Callable, Iterator
from concurrent.futures import wait
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QLockFile, QObject, QTimer

from skirmish_gui.model.basics.faults import Fault, Refusal
from skirmish_gui.storage.files import FileFault, KnownFile, flush_to_disk, naming_file, write_bytes
from skirmish_gui.storage.layout_file import SUFFIX
from skirmish_gui.ui.core.background import Job
from skirmish_gui.ui.core.preferences import home

T = TypeVar("T")
TERRAIN_SUFFIX = ".terrain"  # unsaved edits in My terrain
COPIES_KEPT = 3
DISCARDED_DAYS = 14
_FLUSH_MILLISECONDS = 250


def _folder() -> Path:
    return home() / "recovery"


def _discarded_folder() -> Path:
    return _folder() / "discarded"


def _flush(copies: list[Path], origin: Path) -> None:
    """Older copies go only once the newest is safely on the disk."""
    with suppress(OSError):
        for path in (*copies[:1], *filter(Path.exists, [origin])):
            flush_to_disk(path)
        for path in copies[COPIES_KEPT:]:
            path.unlink()


class RecoveryCopies(QObject):
    """Of one piece of work: a layout, or the edits in My terrain."""

    def __init__(self, suffix: str, stem: Path | None = None) -> None:
        super().__init__()
        self.suffix, self.stem = suffix, stem or _folder() / os.urandom(16).hex()
        self._origin = self.stem.with_suffix(".origin")
        self._lock = QLockFile(str(self.stem.with_suffix(".lock")))
        self._lock.setStaleLockTime(0)  # only its owner's death frees it, never its age
        self._written, self._noted = 0, b""
        self._flushing: Job[None] | None = None
        self._timer = QTimer(self, singleShot=True, interval=_FLUSH_MILLISECONDS)
        self._timer.timeout.connect(self._flush_in_background)

    def paths(self) -> list[Path]:
        """The newest first."""
        return sorted(self.stem.parent.glob(f"{self.stem.name}*{self.suffix}"), reverse=True)

    def _claim(self) -> bool:
        return self._lock.isLocked() or self._lock.tryLock(0)

    def adopt(self) -> bool:
        """Whether no living window owns them. A full or read-only disk takes no lock."""
        if self._claim():
            return True
        self._lock.removeStaleLockFile()  # the system refuses this while its owner lives
        unowned = self._claim() or not Path(self._lock.fileName()).exists()
        return unowned or not os.access(self.stem.parent, os.W_OK)

    def write(self, data: bytes, origin: KnownFile | None = None) -> None:
        """It does not wait for the disk, which would cost a frame. Raises Refusal."""
        with naming_file(self.stem.parent):
            self.stem.parent.mkdir(parents=True, exist_ok=True)
        self._claim()
        note = os.fsencode(origin.path) + b"\0" + origin.digest.encode() if origin else b""
        if note != self._noted:
            write_bytes(self._origin, note, durable=False)
            self._noted = note
        self._written += 1
        write_bytes(self.stem.with_suffix(f".{self._written:09}{self.suffix}"), data, durable=False)
        if not self._timer.isActive():
            self._timer.start()

    def _flush_in_background(self) -> None:
        if self._flushing and not self._flushing.future.done():
            self._timer.start()
            return
        copies, origin = self.paths(), self._origin
        self._flushing = Job(self, lambda _: _flush(copies, origin)).when_done(lambda _: None)

    def flush_now(self) -> None:
        self._stop_flushing()
        _flush(self.paths(), self._origin)

    def _stop_flushing(self) -> None:
        self._timer.stop()
        if self._flushing:
            wait([self._flushing.future])

    def read(self, load: Callable[[Path], T]) -> tuple[T, Path]:
        """The newest copy that is whole. Raises the newest one's Refusal if none is."""
        refusals = []
        for path in self.paths():
            try:
                return load(path), path
            except Refusal as refusal:
                refusals.append(refusal)
        raise next(iter(refusals), Refusal(Fault(FileFault.MISSING)))

    def origin(self) -> KnownFile | None:
        """The user's own file, if the work had one, as it was when the work began."""
        with suppress(OSError):
            path, _, digest = self._origin.read_bytes().partition(b"\0")
            if path:
                return KnownFile(Path(os.fsdecode(path)), os.fsdecode(digest))
        return None

    def _clear(self, remove: Callable[[Path], object]) -> None:
        self._stop_flushing()
        for path in (*self.paths(), self._origin):
            with suppress(OSError):
                remove(path)
        self._noted = b""
        self.release()

    def delete(self) -> None:
        """For work that is safe elsewhere."""
        self._clear(Path.unlink)

    def discard(self) -> None:
        """For work that was given up. It can be had back for some days."""
        name = os.urandom(16).hex()

        def move(path: Path) -> None:
            _discarded_folder().mkdir(exist_ok=True)
            moved = path.replace(_discarded_folder() / "".join([name, *path.suffixes]))
            os.utime(moved)

        self._clear(move)

    def release(self) -> None:
        self._lock.unlock()


def _work_in(folder: Path) -> Iterator[RecoveryCopies]:
    """The newest first."""
    with suppress(OSError):
        paths = [path for path in folder.iterdir() if path.suffix in (SUFFIX, TERRAIN_SUFFIX)]
        paths.sort(key=lambda path: -path.stat().st_mtime)
        for name, suffix in dict.fromkeys((path.name.split(".")[0], path.suffix) for path in paths):
            yield RecoveryCopies(suffix, folder / name)


def left_behind() -> Iterator[RecoveryCopies]:
    """Every window's unsaved work. That of a living one cannot be adopted."""
    return _work_in(_folder())


def discarded() -> Iterator[RecoveryCopies]:
    return _work_in(_discarded_folder())


def delete_expired() -> None:
    with suppress(OSError):
        for path in _discarded_folder().iterdir():
            if time.time() - path.stat().st_mtime > DISCARDED_DAYS * 24 * 60 * 60:
                path.unlink()
