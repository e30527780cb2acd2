"""The window for an audience: the live table, the dice and a caption, with no controls to knock."""

from PySide6.QtCore import QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QKeyEvent, QMouseEvent, QResizeEvent, QTransform, QWheelEvent
from PySide6.QtWidgets import QFrame, QGraphicsScene, QGraphicsView, QStackedLayout, QWidget

from skirmish_gui.text import tr
from skirmish_gui.ui.canvas.canvas import ZOOM_STEP
from skirmish_gui.ui.canvas.tool import Pointer
from skirmish_gui.ui.canvas.view import TableView
from skirmish_gui.ui.core.workspace import Workspace
from skirmish_gui.ui.present.board import Board
from skirmish_gui.ui.present.caption import Caption
from skirmish_gui.ui.present.idle_turning import IdleTurning
from skirmish_gui.ui.present.labels import PointerRing
from skirmish_gui.ui.present.projection import Projection
from skirmish_gui.ui.widgets.keys import WHEEL_NOTCH

_POINTER_MILLISECONDS = 6000


class _Slide(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._canvas, self._scene = workspace.canvas, (scene := workspace.scene)
        self.table, self.caption = TableView(scene), Caption(self, scene)
        self._last_pointer: Pointer | None = None
        self._pointing = QTimer(self, singleShot=True, interval=_POINTER_MILLISECONDS)
        self._pointing.timeout.connect(self._stop_pointing)
        scene.changed.connect(self._follow_pointer)
        self._canvas.refocused.connect(self._follow_zoom)
        self.table.setParent(self)
        self.board = Board(self, scene)
        IdleTurning(self.table)
        self._follow_zoom()

    def _follow_zoom(self) -> None:
        self.table.zoom_as(self._canvas)

    def _stop_pointing(self) -> None:
        self.table.show_alone()

    def point(self, pointer: Pointer | None) -> None:
        """The ring goes when the pointer has rested for a while."""
        if pointer and pointer.inside:
            self.table.show_alone(PointerRing(pointer.at))
            self._pointing.start()
        else:
            self._stop_pointing()

    def _follow_pointer(self) -> None:
        if self._scene.pointer != self._last_pointer:
            self._last_pointer = self._scene.pointer
            self.point(self._last_pointer)

    def pointer_at(self, position: QPointF) -> Pointer:
        return self.table.renderer.pointer_at(self.table.viewport, position)

    def zoom_at(self, position: QPointF, notches: float) -> None:
        """The demonstrator's own view zooms, and this one follows it."""
        about = self._canvas.viewport.to_screen.map(QPointF(*self.pointer_at(position).at))
        self._canvas.zoom_by(ZOOM_STEP**notches, about)

    def resizeEvent(self, event: QResizeEvent) -> None:
        width, height = self.width(), self.height()
        self.board.resize(width, height)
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


class _RotatedView(QGraphicsView):
    """Holds the slide, so that all of it can be turned by quarter turns."""

    def __init__(self, slide: _Slide) -> None:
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
        self.viewport().setMouseTracking(True)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._slide.point(self._slide.pointer_at(self.mapToScene(event.position().toPoint())))

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._slide.zoom_at(
            self.mapToScene(event.position().toPoint()), event.angleDelta().y() / WHEEL_NOTCH
        )

    def turn(self, quarter_turns: int) -> None:
        self.quarter_turns = quarter_turns % 4
        self._slide.resize(self.size().transposed() if quarter_turns % 2 else self.size())
        self.setSceneRect(QRectF(self._slide.rect()))
        self.setTransform(QTransform().rotate(90 * quarter_turns))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.turn(self.quarter_turns)


class Presenter(QWidget):
    closed = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.setWindowTitle(tr("Skirmish: presenter"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._workspace = workspace
        self.slide = _Slide(workspace)
        self.rotated_view = _RotatedView(self.slide)
        self.projection = Projection(workspace)
        self._blank = QFrame()
        self._blank.setStyleSheet("background: black")
        self._blank.setCursor(Qt.CursorShape.BlankCursor)
        self._pages = QStackedLayout(self)
        for page in (self.rotated_view, self.projection, self._blank):
            self._pages.addWidget(page)

    def display(self, *, projecting: bool, blank: bool) -> None:
        page = self.projection if projecting else self.rotated_view
        self._pages.setCurrentWidget(self._blank if blank else page)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """On the only display it has the keyboard, so a clicker must reach a replay through it."""
        scene = self._workspace.scene
        if self.projection.isVisible() and self.projection.key(event):
            return
        if event.key() == Qt.Key.Key_Escape:
            self.close()
        elif scene.preview.rolls is not None:
            scene.mode_tool.key(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closed.emit()
