"""Writes an export to a file."""

import sys
from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtGui import QGuiApplication

from skirmish_gui.drawing.fonts import load_fonts, plain
from skirmish_gui.export.faults import ExportFault
from skirmish_gui.export.forms import (
    FORMS,
    Tables,
    as_evening,
    export_title,
    is_pack,
    lay_out_pages,
)
from skirmish_gui.export.options import JPEG_SUFFIXES, ExportOptions
from skirmish_gui.export.pictures import jpeg_bytes, painted, picture, png_bytes, svg_bytes
from skirmish_gui.export.printing import pdf_bytes
from skirmish_gui.export.typeset.blocks import Page
from skirmish_gui.export.virtual_table import vtt_bytes
from skirmish_gui.model.basics.faults import Fault, Refusal
from skirmish_gui.model.basics.progress import Progress, no_progress
from skirmish_gui.model.evening import Evening
from skirmish_gui.storage.files import write_bytes
from skirmish_gui.text.words.names import without_isolates

_LONGEST_TITLE = 200  # in a file's metadata


def ensure_gui() -> None:
    """Text needs a QGuiApplication. Start one that needs no display, unless one is running."""
    if QGuiApplication.instance() is None:
        # On Windows "offscreen" sees none of the system's fonts, and "windows" can crash at exit.
        platform = "minimal:enable_fonts" if sys.platform == "win32" else "offscreen"
        QGuiApplication(["skirmish", "-platform", platform])
    load_fonts()


def write_pdf(
    pages: Sequence[Page], title: str, path: Path, progress: Progress = no_progress
) -> None:
    """Write pages that belong to no table. Raises Refusal."""
    if path.suffix.lower() != ".pdf":
        raise Refusal(Fault(ExportFault.WRONG_FORMAT, suffix=path.suffix, suffixes=".pdf"))
    write_bytes(path, pdf_bytes(pages, title, progress))


def export(
    tables: Tables,
    path: Path,
    options: ExportOptions,
    progress: Progress = no_progress,
) -> list[Path]:
    """Write a PDF, SVG, PNG, JPEG or VTT file, by the path's suffix, and return the files written.

    A Refusal, or anything that `progress` raises, leaves the path as it was. Safe in any thread.
    """
    suffix, form = path.suffix.lower(), FORMS[options.form]
    if not any(suffix in each.suffixes for each in FORMS.values()):
        raise Refusal(Fault(ExportFault.UNKNOWN_FORMAT, name=path.name))
    if suffix not in form.suffixes + form.other_suffixes:
        suffixes = ", ".join(form.suffixes)
        raise Refusal(Fault(ExportFault.WRONG_FORMAT, suffix=suffix, suffixes=suffixes))
    if not as_evening(tables, options).tables:
        raise Refusal(Fault(ExportFault.NOTHING_TO_EXPORT))
    title = plain(without_isolates(export_title(tables, options))[:_LONGEST_TITLE])
    if suffix == ".pdf":
        paged = replace(options, phone_pages=True)
        pages = lay_out_pages(tables, paged, lambda _, total: progress(0, total))
        data = pdf_bytes(pages, title, progress)
    elif is_pack(tables) and form.pages:
        raise Refusal(Fault(ExportFault.SEVERAL_IN_PICTURE))
    elif suffix == ".svg":
        data = svg_bytes(tables, options, title, progress)
    elif suffix in JPEG_SUFFIXES:
        data = jpeg_bytes(painted(tables, options, progress))
    elif isinstance(tables, Evening) or is_pack(tables):
        data = png_bytes(painted(tables, options, progress))
    elif suffix == ".png":
        data = png_bytes(picture(tables[0], options, progress))
    else:
        data = vtt_bytes(tables[0], options, progress)
    progress(1, 1)  # packing a large picture takes longer than painting it
    write_bytes(path, data)
    return [path]
