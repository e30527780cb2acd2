"""Nothing foretells the roll-offs, and a secret task that was seen never changes."""

import pytest

from skirmish_gui.model.play.battle import Secrets
from skirmish_gui.rules.audit import audit
from skirmish_gui.rules.battle.battle_moves import AdvanceBattle, Reveal
from skirmish_gui.rules.dice import winner
from skirmish_gui.rules.setup.autoplay import finish
from skirmish_gui.rules.setup.new_game import new_game
from skirmish_gui.rules.setup.roll_offs import roll_offs_of
from skirmish_gui.storage import Saved
from skirmish_gui.storage.layout_file import decode, encode
from skirmish_gui.ui.battle.secret_tasks import SecretTasks
from skirmish_gui.ui.core.session import Session
from tests.builders import advanced, game_options, mustering
from tests.driver import click, find_button, pick, words
from tests.ui.test_battle_and_presenter import add_points

TRIES = 40  # a fair roll-off gives one winner so often once in 500,000 million runs


def reopened(saved):
    session = Session()
    session.start(decode(encode(saved)))
    return session


def test_neither_the_seed_nor_a_saved_file_foretells_the_roll_offs():
    saved, winners = Saved(new_game(game_options(seed=3))), set()
    for _ in range(TRIES):
        session = reopened(saved)
        session.accept("finish", finish(session.document))
        assert list(audit(session.document)) == []
        winners |= {(why, winner(session.document.game, why)) for why in ("zones", "sides")}
    assert len(winners) == 4


def test_roll_offs_stay_with_their_terrain_and_tell_nothing_about_another():
    session = reopened(Saved(new_game(game_options(seed=3))))
    session.accept("finish", finish(session.document))
    first = session.document
    session.undo()
    session.redo()
    assert session.document == first
    winners = set()
    for seed in range(TRIES):
        session.undo()
        session.accept("finish", finish(new_game(game_options(seed=seed + 10))))
        winners.add(winner(session.document.game, "sides"))
    assert winners == {0, 1}
    session.undo()
    session.accept("finish", finish(new_game(game_options(seed=3))))
    assert roll_offs_of(session.document) == roll_offs_of(first)


def task_seen_in(saved):
    session = reopened(saved)
    session.play("begin", AdvanceBattle())
    session.look_at_task(0)
    return session


def test_reopening_a_save_from_before_the_battle_keeps_a_task_that_was_seen():
    generated = Saved(finish(new_game(game_options(seed=3))))
    assert len({task_seen_in(generated).secrets for _ in range(TRIES)}) == 1


def test_a_save_from_before_the_battle_holds_its_tasks_on_any_computer():
    session = reopened(Saved(finish(new_game(game_options(seed=3)))))
    assert decode(encode(session.saved)).secrets.task_dice == session.secrets.task_dice is not None


def test_a_rematch_on_the_same_table_has_new_tasks():
    saved, tasks = Saved(finish(new_game(game_options(seed=3))), Secrets((1, 2))), set()
    for _ in range(10):
        session = task_seen_in(saved)
        tasks.add(session.secrets.task_dice)
        while session.document.battle.period != "over":
            session.play("on", AdvanceBattle())
        session.play_without_undo(Reveal(session.secrets.task_dice))
    assert len(tasks) > 2


def test_a_task_that_was_seen_cannot_be_swapped_for_a_real_die(app):
    saved = Saved(mustering(), Secrets((3, 2)))
    app.load(saved)
    tasks = app.mode.findChild(SecretTasks)
    real_die, hold = tasks.real_dice[0], tasks.holds[0]
    click(real_die)
    click(real_die)
    app.expect("Only I can see")
    click(hold)
    app.activate()
    click(hold)
    app.command("undo")  # to when the box was ticked
    assert (real_die.isChecked(), real_die.isEnabled()) == (False, False)
    app.load(saved)
    assert [box.isEnabled() for box in app.mode.findChild(SecretTasks).real_dice] == [False, True]


def test_a_battle_that_has_lost_its_tasks_says_so_and_asks_at_the_reveal(app):
    def enter(dialog):
        assert "lost its secret tasks" in words(dialog)
        pick(dialog.real_dice[0], "4:")
        pick(dialog.real_dice[1], "2:")
        click(dialog.accept_button)

    app.load(advanced(mustering(), 9))
    assert "lost its secret tasks" in app.words()
    assert (app.mode.findChildren(SecretTasks), app.session.secrets.task_dice) == ([], None)
    app.click("End the battle")
    app.expect(enter)
    app.click("Reveal the secret tasks")
    assert app.document.game.revealed == (4, 2)


@pytest.mark.parametrize(("turns", "button"), [(5, "Next turn"), (9, "End the battle")])
def test_undo_asks_before_it_goes_back_a_turn(app, turns, button):
    app.load(Saved(advanced(mustering(), turns), Secrets((1, 2))))
    before = app.document
    app.click(button)
    app.expect("Cancel", "Undo")
    app.command("undo")
    assert app.document != before
    app.command("undo")
    assert app.document == before
    assert f"back into turn {turns - 2}" in app.told[0]


def test_undo_asks_once_before_it_goes_back_across_the_reveal(app):
    app.load(Saved(advanced(mustering(), 10), Secrets((1, 2))))
    for _ in range(2):
        add_points(app, 0)
    app.expect("Reveal")
    app.click("Reveal the secret tasks")
    add_points(app, 0)
    app.command("undo")
    app.expect("Undo")
    app.command("undo")
    app.command("undo")
    assert "before the reveal" in app.told[0]
    assert find_button(app.window, "Print the result").isEnabled()
