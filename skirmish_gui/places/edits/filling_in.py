"""Makes a place whole again after a gesture. What the program put gives way, where it must."""

import math
from random import Random
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace
from shapely.geometry.base import BaseGeometry

from skirmish_gui.model.basics.geometry import contains_points, overlap
from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.document import Document
from skirmish_gui.model.request import Source
from skirmish_gui.model.terrain.kinds import (
    AFLOAT,
    CROSSINGS,
    GATEWAYS,
    KINDS,
    LAND,
    ROADS,
    WALLS,
    WATERCOURSES,
    WETLAND,
)
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.model.terrain.sections import course_of
from skirmish_gui.places.compose import candidates
from skirmish_gui.places.courses import nearest_pose, oblong
from skirmish_gui.places.edits.change import Change
from skirmish_gui.places.edits.consequences import with_bridges_and_gates, with_consequences
from skirmish_gui.places.edits.giving_way import (
    LAID,
    Shift,
    first_drawn,
    gives_way,
    ground_of,
    is_in_the_way,
    needless_lines,
    orphaned_gateways,
    overdrawn,
)
from skirmish_gui.places.edits.roll_again import replacement
from skirmish_gui.places.enclosure import GATE, WALL, yard_that_is_there
from skirmish_gui.places.filling import COVER
from skirmish_gui.places.land import SMALLER, put_land
from skirmish_gui.places.needs import Lack
from skirmish_gui.places.recipe_steps import paths_to_gates
from skirmish_gui.places.recipes import RECIPES, TRACK, Recipe
from skirmish_gui.places.site import OPEN_WATER, TOUCHING, Site, Yard
from skirmish_gui.places.standing import (
    door_of,
    laid_along,
    points_near,
    stand,
    stand_along,
    stand_beside,
)
from skirmish_gui.places.task import Task, site_on
from skirmish_gui.places.yard_furnishing import furnish, hall_in
from skirmish_gui.rules.setup.plans import sides_are_alike
from skirmish_gui.rules.terrain.editing import in_layers

# These are in units.
_PLOT = 6.0  # the depth of the ground along a road that its houses may need
_FOLLOWING = 12.0  # how far a piece goes, to stay by its road or water
_STEPPING_ASIDE = 3.5
_HOUSE_LENGTHS = 4, 5.4
_CHANGING_SIDES = 4.0  # A house would rather go so much farther than cross its road.
_LEAST_ROOM = 2.0  # round a spot of freed ground that gets a piece
_BANK_A_WEIGHT = 55.0  # of new water, for each piece of wetland that has a weight of 1
_AREA_A_PIECE = 45.0  # square units of freed ground


class Filled(NamedTuple):
    layout: Layout
    lacks: tuple[Lack, ...] = ()


def _is_joint(piece: Piece) -> bool:
    """Bridges and gates follow their roads, whether or not the table is filled in."""
    return piece.kind in CROSSINGS or KINDS[piece.kind].in_wall


def is_frame(piece: Piece) -> bool:
    return piece.kind in LAID or _is_joint(piece)


def is_unfilled(layout: Layout) -> bool:
    return not any(gives_way(piece) and not _is_joint(piece) for piece in layout.pieces)


def cleared(layout: Layout, source: Source, seed: int) -> Layout:
    """Leaves what the user has put, with its gates and bridges."""
    walls = ground_of([piece for piece in layout.pieces if not gives_way(piece)], WALLS)

    def is_in_their_wall(piece: Piece) -> bool:
        touches = piece.kind == GATE and walls.dwithin(piece.polygon, 2 * TOUCHING)
        return touches and not overlap(walls, piece.polygon)

    gone = (piece.id for piece in layout.pieces if gives_way(piece) and not is_in_their_wall(piece))
    return with_bridges_and_gates(layout.without(*gone), source, seed)


def filled_afresh(document: Document, source: Source, seed: int) -> Filled:
    """Composes the whole place round what the user has put."""
    if not is_unfilled(document.layout):
        document = replace(document, layout=cleared(document.layout, source, seed))
    is_even = bool(document.game and sides_are_alike(document.game))
    best = next(candidates(Task(document, seed, source, is_even=is_even, is_hurried=True)))
    return Filled(best.layout, best.lacks)


def _follow(site: Site, piece: Piece, kinds: tuple[str, ...]) -> Piece | None:
    """Stands the same piece by the nearest road or water, or a torii over the nearest road."""
    beside, door = site.of_kind(*kinds), door_of(piece)
    if piece.kind in GATEWAYS:
        pose = nearest_pose(site.pieces_of(*kinds), door.at)
        moved = laid_along(piece, pose.turned(90)) if pose else None
        return site.add(moved) if moved and site.fits(moved) else None
    points, outwards = site.edges(beside)
    has_crossed = (1 + (outwards / door.heading).real) / 2
    apart = abs(points - door.at) + _CHANGING_SIDES * site.unit * has_crossed
    order = apart.argsort()
    order = order[apart[order] < _FOLLOWING * site.unit]
    return stand_along(site, piece, kinds[0], points[order], outwards[order])


def _step_aside(site: Site, piece: Piece, reach: float) -> Piece | None:
    points = points_near(site, complex(*piece.centroid), reach)
    return stand(site, piece, points, np.full(len(points), door_of(piece).heading))


def put_again(site: Site, piece: Piece, beside: tuple[str, ...]) -> None:
    """It follows what it stood beside, or steps aside. Drawn land may be cut afresh instead."""
    if not site.supply.has_back(piece):
        return
    if piece.kind in WETLAND and not piece.is_rigid:
        put_land(site, piece.kind, near=complex(*piece.centroid), reach=_FOLLOWING, by_water=True)
    elif beside and _follow(site, piece, beside):
        return
    elif piece.kind in GATEWAYS + AFLOAT:
        return  # These would make no sense on open ground.
    elif _step_aside(site, piece, _STEPPING_ASIDE):
        return
    elif not piece.is_rigid:
        replacement(site, piece, piece.kind)
    elif not (KINDS[piece.kind].front and _follow(site, piece, ROADS)):
        _step_aside(site, piece, math.inf)  # A shelf has nothing else to take its place.


def _length(site: Site, lines: list[Piece]) -> float:
    return float(sum(course.length for course in map(course_of, lines) if course)) / site.unit


def _add_wetland(site: Site, recipe: Recipe, waters: list[Piece]) -> None:
    """New water gets its share of the place's paddies or marshes."""
    for kind in (each for each in recipe.land if each in WETLAND):
        for _ in range(round(_length(site, waters) * recipe.land[kind] / _BANK_A_WEIGHT)):
            put_land(site, kind, scale=SMALLER)


def _add_houses(site: Site, recipe: Recipe, roads: list[Piece], moved: int) -> None:
    """A new road gets its share of houses, less those that have just moved."""
    kind, rate = recipe.roadside
    beside = [each for each in site.occupants if each.piece in roads]
    for _ in range(int(rate * _length(site, roads) + site.rng.random()) - moved):
        length = site.rng.uniform(*_HOUSE_LENGTHS)
        stand_beside(site, kind, beside, site.focus, length=length, spread=6)


def _add_land(site: Site, recipe: Recipe, freed: BaseGeometry, cover: float) -> None:
    """Fills the ground that the gesture has freed, the roomiest spots first."""
    dry = (kind for kind in recipe.land if kind not in WETLAND)
    mix = {kind: recipe.land[kind] for kind in dry if site.supply.has(kind)}
    points = site.room.points
    is_freed = contains_points(freed, points.real, points.imag)
    for _ in range(math.ceil(freed.area / site.unit**2 / _AREA_A_PIECE) if mix else 0):
        room = np.minimum(site.room.cells, site.room.to_edge) * is_freed
        if site.covered >= cover or room.max() < _LEAST_ROOM:
            return
        (kind,) = site.rng.choices(list(mix), list(mix.values()))
        near = complex(points.flat[room.argmax()])
        put_land(site, kind, near=near, reach=2 * _LEAST_ROOM, scale=SMALLER)
        is_freed &= abs(points - near) > 2 * _LEAST_ROOM * site.unit


class _Disturbed(NamedTuple):
    moving: dict[Piece, tuple[str, ...]]  # each with the kinds that it stood beside
    lifted: list[Piece]  # land that lies where new houses may want to stand


def _disturbed(site: Site, change: Change, new_yard: Yard | None) -> _Disturbed:
    roads, water = (Shift(change, kinds, site.unit) for kinds in (ROADS, OPEN_WATER))
    new_ways = roads.taken | water.taken
    moving: dict[Piece, tuple[str, ...]] = {}
    lifted = []
    for piece in filter(gives_way, change.after.pieces):
        if piece.id in change.ids or is_frame(piece):
            continue
        is_land = piece.kind in LAND or KINDS[piece.kind].role == "plant"
        is_free = is_land or (piece.kind in GATEWAYS and not roads.was_under(piece))
        shift = None if is_free else roads
        if piece.kind in WETLAND:
            shift = water
        if is_land and new_yard and oblong(*new_yard).contains(piece.polygon.centroid):
            moving[piece] = ()
        elif is_in_the_way(site, piece, change.put) or (shift and shift.has_left(piece)):
            moving[piece] = shift.kinds if shift and shift.holds_on_to(piece) else ()
        elif is_land and new_ways.dwithin(piece.polygon, _PLOT * site.unit):
            lifted.append(piece)
    return _Disturbed(moving, lifted)


def _make_way(site: Site, change: Change, recipe: Recipe) -> None:
    """Buildings move first. Land by a changed road or water goes back, if its ground is free."""
    new_yard = _new_yard(site, change)
    moving, lifted = _disturbed(site, change, new_yard)
    for piece in (*moving, *lifted):
        site.remove(piece)
    if new_yard:
        furnish(site, new_yard)
    buildings = [piece for piece in moving if KINDS[piece.kind].front]
    for piece in buildings:
        put_again(site, piece, moving.pop(piece))
    _add_houses(site, recipe, change.added(*ROADS), len(buildings))
    _add_wetland(site, recipe, change.added(*WATERCOURSES))
    built = site.added.copy()
    for piece in lifted:
        if is_in_the_way(site, piece, built):
            moving[piece] = ()
        elif site.supply.has_back(piece):
            site.put_back(piece)
    for piece in sorted(moving, key=lambda each: -each.polygon.area):
        put_again(site, piece, moving[piece])


def _new_yard(site: Site, change: Change) -> Yard | None:
    """Gives the yard that the gesture has closed, or has moved off its hall."""
    yard = yard_that_is_there(site) if change.new(WALL) else None
    if yard and hall_in(site, yard) and yard_that_is_there(Site(change.before, site.rng)):
        return None
    return yard


def _with_paths(document: Document, change: Change, source: Source, rng: Random) -> Layout:
    """A new gate of a yard gets a path. Houses and land are ignored, since they will give way."""
    layout = change.after
    if not (gates := change.added(GATE)):
        return layout
    yielding = (piece.id for piece in layout.pieces if gives_way(piece) and not is_frame(piece))
    site = site_on(replace(document, layout=layout.without(*yielding)), rng, source.shelf)
    site.skip_ids_of(change.before)
    site.skip_ids_of(layout)
    if yard := yard_that_is_there(site):
        paths_to_gates(site, TRACK, yard, gates)
    return layout.with_pieces(*site.added)


def _has_roads(layout: Layout) -> bool:
    return any(piece.kind in ROADS for piece in layout.pieces)


def filled_in(before: Layout, document: Document, source: Source, seed: int) -> Filled:
    """`document` has the table after the gesture, with its bridges and gates."""
    after, place, rng = document.layout, document.layout.place, Random(seed)
    assert place
    change = Change(before, after)
    if not change.put and all(before.by_id[each].composed for each in change.ids):
        return Filled(after)  # What the user has cleared away stays away.
    # A manor is built round its walls, so little of it would make sense round other ones.
    is_walled = any(WALL in need.kinds for need in RECIPES[place.kind].needs)
    if is_unfilled(after) or (is_walled and WALL in first_drawn(change)):
        return filled_afresh(document, source, seed)
    site = Site(after, rng, source.shelf)
    needless = {piece.id for piece in (*needless_lines(site, change), *overdrawn(site, change))}
    after = with_consequences(after, after.without(*needless), source, seed)
    if _has_roads(document.layout) and not _has_roads(after):
        return filled_afresh(document, source, seed)  # Its houses would all have to move anyway.
    change = Change(before, _with_paths(document, Change(before, after), source, rng))
    site = site_on(replace(document, layout=change.after), rng, source.shelf)
    site.skip_ids_of(before)
    _make_way(site, change, RECIPES[place.kind])
    for gateway in orphaned_gateways(before, site):
        site.remove(gateway)
    left = Change(before, site.so_far).old(*KINDS)
    freed = ground_of(left, tuple(KINDS)).buffer(site.unit, quad_segs=2)
    _add_land(site, RECIPES[place.kind], freed, COVER[place.density])
    layout = site.in_order_of(after)
    return Filled(in_layers(layout, layout.by_id.keys() - after.by_id.keys()))
