"""Demonstrations, a large club night, and gestures with photographs in the document."""

import time
from functools import partial

import numpy as np
import pytest
from msgspec.structs import replace
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from skirmish_gui.analysis.example import bands
from skirmish_gui.analysis.example.battle import example_battle
from skirmish_gui.drawing.photos import PIECE_PIXELS, TABLE_PIXELS, packed
from skirmish_gui.model.board.place import PLACE_KINDS, PlaceChoice
from skirmish_gui.model.document import Document
from skirmish_gui.model.evening import Evening
from skirmish_gui.storage import Saved, save
from skirmish_gui.storage.layout_file import encode
from skirmish_gui.storage.scenario_file import built_in
from skirmish_gui.text.slides.demonstration import demonstration_frames
from tests.benchmarks.scenes import sixty_piece_place
from tests.benchmarks.test_window import drag_times, p95, uncached_repaint_ms
from tests.benchmarks.timing import milliseconds
from tests.builders import composed, game_options
from tests.driver import Driver, inside, settle

STILL_SECONDS = 0.03


@pytest.fixture
def app(qtbot):
    driver = Driver(size=(1366, 768))
    yield driver
    driver.close()


def place(seed, scenario="capture"):
    choice = PlaceChoice(PLACE_KINDS[seed % len(PLACE_KINDS)])
    return composed(game_options(scenario, seed=seed, table=None), choice).document


@pytest.mark.parametrize("scenario", built_in())
def test_making_an_example(report, scenario):
    def demonstrate(document):
        demonstration_frames(example_battle(document), "in")

    seeds = range(700, 712)
    composing = [milliseconds(partial(place, seed, scenario))[0] for seed in seeds]
    times = [milliseconds(partial(demonstrate, place(seed, scenario)))[0] for seed in seeds]
    report(
        f"{scenario}: an example and its slides, median and worst",
        f"{np.median(times):.0f} and {max(times):.0f} ms",
        f"composing its place {np.median(composing):.0f} ms",
        "300 ms",
        met=max(times) <= 300,
    )


def frame_times(app):
    """A frame is all the work from one step of an animation to the next, with its painting.

    Once the picture has stood still for a while, each turn of the event loop is a pause instead.
    """
    frames, pauses, shown, changed_at = [], [], None, 0
    views = app.canvas, app.window.displays.presenter.slide.table
    while app.mode.turn_animation.document or not all(view.is_sharp for view in views):
        is_still = time.perf_counter() - changed_at > STILL_SECONDS
        took = milliseconds(QApplication.processEvents)[0]
        now = app.canvas.viewport.to_screen, app.scene.figures
        if now != shown:
            frames.append(took)
            shown, changed_at = now, time.perf_counter()
        elif is_still:
            pauses.append(took)
        else:
            frames[-1] += took
        time.sleep(0.001)
    return frames, pauses


@pytest.mark.parametrize("kind", ["town", "wilds"])
def test_a_demonstration(app, report, monkeypatch, kind):
    """On 60 pieces, with 40 figures, in the window and in a presenter of 1920 × 1080."""
    monkeypatch.setattr(bands, "band_sizes", lambda game: [20, 20])
    app.command("present")
    presenter = app.window.displays.presenter
    presenter.showNormal()
    presenter.resize(1920, 1080)
    app.load(sixty_piece_place(kind))
    baseline = f"plan repainted {uncached_repaint_ms(app):.0f} ms"
    (start,) = milliseconds(lambda: app.command("demonstrate"))
    mode, frames, pauses, slides = app.mode, [], [], []
    for _ in mode.frames[1:]:
        slides += list(milliseconds(lambda: (mode.step(1), QApplication.processEvents())))
        moving, still = frame_times(app)
        frames += moving
        pauses += still
    assert len(app.scene.figures) > 30
    report(f"{kind}: a demonstration starts", f"{start:.0f} ms", baseline, "1 s", met=start <= 1000)
    measured = f"{p95(frames):.1f} ms (a new slide: median {np.median(slides):.0f})"
    report(f"{kind}: its frames, p95", measured, baseline, "16 ms", met=p95(frames) <= 16)
    longest = max(pauses)
    report(f"{kind}: its longest pause", f"{longest:.0f} ms", baseline, "50 ms", met=longest <= 50)


def test_twenty_tables_open(app, report, tmp_path):
    def opened():
        app.window.files.open(tmp_path / "night.skirmish")
        settle()
        while not all(
            c.picture.is_ready for c in app.mode.cards.cards if c.picture.visibleRegion()
        ):
            settle()

    save(tmp_path / "night.skirmish", Evening.of(map(place, range(800, 820))))
    save(tmp_path / "one.skirmish", Saved(place(821)))
    one = milliseconds(lambda: (app.window.files.open(tmp_path / "one.skirmish"), settle()))[0]
    took = milliseconds(opened)[0]
    report(
        "20 tables, with the pictures in view",
        f"{took:.0f} ms",
        f"one table {one:.0f} ms",
        "1 s",
        met=took <= 1000,
    )


def grainy(side, seed):
    """It packs about as badly as a photograph of flock."""
    small = np.random.default_rng(seed).integers(0, 2**24, (side // 5,) * 2, np.uint32)
    image = QImage(small.data, *small.shape, QImage.Format.Format_RGB32)
    return packed(image.smoothScaled(side, side))


def test_gestures_with_photographs(app, report):
    def gestures(layout):
        app.load(Document(layout))
        steps, drops, undos = drag_times(app, inside(layout.pieces[-1])), [], []
        for _ in range(15):
            app.press(inside(app.layout.pieces[-1]))
            app.move_by(12, 9)
            drops += list(milliseconds(app.release))
            app.key("Right")
            undos += list(milliseconds(lambda: (app.session.undo(), settle())))
        return {"drag step": p95(steps), "drop": np.median(drops), "undo": np.median(undos)}

    bare = sixty_piece_place("town").layout
    pieces = tuple(replace(p, photo=grainy(PIECE_PIXELS, p.id)) for p in bare.pieces)
    table = replace(bare.table, photo=grainy(TABLE_PIXELS, 0), photo_is_ground=True)
    without, with_photos = gestures(bare), gestures(replace(bare, pieces=pieces, table=table))
    size = len(encode(app.session.saved)) / 1e6
    for name, took in with_photos.items():
        what, baseline = (
            f"{name}, 61 photographs of {size:.1f} MB",
            f"with none {without[name]:.1f} ms",
        )
        report(what, f"{took:.1f} ms", baseline, "16 ms", met=took <= 16)
