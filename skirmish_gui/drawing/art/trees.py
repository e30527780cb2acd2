"""Trees, seen from above."""

from typing import Literal, NamedTuple

import numpy as np

from skirmish_gui.drawing.art.motifs import circle, scallops, stamped
from skirmish_gui.drawing.art.sketch import LIGHT_FROM, ComplexPoints, Sketch, curves, strokes
from skirmish_gui.model.terrain.species import Species


class Foliage(NamedTuple):
    name: str
    body: str
    light: str
    edge: str
    speckle: str | None = None  # blossom or autumn leaves
    form: Literal["round", "pine", "cedar"] = "round"


LEAFY = (
    Foliage("leafy 1", "#3f7040", "#588b4c", "#1f3d26"),
    Foliage("leafy 2", "#558844", "#74a455", "#24452a"),
    Foliage("leafy 3", "#6c9a47", "#92b95f", "#2c4d28"),
    Foliage("leafy 4", "#487c48", "#679b58", "#1f3d26"),
    Foliage("leafy 5", "#7fa34b", "#a8c367", "#35522a"),
)
PINE = Foliage("pine", "#2f6252", "#4a8268", "#17352d", form="pine")
CEDAR = Foliage("cedar", "#2b5a45", "#4b8563", "#14301f", form="cedar")
CHERRY = Foliage("cherry", "#eaa9b8", "#fad7dd", "#96506a", "#d4738f")
MAPLE = Foliage("maple", "#c25f30", "#de8c48", "#6f2f18", "#ab4424")
# A wood of one species mixes its shades. A single tree has the first.
SHADES: dict[Species, tuple[Foliage, ...]] = {
    "pine": (
        PINE,
        PINE._replace(name="pale pine", body="#3d755c", light="#5f9877"),
        PINE._replace(name="dark pine", body="#28564c", light="#3f7462"),
    ),
    "cedar": (
        CEDAR,
        CEDAR._replace(name="pale cedar", body="#386b4e", light="#5c9571"),
        CEDAR._replace(name="dark cedar", body="#234d3e", light="#3f7559"),
    ),
    "cherry": (
        CHERRY,
        CHERRY._replace(name="pale cherry", body="#f2c2cc", light="#fde7ea"),
        CHERRY._replace(name="dark cherry", body="#df93a8", light="#f4c3cf"),
    ),
    "maple": (
        MAPLE,
        MAPLE._replace(name="pale maple", body="#d67a38", light="#eda35f"),
        MAPLE._replace(name="dark maple", body="#ad4529", light="#d0703e", speckle="#8f321e"),
    ),
    "broadleaf": (LEAFY[1], LEAFY[0], *LEAFY[2:]),
}
_SHOWY: tuple[Species, ...] = ("cherry", "pine", "maple")

_NEEDLES = circle(26) * np.resize([1.04, 0.76], 27)
_FRONDS = circle(18) * np.resize([1.08, 0.7], 19)
_BOUGHS = np.outer(circle(13)[:-1], [0.14, 0.72])
_PETALS = np.sqrt(np.arange(1, 12) / 19) * np.exp(2.4j * np.arange(1, 12))
_CLUMPS = np.array([0.44 * LIGHT_FROM, 0.36 - 0.22j, -0.24 + 0.33j])
_UNDERSIDE = np.array([-0.3 + 0.1j, -0.2 + 0.42j, 0.42 + 0.4j, 0.33 - 0.1j])


def species_of_tree(species: Species | None, seed: int) -> Species:
    """A single tree's art seed picks its species, unless it has one."""
    return species or _SHOWY[seed % len(_SHOWY)]


def foliage_of_tree(species: Species | None, seed: int) -> Foliage:
    return SHADES[species_of_tree(species, seed)][0]


def crowns(spots: ComplexPoints, poses: ComplexPoints) -> ComplexPoints:
    return stamped(scallops(9, 0.5), spots, poses)


def _plant(sketch: Sketch, foliage: Foliage, spots: ComplexPoints, poses: ComplexPoints) -> None:
    radii = abs(poses)
    lit = spots + LIGHT_FROM * radii * 0.2
    if foliage.form == "cedar":
        # Its tiers narrow to a tip.
        for tier, (size, colour) in enumerate(((1, foliage.body), (0.66, foliage.light))):
            fronds = stamped(_FRONDS, spots, poses * size * np.exp(0.35j * tier))
            sketch.shape(strokes(fronds), colour, foliage.edge)
        sketch.shape(strokes(stamped(_FRONDS, spots, poses * 0.3)), "#79ab88", foliage.edge, 0.02)
        return
    if foliage.form == "pine":
        sketch.shape(strokes(stamped(_NEEDLES, spots, poses)), foliage.body, foliage.edge)
        sketch.wash(strokes(stamped(_NEEDLES, lit, poses * 0.6)), foliage.light)
        sketch.lines(strokes(stamped(_BOUGHS, spots, poses)), foliage.edge, 0.02)
        return
    sketch.shape(curves(crowns(spots, poses)), foliage.body, foliage.edge, 0.035)
    sketch.wash(curves(stamped(scallops(7, 0.5), lit, poses * 0.7)), foliage.light)
    if foliage.speckle:
        sketch.dots(stamped(_PETALS, spots, poses).ravel(), foliage.speckle, 0.08)
        sketch.dots(stamped(_PETALS, lit, -poses * 0.7).ravel(), "#fff1dc", 0.065)
    else:
        clumps = curves(stamped(np.add.outer(_CLUMPS, _UNDERSIDE * 0.72), spots, radii))
        sketch.lines(clumps, foliage.edge, 0.025, 0.55)


def plant(
    sketch: Sketch, foliage: Foliage, spots: ComplexPoints, poses: ComplexPoints, shadow: float = 0
) -> None:
    """Trees of one species whose crowns do not overlap."""
    if len(spots):
        with sketch.standing(foliage.name, spots, poses):
            if shadow:
                sketch.shadow(curves(crowns(spots, poses)), shadow)
            _plant(sketch, foliage, spots, poses)


def specimens(sketch: Sketch, foliage: Foliage, spots: ComplexPoints, poses: ComplexPoints) -> None:
    """Trees that stand alone, with their shadows."""
    plant(sketch, foliage, spots, poses, shadow=0.15)
