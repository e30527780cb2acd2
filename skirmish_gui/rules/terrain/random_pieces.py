"""New pieces of terrain: a random outline of the right kind, brought to a legal size."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

import numpy as np
import shapely

from skirmish_gui.model.geometry import Floats, Ring, to_ring
from skirmish_gui.model.piece import CentreLine, Piece
from skirmish_gui.model.terrain import Size
from skirmish_gui.rules.terrain import outlines
from skirmish_gui.rules.terrain.outlines import Outline

ART_SEEDS = 1 << 30

_DECIMALS = 3
# A right angle keeps its corner, and a hairpin grows no spike.
_MITRE_LIMIT = 2
_Range = tuple[float, float]


class _Recipe(NamedTuple):
    plan: Callable[[Random], Outline]
    span: _Range  # between the two farthest points; short of the limit, to allow for rounding
    width: _Range | None = None  # if given, the plan is a centre line


def _sizes(
    small: Callable[[Random], Outline],
    large: Callable[[Random], Outline] | None = None,
    *,
    least: float = 5.2,
    most: float = 5.99,
    widths: tuple[_Range, _Range] | tuple[None, None] = (None, None),
) -> dict[Size, _Recipe]:
    return {
        "small": _Recipe(small, (least, most), widths[0]),
        "large": _Recipe(large or small, (10.2, 11.99), widths[1]),
    }


_RECIPES: dict[str, dict[Size, _Recipe]] = {
    "house": _sizes(
        lambda rng: outlines.building(rng, "IILLT"), lambda rng: outlines.building(rng, "ILLTTUU")
    ),
    "wall": _sizes(
        lambda rng: outlines.barrier(rng, "ILLV"),
        lambda rng: outlines.barrier(rng, "ILLUUVZ"),
        widths=((0.8, 0.9), (0.85, 0.95)),
    ),
    "garden": _sizes(outlines.garden, least=5.5),
    "field": _sizes(outlines.plot, least=5.5),
    "stream": _sizes(
        lambda rng: outlines.meander(rng, 0.8, 2.8),
        lambda rng: outlines.meander(rng, 0.95, 3.4),
        least=5.5,
        widths=((1.15, 1.35), (1.3, 1.6)),
    ),
    "paddy": _sizes(outlines.paddies, least=5.5),
    "farmhouse": _sizes(
        lambda rng: outlines.building(rng, "IIL"), lambda rng: outlines.building(rng, "ILLT")
    ),
    "wood": _sizes(lambda rng: outlines.blob(rng, 0.4, 4), lambda rng: outlines.blob(rng, 0.52, 5)),
    "marsh": _sizes(
        lambda rng: outlines.blob(rng, 0.5, 5), lambda rng: outlines.blob(rng, 0.52, 5)
    ),
    "hill": _sizes(
        lambda rng: outlines.blob(rng, 0.27, 4), lambda rng: outlines.blob(rng, 0.33, 5)
    ),
    "river": _sizes(
        lambda rng: outlines.meander(rng, 0.36, 1.8),
        lambda rng: outlines.meander(rng, 0.6, 2.4),
        least=5.7,
        widths=((2.5, 2.8), (3.0, 3.6)),
    ),
    "shrine": _sizes(lambda rng: outlines.building(rng, "IT"), least=4.6),
    "rocks": _sizes(outlines.crag, least=3.5),
    "road": _sizes(lambda rng: outlines.meander(rng, 0.3, 1.8), widths=((2.0, 2.3), (2.2, 2.5))),
    "bridge": _sizes(
        lambda rng: outlines.rectangle(rng, 0.4, 0.5),
        lambda rng: outlines.rectangle(rng, 0.24, 0.3),
    ),
    "ford": _sizes(lambda rng: outlines.chamfered(rng, 0.5, 0.65), least=4.6),
    "torii": _sizes(
        lambda rng: outlines.chamfered(rng, 0.62, 0.72),
        lambda rng: outlines.chamfered(rng, 0.25, 0.3),
        least=3.8,
    ),
    "fence": _sizes(
        lambda rng: outlines.barrier(rng, "IILV"),
        lambda rng: outlines.barrier(rng, "ILUVZ"),
        widths=((0.6, 0.7), (0.6, 0.7)),
    ),
    "pond": _sizes(lambda rng: outlines.blob(rng, 0.3, 4), least=4.6),
    "bamboo": _sizes(lambda rng: outlines.blob(rng, 0.3, 4)),
    "tree": _sizes(outlines.crown, least=2.4, most=3.2),
    "graves": _sizes(lambda rng: outlines.chamfered(rng, 0.6, 0.8), least=4.2),
    "lantern": _sizes(lambda _: outlines.regular(6), least=1.15, most=1.2),
    "well": _sizes(lambda _: outlines.regular(10), least=1.8, most=2),
    "gate": _sizes(
        lambda rng: outlines.rectangle(rng, 0.42, 0.48),
        lambda rng: outlines.rectangle(rng, 0.25, 0.3),
        least=4.2,
        most=4.8,
    ),
    "other": _sizes(lambda rng: outlines.chamfered(rng, 0.6, 0.9), least=3.5),
}


def _strip(line: shapely.LineString, width: float, rounded: bool) -> shapely.Polygon:
    strip = line.buffer(
        width / 2,
        quad_segs=6,
        cap_style="flat",
        join_style="round" if rounded else "mitre",
        mitre_limit=_MITRE_LIMIT,
    )
    # Flat ends leave nothing of a line without length, and can cut a tight scribble in two.
    parts = [strip] if strip.geom_type == "Polygon" else shapely.get_parts(strip).tolist()
    largest: shapely.Polygon = max(parts, key=lambda part: part.area)
    return line.buffer(width / 2, quad_segs=6) if largest.is_empty else largest


def line_outline(line: CentreLine, *, rounded: bool = False) -> tuple[Ring, tuple[Ring, ...]]:
    """The outline and holes of a line with flat ends. A closed loop gives a yard with a hole.

    Bends are square unless `rounded`, which suits the kinds in FLOWING.
    """
    strip = _strip(shapely.LineString(line.points), line.width, rounded)
    outline, *holes = (
        to_ring(shapely.get_coordinates(ring)[:-1], decimals=6) for ring in shapely.get_rings(strip)
    )
    return outline, tuple(holes)


def _span(plan: Outline) -> float:
    return float(abs(plan[:, None] - plan).max())


def _centroid(plan: Outline) -> complex:
    following = np.concatenate([plan[1:], plan[:1]])
    areas = (plan.conj() * following).imag
    return complex((plan + following) @ areas / (3 * areas.sum()))


def _pairs(plan: Outline) -> Floats:
    return np.ascontiguousarray(plan).view(np.float64).reshape(-1, 2)


def generate_piece(kind: str, size: Size, rng: Random, piece_id: int, scale: float = 1) -> Piece:
    """A "small" or "large" piece with its centroid at (0, 0), lengthwise along x.

    No two of its points are farther apart than its size allows. It depends on `rng` alone.
    """
    recipe = _RECIPES[kind][size]
    plan, span = recipe.plan(rng), rng.uniform(*recipe.span)
    outline, width = plan, 0.0
    if recipe.width:
        width = rng.uniform(*recipe.width)
        plan = plan * (span / _span(plan))
        strip = _strip(shapely.LineString(_pairs(plan)), width, rounded=False)
        outline = shapely.get_coordinates(strip)[:-1].view(np.complex128).ravel()
    centre, factor = _centroid(outline), scale * span / _span(outline)

    def placed(points: Outline) -> Ring:
        return to_ring(_pairs((points - centre) * factor), _DECIMALS)

    line = CentreLine(placed(plan), round(width * factor, _DECIMALS)) if width else None
    art_seed = rng.randrange(ART_SEEDS)
    return Piece(
        id=piece_id, kind=kind, outline=placed(outline), line=line, art_seed=art_seed, scale=scale
    )
