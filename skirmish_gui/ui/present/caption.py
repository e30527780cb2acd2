"""The presenter's words: what is happening and which rule applies, the dice and the score."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from skirmish_gui.drawing.fonts import font
from skirmish_gui.model.document import Document
from skirmish_gui.model.play.game import Purpose
from skirmish_gui.rules.battle import scoring
from skirmish_gui.rules.setup.stage import rolls_made
from skirmish_gui.text.play.battle import points, scored_line
from skirmish_gui.text.play.setup import prompt
from skirmish_gui.text.words.names import player_label
from skirmish_gui.text.words.prompt import Prompt
from skirmish_gui.ui.canvas.scene import Scene
from skirmish_gui.ui.core.mode import marked_title
from skirmish_gui.ui.setup.dice_list import paint_roll

_WRAPPED = Qt.AlignmentFlag.AlignLeft | Qt.TextFlag.TextWordWrap
_PARAGRAPH_GAP = 0.4  # of the type's size


def _scores(document: Document, *, with_lines: bool) -> list[Prompt]:
    """Each player's points so far, once the fight is on."""
    game, battle = document.game, document.battle
    if not (game and battle and battle.turn):
        return []
    scores = []
    for player in game.sides:
        title = f"{player_label(game, player)}: {points(scoring.total(game, battle, player))}"
        lines = scoring.score_lines(game, battle, player) if with_lines else ()
        scores.append(Prompt(title, "\n".join(scored_line(game, line) for line in lines), player))
    return scores


def write_to_fit(painter: QPainter, box: QRectF, text: str, size: float, *, bold: bool) -> float:
    """As large as fits. Returns where the text ends."""
    paragraphs = text.split("\n")
    while True:
        lettering, gap = font(size, bold), _PARAGRAPH_GAP * size
        used = [QFontMetricsF(lettering).boundingRect(box, _WRAPPED, each) for each in paragraphs]
        height = sum(each.height() + gap for each in used) - gap
        if size < 12 or (height <= box.height() and max(map(QRectF.width, used)) <= box.width()):
            break
        size *= 0.94
    painter.setFont(lettering)
    down = 0.0
    for paragraph, room in zip(paragraphs, used, strict=True):
        painter.drawText(box.adjusted(0, down, 0, 0), _WRAPPED, paragraph)
        down += room.height() + gap
    return box.top() + height


class Caption(QWidget):
    """In the fight, the score takes the place of the dice."""

    def __init__(self, parent: QWidget, scene: Scene) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._scene = scene
        self._shown: object = None
        self.prompt = Prompt("", "")
        self.scores: list[Prompt] = []
        self._rolls: Sequence[Purpose] = ()
        scene.changed.connect(self._follow_scene)
        self._follow_scene()

    def _follow_scene(self) -> None:
        scene, preview, document = self._scene, self._scene.preview, self._scene.document
        game = document.game
        self.prompt = preview.caption or prompt(document, scene.unit)
        with_lines = preview.caption is None and len(game.players if game else ()) == 2
        self.scores = _scores(document, with_lines=with_lines) if preview.shows_score else []
        if preview.rolls is not None:
            self._rolls = preview.rolls
        else:
            self._rolls = rolls_made(game) if game and not document.battle else ()
        shown = self.prompt, self.scores, self._rolls, game and game.dice, scene.unit, scene.theme
        if shown != self._shown:
            self._shown = shown
            self.update()

    def _say(self, painter: QPainter, box: QRectF, words: Prompt, size: float) -> None:
        theme = self._scene.theme
        ink = theme.ink if words.player is None else theme.player_text[words.player]
        painter.setPen(QColor(ink))
        top = box.adjusted(0, 0, 0, -0.55 * box.height()) if words.body else box
        below = write_to_fit(painter, top, marked_title(words), 1.4 * size, bold=True) + size / 3
        painter.setPen(QColor(theme.ink))
        write_to_fit(
            painter, box.adjusted(0, below - box.top(), 0, 0), words.body, size, bold=False
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        scene = self._scene
        em = max(self.window().width(), self.window().height()) / 52
        words = QRectF(self.rect()).adjusted(em, em, -em, -em)
        beside = words.width() > words.height()  # the rows stand beside the words, or below them
        count, tallest = len(self._rolls), 2.4
        if self.scores:
            count = len(self.scores)
            tallest = 7 if any(score.body for score in self.scores) else 2
        row = min(tallest * em, words.height() * (1 if beside else 0.58) / max(1, count))
        rows = QRectF(words)
        if beside:
            rows.setLeft(words.left() + 0.55 * words.width())
            words.setRight(rows.left() - em)
        else:
            rows.setTop(words.bottom() - row * count)
            words.setBottom(rows.top() - em / 2)
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(scene.theme.panel))
            self._say(painter, words, self.prompt, 1.25 * em)
            for index in range(count):
                box = QRectF(rows.left(), rows.top() + index * row, rows.width(), row)
                if self.scores:
                    self._say(painter, box, self.scores[index], em)
                else:
                    purpose = self._rolls[index]
                    paint_roll(painter, box, scene.document, purpose, scene.theme, scene.unit)
