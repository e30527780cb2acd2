"""A stranger's table, built from the printed figures alone, matches the plan."""

import re
from random import Random

import numpy as np
import pytest
import shapely

from skirmish_gui.export.map.measurements import (
    building_order,
    figure,
    front_of,
    measure_pieces,
)
from skirmish_gui.model.basics.geometry import to_ring
from skirmish_gui.model.basics.units import PER_INCH, parse_length
from skirmish_gui.model.document import Document
from skirmish_gui.model.terrain.piece import Piece
from tests.builders import block, layout_of, rectangle
from tests.export.samples import TABLES, as_pdf, drawn, fullest_game, game

FIGURE = r"(−?[\d.¼½¾]+)"
POINT = re.compile(rf"([→←])\s{FIGURE}\s([↓↑])\s{FIGURE}")
ROW = re.compile(r"(\d+) \w.* (west|east), (north|south) ")
MORE_POINTS = re.compile(r"[A-Z]+ [→←] ")


def printed_points(document, unit):
    """Each piece's points, by its number, as a tape would find them from the pick list."""
    table, found = document.layout.table, {}

    def inches(text):
        return parse_length(text.lstrip("−"), unit) * (-1 if "−" in text else 1)

    with as_pdf(document, unit=unit, line_art=True) as pdf:
        lines = [line for page in pdf.pages for line in page.extract_text().splitlines()]
    number = None
    for line in lines:
        if row := ROW.match(line):
            number, across, down = row.groups()
        is_listed = row or (number and MORE_POINTS.match(line))
        for x_arrow, x, y_arrow, y in POINT.findall(line) if is_listed else ():
            assert (x_arrow == "→", y_arrow == "↓") == (across == "west", down == "north")
            x = inches(x) if across == "west" else table.width - inches(x)
            y = inches(y) if down == "north" else table.depth - inches(y)
            found.setdefault(int(number), []).append(complex(x, y))
    return found


def as_complex(points):
    return np.asarray(points) @ (1, 1j)


def worst_miss(document, unit):
    """Each piece is laid face up with A on its mark, and turned until B points at its own."""
    printed, misses = printed_points(document, unit), []
    assert len(printed) == len(document.layout.pieces)
    for number, piece in enumerate(building_order(document.layout.pieces), start=1):
        if not printed[number][1:]:  # by its centre, and turned in any way
            centred = (
                piece.centred_on((printed[number][0].real, printed[number][0].imag), angle)
                for angle in range(0, 360, 37)
            )
            misses += (each.polygon.hausdorff_distance(piece.polygon) for each in centred)
            continue
        (a, b), (own_a, own_b) = printed[number], as_complex(piece.footprint.farthest_points)
        outline = as_complex(piece.outline)
        built = a + (outline - own_a) * np.exp(1j * np.angle((b - a) / (own_b - own_a)))
        misses.append(abs(built - as_complex(piece.points)).max())
    return max(misses)


def regular(sides, radius):
    turns = np.linspace(0, 2 * np.pi, sides, endpoint=False)
    return to_ring(radius * np.stack([np.cos(turns), np.sin(turns)], axis=1))


@pytest.mark.parametrize("unit", ["in", "cm"])
@pytest.mark.parametrize("table", TABLES)
def test_a_rolled_table_is_rebuilt_within_half_an_inch(table, unit):
    for document in (fullest_game(table), game(5, table)):
        assert worst_miss(document, unit) <= 0.5


@pytest.mark.parametrize("unit", ["in", "cm"])
def test_round_symmetric_and_tiny_pieces_are_rebuilt_too(unit):
    outlines = [regular(64, 3), regular(3, 6), regular(6, 2), rectangle(6, 6), rectangle(12, 0.3)]
    outlines += [regular(3, 0.3), regular(24, 0.2), rectangle(0.2, 0.1), rectangle(1, 1)]
    rng, side = Random(4), 90 / 2.54
    pieces = [
        Piece(id=index + 1, kind="other", outline=outline).centred_on(
            (rng.uniform(0, side), rng.uniform(0, side)), rng.uniform(0, 360)
        )
        for index, outline in enumerate(outlines * 10)
    ]
    assert worst_miss(Document(layout_of(*pieces, width=side, depth=side)), unit) <= 0.5


@pytest.mark.parametrize("unit", ["in", "cm"])
def test_a_drawn_river_has_a_point_at_each_end_and_bend(unit):
    course = [(0, 3.1), (9.3, 7.7), (14.1, 20.2), (30.6, 24.9), (36, 33.3)]
    points = printed_points(Document(layout_of(drawn(1, "river", course))), unit)[1]
    assert abs(points - as_complex(course)).max() < 0.18


def test_a_winding_road_is_followed_within_half_an_inch():
    course = [(x, 18 + 9 * np.sin(x / 2).item()) for x in np.linspace(0, 36, 300).tolist()]
    points = np.array(printed_points(Document(layout_of(drawn(1, "road", course, 0.5))), "in")[1])
    built = shapely.LineString(np.stack([points.real, points.imag], axis=1))
    assert len(points) < 60
    assert built.hausdorff_distance(shapely.LineString(course)) <= 0.5


def test_a_walled_yard_does_not_repeat_its_first_corner():
    yard = drawn(1, "wall", [(4, 4), (12, 4), (12, 10), (4, 10), (4, 4)], 0.5)
    (measured,) = measure_pieces(Document(layout_of(yard)), "in")
    assert [measured_point.letter for measured_point in measured.points] == list("ABCD")


def test_a_and_b_are_the_farthest_apart():
    for piece in fullest_game().layout.pieces:
        points, (a, b) = as_complex(piece.outline), as_complex(piece.footprint.farthest_points)
        assert abs(a - b) == pytest.approx(abs(points[:, None] - points).max())


def test_both_points_are_measured_from_the_nearest_edges_of_the_real_table():
    side = 90 / 2.54
    layout = layout_of(block(1, (side - 4, side - 3.5), 4, 3), width=side, depth=side)
    (measured,) = measure_pieces(Document(layout), "in")
    assert measured.edges == ("east", "south")
    assert {measured_point.figures for measured_point in measured.points} == {
        ("← 6", "↑ 5"),
        ("← 2", "↑ 2"),
    }


@pytest.mark.parametrize(
    ("amount", "unit", "printed"),
    [
        (7.3, "in", "7¼"),
        (0.74, "in", "¾"),
        (11.9, "in", "12"),
        (-0.05, "in", "0"),
        (-1.5, "in", "−1½"),
        (18.4, "cm", "18.5"),
        (18.2, "cm", "18"),
    ],
)
def test_figures_are_rounded_as_a_tape_is_marked(amount, unit, printed):
    assert figure(amount / PER_INCH[unit], unit) == printed


def test_lower_pieces_come_first_but_never_before_what_lies_beneath():
    house, field = block(1, (5, 5)), block(2, (20, 20), kind="field")
    hill, road = block(3, (10, 30), 8, 8, kind="hill"), block(4, (10, 30), kind="road")
    assert building_order((house, field, hill, road)) == [field, hill, road, house]


def test_a_building_shows_its_front_and_a_wood_has_none():
    middle, facing = front_of(block(1, (10, 10), 4, 3, angle=90))
    assert (*middle, *facing) == pytest.approx((8.5, 10, -1, 0))
    assert front_of(block(1, kind="wood")) is None
