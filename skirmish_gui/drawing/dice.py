"""A six-sided die."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QTransform

from skirmish_gui.drawing.paths import pen, saved_state
from skirmish_gui.drawing.theme import Theme

_PAIRS = ((-1, 1), (1, 1), (1, 0))  # each pip has a twin through the middle


def paint_die(
    painter: QPainter, rect: QRectF, value: int | None, theme: Theme, colour: str | None = None
) -> None:
    """The largest die that fits a device rectangle: blank for None, in `colour` if one is given."""
    side, middle = min(rect.width(), rect.height()), rect.center()
    with saved_state(painter):
        painter.setWorldTransform(QTransform(side, 0, 0, side, middle.x(), middle.y()))
        painter.setPen(pen(colour or (theme.table_ink if value else theme.muted), 0.045))
        painter.setBrush(QColor(colour or (theme.paper if value else theme.card)))
        painter.drawRoundedRect(QRectF(-0.47, -0.47, 0.94, 0.94), 0.19, 0.19)
        if value is None:
            return
        pips = [(x * sign, y * sign) for x, y in _PAIRS[: value // 2] for sign in (1, -1)]
        # The one of a Japanese die is large and red.
        plain = theme.players[0] if value == 1 else theme.table_ink
        radius = 0.15 if value == 1 else 0.088
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor("#ffffff" if colour else plain))
        if value % 2:
            pips.append((0, 0))
        for x, y in pips:
            painter.drawEllipse(QPointF(x, y) * 0.235, radius, radius)
