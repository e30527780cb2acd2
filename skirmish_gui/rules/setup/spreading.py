"""Spreads all of a step's things together, where one at a time leaves no room for the last."""

from collections.abc import Sequence
from random import Random

import numpy as np
import shapely
from msgspec.structs import replace
from shapely.geometry.base import BaseGeometry

from skirmish_gui.model.basics.faults import Landmark
from skirmish_gui.model.basics.geometry import TOLERANCE, Floats, Point, contains_points
from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.board.table import Player
from skirmish_gui.model.document import Document
from skirmish_gui.model.play.scenario import EACH, ENEMY, OWN, Step
from skirmish_gui.rules.setup import effort
from skirmish_gui.rules.setup.distances import Limit, allowed_area
from skirmish_gui.rules.setup.one_in_each import vacant_hosts
from skirmish_gui.rules.setup.position_search import TAPE_STEP
from skirmish_gui.rules.setup.stage import Stage, game_of
from skirmish_gui.rules.setup.step_pieces import step_piece
from skirmish_gui.rules.setup.steps import step_limits

_GRID = 17  # candidates along each side of an area's box; an odd number includes its middle
_RIM_POINTS, _MOST_RIM_POINTS = 96, 400
_STARTS, _PASSES = 4, 6
_SQUARINGS = 3  # of the cost of being near, so that the nearest pair counts for most
_PUSHES = 120
_DAMPING = 0.7  # of each push, so that the things settle
_OVERSHOOT = 1.005  # so that pushing ends with them far enough apart, not ever nearer to it


def gaps_between(step: Step, owners: Sequence[Player | None]) -> Floats:
    """Give the least distance that the step asks between each two of its things."""
    own, enemy, any_side = (step.beyond.get(whose + step.id, 0.0) for whose in (OWN, ENEMY, ""))
    gaps = np.array([[own if a == b else enemy for a in owners] for b in owners]).clip(any_side)
    np.fill_diagonal(gaps, 0)
    return gaps


def _limits_of_each(document: Document, stage: Stage) -> list[tuple[Limit, ...]]:
    """Where one goes in each host, every thing is given a host of its own."""
    game, layout = game_of(document), document.layout
    sides = dict.fromkeys(stage.waiting)
    limits = {who: step_limits(document, replace(stage, player=who)) for who in sides}
    step = game.scenario.steps[stage.step]
    if not step.one_in:
        return [limits[who] for who in stage.waiting]
    hosts = {who: vacant_hosts(layout, game, stage.step, who) for who in sides}
    if not (step.by == EACH and step.put == "marker"):  # The sides fill the same hosts.
        hosts = dict.fromkeys(sides, hosts[stage.player])
    return [
        (*limits[who], Limit(0, hosts[who].pop(), Landmark(""), within=True))
        for who in stage.waiting
        if hosts[who]
    ]


def _ground(layout: Layout, limits: Sequence[Limit], margin: float, *, safe: bool) -> BaseGeometry:
    """Give the ground for a marker or, with a margin of half its width, for a piece's centre."""
    table = layout.table
    area = allowed_area(table, limits, margin, safe=safe)
    if not margin:  # Limits that are met exactly leave only a line, which the safe area loses.
        return area or allowed_area(table, limits)
    pieces = (piece.polygon for piece in layout.pieces)
    taken = [*pieces, *map(layout.geometry, layout.kept_clear)]
    free = table.polygon.difference(shapely.union_all(taken)).buffer(-margin)
    return area.intersection(free)


def _candidates(area: BaseGeometry) -> Floats:
    """List an area's corners, and points along its rim and on a grid inside it."""
    left, top, right, bottom = area.bounds
    xs, ys = np.meshgrid(np.linspace(left, right, _GRID), np.linspace(top, bottom, _GRID))
    inside = contains_points(area, xs, ys)
    rim = area.segmentize(area.length / _RIM_POINTS) if area.length else area
    along = shapely.get_coordinates(rim)
    along = along[:: 1 + len(along) // _MOST_RIM_POINTS]
    return np.vstack([along, np.column_stack([xs[inside], ys[inside]])])


def _crowding(spots: Floats, others: Floats, gaps: Floats) -> Floats:
    effort.spend(effort.SPREADING / 4 + effort.PAIR * len(spots) * len(others))
    dx, dy = spots[:, :1] - others[:, 0], spots[:, 1:] - others[:, 1]
    nearness = gaps**2 / (dx * dx + dy * dy + TOLERANCE)
    for _ in range(_SQUARINGS):
        nearness *= nearness
    crowding: Floats = nearness.sum(axis=1)
    return crowding


def _least_crowded(candidates: Sequence[Floats], gaps: Floats, rng: Random) -> Floats:
    """From a few random starts, move each thing in turn to where it is least crowded."""
    found = []
    for _ in range(_STARTS):
        spots = np.array([each[rng.randrange(len(each))] for each in candidates])
        for _ in range(_PASSES):
            before = spots.copy()
            for index, each in enumerate(candidates):
                spots[index] = each[_crowding(each, spots, gaps[index]).argmin()]
            if (spots == before).all():
                break
        found.append(spots)
    return min(found, key=lambda spots: _crowding(spots, spots, gaps).sum())


def _pushed_apart(spots: Floats, areas: Sequence[BaseGeometry], gaps: Floats) -> Floats:
    """Push those that are too near apart, within their areas. Round figures are tried first."""
    corners = shapely.get_num_coordinates(areas).sum()
    for _ in range(_PUSHES):
        effort.spend(effort.SPREADING + effort.PAIR * corners)
        for tried in ((spots / TAPE_STEP).round() * TAPE_STEP, spots):
            offsets = tried[:, None] - tried
            apart = np.hypot(*offsets.T)
            are_apart = (apart >= gaps - TOLERANCE / 2).all()
            if are_apart and shapely.dwithin(areas, shapely.points(tried), TOLERANCE / 2).all():
                return tried
        pushes = (gaps * _OVERSHOOT - apart).clip(0) / apart.clip(TAPE_STEP)
        pushed = shapely.points(spots + (offsets * pushes[..., None]).sum(axis=1) * _DAMPING)
        spots = shapely.get_coordinates(shapely.shortest_line(areas, pushed))[::2]
    return spots


def spread_spots(document: Document, stage: Stage, rng: Random) -> list[Point]:
    """Give a spot for each marker that is due, or for each piece's centre, as far apart as asked.

    They may still be too near. The list is empty if there is nothing to spread.
    """
    layout = document.layout
    step = game_of(document).scenario.steps[stage.step]
    if len(stage.waiting) < 2 or step.across or step.exactly:
        return []
    each = _limits_of_each(document, stage)
    gaps = gaps_between(step, stage.waiting[: len(each)]) if each else np.zeros(0)
    margin = 0.0
    if step.put == "piece":
        footprint = step_piece(document, stage).footprint
        margin = footprint.width / 2
        gaps += (footprint.length + footprint.width) / 2 * (1 - np.eye(len(each)))
    if not gaps.any():
        return []
    safe = rng.random() < 0.5  # Safe ground suits arcs, and the other suits an exact fit.
    areas = {limits: _ground(layout, limits, margin, safe=safe) for limits in dict.fromkeys(each)}
    if any(area.is_empty for area in areas.values()):
        return []
    candidates = {limits: _candidates(area) for limits, area in areas.items()}
    spots = _least_crowded([candidates[limits] for limits in each], gaps, rng)
    if step.put == "marker":
        spots = _pushed_apart(spots, [areas[limits] for limits in each], gaps)
    return [(x, y) for x, y in spots.tolist()]
