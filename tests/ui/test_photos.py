"""Photographs of pieces and tables, from the file to the shelf, the table and the exports."""

import base64
import json
import struct
from pathlib import Path

import pytest
from PIL import Image
from PySide6.QtCore import QMimeData, QPointF, QRectF, Qt, QUrl
from PySide6.QtGui import QColor, QDropEvent, QGuiApplication, QImage, QPainter, QTransform
from PySide6.QtTest import QTest

from skirmish_gui.drawing.paths import polygon_of
from skirmish_gui.drawing.photos import packed, unpacked
from skirmish_gui.export import ExportOptions, picture
from skirmish_gui.model.document import Document
from skirmish_gui.storage import Saved, save
from skirmish_gui.storage.layout_file import decode, encode
from skirmish_gui.text.words.faults import explain
from tests.builders import block, layout_of, refusal_of
from tests.driver import LEFT, PLAIN, click, settle, type_into, words
from tests.export.samples import as_pdf

A4 = 297 / 25.4, 210 / 25.4
CORNERS = [(330, 220), (1310, 290), (1430, 1020), (170, 950)]
PIECE = [(2, 2), (8, 2), (8, 4), (5, 4), (5, 6.5), (2, 6.5)]
WHERE_TAKEN = b"55.7558N 37.6173E"


def snapshot(size=A4):
    """A green L on a white sheet, seen at a slant."""
    image, slant = QImage(1600, 1200, QImage.Format.Format_RGB32), QTransform()
    image.fill(QColor("#6b4a2b"))
    sheet = polygon_of([(0, 0), (size[0], 0), size, (0, size[1])])
    QTransform.quadToQuad(sheet, polygon_of(CORNERS), slant)
    with QPainter(image) as painter:
        painter.setTransform(slant)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.fillRect(QRectF(0, 0, *size), Qt.GlobalColor.white)
        painter.setBrush(QColor("#00c000"))
        painter.drawPolygon(polygon_of(PIECE))
    return image


def as_a_phone_saves(image, path):
    """On its side, with a tag that says so and a note of where it was taken."""
    image.transformed(QTransform().rotate(-90)).save(str(path), "JPEG", 92)
    tags = b"MM\0*" + struct.pack(">IHHHIHHI", 8, 1, 0x0112, 3, 1, 6, 0, 0)
    exif, comment = b"Exif\0\0" + tags + WHERE_TAKEN, WHERE_TAKEN
    parts = (
        bytes([0xFF, kind]) + struct.pack(">H", len(data) + 2) + data
        for kind, data in ((0xE1, exif), (0xFE, comment))
    )
    path.write_bytes(b"\xff\xd8" + b"".join(parts) + path.read_bytes()[2:])
    return path


def click_points(pad, points):
    for point in points:
        QTest.mouseClick(pad, LEFT, PLAIN, pad.to_screen.map(QPointF(*point)).toPoint())
    settle()


def plain(colour):
    image = QImage(64, 48, QImage.Format.Format_RGB32)
    image.fill(QColor(colour))
    return packed(image)


def is_green(colour):
    return colour.green() > 150 > 80 > colour.red()


def test_a_photographed_piece_has_its_true_footprint_and_no_metadata(app, tmp_path, home):
    def photograph(dialog):
        click(dialog.accept_button)
        assert "four corners" in words(dialog)
        dialog.take(as_a_phone_saves(snapshot(), tmp_path / "hall.jpg"))
        click_points(dialog.pad, [CORNERS[n] for n in (2, 0, 3, 1)])
        click(dialog.accept_button)
        click_points(dialog.pad, PIECE)
        click(dialog.accept_button)

    def enter(dialog):
        click(dialog, "Add from a photograph")
        click(dialog.accept_button)

    app.expect(enter, photograph)
    app.command("collection")
    (owned,) = app.workspace.shelf()
    assert owned.sides == pytest.approx((6, 4.5), abs=0.05)
    photo = unpacked(owned.photo)
    assert (
        photo.width(),
        is_green(photo.pixelColor(40, 250)),
        is_green(photo.pixelColor(350, 250)),
    ) == (400, True, False)
    stored = base64.b64decode(owned.photo)
    assert WHERE_TAKEN not in stored
    assert b"Exif" not in stored


def test_a_pasted_table_is_traced_or_kept_as_the_ground_and_undone(app):
    def straighten(dialog):
        click_points(dialog.pad, CORNERS)
        click(dialog.accept_button)

    def green_at(image, scale=1):
        return is_green(image.pixelColor(3 * scale, 3 * scale))

    app.load(Document(layout_of(width=24, depth=18)))
    QGuiApplication.clipboard().setImage(snapshot((24, 18)))
    app.expect(straighten)
    app.key("Ctrl+V")
    on_screen = app.window.grab().toImage().pixelColor(app.spot((3.5, 3.5)))
    assert on_screen.green() > on_screen.red() + 80
    mat = ExportOptions(form="mat", pixels_an_inch=10)
    assert not green_at(picture(app.document, mat), 10)
    app.choose("More", "Keep it as the ground")
    assert green_at(picture(app.document, mat), 10)
    assert decode(encode(app.session.saved)) == app.session.saved
    app.key("Ctrl+Z", "Ctrl+Z")
    assert app.layout.table.photo == ""


def test_a_file_holds_each_photograph_once():
    photo = plain("#00c000")
    saved = Saved(Document(layout_of(*(block(n, (6 * n, 9), photo=photo) for n in (1, 2, 3)))))
    assert encode(saved).count(photo.encode()) == 1
    assert decode(encode(saved)) == saved
    damaged = json.loads(encode(saved)) | {"photos": []}
    assert "no photograph number 0" in explain(refusal_of(decode, json.dumps(damaged).encode()))


def test_the_plan_and_the_lists_show_a_photograph_unless_it_is_left_out_or_damaged():
    def middle(photo, **options):
        document = Document(layout_of(block(1, (9, 9), photo=photo)))
        return picture(
            document, ExportOptions(form="mat", pixels_an_inch=10, **options)
        ).pixelColor(85, 85)

    assert is_green(middle(plain("#00c000")))
    assert middle(plain("#00c000"), photos=False) == middle("not a picture") == middle("")
    for form in ("sheet", "quick"):
        with as_pdf(Document(layout_of(block(1, (9, 9), photo=plain("red")))), form=form) as pdf:
            assert len(pdf.pages[0].images) == 2


def test_a_file_that_could_not_be_opened_again_is_not_saved(tmp_path):
    pieces = (block(n, (9, 9), photo=str(n) * 3_900_000) for n in range(1, 7))
    fault = refusal_of(save, tmp_path / "a.skirmish", Saved(Document(layout_of(*pieces))))
    assert ("Remove some photographs" in explain(fault), list(tmp_path.iterdir())) == (True, [])


def test_the_table_shows_through_the_clear_parts_of_a_photograph(app, tmp_path):
    def photograph(dialog):
        dialog.take(tmp_path / "cut-out.png")
        click_points(dialog.pad, [(0, 0), (594, 0), (594, 420), (0, 420)])
        click(dialog.accept_button)
        click_points(dialog.pad, [(1, 1), (10, 1), (10, 7), (1, 7)])
        click(dialog.accept_button)

    def enter(dialog):
        click(dialog, "Add from a photograph")
        click(dialog.accept_button)

    def colour_at(x, *pieces):
        options = ExportOptions(form="mat", pixels_an_inch=10)
        saved = decode(encode(Saved(Document(layout_of(*pieces)))))
        return picture(saved.document, options).pixelColor(x, 85)

    cut_out = Image.new("RGBA", (594, 420))
    cut_out.paste("#00c000", (0, 0, 280, 420))
    cut_out.save(tmp_path / "cut-out.png")
    app.expect(enter, photograph)
    app.command("collection")
    piece = block(1, (9, 9), photo=app.workspace.shelf()[0].photo)
    assert is_green(colour_at(80, piece))
    assert colour_at(100, piece) == colour_at(100)


def test_a_photograph_with_nothing_clear_is_kept_as_a_jpeg():
    image = QImage(64, 48, QImage.Format.Format_ARGB32)
    image.fill(QColor("red"))
    assert base64.b64decode(packed(image)).startswith(b"\xff\xd8")


def test_a_photograph_is_shrunk_until_a_file_may_hold_it(monkeypatch):
    noise = Image.effect_noise((200, 200), 90).convert("RGB").tobytes()
    image = QImage(noise, 200, 200, QImage.Format.Format_RGB888)
    monkeypatch.setattr("skirmish_gui.drawing.photos.MAX_PHOTO_LENGTH", len(packed(image)) - 1)
    assert unpacked(packed(image)).width() == 100


def test_a_heic_dropped_while_planning_is_laid_on_the_table(app, qtbot):
    def lay(dialog):
        click(dialog, "Whole picture")
        click(dialog.accept_button)

    pytest.importorskip("pi_heif")
    app.load(Document(layout_of(width=24, depth=18)))
    app.expect(lay)
    dropped = QMimeData()
    dropped.setUrls([QUrl.fromLocalFile(Path(__file__).with_name("samples") / "turned.heic")])
    app.window.dropEvent(QDropEvent(QPointF(9, 9), Qt.DropAction.CopyAction, dropped, LEFT, PLAIN))
    qtbot.waitUntil(lambda: bool(app.layout.table.photo), timeout=30_000)
    assert is_green(unpacked(app.layout.table.photo).pixelColor(200, 200))


def test_a_size_field_takes_pasted_text_and_leaves_a_picture_to_the_dialog(app):
    def photograph(dialog):
        field = dialog.sides.first
        field.selectAll()
        QGuiApplication.clipboard().setText("12")
        QTest.keyClick(field, Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier)
        assert (field.text(), dialog.pad.image.isNull()) == ("12", True)
        QGuiApplication.clipboard().setImage(snapshot())
        QTest.keyClick(field, Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier)
        assert (field.text(), dialog.pad.image.width()) == ("12", 1600)
        click(dialog, "Cancel")

    def enter(dialog):
        click(dialog, "Add from a photograph")
        click(dialog, "Cancel")

    app.expect(enter, photograph)
    app.command("collection")


SHED = [(9, 1), (11, 1), (11, 2.5), (9, 2.5)]


def straighten_and_outline_one(dialog):
    QGuiApplication.clipboard().setImage(snapshot())
    dialog.paste()
    click_points(dialog.pad, CORNERS)
    click(dialog.accept_button)
    click_points(dialog.pad, PIECE)
    type_into(dialog.name, "Manor")
    click(dialog, "Outline another")


def add_from_a_photograph(dialog):
    click(dialog, "Add from a photograph")
    click(dialog.accept_button)


def test_several_pieces_are_outlined_in_one_photograph(app):
    def photograph(dialog):
        straighten_and_outline_one(dialog)
        click(dialog, "Outline another")
        assert dialog.problem.isVisible() and len(dialog.pieces) == 1
        click_points(dialog.pad, SHED)
        click(dialog, "Use these pieces")

    app.expect(add_from_a_photograph, photograph)
    app.command("collection")
    manor, shed = app.workspace.shelf()
    assert (manor.name, shed.name) == ("Manor", "House")
    assert (*manor.sides, *shed.sides) == pytest.approx((6, 4.5, 2, 1.5), abs=0.05)
    assert [is_green(unpacked(each.photo).pixelColor(40, 40)) for each in (manor, shed)] == [1, 0]


@pytest.mark.parametrize(("answer", "names"), [("Add them", ["Manor"]), ("Don't save", [])])
def test_finished_outlines_are_not_lost_by_cancelling_the_next(app, answer, names):
    def photograph(dialog):
        straighten_and_outline_one(dialog)
        click_points(dialog.pad, SHED[:2])
        click(dialog, "Cancel")

    app.expect(add_from_a_photograph, photograph, answer)
    app.command("collection")
    assert [owned.name for owned in app.workspace.shelf()] == names
