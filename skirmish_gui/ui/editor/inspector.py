"""Exact figures and actions for whatever is selected."""

from collections.abc import Callable

from msgspec.structs import replace
from PySide6.QtWidgets import QLayout, QWidget

from skirmish_gui.model.basics.faults import Refusal
from skirmish_gui.model.basics.units import parse_length
from skirmish_gui.model.board.layout import Note
from skirmish_gui.model.board.region import Marker, Region
from skirmish_gui.model.terrain.kinds import KINDS, PLAIN_KIND
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.rules.terrain import editing
from skirmish_gui.text import tr
from skirmish_gui.text.words.lengths import number
from skirmish_gui.text.words.names import in_users_language, kind_name, size_name
from skirmish_gui.ui.core.workspace import Workspace
from skirmish_gui.ui.editor.marking_form import MarkingForm
from skirmish_gui.ui.editor.selection import Selection
from skirmish_gui.ui.widgets.basic import (
    Button,
    CachedPart,
    Label,
    column,
    form,
    grid,
    heading,
    row,
    set_tip,
)
from skirmish_gui.ui.widgets.fields import Entry
from skirmish_gui.ui.widgets.length_fields import HeightEntry, LengthEntry, SizeEntries
from skirmish_gui.ui.widgets.terrain_fields import SpeciesChoice, TraitChoices, kind_choice

_LONGEST_NOTE = 2_000


class PieceForm(QWidget):
    def __init__(self, workspace: Workspace, selection: Selection) -> None:
        super().__init__()
        self._workspace, self._selection = workspace, selection
        unit = workspace.unit
        self.name, self.kind, self.angle = Entry(), kind_choice(PLAIN_KIND), Entry(name=tr("Angle"))
        self.across = LengthEntry(0, unit, tr("From the west edge"), signed=True)
        self.down = LengthEntry(0, unit, tr("From the north edge"), signed=True)
        self.sides = SizeEntries(unit, self._resize)
        self.own_height = HeightEntry(lambda own: self._set(tr("change the height"), height=own))
        self.species = SpeciesChoice()
        self.kind.setAccessibleName(tr("Kind"))
        self.species.setAccessibleName(tr("Species"))
        self._traits = TraitChoices()
        self.sight, self.going = self._traits.sight, self._traits.going
        self._size_class = Label(role="muted", wrap=False)
        for field in (self.across, self.down, self.sides.first, self.sides.second, self.species):
            set_tip(field, field.accessibleName())
        self.name.entered.connect(lambda: self._set(tr("rename"), name=self.name.text().strip()))
        self.kind.activated.connect(
            lambda: self._set(tr("change the kind"), kind=self.kind.value())
        )
        self.species.activated.connect(
            lambda: self._set(tr("change the species"), species=self.species.value())
        )
        self.sight.activated.connect(
            lambda: self._set(tr("change traits"), sight=self.sight.value())
        )
        self.going.activated.connect(
            lambda: self._set(tr("change traits"), going=self.going.value())
        )
        self.angle.entered.connect(self._turn)
        self.across.when_entered(
            lambda x: self._change(tr("move"), lambda p: p.centred_on((x, p.centroid[1])))
        )
        self.down.when_entered(
            lambda y: self._change(tr("move"), lambda p: p.centred_on((p.centroid[0], y)))
        )
        kind_and_species = row(self.kind, self.species, spacing=6)
        kind_and_species.setStretch(0, 1)
        kind_and_species.setStretch(1, 2)
        fields = form(
            (tr("Name"), self.name),
            (tr("Kind"), kind_and_species),
            (tr("Centre"), row(self.across, self.down, spacing=6)),
            (tr("Size"), row(self.sides.first, self.sides.second, self._size_class, spacing=6)),
            (tr("Height"), self.own_height),
            (tr("Angle"), self.angle),
            (tr("Sight"), self.sight),
            (tr("Going"), self.going),
        )
        self.setLayout(fields)

    def _change(self, label: str, rework: Callable[[Piece], Piece]) -> None:
        self._selection.change(label, rework)
        if self._selection.pieces:
            self.show_piece(self._selection.pieces[0])

    def _set(self, label: str, **fields: object) -> None:
        self._change(label, lambda piece: replace(piece, **fields))

    def _turn(self) -> None:
        text = self.angle.text().strip().removesuffix("°").replace("−", "-")
        try:
            degrees = parse_length(text.removeprefix("-")) * (-1 if text.startswith("-") else 1)
        except Refusal:
            self.angle.flag(tr("Type an angle in degrees, clockwise."))
        else:
            self._change(tr("turn"), lambda piece: piece.centred_on(piece.centroid, degrees))

    def _resize(self) -> None:
        (length, width), table = self.sides.value(), self._selection.layout.table

        def resized(piece: Piece) -> Piece:
            if piece.line and width != piece.line.width:
                return editing.widened(piece, width, table)
            return editing.resized(piece, length, width)

        self._change(tr("resize"), resized)

    def show_piece(self, piece: Piece) -> None:
        unit, usual = self._workspace.unit, self._selection.layout.house_rules.traits_of(piece.kind)
        self.name.show_text(in_users_language(piece.name))
        self.name.setPlaceholderText(kind_name(piece.kind))
        self.kind.set_value(piece.kind)
        self.species.show_species(piece.species, piece.name)
        self.species.setVisible(KINDS[piece.kind].has_species)
        self.across.show_length(piece.centroid[0], unit)
        self.down.show_length(piece.centroid[1], unit)
        width = piece.line.width if piece.line else piece.footprint.width
        self.sides.show_size(piece.footprint.length, width, unit)
        self.own_height.show_height(piece.height, KINDS[piece.kind].height * piece.scale, unit)
        self._size_class.setText(size_name(piece.size))
        self.angle.show_text(f"{number(piece.angle)}°")
        self._traits.show_traits(usual, piece.sight, piece.going)
        for field in (self.across, self.down, self.angle):
            field.setEnabled(not piece.locked)
        self.sides.set_enabled(not piece.locked and not piece.keeps_its_shape)


class Inspector(QWidget):
    def __init__(self, workspace: Workspace, selection: Selection) -> None:
        super().__init__()
        self._selection = selection
        self._heading, self._actions = heading(""), CachedPart()
        self.piece = PieceForm(workspace, selection)
        self.marking = MarkingForm(workspace, selection)
        self.note = Entry(name=tr("The note's text"))
        self.note.limit_to(_LONGEST_NOTE)
        self.note.entered.connect(self._reword)
        self.setLayout(column(self._heading, self.piece, self.marking, self.note, self._actions))

    def _reword(self) -> None:
        marked, text = self._selection.marked, self.note.text().strip()
        if isinstance(marked, Note) and text:
            self._selection.change_marking(tr("reword a note"), replace(marked, text=text))

    def refresh(self) -> None:
        selection = self._selection
        pieces, marked, offers = selection.pieces, selection.marked, selection.offers()
        self.setHidden(not offers)
        self.piece.setHidden(len(pieces) != 1)
        self.note.setVisible(isinstance(marked, Note))
        self.marking.setVisible(isinstance(marked, Region | Marker))
        title = tr("%n piece(s) selected", None, len(pieces))
        if len(pieces) == 1:
            self.piece.show_piece(pieces[0])
        elif isinstance(marked, Note):
            title = tr("Note")
            self.note.show_text(marked.text)
        elif marked:
            title = tr("Region") if isinstance(marked, Region) else tr("Marker")
            self.marking.show_marked(marked)
        self._heading.setText(title.upper())

        def build() -> QLayout:
            buttons = [Button(text, action) for text, action, _ in offers]
            for button, (_, _, applies) in zip(buttons, offers, strict=True):
                button.setEnabled(applies)
            return grid(buttons, 3, spacing=5)

        self._actions.show_for([(text, applies) for text, _, applies in offers], build)
