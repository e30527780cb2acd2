"""A club night, from the first roll to the page of results."""

import json
import re

import pytest
from msgspec.structs import replace

from skirmish_gui.export import ExportOptions, warnings
from skirmish_gui.model.basics.faults import Refusal
from skirmish_gui.model.basics.resources import resource
from skirmish_gui.model.board.house_rules import HouseRules
from skirmish_gui.model.board.table import Table
from skirmish_gui.model.document import Document
from skirmish_gui.model.evening import Evening, EveningTable
from skirmish_gui.model.play.battle import Secrets
from skirmish_gui.rules.battle.battle_moves import AdvanceBattle, CallTime, Reveal
from skirmish_gui.rules.hand_edits import Edit
from skirmish_gui.rules.play import play
from skirmish_gui.rules.setup.club_night import (
    battle_scores,
    new_table,
    shelf_of,
    stock_of,
)
from skirmish_gui.rules.setup.dealing import stand_ins
from skirmish_gui.rules.setup.new_game import EnterRoll
from skirmish_gui.rules.setup.plans import RollDice, as_plan
from skirmish_gui.rules.terrain.editing import drawn
from skirmish_gui.storage import Saved, save
from skirmish_gui.storage.layout_file import decode_work, encode, open_file
from skirmish_gui.storage.terrain_list import read_terrain_list
from skirmish_gui.table_making import make_table
from skirmish_gui.text.evening import stand_in_notes
from skirmish_gui.text.words.faults import explain_all
from skirmish_gui.ui.widgets import dialogs
from skirmish_gui.ui.widgets.table_picture import TablePicture
from tests.builders import advanced, block, game_options, layout_of, owned_block, set_up
from tests.driver import click, inside, pick, settle, type_into, words
from tests.screenshots import presenter_of
from tests.ui.test_printing import text_of


@pytest.fixture
def night(app):
    games = set_up("capture", seed=1), set_up("skirmish", seed=2), set_up("shrine", seed=3)
    app.session.start(Evening(tables=tuple(map(new_table, games))))
    settle()
    return app


def tables(app):
    return app.session.saved.tables


def seeds(app):
    return [table.game.seed for table in tables(app)]


def test_its_door_rolls_named_places_from_one_shelf(launch):
    app = launch(door=None)
    shelf = read_terrain_list(resource("examples", "club-shelf.csv")).pieces
    app.workspace.keep(app.workspace.user_data.collection, shelf)

    def plan(dialog):
        click(dialog.form.own_terrain.box)
        pick(dialog.form.terrain, "By the book")
        type_into(dialog.count, "12")
        click(dialog, "Roll the tables")
        assert "missing" in words(dialog)
        pick(dialog.form.terrain, "Any place")
        type_into(dialog.count, "3")
        click(dialog, "Roll the tables")

    app.expect(plan)
    click(app.mode.doors[2])
    assert len({table.document.layout.place.kind for table in tables(app)}) == 3
    assert len({table.document.layout.title for table in tables(app)}) == 3
    for _ in range(3):
        app.click("Roll again")
        stock = stock_of(app.session.evening).values()
        assert sum(each.needed for each in stock) > 10
        assert not any(each.short for each in stock)
    is_bare = all(each.needed == each.owned for each in stock)
    assert ("Nothing is left" if is_bare else "Left: ") in app.words()
    assert not re.search(r", \d+\u00a0×", app.words())


def test_a_cancelled_roll_comes_back_to_the_form(app, monkeypatch):
    def plan(dialog):
        click(dialog, "Roll the tables")
        assert dialog.isVisible()
        click(dialog, "Cancel")

    monkeypatch.setattr(dialogs, "with_progress", lambda *_: None)
    app.expect(plan)
    app.window.run_command("club_night")
    assert app.session.evening is None


def test_tables_are_reordered_removed_and_rolled_again_and_each_is_undone(night):
    first = night.session.evening
    night.key("Ctrl+Left", "Ctrl+Right")
    assert seeds(night) == [2, 1, 3]
    night.drag(night.mode.cards.cards[2], night.mode.cards.cards[0])
    assert seeds(night) == [3, 2, 1]
    night.click("Roll again")
    assert (seeds(night)[1:], tables(night)[0].game.scenario.id) == ([2, 1], "shrine")
    assert tables(night)[0].document.layout.pieces != first.tables[2].document.layout.pieces
    night.click("Remove")
    assert seeds(night) == [2, 1]
    night.key(*["Ctrl+Z"] * 4)
    assert (night.session.evening, night.session.modified) == (first, False)


def test_a_table_gets_another_scenario_and_keeps_its_terrain_name_and_players(night):
    def change(dialog):
        pick(dialog.form.scenario, "Skirmish")
        click(dialog.keep)
        click(dialog.accept_button)

    before = tables(night)[0].document.layout
    type_into(night.mode.form.name, "By the <b>window")
    type_into(night.mode.form.seats[1], "Boris")
    night.expect(change)
    night.click("Change…")
    layout, game = tables(night)[0].document.layout, tables(night)[0].game
    assert (layout.title, game.players) == ("By the <b>window", ("", "Boris"))
    assert (game.scenario.id, layout.markers) == ("skirmish", ())
    assert [each.polygon for each in layout.pieces] == [each.polygon for each in before.pieces]


def test_kept_terrain_that_puts_the_objective_in_a_river_is_told_of(night):
    def change(dialog):
        pick(dialog.form.scenario, "Capture")
        click(dialog.keep)
        click(dialog.accept_button)

    river = replace(drawn("river", [(0, 18), (36, 18)], 4, Table(36, 36)), id=1)
    layout = replace(layout_of(river), terrain="hand")
    wet = make_table(game_options("skirmish", terrain="keep", around=layout, set_up="plan"))
    night.session.start(Evening(tables=(new_table(wet.document),)))
    night.expect(change)
    night.click("Change…")
    assert "Table 1. Objective lies in the water: River." in night.words()


def test_an_edited_table_keeps_its_game_even_if_saved_half_way(night, tmp_path):
    type_into(night.mode.form.seats[0], "Anna")
    before = tables(night)[0]
    for moved in (False, True):
        night.click("Open")
        night.expect("Change the terrain")
        night.click("Change the terrain…")
        if moved:
            night.click_at(inside(night.layout.pieces[0]))
            night.key("Delete")
            night.expect(night.choosing(tmp_path / "night.skirmish"))
            night.key("Ctrl+S")
        night.click("Club night")
        assert (tables(night)[0] == before) != moved
    edited = tables(night)[0]
    assert len(edited.document.layout.pieces) == len(before.document.layout.pieces) - 1
    assert (edited.document.game.players, edited.game.dice["weather"]) == (
        ("Anna", ""),
        before.game.dice["weather"],
    )
    night.session.start(open_file(tmp_path / "night.skirmish")[0])
    assert tables(night)[0] == edited


def test_results_come_from_a_battle_or_are_typed_and_are_printed_and_shown(night, tmp_path):
    def print_results(dialog):
        dialog.save_to(tmp_path / "results.pdf")
        click(dialog, "Close")

    type_into(night.mode.form.seats[0], "Anna")
    night.click("Open")
    night.key("Return", "Return", "Return", "Return")
    click(night.mode.achievements[0].awards[0])
    night.choose("End it now", "Time called")
    night.key("Ctrl+L")
    assert not night.mode.form.scores[0].isEnabled()
    click(night.mode.cards.cards[1])
    type_into(night.mode.form.scores[1], "lots")
    assert "is not a score" in night.mode.form.scores[1].toolTip()
    type_into(night.mode.form.scores[1], "8,5")
    type_into(night.mode.form.scores[0], "0")
    night.expect(print_results)
    night.click("Results…")
    (page,) = text_of(tmp_path / "results.pdf")
    for said in (page, night.words()):
        assert "Anna wins, 5 to 0" in said
        assert "Blue wins, 8½ to 0" in said
    board = presenter_of(night).slide.board
    assert [table for _, table, _ in board.shown()] == list(tables(night))
    night.session.go_to_table(0)
    assert board.isHidden()


def test_the_pack_heads_each_page_with_its_table(night, tmp_path):
    def print_pack(dialog):
        dialog.save_to(tmp_path / "pack.pdf")
        click(dialog, "Close")

    type_into(night.mode.form.name, "Window side")
    type_into(night.mode.title, "Thursday")
    night.expect(print_pack)
    night.click("Print the pack")
    cover, *pages = text_of(tmp_path / "pack.pdf")
    assert "Thursday" in cover
    assert "WHAT TO BRING FROM THE CUPBOARD" in cover
    assert [page.splitlines()[1] for page in pages[-3:]] == ["Window side", "Table 2", "Table 3"]


def test_a_saved_layout_is_added_and_a_piece_that_is_wanted_twice_is_named(night, tmp_path):
    night.workspace.keep(night.workspace.user_data.collection, (owned_block("Inn", 4, 3),))
    save(
        path := tmp_path / "inn.skirmish", Saved(Document(layout_of(block(1, (9, 9), owned="Inn"))))
    )
    for _ in range(2):
        night.expect(night.choosing(path), "Change the table")
        night.choose("Add tables", "A saved layout")
    assert tables(night)[4].game.scenario.id == "skirmish"
    assert (
        "Inn: the tables need 2, but the collection has only 1. It is on tables 4 and 5."
        in night.words()
    )


def test_unsaved_changes_are_asked_about_and_recovered(night, launch, home):
    night.click("Open")
    night.click("On to the battle")
    night.expect("Cancel")
    assert not night.window.close()
    assert "club night has changes" in night.told[0]
    copy = max(home.glob("recovery/*.skirmish"))
    assert open_file(copy)[0] == night.session.saved
    assert night.session.saved.tables[0].document.battle


def test_each_table_keeps_its_own_secret_tasks(night):
    night.session.go_to_table(1)
    secrets = night.session.secrets
    night.session.go_to_table(None)
    assert decode_work(encode(night.session.saved)).tables[1].secrets == secrets != Secrets()


@pytest.mark.parametrize(
    ("damage", "said"),
    [
        (lambda f: f["tables"][1].update(typed_scores=[1]), "Table 2: It needs one score"),
        (lambda f: f["tables"][1].update(outright_winner=0), "Table 2: Its outright winner"),
        (lambda f: f["tables"][0].pop("table"), "Table 1: "),
        (lambda f: f.update(day="Thursday"), "day"),
        (lambda f: f.update(tables=f["tables"] * 26), "night: 52, and the limit is 50"),
    ],
)
def test_a_damaged_club_night_names_the_cause(damage, said):
    table = replace(EveningTable(set_up("capture", seed=1)), typed_scores=(1, 2))
    fields = json.loads(encode(Evening(tables=(table, table))))
    damage(fields)
    with pytest.raises(Refusal) as refusal:
        decode_work(json.dumps(fields).encode())
    assert said in explain_all(refusal.value)


def test_a_played_table_asks_before_an_edit_and_keeps_its_result_and_its_dice(night):
    night.click("Open")
    night.session.play_without_undo(EnterRoll("length", (6,)))
    night.key("Return", "Return", "Return", "Return")
    click(night.mode.achievements[0].awards[0])
    night.choose("End it now", "Time called")
    played = tables(night)[0]
    for answer in ("Cancel", "Change the terrain"):
        night.expect(lambda question, answer=answer: click(question, answer))
        night.key("Ctrl+E")
        assert tables(night)[0] == played
    night.click_at(inside(night.layout.pieces[0]))
    night.key("Delete", "Ctrl+L")
    edited = tables(night)[0]
    assert edited.document.battle == played.document.battle
    assert battle_scores(edited) == battle_scores(played) != ()
    assert edited.game.dice["length"] == (6,)
    night.expect(lambda question: click(question, "Cancel"))
    night.click("Roll again")
    assert tables(night)[0] == edited


def test_a_result_waits_for_every_score_and_another_game_starts_without_it(night):
    form = night.mode.form
    type_into(form.scores[0], "7")
    type_into(form.seats[1], "Boris")
    assert (form.scores[0].text(), "wins" in night.words()) == ("7", False)
    assert decode_work(encode(night.session.saved)) == night.session.saved
    type_into(form.scores[1], "3")
    assert "Red wins, 7 to 3" in night.words()

    night.click("Open")
    night.expect("Change the terrain", "Change the table")
    night.key("Ctrl+E")
    pick(night.mode.scenario_form.scenario, "Skirmish")
    night.key("Ctrl+L")
    table = tables(night)[0]
    assert (table.game.scenario.id, table.game.players) == ("skirmish", ("", "Boris"))
    assert table.typed_scores == ()


def test_only_saving_my_terrain_changes_the_shelf(night):
    shelf, data = (owned_block("Hut", 4),), night.workspace.user_data
    night.session.start(replace(night.session.evening, shelf=shelf))
    night.workspace.keep(data.house_rules, HouseRules(edge_gap=1))
    assert night.session.evening.shelf == shelf
    night.workspace.keep(data.collection, ())
    assert night.session.evening.shelf == ()


def test_naming_one_edge_of_the_pack_leaves_the_others(night):
    def name(dialog):
        click(dialog, "Name the edges")
        type_into(dialog.fields.edges[0], "bar")
        click(dialog, "Close")

    layout = replace(layout_of(), table=Table(36, 36, edge_names=("stage", "door", "", "")))
    night.session.start(night.session.evening.with_table(1, new_table(Document(layout))))
    night.expect(name)
    night.click("Print the pack")
    assert tables(night)[1].document.layout.table.edge_names == ("bar", "door", "", "")


def test_an_edit_keeps_the_stand_ins_and_follows_a_change_of_scale():
    shelf = (owned_block("Hut", 4, quantity=20, areas=("urban",)),)
    table = new_table(set_up("capture", seed=1, collection=shelf))
    layout, made = table.document.layout, stand_ins(table.document)
    fewer = tuple(piece for piece in layout.pieces if piece.id != made[0].piece)
    halved = replace(layout, pieces=fewer, table=replace(layout.table, scale=0.5))
    edited = new_table(play(table.document, Edit(halved)))
    (edited,) = decode_work(encode(Evening(tables=(edited,)))).tables
    assert stand_ins(edited.document) == made[1:] != []
    assert "Hut stands in" in stand_in_notes(edited.document)[0]
    assert edited.game.scenario == table.game.scenario.scaled(0.5)
    assert shelf_of(Evening(tables=(edited,))) == shelf


def play_to_the_reveal(night, index):
    session = night.session
    session.go_to_table(index)
    session.play("", *[AdvanceBattle()] * 4, CallTime())
    session.play_without_undo(Reveal(session.secrets.task_dice))
    session.go_to_table(None)
    settle()


def test_undo_asks_before_it_takes_back_a_battle_and_never_hides_the_reveal(night):
    play_to_the_reveal(night, 1)
    played = tables(night)[1]
    night.expect("Cancel")
    night.key("Ctrl+Z")
    assert "takes back a battle and its result: Table 2" in night.told[0]
    assert tables(night)[1] == played
    night.expect("Undo")
    night.key("Ctrl+Z")
    undone = tables(night)[1].document
    assert (undone.battle, undone.game.revealed) == (None, played.game.revealed)
    night.key("Ctrl+Y")
    assert tables(night)[1] == played


def test_removing_a_played_table_is_asked_about(night):
    play_to_the_reveal(night, 1)
    click(night.mode.cards.cards[1])
    night.expect("Cancel")
    night.click("Remove")
    assert seeds(night) == [1, 2, 3]


def test_a_changed_table_keeps_the_names_of_its_edges(night):
    names = ("stage", "door", "bar", "")
    named = set_up("capture", seed=1, table=Table(36, 36, edge_names=names))
    night.session.start(Evening(tables=(new_table(named),)))
    night.expect("Change the table")
    night.click("Change…")
    assert tables(night)[0].document.layout != named.layout
    assert tables(night)[0].document.layout.table.edge_names == names


@pytest.mark.parametrize("turns", [0, 4])
def test_a_game_that_is_added_many_times_has_other_secret_tasks_on_each_table(
    night, tmp_path, turns
):
    secrets = Secrets((1, 2), seen=(0,) if turns else ())
    save(tmp_path / "game.skirmish", Saved(advanced(set_up("skirmish"), turns), secrets))
    for _ in range(8):
        night.expect(night.choosing(tmp_path / "game.skirmish"))
        night.choose("Add tables", "A saved layout")
    seen = []
    for index in range(3, 11):
        night.session.go_to_table(index)
        night.session.play("", AdvanceBattle())
        night.session.look_at_task(0)
        seen.append(night.session.secrets)
    assert {secrets.seen for secrets in seen} == {(0,)}
    assert len({secrets.task_dice for secrets in seen}) > 2
    if turns:
        assert seen[0].task_dice[0] == 1


def test_copies_of_a_game_in_an_older_club_night_get_tasks_of_their_own(app):
    copy = EveningTable(set_up("skirmish", seed=2), Secrets((1, 2)))
    app.session.start(Evening(tables=(copy,) * 8))
    assert len({table.secrets.task_dice for table in tables(app)}) > 2
    assert len({table.secrets.key for table in tables(app)}) == 8
    assert not app.session.modified


def test_a_note_about_a_table_gives_way_to_the_next_and_goes_with_the_table(night):
    banner = night.workspace.banner
    banner.show_message("Restore your work?", {"Yes": lambda: None})
    for leave in (lambda: night.session.go_to_table(0), lambda: night.command("start")):
        banner.show_note("No bridge.")
        banner.show_note("No stream.")
        assert list(banner.messages) == ["Restore your work?", "No stream."]
        leave()
        assert list(banner.messages) == ["Restore your work?"]


def test_the_start_screen_prints_what_is_open_and_leaves_it_open(night):
    evening = night.session.saved
    night.command("start")
    night.expect("Close")
    night.click("Print what is open")
    assert night.session.saved == evening


def test_undo_brings_back_a_game_that_was_played_and_replaced_on_one_visit(night):
    session = night.session
    session.go_to_table(1)
    session.play("", *[AdvanceBattle()] * 4, CallTime())
    session.look_at_task(0)
    session.play_without_undo(Reveal(session.secrets.task_dice))
    played = tables(night)[1]
    session.accept("", set_up("capture", seed=8))
    session.accept("", set_up("capture", seed=9))
    night.key("Ctrl+L", "Ctrl+Z")
    assert tables(night)[1] == played
    session.undo()
    assert tables(night)[1].game.revealed == played.game.revealed


def added_again_and_again(night, path):
    for _ in range(12):
        night.expect(night.choosing(path))
        night.choose("Add tables", "A saved layout")
        yield tables(night)[3].secrets
        night.session.undo()


def test_a_saved_battle_brings_only_the_tasks_that_its_players_have_looked_at(night, tmp_path):
    saved = Saved(advanced(set_up("skirmish"), 1), Secrets((1, 2), key="saved"))
    save(path := tmp_path / "game.skirmish", saved)
    assert len({each.task_dice[0] for each in added_again_and_again(night, path)}) > 1

    evening = night.session.saved
    night.session.start(saved)
    night.session.look_at_task(0)
    night.session.start(evening)
    settle()
    added = list(added_again_and_again(night, path))
    assert {(each.task_dice[0], each.seen) for each in added} == {(1, (0,))}
    assert len({each.task_dice[1] for each in added}) > 1


def test_a_typed_result_is_asked_about_and_stays_with_its_own_game(app):
    plan = as_plan(set_up("skirmish", seed=2), keep_dice=True)
    app.session.start(Evening(tables=(replace(new_table(plan), typed_scores=(2, 9)),)))
    settle()
    app.click("Open")
    assert not app.mode.scenario_form.scenario.isVisible()
    app.click("More options")
    app.expect("Cancel")
    pick(app.mode.scenario_form.scenario, "Capture")
    assert tables(app)[0].typed_scores == (2, 9)
    app.expect("Change the table")
    app.choose("Set up by turns", "New terrain")
    assert tables(app)[0].typed_scores == ()
    app.key("Ctrl+L", "Ctrl+Z")
    assert tables(app)[0].typed_scores == (2, 9)


def test_the_evenings_undo_does_not_roll_a_tables_dice_again(app):
    plan, session = as_plan(set_up("skirmish", seed=2), keep_dice=False), app.session
    session.start(Evening(tables=(new_table(plan), new_table(plan))))

    def dice_of(index):
        session.go_to_table(index)
        session.play("", RollDice(session.seed_for_dice))
        dice = session.document.game.dice, [session.end_die(turn) for turn in range(20)]
        session.go_to_table(None)
        session.undo()
        return dice

    assert dice_of(0) == dice_of(0) != dice_of(1)


def test_the_room_sees_no_zone_taken_before_the_dice_are_rolled(app, monkeypatch):
    app.session.start(Evening.of([as_plan(set_up("skirmish", seed=2), keep_dice=False)]))
    board, shown = presenter_of(app).slide.board, []
    monkeypatch.setattr(TablePicture, "show_layout", lambda _, layout, __: shown.append(layout))
    board.turn_page()
    assert {zone.player for zone in shown[0].regions} == {None}


def test_a_table_that_is_worth_a_look_says_so_on_its_card_and_before_printing(night):
    assert "Worth a look" not in night.words()
    document = tables(night)[1].document
    heaped = document.layout.with_pieces(replace(document.layout.pieces[0], id=99))
    evening = night.session.saved.with_table(1, new_table(replace(document, layout=heaped)))
    night.session.change_evening("", evening)
    assert "Worth a look: " in words(night.mode.cards.cards[1])
    (warning,) = warnings(evening, ExportOptions())
    assert warning.startswith("Table 2. Worth a look: ")


def test_a_scenarios_piece_that_is_not_owned_is_listed_as_short(app, tmp_path):
    def print_pack(dialog):
        dialog.save_to(tmp_path / "pack.pdf")
        click(dialog, "Close")

    layout = layout_of(block(1, (9, 9), owned="Inn"), block(2, (20, 20), name="Manor"))
    shelf = (owned_block("Inn", 4),)
    app.session.start(replace(Evening.of([Document(layout)]), shelf=shelf))
    settle()
    assert "Manor: the tables need 1, but no owned piece has that name." in app.words()
    app.expect(print_pack)
    app.click("Print the pack")
    cover = text_of(tmp_path / "pack.pdf")[0]
    assert "1 more than the collection has" in cover
    assert re.search(r"Manor.*\s1\s+0\s+1\s", cover)


def test_a_shelf_that_was_refused_does_not_stay_with_the_night(app):
    app.workspace.keep(app.workspace.user_data.collection, (owned_block("Inn", 4),))

    def roll_twice(dialog):
        dialog.form.choose_terrain("book")
        dialog.form.own_terrain.set_value(True, with_paper=False)
        click(dialog.accept_button)
        assert dialog.problem.isVisible()
        click(dialog.form.own_terrain.box)
        click(dialog.accept_button)

    app.expect(roll_twice)
    app.window.run_command("club_night")
    assert len(tables(app)) == 4 and app.session.evening.shelf is None


def test_a_card_has_room_for_the_score_after_a_long_name(night):
    form, cards = night.mode.form, night.mode.cards.cards
    type_into(form.seats[0], "WWWW " * 6)
    type_into(form.scores[0], "7")
    type_into(form.scores[1], "3")
    settle()
    result = cards[0].lines[-1]
    width = result.fontMetrics().horizontalAdvance(result.text())
    assert width > result.width()
    assert result.height() >= result.heightForWidth(result.width()) > cards[0].lines[0].height()
