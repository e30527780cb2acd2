"""A club night in words: its tables, who plays on them, their rounds, results and shelf."""

from collections import Counter
from collections.abc import Iterator

from skirmish_gui.model.basics.units import Unit
from skirmish_gui.model.document import Document
from skirmish_gui.model.evening import Evening, EveningTable
from skirmish_gui.model.play.game import Game
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.rules.audit import objections
from skirmish_gui.rules.evening.players import seated_twice, sitting_out
from skirmish_gui.rules.evening.rounds import Standing, standings
from skirmish_gui.rules.setup.club_night import (
    Stock,
    battle_scores,
    pieces_not_owned,
    scores_of,
    stock_of,
)
from skirmish_gui.rules.setup.dealing import stand_ins
from skirmish_gui.rules.setup.stage import is_set_up
from skirmish_gui.text import tr
from skirmish_gui.text.play.battle import outright_verdict, points, verdict, verdict_on
from skirmish_gui.text.play.conditions import substitution_note
from skirmish_gui.text.words.faults import explain
from skirmish_gui.text.words.lengths import table_size
from skirmish_gui.text.words.names import (
    dotted,
    isolated,
    listing,
    piece_name,
    player_label,
    scenario_name,
    shortened,
    without_isolates,
)


def evening_title(evening: Evening) -> str:
    return isolated(evening.title.strip()) or tr("Club night")


def round_name(index: int) -> str:
    return tr("Round {number}").format(number=index + 1)


def open_round(evening: Evening) -> str:
    """Empty while there is only one."""
    return round_name(evening.round_index) if evening.other_rounds else ""


def table_number(index: int) -> str:
    return tr("Table {number}").format(number=index + 1)


def table_numbers(indexes: list[int]) -> str:
    if len(indexes) == 1:
        return table_number(indexes[0])
    return tr("Tables {numbers}").format(numbers=listing([str(index + 1) for index in indexes]))


def table_name(table: EveningTable, index: int) -> str:
    return dotted(table_number(index), isolated(table.document.layout.title))


def table_scenario(table: EveningTable) -> str:
    return scenario_name(table.game.scenario) if table.game else tr("No scenario")


def table_facts(table: EveningTable, unit: Unit) -> str:
    return f"{table_scenario(table)} · {table_size(table.document.layout.table, unit)}"


def players_text(game: Game | None) -> str:
    """Empty until someone is named."""
    return listing([isolated(name) for name in (game.players if game else ()) if name])


def sitting_out_text(evening: Evening) -> str:
    names = listing(list(map(isolated, sitting_out(evening))))
    return names and tr("Sitting out: {players}.").format(players=names)


def seating_notes(evening: Evening) -> Iterator[str]:
    if sitting := sitting_out_text(evening):
        yield sitting
    if sitting_out(evening)[1:]:
        yield tr("Add a table to seat them.")
    for name, indexes in seated_twice(evening).items():
        note = tr("{player} has more than one seat: {tables}.")
        yield note.format(player=isolated(name), tables=table_numbers(sorted(set(indexes))))


def scores_text(table: EveningTable, blank: str = "") -> str:
    """Each side's name and score, or else the `blank`."""
    game, scores = table.game, scores_of(table)
    return ", ".join(
        f"{shortened(player_label(game, who))}:\u00a0{points(scores[who]) if scores else blank}"
        for who in (game.sides if game else ())
    )


def result_text(table: EveningTable) -> str:
    """Empty until the game has begun."""
    battle = table.document.battle
    if table.game and battle and battle_scores(table):
        return verdict(table.game, battle)
    if table.game and table.outright_winner is not None:
        return outright_verdict(table.game, table.outright_winner)
    if table.game and (scores := scores_of(table)):
        return verdict_on(table.game, scores)
    if battle and battle.period == "over":
        return tr("The score is not final")
    return tr("Playing: turn {turn}").format(turn=battle.turn) if battle and battle.turn else ""


def standings_table(standings: list[Standing]) -> list[tuple[str, ...]]:
    """Give a row of headings, and a row for each player."""
    rows = [("", tr("Player"), tr("Won"), tr("Drawn"), tr("Lost"), tr("Scored"), tr("Conceded"))]
    for each in standings:
        games = str(each.won), str(each.drawn), str(each.lost)
        scores = points(each.scored), points(each.conceded)
        rows.append((str(each.place), isolated(each.name), *games, *scores))
    return list(rows)


def results_lines(evening: Evening) -> Iterator[str]:
    """Give every result, and after several rounds the standings, for the terminal."""
    for number, tables in enumerate(evening.rounds):
        in_round = f"{round_name(number)}. " if evening.other_rounds else ""
        for index, table in enumerate(tables):
            if result := result_text(table):
                all_scores = f" ({scores_text(table)})" if scores_of(table)[2:] else ""
                yield f"{in_round}{table_number(index)}. {result}{all_scores}"
    line = tr(
        "{place}. {name}: won {won}, drawn {drawn}, lost {lost}; "
        "{scored} points for, {conceded} against"
    )
    for each in standings(evening) if evening.other_rounds else ():
        scores = {"scored": points(each.scored), "conceded": points(each.conceded)}
        yield line.format_map(each._asdict() | scores | {"name": isolated(each.name)})


def stand_in_notes(document: Document) -> list[str]:
    """A sentence for each stand-in. Those that would read the same are counted."""
    notes = Counter(substitution_note(document, made) for made in stand_ins(document))
    return [f"{count} × {note}" if count > 1 else note for note, count in notes.items()]


def stand_ins_by_table(evening: Evening) -> Iterator[str]:
    for index, document in enumerate(evening.documents):
        table = f"{table_number(index)}. " if evening.tables[1:] else ""
        yield from (table + note for note in stand_in_notes(document))


def worth_a_look(document: Document, unit: Unit) -> str:
    """Name the first thing that is wrong with a table that is set up, if anything is."""
    fault = next(objections(document), None) if is_set_up(document) else None
    return tr("Worth a look: {fault}").format(fault=explain(fault, unit)) if fault else ""


def shelf_name(piece: Piece) -> str:
    return piece.owned or without_isolates(piece_name(piece))


def full_stock(evening: Evening) -> dict[str, Stock]:
    """Pieces that did not come from the shelf are counted too, under their names."""
    stock = stock_of(evening)
    for index, piece in pieces_not_owned(evening):
        stock.setdefault(shelf_name(piece), Stock(0, Counter())).tables[index] += 1
    return stock


def shortages(evening: Evening) -> Iterator[str]:
    for name, stock in full_stock(evening).items():
        if stock.short:
            note = (
                tr("{piece}: the tables need {needed}, but the collection has only {owned}.")
                if stock.owned
                else tr("{piece}: the tables need {needed}, but no owned piece has that name.")
            )
            note = note.format(piece=shortened(name), needed=stock.needed, owned=stock.owned)
            tables = listing([str(index + 1) for index in sorted(stock.tables)])
            on = tr("It is on tables {numbers}.").format(numbers=tables)
            yield f"{note} {on}" if len(stock.tables) > 1 else note
