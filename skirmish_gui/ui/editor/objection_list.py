"""What an edited table lacks or breaks, at the foot of the editor's panel."""

from collections.abc import Callable
from itertools import islice

from PySide6.QtWidgets import QFrame

from skirmish_gui.model.basics.units import Unit
from skirmish_gui.model.document import Document
from skirmish_gui.rules.audit import objections
from skirmish_gui.rules.setup.missing import missing_things
from skirmish_gui.text import tr
from skirmish_gui.text.play.setup import zone_warnings
from skirmish_gui.text.words.faults import explain
from skirmish_gui.ui.core.mode import PANEL_MARGIN
from skirmish_gui.ui.widgets.basic import Button, Label, column, heading, restyle, row, scrolling

_MOST_OBJECTIONS = 12
_LIST_HEIGHT = 76


def _lines(document: Document, unit: Unit) -> list[str]:
    found = islice(objections(document), _MOST_OBJECTIONS + 1)
    lines = [explain(fault, unit) for fault in found]
    if len(lines) > _MOST_OBJECTIONS:
        lines[-1] = tr("…and more.")
    lines += zone_warnings(document.layout, document.game)
    return list(dict.fromkeys(lines))


class ObjectionList(QFrame):
    def __init__(self, put_back: Callable[[], object]) -> None:
        super().__init__()
        restyle(self, role="footer")
        self._text = Label(role="muted")
        self._put_back = Button(tr("Put it back"), put_back, "link")
        head = row(heading(tr("Worth a look")), self._put_back)
        head.setStretch(0, 1)
        head.setContentsMargins(0, 0, PANEL_MARGIN, 0)
        listing = scrolling(column(self._text, None))
        listing.setFixedHeight(_LIST_HEIGHT)
        parts = column(head, listing, spacing=4)
        parts.setContentsMargins(PANEL_MARGIN, 2, 0, 6)
        self.setLayout(parts)

    def show_for(self, document: Document, unit: Unit) -> None:
        lines = _lines(document, unit)
        self._text.setText("\n".join(lines))
        self._put_back.setVisible(document.game is not None and any(missing_things(document)))
        self.setHidden(not lines)
