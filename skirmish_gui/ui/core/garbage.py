"""Runs Python's cycle collector from the event loop, and at no other moment.

Left to itself it destroys Qt objects wherever it happens to start. On a worker's thread that
crashes, and inside another object's destructor it can wait for ever on a lock that Qt holds.
"""

import gc
from itertools import count

from PySide6.QtCore import QCoreApplication, QTimer

_MILLISECONDS = 200
_NEW_OBJECTS = 2000  # with fewer, there is no collection
_FULL_EVERY = 50  # collections; a full one takes several frames


def collect_garbage_on_a_timer() -> None:
    """From now on. It is safe to call this twice."""
    if not gc.isenabled():
        return
    gc.disable()
    collections = count(1)

    def collect() -> None:
        if gc.get_count()[0] > _NEW_OBJECTS:
            gc.collect(1 if next(collections) % _FULL_EVERY else 2)

    timer = QTimer(QCoreApplication.instance(), interval=_MILLISECONDS)
    timer.timeout.connect(collect)
    timer.start()
