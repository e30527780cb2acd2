"""A strip above the table, for what must stay in view until it is answered."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtWidgets import QLayout

from skirmish_gui.text import tr
from skirmish_gui.ui.widgets.basic import Button, CachedPart, Label, column, framed, row

Answers = Mapping[str, Callable[[], object]]


class Banner(CachedPart):
    def __init__(self) -> None:
        super().__init__()
        self.messages: dict[str, Answers] = {}
        self._note = ""
        self.hide()

    def show_note(self, note: str) -> None:
        """Show a remark about the open table, in place of the last. An empty one clears it."""
        self.messages.pop(self._note, None)
        self._note = note
        if note:
            self.show_message(note)
        else:
            self._show()

    def show_message(self, message: str, answers: Answers | None = None) -> None:
        """Show something that stays, whatever is opened, until it is answered."""
        self.messages[message] = answers or {tr("OK"): lambda: None}
        self._show()

    def _answer(self, message: str, action: Callable[[], object]) -> None:
        del self.messages[message]
        self._show()
        action()

    def _strip(self, message: str, answers: Answers) -> QLayout:
        buttons = (
            Button(text, partial(self._answer, message, action)) for text, action in answers.items()
        )
        words = Label(message)
        return row(words, *buttons, margin=8, stretch=words)

    def _show(self) -> None:
        strips = (framed(self._strip(*entry), "banner") for entry in self.messages.items())
        self.show_for(
            list(self.messages), lambda: column(*strips, spacing=1) if self.messages else None
        )
