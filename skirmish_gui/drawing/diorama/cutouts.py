"""Trees, rocks and other round things, seen from the side. Each is about one unit high."""

from collections.abc import Callable
from functools import cache, partial
from itertools import chain

import numpy as np

from skirmish_gui.drawing.art import motifs, trees
from skirmish_gui.drawing.art.motifs import mirrored, rectangles
from skirmish_gui.drawing.art.sketch import INK, ComplexPoints, Sketch, curves, strokes
from skirmish_gui.drawing.art.trees import Foliage
from skirmish_gui.drawing.diorama.solids import EDGE, WINDOW, Cutout

VARIANTS = 2  # of each form; most are mirror images

_BARK, _STONE, _STONE_EDGE, _WOOD = "#6b4a2f", "#aeada6", "#3b3935", "#a9793f"


def _trunk(sketch: Sketch, spine: list[complex], girth: float) -> None:
    middle = np.array(spine)
    halves = girth * np.linspace(1, 0.35, len(spine)) * np.append(1.5, np.ones(len(spine) - 1))
    outline = [*(middle - halves), *(middle + halves)[::-1], middle[0] + 0.02j]
    sketch.shape(strokes(np.array([*outline, outline[0]])), _BARK, INK, 0.04)


def _clump(at: complex, size: complex, lobes: int, turn: float) -> ComplexPoints:
    """`size` is half its width and, as the imaginary part, half its height."""
    ring = motifs.scallops(lobes, 0.5) * np.exp(1j * turn)
    return at + motifs.squashed(ring, size.real, size.imag)


def _broadleaf(foliage: Foliage, sketch: Sketch, variant: int) -> None:
    side = -1 if variant else 1
    _trunk(sketch, [0, 0.012 * side - 0.12j, -0.015 * side - 0.3j, -0.55j], 0.036)
    _trunk(sketch, [-0.2j, 0.07 * side - 0.32j, 0.16 * side - 0.45j], 0.014)
    upper = (0.03, -0.81, 0.19), (-0.17, -0.66, 0.18), (0.18, -0.62, 0.17)  # x, y and radius
    lower = (-0.19, -0.46, 0.14), (0.2, -0.44, 0.13), (0.0, -0.53, 0.2)
    for index, (x, y, radius) in enumerate(upper + lower):
        at = complex(x * side, y)
        size = radius * (1.08 + 1j)
        sketch.shape(curves(_clump(at, size, 9, index)), foliage.body, foliage.edge, EDGE)
        lit = at - radius * (0.16 + 0.22j)
        sketch.wash(curves(_clump(lit, size * 0.68, 7, index)), foliage.light)
        if foliage.speckle:
            petals = at + radius * 0.8 * np.sqrt(np.arange(9) / 9) * np.exp(2.4j * np.arange(9))
            sketch.dots(petals, foliage.speckle, 0.07)
            sketch.dots(2 * lit - petals[:5], "#fff6e6", 0.06)
        else:
            leaves = at + radius * np.array([0.35 + 0.3j, -0.3 + 0.45j, 0.3 - 0.25j])
            arc = np.array([-1, -0.7 + 0.9j, 0.7 + 0.9j, 1])
            sketch.lines(curves(motifs.stamped(arc, leaves, radius * 0.2)), foliage.edge, 0.025)


def _pine(foliage: Foliage, sketch: Sketch, variant: int) -> None:
    """Draw a crooked trunk with level pads of needles."""
    side = -1 if variant else 1
    spine = [0, 0.03 - 0.14j, -0.04 - 0.32j, 0.05 - 0.52j, -0.02 - 0.72j, 0.01 - 0.92j]
    _trunk(sketch, [complex(at.real * side, at.imag) for at in spine], 0.036)
    pads = [(0.2, -0.42, 0.17), (-0.2, -0.54, 0.2), (0.17, -0.66, 0.2), (-0.12, -0.78, 0.17)]
    for x, y, _ in pads:
        sketch.lines(strokes(np.array([(y + 0.14) * 1j, complex(x * side, y + 0.04)])), INK, 0.07)
    for index, (x, y, half) in enumerate([*pads, (0.03, -0.91, 0.17)]):
        at = complex(x * side, y)
        size = complex(half, 0.09)
        sketch.shape(curves(_clump(at, size, 11, index)), foliage.body, foliage.edge, EDGE)
        sketch.wash(curves(_clump(at - 0.02 - 0.025j, size * 0.7, 9, index)), foliage.light)
        fans = at + np.array([-0.55, 0, 0.55]) * half + 0.04j
        sketch.lines(motifs.tufts(fans, 0.07, blades=5), foliage.edge, 0.02)


def _cedar(foliage: Foliage, sketch: Sketch, variant: int) -> None:
    """Draw a straight trunk under a spire of drooping tiers."""
    _trunk(sketch, [0, -0.15j, -0.4j], 0.032)
    lean = 0.012 if variant else -0.012
    hem = np.linspace(1, -1, 9) + 1j * np.array(
        [0, -0.14, 0.12, -0.06, 0.18, -0.06, 0.12, -0.14, 0]
    )
    tier = np.array([-1j, 0.42 - 0.42j, *hem, -0.42 - 0.42j, -1j])
    sunlit = np.array([-0.9j, -0.36 - 0.4j, -0.8 - 0.08j, -0.4 - 0.12j, -0.12 - 0.05j, 0.04 - 0.4j])
    for index, (foot, half) in enumerate(((0.22, 0.27), (0.4, 0.225), (0.57, 0.175), (0.73, 0.12))):
        at, tall = lean * (-1) ** index - 1j * foot, min(0.36, 1 - foot)
        outline = strokes(at + motifs.squashed(tier, half, tall))
        sketch.shape(outline, foliage.body, foliage.edge, EDGE)
        sketch.wash(strokes(at + motifs.squashed(sunlit, half, tall)), foliage.light)


def _bamboo(sketch: Sketch, variant: int) -> None:
    side = -1 if variant else 1
    leaf = np.array([0, 0.45 + 0.14j, 1, 0.45 - 0.14j, 0])
    spray = np.outer(np.exp(1j * np.array([-0.3, 0.35, 1.0, 2.2, 2.8, 3.5])), leaf)
    for foot, tip, colour in (
        (-0.08 - 0.02j, -0.17 - 0.82j, "#5f9147"),
        (0.09 - 0.01j, 0.16 - 0.9j, "#8db655"),
        (0.02j, -0.02 - 0.98j, "#b3cf6e"),
    ):
        share = np.linspace(0, 1, 8)
        bend = foot.real + (tip - foot).real * share**2
        cane = side * bend + 1j * np.linspace(foot.imag, tip.imag, 8)
        sketch.beam(strokes(cane), "#b9c872", 0.055, "#2c4d28")
        sketch.lines(motifs.dashes(cane[1:5], 0.016), "#2c4d28", 0.03)
        sizes = np.array([0.11, 0.14, 0.14, 0.11]) * np.exp(0.3j * np.array([1, -1, 1, 0]))
        sketch.shape(strokes(motifs.stamped(spray, cane[4:], sizes)), colour, "#2c4d28", 0.025)


def _boulder(sketch: Sketch, variant: int) -> None:
    def part(*points: complex) -> ComplexPoints:
        shape = np.array(points)
        return -shape.conj() if variant else shape

    skyline = (-0.52 + 0.05j, -0.46 - 0.45j, -0.3 - 0.62j, -0.14 - 1j, 0.14 - 0.94j, 0.3 - 0.6j)
    foot = (0.44 - 0.48j, 0.53, 0.36 + 0.22j, 0.02 + 0.3j, -0.34 + 0.23j)
    outline = strokes(part(*skyline, *foot, skyline[0]))
    sketch.shape(outline, "#9b9a94", _STONE_EDGE, EDGE)
    crease = (0.02 + 0.3j, 0.1 - 0.2j, -0.02 - 0.6j)
    right, left = (*crease, *skyline[4:], *foot[:3]), (*crease, *skyline[3::-1], foot[-1])
    sketch.wash(strokes(part(*(left if variant else right))), "#3c4048", 0.3)
    sketch.wash(strokes(part(*skyline[2:5], crease[2])), "#fffdf2", 0.5)
    sketch.wash(strokes(part(-0.5 + 0.05j, -0.3 - 0.05j, -0.12 + 0.27j, foot[-1])), "#7f9457")
    cracks = [crease, (crease[2], -0.3 - 0.62j, -0.26 - 0.2j), (0.3 - 0.6j, 0.26 - 0.25j, 0.34)]
    sketch.lines(strokes(np.array([part(*crack) for crack in cracks])), _STONE_EDGE, 0.03)
    sketch.lines(outline, _STONE_EDGE, EDGE)


def _reeds(sketch: Sketch, variant: int) -> None:
    sketch.lines(motifs.tufts(np.array([0j]), 1, blades=5), "#35582c", 0.04)
    head = np.array([(0.25 - 0.5 * variant) - 0.9j])
    sketch.lines(motifs.dashes(head, 0.1j), ("#6b3f22", "#6d55a8")[variant], 0.09)


def _gravestone(sketch: Sketch, variant: int) -> None:
    if variant:  # a wooden memorial tablet behind it
        sketch.shape(rectangles(0.2, -1.15, 0.31, -0.1), "#e6cd9a", _STONE_EDGE, 0.025)
    sketch.shape(rectangles(-0.36, -0.16, 0.36, 0.1), "#7f8082", _STONE_EDGE, 0.035)
    stele = mirrored(-0.2 - 0.1j, -0.2 - 0.84j, -0.1 - 0.96j)
    sketch.shape(stele, "#c2c2be", _STONE_EDGE, 0.04)
    sketch.wash(rectangles(0.09, -0.84, 0.18, -0.12), _STONE_EDGE, 0.25)
    sketch.lines(motifs.dashes(np.array([-0.7j, -0.5j, -0.3j]) - 0.03, 0.06j), _STONE_EDGE, 0.035)


def _lantern(sketch: Sketch, _: int) -> None:
    for half in (
        (-0.24 + 0.06j, -0.24 - 0.04j, -0.14 - 0.1j),
        (-0.08 - 0.08j, -0.07 - 0.4j),
        (-0.1 - 0.38j, -0.22 - 0.45j, -0.22 - 0.5j),
        (-0.16 - 0.5j, -0.16 - 0.73j),
        (-0.26 - 0.7j, -0.36 - 0.78j, -0.2 - 0.8j, -0.05 - 0.92j),
        (-0.04 - 0.92j, -0.06 - 0.97j, -0.005 - 1.05j),
    ):
        sketch.shape(mirrored(*half), _STONE, _STONE_EDGE, 0.04)
    sketch.shape(rectangles(-0.09, -0.68, 0.09, -0.54), WINDOW, _STONE_EDGE, 0.025)


def _well(sketch: Sketch, _: int) -> None:
    rim = motifs.squashed(motifs.circle(24), 0.42, 0.22)
    front = np.concatenate([rim[:13], rim[12::-1] - 0.25j, rim[:1]])
    sketch.shape(strokes(front), "#9b998f", _STONE_EDGE, EDGE)
    sketch.lines(strokes(np.add.outer(rim[2:12:2], [0, -0.25j])), _STONE_EDGE, 0.025)
    sketch.shape(strokes(rim - 0.25j), "#c4c1b5", _STONE_EDGE, EDGE)
    sketch.shape(strokes(rim * 0.7 - 0.25j), "#2f5568", _STONE_EDGE, 0.03)
    sketch.shape(rectangles([-0.4, 0.33], -0.85, [-0.33, 0.4], -0.22), _WOOD, INK, 0.035)
    sketch.lines(strokes(np.array([-0.8j, -0.5j])), INK, 0.03)
    sketch.shape(rectangles(-0.07, -0.55, 0.07, -0.42), "#e6cd9a", INK, 0.035)
    sketch.shape(mirrored(-0.54 - 0.76j, -0.4 - 1.02j), "#8b6232", INK, EDGE)
    boards = np.linspace(-0.3, 0.3, 5)
    sketch.lines(strokes(np.stack([boards - 1.02j, boards * 1.35 - 0.76j], axis=1)), INK, 0.02)


_TREE_FORMS = {"round": _broadleaf, "pine": _pine, "cedar": _cedar}
_GROWING: dict[str, Callable[[Sketch, int], None]] = {
    **{each.name: partial(_TREE_FORMS[each.form], each) for each in chain(*trees.SHADES.values())},
    "bamboo": _bamboo,
    "reeds": _reeds,
}
_STILL = {"boulder": _boulder, "gravestone": _gravestone, "lantern": _lantern, "well": _well}


@cache
def cutout_of(form: str, variant: int = 0) -> Cutout:
    sketch = Sketch()
    (_GROWING | _STILL)[form](sketch, variant)
    return Cutout(sketch.marks, grows=form in _GROWING)
