"""Replaying a game, and listing every rule that a document breaks."""

from collections.abc import Iterator
from itertools import accumulate, takewhile
from typing import TypeVar

import numpy as np
from msgspec.structs import replace

from skirmish_gui.model.basics.faults import Fault
from skirmish_gui.model.basics.geometry import TOLERANCE
from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.board.region import Marker, Region
from skirmish_gui.model.document import Document
from skirmish_gui.model.play.game import Game, Nudge, PutPiece, StepMove
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.rules.faults import Rule
from skirmish_gui.rules.setup import turns
from skirmish_gui.rules.setup.dealing import deal_faults
from skirmish_gui.rules.setup.stage import Phase, all_pieces, game_of, stage_of
from skirmish_gui.rules.setup.steps import in_step
from skirmish_gui.rules.setup.unmet_steps import unmet_steps
from skirmish_gui.rules.terrain.legal_positions import Policy, layout_faults, position_faults

OnTable = TypeVar("OnTable", Piece, Region, Marker)
_REGION_SLACK = 0.05  # another release of the geometry library may draw an arc differently


def starting_layout(document: Document) -> Layout:
    """Give the table as it was before the first move of its set-up."""
    game, layout = game_of(document), document.layout
    if game.start:
        return game.start

    def at_the_start(things: tuple[OnTable, ...]) -> tuple[OnTable, ...]:
        return tuple(each for each in things if each.step in (None, *game.skipped_steps))

    pieces = at_the_start(layout.pieces)
    if game.dealt:
        pieces = tuple(each for each in pieces if each.locked or each.step is not None)
    return replace(
        layout,
        pieces=pieces,
        regions=at_the_start(layout.regions),
        markers=at_the_start(layout.markers),
    )


def replay(document: Document) -> list[Document]:
    """Give the game at its first roll and after each move. Moves are applied, not judged."""
    game = game_of(document)
    if game.is_planned:
        return [Document(document.layout, game)]
    start = Document(starting_layout(document), replace(game, moves=()))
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


def objections(document: Document) -> Iterator[Fault]:
    """List what is wrong with a finished table as it stands, however it came to be so."""
    game, layout = document.game, document.layout
    # Terrain is rolled round locked pieces, so the book has no say in those.
    locked = {piece.id for piece in layout.pieces if piece.locked and layout.terrain == "book"}
    if game is None:
        yield from layout_faults(layout, locked)
        return
    own_steps = game.scenario.steps_that_put("piece")
    own = {piece.id for piece in layout.pieces if piece.step in own_steps}
    yield from layout_faults(layout, own | locked)
    for piece in layout.pieces:
        if piece.id in own and not game.scenario.steps[piece.step or 0].exactly:
            terrain = layout.without(*own)
            yield from position_faults(replace(terrain, regions=()), piece, policy=Policy.PLACE)
    yield from unmet_steps(document)


def audit(document: Document) -> Iterator[Fault]:
    """List every broken rule, of the recorded turns too if the table is as they left it."""
    game, layout = document.game, document.layout
    if game is None:
        # With no scenario to break, all that can be asked is whether the book would allow it.
        yield from layout_faults(layout, policy=Policy.PLACE if layout.place else Policy.BOOK)
    elif game.is_planned or layout.changed_by_hand:
        yield from objections(document)
    else:
        yield from _record_faults(document, game)


def _record_faults(document: Document, game: Game) -> Iterator[Fault]:
    layout = document.layout
    # A step's own pieces answer to that step, and locked ones were there before the game.
    exempt = {move.piece.id for move in game.moves if isinstance(move, PutPiece)}
    own_steps = game.scenario.steps_that_put("piece")
    exempt |= {each.id for each in layout.pieces if each.step in own_steps}
    if layout.terrain == "book":
        exempt |= {each.id for each in layout.pieces if each.locked} - all_pieces(game).keys()
    # The terrain answers only to ground that was to be kept clear when it was placed.
    yield from layout_faults(replace(layout, regions=()), exempt)
    if game.dealt:
        yield from deal_faults(game, document.layout.house_rules)
    steps = replay(document)
    for index, (before, move) in enumerate(zip(steps, game.moves, strict=False)):
        if isinstance(move, Nudge):
            # Only end positions count, so a piece may take the place of one nudged after it.
            same_turn = takewhile(lambda later: isinstance(later, Nudge), game.moves[index + 1 :])
            dragged = {later.piece for later in same_turn if isinstance(later, Nudge)}
            dragged.discard(move.piece)
            before = replace(before, layout=before.layout.without(*dragged))
        found = turns.faults(before, move)
        if isinstance(move, StepMove) and (stage := stage_of(game_of(before))).phase is Phase.PUT:
            found = (in_step(game.scenario, stage.step, fault) for fault in found)
        yield from found
    yield from _stray_pieces(document.layout, steps[-1].layout)
