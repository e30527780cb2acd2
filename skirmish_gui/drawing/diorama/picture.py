"""The whole diorama in one go, for paper and for still pictures."""

from collections.abc import Iterable, Sequence
from functools import reduce
from itertools import dropwhile

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QTransform
from shapely import Point
from shapely.geometry.base import BaseGeometry

from skirmish_gui.drawing.art.sketch import as_pairs
from skirmish_gui.drawing.camera import Camera
from skirmish_gui.drawing.diorama.ground import (
    paint_dimness,
    paint_marked_ground,
    paint_shadows,
    paint_sides,
    thickness_of,
)
from skirmish_gui.drawing.diorama.inks import Inks
from skirmish_gui.drawing.diorama.light import Light
from skirmish_gui.drawing.diorama.models import paint_floor
from skirmish_gui.drawing.diorama.projection import Projection
from skirmish_gui.drawing.diorama.seen_solids import SeenSolids
from skirmish_gui.drawing.diorama.sky import paint_sky, paint_weather
from skirmish_gui.drawing.diorama.standing import Diorama
from skirmish_gui.drawing.diorama.terraces import Terrace, paint_terraces
from skirmish_gui.drawing.paths import dots_per_unit, is_raster, path_of, saved_state
from skirmish_gui.drawing.pieces import drawn_ends, for_crowd
from skirmish_gui.drawing.seasons import in_season
from skirmish_gui.drawing.table import FRAME, paint_ground, paint_words, with_frame
from skirmish_gui.drawing.theme import Theme
from skirmish_gui.drawing.tokens import StandingFigure
from skirmish_gui.model.layout import Layout
from skirmish_gui.model.piece import Piece
from skirmish_gui.model.table import Table

_MEASURING_SCALE = 100
_MOST_IN_DETAIL = 150  # pieces
_MARGIN = 0.03  # of the picture's width


def _is_on(table: Table, shape: BaseGeometry) -> bool:
    return bool(table.polygon.dwithin(shape, FRAME))


def _without_strays(layout: Layout) -> Layout:
    """Leave out what lies wholly off the table, as the sheet's map does."""
    table = layout.table
    return replace(
        layout,
        pieces=tuple(each for each in layout.pieces if _is_on(table, each.polygon)),
        markers=tuple(each for each in layout.markers if _is_on(table, Point(each.position))),
        notes=tuple(each for each in layout.notes if _is_on(table, Point(each.position))),
    )


class DioramaPicture:
    """With no `light` it has no sky either, and takes the colour of whatever it is painted on."""

    def __init__(
        self,
        layout: Layout,
        theme: Theme,
        camera: Camera,
        figures: Sequence[StandingFigure] = (),
        light: Light | None = None,
    ) -> None:
        self._theme = for_crowd(in_season(theme, layout.table.season), layout.pieces)
        self._camera = camera
        self._has_sky, self._light, self._badges = light is not None, light or Light(), not figures
        self._layout = _without_strays(layout)
        numbered = replace(self._layout, markers=layout.markers)
        self._diorama = Diorama(numbered, theme, figures, camera.tilt)
        self._diorama.groups = [
            group
            for group in self._diorama.groups
            if group.piece or _is_on(layout.table, Point(*as_pairs(group.footprints.mean())))
        ]
        self._ends = drawn_ends(layout.pieces, layout.table)
        self.extent = self._extent()  # in inches, about the middle of the table

    def _extent(self) -> QRectF:
        table, large = self._diorama.layout.table, QTransform.fromScale(*[_MEASURING_SCALE] * 2)
        view = Projection(self._camera, self._camera.ground(table.centre) * large)
        box = view.ground.mapRect(with_frame(table)).adjusted(
            0, 0, 0, thickness_of(table) * view.lift
        )
        inks = Inks(self._theme, self._light, view.scale, 1)
        box = reduce(
            QRectF.united, SeenSolids(self._diorama.groups, view, inks).group_bounds(), box
        )
        for piece in self._layout.pieces:
            box |= view.ground.map(path_of(piece.polygon)).boundingRect()
        for terrace in self._diorama.terraces:
            box |= view.at_height(terrace.top).map(terrace.path).boundingRect()
        margin = _MARGIN * box.width()
        return large.inverted()[0].mapRect(box.adjusted(-margin, -margin, margin, margin))

    def _paint_on_ground(
        self, painter: QPainter, pieces: Iterable[Piece], area: BaseGeometry
    ) -> None:
        layout, theme, light = self._layout, self._theme, self._light
        for piece in pieces:
            paint_floor(painter, piece, theme, self._ends.get(piece.id, ()))
        paint_dimness(painter, layout.table, theme, light)
        near = QRectF(QPointF(*area.bounds[:2]), QPointF(*area.bounds[2:]))
        casting = (g for g in self._diorama.groups if g.piece and near.intersects(g.shaded_area))
        paint_shadows(painter, casting, layout.table, theme, light)
        regions = tuple(each for each in layout.regions if area.dwithin(layout.geometry(each), 1))
        paint_marked_ground(painter, replace(layout, regions=regions), theme, badges=self._badges)

    def ground_in(self, area: QRectF) -> QTransform:
        """From the table's inches, when it is painted in this area."""
        scale = min(area.width() / self.extent.width(), area.height() / self.extent.height())
        shift = area.center() - self.extent.center() * scale
        fitted = QTransform(scale, 0, 0, scale, shift.x(), shift.y())
        return self._camera.ground(self._diorama.layout.table.centre) * fitted

    def paint(self, painter: QPainter, area: QRectF, *, small: bool = False) -> None:
        """As large as fits an area. A `small` one has no words or fine lines."""
        diorama, theme, table = self._diorama, self._theme, self._diorama.layout.table
        view = Projection(self._camera, self.ground_in(area) * painter.worldTransform())
        facts = theme, self._light, view.scale * table.scale, dots_per_unit(painter)
        inks = Inks(
            *facts,
            rough=small or len(diorama.layout.pieces) > _MOST_IN_DETAIL,
            vectors=not is_raster(painter),
        )

        def paint_step(painter: QPainter, terrace: Terrace) -> None:
            painter.setWorldTransform(view.ground, True)
            upward = dropwhile(lambda piece: piece.id != terrace.piece, diorama.layout.pieces)
            on_it = (piece for piece in upward if terrace.area.intersects(piece.polygon))
            self._paint_on_ground(painter, on_it, terrace.area)

        if self._has_sky:
            paint_sky(painter, area, self._light, theme)
        with saved_state(painter):
            paint_sides(painter, table, view, theme, self._light)
            painter.setWorldTransform(view.ground)
            paint_ground(painter, table, theme)
            self._paint_on_ground(painter, diorama.layout.pieces, table.polygon)
            paint_terraces(painter, diorama.terraces, view, inks, paint_step)
            SeenSolids(diorama.groups, view, inks).paint(painter, diorama.terraces)
        paint_weather(painter, area, self._light, theme)
        if not small:
            with saved_state(painter):
                painter.setWorldTransform(view.ground)
                paint_words(painter, self._layout, theme, badges=self._badges)
