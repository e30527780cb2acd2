"""A table is moved to another size, with everything in proportion."""

from itertools import combinations

import pytest

from skirmish_gui.model.basics.faults import Refusal
from skirmish_gui.model.basics.units import parse_table_size
from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.board.place import PlaceChoice
from skirmish_gui.model.board.table import Table
from skirmish_gui.model.document import Document
from skirmish_gui.model.request import Source
from skirmish_gui.places.edits.owned_strokes import owned_stroke
from skirmish_gui.places.edits.refitting import no_longer_fitting
from skirmish_gui.places.edits.resizing import rescaled
from skirmish_gui.rules.audit import objections
from skirmish_gui.rules.hand_edits import Edit
from skirmish_gui.rules.play import play
from skirmish_gui.rules.terrain.editing import with_new_ids
from skirmish_gui.rules.terrain.runs import runs
from skirmish_gui.table_making import make_table
from skirmish_gui.text.board.regions import region_lines
from skirmish_gui.text.words.faults import explain_all
from tests.builders import block, game_options, layout_of, typical_shelf

LARGE = Table(72, 48)


def touching(layout):
    pairs = combinations(layout.pieces, 2)
    return {(a.id, b.id) for a, b in pairs if a.polygon.dwithin(b.polygon, 0.001)}


@pytest.mark.parametrize("scenario", ["skirmish", "defence"])
@pytest.mark.parametrize("shelf", [None, typical_shelf()], ids=["drawn", "owned"])
def test_a_rescaled_place_stays_joined_and_keeps_its_scenarios_distances(scenario, shelf):
    asked = {"terrain": PlaceChoice("manor"), "collection": shelf, "table": Table(48, 36)}
    old = make_table(game_options(scenario, seed=3, set_up="plan", **asked)).document
    new = play(old, Edit(rescaled(old, LARGE, resize_pieces=True)))
    assert touching(old.layout) and touching(new.layout) >= touching(old.layout)
    assert len(list(runs(new.layout.pieces))) == len(list(runs(old.layout.pieces)))
    assert region_lines(new, "in") == region_lines(old, "in")
    assert list(objections(new)) == []


def test_a_run_stays_on_its_edge_while_a_loose_piece_moves_in_proportion():
    layout = Layout(table=Table(48, 36), terrain="hand", pieces=(block(1, (36, 27)),))
    stream = owned_stroke(layout, "stream", [(12, 0), (12, 20)], Source(typical_shelf()), 1).pieces
    layout = layout.with_pieces(*with_new_ids(layout, stream))
    new = rescaled(Document(layout), LARGE, resize_pieces=False)
    (run,) = runs(new.pieces)
    assert len(run) == len(stream) > 1
    assert min(link.piece.bounds[1] for link in run) == pytest.approx(0, abs=0.05)
    assert run[0].piece.centroid[0] == pytest.approx(18, abs=0.5)
    assert new.by_id[1].centroid == pytest.approx((54, 36))


def test_a_paper_yard_shrinks_at_the_end_of_an_owned_road_and_stays_on_the_table():
    sides = [((18, 5.5), 12, 1), ((18, 17.5), 12, 1), ((12.5, 11.5), 1, 11), ((23.5, 11.5), 1, 11)]
    walls = [block(n, *side, "wall", paper=True) for n, side in enumerate(sides, 1)]
    old = layout_of(*walls, block(5, (18, 27), 2, 18, "road", owned="Road"))
    new = rescaled(Document(old), Table(24, 24), resize_pieces=True)
    assert new.by_id[1].footprint.length == pytest.approx(8)
    assert touching(new) == touching(old)
    assert [piece.id for piece in no_longer_fitting(old, new)] == [5]


@pytest.mark.parametrize(("resize", "length"), [(True, 1.5), (False, 3)])
def test_paper_follows_the_figures_unless_it_is_in_a_run_with_owned_sections(resize, length):
    old = layout_of(
        block(1, (6, 18), 12, 2, "road", owned="Road"),
        block(2, (15, 18), 6, 2, "road", paper=True),
        block(3, (15, 21), 3, 3, "tower", paper=True),
    )
    new = rescaled(Document(old), Table(36, 36, figure_mm=15, scale=0.5), resize_pieces=resize)
    assert [piece.footprint.length for piece in new.pieces] == pytest.approx([12, 6, length])
    assert touching(new) == {(1, 2)}


def test_houses_beside_a_road_that_is_too_long_are_brought_on_to_free_ground():
    houses = [block(n, (x, 21), owned="House") for n, x in ((2, 3), (3, 18), (4, 33))]
    old = layout_of(block(1, (18, 18), 36, 2, "road", owned="Road"), *houses)
    new = rescaled(Document(old), Table(18, 18), resize_pieces=True)
    assert [piece.id for piece in no_longer_fitting(old, new)] == [1]
    assert not touching(new)


@pytest.mark.parametrize(("typed", "hints"), [("6x4", True), ("6x4 in", False), ("36x4", False)])
def test_a_size_that_would_do_in_feet_is_refused_with_that_hint(typed, hints):
    with pytest.raises(Refusal) as refused:
        parse_table_size(typed)
    assert ("For feet, type 6x4 ft." in explain_all(refused.value, "in")) == hints
