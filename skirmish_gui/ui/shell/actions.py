"""The commands that open a dialog or run a search. Each dialog loads when first used."""

from datetime import date
from functools import partial
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QMimeDatabase
from PySide6.QtGui import QImageReader
from PySide6.QtWidgets import QWidget

from skirmish_gui.model.basics.faults import Fault, Refusal
from skirmish_gui.model.evening import Evening
from skirmish_gui.opening import LAYOUT_KEY
from skirmish_gui.rules.hand_edits import needs_agreement
from skirmish_gui.rules.setup.autoplay import finish, set_up_in_full
from skirmish_gui.rules.setup.new_game import fresh_seed
from skirmish_gui.rules.setup.plans import with_dice_rolled
from skirmish_gui.storage.user_data import TerrainEdits
from skirmish_gui.storage.validation import LayoutFault
from skirmish_gui.text import tr
from skirmish_gui.ui.core.background import with_progress
from skirmish_gui.ui.core.files import Files
from skirmish_gui.ui.core.workspace import Workspace
from skirmish_gui.ui.setup.waiting import setting_up
from skirmish_gui.ui.shell.panels import TABLE_MODES, Panels
from skirmish_gui.ui.widgets import dialogs

_LIST_SUFFIXES = (".csv", ".tsv", ".xlsx", ".xls", ".ods")


class Actions:
    def __init__(self, window: QWidget, workspace: Workspace, files: Files, panels: Panels) -> None:
        self._window, self._workspace, self._files, self._panels = window, workspace, files, panels

    def finish(self) -> None:
        document = self._workspace.document
        self._panels.mode.leave()  # the computer must not move while the search runs
        if finished := setting_up(self._window, lambda: finish(document)):
            self._workspace.session.accept(tr("Finish for me"), finished)
        self._panels.refresh()

    def finish_fairly(self) -> None:
        from skirmish_gui.analysis.balance.computer_player import fair_game
        from skirmish_gui.text.board.fairness import shortfall

        workspace = self._workspace
        self._panels.mode.leave()  # the computer must not move while the search runs
        if found := with_progress(
            self._window, tr("Searching for a fair table…"), partial(fair_game, workspace.document)
        ):
            workspace.session.accept(tr("Finish with a fair table"), found.document)
            if miss := shortfall(found.balance, workspace.unit):
                workspace.banner.show_note(miss)
        self._panels.refresh()

    def change_terrain(self) -> None:
        question = tr(
            "Do all the players agree to change the terrain? The table is then marked as changed "
            "by hand. The dice, the score and the secret tasks stay."
        )
        if not needs_agreement(self._workspace.document) or (
            dialogs.confirm(self._window, question, tr("Change the terrain"))
        ):
            self._panels.show_editor(True)

    def demonstrate(self) -> None:
        document = with_dice_rolled(replace(self._workspace.document, battle=None), fresh_seed())
        try:
            finished = setting_up(self._window, lambda: set_up_in_full(document))
        except Refusal as refusal:
            self._workspace.refuse(refusal.faults[0])
        else:
            if finished:
                self._panels.replay(finished, as_demonstration=True)

    def edit_collection(
        self, edits: TerrainEdits | None = None, importing: Path | None = None
    ) -> None:
        from skirmish_gui.ui.library.collection_dialog import CollectionDialog

        dialog = CollectionDialog(self._window, self._workspace, edits)
        if importing:
            dialog.import_list(importing)
        dialog.run()

    def take_dropped(self, path: Path) -> None:
        if path.suffix.lower() in _LIST_SUFFIXES:
            self.edit_collection(importing=path)
        elif self._is_photograph(path):
            self._trace(path)
        else:
            self._files.open(path)

    @staticmethod
    def _is_photograph(path: Path) -> bool:
        """A picture that carries no layout."""
        if path.suffix.lower() != ".png":
            return QMimeDatabase().mimeTypeForFile(str(path)).name().startswith("image/")
        reader = QImageReader(str(path))
        return reader.canRead() and not reader.text(LAYOUT_KEY)

    def _trace(self, path: Path) -> None:
        from skirmish_gui.ui.editor.panel import EditorMode

        if isinstance(editor := self._panels.mode, EditorMode):
            editor.table_form.lay_photo(path)
        else:
            how = tr("To trace this picture, drop it on a table that you are planning.")
            self._files.complain(how, Refusal(Fault(LayoutFault.NO_LAYOUT_IN_PICTURE)))

    def write_scenario(self) -> None:
        from skirmish_gui.ui.scenario.dialog import ScenarioDialog

        ScenarioDialog(self._window, self._workspace).run()

    def edit_house_rules(self) -> None:
        from skirmish_gui.ui.library.house_rules_dialog import HouseRulesDialog

        for_open_table = self._panels.mode_name in TABLE_MODES
        HouseRulesDialog(self._window, self._workspace, for_open_table=for_open_table).run()

    def print_table(self, form: str = "") -> None:
        from skirmish_gui.ui.output.print_dialog import PrintDialog

        PrintDialog(self._window, self._workspace, form).run()

    def copy(self) -> None:
        """What is selected or, with nothing, a picture of the table."""
        if not self._panels.mode.copy():
            self.copy_picture()

    def copy_picture(self) -> None:
        from skirmish_gui.ui.output.print_dialog import copy_picture

        copy_picture(self._workspace)

    def plan_club_night(self) -> None:
        from skirmish_gui.ui.evening.table_dialogs import AddTablesDialog

        dialog = AddTablesDialog(self._window, self._workspace, Evening(day=date.today()))
        if dialog.run() and self._files.begin(dialog.evening, unsaved=True):
            dialog.tell_misses()
