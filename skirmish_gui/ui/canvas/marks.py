"""What tools and aids draw on the table. Marks are values, so views repaint only what changed."""

from collections.abc import Callable
from enum import IntEnum
from itertools import pairwise
from typing import ClassVar

import numpy as np
import shapely
from msgspec import Struct, field
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFontMetricsF,
    QImage,
    QPainter,
    QPainterPath,
    QPen,
    QPixmap,
    QPolygonF,
    QTransform,
)
from shapely.geometry.base import BaseGeometry

from skirmish_gui.drawing.camera import PLAN, Camera
from skirmish_gui.drawing.fonts import font
from skirmish_gui.drawing.markings import paint_marker, paint_region, shown_area
from skirmish_gui.drawing.paths import blank_pixmap, path_of, rect_of, tint
from skirmish_gui.drawing.pieces import PIECE_MARGIN, paint_piece
from skirmish_gui.drawing.theme import LIGHT, Theme
from skirmish_gui.drawing.tokens import paint_token
from skirmish_gui.model.basics.geometry import Point
from skirmish_gui.model.board.layout import BASE_DIAMETER
from skirmish_gui.model.board.region import Marker, Region
from skirmish_gui.model.board.table import Player, Table
from skirmish_gui.model.play.battle import Figure
from skirmish_gui.model.terrain.piece import Piece

WHITE = "#ffffff"
LABEL_INK = "#4a4436"  # for a label that belongs to no side
_PATCH, _MOST_LINE_PATCHES = 40, 5  # the least pixels a side; their number
_LONG_PIECE, _PATCHES_ALONG = 16, 6  # inches; the parts that it is repainted in
_LARGEST_SPRITE = 2_000  # pixels a side; zoomed in further, vectors are cheaper


class Depth(IntEnum):
    GROUND = 0  # under the terrain, and cached with it
    TERRAIN = 1  # over it, but under zones and the objective
    TOP = 2


class Viewport(Struct):
    """How one view sees the table. It is replaced whenever that changes."""

    to_screen: QTransform  # of the ground
    scale: float  # pixels per inch, from left to right
    area: QRectF
    theme: Theme
    ratio: float  # device pixels per pixel
    lettering: float  # enlarges text and lines, for the back of a room
    camera: Camera = PLAN
    paint_piece: Callable[..., None] = paint_piece  # what lies on the ground
    sprites: dict[object, tuple[QPixmap, QPointF]] = field(default_factory=dict)

    def around(self, bounds: tuple[float, ...], pixels: float = 0, inches: float = 0) -> QRectF:
        return self.grown(self.to_screen.mapRect(rect_of(bounds)), pixels, inches)

    def grown(self, on_screen: QRectF, pixels: float, inches: float) -> QRectF:
        margin = pixels * self.lettering + inches * self.scale + 2
        return on_screen.adjusted(-margin, -margin, margin, margin)

    def around_path(self, path: QPainterPath, inches: float = 0) -> QRectF:
        """On turned ground this is much smaller than what lies around the path's bounds."""
        return self.grown(self.to_screen.map(path).boundingRect(), 2, inches)

    def around_piece(self, piece: Piece) -> QRectF:
        return self.around_path(path_of(piece.polygon), PIECE_MARGIN)

    def patches_of(self, piece: Piece) -> list[QRectF]:
        """The box round a road or a river may hold most of the table, so they are cut up."""
        left, top, right, bottom = piece.bounds
        length = max(right - left, bottom - top)
        if length < _LONG_PIECE:
            return [self.around_piece(piece)]
        side = length / _PATCHES_ALONG
        x, y = np.meshgrid(np.arange(left, right, side), np.arange(top, bottom, side))
        parts = shapely.intersection(piece.polygon, shapely.box(x, y, x + side, y + side).ravel())
        return [self.around_path(path_of(part), PIECE_MARGIN) for part in parts if part.area]

    def on_table(self, pixels: QRectF) -> shapely.Polygon:
        corners = self.to_screen.inverted()[0].map(QPolygonF(pixels))
        return shapely.Polygon([corner.toTuple() for corner in corners.toList()])


class Mark(Struct, frozen=True):
    """`paint` is given a painter in table inches, and need not restore it."""

    depth: ClassVar[Depth] = Depth.TOP
    is_flat: ClassVar[bool] = False  # in the diorama it lies on the ground, under what stands

    @property
    def foot(self) -> Point | None:
        """The point that it is pinned to, with which it rises on a hill."""
        return None

    def bounds(self, viewport: Viewport) -> QRectF:
        raise NotImplementedError

    def patches(self, viewport: Viewport) -> list[QRectF]:
        """Boxes that hold it between them, and may cover far less than its bounds do."""
        return [self.bounds(viewport)]

    def paint(self, painter: QPainter, viewport: Viewport) -> None:
        raise NotImplementedError


class Overlay(Mark, frozen=True):
    geometry: BaseGeometry
    colour: str
    width: float = 2  # in pixels; 0 for no line
    fill: float = 0  # opacity
    dashed: bool = False
    opacity: float = 1  # of the line
    is_flat = True

    def bounds(self, viewport: Viewport) -> QRectF:
        if self.geometry.is_empty:
            return QRectF()
        return viewport.around(self.geometry.bounds, self.width)

    def patches(self, viewport: Viewport) -> list[QRectF]:
        """A straight line may run aslant over half of the picture."""
        if not (isinstance(self.geometry, shapely.LineString) and len(self.geometry.coords) == 2):
            return super().patches(viewport)
        start, end = (viewport.to_screen.map(QPointF(*at)) for at in self.geometry.coords)
        run = end - start
        count = int(min(abs(run.x()) // _PATCH, abs(run.y()) // _PATCH, _MOST_LINE_PATCHES)) or 1
        stops = (start + run * (n / count) for n in range(count + 1))
        boxes = (QRectF(*ends).normalized() for ends in pairwise(stops))
        return [viewport.grown(box, self.width, 0) for box in boxes]

    def paint(self, painter: QPainter, viewport: Viewport) -> None:
        path = path_of(self.geometry)
        if self.fill:
            painter.fillPath(path, tint(self.colour, self.fill))
        if self.width:
            pen = QPen(tint(self.colour, self.opacity), self.width * viewport.lettering)
            pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
            if self.dashed:
                pen.setDashPattern([3, 3])
            painter.resetTransform()  # so that the line has one width on tilted ground
            painter.strokePath(viewport.to_screen.map(path), pen)


class GroundOverlay(Overlay, frozen=True):
    depth = Depth.GROUND


class TerrainOverlay(Overlay, frozen=True):
    depth = Depth.TERRAIN


class Zone(Mark, frozen=True):
    region: Region
    table: Table
    is_flat = True

    def bounds(self, viewport: Viewport) -> QRectF:
        return viewport.around(shown_area(self.region.shape, self.table).bounds, 4, inches=0.8)

    def paint(self, painter: QPainter, viewport: Viewport) -> None:
        paint_region(painter, self.region, self.table, viewport.theme)


class HeldMarker(Mark, frozen=True):
    marker: Marker
    table: Table

    @property
    def foot(self) -> Point:
        return self.marker.position

    def bounds(self, viewport: Viewport) -> QRectF:
        reach = max(self.marker.radius, BASE_DIAMETER * self.table.scale) + 0.1
        return viewport.around(self.marker.position * 2, 2, inches=reach)

    def paint(self, painter: QPainter, viewport: Viewport) -> None:
        paint_marker(painter, self.marker, self.table, viewport.theme)


class Handle(Mark, frozen=True):
    """A round handle of a fixed size on screen."""

    at: Point
    colour: str
    radius: float = 4.5
    sign: str = ""

    @property
    def foot(self) -> Point:
        return self.at

    def bounds(self, viewport: Viewport) -> QRectF:
        return viewport.around((*self.at, *self.at), self.radius + 2)

    def paint(self, painter: QPainter, viewport: Viewport) -> None:
        centre, radius = viewport.to_screen.map(QPointF(*self.at)), self.radius * viewport.lettering
        painter.resetTransform()
        painter.setPen(QPen(QColor(self.colour), 2 * viewport.lettering))
        painter.setBrush(QColor(WHITE))
        painter.drawEllipse(centre, radius, radius)
        if self.sign:
            painter.setFont(font(1.25 * radius, bold=True))
            box = QRectF(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius)
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, self.sign)


class Padlock(Mark, frozen=True):
    """It marks a locked piece, at a fixed size on screen."""

    at: Point

    @property
    def foot(self) -> Point:
        return self.at

    def bounds(self, viewport: Viewport) -> QRectF:
        return viewport.around((*self.at, *self.at), 11)

    def paint(self, painter: QPainter, viewport: Viewport) -> None:
        centre, ink = viewport.to_screen.map(QPointF(*self.at)), QColor(LIGHT.ink)
        painter.resetTransform()
        painter.translate(centre)
        painter.setPen(QPen(ink, 1))
        painter.setBrush(QColor(WHITE))
        painter.drawEllipse(QPointF(), 9, 9)
        painter.setPen(QPen(ink, 1.6))
        painter.drawRoundedRect(QRectF(-2.6, -5.2, 5.2, 8), 2.6, 2.6)
        painter.fillRect(QRectF(-4.2, -1.2, 8.4, 6.2), ink)


class Bubble(Mark, frozen=True):
    """A few words on a pill, near a point, kept inside the view."""

    at: Point
    text: str
    colour: str
    drop: float = 0  # pixels below the point, to clear the pointer; negative for above
    pixels: float = 13

    _FLAGS: ClassVar[int] = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap

    @property
    def foot(self) -> Point:
        return self.at

    def _pill(self, viewport: Viewport) -> QRectF:
        size = self.pixels * viewport.lettering
        room = QRectF(0, 0, 24 * size, 0)
        text = QFontMetricsF(font(size, bold=True)).boundingRect(room, self._FLAGS, self.text)
        pill = text.adjusted(-0.75 * size, -0.3 * size, 0.75 * size, 0.3 * size)
        at, area = viewport.to_screen.map(QPointF(*self.at)), viewport.area
        drop = self.drop * viewport.lettering
        clearance = drop and drop + pill.height() / 2 * (1 if drop > 0 else -1)
        pill.moveCenter(at + QPointF(0, clearance))
        pill.moveLeft(max(4, min(pill.left(), area.right() - pill.width() - 4)))
        pill.moveTop(max(4, min(pill.top(), area.bottom() - pill.height() - 4)))
        return pill

    def bounds(self, viewport: Viewport) -> QRectF:
        return self._pill(viewport).adjusted(-2, -2, 2, 2)

    def paint(self, painter: QPainter, viewport: Viewport) -> None:
        pill, size = self._pill(viewport), self.pixels * viewport.lettering
        painter.resetTransform()
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(self.colour))
        painter.drawRoundedRect(pill, 0.9 * size, 0.9 * size)
        painter.setPen(QColor(WHITE))
        painter.setFont(font(size, bold=True))
        painter.drawText(pill.adjusted(0.7 * size, 0, -0.7 * size, 0), self._FLAGS, self.text)


class Token(Mark, frozen=True):
    at: Point
    figure: Figure
    player: Player
    lost: bool = False

    def bounds(self, viewport: Viewport) -> QRectF:
        return viewport.around((*self.at, *self.at), 2, inches=self.figure.base)

    def paint(self, painter: QPainter, viewport: Viewport) -> None:
        paint_token(painter, self.at, self.figure, self.player, viewport.theme, lost=self.lost)


class Raster(Mark, frozen=True, eq=False):
    """A picture stretched smoothly over the whole table."""

    image: QImage
    size: Point
    depth = Depth.TERRAIN
    is_flat = True

    def bounds(self, viewport: Viewport) -> QRectF:
        return viewport.around((0, 0, *self.size))

    def paint(self, painter: QPainter, viewport: Viewport) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(QRectF(0, 0, *self.size), self.image)


class DraggedPiece(Mark, frozen=True, eq=False):
    """A piece being dragged. Its art is painted once, and then only copied as it slides."""

    piece: Piece
    depth = Depth.TERRAIN
    is_flat = True

    @property
    def sprite_key(self) -> object:
        piece = self.piece
        return (
            piece.footprint,
            piece.kind,
            piece.art_seed,
            piece.shown_species,
            piece.angle,
            piece.photo,
        )

    def bounds(self, viewport: Viewport) -> QRectF:
        return viewport.around_piece(self.piece)

    def paint(self, painter: QPainter, viewport: Viewport) -> None:
        box, origin = self.bounds(viewport), viewport.to_screen.map(QPointF(*self.piece.position))
        if max(box.width(), box.height()) * viewport.ratio > _LARGEST_SPRITE:
            viewport.paint_piece(painter, self.piece, viewport.theme)
            return
        if self.sprite_key not in viewport.sprites:
            sprite = blank_pixmap(box.size().toSize(), viewport.ratio)
            with QPainter(sprite) as on_sprite:
                on_sprite.setRenderHint(QPainter.RenderHint.Antialiasing)
                on_sprite.setTransform(
                    viewport.to_screen * QTransform.fromTranslate(-box.x(), -box.y())
                )
                viewport.paint_piece(on_sprite, self.piece, viewport.theme)
            viewport.sprites[self.sprite_key] = sprite, box.topLeft() - origin
        sprite, offset = viewport.sprites[self.sprite_key]
        painter.resetTransform()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.drawPixmap(origin + offset, sprite)
