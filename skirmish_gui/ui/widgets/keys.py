"""Keys and wheels, which differ between keyboards and between systems."""

import sys
import time

from PySide6.QtCore import QKeyCombination, Qt
from PySide6.QtGui import QInputDevice, QKeyEvent, QKeySequence, QWheelEvent

WHEEL_NOTCH = 120
# The same keys, on a keyboard whose only layout is Russian.
_RUSSIAN = str.maketrans("QWERTYUIOPASDFGHJKLZXCVBNM.", "ЙЦУКЕНГШЩЗФЫВАПРОЛДЯЧСМИТЬЮ")
_LATIN = {russian: latin for latin, russian in _RUSSIAN.items()}
_SWIPE_SECONDS = 0.3


def latin_key(event: QKeyEvent) -> int:
    return _LATIN.get(event.key(), event.key())


def in_both_layouts(keys: QKeySequence) -> list[QKeySequence]:
    if keys.isEmpty() or (combination := keys[0]).key() not in _RUSSIAN:  # type: ignore[index]
        return [keys]
    russian = Qt.Key(_RUSSIAN[combination.key()])
    return [keys, QKeySequence(QKeyCombination(combination.keyboardModifiers(), russian))]


def as_written(keys: str) -> str:
    """As this system writes them: ⌘ for Ctrl on a Mac."""
    return QKeySequence(keys).toString(QKeySequence.SequenceFormat.NativeText)


def alt_name() -> str:
    return "⌥" if sys.platform == "darwin" else "Alt"


class Touchpad:
    """Tells two fingers from a wheel. Windows does not say, but only a wheel goes by notches."""

    def __init__(self) -> None:
        self._swiping_until = 0.0

    def sent(self, event: QWheelEvent) -> bool:
        if sys.platform == "win32":
            now = time.monotonic()
            if event.angleDelta().y() % WHEEL_NOTCH or now < self._swiping_until:
                self._swiping_until = now + _SWIPE_SECONDS
                return True
        is_pad = event.device().type() == QInputDevice.DeviceType.TouchPad
        return is_pad or event.phase() != Qt.ScrollPhase.NoScrollPhase
