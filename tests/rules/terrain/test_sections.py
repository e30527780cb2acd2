import math

import pytest
import shapely
from msgspec.structs import replace

from skirmish_gui.analysis.balance.computer_player import fair_game
from skirmish_gui.model.basics.faults import Refusal
from skirmish_gui.model.terrain.sections import ends_of, joined_to
from skirmish_gui.rules.setup.new_game import new_game
from skirmish_gui.rules.terrain.runs import free_ends, meetings, runs
from skirmish_gui.storage.terrain_list import read_terrain_list, write_terrain_list
from skirmish_gui.text.words.faults import explain, explain_all
from tests.builders import block, game_options, layout_of, owned_block, set_up

ROAD = owned_block("Road", 6, 2, "road")


@pytest.mark.parametrize("angle", [15, 45, 90, 180])
def test_a_bend_has_its_length_along_its_middle_and_turns_by_its_angle(angle):
    bend = ROAD.shaped("bend", 8, 2, angle).as_piece(1)
    first, second = ends_of(bend)
    assert bend.polygon.area == pytest.approx(16, rel=0.01)
    assert (second.out / -first.out).real == pytest.approx(math.cos(math.radians(angle)), abs=1e-5)


@pytest.mark.parametrize(
    ("shape", "count"),
    [("rectangle", 2), ("corner", 2), ("junction", 3), ("crossroads", 4), ("end", 1), ("oval", 0)],
)
def test_ends_lie_on_the_outline_and_face_outwards(shape, count):
    piece = replace(ROAD.shaped(shape, 6, 2).as_piece(1), angle=30, position=(9, 9))
    assert len(ends_of(piece)) == count
    for end in ends_of(piece):
        inside, outside = (end.at + end.out * step for step in (-0.01, 0.01))
        assert shapely.contains_xy(piece.polygon, inside.real, inside.imag)
        assert not shapely.contains_xy(piece.polygon, outside.real, outside.imag)


def test_a_corner_is_measured_along_its_outer_sides():
    corner = owned_block("Wall", 6, 1, "wall").shaped("corner", 3, 1).as_piece(1)
    first, second = ends_of(corner)
    assert (corner.bounds, corner.polygon.area) == ((-1.5, -1.5, 1.5, 1.5), 5)
    assert second.out / -first.out == pytest.approx(1j)
    assert (corner.line.points[0], corner.line.points[-1]) == (first.point, second.point)


@pytest.mark.parametrize(("shape", "area"), [("junction", 16), ("crossroads", 20)])
def test_the_first_two_ends_of_a_branching_section_are_opposite(shape, area):
    piece = ROAD.shaped(shape, 6, 2).as_piece(1)
    first, second, *_ = ends_of(piece)
    assert (first.out, abs(first.at - second.at), piece.polygon.area) == (-second.out, 6, area)


def test_joined_sections_make_a_run_in_order_from_a_free_end():
    laid = [ROAD.as_piece(1).shifted(10, 10)]
    for number, owned in ((2, ROAD.shaped("bend", 6, 2, 45)), (3, ROAD)):
        piece = owned.as_piece(number)
        laid.append(joined_to(piece, ends_of(piece)[0], ends_of(laid[-1])[1]))
    (run,) = runs([laid[1], laid[0], laid[2], ROAD.as_piece(4).shifted(30, 30)])
    assert [link.piece.id for link in run] == [1, 2, 3]
    assert len(free_ends(laid)) == 2


def test_an_end_of_water_is_loose_unless_it_meets_the_edge_or_water():
    stream, pond = block(1, (3, 9), 6, 2, "stream"), block(2, (8, 9), 4, 4, "pond")
    table = layout_of().table
    assert [each.is_loose for each in meetings(stream, [], table)] == [False, True]
    assert [each.other for each in meetings(stream, [pond], table)] == [None, pond]


def listed(tmp_path, *rows):
    (path := tmp_path / "list.csv").write_text("\n".join(rows), encoding="utf-8")
    return read_terrain_list(path)


def test_a_list_gives_sections_and_own_kinds_and_exports_them_whole(tmp_path):
    read = listed(
        tmp_path,
        "name,kind,length,width,shape,angle,like,sight,going",
        "A,road,6,2,straight,,,,",
        "B,river,9,3,Bend 22.5°,,,,",
        "C,дорога,6,2,поворот,30,,,",
        "D,road,6,2,T junction,,,,",
        "Rice rack,rack,4,1,,,fence,obscuring,impassable",
    )
    assert not read.notices
    assert [(p.shape, p.section and p.section.angle) for p in read.pieces[:3]] == [
        ("rectangle", None),
        ("bend", 22.5),
        ("bend", 30),
    ]
    rack = read.pieces[4].as_piece(1)
    assert (rack.name, rack.kind, layout_of().traits(rack).sight) == (
        "Rice rack",
        "fence",
        "obscuring",
    )
    for unit in ("in", "cm"):
        write_terrain_list(tmp_path / "out.csv", read.pieces, unit, decimal_comma=unit == "cm")
        assert read_terrain_list(tmp_path / "out.csv").pieces == read.pieces


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("6,2,bend,200", "5 to 180"),
        ("6,2,bend,sharp", "not an angle"),
        ("4,3,bend,180", "too short"),
    ],
)
def test_an_impossible_bend_is_refused_by_its_line(tmp_path, row, cause):
    with pytest.raises(Refusal) as refused:
        listed(tmp_path, "name,kind,length,width,shape,angle", f"B,road,{row}")
    assert "Line 2" in explain_all(refused.value) and cause in explain_all(refused.value)


def test_a_bend_with_no_angle_says_what_it_was_given(tmp_path):
    (notice,) = listed(tmp_path, "name,kind,length,width,shape", "B,road,6,2,bend").notices
    assert "90°" in explain(notice)


def water_that_meets_something(layouts):
    wet = ("stream", "river", "marsh", "paddy")
    return [
        piece.polygon.dwithin(layout.table.polygon.exterior, 0.05)
        or any(
            o.polygon.dwithin(piece.polygon, 0.05)
            for o in layout.pieces
            if o.kind in wet and o is not piece
        )
        for layout in layouts
        for piece in layout.pieces
        if piece.kind in wet[:2]
    ]


def test_rolled_water_meets_something_walls_go_with_houses_and_buildings_share_a_direction():
    layouts = [set_up("skirmish", seed=seed).layout for seed in range(150)]
    met, beside = water_that_meets_something(layouts), []
    assert len(met) > 80 and sum(met) >= 0.95 * len(met)
    square = []
    for layout in layouts:
        houses = [piece for piece in layout.pieces if piece.kind.endswith("house")]
        walls = [piece for piece in layout.pieces if piece.kind == "wall" and houses]
        beside += [any(h.polygon.dwithin(w.polygon, 2.5) for h in houses) for w in walls]
        square.append(len({house.angle % 90 for house in houses}) <= 1)
    assert sum(beside) >= 0.8 * len(beside) > 0 and sum(square) >= 0.95 * len(square)


def test_the_search_for_fairness_keeps_water_joined():
    layouts = [fair_game(new_game(game_options(seed=seed))).document.layout for seed in range(8)]
    met = water_that_meets_something(layouts)
    assert met and all(met)
