"""One table in the window: planned, changed, given a scenario, and fought on."""

import pytest
from PySide6.QtWidgets import QMenu

from skirmish_gui.model.board.region import Border, Region
from skirmish_gui.model.document import Document
from skirmish_gui.model.evening import Evening
from skirmish_gui.model.terrain.kinds import KINDS
from skirmish_gui.places.edits.change import Change
from skirmish_gui.rules.battle.battle_moves import AdvanceBattle
from skirmish_gui.rules.setup.club_night import new_table, stock_of
from skirmish_gui.rules.setup.stage import Phase
from skirmish_gui.storage import Saved, load
from tests.builders import block, composed, game_options, layout_of, tables_for_a_night
from tests.driver import click, inside, pick, type_into
from tests.test_one_table import SHELVES, VILLAGE, made


def mode(app):
    return app.window.panels.mode_name


def drag_a_house(app):
    house = next(p for p in reversed(app.layout.pieces) if p.kind in ("farmhouse", "house"))
    x, y = inside(house)
    app.drag((x, y), (x + 1.5, y))
    return app.layout.by_id[house.id] != house


def pick_from_the_gallery(app, qtbot, index=0):
    app.go("plan")
    card = app.mode.places.cards[index]
    qtbot.waitUntil(lambda: card.made is not None, timeout=30_000)
    click(card)


@pytest.fixture
def plan(app):
    app.load(made("capture"))
    return app


def test_a_picked_table_is_ready_to_drag_and_print_with_no_dice_rolled(app, qtbot):
    app.go("plan")
    pick(app.mode.form.scenario, "Rice by Night")
    pick(app.mode.form.terrain, "Village")
    pick_from_the_gallery(app, qtbot)
    assert app.mode.card.button.text().startswith("Print the table")
    assert "Left for the night: weather" in app.words() and "Night: sight 12″" in app.words()
    assert drag_a_house(app)
    assert app.document.game.scenario.id == "night-raid"


def test_a_picked_table_gives_way_to_the_next_unasked_but_is_not_lost_by_quitting(app, qtbot, home):
    pick_from_the_gallery(app, qtbot)
    pick_from_the_gallery(app, qtbot, 1)
    assert load(max(home.glob("recovery/*.skirmish"))).document == app.document
    app.expect("Cancel")
    app.command("quit")
    assert "not saved" in app.told[0]


def test_the_dice_are_rolled_on_request_and_undo_does_not_roll_them_again(plan):
    plan.click("Roll the dice now")
    rolled = plan.document
    assert plan.mode.card.button.text().startswith("On to the battle")
    plan.key("Ctrl+Z")
    assert plan.document.game.awaits_dice
    plan.click("Roll the dice now")
    assert plan.document == rolled
    plan.click("Swap zones")
    assert plan.layout.zones[0] == rolled.layout.zones[1]
    plan.key("Return")
    assert mode(plan) == "battle"


def test_trying_scenarios_heaps_up_no_pieces_and_each_is_one_step_of_undo(plan):
    first = plan.document
    for name in ("Rice by Night", "The Crossing", "Skirmish"):
        pick(plan.mode.scenario_form.scenario, name)
        assert plan.mode.scenario_form.scenario.currentText() == name
    assert len(plan.layout.pieces) == len(first.layout.pieces)
    assert plan.session.secrets.task_dice
    plan.key("Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    assert plan.document == first
    assert plan.mode.scenario_form.scenario.currentText() == "Capture"


def test_a_deleted_objective_is_missed_and_put_back(plan):
    plan.click_at((18, 18))
    plan.key("Delete")
    assert "Missing for this scenario: objective." in plan.words()
    plan.click("Put it back")
    assert plan.layout.objective == (18, 18) and "Missing" not in plan.words()


def test_a_table_of_ones_own_gets_no_objection_from_the_book(app):
    app.load(Document(layout_of(block(1, (18, 18), 20), block(2, (18, 19)), terrain="hand")))
    pick(app.mode.scenario_form.scenario, "Skirmish")
    assert "Laid out by hand, not rolled" in app.words()
    assert "oversize" not in app.words() and "overlaps" not in app.words()


def test_players_are_named_and_may_set_the_scenario_up_by_turns(plan):
    pieces = [piece.polygon for piece in plan.layout.pieces]
    plan.click("Players and points")
    type_into(plan.mode.scenario_form.seats.names[0], "Aiko")
    plan.choose("Set up by turns", "Only the scenario's")
    plan.key("Return")
    assert (mode(plan), plan.stage.phase) == ("setup", Phase.SIDE)
    assert plan.document.game.players == ("Aiko", "")
    assert [piece.polygon for piece in plan.layout.pieces] == pieces


def test_after_a_set_up_by_turns_a_drag_asks_once_and_the_change_is_one_step(app):
    app.ready(seed=3)
    before, at = app.document, inside(app.layout.pieces[0])
    app.expect("Change the terrain")
    app.drag(at, (at[0] + 2, at[1]))
    assert (mode(app), app.document) == ("editor", before)
    app.drag(at, (at[0] + 2, at[1]))
    assert "changed by hand" in app.words()
    app.key("Ctrl+Z")
    assert app.document == before


def test_a_battle_goes_on_after_its_terrain_is_changed(app):
    app.ready(seed=3)
    app.session.play("", *[AdvanceBattle()] * 5)
    app.session.look_at_task(0)
    battle, secrets = app.battle, app.session.secrets
    app.expect("Change the terrain")
    app.command("change_terrain")
    app.click_at(inside(app.layout.pieces[0]))
    app.key("Delete")
    app.click("Back to the battle")
    assert (mode(app), app.battle, app.session.secrets) == ("battle", battle, secrets)
    app.key("Ctrl+E")
    assert mode(app) == "editor"


def test_undo_brings_back_a_battle_and_its_tasks_after_a_change_of_scenario(app):
    app.load(made(set_up="plan with dice"))
    app.session.play("", AdvanceBattle())
    before = app.session.saved
    app.expect("Change the terrain", "Change the table")
    app.key("Ctrl+E")
    pick(app.mode.scenario_form.scenario, "Capture")
    assert app.battle is None
    app.key("Ctrl+Z")
    assert app.session.saved == before


def test_another_like_this_works_on_a_table_from_a_shelf_that_is_not_my_terrain(app):
    app.load(first := made(collection=SHELVES[2]))
    app.click("Another like this")
    assert app.layout.pieces != first.layout.pieces
    assert all(piece.owned for piece in app.layout.pieces)


def test_another_like_this_in_a_club_night_leaves_the_other_tables_their_pieces(app):
    request = game_options(seed=1, terrain=VILLAGE, collection=SHELVES[2], set_up="plan with dice")
    tables = tuple(map(new_table, tables_for_a_night(request, 3)))
    app.session.start(Evening(tables=tables, shelf=SHELVES[2]))
    app.session.go_to_table(2)
    app.click("Edit the table")
    app.click("Another like this")
    assert app.layout.pieces != tables[2].document.layout.pieces
    assert not any(stock.short for stock in stock_of(app.session.saved).values())


def test_a_plan_is_demonstrated_without_rolling_its_dice(plan):
    plan.click("Demonstrate")
    assert mode(plan) == "replay" and plan.document.game.awaits_dice


def test_tables_that_were_browsed_do_not_hide_older_discarded_work(app):
    for number in range(18):
        app.session.start_offer(Saved(Document(layout_of(title=f"No. {number}"))))
    app.window.recovery.fill_discarded(menu := QMenu(app.window))
    (older,) = menu.findChildren(QMenu)
    older.aboutToShow.emit()
    assert "No. 0," in older.actions()[-1].text()


def test_trying_other_scenarios_and_coming_back_loses_nothing(app):
    first = made("capture", "book", "plan with dice", players=("Anya", "Boris"), points=350)
    app.load(first)
    for name in ("No scenario", "The Crossing"):
        pick(app.mode.scenario_form.scenario, name)
    assert (app.document.game.players, app.document.game.points) == (("Anya", "Boris"), 350)
    pick(app.mode.scenario_form.scenario, "Capture")
    assert app.document == first


@pytest.mark.parametrize("answer", ["Make room", "Leave them as they are", "Cancel"])
def test_a_place_that_was_changed_by_hand_gives_way_only_if_the_user_agrees(plan, answer):
    assert drag_a_house(plan)
    before = plan.layout
    plan.expect(answer)
    pick(plan.mode.scenario_form.scenario, "Hold the Manor")
    plan.check()
    assert plan.document.game.scenario.id == ("capture" if answer == "Cancel" else "defence")
    assert bool(Change(before, plan.layout).old(*KINDS)) == (answer == "Make room")


def test_zones_of_ones_own_come_back_after_a_scenario_for_more_sides(app):
    zones = Region(player=0, shape=Border("north", 3)), Region(player=1, shape=Border("south", 3))
    app.load(Document(layout_of(regions=zones, terrain="hand")))
    form = app.mode.scenario_form
    pick(form.scenario, "The Mountain Shrine")
    app.click("Players and points")
    pick(form.sides, "3")
    assert len(app.layout.zones) == 3
    pick(form.scenario, "No scenario")
    assert app.layout.regions == zones


def test_printing_offers_to_leave_the_dice_only_once_they_are_rolled(plan):
    offered = []

    def look(dialog):
        offered.append(dialog.fields.ticks["terrain_only"].isVisibleTo(dialog))
        click(dialog, "Close")

    plan.expect(look)
    plan.command("print")
    plan.click("Roll the dice now")
    plan.expect(look)
    plan.command("print")
    assert offered == [False, True]


def test_a_table_from_the_gallery_shows_its_tools_only_when_they_are_asked_for(app):
    app.go("plan")
    app.mode._open(seed=3)
    assert "Drag onto the table".upper() not in app.words().upper()
    wide = app.canvas.width()
    piece = next(each for each in app.layout.pieces if each.kind == "wood")
    app.drag(inside(piece), (inside(piece)[0] + 1, inside(piece)[1]))
    assert app.layout.changed_by_hand and app.canvas.width() == wide
    app.key("Escape")
    app.click("Edit the table")
    assert app.tile("kind-house") and app.mode.table_form.title.isVisible()


def test_points_are_in_view_where_they_decide_the_number_of_pieces(app):
    app.window.run_command("plan")
    form = app.mode.form
    form.choose_terrain("book")
    assert form.points.isVisible() and not form.seed.isVisible()
    form.choose_terrain("village")
    assert not form.points.isVisible()


def test_a_place_with_the_record_of_its_set_up_opens_without_the_tools(app):
    app.session.start(Saved(composed(game_options(seed=3), VILLAGE).document))
    assert not app.mode.palette_panel.isVisible()
    app.click("Edit the table")
    assert app.mode.palette_panel.isVisible()


def test_the_choice_of_scenario_folds_once_the_dice_are_rolled(plan):
    scenario = plan.mode.scenario_form.scenario
    assert scenario.isVisible()
    plan.click("Roll the dice now")
    assert not scenario.isVisible()
    plan.click("More options")
    assert scenario.isVisible() and plan.mode.scenario_form.seats.isVisible()


def test_an_empty_table_has_the_scenario_of_the_form(app):
    app.go("plan")
    pick(app.mode.form.scenario, "Capture")
    app.click("An empty table")
    assert app.document.game.scenario.id == "capture"
    assert (app.layout.pieces, app.layout.terrain, len(app.layout.markers)) == ((), "hand", 1)
