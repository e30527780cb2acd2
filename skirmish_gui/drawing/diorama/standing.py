"""Stands a layout's pieces, markers and figures on its ground."""

from collections.abc import Callable, Container, Iterable, Sequence
from functools import cached_property
from typing import Any, TypeVar

import numpy as np
import shapely
from msgspec.structs import replace
from PySide6.QtGui import QPainter

from skirmish_gui.drawing.art.sketch import ComplexPoints, as_pairs, as_spots, mapped
from skirmish_gui.drawing.camera import DIORAMA, USUAL_TILT, Camera
from skirmish_gui.drawing.diorama.buildings import STONE, stonework
from skirmish_gui.drawing.diorama.figures import fallen_cutout, figure_cutout
from skirmish_gui.drawing.diorama.models import PlacedModel, model_of
from skirmish_gui.drawing.diorama.solid_group import JoinedGroups, SolidGroup
from skirmish_gui.drawing.diorama.solids import Solid, block_faces, cutout_solid, square
from skirmish_gui.drawing.diorama.terraces import Terrace, height_of_ground
from skirmish_gui.drawing.markings import numbered_markers, paint_marker
from skirmish_gui.drawing.piece_cache import make_room_for
from skirmish_gui.drawing.table import FRAME
from skirmish_gui.drawing.theme import Theme
from skirmish_gui.drawing.tokens import StandingFigure
from skirmish_gui.model.basics.geometry import Floats, contains_points, prepared
from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.board.region import Marker
from skirmish_gui.model.board.table import Table
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.text.board.off_table import pieces_off_table

T = TypeVar("T")

_UNDERFOOT = 0.01  # what lies flat is this far below whatever stands on it
_TRUNK_ROOM = 0.25  # inches between a tree and what lies on its wood


def _piece_terraces(placed: PlacedModel, beneath: list[Terrace]) -> list[Terrace]:
    """Hills that overlap run together. One that is wholly on another stands on it."""
    foot = float(height_of_ground(beneath, as_spots(placed.piece.polygon)).min())
    terraces: list[Terrace] = []
    for level, height in placed.model.terraces:
        area = prepared(mapped(level, placed.on_table).simplify(0.02))
        bottom = terraces[-1].top if terraces else foot
        top = foot + height * abs(placed.pose)
        colour, shade = placed.model.terrace_colour, placed.model.terrace_shade
        terraces.append(Terrace(area, bottom, top, colour, placed.piece.id, shade))
    return terraces


def _highest_under(piece: Piece, terraces: list[Terrace]) -> float:
    inner = piece.polygon.buffer(-0.02, quad_segs=1) if terraces else None
    return max((each.top for each in terraces if each.area.intersects(inner)), default=0.0)


def _piece_group(
    placed: PlacedModel, terraces: list[Terrace], covers: list[Piece], is_held: bool
) -> SolidGroup | None:
    """A rigid model gets a foundation on a slope. No tree grows through the `covers`."""
    model, pose, piece = placed
    solids = list(model.solids)
    feet = placed.on_table(np.array([solid.footprint for solid in solids]))
    floors = height_of_ground(terraces, feet).min(axis=1)
    if model.rigid:
        level = _highest_under(piece, terraces)
        for index, solid in enumerate(solids):
            if not solid.bottom and (depth := (floors[index] - level) / abs(pose)) < 0:
                foundation = block_faces(solid.footprint, depth, 0, stonework, STONE)
                solids[index] = solid._replace(bottom=depth, faces=[*foundation, *solid.faces])
        floors[:] = level
    elif solids[0].cutout and len(solids) > 1:
        trunks = np.asarray(shapely.points(as_pairs(feet[:, 0])))
        free = np.arange(len(solids))
        for cover in covers:
            if len(free):
                room = _TRUNK_ROOM * piece.scale
                free = free[~shapely.dwithin(cover.polygon, trunks[free], room)]
        solids = [solids[index] for index in free]
        floors = floors[free]
    return SolidGroup(solids, floors, pose, piece, model.lamps, is_held) if solids else None


def _marker_group(marker: Marker, number: int | None, table: Table, floor: float) -> SolidGroup:
    def paint(painter: QPainter, theme: Theme) -> None:
        paint_marker(painter, replace(marker, radius=0), table, theme, number)

    footprint = square(complex(*marker.position), 0.9 * table.scale)
    solid = Solid(footprint, -_UNDERFOOT, 0.0, flat=paint)
    return SolidGroup([solid], np.array([floor]), has_ghost=True)


def _figure_group(token: StandingFigure, colour: str, squash: float, floor: float) -> SolidGroup:
    at, figure, player, lost = token
    if lost:
        cutout = fallen_cutout(player, colour, squash, figure.leader)
    else:
        cutout = figure_cutout(player, colour, figure.rank, squash, figure.leader, figure.banner)
    height = figure.base / DIORAMA.rise  # which keeps the cutout's proportions
    solid = cutout_solid(cutout, complex(*at), figure.base, height)
    return SolidGroup([solid], np.array([floor]), has_ghost=not lost)


def _within_frame(figure: StandingFigure, table: Table) -> StandingFigure:
    """A figure that has left the table waits on its rim."""
    x = min(max(figure.at[0], -FRAME / 2), table.width + FRAME / 2)
    y = min(max(figure.at[1], -FRAME / 2), table.depth + FRAME / 2)
    return figure._replace(at=(x, y))


def _on_the_table(layout: Layout) -> Layout:
    """Leave out what lies off the table, as the sheet's map does."""
    framed = layout.table.polygon.buffer(FRAME)
    markers = (each for each in layout.markers if framed.intersects(shapely.Point(each.position)))
    notes = (each for each in layout.notes if framed.intersects(shapely.Point(each.position)))
    layout = layout.without(*(piece.id for piece in pieces_off_table(layout)))
    return replace(layout, markers=tuple(markers), notes=tuple(notes))


class Diorama:
    """This holds all that stands on a table. It reuses what has not changed since an `earlier` one.

    A piece that is `held` in the hand moves nothing else until it is put down.
    """

    def __init__(
        self,
        layout: Layout,
        theme: Theme,
        figures: Sequence[StandingFigure] = (),
        tilt: float = USUAL_TILT,
        held: Container[int] = (),
        earlier: "Diorama | None" = None,
        only_on_table: bool = False,
    ) -> None:
        self.layout = _on_the_table(layout) if only_on_table else layout
        self.figures = [_within_frame(figure, layout.table) for figure in figures]
        # The keys hold the identities of pieces, which the layouts keep alive.
        self._earlier: dict[object, Any] = earlier._made if earlier else {}
        self._made: dict[object, Any] = {}
        pieces = self.layout.pieces
        make_room_for(pieces)
        self._models = [self._reused(id(piece), model_of, piece) for piece in pieces]
        self._is_held = [piece.id in held for piece in pieces]
        left, top, right, bottom = np.reshape([piece.bounds for piece in pieces], (-1, 4)).T
        reaching = (left[:, None] < right) & (top[:, None] < bottom)
        self._bounds_meet = reaching & reaching.T
        self._raised: dict[int, list[Terrace]] = {}
        for index, placed in enumerate(self._models):
            if placed.model.terraces:
                beneath = self._terraces_of(self._neighbours(index))
                key = "terraces", id(placed), *beneath
                self._raised[index] = self._reused(key, _piece_terraces, placed, beneath)
        self.terraces = sorted(self._terraces_of(self._raised), key=lambda terrace: terrace.top)
        self.resting_terraces = self._terraces_of(n for n in self._raised if not self._is_held[n])
        standing = (index for index, placed in enumerate(self._models) if placed.model.solids)
        self.groups = [group for index in standing if (group := self._group_of(index))]
        markers = [each for each in numbered_markers(layout) if each[0] in self.layout.markers]
        self._add_markers_and_figures(markers, theme, round(Camera(0, tilt).squash, 1))
        self._earlier = {}

    @cached_property
    def joined(self) -> JoinedGroups:
        return JoinedGroups(self.groups)

    def _reused(self, key: object, make: Callable[..., T], *arguments: object) -> T:
        if key not in self._made:
            self._made[key] = self._earlier[key] if key in self._earlier else make(*arguments)
        made: T = self._made[key]
        return made

    def _terraces_of(self, indexes: Iterable[int]) -> list[Terrace]:
        return [terrace for index in indexes for terrace in self._raised.get(index, ())]

    def _neighbours(self, index: int) -> list[int]:
        """Return this piece, and the resting ones whose bounds meet its own."""
        meeting = self._bounds_meet[index].nonzero()[0].tolist()
        return [each for each in meeting if each == index or not self._is_held[each]]

    def _covers(self, other: int, index: int) -> bool:
        """A building covers any wood under or over it. Flat ground covers only one under it."""
        model = self._models[other].model
        return other != index and (model.rigid or (other > index and not model.terraces))

    def _group_of(self, index: int) -> SolidGroup | None:
        placed = self._models[index]
        near = self._neighbours(index)
        terraces = self._terraces_of(near)
        covers = []
        if not placed.model.rigid:
            covers = [self._models[n].piece for n in reversed(near) if self._covers(n, index)]
        key = "piece", id(placed), self._is_held[index], *terraces, *map(id, covers)
        return self._reused(key, _piece_group, placed, terraces, covers, self._is_held[index])

    def floor(self, spots: ComplexPoints) -> Floats:
        """Return the height of what one would stand on: the ground, a hill or a bridge."""
        heights = height_of_ground(self.terraces, spots)
        for model, pose, piece in self._models:
            if model.deck and (on := contains_points(piece.polygon, spots.real, spots.imag)).any():
                along = ((spots[on] - complex(*piece.position)) / pose).real
                foot = _highest_under(piece, self.terraces)
                heights[on] = foot + model.deck.height_at(along) * abs(pose)
        return heights

    def _add_markers_and_figures(
        self, markers: list[tuple[Marker, int | None]], theme: Theme, squash: float
    ) -> None:
        spots = [marker.position for marker, _ in markers] + [each.at for each in self.figures]
        floors = iter(self.floor(np.array([complex(*at) for at in spots], complex)).tolist())
        for marker, number in markers:
            facts = marker, number, self.layout.table, next(floors)
            self.groups.append(self._reused(facts, _marker_group, *facts))
        for figure in self.figures:
            looks = figure, theme.players[figure.player], squash, next(floors)
            self.groups.append(self._reused(looks, _figure_group, *looks))
