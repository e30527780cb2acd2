"""A band before it fights: its roster, its word on reserves, and figures waiting to come on."""

from functools import partial

from PySide6.QtCore import QRectF, QSignalBlocker
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLayout

from skirmish_gui.drawing.theme import Theme
from skirmish_gui.drawing.tokens import paint_token
from skirmish_gui.model.board.table import Player
from skirmish_gui.model.play.battle import Figure, Who
from skirmish_gui.rules.battle import battle_moves, reserves
from skirmish_gui.rules.battle.battle_moves import battle_of
from skirmish_gui.rules.setup.stage import game_of
from skirmish_gui.text import tr
from skirmish_gui.text.play.battle import figure_name
from skirmish_gui.text.play.reserves import reserves_rule
from skirmish_gui.text.words.names import isolated, player_name
from skirmish_gui.ui.battle.score_panel import ForceEditor
from skirmish_gui.ui.battle.token_tool import TokenTool
from skirmish_gui.ui.core.workspace import Workspace
from skirmish_gui.ui.library.roster_dialog import RosterDialog
from skirmish_gui.ui.widgets.basic import (
    Button,
    CachedPart,
    Label,
    column,
    form,
    grid,
    row,
    set_tip,
    tick_box,
)
from skirmish_gui.ui.widgets.fields import Count
from skirmish_gui.ui.widgets.tile import Tile


class BandSetup(ForceEditor):
    def __init__(self, workspace: Workspace, player: Player) -> None:
        super().__init__(workspace, player)
        game, band = game_of(workspace.document), self.force.band
        self.headcount = self.headcount_field()
        self.reserves = tick_box(
            tr("Agrees to reserves"),
            on_click=lambda agreed: self.amend(tr("agree on reserves"), wants_reserves=agreed),
        )
        set_tip(self.reserves, reserves_rule(game))
        if band:
            size = tr("%n figure(s)", None, len(band.figures))
            about = Label(" · ".join(filter(None, [isolated(band.name), size])))
            edit = Button(tr("Edit the roster…"), self._edit_roster)
            drop = partial(self.amend, tr("change the roster"), band=None, fates={}, lost_to={})
            parts = column(about, row(edit, Button(tr("No roster"), drop, "link")), spacing=6)
            self.headcount.setParent(self)  # unseen, but freed with the rest
            self.headcount.hide()
        else:
            edit = Button(tr("Roster…"), self._edit_roster)
            parts = column(form((tr("Figures in the band"), row(self.headcount, edit))))
        parts.addWidget(self.reserves)
        self.setLayout(parts)
        self.reserves.setVisible(reserves.are_optional(game))

    def _edit_roster(self) -> None:
        name = player_name(self.workspace.document.game, self.player)
        title = tr("Roster: {player}").format(player=name)
        dialog = RosterDialog(self.window(), self.workspace, title, self.force.band)
        if dialog.run():
            self.amend(tr("change the roster"), band=dialog.band, fates={}, lost_to={}, tally=())

    def refresh(self) -> None:
        self.headcount.show_value(self.force.headcount)
        self.reserves.setChecked(self.force.wants_reserves)


class ArrivingFigures(ForceEditor):
    """Figures that may come on now, and the choice to hold reserves back."""

    def __init__(self, workspace: Workspace, player: Player, tool: TokenTool) -> None:
        super().__init__(workspace, player)
        self._tool, self._tray = tool, CachedPart()
        self.held = Count(0, 0, 0)
        self.held.valueChanged.connect(self._hold_back)
        name = player_name(workspace.document.game, player)
        self._holding = form((tr("{player} holds back").format(player=name), self.held))
        self.setLayout(column(self._holding, self._tray, spacing=6))

    def _hold_back(self, count: int) -> None:
        turn = battle_of(self.workspace.document).turn
        self.amend(tr("hold reserves back"), held_back=self.force.held_back | {turn: count})

    def _bring_on(self) -> None:
        moves = battle_moves.deployment_moves(self.workspace.document, self.player)
        self.workspace.attempt(tr("deploy a band"), *moves)

    def _tile(self, index: int, figure: Figure) -> Tile:
        def paint(painter: QPainter, box: QRectF, theme: Theme) -> None:
            scale = 0.7 * box.height() / figure.base
            painter.translate(box.center().x(), 0.62 * box.height())
            painter.scale(scale, scale)
            paint_token(painter, (0, 0), figure, self.player, theme, lost=False)

        take = partial(self._tool.take, Who(self.player, index))
        return Tile(self.workspace, paint, [figure_name(figure, index)], take, picture_height=34)

    def _waiting(self, waiting: list[int], count: int) -> QLayout:
        tiles = [self._tile(index, self.force.figures[index]) for index in waiting]
        at_once = Button(tr("Deploy %n figure(s) for me", None, count), self._bring_on)
        how = Label(tr("Or drag each into the zone:"), "muted")
        return column(at_once, how, grid(tiles, 4, spacing=4), spacing=6)

    def refresh(self) -> None:
        document, force = self.workspace.document, self.force
        game, battle = game_of(document), battle_of(document)
        due = reserves.due(game, battle, self.player) if battle.period == "fight" else 0
        self._holding.setRowVisible(0, due > 0)
        with QSignalBlocker(self.held):
            self.held.setMaximum(due)
        self.held.show_value(force.held_back.get(battle.turn, 0))
        waiting = battle_moves.waiting(document, self.player)
        count = battle_moves.tokens_to_place(game, battle, self.player) if waiting else 0
        self._tray.show_for(
            (waiting, count), lambda: self._waiting(waiting, count) if count else None
        )
        self.setHidden(not (due or count))
