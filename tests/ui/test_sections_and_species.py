"""Joining and flipping sections, and choosing species, in the editor."""

import pytest
from msgspec.structs import replace

from skirmish_gui.model.document import Document
from skirmish_gui.model.terrain.sections import ends_of, joined_to
from skirmish_gui.rules.terrain.runs import free_ends
from skirmish_gui.storage.layout_file import Saved, decode, encode
from tests.builders import block, layout_of, owned_block
from tests.driver import RIGHT, find_button, pick, pick_from_menu, type_into


@pytest.mark.parametrize(("shape", "free"), [("corner", 2), ("crossroads", 4)])
@pytest.mark.parametrize(
    ("kind", "width"), [("road", 2), ("river", 3), ("wall", 1), ("fence", 0.5)]
)
def test_a_corner_or_crossroads_snaps_to_a_straight(app, kind, width, shape, free):
    owned = owned_block(kind, 6, width, kind)
    straight = owned.as_piece(1).shifted(10, 10)
    loose = replace(owned.shaped(shape, 5, width).as_piece(2), position=(25, 25), angle=15)
    end = min(ends_of(loose), key=lambda end: end.out.real)
    grip = end.at - end.out
    dropped = grip + ends_of(straight)[1].at - end.at + 0.4j
    app.load(Document(layout_of(straight, loose)))
    app.drag((grip.real, grip.imag), (dropped.real, dropped.imag))
    assert len(free_ends(app.layout.pieces)) == free


def test_an_owned_bend_is_flipped_where_other_pieces_are_mirrored(app):
    road = owned_block("Road", 6, 2, "road")
    straight, bend = road.as_piece(1).shifted(10, 18), road.shaped("bend", 6, 2, 45).as_piece(2)
    bend = joined_to(bend, ends_of(bend)[0], ends_of(straight)[1])
    app.load(start := Document(layout_of(straight, bend)))
    app.click_at(bend.centroid)
    app.click("Flip")
    x, y = bend.centroid
    assert app.layout.by_id[2].centroid == pytest.approx((x, 36 - y), abs=1e-4)
    assert app.layout.by_id[1] == straight
    app.click_at((x, 36 - y), RIGHT)
    pick_from_menu("Flip")
    assert app.layout.by_id[2].centroid == pytest.approx((x, y), abs=1e-4)
    app.key("Ctrl+Z", "Ctrl+Z")
    assert app.document == start
    app.click("Lock")
    assert not find_button(app.window, "Flip").isEnabled()


def test_a_species_follows_the_name_until_one_is_chosen_and_is_saved(app):
    app.load(Document(layout_of(block(1, (10, 10), kind="tree"), block(2, (24, 12)))))
    form = app.mode.inspector.piece
    app.click_at((24, 12))
    assert not form.species.isVisible()
    app.click_at((10, 10))
    type_into(form.name, "Old cedar")
    assert form.species.isVisible()
    assert form.species.currentText() == "Cedar, by name"
    pick(form.species, "Maple")
    assert decode(encode(Saved(app.document))).layout.by_id[1].shown_species == "maple"
    pick(form.species, "Cedar, by name")
    assert app.layout.by_id[1].shown_species == "cedar"
