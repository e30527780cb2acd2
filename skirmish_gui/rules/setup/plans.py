"""A planned table: everything is down, and the dice may still be left for the night."""

from collections.abc import Iterator
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from skirmish_gui.model.basics.faults import Fault
from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.board.region import Marker, Region
from skirmish_gui.model.board.table import Player
from skirmish_gui.model.document import Document
from skirmish_gui.model.play.game import CONDITIONS, Game
from skirmish_gui.rules.dice import with_dice
from skirmish_gui.rules.faults import Rule
from skirmish_gui.rules.setup.dealing import stand_ins
from skirmish_gui.rules.setup.stage import game_of, stage_of

Owned = TypeVar("Owned", Region, Marker)


class RollDice(Struct, frozen=True):
    """Rolls what a plan has left for the night."""

    seed: int


class SwapZones(Struct, frozen=True):
    """Two sides take each other's zone, with all that goes with it."""

    first: Player
    second: Player


PlanMove = RollDice | SwapZones


def as_plan(document: Document, *, keep_dice: bool) -> Document:
    """Turn a finished set-up into a plan, which has its table but no record of turns."""
    game = game_of(document)
    plan = replace(
        game,
        is_planned=True,
        homes=tuple(home for _, home in sorted(stage_of(game).homes.items())),
        dice={why: roll for why, roll in game.dice.items() if keep_dice or why not in CONDITIONS},
        substitutions=tuple(stand_ins(document)),
        dealt=(),
        shelf=None,
        tops_up=False,
        moves=(),
        start=None,
        revealed=None,
    )
    return replace(document, game=plan, battle=None)


def with_dice_rolled(document: Document, seed: int) -> Document:
    """Roll the conditions and the roll-off for sides, unless they are rolled already."""
    game = game_of(document)
    if not game.awaits_dice:
        return document
    fresh = with_dice(replace(game, seed=seed)).dice
    rolled = {why: roll for why, roll in fresh.items() if why in (*CONDITIONS, "sides")}
    return replace(document, game=replace(game, dice=game.dice | rolled))


def sides_are_alike(game: Game) -> bool:
    """Whether the scenario sets every side up in the same way, so that any could take any zone."""
    scenario = game.scenario
    return all(scenario.side_named(step.by) is None for step in scenario.steps)


def zones_are_picked(game: Game) -> bool:
    """Whether the roll-off on the night decides who takes which of a plan's zones."""
    return sides_are_alike(game) and not game.scenario.rolls_homes


def may_swap_zones(document: Document) -> bool:
    game = document.game
    if game is None or not game.is_planned or game.awaits_dice or document.battle:
        return False
    return zones_are_picked(game) and list(document.layout.zones) == list(game.sides)


def with_zones_untaken(document: Document) -> Layout:
    """Give the layout as it is shown. Until the dice are rolled, plain zones are nobody's."""
    layout, game = document.layout, document.game
    if game is None or not game.awaits_dice or not zones_are_picked(game):
        return layout
    owned = [region for region in layout.regions if region.player is not None]
    is_plain = all(each.role == "zone" and not each.name for each in owned)
    is_plain = is_plain and len(owned) == len(layout.zones)
    if not is_plain or any(marker.player is not None for marker in layout.markers):
        return layout  # the colours tell which exit or marker goes with which zone
    return replace(layout, regions=tuple(replace(each, player=None) for each in layout.regions))


def faults(document: Document, move: PlanMove) -> Iterator[Fault]:
    game = game_of(document)
    if isinstance(move, RollDice):
        if not game.awaits_dice:
            yield Fault(Rule.ROLL_SETTLED)
    elif not (may_swap_zones(document) and {move.first, move.second} <= set(game.sides)):
        yield Fault(Rule.NOT_NOW)


def apply(document: Document, move: PlanMove) -> Document:
    if isinstance(move, RollDice):
        return with_dice_rolled(document, move.seed)
    game, layout = game_of(document), document.layout
    other = {move.first: move.second, move.second: move.first}

    def swapped(thing: Owned) -> Owned:
        return replace(thing, player=other[thing.player]) if thing.player in other else thing

    layout = replace(
        layout,
        regions=tuple(map(swapped, layout.regions)),
        markers=tuple(map(swapped, layout.markers)),
    )
    homes = tuple(game.homes[other.get(side, side)] for side in range(len(game.homes)))
    return replace(document, layout=layout, game=replace(game, homes=homes))
