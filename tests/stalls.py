"""Finds where the window's thread works for long without turning the event loop.

It counts that thread's processor time, so a busy machine does not invent stalls.
"""

import sys
import threading
import time
import traceback
from collections import Counter
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QAbstractEventDispatcher

from skirmish_gui.ui.core.preferences import home

LONGEST_SECONDS = 0.2
_SAMPLE_SECONDS = 0.02
_SHARE_OF_CULPRIT = 0.4  # of the samples, which a call must have in order to be named

# So many houses barely fit, and the search for their places takes seconds.
SLOW_SCENARIO = """
table = [24, 24]
steps = [
    {put = "piece", id = "hut", kind = "house", size = [4, 3], count = 20, beyond = {hut = 1}},
    {put = "terrain"},
    {put = "homes"},
    {put = "zone", within = {home = 3}},
]
"""


def add_slow_scenario(app):
    path = home() / "crowded.toml"
    path.write_text('name = "Crowded quarter"' + SLOW_SCENARIO, encoding="utf-8")
    return app.workspace.user_data.scenarios.add(path)


class Stall(NamedTuple):
    seconds: float
    action: str
    where: str

    def __str__(self):
        return f"{self.seconds:.2f} s in {self.action}: {self.where}"


def _our_calls(frame):
    """The program's own functions that led to a frame, the outermost first."""
    codes = [each.f_code for each, _ in traceback.walk_stack(frame)]
    ours = [code for code in reversed(codes) if "skirmish_gui" in code.co_filename]
    return [f"{Path(code.co_filename).stem}.{code.co_name}" for code in ours]


def _commonest_path(stacks):
    chains = Counter(tuple(stack[: depth + 1]) for stack in stacks for depth in range(len(stack)))
    common = [chain for chain, count in chains.items() if count >= _SHARE_OF_CULPRIT * len(stacks)]
    return " > ".join(max(common, key=len, default=["Qt, or many small things"]))


class StallWatch:
    def __init__(self):
        self.stalls, self.longest = [], 0.0
        self.action = ""  # what the user is doing, which may be renamed as it goes on
        self._stacks, self._turned_at = [], 0.0

    def _turn(self):
        seconds = time.thread_time() - self._turned_at
        stacks, self._stacks = self._stacks, []
        self.longest = max(self.longest, seconds)
        if seconds > LONGEST_SECONDS:
            self.stalls.append(Stall(seconds, self.action, _commonest_path(stacks)))
        self._turned_at = time.thread_time()

    def _sample(self, over):
        while not over.wait(_SAMPLE_SECONDS):
            self._stacks.append(_our_calls(sys._current_frames()[threading.main_thread().ident]))

    @contextmanager
    def during(self, action):
        self.action, self._stacks, self._turned_at = action, [], time.thread_time()
        dispatcher, over = QAbstractEventDispatcher.instance(), threading.Event()
        turns = dispatcher.awake, dispatcher.aboutToBlock
        sampler = threading.Thread(target=self._sample, args=(over,))
        sampler.start()
        for signal in turns:
            signal.connect(self._turn)
        try:
            yield
        finally:
            self._turn()
            for signal in turns:
                signal.disconnect(self._turn)
            over.set()
            sampler.join()
