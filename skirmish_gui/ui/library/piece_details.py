"""All that can be said of the selected entries of My terrain."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QScrollArea, QWidget

from skirmish_gui.drawing.theme import Theme
from skirmish_gui.model.basics.faults import Refusal
from skirmish_gui.model.basics.units import Unit
from skirmish_gui.model.terrain.collection import MAX_QUANTITY, FootprintShape, OwnedPiece
from skirmish_gui.model.terrain.kinds import AREAS, DEFAULT_TRAITS, KINDS, Area
from skirmish_gui.model.terrain.sections import LEAST_BEND, MOST_BEND
from skirmish_gui.rules.validity import piece_fault
from skirmish_gui.text import tr
from skirmish_gui.text.words.faults import explain, explain_all
from skirmish_gui.text.words.names import area_name, size_name
from skirmish_gui.ui.library.outline_pad import OutlinePad
from skirmish_gui.ui.library.piece_edits import NEW_KIND, as_its_name_tells, of_kind, reshaped
from skirmish_gui.ui.library.piece_words import shape_names
from skirmish_gui.ui.library.shelf_draft import ShelfDraft
from skirmish_gui.ui.widgets.basic import (
    Button,
    Label,
    column,
    form,
    framed,
    row,
    scrolling,
    set_tip,
    tick_box,
)
from skirmish_gui.ui.widgets.fields import Choice, Count, Entry
from skirmish_gui.ui.widgets.length_fields import HeightEntry, SizeEntries
from skirmish_gui.ui.widgets.terrain_fields import SpeciesChoice, TraitChoices, kind_choice

_PANEL_MARGINS = 50


class PieceDetails(QWidget):
    """With several pieces it shows what they can share, and a change is made to them all."""

    photograph_wanted = Signal()
    outline_begun = Signal()
    objected = Signal(str)  # with what is wrong, or "" once nothing is

    def __init__(
        self, draft: ShelfDraft, theme: Theme, unit: Unit, *, photographs: bool = True
    ) -> None:
        super().__init__()
        self._draft, self._unit = draft, unit
        self._pieces: list[OwnedPiece] = []
        self.name = Entry()
        self.kind = kind_choice(NEW_KIND)
        self.species = SpeciesChoice()
        self.quantity = Count(0, MAX_QUANTITY, 1)
        self.shape = Choice[FootprintShape](shape_names(), "rectangle")
        self.sides = SizeEntries(unit, self._resize)
        self.angle = Count(LEAST_BEND, MOST_BEND, 90, tr("Angle"))
        self.angle.setSuffix("°")
        self.own_height = HeightEntry(lambda own: self._set(height=own))
        self.areas = {
            area: tick_box(area_name(area), on_click=partial(self._set_area, area))
            for area in AREAS
        }
        self.size_class = Label(wrap=False)
        self.traits = TraitChoices()
        self.pad = OutlinePad(theme, unit)
        self._lay_out(photographs)
        self.name.entered.connect(self._take_name)
        self.kind.activated.connect(self._set_kind)
        self.quantity.valueChanged.connect(lambda count: self._set(quantity=count))
        self.shape.activated.connect(self._set_shape)
        self.angle.valueChanged.connect(self._set_angle)
        self.pad.drawn.connect(self._take_outline)
        for field, choice in self._plain_choices().items():
            choice.activated.connect(partial(self._take_choice, field))

    def _plain_choices(self) -> dict[str, Choice[Any]]:
        return {"species": self.species, "sight": self.traits.sight, "going": self.traits.going}

    def _lay_out(self, photographs: bool) -> None:
        set_tip(
            self.kind,
            tr("For a kind of your own, pick the one that it is like, and set its traits."),
        )
        for box in self.areas.values():
            box.setMinimumHeight(28)  # level with its label
        self._size_row = framed(row(self.sides.first, self.sides.second, spacing=6))
        self._fields = form(
            (tr("Name"), self.name),
            (tr("Kind"), self.kind),
            (tr("Species"), self.species),
            (tr("Owned"), self.quantity),
            (tr("Footprint"), self.shape),
            (tr("Size"), self._size_row),
            (tr("Angle"), self.angle),
            (tr("Height"), self.own_height),
            (tr("Class"), self.size_class),
            (tr("Dealt in"), row(*self.areas.values(), None, spacing=6)),
            (tr("Sight"), self.traits.sight),
            (tr("Going"), self.traits.going),
        )
        self._no_photo = Button(tr("Remove the photograph"), self._remove_photo, "link")
        photo = Button(tr("Photograph…"), self.photograph_wanted.emit, "link")
        self._pad_help = Label(
            tr("Click each corner in turn. Drag to move one; right-click removes it."), "muted"
        )
        links = framed(row(None, self._no_photo, photo))
        self._footprint = framed(column(links, self._pad_help, row(None, self.pad), spacing=4))
        links.setHidden(not photographs)
        self._about = Label(role="strong")
        self._form = framed(self._fields)
        self.setLayout(column(self._about, self._form, self._footprint, None))

    def in_panel(self) -> QScrollArea:
        panel = scrolling(column(self))
        panel.setFixedWidth(self.pad.width() + _PANEL_MARGINS)
        # Queued, so that the fields above the pad have taken their places.
        show_pad = partial(panel.ensureWidgetVisible, self.pad)
        self.outline_begun.connect(show_pad, Qt.ConnectionType.QueuedConnection)
        return panel

    def begin_typing(self) -> None:
        (self.name if len(self._pieces) == 1 else self.kind).setFocus()
        self.name.selectAll()

    def show_pieces(self, pieces: list[OwnedPiece]) -> None:
        """What it has just changed itself is not shown again, which would disturb the typing."""
        if pieces != self._pieces or not pieces:
            self._pieces = pieces
            self._fill()

    def _fill(self) -> None:
        pieces, is_one = self._pieces, len(self._pieces) == 1
        self._form.setVisible(bool(pieces))
        self._footprint.setVisible(is_one)
        if not pieces:
            self._about.say(tr("Select a piece to see its details."))
            return
        self._about.say("" if is_one else tr("Selected: {count}").format(count=len(pieces)))
        for field in (self.name, self.quantity, self._size_row, self.size_class):
            self._fields.setRowVisible(field, is_one)
        self._fields.setRowVisible(self.angle, all(owned.shape == "bend" for owned in pieces))
        has_species = all(KINDS[owned.kind].has_species for owned in pieces)
        self._fields.setRowVisible(self.species, has_species)
        self._fill_shared(pieces[0])
        if is_one:
            self._fill_one(pieces[0])

    def _differ_in(self, field: str) -> bool:
        return len({getattr(owned, field) for owned in self._pieces}) > 1

    def _fill_shared(self, first: OwnedPiece) -> None:
        self.kind.set_value(first.kind)
        self.species.show_species(first.species, first.name if len(self._pieces) == 1 else None)
        self.shape.set_value(first.shape)
        self.angle.show_value(round(first.section.angle) if first.section else 90)
        usual = None if self._differ_in("kind") else DEFAULT_TRAITS[first.kind]
        self.traits.show_traits(usual, first.sight, first.going)
        choices: dict[str, Choice[Any]] = {"kind": self.kind, "shape": self.shape}
        for field, choice in (choices | self._plain_choices()).items():
            if self._differ_in(field):
                choice.setPlaceholderText(tr("various"))
                choice.setCurrentIndex(-1)
        height = None if self._differ_in("height") else first.height
        self.own_height.show_height(height, KINDS[first.kind].height, self._unit)
        if len({owned.as_piece(0).standing_height for owned in self._pieces}) > 1:
            self.own_height.setPlaceholderText(tr("various"))
        for area, box in self.areas.items():
            dealt = {area in owned.areas for owned in self._pieces}
            box.setTristate(False)
            box.setChecked(all(dealt))
            if len(dealt) > 1:
                box.setCheckState(Qt.CheckState.PartiallyChecked)

    def _fill_one(self, owned: OwnedPiece) -> None:
        self.name.show_text(owned.name)
        self.quantity.show_value(owned.quantity)
        self.sides.show_size(*owned.sides, self._unit)
        self.sides.set_enabled(owned.shape != "outline")
        self._no_photo.setVisible(bool(owned.photo))
        self._show_footprint()

    def _show_footprint(self) -> None:
        owned = self._pieces[0]
        is_clicked_out = owned.shape == "outline" and not owned.photo
        self.size_class.setText(size_name(owned.size_at(1)))
        self._pad_help.setVisible(is_clicked_out)
        self.pad.show_piece(owned.as_piece(0), editable=is_clicked_out)

    def _change(self, pieces: Iterable[OwnedPiece]) -> None:
        self._pieces = list(pieces)
        self.objected.emit("")
        self._draft.change(self._pieces)

    def _set(self, **fields: object) -> None:
        self._change(replace(owned, **fields) for owned in self._pieces)

    def _attempt(self, change: Callable[[], object]) -> None:
        try:
            change()
        except Refusal as refusal:
            self.objected.emit(explain_all(refusal, self._unit))

    def _take_choice(self, field: str, _: int) -> None:
        self._set(**{field: self._plain_choices()[field].value()})
        self._fill()

    def _rename(self) -> None:
        """Raises Refusal."""
        old = self._pieces[0]
        if (name := self.name.text().strip()) != old.name.strip():
            new = replace(old, name=name)
            is_new = old.name in self._draft.unnamed and old.kind == NEW_KIND
            self._draft.rename(old.name, as_its_name_tells(new) if is_new else new)

    def _take_name(self) -> None:
        with self.name.flagging_refusal(self._unit):
            self._rename()

    def _set_kind(self) -> None:
        kind, first = self.kind.value(), self._pieces[0]
        if len(self._pieces) == 1 and first.name in self._draft.unnamed and kind != first.kind:
            name = self._draft.name_for_now(kind)
            self._draft.rename(first.name, replace(of_kind(first, kind), name=name))
        else:
            self._change(of_kind(owned, kind) for owned in self._pieces)
            self._fill()

    def _set_area(self, area: Area, ticked: bool) -> None:
        def dealt_in(owned: OwnedPiece) -> tuple[Area, ...]:
            areas = {*owned.areas, area} if ticked else {*owned.areas} - {area}
            return tuple(each for each in AREAS if each in areas)

        self.areas[area].setTristate(False)
        self._change(replace(owned, areas=dealt_in(owned)) for owned in self._pieces)

    def _reshape(self, shape: FootprintShape, angle: float | None = None) -> None:
        """Raises Refusal."""
        if len(self._pieces) > 1:
            self._change(reshaped(owned, shape, owned.sides, angle) for owned in self._pieces)
            return
        self._change([reshaped(self._pieces[0], shape, self.sides.value(), angle)])
        self._show_footprint()

    def _resize(self) -> None:
        """Raises Refusal."""
        self._reshape(self._pieces[0].shape)

    def _set_angle(self, angle: int) -> None:
        self._attempt(partial(self._reshape, "bend", float(angle)))

    def _set_shape(self) -> None:
        shape = self.shape.value()
        if all(owned.shape == shape for owned in self._pieces):
            return
        if shape == "outline":
            self._set(shape=shape, section=None)
        else:
            self._attempt(partial(self._reshape, shape))
        self._fill()
        if len(self._pieces) == 1 and self.pad.most_points:
            self.pad.begin_outline()
            self.outline_begun.emit()

    def _remove_photo(self) -> None:
        self._set(photo="")
        self._fill()

    def _drawn(self) -> OwnedPiece:
        return replace(self._pieces[0], outline=tuple(self.pad.points))

    def _take_outline(self) -> None:
        drawn = self._drawn()
        if fault := piece_fault(drawn.as_piece(0)):
            self.objected.emit(explain(fault) if len(drawn.outline) > 3 else "")
            return
        self._change([drawn])
        self.sides.show_size(*drawn.sides, self._unit)
        self.size_class.setText(size_name(drawn.size_at(1)))

    def require_taken(self) -> None:
        """What was typed or drawn, but refused, must not be passed over. Raises Refusal."""
        if len(self._pieces) != 1:
            return
        self._rename()
        owned = self._pieces[0]
        if owned.shape != "outline":
            if sorted(self.sides.value()) != sorted(owned.sides):
                self._resize()
            if owned.section and self.angle.value() != round(owned.section.angle):
                self._reshape(owned.shape, float(self.angle.value()))
        elif self.pad.points and (fault := piece_fault(self._drawn().as_piece(0))):
            raise Refusal(fault)
