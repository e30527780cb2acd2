"""The art of each kind of terrain."""

from collections.abc import Callable
from typing import NamedTuple

from skirmish_gui.drawing.art import buildings, farmland, grounds, ways, wilds
from skirmish_gui.drawing.art.site import Site
from skirmish_gui.drawing.art.sketch import Sketch


class Style(NamedTuple):
    base: str  # fills the whole outline, under the marks
    draw: Callable[[Site, Sketch], None]


STYLES = {
    "house": Style("#6b778a", buildings.house),
    "wall": Style("#f6f0df", buildings.wall),
    "garden": Style("#efe9d6", grounds.garden),
    "field": Style("#b9ac6a", farmland.field),
    "stream": Style("#9db56c", ways.stream),
    "paddy": Style("#b39a66", farmland.paddy),
    "farmhouse": Style("#bd9652", buildings.farmhouse),
    "wood": Style("#3b5733", wilds.wood),
    "marsh": Style("#9aa877", wilds.marsh),
    "hill": Style("#9dab62", wilds.hill),
    "river": Style("#d3c391", ways.river),
    "shrine": Style("#ecd9b0", buildings.shrine),
    "rocks": Style("#b3ae9c", wilds.rocks),
    "road": Style("#b5b478", ways.road),
    "bridge": Style("#b98d58", ways.bridge),
    "torii": Style("#ebe5d3", grounds.torii),
    "fence": Style("#c3c68a", ways.fence),
    "other": Style("#cfc7d4", grounds.other),
}
