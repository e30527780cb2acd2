"""The table beside the scenario editor, and a scenario that is made from a layout."""

import math

import pytest
import shapely

from skirmish_gui.model.board.region import Circle, Marker, Region, outline_of
from skirmish_gui.model.board.table import Table
from skirmish_gui.rules.setup.from_layout import scenario_from
from skirmish_gui.rules.setup.samples import ground_of_step, sample_of
from skirmish_gui.text.words.faults import explain_all
from tests.builders import layout_of, set_up, with_steps

THREE = 'sides = ["A", "B", "C"]\nleast_sides = 2'


def test_a_sample_is_on_the_table_and_for_the_sides_that_are_asked_for():
    scenario = with_steps('put="marker", by="each"', head=THREE)
    document, problem = sample_of(scenario, Table(48, 24), sides=2, seed=7)
    assert (problem, len(document.layout.markers)) == (None, 2)
    assert (document.layout.table, document.game.seed) == (Table(48, 24), 7)


def test_a_sample_shows_what_fits_and_names_the_step_that_does_not():
    document, problem = sample_of(with_steps('put="marker"', 'put="marker", beyond={edges=20}'))
    assert len(document.layout.markers) == 1
    assert explain_all(problem).startswith("Step 2 (")


def test_terrain_whose_distances_leave_it_no_ground_is_named_too():
    _, problem = sample_of(with_steps('put="terrain", count=1, beyond={edges=20}'))
    assert explain_all(problem).startswith("Step 1 (terrain)")
    assert "20″ or more from any edge" in explain_all(problem)


@pytest.mark.parametrize(
    ("step", "area"),
    [
        ('put="marker", id="m", count=2, within={centre=5}, beyond={m=3}', math.pi * 25),
        ('put="piece", id="p", kind="wood", within={north=8}, beyond={p=3}', 36 * 8),
        ('put="marker", by="each", within={home=2}', 2 * 36 * 2),
        ('put="marker", by="A", within={home=2}', 36 * 2),
        ('put="marker", within={centre=0}', math.pi / 4),  # a point is lit as a small disc
        ('put="zone", within={home=3}', 2 * 36 * 3),
    ],
)
def test_the_editor_lights_the_ground_that_a_step_may_use(step, area):
    document = set_up(with_steps('put="homes"', step, head='sides = ["A", "B"]'), seed=1)
    assert ground_of_step(document, 1).area == pytest.approx(area, rel=0.01)
    assert len(shapely.get_parts(ground_of_step(document, 0))) == 2


def test_a_layout_with_no_zones_becomes_a_scenario_with_the_standard_edges():
    zones = set_up(scenario_from(layout_of(), "Ours", "ABCD"), seed=1).layout.zones
    assert [zone.area for zone in zones.values()] == pytest.approx([36 * 2] * 2)


def test_markers_of_one_name_are_one_thing_to_hold():
    markers = Marker((5, 5), "Well"), Marker((9, 9), "centre"), Marker((30, 5), "Well")
    scenario = scenario_from(layout_of(markers=markers), "Ours", "ABCD")
    held = [(len(scenario.steps_with_id(each.what)), each.points) for each in scenario.scoring]
    assert held == [(2, 5), (1, 5)]
    again = set_up(scenario, seed=1).layout.markers
    assert [(m.position, m.name) for m in again] == [(m.position, m.name) for m in markers]


def test_a_zone_with_holes_keeps_its_shape_and_a_third_side_keeps_its_zone():
    ring = shapely.box(2, 2, 20, 12) - shapely.box(4, 4, 8, 8) - shapely.box(12, 4, 16, 8)
    shapes = outline_of(ring), Circle((9, 30), 3), Circle((27, 30), 3)
    regions = tuple(Region(player=side, shape=shape) for side, shape in enumerate(shapes))
    zones = set_up(scenario_from(layout_of(regions=regions), "Ours", "ABCD"), seed=1).layout.zones
    assert list(zones) == [0, 1, 2]
    assert zones[0].symmetric_difference(ring).area < 0.01


def test_a_layouts_clear_ground_comes_once_and_before_the_terrain():
    layout = layout_of(regions=(Region(role="clear", shape=Circle((18, 18), 6)),))
    steps = scenario_from(layout, "Ours", "ABCD").steps
    assert [step.put for step in steps] == ["clear", "terrain", "homes", "zone"]
