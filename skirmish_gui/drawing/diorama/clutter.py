"""Carts, piles of rice bales, and stacks of crates."""

from collections.abc import Iterator

import numpy as np

from skirmish_gui.drawing.art import motifs
from skirmish_gui.drawing.art.area import ArtArea, Box
from skirmish_gui.drawing.art.clutter import (
    DARK_TIMBER,
    PLANKS,
    ROPE,
    STRAW,
    STRAW_EDGE,
    TIMBER,
    Cart,
    bales_in,
    carts_in,
    stacks_in,
)
from skirmish_gui.drawing.art.sketch import INK, Sketch, hatching, strokes
from skirmish_gui.drawing.diorama import solids
from skirmish_gui.drawing.diorama.facets import Facet, in_space
from skirmish_gui.drawing.diorama.solids import Face, Model, Solid

# A bale's cross-section, from low on one side, over its top, to low on the other.
_ROUND = np.exp(1j * np.radians([-70, -20, 25, 68, 112, 155, 200, 250]))
_PILE_PER_BALE = 1.8  # in height, as the top one lies in the hollow between the others
_MOST_CRATES = 4


def _bale(bale: Box, lengthwise: complex, middle: float, radius: float) -> Iterator[Face]:
    """`lengthwise` is 1 or 1j. Its axis is at the height `middle`."""
    heights = middle + radius * _ROUND.imag
    ends = [in_space(bale.spots(lengthwise * (x + 1j * _ROUND.real)), heights) for x in (-1, 1)]
    centre = in_space(bale.middle, middle)
    for n in range(len(_ROUND) - 1):
        first, second = (end[n : n + 2] for end in ends)
        corners = np.array([*first, *second[::-1]])
        strip = Facet(corners, corners.mean(axis=0) - centre, STRAW, STRAW_EDGE, 0.018)
        strip.lines(first + np.multiply.outer([0.22, 0.5, 0.78], second - first), ROPE, 0.04)
        yield strip.face
    for end in ends:
        hub = end.mean(axis=0)
        cap = Facet(end, hub - centre, "#ecd48e", ROPE, 0.035)
        cap.lines(np.stack([end[:4], end[4:]], axis=1), STRAW_EDGE, 0.02)
        cap.patch(hub + (end - hub) * 0.35, STRAW, ROPE, 0.025)
        yield cap.face


def _pile(pile: Box, bottom: float, top: float) -> list[Face]:
    lengthwise = pile.lengthwise
    radius = (top - bottom) / _PILE_PER_BALE / 2
    middles = bottom + radius, bottom + radius, top - radius
    first, second, upper = (
        list(_bale(bale, lengthwise, middle, radius))
        for bale, middle in zip(bales_in(pile), middles, strict=True)
    )
    # The sides that the lower two turn to each other are left out, as either could be in front.
    hidden = (0, 1, 2), (4, 5, 6)
    hidden = hidden if lengthwise == 1 else hidden[::-1]
    lower = [
        face
        for faces, left_out in zip((first, second), hidden, strict=True)
        for n, face in enumerate(faces)
        if n not in left_out
    ]
    return [*lower, *upper]


def _crate_side(sketch: Sketch, length: float, height: float) -> None:
    frame = 0.13 * min(length, height)
    sketch.shape(motifs.rectangles(0, -height, length, 0), TIMBER, INK, 0.04)
    panel = motifs.boxes(frame, frame - height, length - frame, -frame)
    sketch.shape(strokes(panel), PLANKS, DARK_TIMBER, 0.02)
    sketch.lines(strokes(panel[:, [0, 2]]), TIMBER, 0.055)


def _boards(box: Box, height: float, spacing: float) -> Face:
    sketch = Sketch()
    sketch.shape(strokes(box.ring), PLANKS, INK, 0.04)
    sketch.lines(hatching(box.polygon, spacing, 90), DARK_TIMBER, 0.02)
    return solids.sloping_face(0j, height, 0j, sketch)


def _crates(box: Box, height: float) -> Solid:
    """Each is smaller than the one that it stands on."""
    count = motifs.whole_count(height / (1.6 * box.half.real), 1, _MOST_CRATES)
    sizes = 0.8 ** np.arange(count)
    levels = np.append(0, sizes.cumsum()) / sizes.sum() * height
    faces = []
    for size, bottom, top in zip(sizes, levels, levels[1:], strict=False):
        crate = Box(box.middle + box.half * (size - 1) * 0.5, box.half * size)
        *walls, _ = solids.block_faces(crate.ring[:4], bottom, top, _crate_side, PLANKS)
        faces += [*walls, _boards(crate, top, crate.half.real / 2)]
    return Solid(box.ring[:4], 0, height, faces)


def bales(area: ArtArea, height: float) -> Model:
    stacks = []
    for index, (box, is_crates) in enumerate(stacks_in(area)):
        across = min(box.half.real, box.half.imag)
        if is_crates:
            stacks.append(_crates(box, min(height, 1.7 * across) if index % 4 else height))
        else:
            top = min(height, _PILE_PER_BALE * across)
            stacks.append(Solid(box.ring[:4], 0, top, _pile(box, 0, top)))
    return Model(stacks)


def _wheel(box: Box, diameter: float) -> Solid:
    hub, radius = np.array([-0.5j * diameter]), diameter / 2
    sketch = Sketch()
    sketch.lines(
        strokes(hub + np.outer(motifs.circle(10)[:5], [-radius, radius])), DARK_TIMBER, 0.045
    )
    sketch.beam(motifs.discs(hub, radius * 0.92), TIMBER, 0.06)
    sketch.shape(motifs.discs(hub, radius * 0.17), DARK_TIMBER)
    face = solids.upright_face(box.middle, box.middle + 1, 0, sketch, two_sided=True)
    footprint = Box(box.middle, complex(radius, box.half.imag)).ring[:4]
    return Solid(footprint, 0, diameter, [face])


def _plain_side(sketch: Sketch, length: float, height: float) -> None:
    sketch.shape(motifs.rectangles(0, -height, length, 0), TIMBER, INK, 0.035)


def _loaded_cart(parts: Cart, height: float) -> list[Solid]:
    """Its shafts rest on the ground, and its load is as high as the piece."""
    bed, load, shafts, wheels = parts
    diameter = min(0.85 * height, 2.1 * wheels[0].half.real)
    floor = diameter * 0.52
    *sides, _ = solids.block_faces(bed.ring[:4], floor * 0.78, floor, _plain_side, PLANKS)
    faces = [*sides, _boards(bed, floor, bed.half.real / 5), *_pile(load, floor, height)]
    poles = Sketch()
    poles.beam(strokes(shafts.ring[:4]), TIMBER, 0.06)
    slope = -0.8 * floor / (2 * shafts.half.real)
    resting = solids.sloping_face(shafts.ring[0], 0.9 * floor, complex(slope), poles)
    tops = np.array([1, 0, 0, 1]) * floor
    return [
        Solid(bed.ring[:4], 0, height, faces),
        Solid(shafts.ring[:4], 0, tops, [resting._replace(two_sided=True)], casts_shadow=False),
        *(_wheel(wheel, diameter) for wheel in wheels),
    ]


def cart(area: ArtArea, height: float) -> Model:
    carts = [solid for parts in carts_in(area) for solid in _loaded_cart(parts, height)]
    return Model(carts, rigid=True)
