"""Asking for tables from an empty shelf leads to My terrain, wherever it is asked."""

import pytest
from msgspec.structs import replace

from skirmish_gui.model.document import Document
from skirmish_gui.ui.library.collection_dialog import CollectionDialog
from tests.builders import layout_of, owned_block
from tests.driver import click, find_button, settle, submenu
from tests.ui.test_places import full_gallery

TICK = "Use only the terrain"
PAPER = "and paper for the rest"
HUTS = owned_block("Hut", 4, 3, quantity=6)


def entering_a_piece(dialog):
    assert isinstance(dialog, CollectionDialog)
    click(dialog, "Add a piece")
    click(dialog.accept_button)


def keep(app, *shelf):
    app.workspace.keep(app.workspace.user_data.collection, shelf)
    settle()


def owned_in_gallery(app, qtbot):
    _, tables = full_gallery(app, qtbot)
    return {piece.owned for table in tables for piece in table.layout.pieces}


@pytest.mark.parametrize("door", ["plan", "play"])
@pytest.mark.parametrize("shelf", [(), (replace(HUTS, quantity=0),)])
def test_the_box_leads_to_my_terrain_and_then_to_paper_if_nothing_is_entered(app, door, shelf):
    keep(app, *shelf)
    app.go(door)
    steps = (TICK, "Cancel", True), (PAPER, "Save", True), (PAPER, entering_a_piece, False)
    for box, answer, with_paper in steps:
        app.expect(answer)
        app.click(box)
        app.check()
        assert find_button(app.window, TICK).isChecked()
        assert find_button(app.window, PAPER).isChecked() == with_paper


def test_the_gallery_follows_the_shelf_as_it_is_filled_changed_and_emptied(app, qtbot):
    app.go("plan")
    app.expect(entering_a_piece)
    app.click(TICK)
    assert owned_in_gallery(app, qtbot) == {app.workspace.shelf()[0].name}
    keep(app, HUTS)
    assert owned_in_gallery(app, qtbot) == {"Hut"}
    keep(app)
    assert not find_button(app.window, TICK).isChecked()
    assert owned_in_gallery(app, qtbot) == {None}


def test_a_tick_is_not_remembered_once_the_shelf_is_empty(app, launch):
    keep(app, HUTS)
    app.mode.form.request()
    assert find_button(launch().window, TICK).isChecked()
    app.workspace.user_data.collection.save(())
    assert not find_button(launch().window, TICK).isChecked()


def test_a_club_night_is_made_from_what_was_just_entered(launch):
    def plan(dialog):
        click(dialog, TICK)
        dialog.count.setValue(1)
        click(dialog, "Roll the tables")

    app = launch(door=None)
    app.expect(plan, entering_a_piece)
    click(app.mode.doors[2])
    assert app.session.evening.shelf == app.workspace.shelf() != ()


def test_the_editor_rolls_from_my_terrain_only_once_it_has_something(app):
    def roll_a_village(answer):
        menu = find_button(app.window, "Roll the rest").menu()
        menu.aboutToShow.emit()
        app.expect(answer)
        submenu(menu, "From my terrain").actions()[0].trigger()
        app.check()

    app.load(empty := Document(layout_of()))
    roll_a_village("Cancel")
    assert app.document == empty
    roll_a_village(entering_a_piece)
    assert {piece.owned for piece in app.layout.pieces} == {app.workspace.shelf()[0].name}


def test_a_first_shelf_is_used_at_once(app):
    app.go("plan")
    app.workspace.keep(app.workspace.user_data.collection, (owned_block("Hut", 4, 3, "house"),))
    assert app.mode.form.own_terrain.value()
