"""Builds the menu bar and the toolbar from the table of commands."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMainWindow, QMenu, QSizePolicy, QToolBar, QToolButton, QWidget

from skirmish_gui.text import tr
from skirmish_gui.text.words.language import LANGUAGES
from skirmish_gui.ui.core.preferences import (
    LANGUAGE,
    LOOK,
    UNIT,
    Look,
    Preferences,
    unit_names,
)
from skirmish_gui.ui.shell.commands import GROUPS, MENUS, SUBMENUS, TOOLBAR
from skirmish_gui.ui.widgets.basic import fill_on_opening, framed, row, upright_rule
from skirmish_gui.ui.widgets.choice_menu import fill_choices

Filler = Callable[[QMenu], None]


def preference_fillers(preferences: Preferences) -> dict[str, Filler]:
    looks: dict[Look, str] = {
        "system": tr("As the system"),
        "light": tr("Light"),
        "dark": tr("Dark"),
    }
    return {
        "units": partial(fill_choices, preferences, UNIT, unit_names()),
        "look": partial(fill_choices, preferences, LOOK, looks),
        "language": partial(
            fill_choices, preferences, LANGUAGE, {"": tr("As the system")} | LANGUAGES
        ),
    }


def _menu(
    parent: QWidget,
    title: str,
    names: str,
    actions: Mapping[str, QAction],
    fillers: Mapping[str, Filler],
) -> QMenu:
    menu = QMenu(tr(title), parent)
    menu.menuAction().setMenuRole(QAction.MenuRole.NoRole)
    for name in names.split():
        if name == "-":
            menu.addSeparator()
        elif name in actions:
            menu.addAction(actions[name])
        else:
            submenu = _menu(menu, SUBMENUS[name], GROUPS.get(name, ""), actions, fillers)
            submenu.setObjectName(name)
            if name in fillers:
                fill_on_opening(submenu, fillers[name])
            menu.addMenu(submenu)
    return menu


def build_menus(
    window: QMainWindow, actions: Mapping[str, QAction], fillers: Mapping[str, Filler]
) -> None:
    for title, names in MENUS.items():
        window.menuBar().addMenu(_menu(window, title, names, actions, fillers))


def _tool(name: str, actions: Mapping[str, QAction]) -> QWidget:
    if name == "-":
        return framed(row(upright_rule(), margin=6))
    button = QToolButton()
    button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    if name in actions:
        button.setDefaultAction(actions[name])
        button.setAccessibleName(actions[name].text().replace("&", ""))
    else:
        button.setMenu(_menu(button, SUBMENUS[name], GROUPS[name], actions, {}))
        button.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        button.setText(tr(SUBMENUS[name]))
    return button


class Toolbar(QToolBar):
    def __init__(self, actions: Mapping[str, QAction], steps: QWidget) -> None:
        super().__init__(tr("Tools"))
        self.setMovable(False)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.addActions([actions["start"], actions["all_tables"]])
        self.addWidget(steps)
        gap = QWidget()
        gap.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.addWidget(gap)
        self._parts = {
            part: self.addWidget(
                framed(row(*(_tool(name, actions) for name in names.split()), spacing=2))
            )
            for part, names in TOOLBAR.items()
        }

    def show_parts(self, *shown: str) -> None:
        for part, entry in self._parts.items():
            entry.setVisible(part in shown)
