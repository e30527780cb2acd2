"""Players who try anything, legal or not."""

from contextlib import suppress
from random import Random

from skirmish_gui.model.basics.faults import Refusal
from skirmish_gui.model.board.house_rules import HouseRules
from skirmish_gui.model.board.table import homes_of
from skirmish_gui.model.play.battle import Ending, Extra, Loss
from skirmish_gui.model.play.game import (
    ChooseHome,
    ChooseZones,
    EndTurn,
    LeaveOut,
    Nudge,
    PlacePiece,
    PutMarker,
    SetAside,
)
from skirmish_gui.model.terrain.kinds import KINDS
from skirmish_gui.rules.battle import battle_moves
from skirmish_gui.rules.play import play
from skirmish_gui.rules.setup.autoplay import next_move
from skirmish_gui.rules.setup.new_game import EnterRoll, Redeal, SetHouseRules
from skirmish_gui.rules.setup.stage import Phase, all_pieces, stage_of
from skirmish_gui.rules.setup.turns import TakeBack, exchange_or_set_aside
from skirmish_gui.rules.terrain.legal_positions import slide
from tests.builders import amended, band_of, block


def _spot(document, rng):
    """Often on a whole inch, so that pieces touch and stand on the quarter lines."""
    table, digits = document.layout.table, rng.choice((0, 6))
    return round(rng.uniform(0, table.width), digits), round(rng.uniform(0, table.depth), digits)


def _set_up_move(document, rng):
    stage, layout = stage_of(document.game), document.layout
    who = stage.player if rng.random() < 0.95 else rng.choice(document.game.sides)
    piece = rng.choice(list(all_pieces(document.game).values()) or [block(1)])
    standing = layout.by_id.get(rng.choice([*stage.batch, piece.id]), piece)
    shift = rng.uniform(-8, 8), rng.uniform(-8, 8)
    dragged = slide(layout, standing, shift, reach=rng.choice((6, 7)))
    home = stage.batch.get(standing.id, standing).position
    dice = tuple(rng.choices(range(1, 7), k=rng.randint(1, 2)))
    choices = [
        (40, lambda: PlacePiece(who, piece.id, _spot(document, rng), rng.choice((0, 90, 33.3)))),
        (5, lambda: PlacePiece(who, standing.id, dragged.position, dragged.angle)),
        (20, lambda: Nudge(who, standing.id, dragged.position)),
        (3, lambda: Nudge(who, standing.id, home)),
        (1, lambda: TakeBack(who, standing.id)),
        (3, lambda: EndTurn(who)),
        (1, lambda: SetAside(who, piece.id)),
        (1, lambda: exchange_or_set_aside(document, piece)),
        (1, lambda: Redeal(piece.id, rng.choice(list(KINDS)))),
        (1, lambda: EnterRoll(rng.choice([p for p in document.game.dice if p != "pieces"]), dice)),
        (0.2, lambda: SetHouseRules(HouseRules(piece_gap=0.5, near_objective=2))),
        (2, lambda: ChooseZones(who, rng.choice(("edges", "corners")))),
        (2, lambda: ChooseHome(who, rng.choice(homes_of("edges") + homes_of("corners")))),
        (5, lambda: PutMarker(who, _spot(document, rng))),
        (1, lambda: LeaveOut(who)),
        (4, lambda: next_move(document)),
    ]
    weights, makers = zip(*choices, strict=True)
    return rng.choices(makers, weights)[0]()


def _battle_move(document, rng):
    who, figure, count = rng.choice(document.game.sides), rng.randrange(6), rng.randint(0, 3)
    fate = rng.choice(("killed", "fled", "captured"))
    entries = {
        "band": band_of(*rng.choices(range(6), k=rng.randint(1, 6)), base=rng.choice((1, 2.5))),
        "headcount": rng.randint(0, 22),
        "wants_reserves": True,
        "held_back": {document.battle.turn: count},
        "fates": {figure: fate},
        "tally": (Loss(figure, fate),) * count,
        "claims": (rng.choice(("banner", "leader", "quarters")),),
        "awards": {0: count},
        "extras": (Extra(count / 2, "<b>{честь}"),),
    }
    chosen = rng.choice(list(entries))
    if rng.random() < (0.9 if document.battle.period == "muster" else 0.3):
        return amended(document, who, **{chosen: entries[chosen]})
    if rng.random() < 0.03:
        return battle_moves.EndEarly(Ending(rng.choice(("flight", "surrender", "wipe_out")), who))
    return rng.choice(
        [
            battle_moves.AdvanceBattle(),
            *[battle_moves.AdvanceBattle(figure + 1)] * bool(document.game.scenario.end_die),
            battle_moves.PutToken(who, figure, rng.choice([_spot(document, rng), None])),
            battle_moves.CarryMarker(0, _spot(document, rng)),
            *battle_moves.deployment_moves(document, who)[:1],
        ]
    )


def _wander(document, rng, choose, finished):
    for _ in range(5000):
        if finished(document):
            return
        with suppress(Refusal):
            yield (document := play(document, choose(document, rng)))
    raise AssertionError("the game is stuck")


def set_up_at_random(document, seed):
    """The document after each move that was accepted, until the table is ready."""
    return _wander(
        document, Random(seed), _set_up_move, lambda now: stage_of(now.game).phase is Phase.READY
    )


def fought_at_random(ready, seed):
    begun = play(ready, battle_moves.AdvanceBattle())
    steps = list(
        _wander(begun, Random(seed), _battle_move, lambda now: now.battle.period == "over")
    )
    if ready.game.scenario.secret_tasks:
        steps.append(play(steps[-1], battle_moves.Reveal((seed % 6 + 1, seed // 2 % 6 + 1))))
    return steps
