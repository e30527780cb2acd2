"""Visits every screen and dialog, for the translation tests and for screenshots.

`python -m tests.screenshots` rewrites the manual's pictures in docs/images.
`python -m tests.screenshots FOLDER [ru] [dark]` saves every stop there instead.
"""

import os
import sys
import tempfile
from datetime import date
from functools import partial
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QApplication

from skirmish_gui.drawing.camera import PLAN
from skirmish_gui.export import FORMS, ExportOptions, picture
from skirmish_gui.model.basics.resources import resource
from skirmish_gui.model.board.house_rules import HouseRules
from skirmish_gui.model.board.place import PlaceChoice
from skirmish_gui.model.board.table import Table
from skirmish_gui.model.evening import Evening
from skirmish_gui.model.play.battle import Band, Ending, Figure, Force, Loss
from skirmish_gui.model.terrain.typical import TYPICAL_SETS
from skirmish_gui.rules.battle import battle_moves
from skirmish_gui.rules.evening.rounds import with_next_round
from skirmish_gui.rules.setup.autoplay import next_move
from skirmish_gui.rules.setup.club_night import new_table
from skirmish_gui.rules.setup.new_game import new_game
from skirmish_gui.rules.setup.stage import Phase
from skirmish_gui.storage.scenario_file import built_in
from skirmish_gui.storage.terrain_list import read_terrain_list
from skirmish_gui.text import tr
from skirmish_gui.ui.battle.bands import BandSetup
from skirmish_gui.ui.core.preferences import LOOK, UNIT
from skirmish_gui.ui.editor.rescale_dialog import RescaleDialog
from skirmish_gui.ui.evening.seating import with_everyone_seated
from skirmish_gui.ui.photo.dialogs import TablePhotoDialog
from skirmish_gui.ui.photo.piece_dialog import PiecePhotoDialog
from skirmish_gui.ui.setup.dice_list import RollRow
from tests.animation import film_a_sketch
from tests.builders import composed, game_options
from tests.driver import Driver, click, inside, settle

GAME = game_options(seed=58, points=300)
MANUAL = (
    "places",
    "scenario-editor",
    "nudge",
    "diorama-window",
    "aids",
    "plan",
    "collection",
    "presenter",
    "score",
    "play",
    "club-night",
    "print-quick",
)
BAND = Band(
    "",
    (Figure(rank=4, leader=True), Figure(rank=2, banner=True), *[Figure(rank=1)] * 5),
)


def play_until(app, reached):
    while not reached():
        app.session.play("", next_move(app.document))
    settle()


def wait_for(condition):
    while not condition():
        settle()


def tick_some_pictures(dialog):
    dialog.draft.become(TYPICAL_SETS["village"].owned(QLocale().name()[:2]))
    dialog.resize(1280, 740)
    settle()
    dialog.grab()
    wait_for(lambda: dialog.shelf.is_complete)


def open_details(dialog):
    dialog.shelf.select([dialog.pieces[0].name])
    click(dialog, tr("Details"))


def tour(app, visit):
    """Calls `visit(name, widget)` at each stop."""

    def stop(name):
        settle()
        visit(name, app.window)

    def dialog(name, opening, prepare=lambda _: None):
        def look(shown):
            prepare(shown)
            settle()
            visit(name, shown)
            shown.done(0)

        app.expect(look)
        opening() if callable(opening) else app.command(opening)
        app.check()
        app.activate()

    wait_for(lambda: all(card.painted_in for card in app.mode.gallery.cards.values()))
    stop("play")
    app.load(new_game(GAME))
    stop("roll")
    click(app.window.findChildren(RollRow)[0])
    visit("real-dice", QApplication.activePopupWidget())
    QApplication.activePopupWidget().close()
    play_until(app, lambda: len(app.layout.pieces) == 1)
    app.hold(app.tile(f"piece-{min(app.stage.pool)}"), app.layout.pieces[0].centroid)
    stop("refusal")
    app.release()
    play_until(app, lambda: len(app.layout.pieces) == 6 and app.stage.phase is Phase.NUDGE)
    app.scene.clear_refusal()
    x, y = inside(app.layout.pieces[-1])
    app.hold((x, y), (x + (3.5 if x < 18 else -3.5), y + (3 if y < 18 else -3)))
    stop("nudge")
    app.release()
    for phase in (Phase.ZONES, Phase.SIDE, Phase.READY):
        play_until(app, lambda phase=phase: app.stage.phase is phase)
        stop(phase.name.lower())
    for form in FORMS.keys() - {"report", "results"}:
        dialog(f"print-{form}", "print", lambda shown, form=form: shown.forms.choose(form))
    dialog("unsaved", app.window.close)
    for aid in ("heat", "fairness"):
        app.command(aid)
    wait_for(lambda: "·" in app.bubbles())
    stop("aids")
    for aid in ("heat", "fairness", "sight", "ruler"):
        app.command(aid)
    app.drag((4, 17), (30, 24))
    stop("sight")
    for aid in ("sight", "ruler", "replay"):
        app.command(aid)
    while "″" not in app.mode.frame.caption.title and "см" not in app.mode.frame.caption.title:
        app.mode.step(1)
    wait_for(lambda: not app.mode.animation.running)
    stop("replay")
    visit("presenter-replay", presenter := presenter_of(app))
    app.command("project")
    visit("projection", presenter)
    app.command("project")
    dialog("true-size", "true_size")
    app.window.run_command("end_replay")
    _battle(app, stop, dialog)
    app.load(new_game(replace(GAME, table=Table(18, 18), house_rules=HouseRules(edge_gap=6))))
    app.key("Return")
    stop("no-room")
    _scenarios(app, stop, dialog)
    _planning(app, stop, dialog)
    _club_night(app, stop, dialog, visit)


def _scenarios(app, stop, dialog):
    app.roll(scenario="night-raid", seed=3)
    play_until(app, lambda: len(app.layout.markers) == 2)
    stop("putting")
    app.ready(scenario="shrine", seed=3)
    for _ in range(11):
        app.session.play("", battle_moves.AdvanceBattle())
    stop("four-sides")
    app.go("play")
    for name, page, step in (
        ("scenario-editor", "steps", 1),
        ("scenario-piece", "steps", 0),
        ("scenario-homes", "steps", 3),
        ("scenario-game", "game", 0),
        ("scenario-scoring", "scoring", 0),
    ):

        def turn_to(shown, page=page, step=step):
            shown.resize(1240, 760)
            shown.steps.choose(step)
            click(shown.page.buttons[page])
            wait_for(lambda: shown.preview.sample)

        app.mode.form.choose("night-raid")
        dialog(name, app.mode._edit, turn_to)


def _battle(app, stop, dialog):
    def press_main_button():
        app.session.play("", battle_moves.AdvanceBattle())

    press_main_button()
    stop("muster")
    dialog("roster", app.window.findChildren(BandSetup)[0]._edit_roster)
    app.session.play(
        "",
        *(battle_moves.UpdateForce(who, Force(band=BAND, wants_reserves=True)) for who in (0, 1)),
    )
    press_main_button()
    stop("deploy")
    for _ in range(2):
        player = battle_moves.deploying(app.document.game, app.battle)
        app.session.play("", *battle_moves.deployment_moves(app.document, player))
        press_main_button()
    press_main_button()
    stop("turn")
    blue = replace(app.battle.forces[1], fates={0: "killed", 2: "killed", 3: "captured"})
    app.session.play(
        "", battle_moves.UpdateForce(1, blue), battle_moves.EndEarly(Ending("flight", 1))
    )
    dialog("reveal", app.mode.card.button.click)
    app.session.play_without_undo(battle_moves.Reveal((3, 4)))
    stop("score")
    app.ready(seed=4, scenario="capture")
    for _ in range(4):
        press_main_button()
    app.session.play(
        "", battle_moves.UpdateForce(1, Force(tally=(Loss(0, "killed"), Loss(3, "fled"))))
    )
    stop("tally")


def _planning(app, stop, dialog):
    app.session.mark_saved(None)
    app.go("plan")
    start = app.mode
    start.form.seed.setText("612")
    start.form.choose_terrain("any")
    wait_for(lambda: all(card.picture.is_ready for card in start.places.cards))
    stop("places")
    start.form.seed.setText("")
    app.load(composed(replace(GAME, seed=3), PlaceChoice("village")).document)
    app.command("diorama")
    wait_for(lambda: not app.canvas.controls.is_gliding)
    stop("diorama-window")
    app.canvas.controls.jump_to(PLAN)
    app.window.files.open_example("river-crossing")
    app.click_at(inside(next(piece for piece in app.layout.pieces if piece.kind == "farmhouse")))
    stop("piece-selected")
    night_raid = replace(GAME, seed=3, scenario=built_in()["night-raid"])
    app.load(composed(night_raid, PlaceChoice("village"), set_up="plan").document)
    stop("plan")
    app.click(tr("Players and points"))
    app.click(tr("Roll the dice now"))
    stop("plan-with-dice")
    app.mode.selection.edit_points()
    stop("points")
    app.key("Esc")
    app.click_at((1, 1))
    stop("region")
    dialog("rescale", lambda: RescaleDialog(app.window, app.workspace).run())
    shelf = read_terrain_list(resource("examples", "club-shelf.csv")).pieces
    app.workspace.keep(app.workspace.user_data.collection, shelf)
    stop("shelf")
    dialog("collection", "collection", tick_some_pictures)
    dialog("collection-details", "collection", open_details)
    for name, opened in (
        ("photo-piece", lambda: PiecePhotoDialog(app.window, app.workspace, several=True).run()),
        ("photo-table", lambda: TablePhotoDialog(app.window, app.workspace, Table(36, 36)).run()),
    ):
        dialog(name, opened)
    for page in range(4):
        dialog(
            f"house-rules-{page}",
            "house_rules",
            lambda shown, page=page: shown.pages.setCurrentIndex(page),
        )
    for command in ("club_night", "rules", "shortcuts", "about"):
        dialog(f"dialog-{command}", partial(app.window.run_command, command))


def presenter_of(app):
    app.command("present")
    presenter = app.window.displays.presenter
    presenter.showNormal()
    presenter.resize(1280, 720)
    settle()
    return presenter


def _club_night(app, stop, dialog, visit):
    places = (("capture", "town", 5), ("skirmish", "village", 3), ("shrine", "shrine", 2))
    name = "Игрок" if QLocale().name()[:2] == "ru" else "Player"
    names = tuple(f"{name} {letter}" for letter in "ABCDEFGHI")
    tables = []
    for scenario, kind, seed in places:
        options = game_options(scenario, seed=seed, table=None)
        made = composed(options, PlaceChoice(kind), set_up="plan with dice")
        tables.append(new_table(made.document))
    evening = Evening(day=date(2027, 1, 7), tables=tuple(tables), players=names)
    evening = with_everyone_seated(app.window, evening)
    for index, scores in enumerate([(12, 7), (8.5, 6), (9, 4, 11, 2)]):
        evening = evening.with_table(index, replace(evening.tables[index], typed_scores=scores))
    evening = with_everyone_seated(app.window, with_next_round(evening))
    app.session.start(evening.with_table(1, replace(evening.tables[1], typed_scores=(5, 10))))
    wait_for(lambda: all(card.picture.is_ready for card in app.mode.cards.cards))
    stop("club-night")
    dialog("players", app.mode.rounds._edit_players)
    dialog("change-table", app.mode._change)
    dialog("print-pack", "print")
    visit("board", presenter := presenter_of(app))
    app.session.go_to_table(0)
    stop("club-night-table")
    app.command("demonstrate")
    while not app.mode.frame.shows_score:
        app.mode.step(1)
    app.mode.turn_animation.stop()
    app.scene.refresh()
    wait_for(lambda: presenter.slide.table.is_zoomed_in)
    wait_for(lambda: presenter.slide.table.is_sharp)
    stop("demonstration")
    visit("presenter", presenter)
    app.command("present")
    app.command("start")
    stop("start")


def main(folder=None, language="en", look="light"):
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    target = Path(folder or Path(__file__).parents[1] / "docs" / "images")
    target.mkdir(exist_ok=True)

    def save(name, widget):
        if folder or name in MANUAL:
            widget.grab().save(str(target / f"{name}.png"))

    with tempfile.TemporaryDirectory() as os.environ["SKIRMISH_HOME"]:
        QApplication([])
        app = Driver(size=(1366, 740) if folder else (1440, 900), language=language)
        app.program.preferences[LOOK] = look
        app.program.preferences[UNIT] = "cm" if language == "ru" else "in"
        tour(app, save)
        options = replace(GAME, seed=3, scenario=built_in()["capture"])
        village = composed(options, PlaceChoice("village"), set_up="plan").document
        sheet = picture(village, ExportOptions(form="quick", picture_pixels=1300))
        sheet.save(str(target / "sheet.png"))
        app.close()
        if not folder:
            app = Driver(size=(1440, 900))
            film_a_sketch(app, target / "sketch.gif")
            app.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
