"""The bundled font, and upright text pinned to the table."""

import unicodedata
from collections.abc import Iterator
from functools import cache

from PySide6.QtCore import QLoggingCategory, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontDatabase,
    QFontMetricsF,
    QPainter,
    QTextLayout,
    QTextOption,
    QTransform,
)

from skirmish_gui.drawing.paths import saved_state
from skirmish_gui.model.basics.geometry import Point
from skirmish_gui.model.basics.resources import resource
from skirmish_gui.text.words.names import END_ISOLATE, LEFT_TO_RIGHT, RIGHT_TO_LEFT

_UNSEEN_BUT_KEPT = "\u00a0" + LEFT_TO_RIGHT + RIGHT_TO_LEFT + END_ISOLATE
_Align = Qt.AlignmentFlag
# How much of a text lies to the left of its anchor, or above it.
_SHARE_BEFORE = {
    _Align.AlignLeft: 0,
    _Align.AlignTop: 0,
    _Align.AlignRight: 1,
    _Align.AlignBottom: 1,
}
_NEEDS_NO_GLYPH = ("Cc", "Cf", "Cs", "Mn", "Zl", "Zp", "Zs")  # controls, accents and spaces


@cache
def load_fonts() -> str:
    """Register the bundled fonts and name their family. It needs a QGuiApplication."""
    # Qt would list every font that it tries for a script that none of them has.
    QLoggingCategory.setFilterRules("qt.text.font.db=false")
    files = sorted(resource("fonts").glob("*.otf"))
    handles = [QFontDatabase.addApplicationFont(str(file)) for file in files]
    return QFontDatabase.applicationFontFamilies(handles[0])[0]


def font(pixels: float, bold: bool = False) -> QFont:
    """At the nearest whole size, and unhinted so that it measures the same on screen and paper."""
    made = QFont(load_fonts())
    made.setPixelSize(max(1, round(pixels)))
    made.setBold(bold)
    made.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return made


def has_glyphs(text: str) -> bool:
    """Whether each letter is in the bundled font, or in one that is installed."""
    metrics = QFontMetricsF(font(100))
    letters = (char for char in set(text) if unicodedata.category(char) not in _NEEDS_NO_GLYPH)
    return all(metrics.inFontUcs4(ord(letter)) for letter in letters)


def plain(text: str) -> str:
    """On one line and without control characters, which XML cannot even hold."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() or char in _UNSEEN_BUT_KEPT else " " for char in text)


def break_lines(text: str, face: QFont, width: float) -> Iterator[str]:
    """One paragraph as lines that fit the width. Joined, they give the text back."""
    layout, option = QTextLayout(text, face), QTextOption()
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    layout.setTextOption(option)
    units = text.encode("utf-16-le")  # in which Qt counts
    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width)
        start = 2 * line.textStart()
        yield units[start : start + 2 * line.textLength()].decode("utf-16-le")
    layout.endLayout()


def text_box(text: str, face: QFont, *, on_pill: bool) -> QRectF:
    margin = face.pixelSize() if on_pill else 0
    box = QRectF(QPointF(), QFontMetricsF(face).size(0, text))
    return box.adjusted(0, 0, margin * 1.1, margin * 0.4)


def draw_text(
    painter: QPainter,
    at: Point,
    text: str,
    pixels: float,
    colour: str,
    *,
    bold: bool = False,
    align: Qt.AlignmentFlag = _Align.AlignCenter,
    pill: str | None = None,
) -> QRectF:
    """Plain text, upright however the table is turned. Returns its box in device units.

    `align` names the side of the box that lies on `at`: with AlignLeft the text starts there.
    """
    text = "\n".join(map(plain, text.splitlines()))
    face = font(pixels, bold)
    em = face.pixelSize()
    box = text_box(text, face, on_pill=bool(pill))
    across = _SHARE_BEFORE.get(align & _Align.AlignHorizontal_Mask, 0.5)
    down = _SHARE_BEFORE.get(align & _Align.AlignVertical_Mask, 0.5)
    box.translate(-across * box.width(), -down * box.height())
    anchor = painter.worldTransform().map(QPointF(*at))
    to_device = QTransform(pixels / em, 0, 0, pixels / em, anchor.x(), anchor.y())
    with saved_state(painter):
        painter.setWorldTransform(to_device)
        if pill:
            painter.setBrush(QColor(pill))
            painter.drawRoundedRect(box, em * 0.8, em * 0.8)
        painter.setFont(face)
        painter.setPen(QColor(colour))
        painter.drawText(box, _Align.AlignCenter | Qt.TextFlag.TextDontClip, text)
    return to_device.mapRect(box)
