"""A band's figures in the panel: those on the table, those still to come on, and the lost."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import groupby
from typing import Literal, NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import QRectF, QSignalBlocker, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QLayout, QSizePolicy

from skirmish_gui.drawing.theme import Theme
from skirmish_gui.drawing.tokens import paint_absent_token, paint_token
from skirmish_gui.model.board.table import Player
from skirmish_gui.model.play.battle import Fate, Figure, Who
from skirmish_gui.rules.battle import battle_moves, reserves
from skirmish_gui.rules.battle.battle_moves import battle_of
from skirmish_gui.rules.setup.stage import game_of
from skirmish_gui.text import tr
from skirmish_gui.text.play.battle import fate_name, figure_name
from skirmish_gui.text.words.names import shortened
from skirmish_gui.ui.battle.fates import fill_fates
from skirmish_gui.ui.battle.force_editor import ForceEditor
from skirmish_gui.ui.battle.token_tool import TokenTool
from skirmish_gui.ui.core.workspace import Workspace
from skirmish_gui.ui.widgets.basic import (
    Label,
    OneLine,
    column,
    form,
    framed,
    grid,
    pop_up,
    restyle,
    set_tip,
)
from skirmish_gui.ui.widgets.fields import Count
from skirmish_gui.ui.widgets.tile import Tile

_ROW_HEIGHT = 22
_MOST_HEIGHT = 380  # Rows shrink to this in all, to fit a screen that is 768 pixels high.
_TOKENS_ACROSS = 7
_LEAST_GROUP = 3  # Fewer figures of one kind take no more room as rows.

Whereabouts = Literal["on the table", "may come on", "in reserve", "not deployed"]


class _State(NamedTuple):
    whereabouts: Whereabouts
    fate: Fate | None

    @property
    def is_absent(self) -> bool:
        return self.whereabouts != "on the table" and not self.fate


class FigureButton(Tile):
    """A token, with its name unless it stands among others of its kind."""

    def __init__(
        self, workspace: Workspace, who: Who, press: Callable[[], bool], *, named: bool
    ) -> None:
        assert who.player is not None
        self._player, self._is_named = who.player, named
        self._figure = battle_of(workspace.document).forces[who.player].figures[who.number]
        self._name = figure_name(self._figure, who.number)
        self.state = _State("on the table", None)
        super().__init__(workspace, self._paint_token, [self._name], press)

    def _remark(self) -> str:
        if self.state.fate:
            return fate_name(self.state.fate).lower()
        if self.state.whereabouts == "in reserve":
            return tr("reserve", "a figure is in it")
        marks = "★" if self._figure.leader else "", tr("banner") if self._figure.banner else ""
        return " ".join(filter(None, marks))

    def show_state(self, state: _State) -> None:
        self.state = state
        may_come_on = state.whereabouts == "may come on" and not state.fate
        shapes = Qt.CursorShape
        self.setCursor(shapes.OpenHandCursor if may_come_on else shapes.PointingHandCursor)
        rank = tr("Rank {rank}").format(rank=self._figure.rank)
        self.setAccessibleName(", ".join(filter(None, [self._name, rank, self._remark()])))
        how = tr("Drag it on to the table.") if may_come_on else ""
        if not how and battle_of(self._workspace.document).turn:
            how = tr("Click to mark it killed, fled or captured.")
        set_tip(self, f"{self.accessibleName()}. {how}".strip())
        self.update()

    def _paint_token(self, painter: QPainter, box: QRectF, theme: Theme) -> None:
        figure = replace(self._figure, base=min(box.height(), 2 * _ROW_HEIGHT) - 3, banner=False)
        middle = box.center().x(), box.center().y()
        if self.state.is_absent:
            paint_absent_token(painter, middle, figure, self._player, theme)
        else:
            paint_token(painter, middle, figure, self._player, theme, lost=bool(self.state.fate))

    def _paint_words(self, painter: QPainter, box: QRectF, theme: Theme) -> None:
        remark, metrics = self._remark(), painter.fontMetrics()
        room = int(box.width()) - metrics.horizontalAdvance(f" {remark}")
        name = metrics.elidedText(self._name, Qt.TextElideMode.ElideRight, room)
        is_active = self.state.whereabouts in ("on the table", "may come on")
        painter.setPen(QColor(theme.ink if is_active and not self.state.fate else theme.muted))
        painter.drawText(box, Qt.AlignmentFlag.AlignVCenter, name)
        painter.setPen(QColor(theme.muted))
        painter.drawText(box, Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignRight, remark)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, box = self._workspace.theme, QRectF(self.rect())
        edge = QPen(QColor(theme.ink if self.hasFocus() or self.underMouse() else theme.border))
        if self.state == ("may come on", None):
            edge = QPen(QColor(theme.players[self._player]), 1, Qt.PenStyle.DashLine)
        is_fighting = self.state == ("on the table", None)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(edge)
            painter.setBrush(QColor(theme.card if is_fighting else theme.panel))
            painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)
            if self._is_named:
                self._paint_words(painter, box.adjusted(_ROW_HEIGHT + 5, 0, -5, 0), theme)
                box.setWidth(_ROW_HEIGHT + 2)
            self._paint_token(painter, box, theme)


def _kinds(figures: tuple[Figure, ...]) -> Iterator[list[int]]:
    """Group the figures that follow one another and are alike."""
    for _, same in groupby(range(len(figures)), figures.__getitem__):
        yield list(same)


def _summary(figures: tuple[Figure, ...]) -> Iterator[str]:
    for kind in _kinds(figures):
        figure = figures[kind[0]]
        name = shortened(figure.name) or tr("Rank {rank}").format(rank=figure.rank)
        yield f"{len(kind)} × {name}" + (" ★" if figure.leader else "")


class Roster(ForceEditor):
    """A figure that may come on is dragged from here, and any other is clicked for its fate."""

    def __init__(self, workspace: Workspace, player: Player, tool: TokenTool) -> None:
        super().__init__(workspace, player)
        self._tool = tool
        self.buttons: list[FigureButton] = []
        self._captions: list[tuple[OneLine, list[int]]] = []
        self._shown: object = None
        parts = column(spacing=1)
        for kind in _kinds(self.force.figures):
            parts.addLayout(self._kind_part(kind))
        self._figures = framed(parts)
        self._in_brief = Label("\n".join(_summary(self.force.figures)), "muted")
        self.setLayout(column(self._figures, self._in_brief))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def _kind_part(self, kind: list[int]) -> QLayout:
        named = len(kind) < _LEAST_GROUP or not self.force.figures[kind[0]].name
        buttons = [
            FigureButton(self.workspace, Who(self.player, n), partial(self._press, n), named=named)
            for n in kind
        ]
        for button in buttons:
            button.setFixedHeight(min(_ROW_HEIGHT, _MOST_HEIGHT // len(self.force.figures)))
        self.buttons += buttons
        if named:
            return column(*buttons, spacing=1)
        caption = OneLine("small")
        self._captions.append((caption, kind))
        return column(caption, grid(buttons, _TOKENS_ACROSS, spacing=1), spacing=0)

    def _press(self, figure: int) -> bool:
        button = self.buttons[figure]
        if button.state == ("may come on", None) or not battle_of(self.workspace.document).turn:
            return self._tool.take(Who(self.player, figure))
        below = button.mapToGlobal(button.rect().bottomLeft())
        pop_up(
            self.workspace.canvas, below, partial(fill_fates, self.workspace, self.player, figure)
        )
        return False

    def _states(self) -> list[_State]:
        """A band that fights with no tokens is all on the real table."""
        document, force = self.workspace.document, self.force
        game, battle = game_of(document), battle_of(document)
        waiting = battle_moves.waiting(document, self.player)
        has_tokens = (
            force.tokens or waiting or not reserves.figures_on(game, battle, self.player, 0)
        )

        def whereabouts(figure: int) -> Whereabouts:
            if figure in force.tokens or (battle.turn and not has_tokens):
                return "on the table"
            if figure in waiting:
                return "may come on"
            return "in reserve" if has_tokens else "not deployed"

        return [_State(whereabouts(n), force.fates.get(n)) for n in range(len(force.figures))]

    def refresh(self) -> None:
        document = self.workspace.document
        deploying = battle_moves.deploying(game_of(document), battle_of(document))
        is_waiting = deploying not in (None, self.player)  # None of its figures can be picked up.
        self._figures.setHidden(is_waiting)
        self._in_brief.setVisible(is_waiting)
        states = self._states()
        if self._shown == (states, self.workspace.theme):
            return
        self._shown = states, self.workspace.theme
        for button, state in zip(self.buttons, states, strict=True):
            button.show_state(state)
        for caption, kind in self._captions:
            name = figure_name(self.force.figures[kind[0]], kind[0])
            if held := sum(states[figure] == ("in reserve", None) for figure in kind):
                name = tr("{name} · {count} in reserve").format(name=name, count=held)
            caption.setText(name)


class HeldBack(ForceEditor):
    """How many of the reserves that are due a side keeps for a later turn."""

    def __init__(self, workspace: Workspace, player: Player) -> None:
        super().__init__(workspace, player)
        self.count = Count(0, 0, 0)
        restyle(self.count, role="tally")
        self.count.valueChanged.connect(self._hold_back)
        self.setLayout(form((tr("Hold back"), self.count)))

    def _hold_back(self, count: int) -> None:
        turn = battle_of(self.workspace.document).turn
        self.amend(tr("hold reserves back"), held_back=self.force.held_back | {turn: count})

    def refresh(self) -> None:
        game, battle = game_of(self.workspace.document), battle_of(self.workspace.document)
        due = reserves.due(game, battle, self.player) if battle.period == "fight" else 0
        with QSignalBlocker(self.count):
            self.count.setMaximum(due)
        self.count.show_value(self.force.held_back.get(battle.turn, 0))

    def show_in_full(self, in_full: bool) -> None:
        """Reserves that are held back show even while the panel is folded."""
        is_due = self.count.maximum() > 0
        self.setVisible(is_due and (in_full or self.count.value() > 0))
