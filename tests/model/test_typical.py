"""The typical pieces are sound, and each set builds what it is for."""

from collections import Counter
from itertools import product

import pytest
import shapely

from skirmish_gui.model.terrain.kinds import KINDS, PLAIN_KIND
from skirmish_gui.model.terrain.sections import ends_of
from skirmish_gui.model.terrain.typical import (
    KIND_GROUPS,
    TYPICAL_PIECES,
    TYPICAL_SETS,
)
from skirmish_gui.rules.validity import piece_fault
from tests.builders import typical_shelf


def lengths_of(name, kind):
    """Every length that the set's straights add up to."""
    shelf = TYPICAL_SETS[name].owned()
    straights = [each for each in shelf if each.kind == kind and each.shape == "rectangle"]
    runs = ([n * each.sides[0] for n in range(each.quantity + 1)] for each in straights)
    return {round(sum(parts), 6) for parts in product(*runs)}


def test_each_piece_is_valid_and_measures_what_the_table_says():
    for typical, owned in zip(TYPICAL_PIECES.values(), typical_shelf(), strict=True):
        assert piece_fault(owned.as_piece(1)) is None
        assert owned.sides == pytest.approx(typical.size)


def test_no_name_is_used_twice_in_any_language():
    names = [owned.name.casefold() for code in ("en", "ru") for owned in typical_shelf(code)]
    assert len(set(names)) == len(names)


def test_every_kind_has_one_heading_and_a_typical_piece():
    assert sorted(kind for group in KIND_GROUPS for kind in group.kinds) == sorted(KINDS)
    assert {owned.kind for owned in typical_shelf()} == set(KINDS) - {PLAIN_KIND}


@pytest.mark.parametrize("kind", ["road", "river"])
def test_a_set_of_sections_crosses_the_usual_tables_at_one_width(kind):
    assert {24, 30, 36, 48} <= lengths_of(kind, kind)
    sections = [each for each in TYPICAL_SETS[kind].owned() if each.kind == kind]
    assert len({round(end.width, 3) for each in sections for end in ends_of(each.as_piece(1))}) == 1


def test_the_road_set_has_every_shape_and_its_bridge_spans_the_river():
    road = TYPICAL_SETS["road"].owned()
    assert {each.shape for each in road} == {"rectangle", "bend", "junction", "crossroads", "end"}
    river, *_, bridge = TYPICAL_SETS["river"].owned()
    assert bridge.sides[0] >= river.sides[1] + 2
    assert bridge.sides[1] >= road[0].sides[1]


def test_the_walled_yard_closes_without_a_gap_or_an_overlap():
    shapes = [piece.polygon for piece in TYPICAL_SETS["yard"].laid_out()]
    whole = shapely.union_all(shapes, grid_size=1e-6)
    assert len(whole.interiors) == 1
    assert whole.area == pytest.approx(sum(shape.area for shape in shapes))


@pytest.mark.parametrize("name", TYPICAL_SETS)
def test_a_picture_shows_no_more_than_its_set_holds(name):
    chosen = TYPICAL_SETS[name]
    assert Counter(key for key, *_ in chosen.picture) <= Counter(chosen.counts)
