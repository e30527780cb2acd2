import pytest

from skirmish_gui.model.board.house_rules import HouseRules
from skirmish_gui.model.board.place import PlaceChoice
from skirmish_gui.model.board.region import Circle, Region
from skirmish_gui.rules.faults import Rule
from skirmish_gui.rules.terrain.legal_positions import Policy, layout_faults, position_faults
from tests.builders import block, layout_of

BOOK, PLACE, NONE = Policy
SETTING = {
    "house_rules": HouseRules(piece_gap=1, edge_gap=1),
    "regions": (Region(role="clear", shape=Circle((30, 30), 2)),),
}
ROAD = block(1, (18, 18), 4, 2, kind="road")


@pytest.mark.parametrize(
    ("kind", "at", "rule", "objectors"),
    [
        ("house", (1, 9), Rule.OFF_TABLE, {BOOK, PLACE, NONE}),
        ("house", (30, 30), Rule.NOT_KEPT_CLEAR, {BOOK, PLACE, NONE}),
        ("house", (18, 18), Rule.OVERLAP, {BOOK, PLACE}),
        ("river", (18, 18), Rule.OVERLAP, {BOOK}),
        ("gate", (18, 18), Rule.OVERLAP, {BOOK}),
        ("house", (18, 20.5), Rule.NEAR_PIECE, {BOOK}),
        ("house", (2.5, 9), Rule.NEAR_EDGE, {BOOK}),
    ],
)
@pytest.mark.parametrize("policy", Policy)
def test_a_piece_and_its_layout_are_judged_alike(policy, kind, at, rule, objectors):
    piece = block(2, at, 4, 2, kind=kind)
    layout = layout_of(ROAD, piece, **SETTING)
    for found in (
        layout_faults(layout, policy=policy),
        position_faults(layout, piece, policy=policy),
    ):
        assert [fault.cause for fault in found] == ([rule] if policy in objectors else [])


def test_only_the_book_limits_size_and_a_place_is_not_under_it():
    long = block(1, (18, 18), length=13)
    assert [each for each in Policy if any(layout_faults(layout_of(long), policy=each))] == [BOOK]
    assert any(layout_faults(layout_of(long)))
    assert not any(layout_faults(layout_of(long, terrain=PlaceChoice("wilds"))))


@pytest.mark.parametrize("kind", ["boat", "jetty"])
def test_in_a_place_a_boat_or_jetty_may_lie_over_water_alone(kind):
    under = ("river", "pond", "marsh", "road", "house", "boat")
    assert [each for each in under if PLACE.allows_overlap(kind, each)] == list(under[:3])
    assert PLACE.allows_overlap("river", kind)
    assert not BOOK.allows_overlap(kind, "river")
