"""My terrain: the pieces that a club really owns."""

from collections import Counter
from contextlib import suppress
from functools import partial
from pathlib import Path

import msgspec
from msgspec.structs import replace
from PySide6.QtCore import QLocale
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLayout, QWidget

from skirmish_gui.model.basics.faults import Fault, Refusal
from skirmish_gui.model.terrain.collection import (
    MAX_QUANTITY,
    Collection,
    FootprintShape,
    OwnedPiece,
    shape_outline,
    unused_name,
)
from skirmish_gui.model.terrain.kinds import (
    AREAS,
    DEFAULT_TRAITS,
    DWELLINGS,
    KINDS,
    LINE_KINDS,
    PLAIN_KIND,
)
from skirmish_gui.model.terrain.sections import LEAST_BEND, MOST_BEND
from skirmish_gui.rules.terrain.editing import EditRule
from skirmish_gui.rules.validity import piece_fault
from skirmish_gui.storage.merging import merge_collections
from skirmish_gui.storage.terrain_list import write_terrain_list
from skirmish_gui.storage.user_data import TerrainEdits
from skirmish_gui.text import tr
from skirmish_gui.text.words.faults import explain
from skirmish_gui.text.words.names import area_name, kind_name
from skirmish_gui.ui.canvas.tool import ENTER_KEYS
from skirmish_gui.ui.core.recovery_copies import TERRAIN_SUFFIX, RecoveryCopies
from skirmish_gui.ui.core.workspace import Workspace
from skirmish_gui.ui.library.import_preview import ImportPreview
from skirmish_gui.ui.library.outline_pad import OutlinePad
from skirmish_gui.ui.library.piece_words import shape_names
from skirmish_gui.ui.library.shelf_listing import ShelfListing
from skirmish_gui.ui.widgets import dialogs
from skirmish_gui.ui.widgets.basic import (
    Button,
    Label,
    column,
    form,
    row,
    scrolling,
    set_tip,
    tick_box,
)
from skirmish_gui.ui.widgets.fields import (
    Choice,
    Count,
    Entry,
    HeightEntry,
    SizeEntries,
    TraitChoices,
    kind_choice,
)


class CollectionDialog(dialogs.Dialog):
    def __init__(
        self, parent: QWidget, workspace: Workspace, edits: TerrainEdits | None = None
    ) -> None:
        super().__init__(parent, workspace.preferences, tr("My terrain"))
        self._workspace, self._stored = workspace, workspace.user_data.collection
        self._opened = edits.opened if edits else workspace.recall(self._stored, self.banner)
        self.pieces = list(edits.edited if edits else self._opened)
        self._copies = RecoveryCopies(TERRAIN_SUFFIX)
        workspace.user_data_changed.connect(self._take_in_saved)
        self.listing = ShelfListing()
        self.listing.currentCellChanged.connect(self._show_details)
        self._summary = Label(role="muted")
        self._remove = Button(tr("Remove"), self._remove_piece)
        buttons = row(
            Button(tr("Add a piece"), self._add_piece),
            Button(tr("Add from a photograph…"), partial(self._photograph, is_new=True)),
            self._remove,
            None,
        )
        self._details = scrolling(self._make_form())
        self._details.setFixedWidth(self.pad.width() + 50)
        earlier = Button(tr("Go back to the earlier copy"), self._go_back)
        earlier.setEnabled(self._stored.backup.exists())
        lists = (
            Button(tr("Import a list…"), self._choose_import),
            Button(tr("Export as CSV…"), self._export),
            earlier,
        )
        shelf = column(self.listing, self._summary, buttons)
        self.lay_out(row(shelf, self._details, spacing=16), accept=tr("Save"), extras=lists)
        self.resize(1140, 740)
        self._show_all(0)

    def _make_form(self) -> QLayout:
        self.name = Entry()
        self.kind = kind_choice(DWELLINGS[0])
        self.shape = Choice[FootprintShape](shape_names(), "rectangle")
        self.quantity = Count(0, MAX_QUANTITY, 1)
        self.sides = SizeEntries(self.unit, self._resize)
        self.areas = {
            area: tick_box(area_name(area), on_click=lambda _: self._set_areas()) for area in AREAS
        }
        for box in self.areas.values():
            box.setMinimumHeight(28)  # level with its label
        self.angle = Count(LEAST_BEND, MOST_BEND, 90, tr("Angle"))
        self.angle.setSuffix("°")
        self.own_height = HeightEntry(lambda own: self._set(height=own))
        self.traits = TraitChoices()
        self.pad = OutlinePad(self._workspace.theme, self.unit)
        self._pad_help = Label(
            tr("Click each corner in turn. Drag to move one; right-click removes it."), "muted"
        )
        self.name.entered.connect(lambda: self._set(name=self.name.text().strip()))
        self.kind.activated.connect(self._set_kind)
        self.quantity.valueChanged.connect(lambda count: self._set(quantity=count))
        self.shape.activated.connect(self._set_shape)
        self.pad.drawn.connect(self._take_outline)
        self.angle.editingFinished.connect(self._set_angle)
        for choice in (self.traits.sight, self.traits.going):
            choice.activated.connect(self._set_traits)
        set_tip(
            self.kind,
            tr("For a kind of your own, pick the one that it is like, and set its traits."),
        )
        fields = self._fields = form(
            (tr("Name"), self.name),
            (tr("Kind"), self.kind),
            (tr("Owned"), self.quantity),
            (tr("Dealt in"), row(*self.areas.values(), None, spacing=6)),
            (tr("Footprint"), self.shape),
            (tr("Size"), row(self.sides.first, self.sides.second, spacing=6)),
            (tr("Height"), self.own_height),
            (tr("Angle"), self.angle),
            (tr("Sight"), self.traits.sight),
            (tr("Going"), self.traits.going),
        )
        self._no_photo = Button(tr("Remove the photograph"), partial(self._set_photo, ""), "link")
        photo = Button(tr("Photograph…"), partial(self._photograph, is_new=False), "link")
        return column(
            fields, row(None, self._no_photo, photo), row(None, self.pad), self._pad_help, None
        )

    @property
    def _current(self) -> OwnedPiece:
        return self.pieces[self.listing.currentRow()]

    def _show_totals(self) -> None:
        self.listing.fit_columns()
        total = tr("%n piece(s)", None, sum(owned.quantity for owned in self.pieces))
        empty = tr(
            "Add your pieces one by one, or import a list "
            "with the columns name, kind, length and width."
        )
        self._summary.setText(total if self.pieces else empty)

    def _keep_copy(self) -> None:
        if tuple(self.pieces) == self._opened:
            self._copies.delete()
            return
        with suppress(Refusal):  # Save, in the same folder, says what is wrong
            self._copies.write(msgspec.json.encode(TerrainEdits(self._opened, tuple(self.pieces))))

    def _show_all(self, current: int) -> None:
        self.listing.setRowCount(len(self.pieces))
        for index, owned in enumerate(self.pieces):
            self.listing.show_piece(index, owned, self.unit)
        self.listing.setCurrentCell(min(current, len(self.pieces) - 1), 0)
        self._show_totals()
        self._show_details()
        self._keep_copy()

    def _show_details(self) -> None:
        chosen = 0 <= self.listing.currentRow() < len(self.pieces)
        self._details.setEnabled(chosen)
        self._remove.setEnabled(chosen)
        if not chosen:
            self._pad_help.hide()
            self._no_photo.hide()
            self.pad.show_outline(PLAIN_KIND, (), editable=False)
            return
        owned = self._current
        self.name.show_text(owned.name)
        self.kind.set_value(owned.kind)
        self.quantity.show_value(owned.quantity)
        self.shape.set_value(owned.shape)
        for area, box in self.areas.items():
            box.setChecked(area in owned.areas)
        self.sides.show_size(*owned.sides, self.unit)
        self.own_height.show_height(owned.height, KINDS[owned.kind].height, self.unit)
        self.angle.show_value(round(owned.section.angle) if owned.section else 90)
        self._fields.setRowVisible(self.angle, owned.shape == "bend")
        self.traits.show_traits(DEFAULT_TRAITS[owned.kind], owned.sight, owned.going)
        self.sides.set_enabled(owned.shape != "outline")
        self._no_photo.setVisible(bool(owned.photo))
        is_clicked_out = owned.shape == "outline" and not owned.photo
        self._pad_help.setVisible(is_clicked_out)
        self.pad.show_outline(owned.kind, owned.outline, owned.photo, editable=is_clicked_out)

    def _set(self, **fields: object) -> None:
        if self.pieces:
            self.pieces[self.listing.currentRow()] = replace(self._current, **fields)
            self.problem.say("")
            self.listing.show_piece(self.listing.currentRow(), self._current, self.unit)
            self._show_totals()
            self._keep_copy()

    def _set_areas(self) -> None:
        self._set(areas=tuple(area for area, box in self.areas.items() if box.isChecked()))

    def _set_traits(self) -> None:
        self._set(sight=self.traits.sight.value(), going=self.traits.going.value())

    def _reshape(self, shape: FootprintShape, length: float, width: float) -> None:
        """Raises Refusal."""
        old, angle = self._current.section, float(self.angle.value())
        angle = old.angle if old and round(old.angle) == angle else angle  # a list may give 22.5°
        shaped = self._current.shaped(shape, length, width, angle)
        self._set(shape=shape, outline=shaped.outline, section=shaped.section)

    def _set_angle(self) -> None:
        with self.showing_refusal():
            self._resize()

    def _set_kind(self) -> None:
        old, kind = self._current, self.kind.value()
        if old.section and kind not in LINE_KINDS:
            self._set(shape="outline", section=None)
        unnamed = old.name.rstrip("0123456789 ") == kind_name(old.kind)
        self._set(
            kind=kind,
            areas=KINDS[kind].areas,
            name=self._free_name(kind_name(kind)) if unnamed else old.name,
        )
        self._show_details()

    def _resize(self) -> None:
        self._reshape(self.shape.value(), *self.sides.value())
        owned = self._current
        self.pad.show_outline(owned.kind, owned.outline, owned.photo, editable=False)

    def _set_shape(self) -> None:
        shape, old = self.shape.value(), self._current
        if shape == old.shape:
            return
        with self.showing_refusal():
            if shape == "outline":
                self._set(shape=shape, section=None)
            else:
                self._reshape(shape, *old.sides)
        self._show_details()
        if shape == "outline" and not old.photo:
            self.pad.show_outline(old.kind, (), editable=True)

    def _set_photo(self, photo: str) -> None:
        self._set(photo=photo)
        self._show_details()

    def _photograph(self, *, is_new: bool) -> None:
        from skirmish_gui.ui.photo.dialogs import PiecePhotoDialog

        if (dialog := PiecePhotoDialog(self, self._workspace)).run():
            if is_new:
                self._add_piece()
            self._set(shape="outline", outline=dialog.outline, section=None)
            self._set_photo(dialog.photo)
            self.name.selectAll()

    def _drawn(self) -> OwnedPiece:
        return replace(self._current, outline=tuple(self.pad.points))

    def _take_outline(self) -> None:
        drawn = self._drawn()
        if fault := piece_fault(drawn.as_piece(0)):
            self.problem.say(explain(fault) if len(drawn.outline) > 3 else "")
            return
        self._set(outline=drawn.outline)
        self.sides.show_size(drawn.footprint.length, drawn.footprint.width, self.unit)

    def _free_name(self, name: str) -> str:
        return unused_name(name, {owned.name for owned in self.pieces})

    def _add_piece(self) -> None:
        kind = DWELLINGS[0]
        owned = OwnedPiece(
            name=self._free_name(kind_name(kind)),
            kind=kind,
            quantity=1,
            shape="rectangle",
            outline=shape_outline("rectangle", 5, 4),
            areas=KINDS[kind].areas,
        )
        self.pieces.append(owned)
        self._show_all(len(self.pieces) - 1)
        self.name.setFocus()
        self.name.selectAll()

    def _remove_piece(self) -> None:
        index = self.listing.currentRow()
        del self.pieces[index]
        self._show_all(index)

    def _choose_import(self) -> None:
        filters = [
            tr("Terrain lists") + " (*.csv *.xlsx *.xls *.ods *.tsv *.txt)",
            tr("All files") + " (*)",
        ]
        if path := self.choose_file(tr("Import a terrain list"), filters):
            self.import_list(path)

    def import_list(self, path: Path) -> None:
        preview = ImportPreview(self, self._workspace.preferences, path, tuple(self.pieces))
        if preview.run():
            self._show_shelf(preview.pieces)

    def _show_shelf(self, shelf: Collection) -> None:
        self.pieces = list(shelf)
        self.problem.say("")
        self._show_all(0)

    def _go_back(self) -> None:
        """Show the earlier copy. Like any edit, it takes effect only when it is saved."""
        with self.showing_refusal():
            earlier, shown = self._stored.earlier_copy(), tuple(self.pieces)
            if earlier == shown:
                self.banner.show_message(tr("The earlier copy is the same as what is shown."))
                return
            note = tr("This is your terrain as it was before it was last saved. Save to keep it.")
            self.banner.show_message(note, {tr("Undo"): partial(self._show_shelf, shown)})
            self._show_shelf(earlier)

    def _export(self) -> None:
        title, start = tr("Export the terrain list"), tr("My terrain") + ".csv"
        if path := self.choose_file(title, ["CSV (*.csv)"], start):
            with self.showing_refusal():
                comma = QLocale().decimalPoint() == ","
                write_terrain_list(path, tuple(self.pieces), self.unit, decimal_comma=comma)

    def commit(self) -> None:
        self.listing.setFocus()
        if self.pieces and self._current.shape != "outline":
            self._resize()  # a size that was refused must not be passed over
        elif self.pad.points and (fault := piece_fault(self._drawn().as_piece(0))):
            raise Refusal(fault)
        for name, count in Counter(owned.name for owned in self.pieces).items():
            if not name:
                raise Refusal(Fault(EditRule.NAME_NEEDED, name=name))
            if count > 1:
                raise Refusal(Fault(EditRule.NAME_TAKEN, name=name))
        if twice := self._take_in_saved():
            note = tr(
                "Another window changed these pieces too: {names}. Both versions are now in the "
                "list. Remove any that you do not want, and save again."
            )
            self.banner.show_message(note.format(names=", ".join(twice)))
            raise dialogs.StayOpen
        self._workspace.keep(self._stored, tuple(self.pieces))

    def _take_in_saved(self) -> list[str]:
        """Add what was saved since the dialog opened. Gives the pieces changed in both places."""
        saved = self._stored.load_or(self._opened)
        if saved == self._opened:
            return []
        merged, conflicts = merge_collections(self._opened, tuple(self.pieces), saved)
        self._opened, self.pieces = saved, list(merged)
        self._show_all(max(0, self.listing.currentRow()))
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
        self.listing.setFocus()  # which ends any typing
        is_changed = tuple(self.pieces) != self._opened
        return tr("Your terrain has changes that are not saved.") if is_changed else ""
