"""Rosters, deployment, reserves and losses in the battle's panel."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractSpinBox

from skirmish_gui.model.play.battle import Band, Figure, Force, Loss, Secrets
from skirmish_gui.model.play.scenario import Award, SideRules
from skirmish_gui.rules.battle.battle_moves import AdvanceBattle, CarryMarker, UpdateForce
from skirmish_gui.rules.battle.scoring import total
from skirmish_gui.rules.play import faults
from skirmish_gui.storage import Saved
from tests.builders import advanced, mustering, played, set_up, with_forces
from tests.driver import add_loss, click, pick_from_menu, type_into, words

LIST = "1 x Rank 4 Hatamoto - 41\n2 x Rank 3 Samurai\n12 x Peasant\n"
CLAN = Band("", (Figure("Lord", 4, leader=True), *[Figure("Peasant", 0)] * 14))
RONIN = Band("", tuple(Figure(f"Ronin {number}") for number in range(20)))


def with_reserves(first=CLAN, second=CLAN):
    forces = (Force(band=band, wants_reserves=True) for band in (first, second))
    return with_forces(mustering(), *forces)


def tokens(app):
    return [len(force.tokens) for force in app.battle.forces]


@pytest.mark.parametrize("by_keys", [False, True])
def test_a_band_is_pasted_and_its_rows_have_counts(app, by_keys):
    def paste(dialog):
        QGuiApplication.clipboard().setText(LIST)
        if by_keys:
            QTest.keyClick(dialog.rows[1].name, Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier)
        else:
            click(dialog, "Paste a list")
        assert [row.count.value() for row in dialog.rows] == [1, 2, 12]
        assert "no Rank for Peasant" in words(dialog)
        assert "read as points: 41 (Hatamoto)" in words(dialog)
        type_into(dialog.rows[2].count, "18")
        click(dialog, "Use this band")
        assert "21 figures, and a band has at most 20" in words(dialog)
        type_into(dialog.rows[2].count, "9")
        type_into(dialog.rows[2].rank, "0")
        click(dialog, "Use this band")

    app.load(mustering())
    app.expect(paste)
    app.click("Roster…")
    figures = app.battle.forces[0].figures
    assert [figure.rank for figure in figures] == [4, 3, 3, *[0] * 9]
    assert [figure.name for figure in figures if figure.leader] == ["Hatamoto"]


def test_enter_alone_deploys_every_band_and_its_reserves(app):
    app.load(with_reserves())
    seen = {}
    while app.battle.turn < 4:
        seen[app.battle.turn] = tokens(app)
        app.key("Return")
    assert seen == {0: [8, 8], 1: [8, 8], 2: [12, 12], 3: [15, 15]}


def test_the_computer_deploys_its_band_and_its_reserves(app):
    app.load(Saved(with_reserves(), computer_seats=(0,)))
    app.click("On to deployment")
    assert (tokens(app), "The computer has deployed" in app.words()) == ([8, 0], True)
    app.key("Return", "Return", "Return", "Return")
    assert (app.battle.turn, tokens(app)) == (2, [12, 8])


def test_the_computer_says_when_it_leaves_its_band_to_the_user(app):
    app.load(Saved(advanced(mustering()), computer_seats=(0,)))
    assert "you deploy its band on the real table" in app.words()


def test_a_reserve_looks_unlike_a_deployed_figure_and_is_dragged_on_when_due(app):
    app.load(with_reserves())
    app.key(*["Return"] * 5)
    deployed, reserve = (app.mode.losses[0].buttons[n] for n in (1, 14))
    assert deployed.grab().toImage() != reserve.grab().toImage()
    assert "Peasant · 7 in reserve" in app.words()
    app.click("Next turn")
    app.drag(reserve, (5, 1))
    assert app.battle.forces[0].tokens[14] == pytest.approx((5, 1), abs=0.1)


def test_the_longest_roster_stays_in_view_while_reserves_come_on(launch):
    app = launch(size=(1366, 728))  # as on a screen of 768 that has a task bar
    app.load(Saved(with_reserves(RONIN), Secrets((1, 2))))
    for _ in range(8):
        app.key("Return")
        for roster in app.mode.losses.values():
            assert roster.visibleRegion().boundingRect() == roster.rect()


def test_with_no_roster_losses_are_added_and_taken_back_without_boxes(app):
    app.load(advanced(mustering(), 3))
    assert not any(box.isVisible() for box in app.mode.findChildren(QAbstractSpinBox))
    tally = app.mode.losses[1]
    add_loss(tally, "Killed", 3)
    add_loss(tally, "Fled", 1)
    click(tally, "+")
    assert "2 enemies of Rank 3 killed" in app.words()
    click(tally, "−")
    assert app.battle.forces[1].tally == (Loss(3, "killed"), Loss(1, "fled"))
    app.choose("End it now", "Blue surrendered")
    assert app.mode.losses[1].headcount.isVisible()


def test_the_objective_shows_while_terrain_is_placed(app):
    app.roll(seed=3, scenario="capture")
    assert (app.layout.markers, app.scene.layout.objective) == ((), (18, 18))
    app.click("Finish for me")
    assert len(app.scene.layout.markers) == 1


def test_a_marker_that_lies_off_the_table_cannot_be_scored(app):
    table = set_up("capture", seed=1)
    lost = replace(table.layout.markers[0], position=(-5, 18))
    fight = advanced(replace(table, layout=replace(table.layout, markers=(lost,))), 4)
    app.load(fight)
    assert app.mode.achievements[0].awards == {}
    assert faults(fight, UpdateForce(0, Force(awards={0: 1})))
    carried = played(fight, CarryMarker(0, (-0.5, 18), by=0))
    assert total(carried.game, carried.battle, 0) == 0


def with_rules(**rules):
    table = set_up("capture", seed=1)
    game = replace(table.game, scenario=replace(table.game.scenario, **rules))
    return played(replace(table, game=game), AdvanceBattle())


def test_a_fixed_number_of_figures_sets_the_roster(app):
    def edit(dialog):
        assert [row.count.value() for row in dialog.rows] == [1]
        type_into(dialog.rows[0].count, "2")
        click(dialog, "Use this band")
        assert "number of figures is 1" in words(dialog)
        type_into(dialog.rows[0].count, "1")
        click(dialog, "Use this band")

    app.load(with_rules(sides=("Hero", "Mob"), side={"Hero": SideRules(figures=1)}))
    app.expect(edit)
    app.click("Roster…")
    assert len(app.battle.forces[0].figures) == 1


def test_a_leaders_fate_wins_a_game_that_has_no_other_points_and_no_last_turn(app):
    award = Award(kind="kill leader", then="wins")
    muster = with_rules(scoring=(award,), standard_points=False, turns="none")
    app.load(with_forces(muster, Force(band=CLAN), Force(band=CLAN)))
    app.key(*["Return"] * 20)
    assert "Turn 16\n" in app.words() and "(wins the game)" in app.words()
    click(app.mode.losses[1].buttons[0])
    pick_from_menu("Killed")
    assert "Red wins outright" in app.words()
    click(app.mode.losses[1].buttons[0])
    pick_from_menu("Still fighting")
    assert app.battle.period == "fight"


def test_figures_in_a_place_are_counted_and_a_living_leader_scores_at_the_end(app):
    awards = (
        Award(kind="figures in", what="enemy half", points=2),
        Award(kind="leader alive", points=3),
    )
    app.load(advanced(with_forces(with_rules(scoring=awards), Force(band=CLAN), Force()), 3))
    type_into(app.mode.achievements[0].awards[0], "4")
    click(app.mode.achievements[1].awards[1])
    assert not app.mode.achievements[0].awards[1].isEnabled()
    app.choose("End it now", "Time called")
    assert "Red wins, 11 to 3" in app.words()


def test_only_the_band_that_deploys_has_figures_to_pick_up(app):
    app.load(with_reserves())
    app.click("On to deployment")
    for first in (True, False):
        shown = [roster.buttons[0].isVisible() for roster in app.mode.losses.values()]
        assert shown == [first, not first]
        assert "× Peasant" in app.words()
        app.key("Return", "Return")


def test_a_banner_is_offered_to_the_enemy_once_its_bearer_falls(app):
    bearers = Band("", (Figure("Bearer", 1, banner=True), Figure("Guard", 1)))
    document = advanced(with_forces(mustering(), Force(band=bearers), Force(band=bearers)), 3)
    app.load(played(document, UpdateForce(0, Force(band=bearers, fates={0: "killed"}))))
    assert [each.claims["banner"].isVisible() for each in app.mode.achievements] == [False, True]


def test_the_verdict_names_the_points_that_the_players_must_enter(app):
    document = advanced(set_up("defence", seed=2))
    app.load(advanced(with_forces(document, Force(headcount=8), Force(headcount=8)), 3))
    note = "“Held: manor” counts only if you enter it below."
    assert note not in app.words()
    app.choose("End it now", "Time called")
    assert note in app.words()


def test_a_folded_turn_shows_only_the_options_that_are_in_use(app):
    app.load(with_reserves())
    app.key(*["Return"] * 6)
    assert "Hold back" not in app.words() and "captured banner" not in app.words()
    app.click("More options")
    type_into(app.mode.held_back[0].count, "1")
    app.click("More options")
    assert [part.isVisible() for part in app.mode.held_back] == [True, False]
