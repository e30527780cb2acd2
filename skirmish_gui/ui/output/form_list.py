"""The forms of export by what they are for, each with its picture. Most are shown on demand."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QLabel, QWidget

from skirmish_gui.export import FORMS
from skirmish_gui.export.forms import Group
from skirmish_gui.model.basics.resources import resource
from skirmish_gui.text import tr
from skirmish_gui.ui.widgets.basic import (
    Button,
    ClickableCard,
    Label,
    column,
    heading,
    restyle,
    row,
    scrolling,
)

FORM_PICTURE = QSize(56, 56)
_WIDTH = 262
_MOST_NEEDED = "quick", "handout", "map-only", "kit"  # A club night has no one picture.
_IN_VIEW = 3


class FormList(QWidget):
    """It opens with the three forms that most people need, the chosen one and any needed kit."""

    picked = Signal()

    def __init__(self, names: Sequence[str], chosen: str, *, needs_kit: bool) -> None:
        super().__init__()
        self.chosen = chosen
        self.cards: dict[str, ClickableCard] = {}
        self._headings = {group: heading(tr(group.value)) for group in Group}
        usual = [name for name in _MOST_NEEDED if name in names][:_IN_VIEW]
        if needs_kit:
            usual.append("kit")
        self._more = Button(tr("More forms"), self._show_all, "link")
        parts = column(spacing=3)
        for group, title in self._headings.items():
            title.setContentsMargins(0, 6, 0, 0)
            parts.addWidget(title)
            for name in names:
                if FORMS[name].group is group:
                    self.cards[name] = self._card(name)
                    parts.addWidget(self.cards[name])
        self.setLayout(column(scrolling(column(parts, row(self._more, None), None))))
        self.setFixedWidth(_WIDTH)
        self._show({*usual, chosen})
        self._mark()

    def _card(self, name: str) -> ClickableCard:
        form, picture = FORMS[name], QLabel()
        icon = QIcon(str(resource("forms", f"{name}.png")))
        picture.setPixmap(icon.pixmap(FORM_PICTURE, self.devicePixelRatioF()))
        picture.setFixedSize(FORM_PICTURE)
        card = ClickableCard(partial(self.choose, name))
        words = column(
            None, Label(tr(form.label), "strong"), Label(tr(form.purpose), "muted"), None, spacing=0
        )
        card.setLayout(row(picture, words, margin=3))
        card.setAccessibleName(tr(form.label))
        return card

    def _show(self, names: set[str]) -> None:
        for name, card in self.cards.items():
            card.setHidden(name not in names)
        for group, title in self._headings.items():
            title.setHidden(all(FORMS[name].group is not group for name in names))
        self._more.setHidden(names == self.cards.keys())

    def _show_all(self) -> None:
        self._show(set(self.cards))
        self._mark()

    def _mark(self) -> None:
        for name, card in self.cards.items():
            restyle(card, role="chosen" if name == self.chosen else "card")
        self.cards[self.chosen].setFocus()  # or the ring of focus would mark a second card

    def choose(self, name: str) -> None:
        if self.cards[name].isHidden():
            self._show_all()
        if name != self.chosen:
            self.chosen = name
            self._mark()
            self.picked.emit()
