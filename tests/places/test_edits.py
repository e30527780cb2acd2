"""What follows from an edit by hand, with and without filling in."""

import math
import os
from collections import Counter
from contextlib import suppress
from random import Random

import numpy as np
import pytest
import shapely
from msgspec.structs import replace

from skirmish_gui.model.basics.faults import Refusal
from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.board.place import PLACE_KINDS, PlaceChoice
from skirmish_gui.model.board.table import Table
from skirmish_gui.model.document import Document
from skirmish_gui.model.request import Source
from skirmish_gui.model.terrain.kinds import GATEWAYS, KINDS
from skirmish_gui.model.terrain.sections import course_of
from skirmish_gui.model.terrain.typical import TYPICAL_PIECES
from skirmish_gui.places.edits.filling_in import cleared, filled_afresh
from skirmish_gui.places.edits.giving_way import LAID
from skirmish_gui.places.edits.owned_strokes import owned_stroke
from skirmish_gui.places.edits.resizing import resized_about_the_centre
from skirmish_gui.places.edits.strokes import bends_of
from skirmish_gui.places.edits.swaps import swaps
from skirmish_gui.places.standing import lengthwise
from skirmish_gui.rules.audit import audit, objections
from skirmish_gui.rules.faults import Rule
from skirmish_gui.rules.setup.requests import scenario_request
from skirmish_gui.rules.terrain import editing
from skirmish_gui.rules.terrain.random_pieces import generate_piece
from skirmish_gui.rules.terrain.runs import free_ends, runs
from skirmish_gui.scenario_change import place_with_scenario
from skirmish_gui.storage.scenario_file import built_in
from skirmish_gui.table_making import empty_sketch, make_table
from tests.builders import game_options, owned_block, typical_shelf
from tests.places.checks import SPANS, WATER, direction_at, edge_contacts, faults_of, ground
from tests.places.gestures import Editor
from tests.places.shelves import made_up_shelf

SEQUENCES = int(os.environ.get("SKIRMISH_SEQUENCES", 48))
BATCHES = 6
ROAD = (0.5, 14), (12, 17), (24, 15), (35.5, 20)
RIVER = (8, 0), (10, 10), (7, 24), (12, 36)
YARD = (8, 6), (28, 6), (28, 22), (8, 22), (8, 6)


def by_hand(shelf=None):
    return Editor(Document(Layout(table=Table(36, 36), terrain="hand")), Random(1), shelf)


def sketch(kind="village", shelf=None, seed=1, scenario="capture"):
    request = game_options(scenario, seed=seed, terrain=PlaceChoice(kind), collection=shelf)
    return Editor(empty_sketch(replace(request, set_up="plan")), Random(seed), shelf)


def of_kind(editor, *kinds):
    return [piece for piece in editor.layout.pieces if piece.kind in kinds]


def unbridged(layout):
    """The inches of the roads' middles that lie in water, with nothing over them."""
    middles = shapely.union_all([course_of(p) for p in layout.pieces if p.kind == "road"])
    wet = (middles & ground(layout, *WATER, "pond")) - ground(layout, *SPANS).buffer(0.2)
    return max(shapely.length(shapely.get_parts(wet)), default=0)


def dry_spans(layout):
    water = ground(layout, *WATER, "pond")
    return [p for p in layout.pieces if p.kind in SPANS and not p.polygon.intersects(water)]


def joints(layout):
    return {frozenset((e.piece.id, e.after.id)) for run in runs(layout.pieces) for e in run[1:]}


def skew(span, water):
    bank = np.angle(direction_at(water, span.polygon.centroid), deg=True)
    return abs((bank - span.angle - span.footprint.enclosure[2]) % 180 - 90)


def start(seed):
    shelf = (None, typical_shelf(), None, made_up_shelf(3000 + seed))[seed % 4]
    kind = PLACE_KINDS[seed // 2 % 6]
    if seed % 3 == 0:
        return sketch(kind, shelf, seed)
    request = game_options(seed=seed, terrain=PlaceChoice(kind), collection=shelf, set_up="plan")
    document = make_table(request).document
    layout = replace(document.layout, fills_in=seed % 3 == 1)
    return Editor(replace(document, layout=layout), Random(seed), shelf)


def check_step(editor, before, where):
    after = editor.layout
    assert unbridged(after) < 0.35, where
    assert not dry_spans(after), where
    still_there = {pair for pair in joints(before) if pair <= after.by_id.keys()}
    assert still_there <= joints(after), where
    for piece in before.pieces:
        if piece.composed or piece.id in editor.touched or piece.kind in SPANS:
            continue
        if piece.kind in ("wall", "fence"):  # It may be opened, or closed again.
            openings = ground(after, "road", "gate").buffer(6 if piece.owned else 1.5)
            kept = ground(after, piece.kind).buffer(0.1) | openings
            assert kept.covers(piece.polygon), where
        else:
            assert after.by_id.get(piece.id) == piece, where
    if after.fills_in and editor.source.shelf:
        used = Counter(piece.owned for piece in after.pieces if piece.owned)
        assert not used - Counter({e.name: e.quantity for e in editor.source.shelf}), where


@pytest.mark.parametrize("batch", range(BATCHES))
def test_any_sequence_of_edits_keeps_a_place_a_place(batch):
    played = Counter()
    for seed in range(batch, SEQUENCES, BATCHES):
        editor = start(seed)
        for step in range(12):
            before = editor.layout
            played[name := editor.any_gesture()] += 1
            check_step(editor, before, (seed, step, name))
    assert len(played) >= 7 and played["refused"] < played.total() / 3


@pytest.mark.parametrize("seed", range(SEQUENCES // 4))
def test_whatever_is_dropped_on_a_road_water_or_a_wall_stays(seed):
    editor = start(seed)
    editor.any_gesture()
    document, rng = editor.document, editor.rng
    frame = of_kind(editor, *LAID, *SPANS, *GATEWAYS)
    for kind in KINDS:
        editor.document = document
        target = rng.choice(frame)
        on = course_of(target) or target.polygon.exterior
        at = on.interpolate(rng.random(), normalized=True).coords[0]
        with suppress(Refusal):
            dropped = editor.drop(kind, at, rng.uniform(0, 360))
            assert dropped and dropped.kind == kind, (kind, target.kind)


@pytest.mark.parametrize("kind", ["bridge", "ford", "boat", "jetty"])
def test_the_programs_pond_stays_under_what_is_dropped_on_it(kind):
    editor = sketch()
    editor.draw("road", *ROAD)
    pond = generate_piece("pond", "large", Random(1), 999).centred_on((8, 28))
    layout = editor.layout.with_pieces(replace(pond, composed=True))
    editor.document = replace(editor.document, layout=layout)
    assert editor.drop(kind, pond.centroid) and pond.id in editor.layout.by_id


def test_an_owned_section_that_closes_a_wall_across_a_road_stays():
    editor = by_hand()
    editor.draw("road", (18, 0), (18, 36))
    for ends in ([(12, 18), (16, 18)], [(16, 18), (20, 18)]):
        section = editing.drawn("wall", ends, 0.4, editor.layout.table)
        editor.add(replace(section, owned="Wall"))
    assert len(of_kind(editor, "wall")) == 2


def test_a_stroke_is_smooth_and_runs_off_the_table():
    editor = by_hand()
    (road,) = editor.draw("road", (1, 5), (10, 20), (18, 8), (26, 22), (34.8, 12))
    steps = np.diff(shapely.get_coordinates(course_of(road)) @ (1, 1j))
    assert abs(np.angle(steps[1:] / steps[:-1], deg=True)).max() < 25
    assert edge_contacts(editor.layout, road.polygon, 0) == 2


def test_a_wall_keeps_its_corners_and_a_dragged_one_closes():
    trail = shapely.get_coordinates(shapely.LineString(YARD).segmentize(0.3))[:-3]
    trail += np.random.default_rng(1).normal(0, 0.12, trail.shape)
    (wall,) = by_hand().draw("wall", *bends_of("wall", trail.tolist(), unit=1))
    assert len(wall.line.points) == 5 and len(wall.holes) == 1


def test_an_end_near_a_road_joins_it_and_one_near_water_stops_at_the_bank():
    editor = by_hand()
    (road,), _ = editor.draw("road", (0, 10), (36, 10)), editor.draw("river", (0, 30), (36, 30))
    (branch,) = editor.draw("road", (18, 12.2), (19, 20), (18, 27.5))
    assert branch.polygon.intersects(road.polygon)
    assert branch.polygon.dwithin(ground(editor.layout, "river"), 0.1)
    assert not of_kind(editor, *SPANS)


@pytest.mark.parametrize("first", ["road", "river"])
def test_a_bridge_lies_square_moves_with_its_road_and_goes_when_they_part(first):
    editor = by_hand()
    strokes = {"road": ((0, 4), (36, 26)), "river": RIVER}
    for kind in sorted(strokes, key=first.__ne__):
        editor.draw(kind, *strokes[kind])
    (bridge,), (river,), (road,) = (of_kind(editor, kind) for kind in ("bridge", "river", "road"))
    assert skew(bridge, river) < 12 and list(faults_of(editor.layout)) == []
    editor.drag(road, 0, 8)
    (moved,) = of_kind(editor, "bridge")
    assert moved.id == bridge.id and math.dist(moved.centroid, bridge.centroid) > 6
    assert skew(moved, river) < 12 and list(faults_of(editor.layout)) == []
    editor.commit(editor.layout.without(road.id))
    assert editor.layout.pieces == (river,)


def test_a_deleted_bridge_stays_away():
    editor = by_hand()
    editor.draw("road", *ROAD), editor.draw("river", *RIVER)
    editor.commit(editor.layout.without(of_kind(editor, "bridge")[0].id))
    editor.draw("road", (30, 0), (30, 36))
    assert not of_kind(editor, *SPANS)


def test_a_road_opens_a_wall_and_it_closes_when_the_road_goes():
    editor = by_hand()
    (wall,), (road,) = editor.draw("wall", *YARD), editor.draw("road", (15, 36), (15, 18))
    (gate,) = of_kind(editor, "gate")
    assert gate.polygon.contains(shapely.Point(15, 22))
    assert ground(editor.layout, "wall", "gate").buffer(0.05).covers(wall.polygon)
    assert (
        list(
            audit(
                replace(
                    editor.document, layout=replace(editor.layout, terrain=PlaceChoice("manor"))
                )
            )
        )
        == []
    )
    editor.drag(road, 7, 0)
    (gate,) = of_kind(editor, "gate")
    assert gate.polygon.contains(shapely.Point(22, 22))
    editor.commit(editor.layout.without(road.id))
    (closed,) = editor.layout.pieces
    assert closed.polygon.symmetric_difference(wall.polygon).area < 0.01


@pytest.mark.parametrize("kind", ["wall", "fence"])
@pytest.mark.parametrize("is_owned", [False, True])
def test_a_short_piece_by_itself_stays_across_a_road(kind, is_owned):
    editor = by_hand()
    editor.draw("road", (18, 0), (18, 36))
    piece = editing.drawn(kind, [(16.8, 18), (19.2, 18)], 0.4, editor.layout.table)
    (barricade,) = editor.add(replace(piece, owned="Barricade") if is_owned else piece)
    assert barricade.polygon.equals(piece.polygon) and not of_kind(editor, "gate")


def test_a_dropped_gate_takes_the_place_of_the_programs():
    editor = by_hand()
    editor.draw("wall", (4, 18), (32, 18))
    editor.draw("road", (18, 0), (18, 36))
    gate = editor.drop("gate", (18, 18))
    assert of_kind(editor, "gate") == [gate]


def test_the_programs_gate_goes_with_its_walls_though_the_users_wall_crosses_it():
    editor = sketch("manor")
    editor.draw("road", (0.5, 33), (35.5, 33))
    (gate,) = of_kind(editor, "gate")
    through = lengthwise(gate).turned(90)
    ends = [through.ahead(distance).at for distance in (-3, 3)]
    wall = editing.drawn("wall", [(at.real, at.imag) for at in ends], 0.5, editor.layout.table)
    layout = editor.layout.with_pieces(*editing.with_new_ids(editor.layout, [wall]))
    assert gate not in cleared(layout, Source(), 1).pieces


def test_a_dropped_gate_opens_a_wall_and_takes_the_opening_with_it():
    editor = by_hand()
    (wall,) = editor.draw("wall", *YARD)
    gate = editor.drop("gate", (8.8, 12))
    assert gate.centroid == pytest.approx((8, 12))
    editor.drag(gate, 10, -6)
    walls = ground(editor.layout, "wall")
    assert walls.contains(shapely.Point(8, 12)) and not walls.contains(shapely.Point(18, 6))
    assert ground(editor.layout, "wall", "gate").buffer(0.05).covers(wall.polygon)


@pytest.mark.parametrize(("at", "angle"), [((18, 14), 0), ((18, 22.5), 180), ((18, 18.4), 180)])
def test_a_building_near_a_road_turns_its_door_to_it(at, angle):
    editor = by_hand()
    (road,) = editor.draw("road", (0, 18), (36, 18))
    house = editor.drop("house", at)
    assert house.angle == pytest.approx(angle) and not house.polygon.intersects(road.polygon)


def test_a_stroke_becomes_the_nearest_run_of_owned_sections():
    editor = by_hand(typical_shelf())
    stroke = (0, 8), (18, 8), (28, 18), (36, 18)
    sections = editor.draw("road", *stroke)
    assert len(free_ends(sections)) == 2 and any(piece.line for piece in sections)
    middles = shapely.union_all([course_of(piece) for piece in sections])
    assert middles.hausdorff_distance(shapely.LineString(stroke)) < 2.5
    assert editor.layout.table.polygon.buffer(1e-6).covers(ground(editor.layout, "road"))


def test_a_stroke_says_what_it_lacks_or_is_finished_in_paper():
    layout, shelf = by_hand().layout, (owned_block("Lane", 6, 2, "road", quantity=2),)
    pieces, (lack,) = owned_stroke(layout, "road", [(0, 18), (36, 18)], Source(shelf), 1)
    assert (len(pieces), lack.pieces.quantity, lack.pieces.sides) == (2, 4, (6, 2))
    pieces, lacks = owned_stroke(layout, "road", [(0, 18), (36, 18)], Source(shelf, True), 1)
    assert not lacks and [piece.owned for piece in pieces if not piece.paper] == ["Lane"] * 2
    assert len(free_ends(editing.with_new_ids(layout, pieces))) == 2
    assert editing.extent(pieces)[::2] == pytest.approx((0, 36), abs=0.1)


def test_a_swap_keeps_the_spot_and_the_facing():
    editor = by_hand()
    editor.draw("road", (0, 0), (36, 36))
    house = editor.drop("house", (20, 14))
    options = swaps(editor.layout, house, typical_shelf(), 1)
    assert {"Hut", "Town house", None} <= {each.owned for each in options}
    assert {each.kind for each in options} == {
        "house",
        "farmhouse",
        "shrine",
        "tower",
        "ruin",
    }
    for each in options:
        assert each.angle == pytest.approx(house.angle) and each.polygon.intersects(house.polygon)
        assert not each.polygon.intersects(ground(editor.layout, "road"))


def test_a_bridge_that_is_rolled_again_stays_on_its_water():
    request = game_options(seed=7, terrain=PlaceChoice("village", water=True), set_up="plan")
    editor = Editor(make_table(request).document, Random(1))
    for _ in range(6):
        old = of_kind(editor, *SPANS)[0]
        editor.roll(old)
        assert editor.layout.by_id[old.id] != old and list(faults_of(editor.layout)) == []


def test_an_owned_section_is_rolled_only_for_one_that_keeps_the_run():
    lane, track = (owned_block(name, 12, 2, "road", quantity=3) for name in ("Lane", "Track"))
    editor = by_hand((lane,))
    middle = editor.draw("road", (0, 18), (36, 18))[1]
    with pytest.raises(Refusal):
        editor.roll(middle)
    editor.source = Source((lane, track))
    editor.roll(middle)
    assert editor.layout.by_id[middle.id].owned == "Track"
    assert len(free_ends(editor.layout.pieces)) == 2


@pytest.mark.parametrize("kind", ["village", None])
def test_composing_round_a_road_over_a_river_and_through_a_wall_joins_them(kind):
    table = Table(36, 36)
    lines = [("river", RIVER, 3), ("road", ROAD, 2), ("wall", [(28, 8), (28, 28)], 0.5)]
    pieces = [editing.drawn(name, list(points), width, table) for name, points, width in lines]
    locked = tuple(replace(each, id=n, locked=True) for n, each in enumerate(pieces, 1))
    around = Layout(table=table, pieces=locked, terrain="hand")
    terrain = PlaceChoice(kind) if kind else "book"
    document = make_table(game_options(seed=1, around=around, terrain=terrain)).document
    layout = document.layout
    assert all(layout.by_id[each.id].polygon == each.polygon for each in locked[:2])
    assert list(audit(document)) == []
    assert not unbridged(layout) and ground(layout, "gate").intersects(locked[1].polygon)
    assert not ground(layout, "wall").intersects(locked[1].polygon)


@pytest.mark.parametrize("seed", range(6))
def test_houses_follow_a_bend_of_their_road_and_the_far_land_stands_still(seed):
    editor = sketch(seed=seed)
    (road,) = editor.draw("road", *ROAD)
    before = editor.layout
    assert len(of_kind(editor, "farmhouse")) >= 3 and list(audit(editor.document)) == []
    editor.pull(road, (27, 16), 0, 4)
    after, bend = editor.layout, shapely.Point(27, 18)
    far = [piece for piece in before.pieces if not piece.polygon.dwithin(bend, 15)]
    assert far and all(after.by_id.get(piece.id) == piece for piece in far)
    fronting = [
        p for p in before.pieces if p.kind == "farmhouse" and p.polygon.dwithin(road.polygon, 1)
    ]
    stayed = [after.by_id[piece.id] for piece in fronting if piece.id in after.by_id]
    assert len(stayed) >= len(fronting) - 1
    assert all(each.polygon.dwithin(ground(after, "road"), 1.4) for each in stayed)
    assert list(audit(editor.document)) == []


def test_the_programs_road_gives_way_to_the_users_first():
    editor = sketch()
    editor.draw("river", *RIVER)
    assert of_kind(editor, "road") and not unbridged(editor.layout)
    (road,) = editor.draw("road", *ROAD)
    assert of_kind(editor, "road") == [road] and not unbridged(editor.layout)


def test_a_piece_that_the_user_deletes_does_not_come_back():
    editor = sketch()
    editor.draw("road", *ROAD)
    left = editor.layout.without(of_kind(editor, "farmhouse")[0].id)
    editor.commit(left)
    assert editor.layout == left


def test_a_sketched_wall_gets_the_manors_hall_inside_it():
    editor = sketch("manor")
    editor.draw("wall", *YARD)
    assert any(shapely.Polygon(YARD).contains(each.polygon) for each in of_kind(editor, "house"))
    assert len(of_kind(editor, "wall")) == 1


def test_a_yard_that_is_drawn_in_a_village_gets_a_house_and_no_fields():
    editor = sketch()
    editor.draw("road", (0.5, 28), (12, 29), (24, 27), (35.5, 29))
    editor.draw("wall", (8, 3), (26, 3), (26, 15), (8, 15), (8, 3))
    gate = editor.drop("gate", (17, 15))
    yard = shapely.box(8, 3, 26, 15)
    for layout in (editor.layout, filled_afresh(editor.document, Source(), 2).layout):
        within = {p.kind for p in layout.pieces if yard.contains(p.polygon.centroid)}
        assert "house" in within and within.isdisjoint({"field", "paddy", "wood", "hill"})
        before_gate = gate.polygon.centroid.buffer(2.5) & shapely.box(16.5, 0, 17.5, 36)
        in_the_way = {p.kind for p in layout.pieces if p.polygon.intersects(before_gate)}
        assert in_the_way <= {"gate", "road"}


@pytest.mark.parametrize("seed", range(3))
def test_the_gate_of_a_drawn_yard_gets_a_path_from_the_road(seed):
    editor = sketch("wilds", seed=seed, scenario="skirmish")
    editor.draw("road", (0.5, 28), (12, 29), (24, 27), (35.5, 29))
    editor.draw("wall", (8, 3), (26, 3), (26, 15), (8, 15), (8, 3))
    gate = editor.drop("gate", (14, 15))
    for layout in (editor.layout, filled_afresh(editor.document, Source(), seed).layout):
        (paving,) = shapely.get_parts(ground(layout, "road"))
        assert paving.intersects(gate.polygon)
        assert not list(objections(replace(editor.document, layout=layout)))


@pytest.mark.parametrize("shelf", [None, typical_shelf()], ids=["drawn", "owned"])
def test_a_sketch_makes_way_for_the_river_of_another_scenario(shelf):
    editor = sketch(shelf=shelf)
    road = editor.draw("road", (14, 0.5), (16, 12), (15, 24), (18, 35.5))
    request = scenario_request(editor.document, built_in()["crossing"], 2)
    layout = place_with_scenario(editor.document, replace(request, seed=1), Source(shelf)).layout
    river = ground(layout, *WATER)
    assert river.bounds[2] - river.bounds[0] > 33 and unbridged(layout) < 0.5
    assert all(layout.by_id[each.id].polygon == each.polygon for each in road)
    first, *others = (piece for piece in layout.pieces if piece.kind == "bridge")
    assert not any(first.polygon.dwithin(each.polygon, 1) for each in others)
    assert not river.intersects(ground(layout, "farmhouse", "house", "wood", "field"))
    assert not ground(layout, "farmhouse", "house").is_empty


def test_a_torii_goes_with_its_shrine():
    for seed in range(20):
        editor = sketch(seed=seed)
        editor.draw("road", *ROAD)
        if of_kind(editor, "torii"):
            break
    (shrine,) = of_kind(editor, "shrine")
    x, _ = shrine.centroid
    editor.drag(shrine, 36 - 2 * x if abs(x - 18) > 6 else 12, 0)
    assert of_kind(editor, "shrine") and not of_kind(editor, "torii")


@pytest.mark.parametrize("scenario", ["crossing", "night-raid", "defence"])
@pytest.mark.parametrize("shelf", [None, typical_shelf()], ids=["drawn", "owned"])
def test_a_place_gives_way_to_another_scenario(scenario, shelf):
    for seed, kind in enumerate(("village", "manor", "wilds")):
        asked = game_options(seed=seed, terrain=PlaceChoice(kind), collection=shelf, set_up="plan")
        document = make_table(asked).document
        request = scenario_request(document, built_in()[scenario], 2)
        changed = place_with_scenario(document, replace(request, seed=seed), Source(shelf))
        assert list(objections(changed)) == [], kind


@pytest.mark.parametrize("shelf", [None, typical_shelf()], ids=["drawn", "owned"])
def test_a_scenarios_river_crosses_a_larger_table_or_is_said_to_stop_short(shelf):
    document = sketch(shelf=shelf, scenario="crossing").document
    assert not list(objections(document))
    larger = replace(document, layout=resized_about_the_centre(document, Table(48, 48)))
    short = [each.facts["length"] for each in objections(larger) if each.cause is Rule.NOT_ACROSS]
    assert short == (pytest.approx([6, 6], abs=1) if shelf else [])


@pytest.mark.parametrize("seed", range(3))
def test_a_place_that_was_changed_by_hand_keeps_what_is_out_of_the_scenarios_way(seed):
    shelf, place = typical_shelf(), PlaceChoice("manor", water=True)
    asked = game_options(seed=seed, terrain=place, collection=shelf, table=Table(48, 36))
    old = make_table(replace(asked, set_up="plan")).document
    old = replace(old, layout=replace(old.layout, changed_by_hand=True))
    request = replace(scenario_request(old, built_in()["defence"], 2), seed=seed)
    new = place_with_scenario(old, request, Source(shelf))
    far = [p for p in old.layout.pieces if p.polygon.distance(shapely.Point(24, 18)) > 12]
    far = [piece for piece in far if piece.kind not in (*WATER, *SPANS, *GATEWAYS)]
    assert far and all(new.layout.by_id[each.id].polygon == each.polygon for each in far)
    assert Rule.OVERLAP not in [each.cause for each in objections(new)]
    used = Counter(piece.owned for piece in new.layout.pieces)
    assert all(used[each.name] <= each.quantity for each in shelf)


@pytest.mark.parametrize("top_up", [True, False])
@pytest.mark.parametrize("start", [3, 9, 13])
def test_a_straight_stroke_takes_no_bends_and_stops_at_the_road_that_it_meets(start, top_up):
    editor = by_hand()
    (main,) = editor.draw("road", (33, 0), (33, 36))
    bends = replace(TYPICAL_PIECES["road-bend"].owned(), quantity=2)
    shelf = owned_block("Lane", 12, 2.5, "road"), bends
    stroke = owned_stroke(editor.layout, "road", [(start, 20), (33, 20)], Source(shelf, top_up), 1)
    _, top, right, bottom = editing.extent(stroke.pieces)
    assert bottom - top == pytest.approx(2.5, abs=0.05) and right < 33
    assert (right >= main.bounds[0]) == top_up
    assert bool(stroke.lacks) != top_up


def test_an_owned_wall_stops_short_of_its_own_start():
    shelf = typical_shelf()
    for side in (12, 14, 16, 17):
        ring = (6, 6), (6 + side, 6), (6 + side, 6 + side), (6, 6 + side), (6, 6)
        walls = owned_stroke(by_hand().layout, "wall", ring, Source(shelf), 1).pieces
        whole = shapely.union_all([piece.polygon for piece in walls])
        assert whole.area == pytest.approx(sum(piece.polygon.area for piece in walls), abs=0.1)


@pytest.mark.parametrize(("before", "after"), [(24, 36), (36, 24)])
def test_a_scenarios_zones_keep_to_their_edges_on_a_table_of_another_size(before, after):
    def zones(layout):
        return sorted(zone.bounds for zone in layout.zones.values())

    small, wanted = (
        make_table(game_options("crossing", seed=1, table=Table(side, side))).document
        for side in (before, after)
    )
    resized = resized_about_the_centre(small, wanted.layout.table)
    assert np.allclose(zones(resized), zones(wanted.layout), atol=0.01)
