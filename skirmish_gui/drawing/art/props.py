"""Ruins, carts, bales, boats and jetties, seen from above."""

from skirmish_gui.drawing.art import motifs
from skirmish_gui.drawing.art.area import ArtArea
from skirmish_gui.drawing.art.sketch import INK, Sketch, hatching


def ruin(area: ArtArea, sketch: Sketch) -> None:
    sketch.shape(area.shape - area.hem(0.4), "#a19e94")


def cart(area: ArtArea, sketch: Sketch) -> None:
    sketch.lines(hatching(area.shape, 0.3), INK)


def bales(area: ArtArea, sketch: Sketch) -> None:
    sketch.shape(motifs.discs(area.lattice(area.shape, 1.1 + 0.95j), 0.5), "#d9bc6e")


def boat(area: ArtArea, sketch: Sketch) -> None:
    sketch.lines(area.hem(0.15), INK)
    sketch.lines(hatching(area.shape, 0.8, 90), INK)


def jetty(area: ArtArea, sketch: Sketch) -> None:
    sketch.lines(hatching(area.shape, 0.22, 90), INK)
