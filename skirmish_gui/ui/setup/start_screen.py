"""The start screen: a new game in one click, and the ways into everything else."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtWidgets import QLayout

from skirmish_gui.model.document import Document
from skirmish_gui.model.faults import Refusal
from skirmish_gui.model.game import Scenario
from skirmish_gui.model.layout import Layout
from skirmish_gui.rules.scenarios import SCENARIOS
from skirmish_gui.rules.setup.autoplay import finish
from skirmish_gui.rules.setup.new_game import Options, game_on, new_game
from skirmish_gui.storage import Saved
from skirmish_gui.text import tr
from skirmish_gui.text.faults import explain_all
from skirmish_gui.text.names import scenario_name
from skirmish_gui.text.prompt import Prompt
from skirmish_gui.ui.canvas.marks import Bubble
from skirmish_gui.ui.canvas.tool import Tool, ToolPreview
from skirmish_gui.ui.core.files import Files
from skirmish_gui.ui.core.mode import Mode
from skirmish_gui.ui.core.preferences import RECENT
from skirmish_gui.ui.core.workspace import Workspace
from skirmish_gui.ui.setup.game_form import Ask, GameForm
from skirmish_gui.ui.widgets.basic import (
    Button,
    CachedPart,
    Label,
    column,
    grid,
    heading,
    menu_button,
    restyle,
)

_SAMPLE = Options(points=300, seed=58)
_RECENT_SHOWN = 4


class _Sample(Tool):
    """A finished table of the size and scenario being asked for."""

    def __init__(self) -> None:
        self.options = _SAMPLE
        self._made: tuple[Options, Document] | None = None

    def show(self) -> ToolPreview:
        if not self._made or self._made[0] != self.options:
            self._made = self.options, Document(finish(new_game(self.options)).layout)
        document = self._made[1]
        at = document.layout.table.anchor("south")
        label = Bubble(at, tr("A sample table"), "#4a4436", drop=4, pixels=11)
        caption = Prompt(scenario_name(self.options.scenario), label.text)
        return ToolPreview([label], document=document, caption=caption)


class StartMode(Mode):
    def __init__(
        self, workspace: Workspace, files: Files, demonstrate: Callable[[Document], None]
    ) -> None:
        super().__init__(workspace)
        self._files, self._demonstrate = files, demonstrate
        self.tool = self._sample = _Sample()
        self.form = GameForm(workspace, Ask.TABLE, Ask.PLAYERS)
        self.form.scenario.picked.connect(self._resample)
        self.form.table.editTextChanged.connect(self._resample)
        self.problem, self._recent, self._demonstrations = (
            Label(role="error"),
            CachedPart(),
            CachedPart(),
        )
        self.roll = Button(tr("Roll the dice") + "   ⏎", self.press_main_button, "primary")
        restyle(self.roll, player=0)
        self._back = Button("← " + tr("Back to the open table"), self.command("resume"), "link")
        planning = [
            Button(
                tr("Free layout"),
                self._start_free,
                tip=tr("An empty table, with no turns and no dice."),
            ),
            menu_button(tr("Examples"), files.fill_examples),
            Button(
                tr("My terrain…"),
                self.command("collection"),
                tip=tr("Enter the pieces that you own."),
            ),
            Button(
                tr("Plan a club night…"),
                self.command("club_night"),
                tip=tr("Roll several tables and print them."),
            ),
            Button(tr("Open…"), self.command("open")),
            Button(tr("House rules…"), self.command("house_rules")),
        ]
        self.lay_out(
            self._back,
            Label(tr("Set up a game"), "title"),
            self.form,
            self.problem,
            self.roll,
            heading(tr("Plan a table")),
            grid(planning, 2, spacing=6),
            heading(tr("Demonstrate a scenario")),
            self._demonstrations,
            self._recent,
        )
        self._follow_form()

    def enter(self) -> None:
        self.problem.say("")

    def refresh(self) -> None:
        session, recent = self.workspace.session, self.workspace.preferences[RECENT][:_RECENT_SHOWN]
        self.form.table.read_in(self.workspace.unit)
        self._back.setHidden(not session.is_open)
        has_table = session.is_open and bool(session.document.layout.pieces)
        self._demonstrations.show_for(has_table, lambda: self._demonstration_buttons(has_table))
        links = (
            Button(Path(name).stem, partial(self._files.open, Path(name)), "link", name)
            for name in recent
        )
        self._recent.show_for(
            recent, lambda: column(heading(tr("Recent")), *links, spacing=0) if recent else None
        )

    def _demonstration_buttons(self, has_table: bool) -> QLayout:
        buttons = [
            Button(
                f"▶  {scenario_name(name)}",
                partial(self._demonstrate_scenario, name),
                tip=tr("On a new table."),
            )
            for name in SCENARIOS
        ]
        if has_table:
            buttons += [
                Button(
                    tr("{scenario}, open table").format(scenario=scenario_name(name)),
                    partial(self._demonstrate_scenario, name, on_open_table=True),
                    tip=tr("On the table that is open now."),
                )
                for name in SCENARIOS
            ]
        return grid(buttons, 2, spacing=6)

    def _follow_form(self) -> None:
        table = self._sample.options.table
        with suppress(Refusal):  # it is still being typed
            table = self.form.table.value()
        self._sample.options = replace(_SAMPLE, scenario=self.form.scenario.value(), table=table)

    def _resample(self) -> None:
        self._follow_form()
        self.workspace.scene.refresh()

    def _with_options(self, use: Callable[[Options], object]) -> None:
        try:
            use(self.form.options())
        except Refusal as refusal:
            self.problem.say(explain_all(refusal, self.workspace.unit))

    def press_main_button(self) -> None:
        seats = self.form.computer_seats()
        self._with_options(
            lambda options: self._files.begin(Saved(new_game(options), computer_seats=seats))
        )

    def _start_free(self) -> None:
        def start(options: Options) -> None:
            self._files.begin(
                Saved(Document(Layout(table=options.table, house_rules=options.house_rules)))
            )

        self._with_options(start)

    def _demonstrate_scenario(self, scenario: Scenario, *, on_open_table: bool = False) -> None:
        def start(options: Options) -> None:
            options, opened = replace(options, scenario=scenario), self.workspace.document
            if not on_open_table:
                opened = new_game(options)
            elif opened.game is None or opened.game.scenario != scenario:
                opened = game_on(opened.layout, options)
            self._demonstrate(finish(opened))

        self._with_options(start)
