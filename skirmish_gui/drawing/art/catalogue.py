"""The art of each kind of terrain."""

from collections.abc import Callable
from typing import NamedTuple

from skirmish_gui.drawing.art import buildings, farmland, gardens, water_and_roads, wilderness
from skirmish_gui.drawing.art.area import ArtArea
from skirmish_gui.drawing.art.sketch import Sketch


class KindArt(NamedTuple):
    base: str  # fills the whole outline, under the marks
    draw: Callable[[ArtArea, Sketch], None]


KIND_ART = {
    "house": KindArt("#6b778a", buildings.house),
    "wall": KindArt("#f6f0df", buildings.wall),
    "garden": KindArt("#efe9d6", gardens.garden),
    "field": KindArt("#b9ac6a", farmland.field),
    "stream": KindArt("#9db56c", water_and_roads.stream),
    "paddy": KindArt("#b39a66", farmland.paddy),
    "farmhouse": KindArt("#bd9652", buildings.farmhouse),
    "wood": KindArt("#3b5733", wilderness.wood),
    "marsh": KindArt("#9aa877", wilderness.marsh),
    "hill": KindArt("#9dab62", wilderness.hill),
    "river": KindArt("#d3c391", water_and_roads.river),
    "shrine": KindArt("#ecd9b0", buildings.shrine),
    "rocks": KindArt("#b3ae9c", wilderness.rocks),
    "road": KindArt("#b5b478", water_and_roads.road),
    "bridge": KindArt("#b98d58", water_and_roads.bridge),
    "ford": KindArt("#b9d6cf", water_and_roads.ford),
    "torii": KindArt("#ebe5d3", gardens.torii),
    "fence": KindArt("#c3c68a", water_and_roads.fence),
    "pond": KindArt("#9db56c", water_and_roads.pond),
    "bamboo": KindArt("#466b38", wilderness.bamboo),
    "tree": KindArt("#3b5733", wilderness.tree),
    "graves": KindArt("#d9d4c0", gardens.graves),
    "lantern": KindArt("#f2c65a", gardens.lantern),
    "well": KindArt("#b3b0a4", gardens.well),
    "gate": KindArt("#6b778a", buildings.gate),
    "other": KindArt("#cfc7d4", gardens.other),
}
