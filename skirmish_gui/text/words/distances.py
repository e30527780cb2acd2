"""Landmarks on the table, and distances from them, in words."""

from skirmish_gui.model.basics.faults import Landmark
from skirmish_gui.model.basics.geometry import Point
from skirmish_gui.model.basics.translatable import translatable
from skirmish_gui.model.basics.units import Unit
from skirmish_gui.model.board.region import ROLES
from skirmish_gui.model.board.table import HomeType
from skirmish_gui.model.play.scenario import IMPASSABLE
from skirmish_gui.rules.setup.distances import OUTLINE, SPOT, VACANCY
from skirmish_gui.text import tr
from skirmish_gui.text.words.kind_phrases import ON_KINDS
from skirmish_gui.text.words.lengths import fine_length, length
from skirmish_gui.text.words.things import as_landmark, is_plain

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
    "unused homes": translatable("an edge or corner that nobody took"),
    "home": translatable("the home edge or corner"),
    "enemy home": translatable("an enemy's edge or corner"),
    "own half": translatable("the home half"),
    "midline": translatable("the midline"),
    "own bank": translatable("the home bank"),
    IMPASSABLE: translatable("impassable terrain"),
    OUTLINE: translatable("the marked area"),
    SPOT: translatable("its spot"),
    VACANCY: translatable("a place that has none yet"),
}
# Where a thing is at no distance from one of those.
_ON_LANDMARKS = {
    "centre": translatable("at the exact centre"),
    "north": translatable("on the north edge"),
    "east": translatable("on the east edge"),
    "south": translatable("on the south edge"),
    "west": translatable("on the west edge"),
    "north-west": translatable("in the north-west corner"),
    "north-east": translatable("in the north-east corner"),
    "south-west": translatable("in the south-west corner"),
    "south-east": translatable("in the south-east corner"),
    "edges": translatable("on any edge"),
    "long edges": translatable("on a long edge"),
    "short edges": translatable("on a short edge"),
    "corners": translatable("in any corner"),
    "west-east line": translatable("on the west-east centre line"),
    "north-south line": translatable("on the north-south centre line"),
    "unused homes": translatable("on an edge or corner that nobody took"),
    "home": translatable("on the home edge or corner"),
    "enemy home": translatable("on an enemy's edge or corner"),
    "own half": translatable("in the home half"),
    "midline": translatable("on the midline"),
    "own bank": translatable("on the home bank"),
    OUTLINE: translatable("in the marked area"),
}
_BY_HOMES = {
    ("home", "edges"): (translatable("the home edge"), translatable("on the home edge")),
    ("home", "corners"): (translatable("the home corner"), translatable("in the home corner")),
    ("enemy home", "edges"): (translatable("an enemy's edge"), translatable("on an enemy's edge")),
    ("enemy home", "corners"): (
        translatable("an enemy's corner"),
        translatable("in an enemy's corner"),
    ),
    ("unused homes", "edges"): (
        translatable("an edge that nobody took"),
        translatable("on an edge that nobody took"),
    ),
    ("unused homes", "corners"): (
        translatable("a corner that nobody took"),
        translatable("in a corner that nobody took"),
    ),
}


def landmark_text(landmark: Landmark, homes: HomeType | None = None) -> str:
    """`homes` is their kind, where that is known."""
    if homes and (landmark.key, homes) in _BY_HOMES:
        return tr(_BY_HOMES[landmark.key, homes][0])
    return tr(_LANDMARKS[landmark.key]) if landmark.key in _LANDMARKS else as_landmark(landmark)


def on_landmark_text(landmark: Landmark, homes: HomeType | None = None) -> str:
    """`on the river`, `in the home half` or `exactly at the well`"""
    if homes and (landmark.key, homes) in _BY_HOMES:
        return tr(_BY_HOMES[landmark.key, homes][1])
    if landmark.key in _ON_LANDMARKS:
        return tr(_ON_LANDMARKS[landmark.key])
    if landmark.sort in ON_KINDS and is_plain(landmark):
        return tr(ON_KINDS[landmark.sort])
    if landmark.sort == "marker" or landmark.key == SPOT:
        phrase = tr("exactly at {place}")
    elif landmark.sort in ROLES:
        phrase = tr("in {place}")
    elif landmark.sort == "homes" or landmark.sort in ON_KINDS:
        phrase = tr("on {place}")
    else:
        phrase = tr("on or in {place}")
    return phrase.format(place=landmark_text(landmark, homes))


def distance_text(
    landmark: Landmark, distance: float, unit: Unit, *, within: bool, homes: HomeType | None = None
) -> str:
    """`within 9″ of the well`"""
    if within and not distance:
        return on_landmark_text(landmark, homes)
    phrase = tr("within {length} of {place}") if within else tr("at least {length} from {place}")
    return phrase.format(length=fine_length(distance, unit), place=landmark_text(landmark, homes))


def point_text(point: Point, unit: Unit) -> str:
    x, y = (length(value, unit) for value in point)
    return tr("{x} from the west, {y} from the north").format(x=x, y=y)
