"""The choice to build from My terrain alone, or with paper for the rest."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from skirmish_gui.model.basics.faults import Refusal
from skirmish_gui.text import tr
from skirmish_gui.ui.core.workspace import Workspace
from skirmish_gui.ui.widgets.basic import column, set_tip, tick_box

_INDENT = 22  # pixels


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
    """An empty shelf leads to My terrain. If it stays empty, paper has to make up the tables."""

    changed = Signal()  # the choice, or the shelf that it chooses

    def __init__(self, workspace: Workspace, chosen: bool, with_paper: bool) -> None:
        super().__init__()
        self._workspace = workspace
        self._is_empty = _owns_nothing(workspace)
        self.box = tick_box(tr("Use only the terrain that I own"), on_click=self._follow_click)
        self.paper = tick_box(tr("and paper for the rest"), on_click=self._follow_paper)
        set_tip(self.paper, tr("What you lack is added as pieces to print, cut out and fold."))
        indented = column(self.paper)
        indented.setContentsMargins(_INDENT, 0, 0, 0)
        self.setLayout(column(self.box, indented, spacing=2))
        self.set_value(chosen, with_paper=with_paper)
        workspace.user_data_changed.connect(self._follow_shelf)

    def value(self) -> bool:
        return self.box.isChecked()

    def wants_paper(self) -> bool:
        """It is remembered while it is out of view."""
        return self.paper.isChecked()

    def set_value(self, chosen: bool, *, with_paper: bool) -> None:
        self.box.setChecked(chosen and (with_paper or not _owns_nothing(self._workspace)))
        self.paper.setChecked(with_paper)
        self.paper.setVisible(self.value())

    def _choose(self, *, with_paper: bool) -> None:
        # It stays clear while My terrain is open, so that no bare tables are made behind that.
        self.box.setChecked(False)
        self.set_value(True, with_paper=with_paper or not ensure_shelf(self, self._workspace))

    def _follow_click(self, ticked: bool) -> None:
        if ticked:
            self._choose(with_paper=self.wants_paper())
        self.paper.setVisible(ticked)
        self.changed.emit()

    def _follow_paper(self, ticked: bool) -> None:
        self._choose(with_paper=ticked)
        self.changed.emit()

    def _follow_shelf(self, saved: object) -> None:
        """Whoever has just entered their first pieces wants to see tables of those."""
        if saved is not self._workspace.user_data.collection:
            return
        was_empty, self._is_empty = self._is_empty, _owns_nothing(self._workspace)
        if self.value() or (self.isVisible() and was_empty and not self._is_empty):
            self.set_value(True, with_paper=self.wants_paper())
            self.changed.emit()
