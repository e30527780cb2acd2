"""What makes rolled terrain look deliberate. These are the program's habits, not rules."""

import cmath
import math
from collections.abc import Iterator
from random import Random

import shapely

from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.board.table import EDGES
from skirmish_gui.model.terrain.kinds import KINDS, WALLS, WATERCOURSES
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.model.terrain.sections import End, ends_of, joined_to
from skirmish_gui.rules.terrain.legal_positions import edge_clearance, policy_of, slide
from skirmish_gui.rules.terrain.runs import meetings

_MEETS, _HAIR = 0.03, 0.004
_BESIDE, _LANE = 2.5, 1.25  # a wall is by a house if so near, and is put so far from it
_SQUARE = (0, 90, 180, 270)


def is_water_section(piece: Piece) -> bool:
    return piece.kind in WATERCOURSES


def _other_water(layout: Layout, piece: Piece) -> list[Piece]:
    return [other for other in layout.pieces if other.id != piece.id and KINDS[other.kind].water]


def _buildings(layout: Layout) -> list[Piece]:
    return [piece for piece in layout.pieces if KINDS[piece.kind].front]


def _meets_water_or_edge(layout: Layout, piece: Piece) -> bool:
    if edge_clearance(layout.table, piece.bounds) <= _MEETS:
        return True
    return any(o.polygon.dwithin(piece.polygon, _MEETS) for o in _other_water(layout, piece))


def loose_water(layout: Layout) -> int:
    """How many sections meet neither the table's edge nor other water."""
    sections = filter(is_water_section, layout.pieces)
    return sum(not _meets_water_or_edge(layout, piece) for piece in sections)


def lone_walls(layout: Layout) -> int:
    reach = _BESIDE * layout.table.scale
    return sum(
        not any(o.polygon.dwithin(wall.polygon, reach) for o in _buildings(layout))
        for wall in layout.pieces
        if wall.kind in WALLS
    )


def holds_together(layout: Layout, piece: Piece) -> bool:
    """Whether moving it would part water from water or the edge, or a wall from its house."""
    if is_water_section(piece) or piece.kind in WALLS:
        return True
    without = layout.without(piece.id)
    return loose_water(without) > loose_water(layout) or lone_walls(without) > lone_walls(layout)


def shared_angles(layout: Layout, piece: Piece) -> list[float]:
    """For a building or wall, those square to the first building or wall; otherwise none."""

    def is_built(each: Piece) -> bool:
        return KINDS[each.kind].front or "urban" in KINDS[each.kind].areas

    first = next((o for o in layout.pieces if o.id != piece.id and is_built(o)), None)
    return [(first.angle + turn) % 360 for turn in _SQUARE] if first and is_built(piece) else []


def _from_edge(layout: Layout, piece: Piece, own: End, rng: Random) -> Piece:
    table, edge = layout.table, rng.choice(EDGES)
    at = table.border(edge).interpolate(rng.uniform(0.14, 0.86), normalized=True)
    inwards = complex(*table.centre) - complex(*table.anchor(edge))
    start = End(complex(at.x, at.y), inwards / abs(inwards), 0)
    return slide(layout, joined_to(piece, own, start), (0.0, 0.0))


def _into(water: Piece, piece: Piece, own: End, rng: Random) -> Piece:
    """With one end against the shore of a pond, marsh or paddy."""
    shore = water.polygon.convex_hull.boundary
    at = shore.interpolate(rng.random(), normalized=True)
    out = complex(at.x, at.y) - complex(*water.centroid)
    spot = joined_to(piece, own, End(complex(at.x, at.y), out / abs(out), 0), own.width)
    (x, y), (to_x, to_y) = shapely.shortest_line(spot.polygon, water.polygon).coords
    share = 1 - _HAIR / max(math.hypot(to_x - x, to_y - y), _HAIR)
    return spot.shifted((to_x - x) * share, (to_y - y) * share)


def _water_spots(layout: Layout, piece: Piece, rng: Random) -> Iterator[Piece]:
    if not (ends := ends_of(piece)):
        return
    waters = _other_water(layout, piece)
    loose = [m.end for o in waters for m in meetings(o, waters, layout.table) if m.is_loose]
    shores = [other for other in waters if not is_water_section(other)]
    while True:
        own, chance = rng.choice(ends), rng.random()
        if loose and chance < 0.6:
            yield joined_to(piece, own, rng.choice(loose), _HAIR)
        elif shores and chance > 0.7:
            yield _into(rng.choice(shores), piece, own, rng)
        else:
            yield _from_edge(layout, piece, own, rng)


def _wall_spots(layout: Layout, piece: Piece, rng: Random) -> Iterator[Piece]:
    houses = _buildings(layout)
    gap = policy_of(layout).piece_gap(layout)
    while houses:
        house = rng.choice(houses)
        out = cmath.rect(1, math.radians(house.angle + rng.choice(_SQUARE)))
        spot = piece.centred_on(house.centroid, house.angle + rng.choice(_SQUARE))
        own, its = (((each.points @ (1, 1j)) / out).real for each in (spot, house))
        ahead = its.max() - own.min() + max(_LANE * layout.table.scale, gap + 0.25)
        shift = out * complex(ahead, rng.uniform(-0.4, 0.4) * house.footprint.length)
        spot = spot.shifted(shift.real, shift.imag)
        yield spot.shifted(*(round(at * 4) / 4 - at for at in spot.position))


def deliberate_spots(layout: Layout, piece: Piece, rng: Random) -> Iterator[Piece]:
    """Endless spots, legal or not, for a section of water or a wall; none for anything else."""
    if is_water_section(piece):
        yield from _water_spots(layout, piece, rng)
    elif piece.kind in WALLS:
        yield from _wall_spots(layout, piece, rng)
