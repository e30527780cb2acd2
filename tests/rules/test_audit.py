from random import Random

import pytest
from msgspec.structs import replace

from skirmish_gui.model.board.house_rules import HouseRules
from skirmish_gui.model.document import Document
from skirmish_gui.model.play.game import EndTurn, Nudge, PlacePiece, SetAside, Substitution
from skirmish_gui.rules.audit import audit, replay
from skirmish_gui.rules.faults import Rule
from skirmish_gui.rules.setup.autoplay import finish
from skirmish_gui.rules.terrain.legal_positions import layout_faults
from tests.builders import block, game_with, layout_of, owned_block, played

DEALT = (block(1), block(2), block(3), block(4, length=8))
PLACED = (
    EndTurn(0),
    PlacePiece(0, 1, (15, 9), 0),
    PlacePiece(0, 2, (20, 9), 0),
    PlacePiece(0, 3, (9, 27), 0),
)
NUDGING = (*PLACED, EndTurn(0))


def broken(document):
    return {fault.cause for fault in audit(document)}


def forged(*moves, dealt=DEALT, **fields):
    """A game whose table agrees with its record, whatever that holds."""
    game = replace(game_with(*dealt), moves=moves, **fields)
    return replay(Document(layout_of(), game))[-1]


@pytest.mark.parametrize(
    ("moves", "rule"),
    [
        ((*PLACED[:2], PlacePiece(0, 2, (3, 3), 0)), Rule.QUARTER_TAKEN),
        ((*PLACED[:2], PlacePiece(0, 2, (18, 9), 0)), Rule.OVERLAP),
        ((*PLACED[:2], PlacePiece(0, 2, (36, 9), 0)), Rule.OFF_TABLE),
        ((*PLACED[:2], PlacePiece(1, 2, (27, 9), 0)), Rule.NOT_YOUR_TURN),
        ((*PLACED[:2], EndTurn(0)), Rule.BATCH_SHORT),
        ((*PLACED[:2], SetAside(0, 2)), Rule.HAS_ROOM),
        ((*PLACED, PlacePiece(0, 4, (27, 27), 0)), Rule.BATCH_FULL),
        ((*PLACED, Nudge(0, 3, (9, 28))), Rule.NOT_NOW),
        ((*NUDGING, Nudge(1, 3, (13, 27)), Nudge(1, 3, (17, 27))), Rule.NUDGE_TOO_FAR),
        (
            (*NUDGING, Nudge(1, 1, (15, 8)), Nudge(1, 2, (20, 8)), Nudge(1, 3, (9, 28))),
            Rule.NUDGES_USED,
        ),
        ((*NUDGING, Nudge(1, 1, (15, 5)), Nudge(1, 2, (17, 5))), Rule.OVERLAP),
        # The overlap is gone by the end, but the placing turn broke the rule.
        (
            (
                *PLACED[:2],
                PlacePiece(0, 2, (18, 9), 0),
                PLACED[3],
                EndTurn(0),
                Nudge(1, 2, (22, 9)),
            ),
            Rule.OVERLAP,
        ),
    ],
)
def test_a_forged_move_is_found(moves, rule):
    assert broken(forged(*moves)) == {rule}


def test_a_piece_may_take_the_place_of_one_that_was_dragged_again_later():
    nudges = Nudge(1, 2, (25, 9)), Nudge(1, 1, (20, 9)), Nudge(1, 2, (26, 9))
    assert broken(played(forged(*NUDGING), *nudges)) == set()


HUT = owned_block("Hut", 4, quantity=2)
EXCUSE = (Substitution(4, "large", ("urban",)),)


@pytest.mark.parametrize(
    ("fields", "rule"),
    [
        ({"dealt": (*DEALT, block(5))}, Rule.WRONG_COUNT),
        ({"dealt": (*DEALT[:3], block(4))}, Rule.WRONG_SIZES),
        ({"dealt": (*DEALT[:3], block(4)), "substitutions": EXCUSE}, Rule.WRONG_SIZES),
        ({"dealt": (block(1, kind="wood"), *DEALT[1:])}, Rule.WRONG_AREA),
        ({"dice": game_with(area=(6, 1, 4)).dice}, Rule.AREA_MISSING),
        (
            {"dealt": map(HUT.as_piece, (1, 2, 3, 4)), "shelf": (HUT,), "substitutions": EXCUSE},
            Rule.NOT_OWNED,
        ),
    ],
)
def test_a_forged_deal_is_found(fields, rule):
    assert broken(forged(**fields)) == {rule}


def test_a_table_that_differs_from_its_record_is_found():
    document = finish(forged(*NUDGING))
    layout, third = document.layout, document.layout.by_id[3]
    for tampered in (
        layout.without(3),
        layout.with_pieces(replace(third, kind="wall")),
        layout.with_pieces(third.shifted(0.001, 0)),
        layout.with_pieces(block(9, (0.1, 0.1), 0.1, 0.1)),
    ):
        assert broken(replace(document, layout=tampered)) == {Rule.STRAYED}
    deeper = replace(
        layout,
        regions=tuple(replace(each, shape=replace(each.shape, depth=9)) for each in layout.regions),
    )
    assert broken(replace(document, layout=deeper)) == {Rule.ZONES_STRAYED}


def test_a_table_with_no_scenario_is_judged_on_size_overlap_and_the_edge_only():
    fine = [block(number, (4 * number - 2, 1.5), kind="road") for number in range(1, 10)]
    assert broken(Document(layout_of(*fine))) == set()
    faulty = layout_of(block(1, (18, 18), length=13), block(2, (18, 19)), block(3, (1, 9)))
    assert broken(Document(faulty)) == {Rule.OVERSIZE, Rule.OVERLAP, Rule.OFF_TABLE}


@pytest.mark.parametrize("gap", [0, 1])
def test_every_pair_of_a_heap_is_judged_as_plain_shapely_does(gap):
    rng = Random(gap)
    spots = [(rng.randint(8, 28), rng.randint(8, 28)) for _ in range(60)]
    pieces = [block(n, at, 4, 2, angle=rng.choice((0, 90, 30))) for n, at in enumerate(spots, 1)]
    pieces += [block(61, (3, 3)), block(62, (6.9999, 3)), block(63, (3, 3), 1, 0.0015)]
    found = layout_faults(layout_of(*pieces, house_rules=HouseRules(piece_gap=gap)))
    assert [(fault.facts["piece"].id, fault.facts["other"].id) for fault in found] == [
        (piece.id, other.id)
        for piece in pieces
        for other in pieces[: piece.id - 1]
        if piece.polygon.intersection(other.polygon).area > 1e-9
        or piece.polygon.distance(other.polygon) < gap - 1e-9
    ]
