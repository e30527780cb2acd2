"""The drags for planning. Each turns the pointer into the pieces as they would then stand."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from shapely import Polygon, box

from skirmish_gui.model.basics.geometry import Floats, Point, corners, rotation
from skirmish_gui.model.basics.translatable import translatable
from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.model.terrain.sections import End
from skirmish_gui.places.edits.snapping import suited
from skirmish_gui.rules.terrain import editing
from skirmish_gui.rules.terrain.runs import snapped_on
from skirmish_gui.ui.canvas.handles import dragged_angle, turn_handle_above, turn_handle_of
from skirmish_gui.ui.canvas.marks import Viewport
from skirmish_gui.ui.canvas.tool import Pointer

# Which of length and width each resizing handle pulls.
ResizeAxes = tuple[bool, bool]

_JOINING_REACH = 1.0


def snap_for(pointer: Pointer, step: float) -> float:
    return step if pointer.wants_help else 0


def turn_handle(pieces: Sequence[Piece], viewport: Viewport) -> tuple[Point, Point]:
    if len(pieces) == 1:
        return turn_handle_of(pieces[0], viewport)
    left, top, right, _ = editing.extent(pieces)
    return turn_handle_above(((left + right) / 2, top), viewport)


def _enclosure(piece: Piece) -> tuple[Floats, Floats, Floats]:
    """The lengthwise and crosswise axes in the piece's frame, and its least and greatest reach."""
    axes = rotation(piece.footprint.enclosure[2])
    reach = piece.footprint.points @ axes.T
    return axes, reach.min(axis=0), reach.max(axis=0)


def resize_frame(piece: Piece) -> Polygon:
    """The rectangle that the handles sit on, which a rounded piece does not reach."""
    axes, low, high = _enclosure(piece)
    return Polygon(piece.to_table(corners(box(*low, *high)) @ axes))


def resize_handles(piece: Piece) -> dict[ResizeAxes, Point]:
    axes, low, high = _enclosure(piece)
    pulls = [(True, True)] if piece.line else [(True, False), (False, True), (True, True)]
    spots = piece.to_table(np.where(pulls, high, (low + high) / 2) @ axes).tolist()
    return {pull: (x, y) for pull, (x, y) in zip(pulls, spots, strict=True)}


@dataclass
class Sliding:
    pieces: Sequence[Piece]
    grip: Point
    others: Layout
    joints: Sequence[tuple[Piece, End]] = ()  # the free ends that sections snap to
    is_turned: bool = False  # by the user, whose angle then stands
    label = translatable("move")

    def to(self, pointer: Pointer, step: float) -> list[Piece]:
        table = self.others.table
        dx, dy = pointer.offset_from(self.grip)
        left, top, right, bottom = editing.extent(self.pieces)
        # Some of it always stays on the table, where it can be picked up again.
        dx = min(max(dx, 0.5 - right), table.width - 0.5 - left)
        dy = min(max(dy, 0.5 - bottom), table.depth - 0.5 - top)
        if joined := pointer.wants_help and snapped_on(
            [piece.shifted(dx, dy) for piece in self.pieces] if self.joints else (),
            self.joints,
            _JOINING_REACH * table.scale,
        ):
            return joined
        if step:
            more = editing.snap_shift(table, (left + dx, top + dy, right + dx, bottom + dy), step)
            dx, dy = dx + more[0], dy + more[1]
        moved = [piece.shifted(dx, dy) for piece in self.pieces]
        if len(moved) == 1 and pointer.wants_help and not self.is_turned:
            return [suited(self.others, moved[0])]
        return moved


@dataclass
class Turning:
    pieces: Sequence[Piece]
    grip: Point
    label = translatable("turn")

    def to(self, pointer: Pointer, step: float) -> list[Piece]:
        centre = editing.pivot(self.pieces)
        start = self.pieces[0].angle if len(self.pieces) == 1 else 0
        angle = dragged_angle(start, centre, self.grip, pointer.at, snap=bool(step)) - start
        return editing.turned(self.pieces, angle)


@dataclass
class Resizing:
    piece: Piece
    pull: ResizeAxes
    label = translatable("resize")

    def to(self, pointer: Pointer, step: float) -> list[Piece]:
        piece = self.piece
        axes, low, high = _enclosure(piece)
        own = np.subtract(pointer.at, piece.position) @ rotation(-piece.angle) @ axes.T
        wanted = np.round((own - low) / step) * step if step else own - low
        wanted = np.clip(wanted, max(step, 2 * editing.LEAST_SIZE), editing.GREATEST_SIZE)
        factors = np.where(self.pull, wanted / (high - low), 1)
        if all(self.pull):
            factors[1] = factors[0]  # the corner keeps the proportions
        # The side opposite the handle stays where it is.
        centre = np.asarray(piece.footprint.centroid) @ axes.T
        dx, dy = (((low - centre) * (1 - factors)) @ axes @ rotation(piece.angle)).tolist()
        return [editing.stretched(piece, *factors.tolist()).shifted(dx, dy)]
