"""The buttons that add a region, a marker or a note to a table."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from skirmish_gui.model.board.layout import Note
from skirmish_gui.model.board.region import Border, Circle, Half, Marker, RegionShape
from skirmish_gui.model.board.table import ZONE_DEPTHS, HomeType
from skirmish_gui.rules.terrain.region_editing import new_region, with_standard_zones
from skirmish_gui.text import tr
from skirmish_gui.ui.editor.selection import Selection
from skirmish_gui.ui.widgets.basic import Button, add_entry, column, heading, menu_button, row

_CIRCLE_RADIUS = 4.0


class MarkingButtons(QWidget):
    def __init__(
        self, selection: Selection, on_note: Callable[[], None], draw_polygon: Callable[[], None]
    ) -> None:
        super().__init__()
        self._selection, self._on_note, self._draw_polygon = selection, on_note, draw_polygon
        buttons = (
            menu_button(tr("Zone", "to add"), self._fill_regions),
            Button(tr("Marker"), self._add_marker),
            Button(tr("Note"), self._add_note),
        )
        self.setLayout(column(heading(tr("Mark out")), row(*buttons, spacing=5), spacing=5))

    def _set_zones(self, home_type: HomeType) -> None:
        zoned = with_standard_zones(self._selection.layout, home_type)
        self._selection.commit(tr("change the zones"), zoned)

    def _add_region(self, shape: RegionShape) -> None:
        self._selection.add_marking(tr("add a region"), new_region(self._selection.layout, shape))

    def _fill_regions(self, menu: QMenu) -> None:
        table = self._selection.layout.table
        add_entry(menu, tr("Zones on two opposite edges"), partial(self._set_zones, "edges"))
        add_entry(menu, tr("Zones in two opposite corners"), partial(self._set_zones, "corners"))
        menu.addSeparator()
        shapes: dict[str, RegionShape] = {
            tr("A strip along an edge"): Border("north", ZONE_DEPTHS["edges"] * table.scale),
            tr("A corner"): Border("north-west", ZONE_DEPTHS["corners"] * table.scale),
            tr("Half of the table"): Half("north"),
            tr("A circle"): Circle(table.centre, _CIRCLE_RADIUS * table.scale),
        }
        for name, shape in shapes.items():
            add_entry(menu, name, partial(self._add_region, shape))
        add_entry(menu, tr("A polygon: click its corners"), self._draw_polygon)

    def _add_marker(self) -> None:
        layout = self._selection.layout
        (x, y) = layout.table.centre
        count = len(layout.markers)
        marker = Marker((x + 2 * (count % 4), y + 2 * (count // 4 % 4)))
        self._selection.add_marking(tr("change the markers"), marker)

    def _add_note(self) -> None:
        layout = self._selection.layout
        (x, y) = layout.table.centre
        count = len(layout.notes)
        self._selection.add_marking(
            tr("add a note"), Note(tr("Note"), (x, y - 2 - 1.5 * (count % 4)))
        )
        self._on_note()
