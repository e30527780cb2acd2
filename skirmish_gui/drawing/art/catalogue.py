"""The art of each kind of terrain."""

from collections.abc import Callable
from typing import NamedTuple

from skirmish_gui.drawing.art import (
    buildings,
    clutter,
    farmland,
    gardens,
    ruins,
    water_and_roads,
    waterside,
    wilderness,
)
from skirmish_gui.drawing.art.area import ArtArea
from skirmish_gui.drawing.art.sketch import Sketch
from skirmish_gui.drawing.art.trees import species_of_tree
from skirmish_gui.model.terrain.species import Species

_SPECIES_FROM_AFAR: dict[Species, str] = {
    "pine": "#2f6252",
    "cedar": "#33604a",
    "cherry": "#d8a1b8",
    "maple": "#bc5f30",
    "broadleaf": "#58874a",
}


class KindArt(NamedTuple):
    draw: Callable[[ArtArea, Sketch], None]
    base: str  # fills the whole outline under the marks, so a river's is that of its banks
    from_afar: str | None  # stands for all the art; a single tree has only its species' colour

    def colour_from_afar(self, seed: int, species: Species | None) -> str:
        if self.from_afar and not species:
            return self.from_afar
        return _SPECIES_FROM_AFAR[species_of_tree(species, seed)]


KIND_ART = {
    "house": KindArt(buildings.house, "#6b778a", "#687183"),
    "wall": KindArt(buildings.wall, "#f6f0df", "#858a92"),
    "garden": KindArt(gardens.garden, "#efe9d6", "#b0b791"),
    "field": KindArt(farmland.field, "#b9ac6a", "#c8aa5e"),
    "stream": KindArt(water_and_roads.stream, "#9db56c", "#8fbcc0"),
    "paddy": KindArt(farmland.paddy, "#b39a66", "#a2c0a2"),
    "farmhouse": KindArt(buildings.farmhouse, "#bd9652", "#b08d4f"),
    "wood": KindArt(wilderness.wood, "#3b5733", "#618a4c"),
    "marsh": KindArt(wilderness.marsh, "#9aa877", "#8e9a7e"),
    "hill": KindArt(wilderness.hill, "#9dab62", "#b3b670"),
    "river": KindArt(water_and_roads.river, "#d3c391", "#6fa3c0"),
    "shrine": KindArt(buildings.shrine, "#ecd9b0", "#77977e"),
    "rocks": KindArt(wilderness.rocks, "#b3ae9c", "#96958a"),
    "road": KindArt(water_and_roads.road, "#b5b478", "#d6bf8f"),
    "bridge": KindArt(water_and_roads.bridge, "#b98d58", "#b98652"),
    "ford": KindArt(water_and_roads.ford, "#b9d6cf", "#cbd2b8"),
    "torii": KindArt(gardens.torii, "#ebe5d3", "#d5b5a0"),
    "fence": KindArt(water_and_roads.fence, "#c3c68a", "#aba066"),
    "pond": KindArt(water_and_roads.pond, "#9db56c", "#8cbcc6"),
    "bamboo": KindArt(wilderness.bamboo, "#466b38", "#6c935a"),
    "tree": KindArt(wilderness.tree, "#3b5733", None),
    "graves": KindArt(gardens.graves, "#d9d4c0", "#b5b4a1"),
    "lantern": KindArt(gardens.lantern, "#f2c65a", "#b8ab88"),
    "well": KindArt(gardens.well, "#b3b0a4", "#929b97"),
    "gate": KindArt(buildings.gate, "#6b778a", "#6f6e7b"),
    "tower": KindArt(buildings.tower, "#6b778a", "#687183"),
    "ruin": KindArt(ruins.ruin, "#bfb59b", "#a29a82"),
    "cart": KindArt(clutter.cart, "#dccda6", "#b89e6a"),
    "bales": KindArt(clutter.bales, "#dccda6", "#bb9f64"),
    "boat": KindArt(waterside.boat, "#8cc4d4", "#a88554"),
    "jetty": KindArt(waterside.jetty, waterside.WEATHERED, "#a6936f"),
    "other": KindArt(gardens.other, "#cfc8b8", "#cfc8b8"),
}
