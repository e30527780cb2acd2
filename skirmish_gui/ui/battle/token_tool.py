"""Drags figures into their zones, and later anywhere, with the distance shown."""

import math
from dataclasses import dataclass
from typing import NamedTuple

import shapely
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from shapely import LineString
from shapely.geometry.base import BaseGeometry

from skirmish_gui.model.document import Document
from skirmish_gui.model.faults import Fault
from skirmish_gui.model.geometry import Point, nearest_in
from skirmish_gui.model.table import Player
from skirmish_gui.rules.battle import battle_moves
from skirmish_gui.rules.battle.battle_moves import CarryMarker, PutToken, battle_of
from skirmish_gui.rules.battle.deployment import SLACK, deployment_area
from skirmish_gui.rules.setup.stage import game_of
from skirmish_gui.text import tr
from skirmish_gui.text.battle import figure_name
from skirmish_gui.text.faults import explain
from skirmish_gui.text.lengths import length
from skirmish_gui.ui.canvas.marks import Bubble, Handle, Mark, Overlay
from skirmish_gui.ui.canvas.scene import REFUSAL_COLOUR, refusal_bubble
from skirmish_gui.ui.canvas.tool import (
    DELETE_KEYS,
    ENTER_KEYS,
    Pointer,
    Tool,
    ToolPreview,
    arrow_shift,
)
from skirmish_gui.ui.core.workspace import Workspace


class Who(NamedTuple):
    """A figure by its place in a side's roster or, with no side, a marker."""

    player: Player | None
    number: int


_PULL = 1.5  # inches: a figure this near to where it may stand slides there
_KEY_STEP = 0.25


@dataclass
class _Drag:
    document: Document  # as it was when the thing was picked up
    who: Who
    start: Point | None  # None if it comes from the tray
    at: Point
    room: BaseGeometry | None  # where it may deploy; None if it moves freely
    grip: Point | None = (0, 0)  # None under the keyboard

    @property
    def move(self) -> PutToken | CarryMarker:
        player, number = self.who
        return CarryMarker(number, self.at) if player is None else PutToken(player, number, self.at)

    @property
    def is_legal(self) -> bool:
        return self.room is None or self.room.dwithin(shapely.Point(self.at), SLACK)


class TokenTool(Tool):
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._drag: _Drag | None = None

    def _standing(self) -> dict[Who, Point]:
        document = self._workspace.document
        battle, markers = battle_of(document), battle_moves.battlefield(document).markers
        tokens = {
            Who(player, number): at
            for player, force in enumerate(battle.forces)
            for number, at in force.tokens.items()
        }
        carried = enumerate(markers if battle.turn else ())
        return tokens | {Who(None, number): marker.position for number, marker in carried}

    def _base(self, who: Who) -> float:
        document = self._workspace.document
        if who.player is None:
            return document.layout.base
        return battle_of(document).forces[who.player].figures[who.number].base

    def _handling_fault(self, who: Who) -> Fault | None:
        if who.player is None:
            return None
        return battle_moves.handling_fault(self._workspace.document, who.player, who.number)

    def _under(self, pointer: Pointer) -> list[Who]:
        """The nearest thing at the pointer, if any."""
        gaps = {
            who: math.dist(at, pointer.upon_figure or pointer.at) - self._base(who) / 2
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
        if fault := self._handling_fault(who):
            self._workspace.refuse(fault)
            return False
        if who.player is not None and not battle_moves.moves_freely(battle, who.player, who.number):
            room = deployment_area(document.layout, battle, who.player, who.number)
        centre = document.layout.table.centre
        self._drag = _Drag(
            document,
            who,
            start,
            start or (nearest_in(room, centre) if room else None) or centre,
            room,
        )
        return True

    def _aim(self, drag: _Drag, wish: Point) -> None:
        table = self._workspace.document.layout.table
        nearest = nearest_in(drag.room, wish) if drag.room else None
        if nearest and math.dist(nearest, wish) <= _PULL:
            drag.at = nearest
        else:  # just off the table is allowed, to show a figure leaving it
            edge = table.nearest(wish)
            drag.at = wish if math.dist(edge, wish) <= 1 else edge

    def press(self, pointer: Pointer) -> bool:
        if self._drag and self._drag.start is None:
            return True
        self._drag = None
        for who in (under := self._under(pointer)):
            if self.take(who) and self._drag:
                self._drag.grip = pointer.offset_from(self._drag.at)
        return bool(under)

    def move(self, pointer: Pointer) -> None:
        if self._drag and self._drag.grip is not None:
            self._aim(self._drag, pointer.offset_from(self._drag.grip))

    def _put_down(self, *, on_table: bool = True) -> None:
        drag, self._drag = self._drag, None
        if drag and on_table and math.dist(drag.at, drag.start or (math.inf, 0)) > SLACK:
            label = tr("move a marker") if drag.who.player is None else tr("move a figure")
            self._workspace.attempt(label, drag.move)
        elif drag and not on_table and drag.start and isinstance(drag.move, PutToken):
            self._workspace.attempt(tr("take a figure off"), replace(drag.move, at=None))

    def release(self, pointer: Pointer) -> None:
        self._put_down(on_table=pointer.inside)

    def _take_next(self) -> None:
        """A figure that waits to come on or, failing that, the next thing on the table."""
        held = self._drag
        self._put_down()
        document = self._workspace.document
        waiting = [
            Who(player, index)
            for player in game_of(document).sides
            for index in battle_moves.waiting(document, player)
        ]
        order = waiting or [who for who in self._standing() if not self._handling_fault(who)]
        after = order.index(held.who) + 1 if held and held.who in order else 0
        if order and self.take(order[after % len(order)]) and self._drag:
            self._drag.grip = None

    def key(self, event: QKeyEvent) -> bool:
        drag, shift = self._drag, arrow_shift(event, _KEY_STEP)
        if event.key() == Qt.Key.Key_Space:
            self._take_next()
        elif drag and shift:
            self._aim(drag, (drag.at[0] + shift[0], drag.at[1] + shift[1]))
        elif drag and event.key() in (*ENTER_KEYS, *DELETE_KEYS):
            self._put_down(on_table=event.key() in ENTER_KEYS)
        else:
            return False
        return True

    def cancel(self) -> bool:
        drag, self._drag = self._drag, None
        return drag is not None

    def cursor(self, pointer: Pointer) -> Qt.CursorShape:
        shapes = Qt.CursorShape
        return (
            shapes.ClosedHandCursor
            if self._drag
            else shapes.OpenHandCursor
            if self._under(pointer)
            else shapes.ArrowCursor
        )

    def _name_tag(self, who: Who, at: Point) -> list[Mark]:
        if who.player is None:
            return []
        figure = battle_of(self._workspace.document).forces[who.player].figures[who.number]
        above = at[0], at[1] - figure.base / 2
        return [
            Bubble(
                above,
                figure_name(figure, who.number),
                self._workspace.theme.players[who.player],
                -6,
                11,
            )
        ]

    def show(self) -> ToolPreview:
        if self._drag and self._drag.document != self._workspace.document:
            self._drag = None  # the battle has moved on, and other rules apply
        workspace, drag = self._workspace, self._drag
        if drag is None:
            pointer = workspace.scene.pointer
            under = self._under(pointer) if pointer else []
            return ToolPreview(
                [mark for who in under for mark in self._name_tag(who, self._standing()[who])]
            )
        document = workspace.document
        theme, player = workspace.theme, drag.who.player
        colour = theme.accent if player is None else theme.players[player]
        base = shapely.Point(drag.at).buffer(self._base(drag.who) / 2 + 0.1)
        marks: list[Mark] = [Overlay(base, colour)]
        if not drag.is_legal:
            fault = next(battle_moves.faults(document, drag.move))
            marks = [Overlay(base, REFUSAL_COLOUR, 3, 0.5), refusal_bubble(drag.at, explain(fault))]
        elif drag.room is None and drag.start and drag.start != drag.at:
            distance = length(math.dist(drag.start, drag.at), workspace.unit)
            marks += [
                Overlay(LineString([drag.start, drag.at]), colour, dashed=True),
                Handle(drag.start, colour),
            ]
            marks.append(Bubble(drag.at, distance, colour, drop=-22))
        else:
            marks += self._name_tag(drag.who, drag.at)
        return ToolPreview(marks, document=battle_moves.apply(document, drag.move))
