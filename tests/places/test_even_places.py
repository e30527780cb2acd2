import numpy as np
import pytest
import shapely

from skirmish_gui.analysis.balance.computer_player import fair_goal
from skirmish_gui.analysis.balance.fair_bounds import balance
from skirmish_gui.analysis.balance.matchups import SideZone, matchups, zones_in
from skirmish_gui.analysis.balance.side_figures import hidden_shares
from skirmish_gui.analysis.balance.sight_lines import SightLines, _lines
from skirmish_gui.model.board.place import PLACE_KINDS
from skirmish_gui.model.board.table import Table
from skirmish_gui.places.evenness import DOUBT
from tests.builders import with_steps
from tests.places.checks import cover
from tests.places.shelves import made_up_shelf
from tests.places.test_compose import composed, place


def is_fair(made):
    return balance(made.document.layout, fair_goal(made.document)).fair


def test_nine_places_in_ten_are_even_unasked_and_keep_their_cover():
    made = [
        composed(kind, seed, ("skirmish", "capture")[seed % 2])
        for kind in PLACE_KINDS
        for seed in range(300, 310)
    ]
    fair = [is_fair(each) for each in made]
    assert np.mean(fair) >= 0.9
    assert [each.is_even for each in made] == fair
    assert np.median([cover(each.document.layout) for each in made]) >= 0.35


def test_a_table_from_a_shelf_says_whether_it_is_even():
    made = [composed(PLACE_KINDS[n % 6], n, collection=made_up_shelf(n)) for n in range(30)]
    fair = [is_fair(each) for each in made]
    assert 15 <= sum(fair) < 30
    assert sum(each.is_even != truth for each, truth in zip(made, fair, strict=True)) <= 1


@pytest.mark.parametrize("scenario", ["defence", None])
def test_sides_that_do_not_start_alike_are_not_judged(scenario):
    assert composed("village", scenario=scenario).is_even is None


def test_sides_with_no_zones_are_not_judged():
    scenario = with_steps('put="terrain"', 'put="marker"')
    assert composed("village", scenario=scenario).is_even is None


@pytest.mark.parametrize("kind", PLACE_KINDS)
def test_sampled_sight_lines_come_near_the_exact_share(kind):
    layout = place(kind, 77)
    sides = zones_in(matchups(layout))
    lines = SightLines(layout.table, sides)
    for piece in layout.pieces:
        lines.add(piece.id, piece.polygon, layout.traits(piece).sight)
    assert lines.hidden() == pytest.approx(hidden_shares(layout, sides), abs=1.5 * DOUBT)
    largest = max(
        (piece for piece in layout.pieces if layout.traits(piece).sight != "clear"),
        key=lambda piece: piece.polygon.area,
    )
    foreseen = lines.hidden(without=largest.id)
    lines.remove(largest.id)
    assert lines.hidden() == pytest.approx(foreseen)
    assert foreseen == pytest.approx(
        hidden_shares(layout.without(largest.id), sides), abs=2 * DOUBT
    )


def test_sight_lines_give_the_share_for_any_pieces_and_none_for_a_buried_side():
    layout = place("village", 77)
    sides = zones_in(matchups(layout))
    lines = SightLines(layout.table, sides)
    sights = ((piece.polygon, layout.traits(piece).sight) for piece in layout.pieces)
    meetings = [lines.meetings(shape, sight) for shape, sight in sights if sight != "clear"]
    assert lines.hidden_by(meetings) == pytest.approx(hidden_shares(layout, sides), abs=1.5 * DOUBT)
    burial = lines.meetings(sides[0].enemies.buffer(1), "blocking")
    assert lines.hidden_by([burial])[0] is None


def test_a_zone_that_is_only_a_line_still_has_sight_lines():
    line = shapely.Polygon([(16, 24), (16, 0), (16, 0)])
    side = SideZone(home=None, player=0, area=line, enemies=line, towards=1 + 0j)
    eyes, runs = _lines(Table(24, 24), side)
    assert len(eyes) == len(runs) > 0 and set(eyes.real) == {16}
