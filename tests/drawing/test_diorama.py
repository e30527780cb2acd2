import cmath
import logging
import math
import weakref
from random import Random

import numpy as np
import pytest
import shapely
from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QImage, QTransform

from skirmish_gui.drawing.camera import DIORAMA, LEAST_TILT, MOST_TILT, Camera, turn_to_see_from
from skirmish_gui.drawing.diorama.inks import MOST_CACHED_BYTES, ImageCache, Inks
from skirmish_gui.drawing.diorama.light import Light, light_of
from skirmish_gui.drawing.diorama.models import model_of
from skirmish_gui.drawing.diorama.picture import DioramaPicture
from skirmish_gui.drawing.diorama.projection import Projection
from skirmish_gui.drawing.diorama.seen_solids import SeenSolids
from skirmish_gui.drawing.diorama.solids import Cutout
from skirmish_gui.drawing.diorama.standing import Diorama
from skirmish_gui.drawing.theme import DARK, LIGHT, LINE_ART
from skirmish_gui.drawing.tokens import StandingFigure
from skirmish_gui.model.board.layout import Note
from skirmish_gui.model.board.place import PLACE_KINDS
from skirmish_gui.model.board.region import Marker
from skirmish_gui.model.document import Document
from skirmish_gui.model.play.battle import Battle, Figure
from skirmish_gui.model.terrain.collection import shape_outline
from skirmish_gui.model.terrain.kinds import KINDS
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.rules.terrain import editing
from tests.builders import block, game_with, layout_of, markers_at, rectangle
from tests.drawing.canvases import difference, is_grey, picture
from tests.drawing.test_pieces import ODD
from tests.places.test_compose import place

pytestmark = pytest.mark.usefixtures("qapp")

STANDING = [kind for kind in KINDS if KINDS[kind].height]
EIGHT_SIDES = range(0, 360, 45)
SCALE = 20


def seen(layout, camera, figures=()):
    diorama = Diorama(layout, LIGHT, figures)
    view = Projection(
        camera, camera.ground(layout.table.centre) * QTransform.fromScale(SCALE, SCALE)
    )
    return SeenSolids(diorama.joined, view, Inks(LIGHT, Light(), SCALE, 1)), view


def figure_at(x, y, **traits):
    return StandingFigure((x, y), Figure(**traits), 0)


def painted(layout, camera=DIORAMA, figures=(), light=None, theme=LIGHT, size=(600, 400)):
    with picture(*size) as (painter, pixels):
        DioramaPicture(layout, theme, camera, figures, light).paint(painter, QRectF(0, 0, *size))
    return pixels.copy()


def surfaces(solids, view):
    """Each face and cutout in the picture, with its height over any point: an independent depth."""
    groups = dict.fromkeys(solids.owners)
    frames = iter(np.concatenate([group.frames for group in groups]))
    feet = np.concatenate([group.footprints[:, 0] for group in groups])
    bottoms = np.concatenate([group.bottoms for group in groups])
    for index, solid in enumerate(solids.solids):
        if solid.cutout:  # the line up its middle
            foot = view.spots(feet[index]) - 1j * view.lift * bottoms[index]
            line = shapely.LineString(
                [(foot.real, foot.imag), (foot.real, solids.boxes[index, 1] + 3)]
            )
            yield index, line, lambda at, f=foot, z=bottoms[index]: z + (f.imag - at.y) / view.lift
        for face, frame in zip(solid.faces, frames, strict=False):
            to_picture = QTransform(*view.faces(frame)[0])
            if to_picture.determinant() > 5 and not face.two_sided:
                ring = to_picture.map(face.marks[0].path).toFillPolygon()
                shape = shapely.make_valid(shapely.Polygon([p.toTuple() for p in ring.toList()]))

                def height(at, to_picture=to_picture, frame=frame):
                    own = to_picture.inverted()[0].map(QPointF(at.x, at.y))
                    return (np.array([own.x(), own.y(), 1]) @ frame)[2]

                yield index, shape.buffer(-0.7), height


def wrongly_ordered(layout, camera, figures=()):
    """Looking down, whatever is higher on a line of sight is nearer, and must be painted later."""
    solids, view = seen(layout, camera, figures)
    rank = {index: place for place, index in enumerate(solids.order()[0])}
    owners, shapes, heights = zip(*surfaces(solids, view), strict=True)
    pairs, wrong = shapely.STRtree(shapes).query(shapes, "intersects").T, []
    for first, second in pairs.tolist():
        if rank[owners[first]] < rank[owners[second]]:
            at = shapes[first].intersection(shapes[second]).representative_point()
            if heights[first](at) > heights[second](at) + 0.03:
                wrong.append([solids.owners[owners[each]].piece for each in (first, second)])
    return [[piece.kind if piece else "figure" for piece in pair] for pair in wrong]


def free_figures(layout, rng, count=30):
    built = shapely.union_all(
        [
            p.polygon
            for p in layout.pieces
            if model_of(p)[0].rigid and p.kind not in ("bridge", "torii")
        ]
    )
    spots = ((rng.uniform(0, 36), rng.uniform(0, 36)) for _ in range(count))
    return [figure_at(*at) for at in spots if not built.dwithin(shapely.Point(at), 0.1)]


def crowded(rng):
    """Odd shapes at any angle and height, as close as they fit."""
    pieces = []
    for attempt in range(1, 400):
        kind = rng.choice(
            ["house", "farmhouse", "shrine", "wall", "gate", "tree", "wood", "bridge"]
        )
        shape = (
            "rectangle" if kind in ("bridge", "gate") else rng.choice(["rectangle", "L", "oval"])
        )
        size = (
            (rng.uniform(6, 20), 0.7)
            if kind == "wall"
            else (rng.uniform(4, 8), rng.uniform(2.5, 4))
        )
        piece = Piece(
            id=attempt,
            kind=kind,
            outline=shape_outline("rectangle" if kind == "wall" else shape, *size),
            position=(rng.uniform(2, 34), rng.uniform(2, 34)),
            angle=rng.uniform(0, 360),
            height=rng.choice([None, None, rng.uniform(1, 7)]) if kind != "bridge" else None,
        )
        if not any(piece.polygon.intersects(other.polygon) for other in pieces):
            pieces.append(piece)
    return layout_of(*pieces)


@pytest.mark.parametrize("seed", range(6))
def test_a_crowded_table_is_painted_from_back_to_front_from_any_side(seed):
    rng = Random(seed)
    layout = crowded(rng)
    figures = free_figures(layout, rng)
    for _ in range(6):
        camera = Camera(rng.uniform(0, 360), rng.uniform(LEAST_TILT, MOST_TILT))
        assert wrongly_ordered(layout, camera, figures) == []


@pytest.mark.parametrize("kind", PLACE_KINDS)
def test_every_place_is_painted_from_back_to_front_from_eight_sides(kind):
    layout = place(kind, 11)
    figures = free_figures(layout, Random(1))
    for turn in EIGHT_SIDES:
        assert wrongly_ordered(layout, DIORAMA._replace(turn=turn), figures) == []


def test_a_house_in_a_walled_yard_and_a_figure_in_the_crook_of_an_l():
    ring = [(8, 8), (28, 8), (28, 28), (8, 28), (8, 8)]
    wall = replace(editing.drawn("wall", ring, 0.8, layout_of().table), id=1, height=2.5)
    house = Piece(id=2, kind="house", outline=shape_outline("L", 16, 14), position=(18, 18))
    figures = [figure_at(18.4, 17.4), figure_at(9.2, 9.2), figure_at(7, 18)]
    for turn in range(0, 360, 15):
        assert wrongly_ordered(layout_of(wall, house), Camera(turn, 60), figures) == []


def test_the_check_of_the_order_notices_a_wrong_one(monkeypatch):
    right = SeenSolids.order
    monkeypatch.setattr(SeenSolids, "order", lambda self: (right(self)[0][::-1], set()))
    assert wrongly_ordered(crowded(Random(0)), DIORAMA)


@pytest.mark.parametrize("turn", [0, 20, 180, 200])
def test_a_figure_on_a_bridge_stands_on_the_deck_between_the_rails(turn):
    layout = layout_of(block(1, (18, 18), 6, 2.4, "bridge"))
    solids, _ = seen(layout, DIORAMA._replace(turn=turn), [figure_at(18, 18)])
    order = solids.order()[0]
    figure = len(order) - 1
    assert [order[0], order[2]] == [0, figure]
    assert solids.owners[figure].bottoms[0] == pytest.approx(solids.owners[0].tops[0, 0])


@pytest.mark.parametrize("name", ODD)
def test_every_kind_stands_on_any_outline_within_its_height(name, caplog):
    caplog.set_level(logging.INFO)
    for kind in STANDING:
        piece = Piece(id=1, kind=kind, **ODD[name])
        diorama = Diorama(layout_of(piece), LIGHT)
        tops = [group.tops.max() for group in diorama.groups] + [t.top for t in diorama.terraces]
        assert max(tops, default=0) <= KINDS[kind].height + 1e-6
        assert sum(len(group.solids) for group in diorama.groups) < 1500
        for group in diorama.groups:
            assert np.isfinite(group.frames).all()
    assert name in ("hair", "dot", "tiny") or not caplog.records


@pytest.mark.parametrize("kind", STANDING)
@pytest.mark.parametrize("height", [None, 6])
def test_a_piece_is_as_high_as_it_says(kind, height):
    piece = block(1, (18, 18), 6, 4, kind, height=height)
    diorama = Diorama(layout_of(piece), LIGHT)
    tops = [terrace.top for terrace in diorama.terraces] or [
        np.max(solid.tops) for group in diorama.groups for solid in group.solids
    ]
    assert max(tops) == pytest.approx(height or KINDS[kind].height, rel=0.07)


def test_a_flat_kind_with_a_height_is_raised_and_a_house_with_none_lies_flat():
    field, house = block(1, (9, 9), kind="field", height=1), block(2, (20, 20), height=0)
    diorama = Diorama(layout_of(field, house), LIGHT)
    assert ([terrace.top for terrace in diorama.terraces], diorama.groups) == ([1], [])


def test_small_figures_have_low_terrain():
    small = replace(block(1, (18, 18), 2, 1.5), scale=0.5)
    (group,) = Diorama(layout_of(small), LIGHT).groups
    assert group.tops.max() == pytest.approx(KINDS["house"].height / 2)
    assert replace(small, height=2).scaled(2).height == 4


def test_what_is_on_a_hill_stands_on_top_and_nothing_floats():
    hill = Piece(
        id=1, kind="hill", outline=shape_outline("oval", 16, 14), position=(18, 18), height=2
    )
    house = block(2, (11, 18), 5, 3)
    layout = layout_of(hill, house, markers=markers_at((18, 18)))
    diorama = Diorama(layout, LIGHT, [figure_at(18, 18), figure_at(2, 2)])
    *_, building, marker, high, low = diorama.groups
    assert (high.bottoms[0], low.bottoms[0]) == (2, 0)
    assert marker.bottoms[0] == pytest.approx(2, abs=0.02)
    assert building.tops.max() > KINDS["house"].height
    for group in (diorama.groups[0], building):
        assert group.bottoms == pytest.approx(diorama.floor(group.footprints).min(axis=1))


def test_a_hill_hides_the_foot_of_what_is_behind_it():
    cliff = block(1, (18, 20), 12, 6, "other", height=6)
    house = block(2, (18, 14.5), 4, 3)
    for turn, is_hidden in ((0, True), (180, False)):
        camera = Camera(turn, 60)
        change = difference(
            painted(layout_of(cliff), camera), painted(layout_of(cliff, house), camera)
        )
        assert (change < 0.05) == is_hidden


def test_no_tree_grows_through_a_road_or_a_house():
    wood = block(1, (18, 18), 14, 14, "wood")
    road, house = block(2, (18, 18), 20, 3, "road"), block(3, (14, 13), 4, 3)
    for pieces, clear in (((wood,), False), ((house, wood, road), True)):
        trees = next(g for g in Diorama(layout_of(*pieces), LIGHT).groups if g.piece is wood)
        spots = trees.footprints[:, 0]
        covered = shapely.contains_xy(road.polygon | house.polygon, spots.real, spots.imag)
        assert covered.any() != clear


@pytest.mark.parametrize("angle", [0, 90, 215])
def test_the_door_is_at_the_front(angle):
    layout = layout_of(replace(block(1, (18, 18), 9, 6), angle=angle), width=20, depth=20)
    (lamp,) = Diorama(layout, LIGHT).groups[0].lamps
    assert lamp - (18 + 18j) == pytest.approx(cmath.rect(3, math.radians(angle + 90)))

    def curtain(turn):
        red, green, blue = painted(layout, Camera(turn, 60)).astype(int).transpose(2, 0, 1)[:3]
        return int(((red > 130) & (green < 75) & (blue < 60)).sum())

    assert curtain(-angle) > 20 * (curtain(180 - angle) + 1)


def test_shadows_fall_one_way_however_a_piece_is_turned():
    falls = set()
    for angle in (0, 90, 180, 270):
        (group,) = Diorama(layout_of(replace(block(1, (18, 18), 4, 4), angle=angle)), LIGHT).groups
        middle = group.shadow.boundingRect().center()
        falls.add((round(middle.x(), 2), round(middle.y(), 2)))
    ((x, y),) = falls
    assert min(x, y) > 18.1


def test_a_hidden_figure_or_marker_shows_as_a_ghost():
    tower = block(1, (18, 18), 8, 5, height=7)
    bare, camera = layout_of(tower), Camera(0, 60)
    without, size = painted(bare, camera).astype(int), None
    for layout, figures in (
        (bare, [figure_at(18, 14.5)]),
        (replace(bare, markers=markers_at((18, 14))), []),
    ):
        size = abs(painted(layout, camera, figures) - without).max()
        assert 30 < size < 130


def test_a_lost_figure_has_no_ghost():
    bare, camera = layout_of(block(1, (18, 18), 8, 5, height=7)), Camera(0, 60)
    lost = figure_at(18, 14.5)._replace(lost=True)
    assert (painted(bare, camera, [lost]) == painted(bare, camera)).all()


def test_leaders_banners_and_sides_can_be_told_apart_without_colour():
    looks = [StandingFigure((9, 9), Figure(), player) for player in range(4)]
    looks += [each._replace(lost=True) for each in looks]
    looks += [figure_at(9, 9, leader=True), figure_at(9, 9, banner=True)]
    table = layout_of(width=18, depth=18)
    pictures = {painted(table, figures=[each], theme=LINE_ART).tobytes() for each in looks}
    assert len(pictures) == len(looks)


def test_line_art_is_black_and_white_in_any_weather():
    layout = place("manor", 3)
    for weather in ("clear", "fog", "rain", "wind"):
        light = Light(weather, "night", 1)
        assert is_grey(painted(layout, figures=[figure_at(3, 3)], light=light, theme=LINE_ART))


@pytest.mark.parametrize("theme", [LIGHT, DARK])
def test_each_condition_looks_different_and_keeps_the_figures_bright(theme):
    layout = layout_of(block(1, (9, 9)), width=18, depth=18)
    winter = replace(layout, table=replace(layout.table, season="winter"))
    lights = [Light(), Light("fog"), Light("rain"), Light("wind"), Light("clear", "dusk", 0.3)]
    lights += [Light("clear", "dawn", 0.7), Light("clear", "night", 1)]
    scenes = [(layout, light) for light in lights] + [(winter, Light("rain")), (winter, Light())]
    pictures = [painted(at, DIORAMA, [figure_at(9, 15)], light, theme) for at, light in scenes]
    assert len({each.tobytes() for each in pictures}) == len(scenes)
    for each in pictures:
        assert (abs(each[..., :3].astype(int) - (0xC2, 0x43, 0x2B)).max(axis=2) < 40).sum() > 40


def test_windows_are_lit_only_after_dark():
    def lamplight(light):
        pixels = painted(layout_of(block(1, (9, 9), 9, 6), width=18, depth=18), light=light)
        return int((pixels[..., :3] == (0xFF, 0xD3, 0x6B)).all(axis=2).sum())

    assert lamplight(Light()) == 0 < lamplight(Light("clear", "night", 1))


def test_dusk_closes_in_and_dawn_breaks_with_the_turns():
    def darkness(roll):
        game = game_with(time=roll)
        return [light_of(Document(layout_of(), game, Battle(turn=n))).darkness for n in range(6)]

    dusk, dawn = darkness((6, 3)), darkness((6, 5))
    assert dusk[0] == dusk[1] < dusk[2] < dusk[3] < dusk[4] > 0.9
    assert dawn[1] > dawn[2] > dawn[3] < 0.3
    assert (set(darkness((6, 1))), set(darkness((1,)))) == ({1}, {0})


@pytest.mark.parametrize("seat", [(18, 36), (36, 18), (0, 0), (5, 30)])
def test_a_seat_comes_to_the_bottom_of_the_picture(seat):
    camera = Camera(turn_to_see_from(seat, (18, 18)), 50)
    at = camera.ground((18, 18)).map(QPointF(*seat))
    assert (at.x(), at.y() > 0) == (pytest.approx(0, abs=1e-9), True)


def test_what_has_not_changed_is_kept():
    house, wood = (
        block(1, (9, 9)),
        Piece(id=2, kind="wood", outline=rectangle(8, 8), position=(25, 25)),
    )
    first = Diorama(layout_of(house, wood), LIGHT)
    second = Diorama(layout_of(house.shifted(1, 0), wood), LIGHT, earlier=first)
    assert [old is new for old, new in zip(first.groups, second.groups, strict=True)] == [
        False,
        True,
    ]


@pytest.mark.parametrize("scale", [0.25, 0.54, 2])
@pytest.mark.parametrize("kind", ["wood", "garden", "graves", "hill"])
def test_what_stands_keeps_to_its_outline_at_any_figure_scale(kind, scale):
    piece = block(1, (18, 18), 8 * scale, 6 * scale, kind, scale=scale)
    diorama = Diorama(layout_of(piece), LIGHT)
    feet = [shapely.Point(at.real, at.imag) for g in diorama.groups for at in g.footprints[:, 0]]
    things = [*feet, *(terrace.area for terrace in diorama.terraces)]
    assert things
    assert piece.polygon.buffer(0.1).covers(things).all()


def test_a_large_wood_is_as_thick_as_a_small_one():
    def trees_an_inch(width, depth):
        return len(model_of(block(1, (18, 18), width, depth, "wood"))[0].solids) / width / depth

    assert trees_an_inch(24, 18) > 0.7 * trees_an_inch(11, 10)


def test_low_ground_in_front_hides_the_side_of_higher_ground_behind():
    paddy = block(2, (18, 18), 10, 4, "paddy", height=2)
    field = block(1, (18, 13), 8, 5, "field", height=4)
    alone, both = (painted(layout_of(*p), Camera(0, 60)) for p in ([paddy], [field, paddy]))
    picture = DioramaPicture(layout_of(paddy), LIGHT, Camera(0, 60))
    scale = min(600 / picture.extent.width(), 400 / picture.extent.height())
    row = round(200 + (-0.5 - 2 * Camera(0, 60).rise - picture.extent.center().y()) * scale)
    tread = slice(row - 3, row + 3), slice(270, 330)
    assert (alone[tread] == both[tread]).all()


@pytest.mark.parametrize("turn", EIGHT_SIDES)
def test_a_gabled_roof_is_painted_within_its_bounds(turn):
    solids, _ = seen(layout_of(block(1, (18, 18), 12, 8, "shrine")), Camera(turn, 55))
    for index, solid in enumerate(solids.solids):
        box = QRectF(QPointF(*solids.boxes[index, :2]), QPointF(*solids.boxes[index, 2:]))
        for number, to_device in solids._front_faces(index):
            assert box.contains(to_device.map(solid.faces[number].marks[0].path).boundingRect())


def test_a_marker_off_the_table_is_not_moved_to_its_edge():
    (marker,) = Diorama(layout_of(markers=markers_at((-5, 18))), LIGHT).groups
    assert marker.footprints.mean() == pytest.approx(-5 + 18j)


def test_a_picture_leaves_out_what_is_off_the_table_and_keeps_the_markers_numbers():
    house, lost = block(1, (9, 9)), Marker((-5, 18), radius=8)
    strays = block(2, (60, 9), kind="rocks"), block(3, (-9, 9), kind="field")
    tidy = layout_of(house)
    untidy = layout_of(house, *strays, markers=(lost,), notes=(Note("Spare", (40, 40)),))
    assert (painted(untidy) == painted(tidy)).all()
    kept = Marker((18, 18))
    first, second = (painted(layout_of(markers=each)) for each in ((kept, lost), (lost, kept)))
    assert (first != second).any()


def test_a_flat_piece_that_overhangs_the_table_stays_in_the_picture():
    picture = DioramaPicture(layout_of(block(1, (36, 18), 30, 3, "road")), LIGHT, Camera(0, 50))
    assert picture.extent.right() > 33


def test_sprites_are_dropped_past_a_number_of_bytes_or_with_their_owner():
    cache, owner = ImageCache(), Cutout([])
    image = QImage(500, 500, QImage.Format.Format_ARGB32)
    for size in range(100):
        cache.add(owner, size, image)
    kept = [size for size in range(100) if cache.get(owner, size)]
    assert kept[-1] == 99
    assert len(kept[1:]) * image.sizeInBytes() <= MOST_CACHED_BYTES
    image = weakref.ref(image)
    del owner
    assert image() is None
