"""Two players set up a table with the mouse."""

import math

import pytest
import shapely
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from skirmish_gui.model.board.house_rules import HouseRules
from skirmish_gui.model.board.table import Table
from skirmish_gui.model.document import Document
from skirmish_gui.rules import dice
from skirmish_gui.rules.audit import audit
from skirmish_gui.rules.setup.new_game import EnterRoll, new_game
from skirmish_gui.rules.setup.stage import Phase
from skirmish_gui.ui.canvas.handles import turn_handle_of
from skirmish_gui.ui.canvas.marks import GroundOverlay
from tests.builders import balance_of, block, game_on, game_options, layout_of, owned_block
from tests.driver import RIGHT, click, find_button, inside, pick_from_menu, settle, type_into

# Far enough apart for any pieces of a 72 by 48 table, and each batch in three quarters.
BATCHES = [[(8, 8), (64, 8), (8, 40)], [(26, 16), (46, 16), (64, 40)], [(26, 36), (46, 36)]]
WIDE = Table(72, 48)


def next_tile(app):
    return app.tile(f"piece-{next(iter(app.stage.pool))}")


def place(app, *spots):
    for spot in spots:
        app.drag(next_tile(app), spot)
    return app.layout.pieces[-1]


def slide(app, piece, dx, dy):
    x, y = inside(piece)
    app.drag((x, y), (x + dx, y + dy))
    return app.layout.by_id[piece.id]


@pytest.fixture
def nudging(app):
    app.roll(seed=3, points=300, table=WIDE)
    place(app, (18, 14), (54, 14), (18, 36))
    app.click("Done placing")
    return app


@pytest.mark.parametrize("scenario", ["Skirmish", "Capture"])
def test_a_whole_game_by_mouse(app, scenario):
    form = app.mode.form
    click(app.mode.gallery.cards[scenario.lower()])
    type_into(form.points, "300")
    type_into(form.table, "72x48")
    type_into(form.seats.names[0], "Aiko")
    type_into(form.seed, "12")
    app.click("Roll the dice")
    assert dice.piece_total(app.document.game) == 8
    app.click("Place the terrain")
    for batch in BATCHES:
        label_layout = app.stage.player
        last = place(app, *batch)
        app.click("Done placing")
        assert app.stage.player != label_layout
        assert math.dist(slide(app, last, 0, 1).centroid, last.centroid) == pytest.approx(
            1, abs=0.15
        )
        app.click("Done nudging")
    if scenario == "Skirmish":
        app.click_at((36, 1))
        picker, side = app.stage.player, "east"
        app.click_at((71, 24))
    else:
        picker, side = app.stage.player, "south-west"
        app.click_at((2, 46))
    assert app.stage.homes[picker] == side
    assert app.layout.objective == ((36, 24) if scenario == "Capture" else None)
    assert len(app.layout.pieces) == 8
    assert list(audit(app.document)) == []
    assert "The table is ready" in app.words()
    assert "Aiko placed" in app.words()


def test_a_whole_game_by_keyboard(app):
    app.key("Return", "Return")
    while app.stage.phase in (Phase.PLACE, Phase.NUDGE):
        if app.stage.phase is Phase.PLACE:
            app.key(*["Space", "Return"] * app.stage.to_place)
        else:
            app.key("Space", "Left")
            app.key("Esc")
        app.key("Return")
    for _ in range(2):
        while not app.mode.card.isAncestorOf(QApplication.focusWidget()):
            app.key("Tab")
        app.key("Return")
    assert app.stage.phase is Phase.READY
    assert list(audit(app.document)) == []


def test_a_bad_table_size_is_named_and_nothing_starts(app):
    type_into(app.mode.form.table, "10x36")
    app.click("Roll the dice")
    assert "10″ is outside the limits" in app.words()
    assert not app.session.is_open


def test_an_illegal_drop_shows_its_reason_and_changes_nothing(app):
    app.roll(seed=3, table=WIDE)
    place(app, (10, 10))
    before = app.document
    for spot, reason in (((10, 10), "overlaps"), ((28, 12), "another quarter")):
        app.hold(next_tile(app), spot)
        assert reason in app.bubbles()
        app.release()
        assert app.document == before
    assert not find_button(app.window, "Done placing").isEnabled()


def test_escape_or_a_drop_on_the_panel_cancels_a_drag(app):
    app.roll(seed=3)
    app.hold(next_tile(app), (10, 10))
    app.key("Esc")
    app.release()
    app.drag(next_tile(app), app.mode.card)
    assert app.layout.pieces == ()


def test_only_open_quarters_glow(app):
    def glowing():
        return sum(isinstance(mark, GroundOverlay) and mark.fill > 0 for mark in app.scene.marks)

    app.roll(seed=3, table=WIDE)
    assert glowing() == 4
    place(app, (10, 10))
    assert glowing() == 3


def test_a_piece_slides_along_the_edge(app):
    app.roll(seed=3)
    piece = place(app, (-1.5, 12))
    assert piece.bounds[0] == pytest.approx(0, abs=1e-9)
    assert piece.centroid[1] == pytest.approx(12, abs=0.1)


def test_a_click_picks_up_and_another_puts_down(app):
    app.roll(seed=3)
    app.click_at(next_tile(app))
    app.click_at((26, 26))
    assert app.layout.pieces[0].centroid == pytest.approx((26, 26), abs=0.1)


def test_turning_by_handle_key_and_wheel(app):
    app.roll(seed=3, table=WIDE)
    piece = place(app, (18, 14))
    x, y = piece.centroid
    app.drag(turn_handle_of(piece, app.canvas.viewport)[1], (x + 10, y))
    assert app.layout.pieces[0].angle == 90
    app.key("R", "R", "Shift+R")
    assert app.layout.pieces[0].angle == 105
    app.press(inside(app.layout.pieces[0]))
    app.wheel((x, y), angle=(0, -120))
    app.release()
    assert app.layout.pieces[0].angle == 120


def test_a_placed_piece_goes_back_to_the_tray(app):
    app.roll(seed=3)
    piece = place(app, (10, 10))
    app.drag(inside(piece), app.mode.card)
    assert piece.id in app.stage.pool


def test_a_nudge_slides_along_its_circle_however_many_drags(nudging):
    start = nudging.layout.pieces[0]
    moved = slide(nudging, slide(nudging, start, 4, 0), 6, 5)
    assert math.dist(moved.centroid, start.centroid) == pytest.approx(6, abs=1e-9)
    assert "6″ of 6″" in nudging.bubbles()
    assert moved.angle == start.angle


def test_a_third_nudge_is_refused_until_one_is_put_back(nudging):
    first, second, third = nudging.layout.pieces
    moved = slide(nudging, first, 3, 0)
    slide(nudging, second, 3, 0)
    assert slide(nudging, third, 3, 0) == third
    assert "Both nudges are used" in nudging.bubbles()
    assert slide(nudging, moved, -3, 0) == first
    assert slide(nudging, third, 3, 0) != third


def test_undo_is_one_gesture_and_asks_before_the_other_turn(nudging):
    start = nudging.document
    slide(nudging, nudging.layout.pieces[0], 3, 0)
    after = nudging.document
    nudging.key("Ctrl+Z")
    assert nudging.document == start
    nudging.expect("Cancel", "Undo")
    nudging.key("Ctrl+Z")
    assert nudging.document == start
    nudging.key("Ctrl+Z")
    assert nudging.stage.phase is Phase.PLACE
    nudging.key("Ctrl+Y", "Ctrl+Y")
    assert nudging.document == after


def enter_dice(app, row, *faces):
    app.click(row)
    for face in faces:
        click(QApplication.activePopupWidget(), str(face))


def test_real_dice_replace_a_roll_and_outlast_undo(app):
    app.roll(seed=3)
    enter_dice(app, " area", 6, 6, 1, 4)
    assert dice.areas(app.document.game) == ("urban", "wild")
    place(app, (10, 10))
    enter_dice(app, "game's length", 6)
    app.key("Ctrl+Z")
    assert app.layout.pieces == ()
    assert "12 turns" in find_button(app.window, "game's length").accessibleName()


def test_a_piece_is_changed_before_placing_begins(app):
    app.roll(seed=5)
    before = app.document.game.dealt[0]
    app.key("Ctrl+Z")
    app.click_at(next_tile(app))
    pick_from_menu("Redraw")
    redrawn = app.document.game.dealt[0]
    assert (redrawn.kind, redrawn.size) == (before.kind, before.size)
    assert redrawn.outline != before.outline


def test_a_piece_with_no_room_is_exchanged_and_then_set_aside(app, qtbot):
    app.roll(seed=3, table=Table(18, 18), house_rules=HouseRules(edge_gap=9))
    qtbot.waitUntil(lambda: "No open quarter has room" in app.words())
    app.click("Exchange it")
    assert "took a smaller piece" in app.words()
    qtbot.waitUntil(lambda: "No open quarter has room" in app.words())
    app.click("Set it aside")
    assert "set it aside" in app.words()
    app.click("Finish for me")
    assert app.stage.phase is Phase.READY


def test_finish_for_me_keeps_what_was_placed(app):
    app.roll(seed=8)
    placed = place(app, (9, 9))
    app.click("Finish for me")
    assert app.stage.phase is Phase.READY
    assert app.document.game.moves[1].position == placed.position
    assert list(audit(app.document)) == []


def test_a_zone_full_of_houses_is_warned_of(app):
    app.load(
        game_on(layout_of(block(1, (2.5, 2.5), 5, 5)), game_options(scenario="capture", seed=1))
    )
    app.key("Return")
    assert "Impassable terrain fills 8" in app.words()
    app.click_at((1, 1))
    assert "Impassable terrain fills 8" in app.words()


def test_zoom_and_pan_by_mouse_and_touchpad(app):
    app.load(Document(layout_of()))
    before, scale = app.spot((6, 6)), app.canvas.viewport.scale
    app.wheel((6, 6), angle=(0, 240))
    assert app.canvas.viewport.scale == pytest.approx(scale * 1.25**2)
    assert (app.spot((6, 6)) - before).manhattanLength() <= 1
    app.wheel((6, 6), pixels=(7, 3), phase=Qt.ScrollPhase.ScrollUpdate)
    app.wheel((6, 6))
    assert (app.spot((6, 6)) - before).toTuple() == (7, 3)
    target = app.spot((12, 12))
    app.drag((10, 10), (12, 12), RIGHT)
    assert (app.spot((10, 10)) - target).manhattanLength() <= 1
    app.key("0")
    assert app.spot((6, 6)) == before


def test_the_computer_takes_a_seat(app, qtbot):
    form = app.mode.form
    type_into(form.seed, "4")
    for seat in form.seats.computers:
        click(seat)
    app.click("Roll the dice")
    app.click("Place the terrain")
    qtbot.waitUntil(lambda: bool(app.scene.preview.dragged), timeout=30_000)
    qtbot.waitUntil(lambda: app.stage.phase is Phase.READY, timeout=60_000)
    assert list(audit(app.document)) == []
    app.key("Ctrl+Z")
    assert app.stage.phase is Phase.SIDE
    app.click("Let the computer play")
    qtbot.waitUntil(lambda: app.stage.phase is Phase.READY, timeout=30_000)


def test_finish_with_a_fair_table(app):
    app.roll(seed=6)
    app.click("Finish with a fair table")
    assert balance_of(app.layout).fair


def test_space_takes_a_piece_after_the_cards_button_was_pressed_by_key(app):
    app.key("Return", "Tab", "Space", "Space", "Return")
    assert (app.stage.phase, len(app.layout.pieces)) == (Phase.PLACE, 1)


def test_an_old_refusal_goes_when_the_next_piece_is_taken(app):
    app.roll(seed=3, table=WIDE)
    place(app, (18, 14), (18, 14))
    assert app.bubbles()
    place(app, (54, 14))
    assert not app.bubbles()


def test_every_dealt_piece_is_in_sight_under_the_dice(app):
    app.load(new_game(game_options(seed=3, points=300)))
    app.session.play_without_undo(EnterRoll("pieces", (6,)))
    settle()
    tiles = [app.tile(f"piece-{number}") for number in app.stage.pool]
    assert len(tiles) == 8
    assert all(tile.visibleRegion().boundingRect() == tile.rect() for tile in tiles)


def test_every_tool_is_in_sight_in_a_small_window(launch):
    app = launch(size=(1024, 570))
    app.roll(seed=3)
    assert find_button(app.window, "Print…").isVisible()


def test_a_missed_grab_moves_the_table_only_when_zoomed_in(app):
    app.roll(seed=3)
    for keys, moves in (([], False), (["+"], True)):
        app.key(*keys)
        before = app.spot((18, 18))
        app.drag((15, 15), (20, 20))
        assert (app.spot((18, 18)) != before) is moves


def test_a_winding_piece_is_picked_up_again_where_it_was_dropped(app):
    app.roll(seed=17)
    stream = place(app, (9, 9))
    assert stream.polygon.distance(shapely.Point(stream.centroid)) > 6 * app.workspace.pixel
    app.drag((9, 9), (27, 27))
    assert app.layout.pieces[0].centroid == pytest.approx((27, 27), abs=0.1)


def test_the_tray_names_a_stand_in(app):
    shelf = (owned_block("Hut", 4, quantity=20, areas=("urban",)),)
    app.load(new_game(game_options("capture", seed=1, collection=shelf)))
    assert "Hut stands in" in app.words()
