"""An evening's players and rounds in the window, and its shelf when tables come and go."""

import re

import pytest
from PySide6.QtCore import Qt

from skirmish_gui.model.basics.resources import resource
from skirmish_gui.model.evening import Evening
from skirmish_gui.night_making import evenness_of
from skirmish_gui.places.sharing import LEAST_SHARE
from skirmish_gui.rules.audit import audit
from skirmish_gui.rules.battle.battle_moves import AdvanceBattle
from skirmish_gui.rules.evening.rounds import with_next_round
from skirmish_gui.rules.setup.club_night import new_table, short_tables, stock_of
from skirmish_gui.storage.layout_file import open_file
from skirmish_gui.storage.terrain_list import read_terrain_list
from tests.builders import set_up
from tests.driver import click, pick, settle, type_into, words
from tests.ui.test_club_night import play_to_the_reveal, tables
from tests.ui.test_printing import text_of

SIX = "Anna", "Boris", "Chen", "Dana", "Emil", "Fay"


def list_players(app, names, *answers):
    def fill(dialog):
        dialog.names.setPlainText("\n".join(names))
        click(dialog, "Seat the players")

    app.expect(fill, *answers)
    app.click("Players…")


@pytest.fixture
def night(app):
    games = (set_up("skirmish", seed=seed) for seed in (1, 2, 3))
    app.session.start(Evening(tables=tuple(map(new_table, games))))
    settle()
    list_players(app, SIX)
    return app


def seats(app):
    return [table.players for table in tables(app)]


def score(app, *results):
    for card, scores in zip(app.mode.cards.cards, results, strict=False):
        click(card)
        for field, points in zip(app.mode.form.scores, scores, strict=False):
            type_into(field, str(points))


def test_two_rounds_are_saved_reopened_corrected_and_added_up(night, tmp_path):
    score(night, (8, 6), (3, 3), (0, 5))
    first = seats(night)
    night.click("Next round")
    for old, new in zip(first, seats(night), strict=True):
        assert not set(old) & set(new) and not any(set(new) == set(each) for each in first)
    assert not any(table.is_played for table in tables(night))

    night.expect(night.choosing(tmp_path / "night.skirmish"))
    night.key("Ctrl+S")
    night.session.start(open_file(tmp_path / "night.skirmish")[0])
    score(night, *([10 if name == "Anna" else 1 for name in names] for names in seats(night)))
    pick(night.mode.rounds.round, "Round 1")
    score(night, (9, 6))
    night.click("Next round")
    assert len(night.session.evening.rounds) == 2

    night.expect(lambda dialog: (dialog.save_to(tmp_path / "all.pdf"), click(dialog, "Close")))
    night.click("Results…")
    (page,) = text_of(tmp_path / "all.pdf")
    assert re.search(r"Anna 2 0 0 19 7\s", page)
    assert re.search(r"(?s)ROUND 1.*Anna wins, 9 to 6.*ROUND 2.*Anna wins, 10 to 1", page)
    assert "Anna\n2\n0\n0\n19\n7" in night.words()


def test_tab_goes_from_one_score_to_the_next(night):
    before = seats(night)
    night.mode.form.scores[0].setFocus()
    night.key("8", "Tab", "6", "Tab")
    assert (tables(night)[0].typed_scores, seats(night)) == ((8, 6), before)


def test_the_results_say_who_did_not_play_and_how_ties_go(night, tmp_path):
    list_players(night, [*SIX, "Zoe"])
    score(night, (8, 6))
    night.expect(lambda dialog: (dialog.save_to(tmp_path / "all.pdf"), click(dialog, "Close")))
    night.click("Results…")
    (page,) = text_of(tmp_path / "all.pdf")
    assert "Did not play: Zoe." in page and "Ties go to" in page


def test_a_packs_file_is_named_for_its_round_and_the_results_are_not(night):
    names = []

    def note_name(dialog):
        dialog.choose_file = lambda _title, _filters, name, _suffixes: names.append(name)
        dialog._choose_and_save(".pdf")
        click(dialog, "Close")

    night.session.start(with_next_round(night.session.evening))
    night.expect(note_name)
    night.key("Ctrl+P")
    night.expect(note_name)
    night.click("Results…")
    assert ["Round 2" in name for name in names] == [True, False]


def test_next_round_asks_about_a_missing_result_and_is_undone(night):
    score(night, (8, 6))
    before = night.session.evening
    night.expect("Cancel", "Next round")
    for _ in range(2):
        night.click("Next round")
    assert "Tables 2 and 3" in night.told[0]
    night.key("Ctrl+Z")
    assert night.session.evening == before


def test_a_new_round_hides_its_tasks_again_and_undo_changes_none_that_was_seen(night):
    play_to_the_reveal(night, 0)
    session, seen = night.session, []
    for _ in range(6):
        night.expect("Next round")
        night.click("Next round")
        session.go_to_table(0)
        assert (night.battle, night.document.game.revealed) == (None, None)
        session.play("", AdvanceBattle())
        seen.append((session.look_at_task(0), night.document.game.dice["length"]))
        session.go_to_table(None)
        session.undo()
        session.undo()
    assert len(set(seen)) == 1
    assert tables(night)[0].game.revealed


def test_picking_a_seated_player_swaps_the_two(night):
    pick(night.mode.form.seats[0], "Fay")
    assert seats(night) == [("Fay", "Boris"), ("Chen", "Dana"), ("Emil", "Anna")]
    type_into(night.mode.form.seats[1], "Gus", Qt.Key.Key_Return)
    assert "Sitting out: Boris." in night.words()
    night.key("Ctrl+Z", "Ctrl+Z")
    assert seats(night)[0] == ("Anna", "Boris")


@pytest.mark.parametrize(
    ("answer", "name", "scores"),
    [("Start afresh", "Gus", ()), ("Correct the name", "Gus", (8, 6)), ("Cancel", "Anna", (8, 6))],
)
def test_a_new_name_inherits_no_score_unasked(night, answer, name, scores):
    score(night, (8, 6))
    night.expect(answer)
    type_into(night.mode.form.seats[0], "Gus")
    assert (seats(night)[0][0], tables(night)[0].typed_scores) == (name, scores)
    assert night.mode.form.seats[0].currentText() == name


@pytest.mark.parametrize(("answer", "winner"), [("The same player", "Ann"), ("Another", "Anna")])
def test_a_name_that_is_changed_in_the_list_is_asked_about(night, answer, winner):
    score(night, (8, 6))
    list_players(night, ("Ann", *SIX[1:]), answer)
    assert f"{winner} wins" in night.words()


def test_those_who_come_late_are_seated_at_an_added_table(night):
    list_players(night, (*SIX, "Gus", "Hana"))
    assert "Sitting out: Gus and Hana. Add a table" in night.words()
    night.expect("Roll the tables")
    night.choose("Add tables", "New tables")
    assert seats(night)[3] == ("Gus", "Hana")


def test_a_table_for_two_to_four_takes_the_odd_player(app):
    games = set_up("capture", seed=1), set_up("shrine", seed=3)
    app.session.start(Evening(tables=tuple(map(new_table, games))))
    list_players(app, SIX[:5])
    shrine = tables(app)[1]
    assert (shrine.players, list(shrine.document.layout.zones)) == (SIX[2:5], [0, 1, 2])
    assert [each.polygon for each in shrine.document.layout.pieces] == [
        each.polygon for each in games[1].layout.pieces
    ]
    assert list(audit(shrine.document)) == []


def test_an_open_table_cannot_seat_a_player_a_second_time(app):
    app.expect("Roll the tables")
    app.window.run_command("club_night")
    app.click("Open")
    app.click("More options")
    assert not app.mode.scenario_form.seats.isVisible()


def from_the_shelf(count):
    def plan(dialog):
        if not dialog.evening.tables:
            click(dialog.form.own_terrain.box)
        pick(dialog.form.terrain, "Any place")
        dialog.form.seed.setText(str(10 * count))
        type_into(dialog.count, str(count))
        click(dialog, "Roll the tables")

    return plan


@pytest.fixture
def shelved(app):
    """Two places that share the club's shelf."""
    shelf = read_terrain_list(resource("examples", "club-shelf.csv")).pieces
    app.workspace.keep(app.workspace.user_data.collection, shelf)
    app.expect(from_the_shelf(2))
    app.window.run_command("club_night")
    list_players(app, SIX[:4])
    return app


def layouts(app):
    return [table.document.layout for table in tables(app)]


def test_added_tables_may_have_the_shelf_shared_out_again(shelved):
    type_into(shelved.mode.form.name, "Window side")
    before = shelved.session.evening
    shelved.expect(from_the_shelf(1), "Share it out again")
    shelved.choose("Add tables", "New tables")
    assert evenness_of(layouts(shelved)) >= LEAST_SHARE
    assert short_tables(shelved.session.evening) == []
    assert (layouts(shelved)[0].title, seats(shelved)[1]) == ("Window side", SIX[2:4])
    shelved.click("Undo")
    assert shelved.session.evening == before


def test_added_tables_may_make_do_with_what_is_left(shelved):
    before = layouts(shelved)
    shelved.expect(from_the_shelf(1), "Use what is left")
    shelved.choose("Add tables", "New tables")
    assert (layouts(shelved)[:2], len(layouts(shelved))) == (before, 3)
    assert short_tables(shelved.session.evening) == []


def lose_a_piece_of_each_table(app):
    stock, collection = stock_of(app.session.evening), app.workspace.user_data.collection
    name = next(name for name, each in stock.items() if len(each.tables) == 2)
    app.workspace.keep(collection, tuple(each for each in collection.load() if each.name != name))
    return name


def test_tables_that_a_smaller_shelf_leaves_short_are_made_again(shelved):
    lose_a_piece_of_each_table(shelved)
    assert short_tables(shelved.session.evening) == []
    assert "Tables 1 and 2: made again" in words(shelved.workspace.banner)
    assert seats(shelved) == [SIX[:2], SIX[2:4]]


def test_a_table_that_is_made_again_says_what_it_now_lacks(shelved):
    collection = shelved.workspace.user_data.collection
    shelved.workspace.keep(collection, collection.load()[-1:])
    assert re.search(r"made again.* Table 1. Your terrain lacks: ", words(shelved.workspace.banner))


def test_a_played_table_stays_though_the_shelf_shrinks(shelved):
    score(shelved, (1, 2))
    played = tables(shelved)[0]
    name = lose_a_piece_of_each_table(shelved)
    assert (tables(shelved)[0], short_tables(shelved.session.evening)) == (played, [0])
    assert f"{name}: the tables need" in shelved.words()


def test_tables_that_are_built_stay_in_a_later_round(shelved):
    score(shelved, (1, 2), (3, 4))
    shelved.click("Next round")
    before = layouts(shelved)
    lose_a_piece_of_each_table(shelved)
    assert layouts(shelved) == before
