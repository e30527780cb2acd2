"""A menu that picks the value of a preference."""

from collections.abc import Mapping
from functools import partial
from typing import TypeVar

from PySide6.QtWidgets import QMenu

from skirmish_gui.ui.core.preferences import Preferences, Setting
from skirmish_gui.ui.widgets.basic import add_ticked

T = TypeVar("T")


def fill_choices(
    preferences: Preferences, setting: Setting[T], choices: Mapping[T, str], menu: QMenu
) -> None:
    def choose(value: T) -> None:
        preferences[setting] = value

    for value, text in choices.items():
        add_ticked(menu, text, preferences[setting] == value, partial(choose, value))
