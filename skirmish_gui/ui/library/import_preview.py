"""Shows how a terrain list was read, and lets the user correct its unit and its encoding."""

import codecs
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtWidgets import QAbstractItemView, QTableView, QWidget

from skirmish_gui.model.basics.faults import Fault, Refusal
from skirmish_gui.model.basics.units import AnyUnit, Unit
from skirmish_gui.model.terrain.collection import Collection, OwnedPiece
from skirmish_gui.storage.files import FileFault
from skirmish_gui.storage.terrain_list import TerrainList, read_terrain_list
from skirmish_gui.storage.terrain_list.faults import ListFault
from skirmish_gui.storage.terrain_list.importing import Outcome, import_into
from skirmish_gui.text import tr
from skirmish_gui.text.words.faults import explain
from skirmish_gui.text.words.lengths import by
from skirmish_gui.text.words.names import kind_name
from skirmish_gui.ui.core.preferences import Preferences, unit_names
from skirmish_gui.ui.library.piece_words import outcome_lines
from skirmish_gui.ui.library.shelf_listing import style_as_list
from skirmish_gui.ui.widgets import dialogs
from skirmish_gui.ui.widgets.basic import Label, column, framed, restyle, row, scrolling, tick_box
from skirmish_gui.ui.widgets.fields import Choice

Index = QModelIndex | QPersistentModelIndex

_NO_PARENT = QModelIndex()
_GUESS_NOTICES = (ListFault.GUESSED_ENCODING, ListFault.GUESSED_NAMES)
_WRONG_UNIT_SIGNS = (ListFault.SIDE_LIMITS, ListFault.OUTLINE_DIFFERS)
_CHOICE_WIDTH = 290
_CHANGES_WIDTH = 420
_NOTICES_HEIGHT = 100


def _encoding_names() -> dict[str, str]:
    """By Python's own name for each."""
    scripts = {
        tr("Western European"): {"cp1252": "Windows-1252", "mac-roman": "Mac", "cp850": "DOS"},
        tr("Central European"): {"cp1250": "Windows-1250", "iso8859-2": "ISO-8859-2"},
        tr("Cyrillic"): {
            "cp1251": "Windows-1251",
            "koi8-r": "KOI8-R",
            "mac-cyrillic": "Mac",
            "cp866": "DOS",
        },
        tr("Baltic"): {"cp1257": "Windows-1257"},
        tr("Greek"): {"cp1253": "Windows-1253"},
        tr("Turkish"): {"cp1254": "Windows-1254"},
        tr("Hebrew"): {"cp1255": "Windows-1255"},
        tr("Arabic"): {"cp1256": "Windows-1256"},
        tr("Japanese"): {"cp932": "Shift JIS", "euc_jp": "EUC-JP"},
        tr("Chinese"): {"gb18030": "GB18030", "cp950": "Big5"},
        tr("Korean"): {"cp949": "Windows-949"},
        tr("Unicode"): {"utf-8": "UTF-8"},
    }
    return {
        codec: f"{script} ({name})"
        for script, names in scripts.items()
        for codec, name in names.items()
    }


def _innermost(fault: Fault) -> Fault:
    inner = fault.facts.get("fault")
    return _innermost(inner) if isinstance(inner, Fault) else fault


def _urgency(outcome: Outcome) -> tuple[bool, ...]:
    """What is removed comes first, then what is changed, then what is new."""
    old, _, new = outcome
    return new is not None, old == new or old is None, not outcome.keeps_tracing, old is not None


class _Row(NamedTuple):
    piece: OwnedPiece
    changes: list[str]


class _PieceModel(QAbstractTableModel):
    """Words only the rows in view, so that the longest list shows at once."""

    def __init__(self, parent: QWidget, unit: Unit) -> None:
        super().__init__(parent)
        self._unit = unit
        self._titles = (tr("Name"), tr("Kind"), tr("Size"), tr("Owned"), tr("What changes"))
        self.rows: list[_Row] = []

    def set_rows(self, rows: list[_Row]) -> None:
        self.beginResetModel()
        self.rows = rows
        self.endResetModel()

    def rowCount(self, parent: Index = _NO_PARENT) -> int:
        return len(self.rows)

    def columnCount(self, parent: Index = _NO_PARENT) -> int:
        return len(self._titles)

    def headerData(self, section: int, _: Qt.Orientation, role: int = 0) -> str | None:
        shown = role == Qt.ItemDataRole.DisplayRole and section < len(self._titles)
        return self._titles[section] if shown else None

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role != Qt.ItemDataRole.DisplayRole:
            return None
        piece, changes = self.rows[index.row()]
        size = by(*piece.sides, self._unit)
        cells = piece.name, kind_name(piece.kind), size, str(piece.quantity), "\n".join(changes)
        return cells[index.column()]


class ImportPreview(dialogs.Dialog):
    """`shelf` is what the user owns already. After `run`, `pieces` is what it becomes."""

    def __init__(
        self, parent: QWidget, preferences: Preferences, path: Path, shelf: Collection
    ) -> None:
        super().__init__(parent, preferences, tr("Import a terrain list"))
        self._path, self._shelf = path, shelf
        self._chosen_encoding: str | None = None
        self._list = TerrainList((), ())
        self.pieces = shelf

        self._model = _PieceModel(self, self.unit)
        self.listing = self._make_listing()
        self._count, self._effect = Label(role="muted", wrap=False), Label()
        self._messages = Label()
        self._messages.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._message_area = scrolling(column(self._messages, None))

        units: dict[AnyUnit, str] = dict(unit_names().items())
        units["mm"] = tr("Millimetres")
        # Inches whatever the window shows, so that one file gives one shelf here and in a terminal.
        self.unit_choice = Choice[AnyUnit](units, "in")
        self.unit_choice.activated.connect(self._read)
        self._unit_row = self._choice_card(
            Label(tr("Sizes with no unit are read as:")), self.unit_choice
        )
        self.encoding_choice = Choice[str]({}, "")
        self.encoding_choice.activated.connect(self._choose_encoding)
        self._encoding_row = self._choice_card(
            Label(tr("The encoding is a guess. Change it if names look garbled:")),
            self.encoding_choice,
        )
        modes = {False: tr("Add to my terrain"), True: tr("Replace my terrain")}
        self.mode_choice = Choice(modes, False)
        self.mode_choice.activated.connect(self._show_effect)
        self._mode_row = self._choice_card(self._effect, self.mode_choice)
        self.mode_choice.setAccessibleName(tr("My terrain"))
        self.untrace = tick_box(
            tr("Replace traced footprints with the list's"), on_click=lambda _: self._show_effect()
        )

        name = Label(path.name, "title")
        title = row(name, self._count, stretch=name)
        questions = (self._unit_row, self._encoding_row)
        results = (self.listing, self._message_area, self.untrace, self._mode_row)
        self.lay_out(title, *questions, *results, accept=tr("Import"))
        self.resize(1040 if shelf else 760, 600)
        self._read()

    def _make_listing(self) -> QTableView:
        listing = QTableView()
        listing.setModel(self._model)
        listing.setAccessibleName(self._path.name)
        style_as_list(listing)
        listing.setShowGrid(bool(self._shelf))  # a row may then have several lines
        listing.setWordWrap(False)
        listing.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        header = listing.horizontalHeader()
        header.setDefaultSectionSize(150)
        header.resizeSection(3, 90)
        header.resizeSection(4, _CHANGES_WIDTH)
        listing.setColumnHidden(4, not self._shelf)
        return listing

    def _choice_card(self, label: Label, choice: QWidget) -> QWidget:
        """A card that stays hidden until there is something to choose."""
        choice.setAccessibleName(label.text())
        choice.setFixedWidth(_CHOICE_WIDTH)
        card = framed(row(label, choice, spacing=12, margin=8), "card")
        card.hide()
        return card

    def _choose_encoding(self) -> None:
        self._chosen_encoding = self.encoding_choice.value()
        self._read()

    def _read(self) -> None:
        try:
            read = read_terrain_list(self._path, self.unit_choice.value(), self._chosen_encoding)
        except Refusal as refusal:
            self._show(TerrainList((), refusal.faults), refused=True)
        else:
            self._show(read, refused=False)

    def _show(self, read: TerrainList, *, refused: bool) -> None:
        self._list = read
        self._show_effect()
        self._count.say(
            "" if refused else tr("%n piece(s)", None, sum(p.quantity for p in read.pieces))
        )
        # A list in millimetres may be refused in inches, and then the unit is the cure.
        if read.assumed_unit or any(_innermost(f).cause in _WRONG_UNIT_SIGNS for f in read.notices):
            self._unit_row.show()
        messages = []
        for fault in read.notices:
            if fault.cause in _GUESS_NOTICES:
                self._offer_encodings(str(fault.facts["encoding"]))
            else:
                messages.append(fault)
        self._show_messages(messages, refused=refused)
        if not self._encoding_row.isHidden():
            names = (each.piece.name for each in self._model.rows)
            foreign = (index for index, name in enumerate(names) if not name.isascii())
            self.listing.setCurrentIndex(self._model.index(next(foreign, 0), 0))
        self.accept_button.setEnabled(bool(read.pieces))
        self._mode_row.setVisible(bool(self._shelf and read.pieces))

    def _offer_encodings(self, guess: str) -> None:
        codec, names = codecs.lookup(guess).name, _encoding_names()
        self.encoding_choice.set_options(names if codec in names else {codec: guess} | names, codec)
        self._encoding_row.show()

    def _show_messages(self, faults: list[Fault], *, refused: bool) -> None:
        """Notices stand below the table. A refusal takes its place."""
        unwrapped = (f.facts["fault"] if f.cause is FileFault.IN_FILE else f for f in faults)
        lines = [explain(fault, self.unit) for fault in unwrapped if isinstance(fault, Fault)]
        self._messages.setText("\n".join(lines))
        restyle(self._messages, role="error" if refused else "muted")
        needed = min(self._messages.heightForWidth(self.width() - 60), _NOTICES_HEIGHT)
        self._message_area.setMaximumHeight(self.maximumHeight() if refused else max(needed, 0))
        self._message_area.setVisible(bool(lines))
        self.listing.setHidden(refused)

    def _show_effect(self) -> None:
        replaces, untraces = self.mode_choice.value(), self.untrace.isChecked()
        outcomes = import_into(self._shelf, self._list, replaces=replaces, untraces=untraces)
        self.pieces = tuple(each.new for each in outcomes if each.new)
        self.untrace.setVisible(untraces or any(each.keeps_tracing for each in outcomes))
        self._show_rows([each for each in outcomes if each.listed or not each.new])
        if removed := len(outcomes) - len(self.pieces):
            self._effect.setText(tr("Removes %n piece(s) that the list lacks.", None, removed))
        else:
            self._effect.setText(tr("Only what the list says is changed. Photographs stay."))

    def _show_rows(self, outcomes: list[Outcome]) -> None:
        rows = [
            _Row(piece, outcome_lines(outcome, self.unit))
            for outcome in sorted(outcomes, key=_urgency)
            if (piece := outcome.new or outcome.old)
        ]
        self._model.set_rows(rows)
        usual = self.listing.verticalHeader().defaultSectionSize()
        for index, (_, changes) in enumerate(rows):
            if more := len(changes) - 1:
                self.listing.setRowHeight(index, usual + more * self.fontMetrics().lineSpacing())
