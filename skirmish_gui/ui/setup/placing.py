"""The tool for placing and nudging terrain. It only proposes moves; the rules decide."""

import math
from dataclasses import dataclass, field
from typing import Literal

import shapely
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QMenu

from skirmish_gui.model.faults import Fault
from skirmish_gui.model.game import Nudge, Place
from skirmish_gui.model.geometry import Point
from skirmish_gui.model.piece import Piece
from skirmish_gui.rules.play import faults
from skirmish_gui.rules.search import open_quarters, placements
from skirmish_gui.rules.spots import slide
from skirmish_gui.rules.stage import NUDGE_REACH, Phase, Stage, game_of, stage_of
from skirmish_gui.rules.turns import TakeBack, handling_fault
from skirmish_gui.text import tr
from skirmish_gui.text.faults import explain
from skirmish_gui.text.names import piece_name
from skirmish_gui.ui.canvas.handles import dragged_angle, handle_marks, stalk_of
from skirmish_gui.ui.canvas.marks import GroundShape, Mark, Shape
from skirmish_gui.ui.canvas.scene import REFUSAL_COLOUR, refusal_bubble
from skirmish_gui.ui.canvas.tool import (
    DELETE_KEYS,
    ENTER_KEYS,
    TURN_STEP,
    Pointer,
    Showing,
    Tool,
    arrow_shift,
    key_turn,
)
from skirmish_gui.ui.setup.nudge_marks import nudge_marks
from skirmish_gui.ui.widgets import add_entry
from skirmish_gui.ui.workspace import Workspace

_KEY_STEP = 0.25
_HOME_PIXELS = 6  # a nudged piece this near its old place drops back into it
_GLOW = "#fffbe6"


@dataclass
class _Hand:
    piece: Piece  # where it would land
    how: Literal["tray", "slide", "turn", "keys"]
    grip: Point = (0, 0)  # from the centroid to the pointer, when it was picked up
    start_angle: float = 0
    over_table: bool = True
    faults: list[Fault] = field(default_factory=list)


class PlacingTool(Tool):
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._hand: _Hand | None = None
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
        return pointer.near(stalk_of(piece, self._workspace.canvas.lens)[1])

    def _origin(self, piece: Piece) -> Piece:
        return replace(piece, position=self._stage.batch[piece.id].position)

    def _move_for(self, piece: Piece) -> Place | Nudge:
        stage = self._stage
        if stage.phase is Phase.NUDGE:
            return Nudge(stage.player, piece.id, piece.position)
        return Place(stage.player, piece.id, piece.position, piece.angle)

    def _propose(self, hand: _Hand, centroid: Point, angle: float, home_within: float = 0) -> None:
        document = self._workspace.document
        if self._stage.phase is Phase.NUDGE:
            origin = self._origin(hand.piece)
            shift = centroid[0] - origin.centroid[0], centroid[1] - origin.centroid[1]
            at_home = math.hypot(*shift) <= home_within
            hand.piece = origin if at_home else slide(document.layout, origin, shift, NUDGE_REACH)
        else:
            hand.piece = slide(document.layout, hand.piece.centred_on(centroid, angle), (0, 0))
        hand.faults = faults(document, self._move_for(hand.piece))

    def _put_down(self, *, goes_on: bool = False) -> None:
        hand, self._hand = self._hand, None
        if hand is None or hand.piece == self._workspace.document.layout.by_id.get(hand.piece.id):
            return
        label = tr("nudge {piece}") if self._stage.phase is Phase.NUDGE else tr("place {piece}")
        self._workspace.attempt(
            label.format(piece=piece_name(hand.piece)),
            self._move_for(hand.piece),
            at=hand.piece.centroid if hand.how == "keys" else None,
            goes_on=goes_on,
        )

    def _take_back(self, piece: Piece) -> None:
        """To the tray or, for a nudged piece, to where it stood."""
        stage, label = self._stage, tr("put back {piece}").format(piece=piece_name(piece))
        nudging = stage.phase is Phase.NUDGE
        move = self._move_for(self._origin(piece)) if nudging else TakeBack(stage.player, piece.id)
        self._workspace.attempt(label, move)

    def take_from_tray(self, piece: Piece) -> bool:
        """It starts on a free spot, which both shows that there is one and serves the keyboard."""
        document = self._workspace.document
        if fault := handling_fault(self._stage, piece):
            self._workspace.refuse(fault)
            return False
        self._hand, self._selected = _Hand(piece, "tray"), piece.id
        spot = next(placements(document, piece), None)
        level = spot and piece.centred_on(spot.position)
        if spot and level and faults(document, self._move_for(level)):
            level = replace(piece, position=spot.position, angle=spot.angle)
        centre = document.layout.table.centre
        self._propose(self._hand, level.centroid if level else centre, level.angle if level else 0)
        return True

    def press(self, pointer: Pointer) -> bool:
        if self._hand and self._hand.how == "tray":
            return True  # its release puts the piece down
        self._hand, turnable = None, self._turnable()
        if turnable and self._on_handle(turnable, pointer):
            self._hand = _Hand(turnable, "turn", pointer.at, turnable.angle)
            return True
        piece = pointer.piece_under(self._workspace.document.layout)
        self._selected = piece.id if piece else None
        if piece and (fault := handling_fault(self._stage, piece)):
            self._workspace.refuse(fault)
        elif piece:
            self._hand = _Hand(piece, "slide", pointer.offset_from(piece.centroid))
        return piece is not None

    def move(self, pointer: Pointer) -> None:
        hand = self._hand
        if hand is None or hand.how == "keys":
            return
        if hand.how == "turn":
            resting = self._workspace.document.layout.by_id[hand.piece.id]
            snap = bool(pointer.modifiers & Qt.KeyboardModifier.ShiftModifier)
            angle = dragged_angle(
                hand.start_angle, resting.centroid, hand.grip, pointer.at, snap=snap
            )
            self._propose(hand, resting.centroid, angle)
            return
        hand.over_table = pointer.inside or self._stage.phase is Phase.NUDGE
        centroid = pointer.offset_from(hand.grip)
        if math.dist(centroid, hand.piece.centroid) > pointer.pixel / 100:
            self._propose(hand, centroid, hand.piece.angle, _HOME_PIXELS * pointer.pixel)

    def release(self, pointer: Pointer) -> None:
        hand = self._hand
        if hand and not hand.over_table:
            self._hand = None
            if hand.how == "slide":
                self._take_back(hand.piece)
        else:
            self._put_down()

    def turn_held(self, angle: float) -> bool:
        hand = self._hand
        if hand is None or hand.how == "turn" or self._stage.phase is Phase.NUDGE:
            return False
        self._propose(hand, hand.piece.centroid, hand.piece.angle + angle)
        return True

    def _adjust(self, shift: Point, angle: float, *, goes_on: bool = False) -> bool:
        """By key or menu. An illegal step stays in the hand, red, so that more can follow it."""
        selection = self._selection()
        hand = self._hand or (selection and _Hand(selection, "keys"))
        if not hand:
            return False
        (x, y), self._hand = hand.piece.centroid, hand
        if angle and self._stage.phase is Phase.NUDGE:
            self._workspace.scene.refuse(tr("A nudge slides a piece without turning it."), (x, y))
        self._propose(hand, (x + shift[0], y + shift[1]), hand.piece.angle + angle, _KEY_STEP / 2)
        if hand.how == "keys" and not hand.faults:
            self._put_down(goes_on=goes_on)
        return True

    def key(self, event: QKeyEvent) -> bool:
        shift, angle, selection = arrow_shift(event, _KEY_STEP), key_turn(event), self._selection()
        if shift or angle:
            return self._adjust(shift or (0, 0), angle, goes_on=event.isAutoRepeat())
        if self._hand:
            if event.key() in ENTER_KEYS and not self._hand.faults:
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
        if self._hand:
            return Qt.CursorShape.ClosedHandCursor
        turnable = self._turnable()
        on_handle = turnable and self._on_handle(turnable, pointer)
        under = pointer.piece_under(self._workspace.document.layout)
        can_grip = on_handle or (under and not handling_fault(self._stage, under))
        return Qt.CursorShape.OpenHandCursor if can_grip else Qt.CursorShape.ArrowCursor

    def cancel(self) -> bool:
        hand, self._hand = self._hand, None
        return hand is not None

    def _quarter_glow(self, colour: str) -> list[Mark]:
        stage, layout = self._stage, self._workspace.document.layout
        if stage.phase is not Phase.PLACE or not (stage.to_place > 0 or self._hand):
            return []
        marks: list[Mark] = []
        for quarter in open_quarters(layout, stage, self._hand.piece.id if self._hand else None):
            left, top, right, bottom = layout.table.quarter_bounds(quarter)
            box = shapely.box(left + 0.2, top + 0.2, right - 0.2, bottom - 0.2)
            marks += [GroundShape(box, _GLOW, 0, 0.3), GroundShape(box, colour, 3, opacity=0.4)]
        return marks

    def _refusal_marks(self, hand: _Hand) -> list[Mark]:
        if not hand.faults:
            return []
        fault, piece = hand.faults[0], hand.piece
        other = fault.facts.get("other")
        return [
            *(
                [Shape(other.polygon, REFUSAL_COLOUR, dashed=True)]
                if isinstance(other, Piece)
                else []
            ),
            Shape(piece.polygon, REFUSAL_COLOUR, 3, fill=0.5),
            refusal_bubble(piece.centroid, explain(fault, self._workspace.unit)),
        ]

    def show(self) -> Showing:
        workspace, stage, hand = self._workspace, self._stage, self._hand
        document, colour = workspace.document, workspace.theme.players[stage.player]
        marks = self._quarter_glow(colour)
        marks += [
            GroundShape(piece.polygon, colour, 9, opacity=0.45)
            for piece in self._movable()
            if not (hand and hand.piece.id == piece.id)
        ]
        if hand and not hand.over_table:
            return Showing(
                marks, document=replace(document, layout=document.layout.without(hand.piece.id))
            )
        if chosen := hand.piece if hand else self._selection():
            marks.append(Shape(chosen.polygon, colour))
            if stage.phase is Phase.NUDGE:
                marks += nudge_marks(
                    document, self._origin(chosen), chosen, workspace.theme, workspace.unit
                )
            elif hand is None or hand.how in ("turn", "keys"):
                marks += handle_marks(stalk_of(chosen, workspace.canvas.lens), colour)
        return Showing(marks + self._refusal_marks(hand), [hand.piece]) if hand else Showing(marks)
