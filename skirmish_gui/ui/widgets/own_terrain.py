"""The choice to build from My terrain alone, which leads there while it is empty."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from skirmish_gui.model.basics.faults import Refusal
from skirmish_gui.text import tr
from skirmish_gui.ui.core.workspace import Workspace
from skirmish_gui.ui.widgets.basic import column, tick_box


def _owns_nothing(workspace: Workspace) -> bool:
    try:
        return not any(owned.quantity for owned in workspace.user_data.collection.load())
    except Refusal:
        return False  # It is damaged, not empty. Whatever then asks for the shelf says so.


def ensure_shelf(parent: QWidget, workspace: Workspace) -> bool:
    """Open My terrain if it is empty, and say whether there is then anything to build from."""
    if _owns_nothing(workspace):
        from skirmish_gui.ui.library.collection_dialog import CollectionDialog

        CollectionDialog(parent.window(), workspace).run()
    return not _owns_nothing(workspace)


class OwnTerrainChoice(QWidget):
    """It is never left ticked with an empty shelf, from which only bare tables could be made."""

    changed = Signal()  # the choice, or the shelf that it chooses

    def __init__(self, workspace: Workspace, chosen: bool) -> None:
        super().__init__()
        self._workspace = workspace
        self.box = tick_box(tr("Use only the terrain that I own"), on_click=self._follow_click)
        self.setLayout(column(self.box))
        self.set_value(chosen)
        workspace.user_data_changed.connect(self._follow_shelf)

    def value(self) -> bool:
        return self.box.isChecked()

    def set_value(self, chosen: bool) -> None:
        self.box.setChecked(chosen and not _owns_nothing(self._workspace))

    def _follow_click(self, ticked: bool) -> None:
        # It stays clear while My terrain is open, so that no bare tables are made behind that.
        self.box.setChecked(False)
        self.box.setChecked(ticked and ensure_shelf(self, self._workspace))
        self.changed.emit()

    def _follow_shelf(self, saved: object) -> None:
        if saved is self._workspace.user_data.collection and self.value():
            self.set_value(True)
            self.changed.emit()
