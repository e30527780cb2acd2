"""Makes the print dialog's small pictures of the forms: `python packaging/form_pictures.py`."""

from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from skirmish_gui.analysis.example.battle import example_battle
from skirmish_gui.export import FORMS, ExportOptions, ensure_gui, lay_out_pages
from skirmish_gui.model.evening import Evening, EveningTable
from skirmish_gui.model.place import PlaceChoice
from skirmish_gui.places.compose import Brief, compose_game
from skirmish_gui.rules.setup.new_game import Options
from skirmish_gui.storage.scenario_file import built_in

FOLDER = Path(__file__).parents[1] / "resources" / "forms"
SIDE, FINER = 112, 6
TALLEST = 2.1  # times its width; a phone shows so much of its picture
PAGE = {"full-size": 8}


def main() -> None:
    ensure_gui()
    FOLDER.mkdir(exist_ok=True)
    options = Options(scenario=built_in()["capture"], seed=3)
    table = compose_game(Brief(options, PlaceChoice("village"))).document
    fought = example_battle(table).scored
    evening = Evening(tables=tuple(EveningTable(table, typed_scores=(n, 7)) for n in range(16)))
    for name in FORMS:
        tables = evening if name == "results" else [fought if name == "report" else table]
        view = "diorama" if name == "map-only" else "plan"
        page = lay_out_pages(tables, replace(ExportOptions(), form=name, view=view))[
            PAGE.get(name, 0)
        ]
        width, height = page.size_mm
        size = QSizeF(width, min(height, TALLEST * width))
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
            page.paint(painter, paper.width() / width)
        small = image.scaledToWidth(SIDE, Qt.TransformationMode.SmoothTransformation)
        small.save(str(FOLDER / f"{name}.png"))


if __name__ == "__main__":
    main()
