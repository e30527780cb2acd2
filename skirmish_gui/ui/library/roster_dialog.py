"""A quick roster for one band, kept for the next game."""

from contextlib import suppress
from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QGridLayout, QLayout, QMenu, QWidget

from skirmish_gui.model.basics.faults import Refusal
from skirmish_gui.model.basics.units import INCHES_PER_MM, Unit
from skirmish_gui.model.board.layout import FOOT_MOVE
from skirmish_gui.model.play.battle import (
    MAX_BAND,
    MAX_BASE,
    MAX_MOVE,
    RANKS,
    USUAL_BAND,
    Band,
    Figure,
)
from skirmish_gui.model.terrain.collection import unused_name
from skirmish_gui.text import tr
from skirmish_gui.text.play.battle import figure_name
from skirmish_gui.text.words.names import isolated
from skirmish_gui.ui.core.workspace import Workspace
from skirmish_gui.ui.widgets import dialogs
from skirmish_gui.ui.widgets.basic import (
    Button,
    CachedPart,
    Label,
    add_entry,
    column,
    form,
    menu_button,
    remove_button,
    row,
    scrolling,
    tick_box,
)
from skirmish_gui.ui.widgets.dialogs import Dialog
from skirmish_gui.ui.widgets.fields import Count, Entry, LengthEntry


class _FigureRow:
    def __init__(self, figure: Figure, index: int, on_foot: float, unit: Unit) -> None:
        self._on_foot = on_foot
        self.move = LengthEntry(figure.move or on_foot, unit, tr("Move"))
        self.move.setFixedWidth(70)
        self.name = Entry(figure.name, figure_name(Figure(), index), tr("Name", "of a figure"))
        self.rank = Count(0, max(RANKS), figure.rank, tr("Rank"))
        self.leader, self.banner = tick_box("", figure.leader), tick_box("", figure.banner)
        self.leader.setAccessibleName(tr("Leader"))
        self.banner.setAccessibleName(tr("Banner"))
        self.base = Count(
            5, int(MAX_BASE / INCHES_PER_MM), round(figure.base / INCHES_PER_MM), tr("Base, mm")
        )
        self.fields = self.name, self.rank, self.leader, self.banner, self.base, self.move

    def figure(self) -> Figure:
        ticks = self.leader.isChecked(), self.banner.isChecked()
        base, move = self.base.value() * INCHES_PER_MM, self._on_foot
        with suppress(Refusal):  # until the band is used
            move = min(self.move.value(), MAX_MOVE) or move
        own = None if move == self._on_foot else move
        return Figure(self.name.text().strip(), self.rank.value(), *ticks, base, own)


class RosterDialog(Dialog):
    def __init__(
        self, parent: QWidget, workspace: Workspace, title: str, band: Band | None
    ) -> None:
        super().__init__(parent, workspace.preferences, title)
        base = workspace.document.layout.base
        usual = Band("", tuple(replace(figure, base=base) for figure in USUAL_BAND))
        self._workspace, self.band = workspace, band or usual
        self.name = Entry(hint=tr("A name, to keep it for the next game"), name=tr("Band"))
        self._figures = CachedPart()
        self.rows: list[_FigureRow] = []
        self._add = Button(tr("Add a figure"), self._add_figure)
        saved = menu_button(tr("Saved bands"), self._fill_saved)
        top = form((tr("Band"), row(self.name, saved)))
        figures = scrolling(column(self._figures, None))
        self.lay_out(top, figures, accept=tr("Use this band"), extras=[self._add])
        self.resize(660, 520)
        self._show_band(self.band)

    def _entered(self) -> list[Figure]:
        return [entry.figure() for entry in self.rows]

    def _show_band(self, band: Band) -> None:
        self.name.show_text(band.name)
        self._show_figures(list(band.figures))

    def _show_figures(self, figures: list[Figure]) -> None:
        on_foot = FOOT_MOVE * self._workspace.document.layout.table.scale
        self.rows = [
            _FigureRow(figure, index, on_foot, self.unit) for index, figure in enumerate(figures)
        ]
        self._add.setEnabled(len(figures) < MAX_BAND)
        self._figures.rebuild(self._table)

    def _table(self) -> QLayout:
        table = QGridLayout()
        table.setContentsMargins(0, 0, 0, 0)
        table.setColumnStretch(0, 1)
        for across, field in enumerate(self.rows[0].fields):
            table.addWidget(Label(field.accessibleName(), "muted", wrap=False), 0, across)
        for index, entry in enumerate(self.rows):
            entry.leader.clicked.connect(partial(self._make_leader, entry))
            remove = remove_button(partial(self._remove_figure, index), enabled=len(self.rows) > 1)
            for across, field in enumerate((*entry.fields, remove)):
                table.addWidget(field, index + 1, across)
        return table

    def _make_leader(self, leader: _FigureRow, _: bool = True) -> None:
        for entry in self.rows:
            entry.leader.setChecked(entry is leader and entry.leader.isChecked())

    def _add_figure(self) -> None:
        figures = self._entered()
        self._show_figures([*figures, Figure(rank=figures[-1].rank, base=figures[-1].base)])

    def _remove_figure(self, index: int) -> None:
        figures = self._entered()
        self._show_figures(figures[:index] + figures[index + 1 :])

    def _fill_saved(self, menu: QMenu) -> None:
        bands = self._saved_bands()
        for band in bands:
            add_entry(
                menu, f"{isolated(band.name)} ({len(band.figures)})", partial(self._show_band, band)
            )
        if not bands:
            add_entry(menu, tr("None yet"), lambda: None, enabled=False)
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
            if dialogs.ask(self, question, tr("Forget")) == 0:
                self._store(without=name)

    def commit(self) -> None:
        self.name.setFocus()
        for entry in self.rows:
            entry.move.value()  # refuses what is no length
        band = Band(self.name.text().strip(), tuple(self._entered()))
        saved = {each.name: each for each in self._saved_bands()}
        if saved.get(band.name, band) != band:
            other_name = unused_name(band.name, saved)
            question = tr(
                "A different band is saved as “{name}”. To keep both, this one is saved as "
                "“{other}”."
            ).format(name=band.name, other=other_name)
            answer = dialogs.ask(self, question, tr("Keep both"), tr("Replace it"))
            if answer is None:
                raise dialogs.StayOpen
            band = band if answer else Band(other_name, band.figures)
        if band.name:
            self._store(band, without=band.name)
        self.band = band
