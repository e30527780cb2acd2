"""The table itself: its title, size and picture, and what remakes the whole of it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Literal

from msgspec.structs import replace
from PySide6.QtCore import QMimeData
from PySide6.QtWidgets import QMenu, QWidget

from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.board.place import PLACE_KINDS, PlaceChoice, PlaceKind
from skirmish_gui.model.board.table import Table
from skirmish_gui.model.terrain.collection import Collection
from skirmish_gui.places.edits.filling_in import is_unfilled
from skirmish_gui.places.edits.resizing import resized_about_the_centre
from skirmish_gui.rules.hand_edits import Edit
from skirmish_gui.rules.setup.requests import request_of
from skirmish_gui.table_making import with_new_terrain
from skirmish_gui.text import tr
from skirmish_gui.text.board.places import is_place_title, place_name
from skirmish_gui.text.words.lengths import length
from skirmish_gui.ui.core.workspace import Workspace
from skirmish_gui.ui.editor.rescale_dialog import RescaleDialog, remark_on_short_ends
from skirmish_gui.ui.editor.selection import SNAP, SNAP_STEPS, Selection
from skirmish_gui.ui.setup.waiting import setting_up
from skirmish_gui.ui.widgets.basic import (
    Button,
    add_entry,
    column,
    form,
    framed,
    heading,
    menu_button,
    row,
    set_tip,
)
from skirmish_gui.ui.widgets.choice_menu import fill_choices
from skirmish_gui.ui.widgets.fields import Choice, Entry, ProblemLine
from skirmish_gui.ui.widgets.length_fields import TableSize, UnitChoice
from skirmish_gui.ui.widgets.own_terrain import ensure_shelf
from skirmish_gui.ui.widgets.terrain_fields import season_choice

Terrain = Literal["book"] | PlaceChoice
Shelf = Callable[[], Collection | None]  # it raises Refusal if My terrain cannot be read


class TableForm(QWidget):
    def __init__(
        self,
        workspace: Workspace,
        selection: Selection,
        unfold: Callable[[], object],
    ) -> None:
        super().__init__()
        self._workspace, self._selection = workspace, selection
        self._shown: object = None
        self.title = Entry(hint=tr("optional"), name=tr("Title"))
        self.table = TableSize(selection.layout.table, workspace.unit)
        self._problem = ProblemLine()
        self.table.setAccessibleName(tr("Size"))

        self.title.entered.connect(lambda: self._set(tr("rename"), title=self.title.text().strip()))
        self.table.activated.connect(self._take_size)
        if typing := self.table.lineEdit():
            typing.editingFinished.connect(self._take_size)
        self.season = season_choice(selection.layout.table.season)
        self.season.setAccessibleName(tr("Season"))
        self.season.activated.connect(self._set_season)
        places: dict[PlaceKind | None, str] = {None: tr("Off")}
        places.update({kind: place_name(kind) for kind in PLACE_KINDS})
        self.fill_in = Choice(places, None)
        about = tr("After each change, the rest is filled in as this place. What you put stays.")
        set_tip(self.fill_in, about)
        self.fill_in.activated.connect(self._set_filling_in)
        fields = form(
            (tr("Title"), row(self.title, self.season, spacing=6)),
            (tr("Size"), row(self.table, UnitChoice(workspace.preferences), spacing=6)),
            (tr("Fill in"), self.fill_in),
        )
        about = tr("New terrain takes the place of every piece that is not locked.")
        self._another = Button(tr("Another like this"), self._roll_another, tip=about)
        whole = row(
            menu_button(tr("Roll the rest"), self._fill_rolls, about),
            menu_button(tr("More"), self._fill_more),
            spacing=6,
        )
        self._details = framed(column(fields, whole))
        about = tr("Add pieces, draw roads and water, or change its title, size or season.")
        self._unfolding = Button(tr("Edit the table"), unfold, tip=about)
        buttons = row(self._another, self._unfolding, spacing=6)
        self.setLayout(column(heading(tr("Table")), self._details, self._problem, buttons))

    def show_details(self, shown: bool) -> None:
        self._details.setVisible(shown)
        self._unfolding.setHidden(shown)
        self._offer_another()

    def _offer_another(self) -> None:
        """A club night has Roll again for that, so there it comes only with the editing tools."""
        is_wanted = self._workspace.session.evening is None or not self._details.isHidden()
        self._another.setVisible(is_wanted and self._selection.layout.terrain != "hand")

    def _set(self, label: str, **fields: object) -> bool:
        return self._selection.commit(label, replace(self._selection.layout, **fields))

    def _take_size(self) -> None:
        self._problem.say("")
        with self._problem.showing_refusal(self._workspace.unit):
            self._resize_to(self.table.applied_to(self._selection.layout.table))

    def _resize_to(self, table: Table) -> None:
        layout = self._selection.layout
        if table == layout.table:
            return
        label = tr("resize the table")
        if layout.place is None and self._workspace.document.game is None:
            self._change_table(label, table)  # Its pieces may have been measured from the edges.
            remark_on_short_ends(self._workspace, layout)
            return
        is_the_programs = layout.fills_in or not layout.changed_by_hand
        resized = resized_about_the_centre(self._workspace.document, table)
        is_done = self._workspace.attempt(label, Edit(resized))
        if is_done and is_the_programs and layout.place and not is_unfilled(layout):
            self._fill_afresh(self._selection.layout, part_of=label)
        elif is_done:
            remark_on_short_ends(self._workspace, layout)

    def _set_season(self) -> None:
        table = replace(self._selection.layout.table, season=self.season.value())
        self._set(tr("change the season"), table=table)

    def _change_table(self, label: str, table: Table) -> None:
        """A marker in the centre stays there."""
        layout = self._selection.layout
        markers = tuple(
            replace(each, position=table.centre) if each.position == layout.table.centre else each
            for each in layout.markers
        )
        self._set(label, table=table, markers=markers)

    def lay_photo(self, source: Path | QMimeData | None = None) -> None:
        from skirmish_gui.ui.photo.dialogs import TablePhotoDialog

        dialog = TablePhotoDialog(self.window(), self._workspace, self._selection.layout.table)
        if source:
            dialog.take(source)
        if dialog.run():
            self._change_table(tr("change the picture"), dialog.table)

    def _fill_more(self, menu: QMenu) -> None:
        table = self._selection.layout.table
        change = partial(self._change_table, tr("change the picture"))
        add_entry(menu, tr("Lay a photograph or diagram on the table…"), self.lay_photo)
        if table.photo:
            is_ground = table.photo_is_ground
            other_use = tr("Use it only to trace") if is_ground else tr("Keep it as the ground")
            switched = replace(table, photo_is_ground=not is_ground)
            bare = replace(table, photo="", photo_is_ground=False)
            add_entry(menu, other_use, partial(change, switched))
            add_entry(menu, tr("Remove the picture"), partial(change, bare))
        menu.addSeparator()
        self._fill_snaps(menu.addMenu(tr("Snap to")))
        add_entry(menu, tr("Rescale…"), lambda: RescaleDialog(self.window(), self._workspace).run())
        add_entry(menu, tr("Make a scenario…"), self._make_scenario)

    def _fill_snaps(self, menu: QMenu) -> None:
        unit = self._workspace.unit
        names = tr("Off"), *(length(step, unit, 2) for step in SNAP_STEPS[unit])
        fill_choices(self._workspace.preferences, SNAP, dict(enumerate(names)), menu)

    def roll_the_rest(self, terrain: Terrain, shelf: Shelf) -> None:
        """Put new terrain in place of every piece that is neither locked nor the scenario's."""
        workspace, document = self._workspace, self._workspace.document
        self._problem.say("")
        with self._problem.showing_refusal(workspace.unit):
            request = replace(request_of(document), terrain=terrain, collection=shelf())
            if made := setting_up(self, partial(with_new_terrain, document, request)):
                self._selection.select()
                workspace.session.accept(tr("roll the rest"), made.document)
                workspace.remark_on_table(" ".join(made.notes(workspace.unit)))

    def _fill_afresh(self, layout: Layout, *, part_of: str = "") -> None:
        """`part_of` names the last step of undo, if this belongs to that."""
        with self._problem.showing_refusal(self._workspace.unit):
            source = self._workspace.source_for(self._workspace.document)
            label = part_of or tr("fill in")
            self._selection.filler.fill_afresh(label, layout, source, merge_undo=bool(part_of))

    def _set_filling_in(self) -> None:
        """A table that is that place already stays as it is, until it is changed."""
        layout, kind = self._selection.layout, self.fill_in.value()
        if kind is None or (layout.place and layout.place.kind == kind):
            self._set(tr("fill in"), fills_in=kind is not None)
            return
        place = replace(layout.place, kind=kind) if layout.place else PlaceChoice(kind)
        title = "" if is_place_title(layout) else layout.title
        if layout.pieces:
            self._fill_afresh(replace(layout, terrain=place, title=title, fills_in=True))
        else:
            self._set(tr("fill in"), terrain=place, title=title, fills_in=True)

    def _roll_another(self) -> None:
        document = self._workspace.document
        if document.layout.fills_in and document.layout.place:
            self._fill_afresh(document.layout)
            return
        shelf = partial(self._workspace.shelf_for, document)
        self.roll_the_rest(document.layout.place or "book", shelf)

    def _roll_from_shelf(self, terrain: Terrain) -> None:
        if ensure_shelf(self, self._workspace):
            self.roll_the_rest(terrain, self._workspace.free_shelf)

    def _fill_rolls(self, menu: QMenu) -> None:
        def fill(menu: QMenu, roll: Callable[[Terrain], None]) -> None:
            place = self._selection.layout.place
            for kind in PLACE_KINDS:
                choice = replace(place, kind=kind) if place else PlaceChoice(kind)
                add_entry(menu, place_name(kind), partial(roll, choice))
            add_entry(menu, tr("By the book"), partial(roll, "book"))

        fill(menu, partial(self.roll_the_rest, shelf=lambda: None))
        menu.addSeparator()
        fill(menu.addMenu(tr("From my terrain")), self._roll_from_shelf)

    def _make_scenario(self) -> None:
        from skirmish_gui.ui.scenario.dialog import ScenarioDialog, of_layout

        ScenarioDialog(self.window(), self._workspace, of_layout(self._selection.layout)).run()

    def refresh(self) -> None:
        layout, unit = self._selection.layout, self._workspace.unit
        self._offer_another()
        self.fill_in.set_value(layout.place.kind if layout.fills_in and layout.place else None)
        shown = layout.title, layout.table, unit
        if shown == self._shown:
            return
        self._shown = shown
        self.title.show_text(layout.title)
        self.season.set_value(layout.table.season)
        self.table.show_table(layout.table, unit)
