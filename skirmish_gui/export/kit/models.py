"""Which shape of paper each piece takes. It goes by what the piece's model in the diorama has.

A shape that cannot be built, as when it is too small for its tabs, gives way to a plainer one.
The plainest is the piece's plan, lying flat.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache, partial

import numpy as np
import shapely
from msgspec.structs import replace

from skirmish_gui.drawing.art.sketch import as_pairs
from skirmish_gui.drawing.diorama.solids import Solid
from skirmish_gui.drawing.piece_cache import MOST_CACHED
from skirmish_gui.drawing.pieces import art_key
from skirmish_gui.export.kit.art import Subject
from skirmish_gui.export.kit.packing import fit_one_sheet
from skirmish_gui.export.kit.panels import NARROWEST, Body, Unbuildable
from skirmish_gui.export.kit.parts import BEYOND_PANELS, Part, bodies_of, letters, parts_of
from skirmish_gui.export.kit.shapes import blocks, buildings, cutouts
from skirmish_gui.export.kit.shapes.bridges import bridge
from skirmish_gui.export.kit.shapes.ground import flat_outlines, ground
from skirmish_gui.export.kit.shapes.sections import sections
from skirmish_gui.export.kit.splitting import Room
from skirmish_gui.model.basics.units import MM_PER_INCH
from skirmish_gui.model.terrain.kinds import KINDS, LAND
from skirmish_gui.model.terrain.piece import Piece

Shape = Callable[[], Iterable[Body]]
Choices = Iterable[Shape]  # for one thing, from the truest to the plainest

_FLOOR_PER_CUTOUT = 14  # square inches, at the figures' scale
_FEWEST_CUTOUTS, _MOST_CUTOUTS = 2, 6
_DEEPEST_STAND = 0.7  # of its height, or its pictures would lie too flat
_FULLEST = 0.8  # the share of a sheet that a building's parts can cover
_LEAST_SHOWN = 0.45  # of a piece's height. What is lower is only painted on its floor


def _cutout(subject: Subject, solid: Solid, height: float) -> list[Body]:
    assert solid.cutout
    stand = cutouts.stand_for(complex(solid.footprint[0]) * subject.unit, height)
    aspect = solid.width / float(np.max(solid.tops))
    return [cutouts.standing_cutout(solid.cutout, stand, aspect, subject.ink)]


def _whole_cutout(subject: Subject) -> list[Body]:
    solids = subject.model.solids
    if solids[0].cutout:
        return _cutout(subject, solids[0], subject.height)
    feet = np.array([solid.footprint for solid in solids]) * subject.unit
    middle = complex(feet.real.min() + feet.real.max(), feet.imag.min() + feet.imag.max()) / 2
    depth = min(float(np.ptp(feet.imag)), _DEEPEST_STAND * subject.height)
    return [cutouts.side_view(subject, solids, middle, 1, depth)]


def _broken_wall(subject: Subject, solid: Solid) -> list[Body]:
    """Its footprint starts with its outer side. It stands just within that."""
    right, left = (solid.footprint[:2] * subject.unit).tolist()
    along = (right - left) / abs(right - left)
    depth = cutouts.stand_for(0, subject.height).depth
    return [
        cutouts.side_view(
            subject, [solid], left - 0.5j * depth * along, along, depth, peak_only=True
        )
    ]


def _look(solid: Solid) -> object:
    return solid.cutout and tuple(mark.coloured for mark in solid.cutout.marks)


def _by_interest(solids: Sequence[Solid]) -> list[Solid]:
    """The tallest is first, and then one of each look. The plan adds its showiest last."""
    tallest = max(solids, key=lambda solid: float(np.max(solid.tops)), default=None)
    samples = {id(solid) for solid in {_look(solid): solid for solid in solids}.values()}
    latest_first = solids[::-1]
    return sorted(latest_first, key=lambda solid: (solid is not tallest, id(solid) not in samples))


def _on_floor(subject: Subject) -> Iterator[Shape]:
    """Yield a few of the tallest things that stand on a piece. None is in another's way."""
    area = subject.piece.polygon.area / subject.piece.scale**2
    most = int(np.clip(area / _FLOOR_PER_CUTOUT + 1, _FEWEST_CUTOUTS, _MOST_CUTOUTS))
    solids = _by_interest(subject.model.solids)
    tallest = max((np.max(solid.tops) for solid in solids), default=0)
    taken: list[shapely.Geometry] = []
    for solid in solids:
        height = float(np.max(solid.tops) / tallest) * subject.height
        foot = shapely.MultiPoint(as_pairs(solid.footprint * subject.unit)).convex_hull
        is_crowded = any(foot.dwithin(other, _DEEPEST_STAND * height) for other in taken)
        if len(taken) < most and height >= _LEAST_SHOWN * subject.height and not is_crowded:
            taken.append(foot)
            stands = partial(_cutout, subject, solid, height)
            yield stands if solid.cutout else partial(_broken_wall, subject, solid)


def _fills_outline(subject: Subject) -> bool:
    model = subject.model
    return bool(model.storeys or model.deck) or KINDS[subject.piece.kind].line_width > 0


def _one_thing(subject: Subject, room: Room) -> Iterator[Shape]:
    model = subject.model
    is_arched = model.deck and model.deck.ends < 1
    if model.storeys:
        for plan in buildings.plans_of(subject):
            yield partial(buildings.building, subject, plan)
    elif model.course:
        yield partial(sections, subject, model.course, room.less(BEYOND_PANELS).long)
    elif model.deck and is_arched:
        yield partial(bridge, subject, model.deck)
    is_walked_through = any(storey.pier for storey in model.storeys)
    if _fills_outline(subject) and not is_walked_through:
        for outline in blocks.plain_outlines(subject.outline):
            yield partial(blocks.solid_block, subject, outline)
    yield partial(_whole_cutout, subject)


def _first_buildable(choices: Choices, room: Room, unused: Iterator[str]) -> list[Part]:
    for shape in choices:
        with suppress(Unbuildable, shapely.errors.GEOSException):
            return parts_of(shape(), room, unused)
    return []


def _on_one_sheet(parts: list[Part], room: Room) -> list[Part]:
    """Cut a building's walls at other corners, if that brings all its parts on to one sheet."""
    is_hopeless = sum(part.reach.area for part in parts) > _FULLEST * room.short * room.long
    if is_hopeless or fit_one_sheet(parts, room):
        return parts
    bodies = bodies_of(parts)
    for within, even_strips in ((room, False), (Room(room.short, room.short), True)):
        with suppress(Unbuildable):
            others = parts_of(bodies, within, letters(), even_strips=even_strips)
            if fit_one_sheet(others, room):
                return others
    return parts


def is_flat(piece: Piece) -> bool:
    """Whether it is only ground, for which a mat or felt would do."""
    return not piece.standing_height


def least_card(piece: Piece) -> float:
    """Return square millimetres that it is sure to take, without making its model."""
    kind = KINDS[piece.kind]
    is_whole = is_flat(piece) or kind.front or piece.kind in LAND
    return piece.footprint.polygon.area * MM_PER_INCH**2 if is_whole else 0


@lru_cache(maxsize=MOST_CACHED)
def _parts(piece: Piece, room: Room) -> list[Part]:
    subject = Subject.of(piece)
    model = subject.model
    build = partial(_first_buildable, room=room, unused=letters())
    flat = (partial(ground, subject, outline) for outline in flat_outlines(subject.outline))
    if subject.height < NARROWEST or not (model.solids or model.terraces):
        return build(flat)
    if model.terraces:
        parts = []
        for tread, heights in blocks.steps_of(subject):
            outlines = blocks.plain_outlines(tread)
            parts += build(partial(blocks.step, subject, each, heights) for each in outlines)
        return parts or build(flat)
    if model.on_plan_art:
        return build(flat) + [part for shape in _on_floor(subject) for part in build([shape])]
    parts = build(_one_thing(subject, room)) or build(flat)
    return _on_one_sheet(parts, room) if model.storeys else parts


def parts_of_piece(piece: Piece, room: Room) -> list[Part]:
    """Pieces that look alike share their parts. The result is cached, so do not change it."""
    return _parts(replace(art_key(piece), height=piece.standing_height), room)
