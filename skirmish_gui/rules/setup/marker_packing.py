"""Fits all of a step's markers at once, where one at a time would leave no room for the last."""

from random import Random

import numpy as np
import shapely

from skirmish_gui.model.basics.geometry import Point
from skirmish_gui.model.document import Document
from skirmish_gui.rules.setup.distances import allowed_area, limits_of
from skirmish_gui.rules.setup.position_search import TAPE_STEP, random_points
from skirmish_gui.rules.setup.stage import Stage, game_of

_ROUNDS = 150
_DAMPING = 0.7  # of each push, so that the markers settle
_ROUNDING = 1e-9
_OVERSHOOT = 1.01  # so that pushing ends with the markers far enough apart, not ever nearer to it


def packed_markers(document: Document, stage: Stage, rng: Random) -> list[Point]:
    """Push random spots apart within their areas. The list is empty if they stay too close."""
    scenario, layout = game_of(document).scenario, document.layout
    step = scenario.steps[stage.step]
    by_player = {}
    for who in set(stage.waiting):
        limits = limits_of(layout, scenario, stage.step, stage.homes, who)
        by_player[who] = allowed_area(layout.table, limits, safe=True)
    areas = np.array([by_player[who] for who in stage.waiting])
    if step.put != "marker" or step.id not in step.beyond or shapely.is_empty(areas).any():
        return []
    least = step.beyond[step.id]
    others = ~np.eye(len(areas), dtype=bool)
    spots = np.array([random_points(area, rng, 1)[0] for area in areas])
    for _ in range(_ROUNDS):
        for tried in ((spots / TAPE_STEP).round() * TAPE_STEP, spots):
            offsets = tried[:, None] - tried
            gaps = np.hypot(*offsets.T)
            are_apart = (gaps[others] >= least).all()
            if are_apart and shapely.dwithin(areas, shapely.points(tried), _ROUNDING).all():
                return [(x, y) for x, y in tried.tolist()]
        pushes = (least * _OVERSHOOT - gaps).clip(0) / gaps.clip(TAPE_STEP)
        pushed = shapely.points(spots + (offsets * pushes[..., None]).sum(axis=1) * _DAMPING)
        spots = shapely.get_coordinates(shapely.shortest_line(areas, pushed))[::2]
    return []
