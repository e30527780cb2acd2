"""The players of a club night, and changes to their seats by hand."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from msgspec.structs import replace

from skirmish_gui.model.basics.faults import likely_word
from skirmish_gui.model.board.table import Player
from skirmish_gui.model.evening import Evening, EveningTable

_ALIKE = 0.75  # the share of two names that must match for one to be the other, misspelt


def seated_at(tables: Iterable[EveningTable]) -> list[str]:
    return list(dict.fromkeys(name for table in tables for name in table.players if name))


def everyone(evening: Evening) -> list[str]:
    """List those who are here, and then those who have had a seat and left."""
    return list(dict.fromkeys([*evening.players, *seated_at(evening.tables_of_all_rounds)]))


def sitting_out(evening: Evening) -> list[str]:
    """An earlier round has none, since nothing records who had come by then."""
    seated = set(seated_at(evening.tables))
    return [name for name in evening.players if name not in seated and evening.is_at_last_round]


def seated_twice(evening: Evening) -> dict[str, list[int]]:
    """Give the tables of each name that has several seats, as it may in an older file."""
    seats = defaultdict(list)
    for index, table in enumerate(evening.tables):
        for name in filter(None, table.players):
            seats[name].append(index)
    return {name: indexes for name, indexes in seats.items() if len(indexes) > 1}


def known_as(evening: Evening, name: str) -> str:
    """Letter case does not make another player."""
    return next((each for each in everyone(evening) if each.casefold() == name.casefold()), name)


def with_seat(evening: Evening, index: int, side: Player, name: str) -> Evening:
    """A player who sits elsewhere changes places with whoever had this seat."""
    name = known_as(evening, name)
    seats = [list(table.players) for table in evening.tables]
    others = [
        (names, place)
        for names in seats
        for place, sitter in enumerate(names)
        if name and sitter == name
    ]
    displaced = seats[index][side]
    if displaced == name:
        return evening
    if others:
        names, place = others[0]
        names[place] = displaced
    seats[index][side] = name
    tables = tuple(map(EveningTable.with_players, evening.tables, seats))
    is_arriving = name and name not in evening.players and evening.is_at_last_round
    players = (*evening.players, name) if is_arriving else evening.players
    return replace(evening, tables=tables, players=players)


def results_changing_hands(before: Evening, after: Evening) -> list[int]:
    """List the played tables at which a seat that had a name now has another, or none."""
    return [
        index
        for index, (old, new) in enumerate(zip(before.tables, after.tables, strict=True))
        if old.is_played
        and any(was not in ("", now) for was, now in zip(old.players, new.players, strict=True))
    ]


def with_players_joined(evening: Evening, first_added: int) -> Evening:
    """Those named at added tables join the evening, but nobody gets a second seat."""
    seated = seated_at(evening.tables[:first_added])
    joined = list(evening.players)
    for index, table in enumerate(evening.tables[first_added:], first_added):
        names = []
        for name in (known_as(evening, each) for each in table.players):
            names.append("" if name in seated else name)
            seated.append(name)
        joined += filter(None, names)
        evening = evening.with_table(index, table.with_players(names))
    return replace(evening, players=tuple(dict.fromkeys(joined)))


def possible_renames(evening: Evening, names: Sequence[str]) -> dict[str, str]:
    """Pair each seated name that a new list lacks with the new one that may be its correction."""
    known = everyone(evening)
    seated = seated_at(evening.tables_of_all_rounds)
    gone = [name for name in evening.players if name not in names and name in seated]
    new = [name for name in names if name not in known]
    if len(gone) == len(new) == 1:
        return {gone[0]: new[0]}
    renames = {}
    for name in gone:
        if alike := likely_word(name, new, _ALIKE):
            renames[name] = alike
            new.remove(alike)
    return renames


def with_names_changed(evening: Evening, renames: Mapping[str, str]) -> Evening:
    """Their seats and results in every round go with them."""

    def renamed(names: Iterable[str]) -> tuple[str, ...]:
        return tuple(renames.get(name, name) for name in names)

    evening = evening.with_each_table(lambda table: table.with_players(renamed(table.players)))
    return replace(evening, players=renamed(evening.players))


def with_players(evening: Evening, names: Sequence[str]) -> Evening:
    """Those who leave keep their results. A table that one leaves before its game is emptied."""
    spelt = {name.casefold(): name for name in names}
    respelt = {old: spelt[old.casefold()] for old in everyone(evening) if old.casefold() in spelt}
    evening = with_names_changed(evening, respelt)
    leaving = set(evening.players) - set(names)
    last = evening.at_round(len(evening.rounds) - 1)
    for index, table in enumerate(last.tables):
        if not table.is_played and leaving.intersection(table.players):
            last = last.with_table(index, table.unseated())
    return replace(last, players=tuple(names))
