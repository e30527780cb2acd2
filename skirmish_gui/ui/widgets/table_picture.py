"""A table as a small, still picture."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QPixmap

from skirmish_gui.drawing.table import FRAME
from skirmish_gui.model.table import Table


def fit_table(painter: QPainter, table: Table, size: QSize) -> None:
    scale = min(size.width() / (table.width + 2 * FRAME), size.height() / (table.depth + 2 * FRAME))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(size.width() / 2, size.height() / 2)
    painter.scale(scale, scale)
    painter.translate(-table.width / 2, -table.depth / 2)


def table_picture(
    table: Table, size: QSize, ratio: float, paint: Callable[[QPainter], object]
) -> QPixmap:
    """`paint` is given a painter in table inches, with the table as large as fits."""
    picture = QPixmap(size * ratio)
    picture.setDevicePixelRatio(ratio)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        fit_table(painter, table, size)
        paint(painter)
    return picture
