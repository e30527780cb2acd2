"""The tool for a scenario's own piece or marker, which is in hand until it is put down."""

import math
from dataclasses import dataclass

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from skirmish_gui.model.basics.geometry import Point, nearest_in
from skirmish_gui.model.document import Document
from skirmish_gui.model.play.game import LeaveOut, PutMarker, PutPiece
from skirmish_gui.rules.setup import steps
from skirmish_gui.rules.setup.autoplay import next_move
from skirmish_gui.rules.setup.stage import game_of, stage_of
from skirmish_gui.rules.setup.step_pieces import piece_at, step_piece
from skirmish_gui.text import tr
from skirmish_gui.text.words.faults import explain
from skirmish_gui.text.words.things import thing_name
from skirmish_gui.ui.canvas.marks import HeldMarker, Mark, Overlay, TerrainOverlay
from skirmish_gui.ui.canvas.scene import refusal_bubble
from skirmish_gui.ui.canvas.tool import (
    ENTER_KEYS,
    KEY_STEP,
    Pointer,
    Tool,
    ToolPreview,
    arrow_shift,
    key_turn,
)
from skirmish_gui.ui.core.workspace import Workspace
from skirmish_gui.ui.setup.rule_marks import GLOW, legal_ground, refused_piece
from skirmish_gui.ui.setup.waiting import attempt_turn, setting_up

_PULL_PIXELS = 14  # this near to where it may go, a thing slides there
_THIN = 0.2  # an area with less room than this is drawn wider, and pulls from farther off


class _DueStep:
    """What stays the same until the thing is put down."""

    def __init__(self, document: Document) -> None:
        self.document = document
        game = game_of(document)
        layout = document.layout
        self.stage = stage_of(game)
        self.step = game.scenario.steps[self.stage.step]
        self.piece = step_piece(document, self.stage) if self.step.put == "piece" else None
        self.limits = steps.step_limits(document, self.stage)
        self.area = legal_ground(layout.table, layout.kept_clear if self.piece else (), self.limits)
        self.is_thin = self.area.buffer(-_THIN).is_empty
        self.glowing = self.area.buffer(2 * _THIN) if self.is_thin else self.area
        self.suggested = next(steps.put_moves(document, self.stage, thorough=True), None)


@dataclass
class _Held:
    at: Point
    angle: float
    move: PutPiece | PutMarker


class PuttingTool(Tool):
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._cached: _DueStep | None = None
        self._held: _Held | None = None
        self._pressed = False

    @property
    def _due(self) -> _DueStep:
        if self._cached is None or self._cached.document is not self._workspace.document:
            self._cached, self._held = _DueStep(self._workspace.document), None
            if isinstance(move := self._cached.suggested, PutPiece):
                self._held = _Held(move.piece.centroid, move.piece.angle, move)
            elif move:
                self._held = _Held(move.position, 0, move)
        return self._cached

    @property
    def has_room(self) -> bool:
        return self._due.suggested is not None

    def _hold(self, at: Point, angle: float) -> None:
        due = self._due
        move: PutPiece | PutMarker = PutMarker(due.stage.player, at)
        if due.piece:
            piece = piece_at(due.document, due.step, due.piece, at, angle)
            move = PutPiece(due.stage.player, piece)
        self._held = _Held(at, angle, move)

    def _put(self, move: PutPiece | PutMarker | LeaveOut, at: Point | None = None) -> None:
        label = tr("put: {thing}").format(thing=thing_name(self._due.step))
        attempt_turn(self._workspace, label, move, at)

    def put_for_me(self) -> None:
        """Where it leaves room for what must follow or, if it has no room, nowhere."""
        document = self._workspace.document
        if move := setting_up(self._workspace.canvas, lambda: next_move(document)):
            assert isinstance(move, PutPiece | PutMarker | LeaveOut)
            self._put(move)

    def leave_out(self) -> None:
        self._put(LeaveOut(self._due.stage.player))

    def move(self, pointer: Pointer) -> None:
        due, at = self._due, self._workspace.document.layout.table.nearest(pointer.at)
        if self._held and pointer.inside:
            pull = _PULL_PIXELS * pointer.pixel * (3 if due.is_thin else 1)
            near = nearest_in(due.area, at)
            self._hold(near if near and math.dist(near, at) <= pull else at, self._held.angle)

    def press(self, pointer: Pointer) -> bool:
        self._pressed = self.has_room
        self.move(pointer)
        return self._pressed

    def double_click(self, pointer: Pointer) -> bool:
        """Its second click must not also put the next thing, which may be another side's."""
        return False

    def release(self, pointer: Pointer) -> None:
        pressed, self._pressed = self._pressed, False
        if pressed and pointer.inside and self._held:
            self._put(self._held.move)

    def cancel(self) -> bool:
        pressed, self._pressed = self._pressed, False
        return pressed

    def turn_held(self, angle: float) -> bool:
        due, held = self._due, self._held
        if held is None or due.piece is None or due.step.across or due.step.angle is not None:
            return False
        self._hold(held.at, held.angle + angle)
        return True

    def key(self, event: QKeyEvent) -> bool:
        table, held = self._due.document.layout.table, self._held
        if held and (shift := arrow_shift(event, KEY_STEP)):
            self._hold(table.nearest((held.at[0] + shift[0], held.at[1] + shift[1])), held.angle)
        elif held and event.key() in ENTER_KEYS and not event.isAutoRepeat():
            self._put(held.move, held.at)
        else:
            return bool(key_turn(event)) and self.turn_held(key_turn(event))
        return True

    def cursor(self, pointer: Pointer) -> Qt.CursorShape:
        return Qt.CursorShape.CrossCursor if self.has_room else Qt.CursorShape.ArrowCursor

    def show(self) -> ToolPreview:
        due, held, unit = self._due, self._held, self._workspace.unit
        colour = self._workspace.theme.players[due.stage.player or 0]
        marks: list[Mark] = [
            TerrainOverlay(due.glowing, GLOW, 0, 0.45),
            TerrainOverlay(due.glowing, colour, 2.5, 0.1, opacity=0.6),
        ]
        if held is None:
            return ToolPreview(marks)
        faults = list(steps.faults(due.document, due.stage, held.move, due.limits))
        if isinstance(held.move, PutMarker):
            marker = steps.new_marker(due.step, due.stage.step, held.move)
            marks.append(HeldMarker(marker, due.document.layout.table))
            marks += [refusal_bubble(held.at, explain(fault, unit)) for fault in faults[:1]]
            return ToolPreview(marks)
        piece = held.move.piece
        # A piece that runs across changes its shape at every step, too fast for its art.
        marks.append(Overlay(piece.polygon, colour, 2, 0.35 if due.step.across else 0))
        marks += refused_piece(piece, faults, unit)
        return ToolPreview(marks, [] if due.step.across else [piece])
