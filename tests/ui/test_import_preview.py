import codecs

import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from skirmish_gui.drawing.theme import LIGHT
from skirmish_gui.storage.terrain_list import read_terrain_list
from skirmish_gui.ui.core.preferences import UNIT, Preferences
from skirmish_gui.ui.library import import_listing, import_preview
from skirmish_gui.ui.library.import_preview import ImportPreview
from tests.builders import owned_block
from tests.driver import click, pick, settle, type_into, words

HEADER = "name,kind,length,width,quantity\n"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "shelf.csv"


@pytest.fixture
def preview(qtbot, path):
    qtbot.addWidget(parent := QWidget())

    def preview(text, encoding="utf-8", unit="in", shelf=()):
        path.write_bytes(text.encode(encoding))
        preferences = Preferences()
        preferences[UNIT] = unit
        dialog = ImportPreview(parent, preferences, LIGHT, path, shelf)
        dialog.show()
        settle()
        return dialog

    return preview


def rows(dialog):
    model = dialog.listing.model()
    return [[model.index(r, c).data() for c in range(4)] for r in range(model.rowCount())]


def test_a_list_that_leaves_nothing_open_shows_only_its_pieces_and_notices(preview):
    dialog = preview(HEADER + "Hut,house,6in,4in,2\nOni,demon,2in,1in,1")
    assert rows(dialog) == [["Hut", "House", "6 × 4″", "2"], ["Oni", "Other", "2 × 1″", "1"]]
    assert words(dialog).splitlines()[:2] == ["shelf.csv", "3 pieces"]
    assert "Line 3: The kind “demon” is not known, so it comes in as “other”." in words(dialog)
    assert not dialog.unit_choice.isVisible() and not dialog.encoding_choice.isVisible()
    assert dialog.details.name.text() == "Oni"


def test_bare_numbers_are_inches_in_a_metric_window_until_the_user_says_otherwise(preview, path):
    dialog = preview(HEADER + "Hut,house,10,5,1", unit="cm")
    assert dialog.pieces == read_terrain_list(path).pieces
    assert dialog.unit_choice.isVisible()
    assert (dialog.unit_choice.currentText(), rows(dialog)[0][2]) == ("Inches", "25.4 × 12.7 cm")
    pick(dialog.unit_choice, "Centimetres")
    assert rows(dialog)[0][2] == "10 × 5 cm"
    assert dialog.pieces == read_terrain_list(path, "cm").pieces


def test_a_list_that_is_too_large_in_inches_can_be_read_in_millimetres(preview):
    dialog = preview(HEADER + "Hill,hill,254,127,1")
    assert "outside the limits" in words(dialog)
    assert dialog.unit_choice.isVisible()
    assert not dialog.accept_button.isEnabled()
    pick(dialog.unit_choice, "Millimetres")
    assert rows(dialog) == [["Hill", "Hill, round", "10 × 5″", "1"]]
    assert dialog.listing.isVisible() and dialog.accept_button.isEnabled()
    assert "outside the limits" not in words(dialog)


def test_the_guessed_encoding_is_named_and_another_rereads_the_names(preview):
    dialog = preview(HEADER + "Чайный домик,house,6,4,1", "cp1251")
    assert dialog.encoding_choice.isVisible()
    assert dialog.encoding_choice.currentText() == "Cyrillic (Windows-1251)"
    pick(dialog.encoding_choice, "Windows-1252")
    assert rows(dialog)[0][0] == dialog.pieces[0].name == "×àéíûé äîìèê"
    pick(dialog.encoding_choice, "UTF-8")
    assert "cannot be read as utf-8" in words(dialog)
    assert not dialog.accept_button.isEnabled()
    assert dialog.encoding_choice.isVisible()


def test_a_list_that_a_wrong_guess_had_refused_can_be_rescued(preview, monkeypatch):
    monkeypatch.setattr("chardet.detect", lambda *_, **__: {"encoding": "ISO-8859-15"})
    dialog = preview("Имя;Вид;Длина;Ширина\nДом;дом;6;4", "koi8-r")
    assert "No header was found" in words(dialog)
    assert dialog.encoding_choice.isVisible()
    assert dialog.encoding_choice.currentText() == "ISO-8859-15"
    pick(dialog.encoding_choice, "KOI8-R")
    assert rows(dialog) == [["Дом", "House", "6 × 4″", "1"]]


def test_a_name_that_the_guess_may_have_garbled_is_scrolled_into_view(preview):
    huts = "".join(f"Hut {number},house,6,4,1\n" for number in range(100))
    listing = preview(HEADER + huts + "Café,house,6,4,1", "cp1252").listing
    assert listing.viewport().rect().contains(listing.visualRect(listing.model().index(100, 0)))


def test_every_encoding_on_offer_goes_by_pythons_own_name():
    offered = list(import_preview._encoding_names())
    assert [codecs.lookup(codec).name for codec in offered] == offered


def changes(dialog):
    model = dialog.listing.model()
    return [(model.index(r, 0).data(), model.index(r, 4).data()) for r in range(model.rowCount())]


def test_each_change_is_shown_from_old_to_new_and_removals_come_first(preview):
    shelf = tuple(owned_block(name, 3) for name in ("Inn", "Hut", "Barn"))
    dialog = preview(HEADER + "Wall,wall,6,1\nInn,house,3,2\nHut,house,6,4,2", shelf=shelf)
    expected = [
        ("Hut", "Owned: 1 → 2\nSize: 3 × 2″ → 6 × 4″"),
        ("Wall", "New"),
        ("Inn", "No change"),
    ]
    assert changes(dialog) == expected
    assert [piece.name for piece in dialog.pieces] == ["Inn", "Hut", "Barn", "Wall"]
    pick(dialog.mode_choice, "Replace")
    assert changes(dialog) == [("Barn", "Removed"), *expected]
    assert "Removes 1 piece" in words(dialog)
    assert [piece.name for piece in dialog.pieces] == ["Inn", "Hut", "Wall"]


def test_every_field_that_a_list_can_change_is_shown(preview):
    header = "name,kind,length,width,shape,angle,areas,sight,going,height\n"
    hut = owned_block("Hut", 6, areas=("urban",))
    dialog = preview(header + "Hut,road,6,2,bend,45,wild,clear,open,1", shelf=(hut,))
    assert changes(dialog)[0][1].splitlines() == [
        "Kind: House → Road",
        "Dealt in: urban → wild",
        "Footprint: Rectangle → Section: a bend, 45°",
        "Height: as its kind → 1″",
        "Sight: as its kind → clear",
        "Going: as its kind → open",
    ]


def test_a_traced_footprint_gives_way_only_when_the_user_says_so(preview):
    hut = replace(owned_block("Hut", 5), shape="outline", photo="a photograph")
    dialog = preview(HEADER + "Hut,house,6,4", shelf=(hut,))
    assert changes(dialog) == [("Hut", "Keeps its traced footprint; the list says 6 × 4″")]
    assert dialog.pieces == (hut,)
    dialog.untrace.click()
    assert changes(dialog) == [("Hut", "Footprint: Outline → Rectangle\nSize: 5 × 2″ → 6 × 4″")]
    assert (dialog.pieces[0].sides, dialog.pieces[0].photo) == ((6, 4), hut.photo)


def test_only_the_rows_in_view_are_worded(preview, monkeypatch):
    worded = set()
    monkeypatch.setattr(import_listing, "by", lambda length, *_: worded.add(length))
    preview(HEADER + "".join(f"Hut {n},house,{2 + n / 100},1\n" for n in range(1000)))
    assert 0 < len(worded) < 50


def select(dialog, *numbers):
    listing, held = dialog.listing, Qt.KeyboardModifier.NoModifier
    for number in numbers:
        spot = listing.visualRect(listing.model().index(number, 0)).center()
        QTest.mouseClick(listing.viewport(), Qt.MouseButton.LeftButton, held, spot)
        held = Qt.KeyboardModifier.ControlModifier
    settle()


def test_several_rows_are_corrected_at_once_and_that_is_undone(preview):
    dialog = preview("name,size\nAlpha,6x4\nHut,4x3\nBeta,8x5")
    select(dialog, 0, 2)
    pick(dialog.details.kind, "Hill")
    assert [row[1] for row in rows(dialog)] == ["Hill, round", "Farmhouse", "Hill, round"]
    assert [piece.kind for piece in dialog.pieces] == ["hill", "farmhouse", "hill"]
    QTest.keySequence(dialog.listing, "Ctrl+Z")
    assert [row[1] for row in rows(dialog)] == ["Other", "Farmhouse", "Other"]
    assert not dialog.unsaved_question()


def test_corrections_outlast_another_unit_and_a_wrong_one_in_between(preview):
    dialog = preview("name,size\nRoad A,20x5\nRoad B,30x5\nHut,10x5")
    select(dialog, 0, 1)
    pick(dialog.details.shape, "a bend")
    dialog.details.angle.setValue(30)
    select(dialog, 2)
    type_into(dialog.details.sides.first, "7 in")
    type_into(dialog.details.name, "Inn")
    pick(dialog.unit_choice, "Millimetres")
    pick(dialog.unit_choice, "Centimetres")
    assert rows(dialog) == [
        ["Road A", "Road, bend 30°", "7.9 × 2″", "1"],
        ["Road B", "Road, bend 30°", "11.8 × 2″", "1"],
        ["Inn", "Farmhouse", "7 × 5″", "1"],
    ]
    assert dialog.unsaved_question()


def test_a_correction_shows_as_a_change_and_no_row_moves(preview):
    shelf = tuple(owned_block(name, 3) for name in ("Barn", "Inn"))
    dialog = preview(HEADER + "Wall,wall,6,1\nInn,house,3,2", shelf=shelf)
    select(dialog, 1)
    dialog.details.quantity.setValue(4)
    assert changes(dialog) == [("Wall", "New"), ("Inn", "Owned: 1 → 4")]
    assert "5 pieces" in words(dialog)
    pick(dialog.mode_choice, "Replace")
    assert [(piece.name, piece.quantity) for piece in dialog.pieces] == [("Inn", 4), ("Wall", 1)]


def test_enter_ends_a_correction_and_a_refused_one_stops_the_import(preview):
    dialog = preview(HEADER + "Hut,house,6,4\nInn,house,3,2")
    dialog.activateWindow()
    type_into(dialog.details.name, "Shop", then=Qt.Key.Key_Return)
    assert dialog.isVisible() and rows(dialog)[0][0] == "Shop"
    type_into(dialog.details.name, "Inn")
    click(dialog.accept_button)
    assert dialog.isVisible() and "Inn" in dialog.problem.text()
