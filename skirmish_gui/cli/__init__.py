"""The `skirmish` command: the window, or a subcommand that needs no display."""

import os
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager

BAD_INPUT = 2
_INTERRUPTED = 130


@contextmanager
def _on_interrupt(handler: Callable[..., object]) -> Iterator[None]:
    previous = signal.signal(signal.SIGINT, handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, previous)


def writing() -> AbstractContextManager[None]:
    """While a file is written, Ctrl+C raises, so that the unfinished draft is removed."""
    return _on_interrupt(signal.default_int_handler)


def main(arguments: Sequence[str] | None = None) -> int:
    # Our arrays are too small to gain by threads, which cost time to start and stall when busy.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        # A library that is interrupted while it loads prints tracebacks of its own, or aborts.
        with _on_interrupt(lambda *_: os._exit(_INTERRUPTED)):
            from skirmish_gui.cli.dispatch import dispatch

            return dispatch(list(sys.argv[1:] if arguments is None else arguments))
    except ImportError as error:
        if not any(sign in str(error) for sign in ("shared object", "DLL", "dlopen")):
            raise
        from skirmish_gui.system_advice import advice

        print(advice(str(error), for_window=False), file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return _INTERRUPTED
