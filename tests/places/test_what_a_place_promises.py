"""What the manual says of any place, of a fair one, and of one that is built from a shelf."""

from collections import Counter
from itertools import product

import pytest
import shapely

from skirmish_gui.model.board.place import PLACE_KINDS
from skirmish_gui.places.edits.roll_again import roll_again
from tests.builders import block, layout_of
from tests.places.checks import WATER, cover, faults_of, ground

HUTS = "Hut,house,4,3,3,rectangle"
ROAD, RIVER = "Road,road,12,2,6,straight", "Reach,river,12,3,3,straight"


def kinds(layout):
    return Counter(piece.kind for piece in layout.pieces)


@pytest.mark.parametrize("kind", PLACE_KINDS)
def test_a_place_for_small_figures_is_sound_and_has_pieces_of_their_scale(generate, kind):
    layout = generate(f"{kind} --figures 15 --table 24x18 --water yes --scenario capture")
    assert list(faults_of(layout)) == []
    assert {piece.scale for piece in layout.pieces} == {0.5}


def test_the_same_seed_gives_the_same_place(generate):
    assert generate("village").pieces == generate("village").pieces


def test_density_sets_the_share_of_the_table_and_the_number_of_houses(generate):
    towns = [generate(f"town --density {each}") for each in ("sparse", "usual", "dense")]
    assert [cover(town) for town in towns] == pytest.approx([0.30, 0.42, 0.47], abs=0.05)
    assert kinds(towns[0])["house"] < kinds(towns[2])["house"]


def test_a_shrines_road_runs_under_its_torii_and_between_lanterns(generate):
    for seed in range(3):
        layout = generate(f"shrine --seed {seed}")
        middles = [shapely.Point(p.centroid) for p in layout.pieces if p.kind == "torii"]
        assert ground(layout, "road").contains(middles).any()
        assert kinds(layout)["lantern"] >= 2


def test_a_dry_crossing_is_a_crossroads(generate):
    layout = generate("crossing --water no")
    assert kinds(layout)["road"] >= 3
    assert len(shapely.get_parts(ground(layout, "road").buffer(0.05))) == 1


def test_a_fair_place_keeps_an_open_way_from_each_zone_with_fords_where_it_meets_water(generate):
    fords = 0
    for seed in range(3):
        layout = generate(f"village --fair --water yes --scenario capture --seed {seed}")
        slow = [p.polygon for p in layout.pieces if layout.traits(p).going != "open"]
        in_the_way = shapely.union_all(slow) - ground(layout, "bridge", "ford")
        goal = shapely.Point(layout.objective)
        parts = shapely.get_parts(layout.table.polygon - in_the_way)
        (reached,) = (part for part in parts if part.intersects(goal))
        assert all(reached.intersects(zone) for zone in layout.zones.values())
        assert not ground(layout, "ford").dwithin(ground(layout, "road"), 0.5)
        fords += kinds(layout)["ford"]  # which a village has for no other reason
    assert fords


def test_a_shelf_is_used_up_and_keeps_the_tables_scale(generate):
    layout = generate("town --figures 15", shelf=["Hut,house,2,1.5,4,rectangle"])
    assert [(piece.owned, piece.scale) for piece in layout.pieces] == [("Hut", 0.5)] * 4


def test_a_shelfs_river_will_do_for_a_villages_stream(generate):
    assert kinds(generate("village --water yes", shelf=[RIVER]))["river"] == 3


def test_sections_never_overhang_any_edge(generate):
    for seed in range(6):
        layout = generate(f"crossing --seed {seed}", shelf=["Reach,river,5,3,12,straight"])
        assert ground(layout, *WATER).area and list(faults_of(layout, 1.0)) == []


@pytest.mark.parametrize(
    ("place", "shelf", "said"),
    [
        ("manor --water no", [HUTS], "Your terrain lacks: 6 × wall (6″)."),
        ("crossing", [HUTS], "3 × river (12″), 1 × bridge (6″)."),
        ("shrine --water no", [HUTS], "1 × shrine, 1 × torii."),
        ("crossing", [RIVER, ROAD], "lacks: 1 × bridge (5″)."),
        ("crossing", [RIVER, ROAD, "Plank,bridge,2,2,1,rectangle"], "lacks: 1 × bridge (5″)."),
        ("crossing --table 24x24", ["Reach,river,35,3,1,straight"], "lacks: 2 × river (12″),"),
    ],
)
def test_the_program_says_what_the_shelf_lacked(generate, capsys, place, shelf, said):
    layout = generate(place, shelf=shelf)
    assert said in capsys.readouterr().err.replace("\xa0", " ")
    assert list(faults_of(layout, 1.0)) == []


@pytest.mark.parametrize(("kind", "length"), [("wood", 7), ("house", 8), ("house", 3)])
def test_a_piece_rolled_again_is_about_as_large_and_about_where_it_stood(kind, length):
    old = block(1, (9, 26), length, length * 0.7, kind)
    road = block(2, (18, 27.5 + length * 0.35), 36, 2, "road")
    for seed, others in product(range(3), ([], [road])):
        (new,) = set(roll_again(layout_of(old, *others), {1}, seed, ()).pieces) - {road}
        assert new.polygon.intersects(old.polygon)
        assert new.footprint.length == pytest.approx(length, rel=0.35)


def test_with_a_centimetre_for_an_inch_a_zone_is_six_centimetres_deep(generate):
    layout = generate("wilds --figures 10 --inch cm --scenario capture")
    assert layout.table.figure_mm == 10
    assert [zone.shape.depth * 2.54 for zone in layout.regions] == pytest.approx([6, 6], abs=0.01)
