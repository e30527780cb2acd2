"""A few pieces as a small diorama with no table under it."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPixmap, QTransform

from skirmish_gui.drawing.art.sketch import INK
from skirmish_gui.drawing.camera import DIORAMA
from skirmish_gui.drawing.diorama.inks import Inks
from skirmish_gui.drawing.diorama.light import Light
from skirmish_gui.drawing.diorama.models import paint_floor
from skirmish_gui.drawing.diorama.projection import Projection
from skirmish_gui.drawing.diorama.seen_solids import SeenSolids
from skirmish_gui.drawing.diorama.standing import Diorama
from skirmish_gui.drawing.diorama.terraces import Terrace, paint_terraces
from skirmish_gui.drawing.paths import blank_pixmap, path_of, saved_state, tint
from skirmish_gui.drawing.pieces import paint_thumbnail
from skirmish_gui.drawing.theme import Theme
from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.request import DEFAULT_TABLE
from skirmish_gui.model.terrain.piece import Piece

_MEASURING_ZOOM = 100  # so that margins of a pixel count for little
_FULL_LENGTH = 8  # inches, of a piece that fills the picture
_SHRINKING = 0.3  # the power of its length by which a shorter one is shown smaller
_LEAST_SHARE = 0.7


def _fitted_view(diorama: Diorama, theme: Theme, area: QRectF) -> Projection:
    """A short piece is shown smaller than a long one, but not so small as it truly is."""
    ground = DIORAMA.ground((0, 0)) * QTransform.fromScale(_MEASURING_ZOOM, _MEASURING_ZOOM)
    view, box = Projection(DIORAMA, ground), QRectF()
    for bounds in SeenSolids(diorama.joined, view, Inks(theme, Light(), 0, 1)).group_bounds():
        box |= bounds
    for piece in diorama.layout.pieces:
        box |= ground.map(path_of(piece.polygon)).boundingRect()
    for terrace in diorama.terraces:
        box |= view.at_height(terrace.top).map(terrace.path).boundingRect()
    length = sum(piece.footprint.length for piece in diorama.layout.pieces)
    share = min(max(_LEAST_SHARE, (length / _FULL_LENGTH) ** _SHRINKING), 1)
    scale = share * min(area.width() / box.width(), area.height() / box.height())
    shift = area.center() - box.center() * scale
    return Projection(DIORAMA, ground * QTransform(scale, 0, 0, scale, shift.x(), shift.y()))


def _paint_diorama(
    painter: QPainter, pieces: Sequence[Piece], theme: Theme, area: QRectF, ratio: float
) -> None:
    diorama = Diorama(Layout(table=DEFAULT_TABLE, pieces=tuple(pieces)), theme)
    view = _fitted_view(diorama, theme, area)
    inks = Inks(theme, Light(), view.scale, ratio)

    def paint_ground(painter: QPainter, _: Terrace | None = None) -> None:
        with saved_state(painter):
            painter.setWorldTransform(view.ground, True)
            for piece in pieces:
                paint_floor(painter, piece, theme)
            for group in diorama.groups:
                painter.fillPath(group.shadow, tint(INK, 0.16))

    paint_ground(painter)
    paint_terraces(painter, diorama.terraces, view, inks, paint_ground)
    SeenSolids(diorama.joined, view, inks).paint(painter, diorama.terraces)


def picture_of(pieces: Sequence[Piece], theme: Theme, size: QSize, ratio: float) -> QPixmap:
    """A photographed piece is shown from above, as its owner knows it."""
    picture = blank_pixmap(size, ratio)
    area = QRectF(0, 0, size.width(), size.height()).adjusted(3, 3, -3, -3)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if pieces[0].photo:
            paint_thumbnail(painter, pieces[0], theme, area)
        else:
            _paint_diorama(painter, pieces, theme, area, ratio)
    return picture
