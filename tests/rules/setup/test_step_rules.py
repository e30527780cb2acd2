"""One in each, impassable ground, own traits, optional and single pieces, and rolled homes."""

import random

import pytest
import shapely
import tomli_w
from msgspec.structs import replace

from skirmish_gui.model.basics.faults import Refusal
from skirmish_gui.model.board.place import PlaceChoice
from skirmish_gui.model.play.game import ChooseHome, LeaveOut, Nudge, PlacePiece, PutMarker
from skirmish_gui.model.terrain.typical import typical_of
from skirmish_gui.rules.audit import audit
from skirmish_gui.rules.faults import Rule
from skirmish_gui.rules.play import play
from skirmish_gui.rules.scenario_warnings import ScenarioWarning, scenario_warnings, trial_warnings
from skirmish_gui.rules.setup.autoplay import finish
from skirmish_gui.rules.setup.new_game import EnterRoll
from skirmish_gui.rules.setup.stage import stage_of
from skirmish_gui.storage.description import description
from skirmish_gui.storage.scenario_file import built_in, decode_scenario, encode_scenario
from skirmish_gui.table_making import make_table
from skirmish_gui.text.words.faults import explain_all
from tests.builders import begun, causes, game_options, set_up, with_steps
from tests.rules.hard_scenarios import TIGHT
from tests.rules.random_scenarios import near_impassable, random_scenario, with_later_words

SHELF = tuple(
    replace(typical_of(kind, 1), quantity=4)
    for kind in ("house", "farmhouse", "wall", "wood", "field", "hill", "road")
)
WAYS = {
    "turns": {"set_up": "played out"},
    "plan": {"set_up": "plan"},
    "place": {"set_up": "plan", "terrain": PlaceChoice(kind="village")},
    "shelf": {"set_up": "plan", "terrain": PlaceChoice(kind="village"), "collection": SHELF},
}


@pytest.mark.parametrize("way", WAYS)
def test_the_keys_hold_however_the_table_is_made(way):
    scenario = with_steps(
        'put="piece", id="groves", kind="wood", count=2, sight="blocking", going="open"',
        'put="marker", id="cache", one_in="groves"',
        'put="marker", id="flags", one_in="quarters", beyond={impassable=3}',
        'put="terrain", singly=true',
        'put="homes", rolled=true',
        'put="zone", within={home=2}',
    )
    for seed in range(4):
        document = make_table(game_options(scenario, seed=seed, **WAYS[way])).document
        layout = document.layout
        groves = [piece for piece in layout.pieces if piece.step == 0]
        caches, flags = (
            [shapely.Point(m.position) for m in layout.markers if m.step == n] for n in (1, 2)
        )
        assert [sum(map(grove.polygon.covers, caches)) for grove in groves] == [1, 1]
        assert {(layout.traits(p).sight, layout.traits(p).going) for p in groves} == {
            ("blocking", "open")
        }
        assert len({(at.x > 18, at.y > 18) for at in flags}) == len(flags) == 4
        walls = [p.polygon for p in layout.pieces if layout.traits(p).going == "impassable"]
        assert all(wall.distance(at) > 2.999 for wall in walls for at in flags)
        assert not list(audit(document))


def test_a_second_marker_in_one_quarter_is_refused_and_found_by_check():
    scenario = with_steps('put="marker", id="m", one_in="quarters", by="in turn"')
    document = begun(scenario, seed=1)
    document = play(document, PutMarker(stage_of(document.game).player, (5, 5)))
    assert causes(document, PutMarker(stage_of(document.game).player, (9, 9))) == [Rule.NOT_VACANT]
    plan = make_table(game_options(scenario, seed=1, set_up="plan")).document
    markers = tuple(
        replace(each, position=(5, 5 + n)) for n, each in enumerate(plan.layout.markers)
    )
    moved = replace(plan, layout=replace(plan.layout, markers=markers))
    assert {fault.cause for fault in audit(moved)} == {Rule.NOT_VACANT}


def test_one_goes_in_each_piece_of_the_rolled_terrain():
    layout = set_up(with_steps('put="terrain", id="t"', 'put="marker", one_in="t"'), seed=2).layout
    markers = [shapely.Point(marker.position) for marker in layout.markers]
    assert {sum(piece.polygon.dwithin(at, 1e-6) for at in markers) for piece in layout.pieces} == {
        1
    }


def test_an_optional_piece_is_the_players_choice_and_never_in_the_way():
    optional = 'put="piece", kind="hill", size=[8,8], within={centre=0}, optional=true'
    document = begun(with_steps(optional), seed=1)
    assert len(finish(document).layout.pieces) == 1
    without = play(document, LeaveOut(stage_of(document.game).player))
    assert (without.layout.pieces, list(audit(without))) == ((), [])
    crowded = with_steps(optional, 'put="piece", kind="house", within={centre=0}')
    assert [piece.kind for piece in set_up(crowded, seed=1).layout.pieces] == ["house"]


def test_single_pieces_alternate_and_nobody_nudges():
    moves = set_up(with_steps('put="terrain", count=5, singly=true'), seed=3).game.moves
    first, *placers = (move.player for move in moves if isinstance(move, PlacePiece))
    assert placers == [1 - first, first, 1 - first, first]
    assert not any(isinstance(move, Nudge) for move in moves)


def test_real_dice_give_the_kind_of_homes_and_the_home():
    document = begun(with_steps('put="homes", from=["edges", "corners"], rolled=true'), seed=1)
    document = play(document, EnterRoll("homes", (5, 6, 2)))
    player = stage_of(document.game).player
    assert causes(document, ChooseHome(player, "north-west")) == [Rule.WRONG_ZONES]
    homes = stage_of(finish(document).game).homes
    assert (homes[player], homes[1 - player]) == ("north-east", "south-west")


def test_random_scenarios_keep_the_later_keys():
    made = 0
    for seed in range(40):
        rng = random.Random(seed)
        values = with_later_words(random_scenario(rng), rng)
        try:
            scenario = decode_scenario(tomli_w.dumps(values).encode())
            document = set_up(scenario, seed=seed)
        except Refusal:
            continue
        made += 1
        assert decode_scenario(encode_scenario(scenario)) == scenario
        assert not list(audit(document))
        assert not list(near_impassable(values["steps"], description(document)))
    assert made > 20


@pytest.mark.parametrize("name", TIGHT)
def test_a_scenario_that_only_just_fits_is_set_up(name):
    for seed in range(100 if "tomb" in name else 3):
        assert not list(audit(set_up(TIGHT[name], seed=seed)))


def test_markers_that_cannot_be_spread_do_not_blame_the_table():
    with pytest.raises(Refusal) as refused:
        set_up(with_steps('put="marker", id="m", count=5, within={centre=3}, beyond={m=6}'), seed=1)
    message = explain_all(refused.value)
    assert "all 5 at least 6″ apart" in message and "table" not in message


def test_a_side_with_nowhere_to_start_is_warned_of():
    scenario = with_steps(
        'put="homes"', 'put="zone", by="A", within={home=2}', head='sides=["A","B"]'
    )
    (warning,) = scenario_warnings(scenario)
    assert (warning.cause, warning.facts["side"].name) == (ScenarioWarning.NO_ZONE, "B")
    assert not [fault for each in built_in().values() for fault in scenario_warnings(each)]


def test_trials_find_a_roll_and_a_size_of_table_that_do_not_fit():
    by_dice = with_steps('put="marker", id="m", count="d6", within={centre=4}, beyond={m=6}')
    assert [fault.cause for fault in trial_warnings(by_dice)] == [ScenarioWarning.SOMETIMES_FAILS]
    (sizes,) = trial_warnings(with_steps('put="marker", beyond={edges=14}'))
    assert [table.width for table in sizes.facts["sizes"]] == [24]


@pytest.mark.parametrize(
    ("head", "step", "named"),
    [
        ("", 'put="marker", one_in="quarters", count=2', "not both"),
        ("", 'put="marker", one_in="quartes"', "Did you mean “quarters”"),
        ("", 'put="piece", kind="house", one_in="w"', "never overlap"),
        ("", 'put="marker", hidden=true', "two markers or more"),
        ("", 'put="marker", going="open"', "not a key of a “marker”"),
        ('turns="never"', 'put="marker"', "or “none”"),
        ('scoring=[{for="kill leader"}]', 'put="marker"', "“points” is missing"),
        ('scoring=[{for="leader alive", then="wins"}]', 'put="marker"', "only at the end"),
        ('scoring=[{for="figures in", what="m", points=1}]', 'put="marker", id="m"', "“radius”"),
        ('scoring=[{for="hold", what="w", whose="own", points=1}]', 'put="marker"', "has none"),
        (f"rules={['A rule.'] * 13}", 'put="marker"', "the limit is 12"),
    ],
)
def test_a_key_that_makes_no_sense_is_named(head, step, named):
    with pytest.raises(Refusal) as refused:
        with_steps('put="piece", id="w", kind="wood"', step, head=head)
    assert named in explain_all(refused.value)
