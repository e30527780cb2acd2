import pytest
from msgspec.structs import replace

from skirmish_gui.model.document import Document
from skirmish_gui.model.terrain.sections import ends_of
from skirmish_gui.ui.library.collection_dialog import CollectionDialog
from skirmish_gui.ui.start.place_gallery import PlaceGallery
from tests.builders import layout_of, owned_block
from tests.driver import click, pick
from tests.places.test_compose import place

ROAD = owned_block("Road", 6, 2, "road", quantity=3)


def full_gallery(app, qtbot):
    gallery = app.window.findChild(PlaceGallery)
    qtbot.waitUntil(lambda: all(card.picture.is_ready for card in gallery.cards), timeout=30_000)
    return gallery, [card.made.document for card in gallery.cards]


def test_the_gallery_offers_a_dozen_then_more_and_a_click_opens_one(app, qtbot):
    app.go("plan")
    _, first = full_gallery(app, qtbot)
    assert len({each.layout.place.kind for each in first}) == 6
    app.click("More tables")
    gallery, second = full_gallery(app, qtbot)
    assert len({each.game.seed for each in first + second}) == 24
    click(gallery.cards[4])
    assert app.document == second[4] and not gallery.isVisible()
    assert app.window.panels.mode_name == "editor"


def test_a_dragged_out_area_is_rolled_again_and_undone(app):
    app.load(Document(layout := place("wilds")))
    app.drag((0.1, 0.1), (20, 20))
    app.click("Roll again")
    assert 0 < len(set(layout.pieces) & set(app.document.layout.pieces)) < len(layout.pieces)
    app.command("undo")
    assert app.document.layout == layout


def test_another_like_this_keeps_what_is_locked(app):
    layout = place("village")
    house = replace(next(p for p in layout.pieces if p.kind == "farmhouse"), locked=True, step=None)
    app.load(Document(layout.with_pieces(house)))
    app.click("Another like this")
    assert set(app.document.layout.pieces) & {house, *layout.pieces} == {house}
    assert app.document.layout.title.endswith(" village")


def test_sections_snap_end_to_end_and_then_move_as_a_run(app):
    loose = replace(ROAD.as_piece(2).shifted(25, 25), angle=20)
    app.load(Document(layout_of(ROAD.as_piece(1).shifted(10, 10), loose)))
    app.drag((25, 25), (16.2, 11))
    first, second = app.document.layout.pieces
    assert ends_of(second)[0].at == pytest.approx(ends_of(first)[1].at) and second.angle == 0
    app.click_at((30, 30))
    app.drag((10, 10), (10, 20))
    assert [piece.position[1] for piece in app.document.layout.pieces] == pytest.approx([20, 20])


def test_my_terrain_takes_a_bend_and_a_kind_with_its_own_traits(app):
    def enter(dialog):
        assert isinstance(dialog, CollectionDialog)
        click(dialog, "Add a piece")
        pick(dialog.details.shape, "Section: a bend")
        assert dialog.pieces[0].shape == "rectangle"  # a house cannot be one
        pick(dialog.details.kind, "Road")
        pick(dialog.details.shape, "Section: a bend")
        pick(dialog.details.traits.going, "difficult")
        click(dialog, "Save")

    app.expect(enter)
    app.command("collection")
    (owned,) = app.workspace.shelf()
    assert (owned.shape, owned.sides, owned.going) == ("bend", (5, 4), "difficult")
