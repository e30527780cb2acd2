"""The questions that make a request for a table."""

from contextlib import suppress
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from skirmish_gui.model.basics.faults import Fault, Refusal
from skirmish_gui.model.basics.geometry import Point
from skirmish_gui.model.basics.units import LengthFault, parse_whole_number
from skirmish_gui.model.board.place import (
    DENSITIES,
    PLACE_KINDS,
    AnyPlace,
    Density,
    PlaceChoice,
    PlaceKind,
)
from skirmish_gui.model.board.table import MAX_SIDES, Table
from skirmish_gui.model.document import Document
from skirmish_gui.model.play.dice_tables import TABLES
from skirmish_gui.model.play.game import MAX_SEED
from skirmish_gui.model.play.scenario import Scenario
from skirmish_gui.model.request import DEFAULT_POINTS, DEFAULT_TABLE, TableRequest
from skirmish_gui.rules.setup.new_game import table_for
from skirmish_gui.rules.setup.requests import is_built_from_shelf, request_of
from skirmish_gui.storage.scenario_file import default_scenario
from skirmish_gui.text import tr
from skirmish_gui.text.board.places import density_name, place_name, water_name
from skirmish_gui.text.words.names import local, scenario_name
from skirmish_gui.ui.core.preferences import Setting
from skirmish_gui.ui.core.workspace import Workspace
from skirmish_gui.ui.setup.seats import PlayerSeats, points_field
from skirmish_gui.ui.widgets.basic import Button, form, row, set_tip
from skirmish_gui.ui.widgets.fields import Choice, Entry
from skirmish_gui.ui.widgets.length_fields import ScaleFields, TableSize, UnitChoice
from skirmish_gui.ui.widgets.own_terrain import OwnTerrainChoice
from skirmish_gui.ui.widgets.terrain_fields import season_choice

Terrain = Literal["book", "any"] | PlaceKind


class _Answers(Struct, frozen=True):
    scenario: str = ""
    points: int = DEFAULT_POINTS
    table: Table = DEFAULT_TABLE
    players: tuple[str, ...] = ()
    own_terrain: bool = False
    sides: int = MAX_SIDES
    terrain: Terrain = "book"
    density: Density = "usual"
    water: bool | None = None
    planned_terrain: Terrain = "any"  # where no players are asked for
    top_up: bool = False


_LAST_ANSWERS = Setting("new_game", _Answers, _Answers())


class GameForm(QWidget):
    changed = Signal()  # in a way that shows on the table

    def __init__(
        self, workspace: Workspace, *, asks_players: bool = False, extra: Scenario | None = None
    ) -> None:
        """`extra` is offered besides the scenarios that have files."""
        super().__init__()
        self._workspace = workspace
        self._asks_players = asks_players
        self._extra = extra
        last = workspace.preferences[_LAST_ANSWERS]
        self.scenarios: dict[str, Scenario] = {}
        usual = last.scenario or default_scenario().id  # a table's own scenario has no id
        self.scenario = Choice({usual: ""}, usual)
        self.sides = Choice({last.sides: ""}, last.sides)
        self.points = points_field(last.points)
        tip = tr("Points per side. Above {points}, the table gets more pieces.")
        set_tip(self.points, tip.format(points=TABLES.pieces.small_game_points))
        self.table, self.scale = TableSize(last.table, workspace.unit), ScaleFields(last.table)
        self.table.setAccessibleName(tr("Table"))
        set_tip(self.table, tr("Pick a size or type one: 36x36, 90x90cm, 3x3ft."))
        self.seats = PlayerSeats()
        self.seats.show_names(last.players if asks_players else ())
        self.seed = Entry(hint=tr("optional"))
        set_tip(self.seed, tr("The same number rolls the same game again."))
        self.own_terrain = OwnTerrainChoice(workspace, last.own_terrain, last.top_up)
        self._make_place_choices(last)
        self._rare: list[tuple[str, QWidget]] = [
            (tr("Figures"), self.scale),
            (tr("Seed"), self.seed),
        ]
        self._more = Button(tr("More options"), self.unfold, "link")
        self.rows = form(
            (tr("Scenario"), self.scenario),
            (tr("Sides"), self.sides),
            (tr("Players"), self.seats),
            (tr("Table"), row(self.table, UnitChoice(workspace.preferences), spacing=6)),
            (tr("Terrain"), self.terrain),
            ("", self._place_choices),
            ("", self.own_terrain),
            (tr("Points"), self.points),
            ("", self._more),
            *self._rare,
        )
        self.setLayout(self.rows)
        self.rows.setRowVisible(self.seats, asks_players)
        self._show_rare(last.table.scale != 1)

        self._usual_size: Point | None = None
        self.reload()
        choices = self.scenario, self.sides, self.terrain, self.density, self.water, self.season
        own = self.scale.changed, self.own_terrain.changed, self.seed.entered
        for signal in (*(choice.activated for choice in choices), *own):
            signal.connect(self._follow)
        self.table.editTextChanged.connect(self.changed)

    def _show_rare(self, shown: bool) -> None:
        """They are folded away only for as long as they have their usual answers."""
        self.rows.setRowVisible(self._more, not shown)
        for _, field in self._rare:
            self.rows.setRowVisible(field, shown)
        self._show_points()

    def _show_points(self) -> None:
        """They decide how many pieces the book deals, but nothing about a place."""
        is_usual = self.points.value() == DEFAULT_POINTS
        is_folded = self.wants_place and is_usual and self.rows.isRowVisible(self._more)
        self.rows.setRowVisible(self.points, not is_folded)

    def unfold(self) -> None:
        self._show_rare(True)

    def _make_place_choices(self, last: _Answers) -> None:
        terrains: dict[Terrain, str] = {"book": tr("By the book"), "any": tr("Any place")}
        terrains.update({kind: place_name(kind) for kind in PLACE_KINDS})
        usual = last.terrain if self._asks_players else last.planned_terrain
        self.terrain = Choice(terrains, usual)
        self.density = Choice[Density](
            {each: density_name(each) for each in DENSITIES}, last.density
        )
        waters = {each: water_name(each) for each in (None, True, False)}
        self.water, self.season = Choice(waters, last.water), season_choice(last.table.season)
        names = tr("Density"), tr("Water"), tr("Season")
        choices: list[QWidget] = [self.density, self.water, self.season]
        for choice, name in zip(choices, names, strict=True):
            choice.setAccessibleName(name)
            set_tip(choice, name)
        self._place_choices = row(self.density, self.water, self.season, spacing=4)

    @property
    def wants_place(self) -> bool:
        return self.terrain.value() != "book"

    def _chosen_terrain(self) -> Literal["book"] | PlaceChoice | AnyPlace:
        terrain = self.terrain.value()
        any_place = AnyPlace(self.density.value(), self.water.value())
        if terrain == "book":
            return terrain
        return any_place if terrain == "any" else any_place.of_kind(terrain)

    def choose_terrain(self, terrain: Terrain) -> None:
        self.terrain.set_value(terrain)
        self._follow()

    def show_table(self, document: Document) -> None:
        """Give the answers that would make a table like this one."""
        layout, game = document.layout, document.game
        if game:
            self.choose(game.scenario.id)
            self.sides.set_value(len(game.sides))
            self.points.setValue(game.points)
        place = layout.place
        self.unfold()
        self.scale.show_scale(layout.table)
        self.season.set_value(layout.table.season)
        self.density.set_value(place.density if place else "usual")
        self.water.set_value(place.water if place else None)
        with_paper = request_of(document).top_up
        self.own_terrain.set_value(is_built_from_shelf(document), with_paper=with_paper)
        self.choose_terrain(place.kind if place else "book")
        self.table.show_table(layout.table, self._workspace.unit)

    def ask_for_terrain(self, asked: bool) -> None:
        fields = self.table, self.scale, self.terrain, self.density, self.water, self.season
        for field in (*fields, self.own_terrain):
            field.setEnabled(asked)

    @property
    def chosen(self) -> Scenario:
        return self.scenarios[self.scenario.value()]

    def reload(self, choosing: str | None = None) -> None:
        """Read the user's scenarios again."""
        self.scenarios = self._workspace.scenarios()
        if self._extra:
            self.scenarios[self._extra.id] = self._extra
        names = {key: scenario_name(each) for key, each in self.scenarios.items()}
        self.scenario.set_options(names, self.scenario.value() if choosing is None else choosing)
        self._follow()

    def choose(self, scenario_id: str) -> None:
        self.scenario.set_value(scenario_id)
        self._follow()

    def _follow(self) -> None:
        scenario, scaled = self.chosen, self.scale.applied_to(DEFAULT_TABLE)
        counts = scenario.side_counts
        kept = self.sides.value() if self.sides.count() > 1 or self._usual_size is None else 0
        self.sides.set_options({n: str(n) for n in counts}, kept if kept in counts else counts[-1])
        self.rows.setRowVisible(self.sides, len(counts) > 1)
        self.rows.setRowVisible(self._place_choices, self.wants_place)
        self._show_points()
        set_tip(self.scenario, local(scenario.goal))
        self.seats.show_sides(scenario, self.sides.value())
        # The table follows the scenario's own, until the players have chosen another.
        usual = table_for(scenario, scaled.figure_mm, scaled.scale)
        with suppress(Refusal):
            if (self.table.value().width, self.table.value().depth) == self._usual_size:
                self.table.show_table(usual, self._workspace.unit)
        self._usual_size = usual.width, usual.depth
        self.changed.emit()

    def chosen_table(self) -> Table:
        """Raises Refusal."""
        season = self.season.value() if self.wants_place else "spring"
        return replace(self.scale.applied_to(self.table.value()), season=season)

    def _seed(self) -> int | None:
        text = self.seed.text().strip()
        try:
            return parse_whole_number(text, -MAX_SEED, MAX_SEED) if text else None
        except Refusal:
            raise Refusal(Fault(LengthFault.NOT_A_SEED, text=text)) from None

    def request(self) -> TableRequest:
        """Give the request, and remember the answers for next time. Raises Refusal."""
        workspace, user_data = self._workspace, self._workspace.user_data
        self.points.interpretText()
        answers = _Answers(
            self.scenario.value(),
            self.points.value(),
            self.chosen_table(),
            tuple(name.text().strip() for name in self.seats.names),
            self.own_terrain.value(),
            self.sides.value(),
            self.terrain.value(),
            self.density.value(),
            self.water.value(),
            top_up=self.own_terrain.wants_paper(),
        )
        last = workspace.preferences[_LAST_ANSWERS]
        if self._asks_players:
            kept = replace(answers, planned_terrain=last.planned_terrain)
        else:
            kept = replace(
                answers, terrain=last.terrain, planned_terrain=answers.terrain, players=last.players
            )
        workspace.preferences[_LAST_ANSWERS] = kept
        from_shelf = answers.own_terrain and self.own_terrain.isEnabled()
        return TableRequest(
            scenario=self.chosen,
            points=answers.points,
            table=answers.table,
            players=self.seats.players(),
            seed=self._seed(),
            house_rules=workspace.recall(user_data.house_rules),
            collection=workspace.shelf() if from_shelf else None,
            top_up=from_shelf and answers.top_up,
            terrain=self._chosen_terrain(),
        )
