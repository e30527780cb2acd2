"""The choice of which pieces a paper kit has."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from skirmish_gui.export.kit.contents import NumberedPiece, numbered_pieces
from skirmish_gui.export.kit.models import is_flat
from skirmish_gui.model.document import Document
from skirmish_gui.text import tr
from skirmish_gui.ui.widgets.basic import column, heading

_LEAST_HEIGHT = 120


class KitPieces(QWidget):
    """It lists the pieces that are not owned, each with a tick."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._pieces: list[NumberedPiece] = []
        self.list = QListWidget()
        self.list.setAccessibleName(tr("Pieces to print"))
        self.list.setMinimumHeight(_LEAST_HEIGHT)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.itemChanged.connect(self.changed)
        self.setLayout(column(heading(tr("Pieces to print")), self.list, spacing=4))

    def show_pieces(self, documents: Sequence[Document], *, flat_ground: bool) -> None:
        pieces = [each for each in numbered_pieces(documents) if not each.piece.owned]
        if pieces != self._pieces:
            self._pieces = pieces
            self.list.clear()
            for each in pieces:
                item = QListWidgetItem(str(each.label))
                item.setCheckState(Qt.CheckState.Checked)
                self.list.addItem(item)
        for row, each in enumerate(pieces):
            self.list.setRowHidden(row, not flat_ground and is_flat(each.piece))

    def left_out(self) -> tuple[str, ...]:
        return tuple(
            each.number
            for row, each in enumerate(self._pieces)
            if self.list.item(row).checkState() == Qt.CheckState.Unchecked
        )
