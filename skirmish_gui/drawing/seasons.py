"""The seasons' colours. The art is drawn in spring's, and what grows is shifted from those."""

from functools import lru_cache

import numpy as np
from msgspec.structs import replace
from PySide6.QtGui import QColor

from skirmish_gui.drawing.art.sketch import PaintStyle
from skirmish_gui.drawing.theme import Theme
from skirmish_gui.model.board.table import Season

_LEAF_HUES, _BLOSSOM_HUE = (62, 140), 320  # pines lie past the leaves, and stay green
_AUTUMN_HUES = (46, 50, 30, 12)  # across the leaves' hues, from the palest to the darkest
_GROUNDS: dict[Season, tuple[str, str]] = {
    "summer": ("#d3dca6", "#8aa35c"),
    "autumn": ("#e8d9ab", "#b59a5c"),
    "winter": ("#eef0ee", "#b4bcb8"),
}


@lru_cache(maxsize=32)
def in_season(theme: Theme, season: Season) -> Theme:
    """Paper keeps its bare ground."""
    if season == "spring" or not theme.grass:
        return replace(theme, season=season)
    ground, grass = (
        QColor(colour).darker(round(100 / theme.brightness**1.3)).name()
        for colour in _GROUNDS[season]
    )
    return replace(theme, season=season, ground=ground, grass=grass)


def _shifted(colour: str, season: Season) -> str:
    spring = QColor(colour)
    hue, saturation, light = spring.hslHueF() * 360, spring.hslSaturationF(), spring.lightnessF()
    is_leaf, is_blossom = _LEAF_HUES[0] <= hue <= _LEAF_HUES[1], hue >= _BLOSSOM_HUE
    if season == "summer" and is_blossom:
        hue, saturation, light = 95, 0.4, light * 0.62
    elif season == "summer" and is_leaf:
        hue, saturation, light = hue + 6, saturation * 1.12, light * 0.96
    elif season == "autumn" and is_blossom:
        hue, saturation, light = 4, 0.62, light * 0.62
    elif season == "autumn" and is_leaf:
        hue = float(np.interp(hue, np.linspace(*_LEAF_HUES, len(_AUTUMN_HUES)), _AUTUMN_HUES))
        hue = hue if light < 0.6 else _AUTUMN_HUES[0]  # pale reds would be pink
        saturation, light = saturation * 1.25 + 0.14, light * 1.12
    elif season == "winter" and (is_leaf or is_blossom):
        hue, saturation, light = 170, 0.1, light**0.55 if light > 0.27 else light * 1.4
    elif season == "winter" and 30 <= hue < _LEAF_HUES[0]:
        saturation, light = saturation * 0.5, light**0.8
    else:
        return colour
    return QColor.fromHslF(hue / 360, min(saturation, 1), min(light, 1)).name()


@lru_cache(maxsize=2048)
def recoloured(look: PaintStyle, season: Season) -> PaintStyle:
    fill, stroke = (colour and _shifted(colour, season) for colour in (look.fill, look.stroke))
    return look._replace(fill=fill, stroke=stroke)
