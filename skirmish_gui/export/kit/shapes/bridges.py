"""A bridge: a level deck between two ramps, with its rails folded up and down again."""

import numpy as np
import shapely

from skirmish_gui.drawing.diorama.solids import Deck
from skirmish_gui.export.kit.art import Subject
from skirmish_gui.export.kit.panels import (
    NARROWEST,
    Body,
    Panel,
    Sort,
    Unbuildable,
    level_frame,
    panel_on,
    point,
    rising_frame,
)
from skirmish_gui.export.kit.shapes.cutouts import BACKDROP

_RAMP = 0.2  # of its length
_LEAST_COVER = 0.88  # of the rectangle round it
_LOWEST_RAIL = 4.5  # millimetres. It is folded double, so it may be lower than a single strip


def bridge(subject: Subject, deck: Deck) -> list[Body]:
    """One that is too low for rails has none."""
    box = subject.outline.envelope
    left, back, right, front = box.bounds
    top = subject.height
    crown = max(deck.crown * subject.unit, NARROWEST)
    has_rails = top - crown >= _LOWEST_RAIL
    crown = crown if has_rails else top
    ramp = max(_RAMP * (right - left), crown)
    if subject.outline.area < _LEAST_COVER * box.area or right - left < 2 * ramp + NARROWEST:
        raise Unbuildable
    start, stop = left + ramp, right - ramp
    planks = [subject.view(level_frame(0), lambda: subject.model.solids)]
    level = shapely.box(start, back, stop, front)
    panels = [Panel(level_frame(crown), level, subject.base_colour, planks)]
    for foot, head, near, far in ((left, start, back, front), (right, stop, front, back)):
        frame = rising_frame(complex(foot, near), complex(foot, far), 0, point(head - foot, crown))
        corners = [(foot, near, 0), (foot, far, 0), (head, far, crown), (head, near, crown)]
        panels.append(panel_on(frame, np.array(corners), subject.base_colour, planks))
    rail = [(start, crown), (start, top), (stop, top), (stop, crown)]
    side = [(left, 0), *(rail if has_rails else rail[::3]), (right, 0)]
    for y, outward in ((front, 1), (back, -1)):
        for profile, facing in [(side, outward), (rail, -outward)][: 1 + has_rails]:
            frame = rising_frame(1j * y, 1j * y + facing, 0)
            art = subject.view(frame, lambda: subject.model.solids)
            corners = [(x, y, height) for x, height in profile]
            panels.append(panel_on(frame, np.array(corners), BACKDROP, [art]))
    return [Body(Sort.BRIDGE, panels)]
