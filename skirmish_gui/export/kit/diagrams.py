"""Pictures of how a kit's own parts go together: flat, and then built."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby

import numpy as np
import shapely
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from skirmish_gui.drawing.art.sketch import as_spots, from_pairs
from skirmish_gui.drawing.paths import path_of, pen, rect_of, saved_state, tint
from skirmish_gui.drawing.theme import Theme
from skirmish_gui.export.kit.painting import paint_panel, paint_part
from skirmish_gui.export.kit.panels import Body, Panel, Sort, normal_of, polygon_through, seen_on
from skirmish_gui.export.kit.parts import Part, bodies_of
from skirmish_gui.export.kit.splitting import lie_of
from skirmish_gui.export.kit.unfolding import Pose
from skirmish_gui.export.map.labels import arrowhead
from skirmish_gui.export.typeset.blocks import Block

_TURN, _TILT = np.radians([32, 30])
_RIGHT = np.array([np.cos(_TURN), -np.sin(_TURN), 0])
_DOWN = np.array([np.sin(_TURN) * np.sin(_TILT), np.cos(_TURN) * np.sin(_TILT), -np.cos(_TILT)])
_VIEW = np.array([_RIGHT, _DOWN, np.zeros(3)])
_TO_EYE = normal_of(_VIEW)
_LIFT = 38.0  # millimetres by which a roof or a lid is held above its place
_GAP = 5.0
_INSIDE = "#f4f1ea"
_SIDE_SHADE = 0.16
_OUTLINE = 0.15  # millimetres, on the page
_FLAT_SHARE, _ARROW_SHARE = 0.47, 0.12  # of a picture's width


def example_of(sort: Sort, pieces: Sequence[Sequence[Part]]) -> list[Part]:
    """Return the parts of the simplest thing of this sort, or none. Ground is shown with a join."""
    examples = []
    for parts in pieces:
        own = [part for part in parts if part.body.sort is sort]
        bodies = [list(each) for _, each in groupby(own, key=lambda part: id(part.body))]
        examples += [own] if own and sort is Sort.BUILDING else bodies

    def awkwardness(parts: list[Part]) -> tuple[bool, int, float]:
        """The largest tree shows best, and the plainest of anything else."""
        lacks_join = not any(part.edges for part in parts)
        area = sum(part.outline.area for part in parts)
        if sort in (Sort.CUTOUT, Sort.GROUND):
            return lacks_join, len(parts), -area
        faces = [face.panel.shape for part in parts for face in part.faces]
        return lacks_join, int(shapely.get_num_coordinates(faces).sum()), area

    return min(examples, key=awkwardness, default=[])


def _paint_flat(parts: Sequence[Part], room: QRectF, theme: Theme, painter: QPainter) -> None:
    """The parts lie lengthwise, in a column or in a row, whichever shows them larger."""
    lies = [lie_of(part.outline) for part in parts]
    long, across = max(lie.length for lie in lies), sum(lie.width + _GAP for lie in lies) - _GAP
    turn = 1 if (long > across) == (room.width() > room.height()) else -1j
    poses, top = [], 0.0
    for part, lie in zip(parts, lies, strict=True):
        level = as_spots(part.outline) / lie.heading
        corner = complex(level.real.min() + lie.length / 2, level.imag.min())
        poses.append(Pose(1 / lie.heading, 1j * top - corner).then(Pose(turn)))
        top += lie.width + _GAP
    whole = shapely.total_bounds(
        [p.shape(part.reach) for p, part in zip(poses, parts, strict=True)]
    )
    with saved_state(painter):
        scale = _fit(painter, rect_of(whole), room)
        for part, pose in zip(parts, poses, strict=True):
            paint_part(painter, part, pose, None, theme)
            painter.strokePath(
                path_of(pose.shape(part.outline), 1), pen(theme.ink, _OUTLINE / scale)
            )


def _fit(painter: QPainter, box: QRectF, room: QRectF) -> float:
    """Centre the box in the room, as large as it fits. Return the scale."""
    scale = min(room.width() / box.width(), room.height() / box.height())
    painter.translate(room.center())
    painter.scale(scale, scale)
    painter.translate(-box.center())
    return scale


def _lifted_panels(bodies: Sequence[Body]) -> Iterator[tuple[Panel, float]]:
    """Yield the panels in painting order, each with the height by which it is lifted."""
    lift = 0.0
    for body in bodies:
        lift += _LIFT * body.lifts_off

        def nearness(panel: Panel) -> tuple[bool, bool, float]:
            middle = panel.in_space(panel.ring[:-1]).mean(axis=0)
            return panel.is_lid, bool(panel.outward @ _TO_EYE > 0), middle @ _TO_EYE

        for panel in sorted(body.panels, key=nearness):
            yield panel, lift + _LIFT / 2 * panel.is_lid


def _paint_built(bodies: Sequence[Body], room: QRectF, theme: Theme, painter: QPainter) -> None:
    seen = []
    for panel, lift in _lifted_panels(bodies):
        to_view = seen_on(panel.frame + np.diag([0, 0, lift]), _VIEW)
        corners = from_pairs((panel.in_space(panel.ring) + np.array([0, 0, lift])) @ _VIEW[:2].T)
        seen.append((panel, to_view, polygon_through(corners)))
    with saved_state(painter):
        scale = _fit(painter, rect_of(shapely.total_bounds([area for *_, area in seen])), room)
        for panel, to_view, area in seen:
            path = path_of(area, 1)
            if panel.outward @ _TO_EYE > 0:
                paint_panel(painter, panel, to_view, area, theme)
            else:
                painter.fillPath(path, QColor(theme.paper if theme.line_art else _INSIDE))
            if not theme.line_art:
                painter.fillPath(path, tint(theme.ink, _SIDE_SHADE * abs(panel.outward[0])))
            painter.strokePath(path, pen(theme.ink, _OUTLINE / scale))


def diagram(parts: Sequence[Part], width: float, height: float, theme: Theme) -> Block:
    bodies = bodies_of(parts)
    flat = QRectF(0, 0, _FLAT_SHARE * width, height)
    built = QRectF(0, 0, (1 - _FLAT_SHARE - _ARROW_SHARE) * width, height)
    block = Block(height)
    block.put(partial(_paint_flat, parts, flat, theme))
    tip = (_FLAT_SHARE + 0.7 * _ARROW_SHARE) * width
    block.put(arrowhead(QPointF(1, 0), 0.45 * _ARROW_SHARE * width, theme.muted), tip, height / 2)
    block.put(partial(_paint_built, bodies, built, theme), width - built.width())
    return block
