"""A club night: its tables, the shelf that they share, and their results."""

from collections.abc import Iterable
from datetime import date
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from skirmish_gui.model.document import Document
from skirmish_gui.model.play.battle import Secrets
from skirmish_gui.model.play.game import Game
from skirmish_gui.model.terrain.collection import Collection

MAX_TABLES = 50
MAX_SCORE = 999

Score = Annotated[float, Meta(ge=-MAX_SCORE, le=MAX_SCORE)]
Scores = tuple[Score, ...]  # one for each side
TypedScores = tuple[Score | None, ...]  # None where it has yet to be typed


class EveningTable(Struct, frozen=True):
    document: Document
    secrets: Secrets = Secrets()
    typed_scores: TypedScores = ()

    @property
    def game(self) -> Game | None:
        return self.document.game

    @property
    def is_played(self) -> bool:
        return bool(self.document.battle or self.typed_scores)


class Evening(Struct, frozen=True):
    title: str = ""
    day: date | None = None
    tables: tuple[EveningTable, ...] = ()
    shelf: Collection | None = None

    @staticmethod
    def of(documents: Iterable[Document], title: str = "") -> "Evening":
        return Evening(title, tables=tuple(map(EveningTable, documents)))

    @property
    def documents(self) -> list[Document]:
        return [table.document for table in self.tables]

    def with_table(self, index: int, *tables: EveningTable) -> "Evening":
        """In place of the one that is there: another, several or none."""
        return replace(self, tables=(*self.tables[:index], *tables, *self.tables[index + 1 :]))

    def moved(self, index: int, to: int) -> "Evening":
        tables = list(self.tables)
        tables.insert(to, tables.pop(index))
        return replace(self, tables=tuple(tables))
