"""The rows of a list that is being imported, with the corrections that the user makes to them."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTableView, QWidget

from skirmish_gui.model.basics.units import Unit
from skirmish_gui.model.terrain.collection import Collection, OwnedPiece
from skirmish_gui.storage.terrain_list.importing import Outcome
from skirmish_gui.text import tr
from skirmish_gui.text.words.lengths import by
from skirmish_gui.ui.library.piece_edits import corrected_alike
from skirmish_gui.ui.library.piece_words import kind_and_shape, outcome_lines
from skirmish_gui.ui.library.shelf_draft import ShelfDraft

Index = QModelIndex | QPersistentModelIndex

_NO_PARENT = QModelIndex()
_COLUMN_WIDTHS = {1: 190, 2: 130, 3: 90, 4: 270}  # The name takes the rest.
_CHANGES_COLUMN = 4


def _urgency(outcome: Outcome) -> tuple[bool, ...]:
    """What is removed comes first, then what is changed, then what is new."""
    old, _, new = outcome
    return new is not None, old == new or old is None, not outcome.keeps_tracing, old is not None


class _Row(NamedTuple):
    outcome: Outcome  # before any correction
    on_shelf: int | None  # the piece's index in the draft, unless it is removed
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

    def set_row(self, number: int, row: _Row) -> None:
        self.rows[number] = row
        self.dataChanged.emit(self.index(number, 0), self.index(number, _CHANGES_COLUMN))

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
        _, _, piece, changes = self.rows[index.row()]
        size = by(*piece.sides, self._unit)
        cells = piece.name, kind_and_shape(piece), size, str(piece.quantity), "\n".join(changes)
        return cells[index.column()]


class ImportListing(QTableView):
    """`draft` is the whole shelf after the import. A change to it is a correction."""

    shown = Signal()  # The selection has changed, or what is selected has.

    def __init__(self, unit: Unit, *, shows_changes: bool) -> None:
        super().__init__()
        self._unit = unit
        self.draft = ShelfDraft((), with_offers=False)
        self._model = _PieceModel(self, unit)
        # They go by the position in the list, because another encoding gives other names.
        self._corrections: dict[int, tuple[OwnedPiece, OwnedPiece]] = {}
        self._positions: dict[str, int] = {}
        self.setModel(self._model)
        self.setShowGrid(shows_changes)  # A row may then have several lines.
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.verticalHeader().hide()
        header = self.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        header.setHighlightSections(False)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        for section, width in _COLUMN_WIDTHS.items():
            header.resizeSection(section, width)
        self.setColumnHidden(_CHANGES_COLUMN, not shows_changes)
        self.selectionModel().selectionChanged.connect(self.shown)
        self.draft.changed.connect(self._follow_draft)

    @property
    def is_corrected(self) -> bool:
        return bool(self._corrections)

    @property
    def listed_pieces(self) -> list[OwnedPiece]:
        return [row.piece for row in self._model.rows if row.on_shelf is not None]

    @property
    def selected_pieces(self) -> list[OwnedPiece]:
        spans = self.selectionModel().selection()
        numbers = {index.row() for index in spans.indexes()}
        rows = (self._model.rows[number] for number in sorted(numbers))
        return [row.piece for row in rows if row.on_shelf is not None]

    def select_first(self, is_wanted: Callable[[OwnedPiece], bool]) -> None:
        """If no piece is wanted, select the first row."""
        wanted = (number for number, row in enumerate(self._model.rows) if is_wanted(row.piece))
        self.setCurrentIndex(self._model.index(next(wanted, 0), 0))

    def show_import(self, listed: Collection, outcomes: list[Outcome]) -> None:
        """The corrections are kept when the list is read in another way."""
        self._positions = {piece.name: position for position, piece in enumerate(listed)}
        shelf: list[OwnedPiece] = []
        rows = []
        for outcome in outcomes:
            on_shelf = None
            if outcome.new:
                on_shelf = len(shelf)
                shelf.append(self._corrected(outcome.new, outcome.listed))
            if (outcome.listed or not outcome.new) and (piece := outcome.new or outcome.old):
                rows.append(_Row(outcome, on_shelf, piece, outcome_lines(outcome, self._unit)))
        self._model.set_rows(sorted(rows, key=lambda row: _urgency(row.outcome)))
        for number, row in enumerate(self._model.rows):
            if len(row.changes) > 1:
                self._fit_height(number)
        self.draft.start_from(tuple(shelf))

    def _corrected(self, piece: OwnedPiece, listed: OwnedPiece | None) -> OwnedPiece:
        correction = listed and self._corrections.get(self._positions[listed.name])
        return corrected_alike(piece, *correction) if correction else piece

    def _fit_height(self, number: int) -> None:
        more = (len(self._model.rows[number].changes) - 1) * self.fontMetrics().lineSpacing()
        self.setRowHeight(number, self.verticalHeader().defaultSectionSize() + more)

    def _follow_draft(self) -> None:
        for number, row in enumerate(self._model.rows):
            if row.on_shelf is not None and self.draft.pieces[row.on_shelf] is not row.piece:
                self._take_correction(number, self.draft.pieces[row.on_shelf])
        self.shown.emit()

    def _take_correction(self, number: int, piece: OwnedPiece) -> None:
        row = self._model.rows[number]
        _, listed, uncorrected = row.outcome
        assert listed and uncorrected
        position = self._positions[listed.name]
        if piece == uncorrected:
            self._corrections.pop(position, None)
        else:
            self._corrections[position] = uncorrected, piece
        changes = outcome_lines(row.outcome._replace(new=piece), self._unit)
        self._model.set_row(number, row._replace(piece=piece, changes=changes))
        self._fit_height(number)
