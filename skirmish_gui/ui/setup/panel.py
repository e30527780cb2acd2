"""The side panel from the first roll to the deployment zones."""

import html
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout

from skirmish_gui.model.game import EndTurn, Purpose
from skirmish_gui.model.house_rules import HouseRules
from skirmish_gui.model.table import ZONE_DEPTHS
from skirmish_gui.rules.battle.battle_moves import AdvanceBattle
from skirmish_gui.rules.scenarios import SCENARIOS
from skirmish_gui.rules.setup.new_game import may_enter
from skirmish_gui.rules.setup.stage import (
    NUDGES_PER_TURN,
    Phase,
    Stage,
    game_of,
    rolls_made,
    stage_of,
)
from skirmish_gui.text import tr
from skirmish_gui.text.lengths import length
from skirmish_gui.text.names import PLAYER_MARKS, side_name, zone_type_name
from skirmish_gui.text.setup import log, prompt, zone_warnings
from skirmish_gui.ui.canvas.tool import Tool
from skirmish_gui.ui.core.mode import Card, Mode
from skirmish_gui.ui.core.workspace import Workspace
from skirmish_gui.ui.setup.computer_seat import ComputerSeat
from skirmish_gui.ui.setup.dice_list import dice_rows
from skirmish_gui.ui.setup.placing_tool import PlacingTool
from skirmish_gui.ui.setup.tray import Tray
from skirmish_gui.ui.setup.zone_tool import ZoningTool
from skirmish_gui.ui.widgets.basic import (
    Button,
    CachedPart,
    Label,
    column,
    framed,
    grid,
    heading,
    row,
)


def _tally(used: int, allowed: int) -> str:
    return " ".join("●" * used + "○" * (allowed - used))


class SetupMode(Mode):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._placing, self._zoning = PlacingTool(workspace), ZoningTool(workspace)
        self.computer = ComputerSeat(self, workspace)
        self.card, self._help, self._dice = Card(), CachedPart(), CachedPart()
        self.tray = Tray(workspace, self._placing)
        self._log_heading, self.log = heading(tr("Log")), Label()
        self.log.setTextFormat(Qt.TextFormat.RichText)
        self._body = column(self.tray, self._dice)
        self._large_note = framed(
            column(
                Label(tr("How many are large is this program's default: a third."), "muted"),
                Button(tr("Own the book? Type in its table…"), self.command("house_rules"), "link"),
                spacing=4,
            )
        )
        self.lay_out(
            self.card, self._help, self._body, self._large_note, self._log_heading, self.log
        )
        # Or the next player's Space would press the button again.
        self.card.button.clicked.connect(lambda: workspace.canvas.setFocus())

    def leave(self) -> None:
        self.computer.stop()

    def press_main_button(self) -> None:
        self.card.button.click()

    def refresh(self) -> None:
        document, unit = self.workspace.document, self.workspace.unit
        stage = stage_of(game_of(document))
        if self.computer.is_to_move:
            self._await_computer()
        else:
            self.computer.stop()
            self._offer_turn(stage)
        self.card.choices.show_for(
            (stage.phase, self.tool, document.layout.deployment, unit), lambda: self._choices(stage)
        )
        self._help.show_for(stage.phase is Phase.READY, lambda: self._shortcuts(stage))
        self.tray.refresh()
        self._show_dice(stage)
        self._show_log()

    def _await_computer(self) -> None:
        """After an undo it waits to be asked, or it would at once replay what was undone."""
        self.tool, computer = self.computer, self.computer
        if not computer.is_playing:
            computer.stop()
            if not self.workspace.session.history.canRedo():
                computer.play_turn()
        self.card.present(prompt(self.workspace.document, self.workspace.unit))
        if computer.is_playing:
            self.card.offer(tr("The computer is playing…"))
        else:
            self.card.offer(tr("Let the computer play"), self._let_computer_play)

    def _let_computer_play(self) -> None:
        self.computer.play_turn()
        self.refresh()

    def _offer_turn(self, stage: Stage) -> None:
        workspace, document = self.workspace, self.workspace.document
        end_turn = partial(workspace.attempt, tr("end the turn"), EndTurn(stage.player))
        status, warnings = "", []
        match stage.phase:
            case Phase.ROLL:
                self.tool = Tool()
                self.card.offer(
                    tr("Place the terrain") if stage.pool else tr("On to deployment"), end_turn
                )
            case Phase.PLACE:
                self.tool, placed = self._placing, len(stage.batch)
                count = tr("{placed} of {total} placed").format(
                    placed=placed, total=stage.batch_size
                )
                how = tr(
                    "Drag a piece from the tray or back. Turn it by its handle, the wheel or R."
                )
                status = f"{_tally(placed, stage.batch_size)}   {count}\n{how}"
                self.card.offer(tr("Done placing"), None if stage.to_place > 0 else end_turn)
            case Phase.NUDGE:
                self.tool, used = self._placing, len(stage.nudged)
                count = tr("{used} of {total} used").format(used=used, total=NUDGES_PER_TURN)
                status = f"{_tally(used, NUDGES_PER_TURN)}   {count}"
                self.card.offer(
                    tr("Done nudging") if used else tr("Leave them as they are"), end_turn
                )
            case Phase.ZONES | Phase.SIDE:
                self.tool, warnings = self._zoning, self._zoning.warnings()
                status = tr("Click on the table, or choose here.")
                self.card.offer("")
            case Phase.READY:
                self.tool, warnings = Tool(), zone_warnings(document.layout, document.game)
                begin = partial(workspace.attempt, tr("begin the battle"), AdvanceBattle())
                self.card.offer(tr("On to the battle"), begin)
        self.card.present(prompt(document, workspace.unit), status, "\n".join(warnings))

    def _choices(self, stage: Stage) -> QLayout | None:
        zoning, unit = self._zoning, self.workspace.unit
        if self.tool is not zoning:
            return None
        if stage.phase is Phase.SIDE:
            sides = zoning.sides_on_offer()
            buttons = [
                Button(side_name(side).capitalize(), partial(zoning.choose_side, side))
                for side in sides
            ]
        else:
            buttons = [
                Button(
                    f"{zone_type_name(kind)} · {length(ZONE_DEPTHS[kind], unit)}",
                    partial(zoning.choose_type, kind),
                )
                for kind in SCENARIOS[game_of(self.workspace.document).scenario].zones
            ]
        return grid(buttons, 2, spacing=6)

    def _shortcuts(self, stage: Stage) -> QLayout:
        if stage.phase is Phase.READY:
            links = {
                "print": tr("Print the sheet…"),
                "replay": tr("Replay"),
                "edit_freely": tr("Edit freely"),
            }
        else:
            links = {"finish": tr("Finish for me"), "finish_fairly": tr("Finish with a fair table")}
        return row(
            *(Button(text, self.command(name), "link") for name, text in links.items()),
            None,
            spacing=12,
        )

    def _show_dice(self, stage: Stage) -> None:
        workspace, document = self.workspace, self.workspace.document
        game, rolling = game_of(document), stage.phase is Phase.ROLL
        made = rolls_made(game)
        # The roll-off that has just been made comes first, beside the card that speaks of it.
        latest: list[Purpose] = [why for why in made[::-1] if why in ("zones", "sides")]
        made = latest + [why for why in made if why not in latest]
        large_pieces = document.layout.house_rules.large_pieces

        def build() -> QLayout:
            parts = column(
                heading(tr("This game")), dice_rows(workspace, document, made), spacing=4
            )
            if any(open_rolls):
                parts.addWidget(
                    Label(tr("Rolling real dice? Click a roll to enter yours."), "muted")
                )
            return parts

        open_rolls = [may_enter(document, why) for why in made]
        key = (
            game.dice,
            game.players,
            game.points,
            made,
            open_rolls,
            large_pieces,
            workspace.unit,
        )
        self._dice.show_for(key, build)
        by_default = large_pieces == HouseRules().large_pieces
        self._large_note.setVisible(rolling and bool(game.dealt) and by_default)
        first = self._dice if rolling else self.tray
        if self._body.indexOf(first):
            self._body.removeWidget(first)
            self._body.insertWidget(0, first)

    def _show_log(self) -> None:
        colours = self.workspace.theme.player_text
        lines = [
            f'<p style="color: {colours[line.player]}; margin: 3px 0; font-size: 12px">'
            f"{PLAYER_MARKS[line.player]}&nbsp; {html.escape(line.text)}</p>"
            for line in log(self.workspace.document, self.workspace.unit)
        ]
        self.log.say("".join(reversed(lines)))
        self._log_heading.setHidden(not lines)
