"""A heat map of how exposed each spot is to a deployment zone."""

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QImage, QLinearGradient, QPainter
from PySide6.QtWidgets import QWidget
from shapely.geometry.base import BaseGeometry

from skirmish_gui.analysis.balance.matchups import SideZone, matchups, still_open, zones_in
from skirmish_gui.analysis.sight.heat_map import exposure
from skirmish_gui.drawing.fonts import font
from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.board.table import Compass, Player
from skirmish_gui.text import tr
from skirmish_gui.text.board.fairness import zone_name
from skirmish_gui.text.words.names import with_badge
from skirmish_gui.ui.aids.sight import TurnChoice, sight_points
from skirmish_gui.ui.canvas.marks import WHITE, Mark, Overlay, Raster, Viewport
from skirmish_gui.ui.core.live_result import LiveResult
from skirmish_gui.ui.core.workspace import Workspace
from skirmish_gui.ui.widgets.basic import column, form, heading
from skirmish_gui.ui.widgets.fields import Choice

# From hidden to in full view. Lightness rises all the way, and the hues run from blue to yellow,
# so the order holds with any kind of colour blindness.
_SCALE = ((16, 24, 88), (44, 98, 160), (140, 168, 170), (255, 240, 130))
_OPACITY = (0.72, 0.42)  # thinner where it is bright, so that the terrain still shows
_POINTS_IN_A_FRAME = 1_000


def _colour_table() -> NDArray[np.uint8]:
    """Premultiplied RGBA for each of 256 levels."""
    levels, stops = np.linspace(0, 1, 256), np.linspace(0, 1, len(_SCALE))
    channels = [np.interp(levels, stops, channel) for channel in zip(*_SCALE, strict=True)]
    opaque = np.column_stack([*channels, np.full(256, 255)])
    colours: NDArray[np.uint8] = (opaque * np.linspace(*_OPACITY, 256)[:, None]).astype(np.uint8)
    return colours


_COLOURS = _colour_table()


def _image(shares: NDArray[np.float32]) -> QImage:
    pixels = _COLOURS.take((shares * 255).astype(np.uint8), axis=0)
    image = QImage(
        pixels.data, shares.shape[1], shares.shape[0], QImage.Format.Format_RGBA8888_Premultiplied
    )
    return image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)


class Legend(Mark, frozen=True):
    """In the corner of the view, so that the presenter shows it too."""

    title: str
    hidden: str
    exposed: str

    def _boxes(self, viewport: Viewport) -> tuple[float, QRectF, QRectF]:
        """The size of the letters, the whole, and the part that shows the colours."""
        em = 12 * viewport.lettering
        width_of = QFontMetricsF(font(em, bold=True)).horizontalAdvance
        top, height = viewport.area.bottom() - 2.1 * em, 1.8 * em
        scale_width = width_of(self.hidden + self.exposed) + 6 * em
        scale = QRectF(2 * em + width_of(self.title), top, scale_width, height)
        return em, QRectF(em / 2, top, scale.right() - em / 2, height), scale

    def bounds(self, viewport: Viewport) -> QRectF:
        return self._boxes(viewport)[1].adjusted(-1, -1, 1, 1)

    def paint(self, painter: QPainter, viewport: Viewport) -> None:
        (em, whole, scale) = self._boxes(viewport)
        align = Qt.AlignmentFlag
        colours = QLinearGradient(scale.topLeft(), scale.topRight())
        for index, colour in enumerate(_SCALE):
            colours.setColorAt(index / (len(_SCALE) - 1), QColor(*colour))
        painter.resetTransform()
        painter.fillRect(whole, QColor(viewport.theme.panel))
        painter.fillRect(scale, colours)
        painter.setFont(font(em, bold=True))
        for box, text, ink, side in (
            (whole, self.title, QColor(viewport.theme.ink), align.AlignLeft),
            (scale, self.hidden, QColor(WHITE), align.AlignLeft),
            (scale, self.exposed, QColor(*_SCALE[0]), align.AlignRight),
        ):
            painter.setPen(ink)
            painter.drawText(box.adjusted(em / 2, 0, -em / 2, 0), side | align.AlignVCenter, text)


def _heat_marks(question: tuple[Layout, BaseGeometry, str, float | None]) -> list[Mark]:
    layout, zone, name, limit = question
    heat = Raster(
        _image(exposure(layout, [zone], limit)[0]), (layout.table.width, layout.table.depth)
    )
    legend = Legend(tr("Seen from: {side}").format(side=name), tr("hidden"), tr("in full view"))
    return [heat, Overlay(zone, WHITE, 2.5, dashed=True), legend]


class HeatAid(QWidget):
    def __init__(self, workspace: Workspace, turn: TurnChoice) -> None:
        super().__init__()
        self._scene, self._turn = workspace.scene, turn
        self._zones: dict[Compass | Player, SideZone] = {}
        self._zones_of: object = None
        self.live = LiveResult(self, _heat_marks, self._scene.refresh)
        self.side = Choice[Compass | Player]({"north": ""}, "north")
        self.side.activated.connect(self._scene.refresh)
        self.setLayout(
            column(heading(tr("Heat map")), form((tr("Seen from"), self.side)), spacing=4)
        )

    def _name(self, zone: SideZone) -> str:
        return zone_name(zone, self._scene.layout.table, self._scene.document.game)

    def _offer_sides(self) -> None:
        layout = self._scene.layout
        if (layout.table, layout.regions) == self._zones_of:
            return
        self._zones_of = layout.table, layout.regions
        zones = zones_in(still_open(matchups(layout)))
        homes = [zone.home for zone in zones]
        self._zones = {}
        offered = {}
        for zone in zones:
            key = zone.home if zone.home and homes.count(zone.home) == 1 else zone.player or 0
            name = self._name(zone)
            self._zones[key] = zone
            offered[key] = name if zone.player is None else with_badge(zone.player, name)
        self.side.set_options(offered, self.side.value())

    def marks(self) -> list[Mark]:
        self._offer_sides()
        layout, zone = self._scene.layout, self._zones[self.side.value()]
        question = layout, zone.area, self._name(zone), self._turn.limit()
        self.live.ask(question, at_once=sight_points(layout) <= _POINTS_IN_A_FRAME)
        latest = self.live.latest
        return latest[1] if latest and latest[0][0].table == layout.table else []
