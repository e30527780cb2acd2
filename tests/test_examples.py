from itertools import combinations

import pytest

from skirmish_gui.analysis.balance.matchups import matchups, still_open, zones_in
from skirmish_gui.analysis.balance.side_figures import routes
from skirmish_gui.model.basics.geometry import TOLERANCE, overlap
from skirmish_gui.model.basics.resources import resource
from skirmish_gui.rules.terrain.impassable import blocked_share
from skirmish_gui.storage import load
from skirmish_gui.ui.core.files import EXAMPLES

# Each as (below, above).
MEANT_TO_OVERLAP = {
    ("river", "bridge"),
    ("river", "road"),
    ("road", "bridge"),
    ("road", "road"),
    ("road", "torii"),
    ("stream", "bridge"),
    ("stream", "road"),
}


@pytest.fixture(params=EXAMPLES)
def example(request):
    return load(resource("examples", f"{request.param}.skirmish")).document


def test_the_menu_offers_every_example():
    assert {path.stem for path in resource("examples").glob("*.skirmish")} == set(EXAMPLES)


def test_has_no_scenario_and_no_words_to_translate(example):
    layout = example.layout
    assert example.game is None
    assert len(layout.pieces) >= 12
    assert not any([layout.title, *layout.notes, *(piece.name for piece in layout.pieces)])


def test_lies_on_its_table(example):
    table = example.layout.table.polygon.buffer(TOLERANCE)
    assert [piece.id for piece in example.layout.pieces if not table.contains(piece.polygon)] == []


def test_only_ways_and_what_spans_them_overlap(example):
    pairs = combinations(example.layout.pieces, 2)
    stacked = {(low.kind, top.kind) for low, top in pairs if overlap(low.polygon, top.polygon)}
    assert stacked <= MEANT_TO_OVERLAP


def test_both_zones_are_free_and_about_as_far_from_the_centre(example):
    layout = example.layout
    assert [blocked_share(layout, zone) for zone in layout.zones.values()] == [0, 0]
    first, second = routes(layout, zones_in(still_open(matchups(layout))))
    assert first and second
    assert first.cost == pytest.approx(second.cost, abs=1)
