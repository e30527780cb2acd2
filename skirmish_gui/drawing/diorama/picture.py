"""The whole diorama in one go, for paper and for still pictures."""

from collections.abc import Sequence
from functools import partial
from itertools import dropwhile

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QTransform

from skirmish_gui.drawing.camera import Camera
from skirmish_gui.drawing.diorama.composition import Composition, thickness_of
from skirmish_gui.drawing.diorama.inks import Inks
from skirmish_gui.drawing.diorama.light import Light
from skirmish_gui.drawing.diorama.models import paint_floor
from skirmish_gui.drawing.diorama.projection import Projection
from skirmish_gui.drawing.diorama.seen_solids import SeenSolids
from skirmish_gui.drawing.diorama.sky import paint_sky, paint_weather
from skirmish_gui.drawing.diorama.standing import Diorama
from skirmish_gui.drawing.diorama.terraces import Terrace
from skirmish_gui.drawing.paths import dots_per_unit, is_raster, path_of, rect_of
from skirmish_gui.drawing.pieces import drawn_ends, with_detail_for
from skirmish_gui.drawing.seasons import in_season
from skirmish_gui.drawing.table import paint_ground, with_frame
from skirmish_gui.drawing.theme import Theme
from skirmish_gui.drawing.tokens import StandingFigure
from skirmish_gui.model.board.layout import Layout

_MEASURING_ZOOM = QTransform.fromScale(100, 100)  # so that margins of a pixel count for little
_MOST_IN_DETAIL = 150  # pieces
_MARGIN = 0.03  # of the picture's width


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
        self._camera = camera
        self._has_sky = light is not None
        self._diorama = Diorama(layout, theme, figures, camera.tilt, only_on_table=True)
        theme = with_detail_for(in_season(theme, layout.table.season), layout.pieces)
        self._layers = Composition(self._diorama, theme, light or Light())
        self._ends = drawn_ends(layout.pieces, layout.table)
        self.extent = self._extent()  # in inches, about the middle of the table

    def _extent(self) -> QRectF:
        table = self._layers.table
        view = Projection(self._camera, self._camera.ground(table.centre) * _MEASURING_ZOOM)
        inks = Inks(self._layers.theme, self._layers.light, view.scale, 1)
        box = view.ground.mapRect(with_frame(table))
        box.adjust(0, 0, 0, thickness_of(table) * view.lift)
        for bounds in SeenSolids(self._diorama.joined, view, inks).group_bounds():
            box |= bounds
        for piece in self._diorama.layout.pieces:
            box |= view.ground.map(path_of(piece.polygon)).boundingRect()
        for terrace in self._diorama.terraces:
            box |= view.at_height(terrace.top).map(terrace.path).boundingRect()
        margin = _MARGIN * box.width()
        return _MEASURING_ZOOM.inverted()[0].mapRect(box.adjusted(-margin, -margin, margin, margin))

    def _paint_top(self, view: Projection, painter: QPainter, terrace: Terrace | None) -> None:
        layout = self._diorama.layout
        pieces = list(layout.pieces)
        area = terrace.area if terrace else layout.table.polygon
        painter.setWorldTransform(view.ground, True)
        if terrace:
            upward = dropwhile(lambda piece: piece.id != terrace.piece_id, pieces)
            pieces = [piece for piece in upward if area.intersects(piece.polygon)]
        else:
            paint_ground(painter, layout.table, self._layers.theme)
        for piece in pieces:
            paint_floor(painter, piece, self._layers.theme, self._ends.get(piece.id, ()))
        self._layers.paint_light(painter, rect_of(area.bounds))
        regions = (each for each in layout.regions if area.dwithin(layout.geometry(each), 1))
        self._layers.paint_markings(painter, regions)

    def ground_in(self, area: QRectF) -> QTransform:
        """Return the transform from the table's inches, for a picture painted in this area."""
        scale = min(area.width() / self.extent.width(), area.height() / self.extent.height())
        shift = area.center() - self.extent.center() * scale
        fitted = QTransform(scale, 0, 0, scale, shift.x(), shift.y())
        return self._camera.ground(self._layers.table.centre) * fitted

    def paint(self, painter: QPainter, area: QRectF, *, small: bool = False) -> None:
        """Paint it as large as fits an area. A `small` one has no words or fine lines."""
        layers = self._layers
        view = Projection(self._camera, self.ground_in(area) * painter.worldTransform())
        scale = view.scale * layers.table.scale
        rough = small or len(self._diorama.layout.pieces) > _MOST_IN_DETAIL
        vectors = not is_raster(painter)
        inks = Inks(layers.theme, layers.light, scale, dots_per_unit(painter), rough, vectors)
        solids = SeenSolids(self._diorama.joined, view, inks)
        if self._has_sky:
            paint_sky(painter, area, layers.light, layers.theme)
        layers.paint_table(painter, solids, partial(self._paint_top, view))
        paint_weather(painter, area, layers.light, layers.theme)
        if not small:
            layers.paint_words(painter, view)
