"""Why a move of the battle was refused."""

from enum import Enum

from skirmish_gui.rules.fighting import BattleRule
from skirmish_gui.text import later

WORDING: dict[Enum, str] = {
    BattleRule.OTHER_DEPLOYS: later("It is the other band's turn to deploy."),
    BattleRule.OUTSIDE_ZONE: later("The whole base must lie in its own zone."),
    BattleRule.NO_FOOTING: later("Impassable terrain or another figure is in the way."),
    BattleRule.IN_RESERVE: later("The rest of the band is still in reserve."),
    BattleRule.HALF_DEPLOYED: later("Figures still to deploy: {missing}."),
    BattleRule.BAND_SETTLED: later("Bands and reserves are settled once deployment begins."),
    BattleRule.NO_RESERVES: later("This scenario has no reserves."),
    BattleRule.SIZE_NEEDED: later("Reserves need the number of figures in each band."),
    BattleRule.TOO_MANY_LOSSES: later("That is more losses than the band has figures ({size})."),
    BattleRule.NOT_DUE: later("Only reserves that are due and not yet on can be held back."),
    BattleRule.NO_SUCH_FIGURE: later("That figure is not in the roster."),
}
