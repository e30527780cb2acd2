"""The ruler, sight, the heat map and routes, and the cache that all painting goes through."""

from itertools import combinations

import numpy as np
import pytest
from msgspec.structs import replace
from PySide6.QtWidgets import QLabel

from skirmish_gui.drawing.camera import DIORAMA, PLAN
from skirmish_gui.model.document import Document
from skirmish_gui.rules.battle.battle_moves import AdvanceBattle
from skirmish_gui.rules.setup.autoplay import finish
from skirmish_gui.ui.aids.heat_map import Legend
from skirmish_gui.ui.canvas.marks import Bubble
from tests.builders import block, game_on, game_options, layout_of, standard_zones
from tests.driver import RIGHT, click, pick, settle, type_into

HOUSE = block(1, (18, 10), 8, 4)
EDGES = standard_zones("edges", 2, "north")


def lightness(app, at):
    return app.window.grab().toImage().pixelColor(app.spot(at)).lightness()


@pytest.fixture
def table(app):
    app.key("G")
    app.load(Document(layout_of(HOUSE, regions=EDGES)))
    return app


def test_the_ruler_measures_and_names_what_stops_sight(table):
    table.key("M")
    table.drag((5, 20), (17, 25))
    assert "13″ · clear" in table.bubbles()
    table.click_at((18, 3))
    table.click_at((18, 20))
    assert "17″ · sight stopped: House" in table.bubbles()
    assert not table.session.modified
    table.key("Esc", "Esc")
    assert not table.window.commands["ruler"].isChecked()


def test_a_pinned_eye_is_shaded_afresh_as_a_piece_is_dragged(table):
    table.key("S")
    table.click_at((18.5, 4), RIGHT)
    seen, hidden = lightness(table, (3.3, 6.3)), lightness(table, (19.3, 25.3))
    assert hidden < seen - 50
    table.hold((18, 10), (6, 30))
    assert lightness(table, (19.3, 25.3)) > hidden + 50
    table.release()


def test_sight_is_cut_to_the_turn_and_follows_the_battle(app):
    dusk = game_on(layout_of(), game_options(seed=1))
    app.load(
        finish(
            replace(
                dusk,
                game=replace(dusk.game, dice=dusk.game.dice | {"weather": (1,), "time": (6, 3)}),
            )
        )
    )
    app.key("S")
    app.click_at((8, 8), RIGHT)
    far = 27.3, 27.3
    by_day = lightness(app, far)
    type_into(app.window.panels.aids.turn.turn, "3")
    assert lightness(app, far) < by_day - 50
    app.session.play("", *[AdvanceBattle()] * 7)
    assert "sight: 12″" in app.words()


def test_the_heat_map_follows_a_drag_and_either_zone(table):
    table.key("H")
    behind, in_front = (19.4, 12.6), (19.4, 7.4)
    dark = lightness(table, behind)
    assert dark < lightness(table, in_front) - 30
    table.hold((18, 10), (30, 30))
    assert lightness(table, behind) > dark + 30
    table.key("Esc")
    table.release()
    pick(table.window.panels.aids.heat.side, "south")
    assert lightness(table, in_front) < lightness(table, behind) - 30


def test_routes_are_drawn_and_compared_in_words(table, qtbot):
    table.key("F")
    qtbot.waitUntil(lambda: "South reaches the centre" in table.words(), timeout=20_000)
    assert "16″ · 3 moves" in table.bubbles()
    table.load(Document(layout_of(block(1, (18, 5), 36, 1, "wall"), regions=EDGES)))
    qtbot.waitUntil(lambda: "Walled in" in table.words(), timeout=20_000)


def canvas_on_screen(app):
    settle()
    box = app.canvas.rect().translated(app.canvas.mapTo(app.window, app.canvas.rect().topLeft()))
    picture = app.window.screen().grabWindow(app.window.winId()).toImage().copy(box)
    return np.array(picture.constBits(), int)


def assert_no_stale_pixel(app):
    patched = canvas_on_screen(app)
    app.canvas.repaint_all()
    fresh = canvas_on_screen(app)
    assert len(np.unique(fresh)) > 100
    assert (abs(patched - fresh) > 40).sum() < 20


def test_repainting_only_what_changed_leaves_no_stale_pixel(app):
    app.roll(seed=3)
    app.drag(app.tile("piece-1"), (9, 9))
    app.key("R", "Right")
    app.hold(app.tile("piece-2"), (10, 10))
    app.hover((27, 27))
    app.release()
    assert_no_stale_pixel(app)


@pytest.mark.parametrize("camera", [PLAN, DIORAMA])
def test_a_long_river_comes_and_goes_without_a_stale_pixel(app, camera):
    app.canvas.controls.jump_to(camera)
    app.load(Document(layout_of(block(1, (8, 28), 5, 4))))
    click(app.mode.palette_panel.line_buttons["river"])
    app.press((0.3, 3))
    for at in (9, 12), (20, 14), (27, 26), (35.7, 33):
        app.hover(at)
    app.release()
    app.key("Escape")
    assert "river" in {piece.kind for piece in app.layout.pieces}
    assert_no_stale_pixel(app)
    app.session.undo()
    assert_no_stale_pixel(app)


def test_the_heat_map_carries_its_legend_to_every_view(table):
    table.key("H")
    (legend,) = (mark for mark in table.scene.marks if isinstance(mark, Legend))
    assert legend.title == "Seen from: north"
    assert table.canvas.viewport.area.contains(legend.bounds(table.canvas.viewport))


def test_route_labels_keep_clear_of_each_other_and_of_the_zones(app, qtbot):
    app.load(Document(layout_of(HOUSE)))
    app.key("F")
    qtbot.waitUntil(lambda: app.bubbles().count("·") == 8, timeout=20_000)
    labels = [mark for mark in app.scene.marks if isinstance(mark, Bubble)]
    boxes = [label.bounds(app.canvas.viewport) for label in labels]
    assert not any(one.intersects(other) for one, other in combinations(boxes, 2))
    assert all(4 < along < 32 for label in labels for along in label.at)


def test_the_comparison_is_greyed_while_a_drag_outruns_it(table, qtbot):
    def verdict():
        labels = table.window.panels.aids.fairness.findChildren(QLabel)
        return next((one for one in labels if one.isVisible() and "centre" in one.text()), None)

    table.key("F")
    qtbot.waitUntil(lambda: verdict() is not None, timeout=20_000)
    table.hold((18, 10), (6, 20))
    assert not verdict().isEnabled()
    qtbot.waitUntil(lambda: bool(verdict() and verdict().isEnabled()), timeout=20_000)
    table.release()
