"""Turns the presenter's diorama slowly while nothing is happening."""

from PySide6.QtCore import QElapsedTimer, QObject, Qt, QTimer

from skirmish_gui.ui.canvas.view import TableView

IDLE_MILLISECONDS = 20_000
_FRAME_MILLISECONDS = 50
_DEGREES_A_SECOND = 3.0


class IdleTurning(QObject):
    """Any change brings the view back to the demonstrator's own."""

    def __init__(self, view: TableView) -> None:
        super().__init__(view)
        self._view, self._since = view, QElapsedTimer()
        self._waiting = QTimer(self, singleShot=True, interval=IDLE_MILLISECONDS)
        self._frames = QTimer(
            self, interval=_FRAME_MILLISECONDS, timerType=Qt.TimerType.PreciseTimer
        )
        self._waiting.timeout.connect(self._begin)
        self._frames.timeout.connect(self._turn)
        view.scene.changed.connect(self._wake)
        view.scene.camera_moved.connect(self._wake)
        self._wake()

    def _wake(self) -> None:
        if self._frames.isActive():
            self._frames.stop()
            self._view.turn_alone(0)
        self._waiting.start()

    def _begin(self) -> None:
        if self._view.camera.tilt:
            self._since.start()
            self._frames.start()

    def _turn(self) -> None:
        self._view.turn_alone(self._since.elapsed() / 1000 * _DEGREES_A_SECOND)
