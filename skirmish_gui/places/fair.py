"""A fair place: composed round open lanes to the goal, then thinned until the sides are even."""

import math
from dataclasses import dataclass
from functools import cached_property
from random import Random

import numpy as np
import shapely
from msgspec.structs import replace

from skirmish_gui.analysis.array_geometry import vertices
from skirmish_gui.analysis.balance.annealing import anneal
from skirmish_gui.analysis.balance.computer_player import fair_goal
from skirmish_gui.analysis.balance.fair_bounds import (
    LEAST_CENTRAL_SHARE,
    MOST_ROUTE_GAP,
    Balance,
    FairGoal,
    balance,
    central_share,
    route_leads,
)
from skirmish_gui.analysis.balance.matchups import zones_in
from skirmish_gui.analysis.balance.side_figures import goals
from skirmish_gui.model.basics.progress import Progress, no_progress
from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.terrain.kinds import DWELLINGS, KINDS, LAND, WETLAND
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.places.compose import Composed, PlannedScenario, compose
from skirmish_gui.places.courses import as_line
from skirmish_gui.places.recipes import LEAST_COVER, follow_recipe
from skirmish_gui.places.site import LANE, Site
from skirmish_gui.rules.setup.look_ahead import NoRoom

_ATTEMPTS = 24
_MOST_THINNED = 9
_STEPS = 55
_DETOUR = 0.4  # inches that a lane may add to the straight way
_HALF_LANE = 0.56  # bases
_LEAST_HOUSES = 3


@dataclass(frozen=True)
class _Thinned:
    """A place with some pieces left out. That can break none of its rules."""

    whole: Layout
    spare: frozenset[int]  # the pieces that it can do without
    left_out: frozenset[int] = frozenset()

    @cached_property
    def layout(self) -> Layout:
        return self.whole.without(*self.left_out)

    @property
    def movable(self) -> list[int]:
        return sorted(self.spare - self.left_out)

    def made(self) -> "_Thinned":
        return self

    def propose(self, piece_id: int, rng: Random, room: float) -> "_Thinned | None":
        """Leaves the piece out, brings another back, or does both."""
        left_out = self.left_out | {piece_id}
        if self.left_out and rng.random() < 0.45:
            left_out -= {rng.choice(sorted(self.left_out))}
            if rng.random() < 0.5:
                left_out -= {piece_id}
        changed = _Thinned(self.whole, self.spare, left_out)
        table_area = self.whole.table.polygon.area
        least = min((LEAST_COVER + 0.02) * table_area, 0.8 * _covered_area(self.whole))
        return changed if _covered_area(changed.layout) >= least and changed.movable else None


def _covered_area(layout: Layout) -> float:
    return sum(piece.polygon.area for piece in layout.pieces)


def _spare(site: Site) -> frozenset[int]:
    """The land and trees that nothing later was laid against, and the last third of the houses."""

    def is_laid_against(later: Piece, piece: Piece) -> bool:
        borders = (later.kind,) if later.kind in WETLAND else KINDS[later.kind].borders
        return piece.kind in borders and later.polygon.dwithin(piece.polygon, site.unit)

    houses = [piece.id for piece in site.added if piece.kind in DWELLINGS]
    spare = houses[max(_LEAST_HOUSES, math.ceil(len(houses) * 2 / 3)) :]
    for index, piece in enumerate(site.added):
        role = KINDS[piece.kind].role
        is_filling = role == "plant" or (piece.kind in LAND and role != "pool")
        if is_filling and not any(is_laid_against(each, piece) for each in site.added[index + 1 :]):
            spare.append(piece.id)
    return frozenset(spare)


def _reserve_lanes(site: Site, goal: FairGoal) -> None:
    """A lane leads from each zone to its nearest goal. They are bent, to make no plain cross."""
    targets = shapely.MultiPoint(goals(site.layout))
    for side in zones_in(goal.compared):
        start, end = vertices(shapely.shortest_line(side.area, targets)).tolist()
        if (length := abs(end - start)) > site.unit:
            bend = site.rng.uniform(-1, 1) * math.sqrt(_DETOUR / length / 2)
            way = np.array([start, start + (end - start) * complex(0.5, bend), end])
            site.reserve(LANE, as_line(way).buffer(_HALF_LANE * site.layout.base, quad_segs=2))


def compose_fair(
    planned: PlannedScenario, progress: Progress = no_progress
) -> tuple[Composed, Balance]:
    """The first fair place of a bounded search, or else the nearest to fair."""
    goal, found = fair_goal(planned.without_terrain), list[tuple[Composed, Balance]]()
    goal = replace(goal, planned=replace(goal.planned, pieces=()))
    for attempt in range(_ATTEMPTS):
        progress(attempt, _ATTEMPTS)
        site = planned.site(attempt)
        _reserve_lanes(site, goal)
        follow_recipe(site, planned.choice)
        whole = site.finished()
        # Thinning cannot mend these, so another plan is quicker while there are tries to spare.
        is_lopsided = max(map(abs, route_leads(whole, goal.compared)), default=0) > MOST_ROUTE_GAP
        is_hollow = goal.fills_centre and central_share(whole) < 0.7 * LEAST_CENTRAL_SHARE
        if (site.flaws or is_lopsided or is_hollow) and (found or attempt < _ATTEMPTS * 0.8):
            continue
        thinned = anneal(_Thinned(whole, _spare(site)), goal, site.rng, _STEPS).layout
        try:
            document = planned.played_on(thinned)
        except NoRoom:
            continue
        measured = balance(document.layout, fair_goal(document))
        found.append((Composed(document, tuple(site.supply.lacks)), measured))
        if measured.fair or len(found) == _MOST_THINNED:
            break
    if not found:
        plain = compose(planned)
        return plain, balance(plain.document.layout, fair_goal(plain.document))
    return min(found, key=lambda each: each[1].shortfall)
