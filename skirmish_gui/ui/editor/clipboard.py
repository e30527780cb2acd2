"""Cut, copy and paste. What is copied is a small layout, so any window can read it."""

from msgspec.structs import replace
from PySide6.QtCore import QMimeData
from PySide6.QtGui import QGuiApplication

from skirmish_gui.model.basics.faults import Refusal
from skirmish_gui.model.basics.geometry import Point
from skirmish_gui.model.board.layout import Layout, Note
from skirmish_gui.model.board.region import Region
from skirmish_gui.model.document import Document
from skirmish_gui.rules.terrain import editing
from skirmish_gui.storage.layout_file import Saved, decode, encode
from skirmish_gui.text import tr
from skirmish_gui.ui.editor.markings import markings, moved, position_of, with_marking
from skirmish_gui.ui.editor.selection import COPY_OFFSET, Selection

MIME_TYPE = "application/x-skirmish-pieces"


def copy(selection: Selection) -> bool:
    """Whether anything was selected."""
    table = replace(selection.layout.table, photo="")
    part = Layout(table=table, pieces=tuple(selection.pieces), terrain="hand")
    if (marking := selection.marking) and (marked := selection.marked):
        part = with_marking(part, marking._replace(number=0), marked)
    elif not part.pieces:
        return False
    data = QMimeData()
    data.setData(MIME_TYPE, encode(Saved(Document(part))))
    QGuiApplication.clipboard().setMimeData(data)
    return True


def copied() -> Layout | None:
    data = QGuiApplication.clipboard().mimeData()
    try:
        return decode(bytes(data.data(MIME_TYPE).data())).layout if data else None
    except Refusal:
        return None


def paste(selection: Selection, part: Layout, at: Point | None) -> None:
    """At the pointer or, with none, where it was: but on the table, and beside its original."""
    layout = selection.layout
    marked = next((marking.of(part) for marking in markings(part)), None)
    if not (marked or part.pieces):
        return
    x, y = position_of(part, marked) if marked else editing.pivot(part.pieces)
    if at is None:
        taken = {piece.position for piece in layout.pieces}
        is_there = any(piece.position in taken for piece in part.pieces)
        is_there |= any(marking.of(layout) == marked for marking in markings(layout))
        at = (x + COPY_OFFSET, y + COPY_OFFSET) if is_there else (x, y)
    else:
        at = editing.snapped(layout.table, at, selection.snap)
    at = layout.table.nearest(at)
    if marked:
        if not isinstance(marked, Note):
            marked = replace(marked, step=None)
        is_fixed = isinstance(marked, Region) and marked.home
        selection.add_marking(tr("paste"), marked if is_fixed else moved(layout, marked, at))
    else:
        selection.add(tr("paste"), (piece.shifted(at[0] - x, at[1] - y) for piece in part.pieces))
