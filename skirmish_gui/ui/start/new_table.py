"""The screens behind two of the doors: a table to plan, and a scenario to play."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace
from PySide6.QtCore import QObject
from PySide6.QtWidgets import QMenu

from skirmish_gui.drawing.pieces import prepare_art
from skirmish_gui.model.basics.faults import Refusal
from skirmish_gui.model.basics.translatable import translatable
from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.board.table import Table
from skirmish_gui.model.document import Document
from skirmish_gui.model.play.scenario import Scenario
from skirmish_gui.model.request import SetUp, TableRequest
from skirmish_gui.rules.setup.samples import Sample, sample_of
from skirmish_gui.storage import Saved
from skirmish_gui.text import tr
from skirmish_gui.text.words.faults import explain_all
from skirmish_gui.text.words.names import local, scenario_name
from skirmish_gui.text.words.prompt import Prompt
from skirmish_gui.ui.canvas.marks import LABEL_INK, Bubble
from skirmish_gui.ui.canvas.scene import refusal_bubble
from skirmish_gui.ui.canvas.tool import Tool, ToolPreview
from skirmish_gui.ui.core.files import Files
from skirmish_gui.ui.core.live_result import LiveResult
from skirmish_gui.ui.core.mode import Mode, with_enter_sign
from skirmish_gui.ui.core.workspace import Workspace
from skirmish_gui.ui.setup.game_form import GameForm
from skirmish_gui.ui.setup.waiting import setting_up
from skirmish_gui.ui.start.scenario_gallery import ScenarioGallery
from skirmish_gui.ui.widgets.basic import (
    Button,
    Label,
    add_entry,
    grid,
    heading,
    menu_button,
    restyle,
)
from skirmish_gui.ui.widgets.fields import ProblemLine

if TYPE_CHECKING:
    from skirmish_gui.table_making import MadeTable
    from skirmish_gui.ui.start.place_gallery import PlaceGallery


def _sample_to_show(asked: tuple[Scenario, Table, int]) -> Sample:
    sample = sample_of(*asked)
    if not asked[0].from_book:  # this is then a worker, which can spare the window the drawing
        prepare_art(sample.document.layout.pieces)
    return sample


class _Sample(Tool):
    """A finished table of the size and scenario being asked for."""

    def __init__(self, parent: QObject, workspace: Workspace) -> None:
        self._workspace = workspace
        self.live = LiveResult[tuple[Scenario, Table, int], Sample](
            parent, _sample_to_show, workspace.scene.refresh, rest=0
        )

    def show(self) -> ToolPreview:
        if self.live.latest is None:
            return ToolPreview()
        (scenario, table, _), sample = self.live.latest
        label = Bubble(table.anchor("south"), tr("A sample table"), LABEL_INK, drop=4, pixels=11)
        marks = [label]
        if sample.problem:
            marks = [
                refusal_bubble(table.centre, explain_all(sample.problem, self._workspace.unit))
            ]
        caption = Prompt(scenario_name(scenario), local(scenario.goal) or label.text)
        return ToolPreview(marks, document=Document(sample.document.layout), caption=caption)


class _NewTable(Mode):
    """A form, beside a sample of what it asks for or a gallery of places."""

    _rolling = translatable("Roll the dice")

    def __init__(self, workspace: Workspace, files: Files, form: GameForm) -> None:
        super().__init__(workspace)
        self._files, self.form = files, form
        self.tool = self._sample = _Sample(self, workspace)
        self.places: PlaceGallery | None = None
        self._is_shown = False
        self.form.changed.connect(self._resample)
        self.problem = ProblemLine()
        self.roll = Button("", self.press_main_button, "primary")
        restyle(self.roll, player=0)

    def enter(self) -> None:
        self.problem.say("")
        self._is_shown = True
        self.form.reload()

    def leave(self) -> None:
        self._is_shown = False

    def _show_places(self, *, more: bool = False) -> None:
        centre = self.workspace.centre
        if not (self.form.wants_place and self._is_shown):
            centre.setCurrentWidget(self.workspace.canvas)
            return
        if self.places is None:
            from skirmish_gui.ui.start.place_gallery import PlaceGallery

            self.places = PlaceGallery(self.workspace, self._open)
            centre.addWidget(self.places)
        places = self.places
        centre.setCurrentWidget(places)
        self._with_request(lambda request: places.ask(request, more=more))

    def _request(self) -> TableRequest:
        """Raises Refusal."""
        raise NotImplementedError

    def _with_request(self, use: Callable[[TableRequest], object]) -> None:
        with self.problem.showing_refusal(self.workspace.unit):
            use(self._request())

    def _made(self, request: TableRequest, seed: int | None) -> "MadeTable | None":
        from skirmish_gui.table_making import make_table

        seeded = replace(request, seed=seed)
        return setting_up(self, partial(make_table, seeded))

    def _open(self, seed: int | None = None) -> None:
        def begin(request: TableRequest) -> None:
            made = self._made(request, request.seed if seed is None else seed)
            if made and self._files.may_drop_work():
                seats = self.form.seats.computer_seats()
                self.workspace.session.start_offer(Saved(made.document, computer_seats=seats))
                self.workspace.banner.show_note(" ".join(made.notes(self.workspace.unit)))

        self._with_request(begin)

    def refresh(self) -> None:
        self.form.table.read_in(self.workspace.unit)
        self._show_places()

    def _follow_form(self) -> None:
        form, live = self.form, self._sample.live
        main = tr("More tables") if form.wants_place else tr(self._rolling)
        self.roll.setText(with_enter_sign(main))
        self._show_places()
        with suppress(Refusal):  # the table's size is still being typed
            asked = form.chosen, form.chosen_table(), form.sides.value()
            # The book's scenarios always fit. Another may take long to find that it does not.
            live.ask(asked, at_once=form.chosen.from_book)

    def _resample(self) -> None:
        self.problem.say("")
        self._follow_form()
        self.workspace.scene.refresh()

    def press_main_button(self) -> None:
        if self.form.wants_place:
            self._show_places(more=True)
        else:
            self._open()


class PlanMode(_NewTable):
    _rolling = translatable("Roll a table")

    def __init__(self, workspace: Workspace, files: Files) -> None:
        super().__init__(workspace, files, GameForm(workspace))
        others = [
            Button(
                tr("Sketch one"),
                self._sketch,
                tip=tr("Draw a road or a river, or drop a building. The rest fills in."),
            ),
            Button(tr("An empty table"), self._start_empty),
            menu_button(tr("Start from"), self._fill_starts),
            Button(tr("My terrain…"), self.command("collection")),
        ]
        title, more = Label(tr("Plan a table"), "title"), heading(tr("Or lay out your own"))
        self.lay_out(title, self.form, self.problem, self.roll, more, grid(others, 2, spacing=6))
        self._follow_form()

    def _request(self) -> TableRequest:
        return replace(self.form.request(), set_up="plan")

    def _fill_starts(self, menu: QMenu) -> None:
        add_entry(menu, tr("A picture to trace…"), self._trace)
        menu.addSection(tr("Examples"))
        self._files.fill_examples(menu)

    def _begin(self, make: Callable[[TableRequest], Document]) -> None:
        def begin(request: TableRequest) -> None:
            if document := setting_up(self, partial(make, request)):
                self._files.begin(Saved(document))

        self._with_request(begin)

    def _sketch(self) -> None:
        from skirmish_gui.table_making import empty_sketch

        self._begin(empty_sketch)

    def _start_empty(self) -> None:
        from skirmish_gui.table_making import empty_table

        self._begin(empty_table)

    def _trace(self) -> None:
        from skirmish_gui.table_making import laid_out_by_hand
        from skirmish_gui.ui.photo.dialogs import TablePhotoDialog

        def start(request: TableRequest) -> None:
            dialog = TablePhotoDialog(self.window(), self.workspace, self.form.chosen_table())
            if dialog.run():
                layout = Layout(table=dialog.table, house_rules=request.house_rules, terrain="hand")
                self._files.begin(Saved(laid_out_by_hand(layout, request)), unsaved=True)

        self._with_request(start)


class PlayMode(_NewTable):
    def __init__(
        self, workspace: Workspace, files: Files, demonstrate: Callable[[Document], None]
    ) -> None:
        super().__init__(workspace, files, GameForm(workspace, asks_players=True))
        self._demonstrate = demonstrate
        self.left_panel = self.gallery = ScenarioGallery(workspace, self.form.choose, self._edit)
        self.form.rows.setRowVisible(self.form.scenario, False)  # the gallery asks for it
        self._title, self._goal = Label(role="title"), Label()
        about = tr("Two minutes that teach it to a newcomer, with an example battle.")
        show = Button("▶  " + tr("Demonstrate"), self._demonstrate_scenario, tip=about)
        self.lay_out(self._title, self._goal, self.form, self.problem, self.roll, show)
        self._follow_form()

    def _edit(self) -> None:
        from skirmish_gui.ui.scenario.dialog import ScenarioDialog

        ScenarioDialog(self.window(), self.workspace, self.form.chosen).run()

    def _follow_form(self) -> None:
        self.gallery.show_scenarios(self.form.scenarios, self.form.scenario.value())
        self._title.setText(scenario_name(self.form.chosen))
        self._goal.say(local(self.form.chosen.goal))
        super()._follow_form()

    def _request(self) -> TableRequest:
        set_up: SetUp = "plan with dice" if self.form.wants_place else "by turns"
        return replace(self.form.request(), set_up=set_up)

    def _demonstrate_scenario(self) -> None:
        from skirmish_gui.ui.present.showpiece import make_showpiece

        def start(request: TableRequest) -> None:
            in_gallery = self.places.first_seed if self.places and self.form.wants_place else None
            seed = request.seed if in_gallery is None else in_gallery
            if made := setting_up(self, partial(make_showpiece, replace(request, seed=seed))):
                self._demonstrate(made.document)

        self._with_request(start)
