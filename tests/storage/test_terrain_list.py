import csv
import datetime
import io
import zipfile
from contextlib import suppress

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from skirmish_gui.model.basics.faults import Fault, Refusal
from skirmish_gui.model.basics.resources import resource
from skirmish_gui.model.basics.units import LengthFault
from skirmish_gui.model.terrain.collection import OwnedPiece, shape_outline
from skirmish_gui.model.terrain.kinds import AREAS, KINDS
from skirmish_gui.rules.validity import ValidityFault, piece_fault
from skirmish_gui.storage.files import FileFault
from skirmish_gui.storage.terrain_list import TerrainList, read_terrain_list, write_terrain_list
from skirmish_gui.storage.terrain_list.faults import ListFault
from skirmish_gui.text.words.faults import explain, explain_all
from skirmish_gui.text.words.names import isolated

HEADER = "name,kind,length,width,quantity\n"
CLEAN = HEADER + "Hut,house,6.5,4,2\nЁлки,wood,10,5,1\n"
ROWS = [HEADER.strip().split(","), ["Hut", "house", 6.5, 4, 2], ["Ёлки", "wood", 10, 5, 1]]


def owned(name="Hut", kind="house", length=6.5, width=4, quantity=2, shape="rectangle"):
    outline, areas = shape_outline(shape, length, width), KINDS[kind].areas
    return OwnedPiece(
        name=name, kind=kind, quantity=quantity, shape=shape, outline=outline, areas=areas
    )


SHELF = (owned(), owned("Ёлки", "wood", 10, 5, 1, "oval"))


def workbook(*sheets, edit=lambda sheet: None):
    book = openpyxl.Workbook()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    edit(sheet)
    book.save(data := io.BytesIO())
    return data.getvalue()


def open_document(rows):
    """An ods file around the XML of its rows."""
    space = "urn:oasis:names:tc:opendocument:xmlns"
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr(
            "content.xml",
            f'<office:document-content xmlns:office="{space}:office:1.0" '
            f'xmlns:table="{space}:table:1.0" xmlns:text="{space}:text:1.0">'
            f'<table:table table:name="Shelf">{rows}</table:table></office:document-content>',
        )
    return data.getvalue()


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    return tmp_path_factory.mktemp("lists") / "shelf.csv"


@pytest.fixture(scope="module")
def read(path):
    def read(content, **options):
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_terrain_list(path, **options)

    return read


def told(fault):
    """The line and the innermost cause, once every sentence on the way has taken its facts."""
    line = None
    while True:
        fault.cause.value.format(**fault.facts)
        line = fault.facts.get("line", line)
        if not isinstance(fault.facts.get("fault"), Fault):
            return line, fault.cause
        fault = fault.facts["fault"]


@pytest.fixture(scope="module")
def refused(read, path):
    def refused(content, **options):
        with pytest.raises(Refusal) as caught:
            read(content, **options)
        assert {fault.facts["path"] for fault in caught.value.faults} == {path}
        return [told(fault) for fault in caught.value.faults]

    return refused


AS_PEOPLE_SAVE_IT = {
    "clean": CLEAN,
    "semicolons": CLEAN.replace(",", ";").replace(".", ","),
    "tabs in UTF-16": CLEAN.replace(",", "\t").encode("utf-16"),
    "BOM and sep": "\ufeffsep=;\n" + CLEAN.replace(",", ";"),
    "old Mac": CLEAN.replace("\n", "\r"),
    "title": "Our 28 mm terrain, by name\n\n" + CLEAN,
    "blanks": "".join(f",{line},,\n,,,,,,,\n\n" for line in CLEAN.splitlines()),
    "spaces": CLEAN.replace(",", " ,\xa0 "),
    "trailing commas": HEADER + "Hut,house,6.5,4,2,\nЁлки,wood,10,5,1,\n",
    "totals": CLEAN + "Total,,16.5,9,3\n,Итого:,,,3\n",
    "dashes": CLEAN.replace("Hut", "--,--,-,-,\nHut"),
    "header again": CLEAN.replace("Ёлки", HEADER + "Ёлки"),
    "reordered": "QTY,Notes,WIDTH,Kinds,Lengths,Name,Size\n"
    '2 pcs,"red,\nnew",6.5,HOUSES,4,Hut,large\n,,5,Woods,10,Ёлки,large',
    "Russian": "№;Название;Тип;Длина, см;Ширина, см;Кол-во, шт.;Ед. изм.\n"
    "1;Hut;Дома;16,51;10,16;2;шт\n2;Ёлки;лес;25,4;12,7;1,0;шт",
    "header unit": "name,kind,length_mm,width,qty\nHut,house,165.1,101.6,2\nЁлки,wood,254,5in,1",
    "unit row": HEADER + ",,(cm),(in),\nHut,house,16.51,4,2\nЁлки,wood,25.4,5,1",
    "unit column": "name,kind,length,width,qty,unit\nHut,house,16.51,10.16,2,CM\nЁлки,wood,10,5,1,",
    "cell units": HEADER + 'Hut,house,6 1/2",4",x2\nЁлки,wood,"25,4 см",127mm,1',
    "one size column": "name,kind,size,qty\nHut,house,6½ x 4,2\nЁлки,wood,25.4×12.7 cm,1",
    "width and depth": CLEAN.replace("length,width", "width,depth"),
    "xlsx": workbook(ROWS),
    "xlsx with a cover": workbook([["Our club"]], [["Shelf"], [], *([None, *r] for r in ROWS)]),
    "ods": open_document(
        "".join(
            "<table:table-row>"
            + "".join(
                f'<table:table-cell office:value-type="string"><text:p>{cell}</text:p>'
                "</table:table-cell>"
                for cell in row
            )
            + "</table:table-row>"
            for row in ROWS
        )
    ),
}


@pytest.mark.parametrize("form", AS_PEOPLE_SAVE_IT)
def test_lists_as_people_save_them_read_like_a_clean_one(read, form):
    result = read(AS_PEOPLE_SAVE_IT[form])
    assert (result.pieces, result.notices) == (SHELF, ())


NAMES = {
    "cp1251": "Дом|Рис|Ёж|ЛЕС|Ёлки|Мост|Пруд|Стена №2|Холм «Фудзи»|Бамбук – 1|Tea дом|У реки",
    "cp1252": "Café|Forêt|Größe|Río|Smith’s|“Old” wall|Wall 6½|Maison à thé|Estação|£5 hut",
    "koi8-r": "Дом|Чайный домик|Мост|Стена|Бамбуковая роща",
    "cp1250": "Świątynia|Żółty dom|Łąka|Wzgórze|Pole ryżowe",
    "cp932": "茶屋|神社|鳥居|かやぶきの家|竹林",
}


def list_of(*names):
    return HEADER + "".join(f"{name},house,6,4,1\r\n" for name in names)


def names_in(result):
    return [piece.name for piece in result.pieces]


@pytest.mark.parametrize("code_page", NAMES)
def test_a_shelf_of_names_is_enough_to_guess_the_encoding(read, code_page):
    names = NAMES[code_page].split("|")
    assert names_in(read(list_of(*names).encode(code_page))) == names


@pytest.mark.parametrize(
    ("code_page", "name"), [(page, name) for page in NAMES for name in NAMES[page].split("|")]
)
def test_a_guess_is_named_beside_its_result_and_can_be_overruled(read, code_page, name):
    data = list_of(name, "Hut").encode(code_page)
    guessed = read(data)
    (notice,) = map(explain, guessed.notices)
    assert guessed.guessed_encoding in notice
    assert notice.endswith(f"names: {isolated(guessed.pieces[0].name)}")
    chosen = read(data, encoding=code_page)
    assert (names_in(chosen), chosen.notices, chosen.guessed_encoding) == ([name, "Hut"], (), None)


@pytest.mark.parametrize("encoding", ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le"])
def test_unicode_is_no_guess(read, encoding):
    name = "Hut" if encoding == "ascii" else "Maison à thé"
    result = read(list_of(name).encode(encoding))
    assert (names_in(result), result.notices, result.guessed_encoding) == ([name], (), None)


def test_the_only_foreign_name_may_stand_at_the_end_of_a_long_list(read):
    names = [*(f"{'Hut' * 60} {number}" for number in range(1200)), "Дом"]
    assert names_in(read(list_of(*names))) == names


def test_the_guess_is_named_however_many_notices_there_are(read):
    rows = "".join(f"Чайный домик {number},house,6,4cm\n" for number in range(30))
    first, *others = read((HEADER + rows).encode("cp1251")).notices
    assert "1251 was guessed. Check these names: Чайный домик 0, " in explain(first)
    assert explain(first).endswith("Чайный домик 19, …")
    assert others[-1].facts == {"count": 10}


def test_a_refusal_names_the_guess_but_not_a_chosen_encoding(read):
    data = "Название;Вид;Длина\nЧайный домик;дом;6".encode("cp1251")
    with pytest.raises(Refusal) as guessed:
        read(data)
    assert guessed.value.faults[-1].cause is ListFault.GUESSED_ENCODING
    assert "1251 was guessed" in explain_all(guessed.value)
    with pytest.raises(Refusal) as chosen:
        read(data, encoding="cp1251")
    assert [told(fault) for fault in chosen.value.faults] == [(1, ListFault.MISSING_COLUMNS)]


@pytest.mark.parametrize(
    ("encoding", "cause"),
    [
        ("nonsense", ListFault.UNKNOWN_ENCODING),
        ("hex", ListFault.UNKNOWN_ENCODING),
        ("", ListFault.UNKNOWN_ENCODING),
        ("utf-8", ListFault.WRONG_ENCODING),
    ],
)
def test_an_encoding_that_cannot_serve_is_refused(refused, encoding, cause):
    assert refused(CLEAN.encode("cp1251"), encoding=encoding) == [(None, cause)]


def test_utf_8_may_be_chosen_for_a_file_with_a_byte_order_mark(read):
    data = CLEAN.replace("name", '"name (ours, theirs)"').encode("utf-8-sig")
    assert read(data, encoding="utf-8").pieces == SHELF


@pytest.mark.parametrize(
    "words",
    [
        "houses,walls,gardens,fields,streams,paddies,farmhouses,woods,marshes,hills,rivers,"
        "shrines,rock,roads,bridges,fords,torii,fences,ponds,bamboos,tree,graves,lanterns,wells,gates,"
        "towers,ruins,carts,bales,boats,jetties,other",
        "дома,стены,сады,поля,ручьи,рисовые грядки,крестьянские домики,леса,болота,холмы,реки,"
        "святилища,скалы,дороги,мосты,броды,тории,заборы,"
        "пруды,бамбук,сакура,могилы,фонари,колодцы,ворота,башни,руины,телеги,тюки,лодки,причалы,прочее",
        "Дом,Стена,Сад,Поле,Ручей,Рисовая грядка,Крестьянский домик,Лес,Болото,Холм,Река,"
        "Святилище,Камни,Дорога,Мост,Брод,Тории,Забор,"
        "Пруд,Бамбук,Дерево,Кладбище,Фонарь,Колодец,Ворота,"
        "Башня,Руины,Телега,Тюки и ящики,Лодка,Причал,Другое",
    ],
)
def test_every_kind_is_known_and_brings_its_areas(read, words):
    pieces, notices, *_ = read(HEADER + "".join(f",{word},6,4\n" for word in words.split(",")))
    expected = [(name, kind.owned_areas) for name, kind in KINDS.items()]
    assert [(p.kind, p.areas) for p in pieces] == expected
    assert notices == ()


@pytest.mark.parametrize(
    ("content", "pieces", "notice"),
    [
        (HEADER + "Oni,demon,6.5,4,2", (owned("Oni", "other"),), (2, ListFault.UNKNOWN_KIND)),
        (HEADER + "Oni,,6.5,4,2", (owned("Oni", "other"),), (2, ListFault.NO_KIND)),
        (HEADER + "Hut,house,16.51cm,4,2", (owned(),), (2, ListFault.BARE_SIDE)),
        (CLEAN + "Counted in May", SHELF, (4, ListFault.NOT_A_PIECE)),
        (
            f"Our shelf, cm\n{HEADER}Hut,house,16.51,10.16,2",
            (owned(),),
            (1, ListFault.UNIT_FROM_NOTE),
        ),
        (
            "name,kind,length,width,quantiy\nHut,house,6.5,4,2",
            (owned(quantity=1),),
            (None, ListFault.NO_QUANTITIES),
        ),
        (
            "name,kind,length,width,qty,shape\nHut,house,6.5,4,2,star",
            (owned(),),
            (2, ListFault.UNKNOWN_SHAPE),
        ),
        (
            "name,kind,length,width,qty,areas\nHut,house,6.5,4,2,coast",
            (owned(),),
            (2, ListFault.UNKNOWN_AREA),
        ),
        (CLEAN.replace("length", "length (shaku)"), SHELF, (None, ListFault.UNKNOWN_UNIT)),
        (workbook(ROWS, ROWS[:2]), SHELF, (None, ListFault.OTHER_SHEET)),
    ],
    ids=lambda value: value[1].name if isinstance(value[-1], ListFault) else "",
)
def test_what_was_assumed_gets_a_notice(read, content, pieces, notice):
    result = read(content)
    assert result.pieces == pieces
    assert [told(fault) for fault in result.notices] == [notice]


def test_a_merged_kind_serves_each_of_its_rows(read):
    data = workbook(ROWS, edit=lambda sheet: sheet.merge_cells("B2:B3"))
    assert [piece.kind for piece in read(data).pieces] == ["house", "house"]


def test_the_callers_unit_serves_only_bare_numbers(read):
    assert read(HEADER + "Hut,house,16.51,10.16,2", unit="cm").pieces == (owned(),)
    assert read(CLEAN.replace("length", "length (in)"), unit="cm").pieces == SHELF


@pytest.mark.parametrize(
    ("content", "assumed"),
    [
        (CLEAN, True),
        (HEADER + "Hut,house,6in,4in\nWall,wall,6in,1\nInn,house,6in,4in", True),
        ("name,kind,size\nHut,house,6x4", True),
        ("name,kind,size\nHut,house,6x4 in", False),
        (HEADER + "Hut,house,6in,4in", False),
        ("name,kind,length,width,unit\nHut,house,6,4,in", False),
        (CLEAN.replace("length", "length (in)"), False),
        ("Sizes in inches\n" + CLEAN, False),
    ],
)
def test_the_list_tells_whether_a_unit_was_assumed(read, content, assumed):
    assert read(content).assumed_unit is assumed


def test_formatting_far_from_the_list_does_not_count_as_cells(read):
    def format_far_away(sheet):
        sheet.cell(10**6, 16_000).number_format = "0.00"

    assert read(workbook(ROWS, edit=format_far_away)).pieces == SHELF


@pytest.mark.parametrize("form", ["xlsx", "ods"])
def test_a_stray_cell_is_refused_before_calamine_reserves_room_for_it(refused, monkeypatch, form):
    monkeypatch.delattr("skirmish_gui.storage.terrain_list.workbook.CalamineWorkbook")
    stray = workbook(ROWS, edit=lambda sheet: sheet.cell(60_000, 1_000, "x"))
    data = stray if form == "xlsx" else open_document(REPEATED)
    assert refused(data) == [(None, ListFault.SHEET_TOO_LARGE)]


def test_rows_of_one_name_stay_apart(read):
    pieces, notices, *_ = read(HEADER + "Hut,house,6,4,1\nHut,house,5,4,2\nHut (2),house,3,3,3")
    assert [(p.name, p.quantity) for p in pieces] == [("Hut", 1), ("Hut (3)", 2), ("Hut (2)", 3)]
    assert [told(notice) for notice in notices] == [(3, ListFault.RENAMED)]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("Hut,house,six,4", LengthFault.NOT_A_LENGTH),
        ("Hut,house,-6,4", LengthFault.NOT_A_LENGTH),
        ('Hut,house,"1,200 mm",4', LengthFault.AMBIGUOUS_NUMBER),
        ("Hut,house,6", ListFault.EMPTY_CELL),
        ("Total ruin,pagoda,,4", ListFault.EMPTY_CELL),
        ("Hut,house,0,4", ListFault.SIDE_LIMITS),
        ("Hut,house,45000,4", ListFault.SIDE_LIMITS),
        ("Hut,house,6,02-Jan", ListFault.DATE),
        ("Hut,house,06.май,4", ListFault.DATE),
        ("Hut,house,6,4,1.5", ListFault.BAD_QUANTITY),
        ("Hut,house,6,4,1.000", ListFault.BAD_QUANTITY),
        ("Hut,house,6,4,1,yards", ListFault.BAD_UNIT),
        ("Hut,house,6,4,1,cm", ListFault.UNITS_CONFLICT),
        ("Hut,house,6,5,4,1,,", ListFault.SPLIT_NUMBER),
        ("Hut;house;6;4", ListFault.BROKEN_ROW),
        ('"Hut,house,6,4', ListFault.BROKEN_ROW),
        (",,6,4", ListFault.NO_NAME),
        ("H" * 300 + ",house,6,4", ListFault.NAME_TOO_LONG),
        ("Hut,house,6,4,1,,(0 0) (6 0)", ListFault.BAD_OUTLINE),
        ("Hut,house,6,4,1,,(0 0) (6 4) (6 0) (0 4)", ValidityFault.SELF_CROSSING),
        ("Hut,house,6,4,1,,(0 0) (7 0) (7 4) (0 4)", ListFault.OUTLINE_DIFFERS),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_bad_row_is_named_by_line_and_cause(refused, row, cause):
    header = "Shelf\nname,kind,length (in),width,quantity,unit,outline\n\n"
    assert refused(f'{header}"Two\nlines",wall,6,1\n{row}\nWall,wall,6,1\n') == [(6, cause)]


def test_a_spreadsheets_dates_and_errors_are_named_by_its_own_row(refused):
    rows = [[], ROWS[0], ["A", "wall", 6, datetime.date(2024, 1, 2)], ["B", "wall", 6, 1, "#REF!"]]
    assert refused(workbook(rows)) == [(3, ListFault.DATE), (4, ListFault.BAD_QUANTITY)]


def test_many_bad_rows_are_cut_short(refused):
    faults = refused(HEADER + "Hut,house,?,4\n" * 30)
    assert [line for line, _ in faults[:-1]] == list(range(2, 22))
    assert faults[-1] == (None, ListFault.MORE)


def zip_bomb():
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, True, 1) as archive:
        archive.writestr("xl/sharedStrings.xml", bytes(50_000_001))
    return data.getvalue()


REPEATED = (
    '<table:table-row table:number-rows-repeated="100000"><table:table-cell '
    'table:number-columns-repeated="900" office:value-type="float" office:value="1"/>'
    "</table:table-row>"
)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: "Dear diary, no list", ListFault.NO_HEADER),
        (lambda: "name,kind,length\nHut,house,6", ListFault.MISSING_COLUMNS),
        (lambda: "name,kind,length,width,length\n", ListFault.COLUMN_TWICE),
        (lambda: "Имя,Вид,Длина, см,Ширина, см,Шт\nДом,дом,15,10,2", ListFault.SPLIT_TITLE),
        (lambda: b"\x89PNG\r\n\x1a\n\0\0\0\r", ListFault.UNREADABLE),
        (lambda: workbook(ROWS)[:900], ListFault.UNREADABLE),
        (lambda: b"x" * 20_000_001, FileFault.TOO_LARGE),
        (lambda: HEADER + "Hut,house,6,4\n" * 10_001, ListFault.TOO_MANY_ROWS),
        (zip_bomb, ListFault.UNPACKS_TOO_LARGE),
        (
            lambda: workbook(ROWS, edit=lambda s: s.cell(10**6, 16_000, 1)),
            ListFault.SHEET_TOO_LARGE,
        ),
    ],
)
def test_a_file_that_is_no_list_or_past_a_limit_is_refused(refused, make, cause):
    assert [cause for _, cause in refused(make())] == [cause]


def test_the_example_shelf_can_furnish_every_area():
    pieces, notices, *_ = read_terrain_list(resource("examples", "club-shelf.csv"))
    assert notices == ()
    for area in AREAS:
        dealt = [piece for piece in pieces if area in piece.areas]
        assert sum(piece.quantity for piece in dealt) >= 8
        assert {piece.size_at(1) for piece in dealt} == {"small", "large"}


@pytest.mark.parametrize("decimal_comma", [False, True])
@pytest.mark.parametrize("unit", ["in", "cm"])
@given(
    name=st.text(st.characters(codec="utf-8", exclude_characters="\0"), min_size=1, max_size=12),
    length=st.floats(0.1, 200),
    shape=st.sampled_from(["rectangle", "oval", "L"]),
    areas=st.lists(st.sampled_from(AREAS), unique=True).map(tuple),
)
def test_an_exported_list_reads_back_equal(path, unit, decimal_comma, name, length, shape, areas):
    pond = replace(
        owned("Пруд у старого храма", "other", quantity=0, shape="outline"),
        outline=((-2.0, 0.0), (4.25, -1 / 3), (3.0, 1e-05), (0.5, 3.0)),
    )
    shelf = (replace(owned(name, "house", length, 4, 3, shape), areas=areas), pond)
    write_terrain_list(path, shelf, unit, decimal_comma=decimal_comma)
    assert read_terrain_list(path)._replace(said={}) == TerrainList(shelf, ())


def test_names_stay_text_in_a_spreadsheet_and_come_back_unchanged(path):
    guarded = ["=1+1", "+x", "-x", "@x", "\t=x", "'=1+1", "007", "1/2", "1e5", "TRUE", "3 March"]
    plain = ["'quoted", "Total", "name", 'The 6" wall; old, red', "Дом", "2 huts"]
    shelf = tuple(owned(name) for name in guarded + plain)
    write_terrain_list(path, shelf, "cm")
    assert path.read_bytes().startswith(b"\xef\xbb\xbfname,kind,length,width,")
    rows = list(csv.reader(io.StringIO(path.read_text("utf-8-sig"))))[1:]
    assert [row[0] for row in rows] == ["'" + name for name in guarded] + plain
    assert rows[0][1:] == ["house", "16.51", "10.16", "2", "rectangle", "cm", "urban", ""]
    assert read_terrain_list(path).pieces == shelf


def test_an_empty_shelf_reads_back_empty(path):
    write_terrain_list(path, (), "in")
    pieces, notices, *_ = read_terrain_list(path)
    assert (pieces, [told(notice) for notice in notices]) == ((), [(None, ListFault.NO_PIECES)])


SCRAPS = [*",;\t\"\n\r\0 019./x()'", "cm", "size", "outline", "unit", "total", "é", "(1 2)", HEADER]
SEEDS = [form if isinstance(form, bytes) else form.encode() for form in AS_PEOPLE_SAVE_IT.values()]
scraps = st.binary(max_size=3) | st.sampled_from(SCRAPS).map(str.encode)


@given(st.sampled_from(SEEDS), st.lists(st.tuples(st.floats(0, 1), st.integers(0, 6), scraps)))
def test_a_damaged_list_gives_sound_pieces_or_a_refusal(read, data, edits):
    for where, cut, scrap in edits:
        at = int(where * len(data))
        data = data[:at] + scrap + data[at + cut :]
    with suppress(Refusal):
        pieces = read(data).pieces
        assert len({piece.name for piece in pieces}) == len(pieces)
        assert not any(piece_fault(piece.as_piece(1)) for piece in pieces)


def test_heights_are_read_in_the_unit_of_the_sides_and_survive_a_round_trip(tmp_path):
    path = tmp_path / "shelf.csv"
    path.write_text(
        "name,kind,length,width,Height\nKeep,house,10 cm,8 cm,12.7\nInn,house,5,4,90 mm\n"
        "Barn,house,5,4,two storeys\nHut,house,4,3,\n",
        encoding="utf-8",
    )
    read = read_terrain_list(path)
    assert [piece.height for piece in read.pieces] == [
        5,
        pytest.approx(3.543, abs=0.001),
        None,
        None,
    ]
    assert read.pieces[0].as_piece(1).standing_height == 5
    write_terrain_list(path, read.pieces, "cm")
    assert read_terrain_list(path).pieces == read.pieces
