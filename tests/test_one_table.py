"""A table keeps its scenario from the first idea to the last turn."""

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace
from shapely.affinity import translate

from skirmish_gui.export.options import ExportOptions
from skirmish_gui.export.redaction import as_printed, redacted
from skirmish_gui.model.basics.faults import Refusal
from skirmish_gui.model.basics.resources import resource
from skirmish_gui.model.board.house_rules import HouseRules
from skirmish_gui.model.board.layout import Note
from skirmish_gui.model.board.place import PLACE_KINDS, PlaceChoice
from skirmish_gui.model.board.region import Border, Marker, Region, outline_of
from skirmish_gui.model.board.table import Table
from skirmish_gui.model.document import Document
from skirmish_gui.places.edits.resizing import rescaled
from skirmish_gui.rules import dice
from skirmish_gui.rules.audit import audit, objections, replay
from skirmish_gui.rules.battle.battle_moves import AdvanceBattle
from skirmish_gui.rules.battle.scoring import total
from skirmish_gui.rules.faults import Rule
from skirmish_gui.rules.hand_edits import Edit, needs_agreement
from skirmish_gui.rules.play import play
from skirmish_gui.rules.setup.missing import missing_things, with_missing_things
from skirmish_gui.rules.setup.new_game import SetHouseRules
from skirmish_gui.rules.setup.plans import RollDice, SwapZones, with_zones_untaken
from skirmish_gui.rules.setup.requests import request_of
from skirmish_gui.rules.terrain import editing
from skirmish_gui.rules.terrain.editing import EditRule
from skirmish_gui.storage import Saved
from skirmish_gui.storage.description import description
from skirmish_gui.storage.layout_file import decode, encode
from skirmish_gui.storage.scenario_file import built_in
from skirmish_gui.storage.terrain_list import read_terrain_list
from skirmish_gui.table_making import make_table, with_new_terrain, with_scenario
from skirmish_gui.text.board.regions import region_lines
from skirmish_gui.text.play import briefing
from skirmish_gui.text.play.scenario import scoring_sentences
from skirmish_gui.text.slides.replay import replay_frames
from skirmish_gui.text.words.faults import explain
from skirmish_gui.text.words.names import scenario_name
from tests.builders import advanced, amended, block, causes, game_options, layout_of, refusal_of
from tests.export.samples import as_pdf, assert_says, squeezed, text_of

VILLAGE = PlaceChoice("village")
SHELVES = [
    None,
    *(
        read_terrain_list(resource("examples", name)).pieces
        for name in ("club-shelf.csv", "sectional-shelf.csv")
    ),
]


def made(scenario="skirmish", terrain=VILLAGE, set_up="plan", seed=1, **request):
    request = game_options(scenario, terrain=terrain, set_up=set_up, seed=seed, **request)
    return make_table(request).document


def changed_to(document, scenario):
    request = game_options(scenario, set_up=request_of(document).set_up, seed=5)
    sides = request.scenario.side_counts[-1] if scenario else 0
    return with_scenario(document, replace(request, players=("",) * sides))


def edited(document, **fields):
    return play(document, Edit(replace(document.layout, **fields)))


def with_piece_moved(document, index=-1, by=0.25):
    piece = document.layout.pieces[index]
    return play(document, Edit(document.layout.with_pieces(piece.shifted(by, 0))))


def listed(document):
    return [explain(fault) for fault in objections(document)]


def add_a_house(document):
    (house,) = editing.with_new_ids(document.layout, [block(0, (9, 9))])
    return play(document, Edit(document.layout.with_pieces(house)))


def roll_the_rest(document):
    return with_new_terrain(document, replace(request_of(document), seed=77)).document


EDITS = [
    with_piece_moved,
    add_a_house,
    roll_the_rest,
    lambda document: edited(document, pieces=document.layout.pieces[:-1]),
    lambda document: edited(document, title="Ours", notes=(Note("Here", (5, 5)),)),
    lambda document: edited(document, markers=(*document.layout.markers, Marker((3, 3)))),
    lambda document: edited(document, table=replace(document.layout.table, width=50)),
]


def game_facts(document):
    """What every form must say of the game, in the words that it would use."""
    game = document.game
    return (
        scenario_name(game.scenario),
        game.players,
        game.dice,
        briefing.the_conditions(document, "in"),
        briefing.when_it_ends(document, "in"),
        scoring_sentences(game, document.layout, "in"),
    )


@settings(max_examples=14, phases=[Phase.generate])  # shrinking PDFs takes many minutes
@given(
    scenario=st.sampled_from(list(built_in())),
    terrain=st.sampled_from(["book", *map(PlaceChoice, PLACE_KINDS)]),
    shelf=st.sampled_from(range(len(SHELVES))),
    set_up=st.sampled_from(["plan", "plan with dice", "played out"]),
    edits=st.lists(st.sampled_from(EDITS), min_size=1, max_size=3),
    form=st.sampled_from(["sheet", "quick", "handout"]),
    seed=st.integers(1, 999),
)
def test_any_edit_and_any_form_print_the_same_game(
    scenario, terrain, shelf, set_up, edits, form, seed
):
    before = after = made(scenario, terrain, set_up, seed, collection=SHELVES[shelf])
    for edit in edits:
        after = edit(after)
    after = decode(encode(Saved(after))).document
    assert game_facts(after) == game_facts(before)
    name, _, _, conditions, _, scoring = game_facts(before)
    unseeded = replace(before, origin=None)  # an edit rightly takes the seed off the sheet
    with as_pdf(unseeded, form=form, line_art=True) as pdf:
        first = text_of(pdf)
    with as_pdf(after, form=form, line_art=True) as pdf:
        second = text_of(pdf)
    words = {word for line in (name, *conditions, *scoring) for word in map(squeezed, line.split())}
    words = {word for word in words if len(word) > 2 or word[0].isdigit()}  # not “1 of 2”
    assert squeezed(name) in second
    assert {word for word in words if word in first and word not in second} == set()


@pytest.mark.parametrize("scenario", built_in())
@pytest.mark.parametrize("terrain", ["book", *map(PlaceChoice, PLACE_KINDS)])
def test_a_new_plan_breaks_nothing_and_keeps_its_game_through_every_edit(scenario, terrain):
    before = after = made(scenario, terrain, seed=3)
    assert listed(before) == []
    for edit in EDITS:
        after = edit(after)
        assert game_facts(after) == game_facts(before)
    assert decode(encode(Saved(after))).document == after


def test_rice_by_night_is_still_at_night_after_a_house_is_moved():
    with as_pdf(with_piece_moved(made("night-raid")), form="handout", line_art=True) as pdf:
        assert_says(pdf, "Rice by Night", "Night: sight 12″", "4 points", "changed by hand")
        assert "Capture" not in text_of(pdf)


def test_a_marker_makes_no_scenario():
    document = Document(layout_of(markers=(Marker((18, 18)),), terrain="hand"))
    for options in ({"form": "handout"}, {"terrain_only": True}):
        with as_pdf(document, line_art=True, **options) as pdf:
            assert not any(word in text_of(pdf) for word in ("Capture", "points", "Weather"))


def test_a_plan_leaves_the_conditions_and_the_choice_of_zone_for_the_night():
    plan = made("capture")
    said = description(plan)
    assert [said[key] for key in ("weather", "time", "turns", "dice")] == [None, None, None, []]
    assert {zone.player for zone in with_zones_untaken(plan).regions} == {None}
    assert causes(plan, AdvanceBattle()) == [Rule.NOT_NOW]
    with as_pdf(plan, form="quick", line_art=True) as pdf:
        assert_says(pdf, "The higher die picks a zone", "roll again", "seed 1")
        assert "Red" not in text_of(pdf)


def test_the_dice_of_a_plan_are_rolled_once_and_the_winner_may_take_the_other_zone():
    plan = made("capture")
    rolled = play(plan, RollDice(7))
    assert causes(rolled, RollDice(8)) == [Rule.ROLL_SETTLED]
    assert len({dice.game_length(play(plan, RollDice(seed)).game) for seed in range(30)}) == 6
    swapped = play(rolled, SwapZones(0, 1))
    assert swapped.layout.zones == {0: rolled.layout.zones[1], 1: rolled.layout.zones[0]}
    assert description(swapped)["homes"] == description(rolled)["homes"][::-1]
    assert not swapped.layout.changed_by_hand
    assert causes(advanced(swapped), SwapZones(0, 1)) == [Rule.NOT_NOW]


def test_zones_that_belong_to_a_role_are_neither_blank_nor_swapped():
    plan = made("night-raid")
    assert with_zones_untaken(plan) == plan.layout
    assert causes(play(plan, RollDice(1)), SwapZones(0, 1)) == [Rule.NOT_NOW]


@pytest.mark.parametrize("scenario", built_in())
def test_another_scenario_adds_what_it_needs_and_leaves_the_terrain(scenario):
    before = made("capture", PlaceChoice("town", "dense"), "plan with dice")
    after = changed_to(before, scenario)
    kept = [replace(after.layout.by_id[piece.id], step=0) for piece in before.layout.pieces]
    assert kept == list(before.layout.pieces)
    assert after.game.scenario.id == scenario
    assert after.game.dice["weather"] == before.game.dice["weather"]
    assert not any("Missing" in line or "Not every side" in line for line in listed(after))
    assert decode(encode(Saved(after))).document == after


def test_what_the_table_breaks_is_listed():
    plan = made("capture")
    astray = replace(plan.layout.markers[0], position=(20, 18))
    (line,) = listed(edited(plan, markers=(astray,)))
    assert line == "Objective must be at or in the centre, and is 2″ away."
    assert listed(edited(plan, markers=(), regions=plan.layout.regions[:1])) == [
        "Missing for this scenario: objective.",
        "Not every side has a zone to start in.",
    ]
    assert [fault.cause for fault in audit(edited(plan, markers=()))] == [Rule.STEP_MISSING]


def test_no_scenario_takes_away_only_what_the_scenario_marked_out():
    plan = made("capture")
    mine = Region(role="exit", shape=Border("north", 1))
    bare = changed_to(edited(plan, regions=(*plan.layout.regions, mine)), None)
    assert (bare.game, bare.layout.regions, bare.layout.markers) == (None, (mine,), ())
    assert len(bare.layout.pieces) == len(plan.layout.pieces)


def test_a_scenarios_river_is_never_oversize_under_this_scenario_or_the_next():
    crossing = made("crossing", "book")
    assert any(piece.size == "oversize" for piece in crossing.layout.pieces)
    for scenario in ("crossing", "skirmish"):
        assert not any("oversize" in line for line in listed(changed_to(crossing, scenario)))


@pytest.mark.parametrize(
    ("terrain", "causes_found"),
    [("book", [Rule.OVERSIZE, Rule.OVERLAP]), (VILLAGE, [Rule.OVERLAP]), ("hand", [])],
)
def test_the_limits_follow_from_whose_terrain_it_is(terrain, causes_found):
    layout = layout_of(block(1, (18, 18), 20), block(2, (18, 19)), terrain=terrain)
    assert [fault.cause for fault in objections(Document(layout))] == causes_found


@pytest.mark.parametrize("terrain", ["book", VILLAGE])
@pytest.mark.parametrize("scenario", ["night-raid", None])
def test_another_like_this_works_from_the_shelf_that_the_table_remembers(scenario, terrain):
    first = decode(encode(Saved(made(scenario, terrain, collection=SHELVES[1])))).document
    second = roll_the_rest(first)
    new = set(second.layout.pieces) - set(first.layout.pieces)
    assert len(new) >= 4 and all(piece.owned for piece in new)
    assert second.layout.terrain == terrain
    assert not second.layout.changed_by_hand
    assert (second.layout.markers, second.layout.regions) == (
        first.layout.markers,
        first.layout.regions,
    )
    assert listed(second) == []


def test_a_battle_and_its_replay_survive_a_change_of_terrain():
    before = advanced(made("shrine", "book", "played out"), 6)
    before = play(before, amended(before, 0, awards={0: 1}))
    assert needs_agreement(before)
    after = decode(encode(Saved(edited(before, pieces=before.layout.pieces[1:])))).document
    assert after.layout.changed_by_hand and not needs_agreement(after)
    assert after.battle == before.battle
    assert total(after.game, after.battle, 0) == total(before.game, before.battle, 0) > 0
    assert replay(after)[-1].layout == before.layout
    assert "Changed by hand" in [frame.caption.title for frame in replay_frames(after, "in")]
    assert causes(after, amended(after, 0, headcount=0)) == []
    assert causes(after, Edit(replace(after.layout, markers=(Marker((1, 1)),)))) == [
        EditRule.IN_BATTLE
    ]


def test_terrain_cannot_be_changed_by_hand_while_the_players_take_turns():
    document = made("skirmish", "book", "by turns")
    with pytest.raises(Refusal):
        add_a_house(document)
    assert not edited(document, title="Ours").layout.changed_by_hand


def test_a_zone_is_worded_by_its_distances_only_while_they_are_true():
    plan = made("defence", "book")
    outlined = next(r for r in plan.layout.regions if r.role == "zone" and not r.home)
    assert "as marked on the map" not in " ".join(region_lines(add_a_house(plan), "in"))
    regions = [r for r in plan.layout.regions if r is not outlined]
    shifted = translate(plan.layout.geometry(outlined), 2, 2)
    moved = replace(outlined, shape=outline_of(shifted))
    assert "as marked on the map" in " ".join(
        region_lines(edited(plan, regions=(*regions, moved)), "in")
    )


def test_a_change_of_scale_carries_the_scenario_and_its_sight_along():
    plan = made("night-raid", set_up="plan with dice")
    half = Table(18, 18, figure_mm=15, scale=0.5)
    small = play(plan, Edit(rescaled(plan, half, resize_pieces=True)))
    assert dice.sight_limit(small.game, 1) == 6
    assert request_of(small).scenario == request_of(plan).scenario


def test_zones_for_other_sides_are_refused_in_a_request_and_replaced_by_a_change_of_scenario():
    three = tuple(
        Region(player=player, shape=Border(home, 3))
        for player, home in enumerate(("north", "east", "south"))
    )
    layout = layout_of(regions=three, terrain="hand")
    assert refusal_of(make_table, game_options(around=layout)).cause is Rule.SIDES_DIFFER
    changed = changed_to(Document(layout), "capture")
    assert [region.shape.depth for region in changed.layout.regions] == [6, 6]


def test_a_plan_takes_other_house_rules_and_is_judged_by_them():
    plan = play(made("capture", "book"), SetHouseRules(HouseRules(edge_gap=12)))
    assert "must stay 12″ from the table's edge" in listed(plan)[0]


def test_a_picture_of_a_plan_carries_its_scenario_and_no_die_that_it_leaves_out():
    plan = made("capture", set_up="plan with dice", seed=4321)
    carried = redacted(plan, terrain_only=True)
    assert carried.game.scenario.id == "capture" and carried.game.awaits_dice
    assert b"4321," not in encode(Saved(carried))


def without_one(layout, field, index):
    things = getattr(layout, field)
    return replace(layout, **{field: things[:index] + things[index + 1 :]})


@pytest.mark.parametrize("scenario", built_in())
@pytest.mark.parametrize("terrain", ["book", VILLAGE])
def test_anything_of_a_scenarios_that_is_deleted_is_listed_and_comes_back_alone(scenario, terrain):
    plan = made(scenario, terrain)
    own = plan.game.scenario.steps_that_put("piece")
    deleted = [("pieces", i) for i, piece in enumerate(plan.layout.pieces) if piece.step in own]
    deleted += [("markers", index) for index in range(len(plan.layout.markers))]
    deleted += [("regions", index) for index in range(len(plan.layout.regions))]
    for field, index in deleted:
        short = play(plan, Edit(without_one(plan.layout, field, index)))
        assert any(missing_things(short)), (field, index)
        whole = play(short, Edit(with_missing_things(short)))
        assert not any(missing_things(whole))
        for each in ("pieces", "markers", "regions"):
            before, after = getattr(short.layout, each), getattr(whole.layout, each)
            assert all(thing in after for thing in before)
            assert len(after) == len(getattr(plan.layout, each))


def test_an_objection_tells_which_marker_and_never_that_it_is_at_its_limit():
    plan = made("duel")
    first, second = plan.layout.markers
    x, y = second.position
    is_across = plan.game.homes[0] in ("east", "west")
    near = (
        (12 + 2.997 * (1 if x > 12 else -1), 12)
        if is_across
        else (12, 12 + 2.997 * (1 if y > 12 else -1))
    )
    (line,) = listed(edited(plan, markers=(first, replace(second, position=near))))
    assert line.startswith("Champion 2 must be at least 3″") and line.endswith("is 2.99″ away.")


@pytest.mark.parametrize(("scenario", "least"), [("capture", 1), ("night-raid", 4), ("duel", 3)])
def test_a_marker_of_the_users_stands_only_for_a_step_that_it_can_fill(scenario, least):
    mine = Document(layout_of(markers=(Marker((18, 18)),), terrain="hand"))
    after = changed_to(mine, scenario)
    assert len(after.layout.markers) >= least and listed(after) == []
    assert (after.layout.markers[0].step is None) == (scenario != "capture")


def test_unequal_zones_are_printed_as_they_are():
    plan = made("capture")
    first, second = plan.layout.regions
    deeper = replace(first, shape=replace(first.shape, depth=10))
    for form in ("handout", "quick", "sheet"):
        with as_pdf(edited(plan, regions=(deeper, second)), form=form, line_art=True) as pdf:
            assert_says(pdf, "within 10″ of the", "within 6″ of the")
            assert squeezed("Each band deploys") not in text_of(pdf)


def test_a_sheet_does_not_repeat_a_step_whose_zone_was_changed():
    plan = made("night-raid")
    first, *others = plan.layout.regions
    deeper = replace(first, shape=replace(first.shape, depth=8))
    with as_pdf(edited(plan, regions=(deeper, *others)), form="sheet", line_art=True) as pdf:
        assert_says(pdf, "within 8″ of the")
        assert squeezed("deploy within 3″") not in text_of(pdf)


@pytest.mark.parametrize("scenario", ["shrine", "crossing"])
def test_untaken_zones_are_printed_as_nobodys_and_not_as_two_opposite_ones(scenario):
    printed = as_printed(add_a_house(made(scenario)), ExportOptions())
    lines = " ".join(region_lines(printed, "in", ["zone"]))
    assert "within" in lines and "opposite" not in lines and "(" not in lines


def test_the_handout_says_where_reserves_enter():
    plan = made("night-raid")
    assert "(Villagers): within 2″ of the" in briefing.where_to_start(plan, "in")[-1]


def test_the_books_terrain_stays_the_books_when_the_scenario_that_brought_a_river_goes():
    bare = changed_to(made("crossing", "book"), None)
    assert bare.layout.terrain == "book" and listed(bare) == []
    assert {piece.kind for piece in bare.layout.pieces if piece.locked} == {
        "river",
        "bridge",
        "ford",
    }


def test_the_roll_for_sides_stands_through_a_change_of_scenario():
    for seed in range(1, 6):
        before = made("capture", "book", "plan with dice", seed)
        assert changed_to(before, "skirmish").game.dice["sides"] == before.game.dice["sides"]
