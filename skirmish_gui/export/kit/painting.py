"""Paints a part: its art, where to cut and fold it, its letters and its label."""

import cmath
import math
from collections.abc import Iterable

import numpy as np
import shapely
from PySide6.QtCore import QLineF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QTransform
from shapely.geometry.base import BaseGeometry

from skirmish_gui.drawing.art.sketch import PaintStyle
from skirmish_gui.drawing.diorama.inks import lit
from skirmish_gui.drawing.diorama.light import Light
from skirmish_gui.drawing.paths import clip_to, path_of, pen, saved_state
from skirmish_gui.drawing.theme import Theme
from skirmish_gui.export.kit.panels import Panel, polygon_through
from skirmish_gui.export.kit.parts import BLEED, Label, LabelRoom, Line, Part
from skirmish_gui.export.kit.seams import Bend
from skirmish_gui.export.kit.unfolding import Pose
from skirmish_gui.export.typeset.text import TextStyle, text_line, width_of, wrap

TAB_GREY = "#ececec"

_CUT_LINE, _FOLD_LINE = 0.2, 0.3
_HAIR = 0.05
_VALLEY_BLUE = "#1c62b5"
_LETTER_SIZE = 3.0
_LABEL_SIZE, _LEAST_LABEL_SIZE = 2.9, 2.1
_LEAST_NAME_SIZE = 1.6  # where the name has a line of its own


def transform_of(pose: Pose) -> QTransform:
    turn, shift = complex(pose.turn), complex(pose.shift)
    return QTransform(turn.real, turn.imag, -turn.imag, turn.real, shift.real, shift.imag)


def fold_pen(bend: Bend, theme: Theme) -> QPen:
    """A mountain is dashes, and a valley is dots. Where flat parts join, the line is whole."""
    if bend is Bend.VALLEY:
        dotted = pen(theme.ink if theme.line_art else _VALLEY_BLUE, 2 * _FOLD_LINE)
        dotted.setDashPattern([0.01, 1.7])
        return dotted
    line = pen(theme.ink, _FOLD_LINE)
    line.setCapStyle(Qt.PenCapStyle.FlatCap)
    if bend is not Bend.FLAT:
        line.setDashPattern([4.4, 2.2])
    return line


def paint_lines(painter: QPainter, lines: Iterable[Line], theme: Theme) -> None:
    for start, end, bend in lines:
        painter.setPen(fold_pen(bend, theme))
        painter.drawLine(QLineF(start.real, start.imag, end.real, end.imag))


def _backdrop(panel: Panel, theme: Theme) -> QColor:
    if theme.line_art or panel.colour is None:
        return QColor(theme.paper if theme.line_art else TAB_GREY)
    return QColor(lit(PaintStyle(panel.colour), panel.surface, theme, Light()).fill or theme.paper)


def paint_panel(
    painter: QPainter, panel: Panel, to_paper: QTransform, area: BaseGeometry, theme: Theme
) -> None:
    """Fill an area of the paper with a panel's colour and art."""
    path = path_of(area, decimals=2)
    painter.fillPath(path, _backdrop(panel, theme))
    for art in panel.art:
        with saved_state(painter):
            clip_to(painter, path)
            art.paint(painter, art.on_panel(panel) * to_paper, theme)


def _paint_faces(painter: QPainter, part: Part, theme: Theme) -> None:
    """Colour runs past each cut, and a little way on to each tab, but never past a fold."""
    faces = [face for face in part.faces if face.panel.colour]
    shapes = np.array([face.shape for face in faces])
    for index, face in enumerate(faces):
        is_near = shapely.dwithin(shapes, shapes[index], BLEED)
        is_near[index] = False
        # Neighbours overlap by a hair, so that no paper shows between them.
        others = shapely.union_all(shapely.buffer(shapes[is_near], -_HAIR, quad_segs=1))
        area = shapes[index].buffer(BLEED, quad_segs=2) - others
        paint_panel(painter, face.panel, transform_of(face.pose), area, theme)


def _hidden_folds(part: Part) -> list[Line]:
    """Return the folds that can be ruled in full, as one side of them will be out of sight."""
    hidden = [face.shape for face in part.faces if face.panel.colour is None]
    hidden += [polygon_through(tab.corners) for tab in part.tabs]
    ruled = []
    for start, end, bend in part.folds:
        across = 1j * _FOLD_LINE * (end - start) / abs(end - start)
        for aside in (across, -across):
            beside = (start + end) / 2 + aside
            if any(shape.contains(shapely.Point(beside.real, beside.imag)) for shape in hidden):
                ruled.append(Line(start + aside, end + aside, bend))
                break
    return ruled


def _write(painter: QPainter, text: str, style: TextStyle, at: complex, heading: complex) -> None:
    with saved_state(painter):
        painter.translate(at.real, at.imag)
        painter.rotate(math.degrees(cmath.phase(heading)))
        text_line(text, style, 0.5)(painter)


def _paint_label(painter: QPainter, room: LabelRoom, label: Label, ink: str) -> None:
    """It takes one line if that can be read. The number is never cut short."""
    number, name = label
    middle, heading, length = room
    line = str(label)
    style = TextStyle(_LABEL_SIZE, ink)
    size = _LABEL_SIZE * min(1, length / width_of(line, style))
    if size >= _LEAST_LABEL_SIZE:
        _write(painter, line, style._replace(size=size), middle, heading)
        return
    size = _LABEL_SIZE * length / max(width_of(name, style), 1)
    small = style._replace(size=min(max(size, _LEAST_NAME_SIZE), _LEAST_LABEL_SIZE))
    lines = (
        [number, *wrap(name, small, length + 0.01, 1)] if number else wrap(name, small, length, 2)
    )
    for index, words in enumerate(lines):
        down = 1j * heading * (index - (len(lines) - 1) / 2) * _LEAST_LABEL_SIZE * 1.05
        size = _LEAST_LABEL_SIZE if words == number else small.size
        _write(painter, words, style._replace(size=size), middle + down, heading)


def paint_part(
    painter: QPainter, part: Part, pose: Pose, label: Label | None, theme: Theme
) -> None:
    """No text is upside down. Without a label it is a small picture, which has no letters."""
    upright = 1 / complex(pose.turn)
    outline = path_of(part.outline, decimals=2)
    with saved_state(painter):
        painter.setWorldTransform(transform_of(pose), True)
        if not theme.line_art:
            painter.fillPath(outline, QColor(TAB_GREY))
        _paint_faces(painter, part, theme)
        painter.strokePath(outline, pen(theme.ink, _CUT_LINE * (1.6 if theme.line_art else 1)))
        ruled = _hidden_folds(part)
        paint_lines(
            painter, [*part.fold_marks, *ruled, *part.unmarked_valleys, *part.match_marks], theme
        )
        if label is None:
            return
        bold = TextStyle(_LETTER_SIZE, theme.player_text[0], bold=True)
        lettered = [(tab.letter, tab.letter_at) for tab in part.tabs if tab.letter]
        for letter, at in lettered + [(edge.letter, edge.letter_at) for edge in part.edges]:
            style = bold._replace(size=_LETTER_SIZE / len(letter) ** 0.6)
            _write(painter, letter, style, at, upright)
        room = part.label
        if cmath.phase(room.heading / upright * cmath.rect(1, 0.01) * 1j) < 0:
            room = room._replace(heading=-room.heading)
        _paint_label(painter, room, label, theme.ink)
