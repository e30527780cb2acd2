"""A menu that picks the value of a preference."""

from collections.abc import Mapping
from functools import partial
from typing import TypeVar

from PySide6.QtWidgets import QMenu

from skirmish_gui.ui.core.preferences import Preferences, Setting

T = TypeVar("T")


def fill_choices(
    preferences: Preferences, setting: Setting[T], choices: Mapping[T, str], menu: QMenu
) -> None:
    def choose(value: T, _: bool = True) -> None:
        preferences[setting] = value

    for value, text in choices.items():
        entry = menu.addAction(text)
        entry.setCheckable(True)
        entry.setChecked(preferences[setting] == value)
        entry.triggered.connect(partial(choose, value))
