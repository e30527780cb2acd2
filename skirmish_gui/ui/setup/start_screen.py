"""The start screen: a new game in one click, and the ways into everything else."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QLayout

from skirmish_gui.model.document import Document
from skirmish_gui.model.faults import Refusal
from skirmish_gui.model.layout import Layout
from skirmish_gui.model.scenario import Scenario
from skirmish_gui.model.table import Table
from skirmish_gui.rules.setup.autoplay import require_room, set_up_in_full
from skirmish_gui.rules.setup.new_game import Options, game_on, new_game
from skirmish_gui.rules.setup.samples import Sample, sample_of
from skirmish_gui.storage import Saved
from skirmish_gui.text import tr
from skirmish_gui.text.faults import explain_all
from skirmish_gui.text.names import local, scenario_name
from skirmish_gui.text.places import lacks_text
from skirmish_gui.text.prompt import Prompt
from skirmish_gui.ui.canvas.marks import Bubble
from skirmish_gui.ui.canvas.scene import refusal_bubble
from skirmish_gui.ui.canvas.tool import Tool, ToolPreview
from skirmish_gui.ui.core.files import Files
from skirmish_gui.ui.core.live_result import LiveResult
from skirmish_gui.ui.core.mode import Mode
from skirmish_gui.ui.core.preferences import RECENT
from skirmish_gui.ui.core.workspace import Workspace
from skirmish_gui.ui.setup.game_form import Ask, GameForm
from skirmish_gui.ui.setup.scenario_gallery import ScenarioGallery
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

if TYPE_CHECKING:
    from skirmish_gui.places.compose import Composed
    from skirmish_gui.ui.setup.place_gallery import PlaceGallery

_RECENT_SHOWN = 4


class _Sample(Tool):
    """A finished table of the size and scenario being asked for."""

    def __init__(self, parent: QObject, workspace: Workspace) -> None:
        self._workspace = workspace
        self.live = LiveResult[tuple[Scenario, Table, int], Sample](
            parent, lambda asked: sample_of(*asked), workspace.scene.refresh, rest=0
        )

    def show(self) -> ToolPreview:
        assert self.live.latest
        (scenario, table, _), sample = self.live.latest
        label = Bubble(table.anchor("south"), tr("A sample table"), "#4a4436", drop=4, pixels=11)
        marks = [label]
        if sample.problem:
            marks = [
                refusal_bubble(table.centre, explain_all(sample.problem, self._workspace.unit))
            ]
        caption = Prompt(scenario_name(scenario), local(scenario.goal) or label.text)
        return ToolPreview(marks, document=Document(sample.document.layout), caption=caption)


class StartMode(Mode):
    def __init__(
        self, workspace: Workspace, files: Files, demonstrate: Callable[[Document], None]
    ) -> None:
        super().__init__(workspace)
        self._files, self._demonstrate = files, demonstrate
        self.tool = self._sample = _Sample(self, workspace)
        self.form = GameForm(workspace, Ask.TABLE, Ask.PLAYERS)
        self.left_panel = self.gallery = ScenarioGallery(workspace, self.form.choose, self._edit)
        self.places: PlaceGallery | None = None
        self._is_shown = False
        self.form.changed.connect(self._resample)
        self.problem, self._recent, self._demonstrations = (
            Label(role="error"),
            CachedPart(),
            CachedPart(),
        )
        self.roll = Button("", self.press_main_button, "primary")
        restyle(self.roll, player=0)
        self._back = Button("← " + tr("Back to the open table"), self.command("resume"), "link")
        planning = [
            Button(
                tr("Free layout"),
                self._start_free,
                tip=tr("An empty table, with no turns and no dice."),
            ),
            Button(
                tr("Gallery of places"),
                partial(self.form.choose_terrain, "any"),
                tip=tr("Villages, towns, shrines and more, a dozen at a time."),
            ),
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
            menu_button(tr("Examples"), files.fill_examples),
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
            heading(tr("Demonstrate the scenario")),
            self._demonstrations,
            self._recent,
        )
        self._follow_form()

    def enter(self) -> None:
        self.problem.say("")
        self._is_shown = True
        self.form.reload()

    def leave(self) -> None:
        self._is_shown = False
        self.workspace.centre.setCurrentWidget(self.workspace.canvas)

    def _show_places(self, *, more: bool = False) -> None:
        """The gallery takes the sample's place for as long as the form asks for places."""
        centre = self.workspace.centre
        if not (self.form.wants_place and self._is_shown):
            centre.setCurrentWidget(self.workspace.canvas)
            return
        if self.places is None:
            from skirmish_gui.ui.setup.place_gallery import PlaceGallery

            self.places = PlaceGallery(self.workspace, self._open_place)
            centre.addWidget(self.places)
        centre.setCurrentWidget(places := self.places)
        self._with_options(lambda options: places.ask(options, self.form.place_for, more=more))

    def _composed(self, options: Options, seed: int) -> "Composed":
        from skirmish_gui.ui.setup.place_gallery import titled_place

        return titled_place(options, self.form.place_for(seed), seed)

    def _open_place(self, seed: int) -> None:
        def begin(options: Options) -> None:
            document, lacks = self._composed(options, seed)
            self._files.begin(Saved(document))
            if lacks and self.workspace.document is document:
                self.workspace.banner.show_message(lacks_text(lacks))

        self._with_options(begin)

    def _edit(self) -> None:
        from skirmish_gui.ui.scenario.dialog import ScenarioDialog

        ScenarioDialog(self.window(), self.workspace, self.form.chosen).run()

    def refresh(self) -> None:
        session, recent = self.workspace.session, self.workspace.preferences[RECENT][:_RECENT_SHOWN]
        self.form.table.read_in(self.workspace.unit)
        self._back.setHidden(not session.is_open)
        self._show_places()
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
        new = Button("▶  " + tr("On a new table"), self._demonstrate_scenario)
        on_open = partial(self._demonstrate_scenario, on_open_table=True)
        buttons = [new, Button("▶  " + tr("On the open table"), on_open)] if has_table else [new]
        return grid(buttons, 2, spacing=6)

    def _follow_form(self) -> None:
        form, live = self.form, self._sample.live
        self.gallery.show_scenarios(form.scenarios, form.scenario.value())
        main = tr("More tables") if form.wants_place else tr("Roll the dice")
        self.roll.setText(main + "   ⏎")
        self._show_places()
        with suppress(Refusal):  # the table's size is still being typed
            asked = form.chosen, form.chosen_table(), form.sides.value()
            # The book's scenarios always fit. Another may take long to find that it does not.
            live.ask(asked, at_once=form.chosen.from_book or live.latest is None)

    def _resample(self) -> None:
        self.problem.say("")
        self._follow_form()
        self.workspace.scene.refresh()

    def _with_options(self, use: Callable[[Options], object]) -> None:
        try:
            use(self.form.options())
        except Refusal as refusal:
            self.problem.say(explain_all(refusal, self.workspace.unit))

    def press_main_button(self) -> None:
        if self.form.wants_place:
            self._show_places(more=True)
            return
        seats = self.form.computer_seats()
        self._with_options(
            lambda options: self._files.begin(
                Saved(require_room(new_game(options)), computer_seats=seats)
            )
        )

    def _start_free(self) -> None:
        def start(options: Options) -> None:
            layout = Layout(table=self.form.chosen_table(), house_rules=options.house_rules)
            self._files.begin(Saved(Document(layout)))

        self._with_options(start)

    def _demonstrate_scenario(self, *, on_open_table: bool = False) -> None:
        def start(options: Options) -> None:
            opened = self.workspace.document
            if self.places and self.form.wants_place and not on_open_table:
                opened = self._composed(options, self.places.first_seed).document
            elif not on_open_table:
                opened = new_game(options)
            elif opened.game is None or opened.game.scenario.id != options.scenario.id:
                opened = game_on(opened.layout, options)
            self._demonstrate(set_up_in_full(opened))

        self._with_options(start)
