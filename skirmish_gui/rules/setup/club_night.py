"""The tables of a club night: their shelf, their secret tasks and their results."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple
from uuid import uuid4

from msgspec.structs import replace

from skirmish_gui.model.board.table import Player
from skirmish_gui.model.document import Document
from skirmish_gui.model.evening import Evening, EveningTable, Scores
from skirmish_gui.model.play.battle import Secrets
from skirmish_gui.model.terrain.collection import Collection
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.rules.battle.scoring import (
    awaits_reveal,
    is_settled,
    roll_secrets,
    sides_that_can_win_outright,
    total,
    victor,
)
from skirmish_gui.rules.setup.dealing import left_after
from skirmish_gui.rules.setup.requests import is_built_from_shelf, request_of


class Stock(NamedTuple):
    owned: int
    tables: Counter[int]  # how many each table needs, by its index

    @property
    def needed(self) -> int:
        return self.tables.total()

    @property
    def short(self) -> int:
        return max(0, self.needed - self.owned)


def _remembered_shelf(document: Document) -> Collection:
    """A game's own is only what its dice could deal, and a plan or a place has none."""
    whole = document.origin.collection if document.origin else None
    return whole or (document.game.shelf if document.game else None) or ()


def shelf_of(evening: Evening) -> Collection | None:
    """With none of the evening's own, the most of each piece that any of its tables remembers."""
    if evening.shelf is not None:
        return evening.shelf
    lines = (line for document in evening.documents for line in _remembered_shelf(document))
    by_name = {line.name: line for line in sorted(lines, key=lambda line: line.quantity)}
    return tuple(by_name.values()) or None


def stock_of(evening: Evening) -> dict[str, Stock]:
    """By name."""
    owned = {line.name: line.quantity for line in shelf_of(evening) or ()}
    needs: dict[str, Counter[int]] = {name: Counter() for name in owned}
    for index, document in enumerate(evening.documents):
        for piece in document.layout.pieces:
            if piece.owned and (piece.owned in owned or evening.shelf is not None):
                needs.setdefault(piece.owned, Counter())[index] += 1
    return {name: Stock(owned.get(name, 0), needs[name]) for name in sorted(needs)}


def pieces_not_owned(evening: Evening) -> Iterator[tuple[int, Piece]]:
    """Give what else stands on tables built from its shelf, such as a scenario's own pieces."""
    for index, document in enumerate(evening.documents):
        if evening.shelf is not None and is_built_from_shelf(document):
            yield from ((index, piece) for piece in document.layout.pieces if not piece.is_rigid)


def pieces_on(evening: Evening) -> list[Piece]:
    return [piece for document in evening.documents for piece in document.layout.pieces]


def shelf_left(evening: Evening, shelf: Collection) -> Collection:
    return left_after(shelf, pieces_on(evening))


def whole_shelf_for(evening: Evening, index: int) -> Collection | None:
    """Give the shelf that a table shares with the others, or None if it may have any piece."""
    document = evening.tables[index].document
    shelf = shelf_of(evening) or request_of(document).collection
    is_usable = shelf or request_of(document).top_up
    return shelf if is_usable and is_built_from_shelf(document) else None


def shelf_for_table(evening: Evening, index: int) -> Collection | None:
    """Give what the other tables leave of that."""
    shelf = whole_shelf_for(evening, index)
    return shelf and shelf_left(evening.with_table(index), shelf)


def short_tables(evening: Evening) -> list[int]:
    """List those that use a piece of which the tables need more than is owned."""
    short = (stock for stock in stock_of(evening).values() if stock.short)
    return sorted({index for stock in short for index in stock.tables})


def may_be_dealt_again(evening: Evening, index: int) -> bool:
    """Whether the program made it from a shelf, and nothing of the user's would be lost.

    A table that served in another round has been built already.
    """
    table = evening.tables[index]
    document = table.document
    is_made = document.game and document.origin and document.origin.collection is not None
    is_touched = document.layout.changed_by_hand or any(p.locked for p in document.layout.pieces)
    is_built = any(table.is_same_as(each) for tables in evening.other_rounds for each in tables)
    return bool(is_made) and not (is_touched or is_built or table.is_played or table.secrets.seen)


def new_table(document: Document) -> EveningTable:
    """Its secret tasks are rolled now, so that every save of the evening holds the same ones."""
    game = document.game
    secrets = roll_secrets(game) if game and awaits_reveal(game) else Secrets()
    return EveningTable(document, replace(secrets, key=uuid4().hex))


def _shares_tasks(table: EveningTable, others: Iterable[EveningTable]) -> bool:
    """Whether it is a copy of another table's game. If some tasks were seen, only those count."""

    def identity(each: EveningTable) -> object:
        dice, seen = enumerate(each.secrets.task_dice or ()), table.secrets.seen
        return each.game and each.game.seed, [die for who, die in dice if who in seen or not seen]

    return bool(table.secrets.task_dice) and identity(table) in map(identity, others)


def _secrets_when_added(table: EveningTable, others: Iterable[EveningTable]) -> Secrets:
    fresh, old = new_table(table.document).secrets, table.secrets
    if not table.document.battle or _shares_tasks(table, others):
        return fresh
    if not (old.task_dice and fresh.task_dice):  # they are revealed, or a picture has lost them
        return replace(old, key=fresh.key)
    pairs = enumerate(zip(old.task_dice, fresh.task_dice, strict=True))
    dice = (kept if player in old.seen else new for player, (kept, new) in pairs)
    return replace(old, task_dice=tuple(dice), key=fresh.key)


def with_tables_added(evening: Evening, added: Iterable[EveningTable]) -> Evening:
    """A file's secret tasks may have been revealed since it was saved, so they are rolled anew.

    A player keeps a task that they have looked at, unless that battle is here already.
    """
    tables = list(evening.tables)
    for table in added:
        tables.append(replace(table, secrets=_secrets_when_added(table, tables)))
    return replace(evening, tables=tuple(tables))


def with_own_secrets(evening: Evening) -> Evening:
    """Give a key to each table that has none, and new tasks to one that shares another's.

    The keys are the same each time that a file is opened, so a task that was seen stays.
    """
    tables: list[EveningTable] = []
    for index, table in enumerate(evening.tables):
        if not table.secrets.key:
            if _shares_tasks(table, tables) and not table.secrets.seen:
                table = replace(table, secrets=new_table(table.document).secrets)
            key = f"{evening.day} {evening.title} {index} {table.game and table.game.seed}"
            table = replace(table, secrets=replace(table.secrets, key=key))
        tables.append(table)
    return replace(evening, tables=tuple(tables))


def with_document(table: EveningTable, document: Document, secrets: Secrets) -> EveningTable:
    """Give the table as the window now has it. Typed scores go if the game is another."""
    old, new = table.game, document.game
    is_same = old and new and (old.seed, old.sides) == (new.seed, new.sides)
    if not is_same:
        return EveningTable(document, secrets)
    can_still_win = table.outright_winner in sides_that_can_win_outright(new)
    winner = table.outright_winner if can_still_win else None
    return EveningTable(document, secrets, table.typed_scores, winner)


def battle_scores(table: EveningTable) -> Scores:
    """Empty until its battle has a winner, or is a draw."""
    game, battle = table.document.game, table.document.battle
    if not (game and battle and is_settled(game, battle)):
        return ()
    return tuple(total(game, battle, player) for player in game.sides)


def scores_of(table: EveningTable) -> Scores:
    """Empty until every side has one. After an outright win, a score that is not typed is 0."""
    typed = table.typed_scores or (None,) * len(table.players)
    is_decided = None not in typed or table.outright_winner is not None
    return battle_scores(table) or (tuple(score or 0 for score in typed) if is_decided else ())


def winners_of(table: EveningTable) -> list[Player]:
    """List the side that won, or those that drew. It is empty until there is a result."""
    game, battle, scores = table.game, table.document.battle, scores_of(table)
    if game and battle and battle_scores(table) and (won := victor(game, battle)) is not None:
        return [won]
    if table.outright_winner is not None and not battle_scores(table):
        return [table.outright_winner]
    return [side for side, score in enumerate(scores) if score == max(scores)]


def winner_of(table: EveningTable) -> Player | None:
    winners = winners_of(table)
    return winners[0] if len(winners) == 1 else None
