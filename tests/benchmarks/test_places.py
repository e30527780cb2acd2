import time
from itertools import product

import numpy as np
from msgspec.structs import replace

from skirmish_gui.analysis.balance.computer_player import fair_game, fair_goal
from skirmish_gui.analysis.balance.fair_bounds import balance
from skirmish_gui.analysis.balance.side_figures import fairness
from skirmish_gui.model.board.place import PLACE_KINDS, AnyPlace, PlaceChoice
from skirmish_gui.model.board.table import Table
from skirmish_gui.model.document import Document
from skirmish_gui.night_making import make_tables
from skirmish_gui.rules.hand_edits import Edit
from skirmish_gui.rules.setup.new_game import new_game
from skirmish_gui.storage.scenario_file import built_in
from skirmish_gui.table_making import make_table, with_scenario
from skirmish_gui.ui.start.place_gallery import PlaceGallery
from tests.benchmarks.test_window import app, drag_times
from tests.benchmarks.timing import median_ms, milliseconds, pauses_until
from tests.builders import game_options, set_up
from tests.driver import settle
from tests.places.checks import cover
from tests.places.shelves import made_up_shelf

__all__ = ["app"]


def request(seed, side=36, **options):
    scenario = ("skirmish", "capture")[seed // 6 % 2]
    options = game_options(scenario, seed=5000 + seed, table=Table(side, side), **options)
    return replace(options, terrain=PlaceChoice(PLACE_KINDS[seed % 6]))


def times_of(work, count):
    results, seeds = [], iter(range(count))
    return milliseconds(lambda: results.append(work(next(seeds))), count), results


def p95(times):
    return np.percentile(times, 95)


def spread(times):
    return f"{np.median(times):.0f} ms, p95 {p95(times):.0f}"


def forty_pieces():
    layouts = (make_table(request(seed, 54)).document.layout for seed in range(60))
    return [layout for layout in layouts if 40 <= len(layout.pieces) <= 46][:12]


def share_fair(made):
    return np.mean([balance(each.document.layout, fair_goal(each.document)).fair for each in made])


def long_shelf(shelves):
    lines = ((n, line) for n in range(shelves) for line in made_up_shelf(7000 + n))
    return tuple(replace(line, name=f"{line.name} {n}") for n, line in lines)


def test_the_length_of_the_shelf(report):
    def times(shelf):
        return times_of(lambda seed: make_table(request(seed, collection=shelf)), 18)[0]

    short, long = long_shelf(2), long_shelf(40)
    usual, slow = times(short), times(long)
    growth, most = slow.mean() / usual.mean(), len(long) / len(short)
    what = f"a place from a shelf of {len(long)} entries, against {len(short)}"
    report(what, f"{growth:.1f}×", spread(usual), f"{most:.0f}×", met=growth <= most)


def test_a_night_of_six(report):
    def night(number):
        asked = replace(request(0, collection=made_up_shelf(6000 + number)), terrain=AnyPlace())
        made = make_tables([replace(asked, seed=6 * number + seat) for seat in range(6)])
        covers = [cover(each.document.layout) for each in made]
        return min(covers) >= 0.6 * max(covers)

    times, even = times_of(night, 30)
    baseline = f"one place {median_ms(lambda: make_table(request(0))):.0f} ms"
    what = f"a night of six from one shelf ({np.mean(even):.0%} are shared evenly)"
    report(what, spread(times), baseline, "2 s", met=p95(times) <= 2000)


def test_composing(report):
    baseline = f"by the book {median_ms(lambda: set_up('skirmish', seed=1)):.0f} ms"
    usual, made = times_of(lambda seed: make_table(request(seed)), 120)
    covers = np.median([cover(each.document.layout) for each in made])
    what = f"an even place ({share_fair(made):.0%} are fair, cover {covers:.0%})"
    report(what, spread(usual), baseline, "100 ms", met=np.median(usual) <= 100)
    shelves = [made_up_shelf(5000 + seed) for seed in range(120)]
    requests = [
        replace(request(seed, collection=shelf), terrain=AnyPlace())
        for seed, shelf in enumerate(shelves)
    ]
    owned, made = times_of(lambda seed: make_table(requests[seed]), len(requests))
    what = f"any place from a new shelf ({share_fair(made):.0%} are fair)"
    report(what, spread(owned), baseline, "100 ms", met=np.median(owned) <= 100)
    for side in (72, 108):
        large, _ = times_of(lambda seed, side=side: make_table(request(seed, side)), 12)
        growth, most = large.mean() / usual.mean(), (side / 36) ** 2
        report(
            f"a place on {side} × {side}",
            f"{growth:.1f}×",
            spread(usual),
            f"{most:.0f}×",
            met=growth <= most,
        )
    times, found = times_of(lambda seed: make_table(request(seed, fair=True)).balance.fair, 36)
    what = f"a fair place ({np.mean(found):.0%} end fair)"
    report(what, spread(times), spread(usual), "500 ms", met=np.median(times) <= 500)


def test_fair_tables_on_small_boards(report):
    def search(side):
        return lambda seed: (
            fair_game(
                new_game(game_options(seed=5000 + seed, table=Table(side, side)))
            ).balance.fair
        )

    times, found = times_of(search(24), 40)
    share = np.mean(np.array(found) & (times <= 1000))
    what = (
        f"fair within 1 s on 24 × 24 ({np.mean(found):.0%} in the end, longest {max(times):.0f} ms)"
    )
    report(what, f"{share:.0%}", spread(times), "90%", met=share >= 0.9)
    times, found = times_of(search(18), 8)
    report(
        f"the search on 18 × 18 ({np.mean(found):.0%} fair)",
        spread(times),
        "",
        "2 s",
        met=max(times) <= 2000,
    )


def test_the_gallery(app, report):
    start = time.perf_counter()
    app.go("plan")
    cards = app.window.findChild(PlaceGallery).cards
    pauses = pauses_until(lambda: cards[0].picture.is_ready)
    first = time.perf_counter() - start
    pauses += pauses_until(lambda: cards[-1].picture.is_ready)
    last = time.perf_counter() - start
    baseline = f"the first {first:.2f} s, longest pause {max(pauses):.0f} ms"
    report("the gallery's twelve", f"{last:.2f} s", baseline, "1.5 s", met=last <= 1.5)


def test_aids_on_forty_pieces(app, report):
    layouts = forty_pieces()
    times, _ = times_of(lambda index: fairness(layouts[index]), len(layouts))
    baseline = (
        f"8 pieces {milliseconds(lambda: fairness(set_up('capture', seed=77).layout))[0]:.0f} ms"
    )
    report(
        "fairness figures, 40 pieces", spread(times), baseline, "50 ms", met=np.median(times) <= 50
    )
    app.load(Document(layouts[0]))
    wood = next(piece for piece in layouts[0].pieces if piece.kind == "wood")
    plain = drag_times(app, wood.centroid)
    app.load(Document(layouts[0]))
    app.command("heat")
    heat = p95(drag_times(app, wood.centroid))
    baseline = f"without it {p95(plain):.1f} ms"
    report("step with the heat map, 40 pieces", f"{heat:.1f} ms", baseline, "16 ms", met=heat <= 16)


def test_changing_a_plan(app, report):
    plan = make_table(replace(request(0, 54), set_up="plan")).document
    plan = with_scenario(plan, game_options("night-raid", set_up="plan", players=("", "")))

    def step_of_an_edit(document):
        app.load(document)
        piece = document.layout.pieces[0]
        moved = (document.layout.with_pieces(piece.shifted(n / 8, 0)) for n in range(1, 99))
        return median_ms(lambda: (app.session.play("move", Edit(next(moved))), settle()), 21)

    bare, step = step_of_an_edit(Document(plan.layout)), step_of_an_edit(plan)
    what = f"an edit under a scenario, {len(plan.layout.pieces)} pieces"
    report(what, f"{step:.1f} ms", f"with none {bare:.1f} ms", "16 ms", met=step <= 16)
    tables = [make_table(replace(request(seed), set_up="plan")).document for seed in range(6)]
    wanted = [game_options(each, set_up="plan", seed=1) for each in built_in().values()]
    pairs = list(product(tables, wanted))
    times, _ = times_of(lambda index: with_scenario(*pairs[index]), len(pairs))
    baseline = f"a new place {median_ms(lambda: make_table(request(0))):.0f} ms"
    report("another scenario on a place", spread(times), baseline)
