"""A club night: its players, its rounds of tables, and the shelf that those share."""

from collections.abc import Callable, Iterable
from datetime import date
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from skirmish_gui.model.board.table import Player
from skirmish_gui.model.document import Document
from skirmish_gui.model.play.battle import Secrets
from skirmish_gui.model.play.game import Game
from skirmish_gui.model.terrain.collection import Collection

MAX_TABLES = 50
MAX_ROUNDS = 10
MAX_PLAYERS = 200
MAX_SCORE = 999

Score = Annotated[float, Meta(ge=-MAX_SCORE, le=MAX_SCORE)]
Scores = tuple[Score, ...]  # one for each side
TypedScores = tuple[Score | None, ...]  # None where it has yet to be typed


class EveningTable(Struct, frozen=True):
    document: Document
    secrets: Secrets = Secrets()
    typed_scores: TypedScores = ()
    outright_winner: Player | None = None  # entered with those, and wins whatever they are

    @property
    def game(self) -> Game | None:
        return self.document.game

    @property
    def players(self) -> tuple[str, ...]:
        """A name for each side, which is empty while nobody has that seat."""
        return self.game.players if self.game else ()

    @property
    def is_played(self) -> bool:
        return bool(self.document.battle or self.typed_scores) or self.outright_winner is not None

    def is_same_as(self, other: "EveningTable") -> bool:
        """A table keeps its seed from round to round, until it is rolled again."""
        return bool(self.game and other.game and self.game.seed == other.game.seed)

    def with_players(self, names: Iterable[str]) -> "EveningTable":
        names = tuple(names)
        if self.game is None or names == self.players:
            return self
        document = replace(self.document, game=replace(self.game, players=names))
        return replace(self, document=document)

    def unseated(self) -> "EveningTable":
        return self.with_players("" for _ in self.players)


Round = tuple[EveningTable, ...]


class Evening(Struct, frozen=True):
    """One round is open at a time, and `tables` are its tables."""

    title: str = ""
    day: date | None = None
    tables: Round = ()
    shelf: Collection | None = None
    players: tuple[str, ...] = ()  # who are here now, with a seat or without
    round_index: int = 0  # of the open one
    other_rounds: tuple[Round, ...] = ()

    @staticmethod
    def of(documents: Iterable[Document], title: str = "") -> "Evening":
        return Evening(title, tables=tuple(map(EveningTable, documents)))

    @property
    def documents(self) -> list[Document]:
        return [table.document for table in self.tables]

    @property
    def rounds(self) -> tuple[Round, ...]:
        others, index = self.other_rounds, self.round_index
        return (*others[:index], self.tables, *others[index:])

    @property
    def tables_of_all_rounds(self) -> list[EveningTable]:
        return [table for tables in self.rounds for table in tables]

    @property
    def is_at_last_round(self) -> bool:
        return self.round_index == len(self.other_rounds)

    def at_round(self, index: int) -> "Evening":
        rounds = self.rounds
        others = rounds[:index] + rounds[index + 1 :]
        return replace(self, tables=rounds[index], round_index=index, other_rounds=others)

    def with_each_table(self, change: Callable[[EveningTable], EveningTable]) -> "Evening":
        """Change the tables of every round."""
        others = tuple(tuple(map(change, tables)) for tables in self.other_rounds)
        return replace(self, tables=tuple(map(change, self.tables)), other_rounds=others)

    def with_table(self, index: int, *tables: EveningTable) -> "Evening":
        """In place of the one that is there: another, several or none."""
        return replace(self, tables=(*self.tables[:index], *tables, *self.tables[index + 1 :]))

    def moved(self, index: int, to: int) -> "Evening":
        tables = list(self.tables)
        tables.insert(to, tables.pop(index))
        return replace(self, tables=tuple(tables))
