"""Small building blocks. None of them guesses at rich text, so a piece named <b> stays text."""

import html
from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import QMimeData, QPoint, Qt
from PySide6.QtGui import QAction, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QBoxLayout,
    QCheckBox,
    QComboBox,
    QFormLayout,
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QLayout,
    QLineEdit,
    QMenu,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from skirmish_gui.model.board.table import Player
from skirmish_gui.text import tr
from skirmish_gui.ui.canvas.tool import ENTER_KEYS

Part = QWidget | QLayout | None  # None stretches
_TABS_AFTER = "tabs_after"
_LINE_HEIGHT = 12


def restyle(widget: QWidget, **properties: object) -> None:
    """Set the properties that the style sheet selects by."""
    if any(widget.property(name) != value for name, value in properties.items()):
        for name, value in properties.items():
            widget.setProperty(name, value)
        if widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):
            widget.style().unpolish(widget)
            widget.style().polish(widget)


def is_typing(window: QWidget) -> bool:
    return isinstance(window.focusWidget(), QLineEdit | QAbstractSpinBox | QComboBox)


def finish_typing(window: QWidget) -> None:
    """Buttons and commands take no focus, so a field would not learn that the user moved on."""
    if is_typing(window):
        window.setFocus()


def tab_downwards(fields: Sequence[QWidget]) -> None:
    """Have `tab_in_reading_order` go down this column before it goes on across."""
    for above, below in pairwise(fields):
        below.setProperty(_TABS_AFTER, above)


def tab_in_reading_order(*panels: QWidget | None) -> None:
    """Qt goes by the order of making, which puts every rebuilt or inserted part last."""

    def reading_order(widget: QWidget) -> tuple[int, ...]:
        if above := widget.property(_TABS_AFTER):
            return *reading_order(above), 1
        corner = widget.mapToGlobal(QPoint())
        return (corner.y() + widget.height() // 2) // _LINE_HEIGHT, corner.x()

    def is_stop(widget: QWidget) -> bool:
        takes_tab = widget.focusPolicy() & Qt.FocusPolicy.TabFocus
        return bool(takes_tab) and widget.isVisible() and not widget.focusProxy()

    stops: list[QWidget] = []
    for panel in filter(None, panels):
        stops += sorted(filter(is_stop, panel.findChildren(QWidget)), key=reading_order)
    for first, second in pairwise(stops):
        QWidget.setTabOrder(first, second)


def dropped_file(data: QMimeData) -> Path | None:
    return next((Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()), None)


def literal(text: str) -> str:
    """For buttons and menus, where a lone & would mark a shortcut."""
    return text.replace("&", "&&")


def plain_tip(text: str) -> str:
    """Tooltips have no plain-text mode, so the text is escaped instead."""
    return text and f"<p>{html.escape(text)}</p>"


def set_tip(widget: QWidget, text: str) -> None:
    widget.setToolTip(plain_tip(text))


class Label(QLabel):
    def __init__(
        self, text: str = "", role: str = "", player: Player | None = None, *, wrap: bool = True
    ) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(wrap)
        if wrap:
            self.setMinimumWidth(1)  # one endless word must not widen the panel
        self.setText(text)
        restyle(self, role=role, player=player)

    def say(self, text: str) -> None:
        """Show the text, and take no room when there is none."""
        self.setText(text)
        self.setHidden(not text)


class OneLine(Label):
    """It takes the width that it is given, and ends in an ellipsis where that is too little."""

    def __init__(self, role: str = "") -> None:
        super().__init__(role=role, wrap=False)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def paintEvent(self, event: QPaintEvent) -> None:
        shown = self.fontMetrics().elidedText(
            self.text(), Qt.TextElideMode.ElideRight, self.width()
        )
        with QPainter(self) as painter:
            painter.drawText(self.contentsRect(), self.alignment(), shown)


def heading(text: str) -> Label:
    return Label(text.upper(), "heading")


class Button(QPushButton):
    def __init__(
        self, text: str, action: Callable[[], object] | None = None, role: str = "", tip: str = ""
    ) -> None:
        super().__init__(literal(text))
        self.setAutoDefault(False)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the keys with the table
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        restyle(self, role=role)
        set_tip(self, tip)
        if action:
            self.clicked.connect(self._finish_typing)
            self.clicked.connect(lambda: action())

    def _finish_typing(self) -> None:
        finish_typing(self.window())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self.click()
        else:
            super().keyPressEvent(event)


def sign_button(
    sign: str, name: str, action: Callable[[], object], *, enabled: bool = True
) -> Button:
    """It shows only a sign, so its name is given to the tooltip and to screen readers."""
    button = Button(sign, action, "link", name)
    button.setAccessibleName(name)
    button.setEnabled(enabled)
    return button


def remove_button(action: Callable[[], object], *, enabled: bool = True) -> Button:
    return sign_button("✗", tr("Remove"), action, enabled=enabled)


class ClickableCard(QFrame):
    """A frame with anything in it, which a click, Enter or Space chooses."""

    def __init__(self, choose: Callable[[], object]) -> None:
        super().__init__()
        self._choose = choose
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        finish_typing(self.window())
        self._choose()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.hasFocus() and event.key() in (*ENTER_KEYS, Qt.Key.Key_Space):
            self._choose()
        else:
            event.ignore()


def add_entry(
    menu: QMenu, text: str, action: Callable[[], object], *, enabled: bool = True
) -> QAction:
    entry = menu.addAction(literal(text))
    entry.setEnabled(enabled)
    entry.triggered.connect(lambda: action())
    return entry


def add_ticked(menu: QMenu, text: str, is_ticked: bool, action: Callable[[], object]) -> None:
    entry = add_entry(menu, text, action)
    entry.setCheckable(True)
    entry.setChecked(is_ticked)


def add_remark(menu: QMenu, text: str) -> None:
    """Add a line that only tells something."""
    menu.addAction(literal(text)).setEnabled(False)


def pop_up(parent: QWidget, at: QPoint, fill: Callable[[QMenu], object]) -> None:
    """A menu at a point of the screen, unless it has nothing in it."""
    menu = QMenu(parent)
    fill(menu)
    menu.aboutToHide.connect(menu.deleteLater)
    if menu.isEmpty():
        menu.deleteLater()
    else:
        menu.popup(at)


def fill_on_opening(menu: QMenu, fill: Callable[[QMenu], object]) -> None:
    def refill() -> None:
        menu.clear()
        fill(menu)

    menu.aboutToShow.connect(refill)


def menu_button(text: str, fill: Callable[[QMenu], object], tip: str = "") -> Button:
    button = Button(text, tip=tip)
    menu = QMenu(button)
    fill_on_opening(menu, fill)
    button.setMenu(menu)
    restyle(button, has_menu=True)
    return button


def tick_box(
    text: str, ticked: bool = False, on_click: Callable[[bool], object] | None = None
) -> QCheckBox:
    box = QCheckBox(literal(text))
    box.setChecked(ticked)
    if on_click:
        box.clicked.connect(lambda: on_click(box.isChecked()))
    return box


def _filled(
    layout: QBoxLayout, parts: Iterable[Part], spacing: int, margin: int, stretch: QWidget | None
) -> QBoxLayout:
    """The part that is to `stretch` takes all the room that the others leave."""
    layout.setSpacing(spacing)
    layout.setContentsMargins(margin, margin, margin, margin)
    for part in parts:
        if part is None:
            layout.addStretch(1)
        elif isinstance(part, QLayout):
            layout.addLayout(part)
        else:
            layout.addWidget(part, 1 if part is stretch else 0)
    return layout


def column(
    *parts: Part, spacing: int = 8, margin: int = 0, stretch: QWidget | None = None
) -> QBoxLayout:
    return _filled(QVBoxLayout(), parts, spacing, margin, stretch)


def row(
    *parts: Part, spacing: int = 8, margin: int = 0, stretch: QWidget | None = None
) -> QBoxLayout:
    return _filled(QHBoxLayout(), parts, spacing, margin, stretch)


def grid(widgets: Iterable[QWidget], columns: int, spacing: int = 8) -> QGridLayout:
    layout = QGridLayout()
    layout.setSpacing(spacing)
    layout.setContentsMargins(0, 0, 0, 0)
    for index in range(columns):
        layout.setColumnStretch(index, 1)
    for index, widget in enumerate(widgets):
        layout.addWidget(widget, *divmod(index, columns))
    return layout


def form(*rows: tuple[str, QWidget | QLayout]) -> QFormLayout:
    layout = QFormLayout()
    layout.setSpacing(7)
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    for name, field in rows:
        label = Label(name, wrap=False)
        label.setMinimumHeight(field.sizeHint().height() if isinstance(field, QCheckBox) else 28)
        if isinstance(field, QWidget) and not field.accessibleName():
            field.setAccessibleName(name)
        layout.addRow(label, field)
    return layout


def framed(layout: QLayout, role: str = "") -> QFrame:
    frame = QFrame()
    restyle(frame, role=role)
    frame.setLayout(layout)
    return frame


def upright_rule() -> QFrame:
    line = QFrame()
    line.setFixedWidth(1)
    restyle(line, role="rule")
    return line


def scrolling(layout: QLayout) -> QScrollArea:
    area = QScrollArea()
    area.setWidgetResizable(True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    content = framed(layout)
    content.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
    area.setWidget(content)
    return area


class CachedPart(QWidget):
    """A part of a panel that is built again only when what it shows has changed."""

    def __init__(self) -> None:
        super().__init__()
        self._holder = column()
        self.setLayout(self._holder)
        self._content: QWidget | None = None
        self._key: object = self

    def forget(self) -> None:
        self._key = self

    def show_for(self, key: object, build: Callable[[], QLayout | None]) -> None:
        if key != self._key:
            self._key = key
            self.rebuild(build)

    def rebuild(self, build: Callable[[], QLayout | None]) -> None:
        if self._content:
            self._content.hide()
            self._holder.removeWidget(self._content)
            self._content.deleteLater()
        layout = build()
        self._content = None if layout is None else framed(layout)
        if self._content:
            self._holder.addWidget(self._content)
            self._content.show()
        self.setHidden(layout is None)
