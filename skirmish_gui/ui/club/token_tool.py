"""Drags figures into their zones, and later anywhere, with the distance shown."""

import math
from dataclasses import dataclass

import shapely
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from shapely import LineString
from shapely.geometry.base import BaseGeometry

from skirmish_gui.model.document import Document
from skirmish_gui.model.geometry import Point
from skirmish_gui.model.layout import BASE_DIAMETER
from skirmish_gui.model.table import PLAYERS, Player
from skirmish_gui.rules import fighting
from skirmish_gui.rules.fighting import CarryObjective, PutToken, battle_of
from skirmish_gui.rules.tokens import SLACK, nearest_in, standing_room
from skirmish_gui.text import tr
from skirmish_gui.text.battle import figure_name
from skirmish_gui.text.faults import explain
from skirmish_gui.text.lengths import length
from skirmish_gui.ui.canvas.marks import Bubble, Knob, Mark, Shape
from skirmish_gui.ui.canvas.scene import REFUSAL_COLOUR, refusal_bubble
from skirmish_gui.ui.canvas.tool import DELETE_KEYS, ENTER_KEYS, Pointer, Showing, Tool, arrow_shift
from skirmish_gui.ui.workspace import Workspace

Who = tuple[Player, int] | None  # a figure, or None for the objective

_PULL = 1.5  # inches: a figure this near to where it may stand slides there
_KEY_STEP = 0.25


@dataclass
class _Hand:
    document: Document  # as it was when the thing was picked up
    who: Who
    start: Point | None  # None if it comes from the tray
    at: Point
    room: BaseGeometry | None  # where it may deploy; None if it moves freely
    grip: Point | None = (0, 0)  # None under the keyboard

    @property
    def move(self) -> PutToken | CarryObjective:
        return PutToken(*self.who, self.at) if self.who else CarryObjective(self.at)

    @property
    def is_legal(self) -> bool:
        return self.room is None or self.room.dwithin(shapely.Point(self.at), SLACK)


class TokenTool(Tool):
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._hand: _Hand | None = None

    def _standing(self) -> dict[Who, Point]:
        document = self._workspace.document
        forces, objective = battle_of(document).forces, fighting.battlefield(document).objective
        standing: dict[Who, Point] = {
            (who, i): at for who in PLAYERS for i, at in forces[who].tokens.items()
        }
        return standing | ({None: objective} if objective and battle_of(document).turn else {})

    def _base(self, who: Who) -> float:
        return (
            battle_of(self._workspace.document).forces[who[0]].figures[who[1]].base
            if who
            else BASE_DIAMETER
        )

    def _under(self, pointer: Pointer) -> list[Who]:
        """The nearest thing at the pointer, if any."""
        gaps = {
            who: math.dist(at, pointer.at) - self._base(who) / 2
            for who, at in self._standing().items()
        }
        return [
            who
            for who in sorted(gaps, key=lambda who: gaps[who])[:1]
            if gaps[who] <= 4 * pointer.pixel
        ]

    def take(self, who: Who) -> bool:
        document = self._workspace.document
        battle, start, room = battle_of(document), self._standing().get(who), None
        if who and (fault := fighting.handling_fault(document, *who)):
            self._workspace.refuse(fault)
            return False
        if who and not fighting.moves_freely(battle, *who):
            room = standing_room(document.layout, battle, *who)
        centre = document.layout.table.centre
        self._hand = _Hand(
            document,
            who,
            start,
            start or (nearest_in(room, centre) if room else None) or centre,
            room,
        )
        return True

    def _aim(self, hand: _Hand, wish: Point) -> None:
        table = self._workspace.document.layout.table
        nearest = nearest_in(hand.room, wish) if hand.room else None
        if nearest and math.dist(nearest, wish) <= _PULL:
            hand.at = nearest
        else:  # just off the table is allowed, to show a figure leaving it
            edge = table.nearest(wish)
            hand.at = wish if math.dist(edge, wish) <= 1 else edge

    def press(self, pointer: Pointer) -> bool:
        if self._hand and self._hand.start is None:
            return True
        self._hand = None
        for who in (under := self._under(pointer)):
            if self.take(who) and self._hand:
                self._hand.grip = pointer.offset_from(self._hand.at)
        return bool(under)

    def move(self, pointer: Pointer) -> None:
        if self._hand and self._hand.grip is not None:
            self._aim(self._hand, pointer.offset_from(self._hand.grip))

    def _put_down(self, *, on_table: bool = True) -> None:
        hand, self._hand = self._hand, None
        if hand and on_table and math.dist(hand.at, hand.start or (math.inf, 0)) > SLACK:
            self._workspace.attempt(
                tr("move a figure") if hand.who else tr("move the objective"), hand.move
            )
        elif hand and not on_table and hand.who and hand.start:
            self._workspace.attempt(tr("take a figure off"), PutToken(*hand.who, None))

    def release(self, pointer: Pointer) -> None:
        self._put_down(on_table=pointer.inside)

    def _take_next(self) -> None:
        """A figure that waits to come on or, failing that, the next thing on the table."""
        held = self._hand
        self._put_down()
        document = self._workspace.document
        waiting: list[Who] = [
            (player, index) for player in PLAYERS for index in fighting.waiting(document, player)
        ]
        order = waiting or [
            who for who in self._standing() if not (who and fighting.handling_fault(document, *who))
        ]
        after = order.index(held.who) + 1 if held and held.who in order else 0
        if order and self.take(order[after % len(order)]) and self._hand:
            self._hand.grip = None

    def key(self, event: QKeyEvent) -> bool:
        hand, shift = self._hand, arrow_shift(event, _KEY_STEP)
        if event.key() == Qt.Key.Key_Space:
            self._take_next()
        elif hand and shift:
            self._aim(hand, (hand.at[0] + shift[0], hand.at[1] + shift[1]))
        elif hand and event.key() in (*ENTER_KEYS, *DELETE_KEYS):
            self._put_down(on_table=event.key() in ENTER_KEYS)
        else:
            return False
        return True

    def cancel(self) -> bool:
        hand, self._hand = self._hand, None
        return hand is not None

    def cursor(self, pointer: Pointer) -> Qt.CursorShape:
        shapes = Qt.CursorShape
        return (
            shapes.ClosedHandCursor
            if self._hand
            else shapes.OpenHandCursor
            if self._under(pointer)
            else shapes.ArrowCursor
        )

    def _name_tag(self, who: Who, at: Point) -> list[Mark]:
        if who is None:
            return []
        figure = battle_of(self._workspace.document).forces[who[0]].figures[who[1]]
        above = at[0], at[1] - figure.base / 2
        return [
            Bubble(
                above, figure_name(figure, who[1]), self._workspace.theme.players[who[0]], -6, 11
            )
        ]

    def show(self) -> Showing:
        if self._hand and self._hand.document != self._workspace.document:
            self._hand = None  # the battle has moved on, and other rules apply
        workspace, hand = self._workspace, self._hand
        if hand is None:
            pointer = workspace.scene.pointer
            under = self._under(pointer) if pointer else []
            return Showing(
                [mark for who in under for mark in self._name_tag(who, self._standing()[who])]
            )
        document = workspace.document
        colour = workspace.theme.players[hand.who[0]] if hand.who else workspace.theme.accent
        base = shapely.Point(hand.at).buffer(self._base(hand.who) / 2 + 0.1)
        marks: list[Mark] = [Shape(base, colour)]
        if not hand.is_legal:
            fault = next(fighting.faults(document, hand.move))
            marks = [Shape(base, REFUSAL_COLOUR, 3, 0.5), refusal_bubble(hand.at, explain(fault))]
        elif hand.room is None and hand.start and hand.start != hand.at:
            distance = length(math.dist(hand.start, hand.at), workspace.unit)
            marks += [
                Shape(LineString([hand.start, hand.at]), colour, dashed=True),
                Knob(hand.start, colour),
            ]
            marks.append(Bubble(hand.at, distance, colour, drop=-22))
        else:
            marks += self._name_tag(hand.who, hand.at)
        return Showing(marks, document=fighting.apply(document, hand.move))
