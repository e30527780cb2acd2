"""The exact figures of the selected region or marker."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QLayout, QWidget

from skirmish_gui.model.basics.faults import Refusal
from skirmish_gui.model.board.region import ROLES, Border, Circle, Marker, Region, Role
from skirmish_gui.model.board.table import COMPASS, MAX_SIDES, Compass, Player
from skirmish_gui.rules.terrain.editing import size_fault
from skirmish_gui.text import tr
from skirmish_gui.text.words.names import (
    badged_name,
    compass_name,
    in_users_language,
    role_name,
)
from skirmish_gui.ui.core.workspace import Workspace
from skirmish_gui.ui.editor.markings import moved, position_of
from skirmish_gui.ui.editor.selection import Selection
from skirmish_gui.ui.widgets.basic import form, row, set_tip
from skirmish_gui.ui.widgets.fields import Choice, Entry
from skirmish_gui.ui.widgets.length_fields import LengthEntry


class MarkingForm(QWidget):
    def __init__(self, workspace: Workspace, selection: Selection) -> None:
        super().__init__()
        self._workspace = workspace
        self._selection = selection
        unit = workspace.unit
        self.name = Entry()
        self.role = Choice[Role]({role: role_name(role) for role in ROLES}, "zone")
        sides: dict[Player | None, str] = {who: badged_name(None, who) for who in range(MAX_SIDES)}
        self.side = Choice(sides | {None: tr("Any side")}, None)
        self.home = Choice[Compass]({home: compass_name(home) for home in COMPASS}, "north")
        self.across = LengthEntry(0, unit, tr("From the west edge"), signed=True)
        self.down = LengthEntry(0, unit, tr("From the north edge"), signed=True)
        self.zone_depth, self.radius = LengthEntry(0, unit), LengthEntry(0, unit)
        for field in (self.across, self.down):
            set_tip(field, field.accessibleName())

        self.name.entered.connect(lambda: self._set(tr("rename"), name=self.name.text().strip()))
        self.role.activated.connect(
            lambda: self._set(tr("change a region"), role=self.role.value())
        )
        self.side.activated.connect(
            lambda: self._set(tr("change a region"), player=self.side.value())
        )
        self.home.activated.connect(lambda: self._reshape(home=self.home.value()))
        self.across.when_entered(partial(self._move, 0))
        self.down.when_entered(partial(self._move, 1))
        self.zone_depth.when_entered(self._deepen)
        self.radius.when_entered(self._set_radius)
        self._centre = row(self.across, self.down, spacing=6)
        self._form = form(
            (tr("Name"), self.name),
            (tr("Used as"), self.role),
            (tr("Whose"), self.side),
            (tr("Edge or corner"), self.home),
            (tr("Depth"), self.zone_depth),
            (tr("Centre"), self._centre),
            (tr("Radius"), self.radius),
        )
        self.setLayout(self._form)

    def _set(self, label: str, **fields: object) -> None:
        if marked := self._selection.marked:
            self._selection.change_marking(label, replace(marked, **fields))

    def _reshape(self, **fields: object) -> None:
        if isinstance(region := self._selection.marked, Region):
            self._set(tr("change a region"), shape=replace(region.shape, **fields))

    def _deepen(self, depth: float) -> None:
        if depth and (fault := size_fault(depth)):
            raise Refusal(fault)
        self._reshape(depth=depth)

    def _set_radius(self, radius: float) -> None:
        is_marker = isinstance(self._selection.marked, Marker)
        if (radius or not is_marker) and (fault := size_fault(radius)):
            raise Refusal(fault)
        if is_marker:
            self._set(tr("change the markers"), radius=radius)
        else:
            self._reshape(radius=radius)

    def _move(self, axis: int, value: float) -> None:
        layout = self._selection.layout
        if marked := self._selection.marked:
            x, y = position_of(layout, marked)
            self._selection.change_marking(
                tr("move"), moved(layout, marked, (x, value) if axis else (value, y))
            )

    def show_marked(self, marked: Region | Marker) -> None:
        unit, shape = self._workspace.unit, marked.shape if isinstance(marked, Region) else None
        x, y = position_of(self._selection.layout, marked)
        self.name.show_text(in_users_language(marked.name))
        self.across.show_length(x, unit)
        self.down.show_length(y, unit)
        home = marked.home if isinstance(marked, Region) else None
        if isinstance(marked, Region):
            self.role.set_value(marked.role)
            self.side.set_value(marked.player)
            self.home.set_value(home or "north")
        if isinstance(shape, Border):
            self.zone_depth.show_length(shape.depth, unit)
        if isinstance(round_thing := shape or marked, Circle | Marker):
            self.radius.show_length(round_thing.radius, unit)
        shown: list[tuple[QWidget | QLayout, bool]] = [
            (self.role, shape is not None),
            (self.side, shape is not None),
            (self.home, home is not None),
            (self.zone_depth, isinstance(shape, Border)),
            (self._centre, home is None),
            (self.radius, isinstance(round_thing, Circle | Marker)),
        ]
        for field, visible in shown:
            self._form.setRowVisible(field, visible)
