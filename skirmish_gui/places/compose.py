"""Composes a place round what a table has already, or round a scenario's own things."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from msgspec.structs import replace

from skirmish_gui.model.basics.progress import stop_if_cancelled
from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.board.place import PlaceChoice
from skirmish_gui.model.document import Document
from skirmish_gui.model.request import TableRequest
from skirmish_gui.places.recipes import follow_recipe
from skirmish_gui.places.site import FORBIDDEN, Site
from skirmish_gui.places.supply import Lack
from skirmish_gui.rules.dice import seeded_random
from skirmish_gui.rules.setup.autoplay import play_planned, set_up_in_full
from skirmish_gui.rules.setup.distances import limits_of, things_put
from skirmish_gui.rules.setup.look_ahead import NoRoom
from skirmish_gui.rules.setup.new_game import new_game
from skirmish_gui.rules.setup.stage import game_of, stage_of

_ATTEMPTS = 4
_ARC_SLACK = 1.01  # a buffer's chords cut inside its arcs


class Composed(NamedTuple):
    document: Document
    lacks: tuple[Lack, ...]


class PlannedScenario:
    """A game whose every step is planned but for its terrain, which is to be a place."""

    def __init__(self, request: TableRequest) -> None:
        """Raises Refusal if the scenario cannot fit."""
        assert isinstance(request.terrain, PlaceChoice)
        self.choice = request.terrain
        self._shelf = request.collection
        self.start = new_game(request)
        self.without_terrain = set_up_in_full(self.start)

    def site(self, attempt: int) -> Site:
        """Bare but for the scenario's things, and with the ground that its distances forbid."""
        game, layout = game_of(self.without_terrain), self.without_terrain.layout
        site = Site(
            layout, seeded_random(game.seed, "place", self.choice.kind, attempt), self._shelf
        )
        scenario, homes = game.scenario, stage_of(game).homes
        terrain = scenario.steps_that_put("terrain")
        for index in terrain:
            step = scenario.steps[index]
            named = scenario.side_named(step.by)
            sides = game.sides if named is None else [named]
            each = (limits_of(layout, scenario, index, homes, side) for side in sides)
            site.limits[index] = list(dict.fromkeys(each))
            site.least_gap = max(site.least_gap, step.beyond.get(step.id, 0))
            for later, other in enumerate(scenario.steps):
                if other.put in ("piece", "marker") and (far := other.beyond.get(step.id)):
                    for _, thing in things_put(layout, [later]):
                        site.reserve(FORBIDDEN, thing.buffer(far * _ARC_SLACK))
        every = [limits for sides in site.limits.values() for limits in sides]
        for limit in every[0] if every else ():
            if not limit.within and all(limit in limits for limits in every):
                site.reserve(FORBIDDEN, limit.geometry.buffer(limit.distance * _ARC_SLACK))
        return site

    def played_on(self, composed: Layout) -> Document:
        """The game with the place as its terrain. Raises NoRoom."""
        own = self.without_terrain.layout.by_id.keys() - self.start.layout.by_id.keys()
        layout = replace(self.start.layout, pieces=composed.without(*own).pieces)
        moves = game_of(self.without_terrain).moves
        return set_up_in_full(play_planned(replace(self.start, layout=layout), moves))


def _attempts(new_site: Callable[[int], Site], choice: PlaceChoice) -> Iterator[Site]:
    """The first without a flaw at once; otherwise all of them, the least flawed first."""
    flawed = []
    for attempt in range(_ATTEMPTS):
        stop_if_cancelled()
        site = new_site(attempt)
        follow_recipe(site, choice)
        if site.flaws:
            flawed.append(site)
        else:
            yield site
    yield from sorted(flawed, key=lambda site: site.flaws)


def compose(planned: PlannedScenario) -> Composed:
    """A game that is ready to play. Raises Refusal if no place leaves its scenario room."""
    failures = []
    for site in _attempts(planned.site, planned.choice):
        try:
            return Composed(planned.played_on(site.finished()), tuple(site.supply.lacks))
        except NoRoom as failure:
            failures.append(failure)
    raise failures[0]
