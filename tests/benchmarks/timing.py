import time

import numpy as np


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
