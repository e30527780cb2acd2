"""Replaying a game, and listing every rule that a document breaks."""

from collections.abc import Iterator
from itertools import accumulate, takewhile
from typing import TypeVar

import numpy as np
from msgspec.structs import replace

from skirmish_gui.model.document import Document
from skirmish_gui.model.faults import Fault
from skirmish_gui.model.game import Nudge, PutPiece, StepMove
from skirmish_gui.model.geometry import TOLERANCE
from skirmish_gui.model.layout import Layout
from skirmish_gui.model.piece import Piece
from skirmish_gui.model.region import Marker, Region
from skirmish_gui.rules.faults import Rule
from skirmish_gui.rules.setup import turns
from skirmish_gui.rules.setup.dealing import deal_faults
from skirmish_gui.rules.setup.stage import Phase, all_pieces, game_of, stage_of
from skirmish_gui.rules.setup.steps import in_step
from skirmish_gui.rules.terrain.legal_positions import layout_faults

Thing = TypeVar("Thing", Piece, Region, Marker)
_REGION_SLACK = 0.05  # another release of the geometry library may draw an arc differently


def replay(document: Document) -> list[Document]:
    """The game at its first roll and after each move. Moves are applied, not judged."""
    game, layout = game_of(document), document.layout

    def at_the_start(things: tuple[Thing, ...]) -> tuple[Thing, ...]:
        return tuple(each for each in things if each.step is None or each.step in game.provided)

    bare = replace(
        layout,
        pieces=tuple(each for each in at_the_start(layout.pieces) if each.locked or not game.dealt),
        regions=at_the_start(layout.regions),
        markers=at_the_start(layout.markers),
    )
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
    alike = len(stored.regions) == len(replayed.regions) and all(
        (first.role, first.player) == (second.role, second.player)
        and (
            first.shape == second.shape
            or stored.geometry(first).hausdorff_distance(replayed.geometry(second)) < _REGION_SLACK
        )
        for first, second in zip(stored.regions, replayed.regions, strict=True)
    )
    if not alike or stored.markers != replayed.markers:
        yield Fault(Rule.ZONES_STRAYED)


def audit(document: Document) -> Iterator[Fault]:
    game, layout = document.game, document.layout
    exempt: set[int] = set()
    if game:
        # A step's own pieces answer to that step, and locked ones were there before the game.
        exempt = {move.piece.id for move in game.moves if isinstance(move, PutPiece)}
        exempt |= {
            piece.id
            for piece in layout.pieces
            if game.dealt and piece.id not in all_pieces(game) and piece.locked
        }
        # The terrain answers only to ground that was to be kept clear when it was placed.
        layout = replace(layout, regions=())
    yield from layout_faults(layout, exempt)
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
        found = turns.faults(before, move)
        if isinstance(move, StepMove) and (stage := stage_of(game_of(before))).phase is Phase.PUT:
            found = (in_step(game.scenario, stage.step, fault) for fault in found)
        yield from found
    yield from _stray_pieces(document.layout, steps[-1].layout)
