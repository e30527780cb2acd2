"""Real text, measured and wrapped in millimetres."""

import threading
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter

from skirmish_gui.drawing.fonts import break_lines, font, plain
from skirmish_gui.export.typeset.blocks import Block, Painting
from skirmish_gui.text.words.names import END_ISOLATE, LEFT_TO_RIGHT, RIGHT_TO_LEFT

LEADING = 1.3
CAP_HEIGHT = 0.727

# All text is shaped at one size and then scaled, so that it measures the same on every device.
SHAPING_EM = 100
_LONGEST_LINE = 400  # characters; more than any page is wide


class TextStyle(NamedTuple):
    size: float  # the em
    colour: str
    bold: bool = False

    @property
    def line_height(self) -> float:
        return self.size * LEADING


class _Faces(threading.local):
    """A QFont holds on to the engine of the thread that uses it, so each thread has its own."""

    def __init__(self) -> None:
        self.by_weight: dict[bool, QFont] = {}

    def __getitem__(self, bold: bool) -> QFont:
        if bold not in self.by_weight:
            face = self.by_weight[bold] = font(SHAPING_EM, bold)
            # The font's alternate glyphs would turn "->" into an arrow and spoil copied text.
            face.setFeature(QFont.Tag("calt"), 0)
        return self.by_weight[bold]


faces = _Faces()


@lru_cache(maxsize=5_000)
def _ems(text: str, bold: bool) -> float:
    return QFontMetricsF(faces[bold]).horizontalAdvance(text) / SHAPING_EM


def width_of(text: str, style: TextStyle) -> float:
    return _ems(plain(text[:_LONGEST_LINE]), style.bold) * style.size


def _with_whole_isolates(lines: Iterable[str]) -> Iterator[str]:
    """Each line is painted alone, so a name that runs on to it must state its direction again."""
    carried = ""
    for part in lines:
        line = carried + part
        last = max(line.rfind(LEFT_TO_RIGHT), line.rfind(RIGHT_TO_LEFT))
        carried = line[last] if last > line.rfind(END_ISOLATE) else ""
        yield line.strip(" ") + END_ISOLATE * len(carried)


def wrap(text: str, style: TextStyle, width: float, most: int | None = None) -> list[str]:
    """Lines no wider than `width`. Past `most` lines, the last ends in an ellipsis."""
    text = plain(text if most is None else text[: (most + 1) * _LONGEST_LINE])
    text = " ".join(filter(None, text.split(" ")))
    if len(text) <= _LONGEST_LINE and width_of(text, style) <= width + 1e-6:
        return [text] if text else []
    face, room = faces[style.bold], width / style.size * SHAPING_EM
    lines = list(break_lines(text, face, room))
    if most is not None and len(lines) > most:
        rest, metrics = "".join(lines[most - 1 :]), QFontMetricsF(face)
        lines[most - 1 :] = [metrics.elidedText(rest, Qt.TextElideMode.ElideRight, room)]
    return list(_with_whole_isolates(lines))


def text_line(text: str, style: TextStyle, align: float = 0.0) -> Painting:
    """One line, with its capitals centred on y = 0. `align`: 0 starts at x = 0, 1 ends there."""
    start = QPointF(-align * width_of(text, style) / style.size, CAP_HEIGHT / 2) * SHAPING_EM

    def paint(painter: QPainter) -> None:
        painter.scale(style.size / SHAPING_EM, style.size / SHAPING_EM)
        painter.setFont(faces[style.bold])
        painter.setPen(QColor(style.colour))
        painter.drawText(start, plain(text))

    return paint


def paragraph(
    text: str, style: TextStyle, width: float, *, most: int | None = None, align: float = 0.0
) -> Block:
    lines = wrap(text, style, width, most)
    block = Block(len(lines) * style.line_height)
    for index, words in enumerate(lines):
        block.put(text_line(words, style, align), align * width, (index + 0.5) * style.line_height)
    return block
