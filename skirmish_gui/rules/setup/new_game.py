"""Starting a game, and what may still be changed before its dice have had their effect."""

from collections.abc import Iterator
from random import SystemRandom

from msgspec import Struct
from msgspec.structs import replace

from skirmish_gui.model.collection import Collection
from skirmish_gui.model.document import Document
from skirmish_gui.model.faults import Fault, Refusal
from skirmish_gui.model.game import EndTurn, Game, Purpose, Roll, Scenario
from skirmish_gui.model.house_rules import HouseRules
from skirmish_gui.model.layout import Layout
from skirmish_gui.model.table import Table
from skirmish_gui.rules.dice import ROLL_OFFS, TERRAIN_ROLLS, is_valid, roll_dice, winner
from skirmish_gui.rules.faults import Rule
from skirmish_gui.rules.setup import dealing
from skirmish_gui.rules.setup.dealing import sizes_wanted
from skirmish_gui.rules.setup.stage import Phase, game_of, rolls_made, stage_of

DEFAULT_TABLE = Table(36, 36)
DEFAULT_POINTS = 200


class Options(Struct, frozen=True, kw_only=True):
    scenario: Scenario = "skirmish"
    points: int = DEFAULT_POINTS
    table: Table = DEFAULT_TABLE
    players: tuple[str, str] = ("", "")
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


def rolled(options: Options) -> Game:
    seed = fresh_seed() if options.seed is None else options.seed
    return Game(
        scenario=options.scenario,
        points=options.points,
        players=options.players,
        seed=seed,
        dice=roll_dice(seed),
    )


def new_game(options: Options) -> Document:
    """Roll and deal. Refuses if the collection has too few pieces."""
    shelf = None if options.collection is None else dealing.dealable(options.collection)
    game = dealing.deal(replace(rolled(options), shelf=shelf), options.house_rules)
    return Document(Layout(table=options.table, house_rules=options.house_rules), game)


def game_on(layout: Layout, options: Options) -> Document:
    """A game on a ready-made table: the conditions are rolled, and no terrain is dealt."""
    return Document(replace(layout, deployment=None, markers=()), rolled(options))


def deal_is_open(game: Game) -> bool:
    """Until the first piece is placed."""
    return bool(game.dealt) and len(game.moves) <= 1


def may_enter(document: Document, purpose: Purpose) -> bool:
    """Whether real dice can still stand in for this roll: it is made, and nothing rests on it."""
    game = game_of(document)
    if purpose not in rolls_made(game):
        return False
    if purpose in TERRAIN_ROLLS:
        return deal_is_open(game)
    if purpose in ROLL_OFFS:
        return stage_of(game).phase is (Phase.ZONES if purpose == "zones" else Phase.SIDE)
    return document.battle is None


def faults(document: Document, move: OpeningMove) -> Iterator[Fault]:
    game, house_rules = game_of(document), document.layout.house_rules
    if isinstance(move, EnterRoll):
        if not may_enter(document, move.purpose):
            yield Fault(Rule.ROLL_SETTLED)
        elif not is_valid(move.purpose, move.roll):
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
    elif move.purpose in TERRAIN_ROLLS:
        game = dealing.deal(game, document.layout.house_rules)
    return replace(document, game=game)


def adopt(document: Document, house_rules: HouseRules) -> Document:
    """The document under other house rules. Once placing has begun, its own rules stay."""
    game, layout = document.game, document.layout
    if game and not deal_is_open(game):
        aids_only = {"traits": house_rules.traits, "near_objective": house_rules.near_objective}
        house_rules = replace(layout.house_rules, **aids_only)
    elif game and sizes_wanted(game, house_rules) != sizes_wanted(game, layout.house_rules):
        game = dealing.deal(game, house_rules)
    return replace(document, layout=replace(layout, house_rules=house_rules), game=game)
