"""How each kind of terrain stands up, and what of it stays on the ground."""

import cmath
import logging
import math
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import shapely
from PySide6.QtGui import QPainter

from skirmish_gui.drawing.art import trees
from skirmish_gui.drawing.art.area import ArtArea, inside, spaced
from skirmish_gui.drawing.art.sketch import INK, PaintStyle, Sketch
from skirmish_gui.drawing.diorama import buildings, timberwork
from skirmish_gui.drawing.diorama.cutouts import VARIANTS, cutout_of
from skirmish_gui.drawing.diorama.solids import Model, Solid, standing
from skirmish_gui.drawing.fast_paths import draw
from skirmish_gui.drawing.paths import path_of, saved_state
from skirmish_gui.drawing.pieces import (
    PIECES_CACHED,
    DrawnEnd,
    area_of,
    art_key,
    art_of,
    at_full_size,
    paint_piece,
)
from skirmish_gui.drawing.seasons import recoloured
from skirmish_gui.drawing.theme import Theme
from skirmish_gui.model.piece import Piece

_LOWEST = 0.05  # anything lower is painted flat
_HEIGHT_PER_RADIUS = {"boulder": 1.5, "reeds": 2.6, "gravestone": 2.0}  # and for trees:
_TREE_HEIGHT_PER_RADIUS = 4.0
_LEAST_GAPS = {"reeds": 1.1, "bamboo": 1.15}
_SIZE_STEP = 1.12  # sizes are rounded to its powers, so that few pictures serve many trees
_MOST_UPRIGHTS = 120
_MOST_IN_CLUMP = 8
_MOST_STEPS = 3  # above a hill's foot


def _rounded(size: float) -> float:
    return float(_SIZE_STEP ** round(math.log(size, _SIZE_STEP)))


def _uprights(site: ArtArea, sketch: Sketch, tallest: float | None, copies: int = 1) -> list[Solid]:
    """The plan's trees and rocks where they are. They are thinned, as each now hides others."""
    found = [
        (at, each.form, radius, radius * _HEIGHT_PER_RADIUS.get(each.form, _TREE_HEIGHT_PER_RADIUS))
        for each in sketch.uprights
        for at, radius in zip(each.spots.tolist(), each.radii.tolist(), strict=True)
    ]
    if not found:
        return []
    stretch, grain = tallest / max(height for *_, height in found) if tallest else 1.0, site.grain
    if copies > 1:
        found = [
            (spot, form, radius, height)
            for at, form, radius, height in found
            for spot in inside(site.shape, at + site.strays(2 * copies, 1.2 * radius)).tolist()
        ] or found
    gap = max(_LEAST_GAPS.get(found[0][1], 0), 1.65 * min(radius for _, _, radius, _ in found))
    # The plan adds its showiest trees last.
    spots = spaced(np.array([at for at, *_ in reversed(found)]), gap / math.sqrt(copies))
    kept = set(spots[: _MOST_UPRIGHTS * copies].tolist())
    solids = []
    for index, (at, form, radius, height) in enumerate(found):
        if at in kept:
            kept.remove(at)
            cutout = cutout_of(form, index % VARIANTS)
            width = 2.1 * radius if form == "boulder" else height * stretch * 0.8
            if form != "boulder":
                width = min(width, 3.6 * radius / cutout.box.width())
            sides = (_rounded(side * grain) / grain for side in (width, height * stretch))
            solids.append(standing(cutout, at, *sides))
    return solids


def _planted(site: ArtArea, height: float, sketch: Sketch) -> Model:
    return Model(_uprights(site, sketch, height))


def _forest(site: ArtArea, height: float, sketch: Sketch) -> Model:
    """The plan draws a large one with larger trees. Here, each of those is a clump."""
    return Model(_uprights(site, sketch, height, min(max(round(site.grain**2), 1), _MOST_IN_CLUMP)))


def _raised(site: ArtArea, height: float, sketch: Sketch) -> Model:
    """Ground that keeps its plan art, lifted in steps along that art's contours."""
    contours = [contour for contour in sketch.contours if not contour.is_empty]
    chosen = np.linspace(len(contours) - 1, 0, min(len(contours), _MOST_STEPS)).round()
    levels = [site.shape, *(contours[int(index)] for index in chosen[::-1])] * (height >= _LOWEST)
    steps = [(level, height * (n + 1) / len(levels)) for n, level in enumerate(levels)]
    return Model(_uprights(site, sketch, None), terraces=steps)


def _tree(site: ArtArea, height: float) -> Model:
    """Return one tree, with a crown about as wide as its outline."""
    depth = site.inner_point[1]
    cutout = cutout_of(trees.SPECIMENS[site.seed % len(trees.SPECIMENS)].name, site.seed % VARIANTS)
    width = min(max(2.3 * depth, 0.5 * height), 1.1 * height) / cutout.box.width()
    return Model([standing(cutout, site.heart, width, height)])


def _lantern(site: ArtArea, height: float) -> Model:
    at = site.heart
    return Model([standing(cutout_of("lantern"), at, height * 0.85, height)], lamps=[at])


def _well(site: ArtArea, height: float) -> Model:
    at, depth = site.heart, site.inner_point[1]
    return Model([standing(cutout_of("well"), at, min(2.2 * depth, 1.4 * height), height)])


class _Built(NamedTuple):
    """A kind that takes nothing from its plan art."""

    model: Callable[[ArtArea, float], Model]
    pad: PaintStyle  # shows its true outline on the ground


_PAVED = PaintStyle("#cfc6ad", "#6c685e", 0.03)
_FAINT = PaintStyle(INK, alpha=0.07)
_BUILT = {
    "house": _Built(buildings.house, _PAVED),
    "farmhouse": _Built(buildings.farmhouse, PaintStyle("#cdb88a", "#7d5a2c", 0.03)),
    "shrine": _Built(buildings.shrine, _PAVED),
    "wall": _Built(buildings.wall, _PAVED),
    "gate": _Built(buildings.gate, _PAVED),
    "bridge": _Built(timberwork.bridge, _FAINT),
    "fence": _Built(timberwork.fence, _FAINT),
    "torii": _Built(timberwork.torii, _FAINT),
    "tree": _Built(_tree, PaintStyle("#a9b874", "#5c7540", 0.03)),
    "lantern": _Built(_lantern, _PAVED),
    "well": _Built(_well, _PAVED),
}
# Their height is their tallest thing's.
_PLANTED = dict.fromkeys(("garden", "rocks", "graves"), _planted)
_PLANTED |= dict.fromkeys(("wood", "bamboo"), _forest)


@lru_cache(maxsize=PIECES_CACHED)
def _model(key: Piece, height: float) -> tuple[Model, complex]:
    piece = at_full_size(key)
    try:
        site = area_of(piece)
        if piece.kind in _BUILT:
            model = _BUILT[piece.kind].model(site, height / site.grain)
        else:
            make = _PLANTED.get(piece.kind, _raised)
            model = make(site, height / site.grain, art_of(key).sketch)
    except Exception:  # an outline that defeats its kind's model still shows, as a plain block
        logging.getLogger(__name__).info("No model for a %s", piece.kind, exc_info=True)
        return Model(terraces=[(shapely.Polygon(piece.outline, piece.holes), height)]), 1
    return model, cmath.rect(site.grain, math.radians(site.angle))


def _is_flat(piece: Piece) -> bool:
    return piece.standing_height < _LOWEST * piece.scale and piece.kind != "marsh"


def model_of(piece: Piece) -> tuple[Model, complex]:
    """With the factor that turns and scales the model's units to the table's."""
    if _is_flat(piece):
        return Model(), 1
    model, frame = _model(art_key(piece), round(piece.standing_height / piece.scale, 6))
    return model, frame * cmath.rect(piece.scale, math.radians(piece.angle))


def paint_floor(
    painter: QPainter, piece: Piece, theme: Theme, ends: Iterable[DrawnEnd] = ()
) -> None:
    """As the plan has it, but for what stands."""
    if piece.kind not in _BUILT or _is_flat(piece):
        paint_piece(painter, piece, theme, ends, overhead=_is_flat(piece))
        return
    pad = recoloured(_BUILT[piece.kind].pad, theme.season)
    with saved_state(painter):
        look = PaintStyle(None, theme.table_ink, 0.015) if theme.line_art else pad
        draw(painter, path_of(piece.polygon), look, theme.brightness)
