"""How each kind of terrain stands up, and what of it stays on the ground."""

import cmath
import logging
import math
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from PySide6.QtGui import QPainter

from skirmish_gui.drawing import pieces
from skirmish_gui.drawing.art import trees
from skirmish_gui.drawing.art.area import ArtArea, inside, spaced
from skirmish_gui.drawing.art.sketch import INK, ComplexPoints, PaintStyle, Sketch
from skirmish_gui.drawing.diorama import buildings, clutter, ruins, timberwork, tower, waterside
from skirmish_gui.drawing.diorama.cutouts import VARIANTS, cutout_of
from skirmish_gui.drawing.diorama.solids import Model, Solid, cutout_solid
from skirmish_gui.drawing.fast_paths import draw
from skirmish_gui.drawing.paths import path_of, saved_state
from skirmish_gui.drawing.piece_cache import PieceCache
from skirmish_gui.drawing.seasons import recoloured
from skirmish_gui.drawing.theme import Theme
from skirmish_gui.model.terrain.piece import Piece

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


class _Upright(NamedTuple):
    at: complex
    form: str
    radius: float

    @property
    def height(self) -> float:
        return self.radius * _HEIGHT_PER_RADIUS.get(self.form, _TREE_HEIGHT_PER_RADIUS)


def _uprights(area: ArtArea, sketch: Sketch, tallest: float | None, copies: int = 1) -> list[Solid]:
    """Stand up the plan's trees and rocks. They are thinned, as each now hides others."""
    found = [
        _Upright(at, each.form, radius)
        for each in sketch.uprights
        for at, radius in zip(each.spots.tolist(), each.radii.tolist(), strict=True)
    ]
    if not found:
        return []
    stretch = tallest / max(each.height for each in found) if tallest else 1.0
    if copies > 1:
        found = [
            _Upright(spot, form, radius)
            for at, form, radius in found
            for spot in inside(area.shape, at + area.offsets(2 * copies, 1.2 * radius)).tolist()
        ] or found
    gap = max(_LEAST_GAPS.get(found[0].form, 0), 1.65 * min(each.radius for each in found))
    # The plan adds its showiest trees last.
    spots = spaced(np.array([each.at for each in reversed(found)]), gap / math.sqrt(copies))
    kept = set(spots[: _MOST_UPRIGHTS * copies].tolist())
    solids = []
    for index, each in enumerate(found):
        if each.at in kept:
            kept.remove(each.at)
            cutout = cutout_of(each.form, index % VARIANTS)
            height = each.height * stretch
            width = min(height * 0.8, 3.6 * each.radius / cutout.box.width())
            if each.form == "boulder":
                width = 2.1 * each.radius
            sides = (_rounded(side * area.grain) / area.grain for side in (width, height))
            solids.append(cutout_solid(cutout, each.at, *sides))
    return solids


def _planted(area: ArtArea, height: float, sketch: Sketch) -> Model:
    return Model(_uprights(area, sketch, tallest=height))


def _forest(area: ArtArea, height: float, sketch: Sketch) -> Model:
    """The plan draws a large one with larger trees. Here, each of those is a clump."""
    copies = min(max(round(area.grain**2), 1), _MOST_IN_CLUMP)
    return Model(_uprights(area, sketch, height, copies))


def _raised(area: ArtArea, height: float, sketch: Sketch) -> Model:
    """The ground keeps its plan art, and is lifted in steps along that art's contours."""
    contours = [contour for contour in sketch.contours if not contour.is_empty]
    chosen = np.linspace(len(contours) - 1, 0, min(len(contours), _MOST_STEPS)).round()
    levels = [area.shape, *(contours[int(index)] for index in chosen[::-1])]
    steps = [(level, height * (n + 1) / len(levels)) for n, level in enumerate(levels)]
    return Model(_uprights(area, sketch, None), terraces=steps if height >= _LOWEST else ())


def _block(area: ArtArea, height: float, sketch: Sketch) -> Model:
    return _raised(area, height, sketch)._replace(terrace_colour="#c4bdad", terrace_shade="#9d9585")


def _ruin(area: ArtArea, height: float, sketch: Sketch) -> Model:
    return Model([*ruins.ruined_walls(area, height), *_uprights(area, sketch, None)], rigid=True)


def _tree(area: ArtArea, height: float) -> Model:
    """Return one tree, with a crown about as wide as its outline."""
    foliage = trees.foliage_of_tree(area.species, area.seed)
    cutout = cutout_of(foliage.name, area.seed % VARIANTS)
    widest = 0.6 if foliage.form == "cedar" else 1.1
    width = min(max(2.3 * area.depth, 0.5 * height), widest * height) / cutout.box.width()
    return Model([cutout_solid(cutout, area.centre, width, height)])


def _lantern(area: ArtArea, height: float) -> Model:
    solid = cutout_solid(cutout_of("lantern"), area.centre, height * 0.85, height)
    return Model([solid], lamps=[area.centre])


def _well(area: ArtArea, height: float) -> Model:
    width = min(2.2 * area.depth, 1.4 * height)
    return Model([cutout_solid(cutout_of("well"), area.centre, width, height)])


_PAVED = PaintStyle("#cfc6ad", "#6c685e", 0.03)
_FAINT = PaintStyle(INK, alpha=0.07)
# These kinds have a model of their own, over a floor that shows their true outline.
_OWN_MODELS = {
    "house": (buildings.house, _PAVED),
    "farmhouse": (buildings.farmhouse, PaintStyle("#cdb88a", "#7d5a2c", 0.03)),
    "shrine": (buildings.shrine, _PAVED),
    "tower": (tower.tower, _PAVED),
    "wall": (buildings.wall, _PAVED),
    "gate": (buildings.gate, _PAVED),
    "bridge": (timberwork.bridge, _FAINT),
    "fence": (timberwork.fence, _FAINT),
    "torii": (timberwork.torii, _FAINT),
    "cart": (clutter.cart, _FAINT),
    "bales": (clutter.bales, _FAINT),
    "boat": (waterside.boat, _FAINT),
    "jetty": (waterside.jetty, _FAINT),
    "tree": (_tree, PaintStyle("#a9b874", "#5c7540", 0.03)),
    "lantern": (_lantern, _PAVED),
    "well": (_well, _PAVED),
}
# These stand up what is in their plan art. So does any other kind, which is `_raised`.
_MODELS_FROM_ART = dict.fromkeys(("garden", "rocks", "graves"), _planted)
_MODELS_FROM_ART |= {"wood": _forest, "bamboo": _forest, "ruin": _ruin, "other": _block}
_NEVER_FLAT = ("marsh",)  # its reeds stand, though it has no height


class PlacedModel(NamedTuple):
    model: Model
    pose: complex  # turns and scales the model's units to the table's
    piece: Piece

    def on_table(self, spots: ComplexPoints) -> ComplexPoints:
        return complex(*self.piece.position) + self.pose * spots


@PieceCache
def _model(key: Piece, height: float) -> tuple[Model, complex]:
    piece = pieces.at_full_size(key)
    try:
        area = pieces.area_of(piece)
        if piece.kind in _OWN_MODELS:
            make, _ = _OWN_MODELS[piece.kind]
            model = make(area, height / area.grain)
        else:
            stand_up = _MODELS_FROM_ART.get(piece.kind, _raised)
            model = stand_up(area, height / area.grain, pieces.art_of(key).sketch)
            model = model._replace(on_plan_art=True)
    except Exception:  # an outline that defeats its kind's model still shows, as a plain block
        logging.getLogger(__name__).info("No model for a %s", piece.kind, exc_info=True)
        return Model(terraces=[(piece.footprint.polygon, height)]), 1
    return model, cmath.rect(area.grain, math.radians(area.angle))


def _is_flat(piece: Piece) -> bool:
    return piece.standing_height < _LOWEST * piece.scale and piece.kind not in _NEVER_FLAT


def model_of(piece: Piece) -> PlacedModel:
    if _is_flat(piece):
        return PlacedModel(Model(), 1, piece)
    model, pose = _model(pieces.art_key(piece), round(piece.standing_height / piece.scale, 6))
    return PlacedModel(model, pose * cmath.rect(piece.scale, math.radians(piece.angle)), piece)


def paint_floor(
    painter: QPainter, piece: Piece, theme: Theme, ends: Iterable[pieces.DrawnEnd] = ()
) -> None:
    """Paint a piece as the plan has it, but for what stands."""
    if piece.kind not in _OWN_MODELS or _is_flat(piece):
        pieces.paint_piece(painter, piece, theme, ends, overhead=_is_flat(piece))
        return
    pieces.paint_paper_mark(painter, piece, theme)
    _, floor = _OWN_MODELS[piece.kind]
    outline = PaintStyle(None, theme.table_ink, 0.015)
    look = outline if theme.line_art else recoloured(floor, theme.season)
    with saved_state(painter):
        draw(painter, path_of(piece.polygon), look, theme.brightness)
