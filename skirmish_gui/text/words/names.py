"""What things are called."""

from unicodedata import bidirectional

from PySide6.QtCore import QLocale

from skirmish_gui.model.basics.text import Text, capitalised, cut_short, in_language
from skirmish_gui.model.basics.translatable import translatable
from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.board.region import Region, Role
from skirmish_gui.model.board.table import (
    COLOURS,
    EDGES,
    Compass,
    HomeChoice,
    Player,
    Season,
    Table,
)
from skirmish_gui.model.play.game import Game
from skirmish_gui.model.play.scenario import Scenario
from skirmish_gui.model.terrain.kinds import Area, Going, Sight, Size
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.model.terrain.species import Species
from skirmish_gui.text import tr

# Players are never told apart by colour alone.
PLAYER_MARKS = ("▲", "■", "●", "◆")

# Unicode's marks around text that has a direction of its own.
LEFT_TO_RIGHT, RIGHT_TO_LEFT, END_ISOLATE = "\u2066", "\u2067", "\u2069"
_LONGEST_NAME = 28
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
    "ford": translatable("Ford"),
    "torii": translatable("Torii"),
    "fence": translatable("Fence"),
    "pond": translatable("Pond"),
    "bamboo": translatable("Bamboo"),
    "tree": translatable("Tree"),
    "graves": translatable("Graves"),
    "lantern": translatable("Lantern"),
    "well": translatable("Well"),
    "gate": translatable("Gate"),
    "tower": translatable("Tower"),
    "ruin": translatable("Ruin"),
    "cart": translatable("Cart"),
    "bales": translatable("Bales and crates"),
    "boat": translatable("Boat"),
    "jetty": translatable("Jetty"),
    "other": translatable("Other"),
}
_PLURALS = {
    "house": translatable("houses"),
    "wall": translatable("walls"),
    "garden": translatable("gardens"),
    "field": translatable("fields"),
    "stream": translatable("streams"),
    "paddy": translatable("paddies"),
    "farmhouse": translatable("farmhouses"),
    "wood": translatable("woods"),
    "marsh": translatable("marshes"),
    "hill": translatable("hills"),
    "river": translatable("rivers"),
    "shrine": translatable("shrines"),
    "rocks": translatable("groups of rocks"),
    "road": translatable("roads"),
    "bridge": translatable("bridges"),
    "ford": translatable("fords"),
    "torii": translatable("torii gates"),
    "fence": translatable("fences"),
    "pond": translatable("ponds"),
    "bamboo": translatable("bamboo groves"),
    "tree": translatable("trees"),
    "graves": translatable("graveyards"),
    "lantern": translatable("lanterns"),
    "well": translatable("wells"),
    "gate": translatable("gates"),
    "tower": translatable("towers"),
    "ruin": translatable("ruins"),
    "cart": translatable("carts"),
    "bales": translatable("stacks of bales"),
    "boat": translatable("boats"),
    "jetty": translatable("jetties"),
    "other": translatable("other pieces"),
}
# The model's own words are shown as they are. They are listed so that Qt Linguist finds them.
_MODEL_WORDS = (
    translatable("urban"),
    translatable("rural"),
    translatable("wild"),
    translatable("small"),
    translatable("large"),
    translatable("oversize"),
    translatable("clear"),
    translatable("obscuring"),
    translatable("blocking"),
    translatable("open"),
    translatable("difficult"),
    translatable("impassable"),
    translatable("north"),
    translatable("south"),
    translatable("west"),
    translatable("east"),
    translatable("north-west"),
    translatable("north-east"),
    translatable("south-west"),
    translatable("south-east"),
    translatable("edges"),
    translatable("long edges"),
    translatable("short edges"),
    translatable("corners"),
)
_SPECIES = {
    "pine": translatable("Pine"),
    "cedar": translatable("Cedar"),
    "cherry": translatable("Cherry"),
    "maple": translatable("Maple"),
    "broadleaf": translatable("Broadleaf"),
}
_SEASONS = {
    "spring": translatable("Spring"),
    "summer": translatable("Summer"),
    "autumn": translatable("Autumn"),
    "winter": translatable("Winter"),
}
_ROLES = {
    "zone": translatable("Deployment zone"),
    "entry": translatable("Reserves' entry"),
    "exit": translatable("Exit"),
    "clear": translatable("Keep clear"),
    "area": translatable("Marked ground"),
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


def shortened(name: str) -> str:
    """A name that is repeated, or stands in a sentence, must not push the rest out of sight."""
    return isolated(cut_short(without_isolates(name), _LONGEST_NAME))


def users_language() -> str:
    return QLocale().name()[:2]


def in_users_language(text: Text) -> str:
    return in_language(text, users_language())


def local(text: Text) -> str:
    """An author's words in the user's language, fit to stand in a sentence."""
    return isolated(in_users_language(text))


def kind_name(kind: str) -> str:
    return tr(_KINDS.get(kind, kind))


def kind_in_plural(kind: str) -> str:
    return tr(_PLURALS.get(kind, kind))


def piece_name(piece: Piece) -> str:
    return local(piece.name) or kind_name(piece.kind)


def as_paper(name: str) -> str:
    """Mark the name of a piece that is still to be printed."""
    return tr("{piece} (to print)").format(piece=name)


def species_name(species: Species) -> str:
    return tr(_SPECIES[species])


def area_name(area: Area) -> str:
    return tr(area)


def size_name(size: Size) -> str:
    return tr(size)


def sight_name(sight: Sight) -> str:
    return tr(sight)


def going_name(going: Going) -> str:
    return tr(going)


def compass_name(side: Compass, table: Table | None = None) -> str:
    """The compass name, unless the table's edge has been given its own."""
    given = table.edge_names[EDGES.index(side)] if table and side in EDGES else ""
    return isolated(given) or tr(side)


def home_choice_name(choice: HomeChoice) -> str:
    return tr(choice)


def season_name(season: Season) -> str:
    return tr(_SEASONS[season])


def role_name(role: Role) -> str:
    return tr(_ROLES[role])


def region_name(region: Region) -> str:
    return capitalised(local(region.name)) or role_name(region.role)


def marker_name(layout: Layout, index: int) -> str:
    """Numbered as on the table, if there are several."""
    name = capitalised(local(layout.markers[index].name))
    if not name:
        return tr("Marker {number}").format(number=index + 1) if index else tr("Objective")
    return f"{name} {index + 1}" if layout.markers[1:] else name


def scenario_name(scenario: Scenario) -> str:
    return local(scenario.name)


def side_name(scenario: Scenario | None, player: Player) -> str:
    """The scenario's name for a side, or else its colour."""
    named = scenario.sides[player : player + 1] if scenario else ()
    return local(named[0]) if named else tr(COLOURS[player])


def _given_name(game: Game | None, player: Player) -> str:
    return isolated(game.players[player]) if game and player in game.sides else ""


def player_label(game: Game | None, player: Player) -> str:
    """The player's own name, or else the side's."""
    return _given_name(game, player) or side_name(game.scenario if game else None, player)


def player_name(game: Game | None, player: Player) -> str:
    """For sentences, whose verbs would not agree with a side that is called "Raiders"."""
    label, colour = player_label(game, player), side_name(None, player)
    return label if label == colour or _given_name(game, player) else f"{colour} ({label})"


def with_badge(player: Player, text: str) -> str:
    return f"{PLAYER_MARKS[player]}  {text}"


def badged_name(game: Game | None, player: Player) -> str:
    return with_badge(player, player_label(game, player))


def _joined(words: list[str], pattern: str) -> str:
    if len(words) < 2:
        return "".join(words)
    return pattern.format(first=", ".join(words[:-1]), last=words[-1])


def listing(words: list[str]) -> str:
    """`a, b and c`."""
    return _joined(words, tr("{first} and {last}"))


def alternatives(words: list[str]) -> str:
    """`a, b or c`."""
    return _joined(words, tr("{first} or {last}"))


def dotted(*parts: str) -> str:
    """Join the parts of a heading or a line of facts, without any that are empty."""
    return " · ".join(filter(None, parts))
