"""A copy of unsaved work, rewritten after every gesture, for the next start after a crash.

Each window has files of its own and holds a lock beside them. A copy whose lock can be taken
belongs to no living window.
"""

import os
from collections.abc import Container
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QLockFile

from skirmish_gui.storage import Saved, save
from skirmish_gui.storage.files import about, write_bytes
from skirmish_gui.storage.layout_file import SUFFIX
from skirmish_gui.ui.preferences import home


def _folder() -> Path:
    return home() / "recovery"


class RecoveryCopy:
    def __init__(self, path: Path | None = None) -> None:
        self.path = path or _folder() / f"{os.urandom(16).hex()}{SUFFIX}"
        self._origin = self.path.with_suffix(".origin")
        self._lock = QLockFile(str(self.path.with_suffix(".lock")))
        self._lock.setStaleLockTime(0)  # only its owner's death frees it, never its age
        self._noted: Path | None = None

    def claim(self) -> bool:
        return self._lock.isLocked() or self._lock.tryLock(0)

    def adopt(self) -> bool:
        """Whether no living window owns it. On a full or read-only disk, no lock can be written."""
        if self.claim():
            return True
        self._lock.removeStaleLockFile()  # the system refuses this while its owner lives
        unowned = self.claim() or not Path(self._lock.fileName()).exists()
        return unowned or not os.access(self.path.parent, os.W_OK)

    def write(self, saved: Saved, origin: Path | None) -> None:
        """Raises Refusal, leaving the last copy whole."""
        with about(self.path.parent):
            self.path.parent.mkdir(parents=True, exist_ok=True)
        self.claim()
        if origin and origin != self._noted:
            write_bytes(self._origin, os.fsencode(origin), durable=False)
            self._noted = origin
        # Waiting for the disk would cost a frame, and a killed process loses nothing without it.
        save(self.path, saved, durable=False)

    def origin(self) -> Path | None:
        """The user's own file, if the work had one."""
        with suppress(OSError):
            return Path(os.fsdecode(self._origin.read_bytes()))
        return None

    def discard(self) -> None:
        with suppress(OSError):
            self.path.unlink(missing_ok=True)
            self._origin.unlink(missing_ok=True)
        self._noted = None
        self.release()

    def release(self) -> None:
        self._lock.unlock()


def claim_orphan(passed_over: Container[Path]) -> RecoveryCopy | None:
    """The newest copy that no living window owns."""
    with suppress(OSError):
        paths = sorted(_folder().glob(f"*{SUFFIX}"), key=lambda path: -path.stat().st_mtime)
        copies = (RecoveryCopy(path) for path in paths if path not in passed_over)
        return next((copy for copy in copies if copy.adopt()), None)
    return None
