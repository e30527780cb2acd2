"""Carts, bales and crates from above, and how each is laid out on its base."""

import math
from typing import NamedTuple

import numpy as np

from skirmish_gui.drawing.art import motifs
from skirmish_gui.drawing.art.area import ArtArea, Box
from skirmish_gui.drawing.art.sketch import INK, Sketch, as_lines, curves, hatching, strokes

STRAW, STRAW_EDGE, ROPE = "#dfc173", "#8a6a2c", "#5d4226"
PLANKS, TIMBER, DARK_TIMBER = "#c89a60", "#8b6232", "#4a3324"

_STACK_SIDE, _MOST_STACKS = 1.3, 24
_ROOM_FOR_A_CART, _MOST_CARTS = 2.8 + 1.6j, 12
_CART_SLIMNESS = 0.4, 0.7  # the least and the greatest width, as shares of its length
# This is half of the curve round a bale.
_BALE = np.array([-0.7 - 1j, -0.3 - 1.08j, 0.3 - 1.08j, 0.7 - 1j, 1.1 - 0.9j, 1.1 + 0.9j])


class Cart(NamedTuple):
    """A handcart's shafts point towards +x."""

    bed: Box
    load: Box
    shafts: Box
    wheels: tuple[Box, Box]


class Stack(NamedTuple):
    box: Box
    is_crates: bool  # or else it is a pile of bales


def _grid(area: ArtArea, cell: complex, most: int) -> tuple[float, float]:
    """Return how many such cells go into its length and its width. Past `most`, they grow."""
    columns, rows = area.length / cell.real, area.width / cell.imag
    growth = max(1, math.sqrt(columns * rows / most), columns / most, rows / most)
    return columns / growth, rows / growth


def _cart_in(cell: Box) -> Cart:
    room = cell.part(0.03, 0.97, 0.05, 0.95).half
    least, most = _CART_SLIMNESS
    half = complex(min(room.real, room.imag / least), min(room.imag, room.real * most))
    whole = Box(cell.middle, half)
    return Cart(
        bed=whole.part(0, 0.66, 0.15, 0.85),
        load=whole.part(0.08, 0.56, 0.19, 0.81),
        shafts=whole.part(0.66, 1, 0.2, 0.8),
        wheels=(whole.part(0.13, 0.53, 0.02, 0.11), whole.part(0.13, 0.53, 0.89, 0.98)),
    )


def carts_in(area: ArtArea) -> list[Cart]:
    """A base with room for several holds a baggage train."""
    columns, rows = (max(1, int(count)) for count in _grid(area, _ROOM_FOR_A_CART, _MOST_CARTS))
    return [_cart_in(cell) for cell in area.cells(columns, rows).values()]


def stacks_in(area: ArtArea) -> list[Stack]:
    """Crates and bales take turns, in rows that fill the base. The first is crates."""
    columns, rows = _grid(area, _STACK_SIDE * (1 + 1j), _MOST_STACKS)
    cells = area.cells(max(2, round(columns)), max(1, round(rows)))
    first = sum(min(cells))
    stacks = []
    for (column, row), cell in cells.items():
        box = cell.part(0.05, 0.95, 0.05, 0.95)
        is_crates = (column + row - first) % 2 == 0
        stacks.append(Stack(_squared(box) if is_crates else box, is_crates))
    return stacks


def _squared(box: Box) -> Box:
    half = min(box.half.real, box.half.imag)
    return Box(box.middle, complex(half, half) * 0.92)


def bales_in(pile: Box) -> list[Box]:
    """Return two that lie side by side along the pile's longer side, and one on top of those."""
    spans = (0, 0.5), (0.5, 1), (0.25, 0.75)
    if pile.lengthwise == 1:
        return [pile.part(0, 1, start, end) for start, end in spans]
    return [pile.part(start, end, 0, 1) for start, end in spans]


def _pile(sketch: Sketch, pile: Box) -> None:
    outline = np.array([*_BALE, *-_BALE, _BALE[0]])
    straws = np.add.outer(np.array([-0.55j, 0, 0.55j]), [-0.9, 0.9])
    ropes = np.add.outer([-0.52, 0, 0.52], [-1.04j, 1.04j])
    turn = pile.lengthwise
    for bale in bales_in(pile):
        body = curves(bale.spots(outline * turn * 0.97))
        sketch.shadow(body, 0.07)
        sketch.shape(body, STRAW, ROPE, 0.04)
        sketch.texture(strokes(bale.spots(straws * turn)), STRAW_EDGE, 0.022, 0.6)
        sketch.lines(strokes(bale.spots(ropes * turn * 0.97)), ROPE, 0.05)


def _crate(sketch: Sketch, crate: Box) -> None:
    sketch.shadow(strokes(crate.ring), 0.09)
    sketch.shape(strokes(crate.ring), TIMBER, INK, 0.045)
    lid = crate.part(0.13, 0.87, 0.13, 0.87)
    sketch.shape(strokes(lid.ring), PLANKS, DARK_TIMBER, 0.025)
    sketch.lines(hatching(lid.polygon, lid.half.imag / 2), DARK_TIMBER, 0.02)
    sketch.beam(as_lines(lid.ring[None, [0, 2]]), TIMBER, crate.half.real * 0.18, DARK_TIMBER)


def _loose_straw(area: ArtArea, sketch: Sketch) -> None:
    spots = area.scatter(area.shape, 0.4)
    sketch.texture(motifs.dashes(spots, area.poses(len(spots), 0.05, 0.12)), "#a8894a", 0.022)


def bales(area: ArtArea, sketch: Sketch) -> None:
    _loose_straw(area, sketch)
    for box, is_crates in stacks_in(area):
        (_crate if is_crates else _pile)(sketch, box)


def _loaded_cart(sketch: Sketch, parts: Cart) -> None:
    bed, load, shafts, wheels = parts
    girth = min(0.1, bed.half.imag * 0.2)
    sketch.shadow(strokes(bed.ring), 0.1)
    axle = np.array([wheel.middle for wheel in wheels])
    sketch.beam(strokes(axle), DARK_TIMBER, girth)
    sketch.beam(strokes(shafts.ring[:4]), TIMBER, girth)
    sketch.shape(strokes(bed.ring), PLANKS, INK, 0.045)
    sketch.lines(hatching(bed.polygon, bed.half.real / 5, 90), DARK_TIMBER, 0.022)
    sketch.solid(strokes(np.array([wheel.ring for wheel in wheels])), DARK_TIMBER)
    _pile(sketch, load)


def cart(area: ArtArea, sketch: Sketch) -> None:
    _loose_straw(area, sketch)
    for parts in carts_in(area):
        _loaded_cart(sketch, parts)
