"""The tool for choosing the kind of zones, and then a side, by a click on an edge or corner."""

import shapely
from PySide6.QtCore import Qt

from skirmish_gui.drawing.markings import name_spot
from skirmish_gui.model.basics.text import capitalised
from skirmish_gui.model.board.region import Region, RegionShape, geometry_of
from skirmish_gui.model.board.table import EDGES, Compass, HomeChoice, Player, opposite
from skirmish_gui.model.document import Document
from skirmish_gui.model.play.game import ChooseHome, ChooseZones
from skirmish_gui.rules.setup.stage import Phase, game_of, home_choices, stage_of
from skirmish_gui.rules.setup.steps import zone_at, zones_on_offer
from skirmish_gui.rules.terrain.impassable import blocked_share
from skirmish_gui.text import tr
from skirmish_gui.text.play.setup import crowding_warning
from skirmish_gui.text.words.names import badged_name, compass_name, home_choice_name
from skirmish_gui.ui.canvas.marks import Bubble, Mark, Zone
from skirmish_gui.ui.canvas.tool import Pointer, Tool, ToolPreview
from skirmish_gui.ui.core.workspace import Workspace
from skirmish_gui.ui.setup.waiting import attempt_turn

_REACH = 2.5  # inches around a zone in which a click still means it


class ZoningTool(Tool):
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._pressed: Compass | None = None
        self._offered: tuple[Document, dict[HomeChoice, dict[Compass, RegionShape]]] | None = None

    def offers(self) -> dict[HomeChoice, dict[Compass, RegionShape]]:
        """For each kind of homes that is still open, the zone at each free home."""
        document = self._workspace.document
        if self._offered is None or self._offered[0] is not document:
            game = game_of(document)
            stage = stage_of(game)
            chosen = [stage.home_choice] if stage.home_choice else []
            choices = chosen or home_choices(game, game.scenario.steps[stage.step])
            zones = {each: zones_on_offer(document, stage, each) for each in choices}
            self._offered = document, zones
        return self._offered[1]

    def _zones(self) -> dict[Compass, RegionShape]:
        return {home: zone for zones in self.offers().values() for home, zone in zones.items()}

    def _choice_of(self, home: Compass) -> HomeChoice:
        return next(choice for choice, zones in self.offers().items() if home in zones)

    def _side_at(self, pointer: Pointer | None) -> Compass | None:
        if pointer is None:
            return None
        table, here = self._workspace.document.layout.table, shapely.Point(pointer.at)
        zones = self._zones()

        def rank(home: Compass) -> tuple[float, bool, float]:
            """Where zones overlap, a corner wins over an edge, and then the nearer home."""
            distance = geometry_of(zones[home], table).distance(here)
            return distance, home in EDGES, table.border(home).distance(here)

        nearest = min(zones, key=rank)
        return nearest if rank(nearest)[0] <= _REACH else None

    def choose_type(self, choice: HomeChoice) -> None:
        player = stage_of(game_of(self._workspace.document)).mover
        attempt_turn(self._workspace, tr("choose the zones"), ChooseZones(player, choice))

    def choose_side(self, side: Compass) -> None:
        player = stage_of(game_of(self._workspace.document)).mover
        attempt_turn(self._workspace, tr("pick a side"), ChooseHome(player, side))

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
            self.choose_type(self._choice_of(side))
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
        warnings = (
            crowding_warning(
                blocked_share(layout, geometry_of(zone, layout.table)), compass_name(home)
            )
            for home, zone in self._zones().items()
        )
        return list(filter(None, warnings))

    def show(self) -> ToolPreview:
        workspace, document = self._workspace, self._workspace.document
        game, table = game_of(document), document.layout.table
        stage, hovered = stage_of(game), self._side_at(workspace.scene.pointer)

        def label(zone: RegionShape, text: str, player: Player) -> Bubble:
            return Bubble(name_spot(zone, "zone", table), text, workspace.theme.players[player])

        marks: list[Mark] = []
        if stage.phase is Phase.ZONES:
            zones = self.offers()[self._choice_of(hovered)] if hovered else self._zones()
            marks += [Zone(Region(shape=zone), table) for zone in zones.values()]
            if hovered:
                name = capitalised(home_choice_name(self._choice_of(hovered)))
                marks.append(label(zones[hovered], name, stage.mover))
        elif hovered:
            homes = {stage.mover: hovered}
            if len(game.players) == 2:
                homes[1 - stage.mover] = opposite(hovered)
            for player, home in homes.items():
                zone = zone_at(document, self._choice_of(hovered), home, player)
                marks.append(Zone(Region(player=player, shape=zone), table))
                marks.append(label(zone, badged_name(game, player), player))
        return ToolPreview(marks)
