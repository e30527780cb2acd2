"""Writing to the terminal, or to whatever stands in for it."""

import os
import sys
from typing import TextIO


def discard(stream: TextIO) -> None:
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _write(stream: TextIO, lines: tuple[object, ...]) -> None:
    """The command goes on when a reader such as `head` has had enough, so its status is true."""
    try:
        print(*lines, sep="\n", file=stream, flush=True)
    except BrokenPipeError:
        discard(stream)


def say(*lines: object) -> None:
    _write(sys.stdout, lines)


def warn(*lines: object) -> None:
    _write(sys.stderr, lines)
