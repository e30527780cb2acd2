"""Reading within the size limit, and writing so that a failure leaves the old file whole."""

import errno
import hashlib
import os
import shutil
import sys
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from skirmish_gui.model.basics.faults import Cause, Fault, Refusal, refusals_within
from skirmish_gui.model.basics.limits import MAX_FILE_BYTES
from skirmish_gui.model.basics.translatable import translatable

_MOST_MEGABYTES = MAX_FILE_BYTES // 1_000_000
_PAUSES = (0.01, 0.03, 0.1, 0.2, 0.4, 0.8, 1.5)  # seconds


class FileFault(Cause):
    IN_FILE = translatable("{path}: {fault}")  # wraps another fault with the file's name
    MISSING = translatable("There is no such file or folder.")
    IS_FOLDER = translatable("This is a folder, not a file.")
    IS_FILE = translatable("This is a file, not a folder.")
    NOT_PERMITTED = translatable(
        "Permission was denied: the file or its folder is protected, or another program holds it."
    )
    DISK_FULL = translatable("The disk is full.")
    SYSTEM = translatable("The system reports: {reason}.")
    TOO_LARGE = translatable("The file is over the limit of {megabytes} MB.")
    WOULD_BE_TOO_LARGE = translatable(
        "The file would be over the limit of {megabytes} MB. Remove some photographs or tables."
    )
    EMPTY = translatable("The file is empty.")
    EXISTS = translatable("The file exists. Choose another name, or add --force to replace it.")
    IS_INPUT = translatable(
        "This file is being read, so it cannot also be written. Choose another name."
    )
    EXPORT_SUFFIX = translatable(
        "A layout is saved as .skirmish. To get a {suffix} file from it, use export."
    )


_CAUSES: dict[int | None, FileFault] = {
    errno.ENOENT: FileFault.MISSING,
    errno.ENOTDIR: FileFault.MISSING,
    errno.EISDIR: FileFault.IS_FOLDER,
    errno.EEXIST: FileFault.IS_FILE,
    errno.EACCES: FileFault.NOT_PERMITTED,
    errno.EPERM: FileFault.NOT_PERMITTED,
    errno.EROFS: FileFault.NOT_PERMITTED,
    errno.ENOSPC: FileFault.DISK_FULL,
}


def _cause(error: OSError) -> FileFault:
    if error.errno == errno.EINVAL and set(str(error.filename)) & set("*?"):
        return FileFault.MISSING  # no file on Windows can have a pattern for its name
    return _CAUSES.get(error.errno, FileFault.SYSTEM)


@contextmanager
def naming_file(path: Path) -> Iterator[None]:
    """Turn whatever goes wrong inside into a refusal that names this file."""
    with refusals_within(FileFault.IN_FILE, path=path):
        try:
            yield
        except OSError as error:
            raise Refusal(Fault(_cause(error), reason=error.strerror or error)) from error


def read_bytes(path: Path) -> bytes:
    with naming_file(path), path.open("rb") as file:
        data = file.read(MAX_FILE_BYTES + 1)
        if len(data) > MAX_FILE_BYTES:
            raise Refusal(Fault(FileFault.TOO_LARGE, megabytes=_MOST_MEGABYTES))
        if not data.strip():
            raise Refusal(Fault(FileFault.EMPTY))
    return data


def require_readable_size(path: Path, data: bytes) -> None:
    """What could not be opened again must not replace what can."""
    with naming_file(path):
        if len(data) > MAX_FILE_BYTES:
            raise Refusal(Fault(FileFault.WOULD_BE_TOO_LARGE, megabytes=_MOST_MEGABYTES))


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


class KnownFile(NamedTuple):
    """A file, and the digest of what it held when it was last read or written here."""

    path: Path
    digest: str

    def has_changed(self) -> bool:
        """A file that has gone has nothing to lose."""
        try:
            return digest(read_bytes(self.path)) != self.digest
        except Refusal:
            return self.path.is_file()


def unused_path(path: Path) -> Path:
    """`name (2).suffix`, or the first higher number that is free."""
    numbered = (path.with_stem(f"{path.stem} ({number})") for number in count(2))
    return next(candidate for candidate in numbered if not os.path.lexists(candidate))


def ending_in(path: Path, suffixes: Sequence[str]) -> Path:
    """Add the first suffix unless the name has one of them. Any other dot is part of the name."""
    return path if path.suffix.lower() in suffixes else path.with_name(path.name + suffixes[0])


def require_not_input(output: Path, inputs: Iterable[Path]) -> None:
    """Links, and other spellings of one path, count as the same file."""
    with naming_file(output):
        if output.exists() and any(path.exists() and output.samefile(path) for path in inputs):
            raise Refusal(Fault(FileFault.IS_INPUT))


def require_new(output: Path) -> None:
    with naming_file(output):
        if output.is_file():
            raise Refusal(Fault(FileFault.EXISTS))


def _replace(draft: Path, target: Path) -> None:
    """On Windows it fails for as long as a scanner or a sync program has either file open."""
    for pause in _PAUSES if sys.platform == "win32" else ():
        with suppress(PermissionError):
            draft.replace(target)
            return
        time.sleep(pause)
    draft.replace(target)


def write_bytes(path: Path, data: bytes, *, durable: bool = True) -> None:
    """Write beside the target, then rename. `durable` also waits for the disk."""
    with naming_file(path):
        target = Path(os.path.realpath(path))  # a link stays a link
        if target.is_dir():
            raise Refusal(Fault(FileFault.IS_FOLDER))
        # A rename would quietly replace a protected file, or a device.
        if target.exists() and not (target.is_file() and os.access(target, os.W_OK)):
            raise Refusal(Fault(FileFault.NOT_PERMITTED))
        draft = target.with_name(f".{os.urandom(16).hex()}.part")
        try:
            with draft.open("xb") as file:
                file.write(data)
                if durable:
                    file.flush()
                    os.fsync(file.fileno())
            with suppress(OSError):  # a new file, or a disk with no permissions
                shutil.copymode(target, draft)
            _replace(draft, target)
        except BaseException:
            with suppress(OSError):
                draft.unlink()
            raise


def flush_to_disk(path: Path) -> None:
    """Wait until a file that was written without `durable` would survive a power cut."""
    with path.open("r+b") as file:
        os.fsync(file.fileno())
    if os.name == "posix":  # there, its name is kept in the folder's own data
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
