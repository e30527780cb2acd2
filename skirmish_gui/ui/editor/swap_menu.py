"""Pictures of what could stand in a piece's place, to pick one from."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QIcon, QPainter
from PySide6.QtWidgets import QMenu, QToolButton, QWidgetAction

from skirmish_gui.drawing.paths import blank_pixmap
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.text import tr
from skirmish_gui.text.words.lengths import piece_dimensions
from skirmish_gui.text.words.names import piece_name, shortened
from skirmish_gui.ui.core.workspace import Workspace
from skirmish_gui.ui.widgets.basic import column, framed, grid, heading, literal, set_tip
from skirmish_gui.ui.widgets.tile import piece_picture

_PICTURE, _BUTTON_WIDTH = QSize(84, 56), 112
_COLUMNS, _MOST_OWNED = 5, 15


class SwapMenu(QMenu):
    def __init__(
        self, workspace: Workspace, options: Sequence[Piece], choose: Callable[[Piece], object]
    ) -> None:
        super().__init__(workspace.canvas)
        self._workspace, self._choose = workspace, choose
        self._span = max(each.footprint.length for each in options)
        owned = [each for each in options if each.owned][:_MOST_OWNED]
        drawn = [each for each in options if not each.owned]
        parts = column(spacing=4, margin=8)
        for title, pieces in ((tr("My terrain"), owned), (tr("Any kind"), drawn)):
            if pieces:
                parts.addWidget(heading(title))
                parts.addLayout(grid(map(self._button, pieces), _COLUMNS, spacing=4))
        action = QWidgetAction(self)
        action.setDefaultWidget(framed(parts))
        self.addAction(action)
        self.aboutToHide.connect(self.deleteLater)
        self.buttons = self.findChildren(QToolButton, "swap")
        self.buttons[0].setFocus()

    def _button(self, piece: Piece) -> QToolButton:
        picture = blank_pixmap(_PICTURE, self.devicePixelRatioF())
        with QPainter(picture) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            box = QRectF(0, 0, _PICTURE.width(), _PICTURE.height())
            piece_picture(piece, self._span)(painter, box, self._workspace.theme)
        button = QToolButton()
        button.setObjectName("swap")
        button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
        button.setAutoRaise(True)
        button.setIcon(QIcon(picture))
        button.setIconSize(_PICTURE)
        button.setFixedWidth(_BUTTON_WIDTH)
        button.setText(literal(shortened(piece_name(piece))))
        set_tip(button, f"{piece_name(piece)}, {piece_dimensions(piece, self._workspace.unit)}")
        button.clicked.connect(partial(self._pick, piece))
        return button

    def _pick(self, piece: Piece) -> None:
        self.close()
        self._choose(piece)
