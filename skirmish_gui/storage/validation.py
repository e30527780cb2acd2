"""Telling a damaged layout file from a valid one, and tidying what people write by hand."""

from collections.abc import Iterator
from difflib import get_close_matches
from itertools import count, groupby
from typing import Any

from msgspec.structs import replace

from skirmish_gui.model.document import Document
from skirmish_gui.model.faults import Cause, Fault, Refusal
from skirmish_gui.model.game import Exchange, Game, Nudge, Place, SetAside
from skirmish_gui.model.geometry import Ring
from skirmish_gui.model.layout import Layout
from skirmish_gui.model.piece import Piece
from skirmish_gui.model.translatable import translatable
from skirmish_gui.model.units import require_table_sides
from skirmish_gui.rules.battle.battle_moves import force_faults
from skirmish_gui.rules.dice import PURPOSES, is_valid
from skirmish_gui.rules.faults import Rule
from skirmish_gui.rules.setup.stage import all_pieces
from skirmish_gui.rules.validity import count_faults, piece_fault, point_counts

# Far above any real game, and low enough that replaying a forged record stays quick.
_MAX_MOVES = 200
_MAX_DICE = 200
_MAX_DEALT = 24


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
    MISSPELT = translatable("The key “{found}” is not known. Did you mean “{meant}”?")
    BAD_RECORD = translatable("The file is damaged: its moves do not fit its pieces.")


def _refuse_any(faults: Iterator[Fault | None]) -> None:
    if fault := next(filter(None, faults), None):
        raise Refusal(fault)


def _listed(value: object) -> list[Any]:
    return value if isinstance(value, list) else []


def _ring_size(ring: object) -> int:
    points = _listed(ring)
    return len(points) - (len(points) > 1 and points[0] == points[-1])


def _misspelling(fields: dict[str, Any], known: tuple[str, ...]) -> Fault | None:
    """Other programs may add keys, but "postion" must not quietly leave a piece at the corner."""
    absent = [name for name in known if name not in fields]
    for key in sorted(fields.keys() - known)[:20]:
        if close := get_close_matches(key[:40].lower(), absent, n=1, cutoff=0.8):
            return Fault(LayoutFault.MISSPELT, found=key[:40], meant=close[0])
    return None


def check_raw_fields(fields: dict[str, Any]) -> None:
    """The checks that come before a file's values are converted."""
    pieces = [piece for piece in _listed(fields.get("pieces")) if isinstance(piece, dict)]
    rings = ([piece.get("outline"), *_listed(piece.get("holes"))] for piece in pieces)
    _refuse_any(count_faults([[_ring_size(ring) for ring in piece] for piece in rings]))
    _refuse_any(iter([_misspelling(fields, Layout.__struct_fields__)]))
    _refuse_any(_misspelling(piece, Piece.__struct_fields__) for piece in pieces)


def _without_repeats(ring: Ring) -> Ring:
    points = tuple(point for point, _ in groupby(ring))
    return points[:-1] if len(points) > 1 and points[0] == points[-1] else points


def _tidied(pieces: tuple[Piece, ...]) -> Iterator[Piece]:
    """With open rings, lower-case kinds, and an id of its own for each."""
    spare_ids = count(max((piece.id for piece in pieces), default=0) + 1)
    seen = {0}
    for piece in pieces:
        piece_id = next(spare_ids) if piece.id in seen else piece.id
        seen.add(piece_id)
        yield replace(
            piece,
            id=piece_id,
            kind=piece.kind.strip().lower(),
            outline=_without_repeats(piece.outline),
            holes=tuple(map(_without_repeats, piece.holes)),
        )


def _ids_agree(game: Game) -> bool:
    """Whether each piece has an id of its own, and is named only after it has come into play."""
    ids = [piece.id for piece in game.dealt]
    for move in game.moves:
        if isinstance(move, Place | Nudge | Exchange | SetAside) and move.piece not in ids:
            return False
        if isinstance(move, Exchange):
            ids.append(move.replacement.id)
    stand_ins = {substitution.piece for substitution in game.substitutions}
    return len(set(ids)) == len(ids) and min(ids, default=1) > 0 and stand_ins <= set(ids)


def _record_faults(game: Game) -> Iterator[Fault | None]:
    for purpose in PURPOSES:
        roll = game.dice.get(purpose, ())
        if len(roll) > _MAX_DICE or not is_valid(purpose, roll):
            yield Fault(Rule.BAD_ROLL, purpose=purpose)
    if len(game.moves) > _MAX_MOVES or len(game.dealt) > _MAX_DEALT or not _ids_agree(game):
        yield Fault(LayoutFault.BAD_RECORD)
    known = all_pieces(game)
    yield from count_faults(point_counts(known.values()))
    yield from map(piece_fault, known.values())
    for owned in game.shelf or ():
        yield from count_faults([[len(owned.outline)]])
        yield piece_fault(owned.as_piece(0))


def validated(document: Document) -> Document:
    """The tidied document. Raises Refusal if it is past a limit or makes no sense."""
    layout = replace(document.layout, pieces=tuple(_tidied(document.layout.pieces)))
    require_table_sides(layout.table.width, layout.table.depth)
    _refuse_any(count_faults(point_counts(layout.pieces)))
    _refuse_any(map(piece_fault, layout.pieces))
    if document.game:
        _refuse_any(_record_faults(document.game))
    if document.battle:
        if not (document.game and layout.zones):
            raise Refusal(Fault(LayoutFault.BAD_RECORD))
        _refuse_any(fault for force in document.battle.forces for fault in force_faults(force))
    return replace(document, layout=layout)
