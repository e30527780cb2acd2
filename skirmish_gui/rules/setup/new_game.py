"""Starting a game, and what may still be changed before its dice have had their effect."""

from collections.abc import Iterator
from random import SystemRandom

from msgspec import Struct
from msgspec.structs import replace

from skirmish_gui.model.basics.faults import Fault, Refusal
from skirmish_gui.model.basics.limits import MIN_TABLE_SIDE
from skirmish_gui.model.board.house_rules import HouseRules
from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.board.place import AnyPlace
from skirmish_gui.model.board.table import Table
from skirmish_gui.model.document import Document
from skirmish_gui.model.play.dice_tables import TABLES, Roll
from skirmish_gui.model.play.game import EndTurn, Exchange, Game, PlacePiece, Purpose, SetAside
from skirmish_gui.model.play.scenario import Scenario, Step
from skirmish_gui.model.request import TableRequest
from skirmish_gui.rules.dice import counted_step, is_valid, winner, with_dice
from skirmish_gui.rules.faults import Rule
from skirmish_gui.rules.setup import dealing
from skirmish_gui.rules.setup.adoption import adopted, nearest_homes, steps_on_table
from skirmish_gui.rules.setup.stage import Phase, game_of, homes_step, rolls_made, stage_of
from skirmish_gui.rules.setup.steps import with_regions

# A table with no scenario gets its terrain from this one step.
_TERRAIN_ONLY = Scenario(name="terrain", steps=(Step(put="terrain"),))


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


def rolled(request: TableRequest, scale: float = 1) -> Game:
    scenario = request.scenario or _TERRAIN_ONLY
    counts = scenario.side_counts
    players = request.players or ("",) * counts[-1]
    if len(players) not in counts:
        allowed = ", ".join(map(str, counts))
        raise Refusal(Fault(Rule.SIDE_COUNT, count=len(players), counts=allowed))
    game = Game(
        scenario=scenario.scaled(scale),
        tables=TABLES.scaled(scale),
        points=request.points,
        players=players,
        seed=fresh_seed() if request.seed is None else request.seed,
        dice={},
    )
    return with_dice(game)


def layout_before_terrain(request: TableRequest) -> Layout:
    """Where the terrain is to be made, only locked pieces and the scenario's own stay."""
    scenario = request.scenario or _TERRAIN_ONLY
    table = request.table or Table(*scenario.table)
    layout = request.around or Layout(table=table, house_rules=request.house_rules, terrain="hand")
    if request.terrain == "keep":
        return layout
    own = scenario.steps_that_put("piece")
    kept = tuple(piece for piece in layout.pieces if piece.locked or piece.step in own)
    terrain = "hand" if isinstance(request.terrain, AnyPlace) else request.terrain
    return replace(layout, pieces=kept, terrain=terrain, changed_by_hand=False)


def new_game(request: TableRequest) -> Document:
    """Roll and deal. What the table has already stands for the steps that would put it.

    Raises Refusal if the collection has too few pieces, or the zones are for other sides.
    """
    layout = layout_before_terrain(request)
    game = rolled(request, layout.table.scale)
    if request.scenario and layout.zones and list(layout.zones) != list(game.sides):
        raise Refusal(Fault(Rule.SIDES_DIFFER, zones=len(layout.zones), sides=len(game.players)))
    is_dealt = request.terrain == "book"
    layout = adopted(layout, game, has_terrain=not is_dealt)
    skipped = tuple(steps_on_table(layout, game.scenario, has_terrain=not is_dealt))
    game = replace(game, skipped_steps=skipped, homes=nearest_homes(layout))
    game = replace(game, step_pieces=request.step_pieces)
    if is_dealt and request.collection is not None:
        left = dealing.left_after(request.collection, (*layout.pieces, *game.step_pieces))
        game = replace(
            game, shelf=dealing.dealable(left, layout.table.scale), tops_up=request.top_up
        )
    return Document(layout, dealing.deal(game, layout))


def deal_is_open(game: Game) -> bool:
    """Until the first piece of terrain is placed."""
    placing = (isinstance(move, PlacePiece | Exchange | SetAside) for move in game.moves)
    return bool(game.dealt) and not any(placing)


def has_begun_placing(game: Game) -> bool:
    """A plan has no turns, so it never has."""
    return not game.is_planned and not (deal_is_open(game) and len(game.moves) <= 1)


def shapes_the_table(purpose: Purpose) -> bool:
    """Whether another result would change what is placed, or who places it."""
    return purpose in ("area", "pieces", "first") or counted_step(purpose) is not None


def may_enter(document: Document, purpose: Purpose) -> bool:
    """Whether real dice can still stand in for this roll: it is made, and nothing rests on it."""
    game = game_of(document)
    if purpose not in rolls_made(game):
        return False
    if game.is_planned:
        return document.battle is None
    if shapes_the_table(purpose):
        at_first_piece = deal_is_open(game) and len(game.moves) == 1
        return not game.moves or (at_first_piece and counted_step(purpose) is None)
    stage = stage_of(game)
    if purpose == "zones":
        return stage.phase is Phase.ZONES
    if purpose in ("sides", "homes") and homes_step(game) < len(game.scenario.steps):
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
        if game.moves:  # The only one so far accepted the dice, and is now the new winner's.
            game = replace(game, moves=(EndTurn(winner(game, "first")),))
    elif shapes_the_table(move.purpose):
        game = dealing.deal(game, document.layout)
    document = replace(document, game=game)
    # Another side may now pick first, and have other zones on offer.
    return with_regions(document, after=stage_of(game).step)


def with_house_rules(document: Document, house_rules: HouseRules) -> Document:
    """The document under other house rules. Once placing has begun, its own rules stay."""
    game, layout = document.game, document.layout
    if game and has_begun_placing(game):
        aids_only = {"traits": house_rules.traits, "near_objective": house_rules.near_objective}
        house_rules = replace(layout.house_rules, **aids_only)
    elif game and game.dealt:
        was_wanted = dealing.sizes_wanted(game, layout.house_rules)
        if dealing.sizes_wanted(game, house_rules) != was_wanted:
            game = dealing.deal(game, replace(layout, house_rules=house_rules))
    return replace(document, layout=replace(layout, house_rules=house_rules), game=game)
