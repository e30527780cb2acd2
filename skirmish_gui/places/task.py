"""What the composer is asked for: a place round what a table has, under its scenario's limits."""

from random import Random

import shapely
from msgspec.structs import replace

from skirmish_gui.analysis.balance.computer_player import fair_goal
from skirmish_gui.analysis.balance.fair_bounds import FairGoal
from skirmish_gui.model.document import Document
from skirmish_gui.model.play.game import Game
from skirmish_gui.model.play.scenario import IMPASSABLE
from skirmish_gui.model.request import Source
from skirmish_gui.model.terrain.collection import Collection
from skirmish_gui.model.terrain.kinds import WETLAND
from skirmish_gui.places.any_place import essentials_of
from skirmish_gui.places.enclosure import GATE, WALL, forecourt
from skirmish_gui.places.needs import missing_bridge, straight_like, within_reach
from skirmish_gui.places.paper import on_paper
from skirmish_gui.places.recipes import needs_of
from skirmish_gui.places.site import APPROACH, FORBIDDEN, OPEN_WATER, PASSABLE, YARD, Site, Thrift
from skirmish_gui.rules.dice import seeded_random
from skirmish_gui.rules.setup.dealing import left_after
from skirmish_gui.rules.setup.distances import (
    allowed_area,
    limits_of,
    limits_on_impassable,
    things_put,
)
from skirmish_gui.rules.setup.stage import stage_of

_ARC_SLACK = 1.01  # a buffer's chords cut inside its arcs
_LEAST_GROUND = 0.3  # of the table, on which a house may stand
_MOST_OUTLINE = 2.0  # times the table's own. Routes among more take seconds to find.
_SHORT_WALLS = 4  # of each length


def _keep_distances(site: Site, game: Game) -> None:
    """Has the site's pieces keep the distances of the scenario's terrain."""
    layout, scenario, homes = site.layout, game.scenario, stage_of(game).homes
    for index in scenario.steps_that_put("terrain"):
        step = scenario.steps[index]
        named = scenario.side_named(step.by)
        sides = game.sides if named is None else [named]
        each = (limits_of(layout, scenario, index, homes, side) for side in sides)
        site.limits[index] = list(dict.fromkeys(each))
        site.least_gap = max(site.least_gap, step.beyond.get(step.id, 0))
        site.gap_to_impassable = max(site.gap_to_impassable, step.beyond.get(IMPASSABLE, 0))
        for later, other in enumerate(scenario.steps):
            if other.put in ("piece", "marker") and (far := other.beyond.get(step.id)):
                for _, thing in things_put(layout, [later]):
                    site.reserve(FORBIDDEN, thing.buffer(far * _ARC_SLACK))
    for limit in limits_on_impassable(layout, scenario):
        site.reserve(PASSABLE, limit.geometry.buffer(limit.distance * _ARC_SLACK))
    every = [limits for sides in site.limits.values() for limits in sides]
    for limit in every[0] if every else ():
        if not limit.within and all(limit in limits for limits in every):
            why = APPROACH if limit.admits_roads else FORBIDDEN
            site.reserve(why, limit.geometry.buffer(limit.distance * _ARC_SLACK))


def is_cramped(document: Document) -> bool:
    """Tells whether a scenario leaves too little ground for a whole place, or for even routes."""
    site, table = site_on(document, Random(0), None), document.layout.table
    every = [limits for sides in site.limits.values() for limits in sides]
    allowed = shapely.union_all([allowed_area(table, limits) for limits in every or [()]])
    own = [piece.polygon for piece in document.layout.pieces if piece.step is not None]
    reserved = [each.shape for each in site.of_kind(FORBIDDEN, PASSABLE, APPROACH)]
    taken = shapely.union_all([*own, *reserved])
    is_full = allowed.difference(taken).area < _LEAST_GROUND * table.polygon.area
    is_a_maze = sum(each.length for each in own) > _MOST_OUTLINE * table.polygon.length
    return bool(is_full or is_a_maze)


def site_on(
    document: Document,
    rng: Random,
    shelf: Collection | None,
    goal: FairGoal | None = None,
    thrift: Thrift = Thrift.NONE,
) -> Site:
    site = Site(document.layout, rng, shelf, goal, thrift)
    for gate in site.pieces_of(GATE):
        site.reserve(YARD, forecourt(gate, site.unit))
    if document.game:
        _keep_distances(site, document.game)
    return site


def _short_paper_walls(site: Site) -> Collection:
    """A half and a third as long as the shelf's, they close yards of many more sizes."""
    usual = straight_like(tuple(site.supply.owned(WALL)), WALL, site.table)
    length, width = usual.sides
    short = (usual.shaped("rectangle", max(length / parts, 2 * width), width) for parts in (2, 3))
    return on_paper(
        replace(each, name=f"short wall {number}", quantity=_SHORT_WALLS)
        for number, each in enumerate(short)
    )


class Task:
    def __init__(
        self,
        document: Document,
        seed: int,
        source: Source,
        *,
        is_even: bool,
        is_search: bool = False,
        is_hurried: bool = False,
    ) -> None:
        """The document's layout names the place. A search tries for longer to make it even."""
        layout = document.layout
        assert layout.place
        self._document, self._seed = document, seed
        self.choice = layout.place
        self.is_search, self.is_hurried = is_search, is_hurried
        self._goal = fair_goal(document) if is_even else None
        self.shelf = source.shelf
        if self.shelf and self.choice.water is False:
            self.shelf = tuple(each for each in self.shelf if each.kind not in OPEN_WATER + WETLAND)
        self.missing: Collection = ()
        self.tops_up = source.top_up and self.shelf is not None
        if self.shelf is not None:
            left = left_after(self.shelf, layout.pieces)
            self.missing = essentials_of(self.choice, layout, left).missing
            if self.tops_up:
                self.missing += missing_bridge(layout.table, left + self.missing)
                self.shelf, self.missing = self.shelf + on_paper(self.missing), ()
        self.needs = list(within_reach(needs_of(self.choice, layout), self.missing))

    def site(self, attempt: int, thrift: Thrift) -> Site:
        rng = seeded_random(self._seed, "place", self.choice.kind, attempt)
        site = site_on(self._document, rng, self.shelf, self._goal, thrift)
        if self.tops_up:
            site.spare_walls = _short_paper_walls(site)
        return site
