"""A picture on which corners are clicked, with a magnifier at the pointer."""

from PySide6.QtCore import QEvent, QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QImage,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QPixmap,
    QResizeEvent,
    QTransform,
)
from PySide6.QtWidgets import QSizePolicy

from skirmish_gui.drawing.fonts import draw_text
from skirmish_gui.drawing.paths import polygon_of, tint
from skirmish_gui.drawing.photos import clockwise
from skirmish_gui.drawing.theme import Theme
from skirmish_gui.model.basics.geometry import Point
from skirmish_gui.text import tr
from skirmish_gui.ui.widgets.points_pad import PointsPad

_MARGIN = 24  # a corner may lie just outside the picture
_LENS, _POWER = 56, 4


class PhotoPad(PointsPad):
    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._theme = theme
        self.image = QImage()
        self._fitted = QPixmap()
        self._covers = QRectF(0, 0, 1, 1)
        self._pointer: QPointF | None = None
        self._finished: list[list[Point]] = []
        self.setMinimumSize(420, 360)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)  # so that Enter then goes on
        self.setCursor(Qt.CursorShape.CrossCursor)

    def show_image(self, image: QImage, covers: QRectF, most_points: int) -> None:
        """The points are in the units of the area that it `covers`."""
        self.image, self._covers, self.most_points, self.points = image, covers, most_points, []
        self._finished = []
        self._fit()

    def finish_outline(self) -> None:
        """Leave it in view with its number, and begin the next."""
        self._finished.append(self.points)
        self.points = []
        self.update()

    def _paint_finished(self, painter: QPainter) -> None:
        for number, points in enumerate(self._finished, start=1):
            outline = self.to_screen.map(polygon_of(points))
            painter.setPen(QPen(QColor("white"), 2))
            painter.setBrush(tint(self._theme.accent, 0.45))
            painter.drawPolygon(outline)
            middle = outline.boundingRect().center()
            at = middle.x(), middle.y()
            draw_text(painter, at, str(number), 14, "white", bold=True, pill=self._theme.accent)

    def _fit(self) -> None:
        covers = self._covers
        room = QRectF(self.rect()).adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
        scale = min(room.width() / covers.width(), room.height() / covers.height())
        shift = room.center() - covers.center() * scale
        self.to_screen = QTransform(scale, 0, 0, scale, shift.x(), shift.y())
        if not self.image.isNull():
            size = (covers.size() * scale * self.devicePixelRatioF()).toSize()
            smoothly = Qt.TransformationMode.SmoothTransformation
            self._fitted = QPixmap.fromImage(self.image.scaled(size, mode=smoothly))
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._pointer = event.position()
        super().mouseMoveEvent(event)

    def leaveEvent(self, event: QEvent) -> None:
        self._pointer = None
        self.update()

    def _paint_lens(self, painter: QPainter, at: QPointF) -> None:
        aside = QPointF(-1 if at.x() > 2.4 * _LENS else 1, -1 if at.y() > 2.4 * _LENS else 1)
        middle = at + aside * 1.2 * _LENS
        lens = QPainterPath()
        lens.addEllipse(middle, _LENS, _LENS)
        painter.save()
        painter.setClipPath(lens)
        painter.fillPath(lens, QColor(self._theme.ground))
        painter.translate(middle - at * _POWER)
        painter.scale(_POWER, _POWER)
        painter.drawImage(self.to_screen.mapRect(self._covers), self.image)
        painter.restore()
        painter.strokePath(lens, QPen(QColor(self._theme.ink), 2))
        painter.setPen(QPen(QColor(self._theme.danger), 1))
        painter.drawLines(
            [QLineF(middle - arm, middle + arm) for arm in (QPointF(9, 0), QPointF(0, 9))]
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(self._theme.card))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.image.isNull():
                middle = self.width() / 2, self.height() / 2
                draw_text(
                    painter, middle, tr("Open, paste or drop a picture."), 16, self._theme.muted
                )
                return
            box = self.to_screen.mapRect(self._covers).toRect()
            painter.fillRect(box, QColor(self._theme.ground))  # it shows through clear parts
            painter.drawPixmap(box, self._fitted)
            self._paint_finished(painter)
            corners = clockwise(self.points) if self.most_points == 4 else None
            self.paint_points(painter, self._theme.accent, corners)
            if self._pointer is not None:
                self._paint_lens(painter, self._pointer)
