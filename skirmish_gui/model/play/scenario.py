"""A scenario as data: its sides, the steps that set its table up, and how it is scored."""

import re
from typing import Annotated, Literal, NamedTuple, get_args

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from skirmish_gui.model.basics.geometry import Point, Ring
from skirmish_gui.model.basics.limits import Coordinate, Distance, Extent
from skirmish_gui.model.basics.text import Text, in_language
from skirmish_gui.model.board.table import COMPASS, MAX_SIDES, Edge, HomeChoice, Player
from skirmish_gui.model.play.dice_tables import Die, Roll, TimeOfDay, Weather
from skirmish_gui.model.terrain.kinds import Going, Sight
from skirmish_gui.model.terrain.piece import Piece

MAX_STEPS = 30
MAX_COUNT = 20  # of one step, for one side
MAX_THINGS = 100  # pieces and markers in all, at the highest rolls
MAX_TURNS = 99
MAX_AWARDS = 20
MAX_RULES = 12
MAX_BAND = 20

Put = Literal["terrain", "piece", "marker", "homes", "zone", "entry", "exit", "clear", "area"]
PUTS: tuple[Put, ...] = get_args(Put)
AwardKind = Literal[
    "hold", "carry", "hold or carry", "figures in", "leave", "kill leader", "leader alive", "other"
]
AWARDS_FOR_A_THING: tuple[AwardKind, ...] = ("hold", "carry", "hold or carry", "figures in")
# What earning an award does besides scoring. The first two end the game at once.
Outcome = Literal["ends", "wins", "wins at the end"]
Whose = Literal["own", "enemy"]
Amount = int | str  # a number, or dice such as "2d6+1"
Turn = Annotated[int, Meta(ge=1, le=MAX_TURNS)]
EACH, IN_TURN = "each", "in turn"
NO_LIMIT = "none"  # in place of a number of turns
QUARTERS_ID = "quarters"  # in place of a step's id, in `one_in` and in `what`
IMPASSABLE = "impassable"  # the landmark that all impassable pieces make

HOME_CHOICES: tuple[HomeChoice, ...] = get_args(HomeChoice)
CENTRE_LINES: dict[str, tuple[Edge, Edge]] = {
    "west-east line": ("west", "east"),
    "north-south line": ("north", "south"),
}
TABLE_LANDMARKS = ("centre", *CENTRE_LINES, *HOME_CHOICES, *COMPASS)
# Parts of the table that can be scored with no step to mark them.
SCORED_PLACES = (QUARTERS_ID, "own half", "enemy half", "far bank")
HOME_LANDMARKS = ("home", "enemy home", "unused homes", "own half", "midline", "own bank")
OWN, ENEMY = "own ", "enemy "  # before a step's id, they pick one side's things

_DICE = re.compile(
    r"(?P<count>\d{0,2})[dдк](?P<faces>[236])(?P<bonus>[+-]\d{1,3})?|(?P<fixed>\d{1,9})"
)


class DiceSum(NamedTuple):
    """A d3 is a d6 halved and rounded up, and a d2 likewise a third of one."""

    dice: int
    faces: int
    bonus: int

    def read(self, roll: Roll) -> int:
        return sum(-(-die * self.faces // 6) for die in roll) + self.bonus

    @property
    def least(self) -> int:
        return self.dice + self.bonus

    @property
    def most(self) -> int:
        return self.dice * self.faces + self.bonus


def dice_sum(amount: Amount) -> DiceSum:
    """Raises ValueError unless it is a whole number, or a sum of d2, d3 or d6."""
    if not (found := _DICE.fullmatch(str(amount).lower().replace(" ", "").replace("−", "-"))):
        raise ValueError(amount)
    if found["fixed"]:
        return DiceSum(0, 6, int(found["fixed"]))
    return DiceSum(int(found["count"] or 1), int(found["faces"]), int(found["bonus"] or 0))


class Step(Struct, frozen=True, kw_only=True, omit_defaults=True):
    put: Put
    id: str = ""
    name: Text = ""  # in sentences; by default the id
    label: Text = ""  # of each one on the table; by default the name
    count: Amount | None = None
    one_in: str = ""  # in place of the count: one in each quarter, or in each thing of a step
    by: str = ""
    optional: bool = False  # whoever is to put it may leave it out
    singly: bool = False  # terrain goes down a piece at a time, and nobody nudges it
    rolled: bool = False  # dice give the homes, and nobody picks
    hidden: bool = False  # markers lie face down, and only one of them is real
    when: HomeChoice | None = None  # only if the homes are of this kind
    homes_from: tuple[HomeChoice, ...] = field(default=(), name="from")
    kind: str = ""
    size: tuple[Extent, Extent] | None = None
    angle: Coordinate | None = None
    across: tuple[Edge, Edge] | None = None
    width: Extent | None = None
    sight: Sight | None = None  # these two override the kind's traits
    going: Going | None = None
    radius: Distance = 0.0  # a marker's of control, or a region's round `at`
    at: Point | None = None
    within: dict[str, Distance] = {}
    beyond: dict[str, Distance] = {}
    outline: Ring = ()
    exactly: Piece | None = None  # a piece from a layout, as it stood there

    @property
    def title(self) -> Text:
        return self.name or self.id

    @property
    def name_on_table(self) -> Text:
        """What each piece or region that it puts is called. Empty leaves that to its kind."""
        unnumbered = self.id.rstrip(" 0123456789")
        id_is_name = self.put != "zone" and unnumbered not in (self.put, self.kind)
        return self.label or self.name or (self.id if id_is_name else "")

    @property
    def landmarks(self) -> list[str]:
        return [*self.within, *self.beyond]

    @property
    def piece_kind(self) -> str:
        return self.exactly.kind if self.exactly else self.kind

    @property
    def counts_one(self) -> bool:
        """Whether it asks for just one, of each side if each puts its own."""
        return self.count in (None, 1) and not self.one_in

    @property
    def puts_several(self) -> bool:
        """Whether it can put more than one piece or marker."""
        if self.put not in ("piece", "marker"):
            return self.put == "terrain"
        return not self.counts_one or self.by == EACH

    @property
    def is_standard_terrain(self) -> bool:
        """Whether the book's roll gives the number of its pieces."""
        return self.put == "terrain" and self.count is None and not self.one_in

    @property
    def counts_for_each_side(self) -> bool:
        """Whether its count is one side's. The book's roll is always for all together."""
        return self.by == EACH and not self.is_standard_terrain

    @property
    def is_nobodys(self) -> bool:
        """Whether its pieces or markers belong to no side, whoever sets them down."""
        return self.put in ("piece", "marker") and not self.by

    def with_own_traits(self, piece: Piece) -> Piece:
        return replace(piece, sight=self.sight or piece.sight, going=self.going or piece.going)

    @property
    def home_choices(self) -> tuple[HomeChoice, ...]:
        return self.homes_from or ("edges",)

    def scaled(self, scale: float) -> "Step":
        def pair(values: tuple[float, float]) -> tuple[float, float]:
            return values[0] * scale, values[1] * scale

        return replace(
            self,
            size=self.size and pair(self.size),
            width=self.width and self.width * scale,
            radius=self.radius and self.radius * scale,
            at=self.at and pair(self.at),
            within={landmark: far * scale for landmark, far in self.within.items()},
            beyond={landmark: far * scale for landmark, far in self.beyond.items()},
            outline=tuple(map(pair, self.outline)),
            exactly=self.exactly and self.exactly.scaled(scale),
        )


class Reserves(Struct, frozen=True, kw_only=True, omit_defaults=True):
    percent: Annotated[int, Meta(ge=1, le=100)] = 50  # of the band, rounded down
    turn: Turn = 2  # of the first wave
    waves: Annotated[int, Meta(ge=1, le=6)] = 1  # on turns that follow one another
    on: Die | None = None  # each turn, the next wave comes only on this roll or more
    rolled_edge: bool = False  # a die gives the edge by which each wave comes on
    optional: bool = False  # only if every side agrees


class SideRules(Struct, frozen=True, kw_only=True, omit_defaults=True):
    role: Text = ""
    points_percent: Annotated[int, Meta(ge=1, le=1000)] = 100
    figures: Annotated[int, Meta(ge=1, le=MAX_BAND)] | None = None  # if their number is fixed
    reserves: Reserves | None = None


class Award(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """One way to score, besides the standard points."""

    kind: AwardKind = field(name="for")
    what: str = ""  # a step's id, or one of the SCORED_PLACES
    whose: Whose | None = None  # of that step's things, only these
    points: Annotated[float, Meta(ge=-999, le=999)] = 0
    by: str = ""  # the only side that can score it
    each_turn: bool = False  # for holding, and for figures in a place
    from_turn: Turn = 1  # the first of those turns
    counted: bool = False  # for a line of the author's own: counted rather than ticked
    text: Text = ""  # that line, or a remark after any other
    then: Outcome | None = None
    times: Annotated[int, Meta(ge=1, le=MAX_TURNS)] = 1  # that it must be earned, for that

    @property
    def ends_the_game(self) -> bool:
        return self.then in ("ends", "wins")

    @property
    def wins_outright(self) -> bool:
        return self.then in ("wins", "wins at the end")


class EndDie(Struct, frozen=True):
    """Rolled after each turn from `from_turn`. The game ends on `on` or more."""

    from_turn: Turn
    on: Die


class Scenario(Struct, frozen=True, kw_only=True, omit_defaults=True):
    id: str = ""  # the name of its file
    name: Text
    goal: Text = ""
    rules: tuple[Text, ...] = ()  # its own special rules, a paragraph each
    from_book: bool = False
    order: int = 99  # among the built-in scenarios
    sides: tuple[Text, ...] = ()  # none: two, known by their colours
    least_sides: Annotated[int, Meta(ge=2, le=MAX_SIDES)] | None = None
    table: tuple[Extent, Extent] = (36.0, 36.0)
    turns: Amount = "d6+6"  # or NO_LIMIT
    sight: Extent | None = None  # its own limit, beside those of the weather and the time
    weather: Weather | Literal["rolled"] = "rolled"
    time: TimeOfDay | Literal["rolled"] = "rolled"
    standard_points: bool = True
    secret_tasks: bool = False
    end_die: EndDie | None = None
    reserves: Reserves | None = None  # for every side with none of its own
    side: dict[str, SideRules] = {}
    steps: tuple[Step, ...]
    scoring: tuple[Award, ...] = ()

    @property
    def side_names(self) -> list[str]:
        return [in_language(name) for name in self.sides]

    @property
    def side_counts(self) -> range:
        most = len(self.sides) or 2
        return range(min(self.least_sides or most, most), most + 1)

    @property
    def has_turn_limit(self) -> bool:
        return self.turns != NO_LIMIT

    @property
    def rolls_homes(self) -> bool:
        return any(step.rolled for step in self.steps)

    def is_scored_place(self, name: str) -> bool:
        """A step that has such a name for its id comes first."""
        return name in SCORED_PLACES and not self.steps_with_id(name)

    def side_named(self, name: str) -> Player | None:
        return self.side_names.index(name) if name in self.side_names else None

    def rules_of(self, player: Player) -> SideRules:
        own = self.side.get(self.side_names[player] if self.sides else "", SideRules())
        return replace(own, reserves=own.reserves or self.reserves)

    def steps_that_put(self, *puts: Put) -> list[int]:
        return [index for index, step in enumerate(self.steps) if step.put in puts]

    def steps_with_id(self, step_id: str) -> list[int]:
        """An empty id names no step, although many have one."""
        return [index for index, step in enumerate(self.steps) if step_id and step.id == step_id]

    def host_steps(self, index: int) -> list[int]:
        """The earlier steps in whose things a step puts one each. With none, it means quarters."""
        return [each for each in self.steps_with_id(self.steps[index].one_in) if each < index]

    def scaled(self, scale: float) -> "Scenario":
        """With every distance multiplied by a table's scale."""
        table = self.table[0] * scale, self.table[1] * scale
        steps = tuple(step.scaled(scale) for step in self.steps)
        return replace(self, table=table, steps=steps, sight=self.sight and self.sight * scale)
