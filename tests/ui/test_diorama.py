import math
import subprocess
import sys

import numpy as np
import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from skirmish_gui.drawing.camera import DIORAMA, MOST_TILT, PLAN, Camera
from skirmish_gui.model.document import Document
from skirmish_gui.model.terrain.collection import shape_outline
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.rules.battle.battle_moves import AdvanceBattle
from skirmish_gui.ui.canvas import view
from skirmish_gui.ui.present import idle_turning
from tests.benchmarks.scenes import in_battle
from tests.builders import block, layout_of, mustering, standard_zones
from tests.driver import LEFT, PLAIN, RIGHT, click, inside, settle, type_into

HOUSE = block(1, (18, 18), 6, 4)
HILL = Piece(id=2, kind="hill", outline=shape_outline("oval", 10, 9), position=(8, 27), height=3)


def tilted(app, document, camera=DIORAMA):
    app.load(document)
    app.canvas.controls.jump_to(camera)
    app.canvas.repaint_all()
    settle()


def seen_at(app, point, height):
    """The point of the ground that is drawn where one so high above `point` is."""
    viewport = app.canvas.viewport
    lift = QPointF(0, height * viewport.scale * viewport.camera.rise)
    return (
        viewport.to_screen.inverted()[0]
        .map(viewport.to_screen.map(QPointF(*point)) - lift)
        .toTuple()
    )


def pixels_of(widget):
    image = widget.grab().toImage().convertToFormat(QImage.Format.Format_RGBA8888)
    return np.array(image.constBits()).astype(int)


def differs_from_fresh(app):
    """Counts the values on the screen that painting everything again changes much."""
    before = np.array(app.window.screen().grabWindow(app.window.winId()).toImage().constBits())
    app.canvas.repaint_all()
    settle()
    fresh = np.array(app.window.screen().grabWindow(app.window.winId()).toImage().constBits())
    return (abs(before.astype(int) - fresh) > 60).sum()


def come_to_rest(app, qtbot):
    qtbot.waitUntil(lambda: app.canvas.is_sharp and not app.canvas.controls.is_gliding)
    settle()


def test_one_key_tilts_the_table_and_lays_it_flat_again(app, qtbot):
    app.load(Document(layout_of(HOUSE)))
    tilts = []
    app.scene.camera_moved.connect(lambda: tilts.append(app.scene.camera.tilt))
    app.key("D")
    come_to_rest(app, qtbot)
    assert (app.scene.camera, app.window.commands["diorama"].isChecked()) == (DIORAMA, True)
    assert tilts == sorted(tilts)
    app.key("E")
    come_to_rest(app, qtbot)
    for expected in (PLAN, DIORAMA._replace(turn=DIORAMA.turn + 45)):
        app.click("Diorama")
        come_to_rest(app, qtbot)
        assert app.scene.camera == expected


@pytest.mark.parametrize(("start", "button"), [((9, 9), RIGHT), ((18, 42), LEFT)])
def test_a_drag_turns_and_tilts_it_and_changes_nothing(app, start, button):
    tilted(app, document := Document(layout_of(HOUSE)))
    app.press(start, button)
    for _ in range(5):
        app.move_by(20, -40)
    app.release(button)
    assert app.scene.camera == Camera(pytest.approx(355), MOST_TILT)
    assert app.document == document


def test_each_side_has_a_seat(app, qtbot):
    tilted(app, Document(layout_of(HOUSE, regions=standard_zones("edges", 2, "west"))))
    for mark, turn in (("▲", 270), ("■", 90)):
        click(app.canvas, mark)
        come_to_rest(app, qtbot)
        assert app.scene.camera.turn == pytest.approx(turn)
    app.key("V")
    assert app.canvas.controls.goal.turn == 270


@pytest.mark.parametrize("turn", [0, 25, 130, 260])
def test_a_house_is_picked_up_by_its_roof_and_follows_the_pointer(app, turn):
    tall = replace(HOUSE, height=7)
    tilted(app, Document(layout_of(tall)), Camera(turn, 55))
    roof = seen_at(app, (18, 18), 6.6)
    assert math.dist(roof, (18, 18)) > 8
    app.drag(roof, (roof[0] + 4, roof[1] - 3))
    assert app.layout.pieces[0].position == pytest.approx((22, 15), abs=0.01)


def test_the_pointer_is_on_the_top_of_a_hill_and_a_hill_does_not_jump_when_lifted(app):
    tilted(app, Document(layout_of(HILL)))
    summit = seen_at(app, (8, 27), 3)
    app.hover(summit)
    assert app.scene.pointer.at == pytest.approx((8, 27), abs=0.1)
    app.drag(summit, (summit[0] + 9, summit[1] - 5))
    assert app.layout.pieces[0].position == pytest.approx((17, 22), abs=0.15)


def test_a_piece_is_placed_from_the_tray_under_the_same_rules(app):
    app.roll(seed=58, points=300)
    tilted(app, app.document, Camera(200, 45))
    app.drag(app.tile(f"piece-{min(app.stage.pool)}"), (9, 9))
    (first,) = app.layout.pieces
    assert first.centroid == pytest.approx((9, 9), abs=0.15)
    app.drag(app.tile(f"piece-{min(app.stage.pool)}"), inside(first))
    assert (len(app.layout.pieces), "✗" in app.bubbles()) == (1, True)


def test_a_figure_behind_a_roof_is_moved_by_its_ghost(app):
    document = in_battle(mustering(replace(HOUSE, height=6)), figures=1)
    red, blue = document.battle.forces
    forces = replace(red, tokens={0: (18, 15)}), blue
    tilted(app, replace(document, battle=replace(document.battle, forces=forces)), Camera(0, 55))
    chest = seen_at(app, (18, 15), 1)
    app.drag(chest, (chest[0] + 6, chest[1]))
    assert app.battle.forces[0].tokens[0] == pytest.approx((24, 15), abs=0.1)


def test_arrow_keys_go_the_way_that_they_point_on_screen(app):
    tilted(app, Document(layout_of(HOUSE)), Camera(170, 50))
    app.click_at((18, 18))
    app.key("Right")
    assert app.layout.pieces[0].position == (17.75, 18)


def test_what_is_repainted_in_patches_is_what_a_fresh_picture_shows(app):
    wood = block(3, (26, 9), 9, 7, "wood")
    tilted(app, Document(layout_of(HOUSE, HILL, wood)))
    for piece, to in ((HOUSE, (9, 26)), (wood, (20, 24)), (HILL, (12, 12))):
        app.drag(inside(app.layout.by_id[piece.id]), to)
    app.key("Ctrl+Z", "Esc")
    assert app.layout.pieces[0] != HOUSE
    assert differs_from_fresh(app) < 60


@pytest.mark.parametrize("camera", [PLAN, DIORAMA._replace(turn=70)])
@pytest.mark.parametrize("steps", [0, 1, 3, 6, 9, 12, 20])
def test_an_edit_is_not_lost_while_the_view_is_sharpened(app, qtbot, monkeypatch, camera, steps):
    monkeypatch.setattr(view, "_SHARPENING_MILLISECONDS", 0)
    tilted(app, Document(layout_of(HOUSE, HILL, block(3, (26, 9), 9, 7, "wood"))))
    app.drag(inside(HILL), (24, 26))
    app.key("Esc")
    app.canvas.controls.jump_to(camera)
    app.scene.camera_rested.emit()
    assert not app.canvas.is_sharp
    for _ in range(steps):
        QApplication.processEvents()
    app.session.undo()
    come_to_rest(app, qtbot)
    assert app.layout.by_id[HILL.id] == HILL
    assert differs_from_fresh(app) < 60


def test_dusk_falls_on_the_table_as_the_turns_go_by(app, qtbot):
    tilted(app, in_battle(mustering(HOUSE, time=(6, 3)), figures=2))
    brightness = []
    for _ in range(3):
        brightness.append(pixels_of(app.canvas).mean())
        app.session.play("", AdvanceBattle())
        come_to_rest(app, qtbot)
    assert brightness[0] > brightness[1] + 5 > brightness[2] + 10


def test_a_piece_takes_a_height_and_gives_it_back(app):
    tilted(app, Document(layout_of(HOUSE)))
    app.click_at((18, 18))
    field = app.mode.inspector.piece.own_height
    for typed, height in (
        ("10 cm", pytest.approx(3.937, abs=0.001)),
        ("3 ft", pytest.approx(3.937, abs=0.001)),
        ("", None),
    ):
        type_into(field, typed)
        assert app.layout.pieces[0].height == height


def test_the_presenter_turns_by_itself_until_something_happens(app, qtbot, monkeypatch):
    monkeypatch.setattr(idle_turning, "IDLE_MILLISECONDS", 150)
    tilted(app, Document(layout_of(HOUSE)))
    app.command("present")
    view = app.window.displays.presenter.slide.table
    qtbot.waitUntil(lambda: view.viewport.camera.turn > DIORAMA.turn)
    assert app.canvas.viewport.camera == DIORAMA
    app.scene.refresh()
    assert view.viewport.camera == DIORAMA


def test_the_middle_button_pans(app):
    tilted(app, Document(layout_of(HOUSE)))
    before = app.spot((18, 18))
    app.press((9, 9), Qt.MouseButton.MiddleButton, PLAIN)
    app.move_by(50, 30)
    app.release(Qt.MouseButton.MiddleButton)
    assert (app.spot((18, 18)) - before, app.scene.camera) == (QPoint(50, 30), DIORAMA)


def test_the_window_starts_without_loading_the_diorama():
    script = (
        "import sys; from PySide6.QtWidgets import QApplication; QApplication([]);"
        "from tests.driver import Driver; app = Driver(); app.ready();"
        "print([name for name in sys.modules if 'diorama' in name]); app.close()"
    )
    found = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True, encoding="utf-8"
    )
    assert found.stdout.strip() == "[]"


def test_the_side_of_raised_ground_picks_it_up(app):
    tilted(app, Document(layout_of(block(1, (18, 18), 8, 1, "other", height=4))), Camera(0, 55))
    app.drag(seen_at(app, (18, 18.5), 2), seen_at(app, (24, 18.5), 2))
    assert app.layout.pieces[0].position == pytest.approx((24, 18), abs=0.3)


def test_a_click_beside_the_table_reaches_the_tool(app):
    tilted(app, Document(layout_of(HOUSE)))
    app.click_at(HOUSE.position)
    assert app.scene.marks
    app.click_at((18, 41))
    assert not app.scene.marks
