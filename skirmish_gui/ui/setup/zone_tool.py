"""The tool for choosing the kind of zones, and then a side, by a click on an edge or corner."""

import shapely
from PySide6.QtCore import Qt

from skirmish_gui.model.game import ChooseSide, ChooseZones
from skirmish_gui.model.table import (
    OPPOSITE_PAIRS,
    Side,
    ZoneType,
    opponent,
    opposite,
    sides_of,
    zone_type_of,
)
from skirmish_gui.rules.setup.stage import Phase, game_of, stage_of
from skirmish_gui.rules.terrain.impassable import blocked_share
from skirmish_gui.text import tr
from skirmish_gui.text.names import (
    badged_name,
    side_name,
    zone_type_name,
)
from skirmish_gui.text.setup import crowding_warning
from skirmish_gui.ui.canvas.marks import Bubble, Mark, Zone
from skirmish_gui.ui.canvas.tool import Pointer, Tool, ToolPreview
from skirmish_gui.ui.core.workspace import Workspace

_REACH = 2.5  # inches around a zone in which a click still means it


class ZoningTool(Tool):
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._pressed: Side | None = None

    def sides_on_offer(self) -> list[Side]:
        deployment = self._workspace.document.layout.deployment
        types = [deployment.type] if deployment else list(OPPOSITE_PAIRS)
        return [side for zone_type in types for side in sides_of(zone_type)]

    def _side_at(self, pointer: Pointer | None) -> Side | None:
        if pointer is None:
            return None
        table, here = self._workspace.document.layout.table, shapely.Point(pointer.at)
        # Where they overlap, a corner wins over an edge.
        distances = {side: table.zone(side).distance(here) for side in self.sides_on_offer()[::-1]}
        nearest = min(distances, key=lambda side: distances[side])
        return nearest if distances[nearest] <= _REACH else None

    def choose_type(self, zone_type: ZoneType) -> None:
        player = stage_of(game_of(self._workspace.document)).player
        self._workspace.attempt(tr("choose the zones"), ChooseZones(player, zone_type))

    def choose_side(self, side: Side) -> None:
        player = stage_of(game_of(self._workspace.document)).player
        self._workspace.attempt(tr("pick a side"), ChooseSide(player, side))

    def press(self, pointer: Pointer) -> bool:
        self._pressed = self._side_at(pointer)
        return self._pressed is not None

    def double_click(self, pointer: Pointer) -> bool:
        """Its second click must not also make the next choice, which may be the other player's."""
        return False

    def release(self, pointer: Pointer) -> None:
        side, self._pressed = self._pressed, None
        if side is None or side != self._side_at(pointer):
            return
        if stage_of(game_of(self._workspace.document)).phase is Phase.ZONES:
            self.choose_type(zone_type_of(side))
        else:
            self.choose_side(side)

    def cancel(self) -> bool:
        pressed, self._pressed = self._pressed, None
        return pressed is not None

    def cursor(self, pointer: Pointer) -> Qt.CursorShape:
        shapes = Qt.CursorShape
        return shapes.PointingHandCursor if self._side_at(pointer) else shapes.ArrowCursor

    def warnings(self) -> list[str]:
        layout = self._workspace.document.layout
        shares = {
            side: blocked_share(layout, layout.table.zone(side)) for side in self.sides_on_offer()
        }
        return [
            text
            for side, share in shares.items()
            if (text := crowding_warning(share, side_name(side)))
        ]

    def show(self) -> ToolPreview:
        workspace = self._workspace
        game, table = game_of(workspace.document), workspace.document.layout.table
        stage, hovered = stage_of(game), self._side_at(workspace.scene.pointer)
        marks: list[Mark] = []
        if hovered is None:
            marks += [Zone(table.zone(side), None) for side in self.sides_on_offer()]
        elif stage.phase is Phase.ZONES:
            zone_type, colour = zone_type_of(hovered), workspace.theme.players[stage.player]
            marks += [Zone(table.zone(side), None) for side in sides_of(zone_type)]
            middle = table.zone(hovered).centroid
            marks.append(Bubble((middle.x, middle.y), zone_type_name(zone_type), colour))
        else:
            for player, side in (
                (stage.player, hovered),
                (opponent(stage.player), opposite(hovered)),
            ):
                zone, name = table.zone(side), badged_name(game, player)
                middle, colour = zone.centroid, workspace.theme.players[player]
                marks += [Zone(zone, player), Bubble((middle.x, middle.y), name, colour)]
        return ToolPreview(marks)
