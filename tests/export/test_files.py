import errno
import os
import re
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from xml.etree import ElementTree

import numpy as np
import pdfplumber
import pytest
from msgspec.structs import replace
from PIL import Image
from PySide6.QtCore import QLocale
from PySide6.QtGui import QImage, QPainter
from PySide6.QtPrintSupport import QPrinter

from skirmish_gui.drawing.fonts import has_glyphs
from skirmish_gui.export import ExportOptions, default_paper, export, files, picture
from skirmish_gui.export.forms import lay_out_pages
from skirmish_gui.export.printing import print_pages
from skirmish_gui.model.basics.faults import Refusal
from skirmish_gui.model.basics.limits import MAX_FILE_BYTES
from skirmish_gui.model.document import Document
from skirmish_gui.model.play.battle import Secrets
from skirmish_gui.opening import LAYOUT_KEY, open_picture
from skirmish_gui.rules.setup import new_game
from skirmish_gui.storage.layout_file import Saved
from skirmish_gui.text.words.faults import explain_all
from tests.builders import block, game_options, layout_of
from tests.export.samples import crowded, fought, game, has_box, renamed, squeezed, text_of

SMALL = ExportOptions(picture_pixels=400)
SUFFIXES = ["pdf", "svg", "png"]
AWKWARD = "<b>Чай</b> & \"x\" 'y' {0} ->"


def refusal_of(work, *arguments):
    with pytest.raises(Refusal) as refusal:
        work(*arguments)
    return explain_all(refusal.value)


def svg_texts(path):
    return [node.text for node in ElementTree.parse(path).iterfind(".//{*}text")]


def test_names_stay_text_in_pdf_and_svg(tmp_path):
    document = renamed(game(), AWKWARD + "\x00\x1b\n\ufffe\u202e")
    export([document], tmp_path / "a.PDF", SMALL)
    export([document], tmp_path / "a.Svg", SMALL)
    with pdfplumber.open(tmp_path / "a.PDF") as pdf:
        assert squeezed(AWKWARD) in text_of(pdf)
        assert pdf.metadata["Title"].strip() == AWKWARD
        assert all("Inter" in char["fontname"] for char in pdf.chars)
    assert AWKWARD in "".join(svg_texts(tmp_path / "a.Svg"))
    assert ElementTree.parse(tmp_path / "a.Svg").getroot().get("width") == "210mm"


@pytest.mark.skipif(not shutil.which("rsvg-convert"), reason="needs an independent SVG viewer")
@pytest.mark.parametrize("document", [lambda: game(5, points=300), lambda: crowded(12)])
def test_an_svg_shows_what_the_png_does(tmp_path, document):
    options = ExportOptions(picture_pixels=1200)
    for suffix in ("svg", "png"):
        export([document()], tmp_path / f"a.{suffix}", options)
    with Image.open(tmp_path / "a.png") as png:
        size = "-w", str(png.width), "-h", str(png.height)
        subprocess.run(["rsvg-convert", *size, "a.svg", "-o", "b.png"], cwd=tmp_path, check=True)
        with Image.open(tmp_path / "b.png") as svg:
            ours, theirs = (np.asarray(each.convert("RGB").reduce(8), int) for each in (png, svg))
    assert (abs(ours - theirs).max(axis=2) > 25).mean() < 0.004
    dashes = re.findall(r'dasharray="([\d.]+)', (tmp_path / "a.svg").read_text(encoding="utf-8"))
    assert 0 < max(map(float, dashes)) < 1


def test_an_svg_draws_its_own_letters_unless_no_font_has_them(tmp_path):
    rare = "\N{MRO LETTER TA}"
    document = Document(layout_of(block(1, (9, 9)), title=f"Ford {rare}"))
    export([document], tmp_path / "a.svg", SMALL)
    tree = ElementTree.parse(tmp_path / "a.svg")
    seen = [each.text for each in tree.iterfind(".//{*}text") if each.get("fill-opacity") != "0"]
    assert [rare in text for text in seen] == ([] if has_glyphs(rare) else [True])
    used = {
        each.get("{http://www.w3.org/1999/xlink}href")[1:] for each in tree.iterfind(".//{*}use")
    }
    assert len(used) > 30
    assert used <= {each.get("id") for each in tree.iterfind(".//{*}defs/{*}path")}


@pytest.mark.parametrize("name", ["a.jpg", "a.JPEG"])
def test_a_jpeg_shows_what_the_png_does_in_far_fewer_bytes(tmp_path, name):
    paths = tmp_path / name, tmp_path / "a.png"
    for path in paths:
        export([crowded(40)], path, ExportOptions(form="map-only", picture_pixels=1000))
    with Image.open(paths[0]) as jpeg, Image.open(paths[1]) as png:
        assert jpeg.format == "JPEG"
        assert abs(np.asarray(jpeg, int) - np.asarray(png.convert("RGB"), int)).mean() < 4
    assert paths[0].stat().st_size < paths[1].stat().st_size / 2


def test_a_png_over_the_limit_for_layout_files_still_opens(tmp_path):
    (path,) = export([game()], tmp_path / "a.png", SMALL)
    os.truncate(path, MAX_FILE_BYTES + 1)
    assert open_picture(path).document == game()


def test_a_crowded_layout_loses_nothing_in_one_picture(tmp_path):
    document = crowded(60)
    heights = [page.size_mm[1] for page in lay_out_pages([document], SMALL)]
    export([document], tmp_path / "a.svg", SMALL)
    assert f"Page {len(heights)} of {len(heights)}" in svg_texts(tmp_path / "a.svg")
    assert ElementTree.parse(tmp_path / "a.svg").getroot().get("height") == f"{sum(heights)}mm"
    assert picture(document, SMALL).height() == round(sum(heights) * 400 / 297)


@pytest.mark.parametrize("map_only", [False, True])
def test_a_png_has_the_size_asked_for_and_reopens(tmp_path, map_only):
    document, path = renamed(fought(), "Два  пробела\u00a0 \\u0020 \n\n: <&>"), tmp_path / "a.png"
    assert export([document], path, replace(SMALL, form="map-only" if map_only else "sheet")) == [
        path
    ]
    assert open_picture(path) == Saved(document, Secrets())
    with Image.open(path) as image:
        assert image.size == ((400, 400) if map_only else (283, 400))
        assert set(image.text) == {LAYOUT_KEY}


@pytest.mark.parametrize(
    ("document", "terrain_only"),
    [(lambda: new_game.new_game(game_options(seed=5)), False), (game, True)],
)
def test_a_png_carries_no_roll_that_its_sheet_keeps_back(tmp_path, document, terrain_only):
    document = document()
    export([document], tmp_path / "a.png", replace(SMALL, terrain_only=terrain_only))
    carried = open_picture(tmp_path / "a.png").document
    assert carried == Document(replace(document.layout, regions=()))


@pytest.mark.parametrize("suffix", ["svg", "png"])
def test_rolls_not_yet_seen_leave_no_trace(tmp_path, suffix):
    document = new_game.new_game(game_options(seed=5))
    for seed, roll in enumerate([(1, 6), (5, 2)]):
        dice = document.game.dice | {"zones": roll, "sides": roll}
        twin = replace(document, game=replace(document.game, dice=dice, seed=seed))
        export([twin], tmp_path / f"{seed}.{suffix}", SMALL)
    assert (tmp_path / f"0.{suffix}").read_bytes() == (tmp_path / f"1.{suffix}").read_bytes()


def test_pictures_without_a_layout_are_refused(tmp_path):
    path = tmp_path / "a.png"
    assert "no such file" in refusal_of(open_picture, path)
    path.write_text("not a picture", encoding="utf-8")
    assert "not a PNG" in refusal_of(open_picture, path)
    Image.new("1", (20_000, 20_000)).save(path)
    assert "carries no layout" in refusal_of(open_picture, path)
    image = picture(game(), SMALL)
    image.setText(LAYOUT_KEY, '{"version": 1, "table": ')
    image.save(str(path))
    assert "damaged" in refusal_of(open_picture, path)


@pytest.mark.parametrize(
    ("count", "name", "options", "advice"),
    [
        (1, "a.gif", {}, ".pdf, .svg, .png, .jpg or"),
        (2, "a.jpg", {}, "one layout"),
        (0, "a.pdf", {}, "no layout"),
        (2, "a.png", {}, "one layout"),
        (1, "a.svg", {"templates": True}, "Export to a .pdf"),
        (1, "a.png", {"picture_pixels": 199}, "200 to 8000"),
        (1, "a.png", {"picture_pixels": 8001}, "200 to 8000"),
    ],
)
def test_what_makes_no_sense_is_refused_with_the_fix(tmp_path, count, name, options, advice):
    assert advice in refusal_of(export, [game()] * count, tmp_path / name, ExportOptions(**options))
    assert not list(tmp_path.iterdir())


def test_many_pages_in_one_huge_picture_are_refused():
    assert "fewer pixels" in refusal_of(picture, crowded(60), ExportOptions(picture_pixels=8000))


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_a_full_disk_leaves_the_old_file_whole(tmp_path, monkeypatch, suffix):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    path = tmp_path / f"a.{suffix}"
    path.write_text("old", encoding="utf-8")
    monkeypatch.setattr(os, "fsync", full)
    assert "disk is full" in refusal_of(export, [game()], path, SMALL)
    assert [file.read_text(encoding="utf-8") for file in tmp_path.iterdir()] == ["old"]


def test_an_unwritable_path_is_named(tmp_path):
    path = tmp_path / "absent" / "a.pdf"
    assert refusal_of(export, [game()], path, SMALL) == f"{path}: There is no such file or folder."


def test_progress_counts_pages_and_can_cancel(tmp_path):
    path, seen = tmp_path / "a.pdf", []
    path.write_text("old", encoding="utf-8")

    def cancel_at_two(done, total):
        seen.append((done, total))
        if done == 2:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        export([game(1), game(2), game(3)], path, SMALL, cancel_at_two)
    assert seen == [(0, 3), (0, 3), (1, 4), (2, 4)]  # it can be cancelled while laying out, too
    assert path.read_text(encoding="utf-8") == "old"


def test_a_picture_cancelled_while_it_is_packed_is_not_written(tmp_path, monkeypatch):
    packed = []

    def cancel_once_packed(done, total):
        if packed:
            raise InterruptedError

    monkeypatch.setattr(files, "png_bytes", lambda image: packed.append(image) or b"png")
    with pytest.raises(InterruptedError):
        export([game()], tmp_path / "a.png", SMALL, cancel_once_packed)
    assert not list(tmp_path.iterdir())


def test_worker_threads_export_what_the_main_thread_does(tmp_path):
    paths = [tmp_path / f"{n}.{suffix}" for n in range(3) for suffix in SUFFIXES]
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(lambda path: export([game()], path, SMALL), paths))
    export([game()], tmp_path / "main.svg", SMALL)
    assert (tmp_path / "2.svg").read_bytes() == (tmp_path / "main.svg").read_bytes()
    with pdfplumber.open(tmp_path / "2.pdf") as pdf:
        assert "Scale1:6" in text_of(pdf)


def test_a_printer_gets_true_scale_and_each_page_its_own_way_up(tmp_path):
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setOutputFileName(str(tmp_path / "a.pdf"))
    print_pages(lay_out_pages([game(5), game(5, "72x48")], ExportOptions(paper="a3")), printer)
    with pdfplumber.open(tmp_path / "a.pdf") as pdf:
        assert [page.width > page.height for page in pdf.pages] == [False, False, True]
        assert has_box(pdf.pages[1], 36 * 25.4 / 4, 36 * 25.4 / 4)
        assert min(char["x0"] for char in pdf.pages[1].chars) == pytest.approx(14 * 72 / 25.4, 0.02)


def test_a_page_paints_wherever_the_painter_stands():
    (page,) = lay_out_pages([game()], SMALL)
    images = []
    for offset in (0, 50):
        image = QImage(500, 700, QImage.Format.Format_RGB32)
        image.fill("white")
        with QPainter(image) as painter:
            painter.translate(offset, offset)
            page.paint(painter, 2)
        images.append(Image.frombytes("RGBX", (500, 700), bytes(image.bits())).convert("L"))
    here, there = (image.point(lambda grey: grey < 200).getbbox() for image in images)
    assert there == tuple(edge + 50 for edge in here)


@pytest.mark.parametrize(("name", "paper"), [("en_US", "letter"), ("ru_RU", "a4"), ("C", "a4")])
def test_the_default_paper_follows_the_locale(monkeypatch, name, paper):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(name))
    assert default_paper() == paper


def test_export_needs_no_display(tmp_path):
    script = (
        "import sys, pathlib; from skirmish_gui import export as e; e.ensure_gui(); e.ensure_gui();"
        "from tests.export.samples import game;"
        "e.export([game()], pathlib.Path(sys.argv[1]), e.ExportOptions())"
    )
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    environment = {name: value for name, value in os.environ.items() if name not in hidden}
    command = [sys.executable, "-c", script, tmp_path / "a.pdf"]
    done = subprocess.run(
        command, env=environment, capture_output=True, text=True, encoding="utf-8"
    )
    assert (done.returncode, done.stderr) == (0, "")
    assert (tmp_path / "a.pdf").read_bytes().startswith(b"%PDF")
