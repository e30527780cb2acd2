"""What a place cannot do without: which of a shelf's pieces meet that, and what is missing."""

import math
from collections import Counter
from collections.abc import Callable, Container, Iterable, Iterator
from functools import lru_cache
from itertools import cycle, islice
from random import Random
from typing import Literal, NamedTuple

from msgspec.structs import replace

from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.board.table import Table
from skirmish_gui.model.terrain.collection import Collection, OwnedPiece, unused_name
from skirmish_gui.model.terrain.kinds import (
    CROSSINGS,
    DWELLINGS,
    FLOWING,
    KINDS,
    ROADS,
    WATERCOURSES,
)
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.model.terrain.typical import modest_pieces, typical_of
from skirmish_gui.places.courses import BANK, Way
from skirmish_gui.places.enclosure import GATE, WALL, gateway, owned_plans
from skirmish_gui.places.owned_runs import OwnedRuns
from skirmish_gui.places.site import Pose, Site
from skirmish_gui.rules.setup.dealing import left_after_taking, only_those

_LONGEST_SHARE = 0.55  # of the table's shorter side; a longer piece leaves no place round it
_MOST_AREA = 0.22  # of the table, for the pieces of one need
_MOST_MISSING = 24  # sections


class Need(NamedTuple):
    """So many pieces of any of some kinds. For sections it is one run, or one closed yard."""

    kinds: tuple[str, ...]  # A shelf with none of them lacks the first.
    number: int = 1
    must_cross: bool = False  # for a run that may not just cut a corner, or stop

    def less(self, layout: Layout) -> "Need":
        """Gives what is still needed, beside what is on a table."""
        present = sum(piece.kind in self.kinds for piece in layout.pieces)
        return self._replace(number=max(0, self.number - present))


class Lack(NamedTuple):
    """Pieces that a table should have. Those "in use" are owned, but stand on other tables."""

    pieces: OwnedPiece  # with the quantity that is lacking
    why: Literal["not owned", "in use", "no room"] = "not owned"


def lack_of(piece: Piece) -> Lack:
    """Gives the lack of an owned piece like a drawn one."""
    size = max(1, round(piece.footprint.length)), piece.footprint.width
    return Lack(replace(typical_of(WALL, 1), kind=piece.kind).shaped("rectangle", *size))


def told_truly(lacks: Iterable[Lack], elsewhere: Container[str]) -> tuple[Lack, ...]:
    """`elsewhere` has the kinds that are owned but not on this table, and so are "in use"."""

    def told(lack: Lack) -> Lack:
        kinds = lack.pieces.kind, *KINDS[lack.pieces.kind].stand_ins
        is_in_use = lack.why == "not owned" and any(kind in elsewhere for kind in kinds)
        return lack._replace(why="in use") if is_in_use else lack

    return tuple(map(told, lacks))


class Essentials(NamedTuple):
    taken: Counter[str]  # from the shelf, by name
    missing: Collection

    @property
    def lacking(self) -> int:
        return sum(each.quantity for each in self.missing)


def _counted(site: Site, need: Need, least_length: float) -> Essentials:
    """Takes the smallest, which leave most for other tables and are surest to fit."""
    table = site.table
    room = _MOST_AREA * table.polygon.area
    longest = _LONGEST_SHARE * min(table.width, table.depth)
    taken: Counter[str] = Counter()
    owned = sorted(site.supply.owned(*need.kinds), key=lambda each: each.footprint.polygon.area)
    for each in owned:
        for _ in range(min(each.quantity, need.number - taken.total())):
            area = each.footprint.polygon.area
            if least_length <= each.footprint.length <= longest and area <= room:
                taken[each.name] += 1
                room -= area
    usual = modest_pieces(need.kinds[0], table.scale)
    if least_length:
        length = math.ceil(least_length + 2 * BANK * table.scale)
        usual = (usual[0].shaped("rectangle", length, usual[0].sides[1]),)
    short = Counter(islice(cycle(usual), need.number - taken.total()))
    return Essentials(taken, tuple(replace(each, quantity=count) for each, count in short.items()))


def _run(site: Site, need: Need) -> Counter[str]:
    runs = OwnedRuns(
        site, Way(need.kinds[0], width=0), may_branch=need.kinds[0] not in WATERCOURSES
    )
    through = Pose(complex(*site.table.centre), 1)
    if need.must_cross:
        return runs.pieces_for([runs.edge_to_edge(through.turned(turn), 1) for turn in (0, 90)])
    return runs.pieces_for(runs.across(through, stray=min(site.table.width, site.table.depth)))


def _yard(site: Site, _: Need) -> Counter[str]:
    plans = owned_plans(site, gateway(site)[1])
    best = min(plans, key=lambda plan: plan.cost + plan.used.total() / 4, default=None)
    return best.used if best else Counter()


def straight_like(sections: Collection, kind: str, table: Table) -> OwnedPiece:
    """Gives one like the commonest straight among some sections, or else a typical one."""
    if not sections:
        return typical_of(kind, table.scale)
    model = max(
        sections, key=lambda each: (each.shape == "rectangle", each.quantity * each.sides[0])
    )
    typical = replace(typical_of(model.kind, table.scale), height=model.height)
    is_usable = model.shape == "rectangle" and model.sides[0] <= min(table.width, table.depth)
    return typical.shaped("rectangle", (model if is_usable else typical).sides[0], model.sides[1])


def _more_straights(need: Need, table: Table, stock: Collection) -> Iterator[Collection]:
    """Yields ever more of them, with and without one of half the length."""
    owned = tuple(each for each in stock if each.kind in need.kinds)
    long = straight_like(owned, need.kinds[0], table)
    long = replace(long, name=unused_name(long.name, {each.name for each in stock}))
    length, width = long.sides
    short = replace(long.shaped("rectangle", length / 2, width), name=f"{long.name} ½", quantity=1)
    for count in range(1, _MOST_MISSING):
        yield (replace(long, quantity=count),)
        if length / 2 > width:
            yield (short,) if count == 1 else (replace(long, quantity=count - 1), short)


def _site(table: Table, stock: Collection) -> Site:
    return Site(Layout(table=table), Random(0), stock)


def _in_sections(
    need: Need, table: Table, stock: Collection, solve: Callable[[Site, Need], Counter[str]]
) -> Essentials:
    if taken := solve(_site(table, stock), need):
        return Essentials(taken, ())
    for more in _more_straights(need, table, stock):
        if taken := solve(_site(table, stock + more), need):
            missing = (replace(each, quantity=taken.pop(each.name, 0)) for each in more)
            return Essentials(taken, tuple(each for each in missing if each.quantity))
    return Essentials(Counter(), ())  # The table is too small for any, which is a lack of room.


@lru_cache(maxsize=512)
def _met(need: Need, table: Table, stock: Collection, least_length: float) -> Essentials:
    if need.kinds[0] == WALL:
        return _in_sections(need, table, stock, _yard)
    if need.kinds[0] in FLOWING:
        return _in_sections(need, table, stock, _run)
    return _counted(_site(table, stock), need, least_length)


def _stock_for(need: Need, left: Collection, used: Collection) -> Collection:
    """Leaves out what cannot matter, so that the answer for one shelf serves many."""
    kinds = need.kinds
    if WALL in kinds:
        kinds += (GATE, *KINDS[GATE].stand_ins)
    elif kinds[0] in WATERCOURSES:
        kinds += CROSSINGS
    # A yard is built round a house, and a road may end at one.
    halls = [each for each in used if each.kind in DWELLINGS and kinds[0] in (WALL, *ROADS)]
    return (*(each for each in left if each.quantity and each.kind in kinds), *halls)


def essentials(needs: Iterable[Need], table: Table, shelf: Collection) -> Essentials:
    """Meets needs in turn. A yard must hold the house before it, and a bridge span the water."""
    taken: Counter[str] = Counter()
    missing: Collection = ()
    for need in needs:
        if need.number:
            used = only_those(shelf, taken) + missing
            widths = (each.sides[1] for each in used if each.kind in WATERCOURSES)
            least_length = max(widths, default=0) if need.kinds[0] in CROSSINGS else 0
            stock = _stock_for(need, left_after_taking(shelf, taken), used)
            met = _met(need, table, stock, least_length)
            taken += met.taken
            missing += met.missing
    return Essentials(taken, missing)


def missing_bridge(table: Table, shelf: Collection) -> Collection:
    """Gives one for the shelf's water, if it has a run of that and nothing to span it."""
    missing = essentials([Need(WATERCOURSES), Need(CROSSINGS)], table, shelf).missing
    return missing if all(each.kind in CROSSINGS for each in missing) else ()


def within_reach(needs: Iterable[Need], missing: Collection) -> Iterator[Need]:
    """Yields as much of each need as there are pieces for. With no water, no bridge is needed."""
    lacks_water = any(each.kind in WATERCOURSES for each in missing)
    for need in needs:
        short = sum(each.quantity for each in missing if each.kind in need.kinds)
        if short < need.number and not (lacks_water and need.kinds[0] in CROSSINGS):
            yield need._replace(number=need.number - short)
