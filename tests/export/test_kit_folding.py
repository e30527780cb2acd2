"""Each piece's printed parts are folded and glued in the computer, and must make that piece."""

import dataclasses
import os
from itertools import combinations
from random import Random

import numpy as np
import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st
from PySide6.QtCore import QPointF, QRect
from PySide6.QtGui import QPainter, QPicture

from skirmish_gui.drawing.theme import PRINT
from skirmish_gui.export.kit.art import Subject
from skirmish_gui.export.kit.models import parts_of_piece
from skirmish_gui.export.kit.packing import room_for_a_part
from skirmish_gui.export.kit.painting import paint_part, transform_of
from skirmish_gui.export.kit.panels import Sort
from skirmish_gui.export.kit.parts import Label, Line
from skirmish_gui.export.kit.seams import Bend
from skirmish_gui.export.kit.sheets import room_on
from skirmish_gui.export.kit.unfolding import Pose
from skirmish_gui.export.options import PAPERS
from skirmish_gui.model.terrain.kinds import KINDS
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.rules.terrain.random_pieces import generate_piece
from tests.builders import block
from tests.export.folding import Folded, corners_of, flaps_of, gap_to, shadow_of

CLOSE = 0.3  # millimetres
EXAMPLES = int(os.environ.get("SKIRMISH_KIT_EXAMPLES", "6"))
SCALES = st.sampled_from([1, 1, 0.1, 0.25, 1 / 2.54, 0.54, 0.72, 1.15, 1.93]) | st.floats(0.1, 2.5)


def parts_for(piece, paper="a4"):
    return parts_of_piece(piece, room_for_a_part(room_on(paper)))


def sorts_of(parts):
    return {part.body.sort for part in parts}


def assert_easy_to_cut(part):
    assert part.outline.is_valid
    assert not part.outline.interiors
    card = shapely.union_all([face.shape for face in part.faces], grid_size=0.001)
    flaps = flaps_of(part)
    pieces = [*flaps, *(face.shape for face in part.faces)]
    assert not any(
        one.intersects(other) for one, other in combinations(shapely.buffer(pieces, -0.1), 2)
    )
    for tab, flap in zip(part.tabs, flaps, strict=True):
        level = (tab.corners - tab.corners[0]) / np.sign(tab.corners[-1] - tab.corners[0])
        assert level[-1].real >= 6
        assert abs(level.imag).max() >= 6
        assert part.outline.buffer(0.1).covers(flap)
    # Nothing hangs by a thread: it is still one piece with 1.5 mm shaved off all round.
    shaved = shapely.get_parts(part.outline.buffer(-1.5))
    assert sum(each.area > 3 for each in shaved) == 1
    for start, end, _ in part.fold_marks:
        assert card.disjoint(shapely.LineString([(start.real, start.imag), (end.real, end.imag)]))


def assert_label_is_hidden(part):
    middle, heading, length = part.label
    assert length >= 4
    strip = middle + heading * np.array([-0.5, 0, 0.5]) * length
    spots = shapely.points(strip.real, strip.imag)
    assert shapely.dwithin(part.outline, spots, 0.1).all()
    for face in part.faces:
        assert not (face.panel.colour and shapely.contains(face.shape, spots).any())


def assert_art_is_the_right_way(cell):
    panel, pose = cell.face
    for art in panel.art:
        to_part = art.on_panel(panel) * transform_of(pose)
        assert to_part.determinant() > 0
        foot, head = (complex(*to_part.map(QPointF(0, y)).toTuple()) for y in (0, -1))
        is_plan = not art.frame[:2, 2].any()
        assert is_plan or cell.at(head)[0, 2] > cell.at(foot)[0, 2]
    assert cell.motion[2, 2] > -0.01  # No print faces the table.


def assert_each_thing_rests_on_another(things):
    """A roof lies on the whole top of its walls, and a storey or a step on what is below it."""
    things = [thing for thing in things if thing[0].part.body.sort is not Sort.PROP]
    for thing in things:
        corners = corners_of(thing)
        assert corners[:, 2].min() > -CLOSE
        others = [cell for other in things if other is not thing for cell in other if cell.face]
        is_ring = all(abs(cell.motion[2, 2]) < 0.01 for cell in thing if cell.face)
        if is_ring:
            rim = corners[corners[:, 2] > corners[:, 2].max() - CLOSE]
            assert max(gap_to(others, point) for point in rim) < CLOSE
        is_roof = thing[0].part.body.sort is Sort.BUILDING and not is_ring
        if corners[:, 2].min() > CLOSE and not is_roof:
            feet = corners[corners[:, 2] < corners[:, 2].min() + CLOSE]
            assert np.median([gap_to(others, point) for point in feet]) < CLOSE


def assert_is_the_piece(folded, piece):
    subject = Subject.of(piece)
    footprint, shadow = subject.outline, shadow_of(folded.cells)
    sorts = {cell.part.body.sort for cell in folded.cells}
    top = corners_of(folded.cells)[:, 2].max()
    if sorts == {Sort.GROUND}:
        assert top < CLOSE
    else:
        assert top == pytest.approx(piece.standing_height * 25.4, abs=CLOSE)
    if sorts <= {Sort.CUTOUT, Sort.SECTION}:  # Their bases are as wide as standing needs.
        for thing in folded.things:
            base = shadow_of([cell for cell in thing if not cell.is_seen])
            assert footprint.dwithin(base.convex_hull.centroid, 5)
        if sorts == {Sort.SECTION} and piece.line:
            assert shadow.buffer(piece.line.width * 25.4 + 14).covers(footprint)
        return
    if Sort.CUTOUT in sorts:  # A crown may overhang its wood.
        shadow = shadow_of([cell for cell in folded.cells if cell.part.body.sort is Sort.GROUND])
    astray = (shadow ^ footprint).area
    assert astray < 0.25 * footprint.area or shadow.hausdorff_distance(footprint) < 12


def assert_is_painted(parts):
    for part in parts:
        picture = QPicture()
        with QPainter(picture) as painter:
            paint_part(painter, part, Pose(), Label("12", "Farmhouse"), PRINT)
        left, top, right, bottom = part.outline.buffer(-1).bounds
        assert picture.boundingRect().contains(
            QRect(int(left), int(top), int(right - left), int(bottom - top))
        )


def assert_builds(piece, paper="a4"):
    parts = parts_for(piece, paper)
    folded = Folded(parts)
    assert all(cell.motion is not None for cell in folded.cells)
    assert len(folded.things) == len({id(part.body) for part in parts})
    for joint in folded.joints:
        assert joint.gap < CLOSE, joint.letter
        assert joint.showing < CLOSE, joint.letter
    for part in parts:
        assert_easy_to_cut(part)
        assert_label_is_hidden(part)
    for cell in folded.cells:
        if cell.is_seen:
            assert_art_is_the_right_way(cell)
    assert_each_thing_rests_on_another(folded.things)
    assert_is_painted(parts)
    assert_is_the_piece(folded, piece)
    return parts


def outlined(kind, shape, **fields):
    def ring(points):
        return tuple((round(x, 4), round(y, 4)) for x, y in points.coords[:-1])

    shape = shapely.orient_polygons(shape)
    holes = tuple(map(ring, shape.interiors))
    return Piece(id=1, kind=kind, outline=ring(shape.exterior), holes=holes, **fields)


def random_footprint(kind, rng, scale):
    """Wings, a star or a blob, such as a user might draw or trace for any kind."""
    count = rng.randint(3, 11)
    form = rng.choice(["wings", "star", "blob"])
    if form == "wings":
        sides = [(rng.uniform(1, 4), rng.uniform(1, 4)) for _ in range(count // 3 + 1)]
        boxes = [shapely.box(-0.6, -0.6, x * rng.choice([-1, 1]), y) for x, y in sides]
        shape = shapely.union_all([*boxes, shapely.box(-1, -1, 1, 1)]).simplify(0.001)
    else:
        turns = (np.arange(count) + [rng.uniform(-0.2, 0.2) for _ in range(count)]) / count
        spots = np.exp(2j * np.pi * turns) * [rng.uniform(1.2, 4) for _ in range(count)]
        shape = shapely.Polygon(np.column_stack([spots.real, spots.imag]))
        shape = shape.buffer(0.8) if form == "blob" else shape
    shape = shapely.transform(shape, lambda points: points * scale)
    height = rng.choice([None, None, rng.uniform(0, 6) * scale])
    return outlined(kind, shape, scale=scale, height=height, art_seed=rng.randrange(99))


@pytest.mark.parametrize("kind", KINDS)
@settings(max_examples=EXAMPLES, deadline=None)
@given(
    seed=st.integers(0, 10**6),
    scale=SCALES,
    form=st.sampled_from(["small", "large", "drawn"]),
    paper=st.sampled_from(list(PAPERS)),
)
def test_any_piece_folds_up_to_itself(kind, seed, scale, form, paper):
    rng = Random(seed)
    if form == "drawn":
        assert_builds(random_footprint(kind, rng, scale), paper)
    else:
        assert_builds(generate_piece(kind, form, rng, 1, scale), paper)


WINGED = {
    "L": shapely.box(0, 0, 6, 2.6) | shapely.box(0, 0, 3, 5),
    "even L": shapely.box(0, 0, 6, 3) | shapely.box(0, 0, 3, 6),
    "nearly even L": shapely.box(0, 0, 6, 3.01) | shapely.box(0, 0, 3, 6),
    "T": shapely.box(0, 0, 7, 3) | shapely.box(2.3, 0, 4.7, 5.5),
    "U": shapely.box(0, 0, 9, 6) - shapely.box(3, 3, 6, 7),
    "courtyard": shapely.box(0, 0, 10, 9) - shapely.box(3, 3, 7, 6),
    "square": shapely.box(0, 0, 4, 4),
    "round": shapely.Point(0, 0).buffer(2.2),
}


@pytest.mark.parametrize("form", WINGED)
@pytest.mark.parametrize("kind", ["house", "farmhouse", "shrine", "tower"])
def test_a_building_of_any_plan_has_a_roof_that_lifts_off(kind, form):
    parts = assert_builds(outlined(kind, WINGED[form]))
    assert sorts_of(parts) == {Sort.BUILDING}
    roof, *_ = reversed(Folded(parts).things)
    assert corners_of(roof)[:, 2].min() > 25


@pytest.mark.parametrize(
    ("kind", "sorts"),
    {
        "gate": {Sort.BUILDING},
        "wall": {Sort.SECTION},
        "fence": {Sort.SECTION},
        "bridge": {Sort.BRIDGE},
        "hill": {Sort.STEP},
        **dict.fromkeys(["boat", "jetty", "other"], frozenset([Sort.STEP])),
        **dict.fromkeys(
            ["tree", "torii", "lantern", "well", "cart", "bales"], frozenset([Sort.CUTOUT])
        ),
        **dict.fromkeys(
            ["wood", "bamboo", "rocks", "garden", "graves", "ruin"],
            frozenset([Sort.GROUND, Sort.CUTOUT]),
        ),
        **dict.fromkeys(["road", "river", "field", "marsh", "ford"], frozenset([Sort.GROUND])),
    }.items(),
)
def test_a_usual_piece_needs_no_plainer_shape(kind, sorts):
    for seed in range(3):
        piece = generate_piece(kind, "small", Random(seed), 1)
        assert sorts_of(parts_for(piece)) - {Sort.PROP} == sorts


def test_a_piece_that_is_too_small_for_tabs_lies_flat():
    assert sorts_of(assert_builds(block(1, length=0.4, width=0.3, scale=0.08))) == {Sort.GROUND}


def test_a_figure_can_stand_on_a_bridge_and_pass_through_a_gate():
    cells = Folded(parts_for(block(1, length=5, width=2.2, kind="bridge"))).cells
    (deck,) = (cell for cell in cells if cell.is_seen and cell.motion[2, 2] > 0.999)
    assert np.ptp(deck.corners, axis=0)[:2].min() > 50
    cells = Folded(parts_for(block(1, length=4.5, width=2, kind="gate"))).cells
    way = [np.array([0, y, 30.0]) for y in range(-30, 31, 5)]
    assert min(gap_to(cells, point) for point in way) > 5


def test_the_inner_corner_of_an_l_is_a_valley():
    walls = [part for part in parts_for(outlined("house", WINGED["L"])) if not part.body.lifts_off]
    folds = [fold.bend for part in walls for fold in part.folds]
    assert (folds.count(Bend.VALLEY), folds.count(Bend.MOUNTAIN)) == (1, 5)


def test_a_wrong_fold_or_a_short_edge_would_be_noticed():
    walls, *others = parts_for(block(1, length=3, width=2.2))
    (start, end, _), *folds = walls.folds
    wrong_way = dataclasses.replace(walls, folds=[Line(start, end, Bend.VALLEY), *folds])
    aside = 1j * np.sign(end - start)
    misplaced = dataclasses.replace(
        walls, folds=[Line(start + aside, end + aside, Bend.MOUNTAIN), *folds]
    )
    for spoilt in (wrong_way, misplaced):
        assert max(joint.gap for joint in Folded([spoilt, *others]).joints) > 1
