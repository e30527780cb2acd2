"""The rules that a set-up can break."""

from skirmish_gui.model.basics.faults import Cause
from skirmish_gui.model.basics.translatable import translatable


class Rule(Cause):
    # Where a piece may stand
    OFF_TABLE = translatable("{piece} overhangs the table's edge.")
    NEAR_EDGE = translatable("{piece} must stay {gap} from the table's edge.")
    OVERLAP = translatable("{piece} overlaps {other}.")
    NEAR_PIECE = translatable("{piece} must stay {gap} from {other}.")
    OVERSIZE = translatable("{piece} is oversize: {length} long, and the limit is {most}.")
    MARKER_OFF_TABLE = translatable("Marker {number} lies off the table.")
    NOT_KEPT_CLEAR = translatable("{piece} stands on ground that is to be kept clear.")

    # A scenario's steps
    TOO_FAR = translatable("{thing} must be within {limit} of {place}, and is {length} away.")
    NOT_ON = translatable("{thing} must be at or in {place}, and is {length} away.")
    TOO_NEAR = translatable("{thing} must be at least {limit} from {place}, and is {length} away.")
    OUTSIDE_OUTLINE = translatable("{thing} must lie wholly in the marked area.")
    NOT_VACANT = translatable("{thing} must go where there is none yet: one to each place.")
    NO_VACANCY = translatable("No place that lacks one has a spot that keeps its distances.")
    WRONG_TRAITS = translatable("{piece} must have the sight and going that the scenario gives it.")
    IN_THE_WATER = translatable("{thing} lies in the water: {piece}.")
    NOT_ACROSS = translatable("{piece} must run from edge to edge, and stops {length} short.")
    WRONG_PIECE = translatable("{piece} is not the piece that this step puts.")
    ROOM_LEFT = translatable("There is still room for it.")
    IN_STEP = translatable("Step {number} ({step}): {fault}")
    NO_ROOM = translatable("It cannot be set up on this table. {fault}")
    NO_ROOM_FOR_ONE = translatable("There is no room for number {nth} of {total}. {fault}")
    NOWHERE_WITHIN = translatable(
        "No spot that keeps its other distances is within {limit} of {place}."
    )
    NOWHERE_BEYOND = translatable(
        "No spot that keeps its other distances is {limit} or more from {place}."
    )
    TOO_CLOSE_TOGETHER = translatable(
        "No way was found to keep all {total} at least {limit} apart where they may go. "
        "Ask for fewer, a smaller gap, or more ground."
    )
    TOO_TIGHT = translatable(
        "The search for room gave up here. Ask for fewer things, or loosen their distances."
    )
    WOULD_CROSS = translatable("It would have to cross {other}, and pieces may not overlap.")
    DOES_NOT_FIT = translatable(
        "The piece does not fit between its distances, the other pieces and the table's edge."
    )
    STEP_MISSING = translatable("Missing for this scenario: {step}.")
    NO_ROOM_TO_PUT_BACK = translatable("The scenario's distances leave no room for this: {step}.")
    ZONE_MISSING = translatable("Not every side has a zone to start in.")
    HOME_TAKEN = translatable("Another side has taken that home.")
    SIDES_DIFFER = translatable("This table has zones for {zones} sides, and the game has {sides}.")
    SIDE_COUNT = translatable(
        "This scenario cannot be played by {count} sides. It takes: {counts}."
    )

    # Turns
    NOT_NOW = translatable("That cannot be done at this stage of the game.")
    NOT_YOUR_TURN = translatable("It is another player's turn.")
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
    TOO_MANY_TABLES = translatable(
        "Too many tables for one club night: {count}, and the limit is {most}."
    )
    SHELF_SHORT = translatable(
        "Too few pieces in the collection: {missing} missing. The dice call for {total}, and it "
        "has {have} that can be dealt (not oversize, and with an area)."
    )
    NONE_ON_SHELF = translatable("The collection has no other such piece of this size.")
    NOT_OWNED = translatable("{piece} was dealt, but the collection had no such piece left.")
    # A file whose table and record disagree
    STRAYED = translatable("{piece} does not stand as the recorded moves left it.")
    ZONES_STRAYED = translatable("The zones or the objective differ from the recorded moves.")
