"""The tool for placing and nudging terrain. It only proposes moves; the rules decide."""

import math
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal

import shapely
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QMenu

from skirmish_gui.model.basics.faults import Fault
from skirmish_gui.model.basics.geometry import Point
from skirmish_gui.model.board.region import Region
from skirmish_gui.model.board.table import Table
from skirmish_gui.model.play.game import Nudge, PlacePiece
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.rules.play import faults
from skirmish_gui.rules.setup.distances import Limit
from skirmish_gui.rules.setup.position_search import open_quarters, placements, terrain_limits
from skirmish_gui.rules.setup.stage import Phase, Stage, game_of, stage_of
from skirmish_gui.rules.setup.turns import TakeBack, handling_fault, nudge_reach
from skirmish_gui.rules.terrain.legal_positions import slide
from skirmish_gui.text import tr
from skirmish_gui.text.words.names import piece_name
from skirmish_gui.ui.canvas.handles import dragged_angle, handle_marks, turn_handle_of
from skirmish_gui.ui.canvas.marks import GroundOverlay, Mark, Overlay
from skirmish_gui.ui.canvas.tool import (
    DELETE_KEYS,
    ENTER_KEYS,
    KEY_STEP,
    TURN_STEP,
    Pointer,
    Tool,
    ToolPreview,
    arrow_shift,
    key_turn,
)
from skirmish_gui.ui.core.workspace import Workspace
from skirmish_gui.ui.setup.nudge_marks import nudge_marks
from skirmish_gui.ui.setup.rule_marks import glow, legal_ground, refused_piece
from skirmish_gui.ui.widgets.basic import add_entry

_HOME_PIXELS = 6  # a nudged piece this near its old place drops back into it


@lru_cache(maxsize=4)
def _open_ground(
    table: Table,
    kept_clear: tuple[Region, ...],
    limits: tuple[Limit, ...],
    quarters: tuple[int, ...],
    colour: str,
) -> list[Mark]:
    area = legal_ground(table, kept_clear, limits)
    boxes = (shapely.box(*table.quarter_bounds(quarter)).buffer(-0.2) for quarter in quarters)
    return [mark for box in boxes for mark in glow(box.intersection(area), colour)]


@dataclass
class _Drag:
    piece: Piece  # where it would land
    how: Literal["tray", "slide", "turn", "keys"]
    grip: Point = (0, 0)  # from the centroid to the pointer, when it was picked up
    start_angle: float = 0
    over_table: bool = True
    faults: list[Fault] = field(default_factory=list)


class PlacingTool(Tool):
    moves_pieces = True

    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._drag: _Drag | None = None
        self._selected: int | None = None

    @property
    def _stage(self) -> Stage:
        return stage_of(game_of(self._workspace.document))

    def _movable(self) -> list[Piece]:
        stage = self._stage
        return [p for p in self._workspace.document.layout.pieces if not handling_fault(stage, p)]

    def _selection(self) -> Piece | None:
        return next((piece for piece in self._movable() if piece.id == self._selected), None)

    def _turnable(self) -> Piece | None:
        return self._selection() if self._stage.phase is Phase.PLACE else None

    def _on_handle(self, piece: Piece, pointer: Pointer) -> bool:
        return pointer.near(turn_handle_of(piece, self._workspace.canvas.viewport)[1])

    def _origin(self, piece: Piece) -> Piece:
        return replace(piece, position=self._stage.batch[piece.id].position)

    def _move_for(self, piece: Piece) -> PlacePiece | Nudge:
        stage = self._stage
        if stage.phase is Phase.NUDGE:
            return Nudge(stage.mover, piece.id, piece.position)
        return PlacePiece(stage.mover, piece.id, piece.position, piece.angle)

    def _propose(self, drag: _Drag, centroid: Point, angle: float, home_within: float = 0) -> None:
        document = self._workspace.document
        if self._stage.phase is Phase.NUDGE:
            origin = self._origin(drag.piece)
            shift = centroid[0] - origin.centroid[0], centroid[1] - origin.centroid[1]
            reach = nudge_reach(document.layout)
            at_home = math.hypot(*shift) <= home_within
            drag.piece = origin if at_home else slide(document.layout, origin, shift, reach)
        else:
            drag.piece = slide(document.layout, drag.piece.centred_on(centroid, angle), (0, 0))
        drag.faults = faults(document, self._move_for(drag.piece))

    def _put_down(self, *, merge_undo: bool = False) -> None:
        drag, self._drag = self._drag, None
        if drag is None or drag.piece == self._workspace.document.layout.by_id.get(drag.piece.id):
            return
        label = tr("nudge {piece}") if self._stage.phase is Phase.NUDGE else tr("place {piece}")
        self._workspace.attempt(
            label.format(piece=piece_name(drag.piece)),
            self._move_for(drag.piece),
            at=drag.piece.centroid if drag.how == "keys" else None,
            merge_undo=merge_undo,
        )

    def _take_back(self, piece: Piece) -> None:
        """To the tray or, for a nudged piece, to where it stood."""
        stage, label = self._stage, tr("put back {piece}").format(piece=piece_name(piece))
        nudging = stage.phase is Phase.NUDGE
        move = self._move_for(self._origin(piece)) if nudging else TakeBack(stage.mover, piece.id)
        self._workspace.attempt(label, move)

    def take_from_tray(self, piece: Piece) -> bool:
        """It starts on a free spot, which both shows that there is one and serves the keyboard."""
        document = self._workspace.document
        if fault := handling_fault(self._stage, piece):
            self._workspace.refuse(fault)
            return False
        self._drag, self._selected = _Drag(piece, "tray"), piece.id
        spot = next(placements(document, piece), None)
        level = spot and piece.centred_on(spot.position)
        if spot and level and faults(document, self._move_for(level)):
            level = replace(piece, position=spot.position, angle=spot.angle)
        centre = document.layout.table.centre
        self._propose(self._drag, level.centroid if level else centre, level.angle if level else 0)
        return True

    def press(self, pointer: Pointer) -> bool:
        if self._drag and self._drag.how == "tray":
            return True  # its release puts the piece down
        self._drag = None
        turnable = self._turnable()
        if turnable and self._on_handle(turnable, pointer):
            self._drag = _Drag(turnable, "turn", pointer.at, turnable.angle)
            return True
        piece = pointer.piece_under(self._workspace.document.layout)
        self._selected = piece.id if piece else None
        if piece and (fault := handling_fault(self._stage, piece)):
            self._workspace.refuse(fault)
        elif piece:
            self._drag = _Drag(piece, "slide", pointer.offset_from(piece.centroid))
        return piece is not None

    def move(self, pointer: Pointer) -> None:
        drag = self._drag
        if drag is None or drag.how == "keys":
            return
        if drag.how == "turn":
            resting = self._workspace.document.layout.by_id[drag.piece.id]
            snap = bool(pointer.modifiers & Qt.KeyboardModifier.ShiftModifier)
            angle = dragged_angle(
                drag.start_angle, resting.centroid, drag.grip, pointer.at, snap=snap
            )
            self._propose(drag, resting.centroid, angle)
            return
        drag.over_table = pointer.inside or self._stage.phase is Phase.NUDGE
        centroid = pointer.offset_from(drag.grip)
        if math.dist(centroid, drag.piece.centroid) > pointer.pixel / 100:
            self._propose(drag, centroid, drag.piece.angle, _HOME_PIXELS * pointer.pixel)

    def release(self, pointer: Pointer) -> None:
        drag = self._drag
        if drag and not drag.over_table:
            self._drag = None
            if drag.how == "slide":
                self._take_back(drag.piece)
        else:
            self._put_down()

    def turn_held(self, angle: float) -> bool:
        drag = self._drag
        if drag is None or drag.how == "turn" or self._stage.phase is Phase.NUDGE:
            return False
        self._propose(drag, drag.piece.centroid, drag.piece.angle + angle)
        return True

    def _adjust(self, shift: Point, angle: float, *, merge_undo: bool = False) -> bool:
        """By key or menu. After an illegal step the piece stays held, so that more can follow."""
        selection = self._selection()
        drag = self._drag or (selection and _Drag(selection, "keys"))
        if not drag:
            return False
        (x, y) = drag.piece.centroid
        self._drag = drag
        if angle and self._stage.phase is Phase.NUDGE:
            self._workspace.scene.refuse(tr("A nudge slides a piece without turning it."), (x, y))
        self._propose(drag, (x + shift[0], y + shift[1]), drag.piece.angle + angle, KEY_STEP / 2)
        if drag.how == "keys" and not drag.faults:
            self._put_down(merge_undo=merge_undo)
        return True

    def key(self, event: QKeyEvent) -> bool:
        shift = arrow_shift(event, KEY_STEP)
        angle = key_turn(event)
        selection = self._selection()
        if shift or angle:
            return self._adjust(shift or (0, 0), angle, merge_undo=event.isAutoRepeat())
        if self._drag:
            if event.key() in ENTER_KEYS and not self._drag.faults:
                self._put_down()
            return event.key() in ENTER_KEYS
        if event.key() in DELETE_KEYS and selection:
            self._take_back(selection)
            return True
        if event.key() == Qt.Key.Key_Space:
            return self._take_next()
        return False

    def _take_next(self) -> bool:
        """The tray's first piece while one is due, and otherwise the next piece of the batch."""
        stage, ids = self._stage, [piece.id for piece in self._movable()]
        if stage.phase is Phase.PLACE and stage.to_place > 0:
            return self.take_from_tray(next(iter(stage.pool.values())))
        after = ids.index(self._selected) + 1 if self._selected in ids else 0
        self._selected = ids[after % len(ids)] if ids else None
        return True

    def fill_menu(self, menu: QMenu, pointer: Pointer) -> None:
        piece, stage = pointer.piece_under(self._workspace.document.layout), self._stage
        if piece is None or handling_fault(stage, piece):
            return
        self._selected = piece.id
        if stage.phase is Phase.PLACE:
            add_entry(menu, tr("Turn clockwise"), lambda: self._adjust((0, 0), TURN_STEP))
            add_entry(menu, tr("Turn anticlockwise"), lambda: self._adjust((0, 0), -TURN_STEP))
            add_entry(menu, tr("Back to the tray"), lambda: self._take_back(piece))
        elif piece.id in stage.nudged:
            add_entry(menu, tr("Put it back"), lambda: self._take_back(piece))

    def cursor(self, pointer: Pointer) -> Qt.CursorShape:
        if self._drag:
            return Qt.CursorShape.ClosedHandCursor
        turnable = self._turnable()
        on_handle = turnable and self._on_handle(turnable, pointer)
        under = pointer.piece_under(self._workspace.document.layout)
        can_grip = on_handle or (under and not handling_fault(self._stage, under))
        return Qt.CursorShape.OpenHandCursor if can_grip else Qt.CursorShape.ArrowCursor

    def cancel(self) -> bool:
        drag, self._drag = self._drag, None
        return drag is not None

    def _quarter_glow(self, colour: str) -> list[Mark]:
        stage, layout = self._stage, self._workspace.document.layout
        if stage.phase is not Phase.PLACE or not (stage.to_place > 0 or self._drag):
            return []
        moving = self._drag.piece if self._drag else None
        limits = terrain_limits(self._workspace.document, stage, moving)
        quarters = tuple(open_quarters(layout, stage, moving.id if moving else None))
        return _open_ground(layout.table, layout.kept_clear, limits, quarters, colour)

    def show(self) -> ToolPreview:
        workspace, stage, drag = self._workspace, self._stage, self._drag
        document, colour = workspace.document, workspace.theme.players[stage.mover]
        marks = list(self._quarter_glow(colour))
        marks += [
            GroundOverlay(piece.polygon, colour, 9, opacity=0.45)
            for piece in self._movable()
            if not (drag and drag.piece.id == piece.id)
        ]
        if drag and not drag.over_table:
            return ToolPreview(
                marks, document=replace(document, layout=document.layout.without(drag.piece.id))
            )
        if chosen := drag.piece if drag else self._selection():
            marks.append(Overlay(chosen.polygon, colour))
            if stage.phase is Phase.NUDGE:
                marks += nudge_marks(
                    document, self._origin(chosen), chosen, workspace.theme, workspace.unit
                )
            elif drag is None or drag.how in ("turn", "keys"):
                marks += handle_marks(turn_handle_of(chosen, workspace.canvas.viewport), colour)
        if drag is None:
            return ToolPreview(marks)
        marks += refused_piece(drag.piece, drag.faults, workspace.unit)
        return ToolPreview(marks, [drag.piece])
