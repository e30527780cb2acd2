"""What things are called."""

from unicodedata import bidirectional

from skirmish_gui.model.game import Game, Scenario
from skirmish_gui.model.piece import Piece
from skirmish_gui.model.table import EDGES, Player, Side, Table, ZoneType
from skirmish_gui.model.terrain import Area, Going, Sight, Size
from skirmish_gui.text import later, tr

# Players are never told apart by colour alone.
PLAYER_MARKS = ("▲", "■")

# Unicode's marks around text that has a direction of its own.
LEFT_TO_RIGHT, RIGHT_TO_LEFT, END_ISOLATE = "\u2066", "\u2067", "\u2069"
_NO_ISOLATES = str.maketrans("", "", "\u2066\u2067\u2068\u2069")

_KINDS = {
    "house": later("House"),
    "wall": later("Wall"),
    "garden": later("Garden"),
    "field": later("Field"),
    "stream": later("Stream"),
    "paddy": later("Paddy"),
    "farmhouse": later("Farmhouse"),
    "wood": later("Wood"),
    "marsh": later("Marsh"),
    "hill": later("Hill"),
    "river": later("River"),
    "shrine": later("Shrine"),
    "rocks": later("Rocks"),
    "road": later("Road"),
    "bridge": later("Bridge"),
    "torii": later("Torii"),
    "fence": later("Fence"),
    "other": later("Other"),
}
_AREAS = {"urban": later("urban"), "rural": later("rural"), "wild": later("wild")}
_SIZES = {"small": later("small"), "large": later("large"), "oversize": later("oversize")}
_SIGHTS = {"clear": later("clear"), "obscuring": later("obscuring"), "blocking": later("blocking")}
_GOINGS = {
    "open": later("open"),
    "difficult": later("difficult"),
    "impassable": later("impassable"),
}
_SIDES = {
    "north": later("north"),
    "south": later("south"),
    "west": later("west"),
    "east": later("east"),
    "north-west": later("north-west"),
    "north-east": later("north-east"),
    "south-west": later("south-west"),
    "south-east": later("south-east"),
}


def without_isolates(text: str) -> str:
    return text.translate(_NO_ISOLATES)


def isolated(name: str) -> str:
    """A user's words, fit to stand in a sentence. Only for showing, never for storing.

    Bare Hebrew or Arabic would draw the figures beside it into its own direction.
    """
    if name.isascii():
        return name
    letters = [way for way in map(bidirectional, name) if way in ("L", "R", "AL")]
    if set(letters) <= {"L"}:
        return name
    start = LEFT_TO_RIGHT if letters[0] == "L" else RIGHT_TO_LEFT
    return start + without_isolates(name) + END_ISOLATE


def kind_name(kind: str) -> str:
    return tr(_KINDS.get(kind, kind))


def piece_name(piece: Piece) -> str:
    return isolated(piece.name) or kind_name(piece.kind)


def area_name(area: Area) -> str:
    return tr(_AREAS[area])


def size_name(size: Size) -> str:
    return tr(_SIZES[size])


def sight_name(sight: Sight) -> str:
    return tr(_SIGHTS[sight])


def going_name(going: Going) -> str:
    return tr(_GOINGS[going])


def side_name(side: Side, table: Table | None = None) -> str:
    """The compass name, unless the table's edge has been given its own."""
    given = table.edge_names[EDGES.index(side)] if table and side in EDGES else ""
    return isolated(given) or tr(_SIDES[side])


def zone_type_name(zone_type: ZoneType) -> str:
    return tr("Edges") if zone_type == "edges" else tr("Corners")


def scenario_name(scenario: Scenario) -> str:
    return tr("Skirmish", "scenario") if scenario == "skirmish" else tr("Capture", "scenario")


def player_name(game: Game | None, player: Player) -> str:
    return isolated(game.players[player] if game else "") or (tr("Blue") if player else tr("Red"))


def listing(words: list[str]) -> str:
    """`a, b and c`."""
    if len(words) < 2:
        return "".join(words)
    return tr("{first} and {last}").format(first=", ".join(words[:-1]), last=words[-1])
