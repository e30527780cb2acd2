"""The made-up bands of an example."""

from functools import reduce
from itertools import chain, cycle, islice
from statistics import mean

from msgspec.structs import replace

from skirmish_gui.model.board.table import Player
from skirmish_gui.model.document import Document
from skirmish_gui.model.play.battle import Band, Figure, Force
from skirmish_gui.model.play.game import Game
from skirmish_gui.model.play.scenario import MAX_BAND
from skirmish_gui.rules.battle import battle_moves as moves
from skirmish_gui.rules.play import play
from skirmish_gui.rules.setup.stage import game_of, home_order

LEADER, _BANNER = range(2)  # their numbers in a band
_FIRST_RANKS = (4, 2, 3, 1, 1, 0)
_FURTHER_RANKS = (1, 2, 1, 0)
_USUAL_SIZES = {2: 6, 3: 5, 4: 4}  # by the number of sides
_SMALLEST_BAND = 3


def band_sizes(game: Game) -> list[int]:
    """Bands go by their points, except where the scenario fixes the number of figures."""
    rules = [game.scenario.rules_of(player) for player in game.sides]
    shares = [each.points_percent for each in rules]
    figures_a_share = max(_USUAL_SIZES[len(shares)] / mean(shares), _SMALLEST_BAND / min(shares))
    figures_a_share = min(figures_a_share, MAX_BAND / max(shares))
    return [each.figures or max(1, round(each.points_percent * figures_a_share)) for each in rules]


def _band(size: int, base: float) -> Band:
    ranks = islice(chain(_FIRST_RANKS, cycle(_FURTHER_RANKS)), size)
    figures = (
        Figure(rank=rank, leader=number == LEADER, banner=number == _BANNER, base=base)
        for number, rank in enumerate(ranks)
    )
    return Band("", tuple(figures))


def _with_band_on(document: Document, player: Player) -> Document:
    return reduce(moves.apply, moves.deployment_moves(document, player), document)


def with_example_bands(document: Document) -> Document:
    """Deploys a small made-up band in each zone."""
    game = replace(game_of(document), revealed=None)
    document = play(Document(document.layout, game), moves.AdvanceBattle())
    for player, size in enumerate(band_sizes(game)):
        force = Force(band=_band(size, document.layout.base))
        document = play(document, moves.UpdateForce(player, force))
    for player in home_order(game):
        document = _with_band_on(moves.apply(document, moves.AdvanceBattle()), player)
    return document
