"""Who plays: a name for each side, and whether the computer takes its seat."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from skirmish_gui.model.board.table import MAX_SIDES, Player
from skirmish_gui.model.play.game import LONGEST_PLAYER_NAME
from skirmish_gui.model.play.scenario import Scenario
from skirmish_gui.text import tr
from skirmish_gui.text.words.names import PLAYER_MARKS, side_name
from skirmish_gui.ui.widgets.basic import Label, column, framed, row, set_tip, tick_box
from skirmish_gui.ui.widgets.fields import Entry


class Seats(QWidget):
    """Each seat has a mark, a name, and then whatever its owner puts beside it."""

    renamed = Signal()

    def __init__(self, beside: Sequence[QWidget]) -> None:
        super().__init__()
        self.names = [Entry(name=tr("Player's name")) for _ in range(MAX_SIDES)]
        self._rows = []
        self._sides = MAX_SIDES
        for player, name in enumerate(self.names):
            name.limit_to(LONGEST_PLAYER_NAME)
            name.entered.connect(self.renamed)
            mark = Label(PLAYER_MARKS[player], player=player, wrap=False)
            mark.setFixedWidth(14)
            self._rows.append(framed(row(mark, name, beside[player], spacing=6)))
        self.setLayout(column(*self._rows, spacing=7))

    def show_sides(self, scenario: Scenario, sides: int) -> None:
        self._sides = sides
        for player, seat in enumerate(self._rows):
            seat.setVisible(player < sides)
            self.names[player].setPlaceholderText(side_name(scenario, player))

    def show_names(self, names: Sequence[str]) -> None:
        for field, name in zip(self.names, names, strict=False):
            field.show_text(name)

    def players(self) -> tuple[str, ...]:
        return tuple(name.text().strip() for name in self.names[: self._sides])


class PlayerSeats(Seats):
    def __init__(self) -> None:
        computers = [tick_box(tr("Computer")) for _ in range(MAX_SIDES)]
        super().__init__(computers)
        self.computers = computers
        for box in computers:
            set_tip(box, tr("The computer places and nudges for this seat."))

    def computer_seats(self) -> tuple[Player, ...]:
        return tuple(who for who in range(self._sides) if self.computers[who].isChecked())
