"""A quick roster for one band, kept for the next game."""

from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from itertools import chain, groupby, islice, repeat
from typing import NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QGridLayout, QLayout, QMenu, QWidget

from skirmish_gui.model.basics.faults import Fault, Refusal
from skirmish_gui.model.basics.units import INCHES_PER_MM, Unit
from skirmish_gui.model.board.layout import FOOT_MOVE
from skirmish_gui.model.play.battle import MAX_BASE, MAX_MOVE, RANKS, Band, Figure
from skirmish_gui.model.play.scenario import MAX_BAND
from skirmish_gui.model.terrain.collection import unused_name
from skirmish_gui.rules.battle.battle_moves import BattleRule
from skirmish_gui.storage.pasted.band import BandFault, read_band
from skirmish_gui.text import tr
from skirmish_gui.text.words.faults import explain
from skirmish_gui.text.words.names import isolated, listing, shortened
from skirmish_gui.ui.core.workspace import Workspace
from skirmish_gui.ui.widgets import dialogs
from skirmish_gui.ui.widgets.basic import (
    Button,
    CachedPart,
    Label,
    add_entry,
    add_remark,
    column,
    form,
    menu_button,
    remove_button,
    row,
    scrolling,
    tick_box,
)
from skirmish_gui.ui.widgets.dialogs import Dialog
from skirmish_gui.ui.widgets.fields import Count, Entry
from skirmish_gui.ui.widgets.length_fields import LengthEntry

_USUAL_RANKS = (4, 3, 2, 2, 1, 1, 1)


class _Kind(NamedTuple):
    figure: Figure
    how_many: int


def _kinds(figures: Iterable[Figure]) -> list[_Kind]:
    return [_Kind(figure, len(list(same))) for figure, same in groupby(figures)]


def _usual_band(base: float, size: int | None) -> Band:
    ranks = islice(chain(_USUAL_RANKS, repeat(_USUAL_RANKS[-1])), size or len(_USUAL_RANKS))
    figures = (Figure(rank=rank, leader=not index, base=base) for index, rank in enumerate(ranks))
    return Band("", tuple(figures))


class _FigureRow:
    def __init__(self, kind: _Kind, on_foot: float, unit: Unit) -> None:
        figure = kind.figure
        self._on_foot = on_foot
        self.count = Count(1, MAX_BAND, kind.how_many, tr("How many"))
        self.move = LengthEntry(figure.move or on_foot, unit, tr("Move"))
        self.move.setFixedWidth(70)
        self.name = Entry(figure.name, name=tr("Name", "of a figure"))
        self.rank = Count(0, max(RANKS), figure.rank, tr("Rank"))
        self.leader, self.banner = tick_box("", figure.leader), tick_box("", figure.banner)
        self.leader.setAccessibleName(tr("Leader"))
        self.banner.setAccessibleName(tr("Banner"))
        self.base = Count(
            5, int(MAX_BASE / INCHES_PER_MM), round(figure.base / INCHES_PER_MM), tr("Base, mm")
        )
        ticks = self.leader, self.banner
        self.fields = self.count, self.name, self.rank, *ticks, self.base, self.move

    def kind(self) -> _Kind:
        ticks = self.leader.isChecked(), self.banner.isChecked()
        base, move = self.base.value() * INCHES_PER_MM, self._on_foot
        with suppress(Refusal):  # until the band is used
            move = min(self.move.value(), MAX_MOVE) or move
        own = None if move == self._on_foot else move
        figure = Figure(self.name.text().strip(), self.rank.value(), *ticks, base, own)
        return _Kind(figure, self.count.value())

    def figures(self) -> list[Figure]:
        """Only the first of a row can be the leader."""
        first, how_many = self.kind()
        return [first, *[replace(first, leader=False)] * (how_many - 1)]


class RosterDialog(Dialog):
    def __init__(
        self, parent: QWidget, workspace: Workspace, title: str, band: Band | None, size: int | None
    ) -> None:
        """`size` is the number of figures, if the scenario fixes it."""
        super().__init__(parent, workspace.preferences, title)
        self._usual = Figure(base=workspace.document.layout.base)
        self._workspace, self._size = workspace, size
        self.band = band or _usual_band(self._usual.base, size)
        self.name = Entry(hint=tr("A name, to keep it for the next game"), name=tr("Band"))
        self.name.installEventFilter(self)
        self._figures, self._total = CachedPart(), Label(role="strong", wrap=False)
        self.rows: list[_FigureRow] = []
        self._add = Button(tr("Add a row"), self._add_row)
        how = tr("Copy lines such as “2 x Rank 3 Samurai”, or rows of a spreadsheet.")
        paste = Button(tr("Paste a list"), self._paste, tip=how)
        saved = menu_button(tr("Saved bands"), self._fill_saved)
        top = form((tr("Band"), row(self.name, paste, saved)))
        figures = scrolling(column(self._figures, None))
        self.lay_out(top, figures, accept=tr("Use this band"), extras=[self._add, self._total])
        self.resize(700, 520)
        self._show_band(self.band)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Several lines that are pasted into any field are the whole band."""
        is_paste = isinstance(event, QKeyEvent) and event.matches(QKeySequence.StandardKey.Paste)
        if is_paste and event.type() == QEvent.Type.KeyPress:
            is_list = "\n" in QGuiApplication.clipboard().text().strip()
            if is_list:
                self._paste()
            return is_list
        return False

    def _paste(self) -> None:
        with self.showing_refusal():
            band, unranked, notices = read_band(QGuiApplication.clipboard().text(), self._usual)
            self._show_band(replace(band, name=band.name or self.name.text()))
            notes = [explain(notice) for notice in notices]
            if unranked:
                note = tr("The list gives no Rank for {names}, so check it: it is {rank} here.")
                names = listing([shortened(name) for name in unranked])
                notes.append(note.format(names=names, rank=self._usual.rank))
            self.banner.show_note(" ".join(notes))

    def _entered(self) -> list[_Kind]:
        return [entry.kind() for entry in self.rows]

    def _show_band(self, band: Band) -> None:
        self.name.show_text(band.name)
        self.banner.show_note("")
        self._show_kinds(_kinds(band.figures))

    def _show_kinds(self, kinds: list[_Kind]) -> None:
        on_foot = FOOT_MOVE * self._workspace.document.layout.table.scale
        self.rows = [_FigureRow(kind, on_foot, self.unit) for kind in kinds]
        self._figures.rebuild(self._table)
        self._recount()

    def _recount(self) -> None:
        total = sum(entry.count.value() for entry in self.rows)
        self._total.setText(tr("%n figure(s)", None, total))
        self._add.setEnabled(total < MAX_BAND)
        self.problem.say("")

    def _table(self) -> QLayout:
        table = QGridLayout()
        table.setContentsMargins(0, 0, 0, 0)
        table.setColumnStretch(self.rows[0].fields.index(self.rows[0].name), 1)
        for across, field in enumerate(self.rows[0].fields):
            table.addWidget(Label(field.accessibleName(), "muted", wrap=False), 0, across)
        for index, entry in enumerate(self.rows):
            entry.leader.clicked.connect(partial(self._make_leader, entry))
            entry.count.valueChanged.connect(self._recount)
            remove = remove_button(partial(self._remove_row, index), enabled=len(self.rows) > 1)
            for across, field in enumerate((*entry.fields, remove)):
                field.installEventFilter(self)
                table.addWidget(field, index + 1, across)
        return table

    def _make_leader(self, leader: _FigureRow, _: bool = True) -> None:
        for entry in self.rows:
            entry.leader.setChecked(entry is leader and entry.leader.isChecked())

    def _add_row(self) -> None:
        kinds = self._entered()
        last = kinds[-1].figure
        self._show_kinds([*kinds, _Kind(Figure(rank=last.rank, base=last.base), 1)])

    def _remove_row(self, index: int) -> None:
        kinds = self._entered()
        self._show_kinds(kinds[:index] + kinds[index + 1 :])

    def _fill_saved(self, menu: QMenu) -> None:
        bands = self._saved_bands()
        for band in bands:
            add_entry(
                menu, f"{isolated(band.name)} ({len(band.figures)})", partial(self._show_band, band)
            )
        if not bands:
            add_remark(menu, tr("None yet"))
            return
        forgetting = menu.addMenu(tr("Forget"))
        for band in bands:
            add_entry(forgetting, band.name, partial(self._forget, band.name))

    def _saved_bands(self) -> tuple[Band, ...]:
        return self._workspace.recall(self._workspace.user_data.bands, self.banner)

    def _store(self, *bands: Band, without: str) -> None:
        others = (band for band in self._saved_bands() if band.name != without)
        self._workspace.keep(self._workspace.user_data.bands, (*bands, *others))

    def _forget(self, name: str) -> None:
        question = tr("Forget the saved band “{name}”?").format(name=name)
        with self.showing_refusal():
            if dialogs.confirm(self, question, tr("Forget")):
                self._store(without=name)

    def _band_entered(self) -> Band:
        """Raises Refusal."""
        for entry in self.rows:
            entry.move.value()  # refuses what is no length
        figures = tuple(figure for entry in self.rows for figure in entry.figures())
        if self._size not in (None, len(figures)):
            raise Refusal(Fault(BattleRule.FIXED_SIZE, size=self._size))
        if len(figures) > MAX_BAND:
            raise Refusal(Fault(BandFault.TOO_MANY, count=len(figures), most=MAX_BAND))
        return Band(self.name.text().strip(), figures)

    def commit(self) -> None:
        self.name.setFocus()
        band = self._band_entered()
        saved = {each.name: each for each in self._saved_bands()}
        if saved.get(band.name, band) != band:
            other_name = unused_name(band.name, saved)
            question = tr(
                "A different band is saved as “{name}”. To keep both, this one is saved as "
                "“{other}”."
            ).format(name=band.name, other=other_name)
            if dialogs.picks_first(self, question, tr("Keep both"), tr("Replace it")):
                band = Band(other_name, band.figures)
        if band.name:
            self._store(band, without=band.name)
        self.band = band
