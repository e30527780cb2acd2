"""My terrain: the pieces that a club really owns."""

from contextlib import suppress
from pathlib import Path

import msgspec
from PySide6.QtCore import QLocale
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QLayout, QMenu, QWidget

from skirmish_gui.model.basics.faults import Refusal
from skirmish_gui.model.terrain.collection import Collection
from skirmish_gui.model.terrain.paper_entries import STARTER_TABLE
from skirmish_gui.storage.merging import merge_collections
from skirmish_gui.storage.terrain_list import write_terrain_list
from skirmish_gui.storage.user_data import TerrainEdits
from skirmish_gui.text import tr
from skirmish_gui.text.summary import added_text
from skirmish_gui.text.words.lengths import by
from skirmish_gui.ui.canvas.tool import ENTER_KEYS
from skirmish_gui.ui.core.recovery_copies import TERRAIN_SUFFIX, RecoveryCopies
from skirmish_gui.ui.core.workspace import Workspace
from skirmish_gui.ui.library.import_preview import ImportPreview
from skirmish_gui.ui.library.piece_details import PieceDetails
from skirmish_gui.ui.library.piece_edits import NEW_KIND, as_its_name_tells, new_entry, photographed
from skirmish_gui.ui.library.shelf_draft import ShelfDraft
from skirmish_gui.ui.library.shelf_view import ShelfView
from skirmish_gui.ui.widgets import dialogs
from skirmish_gui.ui.widgets.basic import (
    Button,
    Label,
    add_entry,
    finish_typing,
    menu_button,
    row,
    tick_box,
)
from skirmish_gui.ui.widgets.fields import Entry
from skirmish_gui.ui.widgets.keys import in_both_layouts


class CollectionDialog(dialogs.Dialog):
    def __init__(
        self, parent: QWidget, workspace: Workspace, edits: TerrainEdits | None = None
    ) -> None:
        super().__init__(parent, workspace.preferences, tr("My terrain"))
        self._workspace, self._stored = workspace, workspace.user_data.collection
        self._opened = edits.opened if edits else workspace.recall(self._stored, self.banner)
        self._copies = RecoveryCopies(TERRAIN_SUFFIX)
        self.draft = ShelfDraft(edits.edited if edits else self._opened)
        self.shelf = ShelfView(self.draft, workspace.theme, self.unit)
        self.details = PieceDetails(self.draft, workspace.theme, self.unit)
        self._side = self.details.in_panel()
        self._side.hide()
        adding = (
            Button(tr("Add a piece"), self._add_piece),
            Button(tr("Add from a photograph…"), self._add_photographed),
            Button(tr("Import a list…"), self._choose_import),
            menu_button(tr("More"), self._fill_more),
        )
        middle = row(self.shelf, self._side, spacing=12)
        parts = self._top_bar(), middle, self._bottom_bar()
        self.lay_out(*parts, accept=tr("Save"), extras=adding)
        self._add_shortcuts()
        self.draft.changed.connect(self._follow_draft)
        self.shelf.shown.connect(self._follow_selection)
        self.shelf.details_wanted.connect(self._edit_details)
        self.details.photograph_wanted.connect(self._photograph_selected)
        self.details.objected.connect(self.problem.say)
        workspace.user_data_changed.connect(self._take_in_saved)
        self.resize(1280, 740)
        self._follow_draft()
        self._follow_selection()
        self.shelf.setFocus()

    @property
    def pieces(self) -> Collection:
        return self.draft.pieces

    def _show_starter_kit(self) -> None:
        from skirmish_gui.ui.library.starter_kit_dialog import StarterKitDialog

        before = self._opened
        if StarterKitDialog(self, self._workspace).run():
            self._show_whole(self.pieces)
            advice = tr("They are meant for a table of {size}.")
            advice = advice.format(size=by(*STARTER_TABLE, self.unit))
            self.banner.show_note(f"{added_text(before, self._opened)} {advice}")

    def _top_bar(self) -> QLayout:
        how = Label(
            tr(
                "Tick what you own. These are typical sizes for 28 mm figures: "
                "click one to correct it."
            )
        )
        self.only_owned = tick_box(tr("Only what I own"), on_click=lambda _: self._narrow())
        self.search = Entry(hint=tr("Find"), name=tr("Find"))
        self.search.setFixedWidth(190)
        self.search.textChanged.connect(self._narrow)
        return row(how, self.only_owned, self.search, spacing=16, stretch=how)

    def _bottom_bar(self) -> QLayout:
        self._summary = Label(role="strong", wrap=False)
        self._undo = Button(tr("Undo"), self.draft.undo, "link")
        # It stands below the cards, so that none moves under the pointer when it goes.
        self._starter_offer = Button(tr("Paper starter kit…"), self._show_starter_kit)
        self._duplicate = Button(tr("Duplicate"), self._duplicate_selected)
        self._remove = Button(tr("Remove"), self.shelf.remove_selected)
        self._details_button = Button(tr("Details"))
        self._details_button.setCheckable(True)
        self._details_button.toggled.connect(self._show_details)
        for_selected = self._duplicate, self._remove, self._details_button
        return row(self._summary, self._undo, self._starter_offer, None, *for_selected)

    def _add_shortcuts(self) -> None:
        actions = {
            "Ctrl+Z": self.draft.undo,
            "Ctrl+Y": self.draft.redo,
            "Ctrl+Shift+Z": self.draft.redo,
            "Ctrl+D": self._duplicate_selected,
            "Ctrl+F": self.search.setFocus,
        }
        for keys, action in actions.items():
            shortcut = QShortcut(self)
            shortcut.setKeys(in_both_layouts(QKeySequence(keys)))
            shortcut.activated.connect(action)

    def _fill_more(self, menu: QMenu) -> None:
        finish_typing(self)
        add_entry(menu, tr("Export as CSV…"), self._export)
        add_entry(menu, tr("Paper starter kit…"), self._show_starter_kit)
        has_copy = self._stored.backup.exists()
        add_entry(menu, tr("Go back to the earlier copy"), self._go_back, enabled=has_copy)

    def _narrow(self) -> None:
        self.shelf.narrow(self.search.text(), only_owned=self.only_owned.isChecked())

    def _follow_draft(self) -> None:
        total = sum(each.quantity for each in self.pieces)
        self._summary.setText(tr("%n piece(s)", None, total) if total else tr("No terrain yet?"))
        self._starter_offer.setVisible(not total)
        self._undo.setVisible(self.draft.can_undo)
        self.problem.say("")
        if self.pieces == self._opened:
            self._copies.delete()
            return
        with suppress(Refusal):  # Save, in the same folder, says what is wrong
            self._copies.write(msgspec.json.encode(TerrainEdits(self._opened, self.pieces)))

    def _follow_selection(self) -> None:
        selected, on_shelf = self.shelf.selected_pieces, {each.name for each in self.pieces}
        self._duplicate.setEnabled(bool(selected))
        self._remove.setEnabled(any(each.name in on_shelf for each in selected))
        self.details.show_pieces(selected if self._details_button.isChecked() else [])

    def _show_details(self, shown: bool) -> None:
        finish_typing(self)
        self._side.setVisible(shown)
        self._follow_selection()

    def _edit_details(self) -> None:
        self._details_button.setChecked(True)
        self._side.verticalScrollBar().setValue(0)
        self.details.begin_typing()

    def _show_added(self, names: list[str]) -> None:
        self.search.clear()
        self.shelf.select(names)
        self._edit_details()

    def _add_piece(self) -> None:
        self._show_added(self.draft.add([new_entry(self.draft.name_for_now(NEW_KIND))]))

    def _duplicate_selected(self) -> None:
        finish_typing(self)
        if selected := self.shelf.selected_pieces:
            self._show_added(self.draft.duplicate(owned.name for owned in selected))

    def _add_photographed(self) -> None:
        from skirmish_gui.ui.photo.piece_dialog import PiecePhotoDialog

        if (dialog := PiecePhotoDialog(self, self._workspace, several=True)).run():
            entries = []
            for name, outline, photo in dialog.pieces:
                new = photographed(
                    new_entry(name or self.draft.name_for_now(NEW_KIND)), outline, photo
                )
                entries.append(as_its_name_tells(new) if name else new)
            self._show_added(self.draft.add(entries))

    def _photograph_selected(self) -> None:
        from skirmish_gui.ui.photo.piece_dialog import PiecePhotoDialog

        (owned,) = self.shelf.selected_pieces
        if (dialog := PiecePhotoDialog(self, self._workspace)).run():
            (traced,) = dialog.pieces
            self.draft.change([photographed(owned, traced.outline, traced.photo)])

    def _choose_import(self) -> None:
        filters = [
            tr("Terrain lists") + " (*.csv *.xlsx *.xls *.ods *.tsv *.txt)",
            tr("All files") + " (*)",
        ]
        if path := self.choose_file(tr("Import a terrain list"), filters):
            self.import_list(path)

    def import_list(self, path: Path) -> None:
        preview = ImportPreview(
            self, self._workspace.preferences, self._workspace.theme, path, self.pieces
        )
        if preview.run():
            self._show_whole(preview.pieces)

    def _show_whole(self, shelf: Collection) -> None:
        """Nothing else is shown at first, so that it can be checked at a glance."""
        self.draft.become(shelf)
        self.search.clear()
        self.only_owned.setChecked(bool(shelf))
        self._narrow()

    def _go_back(self) -> None:
        """Show the earlier copy. Like any edit, it takes effect only when it is saved."""
        with self.showing_refusal():
            earlier = self._stored.earlier_copy()
            if earlier == self.pieces:
                self.banner.show_note(tr("The earlier copy is the same as what is shown."))
                return
            note = tr("This is your terrain as it was before it was last saved. Save to keep it.")
            self.banner.show_note(note)
            self._show_whole(earlier)

    def _export(self) -> None:
        title, start = tr("Export the terrain list"), tr("My terrain") + ".csv"
        if path := self.choose_file(title, ["CSV (*.csv)"], start):
            with self.showing_refusal():
                comma = QLocale().decimalPoint() == ","
                write_terrain_list(path, self.pieces, self.unit, decimal_comma=comma)

    def commit(self) -> None:
        finish_typing(self)
        self.shelf.field.finish()
        self.details.require_taken()
        if twice := self._take_in_saved():
            note = tr(
                "Another window changed these pieces too: {names}. Both versions are now in the "
                "list. Remove any that you do not want, and save again."
            )
            self.banner.show_message(note.format(names=", ".join(twice)))
            raise dialogs.StayOpen
        self._workspace.keep(self._stored, self.pieces)

    def _take_in_saved(self) -> list[str]:
        """Add what was saved since the dialog opened. Gives the pieces changed in both places."""
        saved = self._stored.load_or(self._opened)
        if saved == self._opened:
            return []
        merged, conflicts = merge_collections(self._opened, self.pieces, saved)
        self._opened = saved
        self.draft.start_from(merged)
        return conflicts

    def done(self, result: int) -> None:
        if result:
            self._copies.delete()
        else:
            self._copies.discard()
        super().done(result)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter ends a field here, not the dialog: there are more pieces to come."""
        if event.key() in ENTER_KEYS:
            self.focusNextChild()
        else:
            super().keyPressEvent(event)

    def unsaved_question(self) -> str:
        finish_typing(self)
        is_changed = self.pieces != self._opened
        return tr("Your terrain has changes that are not saved.") if is_changed else ""
