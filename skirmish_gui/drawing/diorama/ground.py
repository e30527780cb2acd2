"""The table itself in the diorama: its sides, and the light and shadows on its top."""

from collections.abc import Iterable

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QTransform

from skirmish_gui.drawing.art import motifs
from skirmish_gui.drawing.art.sketch import INK, PaintStyle, strokes
from skirmish_gui.drawing.diorama.inks import Surface, lit
from skirmish_gui.drawing.diorama.light import LAMPLIGHT, SUN, Light
from skirmish_gui.drawing.diorama.projection import Projection
from skirmish_gui.drawing.diorama.standing import LAMP_REACH, Group
from skirmish_gui.drawing.fast_paths import draw
from skirmish_gui.drawing.fonts import font
from skirmish_gui.drawing.markings import marking_scale, paint_control_radius, paint_regions
from skirmish_gui.drawing.paths import clip_to, saved_state, tint
from skirmish_gui.drawing.table import with_frame
from skirmish_gui.drawing.theme import Theme
from skirmish_gui.model.layout import Layout
from skirmish_gui.model.table import EDGES, Table
from skirmish_gui.text.names import compass_name, shortened

_TYPE = 100  # names are set at this size, and scaled


def thickness_of(table: Table) -> float:
    return 1.5 * marking_scale(table)


def paint_sides(
    painter: QPainter, table: Table, view: Projection, theme: Theme, light: Light
) -> None:
    """Those that face the viewer, each with the name of its edge."""
    top, thick = with_frame(table).adjusted(0.02, 0.02, -0.02, -0.02), thickness_of(table)
    points = top.topLeft(), top.topRight(), top.bottomRight(), top.bottomLeft(), top.topLeft()
    corners = np.array([complex(point.x(), point.y()) for point in points])
    wood = lit(PaintStyle(theme.frame, theme.table_ink, 0.04), Surface.PLAIN, theme, light)
    with saved_state(painter):
        for index, edge in enumerate(EDGES):
            right, left = corners[index : index + 2].tolist()
            length, along = abs(right - left), (right - left) / abs(right - left)
            frame = [[along.real, along.imag, 0], [0, 0, -1], [left.real, left.imag, 0]]
            face = QTransform(*view.faces(np.array(frame))[0].tolist())
            if face.determinant() <= 1e-6:
                continue
            painter.setWorldTransform(QTransform.fromScale(view.scale, view.scale))
            outline = strokes(np.array([0, length, length + thick * 1j, thick * 1j, 0]))
            outline = (face * painter.worldTransform().inverted()[0]).map(outline)
            shade = 1 if theme.line_art else round(0.86 + 0.1 * (1j * along / SUN).real, 2)
            draw(painter, outline, wood, shade)
            unit = 0.62 * thick / _TYPE
            painter.setWorldTransform(QTransform.fromScale(unit, unit) * face)
            painter.setFont(font(_TYPE, bold=True))
            is_dark = QColor(theme.frame).lightnessF() < 0.5
            painter.setPen(QColor("#d9bf8e" if is_dark else theme.table_ink))
            name = shortened(compass_name(edge, table))
            painter.drawText(
                QRectF(0, 0, length / unit, thick / unit), Qt.AlignmentFlag.AlignCenter, name
            )


def paint_dimness(painter: QPainter, table: Table, theme: Theme, light: Light) -> None:
    for colour, opacity in () if theme.line_art else light.washes(snowy=theme.season == "winter"):
        painter.fillRect(with_frame(table), tint(colour, opacity))


def paint_shadows(
    painter: QPainter, groups: Iterable[Group], table: Table, theme: Theme, light: Light
) -> None:
    """And the pools of light under lamps."""
    if theme.line_art:
        return
    shade = tint(INK, 0.2 if light.weather in ("clear", "wind") else 0.11)
    with saved_state(painter):
        (top := QPainterPath()).addRect(with_frame(table))
        clip_to(painter, top)
        for group in groups:
            if group.piece:
                painter.fillPath(group.shadow, shade)
            for share in (1, 0.7, 0.42) if light.lamps_are_lit and group.lamps else ():
                pools = motifs.discs(np.array(group.lamps), share * LAMP_REACH * table.scale)
                painter.fillPath(pools, tint(LAMPLIGHT, 0.17))


def paint_marked_ground(painter: QPainter, layout: Layout, theme: Theme, *, badges: bool) -> None:
    """Zones and the like. They go over the dimness, so that they can be read at night."""
    paint_regions(painter, layout, theme, badges=badges)
    for marker in layout.markers:
        paint_control_radius(painter, marker, theme)
