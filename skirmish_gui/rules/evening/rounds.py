"""Another round on the same tables, and what all the rounds add up to."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple
from uuid import NAMESPACE_OID, uuid5

from msgspec.structs import replace

from skirmish_gui.model.evening import Evening, EveningTable
from skirmish_gui.model.play.game import MAX_SEED
from skirmish_gui.rules.evening.players import everyone
from skirmish_gui.rules.setup.club_night import new_table, scores_of, winners_of
from skirmish_gui.rules.setup.plans import as_plan, with_dice_rolled
from skirmish_gui.rules.setup.stage import is_set_up


def for_another_game(table: EveningTable, reason: str) -> EveningTable:
    """Give the same terrain and seats with no result, and with new dice and secret tasks.

    Its key and dice follow from the old key and the `reason`. So doing this again after an undo
    rolls no die again, and brings back any task that was seen.
    """
    document, game = table.document, table.game
    key = uuid5(NAMESPACE_OID, f"{table.secrets.key} {reason}")
    if game and is_set_up(document):
        document = as_plan(document, keep_dice=False)
        if not game.awaits_dice:
            document = with_dice_rolled(document, key.int % MAX_SEED)
    return EveningTable(document, replace(new_table(document).secrets, key=key.hex))


def with_next_round(evening: Evening) -> Evening:
    """Add a round on the last one's tables, at which nobody is seated yet."""
    rounds = evening.rounds
    tables = tuple(for_another_game(table, "next round").unseated() for table in rounds[-1])
    return replace(evening, tables=tables, other_rounds=rounds, round_index=len(rounds))


def unfinished_tables(evening: Evening) -> list[int]:
    """List those that have players or a game, and no result."""
    return [
        index
        for index, table in enumerate(evening.tables)
        if (table.is_played or any(table.players)) and not scores_of(table)
    ]


class Standing(NamedTuple):
    place: int  # from 1, and shared by those who are level
    name: str
    won: int
    drawn: int
    lost: int
    scored: float
    conceded: float  # in each game, the best of the others' scores

    @property
    def played(self) -> int:
        return self.won + self.drawn + self.lost

    @property
    def merit(self) -> tuple[float, ...]:
        """Two draws are as good as a win. The lead in points decides next, and then the points."""
        return self.won + self.drawn / 2, round(self.scored - self.conceded, 6), self.scored


def _games(evening: Evening) -> Iterator[Standing]:
    """Yield each named player's part in each game that has a result."""
    for table in evening.tables_of_all_rounds:
        scores, winners = scores_of(table), winners_of(table)
        for side, score in enumerate(scores):
            won, lost = winners == [side], side not in winners
            conceded = max(scores[:side] + scores[side + 1 :])
            yield Standing(0, table.players[side], won, not (won or lost), lost, score, conceded)


def standings(evening: Evening) -> list[Standing]:
    """List those who have a result, the best first."""
    games = defaultdict(list)
    for game in _games(evening):
        games[game.name].append(game)
    totals = [
        Standing(
            place=0,
            name=name,
            won=sum(game.won for game in games[name]),
            drawn=sum(game.drawn for game in games[name]),
            lost=sum(game.lost for game in games[name]),
            scored=round(sum(game.scored for game in games[name]), 6),
            conceded=round(sum(game.conceded for game in games[name]), 6),
        )
        for name in everyone(evening)
        if name in games
    ]
    totals.sort(key=lambda each: each.merit, reverse=True)
    merits = [each.merit for each in totals]
    return [each._replace(place=merits.index(each.merit) + 1) for each in totals]
