"""A mode is a side panel and the tool that goes with it, for one stage of the work."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QWidget

from skirmish_gui.text.words.names import with_badge
from skirmish_gui.text.words.prompt import Prompt
from skirmish_gui.ui.canvas.tool import Tool
from skirmish_gui.ui.core.workspace import Workspace
from skirmish_gui.ui.widgets.basic import (
    Button,
    CachedPart,
    Label,
    Part,
    column,
    literal,
    restyle,
    scrolling,
)

PANEL_MARGIN = 16
_MARGIN_BESIDE_BAR = 6


def marked_title(prompt: Prompt) -> str:
    return prompt.title if prompt.player is None else with_badge(prompt.player, prompt.title)


def with_enter_sign(text: str) -> str:
    return f"{text}   ⏎"


class Card(QFrame):
    """Says whose turn it is and what they may do, and has the one button that goes on."""

    def __init__(self) -> None:
        super().__init__()
        restyle(self, role="card")
        self.title, self.body = Label(role="title"), Label()
        self.status, self.warning = Label(role="muted"), Label(role="error")
        self.choices = CachedPart()
        self._action: Callable[[], object] | None = None
        self.button = Button("", lambda: self._action and self._action(), "primary")
        parts = self.title, self.body, self.status, self.warning, self.choices, self.button
        self._column = column(*parts, None, spacing=7, margin=14)
        self.setLayout(self._column)
        for optional in (self.status, self.warning, self.choices):
            optional.hide()

    def add_note(self, note: QWidget) -> None:
        """Put a widget under the status."""
        self._column.insertWidget(self._column.indexOf(self.warning), note)

    def present(self, prompt: Prompt, status: str = "", warning: str = "") -> None:
        for widget in (self, self.title, self.button):
            restyle(widget, player=prompt.player)
        self.title.setText(marked_title(prompt))
        self.body.say(prompt.body)
        self.status.say(status)
        self.warning.say(warning)

    def offer(
        self, text: str, action: Callable[[], object] | None = None, *, by_enter: bool = True
    ) -> None:
        """With no action the button waits, greyed; with no text it is gone."""
        self._action = action
        self.button.setText(literal(with_enter_sign(text) if action and by_enter else text))
        self.button.setAccessibleName(text)
        self.button.setEnabled(action is not None)
        self.button.setHidden(not text)


class Mode(QWidget):
    left_panel_toggled = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace = workspace
        self.tool = Tool()
        self.left_panel: QWidget | None = None
        self.shows_left_panel = True

    def show_left_panel(self, shown: bool) -> None:
        self.shows_left_panel = shown
        self.left_panel_toggled.emit()

    def lay_out(self, *parts: Part, footer: QWidget | None = None) -> None:
        """The parts scroll; the footer stays in sight."""
        content = column(*parts, None, margin=PANEL_MARGIN)
        area = scrolling(content)
        # The bar keeps its room, or the controls would shift sideways when it appears.
        area.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        content.setContentsMargins(PANEL_MARGIN, PANEL_MARGIN, _MARGIN_BESIDE_BAR, PANEL_MARGIN)
        bar = area.verticalScrollBar()
        restyle(bar, needed=False)
        bar.rangeChanged.connect(lambda _, most: restyle(bar, needed=most > 0))
        whole = column(area, spacing=0)
        if footer:
            whole.addWidget(footer)
        whole.setStretch(0, 1)
        self.setLayout(whole)

    def command(self, name: str) -> Callable[[], None]:
        return lambda: self.workspace.command_requested.emit(name)

    def enter(self) -> None:
        """It has come on screen, or another document has been opened under it."""

    def leave(self) -> None:
        """It is going off screen."""

    def refresh(self) -> None:
        """The document or a preference has changed."""

    def press_main_button(self) -> None:
        """Enter was pressed, and nothing else wanted it."""

    def cut(self) -> None:
        """Only the editor has things to cut, copy and paste."""

    def copy(self) -> bool:
        return False

    def paste(self) -> None:
        """What is on the clipboard."""
