"""Rolls some pieces of a layout again, where they stand."""

from collections.abc import Collection as Ids
from random import Random

from skirmish_gui.model.basics.faults import Cause, Fault, Refusal
from skirmish_gui.model.basics.translatable import translatable
from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.terrain.collection import Collection
from skirmish_gui.model.terrain.kinds import (
    AFLOAT,
    CROSSINGS,
    FLOWING,
    KINDS,
    LAND,
    ROADS,
    WETLAND,
    kinds_with,
)
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.places.details import moor
from skirmish_gui.places.land import put_land
from skirmish_gui.places.recipes import RECIPES
from skirmish_gui.places.site import Pose, Site
from skirmish_gui.places.standing import door_of, stand_beside, stand_near
from skirmish_gui.places.ways import lay_again

# An area that is rolled again keeps these.
_FRAMEWORK = kinds_with("way", "watercourse", "crossing", "pool", "enclosure", "gateway")
_SMALL = kinds_with("plant", "fixture")
_TRIES = 4
_MANY = 4  # among so many, a piece may give up its room to the others


class RollFault(Cause):
    NOTHING_FITS = translatable("Nothing else fits here.")


def _replacement(site: Site, old: Piece, kind: str) -> Piece | None:
    """Adds a piece of some kind about where the old one stood, and of about its length."""
    at = complex(*old.centroid)
    length = old.footprint.length / site.unit
    if kind in LAND:
        scale = min(max(length * 1.1 / LAND[kind].length[1], 0.7), 1.2)
        return put_land(site, kind, near=at, reach=length * 0.7 + 1, scale=scale)
    if kind in AFLOAT:
        return moor(site, kind, near=at)
    if KINDS[kind].front:
        roads = [r for r in site.of_kind(*ROADS) if r.shape.dwithin(old.polygon, 2 * site.unit)]
        if new := stand_beside(site, kind, roads, at, length=length, spread=3, reach=length + 1):
            return new
    facing = door_of(old).heading
    step_aside = site.any_direction() * site.unit
    if kind in _SMALL:  # Another on the very same spot would look no different.
        return stand_near(site, kind, Pose(at + step_aside, facing), reach=3)
    return stand_near(site, kind, Pose(at, facing), length=length, reach=3)


def _refilled(layout: Layout, gone: list[Piece], rng: Random, shelf: Collection | None) -> Layout:
    site = Site(layout.without(*(piece.id for piece in gone)), rng, shelf)
    own_mix = {piece.kind: 1 for piece in gone if piece.kind in LAND}
    mix = RECIPES[layout.place.kind].land if layout.place else own_mix
    is_area = len(gone) > 1
    for old in sorted(gone, key=lambda piece: (not KINDS[piece.kind].front, -piece.polygon.area)):
        may_change = is_area and old.kind in mix
        kinds = rng.choices(list(mix), list(mix.values()), k=2) if may_change else []
        # Wetland stays by the water, and nothing else turns into it.
        kinds = [kind for kind in kinds if (kind in WETLAND) == (old.kind in WETLAND)]
        if not any(_replacement(site, old, kind) for kind in (*kinds, old.kind)):
            if is_area and site.fits(old):
                site.add(old)
            elif len(gone) < _MANY:
                return layout
    return site.finished()


def _rerouted(layout: Layout, old: Piece, rng: Random) -> Layout:
    spans = [p for p in layout.pieces if p.kind in CROSSINGS and p.polygon.intersects(old.polygon)]
    if any(piece.locked or piece.owned for piece in spans):
        return layout
    site = Site(layout.without(old.id, *(piece.id for piece in spans)), rng)
    return site.finished() if lay_again(site, old) else layout


def roll_again(layout: Layout, ids: Ids[int], seed: int, shelf: Collection) -> Layout:
    """Owned pieces are replaced from the shelf. Raises Refusal if nothing else fits."""
    rng = Random(seed)
    chosen = [piece for piece in layout.pieces if piece.id in ids and not piece.locked]
    loose = [piece for piece in chosen if piece.kind not in _FRAMEWORK]
    lines = [piece for piece in chosen if piece.kind in FLOWING and piece.line and not piece.owned]
    for _ in range(_TRIES if chosen else 0):
        if lines and not loose:
            rolled = _rerouted(layout, lines[0], rng)
        else:
            gone = loose or chosen
            rolled = _refilled(layout, gone, rng, shelf if any(p.owned for p in gone) else None)
        if rolled is not layout:
            return rolled
    raise Refusal(Fault(RollFault.NOTHING_FITS))
