"""The options of an export. Only those of the chosen form are shown."""

import math
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QWidget

from skirmish_gui.export import FORMS, ExportOptions
from skirmish_gui.export.options import (
    MAX_PICTURE_PIXELS,
    MIN_PICTURE_PIXELS,
    PAPERS,
    SEAT_TURNS,
    SIMULATOR_PIXELS,
    View,
)
from skirmish_gui.export.resolution import most_pixels_an_inch
from skirmish_gui.model.board.table import EDGES, Edge, Table
from skirmish_gui.text import tr
from skirmish_gui.text.words.names import compass_name
from skirmish_gui.ui.output.kit_fields import KitPieces
from skirmish_gui.ui.widgets.basic import (
    Button,
    Label,
    column,
    form,
    framed,
    grid,
    heading,
    row,
    set_tip,
    tick_box,
)
from skirmish_gui.ui.widgets.fields import Choice, Count, Entry, Segments, decimal_field
from skirmish_gui.ui.widgets.length_fields import diagonal_field

_PRINT_SHOP_PIXELS = 150
_SCREENS = ((1920, 1080), (2560, 1440), (3840, 2160))


def line_art_box(ticked: bool) -> QCheckBox:
    return tick_box(tr("Line art, to save ink"), ticked)


class MatFields(QWidget):
    """Its use gives the number of pixels an inch, which can also be typed."""

    def __init__(self, table: Table) -> None:
        super().__init__()
        self._table = table
        self.pixels = decimal_field(1, most_pixels_an_inch(table), 1)
        self._size = Label(role="muted")
        uses = {
            "simulator": "Tabletop Simulator",
            "shop": tr("A print shop"),
            "screen": tr("A flat screen"),
        }
        self.use, self.diagonal = Choice(uses, "simulator"), diagonal_field()
        self.screen_size = Choice({size: "{} × {}".format(*size) for size in _SCREENS}, _SCREENS[0])
        self._rows = form(
            (tr("For"), self.use),
            (tr("Diagonal"), self.diagonal),
            (tr("Screen"), self.screen_size),
            (tr("Pixels an inch"), self.pixels),
        )
        self.setLayout(column(self._rows, self._size, spacing=4))
        for signal in (self.use.activated, self.screen_size.activated, self.diagonal.valueChanged):
            signal.connect(self._follow_use)
        self.pixels.valueChanged.connect(self._show_size)
        self._follow_use()

    def _follow_use(self) -> None:
        use, longer = self.use.value(), max(self._table.width, self._table.depth)
        for field in (self.diagonal, self.screen_size):
            self._rows.setRowVisible(field, use == "screen")
        on_screen = math.hypot(*self.screen_size.value()) / self.diagonal.value()
        usual = {"simulator": SIMULATOR_PIXELS // longer, "shop": _PRINT_SHOP_PIXELS}
        self.pixels.setValue(usual.get(use, on_screen))
        self._show_size()

    def _show_size(self) -> None:
        pixels = self.pixels.value()
        width, height = round(self._table.width * pixels), round(self._table.depth * pixels)
        said = tr("{width} × {height} pixels").format(width=width, height=height)
        if self.use.value() == "simulator" and max(width, height) > SIMULATOR_PIXELS:
            advice = tr("Tabletop Simulator advises at most {most} a side.").format(
                most=SIMULATOR_PIXELS
            )
            said = f"{said}. {advice}"
        self._size.setText(said)


class OptionFields(QWidget):
    changed = Signal()
    edge_named = Signal(int)

    def __init__(self, last: ExportOptions, title: str, table: Table, view: View) -> None:
        super().__init__()
        self.title, self.paper = Entry(title), Choice(PAPERS, last.paper)
        self.line_art = line_art_box(last.line_art)
        self.view = Segments[View]({"plan": tr("Plan"), "diorama": tr("Diorama")}, view)
        self.pixels = Count(MIN_PICTURE_PIXELS, MAX_PICTURE_PIXELS, last.picture_pixels)
        set_tip(self.pixels, tr("The longer side of a PNG or JPEG."))
        ways = {True: tr("Pages to swipe"), False: tr("One tall picture")}
        self.phone_pages = Choice(ways, True)
        self.mat = MatFields(table)
        self.kit_pieces = KitPieces()
        self.ticks = {
            "zones": tick_box(tr("Zones"), True),
            "grid": tick_box(tr("Grid"), True),
            "markers": tick_box(tr("Markers"), True),
            "photos": tick_box(tr("Photographs"), True),
            "terrain_only": tick_box(tr("Leave the dice for the night")),
            "templates": tick_box(tr("Add full-size templates")),
            "slips": tick_box(tr("Add secret tasks on slips")),
            "bands": tick_box(tr("Add the bands, as folded figures")),
            "flat_ground": tick_box(tr("Flat ground: roads, water, fields"), True),
        }
        self.edges = [
            Entry(name, compass_name(edge), compass_name(edge))
            for edge, name in zip(EDGES, table.edge_names, strict=True)
        ]
        for index, edge in enumerate(self.edges):
            edge.entered.connect(partial(self.edge_named.emit, index))
            set_tip(edge, tr("Name this edge as the room knows it: “window side”."))
        self.seat = Choice[Edge]({"south": ""}, "south")
        set_tip(self.seat, tr("The edge where you stand. It is at the bottom of the map."))
        self.name_seats()
        ticked = (box.clicked for box in self.ticks.values())
        chosen = (each.activated for each in (self.paper, self.seat, self.phone_pages))
        for signal in (*chosen, self.line_art.clicked, self.view.picked, *ticked):
            signal.connect(self.changed)
        self.kit_pieces.changed.connect(self.changed)
        self._edge_names = framed(
            column(heading(tr("Names of the edges")), grid(self.edges, 2, spacing=6), spacing=4)
        )
        self._name_edges = Button(tr("Name the edges"), self._ask_edge_names, "link")
        self._edge_names.setHidden(not any(table.edge_names))
        self._name_edges.setHidden(any(table.edge_names))
        edges = column(row(self._name_edges, None), self._edge_names, spacing=0)
        labelled: dict[str, tuple[str, QWidget]] = {
            "title": (tr("Title"), self.title),
            "paper": (tr("Paper"), self.paper),
            "phone_pages": (tr("As"), self.phone_pages),
            "view": (tr("View"), self.view),
            "seat": (tr("Your edge"), self.seat),
            "picture_pixels": (tr("Pixels"), self.pixels),
        }
        self._rows = form(*labelled.values())
        whole: dict[str, QWidget] = {
            "pixels_an_inch": self.mat,
            "line_art": self.line_art,
            **self.ticks,
            "left_out": self.kit_pieces,
            "edges": framed(edges),
        }
        for widget in whole.values():
            self._rows.addRow(widget)
        self._fields = {name: widget for name, (_, widget) in labelled.items()} | whole
        self.setLayout(self._rows)

    def _ask_edge_names(self) -> None:
        self._name_edges.hide()
        self._edge_names.show()
        self.edges[0].setFocus()

    def name_seats(self) -> None:
        """They go by the names that are typed for the edges."""
        typed = {edge: entry.text().strip() for edge, entry in zip(EDGES, self.edges, strict=True)}
        names = {seat: typed[seat] or compass_name(seat) for seat in SEAT_TURNS}
        self.seat.set_options(names, self.seat.value())

    def show_for(self, name: str, *, has_photos: bool, has_dice: bool, is_pack: bool) -> None:
        form = FORMS[name]
        shown = set(form.asks)
        if form.on_paper or name == "phone":
            shown.add("title")
        if not has_photos:
            shown.discard("photos")
        if not has_dice:
            shown.discard("terrain_only")
        if is_pack:
            shown.discard("phone_pages")
        if form.is_diorama:
            shown.discard("view")
        for option, field in self._fields.items():
            self._rows.setRowVisible(field, option in shown)

    def options(self, name: str) -> ExportOptions:
        """What the form does not ask about is as usual."""
        self.pixels.interpretText()
        self.mat.pixels.interpretText()
        asks = FORMS[name].asks
        chosen: dict[str, object] = {
            **{option: box.isChecked() for option, box in self.ticks.items()},
            "line_art": self.line_art.isChecked(),
            "view": self.view.value(),
            "seat": self.seat.value(),
            "phone_pages": self.phone_pages.value(),
            "left_out": self.kit_pieces.left_out(),
        }
        usual = ExportOptions(
            form=name,
            paper=self.paper.value(),
            picture_pixels=self.pixels.value(),
            pixels_an_inch=self.mat.pixels.value(),
        )
        return replace(usual, **{option: chosen[option] for option in asks if option in chosen})
