"""A heat map of how exposed each spot is to a deployment zone."""

import numpy as np
from numpy.typing import NDArray
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QFrame, QWidget

from skirmish_gui.analysis.fairness import zone_of
from skirmish_gui.analysis.heat import exposure
from skirmish_gui.model.layout import Layout
from skirmish_gui.model.table import OPPOSITE_PAIRS, PLAYERS, Side, sides_of
from skirmish_gui.text import tr
from skirmish_gui.text.names import PLAYER_MARKS, side_name
from skirmish_gui.ui.aids.live import Live, sight_points
from skirmish_gui.ui.aids.sight import TurnChoice
from skirmish_gui.ui.canvas.marks import WHITE, Mark, Raster, Shape
from skirmish_gui.ui.fields import Choice
from skirmish_gui.ui.widgets import Label, column, form, heading, row
from skirmish_gui.ui.workspace import Workspace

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


def _heat_marks(question: tuple[Layout, Side, float | None]) -> list[Mark]:
    layout, side, limit = question
    zone, size = zone_of(layout, side), (layout.table.width, layout.table.depth)
    heat = Raster(_image(exposure(layout, [zone], limit)[0]), size)
    return [heat, Shape(zone, WHITE, 2.5, dashed=True)]


class HeatAid(QWidget):
    def __init__(self, workspace: Workspace, turn: TurnChoice) -> None:
        super().__init__()
        self._scene, self._turn = workspace.scene, turn
        self._offered: dict[Side, str] = {}
        self._live = Live(self, self._scene, _heat_marks)
        self.side = Choice[Side]({"north": ""}, "north")
        self.side.activated.connect(self._scene.refresh)
        legend = QFrame()
        legend.setFixedHeight(10)
        stops = ", ".join(
            f"stop: {index / (len(_SCALE) - 1)} rgb{colour}" for index, colour in enumerate(_SCALE)
        )
        legend.setStyleSheet(
            f"background: qlineargradient(x1: 0, x2: 1, {stops}); border-radius: 3px"
        )
        ends = row(
            Label(tr("hidden"), "muted", wrap=False),
            None,
            Label(tr("in full view"), "muted", wrap=False),
        )
        self.setLayout(
            column(
                heading(tr("Heat map")), form((tr("Seen from"), self.side)), legend, ends, spacing=4
            )
        )

    def _offer_sides(self) -> None:
        layout = self._scene.layout
        chosen = layout.deployment
        types = [chosen.type] if chosen else list(OPPOSITE_PAIRS)
        offered = {side: side_name(side, layout.table) for kind in types for side in sides_of(kind)}
        if chosen and chosen.side:
            offered = {
                side: f"{PLAYER_MARKS[who]} {offered[side]}"
                for who in PLAYERS
                if (side := chosen.side_of(who))
            }
        if offered != self._offered:
            self._offered = offered
            self.side.set_options(offered, self.side.value())

    def marks(self) -> list[Mark]:
        self._offer_sides()
        layout, side, limit = self._scene.layout, self.side.value(), self._turn.limit()
        self._live.ask((layout, side, limit), at_once=sight_points(layout) <= _POINTS_IN_A_FRAME)
        latest = self._live.latest
        return latest[1] if latest and latest[0][0].table == layout.table else []
