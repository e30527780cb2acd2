"""The table of owned pieces in My terrain."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QAbstractItemView,
    QHeaderView,
    QTableView,
    QTableWidget,
    QTableWidgetItem,
)

from skirmish_gui.model.basics.units import Unit
from skirmish_gui.model.terrain.collection import OwnedPiece
from skirmish_gui.text import tr
from skirmish_gui.text.words.lengths import by
from skirmish_gui.text.words.names import area_name, kind_name, size_name


def style_as_list(table: QTableView) -> None:
    """Its rows have no numbers, its first column stretches, and Tab leaves it."""
    table.verticalHeader().hide()
    table.setTabKeyNavigation(False)
    table.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
    table.horizontalHeader().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)


class ShelfListing(QTableWidget):
    def __init__(self) -> None:
        titles = [tr("Name"), tr("Kind"), tr("Size"), tr("Class"), tr("Owned"), tr("Dealt in")]
        super().__init__(0, len(titles))
        self.setAccessibleName(tr("My terrain"))
        self.setHorizontalHeaderLabels(titles)
        style_as_list(self)
        self.horizontalHeader().setHighlightSections(False)
        self.setShowGrid(False)
        self.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)

    def show_piece(self, index: int, owned: OwnedPiece, unit: Unit) -> None:
        dealt = ", ".join(map(area_name, owned.areas)) if owned.size_at(1) != "oversize" else ""
        cells = (
            owned.name,
            kind_name(owned.kind),
            by(*owned.sides, unit),
            size_name(owned.size_at(1)),
            str(owned.quantity),
            dealt or tr("never"),
        )
        for column, text in enumerate(cells):
            self.setItem(index, column, QTableWidgetItem(text))

    def fit_columns(self) -> None:
        for column in range(1, self.columnCount()):
            self.resizeColumnToContents(column)
