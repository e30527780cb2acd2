"""The one move that changes a table by hand. Its scenario, dice and battle stay."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from skirmish_gui.model.basics.faults import Fault
from skirmish_gui.model.basics.limits import MAX_COORDINATE
from skirmish_gui.model.basics.units import is_table_side
from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.document import Document
from skirmish_gui.model.play.game import Game
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.rules.audit import starting_layout
from skirmish_gui.rules.faults import Rule
from skirmish_gui.rules.setup.adoption import nearest_homes
from skirmish_gui.rules.setup.stage import is_set_up
from skirmish_gui.rules.terrain.editing import EditRule
from skirmish_gui.rules.validity import (
    count_faults,
    is_in_range,
    marking_faults,
    piece_fault,
    point_counts,
)


class Edit(Struct, frozen=True):
    """The layout as it should be after one gesture."""

    layout: Layout


def needs_agreement(document: Document) -> bool:
    """Whether players made this terrain by turns, or fight on it, and have not yet changed it."""
    is_theirs = document.battle or (document.game and document.game.dealt)
    return bool(is_theirs) and not document.layout.changed_by_hand


def _is_same_piece(old: Piece | None, new: Piece) -> bool:
    """A rolled piece may take the id of the one that it replaces, but never its art's seed."""
    return old is not None and old.art_seed == new.art_seed


def _change_fault(old: Piece | None, new: Piece) -> Fault | None:
    if old and (old.locked or _is_same_piece(old, new)):
        is_reshaped = (old.outline, old.holes) != (new.outline, new.holes)
        is_moved = (old.position, old.angle) != (new.position, new.angle)
        if old.locked and (is_reshaped or is_moved):
            return Fault(EditRule.LOCKED, piece=old)
        if old.keeps_its_shape and is_reshaped:
            return Fault(EditRule.REAL_SIZE, piece=old)
    if max(map(abs, new.bounds)) > MAX_COORDINATE / 2:
        return Fault(EditRule.FAR_AWAY, piece=new)
    return piece_fault(new)


def _ground(layout: Layout) -> object:
    return layout.table.width, layout.table.depth, layout.table.scale


def _changes_play(old: Layout, new: Layout) -> bool:
    """Titles, notes, colours, pictures and locks are only for the eye or the editor."""

    def played(layout: Layout) -> object:
        pieces = [
            replace(piece, locked=False) if piece.locked else piece for piece in layout.pieces
        ]
        return _ground(layout), pieces, layout.regions, layout.markers

    return played(old) != played(new)


def _game_faults(document: Document, game: Game, new: Layout) -> Iterator[Fault]:
    old = document.layout
    if not is_set_up(document) and _changes_play(old, new):
        yield Fault(Rule.NOT_NOW)
    if document.battle and (old.markers, _ground(old)) != (new.markers, _ground(new)):
        yield Fault(EditRule.IN_BATTLE)
    if any(region.player not in (None, *game.sides) for region in new.regions):
        yield Fault(EditRule.NO_SUCH_SIDE, sides=len(game.sides))


def faults(document: Document, move: Edit) -> Iterator[Fault]:
    old, new = document.layout, move.layout
    if document.game:
        yield from _game_faults(document, document.game, new)
    yield from count_faults(point_counts(new.pieces))
    yield from marking_faults(new)
    changed = [piece for piece in new.pieces if old.by_id.get(piece.id) is not piece]
    sides_fit = is_table_side(new.table.width) and is_table_side(new.table.depth)
    if not (sides_fit and is_in_range(replace(new, pieces=tuple(changed)))):
        yield Fault(EditRule.OUT_OF_RANGE)
        return
    before = old.by_id if new.table == old.table else {}  # on another table, locked pieces move too
    yield from filter(None, (_change_fault(before.get(piece.id), piece) for piece in changed))
    for piece in old.pieces:
        if piece.locked and piece.id not in new.by_id:
            yield Fault(EditRule.LOCKED, piece=piece)


def _game_after(document: Document, game: Game, new: Layout) -> Game:
    """It keeps the table that its turns began on, and follows a change of scale or of zones."""
    old = document.layout
    still_there = {
        id_ for id_, piece in new.by_id.items() if _is_same_piece(old.by_id.get(id_), piece)
    }
    game = replace(
        game,
        start=None if game.is_planned else starting_layout(document),
        substitutions=tuple(each for each in game.substitutions if each.piece in still_there),
    )
    if (factor := new.table.scale / old.table.scale) != 1:
        game = replace(
            game, scenario=game.scenario.scaled(factor), tables=game.tables.scaled(factor)
        )
    # On a table of another size the zones change too, but every side stays at home.
    has_other_zones = old.zones != new.zones and _ground(old) == _ground(new)
    if game.is_planned and has_other_zones and list(new.zones) == list(game.sides):
        game = replace(game, homes=nearest_homes(new))
    return game


def apply(document: Document, move: Edit) -> Document:
    layout, game = move.layout, document.game
    if not _changes_play(document.layout, layout):
        return replace(document, layout=layout)
    game = game and _game_after(document, game, layout)
    layout = layout if layout.changed_by_hand else replace(layout, changed_by_hand=True)
    return replace(document, layout=layout, game=game)
