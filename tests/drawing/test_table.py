import sys
from itertools import combinations
from random import Random

import numpy as np
import pytest
import shapely
from PySide6.QtCore import QBuffer, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPdfWriter
from PySide6.QtSvg import QSvgGenerator, QSvgRenderer

from skirmish_gui.drawing import table as table_module
from skirmish_gui.drawing.dice import paint_die
from skirmish_gui.drawing.fonts import draw_text, font
from skirmish_gui.drawing.markings import paint_marker, paint_region
from skirmish_gui.drawing.paths import path_of
from skirmish_gui.drawing.pieces import paint_thumbnail
from skirmish_gui.drawing.table import (
    FRAME,
    note_size,
    paint_ground,
    paint_layout,
    paint_note,
    paint_rulers,
)
from skirmish_gui.drawing.theme import DARK, LIGHT, LINE_ART, PRINT
from skirmish_gui.model.basics.resources import resource
from skirmish_gui.model.board.layout import BASE_DIAMETER, Layout, Note
from skirmish_gui.model.board.region import Border, Marker, Region
from skirmish_gui.model.board.table import Table
from skirmish_gui.rules.terrain.random_pieces import generate_piece
from tests.builders import block, layout_of, markers_at, standard_zones
from tests.drawing.canvases import difference, is_grey, painted_box, picture

pytestmark = pytest.mark.usefixtures("qapp")

ORNATE = ("wood", "marsh", "garden", "farmhouse", "paddy", "hill", "field", "house")


@pytest.fixture
def layout():
    pieces = [
        generate_piece(kind, "large", Random(n), n + 1).shifted(6 + n % 3 * 12, 6 + n // 3 * 12)
        for n, kind in enumerate(ORNATE)
    ]
    return layout_of(
        *pieces,
        regions=standard_zones("corners", 6, "north-west"),
        markers=markers_at((18, 18), (9, 9)),
        notes=(Note("<b>Ворота</b> & gate", (20, 30)),),
    )


def contrast(first, second):
    def luminance(colour):
        rgb = np.array(QColor(colour).getRgbF()[:3])
        linear = np.where(rgb < 0.04045, rgb / 12.92, ((rgb + 0.055) / 1.055) ** 2.4)
        return linear @ (0.2126, 0.7152, 0.0722) + 0.05

    darker, lighter = sorted(map(luminance, (first, second)))
    return lighter / darker


@pytest.mark.parametrize("theme", [LIGHT, DARK, PRINT, LINE_ART])
def test_text_is_readable_in_every_theme(theme):
    for colour in (theme.ink, theme.muted, theme.danger, *theme.player_text):
        for surface in (theme.panel, theme.card, theme.backdrop):
            assert contrast(colour, surface) >= 4.5
    assert all(contrast(colour, "#ffffff") >= 4.5 for colour in theme.players)
    assert contrast(theme.table_ink, theme.ground) >= 7


def test_painting_leaves_the_painter_as_it_was(layout):
    def state():
        settings = (painter.pen, painter.brush, painter.font, painter.opacity, painter.renderHints)
        return [get() for get in (*settings, painter.worldTransform, painter.hasClipping)]

    with picture(200, 200, scale=5) as (painter, _):
        painter.setBrush(QColor("red"))
        before = state()
        paint_layout(painter, layout, LIGHT)
        paint_ground(painter, Table(2, 2), LIGHT, grid=1)
        paint_rulers(painter, layout.table, LIGHT, "cm", 11)
        paint_region(painter, Region(shape=Border("south", 2)), layout.table, LIGHT, faint=True)
        paint_thumbnail(painter, layout.pieces[0], LIGHT, QRectF(0, 0, 50, 50))
        paint_die(painter, QRectF(0, 0, 20, 20), 5, LIGHT)
        assert state() == before


def test_a_whole_table_in_line_art_has_no_colour(layout):
    with picture(400, 400, 10, (30, 30)) as (painter, pixels):
        paint_layout(painter, layout, LINE_ART)
        paint_ground(painter, Table(2, 2), LINE_ART, grid=1)
        paint_rulers(painter, layout.table, LINE_ART, "in", 10)
        paint_die(painter, QRectF(0, 0, 20, 20), 1, LINE_ART)
    assert is_grey(pixels)


def test_a_dense_screen_shows_the_same_table(layout):
    with picture(200, 200, 5, (10, 10), ratio=2) as (painter, dense):
        paint_layout(painter, layout, LIGHT)
    with picture(400, 400, 10, (20, 20)) as (painter, plain):
        paint_layout(painter, layout, LIGHT)
    assert difference(dense, plain) < 0.5


@pytest.mark.parametrize("sides", [(18, 18), (72, 48), (240, 240), (18, 240)])
def test_the_ground_ends_at_its_frame(sides):
    with picture(500, 500, 2, (10, 10)) as (painter, pixels):
        paint_ground(painter, Table(*sides), LIGHT, grid=0.25)
    far = [10 + 2 * (side + FRAME) for side in sides]
    assert painted_box(pixels) == pytest.approx((9, 9, *far), abs=1)


def test_a_piece_that_overhangs_is_drawn_whole():
    with picture(300, 300, 10, (50, 50)) as (painter, pixels):
        paint_layout(painter, layout_of(block(1, (0, 9), 6), width=18, depth=18), LIGHT)
    assert painted_box(pixels)[0] == pytest.approx(20, abs=1)


@pytest.mark.parametrize(
    ("unit", "side", "expected"),
    [("in", 36, "0 6 12 18 12 6 0"), ("cm", 90 / 2.54, "0 20 45 20 0")],
)
def test_rulers_count_inward_from_both_ends(monkeypatch, unit, side, expected):
    figures = []
    monkeypatch.setattr(
        table_module, "draw_text", lambda _, at, text, *__, **options: figures.append((at, text))
    )
    with picture(10, 10, scale=11) as (painter, _):
        paint_rulers(painter, Table(side, 24), LIGHT, unit, 12)
    north = sorted((x, text) for (x, y), text in figures if y < -FRAME)
    assert [text for _, text in north] == expected.split()
    per_inch = 2.54 if unit == "cm" else 1
    assert all(min(x, side - x) * per_inch == pytest.approx(float(text)) for x, text in north)


def test_zones_differ_without_colour_even_away_from_their_marks():
    looks = []
    for player in (0, 1, 2, 3, None):
        with picture(200, 40, scale=20) as (painter, pixels):
            paint_region(
                painter, Region(player=player, shape=Border("north", 2)), Table(36, 36), LINE_ART
            )
        looks.append(pixels[4:-4, 4:, 3])
    assert all(difference(*pair) > 5 for pair in combinations(looks, 2))


def test_the_objective_is_a_coin_of_the_true_size():
    with picture(220, 220, 100, (110, 110)) as (painter, pixels):
        paint_marker(painter, Marker((0, 0)), Table(36, 36), LIGHT)
    gold = np.flatnonzero(pixels[110, :, 2] < 80)
    coin = gold[abs(gold - 110) < 60]
    assert (np.ptp(coin) + 1) / 100 == pytest.approx(BASE_DIAMETER, abs=0.03)


@pytest.mark.parametrize("value", [None, 1, 2, 3, 4, 5, 6])
def test_a_die_shows_its_pips(value):
    with picture(60, 60, scale=9) as (painter, pixels):
        paint_die(painter, QRectF(0, 0, 60, 60), value, LIGHT, LIGHT.players[1])
    white = shapely.multipoints(np.argwhere((pixels == 255).all(axis=2))) or shapely.Polygon()
    assert sum(not pip.is_empty for pip in shapely.get_parts(white.buffer(1))) == (value or 0)


@pytest.mark.parametrize("turn", [0, 90, 180, 270])
def test_text_is_upright_and_anchored_however_the_table_is_turned(turn):
    with picture(200, 200, 20, (100, 100)) as (painter, pixels):
        painter.rotate(turn)
        left = Qt.AlignmentFlag.AlignLeft
        box = draw_text(painter, (0, 0), "Мост & <b>", 13.5, "#ffffff", align=left, pill="#000000")
    assert (box.left(), box.center().y()) == pytest.approx((100, 100))
    assert box.width() > 3 * box.height()
    assert painted_box(pixels) == pytest.approx(box.getCoords(), abs=1)
    assert font(12).family() == "Inter"


def test_a_path_keeps_holes_and_parts():
    yard = shapely.box(0, 0, 6, 6) - shapely.box(2, 2, 4, 4)
    path = path_of(shapely.GeometryCollection([yard | shapely.box(8, 0, 9, 6)]))
    covered = [path.contains(QRectF(x, 3, 0.1, 0.1).center()) for x in (1, 3, 7, 8.5)]
    assert covered == [True, False, False, True]
    assert path_of(shapely.Polygon()).isEmpty()


def paint_onto(device, layout, scale):
    painter = QPainter(device)
    painter.scale(scale, scale)
    paint_layout(painter, layout, PRINT)
    paint_ground(painter, Table(2, 2), PRINT, grid=1)
    painter.end()


def test_paper_and_svg_get_small_pure_vectors(layout):
    pdf, svg = QBuffer(), QBuffer()
    pdf.open(QBuffer.OpenModeFlag.WriteOnly)
    paint_onto(QPdfWriter(pdf), layout, 250)
    assert pdf.size() < 300_000
    assert b"/Subtype /Image" not in pdf.data().data()
    generator = QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)
    generator.setOutputDevice(svg)
    paint_onto(generator, layout, 20)
    assert b"<clipPath" in svg.data().data()
    assert b"<image" not in svg.data().data()


def test_the_icon_draws():
    with picture(32, 32) as (painter, pixels):
        QSvgRenderer(str(resource("icons", "skirmish.svg"))).render(painter)
    assert painted_box(pixels) == pytest.approx((1, 1, 31, 31), abs=1)
    assert not is_grey(pixels)


@pytest.mark.parametrize("side", [18, 36, 72])
@pytest.mark.parametrize("text", ["knee-deep " * 20, "a ford " * 285, "m" * 2000, "one\ntwo"])
def test_a_long_note_wraps_and_fills_the_box_that_the_editor_picks_it_by(text, side):
    table = Table(side, side)
    note = Note(text, table.centre)
    width, depth = note_size(note, table)
    assert max(width, depth) < side
    assert depth > note_size(Note("one", table.centre), table)[1] * 1.2
    scale = 900 / side
    with picture(900, 900, scale) as (painter, pixels):
        paint_note(painter, note, table, LIGHT)
    left, top, right, bottom = painted_box(pixels)
    # Qt rounds the height of each line to whole pixels.
    assert (right - left, bottom - top) == pytest.approx((width * scale, depth * scale), rel=0.15)


def test_painting_does_not_keep_the_photograph_of_a_table():
    photo = "x" * 1000
    before = sys.getrefcount(photo)
    table = Table(31, 29, photo=photo)
    zones = standard_zones("edges", 2)
    layout = Layout(table=table, regions=zones, notes=(Note("Ford", (9, 9)),))
    with picture(200, 200, scale=5) as (painter, _):
        paint_layout(painter, layout, LIGHT)
    del layout, table
    assert sys.getrefcount(photo) == before
