"""Telling a damaged layout file from a valid one, and tidying what people write by hand."""

from collections.abc import Iterable, Iterator
from itertools import chain, count, groupby
from typing import Any

from msgspec.structs import replace

from skirmish_gui.model.basics.faults import Cause, Fault, Refusal, likely_word
from skirmish_gui.model.basics.geometry import Ring
from skirmish_gui.model.basics.translatable import translatable
from skirmish_gui.model.basics.units import require_table_sides
from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.board.region import Marker, Region
from skirmish_gui.model.document import Document
from skirmish_gui.model.evening import EveningTable
from skirmish_gui.model.play.battle import Battle, Secrets
from skirmish_gui.model.play.game import (
    CONDITIONS,
    Exchange,
    Game,
    Nudge,
    PlacePiece,
    PutPiece,
    SetAside,
)
from skirmish_gui.model.play.scenario import MAX_THINGS
from skirmish_gui.model.terrain.collection import Collection
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.rules.battle.battle_moves import force_faults
from skirmish_gui.rules.battle.scoring import sides_that_can_win_outright
from skirmish_gui.rules.dice import is_valid, purposes
from skirmish_gui.rules.faults import Rule
from skirmish_gui.rules.scenario_validity import scenario_faults
from skirmish_gui.rules.setup.stage import all_pieces
from skirmish_gui.rules.validity import count_faults, marking_faults, piece_fault, point_counts
from skirmish_gui.storage.typed_values import ValueFault

# Far above any real game, and low enough that replaying a forged record stays quick.
_MAX_MOVES = 600
_MAX_DICE = 200
_MAX_DEALT = MAX_THINGS


class LayoutFault(Cause):
    FOREIGN = translatable("This is not a Skirmish layout.")
    NOT_UTF8 = translatable("The text is not UTF-8. Save it again with that encoding.")
    BAD_JSON = translatable(
        "The file is damaged: it is not valid JSON at line {line}, column {column}."
    )
    CUT_SHORT = translatable("The file is damaged: its JSON breaks off at line {line}.")
    ABSURD = translatable("The file is damaged: it nests too deeply or has an endless number.")
    NEWER = translatable(
        "A newer Skirmish saved this file (format version {version}; this program reads version "
        "{known}). Update the program to open it."
    )
    NO_VERSION = translatable('The file has no valid format version. It needs "version": {known}.')
    NOT_A_PICTURE = translatable("This is not a PNG picture, or it is damaged.")
    NO_LAYOUT_IN_PICTURE = translatable(
        "This picture carries no layout. Only a PNG exported by Skirmish does, and editing it or "
        "sending it through a chat program can strip the layout out."
    )
    NO_PHOTO = translatable("The file is damaged: it has no photograph number {number}.")
    IN_ROUND = translatable("Round {number}: {fault}")
    TOO_MANY_ROUNDS = translatable("It has {count} rounds, and the limit is {most}.")
    NO_SUCH_ROUND = translatable("It is open at round {number}, but holds fewer rounds than that.")
    AN_EVENING = translatable("This is a club night, and one table is needed here.")
    IN_TABLE = translatable("Table {number}: {fault}")
    BAD_SCORES = translatable("It needs one score for each side.")
    BAD_WINNER = translatable("Its outright winner is not a side that can win outright.")
    BAD_RECORD = translatable("The file is damaged: its moves do not fit its pieces.")


def _refuse_any(faults: Iterable[Fault | None]) -> None:
    if fault := next(filter(None, faults), None):
        raise Refusal(fault)


def _listed(value: object) -> list[Any]:
    return value if isinstance(value, list) else []


def _ring_size(ring: object) -> int:
    points = _listed(ring)
    is_closed = len(points) > 1 and points[0] == points[-1]
    return len(points) - 1 if is_closed else len(points)


def _misspelling(fields: dict[str, Any], known: tuple[str, ...]) -> Fault | None:
    """Other programs may add keys, but "postion" must not quietly leave a piece at the corner."""
    absent = [name for name in known if name not in fields]
    for key in sorted(fields.keys() - known)[:20]:
        if meant := likely_word(key, absent, cutoff=0.8):
            return Fault(ValueFault.MISSPELT_KEY, found=key[:40], meant=meant)
    return None


def check_raw_fields(fields: dict[str, Any], older_keys: tuple[str, ...]) -> None:
    """The checks that come before a file's values are converted."""
    pieces = [piece for piece in _listed(fields.get("pieces")) if isinstance(piece, dict)]
    rings = ([piece.get("outline"), *_listed(piece.get("holes"))] for piece in pieces)
    _refuse_any(count_faults([[_ring_size(ring) for ring in piece] for piece in rings]))
    _refuse_any([_misspelling(fields, (*Layout.__struct_fields__, *older_keys))])
    _refuse_any(_misspelling(piece, Piece.__struct_fields__) for piece in pieces)


def _without_repeats(ring: Ring) -> Ring:
    points = tuple(point for point, _ in groupby(ring))
    return points[:-1] if len(points) > 1 and points[0] == points[-1] else points


def _tidied(pieces: tuple[Piece, ...], scale: float) -> Iterator[Piece]:
    """With open rings, lower-case kinds, and an id of its own for each."""
    spare_ids = count(max((piece.id for piece in pieces), default=0) + 1)
    seen = {0}
    for piece in pieces:
        piece_id = next(spare_ids) if piece.id in seen else piece.id
        seen.add(piece_id)
        yield replace(
            piece,
            id=piece_id,
            scale=scale,
            kind=piece.kind.strip().lower(),
            outline=_without_repeats(piece.outline),
            holes=tuple(map(_without_repeats, piece.holes)),
        )


def _ids_agree(game: Game, layout: Layout) -> bool:
    """Whether each piece has an id of its own, and is named only after it has come into play."""
    ids = [piece.id for piece in game.dealt]
    for move in game.moves:
        if isinstance(move, PlacePiece | Nudge | Exchange | SetAside) and move.piece not in ids:
            return False
        if isinstance(move, Exchange):
            ids.append(move.replacement.id)
    strays = {each.piece for each in game.substitutions} - {*ids, *layout.by_id}
    return len(set(ids)) == len(ids) and min(ids, default=1) > 0 and not strays


def _sides_agree(game: Game) -> bool:
    """Whether the record names only sides that play, and gives homes and tasks to all or none."""
    movers = {move.player for move in game.moves} - {None}
    lengths = {len(game.homes), len(game.revealed or ())}
    return movers <= set(game.sides) and lengths <= {0, len(game.players)}


def _table_agrees(game: Game, layout: Layout) -> bool:
    """Whether what is on it names only the game's own sides and steps."""
    things: tuple[Piece | Region | Marker, ...] = (*layout.pieces, *layout.regions, *layout.markers)
    last_step = max((each.step or 0 for each in things), default=0)
    owners = {region.player for region in layout.regions} - {None}
    return owners <= set(game.sides) and last_step < len(game.scenario.steps)


def _battle_faults(game: Game | None, battle: Battle) -> Iterator[Fault]:
    """Only the first fault is to be relied on: later checks assume that the earlier passed."""
    sides = len(battle.forces)
    if game is None or game.awaits_dice or sides != len(game.players):
        yield Fault(LayoutFault.BAD_RECORD)
    if any(len(past.forces) != sides for past in battle.past):
        yield Fault(LayoutFault.BAD_RECORD)
    for stood in (battle, *map(battle.as_after, battle.past)):
        beaten = (ending.player for ending in stood.endings)
        if max([stood.deployed, *beaten, *stood.carried_off.values()]) >= sides:
            yield Fault(LayoutFault.BAD_RECORD)
        for force in stood.forces:
            yield from force_faults(force)


def _record_faults(game: Game, layout: Layout) -> Iterator[Fault | None]:
    yield from scenario_faults(game.scenario)
    dealable = all(game.tables.kinds_of(area) for area in game.tables.area if area != "mixed")
    if not (dealable and len(game.players) in game.scenario.side_counts and _sides_agree(game)):
        yield Fault(LayoutFault.BAD_RECORD)
    for purpose in purposes(game):
        if game.is_planned and game.awaits_dice and purpose in CONDITIONS:
            continue
        roll = game.dice.get(purpose, ())
        if len(roll) > _MAX_DICE or not is_valid(game, purpose, roll):
            yield Fault(Rule.BAD_ROLL, purpose=purpose)
    if len(game.moves) > _MAX_MOVES or len(game.dealt) > _MAX_DEALT or not _ids_agree(game, layout):
        yield Fault(LayoutFault.BAD_RECORD)
    if game.is_planned and (game.moves or game.dealt):
        yield Fault(LayoutFault.BAD_RECORD)
    known = all_pieces(game)
    put = [move.piece for move in game.moves if isinstance(move, PutPiece)]
    put += game.step_pieces
    yield from count_faults(point_counts([*known.values(), *put]))
    yield from map(piece_fault, [*known.values(), *put])
    yield from _shelf_faults(game.shelf)


def _shelf_faults(shelf: Collection | None) -> Iterator[Fault | None]:
    for owned in shelf or ():
        too_many = next(count_faults([[len(owned.outline)]]), None)
        if fault := too_many or piece_fault(owned.as_piece(0)):
            yield Fault(ValueFault.IN_KEY, key="shelf", fault=fault)


def _validated_layout(layout: Layout) -> Layout:
    layout = replace(layout, pieces=tuple(_tidied(layout.pieces, layout.table.scale)))
    require_table_sides(layout.table.width, layout.table.depth)
    _refuse_any(count_faults(point_counts(layout.pieces)))
    _refuse_any(marking_faults(layout))
    _refuse_any(map(piece_fault, layout.pieces))
    return layout


def validated(document: Document, secrets: Secrets) -> Document:
    """Give the tidied document. Raises Refusal if it is past a limit or makes no sense."""
    layout, game = _validated_layout(document.layout), document.game
    if document.origin:
        _refuse_any(_shelf_faults(document.origin.collection))
    if game:
        _refuse_any(_record_faults(game, layout))
        if game.start and not _table_agrees(game, _validated_layout(game.start)):
            raise Refusal(Fault(LayoutFault.BAD_RECORD))
        has_tasks_for_all = len(secrets.task_dice or game.players) == len(game.players)
        if not (has_tasks_for_all and _table_agrees(game, layout)):
            raise Refusal(Fault(LayoutFault.BAD_RECORD))
    if document.battle:
        _refuse_any(_battle_faults(game, document.battle))
    return replace(document, layout=layout)


def check_evening(fields: dict[str, Any], keys: tuple[str, ...], shelf: Collection | None) -> None:
    _refuse_any(chain([_misspelling(fields, keys)], _shelf_faults(shelf)))


def check_evening_table(table: EveningTable) -> None:
    sides = len(table.game.players) if table.game else 0
    if len(table.typed_scores) not in (0, sides):
        raise Refusal(Fault(LayoutFault.BAD_SCORES))
    if table.outright_winner not in (None, *sides_that_can_win_outright(table.game)):
        raise Refusal(Fault(LayoutFault.BAD_WINNER))
