"""A dialog that shows some pages, and sends them to a printer."""

import sys
from collections.abc import Callable, Sequence
from typing import TypeVar

from PySide6.QtGui import QPageSize
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QWidget

from skirmish_gui.export.kit.pages import kit_size_text
from skirmish_gui.export.options import PAPERS, Paper
from skirmish_gui.export.printing import page_layout, print_pages
from skirmish_gui.export.typeset.blocks import Page
from skirmish_gui.model.basics.progress import Progress
from skirmish_gui.text import tr
from skirmish_gui.ui.core.background import with_progress
from skirmish_gui.ui.core.preferences import Preferences
from skirmish_gui.ui.output.preview import Preview
from skirmish_gui.ui.widgets.basic import Label
from skirmish_gui.ui.widgets.dialogs import Dialog
from skirmish_gui.ui.widgets.fields import Choice

_PAPER_OF: dict[QPageSize.PageSizeId, Paper] = {
    QPageSize.PageSizeId[name]: paper for paper, name in PAPERS.items()
}
CONTROLS_WIDTH = 270

T = TypeVar("T")


class PagesDialog(Dialog):
    def __init__(self, parent: QWidget, preferences: Preferences, title: str) -> None:
        super().__init__(parent, preferences, title)
        self.preview = Preview()
        self.sheet_count = Label(role="strong")  # of a kit
        self.done_note = Label(role="muted")

    @property
    def _paper(self) -> Choice[Paper]:
        raise NotImplementedError

    def _name(self) -> str:
        raise NotImplementedError

    def _show_pages(self) -> None:
        """Lay them out for the options that are chosen."""
        raise NotImplementedError

    def _preview_from(self, lay_out: Callable[[Progress], Sequence[Page]]) -> None:
        pages = self._work(tr("Laying out the pages…"), lay_out)
        self.preview.show_pages(pages or ())
        self.sheet_count.setText(kit_size_text(pages) if pages else " ")

    def _tell_done(self, note: str) -> None:
        """The pages have been printed or saved."""
        self.done_note.say(note)

    def _laid_out_pages(self) -> Sequence[Page]:
        if not self.preview.pages:  # laying them out was cancelled
            self._show_pages()
        return self.preview.pages

    def _work(self, label: str, work: Callable[[Progress], T]) -> T | None:
        """Give the result, or None if the work is cancelled or refused."""
        with self.showing_refusal():
            return with_progress(self, label, work)
        return None

    def _print(self) -> None:
        if not (pages := self._laid_out_pages()):
            return
        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        # Only on Linux does Qt have a dialog of its own, which opens with no printer too.
        if sys.platform != "linux" and not printer.printerName():
            self.done_note.say(tr("This computer has no printer. Save a PDF, and print that."))
            return
        printer.setDocName(self._name())
        printer.setPageLayout(page_layout(pages[0]))
        chooser = QPrintDialog(printer, self)
        chooser.setMinMax(1, len(pages))
        if chooser.exec():
            self.print_on(printer)
        chooser.deleteLater()

    def print_on(self, printer: QPrinter) -> None:
        """If the printer was given another of our papers, the pages are laid out for that."""
        paper = _PAPER_OF.get(printer.pageLayout().pageSize().id(), self._paper.value())
        if paper != self._paper.value():
            self._paper.set_value(paper)
            self._show_pages()
        wanted = printer.pageRanges()
        pages = [
            page
            for number, page in enumerate(self.preview.pages, start=1)
            if wanted.isEmpty() or wanted.contains(number)
        ]
        if not pages:
            return

        def work(progress: Progress) -> bool:
            print_pages(pages, printer, progress)
            return True

        if self._work(tr("Printing…"), work):
            self._tell_done(tr("Sent to the printer."))
