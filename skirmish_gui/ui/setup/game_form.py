"""The questions that start a game."""

from contextlib import suppress
from enum import Enum, auto
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLayout, QWidget

from skirmish_gui.model.dice_tables import TABLES
from skirmish_gui.model.faults import Fault, Refusal
from skirmish_gui.model.game import MAX_POINTS, MAX_SEED
from skirmish_gui.model.geometry import Point
from skirmish_gui.model.layout import Layout
from skirmish_gui.model.place import DENSITIES, PLACE_KINDS, Density, PlaceChoice, PlaceKind
from skirmish_gui.model.scenario import Scenario
from skirmish_gui.model.table import MAX_SIDES, Player, Table
from skirmish_gui.model.units import LengthFault, parse_whole_number
from skirmish_gui.rules.setup.new_game import DEFAULT_POINTS, DEFAULT_TABLE, Options, table_for
from skirmish_gui.storage.scenario_file import default_scenario
from skirmish_gui.text import tr
from skirmish_gui.text.names import PLAYER_MARKS, local, scenario_name, side_name
from skirmish_gui.text.places import density_name, place_name
from skirmish_gui.ui.core.preferences import Setting
from skirmish_gui.ui.core.workspace import Workspace
from skirmish_gui.ui.widgets.basic import Button, Label, form, row, set_tip, tick_box
from skirmish_gui.ui.widgets.fields import (
    Choice,
    Count,
    Entry,
    ScaleFields,
    TableSize,
    UnitChoice,
    season_choice,
)

Terrain = Literal["book", "any"] | PlaceKind

LONGEST_PLAYER_NAME = 24


class Ask(Enum):
    """Which questions a form asks besides the scenario, the points and the seed."""

    TABLE = auto()  # its size and scale, and where the terrain comes from
    PLAYERS = auto()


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


_LAST_ANSWERS = Setting("new_game", _Answers, _Answers())


class GameForm(QWidget):
    changed = Signal()  # in a way that shows on the table

    def __init__(self, workspace: Workspace, *asks: Ask, extra: Scenario | None = None) -> None:
        """`extra` is offered besides the scenarios that have files."""
        super().__init__()
        self._workspace, self._asks, self._extra = workspace, asks, extra
        last = workspace.preferences[_LAST_ANSWERS]
        self.scenarios: dict[str, Scenario] = {}
        usual = last.scenario or default_scenario().id  # a table's own scenario has no id
        self.scenario = Choice({usual: ""}, usual)
        self.sides = Choice({last.sides: ""}, last.sides)
        self.points = Count(1, MAX_POINTS, last.points)
        self.points.setSingleStep(25)
        tip = tr("Points per side. Above {points}, the table gets more pieces.")
        set_tip(self.points, tip.format(points=TABLES.pieces.small_game_points))
        self.table, self.scale = TableSize(last.table, workspace.unit), ScaleFields(last.table)
        self.table.setAccessibleName(tr("Table"))
        set_tip(self.table, tr("Pick a size or type one: 36x36, 90x90cm, 3x3ft."))
        names = (*last.players, *[""] * MAX_SIDES)[:MAX_SIDES]
        self.names = [Entry(name, name=tr("Player's name")) for name in names]
        self.computers = [tick_box(tr("Computer")) for _ in names]
        self.seed = Entry(hint=tr("optional"))
        set_tip(self.seed, tr("The same number rolls the same game again."))
        self.own_terrain = tick_box(tr("Use only the terrain that I own"), last.own_terrain)
        self._make_place_choices(last)
        self._seats = [self._seat(player) for player in range(MAX_SIDES) if Ask.PLAYERS in asks]

        rows: list[tuple[str, QWidget | QLayout]] = [
            (tr("Scenario"), self.scenario),
            (tr("Sides"), self.sides),
        ]
        rows += [("" if index else tr("Players"), seat) for index, seat in enumerate(self._seats)]
        self._rare: list[tuple[str, QWidget]] = [
            (tr("Points"), self.points),
            (tr("Seed"), self.seed),
        ]
        if Ask.TABLE in asks:
            size = row(self.table, UnitChoice(workspace.preferences), spacing=6)
            rows += [(tr("Table"), size), (tr("Terrain"), self.terrain), ("", self._place_choices)]
            rows.append(("", self.own_terrain))
            self._rare.insert(1, (tr("Figures"), self.scale))
        self._more = Button(tr("More options"), self.unfold, "link")
        self.rows = form(*rows, ("", self._more), *self._rare)
        self.setLayout(self.rows)
        self._show_rare(last.points != DEFAULT_POINTS or last.table.scale != 1)

        self._usual_size: Point | None = None
        self.reload()
        choices = self.scenario, self.sides, self.terrain, self.density, self.water, self.season
        own = self.scale.changed, self.own_terrain.clicked, self.seed.entered
        for signal in (*(choice.activated for choice in choices), *own):
            signal.connect(self._follow)
        self.table.editTextChanged.connect(self.changed)

    def _show_rare(self, shown: bool) -> None:
        """They are folded away only for as long as they have their usual answers."""
        self.rows.setRowVisible(self._more, not shown)
        for _, field in self._rare:
            self.rows.setRowVisible(field, shown)

    def unfold(self) -> None:
        self._show_rare(True)

    def _make_place_choices(self, last: _Answers) -> None:
        terrains: dict[Terrain, str] = {"book": tr("By the book"), "any": tr("Any place")}
        terrains.update({kind: place_name(kind) for kind in PLACE_KINDS})
        usual = last.terrain if Ask.PLAYERS in self._asks else last.planned_terrain
        self.terrain = Choice(terrains, usual if Ask.TABLE in self._asks else "book")
        self.density = Choice[Density](
            {each: density_name(each) for each in DENSITIES}, last.density
        )
        waters = {None: tr("Any water"), True: tr("Water"), False: tr("Dry")}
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

    def place_for(self, seed: int) -> PlaceChoice:
        terrain = self.terrain.value()
        kind = terrain if terrain in PLACE_KINDS else PLACE_KINDS[seed % len(PLACE_KINDS)]
        return PlaceChoice(kind, self.density.value(), self.water.value())

    def choose_terrain(self, terrain: Terrain) -> None:
        self.terrain.set_value(terrain)
        self._follow()

    def show_table(self, layout: Layout, options: Options | None) -> None:
        """With the answers that would give a table like this one."""
        if options:
            self.choose(options.scenario.id)
            self.sides.set_value(len(options.players))
            self.points.setValue(options.points)
        place = layout.place
        self.unfold()
        self.scale.show_scale(layout.table)
        self.season.set_value(layout.table.season)
        self.density.set_value(place.density if place else "usual")
        self.water.set_value(place.water if place else None)
        self.own_terrain.setChecked(layout.has_owned_pieces)
        self.choose_terrain(place.kind if place else "book")
        self.table.show_table(layout.table, self._workspace.unit)

    def ask_for_terrain(self, asked: bool) -> None:
        fields = self.table, self.scale, self.terrain, self.density, self.water, self.season
        for field in (*fields, self.own_terrain):
            field.setEnabled(asked)

    def _seat(self, player: Player) -> QLayout:
        self.names[player].limit_to(LONGEST_PLAYER_NAME)
        set_tip(self.computers[player], tr("The computer places and nudges for this seat."))
        mark = Label(PLAYER_MARKS[player], player=player, wrap=False)
        mark.setFixedWidth(14)
        return row(mark, self.names[player], self.computers[player], spacing=6)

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
        if Ask.TABLE in self._asks:
            self.rows.setRowVisible(self._place_choices, self.wants_place)
        set_tip(self.scenario, local(scenario.goal))
        for player, seat in enumerate(self._seats):
            self.rows.setRowVisible(seat, player < self.sides.value())
            self.names[player].setPlaceholderText(side_name(scenario, player))
        # The table follows the scenario's own, until the players have chosen another.
        usual = table_for(scenario, scaled.figure_mm, scaled.scale)
        with suppress(Refusal):
            if (self.table.value().width, self.table.value().depth) == self._usual_size:
                self.table.show_table(usual, self._workspace.unit)
        self._usual_size = usual.width, usual.depth
        self.changed.emit()

    def computer_seats(self) -> tuple[Player, ...]:
        return tuple(who for who in range(self.sides.value()) if self.computers[who].isChecked())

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

    def options(self) -> Options:
        """Also remembers the answers for next time. Raises Refusal."""
        workspace, user_data = self._workspace, self._workspace.user_data
        self.points.interpretText()
        answers = _Answers(
            self.scenario.value(),
            self.points.value(),
            self.chosen_table(),
            tuple(name.text().strip() for name in self.names),
            self.own_terrain.isChecked(),
            self.sides.value(),
            self.terrain.value(),
            self.density.value(),
            self.water.value(),
        )
        last = workspace.preferences[_LAST_ANSWERS]
        if Ask.PLAYERS in self._asks:
            kept = replace(answers, planned_terrain=last.planned_terrain)
        else:
            kept = replace(
                answers, terrain=last.terrain, planned_terrain=answers.terrain, players=last.players
            )
        workspace.preferences[_LAST_ANSWERS] = kept
        names = answers.players if Ask.PLAYERS in self._asks else ("",) * MAX_SIDES
        from_shelf = answers.own_terrain and self.own_terrain.isEnabled()
        return Options(
            scenario=self.chosen,
            points=answers.points,
            table=answers.table,
            players=names[: answers.sides],
            seed=self._seed(),
            house_rules=workspace.recall(user_data.house_rules),
            collection=workspace.shelf() if from_shelf else None,
        )
