"""The panels in which a table is planned or changed by hand."""

from contextlib import suppress
from functools import partial

from PySide6.QtGui import QGuiApplication

from skirmish_gui.model.basics.faults import Refusal
from skirmish_gui.model.document import Document
from skirmish_gui.model.request import Source
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.rules.battle.battle_moves import AdvanceBattle
from skirmish_gui.rules.hand_edits import needs_agreement
from skirmish_gui.rules.setup.requests import is_topped_up, request_of
from skirmish_gui.text import tr
from skirmish_gui.text.board.off_table import pieces_off_table
from skirmish_gui.text.board.places import terrain_note
from skirmish_gui.text.play.setup import table_prompt
from skirmish_gui.text.words.names import isolated
from skirmish_gui.ui.canvas.tool import Tool
from skirmish_gui.ui.core.mode import Card, Mode
from skirmish_gui.ui.core.workspace import Workspace
from skirmish_gui.ui.editor import clipboard
from skirmish_gui.ui.editor.inspector import Inspector
from skirmish_gui.ui.editor.line_tool import LineTool, PolygonTool
from skirmish_gui.ui.editor.marking_buttons import MarkingButtons
from skirmish_gui.ui.editor.objection_list import ObjectionList
from skirmish_gui.ui.editor.palette import Palette
from skirmish_gui.ui.editor.point_tool import PointTool
from skirmish_gui.ui.editor.scenario_form import ScenarioForm
from skirmish_gui.ui.editor.selection import Selection
from skirmish_gui.ui.editor.table_form import TableForm
from skirmish_gui.ui.editor.tool import EditTool
from skirmish_gui.ui.output.paper_note import PaperNote
from skirmish_gui.ui.widgets.basic import (
    column,
    dropped_file,
    framed,
)


def _is_being_edited(document: Document) -> bool:
    """A table that is just as the program made it is usually only printed, and needs no tools."""
    layout = document.layout
    is_the_users = layout.terrain == "hand" or layout.changed_by_hand or layout.fills_in
    return needs_agreement(document) or is_the_users or not layout.pieces


class EditorMode(Mode):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.selection = Selection(workspace, self._show_selection, self._edit_points)
        self.tool = self._edit_tool = EditTool(workspace, self.selection)
        marking_out = MarkingButtons(self.selection, self._type_note, self._draw_polygon)
        self.left_panel = self.palette_panel = Palette(
            workspace, self._take_new, self._draw, marking_out
        )
        self.card = Card()
        self.paper_note = PaperNote(workspace)
        self.card.add_note(self.paper_note)
        self.inspector = Inspector(workspace, self.selection)
        self.scenario_form = ScenarioForm(workspace)
        self._objections = ObjectionList(self.scenario_form.put_back)
        self.table_form = TableForm(workspace, self.selection, self.unfold)
        self._was_unfolded = False
        self._forms = framed(column(self.scenario_form, self.table_form, spacing=12))
        self.lay_out(self.card, self.inspector, self._forms, footer=self._objections)
        workspace.user_data_changed.connect(self.refresh)
        workspace.remarked.connect(self._show_card)

    def enter(self) -> None:
        self.selection.select()
        self.scenario_form.reload()
        self.palette_panel.reload()
        document = self.workspace.document
        self.palette_panel.suit(document)
        self._show_tools(self._was_unfolded or _is_being_edited(document))

    def _show_tools(self, shown: bool) -> None:
        self.table_form.show_details(shown)
        self.show_left_panel(shown)

    def unfold(self) -> None:
        """Whoever has asked for the tools once gets them for the next table too."""
        self._was_unfolded = True
        self._show_tools(True)

    def press_main_button(self) -> None:
        self.card.button.click()

    def _show_forms(self) -> None:
        """The selection takes the table's place in the panel, so that nothing is pushed about."""
        self._forms.setHidden(bool(self.selection.offers()))
        self.inspector.refresh()
        if isinstance(self.tool, PointTool) and self.selection.points is None:
            self._use(None)

    def _take_new(self, piece: Piece) -> bool:
        self._use(None)
        return self._edit_tool.take_new(piece)

    def _edit_points(self) -> None:
        self.workspace.command_requested.emit("put_ruler_away")
        self._use(PointTool(self.workspace, self.selection, lambda: self._use(None)))
        self.workspace.canvas.setFocus()

    def cut(self) -> None:
        if clipboard.copy(self.selection):
            self.selection.delete()

    def copy(self) -> bool:
        return clipboard.copy(self.selection)

    def paste(self) -> None:
        """Pieces or, failing those, a picture for the table."""
        pointer, data = self.workspace.scene.pointer, QGuiApplication.clipboard().mimeData()
        if part := clipboard.copied():
            self._use(None)
            clipboard.paste(
                self.selection, part, pointer.at if pointer and pointer.inside else None
            )
        elif data and (data.hasImage() or dropped_file(data)):
            self.table_form.lay_photo(data)

    def _show_selection(self) -> None:
        self._show_forms()
        self.workspace.scene.refresh()

    def _type_note(self) -> None:
        self.inspector.note.setFocus()
        self.inspector.note.selectAll()

    def _use(self, tool: Tool | None) -> None:
        self.workspace.scene.mode_tool = self.tool = tool or self._edit_tool
        self.palette_panel.show_drawing(tool.kind if isinstance(tool, LineTool) else None)
        self.workspace.scene.refresh()

    def _draw(self, kind: str, width: float) -> None:
        self.workspace.command_requested.emit("put_ruler_away")
        if isinstance(self.tool, LineTool):
            self.tool.width = width
        else:
            self.selection.select()
            done = partial(self._use, None)
            self._use(LineTool(self.workspace, self.selection, kind, width, self._source(), done))
        self.workspace.canvas.setFocus()

    def _source(self) -> Source:
        """Lines are laid in sections while the palette shows owned terrain, or all is paper."""
        workspace, shelf = self.workspace, self.palette_panel.collection
        is_all_paper = not shelf and is_topped_up(workspace.document)
        if not (self.palette_panel.from_shelf.value() or is_all_paper):
            return Source()
        with suppress(Refusal):  # The palette has told of that, and has fallen back on no pieces.
            shelf = workspace.free_shelf()
        return Source(shelf, request_of(workspace.document).top_up)

    def _draw_polygon(self) -> None:
        self.workspace.command_requested.emit("put_ruler_away")
        self.selection.select()
        self._use(PolygonTool(self.workspace, self.selection, lambda: self._use(None)))
        self.workspace.canvas.setFocus()

    def _shortages(self) -> list[str]:
        here = {piece.owned for piece in self.workspace.document.layout.pieces}
        used = self.palette_panel.used()
        warning = tr("{piece}: {used} on the table, but you own {owned}.")
        if self.workspace.session.evening:
            warning = tr("{piece}: {used} on tonight's tables, but you own {owned}.")
        return [
            warning.format(piece=isolated(owned.name), used=used[owned.name], owned=owned.quantity)
            for owned in self.palette_panel.collection
            if owned.name in here and used[owned.name] > owned.quantity
        ]

    def _stray_pieces(self) -> list[str]:
        """A smaller table can leave pieces out of sight."""
        count = len(pieces_off_table(self.workspace.document.layout))
        note = tr("%n piece(s) off the table. Space selects each piece in turn.", None, count)
        return [note] if count else []

    def _show_card(self) -> None:
        workspace, document = self.workspace, self.workspace.document
        layout, game = document.layout, document.game
        if game is None or game.awaits_dice:
            self.card.offer(tr("Print the table…"), self.command("print"))
        elif document.battle:
            self.card.offer(tr("Back to the battle"), self.command("stop_editing"))
        else:
            self.card.offer(tr("On to the battle"), self._begin_battle)
        status = terrain_note(layout) or tr("The book's terrain")
        if not layout.pieces:
            status = tr("Drag a piece from the left onto the table.")
        if layout.fills_in and not layout.pieces:
            status = tr("Draw a road or a river, or drop a building. The rest fills in.")
        warnings = workspace.remark, *self._shortages(), *self._stray_pieces()
        warning = "\n".join(filter(None, warnings))
        self.card.present(table_prompt(document, workspace.unit), status, warning)
        self.paper_note.show_for([document])

    def _begin_battle(self) -> None:
        self.command("stop_editing")()
        self.workspace.attempt(tr("begin the battle"), AdvanceBattle())

    def refresh(self) -> None:
        self._show_card()
        self._show_forms()
        self.scenario_form.refresh()
        self.table_form.refresh()
        self.palette_panel.refresh()
        self._objections.show_for(self.workspace.document, self.workspace.unit)
