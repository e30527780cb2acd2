"""The layers of a diorama, which the window and the printed picture both paint.

From the back they are the sky, the table's sides, its top, the terraces, the solids, the weather
and the words. On the top lie the ground, the pieces' floors, the light and the markings.
"""

from collections.abc import Callable, Iterable
from itertools import pairwise

import numpy as np
from msgspec import Struct
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QRegion, QTransform

from skirmish_gui.drawing.art import motifs
from skirmish_gui.drawing.art.sketch import INK, PaintStyle, Sketch
from skirmish_gui.drawing.diorama.inks import Surface, lit
from skirmish_gui.drawing.diorama.light import LAMPLIGHT, SUN, Light
from skirmish_gui.drawing.diorama.projection import Projection
from skirmish_gui.drawing.diorama.seen_solids import SeenSolids
from skirmish_gui.drawing.diorama.solid_group import LAMP_REACH
from skirmish_gui.drawing.diorama.solids import upright_face
from skirmish_gui.drawing.diorama.standing import Diorama
from skirmish_gui.drawing.diorama.terraces import Terrace, paint_terraces
from skirmish_gui.drawing.fast_paths import draw
from skirmish_gui.drawing.fonts import font, plain
from skirmish_gui.drawing.markings import marking_scale, paint_control_radius, paint_region
from skirmish_gui.drawing.paths import clip_to, saved_state, sides_of, tint
from skirmish_gui.drawing.table import paint_words, with_frame
from skirmish_gui.drawing.theme import Theme
from skirmish_gui.model.board.region import Region
from skirmish_gui.model.board.table import EDGES, Table
from skirmish_gui.text.words.names import compass_name, shortened

_NAME_PIXELS = 100  # edges' names are set at this size, and scaled
_LAMP_RINGS = 1, 0.7, 0.42  # shares of a lamp's reach, which add up to a pool of light


def thickness_of(table: Table) -> float:
    return 1.5 * marking_scale(table)


class Composition(Struct, frozen=True):
    diorama: Diorama
    theme: Theme
    light: Light

    @property
    def table(self) -> Table:
        return self.diorama.layout.table

    def paint_table(
        self,
        painter: QPainter,
        solids: SeenSolids,
        paint_top: Callable[[QPainter, Terrace | None], None],
        area: QRectF | None = None,
    ) -> None:
        """Paint all between the sky and the weather, or what of it reaches into an `area`.

        `paint_top` paints the whole flat top, and then again what of it lies on each terrace.
        """
        self.paint_sides(painter, solids.view, smooth=solids.inks.smooth)
        with saved_state(painter):
            painter.setWorldTransform(QTransform())
            paint_top(painter, None)
        region = QRegion(area.toAlignedRect()) if area else None
        paint_terraces(painter, self.diorama.terraces, solids.view, solids.inks, paint_top, region)
        solids.paint(painter, self.diorama.resting_terraces, [area] if area else None)

    def paint_sides(self, painter: QPainter, view: Projection, *, smooth: bool = True) -> None:
        """Paint the table's sides that face the viewer, each with the name of its edge."""
        theme = self.theme
        thickness = thickness_of(self.table)
        name_scale = 0.62 * thickness / _NAME_PIXELS
        rim = motifs.boxes(*sides_of(with_frame(self.table).adjusted(0.02, 0.02, -0.02, -0.02)))
        wood = lit(PaintStyle(theme.frame, theme.table_ink, 0.04), Surface.PLAIN, theme, self.light)
        is_dark = QColor(theme.frame).lightnessF() < 0.5
        zoom = QTransform.fromScale(view.scale, view.scale)
        with saved_state(painter):
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, smooth)
            for edge, (right, left) in zip(EDGES, pairwise(rim[0].tolist()), strict=True):
                face = QTransform(*view.faces(upright_face(left, right, 0, Sketch()).frame)[0])
                if face.determinant() <= 1e-6:
                    continue
                length = abs(right - left)
                sunward = (1j * (right - left) / length / SUN).real
                shade = 1 if theme.line_art else round(0.86 + 0.1 * sunward, 2)
                outline = motifs.rectangles(0, 0, length, thickness)
                painter.setWorldTransform(zoom)
                draw(painter, (face * zoom.inverted()[0]).map(outline), wood, shade)
                painter.setWorldTransform(QTransform.fromScale(name_scale, name_scale) * face)
                painter.setFont(font(_NAME_PIXELS, bold=True))
                painter.setPen(QColor("#d9bf8e" if is_dark else theme.table_ink))
                box = QRectF(0, 0, length / name_scale, thickness / name_scale)
                name = plain(shortened(compass_name(edge, self.table)))
                painter.drawText(box, Qt.AlignmentFlag.AlignCenter, name)

    def paint_light(self, painter: QPainter, near: QRectF) -> None:
        """Dim the top for the weather and the hour, and shade it `near` a part of the table."""
        if not self.theme.line_art:
            for colour, opacity in self.light.washes(snowy=self.theme.season == "winter"):
                painter.fillRect(with_frame(self.table), tint(colour, opacity))
        self.paint_shadows(painter, near, held=False)

    def paint_shadows(self, painter: QPainter, near: QRectF, *, held: bool) -> None:
        """Paint the shadows and lamplight of the pieces that are held, or of the others."""
        pieces = (each for each in self.diorama.groups if each.piece and each.is_held == held)
        groups = [group for group in pieces if near.intersects(group.shaded_area)]
        if self.theme.line_art or not groups:
            return
        shade = tint(INK, 0.2 if self.light.weather in ("clear", "wind") else 0.11)
        top = QPainterPath()
        top.addRect(with_frame(self.table))
        with saved_state(painter):
            if not all(with_frame(self.table).contains(group.shaded_area) for group in groups):
                clip_to(painter, top)  # which takes longer than a few shadows do
            for group in groups:
                painter.fillPath(group.shadow, shade)
                for share in _LAMP_RINGS if self.light.lamps_are_lit and group.lamps else ():
                    reach = share * LAMP_REACH * self.table.scale
                    pools = motifs.discs(np.array(group.lamps), reach)
                    painter.fillPath(pools, tint(LAMPLIGHT, 0.17))

    def paint_markings(self, painter: QPainter, regions: Iterable[Region]) -> None:
        """Paint regions and markers' rings. They go over the light, so as to be read at night."""
        for region in regions:
            paint_region(painter, region, self.table, self.theme, badge=not self.diorama.figures)
        for marker in self.diorama.layout.markers:
            paint_control_radius(painter, marker, self.theme)

    def paint_words(self, painter: QPainter, view: Projection) -> None:
        with saved_state(painter):
            painter.setWorldTransform(view.ground)
            paint_words(painter, self.diorama.layout, self.theme, badges=not self.diorama.figures)
