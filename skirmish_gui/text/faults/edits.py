"""Why an edit of a free layout was refused."""

from enum import Enum

from skirmish_gui.rules.editing import EditRule
from skirmish_gui.text import later

WORDING: dict[Enum, str] = {
    EditRule.LOCKED: later("{piece} is locked."),
    EditRule.REAL_SIZE: later("{piece} is a piece that you own, so it keeps its real shape."),
    EditRule.BAD_SIZE: later("A size must be between {least} and {most}."),
    EditRule.FAR_AWAY: later("{piece} would be too far from the table."),
    EditRule.OUT_OF_RANGE: later("That value is too small or too large."),
    EditRule.NAME_TAKEN: later("Two pieces are named “{name}”. Rename one, or raise its quantity."),
    EditRule.NAME_NEEDED: later("Every piece needs a name."),
}
