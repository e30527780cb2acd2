"""Deals one shelf out over a club night's places: essentials first, and the rest to the barest."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from skirmish_gui.model.basics.geometry import TOLERANCE
from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.board.place import PLACE_KINDS, AnyPlace, PlaceChoice
from skirmish_gui.model.terrain.collection import Collection, OwnedPiece
from skirmish_gui.model.terrain.kinds import (
    CROSSINGS,
    DWELLINGS,
    FLOWING,
    LINE_KINDS,
    ROADS,
    WALLS,
    WATERCOURSES,
    WETLAND,
)
from skirmish_gui.places.any_place import essentials_of
from skirmish_gui.places.filling import COVER, GOES_WITH
from skirmish_gui.places.needs import Need, essentials
from skirmish_gui.places.recipes import RECIPES
from skirmish_gui.places.site import OPEN_WATER
from skirmish_gui.rules.setup.dealing import left_after_taking

LEAST_SHARE = 0.6  # of the fullest table's cover, for the barest
_AIMED_SHARE, _TRIMMED_SHARE = 0.85, 0.66
_MOST_OF_THE_MEAN = 1.3  # A table with more cover than this leaves the others too little.
_GREED = 8  # Taking twice that is as bad as lacking so many pieces.
_ORDERS = 6  # in which the places are tried
_MOST_OF_AN_ENTRY = 10  # for each table
_IN_A_ROW = 3  # Walls and fences are dealt so many at a time.
_LIKED = 0.85  # A table counts as so much barer, for a kind that its recipe asks for.


class Wanted(NamedTuple):
    terrain: PlaceChoice | AnyPlace
    layout: Layout  # with the pieces that it has before its terrain
    seed: int


@dataclass
class Share:
    """What one table may take from the shelf, beside what it had before its terrain."""

    choice: PlaceChoice
    layout: Layout
    essential: Counter[str]
    taken: Counter[str] = field(default_factory=Counter)
    kinds: Counter[str] = field(default_factory=Counter)
    cover: float = 0

    def __post_init__(self) -> None:
        self.kinds.update(piece.kind for piece in self.layout.pieces)
        self.cover = cover_of(self.layout)

    def take(self, owned: OwnedPiece, count: int) -> None:
        """A count below zero gives pieces back."""
        self.taken[owned.name] += count
        self.kinds[owned.kind] += count
        self.cover += count * self.cover_by(owned)

    def cover_by(self, owned: OwnedPiece) -> float:
        return float(owned.footprint.polygon.area / self.layout.table.polygon.area)

    def has(self, *kinds: str) -> int:
        return sum(self.kinds[kind] for kind in kinds)

    def can_use(self, kind: str) -> bool:
        if self.choice.water is False and kind in OPEN_WATER + WETLAND:
            return False
        if kind in DWELLINGS:
            return self.has(*DWELLINGS) < RECIPES[self.choice.kind].most_houses
        return kind not in GOES_WITH or self.has(*GOES_WITH[kind]) > 0

    def is_best_for(self, kind: str) -> bool:
        return kind in RECIPES[self.choice.kind].showpieces

    def claim_on(self, kind: str) -> float:
        """The table with the lowest figure gets the next piece of a kind."""
        recipe = RECIPES[self.choice.kind]
        is_liked = kind in recipe.land or any(kind in need.kinds for need in recipe.needs)
        return self.cover * (_LIKED if is_liked else 1)


def cover_of(layout: Layout) -> float:
    return sum(piece.polygon.area for piece in layout.pieces) / float(layout.table.polygon.area)


class Dealer:
    def __init__(
        self, wanted: Sequence[Wanted], shelf: Collection, mean: float | None = None
    ) -> None:
        """`mean` is the cover that an earlier deal gave, since some pieces find no use."""
        self._wanted = wanted
        self._shelf = shelf
        self._by_name = {each.name: each for each in shelf}
        if mean is None:
            owned = sum(each.quantity * each.footprint.polygon.area for each in shelf)
            present = sum(piece.polygon.area for each in wanted for piece in each.layout.pieces)
            mean = (owned + present) / sum(each.layout.table.polygon.area for each in wanted)
        self._most_cover = _MOST_OF_THE_MEAN * min(mean, COVER["usual"])
        # Only a manor uses many walls, and bare tables cannot afford to leave those in the box.
        is_short = mean < COVER["usual"]
        self._wants_a_manor = is_short and any(each.kind in WALLS for each in shelf)
        self.shares = self._best_essentials()
        self._deal_runs()
        self._deal_the_rest()

    def _left(self, shares: Sequence[Share]) -> Collection:
        return left_after_taking(self._shelf, sum((each.taken for each in shares), Counter()))

    def _give(self, share: Share, pieces: Counter[str]) -> None:
        for name, count in pieces.items():
            share.take(self._by_name[name], count)

    def _options(self, wanted: Wanted, chosen: list[Share], order: int) -> Iterator[PlaceChoice]:
        """Yields the places that no table has yet first."""
        terrain = wanted.terrain
        if isinstance(terrain, PlaceChoice):
            yield terrain
            return
        used = Counter(share.choice.kind for share in chosen)
        first = (wanted.seed + order) % len(PLACE_KINDS)
        in_turn = PLACE_KINDS[first:] + PLACE_KINDS[:first]
        if self._wants_a_manor and not order:
            in_turn = tuple(sorted(in_turn, key=lambda kind: kind != "manor"))
        yield from map(terrain.of_kind, sorted(in_turn, key=used.__getitem__))

    def _with_essentials(
        self, wanted: Wanted, choice: PlaceChoice, left: Collection
    ) -> tuple[float, Share]:
        """Gives a share, and how far it is from good: by what it lacks, or by taking too much."""
        found = essentials_of(choice, wanted.layout, left)
        share = Share(choice, wanted.layout, found.taken)
        self._give(share, found.taken)
        excess = max(0, share.cover / max(self._most_cover, TOLERANCE) - 1)
        return found.lacking + _GREED * excess, share

    def _essentials_in_order(self, order: int) -> tuple[float, list[Share]]:
        shares: dict[int, Share] = {}
        total = 0.0
        # Tables whose place is settled have no other way out, so they go first.
        for index, wanted in sorted(
            enumerate(self._wanted), key=lambda each: isinstance(each[1].terrain, AnyPlace)
        ):
            chosen = list(shares.values())
            left, tried = self._left(chosen), []
            for choice in self._options(wanted, chosen, order):
                tried.append(self._with_essentials(wanted, choice, left))
                if not tried[-1][0]:
                    break
            miss, shares[index] = min(tried, key=lambda each: each[0])
            total += miss
        return total, [shares[index] for index in sorted(shares)]

    def _best_essentials(self) -> list[Share]:
        is_open = any(isinstance(each.terrain, AnyPlace) for each in self._wanted)
        tried = []
        for order in range(_ORDERS if is_open else 1):
            tried.append(self._essentials_in_order(order))
            if not tried[-1][0]:
                break
        miss, shares = min(tried, key=lambda each: each[0])
        if miss:
            self._level(shares)
        return shares

    def _level(self, shares: list[Share]) -> None:
        """Where houses are too few for all, two villages of two are better than three and one."""
        while True:
            needy = [
                each
                for each in shares
                if any(DWELLINGS[0] in need.kinds for need in RECIPES[each.choice.kind].needs)
            ]
            needy.sort(key=lambda each: each.has(*DWELLINGS))
            if not needy or needy[0].choice.kind != needy[-1].choice.kind:
                return
            poorest, richest = needy[0], needy[-1]
            names = [name for name in +richest.taken if self._by_name[name].kind in DWELLINGS]
            if not names or richest.has(*DWELLINGS) - poorest.has(*DWELLINGS) < 2:
                return
            richest.take(self._by_name[names[0]], -1)
            poorest.take(self._by_name[names[0]], 1)
            richest.essential = richest.essential - Counter(names[:1])
            poorest.essential = poorest.essential + Counter(names[:1])

    def _deal_runs(self) -> None:
        """Gives a whole run to each table that has none, while they last. Half is of no use."""
        has_bridges = any(each.quantity and each.kind in CROSSINGS for each in self._shelf)
        for needs in ([Need(WATERCOURSES), Need(CROSSINGS)], [Need(ROADS)]):
            kinds = needs[0].kinds
            for share in sorted(self.shares, key=lambda each: each.cover):
                if share.has(*kinds) or (share.choice.water is False and kinds != ROADS):
                    continue
                found = essentials(needs, share.layout.table, self._left(self.shares))
                # Water goes without a bridge only if the shelf has none at all.
                if any(each.kind in kinds or has_bridges for each in found.missing):
                    break
                more = sum(
                    share.cover_by(self._by_name[name]) * n for name, n in found.taken.items()
                )
                if share.cover + more <= self._most_cover:
                    self._give(share, found.taken)

    def _deal_the_rest(self) -> None:
        """The largest go first, and what goes with something else goes last."""
        left = sorted(
            self._left(self.shares),
            key=lambda each: (each.kind in GOES_WITH, -each.footprint.polygon.area),
        )
        for owned in left:
            count = min(owned.quantity, _MOST_OF_AN_ENTRY * len(self.shares))
            bunch = _IN_A_ROW if owned.kind in LINE_KINDS and owned.kind not in FLOWING else 1
            while count and (takers := [each for each in self.shares if each.can_use(owned.kind)]):
                takers = [each for each in takers if each.is_best_for(owned.kind)] or takers
                taker = min(takers, key=lambda each: each.claim_on(owned.kind))
                taker.take(owned, min(bunch, count))
                count -= min(bunch, count)

    def even_up(self, made: Sequence[Layout]) -> list[int]:
        """Moves pieces to the table that came out barest, and lists the tables to make again."""
        covers = list(map(cover_of, made))
        for share, layout in zip(self.shares, made, strict=True):
            before = Counter(piece.owned for piece in share.layout.pieces)
            used = Counter(piece.owned for piece in layout.pieces) - before
            for name in list(share.taken):
                unused = share.taken[name] - max(used[name], share.essential[name])
                share.take(self._by_name[name], -max(0, unused))
            share.cover = cover_of(layout)
        first = covers.index(min(covers))
        barest, changed = self.shares[first], {first}
        for owned in self._left(self.shares):
            if owned.quantity and barest.can_use(owned.kind):
                barest.take(owned, min(owned.quantity, _MOST_OF_AN_ENTRY))
                barest.cover = covers[first]  # since it may not find a use for them either
        while move := self._best_move(barest):
            index, owned = move
            self.shares[index].take(owned, -1)
            barest.take(owned, 1)
            changed.add(index)
        most = barest.cover / _TRIMMED_SHARE
        changed.update(index for index, each in enumerate(self.shares) if self._trim(each, most))
        return sorted(changed)

    def _trim(self, share: Share, most: float) -> bool:
        """Takes back what the barest cannot use either, and says whether there was any."""
        spare = sorted(
            map(self._by_name.__getitem__, (share.taken - share.essential).elements()),
            key=share.cover_by,
        )
        before = share.cover
        while spare and share.cover > most:
            enough = (each for each in spare if share.cover - share.cover_by(each) <= most)
            spare.remove(owned := next(enough, spare[-1]))
            share.take(owned, -1)
        return share.cover < before

    def _best_move(self, barest: Share) -> tuple[int, OwnedPiece] | None:
        """Finds the largest piece that a fuller table can spare, the fullest first."""
        if barest.cover >= _AIMED_SHARE * max(each.cover for each in self.shares):
            return None
        for index, share in sorted(enumerate(self.shares), key=lambda each: -each[1].cover):
            spare = [
                owned
                for owned in map(self._by_name.__getitem__, share.taken - share.essential)
                if owned.kind not in (*FLOWING, *CROSSINGS, *WALLS) and barest.can_use(owned.kind)
                if barest.cover + barest.cover_by(owned) < share.cover - share.cover_by(owned) / 2
            ]
            if spare:
                return index, max(spare, key=barest.cover_by)
        return None
