"""Planning by hand, the terrain collection and house rules."""

import math

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest

from skirmish_gui.model.basics.resources import resource
from skirmish_gui.model.board.region import Border
from skirmish_gui.model.document import Document
from skirmish_gui.model.terrain.kinds import KINDS
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.storage import load
from skirmish_gui.storage.terrain_list import read_terrain_list
from skirmish_gui.ui.canvas.handles import turn_handle_of
from skirmish_gui.ui.canvas.marks import Bubble, Handle
from skirmish_gui.ui.core.preferences import UNIT
from skirmish_gui.ui.editor.gestures import resize_handles
from skirmish_gui.ui.widgets.basic import Label
from skirmish_gui.ui.widgets.length_fields import UnitChoice
from tests.builders import block, layout_of, markers_at
from tests.driver import (
    LEFT,
    PLAIN,
    RIGHT,
    choose,
    click,
    find_button,
    pick,
    pick_from_menu,
    settle,
    type_into,
    words,
)

SHELF = resource("examples", "club-shelf.csv")


@pytest.fixture
def editor(app):
    app.load(Document(layout_of(block(1, (10, 10)), block(2, (24, 12), kind="wood", angle=30))))
    return app


@pytest.fixture
def shelf(app):
    pieces = read_terrain_list(SHELF).pieces
    app.workspace.keep(app.workspace.user_data.collection, pieces)
    return pieces


def test_every_kind_comes_from_the_palette(app):
    app.go("plan")
    app.click("An empty table")
    for kind in KINDS:
        app.drag(app.tile(f"kind-{kind}"), (18, 18))
        assert [piece.kind for piece in app.mode.selection.pieces] == [kind]
    assert "overlaps" not in app.words()  # the table never claimed to be the book's


def test_a_river_is_drawn_from_edge_to_edge(editor):
    click(editor.mode.palette_panel.line_buttons["river"])
    editor.click_at((-0.3, 20))
    editor.click_at((18, 28))
    editor.double_click_at((36.2, 22))
    river = editor.layout.pieces[-1]
    assert (river.kind, river.line.width) == ("river", 3)
    assert (river.bounds[0], river.bounds[2]) == pytest.approx((0, 36))
    assert "oversize" in editor.words()
    assert "overhangs" not in editor.words()


def test_a_closed_wall_makes_a_yard(editor):
    click(editor.mode.palette_panel.line_buttons["wall"])
    for corner in ((5, 20), (15, 20), (15, 30), (5, 30), (5, 20)):
        editor.click_at(corner)
    assert len(editor.layout.pieces[-1].holes) == 1


def test_a_turned_piece_snaps_by_its_distance_to_the_edges(editor):
    editor.drag((24, 12), (27.3, 8.6))
    _, top, right, _ = editor.layout.by_id[2].bounds
    assert (top * 4, (36 - right) * 4) == pytest.approx((round(top * 4), round((36 - right) * 4)))
    assert f"{round(top, 2):g}″" in editor.bubbles()


def test_a_click_does_not_snap(editor):
    editor.click_at((24, 12))
    assert not editor.session.modified


def test_several_are_selected_moved_and_deleted_together(editor):
    start = editor.document
    editor.drag((2, 2), (30, 20))
    editor.key("Down", "Shift+Right")
    assert [piece.position for piece in editor.layout.pieces] == [(11, 10.25), (25, 12.25)]
    editor.click_at((11, 10), modifiers=Qt.KeyboardModifier.ShiftModifier)
    editor.key("Del")
    assert list(editor.layout.by_id) == [1]
    editor.key("Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    assert editor.document == start


def test_handles_turn_and_resize(editor):
    editor.click_at((10, 10))
    editor.drag(resize_handles(editor.layout.by_id[1])[True, False], (15, 10))
    assert editor.layout.by_id[1].bounds == pytest.approx((8, 8.5, 15, 11.5))
    editor.drag(turn_handle_of(editor.layout.by_id[1], editor.canvas.viewport)[1], (19, 3))
    assert editor.layout.by_id[1].angle == 45


def test_exact_figures_are_typed_in_any_unit(editor):
    editor.click_at((10, 10))
    form = editor.mode.inspector.piece
    for field, text in (
        (form.across, "6 1/2"),
        (form.down, "254 mm"),
        (form.sides.first, "5,5"),
        (form.angle, "-30"),
    ):
        type_into(field, text)
    type_into(form.name, "Tea & <b>cake")
    pick(form.going, "difficult")
    piece = editor.layout.by_id[1]
    assert piece.centroid == pytest.approx((6.5, 10))
    assert (piece.footprint.length, piece.footprint.width) == pytest.approx((5.5, 3))
    assert (piece.angle, piece.name, piece.going) == (330, "Tea & <b>cake", "difficult")
    type_into(form.sides.first, "long")
    assert "is not a length" in form.sides.first.toolTip()
    assert editor.layout.by_id[1] == piece


def test_centimetres_are_shown_and_read(editor):
    editor.program.preferences[UNIT] = "cm"
    editor.click_at((10, 10))
    field = editor.mode.inspector.piece.across
    assert field.text() == "25.4 cm"
    type_into(field, "50.8")
    assert editor.layout.by_id[1].centroid[0] == pytest.approx(20)
    assert "″" not in editor.words() + editor.bubbles()


def test_twin_mirror_restack_and_lock(editor):
    editor.click_at((24, 12))
    editor.click("Twin opposite")
    assert editor.layout.pieces[-1].centroid == pytest.approx((12, 24))
    editor.click("Mirror")
    assert editor.layout.by_id[3].angle == 150
    editor.click_at((12, 24), RIGHT)
    pick_from_menu("To the bottom")
    assert list(editor.layout.by_id) == [3, 1, 2]
    editor.click("Lock")
    locked = editor.document
    editor.drag((12, 24), (20, 30))
    editor.key("Del")
    assert editor.document == locked
    assert "is locked" in editor.bubbles()


def test_zones_markers_and_notes_are_saved(editor, tmp_path):
    editor.choose("Zone", "two opposite corners")
    editor.click_at((1, 1))
    type_into(editor.mode.inspector.marking.zone_depth, "9")
    editor.click("Marker")
    editor.click("Marker")
    editor.drag(editor.layout.markers[1].position, (30, 30))
    editor.click("Note")
    type_into(editor.mode.inspector.note, "Ambush here")
    editor.expect(editor.choosing(tmp_path / "mine.skirmish"))
    editor.key("Ctrl+S")
    layout = load(tmp_path / "mine.skirmish").layout
    assert [each.shape for each in layout.regions] == [
        Border("north-west", 9),
        Border("south-east", 6),
    ]
    assert layout.markers == markers_at((18, 18), (30, 30))
    assert [note.text for note in layout.notes] == ["Ambush here"]


def test_a_collection_is_entered_and_kept(app, launch):
    def enter(dialog):
        click(dialog, "Add a piece")
        type_into(dialog.details.name, "Pond")
        pick(dialog.details.kind, "Other")
        pick(dialog.details.shape, "Oval")
        type_into(dialog.details.sides.first, "20 cm")
        assert dialog.details.size_class.text() == "large"
        click(dialog.details.areas["wild"])
        click(dialog, "Add a piece")
        pick(dialog.details.shape, "Outline")
        for corner in ((-3, -3), (3, -3), (-3, 3)):
            QTest.mouseClick(
                dialog.details.pad,
                LEFT,
                PLAIN,
                dialog.details.pad.to_screen.map(QPointF(*corner)).toPoint(),
            )
        assert dialog.details.size_class.text() == "small"
        click(dialog, "Save")

    app.expect(enter)
    app.command("collection")
    pond, house = launch().workspace.user_data.collection.load()
    assert (pond.name, pond.kind, pond.areas) == ("Pond", "other", ("wild",))
    assert pond.footprint.length == pytest.approx(20 / 2.54)
    assert house.outline == ((-3, -3), (3, -3), (-3, 3))


def test_a_list_is_imported_whole_or_not_at_all_and_exported(app, tmp_path):
    bad, out = tmp_path / "bad.csv", tmp_path / "out.csv"
    bad.write_text("name,kind,length,width\nHut,house,4,3\nBarn,house,big,3\n", encoding="utf-8")

    def work(dialog):
        click(dialog, "Import")
        assert dialog.pieces == ()
        click(dialog, "Import")
        choose(dialog, "More", "Export")
        click(dialog, "Cancel")

    choosing = app.choosing
    app.expect(work, choosing(bad), "Cancel", choosing(SHELF), "Import", choosing(out), "Save")
    app.command("collection")
    assert read_terrain_list(out).pieces == read_terrain_list(SHELF).pieces
    assert app.workspace.user_data.collection.load() == read_terrain_list(SHELF).pieces


def test_owned_pieces_keep_their_size_and_are_counted(app, shelf):
    app.go("plan")
    app.click("An empty table")
    hill = next(owned for owned in shelf if owned.name == "Low hill")
    app.drag(find_button(app.window, "Low hill"), (10, 10))
    assert app.layout.pieces[0].outline == hill.outline
    assert "0 left" in find_button(app.window, "Low hill").accessibleName()
    assert not app.mode.inspector.piece.sides.first.isEnabled()
    assert not find_button(app.window, "Mirror").isEnabled()
    app.key("Ctrl+D")
    assert "Low hill: 2 on the table, but you own 1." in app.words()


def test_a_game_is_rolled_from_the_shelf(app, shelf):
    app.click("Roll the dice")
    assert {piece.owned for piece in app.document.game.dealt} <= {owned.name for owned in shelf}


def test_too_small_a_shelf_says_how_many_are_missing(app, shelf):
    app.workspace.keep(app.workspace.user_data.collection, shelf[:1])
    app.click("Roll the dice")
    assert "missing" in app.words()


def test_a_damaged_collection_is_reported_and_never_overwritten(app, home, shelf):
    (home / "collection.json").write_text('{"version": 1, "value": [{"name"', encoding="utf-8")
    app.go("plan")
    app.click("An empty table")
    assert "collection.json: My terrain cannot be read. The file breaks off" in app.words()
    app.workspace.keep(app.workspace.user_data.collection, shelf)
    assert [
        path.read_text(encoding="utf-8")[-7:] for path in home.glob("collection.unreadable*")
    ] == ['{"name"']


def test_house_rules_apply_now_are_kept_and_reset(app):
    def change(dialog):
        for count in dialog.large:
            type_into(count, "4")
        dialog.pages.setCurrentIndex(1)
        type_into(dialog.piece_gap, "wide")
        click(dialog, "Apply")
        assert "is not a length" in words(dialog)
        type_into(dialog.piece_gap, "1 1/2")
        click(dialog, "Apply")

    app.key("Return")
    app.expect(change, lambda dialog: (click(dialog, "Reset"), click(dialog, "Apply")))
    app.click("Own the book?")
    assert sum(piece.size == "large" for piece in app.document.game.dealt) == 4
    assert app.workspace.user_data.house_rules.load() == app.layout.house_rules
    app.command("house_rules")
    settle()
    rules = app.layout.house_rules
    assert (rules.large_pieces, rules.piece_gap) == ((1, 2, 2, 2, 3), 1.5)


def start_typing(field, text):
    field.setFocus()
    field.selectAll()
    QTest.keyClicks(field, text)


@pytest.mark.parametrize(
    "move_on",
    [
        lambda app: app.click_at((24, 12)),
        lambda app: app.drag((24, 12), (26, 26)),
        lambda app: app.click("Duplicate"),
        lambda app: app.click("Marker"),
        lambda app: app.command("copy_picture"),
    ],
    ids=["click", "drag", "duplicate", "marker", "command"],
)
def test_text_still_being_typed_goes_to_its_own_piece(editor, move_on):
    editor.click_at((10, 10))
    start_typing(editor.mode.inspector.piece.name, "Inn")
    move_on(editor)
    assert [piece.name for piece in editor.layout.pieces[:2]] == ["Inn", ""]
    assert editor.canvas.hasFocus()


def test_text_still_being_typed_counts_as_unsaved_work(editor):
    start_typing(editor.mode.table_form.title, "Ford")
    editor.expect("Cancel")
    editor.window.files.open_example("village")
    assert editor.layout.title == "Ford"


def test_escape_takes_back_what_was_typed(editor):
    editor.click_at((10, 10))
    start_typing(editor.mode.inspector.piece.across, "30")
    editor.key("Esc", "Esc")
    assert editor.canvas.hasFocus()
    assert not editor.session.modified


def test_a_click_picks_one_piece_out_of_several(editor):
    editor.key("Ctrl+A")
    editor.click_at((24, 12))
    assert editor.mode.selection.ids == {2}


def test_markers_and_notes_are_reached_by_keyboard(editor):
    editor.click("Marker")
    editor.key("Esc", "Space", "Space", "Space", "Shift+Right")
    assert editor.layout.markers == markers_at((19, 18))
    editor.key("Space")
    assert editor.mode.selection.ids == {1}


def test_tab_follows_the_panel_from_top_to_bottom(editor):
    editor.click_at((10, 10))
    editor.mode.inspector.piece.going.setFocus()
    editor.key("Tab")
    assert editor.window.focusWidget() is find_button(editor.window, "Reshape")


def test_arrow_keys_switch_the_palette(editor):
    find_button(editor.window, "Any kind").setFocus()
    editor.key("Right")
    assert find_button(editor.window, "Enter the pieces that you own").isVisible()


def test_the_turning_handle_follows_a_zoom_and_stays_in_view(editor):
    editor.click_at((10, 10))
    for _ in range(5):
        editor.command("zoom_in")
    (knob,) = (mark for mark in editor.scene.marks if isinstance(mark, Handle) and mark.sign)
    assert editor.canvas.viewport.area.contains(knob.bounds(editor.canvas.viewport))
    editor.drag(knob.at, (22, 13))
    assert editor.layout.by_id[1].angle != 0


def test_the_turning_handle_hides_no_distance(editor):
    roof = Piece(id=1, kind="rocks", outline=((0, -2), (2, 1), (-2, 1)), position=(10, 5))
    editor.load(Document(layout_of(roof)))
    editor.click_at((10, 5))
    viewport, marks = editor.canvas.viewport, editor.scene.marks
    (knob,) = (mark.bounds(viewport) for mark in marks if isinstance(mark, Handle) and mark.sign)
    figures = [mark.bounds(viewport) for mark in marks if isinstance(mark, Bubble)]
    assert [figure.intersects(knob) for figure in figures] == [False, False]


def test_a_river_stays_flush_when_its_width_changes(editor):
    click(editor.mode.palette_panel.line_buttons["river"])
    editor.click_at((0, 20))
    editor.double_click_at((36, 30))
    editor.click("Twin opposite")
    course = editor.layout.pieces[-1].line.points
    type_into(editor.mode.inspector.piece.sides.second, "5")
    river = editor.layout.pieces[-1]
    assert (river.line.points, river.line.width) == (course, 5)
    assert river.polygon.area == pytest.approx(5 * math.dist(*course))
    assert (river.bounds[0], river.bounds[2]) == pytest.approx((0, 36), abs=1e-6)


def test_pieces_left_off_a_smaller_table_are_pointed_out(editor):
    editor.drag((24, 12), (31, 12))
    type_into(editor.mode.table_form.table, "24x24")
    assert "1 piece off the table" in editor.words()


def test_units_are_switched_beside_the_size_of_the_table(editor):
    pick(editor.mode.findChild(UnitChoice), "Centimetres")
    assert "″" not in editor.words()
    editor.go("play")
    assert editor.mode.findChild(UnitChoice).currentText() == "Centimetres"


def test_enter_in_my_terrain_goes_on_to_the_next_field(app):
    def enter(dialog):
        click(dialog, "Add a piece")
        type_into(dialog.details.name, "Pond", then=Qt.Key.Key_Return)
        assert dialog.isVisible()
        assert dialog.details.kind.hasFocus()
        click(dialog, "Save")

    app.expect(enter)
    app.command("collection")
    assert [owned.name for owned in app.workspace.user_data.collection.load()] == ["Pond"]


def test_a_crossed_outline_is_not_saved_as_something_else(app):
    def enter(dialog):
        click(dialog, "Add a piece")
        pick(dialog.details.shape, "Outline")
        for corner in ((-3, -3), (3, -3), (-3, 3), (3, 3)):
            at = dialog.details.pad.to_screen.map(QPointF(*corner)).toPoint()
            QTest.mouseClick(dialog.details.pad, LEFT, PLAIN, at)
        click(dialog, "Save")
        assert dialog.isVisible()
        dialog.done(0)

    app.expect(enter)
    app.command("collection")
    assert app.workspace.user_data.collection.load() == ()


def test_two_windows_keep_each_others_changes_to_the_collection(app, shelf):
    user_file, pond = app.workspace.user_data.collection, replace(shelf[0], name="Pond")

    def edit(dialog):
        user_file.save((*shelf[:-1], pond))
        dialog.shelf.select([shelf[0].name])
        click(dialog, "Remove")
        dialog.shelf.select([shelf[1].name])
        click(dialog, "Details")
        type_into(dialog.details.quantity, "9")
        click(dialog, "Save")

    app.expect(edit)
    app.command("collection")
    assert user_file.load() == (replace(shelf[1], quantity=9), *shelf[2:-1], pond)


def test_objections_stay_in_sight_while_a_piece_is_selected(editor):
    editor.drag((24, 12), (11, 11))
    (listing,) = (label for label in editor.mode.findChildren(Label) if "overlaps" in label.text())
    assert not listing.visibleRegion().isEmpty()
