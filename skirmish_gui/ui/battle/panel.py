"""The side panel of a battle, from the muster to the score."""

from functools import partial
from typing import get_args

from PySide6.QtWidgets import QGridLayout, QLayout, QMenu, QWidget

from skirmish_gui.model.board.table import Player
from skirmish_gui.model.play.battle import Battle, Defeat, Ending, Force
from skirmish_gui.model.play.game import Game
from skirmish_gui.rules.battle import scoring
from skirmish_gui.rules.battle.battle_moves import (
    AdvanceBattle,
    CallTime,
    EndEarly,
    battle_of,
    needs_end_die,
)
from skirmish_gui.rules.battle.going_on import figures_due, moves_to_bring_on, moves_to_go_on
from skirmish_gui.rules.battle.hidden_markers import has_hidden_markers
from skirmish_gui.rules.dice import game_length
from skirmish_gui.rules.play import faults
from skirmish_gui.rules.setup.stage import game_of
from skirmish_gui.text import tr
from skirmish_gui.text.play.battle import ending_text, missing_entries, what_to_do
from skirmish_gui.text.play.scenario import band_size, special_rules
from skirmish_gui.text.play.setup import prompt
from skirmish_gui.text.words.faults import explain
from skirmish_gui.text.words.names import badged_name, dotted, local
from skirmish_gui.ui.battle.bands import BandSetup
from skirmish_gui.ui.battle.force_editor import ForceEditor
from skirmish_gui.ui.battle.hidden_markers import HiddenMarkers
from skirmish_gui.ui.battle.roster import HeldBack, Roster
from skirmish_gui.ui.battle.score_panel import (
    Achievements,
    BandTotal,
)
from skirmish_gui.ui.battle.secret_tasks import (
    HeldSecrets,
    RevealDialog,
    SecretTasks,
    lost_tasks_note,
)
from skirmish_gui.ui.battle.tally import Tally
from skirmish_gui.ui.battle.token_tool import TokenTool
from skirmish_gui.ui.core.mode import PANEL_MARGIN, Card, Mode
from skirmish_gui.ui.core.workspace import Workspace
from skirmish_gui.ui.widgets.basic import (
    Button,
    CachedPart,
    Label,
    add_entry,
    column,
    grid,
    heading,
    menu_button,
    row,
)

_COLUMN_GAP = 10


class BattleMode(Mode):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.tool = self._tokens = TokenTool(workspace)
        self.card, self._body = Card(), CachedPart()
        self._parts: list[ForceEditor | HeldSecrets] = []
        self.totals: dict[Player, BandTotal] = {}
        self.losses: dict[Player, ForceEditor] = {}
        self.held_back: list[HeldBack] = []
        self.achievements: list[Achievements] = []
        self._shows_more = False
        self._still_needed = Label(role="error")
        self._still_needed.setContentsMargins(PANEL_MARGIN, 8, PANEL_MARGIN, 8)
        self.lay_out(self.card, self._body, footer=self._still_needed)

    def enter(self) -> None:
        self._shows_more = False
        self._body.forget()

    def press_main_button(self) -> None:
        self.card.button.click()

    def _next_step(self, game: Game, battle: Battle) -> str:
        match battle.period:
            case "muster":
                return tr("On to deployment")
            case "deploy":
                is_last = battle.deployed + 1 == len(battle.forces)
                return tr("Begin turn 1") if is_last else tr("Done deploying")
        if needs_end_die(game, battle):
            return tr("Roll for the end")
        return tr("Next turn") if battle.turn < game_length(game) else tr("End the battle")

    def refresh(self) -> None:
        workspace, document = self.workspace, self.workspace.document
        game, battle = game_of(document), battle_of(document)
        by_die = needs_end_die(game, battle)
        move = AdvanceBattle(workspace.session.end_die(battle.turn) if by_die else None)
        due = figures_due(document)
        waiting_for = [] if battle.period == "over" or due else faults(document, move)
        offers_die = by_die and not due
        self.card.choices.show_for(offers_die, lambda: self._real_die() if offers_die else None)
        status = " ".join(map(explain, waiting_for))
        status = status or what_to_do(document, workspace.session.computer_seats)
        lost = scoring.awaits_reveal(game) and not workspace.session.secrets.task_dice
        self.card.present(
            prompt(document, workspace.unit), status, lost_tasks_note() if lost else ""
        )
        # The verdict changes with each entry below it, and may take a second line.
        two_lines = 2 * self.card.title.fontMetrics().lineSpacing()
        self.card.title.setMinimumHeight(two_lines if battle.period == "over" else 0)
        self._still_needed.say("\n".join(missing_entries(game, battle)))
        if due:
            count = sum(due.values())
            self.card.offer(
                tr("Deploy %n figure(s) for me", None, count), partial(self._deploy, move)
            )
        elif battle.period != "over":
            advance = partial(self._go_on, move)
            self.card.offer(self._next_step(game, battle), None if waiting_for else advance)
        elif scoring.awaits_reveal(game):
            self.card.offer(
                tr("Reveal the secret tasks"), lambda: RevealDialog(self.window(), workspace).run()
            )
        else:
            self.card.offer(tr("Print the result…"), self.command("print"))
        bands = [force.band for force in battle.forces]
        progress = battle.period == "muster", battle.turn > 0, battle.period == "over"
        key = progress, bands, game.revealed, workspace.unit
        self._body.show_for(key, lambda: self._build(game, battle))
        for part in self._parts:
            part.refresh()
        self._fold()

    def _fold(self) -> None:
        for held_back in self.held_back:
            held_back.show_in_full(self._shows_more)
        is_over = battle_of(self.workspace.document).period == "over"
        for achievements in self.achievements:
            achievements.show_in_full(self._shows_more or is_over)

    def _show_more(self, shown: bool) -> None:
        self._shows_more = shown
        self._fold()

    def _deploy(self, otherwise: AdvanceBattle) -> None:
        """If the table has no room for any of them, the battle goes on without."""
        document = self.workspace.document
        if moves := moves_to_bring_on(document, figures_due(document)):
            self.workspace.attempt(tr("deploy a band"), *moves)
        else:
            self._go_on(otherwise)

    def _go_on(self, move: AdvanceBattle) -> None:
        session = self.workspace.session
        moves = moves_to_go_on(session.document, move, session.computer_seats)
        self.workspace.attempt(tr("go on"), *moves)

    def _real_die(self) -> QLayout:
        faces = (Button(str(die), partial(self._go_on, AdvanceBattle(die))) for die in range(1, 7))
        return row(Label(tr("Real die"), "muted", wrap=False), *faces, spacing=4)

    def _build(self, game: Game, battle: Battle) -> QLayout:
        workspace, body = self.workspace, column()
        self._parts, self.held_back, self.achievements = [], [], []

        def add(part: ForceEditor | HeldSecrets) -> None:
            self._parts.append(part)
            body.addWidget(part)

        secret = scoring.awaits_reveal(game) and workspace.session.secrets.task_dice is not None
        if battle.period == "muster":
            for player in game.sides:
                body.addWidget(Label(badged_name(game, player), "title", player))
                if not game.scenario.from_book:
                    role = local(game.scenario.rules_of(player).role)
                    points = band_size(game, player)
                    body.addWidget(Label(dotted(role, points), "muted"))
                add(BandSetup(workspace, player))
            if secret:
                add(SecretTasks(workspace))
            return body
        if battle.period == "fight":
            body.addLayout(self._turn_buttons())
        body.addLayout(self._bands(game, battle))
        if has_hidden_markers(game):
            add(HiddenMarkers(workspace))
        if secret and battle.period != "over":
            add(SecretTasks(workspace))
        if rules := special_rules(game.scenario):
            body.addLayout(column(heading(tr("Special rules")), *map(Label, rules), spacing=4))
        return body

    def _turn_buttons(self) -> QLayout:
        ending = menu_button(tr("End it now"), self._fill_endings)
        about = tr("Hold reserves back, or add a captured banner or other points.")
        more = Button(tr("More options"), tip=about)
        more.setCheckable(True)
        more.setChecked(self._shows_more)
        more.toggled.connect(self._show_more)
        return grid((ending, more), 2, spacing=_COLUMN_GAP)

    def _losses_part(self, game: Game, force: Force, player: Player) -> ForceEditor | None:
        if force.band:
            return Roster(self.workspace, player, self._tokens)
        is_fighting = battle_of(self.workspace.document).turn > 0
        if is_fighting and scoring.counts_losses(game):
            return Tally(self.workspace, player)
        return None

    def _bands(self, game: Game, battle: Battle) -> QLayout:
        """Side by side. Before the first turn there are only the rosters."""
        workspace, table = self.workspace, QGridLayout()
        table.setHorizontalSpacing(_COLUMN_GAP)
        self.losses = {
            player: part
            for player, force in enumerate(battle.forces)
            if (part := self._losses_part(game, force, player))
        }
        shown = game.sides if battle.turn else self.losses
        scoring_sides = game.sides if battle.turn else ()
        self.totals = {player: BandTotal(workspace, player) for player in shown}
        self.held_back = [HeldBack(workspace, player) for player in scoring_sides]
        self.achievements = [Achievements(workspace, player) for player in scoring_sides]
        self._parts += [*self.totals.values(), *self.losses.values()]
        self._parts += [*self.held_back, *self.achievements]
        for place, player in enumerate(shown):
            parts: list[QWidget] = [self.totals[player]]
            if player in self.losses:
                parts.append(self.losses[player])
            if battle.turn:
                parts += self.held_back[player], self.achievements[player]
            table.addLayout(column(*parts, None, spacing=4), *divmod(place, 2))
        for across in range(2):
            table.setColumnStretch(across, 1)
        return table

    def _fill_endings(self, menu: QMenu) -> None:
        game = game_of(self.workspace.document)
        battle = battle_of(self.workspace.document)
        attempt = partial(self.workspace.attempt, tr("end the battle"))
        add_entry(menu, tr("Time called"), partial(attempt, CallTime()))
        menu.addSeparator()
        fighting = [player for player in game.sides if not battle.ending_of(player)]
        for ending in (Ending(defeat, who) for who in fighting for defeat in get_args(Defeat)):
            add_entry(menu, ending_text(game, ending), partial(attempt, EndEarly(ending)))
