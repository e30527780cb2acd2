"""The scenario editor's window, and what it does with the user's files."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QTimer
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QMenu, QWidget

from skirmish_gui.model.basics.faults import Refusal
from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.board.table import ZONE_DEPTHS
from skirmish_gui.model.play.scenario import Scenario, Step
from skirmish_gui.rules.scenario_validity import require_valid
from skirmish_gui.rules.setup.from_layout import scenario_from
from skirmish_gui.storage.files import write_bytes
from skirmish_gui.storage.scenario_file import SCENARIO_SUFFIX, encode_scenario
from skirmish_gui.text import tr
from skirmish_gui.text.words.faults import explain_all
from skirmish_gui.text.words.names import in_users_language, scenario_name
from skirmish_gui.ui.canvas.tool import ENTER_KEYS
from skirmish_gui.ui.core.workspace import Workspace
from skirmish_gui.ui.scenario.draft import Draft
from skirmish_gui.ui.scenario.game_page import game_page
from skirmish_gui.ui.scenario.preview import ScenarioPreview
from skirmish_gui.ui.scenario.scoring_page import ScoringPage
from skirmish_gui.ui.scenario.steps_page import StepsPage
from skirmish_gui.ui.scenario.warnings import Warnings
from skirmish_gui.ui.setup.seats import colour_names
from skirmish_gui.ui.widgets import dialogs
from skirmish_gui.ui.widgets.basic import (
    Button,
    CachedPart,
    Label,
    add_entry,
    column,
    framed,
    menu_button,
    row,
    scrolling,
)
from skirmish_gui.ui.widgets.fields import Segments
from skirmish_gui.ui.widgets.focus import keeping_focus

_PAGE_WIDTH = 590
_KEEP_MILLISECONDS = 800


def of_layout(layout: Layout) -> Scenario:
    return scenario_from(layout, layout.title or tr("My scenario"), colour_names())


def _plain() -> Scenario:
    zone = Step(put="zone", within={"home": ZONE_DEPTHS["edges"]})
    return Scenario(name=tr("My scenario"), steps=(Step(put="terrain"), Step(put="homes"), zone))


def _editable(scenario: Scenario) -> Scenario:
    """It is the user's now, and its steps can name its sides."""
    usual = Scenario(name="", steps=())
    sides = scenario.sides or colour_names()[:2]
    return replace(scenario, sides=sides, from_book=False, order=usual.order)


def _copy_of(scenario: Scenario) -> Scenario:
    name = tr("{scenario} (copy)").format(scenario=in_users_language(scenario.name))
    return _editable(replace(scenario, id="", name=name))


class ScenarioDialog(dialogs.Dialog):
    def __init__(
        self, parent: QWidget, workspace: Workspace, scenario: Scenario | None = None
    ) -> None:
        super().__init__(parent, workspace.preferences, tr("Scenario editor"))
        self._workspace, self._folder = workspace, workspace.user_data.scenarios
        scenario = scenario or _plain()
        self._file = self._folder.known_file(scenario)
        self._opened = _copy_of(scenario) if scenario.id and not self._file else _editable(scenario)
        self.draft = Draft(self, self._opened, self.unit)
        self.steps, self.scoring = StepsPage(self.draft), ScoringPage(self.draft)
        self.preview, self.misfit = ScenarioPreview(workspace.theme), Label(role="error")
        self.warnings = Warnings(self.unit)
        names = {"game": tr("The game"), "steps": tr("Setting up"), "scoring": tr("Scoring")}
        self.page, self._fields = Segments(names, "steps" if scenario.id else "game"), CachedPart()
        self._undo = Button(tr("Undo"), self.draft.undo)
        QShortcut(QKeySequence.StandardKey.Undo, self, self.draft.undo)
        self._keeping = QTimer(self, singleShot=True, interval=_KEEP_MILLISECONDS)
        self._keeping.timeout.connect(self._keep_draft)
        self._left_behind = self._kept = workspace.user_data.scenario_draft.load_or(None)

        left = framed(column(self.page, scrolling(column(self._fields, None, margin=2))))
        left.setFixedWidth(_PAGE_WIDTH)
        another = Button(tr("Another table"), self.preview.another)
        right = column(
            self.preview, self.misfit, self.warnings, row(None, another, None), stretch=self.preview
        )
        starts = menu_button(tr("Start from"), self._fill_starts)
        send = Button(
            tr("Send a copy…"), self._choose_and_send, tip=tr("As one file, for a friend.")
        )
        extras = [starts, self._undo, send]
        if self._file:
            extras.append(Button(tr("Delete"), self._delete))
        self.lay_out(row(left, right, spacing=16), accept=tr("Save"), extras=extras)
        self.resize(1240, 760)

        self.page.picked.connect(self._show_page)
        self.page.picked.connect(self._follow)
        self.draft.reshaped.connect(self._show_page)
        self.draft.changed.connect(self._follow)
        self.draft.changed.connect(self._keeping.start)
        self.preview.sampled.connect(self._follow)
        self._show_page()
        self._follow()
        self._offer_unsaved()

    def _show_page(self) -> None:
        pages = {"steps": self.steps.lay_out, "scoring": self.scoring.lay_out}
        lay_out = pages.get(self.page.value(), partial(game_page, self.draft))
        with keeping_focus(self._fields):
            self._fields.rebuild(lay_out)

    def _follow(self) -> None:
        scenario, page = self.draft.scenario, self.page.value()
        if page == "steps":
            self.steps.reword()
        elif page == "scoring":
            self.scoring.reword()
        self._undo.setEnabled(bool(self.draft.earlier))
        try:
            require_valid(scenario)
        except Refusal as refusal:
            self.preview.show_scenario(None, None)
            self.warnings.follow(None)
            self.misfit.say(explain_all(refusal, self.unit))
            return
        self.problem.say("")
        self.preview.show_scenario(scenario, self.steps.chosen if page == "steps" else None)
        sample = self.preview.sample
        self.warnings.follow(None if sample and sample.problem else scenario)
        if sample:
            self.misfit.say(explain_all(sample.problem, self.unit) if sample.problem else "")

    def _keep_draft(self, *, closing: bool = False) -> None:
        """Keep on disk what is unsaved: this work, or else the offer that is not yet answered."""
        is_unsaved = self.draft.scenario != self._opened and not closing
        scenario = self.draft.scenario if is_unsaved else self._left_behind
        if scenario != self._kept:
            with suppress(Refusal):
                self._workspace.user_data.scenario_draft.save(scenario)
                self._kept = scenario

    def _answer_offer(self, *, go_on: bool) -> None:
        if go_on and self._left_behind:
            self._start_from(self._left_behind)
        self._left_behind = None
        self._keep_draft()

    def _offer_unsaved(self) -> None:
        if unsaved := self._left_behind:
            offer = tr("“{name}” was being written when the program last stopped.")
            answers = {
                tr("Go on with it"): partial(self._answer_offer, go_on=True),
                tr("Discard it"): partial(self._answer_offer, go_on=False),
            }
            self.banner.show_message(offer.format(name=scenario_name(unsaved)), answers)

    def _start_from(self, scenario: Scenario) -> None:
        """Undo brings back what was there. It is saved as a scenario of its own."""
        self.steps.chosen = None
        self.draft.change(_editable(scenario))

    def _fill_starts(self, menu: QMenu) -> None:
        add_entry(menu, tr("A plain scenario"), lambda: self._start_from(_plain()))
        add_entry(
            menu,
            tr("The open layout"),
            lambda: self._start_from(of_layout(self._workspace.document.layout)),
            enabled=self._workspace.session.is_open,
        )
        menu.addSeparator()
        for each in self._workspace.scenarios().values():
            add_entry(menu, scenario_name(each), partial(self._start_from, _copy_of(each)))

    def _choose_and_send(self) -> None:
        name = self._folder.file_name(in_users_language(self.draft.scenario.name))
        filters = [tr("Scenarios") + f" (*{SCENARIO_SUFFIX})"]
        if path := self.choose_file(tr("Send a copy"), filters, name):
            self.send_to(path)

    def send_to(self, path: Path) -> None:
        with self.showing_refusal():
            require_valid(self.draft.scenario)
            write_bytes(path, encode_scenario(self.draft.scenario))
            note = tr("Saved: {path}. A friend opens it by dropping it on their window.")
            self.banner.show_message(note.format(path=path))

    def _delete(self) -> None:
        question = tr("Delete the scenario “{name}”? Saved games of it will still open.")
        name = scenario_name(self._opened)
        if self._file and dialogs.confirm(self, question.format(name=name), tr("Delete")):
            with self.showing_refusal():
                self._folder.set_aside(self._file.path)
                self._workspace.scenario_saved.emit("")
                self.done(self.DialogCode.Rejected)

    def commit(self) -> None:
        scenario = self.draft.scenario
        require_valid(scenario)
        is_the_files = scenario.id == self._opened.id
        saved_id = self._folder.save(scenario, self._file if is_the_files else None)
        self._workspace.scenario_saved.emit(saved_id)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter ends a field, and must not also close the editor."""
        if event.key() not in ENTER_KEYS:
            super().keyPressEvent(event)

    def unsaved_question(self) -> str:
        is_changed = self.draft.scenario != self._opened
        return tr("The scenario has changes that are not saved.") if is_changed else ""

    def done(self, result: int) -> None:
        self._keeping.stop()
        self.warnings.follow(None)
        self._keep_draft(closing=True)
        super().done(result)
