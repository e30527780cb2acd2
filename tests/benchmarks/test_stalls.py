"""How long a slow scenario holds the window, and how long quitting must wait for its search."""

import time
from itertools import pairwise
from types import SimpleNamespace

from skirmish_gui.model.basics.progress import cancel_request
from skirmish_gui.rules.setup.autoplay import finish
from skirmish_gui.rules.setup.new_game import new_game
from tests.builders import game_options, written
from tests.driver import Driver
from tests.stalls import LONGEST_SECONDS, SLOW_SCENARIO, StallWatch


def test_a_slow_search(qtbot, report):
    game = new_game(game_options(written(SLOW_SCENARIO), seed=1))
    checks = [time.thread_time()]
    token = cancel_request.set(SimpleNamespace(is_set=lambda: checks.append(time.thread_time())))
    finished = finish(game)
    cancel_request.reset(token)
    checks.append(time.thread_time())

    app, watch = Driver(), StallWatch()
    app.load(game)
    with watch.during("finish"):
        app.command("finish")
    assert app.layout.pieces == finished.layout.pieces
    app.close()

    baseline = f"the whole search {checks[-1] - checks[0]:.1f} s"
    figures = {
        "Finish for me, longest hold of the window": watch.longest,
        "longest wait for a cancel": max(later - earlier for earlier, later in pairwise(checks)),
    }
    for what, seconds in figures.items():
        is_met = seconds <= LONGEST_SECONDS
        report(what, f"{seconds:.2f} s", baseline, f"{LONGEST_SECONDS} s", met=is_met)
