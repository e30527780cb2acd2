"""Composes a place round what a table has already, or round a scenario's own things."""

import math
from collections.abc import Callable, Iterator
from typing import NamedTuple

from msgspec.structs import replace

from skirmish_gui.model.collection import Collection
from skirmish_gui.model.document import Document
from skirmish_gui.model.layout import Layout
from skirmish_gui.model.place import PlaceChoice
from skirmish_gui.model.table import Table
from skirmish_gui.model.terrain import LINE_KINDS
from skirmish_gui.places.recipes import follow_recipe
from skirmish_gui.places.site import FORBIDDEN, Site
from skirmish_gui.places.supply import Lack
from skirmish_gui.rules.dice import seeded_random
from skirmish_gui.rules.setup.autoplay import play_planned, set_up_in_full
from skirmish_gui.rules.setup.dealing import left_after
from skirmish_gui.rules.setup.distances import limits_of, things_put
from skirmish_gui.rules.setup.look_ahead import NoRoom
from skirmish_gui.rules.setup.new_game import Options, fresh_seed, game_on
from skirmish_gui.rules.setup.stage import game_of, stage_of

_ATTEMPTS = 4
_ARC_SLACK = 1.01  # a buffer's chords cut inside its arcs


class Composed(NamedTuple):
    document: Document
    lacks: tuple[Lack, ...]


class Brief:
    """A game whose every step is planned but for its terrain, and the place that is wanted."""

    def __init__(self, options: Options, choice: PlaceChoice, around: Layout | None = None) -> None:
        """Raises Refusal if the scenario cannot fit. Of `around`, the unlocked pieces go."""
        table = options.table or Table(*options.scenario.table)
        layout = around or Layout(table=table, house_rules=options.house_rules)
        locked = tuple(piece for piece in layout.pieces if piece.locked)
        self.choice, self._shelf = choice, options.collection
        self.start = game_on(replace(layout, pieces=locked, place=choice), options)
        self.planned = set_up_in_full(self.start)

    def site(self, attempt: int) -> Site:
        """Bare but for the scenario's things, and with the ground that its distances forbid."""
        game, layout = game_of(self.planned), self.planned.layout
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
        own = self.planned.layout.by_id.keys() - self.start.layout.by_id.keys()
        layout = replace(self.start.layout, pieces=composed.without(*own).pieces)
        moves = game_of(self.planned).moves
        return set_up_in_full(play_planned(replace(self.start, layout=layout), moves))


def _attempts(new_site: Callable[[int], Site], choice: PlaceChoice) -> Iterator[Site]:
    """The first without a flaw at once; otherwise all of them, the least flawed first."""
    flawed = []
    for attempt in range(_ATTEMPTS):
        follow_recipe(site := new_site(attempt), choice)
        if site.flaws:
            flawed.append(site)
        else:
            yield site
    yield from sorted(flawed, key=lambda site: site.flaws)


def compose_game(brief: Brief) -> Composed:
    """A game that is ready to play. Raises Refusal if no place leaves its scenario room."""
    failures = []
    for site in _attempts(brief.site, brief.choice):
        try:
            return Composed(brief.played_on(site.finished()), tuple(site.supply.lacks))
        except NoRoom as failure:
            failures.append(failure)
    raise failures[0]


def compose_layout(
    layout: Layout, choice: PlaceChoice, seed: int, shelf: Collection | None
) -> Composed:
    """A place instead of every piece of a free layout that is not locked."""
    locked = tuple(piece for piece in layout.pieces if piece.locked)
    bare = replace(layout, pieces=locked, place=choice)
    site = next(_attempts(lambda attempt: Site(bare, seeded_random(seed, attempt), shelf), choice))
    return Composed(Document(site.finished()), tuple(site.supply.lacks))


def compose_tables(
    options: Options,
    count: int,
    choice_for: Callable[[int], PlaceChoice],
    compose: Callable[[Brief], Composed],
) -> Iterator[Composed]:
    """For one evening, with seeds that count up. Each table gets its share of the shelf."""
    first, shelf = fresh_seed() if options.seed is None else options.seed, options.collection
    for index, seed in enumerate(range(first, first + count)):
        share = shelf and tuple(
            replace(owned, quantity=math.ceil(owned.quantity / (count - index)))
            if owned.kind not in LINE_KINDS  # half a run is of no use
            else owned
            for owned in shelf
        )
        composed = compose(Brief(replace(options, seed=seed, collection=share), choice_for(seed)))
        shelf = shelf and left_after(shelf, composed.document.layout.pieces)
        yield composed
