"""The piece or marker that a scenario's step puts, and where a player may put it."""

import pytest
import shapely
from msgspec.structs import replace

from skirmish_gui.model.board.table import Table
from skirmish_gui.model.play.game import LeaveOut, PutMarker, PutPiece
from skirmish_gui.rules.faults import Rule
from skirmish_gui.rules.play import play
from skirmish_gui.rules.setup.autoplay import next_move
from skirmish_gui.rules.setup.stage import stage_of
from skirmish_gui.rules.setup.step_pieces import piece_at, step_piece
from tests.builders import begun, block, causes, set_up, with_steps

TWO = 'sides = ["A", "B"]'
HUT = 'put="piece", by="A", kind="house", size=[4, 2]'
RIVER = 'put="piece", by="A", id="river", kind="river", across=["west", "east"], width=3'
BRIDGE = 'put="piece", by="A", kind="bridge", within={river=0}'


def due(*steps, **options):
    return begun(with_steps(*steps, head=TWO), **options)


def pointed_at(document, at, angle=0):
    """The piece that is due, as it follows the pointer."""
    stage = stage_of(document.game)
    step = document.game.scenario.steps[stage.step]
    return piece_at(document, step, step_piece(document, stage), at, angle)


def causes_at(document, at, angle=0):
    return causes(document, PutPiece(0, pointed_at(document, at, angle)))


def pieces_of(*steps, seed=1, **options):
    return set_up(with_steps(*steps, head=TWO), seed=seed, **options).layout.pieces


@pytest.mark.parametrize("kind", ["house", "wood", "wall", "road"])
@pytest.mark.parametrize("scale", [1, 0.5])
def test_a_piece_has_the_size_that_its_step_gives_at_the_tables_scale(kind, scale):
    step = f'put="piece", kind="{kind}", size=[2, 8]'
    (piece,) = pieces_of(step, table=Table(36, 36, scale=scale))
    size = piece.footprint.length, piece.footprint.width
    assert size == pytest.approx((8 * scale, 2 * scale), abs=0.02)
    assert (piece.kind, piece.scale, piece.size, piece.locked) == (kind, scale, "large", False)


def test_the_centre_line_of_a_wall_runs_its_whole_length():
    (wall,) = pieces_of('put="piece", kind="wall", size=[8, 1]')
    line = shapely.LineString(wall.to_table(wall.line.points))
    assert (
        line.buffer(wall.line.width / 2, cap_style="flat").hausdorff_distance(wall.polygon) < 0.01
    )


def test_pieces_with_no_size_are_small_and_each_has_its_own_shape():
    woods = pieces_of('put="piece", kind="wood", count=3', table=Table(18, 18, scale=0.5))
    assert len({wood.outline for wood in woods}) == 3
    assert all(wood.footprint.length <= 3 for wood in woods)


@pytest.mark.parametrize(
    ("words", "name"),
    [('id="mill"', "Mill"), ('id="m", name="the mills", label="old mill"', "Old mill")],
)
def test_a_piece_is_called_what_its_step_calls_it(words, name):
    assert [piece.name for piece in pieces_of(f"{HUT}, {words}")] == [name]


def test_a_piece_keeps_the_angle_that_its_step_gives():
    document = due(f"{HUT}, angle=30")
    assert next_move(document).piece.angle == 30
    hut = pointed_at(document, (9, 12), angle=75)
    assert (hut.angle, hut.centroid) == (30, pytest.approx((9, 12)))
    assert causes(document, PutPiece(0, hut)) == []
    assert causes(document, PutPiece(0, replace(hut, angle=45))) == [Rule.WRONG_PIECE]
    assert pointed_at(due(HUT), (9, 12), angle=75).angle == 75


def test_a_step_takes_only_its_own_piece():
    document = due(f"{HUT}, count=2")
    first = pointed_at(document, (9, 9))
    document = play(document, PutPiece(0, first))
    hut = pointed_at(document, (20, 20))
    others = {"kind": "wood", "outline": block(0).outline, "step": None, "id": first.id}
    for name, value in others.items():
        assert causes(document, PutPiece(0, replace(hut, **{name: value}))) == [Rule.WRONG_PIECE]
    assert causes(document, PutMarker(0, (20, 20))) == [Rule.NOT_NOW]
    assert causes_at(document, (10, 9)) == [Rule.OVERLAP]


def test_a_piece_is_within_by_its_centroid_and_beyond_by_its_outline():
    document = due(f"{HUT}, within={{north=6}}, beyond={{west=6}}")
    assert causes_at(document, (8.2, 6)) == []
    assert causes_at(document, (8.2, 6.2)) == [Rule.TOO_FAR]
    assert causes_at(document, (7.5, 6)) == [Rule.TOO_NEAR]


def test_a_piece_lies_wholly_in_its_steps_outline_and_keeps_its_distances_too():
    document = due(f"{HUT}, outline=[[0, 0], [10, 0], [10, 10], [0, 10]], beyond={{north=2}}")
    assert causes_at(document, (5, 5)) == []
    assert causes_at(document, (5, 2)) == [Rule.TOO_NEAR]
    assert causes_at(document, (9, 5)) == [Rule.OUTSIDE_OUTLINE]


def test_a_marker_goes_on_the_table_and_at_its_steps_spot():
    assert causes(due('put="marker", by="A"'), PutMarker(0, (37, 9))) == [Rule.MARKER_OFF_TABLE]
    document = due('put="marker", by="A", at=[9, 9], radius=3')
    assert causes(document, PutMarker(0, (10, 9))) == [Rule.NOT_ON]
    (marker,) = play(document, PutMarker(0, (9, 9))).layout.markers
    assert (marker.position, marker.radius, marker.player) == ((9, 9), 3, 0)


def test_a_piece_that_only_just_fits_may_not_be_left_out():
    # It fits only from corner to corner, at no round angle.
    document = due('put="piece", by="A", kind="wall", size=[43, 0.5]', table=Table(36, 28))
    assert causes(document, LeaveOut(0)) == [Rule.ROOM_LEFT]


def test_a_river_runs_from_edge_to_edge_through_the_spot_pointed_at():
    document = due(RIVER)
    river = pointed_at(document, (9, 12))
    assert river.polygon.bounds == pytest.approx((0, 10.5, 36, 13.5), abs=0.01)
    assert causes(document, PutPiece(0, river)) == []
    short = replace(river, outline=block(0, length=30).outline)
    assert causes(document, PutPiece(0, short)) == [Rule.WRONG_PIECE]


@pytest.mark.parametrize("y", [0.5, 35.5])
def test_a_river_pointed_at_the_tables_side_still_ends_on_its_own_edges(y):
    river = pointed_at(due(RIVER), (1, y))
    _, top, _, bottom = river.polygon.bounds
    assert top > 1 and bottom < 35


def test_a_river_need_only_come_within_each_distance_somewhere():
    (river,) = pieces_of(f'{RIVER}, within={{"north-west"=9, "south-east"=9}}')
    assert all(river.polygon.dwithin(shapely.Point(at, at), 9) for at in (0, 36))


@pytest.mark.parametrize("across", ['"west", "east"', '"north", "south"'])
def test_a_bridge_lies_square_across_its_river_and_reaches_both_banks(across):
    river_step = RIVER.replace('"west", "east"', across)
    for seed in range(3):
        river, bridge = pieces_of(river_step, BRIDGE, seed=seed)
        course = shapely.LineString(river.to_table(river.line.points))
        assert course.dwithin(shapely.Point(bridge.centroid), 0.05)
        dry_ends = shapely.get_parts(bridge.polygon - river.polygon)
        assert [end.area for end in dry_ends] == pytest.approx([2.5, 2.5], abs=0.35)


def test_a_bridge_pointed_at_the_river_settles_across_it_and_elsewhere_is_refused():
    document = due(RIVER, BRIDGE)
    document = play(document, PutPiece(0, pointed_at(document, (18, 12))))
    bridge = pointed_at(document, (9, 13))
    assert bridge.polygon.bounds == pytest.approx((7.75, 9.5, 10.25, 14.5), abs=0.03)
    assert causes(document, PutPiece(0, bridge)) == []
    assert causes_at(document, (9, 25)) == [Rule.NOT_ON]


def test_a_piece_from_a_layout_stands_exactly_where_it_stood():
    exactly = 'exactly={kind="house", outline=[[0, 0], [3, 0], [0, 3]], position=[9, 9]}'
    document = due(f'put="piece", by="A", {exactly}')
    house = pointed_at(document, (20, 20))
    assert (house.position, causes(document, PutPiece(0, house))) == ((9, 9), [])
    for other in (house.shifted(1, 0), replace(house, outline=block(0).outline)):
        assert causes(document, PutPiece(0, other)) == [Rule.WRONG_PIECE]


def test_the_program_spreads_markers_out_and_keeps_them_out_of_houses():
    steps = 'put="piece", kind="house", size=[12, 12]', 'put="marker", count=3'
    for seed in range(6):
        layout = set_up(with_steps(*steps), seed=seed).layout
        points = [shapely.Point(marker.position) for marker in layout.markers]
        assert not any(layout.pieces[0].polygon.intersects(points))
        assert shapely.minimum_clearance(shapely.MultiPoint(points)) >= 8


def test_a_river_and_its_bridge_shrink_with_the_tables_scale():
    steps = RIVER.removesuffix(", width=3"), BRIDGE
    widths = [
        (river.line.width, bridge.footprint.length, bridge.footprint.width)
        for river, bridge in (pieces_of(*steps, table=Table(36, 36, scale=s)) for s in (1, 0.5))
    ]
    assert widths[0] == pytest.approx([2 * width for width in widths[1]], abs=0.05)
