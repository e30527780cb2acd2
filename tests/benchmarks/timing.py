import time

import numpy as np
from PySide6.QtCore import QEventLoop, QTimer


def milliseconds(work, repeats=1):
    """The time of each of several calls."""
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        work()
        times.append((time.perf_counter() - start) * 1000)
    return np.array(times)


def median_ms(work, repeats=9):
    return float(np.median(milliseconds(work, repeats)))


def pauses_until(is_done, every=10):
    """Runs the event loop as the program does, and gives how late each tick of a timer was, in ms.

    Polling in a busy loop instead would take the interpreter's lock from the workers.
    """
    loop, timer, ticks = QEventLoop(), QTimer(), [time.perf_counter()]

    def tick():
        ticks.append(time.perf_counter())
        if is_done():
            loop.quit()

    timer.timeout.connect(tick)
    timer.start(every)
    loop.exec()
    timer.stop()
    return (np.diff(ticks) * 1000 - every).clip(0).tolist()
