"""My terrain, the house rules and saved bands: shared between windows, and never lost."""

import pytest
from msgspec.structs import replace

from skirmish_gui.model.basics.faults import Refusal
from skirmish_gui.model.board.house_rules import HouseRules
from skirmish_gui.storage.merging import merge_collections
from skirmish_gui.storage.user_data import UserData
from skirmish_gui.text.words.faults import explain_all
from tests.builders import band_of, mustering, owned_block
from tests.driver import choose, click, pick, type_into, words

HUT, HALL = owned_block("Hut", 4), owned_block("Hall", 9)


@pytest.fixture
def stored(home):
    """What another window would read and write."""
    return UserData(home)


def test_changes_to_different_pieces_or_fields_are_all_kept():
    mill, well = owned_block("Mill", 5), owned_block("Well", 2)
    ours, theirs = (replace(HUT, quantity=3), HALL, mill), (replace(HUT, kind="wall"), well)
    assert merge_collections((HUT, HALL), ours, theirs) == (
        (replace(HUT, quantity=3, kind="wall"), mill, well),
        [],
    )


def test_an_edit_outranks_a_removal():
    edited = (replace(HUT, quantity=3),)
    assert merge_collections((HUT,), edited, ())[0] == edited
    assert merge_collections((HUT,), (), edited)[0] == edited


def test_a_piece_changed_in_two_windows_is_kept_twice(app, stored):
    def edit(dialog):
        dialog.shelf.select(["Hut"])
        click(dialog, "Details")
        type_into(dialog.details.quantity, "5")
        stored.collection.save((replace(HUT, quantity=2), HALL))
        click(dialog.accept_button)
        assert "Another window changed these pieces too: Hut" in words(dialog)
        click(dialog.accept_button)

    stored.collection.save((HUT,))
    app.expect(edit)
    app.command("collection")
    quantities = {owned.name: owned.quantity for owned in stored.collection.load()}
    assert quantities == {"Hut": 2, "Hut 2": 5, "Hall": 1}


@pytest.mark.parametrize(
    ("theirs", "answers", "result"),
    [
        (HouseRules(edge_gap=3), [], HouseRules(piece_gap=1, edge_gap=3)),
        (HouseRules(piece_gap=2, edge_gap=3), ["This"], HouseRules(piece_gap=1, edge_gap=3)),
        (HouseRules(piece_gap=2, edge_gap=3), ["other"], HouseRules(piece_gap=2, edge_gap=3)),
    ],
)
def test_house_rules_take_in_another_windows_changes(app, stored, theirs, answers, result):
    def edit(dialog):
        dialog.pages.setCurrentIndex(1)
        type_into(dialog.piece_gap, "1")
        stored.house_rules.save(theirs)
        click(dialog.accept_button)

    app.expect(edit, *answers)
    app.command("house_rules")
    assert stored.house_rules.load() == result


@pytest.mark.parametrize(
    ("answer", "sizes"), [("Keep both", {"Band": 2, "Band 2": 7}), ("Replace it", {"Band": 7})]
)
def test_a_roster_does_not_silently_replace_another_of_its_name(app, stored, answer, sizes):
    def name_it(dialog):
        type_into(dialog.name, "Band")
        click(dialog.accept_button)

    stored.bands.save((band_of(1, 2),))
    app.load(mustering())
    app.expect(name_it, answer)
    app.click("Roster…")
    assert {band.name: len(band.figures) for band in stored.bands.load()} == sizes


@pytest.mark.parametrize("length", [0, 60])
def test_a_truncated_collection_is_kept_and_its_last_good_copy_offered(app, stored, home, length):
    def restore(dialog):
        assert "The file is kept" in words(dialog)
        click(dialog, "Restore the last good copy")
        assert dialog.pieces == (HUT, HALL)
        click(dialog, "Cancel")

    stored.collection.save((HUT, HALL))
    damaged = stored.collection.path.read_bytes()[:length]
    stored.collection.path.write_bytes(damaged)
    app.expect(restore)
    app.command("collection")
    assert stored.collection.load() == (HUT, HALL)
    assert [path.read_bytes() for path in home.glob("collection.unreadable*")] == [damaged]


@pytest.mark.parametrize(
    ("damage", "said"),
    [
        (lambda data: data[:60], "The file breaks off before its end"),
        (lambda data: bytes(len(data)), "The file holds something other than"),
        (lambda data: b'{"version": 1, "value": [5]}', "The file holds something other than"),
        (lambda data: data.replace(b",", b"", 1), "The file is garbled at line 1, character 13."),
        (lambda data: data.replace(b'ty":1', b'ty":-1'), "Piece 1, “Hut”: “quantity” should be"),
        (lambda data: data.replace(b"house", b"keep"), "Hut (#1) has the unknown kind “keep”"),
    ],
)
def test_a_damaged_shelf_is_named_with_its_file_and_the_cause(stored, damage, said):
    stored.collection.save((HUT, HALL))
    stored.collection.path.write_bytes(damage(stored.collection.path.read_bytes()))
    with pytest.raises(Refusal) as refused:
        stored.collection.load()
    message = explain_all(refused.value)
    assert f"collection.json: My terrain cannot be read. {said}" in message


def test_the_backup_stays_one_change_behind_however_often_the_shelf_is_read_or_saved(stored):
    for shelf in ((HUT, HALL), (HUT,), (HUT,)):
        stored.collection.save(shelf)
        stored.collection.load()
    assert stored.collection.earlier_copy() == (HUT, HALL)
    assert stored.collection.last_good_copy() == (HUT,)


def test_the_backup_serves_a_damaged_shelf_that_has_no_other_copy(stored, home):
    stored.collection.save((HUT,))
    stored.collection.path.rename(stored.collection.backup)
    (home / "collection.last-good.json").unlink()
    stored.collection.path.write_text("{")
    assert stored.collection.last_good_copy() == (HUT,)


def test_an_import_keeps_a_photograph_and_can_be_taken_back_after_saving(app, stored, tmp_path):
    def bring_in(dialog):
        dialog.import_list(tmp_path / "shelf.csv")
        click(dialog.accept_button)

    def replace_all(preview):
        pick(preview.mode_choice, "Replace")
        click(preview.accept_button)

    def go_back(dialog):
        choose(dialog, "More", "Go back to the earlier copy")
        click(dialog.accept_button)

    traced = replace(HUT, shape="outline", outline=((0, 0), (4, 0), (0, 3)), photo="a photograph")
    stored.collection.save((traced, HALL))
    (tmp_path / "shelf.csv").write_text("name,kind,length,width,quantity\nHut,house,4,2,3")
    app.expect(bring_in, replace_all)
    app.command("collection")
    assert stored.collection.load() == (replace(traced, quantity=3),)
    app.expect(go_back)
    app.command("collection")
    assert stored.collection.load() == (traced, HALL)
