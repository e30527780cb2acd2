"""What is typed goes where it was aimed, whole, and nothing moves under the pointer."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from skirmish_gui.model.board.layout import Note
from skirmish_gui.model.document import Document
from skirmish_gui.model.play.battle import Ending, Force
from skirmish_gui.rules.battle.battle_moves import EndEarly
from skirmish_gui.ui.battle.bands import BandSetup
from tests.builders import (
    advanced,
    band_of,
    block,
    layout_of,
    mustering,
    owned_block,
    played,
    with_forces,
)
from tests.driver import add_loss, click, find_button, pick_from_menu, settle, type_into


def type_keys(window, *entries):
    for entry in entries:
        QTest.keyClicks(window.focusWidget(), entry)
        QTest.keyClick(window.focusWidget(), Qt.Key.Key_Tab)
        settle()


def test_digits_replace_the_sign_in_an_empty_box(app):
    app.load(mustering(scenario="capture", side="north-west"))
    click(app.mode.findChildren(BandSetup)[1].headcount)
    type_keys(app.window, "12")
    assert app.battle.forces[1] == Force(headcount=12)


@pytest.mark.parametrize("height", [600, 768, 900, 1000])
@pytest.mark.parametrize("beaten", [Force(headcount=6), Force(band=band_of(0, 1, 2, 3, 4, 5))])
def test_the_losses_stay_under_the_pointer(launch, height, beaten):
    app = launch(size=(1366, height))
    fight = with_forces(mustering(scenario="capture", side="north-west"), Force(), beaten)
    app.load(played(advanced(fight, 3), EndEarly(Ending("wipe_out", 1))))
    losses = app.mode.losses[1]
    boxes = losses.buttons if beaten.band else [find_button(losses, "Add a loss")] * 6

    def places():
        settle()
        return [(box.mapTo(app.window, QPoint()), box.size()) for box in boxes]

    before = places()
    for rank, box in enumerate(boxes):
        if beaten.band:
            click(box)
            pick_from_menu("Killed")
        else:
            add_loss(losses, "Killed", rank)
        assert places() == before
    assert "Red wins, 15½ to 0" in app.words()


@pytest.mark.parametrize(("entries", "size"), [(("2", "2"), (2, 2)), (("2", "7"), (7, 2))])
def test_length_and_width_do_not_swap_while_they_are_typed(app, entries, size):
    def in_my_terrain(dialog):
        dialog.shelf.select(["Hut"])
        click(dialog, "Details")
        dialog.details.sides.first.setFocus(Qt.FocusReason.TabFocusReason)
        type_keys(dialog, *entries)
        click(dialog.accept_button)

    shelf = app.workspace.user_data.collection
    shelf.save((owned_block("Hut", 5.2, 3.4),))
    app.expect(in_my_terrain)
    app.command("collection")
    assert shelf.load()[0].footprint.enclosure[:2] == pytest.approx(size)
    app.load(Document(layout_of(block(1, (18, 18), 5.2, 3.4))))
    app.activate()
    app.click_at((18, 18))
    app.mode.inspector.piece.sides.first.setFocus(Qt.FocusReason.TabFocusReason)
    type_keys(app.window, *entries)
    left, top, right, bottom = app.layout.pieces[0].bounds
    assert (right - left, bottom - top) == pytest.approx(tuple(map(float, entries)))


def test_a_seed_that_is_no_number_is_refused_by_name(app):
    app.mode.form.seed.setFocus()
    QTest.keyClicks(app.mode.form.seed, "club1")
    app.click("Roll the dice")
    assert "The seed “club1” is not a whole number" in app.words()
    assert not app.session.is_open


def test_a_long_note_is_kept_whole_and_text_past_a_limit_is_reported(app):
    app.load(Document(layout_of(notes=(Note("Ford", (18, 18)),))))
    app.click_at((18, 18))
    field, text = app.mode.inspector.note, "The ford is waist deep. " * 30 + "End"
    type_into(field, text)
    assert app.layout.notes[0].text == text
    field.insert("x" * 2000)
    settle()
    assert "cut short: the limit is 2000" in field.toolTip()


def test_a_count_that_is_half_typed_is_entered_before_a_command(app):
    app.load(mustering(scenario="capture", side="north-west"))
    click(app.mode.findChildren(BandSetup)[1].headcount)
    QTest.keyClicks(app.window.focusWidget(), "3")
    app.key("Ctrl+R")
    assert app.battle.forces[1].headcount == 3
