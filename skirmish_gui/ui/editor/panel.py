"""The panels of a free layout."""

from collections import Counter
from itertools import islice

from PySide6.QtWidgets import QLayout
from shapely import intersects

from skirmish_gui.rules.terrain.legal_positions import layout_faults
from skirmish_gui.text import tr
from skirmish_gui.text.faults import explain
from skirmish_gui.text.names import isolated
from skirmish_gui.text.setup import prompt, zone_warnings
from skirmish_gui.ui.core.mode import PANEL_MARGIN, Card, Mode
from skirmish_gui.ui.core.workspace import Workspace
from skirmish_gui.ui.editor.inspector import Inspector
from skirmish_gui.ui.editor.line_tool import LineTool, PointsTool, PolygonTool
from skirmish_gui.ui.editor.palette import Palette
from skirmish_gui.ui.editor.selection import Selection
from skirmish_gui.ui.editor.table_form import TableForm
from skirmish_gui.ui.editor.tool import EditTool
from skirmish_gui.ui.widgets.basic import CachedPart, Label, column, framed, heading, scrolling

_MOST_OBJECTIONS = 12
_OBJECTIONS_HEIGHT = 76


class EditorMode(Mode):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.selection = Selection(workspace, self._show_selection)
        self.tool = self._edit_tool = EditTool(workspace, self.selection)
        self.left_panel = self.palette_panel = Palette(
            workspace, self._edit_tool.take_new, self._draw
        )
        self.card, self._objections = Card(), CachedPart()
        self.card.offer(tr("Play on this table…"), self.command("play_here"), by_enter=False)
        self.inspector = Inspector(workspace, self.selection)
        self.table_form = TableForm(workspace, self.selection, self._type_note, self._draw_polygon)
        self.lay_out(self.card, self.inspector, self.table_form, footer=self._objections)
        workspace.user_data_changed.connect(self.refresh)

    def enter(self) -> None:
        self.selection.select()
        self.palette_panel.reload()

    def _show_selection(self) -> None:
        self.inspector.refresh()
        self.workspace.scene.refresh()

    def _type_note(self) -> None:
        self.inspector.note.setFocus()
        self.inspector.note.selectAll()

    def _use(self, tool: PointsTool | None) -> None:
        self.workspace.scene.mode_tool = self.tool = tool or self._edit_tool
        self.palette_panel.show_drawing(tool.kind if isinstance(tool, LineTool) else None)
        self.workspace.scene.refresh()

    def _draw(self, kind: str, width: float) -> None:
        self.workspace.command_requested.emit("put_ruler_away")
        if isinstance(self.tool, LineTool):
            self.tool.width = width
        else:
            self.selection.select()
            self._use(
                LineTool(self.workspace, self.selection, kind, width, lambda: self._use(None))
            )
        self.workspace.canvas.setFocus()

    def _draw_polygon(self) -> None:
        self.workspace.command_requested.emit("put_ruler_away")
        self.selection.select()
        self._use(PolygonTool(self.workspace, self.selection, lambda: self._use(None)))
        self.workspace.canvas.setFocus()

    def _shortages(self) -> list[str]:
        used = Counter(piece.owned for piece in self.workspace.document.layout.pieces)
        warning = tr("{piece}: {used} on the table, but you own {owned}.")
        return [
            warning.format(piece=isolated(owned.name), used=used[owned.name], owned=owned.quantity)
            for owned in self.palette_panel.collection
            if used[owned.name] > owned.quantity
        ]

    def _stray_pieces(self) -> list[str]:
        """A smaller table can leave pieces out of sight."""
        layout = self.workspace.document.layout
        on_table = intersects(layout.table.polygon, [piece.polygon for piece in layout.pieces])
        count = len(layout.pieces) - int(on_table.sum())
        return [
            tr("%n piece(s) off the table. Space selects each piece in turn.", None, count)
        ] * bool(count)

    def refresh(self) -> None:
        document, unit = self.workspace.document, self.workspace.unit
        layout = document.layout
        hint = "" if layout.pieces else tr("Drag a piece from the left onto the table.")
        self.card.present(
            prompt(document, unit), hint, "\n".join(self._shortages() + self._stray_pieces())
        )
        self.inspector.refresh()
        self.table_form.refresh()
        self.palette_panel.refresh()
        found = islice(layout_faults(layout), _MOST_OBJECTIONS + 1)
        lines = [explain(fault, unit) for fault in found]
        if len(lines) > _MOST_OBJECTIONS:
            lines[-1] = tr("…and more.")
        lines += zone_warnings(layout, None)

        def build() -> QLayout:
            listing = scrolling(column(Label("\n".join(dict.fromkeys(lines)), "muted"), None))
            listing.setFixedHeight(_OBJECTIONS_HEIGHT)
            parts = column(heading(tr("The standard rules would object")), listing, spacing=4)
            parts.setContentsMargins(PANEL_MARGIN, 2, 0, 6)
            return column(framed(parts, "footer"))

        self._objections.show_for(lines, lambda: build() if lines else None)
