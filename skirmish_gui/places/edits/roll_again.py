"""Rolls some pieces of a layout again, where they stand."""

from collections.abc import Collection as Ids
from random import Random

from msgspec.structs import replace

from skirmish_gui.model.basics.faults import Cause, Fault, Refusal
from skirmish_gui.model.basics.translatable import translatable
from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.request import Source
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
from skirmish_gui.places.edits.consequences import with_consequences
from skirmish_gui.places.edits.giving_way import gives_way
from skirmish_gui.places.edits.swaps import swaps
from skirmish_gui.places.land import put_land
from skirmish_gui.places.recipes import RECIPES
from skirmish_gui.places.site import Pose, Site
from skirmish_gui.places.standing import door_of, stand_beside, stand_near
from skirmish_gui.places.ways import lay_again
from skirmish_gui.rules.terrain.random_pieces import ART_SEEDS

# These hold a place together, so an area that is rolled again keeps them.
_FRAME = kinds_with("way", "watercourse", "crossing", "pool", "enclosure", "gateway")
_SMALL = kinds_with("plant", "fixture")
_TRIES = 4
_MANY = 4  # among so many, a piece may give up its room to the others


class RollFault(Cause):
    NOTHING_FITS = translatable("Nothing else fits here.")


def replacement(site: Site, old: Piece, kind: str) -> Piece | None:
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
    site.skip_ids_of(layout)
    own_mix = {piece.kind: 1 for piece in gone if piece.kind in LAND}
    mix = RECIPES[layout.place.kind].land if layout.place else own_mix
    is_area = len(gone) > 1
    for old in sorted(gone, key=lambda piece: (not KINDS[piece.kind].front, -piece.polygon.area)):
        may_change = is_area and old.kind in mix
        kinds = rng.choices(list(mix), list(mix.values()), k=2) if may_change else []
        # Wetland stays by the water, and nothing else turns into it.
        kinds = [kind for kind in kinds if (kind in WETLAND) == (old.kind in WETLAND)]
        if not any(replacement(site, old, kind) for kind in (*kinds, old.kind)):
            if is_area and site.fits(old):
                site.put_back(old)
            elif len(gone) < _MANY:
                return layout
    return site.finished()


def _rerouted(layout: Layout, old: Piece, rng: Random) -> Layout:
    """Gives a drawn road or water another course. Its bridges then follow as after any edit."""
    spans = [p for p in layout.pieces if p.kind in CROSSINGS and p.polygon.intersects(old.polygon)]
    if any(piece.locked or piece.is_rigid for piece in spans):
        return layout
    # Where the table fills in, its houses and land will make way for the new course.
    yielding = [
        p for p in layout.pieces if layout.fills_in and gives_way(p) and p.kind not in _FRAME
    ]
    site = Site(layout.without(old.id, *(piece.id for piece in spans + yielding)), rng)
    site.skip_ids_of(layout)
    laid = lay_again(site, old)
    if not laid:
        return layout
    new = replace(laid[0], id=old.id, name=old.name, step=old.step, composed=old.composed)
    return with_consequences(layout, layout.with_pieces(new), Source(), rng.randrange(ART_SEEDS))


def _swapped(layout: Layout, old: Piece, rng: Random, shelf: Collection) -> Layout:
    """Puts another piece that plays the same part, from the shelf if the old one was owned."""
    seed = rng.randrange(ART_SEEDS)
    options = swaps(layout, old, shelf if old.owned else (), seed, drawn=not old.owned)
    alike = [each for each in options if each.kind == old.kind or old.kind in CROSSINGS]
    if not alike:
        return layout
    return with_consequences(layout, layout.with_pieces(rng.choice(alike)), Source(), seed)


def _still_paper(before: Layout, after: Layout) -> Layout:
    """What was drawn in place of paper pieces is to be printed too."""
    drawn = (piece for piece in after.pieces if piece.id not in before.by_id and not piece.owned)
    return after.with_pieces(*(replace(piece, paper=True) for piece in drawn))


def roll_again(layout: Layout, ids: Ids[int], seed: int, shelf: Collection) -> Layout:
    """Owned pieces are replaced from the shelf. Raises Refusal if nothing else fits."""
    rng = Random(seed)
    chosen = [piece for piece in layout.pieces if piece.id in ids and not piece.locked]
    loose = [piece for piece in chosen if piece.kind not in _FRAME]
    lines = [
        piece for piece in chosen if piece.kind in FLOWING and piece.line and not piece.is_rigid
    ]
    for _ in range(_TRIES if chosen else 0):
        if loose:
            rolled = _refilled(layout, loose, rng, shelf if any(p.owned for p in loose) else None)
        elif lines:
            rolled = _rerouted(layout, lines[0], rng)
        else:
            rolled = _swapped(layout, rng.choice(chosen), rng, shelf)
        if rolled is not layout:
            return _still_paper(layout, rolled) if any(p.paper for p in loose) else rolled
    raise Refusal(Fault(RollFault.NOTHING_FITS))
