"""The scenarios to play, each as a picture with its goal."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import QSize, QTimer
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QLabel, QLayout, QMenu, QWidget

from skirmish_gui.drawing.table import paint_layout
from skirmish_gui.drawing.theme import Theme
from skirmish_gui.model.play.scenario import Scenario
from skirmish_gui.rules.setup.samples import Sample, sample_of
from skirmish_gui.storage.scenario_file import built_in
from skirmish_gui.text import tr
from skirmish_gui.text.words.names import local, scenario_name
from skirmish_gui.ui.core.background import Job
from skirmish_gui.ui.core.workspace import Workspace
from skirmish_gui.ui.widgets.basic import (
    CachedPart,
    ClickableCard,
    Label,
    add_entry,
    column,
    heading,
    menu_button,
    restyle,
    row,
    scrolling,
    set_tip,
)
from skirmish_gui.ui.widgets.table_picture import table_picture

_PICTURE = QSize(76, 76)
_PAUSE_MILLISECONDS = 120  # the window comes first, and then the pictures


def _origin(key: str, scenario: Scenario) -> str:
    if scenario.from_book:
        return tr("From the book")
    return tr("Not from the book") if key in built_in() else tr("Your own")


class ScenarioCard(ClickableCard):
    def __init__(self, scenario: Scenario, choose: Callable[[], object]) -> None:
        super().__init__(choose)
        self.scenario = scenario
        self.picture = QLabel()
        self.painted_in: Theme | None = None
        self.picture.setFixedSize(_PICTURE)
        words = column(
            Label(scenario_name(scenario), "strong"),
            Label(local(scenario.goal), "muted"),
            spacing=1,
        )
        words.insertStretch(0)
        words.addStretch()
        self.setLayout(row(self.picture, words, margin=5))
        self.setAccessibleName(scenario_name(scenario))
        set_tip(self, local(scenario.goal))


class ScenarioGallery(QWidget):
    def __init__(
        self, workspace: Workspace, choose: Callable[[str], object], edit: Callable[[], object]
    ) -> None:
        super().__init__()
        self._workspace, self._choose = workspace, choose
        self.cards: dict[str, ScenarioCard] = {}
        self._list, self._edit = CachedPart(), edit
        self._chosen = ""
        self._area = scrolling(column(self._list, None, margin=8))
        write = menu_button(tr("Write or edit a scenario"), self._fill_writing)
        self.setLayout(column(self._area, row(write, margin=8), spacing=0))
        self._job: Job[Sample] | None = None
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MILLISECONDS)
        self._pause.timeout.connect(self._paint_next)

    def _fill_writing(self, menu: QMenu) -> None:
        editing = tr("Edit a copy…") if self._chosen in built_in() else tr("Edit…")
        add_entry(menu, editing, self._edit)
        afresh = partial(self._workspace.command_requested.emit, "scenario")
        add_entry(menu, tr("Write your own…"), afresh)

    def paintEvent(self, event: QPaintEvent) -> None:
        self._pause.start()

    def _paint_next(self) -> None:
        theme = self._workspace.theme
        card = next((card for card in self.cards.values() if card.painted_in != theme), None)
        if card is None or self._job or not self.isVisible():
            return
        scenario = card.scenario

        def show(sample: Sample) -> None:
            self._job = None
            layout = sample.document.layout
            if card in self.cards.values():
                paint = partial(paint_layout, layout=layout, theme=theme, names=False)
                ratio = self.devicePixelRatioF()
                card.picture.setPixmap(table_picture(layout.table, _PICTURE, ratio, paint))
                card.painted_in = theme
            self._paint_next()

        self._job = Job(self, lambda _: sample_of(scenario)).when_done(show)

    def _build(self, scenarios: Mapping[str, Scenario]) -> QLayout:
        self.cards = {
            key: ScenarioCard(each, partial(self._choose, key)) for key, each in scenarios.items()
        }
        parts, last = column(spacing=4), ""
        for key, card in self.cards.items():
            origin = _origin(key, card.scenario)
            if origin != last:
                parts.addWidget(heading(origin))
                last = origin
            parts.addWidget(card)
        return parts

    def show_scenarios(self, scenarios: Mapping[str, Scenario], chosen: str) -> None:
        self._list.show_for(scenarios, lambda: self._build(scenarios))
        for key, card in self.cards.items():
            restyle(card, role="chosen" if key == chosen else "card")
        self._chosen = chosen
        card = self.cards[chosen]
        QTimer.singleShot(0, card, lambda: self._area.ensureWidgetVisible(card))
        self._pause.start()
