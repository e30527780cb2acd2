import pytest
from msgspec.structs import replace
from PySide6.QtCore import QSize

from skirmish_gui.drawing.table import FRAME, paint_layout
from skirmish_gui.drawing.theme import LIGHT
from skirmish_gui.ui.widgets.table_picture import table_picture
from tests.builders import block, layout_of

pytestmark = pytest.mark.usefixtures("qapp")
PER_INCH = 40


def colours(layout, *points):
    side = round((layout.table.width + 2 * FRAME) * PER_INCH)
    picture = table_picture(
        layout.table, QSize(side, side), 1, lambda on: paint_layout(on, layout, LIGHT)
    ).toImage()
    return [
        picture.pixelColor(*(round((at + FRAME) * PER_INCH) for at in point)) for point in points
    ]


def is_water(colour):
    return colour.blue() > colour.red() + 30 and colour.lightness() > 120


def test_a_joined_end_flows_on_and_a_loose_one_is_overgrown():
    layout = layout_of(block(1, (3, 9), 6, 2, "stream"), block(2, (9, 9), 6, 2, "stream"))
    at_edge, joint, loose = map(is_water, colours(layout, (0.15, 9), (6, 9), (11.85, 9)))
    assert at_edge and joint and not loose


def test_a_season_colours_the_ground_and_the_leaves_but_no_roof():
    spring = layout_of(block(1, (9, 9), 6, 4, "bamboo"), block(2, (25, 9), 6, 4, "shrine"))
    autumn = replace(spring, table=replace(spring.table, season="autumn"))
    before, after = (colours(each, (9, 28), (8.4, 9.3), (24, 8.4)) for each in (spring, autumn))
    assert [first == second for first, second in zip(before, after, strict=True)] == [
        False,
        False,
        True,
    ]
