"""The pens, brushes and small pictures for one light and one scale."""

import math
from collections import defaultdict
from enum import IntEnum
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QBrush, QImage, QPainter, QPen, QTransform

from skirmish_gui.drawing.art.sketch import INK, ArtLayer, PaintStyle
from skirmish_gui.drawing.diorama.light import LAMPLIGHT, Light, mixed
from skirmish_gui.drawing.diorama.solids import FINE_LINE, WINDOW, Cutout
from skirmish_gui.drawing.fast_paths import NEARLY_A_PIXEL, pen_and_brush
from skirmish_gui.drawing.paths import FAINTEST_DOTS
from skirmish_gui.drawing.seasons import recoloured
from skirmish_gui.drawing.theme import Theme

_CUTOUT_MARGIN = 0.06
_SNOW, _SNOW_COVER = "#f7f9fb", 0.72
_LARGEST_SPRITE = 1_200
_TINY_DOTS = 20  # a lower cutout has no shading
_Tools = tuple[QPen, QBrush] | tuple[()]  # none, for what is left out


class Surface(IntEnum):
    PLAIN = 0
    GROWING = 1
    FACING_UP = 2  # snow lies on it
    FIGURE = 3


@lru_cache(maxsize=4096)
def lit(look: PaintStyle, surface: Surface, theme: Theme, light: Light) -> PaintStyle:
    if theme.line_art or surface is Surface.FIGURE:
        return look
    winter = theme.season == "winter"
    if surface is Surface.GROWING:
        look = recoloured(look, theme.season)

    def washed(colour: str | None) -> str | None:
        if colour == WINDOW and light.lamps_are_lit:
            return LAMPLIGHT
        if colour and winter and surface is Surface.FACING_UP and colour != INK:
            colour = mixed(colour, _SNOW, _SNOW_COVER)
        for wash, share in light.washes(snowy=winter):
            colour = colour and mixed(colour, wash, share)
        return colour

    return look._replace(fill=washed(look.fill), stroke=washed(look.stroke))


def clear_image(pixels: QSize, ratio: float) -> QImage:
    image = QImage(pixels, QImage.Format.Format_ARGB32_Premultiplied)
    image.setDevicePixelRatio(ratio)
    image.fill(Qt.GlobalColor.transparent)
    return image


class Inks:
    """`scale` is device units to an inch of the figures' scale.

    `ratio` is visible dots to a device unit. `rough` leaves out fine lines.
    """

    def __init__(
        self,
        theme: Theme,
        light: Light,
        scale: float,
        ratio: float,
        *,
        rough: bool = False,
        vectors: bool = False,
    ) -> None:
        self.theme, self.light, self.rough = theme, light, rough
        self.scale, self.ratio, self._vectors = scale, ratio, vectors
        self._scaled: dict[object, Inks] = {}
        self._tools: dict[object, dict[PaintStyle, _Tools]] = defaultdict(dict)
        self.sprites: dict[object, QImage] = {}

    def _made(self, look: PaintStyle, shade: float, surface: Surface) -> _Tools:
        pixels = look.width * self.scale * self.ratio
        if not look.fill and (pixels < FAINTEST_DOTS or (self.rough and look.width < FINE_LINE)):
            return ()
        look = lit(look, surface, self.theme, self.light)
        as_it_is = self.theme.line_art or look.fill == LAMPLIGHT or surface is Surface.FIGURE
        stroke, fill = pen_and_brush(look, 1 if as_it_is else shade * self.theme.brightness)
        stroke, thin = QPen(stroke), NEARLY_A_PIXEL * (2.2 if self.rough else 1)
        stroke.setWidthF(
            look.width
            * self.scale
            * (0.99 / pixels if 0.99 < pixels <= thin and not self._vectors else 1)
        )
        return stroke, fill

    def paint(
        self,
        painter: QPainter,
        marks: list[ArtLayer],
        to_device: QTransform,
        shade: float,
        surface: Surface,
    ) -> None:
        """The painter must have no transform of its own, so that ink has one width on any face."""
        line_art, known = self.theme.line_art, self._tools[shade, surface]
        for path, coloured, inked, _ in marks:
            if look := inked if line_art else coloured:
                if (tools := known.get(look)) is None:
                    tools = known[look] = self._made(look, shade, surface)
                if tools:
                    painter.setPen(tools[0])
                    painter.setBrush(tools[1])
                    painter.drawPath(to_device.map(path))

    def of_terrace(self, side: str) -> tuple[QBrush, QPen]:
        look = PaintStyle(side, "#4f4526", 0.04)
        if self.theme.line_art:
            look = PaintStyle(self.theme.paper, self.theme.table_ink, 0.03)
        tools = self._made(look, 1, Surface.PLAIN)
        assert tools
        return tools[1], tools[0]

    @property
    def margin(self) -> float:
        """How far ink may reach past a cutout's paths, in device units."""
        return _CUTOUT_MARGIN * self.scale + 1

    def _paint_fitted(self, painter: QPainter, cutout: Cutout, box: QRectF) -> None:
        own, room = cutout.box, box.adjusted(self.margin, self.margin, -self.margin, -self.margin)
        across, up = room.width() / own.width(), room.height() / own.height()
        fitted = QTransform(across, 0, 0, up, room.x() - own.x() * across, room.y() - own.y() * up)
        surface = Surface.GROWING if cutout.grows else Surface.PLAIN
        surface = Surface.FIGURE if cutout.is_figure else surface
        if not self._vectors:
            self.paint(painter, cutout.marks, fitted, 1, surface)
            return
        # With the same numbers for every tree, a file packs to a fraction of its size.
        if (unit := round(math.sqrt(across * up), 2) or 1) not in self._scaled:
            facts = self.theme, self.light, self.scale / unit, self.ratio * unit
            self._scaled[unit] = Inks(*facts, rough=self.rough, vectors=True)
        is_tiny = room.height() * self.ratio < _TINY_DOTS
        marks = [mark for mark in cutout.marks if mark.inked or not is_tiny]
        painter.setWorldTransform(fitted)
        self._scaled[unit].paint(painter, marks, QTransform(), 1, surface)
        painter.setWorldTransform(QTransform())

    def _sprite(self, cutout: Cutout, size: QSizeF, ratio: float) -> QImage:
        width, height = (math.ceil(side * ratio) for side in (size.width(), size.height()))
        with QPainter(sprite := clear_image(QSize(width, height), ratio)) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint_fitted(painter, cutout, QRectF(QPointF(), size))
        return sprite

    def paint_cutout(self, painter: QPainter, cutout: Cutout, size: object, box: QRectF) -> None:
        """On a screen it is painted once for each `size`, and copied into `box`."""
        sprite, ratio = self.sprites.get((cutout, size)), self.ratio
        if sprite is None and not self._vectors and box.height() * ratio <= _LARGEST_SPRITE:
            sprite = self.sprites[cutout, size] = self._sprite(cutout, box.size(), ratio)
        if sprite is None:
            self._paint_fitted(painter, cutout, box)
        elif abs(sprite.height() - box.height() * ratio) <= 1:
            painter.drawImage(box.topLeft(), sprite)
        else:  # made at another zoom
            painter.drawImage(box, sprite)
