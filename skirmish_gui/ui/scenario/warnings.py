"""The editor's warnings: some at once, and others from trials that run when typing rests."""

from PySide6.QtCore import QTimer

from skirmish_gui.model.basics.faults import Fault
from skirmish_gui.model.basics.units import Unit
from skirmish_gui.model.play.scenario import Scenario
from skirmish_gui.rules.scenario_warnings import scenario_warnings, trial_warnings
from skirmish_gui.text.words.faults import explain
from skirmish_gui.ui.core.background import Job
from skirmish_gui.ui.widgets.basic import Label

_REST_MILLISECONDS = 700
_MOST_SHOWN = 3


class Warnings(Label):
    def __init__(self, unit: Unit) -> None:
        super().__init__()
        self._unit = unit
        self._scenario: Scenario | None = None
        self._trial: Job[list[Fault]] | None = None
        self._rest = QTimer(self, singleShot=True, interval=_REST_MILLISECONDS)
        self._rest.timeout.connect(self._try_out)
        self.say("")

    def follow(self, scenario: Scenario | None) -> None:
        """None is for one that has a fault, or no room on the table in view, which says more."""
        if scenario == self._scenario:
            return
        self._scenario = scenario
        if self._trial:
            self._trial.cancel()
        self._show([])
        self._rest.start()

    def _try_out(self) -> None:
        if scenario := self._scenario:
            self._trial = Job(self, lambda _: trial_warnings(scenario)).when_done(self._show)

    def _show(self, from_trials: list[Fault]) -> None:
        found = [*from_trials, *scenario_warnings(self._scenario)] if self._scenario else []
        self.say("\n".join(f"⚠ {explain(fault, self._unit)}" for fault in found[:_MOST_SHOWN]))
