"""What things are called."""

from unicodedata import bidirectional

from skirmish_gui.model.game import Game, Scenario
from skirmish_gui.model.piece import Piece
from skirmish_gui.model.table import EDGES, Player, Side, Table, ZoneType
from skirmish_gui.model.terrain import Area, Going, Sight, Size
from skirmish_gui.model.translatable import translatable
from skirmish_gui.text import tr

# Players are never told apart by colour alone.
PLAYER_MARKS = ("▲", "■")

# Unicode's marks around text that has a direction of its own.
LEFT_TO_RIGHT, RIGHT_TO_LEFT, END_ISOLATE = "\u2066", "\u2067", "\u2069"
_NO_ISOLATES = str.maketrans("", "", "\u2066\u2067\u2068\u2069")

_KINDS = {
    "house": translatable("House"),
    "wall": translatable("Wall"),
    "garden": translatable("Garden"),
    "field": translatable("Field"),
    "stream": translatable("Stream"),
    "paddy": translatable("Paddy"),
    "farmhouse": translatable("Farmhouse"),
    "wood": translatable("Wood"),
    "marsh": translatable("Marsh"),
    "hill": translatable("Hill"),
    "river": translatable("River"),
    "shrine": translatable("Shrine"),
    "rocks": translatable("Rocks"),
    "road": translatable("Road"),
    "bridge": translatable("Bridge"),
    "torii": translatable("Torii"),
    "fence": translatable("Fence"),
    "other": translatable("Other"),
}
_AREAS = {
    "urban": translatable("urban"),
    "rural": translatable("rural"),
    "wild": translatable("wild"),
}
_SIZES = {
    "small": translatable("small"),
    "large": translatable("large"),
    "oversize": translatable("oversize"),
}
_SIGHTS = {
    "clear": translatable("clear"),
    "obscuring": translatable("obscuring"),
    "blocking": translatable("blocking"),
}
_GOINGS = {
    "open": translatable("open"),
    "difficult": translatable("difficult"),
    "impassable": translatable("impassable"),
}
_SIDES = {
    "north": translatable("north"),
    "south": translatable("south"),
    "west": translatable("west"),
    "east": translatable("east"),
    "north-west": translatable("north-west"),
    "north-east": translatable("north-east"),
    "south-west": translatable("south-west"),
    "south-east": translatable("south-east"),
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


def with_badge(player: Player, text: str) -> str:
    return f"{PLAYER_MARKS[player]}  {text}"


def badged_name(game: Game | None, player: Player) -> str:
    return with_badge(player, player_name(game, player))


def listing(words: list[str]) -> str:
    """`a, b and c`."""
    if len(words) < 2:
        return "".join(words)
    return tr("{first} and {last}").format(first=", ".join(words[:-1]), last=words[-1])
