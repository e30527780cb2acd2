"""The table of a free layout: its title and size, snapping, zones, markers and notes."""

from collections.abc import Callable

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from skirmish_gui.model.faults import Refusal
from skirmish_gui.model.layout import Note
from skirmish_gui.model.table import (
    OPPOSITE_PAIRS,
    ZONE_DEPTHS,
    Deployment,
    Side,
    ZoneType,
    opposite,
    sides_of,
)
from skirmish_gui.rules.terrain.editing import size_fault
from skirmish_gui.text import tr
from skirmish_gui.text.faults import explain_all
from skirmish_gui.text.lengths import length
from skirmish_gui.text.names import PLAYER_MARKS, side_name, zone_type_name
from skirmish_gui.ui.core.workspace import Workspace
from skirmish_gui.ui.editor.selection import SNAP, SNAP_STEPS, MarkerOrNote, Selection
from skirmish_gui.ui.widgets.basic import (
    Button,
    Label,
    column,
    form,
    heading,
    row,
    set_tip,
    tick_box,
)
from skirmish_gui.ui.widgets.fields import Choice, Entry, LengthEntry, TableSize, UnitChoice


class TableForm(QWidget):
    def __init__(
        self, workspace: Workspace, selection: Selection, on_note: Callable[[], None]
    ) -> None:
        super().__init__()
        self._workspace, self._selection, self._on_note = workspace, selection, on_note
        self._shown: object = None
        self.title, self.table = (
            Entry(hint=tr("Free layout")),
            TableSize(selection.layout.table, workspace.unit),
        )
        self.snap, self._problem = Choice[int]({0: ""}, 0), Label(role="error")
        types: dict[ZoneType | None, str] = {None: tr("None", "zones")} | {
            kind: zone_type_name(kind) for kind in OPPOSITE_PAIRS
        }
        self.zones, self.side = Choice(types, None), Choice[Side | None]({None: ""}, None)
        self.table.setAccessibleName(tr("Size"))
        self.zones.setAccessibleName(tr("Zones"))
        self.zone_depth = LengthEntry(0, workspace.unit, tr("Depth of the zones")).when_entered(
            self._deepen
        )
        self.objective = tick_box(tr("Objective"), on_click=self._switch_objective)
        set_tip(self.zone_depth, self.zone_depth.accessibleName())
        set_tip(
            self.snap,
            tr("Distances to the nearest edges snap to this, and angles to 15°. Alt suspends it."),
        )
        self.title.entered.connect(lambda: self._set(tr("rename"), title=self.title.text().strip()))
        self.table.activated.connect(self._resize_table)
        if typing := self.table.lineEdit():
            typing.editingFinished.connect(self._resize_table)
        self.snap.activated.connect(
            lambda: workspace.preferences.__setitem__(SNAP, self.snap.value())
        )
        self.zones.activated.connect(self._switch_zones)
        self.side.activated.connect(lambda: self._change_zones(side=self.side.value()))
        self._form = form(
            (tr("Title"), self.title),
            (tr("Size"), row(self.table, UnitChoice(workspace.preferences), spacing=6)),
            (tr("Snap"), self.snap),
            (tr("Zones"), row(self.zones, self.zone_depth, spacing=6)),
            (tr("Sides"), self.side),
        )
        adding = (
            Button(tr("Add a marker"), self._add_marker),
            Button(tr("Add a note"), self._add_note),
        )
        self.setLayout(
            column(
                heading(tr("Table")),
                self._form,
                self._problem,
                row(self.objective, *adding, spacing=6),
            )
        )
        self._problem.say("")

    def _set(self, label: str, **fields: object) -> bool:
        return self._selection.commit(label, replace(self._selection.layout, **fields))

    def _resize_table(self) -> None:
        layout = self._selection.layout
        try:
            table = replace(self.table.value(), edge_names=layout.table.edge_names)
        except Refusal as refusal:
            self._problem.say(explain_all(refusal, self._workspace.unit))
            return
        self._problem.say("")
        markers = tuple(table.centre if at == layout.table.centre else at for at in layout.markers)
        self._set(tr("resize the table"), table=table, markers=markers)

    def _switch_zones(self) -> None:
        kind, present = self.zones.value(), self._selection.layout.deployment
        if kind != (present and present.type):
            deployment = kind and Deployment(kind, ZONE_DEPTHS[kind], sides_of(kind)[0])
            self._set(tr("change the zones"), deployment=deployment)

    def _change_zones(self, **fields: object) -> None:
        if deployment := self._selection.layout.deployment:
            self._set(tr("change the zones"), deployment=replace(deployment, **fields))

    def _deepen(self, depth: float) -> None:
        if fault := size_fault(depth):
            raise Refusal(fault)
        self._change_zones(depth=depth)

    def _switch_objective(self, wanted: bool) -> None:
        self._set(
            tr("change the markers"),
            markers=(self._selection.layout.table.centre,) if wanted else (),
        )

    def _add_marker(self) -> None:
        layout = self._selection.layout
        (x, y), count = layout.table.centre, len(layout.markers)
        if self._set(
            tr("change the markers"),
            markers=(*layout.markers, (x + 2 * (count % 4), y + 2 * (count // 4 % 4))),
        ):
            self._selection.select(pin=MarkerOrNote("marker", count))

    def _add_note(self) -> None:
        layout = self._selection.layout
        (x, y), count = layout.table.centre, len(layout.notes)
        if self._set(
            tr("add a note"),
            notes=(*layout.notes, Note(tr("Note"), (x, y - 2 - 1.5 * (count % 4)))),
        ):
            self._selection.select(pin=MarkerOrNote("note", count))
            self._on_note()

    def refresh(self) -> None:
        layout, unit, snap = (
            self._selection.layout,
            self._workspace.unit,
            self._workspace.preferences[SNAP],
        )
        deployment = layout.deployment
        shown = layout.title, layout.table, deployment, bool(layout.markers), unit, snap
        if shown == self._shown:
            return
        self._shown = shown
        self.title.show_text(layout.title)
        self.table.show_table(layout.table, unit)
        steps = {
            index: length(step, unit, 2) for index, step in enumerate(SNAP_STEPS[unit], start=1)
        }
        self.snap.set_options({0: tr("Off")} | steps, snap)
        self.zones.set_value(deployment.type if deployment else None)
        self.zone_depth.setHidden(deployment is None)
        self._form.setRowVisible(self.side, deployment is not None)
        self.objective.setChecked(bool(layout.markers))
        if deployment:
            self.zone_depth.show_length(deployment.depth, unit)
            red, blue = PLAYER_MARKS
            sides: dict[Side | None, str] = {
                side: f"{red} {side_name(side)}   {blue} {side_name(opposite(side))}"
                for side in sides_of(deployment.type)
            }
            self.side.set_options(
                sides | ({} if deployment.side else {None: tr("Not chosen")}), deployment.side
            )
