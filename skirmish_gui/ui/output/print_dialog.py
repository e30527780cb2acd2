"""Print with a preview, or save as PDF, SVG or PNG."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QPageSize
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QCheckBox, QWidget

from skirmish_gui import export
from skirmish_gui.export.options import DEFAULT_FORM, MAX_PICTURE_PIXELS, MIN_PICTURE_PIXELS, Paper
from skirmish_gui.export.printing import page_layout, print_pages
from skirmish_gui.model.document import Document
from skirmish_gui.model.faults import Refusal
from skirmish_gui.model.progress import Progress
from skirmish_gui.model.table import EDGES
from skirmish_gui.rules.play import play
from skirmish_gui.rules.terrain.editing import Edit
from skirmish_gui.storage import Saved, save
from skirmish_gui.storage.files import require_not_input
from skirmish_gui.storage.layout_file import SUFFIX
from skirmish_gui.text import tr
from skirmish_gui.text.names import compass_name
from skirmish_gui.ui.core.background import with_progress
from skirmish_gui.ui.core.files import default_name
from skirmish_gui.ui.core.preferences import Setting
from skirmish_gui.ui.core.workspace import Workspace
from skirmish_gui.ui.output.preview import Preview
from skirmish_gui.ui.widgets import dialogs
from skirmish_gui.ui.widgets.basic import (
    Button,
    Label,
    column,
    form,
    framed,
    grid,
    heading,
    row,
    scrolling,
    set_tip,
    tick_box,
)
from skirmish_gui.ui.widgets.fields import Choice, Count, Entry, Segments

_LAST_OPTIONS = Setting[export.ExportOptions | None]("export", export.ExportOptions | None, None)
_WARNINGS_HEIGHT = 84  # pixels; a long pack's warnings scroll
_PAPERS: dict[Paper, str] = {"a4": "A4", "a3": "A3", "a5": "A5", "letter": "Letter"}
_PAPER_OF: dict[QPageSize.PageSizeId, Paper] = {
    QPageSize.PageSizeId[name]: paper for paper, name in _PAPERS.items()
}


def _as_on_screen(options: export.ExportOptions, workspace: Workspace) -> export.ExportOptions:
    turn, tilt = workspace.canvas.controls.goal
    return replace(options, view="diorama", turn=turn, tilt=tilt) if tilt else options


def copy_picture(workspace: Workspace) -> None:
    options = _as_on_screen(export.ExportOptions(unit=workspace.unit, form="map-only"), workspace)
    QGuiApplication.clipboard().setImage(export.picture(workspace.document, options))


class PrintDialog(dialogs.Dialog):
    """For the open table or, given several others, for a pack of them."""

    def __init__(
        self, parent: QWidget, workspace: Workspace, pack: Sequence[Document] = (), title: str = ""
    ) -> None:
        super().__init__(parent, workspace.preferences, tr("Print or export"))
        self._workspace, self._is_pack = workspace, bool(pack)
        self._documents = list(pack or [workspace.document])
        self._unkept = self._is_pack  # a pack's tables exist nowhere else
        first = self._documents[0]
        last = workspace.preferences[_LAST_OPTIONS] or export.ExportOptions(
            paper=export.default_paper()
        )
        self.preview, self.done_note = Preview(), Label(role="muted")
        self.warnings = Label(role="error")
        self._warnings_area = scrolling(column(self.warnings, None, margin=6))
        self._warnings_area.setFixedHeight(_WARNINGS_HEIGHT)
        self.paper = Choice(_PAPERS, last.paper)
        self.line_art = Segments({False: tr("Colour"), True: tr("Line art")}, last.line_art)
        self.terrain_only = tick_box(
            tr("Terrain only: dice are rolled on the night"), self._is_pack
        )
        self.templates = tick_box(tr("Add full-size templates"))
        self.forms = {
            name: tick_box(tr(each.label), last.form == name or each.preferred)
            for name, each in export.FORMS.items()
            if name != DEFAULT_FORM and each.applies(first) and not (pack and each.pictures_only)
        }
        self.pixels = Count(MIN_PICTURE_PIXELS, MAX_PICTURE_PIXELS, last.picture_pixels)
        self.title = Entry(title or first.layout.title)
        self.edges = [
            Entry(name, compass_name(edge), compass_name(edge))
            for edge, name in zip(EDGES, first.layout.table.edge_names, strict=True)
        ]
        for edge in self.edges:
            set_tip(edge, tr("Name this edge as the room knows it: “window side”."))
        for entry in (self.title, *self.edges):
            entry.entered.connect(self._relabel)
        for signal in (
            self.paper.activated,
            self.line_art.picked,
            self.terrain_only.clicked,
            self.templates.clicked,
            *(box.clicked for box in self.forms.values()),
        ):
            signal.connect(self._show_pages)
        self.lay_out(row(column(self.preview, self._warnings_area), self._controls(), spacing=16))
        self.done_note.say("")
        self.resize(1060, min(820, self.screen().availableGeometry().height() - 70))
        self._show_pages()

    def _form_boxes(self, *, pictures_only: bool) -> list[QCheckBox]:
        forms = export.FORMS
        return [
            box for name, box in self.forms.items() if forms[name].pictures_only == pictures_only
        ]

    def _form(self, *, picture: bool) -> str:
        ticked = [name for name, box in self.forms.items() if box.isChecked()]
        return export.chosen_form(ticked, picture=picture)

    def _controls(self) -> QWidget:
        controls = column(
            Button(tr("Print…"), self._print, "primary"),
            Button(tr("Save as PDF…"), partial(self._choose_and_save, ".pdf")),
            form((tr("Title"), self.title), (tr("Paper"), self.paper), (tr("Ink"), self.line_art)),
            self.terrain_only,
            self.templates,
            *self._form_boxes(pictures_only=False),
            heading(tr("Names of the edges")),
            grid(self.edges, 2, spacing=6),
        )
        if self._is_pack:
            controls.addWidget(
                Button(tr("Save the layouts, to open them later…"), self._choose_and_save_layouts)
            )
        else:
            ways = (
                Button(f"{suffix[1:].upper()}…", partial(self._choose_and_save, suffix))
                for suffix in (".png", ".svg")
            )
            controls.addWidget(heading(tr("As a picture")))
            controls.addLayout(column(*self._form_boxes(pictures_only=True)))
            controls.addLayout(form((tr("Longer side, pixels"), self.pixels)))
            controls.addLayout(row(*ways, Button(tr("Copy"), self._copy)))
        controls.addWidget(self.done_note)
        controls.addStretch()
        panel = framed(controls)
        panel.setFixedWidth(max(330, panel.sizeHint().width()))
        return panel

    def _options(self, *, picture: bool = False) -> export.ExportOptions:
        self.pixels.interpretText()
        building = export.FORMS[self._form(picture=False)].for_building
        options = export.ExportOptions(
            paper=self.paper.value(),
            unit=self.unit,
            line_art=self.line_art.value(),
            terrain_only=self.terrain_only.isChecked() and building,
            templates=self.templates.isChecked() and building and not picture,
            form=self._form(picture=True),
            title=self.title.text().strip() if self._is_pack else "",
            picture_pixels=self.pixels.value(),
        )
        self._workspace.preferences[_LAST_OPTIONS] = options
        return _as_on_screen(replace(options, form=self._form(picture=picture)), self._workspace)

    def _relabel(self) -> None:
        north, east, south, west = (edge.text().strip() for edge in self.edges)

        def relabelled(document: Document) -> Edit:
            layout = document.layout
            title = layout.title if self._is_pack else self.title.text().strip()
            return Edit(
                replace(
                    layout,
                    title=title,
                    table=replace(layout.table, edge_names=(north, east, south, west)),
                )
            )

        # The computer's seat may have moved since the dialog opened.
        present = self._documents if self._is_pack else [self._workspace.document]
        self._documents = [play(document, relabelled(document)) for document in present]
        if not self._is_pack:
            self._workspace.session.accept(tr("rename"), self._documents[0])
        self._show_pages()

    def _show_pages(self) -> None:
        self.problem.say("")
        for box in (self.terrain_only, self.templates):
            box.setEnabled(export.FORMS[self._form(picture=False)].for_building)
        documents, options = self._documents, self._options()
        self.warnings.setText("\n".join(export.warnings(documents, options)))
        self._warnings_area.setVisible(bool(self.warnings.text()))
        try:
            pages = with_progress(
                self, tr("Laying out the pages…"), partial(export.lay_out_pages, documents, options)
            )
        except Refusal as refusal:
            self.complain(refusal)
            pages = None
        self.preview.show_pages(pages or ())

    def _end_typing(self) -> None:
        self.paper.setFocus(Qt.FocusReason.OtherFocusReason)

    def _print(self) -> None:
        self._end_typing()
        if not self.preview.pages:  # laying them out was cancelled
            self._show_pages()
        if not (pages := self.preview.pages):
            return
        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        printer.setDocName(self._name())
        printer.setPageLayout(page_layout(pages[0]))
        chooser = QPrintDialog(printer, self)
        chooser.setMinMax(1, len(pages))
        if chooser.exec():
            self.print_on(printer)
        chooser.deleteLater()

    def print_on(self, printer: QPrinter) -> None:
        """If the printer was given another of our papers, the pages are laid out for that."""
        paper = _PAPER_OF.get(printer.pageLayout().pageSize().id(), self.paper.value())
        if paper != self.paper.value():
            self.paper.set_value(paper)
            self._show_pages()
        wanted = printer.pageRanges()
        pages = [
            page
            for number, page in enumerate(self.preview.pages, start=1)
            if wanted.isEmpty() or wanted.contains(number)
        ]

        def work(progress: Progress) -> bool:
            print_pages(pages, printer, progress)
            return True

        try:
            if len(pages) > 0 and with_progress(self, tr("Printing…"), work):
                self._delivered(tr("Sent to the printer."))
        except Refusal as refusal:
            self.complain(refusal)

    def _delivered(self, note: str) -> None:
        self._unkept = False
        self.done_note.say(note)

    def reject(self) -> None:
        question = tr("These tables have not been printed or saved. Closing discards them.")
        if not self._unkept or dialogs.ask(self, question, tr("Discard the tables")) is not None:
            super().reject()

    def _name(self) -> str:
        first = self._documents[0]
        return default_name(
            replace(first, layout=replace(first.layout, title=self.title.text().strip()))
        )

    def _choose_and_save(self, suffix: str) -> None:
        self._end_typing()
        filters = [f"{suffix[1:].upper()} (*{suffix})"]
        if path := dialogs.choose_file(
            self, self._workspace.preferences, tr("Export"), filters, self._name() + suffix
        ):
            self.save_to(path)

    def save_to(self, path: Path) -> None:
        documents, options = self._documents, self._options(picture=path.suffix.lower() != ".pdf")
        self.problem.say("")
        self.done_note.say("")
        session = self._workspace.session
        try:
            require_not_input(path, filter(None, [session.picture, session.path]))
            if with_progress(
                self, tr("Exporting…"), partial(export.export, documents, path, options)
            ):
                self._delivered(tr("Saved: {path}").format(path=path))
        except Refusal as refusal:
            self.complain(refusal)

    def _copy(self) -> None:
        self._end_typing()
        QGuiApplication.clipboard().setImage(
            export.picture(self._documents[0], self._options(picture=True))
        )
        self.done_note.say(tr("Copied to the clipboard."))

    def _choose_and_save_layouts(self) -> None:
        title, filters = tr("Save the layouts"), [tr("Layouts") + f" (*{SUFFIX})"]
        if path := dialogs.choose_file(
            self, self._workspace.preferences, title, filters, self._name() + SUFFIX
        ):
            self.save_layouts(path)

    def save_layouts(self, stem: Path) -> None:
        """Numbered after the name given."""
        paths = [
            stem.with_name(f"{stem.stem} {number}{SUFFIX}")
            for number in range(1, len(self._documents) + 1)
        ]
        question = tr("Some of these numbered files exist already.")
        if (
            any(path.exists() for path in paths)
            and dialogs.ask(self, question, tr("Replace them")) is None
        ):
            return
        try:
            for path, document in zip(paths, self._documents, strict=True):
                save(path, Saved(document))
        except Refusal as refusal:
            self.complain(refusal)
        else:
            self._delivered(tr("Saved: {path}").format(path=f"{paths[0]} … {paths[-1].name}"))
