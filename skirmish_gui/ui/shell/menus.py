"""Builds the menu bar and the toolbar from the table of commands."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMainWindow, QMenu, QSizePolicy, QWidget

from skirmish_gui.text import tr
from skirmish_gui.text.language import LANGUAGES
from skirmish_gui.ui.core.preferences import (
    LANGUAGE,
    LOOK,
    UNIT,
    Look,
    Preferences,
    Setting,
    unit_names,
)
from skirmish_gui.ui.shell.commands import MENUS, SUBMENUS, TOOLBAR
from skirmish_gui.ui.widgets.basic import fill_on_opening

T = TypeVar("T")
Filler = Callable[[QMenu], None]


def _fill_choices(
    preferences: Preferences, setting: Setting[T], choices: Mapping[T, str], menu: QMenu
) -> None:
    def choose(value: T, _: bool = True) -> None:
        preferences[setting] = value

    for value, text in choices.items():
        entry = menu.addAction(text)
        entry.setCheckable(True)
        entry.setChecked(preferences[setting] == value)
        entry.triggered.connect(partial(choose, value))


def preference_fillers(preferences: Preferences) -> dict[str, Filler]:
    looks: dict[Look, str] = {
        "system": tr("As the system"),
        "light": tr("Light"),
        "dark": tr("Dark"),
    }
    return {
        "units": partial(_fill_choices, preferences, UNIT, unit_names()),
        "look": partial(_fill_choices, preferences, LOOK, looks),
        "language": partial(
            _fill_choices, preferences, LANGUAGE, {"": tr("As the system")} | LANGUAGES
        ),
    }


def build_menus(
    window: QMainWindow, actions: Mapping[str, QAction], fillers: Mapping[str, Filler]
) -> None:
    for title, names in MENUS.items():
        menu = QMenu(tr(title), window)
        window.menuBar().addMenu(menu)
        for name in names.split():
            if name == "-":
                menu.addSeparator()
            elif name in actions:
                menu.addAction(actions[name])
            else:
                submenu = QMenu(tr(SUBMENUS[name]), menu)
                submenu.setObjectName(name)
                fill_on_opening(submenu, fillers[name])
                menu.addMenu(submenu)


def build_toolbar(window: QMainWindow, actions: Mapping[str, QAction], steps: QWidget) -> None:
    bar = window.addToolBar(tr("Tools"))
    bar.setMovable(False)
    bar.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextOnly)
    bar.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
    bar.addActions([actions["start"], actions["all_tables"]])
    bar.addSeparator()
    bar.addWidget(steps)
    gap = QWidget()
    gap.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
    bar.addWidget(gap)
    for name in TOOLBAR.split():
        if name == "-":
            bar.addSeparator()
        else:
            bar.addAction(actions[name])
            button = bar.widgetForAction(actions[name])
            button.setAccessibleName(actions[name].text().replace("&", ""))
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
