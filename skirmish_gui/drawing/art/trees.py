"""Trees, seen from above."""

from typing import NamedTuple

import numpy as np

from skirmish_gui.drawing.art.motifs import circle, scallops, stamped
from skirmish_gui.drawing.art.sketch import LIGHT_FROM, ComplexPoints, Sketch, curves, strokes


class Species(NamedTuple):
    name: str
    body: str
    light: str
    edge: str
    speckle: str | None = None  # blossom or autumn leaves


LEAFY = (
    Species("leafy 1", "#3f7040", "#588b4c", "#1f3d26"),
    Species("leafy 2", "#558844", "#74a455", "#24452a"),
    Species("leafy 3", "#6c9a47", "#92b95f", "#2c4d28"),
    Species("leafy 4", "#487c48", "#679b58", "#1f3d26"),
    Species("leafy 5", "#7fa34b", "#a8c367", "#35522a"),
)
PINE = Species("pine", "#2f6252", "#4a8268", "#17352d")
CHERRY = Species("cherry", "#eaa9b8", "#fad7dd", "#96506a", "#d4738f")
MAPLE = Species("maple", "#c25f30", "#de8c48", "#6f2f18", "#ab4424")
SPECIMENS = (CHERRY, PINE, MAPLE)  # a single tree's art seed picks one

_NEEDLES = circle(26) * np.resize([1.04, 0.76], 27)
_BOUGHS = np.outer(circle(13)[:-1], [0.14, 0.72])
_PETALS = np.sqrt(np.arange(1, 12) / 19) * np.exp(2.4j * np.arange(1, 12))
_CLUMPS = np.array([0.44 * LIGHT_FROM, 0.36 - 0.22j, -0.24 + 0.33j])
_UNDERSIDE = np.array([-0.3 + 0.1j, -0.2 + 0.42j, 0.42 + 0.4j, 0.33 - 0.1j])


def crowns(spots: ComplexPoints, poses: ComplexPoints) -> ComplexPoints:
    return stamped(scallops(9, 0.5), spots, poses)


def _plant(sketch: Sketch, species: Species, spots: ComplexPoints, poses: ComplexPoints) -> None:
    radii = abs(poses)
    lit = spots + LIGHT_FROM * radii * 0.2
    if species is PINE:
        sketch.shape(strokes(stamped(_NEEDLES, spots, poses)), species.body, species.edge)
        sketch.wash(strokes(stamped(_NEEDLES, lit, poses * 0.6)), species.light)
        sketch.lines(strokes(stamped(_BOUGHS, spots, poses)), species.edge, 0.02)
        return
    sketch.shape(curves(crowns(spots, poses)), species.body, species.edge, 0.035)
    sketch.wash(curves(stamped(scallops(7, 0.5), lit, poses * 0.7)), species.light)
    if species.speckle:
        sketch.dots(stamped(_PETALS, spots, poses).ravel(), species.speckle, 0.08)
        sketch.dots(stamped(_PETALS, lit, -poses * 0.7).ravel(), "#fff1dc", 0.065)
    else:
        clumps = curves(stamped(np.add.outer(_CLUMPS, _UNDERSIDE * 0.72), spots, radii))
        sketch.lines(clumps, species.edge, 0.025, 0.55)


def plant(
    sketch: Sketch, species: Species, spots: ComplexPoints, poses: ComplexPoints, shadow: float = 0
) -> None:
    """Trees of one species whose crowns do not overlap."""
    if len(spots):
        with sketch.standing(species.name, spots, poses):
            if shadow:
                sketch.shadow(curves(crowns(spots, poses)), shadow)
            _plant(sketch, species, spots, poses)


def specimens(sketch: Sketch, species: Species, spots: ComplexPoints, poses: ComplexPoints) -> None:
    """Trees that stand alone, with their shadows."""
    plant(sketch, species, spots, poses, shadow=0.15)
