"""Real text, measured and wrapped in millimetres."""

import threading
from bisect import bisect_right
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter

from skirmish_gui.drawing.lettering import font
from skirmish_gui.export.page import Block, Painting

LEADING = 1.3
CAP_HEIGHT = 0.727

# All text is shaped at one size and then scaled, so that it measures the same on every device.
_EM = 100
_LONGEST_LINE = 400  # characters; more than any page is wide


class Style(NamedTuple):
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
            face = self.by_weight[bold] = font(_EM, bold)
            # The font's alternate glyphs would turn "->" into an arrow and spoil copied text.
            face.setFeature(QFont.Tag("calt"), 0)
        return self.by_weight[bold]


_faces = _Faces()


def plain(text: str) -> str:
    """On one line and without control characters, which XML cannot even hold."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() or char == "\u00a0" else " " for char in text)


@lru_cache(maxsize=20_000)
def _ems(text: str, bold: bool) -> float:
    return QFontMetricsF(_faces[bold]).horizontalAdvance(text) / _EM


def width_of(text: str, style: Style) -> float:
    words = plain(text[:_LONGEST_LINE]).split(" ")
    ems = sum(_ems(word, style.bold) for word in words) + (len(words) - 1) * _ems(" ", style.bold)
    return ems * style.size


def _fitting(text: str, style: Style, width: float) -> int:
    """How many characters fit; at least one."""
    counts = range(1, min(len(text), _LONGEST_LINE) + 1)
    return max(1, bisect_right(counts, width, key=lambda count: width_of(text[:count], style)))


def _lines(text: str, style: Style, width: float) -> Iterator[str]:
    space, width = _ems(" ", style.bold) * style.size, width + 1e-6
    words: list[str] = []
    used = 0.0
    for word in filter(None, text.split(" ")):
        needed = width_of(word, style)
        if words and used + needed > width:
            yield " ".join(words)
            words, used = [], 0.0
        while needed > width and len(word) > 1:
            count = _fitting(word, style, width)
            yield word[:count]
            word = word[count:]
            needed = width_of(word, style)
        words.append(word)
        used += needed + space
    if words:
        yield " ".join(words)


def wrap(text: str, style: Style, width: float, most: int | None = None) -> list[str]:
    """Lines no wider than `width`. Past `most` lines, the last ends in an ellipsis."""
    if most is None:
        return list(_lines(plain(text), style, width))
    lines = list(islice(_lines(plain(text[: (most + 1) * _LONGEST_LINE]), style, width), most + 1))
    if len(lines) > most:
        last = lines[most - 1]
        lines[most - 1 :] = [last[: _fitting(last, style, width - width_of("…", style))] + "…"]
    return lines


def text_line(text: str, style: Style, align: float = 0.0) -> Painting:
    """One line, with its capitals centred on y = 0. `align`: 0 starts at x = 0, 1 ends there."""
    start = QPointF(-align * width_of(text, style) / style.size, CAP_HEIGHT / 2) * _EM

    def paint(painter: QPainter) -> None:
        painter.scale(style.size / _EM, style.size / _EM)
        painter.setFont(_faces[style.bold])
        painter.setPen(QColor(style.colour))
        painter.drawText(start, plain(text))

    return paint


def paragraph(
    text: str, style: Style, width: float, *, most: int | None = None, align: float = 0.0
) -> Block:
    lines = wrap(text, style, width, most)
    block = Block(len(lines) * style.line_height)
    for index, words in enumerate(lines):
        block.put(text_line(words, style, align), align * width, (index + 0.5) * style.line_height)
    return block
