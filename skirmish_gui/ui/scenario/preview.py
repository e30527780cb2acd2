"""A sample table of the scenario being written, with the chosen step's ground lit."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from skirmish_gui.drawing.paths import path_of, pen, tint
from skirmish_gui.drawing.table import paint_layout
from skirmish_gui.drawing.theme import Theme
from skirmish_gui.model.play.scenario import Scenario
from skirmish_gui.rules.setup.samples import SAMPLE_SEED, Sample, ground_of_step, sample_of
from skirmish_gui.text import tr
from skirmish_gui.ui.core.live_result import LiveResult
from skirmish_gui.ui.widgets.table_picture import fit_table, table_picture

_LIT, _EDGE = "#fff3b0", "#c98a00"


class ScenarioPreview(QWidget):
    sampled = Signal()

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._theme, self._seed = theme, SAMPLE_SEED
        self._scenario: Scenario | None = None
        self._step: int | None = None
        self._live = LiveResult[tuple[Scenario, int], Sample](
            self, lambda asked: sample_of(asked[0], seed=asked[1]), self._arrived, rest=0
        )
        self._picture: tuple[object, QPixmap] | None = None
        self.setMinimumSize(320, 320)
        self.setAccessibleName(tr("A sample table"))

    @property
    def sample(self) -> Sample | None:
        """None while the next one is being made."""
        return None if self._live.is_stale or not self._live.latest else self._live.latest[1]

    def _arrived(self) -> None:
        self.update()
        self.sampled.emit()

    def show_scenario(self, scenario: Scenario | None, step: int | None) -> None:
        """With None, the last table stays, faded."""
        self._scenario, self._step = scenario, step
        if scenario:
            self._live.ask((scenario, self._seed), at_once=False)
        self.update()

    def another(self) -> None:
        self._seed += 1
        self.show_scenario(self._scenario, self._step)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._live.latest is None:
            return
        (scenario, _), sample = self._live.latest
        layout = sample.document.layout
        size = self.size()
        ratio = self.devicePixelRatioF()
        if self._picture is None or self._picture[0] != (layout, size):
            terrain = table_picture(
                layout.table, size, ratio, lambda on: paint_layout(on, layout, self._theme)
            )
            self._picture = (layout, size), terrain
        with QPainter(self) as painter:
            painter.setOpacity(1 if self._scenario else 0.35)
            painter.drawPixmap(0, 0, self._picture[1])
            if self._scenario and self._step is not None and self._step < len(scenario.steps):
                fit_table(painter, layout.table, size)
                ground = path_of(ground_of_step(sample.document, self._step))
                painter.fillPath(ground, tint(_LIT, 0.4))
                painter.strokePath(ground, pen(_EDGE, layout.table.width / 220, dashed=True))
