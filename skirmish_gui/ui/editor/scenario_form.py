"""The open table's scenario, with its sides and its dice."""

from functools import partial
from itertools import combinations
from typing import NamedTuple

from msgspec.structs import replace
from PySide6.QtWidgets import QLayout, QMenu, QWidget

from skirmish_gui.model.document import Document
from skirmish_gui.model.evening import EveningTable
from skirmish_gui.model.play.game import Game
from skirmish_gui.model.play.scenario import Scenario
from skirmish_gui.model.request import DEFAULT_POINTS, TableRequest
from skirmish_gui.model.terrain.kinds import KINDS
from skirmish_gui.places.edits.change import Change
from skirmish_gui.rules.hand_edits import Edit
from skirmish_gui.rules.setup.from_layout import scenario_from
from skirmish_gui.rules.setup.missing import with_missing_things
from skirmish_gui.rules.setup.plans import RollDice, SwapZones, may_swap_zones
from skirmish_gui.rules.setup.requests import (
    request_of,
    scenario_request,
    with_zones_for,
    without_scenario,
)
from skirmish_gui.rules.setup.stage import game_of, rolls_made
from skirmish_gui.scenario_change import place_with_scenario
from skirmish_gui.table_making import make_table, with_scenario
from skirmish_gui.text import tr
from skirmish_gui.text.play.conditions import conditions_text, left_for_the_night
from skirmish_gui.text.words.names import listing, local, player_label, scenario_name
from skirmish_gui.ui.core.files import may_start_afresh
from skirmish_gui.ui.core.workspace import Workspace
from skirmish_gui.ui.setup.dice_list import dice_rows
from skirmish_gui.ui.setup.seats import PlayerSeats, colour_names, points_field
from skirmish_gui.ui.setup.waiting import setting_up
from skirmish_gui.ui.widgets.basic import (
    Button,
    CachedPart,
    Label,
    add_entry,
    column,
    form,
    framed,
    grid,
    heading,
    menu_button,
    row,
)
from skirmish_gui.ui.widgets.dialogs import ask
from skirmish_gui.ui.widgets.fields import Choice, ProblemLine


class _ScenarioChange(NamedTuple):
    before: Document  # the first of several choices of scenario in a row
    after: Document


def _count_displaced(before: Document, after: Document) -> int:
    """A sketch's own filling does not count, since that changes with every edit."""
    return 0 if before.layout.fills_in else len(Change(before.layout, after.layout).old(*KINDS))


class ScenarioForm(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._known: dict[str, Scenario] = {}
        self._offered: dict[str | None, Scenario | None] = {}
        self._shown: object = None
        self._last_choice: _ScenarioChange | None = None
        self.scenario = Choice[str | None]({None: ""}, None)
        self.scenario.setAccessibleName(tr("Scenario"))
        self.scenario.activated.connect(self._choose)
        self.sides = Choice[int]({2: ""}, 2)
        self.sides.activated.connect(self._choose_sides)
        self.points = points_field(DEFAULT_POINTS)
        self.points.valueChanged.connect(self._change_players)
        self.seats = PlayerSeats()
        self.seats.renamed.connect(self._change_players)
        self._rows = form(
            (tr("Sides"), self.sides), (tr("Points"), self.points), (tr("Players"), self.seats)
        )
        turns = menu_button(tr("Set up by turns"), self._fill_turns)
        self._folded = framed(column(self._rows, turns))
        self._is_unfolded = False
        self._more = Button("", self._toggle_fold, "link")
        self._game = CachedPart()
        self._problem = ProblemLine()
        self._heading = heading("")
        head = row(self._heading, self._more, stretch=self._heading)
        self.setLayout(
            column(head, self.scenario, self._folded, self._game, self._problem, spacing=6)
        )

    def reload(self) -> None:
        """Read the user's scenarios again."""
        self._known = self._workspace.scenarios()
        self._shown = None
        self._is_unfolded = False

    def _toggle_fold(self) -> None:
        self._is_unfolded = not self._is_unfolded
        self._fold()

    def _fold(self) -> None:
        """Once its dice are rolled, a table seldom gets another scenario, so that folds too."""
        game = self._workspace.document.game
        is_settled = game is not None and not game.awaits_dice
        title = scenario_name(game.scenario) if game and is_settled else tr("Scenario")
        self._heading.setText(title.upper())
        self._more.setText(tr("More options") if is_settled else tr("Players and points"))
        self._more.setVisible(game is not None)
        self.scenario.setVisible(self._is_unfolded or not is_settled)
        # A club night seats its own players.
        self._rows.setRowVisible(self.seats, self._workspace.session.evening is None)
        self._folded.setVisible(self._is_unfolded and game is not None)

    def _offer_scenarios(self, document: Document) -> None:
        layout = document.layout
        self._offered = {None: None}
        self._offered.update(self._known.items())
        if own := request_of(document).scenario:
            self._offered.setdefault(own.id, own)
        elif layout.zones or layout.markers:
            name = tr("This table's own zones and markers")
            self._offered[""] = scenario_from(layout, name, colour_names())
        names = {
            key: scenario_name(each) if each else tr("No scenario")
            for key, each in self._offered.items()
        }
        self.scenario.set_options(names, own.id if own else None)

    def refresh(self) -> None:
        document, unit = self._workspace.document, self._workspace.unit
        layout, game = document.layout, document.game
        shown: object = layout.regions, layout.markers
        if game:
            shown = game.seed, game.scenario, game.players, game.points
        if shown != self._shown:
            self._shown = shown
            self._problem.say("")
            self._show_choices(document)
        self._fold()
        key = game, document.battle is None, may_swap_zones(document), unit
        self._game.show_for(key, lambda: self._game_part(document, game) if game else None)

    def _show_choices(self, document: Document) -> None:
        self._offer_scenarios(document)
        if document.game:
            self._show_players(document.game)

    def _show_players(self, game: Game) -> None:
        counts = game.scenario.side_counts
        self.sides.set_options({count: str(count) for count in counts}, len(game.sides))
        self._rows.setRowVisible(self.sides, len(counts) > 1)
        self.points.show_value(game.points)
        self.points.setEnabled(not game.dealt)  # they decided how many pieces were dealt
        self.seats.show_sides(game.scenario, len(game.sides))
        self.seats.show_names(game.players)

    def _game_part(self, document: Document, game: Game) -> QLayout:
        workspace = self._workspace
        lines = local(game.scenario.goal), conditions_text(document, workspace.unit)
        about = " ".join(filter(None, [*lines, left_for_the_night(game)]))
        buttons = []
        if game.awaits_dice:
            buttons.append(Button(tr("Roll the dice now"), self._roll_dice))
        elif may_swap_zones(document) and len(game.sides) == 2:
            buttons.append(Button(tr("Swap zones"), partial(self._swap, SwapZones(0, 1))))
        elif may_swap_zones(document):
            buttons.append(menu_button(tr("Swap zones"), self._fill_swaps))
        demonstrate = partial(workspace.command_requested.emit, "demonstrate")
        buttons.append(Button("▶  " + tr("Demonstrate"), demonstrate))
        dice = dice_rows(workspace, document, rolls_made(game))
        return column(Label(about, "muted"), dice, grid(buttons, 2, spacing=6), spacing=6)

    def _roll_dice(self) -> None:
        workspace = self._workspace
        workspace.attempt(tr("Roll the dice"), RollDice(workspace.session.seed_for_dice))

    def _swap(self, move: SwapZones) -> None:
        self._workspace.attempt(tr("Swap zones"), move)

    def _fill_swaps(self, menu: QMenu) -> None:
        game = game_of(self._workspace.document)
        for pair in combinations(game.sides, 2):
            names = listing([player_label(game, player) for player in pair])
            add_entry(menu, names, partial(self._swap, SwapZones(*pair)))

    def _change_players(self) -> None:
        document = self._workspace.document
        game = replace(game_of(document), players=self.seats.players(), points=self.points.value())
        self._workspace.session.accept(tr("change the players"), replace(document, game=game))

    def _may_start_afresh(self) -> bool:
        session = self._workspace.session
        return may_start_afresh(self, session.evening_table or EveningTable(session.document))

    def _choose(self) -> None:
        document = self._workspace.document
        if self.scenario.value() != (document.game and document.game.scenario.id):
            self._change_to(self._offered[self.scenario.value()], len(document.layout.zones))

    def _choose_sides(self) -> None:
        document = self._workspace.document
        if self.sides.value() != len(game_of(document).sides):
            self._change_to(request_of(document).scenario, self.sides.value())

    def _change_to(self, scenario: Scenario | None, sides: int) -> None:
        """Choices in a row all start from the same table, so that their pieces do not heap up."""
        document = self._workspace.document
        last = self._last_choice
        before = last.before if last and last.after == document else document
        request = scenario_request(before, scenario, sides)
        self._problem.say("")
        with self._problem.showing_refusal(self._workspace.unit):
            if self._may_start_afresh() and (changed := self._with_scenario(before, request)):
                self._last_choice = _ScenarioChange(before, changed)
                self._workspace.session.accept(tr("change the scenario"), changed)
                if _count_displaced(before, changed):
                    note = tr("The terrain has made way for this scenario. Undo brings it back.")
                    self._workspace.remark_on_table(note)
        self._show_choices(self._workspace.document)  # A refused choice goes back.

    def _with_scenario(self, before: Document, request: TableRequest) -> Document | None:
        """It asks before it disturbs a table that was changed by hand. None if the user cancels."""
        keep_all = partial(with_scenario, before, request)
        if not before.layout.place:
            return setting_up(self, keep_all)
        source = self._workspace.source_for(before)
        changed = setting_up(self, partial(place_with_scenario, before, request, source))
        count = _count_displaced(before, changed) if changed else 0
        if not (count and before.layout.changed_by_hand):
            return changed
        question = tr(
            "To make room for this scenario, %n piece(s) must move or go. What you put stays.",
            None,
            count,
        )
        answer = ask(self, question, tr("Make room"), tr("Leave them as they are"))
        if answer is None:
            return None
        return changed if answer == 0 else setting_up(self, keep_all)

    def put_back(self) -> None:
        workspace = self._workspace
        with self._problem.showing_refusal(workspace.unit):
            if layout := setting_up(self, partial(with_missing_things, workspace.document)):
                workspace.attempt(tr("Put it back"), Edit(layout))

    def _fill_turns(self, menu: QMenu) -> None:
        keep = partial(self._set_up_by_turns, keep_terrain=True)
        add_entry(menu, tr("Only the scenario's markers and zones"), keep)
        roll = partial(self._set_up_by_turns, keep_terrain=False)
        add_entry(menu, tr("New terrain too, round the locked pieces"), roll)

    def _set_up_by_turns(self, *, keep_terrain: bool) -> None:
        workspace, document = self._workspace, self._workspace.document
        request = request_of(document)
        around = with_zones_for(without_scenario(document), len(request.players))
        with self._problem.showing_refusal(workspace.unit):
            request = replace(
                request,
                around=around,
                terrain="keep" if keep_terrain else "book",
                collection=workspace.shelf_for(document),
                set_up="by turns",
            )
            work = partial(make_table, request)
            if self._may_start_afresh() and (made := setting_up(self, work)):
                if workspace.session.evening is None:
                    workspace.session.computer_seats = self.seats.computer_seats()
                workspace.session.accept(tr("Set up by turns"), made.document)
