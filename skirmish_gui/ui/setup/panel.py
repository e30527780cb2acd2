"""The side panel from the first roll to the deployment zones."""

import html
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout

from skirmish_gui.model.basics.geometry import Point
from skirmish_gui.model.basics.text import capitalised
from skirmish_gui.model.board.house_rules import HouseRules
from skirmish_gui.model.board.region import Border
from skirmish_gui.model.play.game import EndTurn, Game, Purpose
from skirmish_gui.rules.battle.battle_moves import AdvanceBattle
from skirmish_gui.rules.setup.distances import why_no_room
from skirmish_gui.rules.setup.new_game import may_enter
from skirmish_gui.rules.setup.stage import (
    NUDGES_PER_TURN,
    Phase,
    Stage,
    game_of,
    rolls_made,
    stage_of,
)
from skirmish_gui.rules.setup.steps import step_limits
from skirmish_gui.text import tr
from skirmish_gui.text.play.conditions import conditions_text
from skirmish_gui.text.play.reserves import reserves_rule
from skirmish_gui.text.play.scenario import (
    band_size,
    end_rule,
    origin_note,
    scoring_sentences,
    side_title,
    special_rules,
)
from skirmish_gui.text.play.setup import log, prompt, zone_warnings
from skirmish_gui.text.play.steps import played_step, steps_taken
from skirmish_gui.text.words.faults import explain
from skirmish_gui.text.words.lengths import length
from skirmish_gui.text.words.names import (
    PLAYER_MARKS,
    compass_name,
    home_choice_name,
    scenario_name,
    with_badge,
)
from skirmish_gui.ui.canvas.tool import DRAG_PIXELS, Pointer, Tool
from skirmish_gui.ui.core.mode import Card, Mode
from skirmish_gui.ui.core.workspace import Workspace
from skirmish_gui.ui.setup.computer_seat import ComputerSeat
from skirmish_gui.ui.setup.dice_list import dice_rows
from skirmish_gui.ui.setup.placing_tool import PlacingTool
from skirmish_gui.ui.setup.putting_tool import PuttingTool
from skirmish_gui.ui.setup.tray import Tray
from skirmish_gui.ui.setup.waiting import attempt_turn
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


def _first_step(game: Game) -> str:
    """What the button that accepts the dice leads to."""
    steps = [game.scenario.steps[index] for index in steps_taken(game)]
    if any(step.put in ("piece", "marker") and (step.by or step.optional) for step in steps):
        return tr("Set up the table")
    return tr("Place the terrain") if game.dealt else tr("On to deployment")


class _FinishedTable(Tool):
    """An attempt to drag a piece asks whether to change the terrain, instead of doing nothing."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._pressed: Point | None = None

    def press(self, pointer: Pointer) -> bool:
        self._pressed = pointer.at if pointer.piece_under(self._workspace.document.layout) else None
        return self._pressed is not None

    def release(self, pointer: Pointer) -> None:
        pressed, self._pressed = self._pressed, None
        if pressed and not pointer.near(pressed, DRAG_PIXELS):
            self._workspace.command_requested.emit("change_terrain")


class SetupMode(Mode):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._placing, self._zoning = PlacingTool(workspace), ZoningTool(workspace)
        self._putting = PuttingTool(workspace)
        self._finished = _FinishedTable(workspace)
        self.computer = ComputerSeat(self, workspace)
        self.card = Card()
        self._help = CachedPart()
        self._dice = CachedPart()
        self._scenario = CachedPart()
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
            self.card,
            self._help,
            self._body,
            self._large_note,
            self._scenario,
            self._log_heading,
            self.log,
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
            (stage.phase, stage.step, stage.done, self.tool, document.layout.regions, unit),
            lambda: self._choices(stage),
        )
        self._help.show_for(stage.phase is Phase.READY, lambda: self._shortcuts(stage))
        self.tray.refresh()
        self._show_dice(stage)
        self._show_scenario(stage)
        self._show_log()

    def _await_computer(self) -> None:
        """After an undo it waits to be asked, or it would at once replay what was undone."""
        self.tool = computer = self.computer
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
        end_turn = partial(attempt_turn, workspace, tr("end the turn"), EndTurn(stage.player or 0))
        game = game_of(document)
        status = ""
        warnings = []
        match stage.phase:
            case Phase.ROLL:
                self.tool = Tool()
                self.card.offer(_first_step(game), end_turn)
            case Phase.PUT:
                self.tool = putting = self._putting
                if putting.has_room:
                    status = tr("Click where it glows, or use the arrow keys and Enter.")
                    if game.scenario.steps[stage.step].put == "piece":
                        status += " " + tr("The wheel or R turns it.")
                else:
                    why = why_no_room(document.layout.table, step_limits(document, stage))
                    warnings = [
                        tr("No room is left for it. Undo a move, or leave it out."),
                        explain(why, workspace.unit),
                    ]
                offer = tr("Put it for me") if putting.has_room else tr("Leave it out")
                self.card.offer(offer, putting.put_for_me, by_enter=False)
            case Phase.PLACE:
                self.tool = self._placing
                placed = len(stage.batch)
                count = tr("{placed} of {total} placed").format(
                    placed=placed, total=stage.batch_size
                )
                how = tr(
                    "Drag a piece from the tray or back. Turn it by its handle, the wheel or R."
                )
                status = f"{_tally(placed, stage.batch_size)}   {count}\n{how}"
                self.card.offer(tr("Done placing"), None if stage.to_place > 0 else end_turn)
            case Phase.NUDGE:
                self.tool = self._placing
                used = len(stage.nudged)
                count = tr("{used} of {total} used").format(used=used, total=NUDGES_PER_TURN)
                status = f"{_tally(used, NUDGES_PER_TURN)}   {count}"
                self.card.offer(
                    tr("Done nudging") if used else tr("Leave them as they are"), end_turn
                )
            case Phase.ZONES | Phase.SIDE:
                self.tool = self._zoning
                warnings = self._zoning.warnings()
                status = tr("Click on the table, or choose here.")
                self.card.offer("")
            case Phase.READY:
                self.tool = self._finished
                warnings = zone_warnings(document.layout, document.game)
                begin = partial(workspace.attempt, tr("begin the battle"), AdvanceBattle())
                self.card.offer(tr("On to the battle"), begin)
        self.card.present(prompt(document, workspace.unit), status, "\n".join(warnings))

    def _choices(self, stage: Stage) -> QLayout | None:
        zoning, unit = self._zoning, self.workspace.unit
        steps = game_of(self.workspace.document).scenario.steps
        if self.tool is self._putting and steps[stage.step].optional and self._putting.has_room:
            return row(Button(tr("Leave it out"), self._putting.leave_out), None)
        if self.tool is not zoning:
            return None
        if stage.phase is Phase.SIDE:
            buttons = [
                Button(compass_name(home).capitalize(), partial(zoning.choose_side, home))
                for zones in zoning.offers().values()
                for home in zones
            ]
        else:
            buttons = []
            for choice, zones in zoning.offers().items():
                depths = {zone.depth for zone in zones.values() if isinstance(zone, Border)}
                words = [capitalised(home_choice_name(choice))]
                words += [length(depth, unit) for depth in depths if depth]
                buttons.append(Button(" · ".join(words), partial(zoning.choose_type, choice)))
        return grid(buttons, 2, spacing=6)

    def _shortcuts(self, stage: Stage) -> QLayout:
        if stage.phase is Phase.READY:
            ways = {
                "print": tr("Print the table…"),
                "change_terrain": tr("Change the terrain…"),
                "demonstrate": "▶  " + tr("Demonstrate"),
                "replay": tr("Replay"),
            }
            return grid((Button(text, self.command(name)) for name, text in ways.items()), 2, 6)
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
        latest: list[Purpose] = [why for why in made[::-1] if why in ("zones", "sides", "homes")]
        made = latest + [why for why in made if why not in latest]
        open_rolls = [may_enter(document, why) for why in made]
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

        key = (
            game.dice,
            game.scenario,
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
        if self._body.indexOf(first) > 0:
            self._body.removeWidget(first)
            self._body.insertWidget(0, first)

    def _show_scenario(self, stage: Stage) -> None:
        """The book explains its own scenarios."""
        document, unit = self.workspace.document, self.workspace.unit
        game, table = game_of(document), document.layout.table

        def build() -> QLayout | None:
            if game.scenario.from_book:
                return None
            parts = column(
                heading(f"{scenario_name(game.scenario)} · {origin_note(game.scenario)}"), spacing=4
            )
            for player in game.sides:
                about = f"{side_title(game, player)}, {band_size(game, player)}"
                parts.addWidget(Label(with_badge(player, about), "strong", player))
            for number, index in enumerate(steps_taken(game), start=1):
                mark = "✓" if index < stage.step else f"{number}."
                role = "strong" if index == stage.step else "muted"
                parts.addWidget(Label(f"{mark} {played_step(game, index, unit)}", role))
            rules = [reserves_rule(game), end_rule(game.scenario)]
            rules += [conditions_text(document, unit)]
            parts.addWidget(Label(" ".join(filter(None, rules)), "muted"))
            for rule in special_rules(game.scenario):
                parts.addWidget(Label(rule))
            for sentence in scoring_sentences(game, document.layout, unit):
                parts.addWidget(Label(f"★ {sentence}", "muted"))
            return parts

        key = game.scenario, game.dice, game.players, game.points, game.skipped_steps, table, unit
        self._scenario.show_for((key, stage.step, stage.home_choice), build)

    def _show_log(self) -> None:
        theme, lines = self.workspace.theme, []
        for line in log(self.workspace.document, self.workspace.unit):
            colour = theme.muted if line.player is None else theme.player_text[line.player]
            mark = "·" if line.player is None else PLAYER_MARKS[line.player]
            lines.append(
                f'<p style="color: {colour}; margin: 3px 0; font-size: 12px">'
                f"{mark}&nbsp; {html.escape(line.text)}</p>"
            )
        self.log.say("".join(reversed(lines)))
        self._log_heading.setHidden(not lines)
