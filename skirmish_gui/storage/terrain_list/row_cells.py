"""One row's cells under their header."""

from collections.abc import Callable
from typing import TypeVar

from skirmish_gui.model.basics.faults import Fault, Refusal
from skirmish_gui.storage.terrain_list.cells import DATE, clean_text
from skirmish_gui.storage.terrain_list.faults import ListFault, quoting, refusal
from skirmish_gui.storage.terrain_list.header import Header

T = TypeVar("T")


class RowCells:
    """Gives the cells by column, and gathers what is noticed while they are read.

    `heading` is the last line above the row that stands alone, such as "Roads".
    """

    def __init__(self, cells: list[str], header: Header, heading: str = "") -> None:
        self.raw = header.by_column(cells)
        self._clean = {column: clean_text(cell) for column, cell in self.raw.items()}
        self.header = header
        self.heading = heading
        self.notices: list[Fault] = []
        self.said: set[str] = set()  # the columns that gave a value, where others took a default

    def __getitem__(self, column: str) -> str:
        return self._clean.get(column, "")

    def notice(self, cause: ListFault, text: str, **facts: object) -> None:
        self.notices.append(quoting(cause, text, **facts))

    def in_column(self, column: str, fault: Fault) -> Refusal:
        """Return a refusal that names the column by its title in the file."""
        title = self.header.titles[self.header.indexes[column]]
        return refusal(ListFault.IN_COLUMN, title, fault=fault)

    def parse(self, column: str, parse: Callable[[str], T]) -> T:
        """Parse a cell. A refusal gains this column's title, unless another cell is to blame."""
        text = self[column]
        try:
            return parse(text)
        except Refusal as refused:
            if refused.faults[0].cause is ListFault.IN_COLUMN:
                raise
            fault = quoting(ListFault.DATE, text) if DATE.fullmatch(text) else refused.faults[0]
            raise self.in_column(column, fault) from None
