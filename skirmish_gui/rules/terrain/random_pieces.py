"""New pieces of terrain: a random outline of the right kind, brought to a legal size."""

from random import Random

import numpy as np
import shapely

from skirmish_gui.model.basics.geometry import Floats, Ring, largest_polygon, to_ring
from skirmish_gui.model.terrain.kinds import OUTLINES, PLAIN_KIND, Size
from skirmish_gui.model.terrain.piece import CentreLine, Piece
from skirmish_gui.rules.terrain import outlines
from skirmish_gui.rules.terrain.outlines import Outline

ART_SEEDS = 1 << 30

_DECIMALS = 3
# A right angle keeps its corner, and a hairpin grows no spike.
_MITRE_LIMIT = 2
_LARGE_SPAN = 10.2, 11.99


def _strip(line: shapely.LineString, width: float, rounded: bool) -> shapely.Polygon:
    strip = line.buffer(
        width / 2,
        quad_segs=6,
        cap_style="flat",
        join_style="round" if rounded else "mitre",
        mitre_limit=_MITRE_LIMIT,
    )
    # Flat ends leave nothing of a line without length, and can cut a tight scribble in two.
    if strip.is_empty:
        strip = line.buffer(width / 2, quad_segs=6)
    return largest_polygon(strip)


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
    row = OUTLINES.get(kind, OUTLINES[PLAIN_KIND])
    is_large = size == "large"
    arguments = row.large if is_large and row.large else row.small
    outline = plan = getattr(outlines, row.plan)(rng, **arguments)
    span = rng.uniform(*(_LARGE_SPAN if is_large else row.span))
    width = 0.0
    if row.widths:  # The plan is a centre line.
        width = rng.uniform(*row.widths[1 if is_large else 0])
        plan = plan * (span / _span(plan))
        strip = _strip(shapely.LineString(_pairs(plan)), width, rounded=False)
        outline = shapely.get_coordinates(strip)[:-1].view(np.complex128).ravel()
    centre = _centroid(outline)
    factor = scale * span / _span(outline)

    def as_ring(points: Outline) -> Ring:
        return to_ring(_pairs((points - centre) * factor), _DECIMALS)

    line = CentreLine(as_ring(plan), round(width * factor, _DECIMALS)) if width else None
    art_seed = rng.randrange(ART_SEEDS)
    ring = as_ring(outline)
    return Piece(id=piece_id, kind=kind, outline=ring, line=line, art_seed=art_seed, scale=scale)
