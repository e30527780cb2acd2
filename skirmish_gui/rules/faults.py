"""The rules that a set-up can break."""

from skirmish_gui.model.faults import Cause
from skirmish_gui.model.translatable import translatable


class Rule(Cause):
    # Where a piece may stand
    OFF_TABLE = translatable("{piece} overhangs the table's edge.")
    NEAR_EDGE = translatable("{piece} must stay {gap} from the table's edge.")
    OVERLAP = translatable("{piece} overlaps {other}.")
    NEAR_PIECE = translatable("{piece} must stay {gap} from {other}.")
    OVERSIZE = translatable("{piece} is oversize: {length} long, and the limit is {most}.")
    MARKER_OFF_TABLE = translatable("Marker {number} lies off the table.")
    # Turns
    NOT_NOW = translatable("That cannot be done at this stage of the game.")
    NOT_YOUR_TURN = translatable("It is the other player's turn.")
    NOT_IN_POOL = translatable("That piece is not waiting to be placed.")
    ALREADY_DOWN = translatable("{piece} was placed earlier and stays where it is.")
    BATCH_FULL = translatable("That is all the pieces for this turn.")
    BATCH_SHORT = translatable("Pieces still to place this turn: {missing}.")
    QUARTER_TAKEN = translatable("{piece} needs another quarter: one piece to a quarter each turn.")
    NOT_IN_BATCH = translatable(
        "Only the pieces just placed can be nudged, and {piece} is not one."
    )
    NUDGES_USED = translatable("Both nudges are used. Put one piece back to nudge another.")
    NUDGE_TOO_FAR = translatable("{piece} moved {length}, and a nudge is at most {most}.")
    HAS_ROOM = translatable("There is still room for {piece}.")
    EXCHANGED_ALREADY = translatable("{piece} came by exchange and cannot be exchanged again.")
    EXCHANGE_FIRST = translatable("Exchange {piece} for a smaller piece before setting it aside.")
    BAD_REPLACEMENT = translatable("{piece} cannot be exchanged for that piece.")
    WRONG_ZONES = translatable("This game does not deploy there.")
    # Dice and dealt pieces
    BAD_ROLL = translatable("The dice for “{purpose}” do not make a whole roll.")
    ROLL_SETTLED = translatable("This roll has been acted on and stands.")
    DEAL_SETTLED = translatable("Pieces can be changed only until the first one is placed.")
    WRONG_AREA = translatable("{piece} does not belong in this area.")
    AREA_MISSING = translatable("Each area of a mixed table gives at least one piece.")
    WRONG_COUNT = translatable("Pieces dealt: {dealt}, but the dice call for {rolled}.")
    WRONG_SIZES = translatable("Large pieces dealt: {dealt}, but the table calls for {rolled}.")
    SHELF_SHORT = translatable(
        "Too few pieces in the collection: {missing} missing. The dice call for {total}, and it "
        "has {have} that can be dealt (not oversize, and with an area)."
    )
    NONE_ON_SHELF = translatable("The collection has no other such piece of this size.")
    NOT_OWNED = translatable("{piece} was dealt, but the collection had no such piece left.")
    # A file whose table and record disagree
    STRAYED = translatable("{piece} does not stand as the recorded moves left it.")
    ZONES_STRAYED = translatable("The zones or the objective differ from the recorded moves.")
