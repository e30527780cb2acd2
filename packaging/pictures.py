"""Makes the pictures of the print dialog and the start screen: `python packaging/pictures.py`."""

from pathlib import Path

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from skirmish_gui.analysis.example.battle import example_battle
from skirmish_gui.export import FORMS, ExportOptions, ensure_gui, lay_out_pages
from skirmish_gui.export.map.diorama_map import diorama_of
from skirmish_gui.model.basics.resources import resource
from skirmish_gui.model.board.place import PlaceChoice, PlaceKind
from skirmish_gui.model.board.table import Season, Table
from skirmish_gui.model.document import Document
from skirmish_gui.model.evening import Evening, EveningTable
from skirmish_gui.model.request import TableRequest
from skirmish_gui.storage import load
from skirmish_gui.storage.scenario_file import built_in
from skirmish_gui.table_making import make_table
from skirmish_gui.ui.start.doors import SHOWPIECE

RESOURCES = Path(__file__).parents[1] / "resources"
DOOR = QRectF(0, 0, 720, 480)
SIDE = 112  # pixels, of a form's picture
FINER = 6  # it is painted so many times larger, and then shrunk
PAGE = {"full-size": 8, "kit": 3, "phone": 2}  # that shows a form best, if not its first


def place(scenario: str, kind: PlaceKind, seed: int, season: Season = "spring") -> Document:
    chosen = built_in()[scenario]
    table = Table(*chosen.table, season=season)
    request = TableRequest(scenario=chosen, seed=seed, table=table, terrain=PlaceChoice(kind))
    return make_table(request).document


def door(name: str, *shown: tuple[Document, QRectF]) -> None:
    image = QImage(DOOR.size().toSize(), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        for document, area in shown:
            diorama_of(document, ExportOptions(), sky=False).paint(painter, area)
    image.save(str(RESOURCES / "start" / f"{name}.png"))


def doors() -> None:
    door("plan", (load(resource("examples", f"{SHOWPIECE}.skirmish")).document, DOOR))
    door("play", (example_battle(place("capture", "manor", 1, "autumn")).turns[1].document, DOOR))
    tables = (
        place("capture", "town", 5),
        place("skirmish", "shrine", 2, "autumn"),
        place("skirmish", "crossing", 4, "winter"),
    )
    corners = (165, -10), (-5, 190), (335, 215)
    door(
        "evening",
        *((table, QRectF(*at, 390, 280)) for table, at in zip(tables, corners, strict=True)),
    )


def forms() -> None:
    table = place("capture", "village", 3)
    fought = example_battle(table).scored
    evening = Evening(tables=tuple(EveningTable(table, typed_scores=(n, 7)) for n in range(16)))
    for name in FORMS:
        tables = evening if name == "results" else [fought if name == "report" else table]
        options = ExportOptions(
            form=name, view="diorama" if name == "map-only" else "plan", phone_pages=True
        )
        page = lay_out_pages(tables, options)[PAGE.get(name, 0)]
        size = QSizeF(*page.size_mm)
        side = SIDE * FINER
        paper = QRectF(
            QPointF(), size.scaled(side - 12, side - 12, Qt.AspectRatioMode.KeepAspectRatio)
        )
        paper.moveCenter(QPointF(side, side) / 2)
        image = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied)
        image.fill(Qt.GlobalColor.transparent)
        with QPainter(image) as painter:
            painter.fillRect(paper.adjusted(-6, -6, 6, 6), QColor("#b5ac98"))
            painter.fillRect(paper, Qt.GlobalColor.white)
            painter.setClipRect(paper)
            painter.translate(paper.topLeft())
            page.paint(painter, paper.width() / size.width())
        small = image.scaledToWidth(SIDE, Qt.TransformationMode.SmoothTransformation)
        small.save(str(RESOURCES / "forms" / f"{name}.png"))


if __name__ == "__main__":
    ensure_gui()
    forms()
    doors()
