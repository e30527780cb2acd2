"""The pieces still to be placed."""

from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QLayout, QMenu

from skirmish_gui.model.document import Document
from skirmish_gui.model.play.game import Exchange, SetAside
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.rules.play import faults
from skirmish_gui.rules.setup.dealing import kinds_on_offer
from skirmish_gui.rules.setup.new_game import Redeal, deal_is_open
from skirmish_gui.rules.setup.position_search import has_room
from skirmish_gui.rules.setup.stage import Phase, game_of, stage_of
from skirmish_gui.rules.setup.turns import exchange_or_set_aside
from skirmish_gui.text import tr
from skirmish_gui.text.play.conditions import substitution_note
from skirmish_gui.text.words.lengths import piece_dimensions
from skirmish_gui.text.words.names import kind_name, piece_name, size_name
from skirmish_gui.ui.core.live_result import LiveResult
from skirmish_gui.ui.core.workspace import Workspace
from skirmish_gui.ui.setup.placing_tool import PlacingTool
from skirmish_gui.ui.widgets.basic import (
    Button,
    CachedPart,
    Label,
    add_entry,
    column,
    grid,
    heading,
    pop_up,
)
from skirmish_gui.ui.widgets.tile import Tile, piece_picture

# Columns and picture height. Under the dice the tiles are smaller, so that eight stay in sight.
_ROOMY, _COMPACT = (3, 62), (4, 40)


_WaysOut = dict[Piece, Exchange | SetAside]


def _ways_out(document: Document) -> _WaysOut:
    """Say what can be done with each piece that has no room. The search may take a second."""
    pool = stage_of(game_of(document)).pool.values()
    stuck = (piece for piece in pool if not has_room(document, piece))
    return {piece: exchange_or_set_aside(document, piece) for piece in stuck}


class Tray(CachedPart):
    def __init__(self, workspace: Workspace, tool: PlacingTool) -> None:
        super().__init__()
        self._workspace, self._tool = workspace, tool
        self.search = LiveResult(self, _ways_out, self._show_search, rest=0)

    def _found(self) -> _WaysOut:
        searched, ways_out = self.search.latest or (None, {})
        return ways_out if searched == self._workspace.document else {}

    def _show_search(self) -> None:
        if self._found():
            self.refresh()

    def refresh(self) -> None:
        document = self._workspace.document
        game = game_of(document)
        stage = stage_of(game)
        if stage.phase is Phase.PLACE and stage.to_place > 0:
            self.search.ask(document, at_once=False)
        pool, stuck = list(stage.pool.values()), self._found()
        key = pool, stuck, deal_is_open(game), stage.phase is Phase.ROLL, self._workspace.unit
        self.show_for(key, lambda: self._build(pool, stuck) if pool else None)

    def _build(self, pool: list[Piece], stuck: _WaysOut) -> QLayout:
        game = game_of(document := self._workspace.document)
        span = max(piece.footprint.length for piece in pool)
        rolling = stage_of(game).phase is Phase.ROLL
        columns, height = _COMPACT if rolling else _ROOMY
        tiles = [self._tile(piece, span, height, stuck=piece in stuck) for piece in pool]
        waiting = {piece.id for piece in pool}
        notes = [
            substitution_note(document, made)
            for made in game.substitutions
            if made.piece in waiting
        ]
        if rolling:
            notes.append(tr("Click a piece to change its kind or shape."))
        elif deal_is_open(game):
            notes.append(tr("Until the first piece is down, a right click changes a piece."))
        return column(
            heading(tr("Still to place")),
            *(self._offer_way_out(piece, move) for piece, move in stuck.items()),
            grid(tiles, columns, spacing=6),
            *(Label(note, "muted") for note in notes),
        )

    def _tile(self, piece: Piece, span: float, height: int, *, stuck: bool) -> Tile:
        size = tr("no room") if stuck else size_name(piece.size)
        lines = [piece_name(piece), piece_dimensions(piece, self._workspace.unit)]
        tile: Tile = Tile(
            self._workspace,
            piece_picture(piece, span),
            lines,
            lambda: self._pick_up(tile, piece),
            badge=size,
            picture_height=height,
        )
        tile.setObjectName(f"piece-{piece.id}")
        tile.alarm = stuck
        tile.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        tile.customContextMenuRequested.connect(lambda: self._offer_changes(tile, piece))
        return tile

    def _pick_up(self, tile: Tile, piece: Piece) -> bool:
        stage = stage_of(game_of(self._workspace.document))
        if stage.phase is Phase.ROLL:
            self._offer_changes(tile, piece)
        elif self._workspace.scene.mode_tool is self._tool and stage.phase is Phase.PLACE:
            return self._tool.take_from_tray(piece)
        else:
            self._workspace.scene.refuse(tr("These pieces wait for the next placing turn."))
        return False

    def _offer_changes(self, tile: Tile, piece: Piece) -> None:
        if deal_is_open(game_of(self._workspace.document)):
            below = tile.mapToGlobal(QPoint(0, tile.height()))
            pop_up(self, below, partial(self._fill_changes, piece))

    def _fill_changes(self, piece: Piece, menu: QMenu) -> None:
        game = game_of(document := self._workspace.document)
        again = tr("Redraw its shape") if game.shelf is None else tr("Take another of this kind")
        texts = {piece.kind: again}
        for kind in kinds_on_offer(game, piece):
            texts.setdefault(kind, tr("Change to: {kind}").format(kind=kind_name(kind)))
        for kind, text in texts.items():
            move = Redeal(piece.id, kind)
            change = partial(self._workspace.attempt, tr("change a piece"), move)
            add_entry(menu, text, change, enabled=not faults(document, move))

    def _offer_way_out(self, piece: Piece, move: Exchange | SetAside) -> QLayout:
        workspace, name = self._workspace, piece_name(piece)
        exchanging = isinstance(move, Exchange)
        offer = tr("Exchange it for a smaller piece") if exchanging else tr("Set it aside")
        label = tr("exchange {piece}") if exchanging else tr("set {piece} aside")
        take = partial(workspace.attempt, label.format(piece=name), move)
        problem = tr("No open quarter has room for {piece} ({size}).").format(
            piece=name, size=piece_dimensions(piece, workspace.unit)
        )
        return column(Label(problem, "error"), Button(offer, take), spacing=4)
