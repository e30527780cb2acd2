"""Lists as people type them: sizes in one cell, and kinds and shapes that only a name tells."""

import pytest
from msgspec.structs import replace

from skirmish_gui.model.basics.faults import Refusal
from skirmish_gui.model.terrain.kinds import KINDS
from skirmish_gui.model.terrain.typical import typical_sides
from skirmish_gui.storage.terrain_list import (
    guess_from_name,
    read_terrain_list,
    vocabulary,
    write_terrain_list,
)
from skirmish_gui.storage.terrain_list.importing import import_into
from skirmish_gui.text.words.faults import explain, explain_all
from tests.builders import owned_block


@pytest.fixture
def read(tmp_path):
    def read(*lines):
        (path := tmp_path / "list.csv").write_text("\n".join(lines), encoding="utf-8")
        return read_terrain_list(path)

    return read


def mm(*lengths):
    return tuple(length and round(length * 25.4, 1) for length in lengths)


def notices(result):
    return [explain(notice) for notice in result.notices]


@pytest.mark.parametrize(
    "cell",
    [
        "150 x 100 x 90mm",
        "150mm×100mm×90mm",
        "15 x 10 x 9 cm",
        "150mm x 100 x 90",
        "15cm x 100mm x 90mm",
        "L150mm x W100mm x H90mm",
        "L150mmxW100mmxH90mm",
        "H90 x L150 x W100 mm",
        "W150 D100 H90 mm",
        "150L x 100W x 90H mm",
        "150mm(L) x 100mm(W) x 90mm(H)",
        "90mm(H) x 100mm(W) x 150mm(L)",
        "150mmL x 100mmW x 90mmH",
        "L: 150, W: 100, H: 90 (mm)",
        "approx. 150 x 100mm, 90mm high",
        "~150*100 mm (90 tall)",
        "150х100х90 мм",
        "15,0 х 10 х 9 см",
        "Д150 х Ш100 х В90 мм",
        "ш 15, в 9, г 10 см",
        "15 на 10 см, высота 9",
    ],
)
def test_three_sizes_in_one_cell(read, cell):
    result = read("name;size", f"Inn;{cell}")
    (inn,) = result.pieces
    assert mm(*inn.sides, inn.height) == (150, 100, 90)
    assert (result.notices, result.assumed_unit) == ((), False)


@pytest.mark.parametrize(
    "cell",
    ["60mm diameter", "Ø60 mm", "⌀ 6 см", "dia. 6cm", "60mm round base", "d=60mm", "диаметр 6 см"],
)
def test_a_diameter_makes_any_kind_round(read, cell):
    for lines in (("name;size", f"Well;{cell}"), ("name;length;width", f"Well;{cell};")):
        (well,) = read(*lines).pieces
        assert (well.shape, mm(*well.sides)) == ("oval", (60, 60))


@pytest.mark.parametrize(
    ("header", "row", "sizes"),
    [
        ("size", "Ø60 x 110mm", (60, 60, 110)),
        ("size", "oval 15 x 10cm", (150, 100, None)),
        ("size", "60mm square", (60, 60, None)),
        ("size", "6д x 4д", (152.4, 101.6, None)),
        ("size", "6 x 4 в дюймах", (152.4, 101.6, None)),
        ("Size (W x H x D, mm)", "150x90x100", (150, 100, 90)),
        ("ШхВхГ, см", "15х9х10", (150, 100, 90)),
        ("size (cm);height", "15x10;9", (150, 100, 90)),
        ("width_mm;depth_mm;height_mm", "100;150;90", (150, 100, 90)),
        ("W (cm);D;H", "15;10;9", (150, 100, 90)),
        ("length (mm);width;diameter;height", "-;-;60;90", (60, 60, 90)),
    ],
)
def test_sizes_under_other_titles(read, header, row, sizes):
    (inn,) = read(f"name;{header}", f"Inn;{row}").pieces
    assert mm(*inn.sides, inn.height) == sizes


def test_a_width_and_a_height_alone_are_the_footprint(read):
    result = read("name,kind,width,height", "Inn,building,7,5")
    assert (result.pieces[0].sides, result.pieces[0].height) == ((7, 5), None)
    assert notices(result) == [
        "There are only two sizes, so “width” and “height” are read as the footprint."
    ]


@pytest.mark.parametrize("cell", ["6", "6x4x3x2", "large", "h3", "6x4 h3 h2", "6 x", "6x4 or 5x3"])
def test_a_size_that_gives_no_footprint_is_refused(read, cell):
    with pytest.raises(Refusal) as refused:
        read("name;Size", f"Inn;{cell}")
    assert "Line 2: Column “Size”" in explain_all(refused.value)


def test_a_bad_unit_is_reported_under_its_own_column(read):
    with pytest.raises(Refusal) as refused:
        read("name,kind,length,width,Unit", "Inn,house,6,4,yards")
    assert "Line 2: Column “Unit”: The row's unit “yards”" in explain_all(refused.value)


NAMES = {
    "farmhouse": "Rice barn|Labourer's hut|Cottages|Рисовый амбар|Набор сараев|Дом крестьянина",
    "house": "Tea house|House with garden|House w/ well|House L|Дом у моста|Чайные домики",
    "wall": "Temple wall|6 in wall|Wall, stone|Set of walls|Стена храма|Секции стен",
    "gate": "Temple gate|Wall with gate|Ворота храма",
    "torii": "Red torii gate|Ворота тории",
    "shrine": "Forest shrine|Храм на холме",
    "fence": "Bamboo fence|Fence bamboo|Hedges|Бамбуковый забор|Забор из бамбука",
    "bridge": "River bridge|Bridge over the river|Bridge (wood)|Мост через реку",
    "ford": "River crossing|Брод",
    "paddy": "Rice fields|Paddies|Рисовые поля",
    "wood": "Pine stand|Pine wood|Clump of trees|Cherry orchard|Сосновый лес|Группа деревьев",
    "tree": "Cherry tree|Old oak|Сосна",
    "bamboo": "Bamboo stand|Bamboo groves|Заросли бамбука",
    "ruin": "Burnt barn|Temple ruins|Руины храма|Сгоревшая изба",
    "cart": "Ox cart|Телеги",
    "bales": "Rice bales|Boxes|Мешки с рисом",
}


@pytest.mark.parametrize("kind", NAMES)
def test_the_main_noun_of_a_name_tells_the_kind(kind):
    names = NAMES[kind].split("|")
    assert {name: guess_from_name(name).kind for name in names} == dict.fromkeys(names, kind)


@pytest.mark.parametrize("name", ["", "Oni", "Road sign", "Thing by the road", "Дракон у реки"])
def test_a_name_may_tell_nothing(name):
    assert guess_from_name(name) is None


@pytest.mark.parametrize(
    ("name", "guess"),
    [
        ("Road curve 45", ("road", "bend", 45)),
        ("River bend (22.5°)", ("river", "bend", 22.5)),
        ("50 degree stream", ("stream", "bend", 50)),
        ("Road curve 2", ("road", "bend", None)),
        ("Road curve 15mm x30", ("road", "bend", None)),
        ("Road 45", ("road", "rectangle", None)),
        ("Road T junction", ("road", "junction", None)),
        ("Crossroads", ("road", "crossroads", None)),
        ("Temple wall corner", ("wall", "corner", None)),
        ("Wall 90°", ("wall", "corner", None)),
        ("Fence end", ("fence", "end", None)),
        ("Corner shop", ("house", "rectangle", None)),
        ("L-shaped barn", ("farmhouse", "L", None)),
        ("Low hill", ("hill", "oval", None)),
        ("Square pond", ("pond", "rectangle", None)),
        ("Изгиб дороги 45", ("road", "bend", 45)),
        ("Угол стены", ("wall", "corner", None)),
        ("Т-образный перекрёсток", ("road", "junction", None)),
    ],
)
def test_a_name_tells_the_shape_and_the_angle(name, guess):
    assert guess_from_name(name) == guess


@pytest.mark.parametrize(
    ("row", "kind"),
    [
        ("Ox cart,Scatter,3x2,", "cart"),
        ("Ox cart,Other,3x2,", "cart"),
        ("Watchtower,Buildings,3x3,", "tower"),
        ("Bridge keeper's place,Building,3x3,", "house"),
        ("Torii,gate,4x1,", "torii"),
        ("Pine stand,Trees,3x2,", "wood"),
        ("Pines,Trees,7x5,", "wood"),
        ("Cherry tree,Trees,4x4,", "tree"),
        ("Rice barn,house,5x4,", "house"),
        ("No. 7,Stone wall,6x1,", "wall"),
        ("No. 7,,6x1,painted; fences", "fence"),
        ("Barn,,6x4,ruins", "ruin"),
        ("Footbridge,,6x2,river", "bridge"),
    ],
)
def test_a_plain_type_holds_and_a_vague_one_gives_way(read, row, kind):
    result = read("name,type,size,tags", row)
    assert (result.pieces[0].kind, result.notices) == (kind, ())


def test_a_heading_gives_the_kind_of_the_rows_below_it(read):
    result = read("name,size", "Roads", "Straight,12x2", "Bend 30,6x2", "Bridge,6x2")
    assert [piece.kind for piece in result.pieces] == ["road", "road", "bridge"]
    assert (result.pieces[1].section.angle, result.notices) == (30, ())


def test_a_receipt_gives_its_sizes_in_the_names(read):
    lines = "Item,Qty,Price", "28mm cottage 120 x 90 x 95mm resin,2,18", "Oak 50mm dia base,5,2"
    result = read(*lines, "Postage,,4", "Total,7,50")
    sizes = [(*mm(*piece.sides, piece.height), piece.quantity) for piece in result.pieces]
    assert (sizes, result.notices) == ([(120, 90, 95, 2), (50, 50, None, 5)], ())
    with pytest.raises(Refusal) as refused:
        read(*lines, "4 x 150mm walls,1,3")
    assert "Line 4: The list has no size column" in explain_all(refused.value)


def test_a_piece_is_not_taken_for_a_total_or_a_charge(read):
    result = read("name,length,width", "Total ruin,6,4", "Tax office,5,4", "Total,11,8")
    assert [piece.name for piece in result.pieces] == ["Total ruin", "Tax office"]


def test_a_count_in_the_name_serves_where_no_cell_gives_one(read):
    rows = "2x Inn,6x4,", "Wall (x6),6x1,", "Hut 6in x 4,6x4,", "Barn x2,6x4,3"
    counted = [(piece.name, piece.quantity) for piece in read("name,size,qty", *rows).pieces]
    assert counted == [("Inn", 2), ("Wall", 6), ("Hut 6in x 4", 1), ("Barn x2", 3)]


def test_a_column_called_no_counts_pieces_unless_it_stands_first(read):
    assert read("name,size,No.", "Inn,6x4,3").pieces[0].quantity == 3
    assert read("No.,name,size", "3,Inn,6x4").pieces[0].quantity == 1


def test_a_name_with_two_kinds_gets_a_notice(read):
    assert notices(read("name,size", "Cart and barrels,3x2")) == [
        "Line 2: “Cart and barrels” names two kinds. It comes in as “cart”, and not as “barrels”."
    ]


def test_no_word_stands_for_two_kinds_or_shapes():
    for section, by_stem in (("kinds", vocabulary.KINDS), ("shapes", vocabulary.SHAPES)):
        for key, listed in vocabulary._TABLE[section].items():
            for word in [key, *listed.split(",")]:
                assert by_stem[vocabulary.stem_key(word)] == key, word
    assert set(vocabulary.KINDS.values()) == KINDS.keys()


WALLS = ("Temple wall;150x25;", "Garden wall;150x10;", "Garden wall short;75x10;")


@pytest.mark.parametrize(
    ("row", "others", "shape", "sides", "notice"),
    [
        ("Temple wall corner;75x75;resin, 20 mm thick", WALLS, "corner", (75, 20), None),
        ("Угол стены;75x75;толщина 2 см", (), "corner", (75, 20), None),
        ("Temple wall corner;75x75;", WALLS, "corner", (75, 25), None),
        ("Wall corner;75x75;", WALLS, "corner", (75, 10), "straights of its kind differ"),
        ("Wall corner;75x75;", (), "corner", (75, 12.7), "the usual 0.5″"),
        ("Wall corner;75x15;", WALLS, "corner", (75, 15), None),
        ("Wall corner;100x75;", (), "L", (100, 75), None),
        ("Temple wall long;300;", WALLS, "rectangle", (300, 25), None),
        ("Road crossroads;150x150;", ["Road;250x65;"], "crossroads", (150, 65), None),
        ("Road T;150x110;", ["Road;250x65;"], "junction", (150, 65), None),
        ("River T;150x100;", ["River;250x100;"], "junction", (150, 100), None),
        ("Road curve 90;150x150;", ["Road;250x60;"], "bend", (188.5, 60), None),
        ("River bend 180;130x100;", (), "rectangle", (130, 100), "comes in as a straight"),
    ],
)
def test_a_section_takes_its_width_from_its_note_or_the_straights(
    read, row, others, shape, sides, notice
):
    result = read("name;size (mm);notes", row, *others)
    assert (result.pieces[0].shape, mm(*result.pieces[0].sides)) == (shape, sides)
    assert [notice in text for text in notices(result)] == ([True] if notice else [])


def test_the_species_comes_from_its_column_the_name_or_the_type(read):
    rows = "Pine stand,Trees,7x5,", "Tall one,Cedar,2x2,", "Pine,tree,2x2,клён"
    pieces = read("name,type,size,species", *rows).pieces
    assert [piece.as_piece(1).shown_species for piece in pieces] == ["pine", "cedar", "maple"]


@pytest.mark.parametrize("unit", ["in", "cm"])
def test_an_export_comes_back_whatever_its_names_suggest(tmp_path, unit):
    shelf = (
        owned_block("Ox cart", 3, kind="other").shaped("rectangle", 3, 2),
        owned_block("Torii", 3, kind="gate").shaped("rectangle", 3, 2),
        owned_block("Road curve 45", 6, kind="road").shaped("rectangle", 6, 6),
        owned_block("Pond", 6, kind="pond").shaped("rectangle", 6, 4),
        owned_block("Wall", 3, kind="wall").shaped("corner", 3, 0.5),
        owned_block("Wide", 3, kind="river").shaped("crossroads", 4.2, 4),
        owned_block("River bend 45", 3, kind="river").shaped("bend", 6, 6, 30),
        owned_block("Pine", 2, kind="tree").shaped("oval", 2, 2),
        replace(owned_block("Pines", 6, kind="wood").shaped("oval", 6, 4), species="maple"),
    )
    write_terrain_list(path := tmp_path / "out.csv", shelf, unit)
    assert read_terrain_list(path)[:2] == (shelf, ())


def test_a_guess_does_not_overrule_what_is_on_the_shelf(read):
    owned = owned_block("Pond", 6, kind="paddy").shaped("rectangle", 6, 4)
    (outcome,) = import_into((owned,), read("name,size", "Pond,6x4"))
    assert outcome.new == owned


@pytest.mark.parametrize(
    ("line", "name", "quantity", "sides"),
    [
        ("2x Farmhouse 6x4", "Farmhouse", 2, (6, 4)),
        ("6 fences 6 by 1/2", "fences", 6, (6, 0.5)),
        ("Road 12x2.5 x4", "Road", 4, (12, 2.5)),
        ("1. Hut 4 x3", "Hut", 1, (4, 3)),
        ("Hill 10 x 8 x 2", "Hill", 1, (10, 8)),
        ("- Inn (big) (8X6 1/2 in), 2", "Inn (big)", 2, (8, 6.5)),
        ("2 storey inn 8x6", "2 storey inn", 1, (8, 6)),
        ("45 degree river bend 8x4 - 2", "45 degree river bend", 2, (8, 4)),
        ("3 x Barn: 5x3, thatched", "Barn, thatched", 3, (5, 3)),
        ("Hut 4x3 x2 painted", "Hut, painted", 2, (4, 3)),
        ("Hut x2 4x3", "Hut", 2, (4, 3)),
        ("Hut 4 x3 x2.5", "Hut", 1, (4, 3)),
        ("Дом 4х3 - 3 шт, без крыши", "Дом, без крыши", 3, (4, 3)),
        ("Lake 1 x 2 ft", "Lake", 1, (24, 12)),
        ('Pond 6" diameter 2 pcs', "Pond", 2, (6, 6)),
        ("Стена 25,4 на 2,54 см — 8 шт.", "Стена", 8, (10, 1)),
    ],
)
def test_a_list_may_be_plain_lines_with_no_header(read, line, name, quantity, sides):
    (piece,) = read(line).pieces
    assert (piece.name, piece.quantity, piece.sides) == (name, quantity, pytest.approx(sides))


def test_a_plain_line_with_no_size_is_a_title_or_is_reported(read):
    result = read("Sizes in mm", "Hut 100x80", "Oddments x2", "Inn 150x100")
    assert [mm(*piece.sides) for piece in result.pieces] == [(100, 80), (150, 100)]
    assert notices(result)[0].startswith("Line 3: “Oddments x2” is passed over as a note.")


@pytest.mark.parametrize("lines", [["Hut;house;6x4;2"], ["Dear diary", "it rained", "Hut 6x4"]])
def test_cells_with_no_header_and_prose_are_not_taken_for_plain_lines(read, lines):
    with pytest.raises(Refusal) as refused:
        read(*lines)
    assert "No header was found" in explain_all(refused.value)


def test_a_quantity_may_be_a_word_and_a_height_may_not_apply(read):
    result = read("name,size,height,qty", "Hut,6x4,n/a,Two", "Сарай,5x3,нет,три")
    assert [(piece.quantity, piece.height) for piece in result.pieces] == [(2, None), (3, None)]
    assert not result.notices


def test_every_column_of_notes_is_read(read):
    (bend,) = read("name,size,comment,notes", "River bend,8x4,45 degrees,latex").pieces
    assert bend.section.angle == 45


@pytest.mark.parametrize(
    "lines",
    [
        ["Cherry tree x5"],
        ["Hut 6x4", "Trees", "5x Cherry tree"],
        ["name,size", "Hut,6x4", "Cherry tree x5"],
        ["name,length,width,qty", "Cherry tree,,,5"],
    ],
)
def test_a_row_with_a_kind_and_no_size_takes_the_typical_one(read, lines):
    result = read(*lines)
    tree = result.pieces[-1]
    assert (tree.name, tree.kind, tree.quantity) == ("Cherry tree", "tree", 5)
    assert tree.sides == pytest.approx(typical_sides("tree", "oval"), abs=0.05)
    assert "“Cherry tree” has no size, so its kind's typical" in notices(result)[-1]
    assert "Trees" not in [piece.name for piece in result.pieces]


def test_every_kind_has_a_size_to_stand_in_and_an_unknown_thing_has_none(read):
    kinds = [kind for kind in KINDS if kind != "other"]
    result = read("name,type,size", *(f"My {n},{kind}," for n, kind in enumerate(kinds)))
    assert len(result.pieces) == len(kinds)
    assert read("2x Road curve 45").pieces[0].section.angle == 45
    with pytest.raises(Refusal):
        read("name,size,qty", "Oddments,,2")


@pytest.mark.parametrize(
    ("lines", "name", "angle"),
    [
        (["Road curve 45 x2"], "Road curve 45", 45),
        (["Hut 6x4", "Road curve 45 x 2"], "Road curve 45", 45),
        (["River bend 22.5 X2"], "River bend 22.5", 22.5),
        (["Поворот дороги 30 х2"], "Поворот дороги 30", 30),
        (["Wall corner 90 x2"], "Wall corner 90", 90),
        (["name,size", "Road curve 45 x2,6x2"], "Road curve 45", 45),
        (["name,kind,size", "Curve 45 x2,road,"], "Curve 45", 45),
    ],
)
def test_a_bends_angle_and_count_are_not_its_size(read, lines, name, angle):
    bend = read(*lines).pieces[-1]
    assert (bend.name, bend.quantity, bend.section.angle) == (name, 2, angle)
    assert bend.sides[0] < 15


@pytest.mark.parametrize(
    ("line", "sides"),
    [
        ("Road curve 6 x2", (6, 2)),
        ("Road curve 15 x 3", (15, 3)),
        ("Road curve 45 x2 in", (45, 2)),
        ("Road curve 45, 15 x3", (15, 3)),
        ("Road 45 x2", (45, 2)),
        ("Corner house 15 x10", (15, 10)),
    ],
)
def test_other_figures_after_a_name_stay_a_size(read, line, sides):
    (piece,) = read(line).pieces
    assert (piece.quantity, piece.sides) == (1, pytest.approx(sides))


def test_a_typical_size_does_not_replace_a_measured_one(read):
    shelf = read("Cherry tree 3x1").pieces
    (outcome,) = import_into(shelf, read("Cherry tree x5"))
    assert outcome.new == replace(shelf[0], quantity=5)


@pytest.mark.parametrize(
    ("line", "name", "quantity", "sides", "height"),
    [
        ("Two sheds, approx. 4 x 3 in each", "sheds", 2, (4, 3), None),
        ('A belfry (resin) 3x3", 8" high', "belfry (resin)", 1, (3, 3), 8),
        ("belfry, 8 inches tall", "belfry", 1, (3, 3), 8),
        ('eight hedges 6" long and 1" wide', "hedges", 8, (6, 1), None),
        ("I have half a dozen maples on 2in bases", "maples", 6, (2, 2), None),
        ("river - 5 straights 10x4", "river, straights", 5, (10, 4), None),
        ('footbridge 14" long', "footbridge", 1, (14, 6), None),
        ('2 x 6" walls', "walls", 2, (6, 0.5), None),
        ("6 x 4 in barn x2", "barn", 2, (6, 4), None),
        ('wall 6" long 1" wide 2" high', "wall", 1, (6, 1), 2),
        ("3 28mm huts", "28mm huts", 3, (4, 3), None),
        ("•\tCopses 8x6 (three)", "Copses", 3, (8, 6), None),
        ("Boats - 4", "Boats", 4, (4, 1.5), None),
        ("Road curve, 45", "Road curve, 45", 1, (6, 2.5), None),
        ("1) две башни, около 5,08 на 5,08 см, высотой 25,4 см;", "башни", 2, (2, 2), 10),
        ("плетень длиной 25,4 см — 7 шт.", "плетень", 7, (10, 0.25), None),
    ],
)
def test_a_plain_line_gives_up_its_count_and_sizes(read, line, name, quantity, sides, height):
    (piece,) = read(line).pieces
    assert (piece.name, piece.quantity) == (name, quantity)
    assert (*piece.sides, piece.height) == pytest.approx((*sides, height), abs=0.01)


def test_a_plain_line_may_hold_several_pieces(read):
    pieces = read("2 huts, 3 boats and a well", "Inn 8x6 with a well and a cart").pieces
    kinds = [(piece.quantity, piece.kind) for piece in pieces]
    assert kinds == [(2, "farmhouse"), (3, "boat"), (1, "well"), (1, "house")]


@pytest.mark.parametrize(
    "lines",
    [
        ["Streams: 4 straights 12x3, 2 curves, 1 junction"],
        ["Streams", "4 straights 12x3", "2 curves", "junction"],
        ["four streams 12x3", "two curves", "a stream junction"],
        ["ручей: 4 прямых 12х3, 2 поворота и 1 развилка"],
    ],
)
def test_sections_take_their_kind_and_width_from_the_straights(read, lines):
    pieces = read(*lines).pieces
    assert {(piece.kind, round(piece.sides[1], 6)) for piece in pieces} == {("stream", 3)}
    shapes = [(piece.quantity, piece.shape) for piece in pieces]
    assert shapes == [(4, "rectangle"), (2, "bend"), (1, "junction")]


@pytest.mark.parametrize("header", [[], ["name,size"]])
def test_a_name_alone_is_a_piece(read, header):
    pieces = read(*header, "Well", "Hills", "Old knoll", "red torii", "Gatehouse").pieces
    assert [piece.name for piece in pieces] == ["Well", "Old knoll", "red torii", "Gatehouse"]


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("Lanterns", "“Lanterns” has no count or size, so it is read as a heading."),
        ("My temple stuff", "“My temple stuff” is passed over as a note."),
        ("Our table is 6x4 ft", "“Our table is 6x4 ft” is passed over as a note."),
        ("a few barrels", "“few barrels” may hold a count"),
        ("2 hills 6x4 and 9x7", "“hills, 9x7” may hold a count or a size"),
        ("4 x 6in wall", "“4 x 6in” may hold a count"),
        ("hedges 6in x8", "“6in x8” may hold a count"),
    ],
)
def test_what_a_plain_line_leaves_in_doubt_is_reported(read, line, said):
    assert notices(read("Inn 8x6", line, "Barn 5x4"))[0].startswith(f"Line 2: {said}")
