"""An import changes only what the list says."""

import pytest
from msgspec.structs import replace

from skirmish_gui.storage.terrain_list import read_terrain_list, write_terrain_list
from skirmish_gui.storage.terrain_list.importing import import_into
from tests.builders import owned_block

PLAIN = owned_block("Hut", 6, 4).shaped("rectangle", 6, 4)
TUNED = replace(
    PLAIN.shaped("oval", 6, 4),
    kind="graves",
    quantity=3,
    areas=("wild",),
    sight="clear",
    going="open",
    height=2.5,
    photo="a photograph",
)
CLICKED_OUT = replace(PLAIN, shape="outline", outline=((0, 0), (5, 0), (5, 1), (0, 3)))
TRACED = replace(CLICKED_OUT, photo="a photograph")
BEND = owned_block("Hut", 6, kind="road").shaped("bend", 6, 2, 45)
COLUMNS = "name,kind,length,width,quantity,shape,angle,areas,sight,going,height,outline\n"
WITH_OUTLINE = "name,kind,length,width,outline\nHut,house,4,2,(0 0) (4 0) (4 2) (1 2)"


@pytest.fixture(params=[False, True], ids=["add", "replace"])
def after(request, tmp_path):
    def after(owned, text):
        (tmp_path / "list.csv").write_text(text)
        read = read_terrain_list(tmp_path / "list.csv")
        (outcome,) = import_into((owned,), read, replaces=request.param)
        return outcome.new

    return after


@pytest.mark.parametrize(
    "text",
    [
        "name,kind,length,width\nHut,graves,6,4",
        COLUMNS + "Hut,,6,4,,,,,,,,",
        COLUMNS + "Hut,crypt,6,4,,blob,,moon,misty,boggy,two storeys,",
    ],
    ids=["no column", "empty cell", "unknown word"],
)
def test_what_a_list_does_not_say_is_kept(after, text):
    assert after(TUNED, text) == TUNED


@pytest.mark.parametrize(
    ("column", "cell", "value"),
    [
        ("quantity", "0", 0),
        ("quantity", "1", 1),
        ("areas", "none", ()),
        ("areas", "rural", ("rural",)),
        ("sight", "blocking", "blocking"),
        ("going", "difficult", "difficult"),
        ("height", "0", 0),
    ],
)
def test_what_a_list_says_is_taken(after, column, cell, value):
    text = f"name,kind,length,width,{column}\nHut,graves,6,4,{cell}"
    assert after(TUNED, text) == replace(TUNED, **{column: value})


def test_a_new_size_keeps_the_shape_and_a_new_shape_the_photograph(after):
    assert after(TUNED, COLUMNS + "Hut,,8,3") == TUNED.shaped("oval", 8, 3)
    assert after(TUNED, COLUMNS + "Hut,,6,4,,rectangle") == TUNED.shaped("rectangle", 6, 4)


def test_a_new_kind_changes_nothing_else(after):
    assert after(PLAIN, COLUMNS + "Hut,wood,6,4") == replace(PLAIN, kind="wood")
    assert after(TUNED, COLUMNS + "Hut,house,6,4") == replace(TUNED, kind="house")


@pytest.mark.parametrize("owned", [TRACED, CLICKED_OUT])
@pytest.mark.parametrize("shape", ["", "rectangle", "oval", "outline"])
def test_two_sides_do_not_replace_a_tracing(after, owned, shape):
    assert after(owned, COLUMNS + f"Hut,house,6,4,2,{shape}") == replace(owned, quantity=2)


def test_a_listed_outline_replaces_only_one_without_a_photograph(after):
    assert after(TRACED, WITH_OUTLINE) == TRACED
    assert after(CLICKED_OUT, WITH_OUTLINE).outline == ((0, 0), (4, 0), (4, 2), (1, 2))


def test_a_bend_keeps_its_angle_until_the_list_gives_one_or_it_can_be_no_bend(after):
    assert after(BEND, COLUMNS + "Hut,road,8,2") == BEND.shaped("bend", 8, 2, 45)
    assert after(BEND, COLUMNS + "Hut,road,6,2,,bend") == BEND
    assert after(BEND, COLUMNS + "Hut,road,6,2,,bend,30") == BEND.shaped("bend", 6, 2, 30)
    assert after(BEND, COLUMNS + "Hut,house,6,4") == replace(PLAIN, areas=BEND.areas)


@pytest.mark.parametrize("owned", [PLAIN, TUNED, TRACED, CLICKED_OUT, BEND])
def test_a_shelfs_own_export_changes_nothing(tmp_path, owned):
    write_terrain_list(tmp_path / "list.csv", (owned,), "cm")
    (outcome,) = import_into((owned,), read_terrain_list(tmp_path / "list.csv"))
    assert (outcome.new, outcome.keeps_tracing) == (owned, False)
