"""The ways out of the window."""

import gc
import threading
from pathlib import Path

import pdfplumber
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QImage, QPageRanges, QPageSize
from PySide6.QtPrintSupport import QPrinter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from skirmish_gui.model.document import Document
from skirmish_gui.model.evening import Evening
from skirmish_gui.rules.play import play
from skirmish_gui.rules.setup import autoplay
from skirmish_gui.rules.setup.club_night import new_table
from skirmish_gui.ui.core.background import with_progress
from skirmish_gui.ui.core.preferences import LOOK
from skirmish_gui.ui.output.print_dialog import PrintDialog
from tests.builders import block, layout_of, set_up
from tests.driver import click, find_button, pick, type_into, words


def text_of(pdf):
    with pdfplumber.open(pdf) as document:
        return [page.extract_text() for page in document.pages]


def save_as(dialog, name):
    menu = find_button(dialog, "Other formats").menu()
    menu.aboutToShow.emit()
    next(entry for entry in menu.actions() if name in entry.text()).trigger()


def forms_in_view(dialog):
    return [name for name, card in dialog.forms.cards.items() if card.isVisible()]


def test_the_kit_is_in_view_for_a_table_with_paper_pieces(app):
    def look(dialog):
        assert forms_in_view(dialog) == ["quick", "kit", "handout", "map-only"]
        click(dialog, "Close")

    app.load(Document(layout_of(block(1, (9, 9), paper=True))))
    app.expect(look)
    PrintDialog(app.window, app.workspace).run()


def test_three_forms_are_in_view_with_the_last_one_used_and_the_rest_on_demand(app):
    def first(dialog):
        assert forms_in_view(dialog) == ["quick", "handout", "map-only"]
        assert "FOR OTHER PROGRAMS" not in words(dialog)
        click(dialog, "More forms")
        assert forms_in_view(dialog) == list(dialog.forms.cards)
        assert "FOR OTHER PROGRAMS" in words(dialog)
        click(dialog.forms.cards["sheet"])
        click(dialog, "Close")

    def second(dialog):
        assert forms_in_view(dialog) == ["quick", "sheet", "handout", "map-only"]
        click(dialog, "Close")

    app.ready(seed=3)
    for work in (first, second):
        app.expect(work)
        app.command("print")


def test_the_phones_buttons_save_what_its_preview_shows(app, tmp_path):
    counts = []

    def work(dialog):
        dialog.forms.choose("phone")
        counts.append(len(dialog.preview.pages))
        click(dialog, "Save as PDF")
        pick(dialog.fields.phone_pages, "One tall picture")
        counts.append(len(dialog.preview.pages))
        click(dialog, "Save as PNG")
        click(dialog, "Close")

    app.ready(seed=3)
    app.expect(work, *[app.choosing(tmp_path / "phone")] * 2)
    app.command("print")
    assert len(text_of(tmp_path / "phone.pdf")) == counts[0] > counts[1] == 1
    assert QImage(tmp_path / "phone.png").width() == 1080


def test_a_mat_past_the_simulators_advice_is_only_remarked_on(app):
    def work(dialog):
        dialog.forms.choose("mat")
        assert "advises" not in words(dialog)
        dialog.fields.mat.pixels.setValue(200)
        assert "7200 × 7200 pixels. Tabletop Simulator advises" in words(dialog)
        pick(dialog.fields.mat.use, "A print shop")
        assert "advises" not in words(dialog)
        click(dialog, "Close")

    app.ready(seed=3)
    app.expect(work)
    app.command("print")


def test_each_format_is_saved_from_the_dialog(app, tmp_path):
    def work(dialog):
        click(dialog, "Name the edges")
        type_into(dialog.fields.edges[0], "window side")
        pick(dialog.fields.seat, "window side")
        pick(dialog.fields.paper, "A3")
        click(dialog, "Save as PDF")
        for name in ("SVG", "PNG", "JPEG"):
            save_as(dialog, name)
        click(dialog, "Copy")
        click(dialog, "Close")

    app.ready(seed=3)
    app.expect(work, *[app.choosing(tmp_path / "sheet")] * 4)
    app.key("Ctrl+P")
    assert "◀ east window side west ▶" in text_of(tmp_path / "sheet.pdf")[0]
    assert (tmp_path / "sheet.jpg").read_bytes().startswith(b"\xff\xd8")
    assert "window side" in (tmp_path / "sheet.svg").read_text(encoding="utf-8")
    picture = QImage(tmp_path / "sheet.png")
    assert max(picture.width(), picture.height()) == 2000
    assert QApplication.clipboard().image().size() == picture.size()
    assert app.layout.table.edge_names[0] == "window side"


def test_a_dot_in_a_name_is_not_a_format(app, tmp_path):
    def work(dialog):
        for name in ("Save as PDF", "Save as PDF", "Close"):
            click(dialog, name)

    app.ready(seed=3)
    app.expect(work, app.choosing(tmp_path / "Pack 12.03"), app.choosing(tmp_path / "1.2.svg"))
    app.command("print")
    starts = {path.name: path.read_bytes()[:4] for path in tmp_path.iterdir()}
    assert starts == {"Pack 12.03.pdf": b"%PDF", "1.2.svg": b"<?xm"}


def test_every_form_has_a_default_name_of_its_own(app):
    forms, names = ("quick", "sheet", "handout", "results"), set()

    def note_name(chooser):
        names.add(Path(chooser.selectedFiles()[0]).name)
        chooser.reject()

    def work(dialog):
        click(dialog, "Save as PDF")
        click(dialog, "Close")

    app.session.start(Evening("Night 12.03", tables=(new_table(set_up("capture", seed=1)),)))
    for form in forms:
        app.expect(work, note_name)
        PrintDialog(app.window, app.workspace, form).run()
    assert len(names) == len(forms)
    assert "Night 12.03 - Results.pdf" in names


def test_a_printer_gets_the_pages_of_the_preview(app, tmp_path):
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setOutputFileName(str(tmp_path / "printed.pdf"))
    counts = []

    def work(dialog):
        click(dialog.fields.ticks["templates"])
        counts.append(len(dialog.preview.pages))
        dialog.print_on(printer)
        click(dialog, "Close")

    app.ready(seed=3)
    app.expect(work)
    app.command("print")
    assert len(text_of(tmp_path / "printed.pdf")) == counts[0] > 1


def test_an_unwritable_path_is_said_in_the_dialog(app, tmp_path):
    def work(dialog):
        dialog.save_to(tmp_path / "nowhere" / "sheet.pdf")
        assert "no such file or folder" in words(dialog)
        click(dialog, "Close")

    app.ready(seed=3)
    app.expect(work)
    app.command("print")


def test_renaming_keeps_a_move_made_while_the_dialog_was_open(app):
    def work(dialog):
        app.session.accept("place", play(app.document, autoplay.next_move(app.document)))
        type_into(dialog.fields.title, "The ford")
        click(dialog, "Close")

    app.roll(seed=3)
    app.expect(work)
    app.command("print")
    assert (app.layout.title, len(app.layout.pieces)) == ("The ford", 1)


def test_warnings_show_before_printing_and_go_when_their_cause_does(app):
    def work(dialog):
        assert "will not print properly" in words(dialog)
        type_into(dialog.fields.title, "Ford")
        assert not dialog.warnings.isVisible()
        click(dialog, "Close")

    app.load(Document(layout_of(title="Ford \u0378")))  # a code that no font has a letter for
    app.expect(work)
    app.command("print")


def test_a_picture_does_not_depend_on_the_screen(app):
    app.ready(seed=3)
    app.key("Ctrl+C")
    plain = QApplication.clipboard().image()
    app.program.preferences[LOOK] = "dark"
    app.key("+", "H", "Ctrl+C")
    assert QApplication.clipboard().image() == plain


def test_long_work_shows_progress_and_can_be_cancelled(app):
    def endless(progress):
        while True:
            progress(1, 2)
            threading.Event().wait(0.005)

    def cancel_once_shown():
        dialog = QApplication.activeModalWidget()
        if dialog and dialog.value() == 1:
            find_button(dialog, "Cancel").click()

    timer = QTimer(interval=10)
    timer.timeout.connect(cancel_once_shown)
    timer.start()
    assert with_progress(app.window, "Working", endless) is None
    timer.stop()


def test_the_paper_and_pages_chosen_for_the_printer_are_used(app, tmp_path):
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setOutputFileName(str(tmp_path / "printed.pdf"))
    printer.setPageSize(QPageSize(QPageSize.PageSizeId.A5))
    printer.setPageRanges(QPageRanges.fromString("1,3"))

    def work(dialog):
        click(dialog.fields.ticks["templates"])
        dialog.print_on(printer)
        click(dialog, "Close")

    app.ready(seed=3)
    app.expect(work)
    app.command("print")
    with pdfplumber.open(tmp_path / "printed.pdf") as printed:
        assert [round(min(page.width, page.height)) for page in printed.pages] == [420, 420]


def test_a_click_enlarges_the_preview_and_another_fits_it(app):
    def work(dialog):
        paper = dialog.preview.paper
        fitted = paper.grab().toImage()
        click(paper)
        assert paper.grab().toImage() != fitted
        click(paper)
        assert paper.grab().toImage() == fitted
        click(dialog, "Close")

    app.ready(seed=3)
    app.expect(work)
    app.command("print")


def test_garbage_is_never_collected_on_a_workers_thread(app, qtbot):
    """A widget that is destroyed there can take the program down."""
    collectors = set()

    def note(*_):
        collectors.add(threading.current_thread())

    gc.callbacks.append(note)
    try:
        with_progress(app.window, "Working", lambda _: [[] for _ in range(100_000)])
    finally:
        gc.callbacks.remove(note)
    assert collectors <= {threading.main_thread()}


def test_the_kit_counts_its_sheets_and_leaves_out_what_is_unticked(app, tmp_path):
    counts = []

    def work(dialog):
        dialog.forms.choose("kit")
        counts.append(dialog.sheet_count.text())
        click(dialog, "Flat ground")
        pieces = dialog.fields.kit_pieces.list
        assert [pieces.isRowHidden(row) for row in range(3)] == [True, False, False]
        pieces.setCurrentRow(1)
        QTest.keyClick(pieces, Qt.Key.Key_Space)
        counts.append(dialog.sheet_count.text())
        click(dialog, "Save as PDF")
        click(dialog, "Close")

    field, inn = block(1, (9, 9), 9, 7, "field"), block(4, (9, 25), owned="Inn")
    pieces = field, block(2, (20, 9)), block(3, (20, 20), kind="farmhouse"), inn
    app.load(Document(layout_of(*pieces)))
    app.expect(work, app.choosing(tmp_path / "kit"))
    app.command("print")
    assert [count.split(" of ")[0] for count in counts] == ["3 sheets", "1 sheet"]
    _, sheet = text_of(tmp_path / "kit.pdf")
    assert sheet.startswith("3 Farmhouse 1″")
