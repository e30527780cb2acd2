"""A shelf is topped up with paper, and grows by what is printed."""

from collections import Counter

import pytest
import shapely
from msgspec.structs import replace
from PySide6.QtGui import QImage, QPainter, QTransform
from PySide6.QtWidgets import QApplication

from skirmish_gui.drawing.diorama.models import paint_floor
from skirmish_gui.drawing.pieces import paint_piece
from skirmish_gui.drawing.theme import LIGHT
from skirmish_gui.model.board.place import PLACE_KINDS, AnyPlace, PlaceChoice
from skirmish_gui.model.board.table import Table
from skirmish_gui.model.evening import Evening
from skirmish_gui.model.terrain.paper_entries import starter_entries
from skirmish_gui.model.terrain.typical import TYPICAL_PIECES
from skirmish_gui.night_making import make_tables
from skirmish_gui.rules.audit import audit
from skirmish_gui.rules.hand_edits import Edit
from skirmish_gui.rules.setup.club_night import new_table, pieces_on, short_tables
from skirmish_gui.rules.terrain.editing import resized
from skirmish_gui.table_making import laid_out_by_hand, make_table
from skirmish_gui.ui.library.collection_dialog import CollectionDialog
from skirmish_gui.ui.output.keeping_printed import keep_printed
from tests.builders import game_options, layout_of
from tests.driver import click, find_button, settle, words
from tests.ui.test_own_terrain import HUTS, PAPER, TICK, keep
from tests.ui.test_places import full_gallery

ADD = "Add them to My terrain"
SURE = "Add to My terrain"  # It is asked if nothing was printed.


def request(terrain, shelf, seed=1, **options):
    options = {"table": Table(24, 24), "set_up": "plan", "top_up": shelf is not None} | options
    return game_options(seed=seed, terrain=terrain, collection=shelf, **options)


def stock(app):
    return Counter({each.name: each.quantity for each in app.workspace.shelf()})


def test_paper_is_offered_only_with_the_shelf_and_is_remembered(app, launch):
    assert not app.mode.form.own_terrain.paper.isVisible()
    keep(app, HUTS)
    app.click(PAPER)
    assert app.mode.form.request().top_up
    assert find_button(launch().window, PAPER).isChecked()
    app.click(TICK)
    assert not app.mode.form.request().top_up


def test_a_newcomer_goes_from_the_gallery_to_a_shelf(app, qtbot, tmp_path):
    app.go("plan")
    app.expect("Cancel")
    app.click(TICK)
    full_gallery(app, qtbot)
    card = app.mode.places.cards[0]
    qtbot.waitUntil(lambda: "sheets of paper" in card.paper.text(), timeout=30_000)
    promised = card.paper.text()
    click(card)
    qtbot.waitUntil(lambda: promised in app.words(), timeout=30_000)
    before = app.layout
    assert all(piece.paper for piece in before.pieces)

    def print_and_add(dialog):
        assert dialog.sheet_count.text().split()[0] == promised.split()[0]
        dialog.save_to(tmp_path / "kit.pdf")
        click(dialog, ADD)

    app.expect(print_and_add)
    app.click("Paper kit…")
    shelf = stock(app)
    assert Counter(piece.owned for piece in app.layout.pieces) == shelf
    assert len(shelf) == len({(piece.kind, piece.outline) for piece in before.pieces})
    assert not app.layout.changed_by_hand
    qtbot.waitUntil(lambda: "nothing to print" in app.words(), timeout=30_000)

    app.session.undo()
    assert app.layout == before
    app.expect(ADD, SURE)
    app.click("Paper kit…")
    assert stock(app) == shelf and "already" in app.words()


@pytest.mark.parametrize("terrain", ["book", *map(PlaceChoice, PLACE_KINDS)], ids=str)
@pytest.mark.parametrize("shelf", [(), None], ids=["paper", "drawn"])
def test_printed_pieces_fit_their_entries_and_break_no_rule(app, terrain, shelf):
    before = make_table(request(terrain, shelf, set_up="played out")).document
    app.load(before)
    keep_printed(app.workspace, before.layout.pieces)
    entries = {each.name: each for each in app.workspace.shelf()}
    for old, new in zip(before.layout.pieces, app.layout.pieces, strict=True):
        assert bool(new.owned) == bool(old.paper or not (old.line or old.holes))
        assert new.polygon == old.polygon
        assert not new.owned or entries[new.owned].outline == new.outline
    assert len(list(audit(app.document))) == len(list(audit(before)))


def test_a_bend_keeps_its_shape_and_paper_is_not_taken_for_resin(app):
    bend = TYPICAL_PIECES["road-bend"].owned()
    keep(app, bend)
    keep_printed(app.workspace, [replace(bend.as_piece(1), name="", owned=None, paper=True)])
    assert app.workspace.shelf() == (bend, replace(bend, name="Road, bend (paper)", quantity=1))


def test_what_was_left_out_of_the_kit_is_not_added(app):
    app.load(make_table(request(PlaceChoice("crossing"), ())).document)

    def add_without_ground(dialog):
        click(dialog, "Flat ground")
        click(dialog, ADD)

    app.expect(add_without_ground, SURE)
    app.click("Paper kit…")
    assert {piece.paper for piece in app.layout.pieces} == {True, False}
    assert all(piece.paper == (not piece.standing_height) for piece in app.layout.pieces)


@pytest.mark.parametrize("is_mine", [True, False])
def test_a_club_night_keeps_its_tables_and_gains_its_kit(app, qtbot, is_mine):
    if is_mine:
        keep(app, HUTS)
    made = make_tables([request(AnyPlace(), (HUTS,), seed) for seed in range(3)])
    assert len({each.document.layout.place.kind for each in made}) == 3
    before = Evening(tables=tuple(new_table(each.document) for each in made), shelf=(HUTS,))
    app.session.start(before)
    qtbot.waitUntil(lambda: "Your terrain, and" in app.words(), timeout=30_000)
    app.expect(ADD, SURE)
    app.click("Paper kit…")
    after = app.session.evening
    assert [each.polygon for each in pieces_on(after)] == [p.polygon for p in pieces_on(before)]
    assert all(piece.owned for piece in pieces_on(after)) and not short_tables(after)
    assert stock(app).total() - 6 * is_mine == sum(piece.paper for piece in pieces_on(before))
    app.session.undo()
    assert pieces_on(app.session.evening) == pieces_on(before)


def test_a_table_of_paper_alone_is_rolled_again_in_paper(app):
    app.load(make_table(request(PlaceChoice("village"), ())).document)
    before = app.layout
    app.click("Another like this")
    assert app.layout != before and all(piece.paper for piece in app.layout.pieces)


def test_a_sketch_with_no_terrain_is_laid_in_paper_sections(app):
    app.go("plan")
    app.expect("Cancel")
    app.click(TICK)
    app.click("Sketch one")
    app.stroke("road", (0, 18), (12, 18), (24, 18), (36, 18))
    assert sum(piece.kind == "road" for piece in app.layout.pieces) > 1
    assert all(piece.paper for piece in app.layout.pieces)


def test_paper_tops_up_a_line_on_an_empty_table(app):
    app.go("plan")
    keep(app, HUTS)
    app.click(PAPER)
    app.click("An empty table")
    app.stroke("wall", (8, 18), (26, 18))
    assert [(piece.kind, piece.paper) for piece in app.layout.pieces] == [("wall", True)] * 3
    assert "lacks" not in app.words()


@pytest.mark.parametrize("top_up", [True, False])
def test_a_piece_that_is_swapped_in_is_paper_on_a_topped_up_table(app, top_up):
    keep(app, HUTS)
    layout = layout_of(HUTS.as_piece(1).centred_on((10, 10)))
    app.load(laid_out_by_hand(layout, request("keep", (HUTS,), top_up=top_up)))
    app.click_at((10, 10))
    app.click("Swap")
    offered = {each.text(): each for each in QApplication.activePopupWidget().buttons}
    offered["Tower"].click()
    (tower,) = app.layout.pieces
    assert (tower.kind, tower.paper) == ("tower", top_up)
    app.session.play("", Edit(app.layout.with_pieces(resized(tower, 5, 4))))
    assert app.layout.pieces[0].footprint.length == pytest.approx(5)


def test_a_paper_piece_is_marked_in_the_plan_and_the_diorama_only_on_request():
    def painted(paint, piece, theme):
        image = QImage(120, 120, QImage.Format.Format_RGB32)
        image.fill(0)
        with QPainter(image) as painter:
            painter.setWorldTransform(QTransform(20, 0, 0, 20, 60, 60))
            paint(painter, piece, theme)
        return image

    owned, marking = HUTS.as_piece(1), replace(LIGHT, marks_paper=True)
    paper = replace(owned, owned=None, paper=True)
    for paint in (paint_piece, paint_floor):
        assert painted(paint, paper, LIGHT) == painted(paint, owned, marking)
        assert painted(paint, paper, marking) != painted(paint, owned, marking)


def test_an_empty_shelf_offers_the_starter_kit(app, tmp_path):
    def save_and_add(dialog):
        assert "sheets of card" in words(dialog)
        dialog.save_to(tmp_path / "kit.pdf")
        click(dialog, "Add to My terrain")

    dialog = CollectionDialog(app.window, app.workspace)
    dialog.show()
    settle()
    app.expect(save_and_add)
    click(dialog, "Paper starter kit…")
    app.check()
    assert dialog.pieces == app.workspace.shelf() == starter_entries()
    assert (tmp_path / "kit.pdf").read_bytes().startswith(b"%PDF")
    assert "No terrain yet" not in words(dialog)
    dialog.reject()


def test_a_yard_that_is_dragged_on_an_empty_table_is_closed(app):
    app.go("plan")
    keep(app, HUTS)
    app.click(PAPER)
    app.click("An empty table")
    app.stroke("wall", (10, 8), (22, 8), (22, 18), (10, 18), (10, 8))
    walls = shapely.union_all([piece.polygon for piece in app.layout.pieces])
    assert walls.buffer(0.1).interiors
