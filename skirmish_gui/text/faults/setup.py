"""Which rule of the set-up was broken."""

from enum import Enum

from skirmish_gui.rules.faults import Rule
from skirmish_gui.text import later

WORDING: dict[Enum, str] = {
    Rule.OFF_TABLE: later("{piece} overhangs the table's edge."),
    Rule.NEAR_EDGE: later("{piece} must stay {gap} from the table's edge."),
    Rule.OVERLAP: later("{piece} overlaps {other}."),
    Rule.NEAR_PIECE: later("{piece} must stay {gap} from {other}."),
    Rule.OVERSIZE: later("{piece} is oversize: {length} long, and the limit is {most}."),
    Rule.MARKER_OFF_TABLE: later("Marker {number} lies off the table."),
    Rule.NOT_NOW: later("That cannot be done at this stage of the game."),
    Rule.NOT_YOUR_TURN: later("It is the other player's turn."),
    Rule.NOT_IN_POOL: later("That piece is not waiting to be placed."),
    Rule.ALREADY_DOWN: later("{piece} was placed earlier and stays where it is."),
    Rule.BATCH_FULL: later("That is all three for this turn."),
    Rule.BATCH_SHORT: later("Pieces still to place this turn: {missing}."),
    Rule.QUARTER_TAKEN: later("{piece} needs another quarter: one piece to a quarter each turn."),
    Rule.NOT_IN_BATCH: later("Only the pieces just placed can be nudged, and {piece} is not one."),
    Rule.NUDGES_USED: later("Both nudges are used. Put one piece back to nudge another."),
    Rule.NUDGE_TOO_FAR: later("{piece} moved {length}, and a nudge is at most {most}."),
    Rule.HAS_ROOM: later("There is still room for {piece}."),
    Rule.EXCHANGED_ALREADY: later("{piece} came by exchange and cannot be exchanged again."),
    Rule.EXCHANGE_FIRST: later("Exchange {piece} for a smaller piece before setting it aside."),
    Rule.BAD_REPLACEMENT: later("{piece} cannot be exchanged for that piece."),
    Rule.WRONG_ZONES: later("This game does not deploy there."),
    Rule.BAD_ROLL: later("The dice for “{purpose}” do not make a whole roll."),
    Rule.ROLL_SETTLED: later("This roll has been acted on and stands."),
    Rule.DEAL_SETTLED: later("Pieces can be changed only until the first one is placed."),
    Rule.WRONG_AREA: later("{piece} does not belong in this area."),
    Rule.AREA_MISSING: later("Each area of a mixed table gives at least one piece."),
    Rule.WRONG_COUNT: later("Pieces dealt: {dealt}, but the dice call for {rolled}."),
    Rule.WRONG_SIZES: later("Large pieces dealt: {dealt}, but the table calls for {rolled}."),
    Rule.SHELF_SHORT: later(
        "Too few pieces in the collection: {missing} missing. The dice call for {total}, and it "
        "has {have} that can be dealt (not oversize, and with an area)."
    ),
    Rule.NONE_ON_SHELF: later("The collection has no other such piece of this size."),
    Rule.NOT_OWNED: later("{piece} was dealt, but the collection had no such piece left."),
    Rule.STRAYED: later("{piece} does not stand as the recorded moves left it."),
    Rule.ZONES_STRAYED: later("The zones or the objective differ from the recorded moves."),
}
