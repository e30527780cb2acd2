"""Replaying a game, and listing every rule that a document breaks."""

from collections.abc import Iterator
from itertools import accumulate, takewhile

import numpy as np
from msgspec.structs import replace

from skirmish_gui.model.document import Document
from skirmish_gui.model.faults import Fault
from skirmish_gui.model.game import Nudge
from skirmish_gui.model.geometry import TOLERANCE
from skirmish_gui.model.layout import Layout
from skirmish_gui.model.piece import Piece
from skirmish_gui.rules.faults import Rule
from skirmish_gui.rules.setup import turns
from skirmish_gui.rules.setup.dealing import deal_faults
from skirmish_gui.rules.setup.stage import game_of
from skirmish_gui.rules.terrain.legal_positions import layout_faults


def replay(document: Document) -> list[Document]:
    """The game at its first roll and after each move. Moves are applied, not judged."""
    game, layout = game_of(document), document.layout
    bare = replace(layout, pieces=() if game.dealt else layout.pieces, deployment=None, markers=())
    start = Document(bare, replace(game, moves=()))
    return list(accumulate(game.moves, turns.apply, initial=start))


def _stand_alike(first: Piece | None, second: Piece | None) -> bool:
    if first is None or second is None or first.points.shape != second.points.shape:
        return False
    return first.kind == second.kind and np.abs(first.points - second.points).max() < TOLERANCE


def _stray_pieces(stored: Layout, replayed: Layout) -> Iterator[Fault]:
    for piece_id, piece in (replayed.by_id | stored.by_id).items():
        if not _stand_alike(stored.by_id.get(piece_id), replayed.by_id.get(piece_id)):
            yield Fault(Rule.STRAYED, piece=piece)
    if (stored.deployment, stored.markers) != (replayed.deployment, replayed.markers):
        yield Fault(Rule.ZONES_STRAYED)


def audit(document: Document) -> Iterator[Fault]:
    yield from layout_faults(document.layout)
    game = document.game
    if game is None:
        return
    if game.dealt:
        yield from deal_faults(game, document.layout.house_rules)
    steps = replay(document)
    for index, (before, move) in enumerate(zip(steps, game.moves, strict=False)):
        if isinstance(move, Nudge):
            # Only end positions count, so a piece may take the place of one nudged after it.
            same_turn = takewhile(lambda later: isinstance(later, Nudge), game.moves[index + 1 :])
            dragged = {later.piece for later in same_turn if isinstance(later, Nudge)} - {
                move.piece
            }
            before = replace(before, layout=before.layout.without(*dragged))
        yield from turns.faults(before, move)
    yield from _stray_pieces(document.layout, steps[-1].layout)
