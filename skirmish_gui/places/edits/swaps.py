"""Lists what could stand in a piece's place, on the same spot and facing the same way."""

from collections.abc import Iterator
from random import Random

import numpy as np
from msgspec.structs import replace

from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.terrain.collection import Collection
from skirmish_gui.model.terrain.kinds import (
    AFLOAT,
    BARRIERS,
    BUILDINGS,
    CROSSINGS,
    GATEWAYS,
    KINDS,
    LAND,
    LINE_KINDS,
    PLAIN_KIND,
    POOLS,
    ROADS,
    SIZE_LIMITS,
    WATERCOURSES,
    kinds_with,
)
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.model.terrain.sections import JOINT_SLACK, ends_of, joined_to, may_join
from skirmish_gui.places.edits.bridges import wet_stretches
from skirmish_gui.places.site import OPEN_WATER
from skirmish_gui.places.standing import door_of, front_depth, laid_along, lengthwise, posed
from skirmish_gui.rules.setup.dealing import left_after
from skirmish_gui.rules.terrain.legal_positions import Policy, position_faults
from skirmish_gui.rules.terrain.random_pieces import ART_SEEDS, generate_piece
from skirmish_gui.rules.terrain.runs import run_of

_SMALL = kinds_with("plant", "fixture", "clutter")
_OTHERS = tuple(
    name
    for name, kind in KINDS.items()
    if not kind.role and name not in (*LAND, *BUILDINGS, *LINE_KINDS)
)
# The kinds that can play the same part in a place. A piece's are the first that have its kind.
_PARTS = (
    ROADS, WATERCOURSES, BARRIERS, CROSSINGS, GATEWAYS, AFLOAT, _SMALL,
    BUILDINGS + _OTHERS, tuple(LAND),
)  # fmt: skip
_MOST_OWNED = 60  # entries that are tried, the nearest in size first


def _drawn(old: Piece, kind: str, rng: Random) -> Piece:
    """Draws one of about the same size, or a small thing of its own."""
    seed = rng.randrange(ART_SEEDS)
    if kind in (*LINE_KINDS, *CROSSINGS):
        return replace(
            old,
            kind=kind,
            name="",
            art_seed=seed,
            owned=None,
            photo="",
            height=None,
            sight=None,
            going=None,
        )
    is_large = old.footprint.length > SIZE_LIMITS["small"] * old.scale
    new = generate_piece(kind, "large" if is_large else "small", rng, 0, old.scale)
    if kind in _SMALL + AFLOAT:
        return new
    size = old.footprint.length / new.footprint.length, old.footprint.width / new.footprint.width
    return replace(new.scaled(size[0] if kind in GATEWAYS else min(size)), scale=old.scale)


def _joined_alike(old: Piece, new: Piece) -> Iterator[Piece]:
    """Yields each way to lay a section so that it has an end wherever the old one had."""
    wanted = ends_of(old)
    for own in ends_of(new) if wanted else ():
        first = wanted[0]
        laid = joined_to(new, own, first._replace(out=-first.out))
        ends = np.array([end.at for end in ends_of(laid)])
        if all(abs(ends - end.at).min() <= JOINT_SLACK for end in wanted):
            yield laid


def _poses(old: Piece, new: Piece) -> Iterator[Piece]:
    """Yields it on the old one's spot. A building that is too deep for that keeps its doorstep."""
    at = complex(*old.centroid)
    if old.kind in LINE_KINDS:
        yield from (
            [new] if new.outline == old.outline and not new.owned else _joined_alike(old, new)
        )
    elif KINDS[old.kind].front:
        door = door_of(old)
        yield posed(new, at, door.heading)
        yield posed(new, door.ahead(-front_depth(new)).at, door.heading)
    else:
        yield laid_along(new, lengthwise(old))


def _does_its_part(layout: Layout, old: Piece, new: Piece) -> bool:
    """A span must carry what the old one did, and a pond still take its streams."""
    if old.kind in CROSSINGS:
        carried = (wet for wet in wet_stretches(layout) if wet.is_carried_by(old))
        waters = [
            p for p in layout.pieces if p.kind in OPEN_WATER and p.polygon.intersects(old.polygon)
        ]
        widest = max((end.width for each in waters for end in ends_of(each)), default=0)
        is_long_enough = new.footprint.length >= min(widest, old.footprint.length) - JOINT_SLACK
        return is_long_enough and all(wet.is_carried_by(new) for wet in carried)
    streams = [p for p in layout.pieces if p.kind in WATERCOURSES and old.kind in POOLS]
    fed = [each for each in streams if each.polygon.intersects(old.polygon)]
    return not fed or (
        new.kind in POOLS and all(each.polygon.intersects(new.polygon) for each in fed)
    )


def _fits(layout: Layout, old: Piece, new: Piece) -> bool:
    """It may be in the way of only what the old one was. A gate's wall will be opened for it."""
    others = layout.without(old.id)
    if KINDS[new.kind].in_wall:
        others = others.without(
            *(p.id for p in others.pieces if p.kind in BARRIERS and not p.is_rigid)
        )

    def faults(piece: Piece) -> set[object]:
        found = position_faults(others, piece, policy=Policy.PLACE)
        return {(each.cause, getattr(each.facts.get("other"), "id", 0)) for each in found}

    return faults(new) <= faults(old) and _does_its_part(layout, old, new)


def swaps(
    layout: Layout, old: Piece, shelf: Collection, seed: int, *, drawn: bool = True
) -> list[Piece]:
    """Owned pieces come first, and the piece's own kind first among those and the drawn ones."""
    rng = Random(seed)
    kinds = next((part for part in _PARTS if old.kind in part), (old.kind,))
    if len(run_of(old, layout.pieces)) > 1:
        kinds = tuple(kind for kind in kinds if may_join(kind, old.kind))
    owned = [
        each
        for each in left_after(shelf, layout.pieces)
        if each.quantity and each.kind in kinds and each.name != old.owned
    ]
    owned.sort(
        key=lambda each: (each.kind != old.kind, abs(each.footprint.length - old.footprint.length))
    )
    options = [
        each.as_piece(0, rng.randrange(ART_SEEDS), old.scale) for each in owned[:_MOST_OWNED]
    ]
    if drawn:
        # Another drawn line of the same kind would look no different.
        fresh = [kind for kind in kinds if old.owned or kind != old.kind or kind not in LINE_KINDS]
        fresh = [kind for kind in fresh if kind != PLAIN_KIND or kind == old.kind]
        options += (
            replace(_drawn(old, kind, rng), paper=old.paper)
            for kind in sorted(fresh, key=lambda kind: kind != old.kind)
        )
    found = []
    for option in options:
        placed = (
            replace(each, id=old.id, step=old.step, composed=old.composed)
            for each in _poses(old, option)
        )
        found += [each for each in placed if _fits(layout, old, each)][:1]
    return found
