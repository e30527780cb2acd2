"""The starter kit: print it, and then add it to My terrain."""

from functools import partial
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from skirmish_gui.export.files import write_pdf
from skirmish_gui.export.kit.starter_kit import starter_kit_pages, starter_kit_title
from skirmish_gui.export.options import PAPERS, ExportOptions, Paper
from skirmish_gui.model.basics.progress import Progress
from skirmish_gui.model.terrain.paper_entries import STARTER_TABLE, with_starter_kit
from skirmish_gui.text import tr
from skirmish_gui.text.words.lengths import by
from skirmish_gui.text.words.names import users_language
from skirmish_gui.ui.core.workspace import Workspace
from skirmish_gui.ui.output.last_options import LAST_OPTIONS, last_options
from skirmish_gui.ui.output.option_fields import line_art_box
from skirmish_gui.ui.output.pages_dialog import CONTROLS_WIDTH, PagesDialog
from skirmish_gui.ui.widgets.basic import Button, Label, column, form, framed, row
from skirmish_gui.ui.widgets.fields import Choice


class StarterKitDialog(PagesDialog):
    """Accepting it adds the kit to My terrain."""

    def __init__(self, parent: QWidget, workspace: Workspace) -> None:
        super().__init__(parent, workspace.preferences, starter_kit_title())
        self._workspace = workspace
        last = last_options(workspace.preferences)
        self.paper = Choice(PAPERS, last.paper)
        self.line_art = line_art_box(last.line_art)
        self.paper.activated.connect(self._show_pages)
        self.line_art.clicked.connect(self._show_pages)
        about = tr(
            "Huts, a shrine, walls, trees, and a road and a stream in sections, for 28 mm figures. "
            "They make every place on a table of {size}, and a new one each game."
        )
        controls = column(
            Label(about.format(size=by(*STARTER_TABLE, self.unit))),
            self.sheet_count,
            form((tr("Paper"), self.paper)),
            self.line_art,
            Button(tr("Print…"), self._print, "primary"),
            Button(tr("Save as {format}").format(format="PDF…"), self._choose_and_save),
            self.done_note,
            None,
        )
        panel = framed(controls)
        panel.setFixedWidth(CONTROLS_WIDTH)
        self.lay_out(row(self.preview, panel, spacing=16), accept=tr("Add to My terrain"))
        self.accept_button.setDefault(False)
        self.resize(900, 820)
        self._show_pages()

    @property
    def _paper(self) -> Choice[Paper]:
        return self.paper

    def _name(self) -> str:
        return starter_kit_title()

    def _show_pages(self) -> None:
        self.done_note.say("")
        chosen = {"paper": self.paper.value(), "line_art": self.line_art.isChecked()}
        self._preferences[LAST_OPTIONS] = replace(last_options(self._preferences), **chosen)
        options = replace(ExportOptions(form="kit", unit=self.unit), **chosen)
        self._preview_from(partial(starter_kit_pages, options))

    def _choose_and_save(self) -> None:
        if path := self.choose_file(tr("Export"), ["PDF (*.pdf)"], self._name() + ".pdf"):
            self.save_to(path)

    def save_to(self, path: Path) -> None:
        pages, title = self._laid_out_pages(), self._name()
        if not pages:
            return

        def work(progress: Progress) -> bool:
            write_pdf(pages, title, path, progress)
            return True

        if self._work(tr("Exporting…"), work):
            self._tell_done(tr("Saved: {path}").format(path=path))

    def commit(self) -> None:
        stored = self._workspace.user_data.collection
        self._workspace.keep(stored, with_starter_kit(stored.load(), users_language()))
