"""The start screen, and what can be simulated of Windows, macOS and a Russian keyboard."""

import sys
from pathlib import Path

import pdfplumber
import pytest
from PySide6.QtPrintSupport import QPrinter

from skirmish_gui.export import ExportOptions, lay_out_pages
from skirmish_gui.export.printing import print_pages
from skirmish_gui.model.document import Document
from skirmish_gui.storage import files
from skirmish_gui.ui.shell.application import qt_arguments
from skirmish_gui.ui.start.recent_files import RecentCard
from tests.builders import block, layout_of, refusal_of
from tests.driver import click
from tests.export.samples import game


def test_the_print_dialog_is_three_clicks_from_a_first_start(launch, qtbot):
    app = launch(door=None)
    click(app.mode.doors[0])
    card = app.mode.places.cards[0]
    qtbot.waitUntil(lambda: card.made is not None)
    click(card)
    forms = []
    app.expect(lambda dialog: (forms.append(dialog.forms.chosen), click(dialog, "Close")))
    app.click("Print the table")
    assert forms == ["quick"]


def test_a_recent_file_is_a_picture_that_opens_it(launch, file, qtbot, home):
    launch(file).program.preferences.flush()
    app = launch(door=None)
    card = app.window.findChild(RecentCard)
    qtbot.waitUntil(lambda: not card.picture.pixmap().isNull())
    assert not launch(door=None).window.findChild(RecentCard).picture.pixmap().isNull()
    click(card)
    assert app.session.path == file


def test_each_form_shows_only_its_own_options(app):
    shown = {}

    def look(dialog):
        click(dialog, "More forms")
        for name, card in dialog.forms.cards.items():
            click(card)
            fields = dialog.fields
            parts = {"paper": fields.paper, "mat": fields.mat, **fields.ticks}
            shown[name] = {option for option, field in parts.items() if field.isVisible()}
        click(dialog, "Close")

    app.ready(seed=3)
    app.expect(look)
    app.command("print")
    assert shown["quick"] == {"paper", "terrain_only", "templates"}
    assert shown["mat"] == {"mat", "zones", "grid", "markers"}


@pytest.mark.parametrize(("letter", "command"), [("Ь", "ruler"), ("Р", "heat"), ("В", "diorama")])
def test_letter_keys_work_where_the_only_layout_is_russian(app, letter, command):
    app.ready(seed=3)
    app.key(letter)
    assert app.window.commands[command].isChecked()


def test_control_keys_work_there_too(app):
    app.load(Document(layout_of(block(1, (9, 9)))))
    app.key("Ctrl+Ф", "Ctrl+В")
    assert len(app.layout.pieces) == 2
    app.key("Ctrl+Я")
    assert len(app.layout.pieces) == 1


def test_on_windows_a_touchpad_pans_and_a_wheel_zooms(app, monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    app.ready(seed=3)
    app.wheel((18, 18), angle=(0, 120))
    zoomed = app.canvas.viewport
    assert app.canvas.is_zoomed_in
    for step in (17, 120):  # a swipe may happen on a whole notch
        app.wheel((18, 18), angle=(0, step))
    assert app.canvas.viewport.scale == zoomed.scale
    assert app.canvas.viewport.to_screen != zoomed.to_screen


def test_on_windows_printing_with_no_printer_says_so(app, monkeypatch):
    def press_print(dialog):
        click(dialog, "Print…")
        assert "has no printer" in dialog.done_note.text()
        click(dialog, "Close")

    app.load(Document(layout_of(block(1, (9, 9)))))
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(QPrinter, "printerName", lambda _: "")
    app.expect(press_print)
    app.click("Print the table")
    app.check()


def test_on_windows_a_save_waits_for_whatever_holds_the_file(tmp_path, monkeypatch):
    def held(draft, target):
        if holds:
            holds.pop()
            raise PermissionError(13, "Access is denied")
        return replace(draft, target)

    holds, replace, path = [1] * 3, Path.replace, tmp_path / "a.skirmish"
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(Path, "replace", held)
    monkeypatch.setattr(files.time, "sleep", lambda _: None)
    files.write_bytes(path, b"first")
    holds += [1] * 99
    assert refusal_of(files.write_bytes, path, b"second").cause is files.FileFault.NOT_PERMITTED
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [b"first"]


def test_qt_knows_the_programs_own_path_so_that_macos_does_not_open_it(monkeypatch):
    monkeypatch.setattr(sys, "orig_argv", ["python", "/opt/bin/skirmish", "--lang", "ru"])
    assert qt_arguments()[3:] == ["/opt/bin/skirmish", "ru"]


class NativePrinter(QPrinter):
    """As on Windows and macOS, it takes no new layout once the job has begun."""

    def setPageLayout(self, layout):
        return self.printerState() != self.PrinterState.Active and super().setPageLayout(layout)


def test_a_real_printer_gets_each_page_the_right_way_round_or_no_job_at_all(tmp_path):
    def cancel(done, _):
        if done == 2:
            raise KeyboardInterrupt

    pages = lay_out_pages([game(1), game(2, "72x48")], ExportOptions(line_art=True))
    (printer := NativePrinter()).setOutputFileName(str(tmp_path / "job.pdf"))
    with pytest.raises(KeyboardInterrupt):
        print_pages(pages, printer, cancel)
    assert list(tmp_path.iterdir()) == []
    print_pages(pages, printer)
    with pdfplumber.open(tmp_path / "job.pdf") as job:
        assert [page.width > page.height for page in job.pages] == [False, False, True]
