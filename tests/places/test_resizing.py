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
from skirmish_gui.places.edits.resizing import rescaled
from skirmish_gui.rules.audit import objections
from skirmish_gui.rules.hand_edits import Edit
from skirmish_gui.rules.play import play
from skirmish_gui.rules.terrain.editing import with_new_ids
from skirmish_gui.rules.terrain.runs import runs
from skirmish_gui.table_making import make_table
from skirmish_gui.text.board.regions import region_lines
from skirmish_gui.text.words.faults import explain_all
from tests.builders import block, game_options, typical_shelf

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


@pytest.mark.parametrize(("typed", "hints"), [("6x4", True), ("6x4 in", False), ("36x4", False)])
def test_a_size_that_would_do_in_feet_is_refused_with_that_hint(typed, hints):
    with pytest.raises(Refusal) as refused:
        parse_table_size(typed)
    assert ("For feet, type 6x4 ft." in explain_all(refused.value, "in")) == hints
