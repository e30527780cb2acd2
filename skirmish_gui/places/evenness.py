"""Keeps count of how evenly a place hides its sides, and says where a piece would help."""

import numpy as np
import shapely

from skirmish_gui.analysis.array_geometry import Points
from skirmish_gui.analysis.balance.fair_bounds import (
    LEAST_CENTRAL_SHARE,
    MOST_HIDDEN_GAP,
    Balance,
    FairGoal,
    central_area,
    hidden_leads,
    pairs_in,
    widest,
)
from skirmish_gui.analysis.balance.matchups import zones_in
from skirmish_gui.analysis.balance.side_figures import goals
from skirmish_gui.analysis.balance.sight_lines import SightLines
from skirmish_gui.model.basics.geometry import Floats
from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.terrain.kinds import Sight
from skirmish_gui.model.terrain.piece import Piece

DOUBT = 0.009  # The estimate of a gap in sight is seldom out by more.
_HIDDEN_AIM = MOST_HIDDEN_GAP - DOUBT
_CENTRAL_AIM = LEAST_CENTRAL_SHARE + 0.015
_CENTRAL_STEP = 0.015  # A lack of this share counts as much as a gap of _HIDDEN_AIM.


class Evenness:
    def __init__(self, goal: FairGoal) -> None:
        self.goal = goal
        self._layout = layout = goal.planned
        self.sides = zones_in(goal.compared)
        targets = shapely.MultiPoint(goals(layout))
        self.straight_ways = [shapely.shortest_line(side.area, targets) for side in self.sides]
        self.pairs = np.array(pairs_in(goal.compared), dtype=int).reshape(-1, 2)
        self._lines = SightLines(layout.table, self.sides)
        self._areas: dict[int, tuple[float, float]] = {}  # of each piece: in the middle, and in all
        self._unseen: list[Piece] = []  # Most sites are given up before their sight matters.

    def add(self, piece: Piece) -> None:
        self._unseen.append(piece)

    def remove(self, piece: Piece) -> None:
        self._catch_up()
        self._lines.remove(piece.id)
        del self._areas[piece.id]

    def _catch_up(self) -> None:
        for piece in self._unseen:
            shape = piece.polygon
            self._lines.add(piece.id, shape, self._layout.traits(piece).sight)
            self._areas[piece.id] = central_area(self._layout.table, [shape]), shape.area
        self._unseen = []

    def _sums(self, without: int | None = None) -> tuple[Floats, float, float]:
        """Gives the hidden shares, the area in the middle and the whole area."""
        self._catch_up()
        areas = [each for piece, each in self._areas.items() if piece != without]
        return self._lines.hidden(without), sum(a for a, _ in areas), sum(a for _, a in areas)

    def _leads(self, hidden: Floats) -> Floats:
        return hidden[..., self.pairs[:, 0]] - hidden[..., self.pairs[:, 1]]

    def _misses(self, hidden: Floats, central: Floats | float, area: float) -> Floats:
        """Scales the gaps in sight and the lack in the middle, so that 1 is just good enough."""
        lack = (
            np.clip(_CENTRAL_AIM - central / area, 0, 1) if area and self.goal.fills_centre else 0
        )
        squares = ((self._leads(hidden) / _HIDDEN_AIM) ** 2).sum(axis=-1)
        return np.asarray(np.sqrt(squares + (lack / _CENTRAL_STEP) ** 2))

    def miss(self, without: Piece | None = None) -> float:
        return float(self._misses(*self._sums(without.id if without else None)))

    @property
    def hidden_gap(self) -> float:
        return widest(self._leads(self._sums()[0]).tolist())

    @property
    def central_share(self) -> float:
        _, central, area = self._sums()
        return central / area if area and self.goal.fills_centre else 1.0

    @property
    def is_reached(self) -> bool:
        return self.hidden_gap <= _HIDDEN_AIM and self.central_share >= LEAST_CENTRAL_SHARE

    def shortfall(self, layout: Layout) -> float:
        """Gives how far sight and the middle are from fair. Sight is measured if it is in doubt."""
        gap = self.hidden_gap
        if abs(gap - MOST_HIDDEN_GAP) < DOUBT and self.central_share >= LEAST_CENTRAL_SHARE:
            gap = widest(hidden_leads(layout, self.goal.compared))
        return Balance(0, gap, self.central_share).shortfall

    def misses_with(self, spots: Points, radius: float, sight: Sight) -> Floats:
        """Gives about what the miss would be, with a round piece on each of some spots."""
        hidden, central, area = self._sums()
        if sight != "clear":
            hidden = hidden + self._lines.gains(spots, radius)
        x, y = self._layout.table.centre
        depths = x / 2 - abs(spots.real - x), y / 2 - abs(spots.imag - y)
        inside = np.prod([(0.5 + depth / (2 * radius)).clip(0, 1) for depth in depths], axis=0)
        own = np.pi * radius**2
        return np.broadcast_to(self._misses(hidden, central + inside * own, area + own), len(spots))
