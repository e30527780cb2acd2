"""Films a sketch for the README. `python -m tests.screenshots` renews it."""

from random import Random
from unittest.mock import patch

import shapely
from PIL import Image, ImageDraw, ImageQt
from PySide6.QtTest import QTest

from tests.driver import click, settle

WIDTH, FRAME, PAUSE = 520, 60, 700  # pixels, and milliseconds
ROAD = (0.6, 13), (9, 16), (19, 15), (28, 19), (35.4, 20)
STREAM = (27, 0.6), (25, 9), (28, 18), (24, 27), (27, 35.4)


class Film:
    def __init__(self, app):
        self.app, self.frames, self.durations = app, [], []

    def shoot(self, milliseconds=FRAME, pointer=None):
        canvas = self.app.canvas
        frame = ImageQt.fromqpixmap(canvas.grab()).convert("RGB")
        if pointer:
            at = canvas.mapFrom(self.app.window, self.app.spot(pointer))
            arrow = [(at.x() + x, at.y() + y) for x, y in ((0, 0), (0, 30), (8, 22), (21, 21))]
            ImageDraw.Draw(frame).polygon(arrow, fill="black", outline="white", width=2)
        side = min(frame.size)
        left, top = ((each - side) // 2 for each in frame.size)
        square = frame.crop((left, top, left + side, top + side))
        self.frames.append(square.resize((WIDTH, WIDTH), Image.Resampling.LANCZOS))
        self.durations.append(milliseconds)

    def drag(self, start, *points):
        self.app.press(start)
        for at in shapely.LineString(points).segmentize(3).coords:
            self.app.hover(at)
            self.shoot(pointer=at)
        self.app.release()
        self.app.wait_for_filling()
        while self.app.scene.glide.is_running_on(self.app.layout):
            self.shoot()
            QTest.qWait(FRAME // 4)
        self.app.key("Escape")
        self.shoot(PAUSE)

    def draw(self, kind, points):
        click(self.app.mode.palette_panel.line_buttons[kind])
        self.drag(points[0], *points)


def film_a_sketch(app, path, seed=5):
    seeds, film = Random(seed), Film(app)
    with patch("skirmish_gui.rules.setup.new_game.SystemRandom", lambda: seeds):
        app.go("plan")
        app.click("Sketch one")
        settle()
        film.shoot(PAUSE)
        film.draw("road", ROAD)
        film.draw("stream", STREAM)
        film.drag(app.tile("kind-shrine"), (4, 30), (18, 27))
        app.double_click_at(ROAD[1])
        film.drag(ROAD[1], ROAD[1], (9, 18), (9, 20.5))
        app.key("Escape")
        film.shoot(3 * PAUSE)
    palette = film.frames[-1].quantize(255)
    first, *rest = (
        each.quantize(palette=palette, dither=Image.Dither.NONE) for each in film.frames
    )
    first.save(path, save_all=True, append_images=rest, duration=film.durations, loop=0)
