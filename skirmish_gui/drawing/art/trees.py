"""Trees, seen from above."""

from typing import NamedTuple

import numpy as np

from skirmish_gui.drawing.art.motifs import circle, dashes, scallops, stamped
from skirmish_gui.drawing.art.sketch import LIGHT_FROM, Sketch, Spots, curves, strokes


class Species(NamedTuple):
    body: str
    light: str
    edge: str
    form: str = "leafy"  # or "needles" or "blossom"


LEAFY = (
    Species("#3f7040", "#588b4c", "#1f3d26"),
    Species("#558844", "#74a455", "#24452a"),
    Species("#6c9a47", "#92b95f", "#2c4d28"),
    Species("#487c48", "#679b58", "#1f3d26"),
    Species("#7fa34b", "#a8c367", "#35522a"),
)
PINE = Species("#2f6252", "#4a8268", "#17352d", "needles")
CHERRY = Species("#eaa9b8", "#fad7dd", "#96506a", "blossom")
MAPLE = Species("#cb4f2e", "#ea8544", "#6f2618")

_NEEDLES = circle(26) * np.resize([1.04, 0.76], 27)
_BOUGHS = np.outer(circle(13)[:-1], [0.14, 0.72])
_PETALS = np.array([0.1, 0.55j, -0.5 + 0.2j, -0.25 - 0.5j, 0.42 - 0.42j, 0.62 + 0.22j])
# Two arcs on the shaded side, the way that a brush suggests clumps of leaves.
_CLUMPS = np.array([[0.22j, 0.1 + 0.52j, 0.46 + 0.46j, 0.44 + 0.14j]]) + [[0.12 - 0.1j], [-0.5]]


def crowns(spots: Spots, poses: Spots) -> Spots:
    return stamped(scallops(9, 0.5), spots, poses)


def plant(sketch: Sketch, species: Species, spots: Spots, poses: Spots) -> None:
    """Trees of one species whose crowns do not overlap."""
    if not len(spots):
        return
    radii = abs(poses)
    lit = spots + LIGHT_FROM * radii * 0.2
    if species.form == "needles":
        sketch.thing(strokes(stamped(_NEEDLES, spots, poses)), species.body, species.edge)
        sketch.wash(strokes(stamped(_NEEDLES, lit, poses * 0.6)), species.light)
        sketch.lines(strokes(stamped(_BOUGHS, spots, poses)), species.edge, 0.02)
        return
    sketch.thing(curves(crowns(spots, poses)), species.body, species.edge, 0.035)
    sketch.wash(curves(stamped(scallops(7, 0.5), lit, poses * 0.66)), species.light)
    if species.form == "blossom":
        petals = stamped(_PETALS, spots, poses).ravel()
        sketch.lines(dashes(petals, 0.012), "#cf6685", 0.07)
    else:
        sketch.lines(curves(stamped(_CLUMPS, spots, radii)), species.edge, 0.025, 0.6)


def specimens(sketch: Sketch, species: Species, spots: Spots, poses: Spots) -> None:
    """Trees that stand alone, with their shadows."""
    sketch.shadow(curves(crowns(spots, poses)), 0.15)
    plant(sketch, species, spots, poses)
