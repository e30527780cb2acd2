"""Drags figures into their zones, and later anywhere, with the move shown against its allowance."""

import math
from dataclasses import dataclass
from functools import cached_property, partial

import shapely
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QMenu
from shapely import LineString
from shapely.geometry.base import BaseGeometry

from skirmish_gui.analysis.routes import MovementCosts, figure_move
from skirmish_gui.model.basics.faults import Fault
from skirmish_gui.model.basics.geometry import Point, nearest_in, towards
from skirmish_gui.model.board.layout import FOOT_MOVE
from skirmish_gui.model.board.table import Player
from skirmish_gui.model.document import Document
from skirmish_gui.model.play.battle import Who
from skirmish_gui.rules.battle import battle_moves, carrying
from skirmish_gui.rules.battle.battle_moves import BattleRule, CarryMarker, PutToken, battle_of
from skirmish_gui.rules.battle.deployment import SLACK, deployment_area
from skirmish_gui.rules.setup.stage import game_of
from skirmish_gui.text import tr
from skirmish_gui.text.play.battle import figure_name
from skirmish_gui.text.words.faults import explain
from skirmish_gui.text.words.lengths import length
from skirmish_gui.text.words.names import badged_name
from skirmish_gui.ui.battle.fates import fill_fates
from skirmish_gui.ui.battle.hidden_markers import fill_turning
from skirmish_gui.ui.canvas.marks import Bubble, Handle, Mark, Overlay
from skirmish_gui.ui.canvas.scene import REFUSAL_COLOUR, refusal_bubble
from skirmish_gui.ui.canvas.tool import (
    DELETE_KEYS,
    DRAG_PIXELS,
    ENTER_KEYS,
    KEY_STEP,
    Pointer,
    Tool,
    ToolPreview,
    arrow_shift,
)
from skirmish_gui.ui.core.workspace import Workspace
from skirmish_gui.ui.widgets.basic import add_entry, pop_up

_PULL = 1.5  # inches: a figure this near to where it may stand slides there
_PAST_THE_EDGE = 0.9
_GRIP_PIXELS = 4


@dataclass
class _Drag:
    document: Document  # as it was when the thing was picked up
    who: Who
    start: Point | None  # None if it comes from the tray
    at: Point
    room: BaseGeometry | None  # where it may deploy; None if it moves freely
    grip: Point | None = (0, 0)  # None under the keyboard
    has_moved: bool = False  # otherwise it is a click

    @property
    def move(self) -> PutToken | CarryMarker:
        player, number = self.who
        return CarryMarker(number, self.at) if player is None else PutToken(player, number, self.at)

    @cached_property
    def ground(self) -> MovementCosts:
        return MovementCosts(self.document.layout)

    @property
    def is_legal(self) -> bool:
        return self.room is None or self.room.dwithin(shapely.Point(self.at), SLACK)


class TokenTool(Tool):
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._drag: _Drag | None = None
        self._pressed: Point = (0, 0)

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

    def _under(self, pointer: Pointer) -> Who | None:
        """The nearest thing at the pointer, if any."""
        gaps = {
            who: math.dist(at, pointer.upon_figure or pointer.at) - self._base(who) / 2
            for who, at in self._standing().items()
        }
        nearest = min(gaps, key=lambda who: gaps[who], default=None)
        return nearest if nearest and gaps[nearest] <= _GRIP_PIXELS * pointer.pixel else None

    def take(self, who: Who) -> bool:
        document = self._workspace.document
        battle = battle_of(document)
        start = self._standing().get(who)
        room = None
        if fault := self._handling_fault(who):
            self._workspace.refuse(fault)
            return False
        if who.player is not None and not battle_moves.moves_freely(battle, who.player, who.number):
            room = deployment_area(document.layout, battle, who.player, who.number)
        centre = document.layout.table.centre
        free_spot = nearest_in(room, centre) if room and not start else None
        self._drag = _Drag(document, who, start, start or free_spot or centre, room)
        return True

    def _aim(self, drag: _Drag, wish: Point) -> None:
        table = self._workspace.document.layout.table
        nearest = nearest_in(drag.room, wish) if drag.room else None
        if nearest and math.dist(nearest, wish) <= _PULL:
            drag.at = nearest
        else:  # just off the table is allowed, to show a figure leaving it
            drag.at = towards(table.nearest(wish), wish, _PAST_THE_EDGE)

    def press(self, pointer: Pointer) -> bool:
        if self._drag and self._drag.start is None:
            return True
        self._drag, self._pressed = None, pointer.at
        who = self._under(pointer)
        if who and self.take(who) and self._drag:
            self._drag.grip = pointer.offset_from(self._drag.at)
        return who is not None

    def move(self, pointer: Pointer) -> None:
        drag = self._drag
        if drag and drag.grip is not None:
            drag.has_moved |= drag.start is None or not pointer.near(self._pressed, DRAG_PIXELS)
            if drag.has_moved:
                self._aim(drag, pointer.offset_from(drag.grip))

    def _put_marker(self, move: CarryMarker, start: Point) -> None:
        """If it leaves the table and either side could have carried it, the players say which."""
        workspace = self._workspace

        def carry(by: Player | None) -> None:
            workspace.attempt(tr("move a marker"), replace(move, by=by))

        def ask(menu: QMenu) -> None:
            for player in sides:
                name = badged_name(workspace.document.game, player)
                add_entry(
                    menu, tr("Carried off by: {player}").format(player=name), partial(carry, player)
                )

        sides = carrying.likely_carriers(workspace.document, move.marker, start, move.to)
        already = battle_of(workspace.document).carried_off.get(move.marker)
        if len(sides) > 1 and already is None:
            pop_up(workspace.canvas, workspace.canvas.on_screen(move.to), ask)
        else:
            carry(already if already is not None else next(iter(sides), None))

    def _put_down(self, *, on_table: bool = True) -> None:
        drag, self._drag = self._drag, None
        if drag and on_table and math.dist(drag.at, drag.start or (math.inf, 0)) > SLACK:
            if isinstance(drag.move, CarryMarker):
                self._put_marker(drag.move, drag.start or drag.at)
            else:
                self._workspace.attempt(tr("move a figure"), drag.move)
        elif drag and not on_table and drag.start and isinstance(drag.move, PutToken):
            self._workspace.attempt(tr("take a figure off"), replace(drag.move, at=None))

    def release(self, pointer: Pointer) -> None:
        drag = self._drag
        # A marker that is dragged right out of the view has still left by the nearest edge.
        self._put_down(on_table=pointer.inside or bool(drag and drag.who.player is None))
        if drag and drag.start and not drag.has_moved:
            canvas = self._workspace.canvas
            pop_up(canvas, canvas.on_screen(drag.at), partial(self._fill_choices, drag.who))

    def _fill_choices(self, who: Who, menu: QMenu) -> None:
        if who.player is None:
            fill_turning(self._workspace, who.number, menu)
        elif battle_of(self._workspace.document).turn:
            fill_fates(self._workspace, who.player, who.number, menu)

    def fill_menu(self, menu: QMenu, pointer: Pointer) -> None:
        if who := self._under(pointer):
            self._fill_choices(who, menu)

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
        drag, shift = self._drag, arrow_shift(event, KEY_STEP)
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
        if self._drag:
            return shapes.ClosedHandCursor
        return shapes.OpenHandCursor if self._under(pointer) else shapes.ArrowCursor

    def _name_tag(self, who: Who, at: Point) -> list[Mark]:
        if who.player is None:
            return []
        figure = battle_of(self._workspace.document).forces[who.player].figures[who.number]
        above = at[0], at[1] - figure.base / 2
        colour = self._workspace.theme.players[who.player]
        return [Bubble(above, figure_name(figure, who.number), colour, drop=-6, pixels=11)]

    def _move_marks(self, drag: _Drag, start: Point, colour: str) -> list[Mark]:
        """A figure's move counts from where it began the turn."""
        document = drag.document
        unit = self._workspace.unit
        (player, number) = drag.who
        path, text = [start, drag.at], length(math.dist(start, drag.at), unit)
        if player is None:
            if carrying.is_taken_off(document, number, drag.at):
                if not carrying.scorers(document, number, drag.at):
                    return [refusal_bubble(drag.at, explain(Fault(BattleRule.NOT_BY_AN_EXIT)))]
                text = tr("Let go to score it")
        else:
            battle, layout = battle_of(document), document.layout
            if battle.past:
                start = battle.past[-1].forces[player].tokens.get(number, start)
            allowance = battle.forces[player].figures[number].move or FOOT_MOVE * layout.table.scale
            walk = figure_move(drag.ground, start, drag.at, allowance)
            path, text = list(walk.path), tr("{length} of {reach}")
            text = text.format(length=length(walk.cost, unit), reach=length(allowance, unit))
            if walk.cost > LineString(path).length + KEY_STEP / 5:
                text += " · " + tr("difficult ground counts double")
            if walk.cost > allowance + KEY_STEP / 5:
                colour, text = REFUSAL_COLOUR, "✗  " + text
        line = Overlay(LineString(path), colour, dashed=True)
        return [line, Handle(start, colour), Bubble(drag.at, text, colour, drop=-22)]

    def show(self) -> ToolPreview:
        if self._drag and self._drag.document != self._workspace.document:
            self._drag = None  # the battle has moved on, and other rules apply
        workspace, drag = self._workspace, self._drag
        if drag is None:
            pointer = workspace.scene.pointer
            who = self._under(pointer) if pointer else None
            return ToolPreview(self._name_tag(who, self._standing()[who]) if who else [])
        document = workspace.document
        theme, player = workspace.theme, drag.who.player
        colour = theme.accent if player is None else theme.players[player]
        base = shapely.Point(drag.at).buffer(self._base(drag.who) / 2 + 0.1)
        marks: list[Mark] = [Overlay(base, colour)]
        if not drag.is_legal:
            fault = next(battle_moves.faults(document, drag.move))
            marks = [Overlay(base, REFUSAL_COLOUR, 3, 0.5), refusal_bubble(drag.at, explain(fault))]
        elif drag.room is None and drag.start and drag.start != drag.at:
            marks += self._move_marks(drag, drag.start, colour)
        else:
            marks += self._name_tag(drag.who, drag.at)
        return ToolPreview(marks, document=battle_moves.apply(document, drag.move))
