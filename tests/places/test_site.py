from random import Random

from skirmish_gui.model.board.region import Border, Region
from skirmish_gui.places.site import Site
from tests.builders import block, layout_of


def test_terrain_enters_a_zone_only_if_that_takes_a_sixth_of_the_table_or_more():
    def house_fits(depth):
        zone = Region(role="zone", shape=Border("north", depth), player=0)
        return Site(layout_of(regions=(zone,)), Random(1)).fits(block(1, (18, 3), kind="house"))

    assert [house_fits(depth) for depth in (5.9, 6, 6.1)] == [False, True, True]
