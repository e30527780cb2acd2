"""Strokes, and all that follows from a gesture, in the window."""

import math

import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from skirmish_gui.model.board.place import PlaceChoice
from skirmish_gui.model.document import Document
from skirmish_gui.model.evening import Evening
from skirmish_gui.rules.audit import audit, objections
from skirmish_gui.rules.setup.club_night import new_table
from skirmish_gui.ui.canvas.marks import DraggedPiece, Padlock
from tests.builders import block, composed, game_options, layout_of, owned_block, typical_shelf
from tests.driver import click, pick, settle
from tests.places.checks import faults_of
from tests.places.test_compose import place

ROAD = (0.6, 14), (12, 17), (24, 15), (35.4, 20)
RIVER = (8, 0.6), (10, 10), (7, 24), (12, 35.4)
ALT = Qt.KeyboardModifier.AltModifier


def kinds(app):
    return sorted(piece.kind for piece in app.layout.pieces)


def one(app, kind):
    return next(piece for piece in app.layout.pieces if piece.kind == kind)


@pytest.fixture
def empty(app):
    app.go("plan")
    app.click("An empty table")
    return app


@pytest.fixture
def sketch(app):
    app.go("plan")
    app.click("Sketch one")
    return app


def test_a_road_over_a_river_gets_a_bridge_and_one_undo_takes_both_back(empty):
    empty.stroke("river", *RIVER)
    empty.stroke("road", *ROAD)
    assert kinds(empty) == ["bridge", "river", "road"] and list(faults_of(empty.layout)) == []
    empty.command("undo")
    assert kinds(empty) == ["river"]


def test_alt_suspends_all_help(empty):
    empty.stroke("river", *RIVER)
    empty.stroke("road", (2, 14), (18, 24), (34, 14), modifiers=ALT)
    assert kinds(empty) == ["river", "road"] and len(one(empty, "road").line.points) == 3


def test_a_dragged_house_turns_its_door_to_the_road(empty):
    empty.stroke("road", (0, 0.2), (35.8, 36))
    empty.drag(empty.tile("kind-house"), (21, 15))
    assert one(empty, "house").angle == pytest.approx(45, abs=1)


def test_a_stroke_is_laid_in_owned_sections_and_says_what_it_lacks(app):
    app.workspace.keep(
        app.workspace.user_data.collection, (owned_block("Lane", 6, 2, "road", quantity=2),)
    )
    app.go("plan")
    app.click("An empty table")
    app.stroke("road", (0, 18), (36, 18))
    assert [piece.owned for piece in app.layout.pieces] == ["Lane", "Lane"]
    assert "4\xa0×\xa0road (6″)" in app.words()
    app.command("undo")
    assert "lacks" not in app.words()


def test_a_sketch_fills_in_as_part_of_the_gesture(sketch):
    sketch.stroke("road", *ROAD)
    road = one(sketch, "road")
    assert kinds(sketch).count("farmhouse") >= 3 and list(audit(sketch.document)) == []
    filled = sketch.layout
    sketch.stroke("stream", *RIVER)
    assert "bridge" in kinds(sketch) and sketch.layout.by_id[road.id] == road
    sketch.command("undo")
    assert sketch.layout == filled
    sketch.command("undo")
    assert not sketch.layout.pieces


def test_a_sketch_fills_in_from_the_shelf(app):
    app.workspace.keep(app.workspace.user_data.collection, typical_shelf())
    app.go("plan")
    app.mode.form.own_terrain.set_value(True, with_paper=False)
    app.click("Sketch one")
    app.stroke("road", *ROAD)
    assert len(app.layout.pieces) > 12 and all(piece.owned for piece in app.layout.pieces)


def test_a_second_gesture_before_the_first_is_answered_loses_neither(sketch):
    sketch.stroke("road", *ROAD, wait=False)
    sketch.stroke("stream", *RIVER)
    assert {"road", "stream", "bridge", "farmhouse"} <= set(kinds(sketch))
    assert list(audit(sketch.document)) == []


def test_an_undo_before_the_answer_leaves_the_table_empty(sketch):
    sketch.stroke("road", *ROAD, wait=False)
    sketch.command("undo")
    sketch.wait_for_filling()
    assert not sketch.layout.pieces


def test_filling_in_is_switched_on_for_a_place_and_off_again(app):
    app.load(Document(layout := place("village", water=False)))
    pick(app.mode.table_form.fill_in, "Village")
    assert app.layout.pieces == layout.pieces
    wood = one(app, "wood")
    app.drag(app.tile("kind-tower"), wood.centroid)
    app.wait_for_filling()
    assert not any(
        p.polygon.intersects(one(app, "tower").polygon)
        for p in app.layout.pieces
        if p.kind == "wood"
    )
    app.key("Escape")
    pick(app.mode.table_form.fill_in, "Off")
    before = app.layout.pieces
    app.stroke("fence", (2, 2), (34, 34))
    assert len(app.layout.pieces) > len(before) and set(before) <= set(app.layout.pieces)


def test_another_place_keeps_what_the_user_drew(sketch):
    sketch.stroke("road", *ROAD)
    road = one(sketch, "road")
    sketch.key("Escape")
    pick(sketch.mode.table_form.fill_in, "Town")
    sketch.wait_for_filling()
    assert road in sketch.layout.pieces and kinds(sketch).count("house") >= 4
    town = sketch.layout
    sketch.click("Another like this")
    sketch.wait_for_filling()
    assert road in sketch.layout.pieces and sketch.layout != town


def test_a_piece_that_the_program_moves_glides(empty, qtbot):
    before = layout_of(block(1, (10, 10)))
    empty.load(Document(after := layout_of(block(1, (20, 10)))))
    seen = []
    empty.scene.changed.connect(lambda: seen.append(empty.scene.layout.by_id[1].centroid[0]))
    empty.scene.glide.start(before, after, (0, 0))
    qtbot.waitUntil(lambda: not empty.scene.glide.is_running_on(after))
    assert seen == sorted(seen) and any(10 < x < 20 for x in seen) and seen[-1] == 20
    assert not any(isinstance(mark, DraggedPiece) for mark in empty.scene.marks)


def test_swap_offers_owned_and_drawn_pieces_for_the_same_spot(app):
    app.workspace.keep(app.workspace.user_data.collection, (owned_block("Kura", 3, 2),))
    app.load(Document(layout_of(block(1, (10, 10), angle=30))))
    app.click_at((10, 10))
    app.click("Swap")
    menu = QApplication.activePopupWidget()
    assert [button.text() for button in menu.buttons][:2] == ["Kura", "House"]
    menu.buttons[0].click()
    (kura,) = app.layout.pieces
    assert kura.owned == "Kura" and kura.angle == pytest.approx(30)
    assert math.dist(kura.centroid, (10, 10)) < 1e-6


def test_a_locked_piece_shows_a_padlock(app):
    app.load(Document(layout_of(replace(block(1, (10, 10)), locked=True), block(2, (20, 20)))))
    (padlock,) = (mark for mark in app.scene.marks if isinstance(mark, Padlock))
    assert padlock.at == pytest.approx((10, 10))


def test_space_with_a_drag_pans_and_alone_selects(app):
    app.load(Document(layout := layout_of(block(1, (10, 10)))))
    app.canvas.setFocus()
    app.hover((10, 10))
    start = app.spot((10, 10))
    QTest.keyPress(app.canvas, Qt.Key.Key_Space)
    app.drag((10, 10), (16, 10))
    QTest.keyRelease(app.canvas, Qt.Key.Key_Space)
    settle()
    assert app.layout == layout and not app.mode.selection.ids
    assert app.spot((10, 10)).x() > start.x() + 50
    app.key("Space")
    assert app.mode.selection.ids == {1}
    click(app.window, "Fit")
    assert app.spot((10, 10)) == start


@pytest.mark.parametrize("side", [24, 48])
def test_a_sketch_of_another_size_is_filled_in_again_and_one_undo_takes_that_back(sketch, side):
    sketch.stroke("road", *ROAD)
    before = sketch.layout
    pick(sketch.mode.table_form.table, f"{side} × {side}″")
    sketch.wait_for_filling()
    layout = sketch.layout
    (road,) = (piece for piece in layout.pieces if not piece.composed)
    assert road.polygon.bounds[2] == pytest.approx(side, abs=0.1)
    assert list(audit(sketch.document)) == []
    assert max(p.centroid[1] for p in layout.pieces) > 0.8 * side
    sketch.command("undo")
    assert sketch.layout == before


def test_a_club_nights_table_counts_what_the_other_tables_use(app):
    lanes = owned_block("Lane", 6, 2, "road", quantity=6)
    app.workspace.keep(app.workspace.user_data.collection, (lanes,))
    laid = (lanes.as_piece(n + 1).centred_on((3 + 6 * n, 9)) for n in range(4))
    tables = Document(layout_of()), Document(layout_of(*laid))
    app.session.start(Evening(tables=tuple(map(new_table, tables)), shelf=(lanes,)))
    app.session.go_to_table(0)
    settle()
    assert app.mode.palette_panel.used() == {"Lane": 4}
    app.stroke("road", (0, 18), (36, 18))
    assert len(app.layout.pieces) == 2
    assert "The other tables leave too little" in app.words()


def test_a_scenarios_pieces_stay_in_the_middle_of_a_larger_table(app):
    app.load(
        composed(game_options("defence", seed=2), PlaceChoice("village"), set_up="plan").document
    )
    pick(app.mode.table_form.table, "48 × 48″")
    app.wait_for_filling()
    assert list(objections(app.document)) == []
    assert max(piece.centroid[0] for piece in app.layout.pieces) > 40
