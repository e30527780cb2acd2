"""Labels on a map cover neither each other nor, where there is room, the terrain."""

from itertools import combinations

import pytest
import shapely
from PySide6.QtCore import QPointF, QRectF, QSizeF

from skirmish_gui.export.map.label_layout import LabelLayout

MAP, LABEL, MIDDLE = QRectF(0, 0, 100, 80), QSizeF(10, 4), QPointF(50, 40)


def shape(box):
    return shapely.box(box.left(), box.top(), box.right(), box.bottom())


def test_a_number_stands_on_its_spot_and_a_tag_just_beside_it():
    assert LabelLayout(MAP).place(MIDDLE, LABEL, beside=False) == QRectF(45, 38, 10, 4)
    tag = LabelLayout(MAP).place(MIDDLE, LABEL, beside=True)
    assert 1 < shape(tag).distance(shapely.Point(50, 40)) < 2


@pytest.mark.parametrize("spot", [(50, 40), (0, 0), (100, 80)])
def test_labels_of_one_spot_keep_apart_and_on_the_map_until_no_room_is_in_reach(spot):
    room = LabelLayout(MAP)
    boxes = [room.place(QPointF(*spot), LABEL, beside=True, reach=12.5) for _ in range(40)]
    placed = [shape(box) for box in boxes if box]
    assert len(placed) >= 3 and boxes[-1] is None
    assert min(first.distance(second) for first, second in combinations(placed, 2)) > 0.39
    assert shape(MAP).contains(placed).all()
    assert shapely.Point(spot).dwithin(placed, 12.51).all()


@pytest.mark.parametrize(
    "terrain", [(45, 0, 100, 80), (0, 0, 55, 80), (0, 35, 100, 80), (0, 0, 100, 45)]
)
def test_a_tag_stands_off_the_terrain(terrain):
    tag = LabelLayout(MAP, shapely.box(*terrain)).place(MIDDLE, LABEL, beside=True)
    assert shape(tag).intersection(shapely.box(*terrain)).area < 1
