"""The table of a free layout: its title, size and picture, and what remakes the whole of it."""

from functools import partial
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QMimeData
from PySide6.QtWidgets import QMenu, QWidget

from skirmish_gui.model.collection import Collection
from skirmish_gui.model.dice_tables import TABLES
from skirmish_gui.model.faults import Refusal
from skirmish_gui.model.layout import Layout
from skirmish_gui.model.place import PLACE_KINDS, PlaceChoice
from skirmish_gui.model.table import Table
from skirmish_gui.places.compose import compose_layout
from skirmish_gui.rules.setup.from_layout import with_rolled_terrain
from skirmish_gui.rules.setup.new_game import fresh_seed
from skirmish_gui.text import tr
from skirmish_gui.text.faults import explain_all
from skirmish_gui.text.lengths import length
from skirmish_gui.text.places import is_place_title, lacks_text, place_name, titled
from skirmish_gui.ui.core.workspace import Workspace
from skirmish_gui.ui.editor.rescale_dialog import RescaleDialog
from skirmish_gui.ui.editor.selection import SNAP, SNAP_STEPS, Selection
from skirmish_gui.ui.setup.waiting import setting_up
from skirmish_gui.ui.widgets.basic import (
    Button,
    Label,
    add_entry,
    column,
    form,
    grid,
    heading,
    menu_button,
    row,
    set_tip,
)
from skirmish_gui.ui.widgets.fields import Choice, Entry, TableSize, UnitChoice, season_choice
from skirmish_gui.ui.widgets.keys import alt_name


def _rolled(layout: Layout, how: int | PlaceChoice, shelf: Collection | None) -> tuple[Layout, str]:
    """The layout with new terrain around its locked pieces, and what the shelf lacked."""
    if not isinstance(how, PlaceChoice):
        return with_rolled_terrain(replace(layout, place=None), how, shelf), ""
    if layout.place and layout.place.kind != how.kind and is_place_title(layout):
        layout = replace(layout, title="")
    seed = fresh_seed()
    composed = compose_layout(layout, how, seed, shelf)
    return titled(composed.document, seed).layout, lacks_text(composed.lacks)


class TableForm(QWidget):
    def __init__(
        self,
        workspace: Workspace,
        selection: Selection,
    ) -> None:
        super().__init__()
        self._workspace, self._selection = workspace, selection
        self._shown: object = None
        self.title = Entry(hint=tr("Free layout"), name=tr("Title"))
        self.table = TableSize(selection.layout.table, workspace.unit)
        self.snap, self._problem = Choice[int]({0: ""}, 0), Label(role="error")
        self.table.setAccessibleName(tr("Size"))
        set_tip(
            self.snap,
            tr(
                "Distances to the nearest edges snap to this, and angles to 15°. {key} suspends it."
            ).format(key=alt_name()),
        )

        self.title.entered.connect(lambda: self._set(tr("rename"), title=self.title.text().strip()))
        self.table.activated.connect(self._resize_table)
        if typing := self.table.lineEdit():
            typing.editingFinished.connect(self._resize_table)
        self.snap.activated.connect(
            lambda: workspace.preferences.__setitem__(SNAP, self.snap.value())
        )
        self.season = season_choice(selection.layout.table.season)
        self.season.setAccessibleName(tr("Season"))
        self.season.activated.connect(self._set_season)
        fields = form(
            (tr("Title"), row(self.title, self.season, spacing=6)),
            (tr("Size"), row(self.table, UnitChoice(workspace.preferences), spacing=6)),
            (tr("Snap"), self.snap),
        )
        whole = (
            menu_button(
                tr("Roll the rest"),
                self._fill_rolls,
                tr("Rolled terrain takes the place of every piece that is not locked."),
            ),
            menu_button(tr("Picture"), self._fill_photo, tr("To trace, or as the ground.")),
            Button(tr("Rescale…"), lambda: RescaleDialog(self.window(), workspace).run()),
            Button(tr("Make a scenario…"), self._make_scenario),
        )
        buttons = grid(whole, 2, 6)
        self.setLayout(column(heading(tr("Table")), fields, self._problem, buttons))
        self._problem.say("")

    def _set(self, label: str, **fields: object) -> bool:
        return self._selection.commit(label, replace(self._selection.layout, **fields))

    def _resize_table(self) -> None:
        layout = self._selection.layout
        try:
            size = self.table.value()
        except Refusal as refusal:
            self._problem.say(explain_all(refusal, self._workspace.unit))
            return
        self._problem.say("")
        self._change_table(
            tr("resize the table"), replace(layout.table, width=size.width, depth=size.depth)
        )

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

    def _fill_photo(self, menu: QMenu) -> None:
        table, change = (
            self._selection.layout.table,
            partial(self._change_table, tr("change the picture")),
        )
        add_entry(menu, tr("Lay a photograph or diagram on the table…"), self.lay_photo)
        if table.photo:
            use = (
                tr("Use it only to trace") if table.photo_is_ground else tr("Keep it as the ground")
            )
            add_entry(
                menu,
                use,
                partial(change, replace(table, photo_is_ground=not table.photo_is_ground)),
            )
            add_entry(
                menu,
                tr("Remove the picture"),
                partial(change, replace(table, photo="", photo_is_ground=False)),
            )

    def roll_the_rest(self, how: int | PlaceChoice, *, from_shelf: bool) -> None:
        """As a place, or by the book for so many points."""
        try:
            shelf = self._workspace.shelf() if from_shelf else None
            rolled = setting_up(self, partial(_rolled, self._selection.layout, how, shelf))
        except Refusal as refusal:
            self._problem.say(explain_all(refusal, self._workspace.unit))
            return
        if rolled:
            layout, lacks = rolled
            self._problem.say(lacks)
            self._selection.select()
            self._selection.commit(tr("roll the rest"), layout)

    def _fill_rolls(self, menu: QMenu) -> None:
        layout = self._selection.layout
        if layout.place:
            is_owned = layout.has_owned_pieces
            again = partial(self.roll_the_rest, layout.place, from_shelf=is_owned)
            add_entry(menu, tr("Another like this"), again)
        for title, from_shelf in (
            (tr("As a place"), False),
            (tr("As a place, from my terrain"), True),
        ):
            places = menu.addMenu(title)
            for kind in PLACE_KINDS:
                choice = replace(layout.place, kind=kind) if layout.place else PlaceChoice(kind)
                roll = partial(self.roll_the_rest, choice, from_shelf=from_shelf)
                add_entry(places, place_name(kind), roll)
        menu.addSeparator()
        limit = TABLES.pieces.small_game_points
        sources = {False: tr("By the book, {points}"), True: tr("From my terrain, {points}")}
        sizes = {limit: tr("up to {limit} points"), limit + 1: tr("over {limit} points")}
        for from_shelf, source in sources.items():
            for points, size in sizes.items():
                roll = partial(self.roll_the_rest, points, from_shelf=from_shelf)
                add_entry(menu, source.format(points=size.format(limit=limit)), roll)

    def _make_scenario(self) -> None:
        from skirmish_gui.ui.scenario.dialog import ScenarioDialog, of_layout

        ScenarioDialog(self.window(), self._workspace, of_layout(self._selection.layout)).run()

    def refresh(self) -> None:
        layout, unit = self._selection.layout, self._workspace.unit
        shown = layout.title, layout.table, unit, (snap := self._workspace.preferences[SNAP])
        if shown == self._shown:
            return
        self._shown = shown
        self.title.show_text(layout.title)
        self.season.set_value(layout.table.season)
        self.table.show_table(layout.table, unit)
        steps = {
            index: length(step, unit, 2) for index, step in enumerate(SNAP_STEPS[unit], start=1)
        }
        self.snap.set_options({0: tr("Off")} | steps, snap)
