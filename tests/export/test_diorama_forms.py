from xml.etree import ElementTree

import numpy as np
import pdfplumber
import pytest
from msgspec.structs import replace
from PIL import Image
from PySide6.QtGui import QImage

from skirmish_gui.cli import main
from skirmish_gui.export import ExportOptions, export, picture
from skirmish_gui.export.pages import sheet
from skirmish_gui.model.document import Document
from skirmish_gui.opening import open_picture
from skirmish_gui.storage import Saved, save
from tests.builders import block, layout_of, mustering
from tests.export.samples import as_pdf, game
from tests.places.test_compose import composed

pytestmark = pytest.mark.usefixtures("qapp")

DIORAMA = ExportOptions(form="diorama", view="diorama", picture_pixels=400)


def text_of(document, path):
    export([document], path, ExportOptions())
    with pdfplumber.open(path) as pdf:
        return [page.extract_text() for page in pdf.pages]


def test_the_command_writes_vectors_and_pixels_from_any_side(tmp_path, capsys):
    document = composed("manor", 2).document
    document = replace(document, layout=replace(document.layout, title="<b>Ōta & sons"))
    save(source := tmp_path / "manor.skirmish", Saved(document))
    for name, turn in (
        ("a.pdf", "0"),
        ("a.svg", "0"),
        ("a.png", "0"),
        ("b.png", "-90"),
        ("c.png", "270"),
    ):
        main(
            ["export", str(source), "-o", str(tmp_path / name), "--view", "diorama", "--turn", turn]
        )
    with pdfplumber.open(tmp_path / "a.pdf") as pdf:
        (page,) = pdf.pages
        assert "<b>Ōta & sons" in page.extract_text()
        assert [image["srcsize"][0] for image in page.images] == [1]  # only the fog's veil
    svg = ElementTree.parse(tmp_path / "a.svg").getroot()
    assert "<b>Ōta & sons" in "".join(svg.itertext())
    assert not svg.findall(".//{*}image")
    south, west, also_west = (QImage(str(tmp_path / f"{name}.png")) for name in "abc")
    assert south != west == also_west
    assert open_picture(tmp_path / "a.png").document == document


def test_a_turn_that_is_no_number_is_refused(tmp_path, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["export", "a.skirmish", "-o", "a.png", "--turn", "nan"])
    assert "angle in degrees" in capsys.readouterr().err


def test_terrain_only_does_not_give_the_weather_away():
    night, day = (mustering(block(1, (9, 9)), time=roll) for roll in ((6, 1), (1,)))
    hidden = replace(DIORAMA, terrain_only=True)
    assert picture(night, DIORAMA) != picture(day, DIORAMA)
    assert picture(night, hidden) == picture(day, hidden)


def test_the_table_alone_can_be_turned_in_plan():
    document, alone = Document(layout_of(width=48, depth=24)), ExportOptions(form="map-only")
    assert picture(document, alone).width() == picture(document, replace(alone, turn=90)).height()


@pytest.mark.parametrize("kind", ["village", "town"])
def test_a_sheet_shows_how_it_should_look_at_no_cost_to_its_map(kind, tmp_path, monkeypatch):
    document = composed(kind, 31).document
    pages = text_of(document, tmp_path / "with.pdf")
    assert "".join(pages).count("HOW IT SHOULD LOOK") == 1
    monkeypatch.setattr(sheet, "_MOST_IN_DIORAMA", 0)
    without = text_of(document, tmp_path / "without.pdf")
    assert (len(pages), pages[0].splitlines()[:3]) == (len(without), without[0].splitlines()[:3])


@pytest.mark.parametrize("weather", [(1,), (5, 1), (5, 3), (5, 5)])
def test_a_pdf_shows_what_the_png_does_in_any_weather(weather):
    document = game(5)
    dice = document.game.dice | {"weather": weather, "time": (6, 3)}
    document = replace(document, game=replace(document.game, dice=dice))
    with as_pdf(document, form="diorama") as pdf:
        printed = pdf.pages[0].to_image(width=2400, antialias=True).original
    painted = Image.fromqimage(picture(document, ExportOptions(form="diorama", picture_pixels=800)))
    ours, theirs = (
        np.asarray(each.convert("RGB").resize((80, 56)), int) for each in (painted, printed)
    )
    assert abs(ours - theirs).mean() < 5
