"""How a table of owned pieces looks."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHeaderView, QTableView


def style_as_list(table: QTableView) -> None:
    """Its rows have no numbers, its first column stretches, and Tab leaves it."""
    table.verticalHeader().hide()
    table.setTabKeyNavigation(False)
    table.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
    table.horizontalHeader().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
