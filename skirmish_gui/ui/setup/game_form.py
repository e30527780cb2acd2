"""The questions that start a game."""

from enum import Enum, auto

from msgspec import Struct
from PySide6.QtWidgets import QLayout, QWidget

from skirmish_gui.model.collection import Collection
from skirmish_gui.model.faults import Fault, Refusal
from skirmish_gui.model.game import MAX_POINTS, MAX_SEED, Scenario
from skirmish_gui.model.table import PLAYERS, Player, Table
from skirmish_gui.model.units import LengthFault, parse_whole_number
from skirmish_gui.rules.dice import TABLES
from skirmish_gui.rules.scenarios import SCENARIOS
from skirmish_gui.rules.setup.new_game import DEFAULT_POINTS, DEFAULT_TABLE, Options
from skirmish_gui.text import tr
from skirmish_gui.text.names import PLAYER_MARKS, player_name, scenario_name
from skirmish_gui.ui.core.preferences import Setting
from skirmish_gui.ui.core.workspace import Workspace
from skirmish_gui.ui.widgets.basic import Label, form, row, set_tip, tick_box
from skirmish_gui.ui.widgets.fields import Count, Entry, Segments, TableSize, UnitChoice

_LONGEST_PLAYER_NAME = 24


class Ask(Enum):
    """Which questions a form asks besides the scenario, the points and the seed."""

    TABLE = auto()  # its size, and where the terrain comes from
    PLAYERS = auto()


class _Answers(Struct, frozen=True):
    scenario: Scenario = "skirmish"
    points: int = DEFAULT_POINTS
    table: Table = DEFAULT_TABLE
    players: tuple[str, str] = ("", "")
    own_terrain: bool = False


_LAST_ANSWERS = Setting("new_game", _Answers, _Answers())


class GameForm(QWidget):
    def __init__(self, workspace: Workspace, *asks: Ask) -> None:
        super().__init__()
        self._workspace, self._asks = workspace, asks
        last = workspace.preferences[_LAST_ANSWERS]
        self.scenario = Segments[Scenario](
            {name: scenario_name(name) for name in SCENARIOS}, last.scenario
        )
        self.points = Count(1, MAX_POINTS, last.points)
        self.points.setSingleStep(25)
        tip = tr("Points per side. Above {points}, the table gets more pieces.")
        set_tip(self.points, tip.format(points=TABLES.pieces.small_game_points))
        self.table = TableSize(last.table, workspace.unit)
        self.table.setAccessibleName(tr("Table"))
        set_tip(self.table, tr("Pick a size or type one: 36x36, 90x90cm, 3x3ft."))
        self.names = [
            Entry(name, player_name(None, player), tr("Player's name"))
            for player, name in zip(PLAYERS, last.players, strict=True)
        ]
        self.computers = [tick_box(tr("Computer")) for _ in PLAYERS]
        self.seed = Entry(hint=tr("optional"))
        set_tip(self.seed, tr("The same number rolls the same game again."))
        self.own_terrain = tick_box(tr("Use only the terrain that I own"), last.own_terrain)
        rows: list[tuple[str, QWidget | QLayout]] = [
            (tr("Scenario"), self.scenario),
            (tr("Points"), self.points),
        ]
        if Ask.TABLE in asks:
            rows.append(
                (tr("Table"), row(self.table, UnitChoice(workspace.preferences), spacing=6))
            )
        if Ask.PLAYERS in asks:
            rows += [
                (tr("Players") if player == 0 else "", self._seat(player)) for player in PLAYERS
            ]
        rows.append((tr("Seed"), self.seed))
        if Ask.TABLE in asks:
            rows.append(("", self.own_terrain))
        self.rows = form(*rows)
        self.setLayout(self.rows)

    def _seat(self, player: Player) -> QLayout:
        self.names[player].limit_to(_LONGEST_PLAYER_NAME)
        set_tip(self.computers[player], tr("The computer places and nudges for this seat."))
        mark = Label(PLAYER_MARKS[player], player=player, wrap=False)
        mark.setFixedWidth(14)
        return row(mark, self.names[player], self.computers[player], spacing=6)

    def computer_seats(self) -> tuple[Player, ...]:
        return tuple(player for player in PLAYERS if self.computers[player].isChecked())

    def _seed(self) -> int | None:
        text = self.seed.text().strip()
        try:
            return parse_whole_number(text, -MAX_SEED, MAX_SEED) if text else None
        except Refusal:
            raise Refusal(Fault(LengthFault.NOT_A_SEED, text=text)) from None

    def _shelf(self) -> Collection:
        stored = self._workspace.user_data.collection
        self._workspace.recall(stored)  # offers the last good copy of a damaged one
        return stored.load()

    def options(self) -> Options:
        """Also remembers the answers for next time. Raises Refusal."""
        workspace, user_data = self._workspace, self._workspace.user_data
        self.points.interpretText()
        first, second = (name.text().strip() for name in self.names)
        answers = _Answers(
            self.scenario.value(),
            self.points.value(),
            self.table.value(),
            (first, second),
            self.own_terrain.isChecked(),
        )
        workspace.preferences[_LAST_ANSWERS] = answers
        return Options(
            scenario=answers.scenario,
            points=answers.points,
            table=answers.table,
            players=answers.players if Ask.PLAYERS in self._asks else ("", ""),
            seed=self._seed(),
            house_rules=workspace.recall(user_data.house_rules),
            collection=self._shelf() if answers.own_terrain and Ask.TABLE in self._asks else None,
        )
