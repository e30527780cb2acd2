"""The forms of export, each with its picture and its purpose."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import QSize, QTimer, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QLabel, QWidget

from skirmish_gui.export import FORMS
from skirmish_gui.model.basics.resources import resource
from skirmish_gui.text import tr
from skirmish_gui.ui.widgets.basic import ClickableCard, Label, column, restyle, row, scrolling

FORM_PICTURE = QSize(56, 56)
_WIDTH = 262


class FormList(QWidget):
    picked = Signal()

    def __init__(self, names: Iterable[str], chosen: str) -> None:
        super().__init__()
        self.chosen, self.cards = chosen, {name: self._card(name) for name in names}
        area = scrolling(column(*self.cards.values(), None, spacing=3))
        self.setLayout(column(area))
        self.setFixedWidth(_WIDTH)
        self._mark()
        QTimer.singleShot(0, self, lambda: area.ensureWidgetVisible(self.cards[self.chosen]))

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

    def _mark(self) -> None:
        for name, card in self.cards.items():
            restyle(card, role="chosen" if name == self.chosen else "card")

    def choose(self, name: str) -> None:
        if name != self.chosen:
            self.chosen = name
            self._mark()
            self.picked.emit()
