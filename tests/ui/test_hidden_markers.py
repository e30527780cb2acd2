"""Only the side that hid them learns which marker is real, until one is turned over."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from skirmish_gui.rules.battle.battle_moves import AdvanceBattle
from skirmish_gui.rules.battle.hidden_markers import is_real
from skirmish_gui.ui.battle.hidden_markers import HiddenMarkers
from tests.builders import set_up, with_steps
from tests.driver import click, pick_from_menu, settle, words

SCENARIO = with_steps(
    'put="marker", id="scroll", count=4, hidden=true, by="A", beyond={edges=6}',
    'put="homes"',
    'put="zone", within={home=2}',
    head='sides=["A", "B"]',
)


KNOWN_TO_NOBODY = with_steps(
    'put="marker", id="scroll", count=4, hidden=true, beyond={edges=6}',
    'put="homes"',
    'put="zone", within={home=2}',
    head='scoring = [{for="carry", what="scroll", points=5}]',
)


def begin(app, turns=4, scenario=SCENARIO):
    app.load(set_up(scenario, seed=1))
    session = app.workspace.session
    for _ in range(turns):
        session.play("go on", AdvanceBattle())
    settle()
    return next(n for n in range(4) if is_real(session.document, session.secrets, n))


def test_the_same_table_does_not_always_hide_the_same_marker(app):
    assert len({begin(app, turns=1) for _ in range(16)}) > 1


def test_it_shows_only_while_the_hiders_button_is_held_and_then_never_changes(app):
    real = begin(app)
    part = next(each for each in app.window.findChildren(HiddenMarkers) if each.isVisible())
    (hold,) = part.holds
    app.expect("Only I can see")
    click(hold)
    QTest.mousePress(hold, Qt.MouseButton.LeftButton)
    assert part.secret.text() == f"Real: Scroll {real + 1}."
    QTest.mouseRelease(hold, Qt.MouseButton.LeftButton)
    assert "Real:" not in words(app.window)
    assert {begin(app) for _ in range(4)} == {real}  # nor does beginning again change it


def test_the_heading_waits_until_there_is_something_under_it(app):
    begin(app, 1, KNOWN_TO_NOBODY)
    assert "hidden markers" not in words(app.window).lower()
    begin(app, 4, KNOWN_TO_NOBODY)
    assert "hidden markers" in words(app.window).lower()


def test_a_demonstration_does_not_promise_points_for_one_of_them(app, qtbot):
    app.load(set_up(KNOWN_TO_NOBODY, seed=1))
    app.command("demonstrate")
    qtbot.waitUntil(lambda: app.window.panels.mode_name == "replay")
    assert "★ 5 points, if it is the real one" in app.bubbles()


def test_a_click_turns_one_over(app):
    real = begin(app)
    app.click_at(app.layout.markers[real].position)
    pick_from_menu("Turn it over")
    assert f"Real: Scroll {real + 1}." in words(app.window)
