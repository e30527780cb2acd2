import logging
import weakref
from itertools import combinations
from random import Random

import numpy as np
import pytest
import shapely
from hypothesis import assume, example, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor

from skirmish_gui.drawing import pieces
from skirmish_gui.drawing.art import buildings
from skirmish_gui.drawing.art.area import ArtArea
from skirmish_gui.drawing.art.catalogue import KIND_ART
from skirmish_gui.drawing.art.roof import roof_over
from skirmish_gui.drawing.art.sketch import Sketch, as_pairs
from skirmish_gui.drawing.piece_cache import MOST_CACHED
from skirmish_gui.drawing.pieces import PIECE_MARGIN, paint_piece, paint_thumbnail
from skirmish_gui.drawing.theme import DARK, LIGHT, LINE_ART
from skirmish_gui.model.basics.geometry import to_ring
from skirmish_gui.model.basics.limits import MAX_PIECES
from skirmish_gui.model.terrain.collection import MAX_PIECE_SIDE, MIN_PIECE_SIDE, shape_outline
from skirmish_gui.model.terrain.kinds import KINDS
from skirmish_gui.model.terrain.piece import CentreLine, Piece
from skirmish_gui.rules.terrain.random_pieces import generate_piece, line_outline
from skirmish_gui.rules.validity import piece_fault
from tests.builders import block, rectangle
from tests.drawing.canvases import difference, is_grey, painted_box, picture

pytestmark = pytest.mark.usefixtures("qapp")


@pytest.fixture(autouse=True)
def no_art_fails(caplog):
    """Painting only logs a failure, and goes on."""
    caplog.set_level(logging.INFO, pieces.__name__)
    yield
    assert not [record.exc_info for record in caplog.get_records("call")]


def drawn(points, width):
    line = CentreLine(points, width)
    outline, holes = line_outline(line, rounded=True)
    return {"outline": outline, "holes": holes, "line": line}


def polar(radii):
    return to_ring(as_pairs(radii * np.exp(2j * np.pi * np.arange(len(radii)) / len(radii))))


ODD = {
    "oblong": {"outline": rectangle(12, 3)},
    "round": {"outline": polar(np.full(48, 3))},
    "L": {"outline": ((0, 0), (8, 0), (8, 3), (3, 3), (3, 7), (0, 7))},
    "triangle": {"outline": ((0, 0), (2, 6), (7, 2))},
    "holed": {"outline": rectangle(9, 7), "holes": (rectangle(5, 3),)},
    "tiny": {"outline": rectangle(0.2, 0.2)},
    "hair": {"outline": rectangle(100, 0.02)},
    "huge": {"outline": rectangle(100, 70)},
    "ragged": {"outline": polar(5 + np.random.default_rng(1).random(2000) / 4)},
    "across the table": drawn(((0, 0), (20, 12), (45, -8), (72, 5)), 3),
    "loop": drawn(((0, 0), (9, 0), (9, 7), (0, 7), (0, 0)), 1),
    "freehand": drawn(tuple((x, np.sin(x) + np.sin(x * 9) / 9) for x in np.arange(0, 40, 0.05)), 2),
    "dot": drawn(((1, 1), (1, 1)), 2),
}


def render(piece, theme=LIGHT, scale=16, centre=(0, 0), side=220):
    origin = side / 2 - np.multiply(centre, scale)
    with picture(side, side, scale, origin) as (painter, pixels):
        paint_piece(painter, piece, theme)
    return pixels


def assert_covers_its_outline_and_no_more(piece):
    left, top, right, bottom = piece.bounds
    scale, side = 110 / (max(right - left, bottom - top) + 1), 120
    centre = (left + right) / 2, (top + bottom) / 2
    alpha = render(piece, LIGHT, scale, centre, side)[..., 3]
    y, x = (np.indices(alpha.shape) + 0.5 - side / 2) / scale
    x, y = x + centre[0], y + centre[1]
    shape = piece.polygon.simplify(0.3 / scale)
    assert alpha.any()
    assert not alpha[~shapely.contains_xy(shape.buffer(PIECE_MARGIN + 1.5 / scale), x, y)].any()
    assert (alpha[shapely.contains_xy(shape.buffer(-1.5 / scale), x, y)] >= 250).all()


@pytest.mark.parametrize("kind", KINDS)
def test_art_stays_with_the_outline(kind):
    for seed, size in enumerate(["small", "large"] * 2):
        piece = generate_piece(kind, size, Random(seed), 1)
        assert_covers_its_outline_and_no_more(piece.centred_on((3, 5), 70 * seed))


@pytest.mark.parametrize("shape", ODD)
def test_every_kind_survives_an_odd_outline_with_bounded_detail(shape):
    for kind in KINDS:
        piece = Piece(kind=kind, **ODD[shape])
        assert_covers_its_outline_and_no_more(piece)
        art = pieces.art_of(piece)
        assert sum(mark.path.elementCount() for mark in art.sketch.marks) < 25_000


clicks = st.lists(st.tuples(st.integers(0, 12), st.integers(0, 12)), min_size=3, max_size=7)


@settings(max_examples=25)
@given(clicks, st.sampled_from([0.05, 0.5, 1, 8]), st.sampled_from([None, 0.1, 1, 5]))
def test_every_kind_survives_what_a_user_clicks_out(points, step, width):
    points = tuple((x * step, y * step) for x, y in points)
    assume(width or shapely.Polygon(points).is_valid)
    for kind in KINDS:
        shape = drawn(points, width) if width else {"outline": points}
        assert_covers_its_outline_and_no_more(Piece(kind=kind, **shape))


sides = st.integers(1, 14) | st.floats(MIN_PIECE_SIDE, MAX_PIECE_SIDE)
listed = st.builds(shape_outline, st.sampled_from(["oval", "L", "rectangle"]), sides, sides)


@st.composite
def stars(draw):
    """Smooth or jagged, from a sliver to far larger than any table, and perhaps with a hole."""
    rng = np.random.default_rng(draw(st.integers(0, 999)))
    count, roughness = draw(st.sampled_from([3, 5, 20, 400, 2000])), draw(st.floats(0, 0.9))
    points = np.array(polar(1 - rng.random(count) * roughness)) * (draw(sides), draw(sides))
    holes = draw(st.lists(st.floats(0.1, 0.99), max_size=1))
    return {"outline": to_ring(points), "holes": tuple(to_ring(points * share) for share in holes)}


@st.composite
def lines(draw):
    step = draw(st.sampled_from([0.01, 0.5, 1, 8]))
    return drawn(tuple((x * step, y * step) for x, y in draw(clicks)), draw(sides) / 4)


@settings(max_examples=60)
@given(st.fixed_dictionaries({"outline": listed}) | stars() | lines(), st.integers(0, 999))
@example({"outline": shape_outline("oval", 9, 4)}, 0)
@example({"outline": shape_outline("oval", 13.5, 4.5)}, 0)
def test_any_valid_outline_of_any_kind_gets_its_art(shape, seed):
    """The art is drawn directly, because painting would hide a failure."""
    piece = Piece(kind="other", **shape)
    assume(piece_fault(piece) is None)
    for kind, style in KIND_ART.items():
        style.draw(ArtArea(piece.footprint, piece.line, seed, upright=KINDS[kind].front), Sketch())


def test_a_piece_whose_art_fails_is_drawn_in_one_colour(monkeypatch, caplog):
    def fail_half_way(site, sketch):
        sketch.wash(site.shape, "#ff0000")
        raise shapely.errors.GEOSException

    monkeypatch.setitem(KIND_ART, "wood", KIND_ART["wood"]._replace(draw=fail_half_way))
    pixels = render(block(1, length=7.7, width=5.3, kind="wood"))
    assert (pixels[80:140, 60:160] == QColor(KIND_ART["wood"].from_afar).getRgb()).all()
    assert "GEOSException" in caplog.text
    caplog.clear()


@pytest.mark.parametrize("kind", KINDS)
def test_art_is_the_same_each_time_and_wherever_the_piece_stands(kind):
    piece = generate_piece(kind, "large", Random(5), 1)
    first = render(piece)
    pieces._full_art.cache_clear()
    assert (render(piece) == first).all()
    moved = replace(piece, id=2, position=(20, 11))
    assert difference(render(moved, centre=(20, 11)), first) < 0.1
    turned = render(replace(piece, angle=90), LINE_ART)
    assert difference(np.rot90(turned), render(piece, LINE_ART)) < 1.5
    assert pieces.art_of(moved) is pieces.art_of(piece)


def test_the_seed_varies_the_art():
    first, second = (render(block(1, kind="wood", art_seed=seed), scale=40) for seed in (1, 2))
    assert difference(first, second) > 2


@pytest.mark.parametrize("theme", [LIGHT, LINE_ART], ids=["colour", "line art"])
def test_kinds_differ_on_the_same_outline(theme):
    looks = {kind: render(block(1, length=6, width=4, kind=kind), theme, 36) for kind in KINDS}
    for first, second in combinations(KINDS, 2):
        assert difference(looks[first], looks[second]) > 3, (first, second)


@pytest.mark.parametrize("kind", KINDS)
def test_line_art_has_no_colour_and_dark_is_dimmer(kind):
    piece = generate_piece(kind, "large", Random(2), 1)
    assert is_grey(render(piece, LINE_ART))
    assert 0.8 < render(piece, DARK)[..., :3].sum() / render(piece)[..., :3].sum() < 0.95


@pytest.mark.parametrize("kind", [name for name, kind in KINDS.items() if kind.front])
def test_a_building_shows_its_door_at_the_front(kind):
    ink = render(block(1, length=6, width=4, kind=kind), LINE_ART, scale=30)[..., 0] < 40
    back, front = ink[55:75, 95:125], ink[145:165, 95:125]
    assert front.sum() > back.sum() + 100


@pytest.mark.parametrize("seed", range(12))
def test_a_roof_covers_its_plan_once(seed):
    plan = generate_piece("house", "large", Random(seed), 1).polygon
    roof = roof_over(plan)
    slopes = shapely.make_valid(shapely.polygons(as_pairs(roof.slopes.rings())))
    assert shapely.area(slopes).sum() == pytest.approx(plan.area, rel=0.01)
    assert shapely.union_all(slopes).area == pytest.approx(plan.area, rel=0.01)
    assert roof.ridges.length > 1


def test_a_long_side_gets_no_gable_though_it_points_at_the_tip_of_a_wing():
    plan = shapely.Polygon(
        [(0, 0), (8, 0), (8, 4), (5.5, 4), (5.5, 5.5), (2.5, 5.5), (2.5, 4), (0, 4)]
    )
    _, halves = buildings.gable_ends(plan, roof_over(plan))
    assert sorted(abs(halves)) == pytest.approx([0.75, 1, 1])


@pytest.mark.parametrize(("scale", "length"), [(None, 120 * 8 / 8.6), (5, 40)])
def test_a_thumbnail_is_centred_wherever_the_piece_is(scale, length):
    piece = Piece(kind="field", outline=((2, 2), (10, 2), (10, 6), (2, 6)), position=(9, 9))
    with picture(200, 200, scale=7) as (painter, pixels):
        paint_thumbnail(painter, piece, LIGHT, QRectF(20, 40, 120, 100), scale)
    left, top, right, bottom = painted_box(pixels)
    assert ((left + right) / 2, (top + bottom) / 2) == pytest.approx((80, 90), abs=1)
    assert right - left == pytest.approx(length, abs=3)


def test_pieces_that_are_kept_for_undo_do_not_keep_their_art():
    history = [block(1, kind="lantern", art_seed=seed) for seed in range(MOST_CACHED + 1)]
    pieces.prepare_art(history[:MAX_PIECES])
    sketches = [weakref.ref(pieces.art_of(piece).sketch) for piece in history]
    assert sketches[0]() is None
    assert all(sketch() for sketch in sketches[-MAX_PIECES:])
