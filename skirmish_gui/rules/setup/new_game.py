"""Starting a game, and what may still be changed before its dice have had their effect."""

from collections.abc import Iterator
from random import SystemRandom

import shapely
from msgspec import Struct
from msgspec.structs import replace

from skirmish_gui.model.collection import Collection
from skirmish_gui.model.dice_tables import TABLES, Roll
from skirmish_gui.model.document import Document
from skirmish_gui.model.faults import Fault, Refusal
from skirmish_gui.model.game import EndTurn, Exchange, Game, Place, Purpose, SetAside
from skirmish_gui.model.house_rules import HouseRules
from skirmish_gui.model.layout import Layout
from skirmish_gui.model.limits import MIN_TABLE_SIDE
from skirmish_gui.model.scenario import Scenario
from skirmish_gui.model.table import Compass, Table, homes_of
from skirmish_gui.rules.dice import counted_step, is_valid, winner, with_dice
from skirmish_gui.rules.faults import Rule
from skirmish_gui.rules.setup import dealing
from skirmish_gui.rules.setup.dealing import sizes_wanted
from skirmish_gui.rules.setup.stage import Phase, game_of, homes_step, rolls_made, stage_of
from skirmish_gui.rules.setup.steps import with_regions

DEFAULT_TABLE = Table(36, 36)
DEFAULT_POINTS = 200


class Options(Struct, frozen=True, kw_only=True):
    scenario: Scenario
    points: int = DEFAULT_POINTS
    table: Table | None = None  # by default the scenario's
    players: tuple[str, ...] = ()  # a name for each side; by default the most that it takes
    seed: int | None = None
    house_rules: HouseRules = HouseRules()
    collection: Collection | None = None


class EnterRoll(Struct, frozen=True):
    """Real dice in place of the program's."""

    purpose: Purpose
    roll: Roll


class Redeal(Struct, frozen=True):
    """Another kind for a dealt piece or, with its own kind, another shape."""

    piece: int
    kind: str


class SetHouseRules(Struct, frozen=True):
    """Other house rules, as far as they can still apply."""

    house_rules: HouseRules


OpeningMove = EnterRoll | Redeal


def fresh_seed() -> int:
    """Short enough to read out at a club night."""
    return SystemRandom().randrange(1, 1_000_000)


def table_for(scenario: Scenario, figure_mm: int, scale: float) -> Table:
    """The scenario's own table at a scale, or the smallest that there is."""
    width, depth = (max(MIN_TABLE_SIDE, round(side * scale, 4)) for side in scenario.table)
    return Table(width, depth, figure_mm=figure_mm, scale=scale)


def rolled(options: Options, scale: float = 1) -> Game:
    counts = options.scenario.side_counts
    players = options.players or ("",) * counts[-1]
    if len(players) not in counts:
        allowed = ", ".join(map(str, counts))
        raise Refusal(Fault(Rule.SIDE_COUNT, count=len(players), counts=allowed))
    game = Game(
        scenario=options.scenario.scaled(scale),
        tables=TABLES.scaled(scale),
        points=options.points,
        players=players,
        seed=fresh_seed() if options.seed is None else options.seed,
        dice={},
    )
    return with_dice(game)


def _dealt(layout: Layout, game: Game, collection: Collection | None) -> Document:
    if collection is not None:
        left = dealing.left_after(collection, layout.pieces)
        game = replace(game, shelf=dealing.dealable(left, layout.table.scale))
    return Document(layout, dealing.deal(game, layout))


def new_game(options: Options) -> Document:
    """Roll and deal. Refuses if the collection has too few pieces."""
    table = options.table or Table(*options.scenario.table)
    layout = Layout(table=table, house_rules=options.house_rules)
    return _dealt(layout, rolled(options, table.scale), options.collection)


def _nearest_homes(layout: Layout) -> tuple[Compass, ...]:
    """For each side with a zone, a home of its own that the zone lies towards."""
    table, zones = layout.table, layout.zones
    own = {each.home for each in layout.regions if each.role == "zone" and each.player is not None}
    free = homes_of("corners" if own <= set(homes_of("corners")) else "edges")
    homes = []
    for zone in zones.values():
        homes.append(
            min(free, key=lambda home: zone.centroid.distance(shapely.Point(table.anchor(home))))
        )
        free.remove(homes[-1])
    return tuple(homes)


def game_on(layout: Layout, options: Options, *, roll_the_rest: bool = False) -> Document:
    """A game on a ready-made table, which stands in for each step whose things it has.

    With `roll_the_rest` it keeps only its locked pieces, and the terrain is rolled around them.
    """
    game = rolled(options, layout.table.scale)
    pieces = [piece for piece in layout.pieces if piece.locked or not roll_the_rest]
    regions = [each for each in layout.regions if not each.is_on_offer]
    if layout.zones and list(layout.zones) != list(game.sides):
        raise Refusal(Fault(Rule.SIDES_DIFFER, zones=len(layout.zones), sides=len(game.players)))
    kinds, roles = {piece.kind for piece in pieces}, {region.role for region in regions}
    has = {
        "terrain": not roll_the_rest,
        "marker": bool(layout.markers),
        "homes": bool(layout.zones),
    }
    first: dict[str, int] = {}  # the step that takes over each kind of thing
    provided = []
    for index, step in enumerate(game.scenario.steps):
        thing = (step.exactly.kind if step.exactly else step.kind) or step.put
        if has.get(step.put) or thing in (kinds if step.put == "piece" else roles):
            provided.append(index)
            first.setdefault(thing, index)
    steps = game.scenario.steps
    by_name = {steps[i].label or steps[i].title: i for i in provided if steps[i].put == "marker"}
    layout = replace(
        layout,
        place=None if roll_the_rest else layout.place,  # rolled terrain keeps the book's rules
        pieces=tuple(
            replace(each, step=first.get(each.kind, first.get("terrain"))) for each in pieces
        ),
        regions=tuple(replace(each, step=first.get(each.role)) for each in regions),
        markers=tuple(
            replace(each, step=by_name.get(each.name, first.get("marker")))
            for each in layout.markers
        ),
    )
    game = replace(game, provided=tuple(provided), homes=_nearest_homes(layout))
    return _dealt(layout, game, options.collection if roll_the_rest else None)


def deal_is_open(game: Game) -> bool:
    """Until the first piece of terrain is placed."""
    placing = (isinstance(move, Place | Exchange | SetAside) for move in game.moves)
    return bool(game.dealt) and not any(placing)


def shapes_the_table(purpose: Purpose) -> bool:
    """Whether another result would change what is placed, or who places it."""
    return purpose in ("area", "pieces", "first") or counted_step(purpose) is not None


def may_enter(document: Document, purpose: Purpose) -> bool:
    """Whether real dice can still stand in for this roll: it is made, and nothing rests on it."""
    game = game_of(document)
    if purpose not in rolls_made(game):
        return False
    if shapes_the_table(purpose):
        at_first_piece = deal_is_open(game) and len(game.moves) == 1
        return not game.moves or (at_first_piece and counted_step(purpose) is None)
    stage = stage_of(game)
    if purpose == "zones":
        return stage.phase is Phase.ZONES
    if purpose == "sides" and homes_step(game) < len(game.scenario.steps):
        return stage.phase is Phase.SIDE and not stage.homes
    return document.battle is None


def faults(document: Document, move: OpeningMove) -> Iterator[Fault]:
    game, house_rules = game_of(document), document.layout.house_rules
    if isinstance(move, EnterRoll):
        if not may_enter(document, move.purpose):
            yield Fault(Rule.ROLL_SETTLED)
        elif not is_valid(game, move.purpose, move.roll):
            yield Fault(Rule.BAD_ROLL, purpose=move.purpose)
        else:
            try:
                apply(document, move)
            except Refusal as shelf_short:
                yield from shelf_short.faults
        return
    piece = stage_of(game).pool.get(move.piece)
    if piece is None or not deal_is_open(game):
        yield Fault(Rule.DEAL_SETTLED)
    elif move.kind not in dealing.kinds_on_offer(game, piece):
        cause = Rule.WRONG_AREA if game.shelf is None else Rule.NONE_ON_SHELF
        yield Fault(cause, piece=replace(piece, kind=move.kind, name=""))
    else:
        yield from dealing.deal_faults(dealing.redealt(game, piece, move.kind), house_rules)


def apply(document: Document, move: OpeningMove) -> Document:
    game = game_of(document)
    if isinstance(move, Redeal):
        piece = stage_of(game).pool[move.piece]
        return replace(document, game=dealing.redealt(game, piece, move.kind))
    game = replace(game, dice=game.dice | {move.purpose: move.roll})
    if move.purpose == "first":
        game = replace(game, moves=(EndTurn(winner(game, "first")),) * len(game.moves))
    elif shapes_the_table(move.purpose):
        game = dealing.deal(game, document.layout)
    document = replace(document, game=game)
    # Another side may now pick first, and have other zones on offer.
    return with_regions(document, after=stage_of(game).step)


def adopt(document: Document, house_rules: HouseRules) -> Document:
    """The document under other house rules. Once placing has begun, its own rules stay."""
    game, layout = document.game, document.layout
    if game and not (deal_is_open(game) and len(game.moves) <= 1):
        aids_only = {"traits": house_rules.traits, "near_objective": house_rules.near_objective}
        house_rules = replace(layout.house_rules, **aids_only)
    elif game and sizes_wanted(game, house_rules) != sizes_wanted(game, layout.house_rules):
        game = dealing.deal(game, replace(layout, house_rules=house_rules))
    return replace(document, layout=replace(layout, house_rules=house_rules), game=game)
