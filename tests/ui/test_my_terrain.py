"""My terrain as pictures to tick, by pointer and by keyboard."""

from pathlib import Path

import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from skirmish_gui.model.terrain.typical import TYPICAL_PIECES, TYPICAL_SETS
from skirmish_gui.storage.user_data import TerrainEdits, UserData
from skirmish_gui.text.words.language import use_language
from skirmish_gui.ui.core.preferences import UNIT
from skirmish_gui.ui.library import shelf_grid
from skirmish_gui.ui.library.collection_dialog import CollectionDialog
from skirmish_gui.ui.library.shelf_cards import name_of, parts_of
from tests.builders import owned_block
from tests.driver import LEFT, PLAIN, click, pick, settle, type_into, words

CONTROL = Qt.KeyboardModifier.ControlModifier
INN = owned_block("Inn", 7, 5, quantity=2)
MILL = owned_block("Mill", 5, 4, "farmhouse")
COPSE = owned_block("Copse", 6, 4, "wood")
CUPBOARD = {
    "Hut": 1, "Barn": 1, "Cottage": 2, "Large farmhouse": 1, "Samurai house": 1, "Tea house": 1,
    "Storehouse": 1, "Small shrine": 1, "Watchtower": 1, "Torii": 2, "Arched bridge": 1,
    "Wall, straight": 8, "Wall, short": 2, "Wall, corner": 4, "Gatehouse": 1, "Fence, straight": 8,
    "River, long": 3, "River, bend": 2, "Road, long": 4, "Road, bend": 2, "Road, junction": 1,
    "Road, crossroads": 1, "Rice paddy": 3, "Vegetable patch": 1, "Cherry tree": 5,
    "Small wood": 2, "Bamboo stand": 3, "Stone lantern": 4, "Well": 1, "Cart": 1, "Rice bales": 3,
    "Large hill": 1,
}  # fmt: skip


class Shelf:
    """Works the open dialog as a user does, and counts the clicks."""

    def __init__(self, app, edits=None):
        self.app, self.clicks = app, 0
        self.dialog = CollectionDialog(app.window, app.workspace, edits)
        self.view, self.details = self.dialog.shelf, self.dialog.details
        self.dialog.show()
        self.dialog.activateWindow()
        settle()

    def names(self):
        return [name_of(row) for row in self.view.rows if not isinstance(row, str)]

    def counts(self):
        return {owned.name: owned.quantity for owned in self.dialog.pieces}

    def cell(self, name):
        labels = [None if isinstance(row, str) else name_of(row) for row in self.view.rows]
        self.view.scrollToItem(item := self.view.item(labels.index(name)))
        return self.view.visualItemRect(item)

    def spot(self, name, part):
        return self.view.viewport().mapTo(self.dialog, parts_of(self.cell(name))[part].center())

    def click(self, name, part="picture", held=PLAIN):
        self.clicks += 1
        QTest.mouseClick(self.dialog.windowHandle(), LEFT, held, self.spot(name, part))
        settle()

    def double_click(self, name, part):
        QTest.mouseDClick(self.dialog.windowHandle(), LEFT, PLAIN, self.spot(name, part))
        settle()

    def keys(self, *sequences):
        self.dialog.activateWindow()  # With no screen, a tooltip would take the keys.
        settle()
        self.app.key(*sequences, window=self.dialog)

    def type(self, text):
        QTest.keyClicks(self.dialog.focusWidget(), text)
        self.keys("Return")

    def save(self):
        self.clicks += 1
        click(self.dialog.accept_button)
        return {owned.name: owned for owned in self.app.workspace.shelf()}


@pytest.fixture
def opened(app):
    shelves = []

    def open_with(*pieces, edits=None):
        if pieces:
            app.workspace.user_data.collection.save(pieces)
        shelves.append(Shelf(app, edits))
        return shelves[-1]

    yield open_with
    for shelf in shelves:
        shelf.dialog.done(0)
    use_language("en")


def test_a_cupboard_of_thirty_kinds_takes_under_sixty_clicks_and_no_typing(opened):
    shelf = opened()
    for typical_set in TYPICAL_SETS.values():
        shelf.click(name_of(typical_set))
    for name in sorted(shelf.counts().keys() - CUPBOARD.keys()):
        shelf.click(name, "tick")
    for name, count in CUPBOARD.items():
        while (shown := shelf.counts().get(name, 0)) != count:
            shelf.click(name, "more" if shown < count else "fewer")
    assert {name: owned.quantity for name, owned in shelf.save().items()} == CUPBOARD
    assert (len(CUPBOARD), shelf.clicks) == (32, 34)


@pytest.mark.parametrize("first", ["more", "picture", "tick"])
def test_each_click_adds_one_piece(opened, first):
    shelf = opened()
    shelf.click("Wall, straight", first)
    assert shelf.counts() == {"Wall, straight": 1}
    shelf.click("Wall, straight", "more")
    assert shelf.counts() == {"Wall, straight": 2}


def test_the_starter_kit_is_offered_only_while_nothing_is_owned_and_moves_no_card(opened):
    shelf = opened()
    spot = shelf.spot("Boat", "more")
    assert "No terrain yet" in words(shelf.dialog)
    shelf.click("Boat", "more")
    assert "No terrain yet" not in words(shelf.dialog)
    assert shelf.spot("Boat", "more") == spot


def test_a_count_is_typed_and_quick_clicks_all_count(opened):
    shelf = opened()
    shelf.click("Hut", "count")
    shelf.type("12")
    shelf.double_click("Hut", "more")
    assert shelf.counts() == {"Hut": 14}
    assert "14 pieces" in words(shelf.dialog)


def test_no_card_moves_when_one_is_ticked_or_counted_down(opened):
    shelf = opened(INN)
    names = shelf.names()
    shelf.click("Barn")
    shelf.click("Inn", "tick")
    assert shelf.names() == names
    click(shelf.dialog.only_owned)
    shelf.click("Barn", "fewer")
    assert shelf.names() == ["Inn", "Barn"]


def test_a_set_adds_to_what_is_owned_and_takes_back_only_itself(opened):
    shelf = opened()
    shelf.click("Wall, short", "more")
    shelf.click("A walled yard")
    yard = {owned.name: owned.quantity for owned in TYPICAL_SETS["yard"].owned()}
    assert shelf.counts() == yard | {"Wall, short": 5}
    for _ in range(2):
        shelf.click("A walled yard", "fewer")
        assert shelf.counts() == {"Wall, short": 1}


@pytest.mark.parametrize(
    ("unit", "typed", "sides"),
    [("in", "7 x 2", (7, 2)), ("cm", "25.4x5.08", (10, 2)), ("in", "254 x 127 mm", (10, 5))],
)
def test_a_size_is_corrected_in_place_and_a_bend_stays_one(app, opened, unit, typed, sides):
    app.workspace.preferences[UNIT] = unit
    shelf = opened()
    shelf.click("Road, bend", "size")
    shelf.type(typed)
    bend = shelf.save()["Road, bend"]
    assert (bend.sides, bend.section.angle, bend.quantity) == (sides, 45, 1)


@pytest.mark.parametrize(
    ("part", "typed", "said"),
    [
        ("size", "big", "a length and a width"),
        ("size", "6 x wide", "is not a length"),
        ("size", "3 x 3", "too short"),
        ("count", "-1", "not a whole number"),
    ],
)
def test_what_is_refused_on_a_card_stops_the_saving_until_it_is_given_up(opened, part, typed, said):
    shelf = opened()
    shelf.click("Road, junction", part)
    shelf.type(typed)
    assert shelf.save() == {}
    assert said in words(shelf.dialog)
    shelf.view.field.setFocus()
    shelf.keys("Esc")
    assert shelf.dialog.isVisible() and not shelf.view.field.isVisible()


def test_a_slip_of_minus_loses_nothing_that_was_entered(opened):
    shelf = opened(MILL)
    shelf.click("Hut", "size")
    shelf.type("5 x 2")
    shelf.click("Barn")
    for name in ("Mill", "Hut", "Barn") * 2:
        shelf.click(name, "fewer")
    saved = shelf.save()
    assert saved.keys() == {"Mill", "Hut"}
    assert (saved["Mill"], saved["Hut"].sides) == (replace(MILL, quantity=0), (5, 2))


def test_several_are_removed_at_once_and_that_is_undone(opened):
    shelf = opened(INN, MILL, COPSE)
    shelf.click("Inn")
    shelf.click("Copse", held=CONTROL)
    shelf.click("Hut", held=CONTROL)
    click(shelf.dialog, "Remove")
    assert shelf.dialog.pieces == (MILL,)
    click(shelf.dialog, "Undo")
    assert shelf.dialog.pieces == (INN, MILL, COPSE)
    shelf.keys("Ctrl+Y")
    assert shelf.dialog.pieces == (MILL,)


def test_a_property_is_set_for_several_and_their_others_are_kept(opened):
    shelf = opened(INN, MILL, COPSE)
    shelf.click("Inn")
    shelf.click("Mill", held=CONTROL)
    click(shelf.dialog, "Details")
    assert shelf.details.kind.currentIndex() == -1 and not shelf.details.name.isVisible()
    pick(shelf.details.traits.going, "difficult")
    click(shelf.details.areas["urban"])
    type_into(shelf.details.own_height, "4")
    changed = {"going": "difficult", "height": 4}
    assert shelf.dialog.pieces == (
        replace(INN, **changed),
        replace(MILL, **changed, areas=("urban", "rural")),
        COPSE,
    )


def test_a_duplicate_is_ready_to_be_named_and_leaves_its_original(opened):
    shelf = opened(COPSE)
    shelf.click("Copse")
    shelf.keys("Ctrl+D")
    shelf.type("Grove")
    pick(shelf.details.species, "Maple")
    assert shelf.dialog.pieces == (COPSE, replace(COPSE, name="Grove", species="maple"))


def test_a_new_entry_takes_its_kind_and_shape_from_its_first_name_only(opened):
    shelf = opened()
    click(shelf.dialog, "Add a piece")
    shelf.type("Road curve 30")
    (curve,) = shelf.dialog.pieces
    assert (curve.kind, curve.shape, curve.section.angle) == ("road", "bend", 30)
    assert shelf.details.kind.currentText() == "Road"
    type_into(shelf.details.name, "Temple")
    assert shelf.dialog.pieces == (replace(curve, name="Temple"),)


def test_a_name_leaves_a_size_that_was_typed_before_it(opened):
    shelf = opened()
    click(shelf.dialog, "Add a piece")
    type_into(shelf.details.sides.first, "9")
    type_into(shelf.details.name, "Rice paddy by the mill")
    assert [(owned.kind, owned.sides) for owned in shelf.dialog.pieces] == [("paddy", (9, 4))]


@pytest.mark.parametrize(("name", "said"), [("Inn", "Two pieces are named"), (" ", "needs a name")])
def test_a_name_that_is_taken_or_empty_is_refused(opened, name, said):
    shelf = opened(INN, MILL)
    shelf.double_click("Mill", "picture")
    type_into(shelf.details.name, name)
    assert list(shelf.save().values()) == [INN, MILL]
    assert said in words(shelf.dialog)


def test_a_click_that_ends_a_renaming_does_not_tick_the_card_that_slides_under_it(opened):
    shelf = opened()
    shelf.double_click("Barn", "picture")
    QTest.keyClicks(shelf.details.name, "Granary")
    shelf.click("Cottage")
    assert shelf.counts() == {"Granary": 1}


def test_the_keyboard_alone_fills_the_shelf(opened):
    shelf = opened()
    shelf.keys("Down", "Space", "+", "Right", "7", "Return", "-", "F2")
    shelf.type("5x4")
    shelf.keys("Right", "Space", "Delete", "Ctrl+F")
    shelf.type("lantern")
    shelf.keys("Home", "Space")
    assert shelf.counts() == {"Hut": 2, "Barn": 6, "Stone lantern": 1}
    assert shelf.dialog.pieces[1].sides == (5, 4)
    assert shelf.view.currentItem().text() == "Stone lantern, 1 × 1″. Owned: 1"
    shelf.keys("Return")
    assert shelf.details.name.hasFocus()


def test_the_selected_card_stays_in_view_when_its_details_open(opened):
    shelf = opened()
    shelf.click("Rice bales")
    click(shelf.dialog, "Details")
    cell = shelf.view.visualItemRect(shelf.view.currentItem())
    assert shelf.view.viewport().rect().contains(cell)


def test_a_piece_ticked_in_one_language_is_the_same_card_in_the_other(opened):
    use_language("ru")
    shelf = opened(TYPICAL_PIECES["gate"].owned("en"))
    shelf.click("Двор со стеной")
    assert shelf.counts() == {
        "Gatehouse": 2, "Стена, прямая": 8, "Стена, короткая": 4, "Стена, угол": 4
    }  # fmt: skip
    assert "Ворота с крышей" not in shelf.names()


def test_a_released_shelf_is_all_shown_and_saved_unchanged(opened, tmp_path):
    sample = Path(__file__).parents[1] / "storage/samples/version-1/home/collection.json"
    (tmp_path / "collection.json").write_bytes(sample.read_bytes())
    released = UserData(tmp_path).collection.load()
    shelf = opened(*released)
    click(shelf.dialog, "Details")
    for owned in released:
        shelf.click(owned.name)
    assert tuple(shelf.save().values()) == released


def test_recovered_edits_with_one_name_twice_keep_both_pieces(opened):
    edited = INN, replace(MILL, name="Inn"), replace(COPSE, name="")
    assert opened(edits=TerrainEdits((), edited)).counts() == {"Inn": 2, "Inn 2": 1, "Wood": 1}


def test_pictures_are_made_after_it_opens_and_only_for_what_is_in_view(app, qtbot, monkeypatch):
    made, make = [], shelf_grid.card_picture

    def counted(card, *rest):
        made.append(card)
        return make(card, *rest)

    monkeypatch.setattr(shelf_grid, "card_picture", counted)
    shelf = tuple(owned_block(f"Inn {n}", 4 + n / 100) for n in range(500))
    app.workspace.user_data.collection.save(shelf)
    dialog = CollectionDialog(app.window, app.workspace)
    dialog.grab()
    assert made == []
    dialog.show()
    qtbot.waitUntil(lambda: bool(made) and dialog.shelf.is_complete, timeout=30_000)
    dialog.done(0)
    assert 20 <= len(made) <= 40
