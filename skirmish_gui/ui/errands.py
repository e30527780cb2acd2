"""The commands that open a dialog or run a search. Each loads its code when it is first used."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from skirmish_gui.model.document import Document
from skirmish_gui.rules.autoplay import finish
from skirmish_gui.storage import Saved
from skirmish_gui.storage.keepsakes import TerrainEdits
from skirmish_gui.text import tr
from skirmish_gui.ui.files import Files
from skirmish_gui.ui.panels import Panels
from skirmish_gui.ui.workspace import Workspace

_LIST_SUFFIXES = (".csv", ".tsv", ".xlsx", ".xls", ".ods")


class Errands:
    def __init__(self, window: QWidget, workspace: Workspace, files: Files, panels: Panels) -> None:
        self._window, self._workspace, self._files, self._panels = window, workspace, files, panels

    def finish(self) -> None:
        self._workspace.session.accept(tr("Finish for me"), finish(self._workspace.document))

    def finish_fairly(self) -> None:
        from skirmish_gui.analysis.computer import fair_game
        from skirmish_gui.text.fairness import shortfall
        from skirmish_gui.ui.background import with_progress

        workspace = self._workspace
        self._panels.mode.leave()  # the computer must not move while the search runs
        if found := with_progress(
            self._window, tr("Searching for a fair table…"), partial(fair_game, workspace.document)
        ):
            workspace.session.accept(tr("Finish with a fair table"), found.document)
            if miss := shortfall(found.balance, workspace.unit):
                workspace.banner.announce(miss)
        self._panels.refresh()

    def edit_freely(self) -> None:
        question = tr("The free layout starts as a copy of this table. Save the game itself first?")
        self._files.begin(
            Saved(Document(self._workspace.document.layout)), unsaved=True, question=question
        )

    def play_here(self) -> None:
        from skirmish_gui.ui.setup.play_here import PlayHereDialog

        PlayHereDialog(self._window, self._workspace, self._files).run()

    def edit_collection(self, importing: Path | None = None) -> None:
        from skirmish_gui.ui.editor.collection_dialog import CollectionDialog

        dialog = CollectionDialog(self._window, self._workspace)
        if importing:
            dialog.import_list(importing)
        dialog.run()

    def restore_collection(self, edits: TerrainEdits) -> None:
        from skirmish_gui.ui.editor.collection_dialog import CollectionDialog

        CollectionDialog(self._window, self._workspace, edits).run()

    def take_dropped(self, path: Path) -> None:
        if path.suffix.lower() in _LIST_SUFFIXES:
            self.edit_collection(path)
        else:
            self._files.open(path)

    def edit_house_rules(self) -> None:
        from skirmish_gui.ui.house_rules_dialog import HouseRulesDialog

        for_open_table = self._panels.mode_name not in ("start", "replay")
        HouseRulesDialog(self._window, self._workspace, for_open_table=for_open_table).run()

    def print_table(self) -> None:
        from skirmish_gui.ui.output.print_dialog import PrintDialog

        PrintDialog(self._window, self._workspace).run()

    def copy_picture(self) -> None:
        from skirmish_gui.ui.output.print_dialog import copy_picture

        copy_picture(self._workspace)

    def plan_club_night(self) -> None:
        from skirmish_gui.ui.output.club_night import ClubNightDialog
        from skirmish_gui.ui.output.print_dialog import PrintDialog

        night = ClubNightDialog(self._window, self._workspace)
        if night.run() and night.tables:
            pack = PrintDialog(self._window, self._workspace, night.tables, night.title.text())
            pack.done_note.say("\n".join(night.misses))
            pack.run()

    def show_rules(self) -> None:
        from skirmish_gui.ui.help import rules_page

        rules_page(self._window, self._workspace.preferences).run()

    def show_shortcuts(self, actions: Mapping[str, QAction]) -> None:
        from skirmish_gui.ui.help import shortcuts_page

        shortcuts_page(self._window, self._workspace.preferences, actions).run()

    def show_about(self) -> None:
        from skirmish_gui.ui.help import show_about

        show_about(self._window)
