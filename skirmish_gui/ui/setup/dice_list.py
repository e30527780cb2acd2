"""The rolls of a game, each shown as dice with its meaning. A click enters real dice instead."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QLayout, QWidget

from skirmish_gui.drawing.dice import paint_die
from skirmish_gui.drawing.fonts import font
from skirmish_gui.drawing.theme import Theme
from skirmish_gui.model.basics.units import Unit
from skirmish_gui.model.document import Document
from skirmish_gui.model.play.dice_tables import Roll
from skirmish_gui.model.play.game import Purpose
from skirmish_gui.rules.dice import ROLL_OFFS, is_complete, ranking
from skirmish_gui.rules.setup.new_game import EnterRoll, may_enter
from skirmish_gui.rules.setup.stage import game_of
from skirmish_gui.text import tr
from skirmish_gui.text.play.conditions import how_to_roll, purpose_name, reading
from skirmish_gui.text.words.names import badged_name
from skirmish_gui.ui.core.workspace import Workspace
from skirmish_gui.ui.widgets.basic import Button, Label, column, restyle, row, set_tip
from skirmish_gui.ui.widgets.fields import ProblemLine

_ROW_HEIGHT = 38
_DICE_SHOWN = 4


def _shortened_to(width: float, text: str, metrics: QFontMetricsF) -> str:
    """A list loses whole items from its end. Any other text loses its middle."""
    items = text.split(", ")
    shorter = (", ".join(items[:count]) + "…" for count in range(len(items) - 1, 1, -1))
    fitting = (each for each in (text, *shorter) if metrics.horizontalAdvance(each) <= width)
    return next(fitting, None) or metrics.elidedText(text, Qt.TextElideMode.ElideMiddle, width)


def paint_roll(
    painter: QPainter, box: QRectF, document: Document, purpose: Purpose, theme: Theme, unit: Unit
) -> None:
    """One roll and its meaning, sized by the height of the box."""
    height, game = box.height(), game_of(document)
    rollers = ranking(game.dice[purpose], len(game.players))[1] if purpose in ROLL_OFFS else []
    roll, colours = game.dice[purpose][-_DICE_SHOWN:], [theme.players[who] for who in rollers]
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    pitch = 2.2 * height / max(3, len(roll))
    for index, value in enumerate(roll):
        side = 0.9 * pitch
        face = QRectF(box.x() + index * pitch, box.center().y() - side / 2, side, side)
        paint_die(painter, face, value, theme, colours[index - len(roll)] if colours else None)
    words = box.adjusted(2.4 * height, 0, 0, 0)
    lines = zip(reading(document, purpose, unit), (0.35, 0.3), (0.42, 0.8), strict=True)
    for text, size, baseline in lines:
        is_headline = baseline < 0.5
        lettering = font(size * height, bold=is_headline)
        # Smaller letters rather than lost ones, down to a point.
        squeeze = words.width() / max(1, QFontMetricsF(lettering).horizontalAdvance(text))
        if squeeze < 1:
            lettering = font(size * height * max(0.75, 0.96 * squeeze), bold=is_headline)
        painter.setFont(lettering)
        painter.setPen(QColor(theme.ink if is_headline else theme.muted))
        shown = _shortened_to(words.width(), text, QFontMetricsF(lettering))
        painter.drawText(int(words.x()), int(words.y() + baseline * height), shown)


class _Face(Button):
    def __init__(self, theme: Theme, value: int) -> None:
        super().__init__("")
        self._theme, self._value = theme, value
        self.setFixedSize(QSize(44, 44))
        self.setAccessibleName(str(value))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            inset = 1 if self.underMouse() or self.hasFocus() else 4
            face = QRectF(self.rect()).adjusted(inset, inset, -inset, -inset)
            paint_die(painter, face, self._value, self._theme)


class DiceEntry(QFrame):
    """Asks for real dice, one at a time, until the roll is complete."""

    def __init__(self, parent: QWidget, workspace: Workspace, purpose: Purpose) -> None:
        super().__init__(parent, Qt.WindowType.Popup)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        restyle(self, role="popup")
        self._workspace, self._purpose = workspace, purpose
        self._game = game_of(workspace.document)
        self._roll: Roll = ()
        self._asking = Label(role="strong")
        self._problem = ProblemLine()
        self.faces = {value: _Face(workspace.theme, value) for value in range(1, 7)}
        for value, face in self.faces.items():
            face.clicked.connect(lambda _=False, value=value: self._add(value))
        title = Label(purpose_name(self._game, purpose), "title")
        rule = Label(how_to_roll(self._game, purpose))
        faces = row(*self.faces.values(), spacing=4)
        self.setLayout(column(title, rule, self._asking, faces, self._problem, margin=14))
        self._ask()

    def _ask(self) -> None:
        if self._purpose in ROLL_OFFS:
            player = ranking(self._roll, len(self._game.players))[1][-1]
            name = badged_name(self._game, player)
            question = tr("What did {player} roll?").format(player=name)
        else:
            question = tr("And the next die?") if self._roll else tr("What did you roll?")
        so_far = ", ".join(map(str, self._roll))
        self._asking.setText(f"{so_far}   {question}".strip())

    def _add(self, value: int) -> None:
        self._roll += (value,)
        if is_complete(self._game, self._purpose, self._roll):
            roll, self._roll = self._roll, ()
            with self._problem.showing_refusal(self._workspace.unit):
                self._workspace.session.play_without_undo(EnterRoll(self._purpose, roll))
                self.close()
                return
        self._ask()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.text() in map(str, self.faces):
            self._add(int(event.text()))
        else:
            super().keyPressEvent(event)


class RollRow(Button):
    def __init__(
        self, workspace: Workspace, document: Document, purpose: Purpose, *, live: bool
    ) -> None:
        super().__init__("", self._enter_real_dice)
        self._workspace, self._document, self.purpose = workspace, document, purpose
        self.setFixedHeight(_ROW_HEIGHT)
        self.setEnabled(live and may_enter(document, purpose))
        self.setAccessibleName(": ".join(reading(document, purpose, workspace.unit)))
        rule = how_to_roll(game_of(document), purpose)
        set_tip(self, rule + " " + tr("Click to enter real dice.") if self.isEnabled() else rule)

    def _enter_real_dice(self) -> None:
        entry = DiceEntry(self.window(), self._workspace, self.purpose)
        entry.adjustSize()
        corner = self.mapToGlobal(QPoint(self.width() - entry.width(), self.height()))
        corner.setY(min(corner.y(), self.screen().availableGeometry().bottom() - entry.height()))
        entry.move(corner)
        entry.show()

    def paintEvent(self, event: QPaintEvent) -> None:
        workspace, box = self._workspace, QRectF(self.rect())
        with QPainter(self) as painter:
            if self.isEnabled() and (self.underMouse() or self.hasFocus()):
                painter.fillRect(box, QColor(workspace.theme.card))
            inner = box.adjusted(2, 0, 0, 0)
            paint_roll(
                painter, inner, self._document, self.purpose, workspace.theme, workspace.unit
            )


def dice_rows(
    workspace: Workspace, document: Document, purposes: Sequence[Purpose], *, live: bool = True
) -> QLayout:
    return column(*(RollRow(workspace, document, why, live=live) for why in purposes), spacing=0)
