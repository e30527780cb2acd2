"""A sheet against the least that QPdfWriter could do, and how a pack grows."""

import io

import numpy as np
import pdfplumber
import pytest
from PySide6.QtCore import QBuffer, QPointF
from PySide6.QtGui import QPainter, QPdfWriter

from skirmish_gui.drawing.fonts import font
from skirmish_gui.drawing.paths import polygon_of
from skirmish_gui.export import ExportOptions
from skirmish_gui.export.forms import lay_out_pages
from skirmish_gui.export.printing import pdf_bytes
from skirmish_gui.model.basics.progress import no_progress
from skirmish_gui.model.board.place import PLACE_KINDS
from tests.benchmarks.timing import median_ms, milliseconds
from tests.export.rebuilding import errors, readings
from tests.export.samples import game
from tests.export.test_table_forms import place

OPTIONS = ExportOptions()


def as_bytes(*documents):
    return pdf_bytes(lay_out_pages(documents, OPTIONS), "", no_progress)


def bare_pdf(document, lines):
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    with QPainter(writer) as painter:
        painter.setFont(font(120))
        for piece in document.layout.pieces:
            painter.drawPolygon(polygon_of(piece.points * 120))
        for index, line in enumerate(lines):
            painter.drawText(QPointF(0, 150 * index), line)


@pytest.mark.parametrize(("table", "first_seed"), [("36x36", 1000), ("72x48", 2000)])
def test_sheet(qapp, report, table, first_seed):
    """Each table is new, so none of its art is cached."""
    documents = [game(first_seed + n, table, points=300) for n in range(21)]
    with pdfplumber.open(io.BytesIO(as_bytes(documents[0]))) as pdf:
        lines = pdf.pages[0].extract_text().splitlines()
    files, fresh = [], iter(documents[1:])
    times = milliseconds(lambda: files.append(as_bytes(next(fresh))), 20)
    bare = median_ms(lambda: bare_pdf(documents[0], lines))
    typical, allowed, largest = np.median(times), max(3 * bare, 150), max(map(len, files)) / 1000
    measured = f"{typical:.0f} ms (slowest {times.max():.0f})"
    baseline = f"outlines and text {bare:.0f} ms"
    report(f"sheet, {table}", measured, baseline, f"{allowed:.0f} ms", met=typical <= allowed)
    report(f"largest of 20 sheets, {table}", f"{largest:.0f} kB", "", "500 kB", met=largest < 500)


def test_pack(qapp, report):
    documents = [game(3000 + n) for n in range(65)]
    short = milliseconds(lambda: as_bytes(*documents[:15]))[0] / 15
    long = milliseconds(lambda: as_bytes(*documents[15:]))[0] / 50
    measured, baseline = f"{long:.0f} ms a table", f"15 tables: {short:.0f} ms a table"
    report("pack of 50 tables", measured, baseline, "linear", met=long <= short * 1.3)


@pytest.mark.parametrize("kind", [*PLACE_KINDS, "book"])
def test_rebuilding_from_the_quick_sheet(qapp, report, kind):
    seeds = range(4000, 4020)
    documents = [game(seed) if kind == "book" else place(kind, seed) for seed in seeds]
    quick, exact = np.sum(list(map(readings, documents)), axis=0)
    off = np.array([error for document in documents for error in errors(document)])
    measured = f"{quick / exact:.0%} of the readings; "
    measured += f"off by {np.median(off):.2f}″, at worst {off.max():.2f}″"
    report(
        f"quick-build sheet, {kind}",
        measured,
        f"exact: {exact / len(seeds):.0f} readings",
        "fewer",
        met=quick < exact,
    )
