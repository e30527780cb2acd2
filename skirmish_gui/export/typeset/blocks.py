"""Pages, and the blocks from which they are composed. Lengths are millimetres."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from skirmish_gui.drawing.paths import pen, saved_state

Painting = Callable[[QPainter], None]


@dataclass
class Block:
    """Things to paint, each at its own offset. A block is itself a `Painting`."""

    height: float = 0.0
    parts: list[tuple[float, float, Painting]] = field(default_factory=list)

    def put(self, painting: Painting, x: float = 0.0, y: float = 0.0) -> None:
        self.parts.append((x, y, painting))

    def add(self, block: "Block", gap: float = 0.0, x: float = 0.0) -> None:
        """Below what is there. An empty block takes no room, and the first needs no gap."""
        if block.height:
            top = self.height + (gap if self.height else 0)
            self.put(block, x, top)
            self.height = top + block.height

    def __call__(self, painter: QPainter) -> None:
        origin = painter.worldTransform()
        for x, y, painting in self.parts:
            painter.translate(x, y)
            painting(painter)
            painter.setWorldTransform(origin)


@dataclass(frozen=True)
class Page:
    size_mm: tuple[float, float]
    content: Block

    def paint(self, painter: QPainter, pixels_per_mm: float) -> None:
        """With the paper's corner at the painter's origin. The paper itself is not painted."""
        with saved_state(painter):
            painter.setRenderHint(QPainter.RenderHint.TextAntialiasing)
            painter.scale(pixels_per_mm, pixels_per_mm)
            self.content(painter)


def stack(blocks: Iterable[Block], gap: float = 0.0) -> Block:
    stacked = Block()
    for block in blocks:
        stacked.add(block, gap)
    return stacked


def side_by_side(blocks: Iterable[Block], widths: Iterable[float], gap: float) -> Block:
    row, x = Block(), 0.0
    for block, width in zip(blocks, widths, strict=False):
        row.put(block, x)
        row.height = max(row.height, block.height)
        x += width + gap
    return row


def line(x1: float, y1: float, x2: float, y2: float, colour: str, width: float) -> Painting:
    def paint(painter: QPainter) -> None:
        stroke = pen(colour, width)
        stroke.setCapStyle(Qt.PenCapStyle.FlatCap)
        painter.setPen(stroke)
        painter.drawLine(QLineF(x1, y1, x2, y2))

    return paint


def rule(width: float, colour: str, weight: float) -> Block:
    return Block(weight, [(0, weight / 2, line(0, 0, width, 0, colour, weight))])


def box(rect: QRectF, fill: str | None, edge: str | None = None, radius: float = 0.0) -> Painting:
    def paint(painter: QPainter) -> None:
        painter.setPen(pen(edge, 0.18) if edge else Qt.PenStyle.NoPen)
        painter.setBrush(QColor(fill) if fill else Qt.BrushStyle.NoBrush)
        if radius:
            painter.drawRoundedRect(rect, radius, radius)
        else:
            painter.drawRect(rect)

    return paint
