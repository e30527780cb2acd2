"""The window for the room: the live table, the dice and a caption, with no controls to knock."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import (
    QCloseEvent,
    QColor,
    QFontMetricsF,
    QKeyEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QTransform,
)
from PySide6.QtWidgets import QFrame, QGraphicsScene, QGraphicsView, QStackedLayout, QWidget

from skirmish_gui.drawing.lettering import font
from skirmish_gui.model.game import Purpose
from skirmish_gui.rules.stage import rolls_made
from skirmish_gui.text import tr
from skirmish_gui.text.narration import prompt
from skirmish_gui.text.prompt import Prompt
from skirmish_gui.ui.canvas.scene import Scene
from skirmish_gui.ui.canvas.view import TableView
from skirmish_gui.ui.club.projection import Projection
from skirmish_gui.ui.mode import marked_title
from skirmish_gui.ui.setup.dice_list import paint_roll
from skirmish_gui.ui.workspace import Workspace

_BLANKING_KEYS = (Qt.Key.Key_B, Qt.Key.Key_Period, ord("И"))  # as in slide shows
_WRAPPED = Qt.AlignmentFlag.AlignLeft | Qt.TextFlag.TextWordWrap


class Caption(QWidget):
    """What is happening and which rule applies, above the dice."""

    def __init__(self, parent: QWidget, scene: Scene) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._scene = scene
        self._shown: object = None
        self.prompt = Prompt("", "")
        self.rolls: Sequence[Purpose] = ()
        scene.changed.connect(self._follow_scene)
        self._follow_scene()

    def _follow_scene(self) -> None:
        scene, showing, document = self._scene, self._scene.showing, self._scene.document
        game = document.game
        self.prompt = showing.caption or prompt(document, scene.unit)
        self.rolls = (
            showing.rolls if showing.rolls is not None else rolls_made(game) if game else ()
        )
        shown = self.prompt, self.rolls, game and game.dice, scene.unit, scene.theme
        if shown != self._shown:
            self._shown = shown
            self.update()

    def _write(
        self, painter: QPainter, box: QRectF, text: str, size: float, *, bold: bool
    ) -> float:
        """As large as fits. Returns where the text ends."""
        while True:
            lettering = font(size, bold)
            used = QFontMetricsF(lettering).boundingRect(box, _WRAPPED, text)
            if size < 12 or (used.height() <= box.height() and used.width() <= box.width()):
                painter.setFont(lettering)
                painter.drawText(box, _WRAPPED, text)
                return used.bottom()
            size *= 0.92

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, player = self._scene.theme, self.prompt.player
        em = max(self.window().width(), self.window().height()) / 52
        words = QRectF(self.rect()).adjusted(em, em, -em, -em)
        beside = words.width() > words.height()  # the dice stand beside the words, or below them
        row = min(1.9 * em, words.height() * (1 if beside else 0.55) / max(1, len(self.rolls)))
        dice = QRectF(words)
        if beside:
            dice.setLeft(words.left() + 0.55 * words.width())
            words.setRight(dice.left() - em)
        else:
            dice.setTop(words.bottom() - row * len(self.rolls))
            words.setBottom(dice.top() - em / 2)
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(theme.panel))
            painter.setPen(QColor(theme.ink if player is None else theme.player_text[player]))
            top = words.adjusted(0, 0, 0, -0.55 * words.height())
            words.setTop(
                self._write(painter, top, marked_title(self.prompt), 1.6 * em, bold=True) + em / 2
            )
            painter.setPen(QColor(theme.ink))
            self._write(painter, words, self.prompt.body, em, bold=False)
            for index, purpose in enumerate(self.rolls):
                box = QRectF(dice.left(), dice.top() + index * row, dice.width(), row)
                paint_roll(painter, box, self._scene.document, purpose, theme, self._scene.unit)


class _Slide(QWidget):
    def __init__(self, scene: Scene) -> None:
        super().__init__()
        self.table, self.caption = TableView(scene), Caption(self, scene)
        self.table.setParent(self)

    def resizeEvent(self, event: QResizeEvent) -> None:
        width, height = self.width(), self.height()
        self.table.lettering = max(1.0, min(width, height) / 600)
        if width >= height:
            split = round(0.62 * width)
            self.table.setGeometry(0, 0, split, height)
            self.caption.setGeometry(split, 0, width - split, height)
        else:
            split = round(0.64 * height)
            self.table.setGeometry(0, 0, width, split)
            self.caption.setGeometry(0, split, width, height - split)
        self.table.repaint_all()


class _Turntable(QGraphicsView):
    """Holds the slide, so that all of it can be turned by quarter turns."""

    def __init__(self, slide: QWidget) -> None:
        super().__init__()
        self._slide = slide
        self.quarter_turns = 0
        self.setScene(QGraphicsScene(self))
        self.scene().setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.scene().addWidget(slide)
        self.setInteractive(False)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setCursor(Qt.CursorShape.BlankCursor)

    def turn(self, quarter_turns: int) -> None:
        self.quarter_turns = quarter_turns % 4
        self._slide.resize(self.size().transposed() if quarter_turns % 2 else self.size())
        self.setSceneRect(QRectF(self._slide.rect()))
        self.setTransform(QTransform().rotate(90 * quarter_turns))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.turn(self.quarter_turns)


class Presenter(QWidget):
    closed = Signal()
    blanking_asked = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.setWindowTitle(tr("Skirmish: presenter"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._workspace = workspace
        self.slide = _Slide(workspace.scene)
        self.turntable, self.projection, self._blank = (
            _Turntable(self.slide),
            Projection(workspace),
            QFrame(),
        )
        self._blank.setStyleSheet("background: black")
        self._blank.setCursor(Qt.CursorShape.BlankCursor)
        self._pages = QStackedLayout(self)
        for page in (self.turntable, self.projection, self._blank):
            self._pages.addWidget(page)

    def display(self, *, projecting: bool, blank: bool) -> None:
        self._pages.setCurrentWidget(
            self._blank if blank else self.projection if projecting else self.turntable
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """On the only display it has the keyboard, so a clicker must reach a replay through it."""
        scene = self._workspace.scene
        if self.projection.isVisible() and self.projection.key(event):
            return
        if event.key() == Qt.Key.Key_Escape:
            self.close()
        elif event.key() in _BLANKING_KEYS:
            self.blanking_asked.emit()
        elif scene.showing.rolls is not None:
            scene.mode_tool.key(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closed.emit()
