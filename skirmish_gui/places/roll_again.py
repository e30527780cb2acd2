"""Rolls some pieces of a layout again, where they stand."""

from collections.abc import Collection as Ids
from random import Random

from skirmish_gui.model.collection import Collection
from skirmish_gui.model.faults import Cause, Fault, Refusal
from skirmish_gui.model.layout import Layout
from skirmish_gui.model.piece import Piece
from skirmish_gui.model.terrain import CROSSINGS, FLOWING, KINDS
from skirmish_gui.model.translatable import translatable
from skirmish_gui.places.compounds import door_of
from skirmish_gui.places.land import LENGTHS, around, put_land
from skirmish_gui.places.recipes import RECIPES
from skirmish_gui.places.site import Pose, Site
from skirmish_gui.places.standing import stand_beside, stand_near
from skirmish_gui.places.ways import lay_again

_FRAMEWORK = (*FLOWING, *CROSSINGS, "pond", "wall", "gate", "torii")  # an area keeps these
_TRIES = 4
_MANY = 4  # among so many, a piece may give up its room to the others


class RollFault(Cause):
    NOTHING_FITS = translatable("Nothing else fits here.")


def _another(site: Site, old: Piece, kind: str) -> Piece | None:
    at, length = complex(*old.centroid), old.footprint.length / site.unit
    if kind in LENGTHS:
        share = min(length * 1.1 / LENGTHS[kind][1], 1.2)
        return put_land(site, kind, around(site, at, length * 0.7 + 1), max(share, 0.7))
    roads = [
        road for road in site.of_kind("road") if road.shape.dwithin(old.polygon, 2 * site.unit)
    ]
    if KINDS[kind].front and (new := stand_beside(site, kind, roads, at, length, 3, length + 1)):
        return new
    is_small = kind in ("tree", "well", "lantern")
    near = Pose(at + site.any_direction() * site.unit * is_small, door_of(old).heading)
    return stand_near(site, kind, near, None if is_small else length, 3)


def _refilled(layout: Layout, gone: list[Piece], rng: Random, shelf: Collection | None) -> Layout:
    site = Site(layout.without(*(piece.id for piece in gone)), rng, shelf)
    mix = (
        RECIPES[layout.place.kind].land
        if layout.place
        else {p.kind: 1 for p in gone if p.kind in LENGTHS}
    )
    for old in sorted(gone, key=lambda piece: (not KINDS[piece.kind].front, -piece.polygon.area)):
        may_change = gone[1:] and old.kind in mix
        kinds = rng.choices(list(mix), list(mix.values()), k=2) if may_change else []
        wet = ("paddy", "marsh")  # these stay by the water, and nothing else turns into them
        kinds = [kind for kind in kinds if (kind in wet) == (old.kind in wet)]
        if not any(_another(site, old, kind) for kind in (*kinds, old.kind)):
            if site.fits(old) and gone[1:]:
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
