"""Points, the clipboard, covered pieces and the ruler's snapping."""

import numpy as np
import pytest
from PySide6.QtCore import QPoint

from skirmish_gui.model.document import Document
from skirmish_gui.model.terrain.collection import shape_outline
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.rules.terrain import editing
from skirmish_gui.rules.terrain.point_editing import points_of
from skirmish_gui.storage.terrain_list import read_terrain_list, write_terrain_list
from tests.builders import block, layout_of, markers_at, owned_block
from tests.driver import RIGHT, pick_from_menu


def spots(app):
    return points_of(app.layout.pieces[0]).spots


def test_an_outlines_points_are_dragged_added_and_removed(app):
    app.load(Document(layout_of(block(1, (10, 10), 8, 6, angle=90))))
    app.double_click_at((10, 10))
    app.drag((13, 14), (16, 15))
    app.drag((7, 10), (5, 10))
    app.click_at((7, 6))
    app.key("Delete")
    assert np.round(sorted(spots(app)), 4).tolist() == [[5, 10], [7, 14], [13, 6], [16, 15]]
    app.drag((13, 6), (10, 20))
    assert "crosses itself" in app.bubbles()
    app.key("Return", *["Ctrl+Z"] * 3)
    assert app.layout.pieces == (block(1, (10, 10), 8, 6, angle=90),)


def test_a_bend_moves_and_the_line_still_ends_flush_with_the_edge(app):
    layout = layout_of()
    river = editing.drawn("river", [(0, 10), (18, 12), (36, 10)], 3, layout.table)
    app.load(Document(layout.with_pieces(*editing.with_new_ids(layout, [river]))))
    app.click_at((9, 11))
    app.click("Reshape")
    app.drag((18, 12), (18, 24))
    app.click_at((36, 10), RIGHT)
    pick_from_menu("Remove this point")
    assert np.round(spots(app), 4).tolist() == [[0, 10], [18, 24]]
    assert app.layout.pieces[0].bounds[0] == pytest.approx(0)


def test_a_curve_that_is_pulled_stays_a_curve():
    points = points_of(Piece(kind="wood", outline=shape_outline("oval", 8, 8)))
    x, y = points.spots[0]
    pulled = points.pulled(0, (x + 1.5, y))
    assert pulled.spots[0] == (x + 1.5, y)
    assert pulled.spots[16] == points.spots[16]
    assert sum(pulled.on_curve) >= len(pulled.spots) - 2


def test_pieces_and_markers_are_cut_and_pasted_between_windows(launch):
    first, second = launch(), launch()
    first.load(Document(layout_of(block(1, (10, 10), name="Inn"), markers=markers_at((30, 30)))))
    second.load(Document(layout_of(block(1, (5, 5), kind="wood"))))
    first.click_at((10, 10))
    first.key("Ctrl+X")
    second.hover((20, 22))
    second.key("Ctrl+V")
    pasted = second.layout.pieces[1]
    assert (first.layout.pieces, pasted.id, pasted.name) == ((), 2, "Inn")
    assert pasted.centroid == pytest.approx((20, 22))
    first.click_at((30, 30))
    first.key("Ctrl+C")
    first.scene.pointer = None
    first.key("Ctrl+V")
    assert first.layout.markers == markers_at((30, 30), (31, 31))


def test_a_covered_piece_is_picked_by_another_click_or_the_menu_and_dragged_out(app):
    app.load(
        Document(layout_of(block(1, (10, 10), 2, 2, "well"), block(2, (10, 10), 8, 8, "wood")))
    )
    app.click_at((10, 10), RIGHT)
    pick_from_menu("Select: Well")
    picked = [set(app.mode.selection.ids)]
    for _ in range(2):
        app.click_at((10, 10))
        picked.append(set(app.mode.selection.ids))
    assert picked == [{1}, {2}, {1}]
    app.drag((10, 10), (25, 10))
    assert [piece.position[0] for piece in app.layout.pieces] == [25, 10]


def test_the_ruler_snaps_to_a_corner_and_to_an_edge(app):
    app.load(Document(layout_of(block(1, (10.13, 10), 4, 4), block(2, (24.5, 12), 4, 12))))
    app.command("ruler")
    app.drag((12.3, 12.15), (22.3, 12))
    assert app.scene.tool.start == pytest.approx((12.13, 12))
    assert app.bubbles().startswith("10.4″")


def test_selecting_moves_nothing_in_the_panel_and_a_bridge_on_a_river_is_no_fault(app):
    app.window.files.open_example("river-crossing")
    assert "worth a look" not in app.words().lower()
    before = [part.mapTo(app.window, QPoint()) for part in (app.mode.card, app.mode.scenario_form)]
    app.click_at((20, 5))
    assert [
        part.mapTo(app.window, QPoint()) for part in (app.mode.card, app.mode.inspector)
    ] == before


def test_an_l_has_two_hands_and_a_list_keeps_both(tmp_path):
    shelf = tuple(owned_block(shape, 6, 4).shaped(shape, 6, 4) for shape in ("L", "mirrored L"))
    assert shelf[0].footprint.centroid[0] == pytest.approx(-shelf[1].footprint.centroid[0]) != 0
    write_terrain_list(tmp_path / "shelf.csv", shelf)
    assert read_terrain_list(tmp_path / "shelf.csv").pieces == shelf
