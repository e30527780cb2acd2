"""A terrain list's faults and notices. Outside its package, which start-up need not load."""

from enum import Enum, auto

from skirmish_gui.model.faults import Fault, Refusal

_LONGEST_QUOTE = 60


class ListFault(Enum):
    AT_LINE = auto()  # these two wrap another fault with its place
    IN_COLUMN = auto()
    MORE = auto()

    UNREADABLE = auto()
    UNKNOWN_ENCODING = auto()
    WRONG_ENCODING = auto()
    UNPACKS_TOO_LARGE = auto()
    SHEET_TOO_LARGE = auto()
    TOO_MANY_ROWS = auto()
    NO_HEADER = auto()
    MISSING_COLUMNS = auto()
    COLUMN_TWICE = auto()
    SPLIT_TITLE = auto()

    BROKEN_ROW = auto()
    SPLIT_NUMBER = auto()
    NO_NAME = auto()
    NAME_TOO_LONG = auto()
    EMPTY_CELL = auto()
    DATE = auto()
    NOT_A_SIZE = auto()
    SIDE_LIMITS = auto()
    BAD_QUANTITY = auto()
    BAD_UNIT = auto()
    UNITS_CONFLICT = auto()
    BAD_OUTLINE = auto()
    OUTLINE_DIFFERS = auto()

    # Notices: the list is read all the same.
    ENCODING_OPTION = auto()
    INCHES_ASSUMED = auto()
    GUESSED_ENCODING = auto()  # also ends a refusal, which a wrong guess may have caused
    GUESSED_NAMES = auto()
    NO_PIECES = auto()
    UNKNOWN_KIND = auto()
    NO_KIND = auto()
    UNKNOWN_SHAPE = auto()
    UNKNOWN_AREA = auto()
    UNKNOWN_UNIT = auto()
    BARE_SIDE = auto()
    UNIT_FROM_NOTE = auto()
    NO_QUANTITIES = auto()
    NOT_A_PIECE = auto()
    RENAMED = auto()
    OTHER_SHEET = auto()


def quoting(cause: ListFault, text: str, **facts: object) -> Fault:
    """A fault that shows a cell's text, on one line and cut short."""
    shown = " ".join(text[:_LONGEST_QUOTE].split()) + "…" * (len(text) > _LONGEST_QUOTE)
    return Fault(cause, text=shown, **facts)


def at_line(line: int, fault: Fault) -> Fault:
    return Fault(ListFault.AT_LINE, line=line, fault=fault)


def refusal(cause: ListFault, text: str, **facts: object) -> Refusal:
    return Refusal(quoting(cause, text, **facts))
