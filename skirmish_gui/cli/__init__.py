"""The `skirmish` command: the window, or a subcommand that needs no display."""

import os
import sys
from collections.abc import Sequence

BAD_INPUT = 2


def main(arguments: Sequence[str] | None = None) -> int:
    # Our arrays are too small to gain by threads, which cost time to start and stall when busy.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        from skirmish_gui.cli.dispatch import dispatch

        return dispatch(list(sys.argv[1:] if arguments is None else arguments))
    except ImportError as error:
        if not any(sign in str(error) for sign in ("shared object", "DLL", "dlopen")):
            raise
        from skirmish_gui.system_advice import advice

        print(advice(str(error), for_window=False), file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return 130
