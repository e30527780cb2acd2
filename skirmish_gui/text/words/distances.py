"""Landmarks on the table, and distances from them, in words."""

from skirmish_gui.model.basics.faults import Landmark
from skirmish_gui.model.basics.geometry import Point
from skirmish_gui.model.basics.translatable import translatable
from skirmish_gui.model.basics.units import Unit
from skirmish_gui.model.board.table import HomeType
from skirmish_gui.model.play.scenario import ENEMY, IMPASSABLE, OWN
from skirmish_gui.rules.setup.distances import OUTLINE, SPOT
from skirmish_gui.text import tr
from skirmish_gui.text.words.lengths import fine_length, length
from skirmish_gui.text.words.names import local

# In a language with cases, these take the one that follows "from".
_LANDMARKS = {
    "centre": translatable("the centre"),
    "north": translatable("the north edge"),
    "east": translatable("the east edge"),
    "south": translatable("the south edge"),
    "west": translatable("the west edge"),
    "north-west": translatable("the north-west corner"),
    "north-east": translatable("the north-east corner"),
    "south-west": translatable("the south-west corner"),
    "south-east": translatable("the south-east corner"),
    "edges": translatable("any edge"),
    "long edges": translatable("a long edge"),
    "short edges": translatable("a short edge"),
    "corners": translatable("any corner"),
    "west-east line": translatable("the west-east centre line"),
    "north-south line": translatable("the north-south centre line"),
    "unused homes": translatable("an unused home"),
    "home": translatable("the side's home"),
    "enemy home": translatable("an enemy's home"),
    "own half": translatable("the home half"),
    "midline": translatable("the midline"),
    "own bank": translatable("the home bank"),
    IMPASSABLE: translatable("impassable terrain"),
    OUTLINE: translatable("the marked area"),
    SPOT: translatable("its spot"),
    "": translatable("the {title}"),
    OWN: translatable("the side's own {title}"),
    ENEMY: translatable("an enemy's {title}"),
}
_OWN_HOMES = {"edges": translatable("the home edge"), "corners": translatable("the home corner")}
_AREAS = ("own half", OUTLINE)


def landmark_text(landmark: Landmark, homes: HomeType | None = None) -> str:
    """`homes` is their kind, where that is known."""
    phrase = _OWN_HOMES[homes] if homes and landmark.key == "home" else _LANDMARKS[landmark.key]
    return tr(phrase).format(title=local(landmark.title))


def distance_text(
    landmark: Landmark, distance: float, unit: Unit, *, within: bool, homes: HomeType | None = None
) -> str:
    """`within 9″ of the well`"""
    if not within:
        phrase = tr("at least {length} from {place}")
    elif distance:
        phrase = tr("within {length} of {place}")
    elif landmark.key == "centre":
        phrase = tr("at the exact centre")
    elif landmark.key in _AREAS:
        phrase = tr("in {place}")
    elif landmark.title:
        phrase = tr("on or in {place}")
    else:
        phrase = tr("on {place}") if landmark.key == "own bank" else tr("on {place}", "an edge")
    return phrase.format(length=fine_length(distance, unit), place=landmark_text(landmark, homes))


def point_text(point: Point, unit: Unit) -> str:
    x, y = (length(value, unit) for value in point)
    return tr("{x} from the west, {y} from the north").format(x=x, y=y)
