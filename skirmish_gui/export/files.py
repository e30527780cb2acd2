"""Writes an export to a file."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtGui import QGuiApplication

from skirmish_gui.drawing.fonts import load_fonts
from skirmish_gui.export.faults import ExportFault
from skirmish_gui.export.forms import export_title, lay_out_pages
from skirmish_gui.export.options import ExportOptions
from skirmish_gui.export.pictures import picture, png_bytes, svg_bytes
from skirmish_gui.export.printing import pdf_bytes
from skirmish_gui.export.typeset.text import plain
from skirmish_gui.model.document import Document
from skirmish_gui.model.faults import Fault, Refusal
from skirmish_gui.model.progress import Progress, no_progress
from skirmish_gui.storage.files import write_bytes
from skirmish_gui.text.names import without_isolates

_LONGEST_TITLE = 200  # in a file's metadata


def ensure_gui() -> None:
    """Text needs a QGuiApplication. Start one that needs no display, unless one is running."""
    if QGuiApplication.instance() is None:
        QGuiApplication(["skirmish", "-platform", "offscreen"])
    load_fonts()


def export(
    documents: Sequence[Document],
    path: Path,
    options: ExportOptions,
    progress: Progress = no_progress,
) -> list[Path]:
    """Write a PDF, SVG or PNG, by the path's suffix, and return the files written.

    A Refusal, or anything that `progress` raises, leaves the path as it was. Safe in any thread.
    """
    suffix = path.suffix.lower()
    if suffix not in (".pdf", ".svg", ".png"):
        raise Refusal(Fault(ExportFault.UNKNOWN_FORMAT, name=path.name))
    if not documents:
        raise Refusal(Fault(ExportFault.NOTHING_TO_EXPORT))
    title = plain(without_isolates(export_title(documents, options))[:_LONGEST_TITLE])
    if suffix == ".pdf":
        pages = lay_out_pages(documents, options, lambda _, total: progress(0, total))
        data = pdf_bytes(pages, title, progress)
    elif len(documents) > 1:
        raise Refusal(Fault(ExportFault.SEVERAL_IN_PICTURE))
    elif suffix == ".svg":
        data = svg_bytes(documents[0], options, title, progress)
    else:
        data = png_bytes(picture(documents[0], options, progress))
        progress(1, 1)  # packing a large picture takes longer than painting it
    write_bytes(path, data)
    return [path]
