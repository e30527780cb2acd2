"""Reading within the size limit, and writing so that a failure leaves the old file whole."""

import errno
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from enum import Enum, auto
from pathlib import Path

from skirmish_gui.model.faults import Fault, Refusal
from skirmish_gui.model.limits import MAX_FILE_BYTES


class FileFault(Enum):
    IN_FILE = auto()  # wraps another fault with the file's name
    MISSING = auto()
    IS_FOLDER = auto()
    IS_FILE = auto()
    NOT_PERMITTED = auto()
    DISK_FULL = auto()
    SYSTEM = auto()
    TOO_LARGE = auto()
    EMPTY = auto()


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


@contextmanager
def about(path: Path) -> Iterator[None]:
    """Turn whatever goes wrong inside into a refusal that names this file."""
    try:
        try:
            yield
        except OSError as error:
            cause = _CAUSES.get(error.errno, FileFault.SYSTEM)
            raise Refusal(Fault(cause, reason=error.strerror or error)) from error
    except Refusal as refusal:
        named = (Fault(FileFault.IN_FILE, path=path, fault=fault) for fault in refusal.faults)
        raise Refusal(*named) from refusal


def read_bytes(path: Path) -> bytes:
    with about(path), path.open("rb") as file:
        data = file.read(MAX_FILE_BYTES + 1)
        if len(data) > MAX_FILE_BYTES:
            raise Refusal(Fault(FileFault.TOO_LARGE, megabytes=MAX_FILE_BYTES // 1_000_000))
        if not data.strip():
            raise Refusal(Fault(FileFault.EMPTY))
    return data


def write_bytes(path: Path, data: bytes, *, durable: bool = True) -> None:
    """Write beside the target, then rename. `durable` also waits for the disk."""
    with about(path):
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
            draft.replace(target)
        except BaseException:
            draft.unlink(missing_ok=True)
            raise
