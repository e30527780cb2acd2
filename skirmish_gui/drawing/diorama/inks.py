"""The pens, brushes and small pictures for one light and one scale."""

import math
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from enum import IntEnum
from functools import lru_cache, partial
from weakref import WeakKeyDictionary

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QBrush, QImage, QPainter, QPen, QTransform

from skirmish_gui.drawing.art.sketch import INK, ArtLayer, PaintStyle
from skirmish_gui.drawing.diorama.light import LAMPLIGHT, Light, mixed
from skirmish_gui.drawing.diorama.solids import FINE_LINE, WINDOW, Cutout
from skirmish_gui.drawing.fast_paths import (
    draw_path,
    draw_plainly,
    hairline_thinning,
    pen_and_brush,
)
from skirmish_gui.drawing.paths import FAINTEST_DOTS, fitting
from skirmish_gui.drawing.seasons import recoloured
from skirmish_gui.drawing.theme import Theme

MOST_CACHED_BYTES = 32_000_000
_CUTOUT_MARGIN = 0.06
_SNOW = "#f7f9fb"
_SNOW_COVER = 0.72  # the share of white in a roof's colours
_LARGEST_SPRITE = 1_200  # pixels high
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


def painted_image(pixels: QRect, ratio: float, paint: Callable[[QPainter], None]) -> QImage:
    """Paint a part of the device on a clear image, whose offset says where it belongs."""
    image = QImage(pixels.size(), QImage.Format.Format_ARGB32_Premultiplied)
    image.setDevicePixelRatio(ratio)
    image.setOffset(pixels.topLeft())
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(-QPointF(pixels.topLeft()) / ratio)
        paint(painter)
    return image


class ImageCache:
    """An image goes when its owner does, and all go when too many bytes have been added."""

    def __init__(self) -> None:
        self._images: WeakKeyDictionary[object, dict[object, QImage]] = WeakKeyDictionary()
        self._bytes = 0

    def get(self, owner: object, key: object) -> QImage | None:
        return self._images.get(owner, {}).get(key)

    def add(self, owner: object, key: object, image: QImage) -> QImage:
        if self._bytes > MOST_CACHED_BYTES:
            self._images.clear()
            self._bytes = 0
        self._bytes += image.sizeInBytes()
        self._images.setdefault(owner, {})[key] = image
        return image


@dataclass(eq=False)
class Inks:
    theme: Theme
    light: Light
    scale: float  # device units to an inch of the figures' scale
    ratio: float  # visible dots to a device unit
    rough: bool = False  # leaves out fine lines
    vectors: bool = False  # for a file, which takes paths and no sprites
    smooth: bool = True  # not while the view moves fast, when jagged edges go unseen
    sprites: ImageCache = field(default_factory=ImageCache)

    def __post_init__(self) -> None:
        self._scaled: dict[float, Inks] = {}
        self._tools: dict[object, dict[PaintStyle, _Tools]] = defaultdict(dict)

    def _pen_and_brush(self, look: PaintStyle, shade: float, surface: Surface) -> _Tools:
        pixels = look.width * self.scale * self.ratio
        if not look.fill and (pixels < FAINTEST_DOTS or (self.rough and look.width < FINE_LINE)):
            return ()
        look = lit(look, surface, self.theme, self.light)
        unshaded = self.theme.line_art or look.fill == LAMPLIGHT or surface is Surface.FIGURE
        stroke, fill = pen_and_brush(look, 1 if unshaded else shade * self.theme.brightness)
        stroke = QPen(stroke)
        thinning = 1 if self.vectors else hairline_thinning(pixels, rough=self.rough)
        stroke.setWidthF(look.width * self.scale * thinning)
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
        known = self._tools[shade, surface]
        draw = draw_path if self.vectors else draw_plainly
        for path, coloured, inked, _ in marks:
            if look := inked if self.theme.line_art else coloured:
                if (tools := known.get(look)) is None:
                    tools = known[look] = self._pen_and_brush(look, shade, surface)
                if tools:
                    draw(painter, to_device.map(path), *tools)

    def of_terrace(self, side: str) -> tuple[QPen, QBrush]:
        look = PaintStyle(side, "#4f4526", 0.04)
        if self.theme.line_art:
            look = PaintStyle(self.theme.paper, self.theme.table_ink, 0.03)
        tools = self._pen_and_brush(look, 1, Surface.PLAIN)
        assert tools
        return tools

    @property
    def margin(self) -> float:
        """Ink may reach so far past a cutout's paths, in device units."""
        return _CUTOUT_MARGIN * self.scale + 1

    def _paint_fitted(self, painter: QPainter, cutout: Cutout, box: QRectF) -> None:
        room = box.adjusted(self.margin, self.margin, -self.margin, -self.margin)
        fitted = fitting(cutout.box, room)
        surface = Surface.GROWING if cutout.grows else Surface.PLAIN
        surface = Surface.FIGURE if cutout.is_figure else surface
        if not self.vectors:
            self.paint(painter, cutout.marks, fitted, 1, surface)
            return
        # With the same numbers for every tree, a file packs to a fraction of its size.
        unit = round(math.sqrt(fitted.m11() * fitted.m22()), 2) or 1
        if unit not in self._scaled:
            self._scaled[unit] = replace(self, scale=self.scale / unit, ratio=self.ratio * unit)
        is_tiny = room.height() * self.ratio < _TINY_DOTS
        marks = [mark for mark in cutout.marks if mark.inked or not is_tiny]
        painter.setWorldTransform(fitted)
        self._scaled[unit].paint(painter, marks, QTransform(), 1, surface)
        painter.setWorldTransform(QTransform())

    def paint_cutout(self, painter: QPainter, cutout: Cutout, size: object, box: QRectF) -> None:
        """On a screen it is painted once for each `size`, and copied into `box`."""
        sprite = self.sprites.get(cutout, size)
        height = box.height() * self.ratio
        if sprite is None and not self.vectors and height <= _LARGEST_SPRITE:
            pixels = QRect(0, 0, math.ceil(box.width() * self.ratio), math.ceil(height))
            paint = partial(self._paint_fitted, cutout=cutout, box=QRectF(QPointF(), box.size()))
            sprite = self.sprites.add(cutout, size, painted_image(pixels, self.ratio, paint))
        if sprite is None:
            self._paint_fitted(painter, cutout, box)
        elif abs(sprite.height() - height) <= 1:
            painter.drawImage(box.topLeft(), sprite)
        else:  # made at another zoom
            painter.drawImage(box, sprite)
