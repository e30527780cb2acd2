"""Copies of saved layouts, for when a file is damaged or good work was saved over."""

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import accumulate, pairwise
from pathlib import Path
from typing import NamedTuple

from skirmish_gui.model.basics.faults import Refusal
from skirmish_gui.storage.files import digest, read_bytes, write_bytes
from skirmish_gui.storage.layout_file import SUFFIX

MOST_OF_ONE_FILE = 6
MOST_COPIES = 200
MOST_BYTES = 100_000_000
_NAME_LENGTH = 48  # letters of four bytes each must still fit in a file's name


class EarlierCopy(NamedTuple):
    saved_at: float  # when its original was written
    path: Path
    size: int

    @property
    def original_key(self) -> str:
        return self.path.name.split(".")[0]

    @property
    def original_name(self) -> str:
        return self.path.stem.split(".", 2)[-1]


def _key(path: Path) -> str:
    return digest(os.fsencode(os.path.realpath(path)))[:16]


def _least_missed(copies: list[EarlierCopy]) -> EarlierCopy:
    """The one that was replaced soonest for its age, so many quick saves spare older work."""
    now = time.time()

    def share_of_age(pair: tuple[EarlierCopy, EarlierCopy]) -> float:
        newer, older = pair
        return (newer.saved_at - older.saved_at) / max(now - older.saved_at, 1e-9)

    return min(pairwise(copies[1:]), key=share_of_age)[1]


class EarlierCopies:
    """Every list of them has the newest first."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def _all(self) -> list[EarlierCopy]:
        copies = []
        for path in self._folder.glob(f"*{SUFFIX}"):
            with suppress(OSError):  # another window may have just deleted it
                status = path.stat()
                copies.append(EarlierCopy(status.st_mtime, path, status.st_size))
        return sorted(copies, reverse=True)

    def of(self, original: Path) -> list[EarlierCopy]:
        key = _key(original)
        return [copy for copy in self._all() if copy.original_key == key]

    def replaced(self) -> Iterator[EarlierCopy]:
        """Yield all but the last save of each file."""
        seen = set()
        for copy in self._all():
            if copy.original_key in seen:
                yield copy
            seen.add(copy.original_key)

    @contextmanager
    def around_save(self, path: Path) -> Iterator[None]:
        """Keep what the save replaces, and what it writes. A failure here never stops a save."""
        versions = []
        with suppress(Refusal, OSError):
            versions.append((read_bytes(path), min(path.stat().st_mtime, time.time())))
        yield  # nothing is copied yet, since the save may need the last room on the disk
        with suppress(Refusal, OSError):
            versions.append((read_bytes(path), time.time()))
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)  # they hold secret tasks
            for data, saved_at in versions:
                name = f"{_key(path)}.{digest(data)[:16]}.{path.stem[:_NAME_LENGTH]}{SUFFIX}"
                if not (copy := self._folder / name).exists():
                    write_bytes(copy, data, durable=False)
                os.utime(copy, (saved_at, saved_at))
            self._delete_surplus(path)

    def _delete_surplus(self, original: Path) -> None:
        while len(copies := self.of(original)) > MOST_OF_ONE_FILE:
            _least_missed(copies).path.unlink()
        own = {copy.path for copy in copies[:2]}  # however old the file that was just replaced
        copies = sorted(self._all(), key=lambda copy: copy.path not in own)
        totals = accumulate(copy.size for copy in copies)
        for count, (copy, total) in enumerate(zip(copies, totals, strict=True), start=1):
            if count > MOST_COPIES or total > MOST_BYTES:
                copy.path.unlink()
