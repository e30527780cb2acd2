"""Shows how a terrain list was read, and lets the user correct its unit and its encoding."""

import codecs
from pathlib import Path

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTableView, QWidget

from skirmish_gui.model.collection import Collection
from skirmish_gui.model.faults import Fault, Refusal
from skirmish_gui.model.units import AnyUnit, Unit
from skirmish_gui.storage.files import FileFault
from skirmish_gui.storage.terrain_list import TerrainList, read_terrain_list
from skirmish_gui.storage.terrain_list.faults import ListFault
from skirmish_gui.text import tr
from skirmish_gui.text.faults import explain
from skirmish_gui.text.lengths import by
from skirmish_gui.text.names import kind_name
from skirmish_gui.ui.core.preferences import Preferences, unit_names
from skirmish_gui.ui.widgets import dialogs
from skirmish_gui.ui.widgets.basic import Label, column, framed, restyle, row, scrolling
from skirmish_gui.ui.widgets.fields import Choice

Index = QModelIndex | QPersistentModelIndex

_NO_PARENT = QModelIndex()
_GUESS_NOTICES = (ListFault.GUESSED_ENCODING, ListFault.GUESSED_NAMES)
_WRONG_UNIT_SIGNS = (ListFault.SIDE_LIMITS, ListFault.OUTLINE_DIFFERS)
_CHOICE_WIDTH = 290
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


class _PieceModel(QAbstractTableModel):
    """Words only the rows in view, so that the longest list shows at once."""

    def __init__(self, parent: QWidget, unit: Unit) -> None:
        super().__init__(parent)
        self._unit = unit
        self._titles = (tr("Name"), tr("Kind"), tr("Size"), tr("Owned"))
        self._pieces: Collection = ()

    def set_pieces(self, pieces: Collection) -> None:
        self.beginResetModel()
        self._pieces = pieces
        self.endResetModel()

    def rowCount(self, parent: Index = _NO_PARENT) -> int:
        return len(self._pieces)

    def columnCount(self, parent: Index = _NO_PARENT) -> int:
        return len(self._titles)

    def headerData(self, section: int, _: Qt.Orientation, role: int = 0) -> str | None:
        shown = role == Qt.ItemDataRole.DisplayRole and section < len(self._titles)
        return self._titles[section] if shown else None

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role != Qt.ItemDataRole.DisplayRole:
            return None
        piece = self._pieces[index.row()]
        size = by(*piece.sides, self._unit)
        return (piece.name, kind_name(piece.kind), size, str(piece.quantity))[index.column()]


class ImportPreview(dialogs.Dialog):
    """After `run`, `pieces` holds the list, and `replaces` says whether it replaces the shelf.

    `shelf` is what the user owns already, for counting the pieces that adding would update.
    """

    def __init__(
        self, parent: QWidget, preferences: Preferences, path: Path, shelf: Collection
    ) -> None:
        super().__init__(parent, preferences, tr("Import a terrain list"))
        self._path, self._shelf = path, shelf
        self._chosen_encoding: str | None = None
        self.pieces: Collection = ()
        self.replaces = False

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
        self._unit_row = self._question(
            Label(tr("Sizes with no unit are read as:")), self.unit_choice
        )
        self.encoding_choice = Choice[str]({}, "")
        self.encoding_choice.activated.connect(self._choose_encoding)
        self._encoding_row = self._question(
            Label(tr("The encoding is a guess. Change it if names look garbled:")),
            self.encoding_choice,
        )
        modes = {False: tr("Add to my terrain"), True: tr("Replace my terrain")}
        self.mode_choice = Choice(modes, False)
        self.mode_choice.activated.connect(self._show_effect)
        self._mode_row = self._question(self._effect, self.mode_choice)
        self.mode_choice.setAccessibleName(tr("My terrain"))

        title = row(Label(path.name, "title"), self._count)
        title.setStretch(0, 1)
        questions = (self._unit_row, self._encoding_row)
        results = (self.listing, self._message_area, self._mode_row)
        self.lay_out(title, *questions, *results, accept=tr("Import"))
        self.resize(760, 600)
        self._read()

    def _make_listing(self) -> QTableView:
        listing = QTableView()
        listing.setModel(self._model)
        listing.setAccessibleName(self._path.name)
        listing.verticalHeader().hide()
        listing.setShowGrid(False)
        listing.setWordWrap(False)
        listing.setTabKeyNavigation(False)
        listing.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        header = listing.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        header.setDefaultSectionSize(150)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        header.resizeSection(3, 90)
        return listing

    def _question(self, label: Label, choice: QWidget) -> QWidget:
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
        self.pieces = read.pieces
        self._model.set_pieces(read.pieces)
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
            foreign = (i for i, piece in enumerate(read.pieces) if not piece.name.isascii())
            self.listing.setCurrentIndex(self._model.index(next(foreign, 0), 0))
        self.accept_button.setEnabled(bool(read.pieces))
        self._mode_row.setVisible(bool(self._shelf and read.pieces))
        self._show_effect()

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
        self.replaces = self.mode_choice.value()
        names = {piece.name for piece in self.pieces}
        updated = sum(owned.name in names for owned in self._shelf)
        if self.replaces:
            self._effect.setText(tr("Only this list's pieces will be left."))
        elif updated:
            self._effect.setText(tr("Updates %n piece(s) of the same name.", None, updated))
        else:
            self._effect.setText(tr("Your other pieces stay as they are."))
