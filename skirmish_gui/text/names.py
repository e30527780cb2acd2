"""What things are called."""

from skirmish_gui.model.game import Game, Scenario
from skirmish_gui.model.piece import Piece
from skirmish_gui.model.table import EDGES, Player, Side, Table, ZoneType
from skirmish_gui.model.terrain import Area, Going, Sight, Size
from skirmish_gui.text import later, tr

# Players are never told apart by colour alone.
PLAYER_MARKS = ("▲", "■")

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


def kind_name(kind: str) -> str:
    return tr(_KINDS.get(kind, kind))


def piece_name(piece: Piece) -> str:
    return piece.name or kind_name(piece.kind)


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
    return given or tr(_SIDES[side])


def zone_type_name(zone_type: ZoneType) -> str:
    return tr("Edges") if zone_type == "edges" else tr("Corners")


def scenario_name(scenario: Scenario) -> str:
    return tr("Skirmish", "scenario") if scenario == "skirmish" else tr("Capture", "scenario")


def player_name(game: Game | None, player: Player) -> str:
    return (game.players[player] if game else "") or (tr("Blue") if player else tr("Red"))


def listing(words: list[str]) -> str:
    """`a, b and c`."""
    if len(words) < 2:
        return "".join(words)
    return tr("{first} and {last}").format(first=", ".join(words[:-1]), last=words[-1])
