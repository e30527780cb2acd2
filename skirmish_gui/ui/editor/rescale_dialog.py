"""Moves a table to a table of another size, or to figures of another scale."""

from PySide6.QtWidgets import QWidget

from skirmish_gui.model.board.layout import Layout
from skirmish_gui.places.edits.refitting import ends_left_short, no_longer_fitting
from skirmish_gui.places.edits.resizing import rescaled
from skirmish_gui.rules.hand_edits import Edit
from skirmish_gui.text import tr
from skirmish_gui.ui.core.workspace import Workspace
from skirmish_gui.ui.widgets.basic import Label, form, tick_box
from skirmish_gui.ui.widgets.dialogs import Dialog, StayOpen, confirm
from skirmish_gui.ui.widgets.length_fields import ScaleFields, TableSize


def remark_on_short_ends(workspace: Workspace, old: Layout) -> None:
    """Call it once the table has its new size."""
    if count := ends_left_short(old, workspace.document.layout):
        words = tr(
            "%n end(s) of road or water now short of the edge. Draw on from there.", None, count
        )
        workspace.remark_on_table(words)


class RescaleDialog(Dialog):
    def __init__(self, parent: QWidget, workspace: Workspace) -> None:
        super().__init__(parent, workspace.preferences, tr("Rescale the layout"))
        self._workspace = workspace
        table = workspace.document.layout.table
        self.table, self.scale = TableSize(table, self.unit), ScaleFields(table)
        self.resize_pieces = tick_box(tr("Resize the pieces too"), True)
        about = tr(
            "Everything keeps its place in proportion, and what is joined moves as one. "
            "Pieces that you own keep their size, so a run of them may stop short of an edge."
        )
        fields = form(
            (tr("Table"), self.table), (tr("Figures"), self.scale), ("", self.resize_pieces)
        )
        self.lay_out(Label(about), fields, accept=tr("Rescale"))
        self.setMinimumWidth(420)

    def commit(self) -> None:
        document = self._workspace.document
        table = self.scale.applied_to(self.table.applied_to(document.layout.table))
        moved = rescaled(document, table, resize_pieces=self.resize_pieces.isChecked())
        if count := len(no_longer_fitting(document.layout, moved)):
            question = tr(
                "%n piece(s) will not fit on the table. Rescale all the same?", None, count
            )
            if not confirm(self, question, tr("Rescale")):
                raise StayOpen
        self._workspace.session.play(tr("rescale"), Edit(moved))
        remark_on_short_ends(self._workspace, document.layout)
