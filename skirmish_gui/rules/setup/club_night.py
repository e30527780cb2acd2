"""The tables of a club night: rolling them from one shelf, changing them, and their results."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple
from uuid import uuid4

from msgspec.structs import replace

from skirmish_gui.model.battle import Secrets
from skirmish_gui.model.collection import Collection
from skirmish_gui.model.document import Document
from skirmish_gui.model.evening import Evening, EveningTable, Scores
from skirmish_gui.model.faults import Fault, Refusal
from skirmish_gui.model.game import Game, Substitution
from skirmish_gui.model.layout import Layout
from skirmish_gui.rules.battle.scoring import awaits_reveal, is_settled, roll_secrets, total
from skirmish_gui.rules.faults import Rule
from skirmish_gui.rules.setup.autoplay import require_room, set_up_in_full
from skirmish_gui.rules.setup.dealing import dealable, left_after, sizes_wanted
from skirmish_gui.rules.setup.new_game import Options, fresh_seed, game_on, new_game, rolled
from skirmish_gui.rules.setup.stage import game_of, stage_of


def roll_tables(
    options: Options, count: int, finish: Callable[[Document], Document]
) -> Iterator[Document]:
    """Finished tables with seeds that count up. No owned piece is on two of them."""
    first = fresh_seed() if options.seed is None else options.seed
    each = [replace(options, seed=seed) for seed in range(first, first + count)]
    shelf = options.collection
    if shelf is not None:
        wanted = (sizes_wanted(rolled(table), options.house_rules) for table in each)
        needed = sum(len(sizes) for steps in wanted for sizes in steps.values())
        scale = options.table.scale if options.table else 1
        if (have := sum(owned.quantity for owned in dealable(shelf, scale))) < needed:
            raise Refusal(Fault(Rule.SHELF_SHORT, total=needed, have=have, missing=needed - have))
    for table in each:
        document = finish(require_room(new_game(replace(table, collection=shelf))))
        shelf = shelf and left_after(shelf, document.layout.pieces)
        yield document


class Stock(NamedTuple):
    owned: int
    tables: Counter[int]  # how many each table needs, by its index

    @property
    def needed(self) -> int:
        return self.tables.total()

    @property
    def short(self) -> int:
        return max(0, self.needed - self.owned)


def shelf_of(evening: Evening) -> Collection | None:
    """With none of the evening's own, the most of each piece that any of its games remembers."""
    if evening.shelf is not None:
        return evening.shelf
    lines = (line for table in evening.tables if table.game for line in table.game.shelf or ())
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


def shelf_left(evening: Evening, shelf: Collection) -> Collection:
    pieces = (piece for document in evening.documents for piece in document.layout.pieces)
    return left_after(shelf, pieces)


def stand_ins(document: Document) -> list[Substitution]:
    """Without those that have been set aside or exchanged."""
    game = document.game
    if game is None or not game.substitutions:
        return []
    in_use = document.layout.by_id.keys() | stage_of(game).pool.keys()
    return [made for made in game.substitutions if made.piece in in_use]


def options_of(game: Game, layout: Layout) -> Options:
    """Those from which a game like this one is rolled."""
    return Options(
        scenario=game.scenario.scaled(1 / layout.table.scale),
        points=game.points,
        table=layout.table,
        players=game.players,
        house_rules=layout.house_rules,
    )


def new_table(document: Document) -> EveningTable:
    """Its secret tasks are rolled now, so that every save of the evening holds the same ones."""
    game = document.game
    secrets = roll_secrets(game) if game and awaits_reveal(game) else Secrets()
    return EveningTable(document, replace(secrets, key=uuid4().hex))


def _shares_tasks(table: EveningTable, others: Iterable[EveningTable]) -> bool:
    """Whether it is a copy of another table's game, secret tasks and all."""

    def identity(each: EveningTable) -> object:
        return each.game and each.game.seed, each.secrets.task_dice

    return bool(table.secrets.task_dice) and identity(table) in map(identity, others)


def with_tables_added(evening: Evening, added: Iterable[EveningTable]) -> Evening:
    """Each gets secret tasks of its own, unless it brings a battle that is not here already."""
    tables = list(evening.tables)
    for table in added:
        secrets = new_table(table.document).secrets
        if table.document.battle and not _shares_tasks(table, tables):
            secrets = replace(table.secrets, key=secrets.key)
        tables.append(replace(table, secrets=secrets))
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


def with_game_restored(table: EveningTable) -> EveningTable:
    """After an edit. It stays a free layout for as long as its scenario has no room."""
    if (game := table.game_before_edit) is None:
        return table
    layout = table.document.layout
    kept = {"dice": game.dice, "shelf": game.shelf, "substitutions": game.substitutions}
    try:
        begun = game_on(layout, replace(options_of(game, layout), seed=game.seed))
        again = set_up_in_full(replace(begun, game=replace(game_of(begun), **kept)))
    except Refusal:
        return table
    secrets = new_table(again).secrets if game.revealed else table.secrets
    return EveningTable(again, secrets, table.typed_scores)


def after_work_on(table: EveningTable, document: Document, secrets: Secrets) -> EveningTable:
    """The table as the window now has it. An edit ends its battle, but keeps the result."""
    was, now, game = table.document.layout, document.layout, table.game
    if document.game:
        return EveningTable(document, secrets, table.typed_scores)
    if now == was:
        return table
    if game:
        same = {(p.id, p.owned) for p in was.pieces} & {(p.id, p.owned) for p in now.pieces}
        still_there = (each for each in game.substitutions if each.piece in dict(same))
        scenario = game.scenario.scaled(now.table.scale / was.table.scale)
        game = replace(game, scenario=scenario, substitutions=tuple(still_there))
    return EveningTable(document, table.secrets, battle_scores(table) or table.typed_scores, game)


def with_players(table: EveningTable, players: tuple[str, ...]) -> EveningTable:
    if table.game_before_edit:
        return replace(table, game_before_edit=replace(table.game_before_edit, players=players))
    game = replace(game_of(table.document), players=players)
    return replace(table, document=replace(table.document, game=game))


def battle_scores(table: EveningTable) -> Scores:
    """Empty until its battle has a winner, or is a draw."""
    game, battle = table.document.game, table.document.battle
    if not (game and battle and is_settled(game, battle)):
        return ()
    return tuple(total(game, battle, player) for player in game.sides)


def scores_of(table: EveningTable) -> Scores:
    """Empty until every side has one."""
    typed = tuple(score for score in table.typed_scores if score is not None)
    return battle_scores(table) or (typed if typed == table.typed_scores else ())


def bare_of_its_scenario(document: Document) -> Layout:
    """Without the zones and markers that a game put, so that another scenario can put its own."""
    layout, game = document.layout, document.game
    kept = {None, *game.provided} if game else None
    return replace(
        layout,
        regions=tuple(each for each in layout.regions if not kept or each.step in kept),
        markers=tuple(each for each in layout.markers if not kept or each.step in kept),
    )
