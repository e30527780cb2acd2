"""Gives an SVG the shapes of its letters, since a viewer's own font would overrun the boxes.

Viewers differ over embedded fonts and `textLength`, but all of them draw paths.
"""

import html
import re
from collections.abc import Iterator
from typing import Any

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainterPath, QRawFont, QTextLayout

from skirmish_gui.drawing.paths import CURVE, LINE, MOVE
from skirmish_gui.export.typeset.text import SHAPING_EM, faces

_TEXT = re.compile(r"<text ([^>]*)>([^<]*)</text>")
_ATTRIBUTE = re.compile(r'([\w:-]+)="([^"]*)"')
_COMMANDS = {MOVE: "M", LINE: "L", CURVE: "C"}
_LEAST_BOLD = 600
_NO_GLYPH = 0


def _path_data(path: QPainterPath) -> str:
    elements: Iterator[Any] = map(path.elementAt, range(path.elementCount()))
    return "".join(
        f"{_COMMANDS.get(each.type.value, ' ')}{round(each.x, 1):g} {round(each.y, 1):g}"
        for each in elements
    )


def _glyphs(text: str, bold: bool) -> Iterator[tuple[QRawFont, int, QPointF]]:
    """Yield each one's font, its index there, and its place from the start of the baseline."""
    layout = QTextLayout(text, faces[bold])
    layout.beginLayout()
    line = layout.createLine()
    layout.endLayout()
    for run in layout.glyphRuns():
        for index, at in zip(run.glyphIndexes(), run.positions(), strict=True):
            yield run.rawFont(), index, at - QPointF(0, line.ascent())


class _Letters:
    """Each shape is written once, and then referred to."""

    def __init__(self) -> None:
        self._shapes: dict[tuple[str, str, int], str] = {}
        self._ids: dict[str, str] = {}

    @property
    def definitions(self) -> str:
        return "".join(f'<path id="{id_}" d="{data}"/>\n' for data, id_ in self._ids.items())

    def _id_of(self, font: QRawFont, index: int) -> str | None:
        """None for a glyph with no outline, such as a space."""
        key = font.familyName(), font.styleName(), index
        if key not in self._shapes:
            self._shapes[key] = "" if index == _NO_GLYPH else _path_data(font.pathForGlyph(index))
        data = self._shapes[key]
        return self._ids.setdefault(data, f"letter{len(self._ids)}") if data else None

    def drawn(self, found: re.Match[str]) -> str:
        """The text stays, unseen, to be searched and copied."""
        given, text = dict(_ATTRIBUTE.findall(found[1])), html.unescape(found[2])
        glyphs = _glyphs(text, int(given["font-weight"]) >= _LEAST_BOLD)
        placed = [(self._id_of(font, index), at) for font, index, at in glyphs]
        blanks = sum(char.isspace() or not char.isprintable() for char in text)
        if sum(id_ is None for id_, _ in placed) > blanks:  # the viewer may have what we lack
            return found[0]
        uses = "".join(
            f'<use xlink:href="#{id_}" x="{at.x():.1f}" y="{at.y():.1f}"/>'
            for id_, at in placed
            if id_
        )
        scale = float(given["font-size"]) / SHAPING_EM
        look = f'fill="{given["fill"]}" fill-opacity="{given["fill-opacity"]}"'
        place = f'transform="translate({given["x"]} {given["y"]}) scale({scale:g})"'
        unseen = found[0].replace(look, f'fill="{given["fill"]}" fill-opacity="0"', 1)
        return f'<g {look} fill-rule="nonzero" stroke="none" {place}>{uses}</g>{unseen}'


def with_own_letters(svg: bytes) -> bytes:
    """It takes what Qt's generator writes."""
    letters = _Letters()
    drawn = _TEXT.sub(letters.drawn, svg.decode())
    return drawn.replace("</defs>", letters.definitions + "</defs>", 1).encode()
