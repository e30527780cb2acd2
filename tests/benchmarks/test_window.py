"""Speed through the real window: launching, dragging, opening, presenting and replaying."""

import compileall
import math
import os
import subprocess
import sys
import tracemalloc
from random import Random

import numpy as np
import pytest
from PySide6.QtWidgets import QApplication

from skirmish_gui.model.document import Document
from skirmish_gui.model.play.battle import Band, Figure, Force
from skirmish_gui.model.terrain.kinds import KINDS
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.rules.battle import battle_moves
from skirmish_gui.rules.play import play
from skirmish_gui.rules.setup.autoplay import finish, next_move
from skirmish_gui.rules.setup.new_game import new_game
from skirmish_gui.rules.setup.stage import Phase, stage_of
from skirmish_gui.storage import Saved, save
from tests.benchmarks.timing import median_ms, milliseconds
from tests.builders import game_options, layout_of
from tests.driver import Driver, inside, settle

FULL_HD = (1920, 1080)

BARE_WINDOW = """
import os, numpy, shapely
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QWidget
class Window(QWidget):
    def paintEvent(self, event):
        QTimer.singleShot(0, lambda: os._exit(0))
application = QApplication([])
window = Window()
window.resize(1440, 900)
window.show()
application.exec()
"""
# The real command, which leaves once the whole window has been painted.
OUR_WINDOW = """
import os, sys
class Watcher:
    def find_spec(self, name, *_):
        if name != "skirmish_gui.ui.shell.window":
            return None
        from PySide6.QtCore import QTimer
        from skirmish_gui.ui.shell.panels import Panels
        Panels.paintEvent = lambda *_: QTimer.singleShot(0, lambda: os._exit(0))
sys.meta_path.insert(0, Watcher())
from skirmish_gui.cli import main
main()
"""


@pytest.fixture
def app(qtbot):
    driver = Driver(size=FULL_HD)
    yield driver
    driver.close()


def eight_pieces(seed, **options):
    document = new_game(game_options(seed=seed, points=300, **options))
    while len(document.game.dealt) < 8:
        seed += 1000
        document = new_game(game_options(seed=seed, points=300, **options))
    return document


def last_placing_turn(seed):
    """Six pieces are down and the seventh is placed, so it can be dragged anywhere."""
    document = eight_pieces(seed)
    while len(document.layout.pieces) < 7:
        document = play(document, next_move(document))
    return document


def first_nudge(seed):
    document = eight_pieces(seed)
    while stage_of(document.game).phase is not Phase.NUDGE:
        document = play(document, next_move(document))
    return document


def drag_times(app, start, steps=120):
    """Each step is a real mouse move, with its rule check and its repaint."""
    width, depth = app.scene.layout.table.width, app.scene.layout.table.depth
    turns = (math.tau * step / steps for step in range(steps))
    path = (
        (width * (0.5 + 0.35 * math.cos(t)), depth * (0.5 + 0.35 * math.sin(2 * t))) for t in turns
    )
    app.press(start)
    times = milliseconds(lambda: app.hover(next(path)), steps)
    assert app.scene.preview.dragged or app.scene.preview.document
    app.key("Esc")
    app.release()
    return times


def uncached_repaint_ms(app):
    """The whole canvas, with its cached pictures thrown away."""
    return median_ms(lambda: (app.canvas.repaint_all(), QApplication.processEvents()), 5)


def p95(times):
    return float(np.percentile(np.hstack(times), 95))


def test_launch(report, tmp_path, pytestconfig, monkeypatch):
    if os.environ.get("DISPLAY"):
        monkeypatch.delenv("QT_QPA_PLATFORM")  # in a real window, where there can be one
    game = tmp_path / "game.skirmish"
    save(game, Saved(finish(eight_pieces(7))))
    compileall.compile_dir(pytestconfig.rootpath / "skirmish_gui", quiet=1)  # as any install does
    runs = {
        "bare": [BARE_WINDOW],
        "the whole start screen": [OUR_WINDOW],
        "a saved eight-piece game": [OUR_WINDOW, game],
    }
    times = {name: [] for name in runs}
    for _ in range(9):
        for name, arguments in runs.items():
            command = [sys.executable, "-c", *arguments]
            times[name] += list(
                milliseconds(
                    lambda c=command: subprocess.run(c, check=True, capture_output=True, timeout=30)
                )
            )
    bare = np.median(times.pop("bare"))
    for name, samples in times.items():
        ours = np.median(samples)
        measured, baseline = f"{ours:.0f} ms, {ours / bare:.2f}×", f"bare window {bare:.0f} ms"
        target = "" if game in runs[name] else "2.5×"
        report(f"launch to {name}", measured, baseline, target, met=ours <= 2.5 * bare)


@pytest.mark.parametrize("begin", [last_placing_turn, first_nudge])
def test_a_drag_step(app, report, begin):
    times, repaints = [], []
    for seed in range(500, 508):
        app.load(finish(begin(seed)))
        repaints.append(uncached_repaint_ms(app))
        app.load(begin(seed))
        times.append(drag_times(app, inside(app.layout.pieces[-1])))
    step, repaint = p95(times), float(np.median(repaints))
    what = "placing" if begin is last_placing_turn else "nudging"
    report(
        f"{what} step, p95",
        f"{step:.1f} ms",
        f"uncached repaint {repaint:.1f} ms",
        "8 ms and ¼",
        met=step <= min(8, repaint / 4),
    )


@pytest.mark.parametrize("aid", ["heat", "sight", "fairness"])
def test_a_drag_step_with_an_aid(app, report, aid):
    plain, aided = [], []
    for seed in range(540, 546):
        app.load(last_placing_turn(seed))
        plain.append(drag_times(app, inside(app.layout.pieces[-1]), 60))
        app.command(aid)
        app.window.panels.aids.sight._pin((1.0, 1.0))
        settle()
        aided.append(drag_times(app, inside(app.layout.pieces[-1]), 60))
        app.command(aid)
    report(
        f"drag step with {aid}, p95",
        f"{p95(aided):.1f} ms",
        f"without {p95(plain):.1f} ms",
        "16 ms",
        met=p95(aided) <= 16,
    )


def crowded(points_each, seed):
    """100 pieces of every kind on 72 by 48."""
    rng, turns = Random(seed), np.linspace(0, math.tau, points_each, endpoint=False)
    pieces = []
    for index in range(100):
        radii = rng.uniform(1.4, 2.2) + 0.3 * np.sin(rng.randint(2, 5) * turns + rng.random())
        outline = tuple(
            zip((radii * np.cos(turns)).tolist(), (radii * np.sin(turns)).tolist(), strict=True)
        )
        position = 4 + 7 * (index % 10), 2.6 + 4.75 * (index // 10)
        pieces.append(
            Piece(
                id=index + 1,
                kind=rng.choice(list(KINDS)),
                outline=outline,
                position=position,
                art_seed=rng.randrange(10**6),
            )
        )
    return Document(layout_of(*pieces, width=72, depth=48))


def test_a_crowded_table(app, report, tmp_path):
    def opened(points_each, seed):
        path = tmp_path / f"{seed}.skirmish"
        save(path, Saved(crowded(points_each, seed)))
        return milliseconds(lambda: (app.window.files.open(path), settle()))[0]

    def peak_megabytes(points_each, seed):
        tracemalloc.start()
        opened(points_each, seed)
        peak = tracemalloc.get_traced_memory()[1] / 1e6
        tracemalloc.stop()
        return peak

    opening = opened(100, 1)
    step, repaint = p95([drag_times(app, inside(app.layout.pieces[44]))]), uncached_repaint_ms(app)
    drops = []
    for x in range(20, 45, 5):
        app.hold(inside(app.layout.pieces[44]), (x, 20))
        drops.append(milliseconds(app.release))
    drop = np.median(drops)
    app.session.mark_saved(None)
    tenfold = opened(1000, 2)
    dense_step = p95([drag_times(app, inside(app.layout.pieces[44]))])
    memory = peak_megabytes(100, 3), peak_megabytes(1000, 4)
    baseline = f"uncached repaint {repaint:.0f} ms"
    report(
        "100 pieces, 10,000 points: open",
        f"{opening:.0f} ms",
        baseline,
        "500 ms",
        met=opening <= 500,
    )
    report("… drag step, p95", f"{step:.1f} ms", baseline, "16 ms", met=step <= 16)
    report("… drop, median", f"{drop:.1f} ms", baseline, "16 ms", met=drop <= 16)
    for what, large, small, unit in (
        ("open", tenfold, opening, "ms"),
        ("drag step", dense_step, step, "ms"),
        ("peak memory", *memory[::-1], "MB"),
    ):
        report(
            f"100,000 points: {what}",
            f"{large:.1f} {unit}, {large / small:.1f}×",
            f"10,000 points {small:.1f} {unit}",
            "10×",
            met=large <= 10 * small,
        )


def forty_tokens(seed):
    document = play(finish(eight_pieces(seed)), battle_moves.AdvanceBattle())
    for player in (0, 1):
        document = play(
            document, battle_moves.UpdateForce(player, Force(band=Band("", (Figure(),) * 20)))
        )
    for _ in (0, 1):
        document = play(document, battle_moves.AdvanceBattle())
        for move in battle_moves.deployment_moves(
            document, battle_moves.deploying(document.game, document.battle)
        ):
            document = play(document, move)
    return play(document, battle_moves.AdvanceBattle())


def test_with_the_presenter(app, report):
    app.load(forty_tokens(560))
    token = app.battle.forces[0].tokens[0]
    alone = p95([drag_times(app, token)])
    app.command("present")
    presenter = app.window.displays.presenter
    presenter.showNormal()
    presenter.resize(*FULL_HD)
    app.activate()
    step = p95([drag_times(app, token)])
    report(
        "presenter, 40 tokens: drag step, p95",
        f"{step:.1f} ms",
        f"no presenter {alone:.1f} ms",
        "16 ms",
        met=step <= 16,
    )
    app.command("replay")
    replay, frames = app.mode, []
    for _ in replay.frames[1:]:
        frames.append(milliseconds(lambda: (replay.step(1), QApplication.processEvents())))
        for moment in (
            range(16, replay.animation.duration() + 16, 16) if replay.animation.running else ()
        ):
            frames.append(
                milliseconds(
                    lambda at=moment: (
                        replay.animation.setCurrentTime(at),
                        QApplication.processEvents(),
                    )
                )
            )
    baseline = f"uncached repaint {uncached_repaint_ms(app):.1f} ms"
    report(
        "presenter: replay frame, p95",
        f"{p95(frames):.1f} ms",
        baseline,
        "16 ms",
        met=p95(frames) <= 16,
    )
