"""Regions and markers while planning, and what is done with the table as a whole."""

import pytest
from msgspec.structs import replace
from PySide6.QtGui import QImage

from skirmish_gui.drawing.photos import packed
from skirmish_gui.model.board.region import Border, Circle, Half, Marker, Outline, Region
from skirmish_gui.model.board.table import Table
from skirmish_gui.model.document import Document
from skirmish_gui.rules.setup.stage import Phase
from skirmish_gui.text.play.scenario import scenario_goal
from tests.builders import block, layout_of
from tests.driver import click, pick, type_into


@pytest.fixture
def editor(app):
    app.load(Document(layout_of(block(1, (28, 28), locked=True), block(2, (8, 28)))))
    return app


def test_a_strip_is_deepened_by_its_handle_and_dragged_to_another_edge(editor):
    editor.choose("Zone", "A strip")
    editor.drag((22.5, 2), (22.5, 5))
    editor.drag((10, 3), (1, 16))
    editor.choose("Zone", "Half")
    assert editor.layout.regions == (
        Region(player=0, shape=Border("west", 5)),
        Region(player=1, shape=Half("north")),
    )


def test_a_circle_is_dragged_typed_and_deleted(editor):
    editor.choose("Zone", "A circle")
    editor.drag((17, 17), (11, 9))
    form = editor.mode.inspector.marking
    type_into(form.radius, "15.24cm")
    type_into(form.name, "Gate")
    pick(form.role, "Exit")
    pick(form.side, "Violet")
    circle = Circle((12, 10), pytest.approx(6))
    assert editor.layout.regions == (Region(role="exit", name="Gate", player=3, shape=circle),)
    editor.click("Delete")
    assert editor.layout.regions == ()


def test_a_polygon_is_drawn_and_a_corner_of_it_moved(editor):
    editor.choose("Zone", "A polygon")
    for corner in ((4, 4), (14, 4), (9, 12), (4, 4)):
        editor.click_at(corner)
    editor.drag((9, 12), (9, 16))
    assert editor.layout.regions[0].shape == Outline(((((4, 4), (14, 4), (9, 16)),),))


def test_a_piece_in_a_region_is_still_picked_first(editor):
    editor.choose("Zone", "Half")
    pick(editor.mode.inspector.marking.home, "south")
    editor.click_at((8, 28))
    assert (editor.mode.selection.ids, editor.mode.selection.marking) == ({2}, None)


def test_the_game_is_played_with_the_tables_own_zones_and_markers(editor):
    for _ in range(3):
        editor.choose("Zone", "A corner")
    editor.click("Marker")
    type_into(editor.mode.inspector.marking.name, "Well")
    type_into(editor.mode.inspector.marking.radius, "3")
    zones = editor.layout.zones
    pick(editor.mode.scenario_form.scenario, "own zones and markers")
    assert (editor.stage.phase, editor.layout.zones, len(zones)) == (Phase.READY, zones, 3)
    assert "within 3″ of it" in scenario_goal(editor.document.game, editor.layout, "in")


def test_rolling_the_rest_keeps_the_locked_piece_and_is_one_step_of_undo(editor):
    before = editor.layout
    editor.choose("Roll the rest", "By the book")
    assert (editor.layout.pieces[0], len(editor.layout.pieces) > 4) == (before.pieces[0], True)
    editor.key("Ctrl+Z")
    assert editor.layout == before


def test_rescaling_keeps_the_season_and_the_picture(app):
    image = QImage(8, 8, QImage.Format.Format_RGB32)
    image.fill(0)
    table = Table(36, 36, season="winter", photo=packed(image), photo_is_ground=True)
    app.load(Document(replace(layout_of(block(1, (9, 9))), table=table)))
    app.expect(lambda dialog: (type_into(dialog.table, "18x18"), click(dialog.accept_button)))
    app.choose("More", "Rescale")
    assert app.layout.table == replace(table, width=18, depth=18)


def test_rescaling_asks_first_if_pieces_will_not_fit_and_tells_of_roads_left_short(app):
    app.load(Document(layout_of(block(1, (18, 18), 36, 2, "road", owned="Road"))))

    def decline(question):
        assert "1 piece will not fit" in question.text()
        click(question, "Cancel")

    def rescale(dialog):
        type_into(dialog.table, "24x24")
        app.expect(decline)
        click(dialog.accept_button)
        assert app.layout.table.width == 36
        type_into(dialog.table, "48x48")
        click(dialog.accept_button)

    app.expect(rescale)
    app.choose("More", "Rescale")
    assert "2 ends of road or water" in app.workspace.remark


def test_a_layout_is_rescaled_to_another_table_and_figures(app):
    marked = {
        "regions": (Region(player=0, shape=Border("north", 2)),),
        "markers": (Marker((9, 9), "", 3),),
    }
    app.load(Document(layout_of(block(1, (28, 28), 10, 4, locked=True), **marked)))

    def rescale(dialog):
        type_into(dialog.table, "18x18")
        type_into(dialog.scale.figures, "15")
        click(dialog.accept_button)

    app.expect(rescale)
    app.choose("More", "Rescale")
    (piece,), (zone,) = app.layout.pieces, app.layout.regions
    assert (piece.bounds, piece.size, zone.shape.depth) == ((11.5, 13, 16.5, 15), "large", 1)
    assert app.layout.markers == (Marker((4.5, 4.5), "", 1.5),)
