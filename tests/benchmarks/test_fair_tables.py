import time

import numpy as np

from skirmish_gui.analysis.balance.computer_player import computer_turn, fair_game
from skirmish_gui.rules.play import play
from skirmish_gui.rules.setup.autoplay import finish
from tests.benchmarks import scenes
from tests.builders import balance_of


def games(count):
    scenarios = ("skirmish", "capture")
    return [scenes.eight_piece_game(1000 + n, scenario=scenarios[n % 2]) for n in range(count)]


def share_fair(documents):
    layouts = [document.layout for document in documents]
    return np.mean([balance_of(layout).fair for layout in layouts])


def timed(work, document, times):
    start = time.process_time()
    result = work(document)
    times.append(time.process_time() - start)
    return result


def spread(times):
    return "{:.2f} s, p95 {:.2f}".format(*np.percentile(times, [50, 95]))


def test_fair_tables(report):
    rolled, searches, plain = games(100), [], []
    fair = share_fair([timed(fair_game, document, searches).document for document in rolled])
    lucky = share_fair([timed(finish, document, plain) for document in rolled])
    report("tables that end fair", f"{fair:.0%}", f"by luck {lucky:.0%}", "95%", met=fair >= 0.95)
    baseline, met = f"any table {np.median(plain):.3f} s", np.median(searches) <= 0.5
    report("a fair table of eight pieces", spread(searches), baseline, "0.5 s", met=met)


def test_computer_turns(report):
    times, finished = [], []
    for document in games(20):
        while moves := timed(computer_turn, document, times):
            for move in moves:
                document = play(document, move)
        finished.append(document)
    thinking = [took for took in times if took > 0.005]
    what = f"a computer's turn ({share_fair(finished):.0%} of games end fair)"
    report(what, spread(thinking), "", "0.5 s", met=np.percentile(thinking, 95) <= 0.5)
