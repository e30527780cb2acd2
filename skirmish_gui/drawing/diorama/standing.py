"""Stands a layout's pieces, markers and figures on its ground."""

from collections.abc import Callable, Container, Iterable, Sequence
from functools import cached_property, partial
from typing import Any, NamedTuple, TypeVar

import numpy as np
import shapely
from msgspec.structs import replace
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath

from skirmish_gui.drawing.art.motifs import circle
from skirmish_gui.drawing.art.sketch import ComplexPoints, as_pairs, as_spots, mapped
from skirmish_gui.drawing.camera import USUAL_TILT, Camera
from skirmish_gui.drawing.diorama.buildings import STONE, stonework
from skirmish_gui.drawing.diorama.figures import figure_cutout
from skirmish_gui.drawing.diorama.inks import Surface
from skirmish_gui.drawing.diorama.light import SHADOW_PER_HEIGHT, SUN
from skirmish_gui.drawing.diorama.models import model_of
from skirmish_gui.drawing.diorama.solids import Model, Solid, block_faces, square, standing
from skirmish_gui.drawing.diorama.terraces import Terrace, height_of_ground
from skirmish_gui.drawing.markings import numbered_markers, paint_marker
from skirmish_gui.drawing.paths import path_of, sides_of
from skirmish_gui.drawing.table import FRAME
from skirmish_gui.drawing.theme import Theme
from skirmish_gui.drawing.tokens import StandingFigure, paint_token
from skirmish_gui.model.geometry import Floats, Point, contains_points, prepared
from skirmish_gui.model.layout import Layout
from skirmish_gui.model.piece import Piece
from skirmish_gui.model.region import Marker
from skirmish_gui.model.table import Table

T = TypeVar("T")

LAMP_REACH = 2.2  # inches, at the figures' scale
_EARTH = "#a8935a"
_UNDERFOOT = 0.01  # what lies flat is this far below whatever stands on it


class Group:
    """The solids of one piece, marker or figure, as arrays in the table's own frame."""

    def __init__(
        self,
        solids: Sequence[Solid],
        seats: Floats,
        frame: complex = 1,
        piece: Piece | None = None,
        lamps: Sequence[complex] = (),
        is_held: bool = False,
    ) -> None:
        """`seats`: the height at which each stands. `frame` turns and scales them."""
        self.solids, self.piece, self._seats, self.is_held = solids, piece, seats, is_held
        origin, size = complex(*piece.position) if piece else 0j, abs(frame)
        self.lamps = [origin + frame * lamp for lamp in lamps]
        self.footprints: ComplexPoints = origin + frame * np.array([s.footprint for s in solids])
        self.bottoms: Floats = seats + size * np.array([solid.bottom for solid in solids])
        self._heights = size * np.array([np.broadcast_to(solid.tops, 4) for solid in solids])
        # A cutout's box is its left, top, right and bottom, about its foot.
        self.cutout_boxes: Floats = np.zeros((len(solids), 4))
        self.tops: Floats = seats[:, None] + self._heights
        for index, solid in enumerate(solids):
            if solid.cutout:
                sides = size * solid.width, self._heights[index, 0]
                self.cutout_boxes[index] = np.multiply(sides_of(solid.cutout.box), sides * 2)
                self.tops[index] = seats[index]
        self.has_posts = any(solid.faces and solid.bottom > 0 for solid in solids)
        self.face_counts = np.array([len(solid.faces) for solid in solids])
        frames = np.array([face.frame for each in solids for face in each.faces]).reshape(-1, 3, 3)
        turn = [[frame.real, frame.imag, 0], [-frame.imag, frame.real, 0], [0, 0, size]]
        self.frames: Floats = frames @ turn
        self.frames[:, 2, :2] += origin.real, origin.imag
        self.frames[:, 2, 2] += np.repeat(seats, self.face_counts)
        self.shading = _shading(self.frames) if len(frames) else []

    @cached_property
    def shadow(self) -> QPainterPath:
        """As on level ground."""
        lifted = np.maximum(self.bottoms - self._seats, 0)[:, None] * SHADOW_PER_HEIGHT
        cast = np.hstack(
            [self.footprints + lifted, self.footprints + self._heights * SHADOW_PER_HEIGHT]
        )
        is_round = self.cutout_boxes.any(axis=1)
        halves, heights = np.diff(self.cutout_boxes[is_round, ::2]) / 2, self._heights[is_round, :1]
        crowns = self.footprints[is_round, :1] + 0.5 * heights * SHADOW_PER_HEIGHT
        rings = cast[~is_round], crowns + 0.85 * halves * circle(12)
        hulls = (shapely.convex_hull(shapely.multipoints(as_pairs(r))) for r in rings if len(r))
        path = path_of(np.concatenate(list(hulls)), decimals=3)
        path.setFillRule(Qt.FillRule.WindingFill)
        return path

    @cached_property
    def shaded_area(self) -> QRectF:
        """All the ground that its shadow and its lamps reach."""
        reach = LAMP_REACH * self.piece.scale if self.piece and self.lamps else 0
        return self.shadow.boundingRect().adjusted(-reach, -reach, reach, reach)


def _shading(frames: Floats) -> list[tuple[float, Surface]]:
    """For each face, its brightness in the sun, and whether snow would lie on it."""
    (ux, uy, uz), (vx, vy, vz) = frames[:, 0].T, frames[:, 1].T
    outward, up = uy * vz - uz * vy + 1j * (uz * vx - ux * vz), ux * vy - uy * vx
    length = np.hypot(abs(outward), up)
    sunward = (outward / SUN).real / length
    shades = np.round((0.99 + sunward * np.where(up > 0, 0.27, 0.13)) * 25) / 25
    surfaces = (Surface.FACING_UP if each else Surface.PLAIN for each in (up > 0).tolist())
    return list(zip(shades.tolist(), surfaces, strict=True))


class _Placed(NamedTuple):
    piece: Piece
    model: Model
    frame: complex

    def on_table(self, spots: ComplexPoints) -> ComplexPoints:
        return complex(*self.piece.position) + self.frame * spots


def _terraces_of(placed: _Placed, beneath: list[Terrace]) -> list[Terrace]:
    """Hills that overlap run together. One that is wholly on another stands on it."""
    foot = float(height_of_ground(beneath, as_spots(placed.piece.polygon)).min())
    side, found, bottom = _EARTH if placed.piece.kind != "other" else "#a79fae", [], foot
    for area, height in placed.model.terraces:
        moved = mapped(area, placed.on_table)
        found.append(
            Terrace(
                prepared(moved.simplify(0.02)),
                bottom,
                foot + height * abs(placed.frame),
                side,
                placed.piece.id,
            )
        )
        bottom = found[-1].top
    return found


def _highest_under(piece: Piece, terraces: list[Terrace]) -> float:
    inner = piece.polygon.buffer(-0.02, quad_segs=1) if terraces else None
    return max((each.top for each in terraces if each.area.intersects(inner)), default=0.0)


def _piece_group(
    placed: _Placed, terraces: list[Terrace], covers: list[Piece], is_held: bool
) -> Group | None:
    piece, model, frame = placed
    solids = list(model.solids)
    feet = placed.on_table(np.array([solid.footprint for solid in solids]))
    seats = height_of_ground(terraces, feet).min(axis=1)
    if model.rigid:
        level = _highest_under(piece, terraces)
        for index, (solid, seat) in enumerate(zip(solids, seats.tolist(), strict=True)):
            if not solid.bottom and (depth := (seat - level) / abs(frame)) < 0:
                foundation = block_faces(solid.footprint, depth, 0, stonework, STONE)
                solids[index] = solid._replace(bottom=depth, faces=[*foundation, *solid.faces])
        seats[:] = level
    elif solids[0].cutout and len(solids) > 1:  # no tree grows through what lies on its wood
        free = np.ones(len(solids), bool)
        for cover in covers:
            if free.any():
                spots = shapely.points(as_pairs(feet[free, 0]))
                free[free] = ~shapely.dwithin(cover.polygon, spots, 0.25 * piece.scale)
        solids, seats = (
            [solid for solid, kept in zip(solids, free, strict=True) if kept],
            seats[free],
        )
    return Group(solids, seats, frame, piece, model.lamps, is_held) if solids else None


def _lying(at: Point, half: float, seat: float, paint: Callable[[QPainter, Theme], None]) -> Group:
    solid = Solid(square(complex(*at), half), -_UNDERFOOT, 0.0, flat=paint)
    return Group([solid], np.array([seat]))


def _marker_group(marker: Marker, number: int | None, table: Table, seat: float) -> Group:
    def paint(painter: QPainter, theme: Theme) -> None:
        paint_marker(painter, replace(marker, radius=0), table, theme, number)

    return _lying(marker.position, 0.9 * table.scale, seat, paint)


def _figure_group(token: StandingFigure, colour: str, squash: float, seat: float) -> Group:
    at, figure, player, lost = token

    def paint(painter: QPainter, theme: Theme) -> None:
        paint_token(painter, at, replace(figure, banner=False), player, theme, lost=True)

    if lost:
        return _lying(at, figure.base / 2, seat, paint)
    cutout = figure_cutout(
        player, colour, figure.rank, squash, leader=figure.leader, banner=figure.banner
    )
    height = figure.base / Camera(0, USUAL_TILT).rise  # which keeps the cutout's proportions
    return Group([standing(cutout, complex(*at), figure.base, height)], np.array([seat]))


class Diorama:
    """All that stands on a table. What has not changed is taken over from an `earlier` one."""

    def __init__(
        self,
        layout: Layout,
        theme: Theme,
        figures: Sequence[StandingFigure] = (),
        tilt: float = USUAL_TILT,
        held: Container[int] = (),
        earlier: "Diorama | None" = None,
    ) -> None:
        """A piece that is `held` in the hand moves nothing else until it is put down."""
        self.layout, self._held = layout, held
        # The keys hold the identities of pieces, which the layouts keep alive.
        self._earlier: dict[object, Any] = earlier._made if earlier else {}
        self._made: dict[object, Any] = {}
        self._placed = [self._kept(id(p), partial(_place, p)) for p in layout.pieces]
        left, top, right, bottom = np.reshape([piece.bounds for piece in layout.pieces], (-1, 4)).T
        reaching = (left[:, None] < right) & (top[:, None] < bottom)
        self._meeting = reaching & reaching.T
        self._raised: dict[int, list[Terrace]] = {}
        for index, placed in enumerate(self._placed):
            if placed.model.terraces:
                beneath = self._terraces_of(
                    each for each in self._neighbours(index) if not self._is_held(each)
                )
                make = partial(_terraces_of, placed, beneath)
                self._raised[index] = self._kept(("raised", id(placed), *beneath), make)
        self.terraces = sorted(self._terraces_of(self._raised), key=lambda terrace: terrace.top)
        self.resting_terraces = self._terraces_of(n for n in self._raised if not self._is_held(n))
        standers = (index for index, placed in enumerate(self._placed) if placed.model.solids)
        self.groups = [group for index in standers if (group := self._piece(index))]
        self._add_markers_and_figures(figures, theme, round(Camera(0, tilt).squash, 1))
        self._earlier = {}

    def _kept(self, key: object, make: Callable[[], T]) -> T:
        if key not in self._made:
            self._made[key] = self._earlier[key] if key in self._earlier else make()
        made: T = self._made[key]
        return made

    def _is_held(self, index: int) -> bool:
        return self._placed[index].piece.id in self._held

    def _terraces_of(self, indexes: Iterable[int]) -> list[Terrace]:
        return [terrace for index in indexes for terrace in self._raised.get(index, ())]

    def _neighbours(self, index: int) -> list[int]:
        """The pieces whose bounds meet this one's, and itself."""
        found: list[int] = self._meeting[index].nonzero()[0].tolist()
        return found

    def _piece(self, index: int) -> Group | None:
        placed, near = self._placed[index], self._neighbours(index)
        near = [each for each in near if each == index or not self._is_held(each)]
        terraces = self._terraces_of(near)
        covers = [
            other.piece
            for above, other in ((each > index, self._placed[each]) for each in reversed(near))
            if not placed.model.rigid
            and other is not placed
            and (other.model.rigid or (above and not other.model.terraces))
        ]
        is_held = self._is_held(index)
        key = "piece", id(placed), is_held, *terraces, *map(id, covers)
        return self._kept(key, partial(_piece_group, placed, terraces, covers, is_held))

    def floor(self, spots: ComplexPoints) -> Floats:
        """The height of what one would stand on: the ground, a hill or a bridge."""
        heights = height_of_ground(self.terraces, spots)
        for piece, model, frame in self._placed:
            if (
                model.deck
                and (on_it := contains_points(piece.polygon, spots.real, spots.imag)).any()
            ):
                along = ((spots[on_it] - complex(*piece.position)) / frame).real
                foot = _highest_under(piece, self.terraces)
                heights[on_it] = foot + model.deck.height_at(along) * abs(frame)
        return heights

    def _add_markers_and_figures(
        self, figures: Sequence[StandingFigure], theme: Theme, squash: float
    ) -> None:
        table = self.layout.table

        def on_frame(at: Point) -> Point:
            """A figure that has left the table waits on its rim."""
            return min(max(at[0], -FRAME / 2), table.width + FRAME / 2), min(
                max(at[1], -FRAME / 2), table.depth + FRAME / 2
            )

        markers = numbered_markers(self.layout)
        figures = [figure._replace(at=on_frame(figure.at)) for figure in figures]
        spots = [marker.position for marker, _ in markers] + [figure.at for figure in figures]
        seats = iter(self.floor(np.array([complex(*at) for at in spots], complex)).tolist())
        for marker, number in markers:
            facts = marker, number, table, next(seats)
            self.groups.append(self._kept(facts, partial(_marker_group, *facts)))
        for figure in figures:
            looks = figure, theme.players[figure.player], squash, next(seats)
            self.groups.append(self._kept(looks, partial(_figure_group, *looks)))


def _place(piece: Piece) -> _Placed:
    return _Placed(piece, *model_of(piece))
