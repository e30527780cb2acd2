"""The rules that a set-up can break."""

from enum import Enum, auto


class Rule(Enum):
    # Where a piece may stand
    OFF_TABLE = auto()
    NEAR_EDGE = auto()
    OVERLAP = auto()
    NEAR_PIECE = auto()
    OVERSIZE = auto()
    MARKER_OFF_TABLE = auto()
    # Turns
    NOT_NOW = auto()
    NOT_YOUR_TURN = auto()
    NOT_IN_POOL = auto()
    ALREADY_DOWN = auto()
    BATCH_FULL = auto()
    BATCH_SHORT = auto()
    QUARTER_TAKEN = auto()
    NOT_IN_BATCH = auto()
    NUDGES_USED = auto()
    NUDGE_TOO_FAR = auto()
    HAS_ROOM = auto()
    EXCHANGED_ALREADY = auto()
    EXCHANGE_FIRST = auto()
    BAD_REPLACEMENT = auto()
    WRONG_ZONES = auto()
    # Dice and the deal
    BAD_ROLL = auto()
    ROLL_SETTLED = auto()
    DEAL_SETTLED = auto()
    WRONG_AREA = auto()
    AREA_MISSING = auto()
    WRONG_COUNT = auto()
    WRONG_SIZES = auto()
    SHELF_SHORT = auto()
    NONE_ON_SHELF = auto()
    NOT_OWNED = auto()
    # A file whose table and record disagree
    STRAYED = auto()
    ZONES_STRAYED = auto()
