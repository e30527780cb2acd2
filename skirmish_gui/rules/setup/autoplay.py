"""Finishing a set-up by taking the first legal move that the search offers."""

from skirmish_gui.model.document import Document
from skirmish_gui.model.game import ChooseSide, ChooseZones, EndTurn, SetupMove
from skirmish_gui.model.table import sides_of
from skirmish_gui.rules.dice import seeded_random
from skirmish_gui.rules.play import play
from skirmish_gui.rules.scenarios import SCENARIOS
from skirmish_gui.rules.setup.position_search import nudges, placements
from skirmish_gui.rules.setup.stage import NUDGES_PER_TURN, Phase, game_of, stage_of
from skirmish_gui.rules.setup.turns import exchange_or_set_aside

_NUDGE_CHANCE = 0.6


def next_move(document: Document) -> SetupMove | None:
    """A legal move for whoever is to play; None once the table is ready."""
    game, layout = game_of(document), document.layout
    stage = stage_of(game)
    rng = seeded_random(game.seed, "auto", len(game.moves))
    match stage.phase:
        case Phase.PLACE if stage.to_place > 0:
            # Large pieces go first, while there is still room for them.
            pool = sorted(stage.pool.values(), key=lambda piece: -piece.footprint.polygon.area)
            found = next((place for piece in pool for place in placements(document, piece)), None)
            return found or exchange_or_set_aside(document, pool[0])
        case Phase.NUDGE if len(stage.nudged) < NUDGES_PER_TURN and rng.random() < _NUDGE_CHANCE:
            untouched = sorted((stage.batch.keys() - stage.nudged) & layout.by_id.keys())
            if untouched and (nudge := next(nudges(document, rng.choice(untouched)), None)):
                return nudge
        case Phase.ZONES:
            return ChooseZones(stage.player, rng.choice(SCENARIOS[game.scenario].zones))
        case Phase.SIDE:
            zone_type = layout.deployment.type if layout.deployment else "corners"
            return ChooseSide(stage.player, rng.choice(sides_of(zone_type)))
        case Phase.READY:
            return None
    return EndTurn(stage.player)


def finish(document: Document) -> Document:
    while move := next_move(document):
        document = play(document, move)
    return document
