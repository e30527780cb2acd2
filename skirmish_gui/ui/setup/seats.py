"""Who plays: the points of a side, its name, and whether the computer takes its seat."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from skirmish_gui.model.board.table import MAX_SIDES, Player
from skirmish_gui.model.play.game import LONGEST_PLAYER_NAME, MAX_POINTS
from skirmish_gui.model.play.scenario import Scenario
from skirmish_gui.text import tr
from skirmish_gui.text.words.names import PLAYER_MARKS, side_name
from skirmish_gui.ui.widgets.basic import Label, column, framed, row, set_tip, tick_box
from skirmish_gui.ui.widgets.fields import Count, Entry

_POINTS_STEP = 25
_MARK_WIDTH = 14


def points_field(points: int) -> Count:
    field = Count(1, MAX_POINTS, points)
    field.setSingleStep(_POINTS_STEP)
    return field


def colour_names() -> tuple[str, ...]:
    """Give what each side is called where no scenario names it."""
    return tuple(side_name(None, player) for player in range(MAX_SIDES))


def seat_row(player: Player, name: QWidget, beside: QWidget) -> QWidget:
    mark = Label(PLAYER_MARKS[player], player=player, wrap=False)
    mark.setFixedWidth(_MARK_WIDTH)
    return framed(row(mark, name, beside, spacing=6, stretch=name))


class PlayerSeats(QWidget):
    renamed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.names = [Entry(name=tr("Player's name")) for _ in range(MAX_SIDES)]
        self.computers = [tick_box(tr("Computer")) for _ in range(MAX_SIDES)]
        self._rows = []
        self._sides = MAX_SIDES
        for player, (name, computer) in enumerate(zip(self.names, self.computers, strict=True)):
            name.limit_to(LONGEST_PLAYER_NAME)
            name.entered.connect(self.renamed)
            set_tip(computer, tr("The computer places and nudges for this seat."))
            self._rows.append(seat_row(player, name, computer))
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

    def computer_seats(self) -> tuple[Player, ...]:
        return tuple(who for who in range(self._sides) if self.computers[who].isChecked())
