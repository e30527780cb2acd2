"""Outlines at true size on black, for a projector above the table or a screen laid flat."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import shapely
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPolygonF,
    QTransform,
)
from PySide6.QtWidgets import QWidget
from shapely.geometry.base import BaseGeometry

from skirmish_gui.drawing.fonts import draw_text, font, text_box
from skirmish_gui.drawing.markings import name_spot, region_labels, shown_area
from skirmish_gui.drawing.paths import path_of, polygon_of
from skirmish_gui.drawing.theme import DARK
from skirmish_gui.export.map.labels import open_spot
from skirmish_gui.export.map.measurements import building_order
from skirmish_gui.model.basics.geometry import Point
from skirmish_gui.model.board.table import Compass, Table
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.text import tr
from skirmish_gui.text.words.lengths import table_size
from skirmish_gui.text.words.names import PLAYER_MARKS, compass_name, piece_name
from skirmish_gui.ui.canvas.tool import ENTER_KEYS, arrow_shift
from skirmish_gui.ui.core.preferences import Setting
from skirmish_gui.ui.core.workspace import Workspace

# Clockwise from the north-west, as shares of the window.
Corners = tuple[Point, Point, Point, Point]

# By display and table size, since a change of either moves the corners.
CALIBRATIONS = Setting[dict[str, Corners]]("calibrations", dict[str, Corners], {})

_LINE, _HANDLE, _SIDES = "#ffffff", "#ffd54a", DARK.player_text
_HANDLE_PIXELS, _LEAST_TYPE = 26, 11
_CORNER_NAMES: tuple[Compass, ...] = ("north-west", "north-east", "south-east", "south-west")


def _corners_of(table: Table) -> QPolygonF:
    return polygon_of([(0, 0), (table.width, 0), (table.width, table.depth), (0, table.depth)])


@lru_cache(maxsize=1)
def _open_spots(pieces: tuple[Piece, ...]) -> list[Point]:
    """They are in the order of building."""
    return [open_spot(piece, pieces[index + 1 :]) for index, piece in enumerate(pieces)]


class _FlatScreen(NamedTuple):
    pixels_an_inch: float
    quarter_turns: int = 0
    slid: Point = (0, 0)  # in pixels


class Projection(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, self._scene = workspace, workspace.scene
        self._adjusting = False
        self._flat_screen: _FlatScreen | None = None
        self._chosen = 0
        self._grip: QPointF | None = None  # from the pointer to the ring that it holds
        self._done_button = QRectF()
        self._scene.changed.connect(self._follow_scene)

    def _follow_scene(self) -> None:
        self.update()

    @property
    def _key(self) -> str:
        table = self._scene.layout.table
        return f"{self.screen().name()} {table.width:.2f}x{table.depth:.2f}"

    @property
    def calibrating(self) -> bool:
        is_known = self._flat_screen or self._key in self._workspace.preferences[CALIBRATIONS]
        return self._adjusting or not is_known

    def calibrate(self) -> None:
        self._adjusting, self._flat_screen = True, None
        self.update()

    def _finish(self) -> None:
        self._adjusting = False
        self._store(self.corners())

    def show_true_size(self, diagonal: float) -> None:
        """On a flat screen of this diagonal, in inches."""
        size = self.screen().size()
        self._adjusting = False
        self._flat_screen = _FlatScreen(math.hypot(size.width(), size.height()) / diagonal)
        self.update()

    def _centred(self, pixels_an_inch: float, quarter_turns: int = 0) -> list[QPointF]:
        table, middle = self._scene.layout.table, QRectF(self.rect()).center()
        placed = QTransform.fromTranslate(middle.x(), middle.y()).rotate(90 * quarter_turns)
        placed.scale(pixels_an_inch, pixels_an_inch).translate(-table.width / 2, -table.depth / 2)
        return [placed.map(_corners_of(table).at(index)) for index in range(4)]

    def _slide(self, event: QKeyEvent) -> bool:
        """No further than brings the table's edge to the screen's."""
        flat = self._flat_screen
        if flat is None or (shift := arrow_shift(event, flat.pixels_an_inch)) is None:
            return False
        hidden = QPolygonF(self.corners()).boundingRect().size() - QRectF(self.rect()).size()
        most = np.maximum([hidden.width() / 2, hidden.height() / 2], 0)
        x, y = np.subtract(flat.slid, shift).clip(-most, most).tolist()
        self._flat_screen = flat._replace(slid=(x, y))
        self.update()
        return bool(most.any())

    def turn(self) -> None:
        """By a quarter, for a projector or a screen that lies another way round."""
        if flat := self._flat_screen:
            self._flat_screen = _FlatScreen(flat.pixels_an_inch, flat.quarter_turns + 1)
            self.update()
        else:
            first, *others = self.corners()
            self._adjusting = True
            self._store([*others, first])

    def corners(self) -> list[QPointF]:
        """In pixels. Until they are calibrated, the table is fitted to the window."""
        if flat := self._flat_screen:
            centred = self._centred(flat.pixels_an_inch, flat.quarter_turns)
            return [corner + QPointF(*flat.slid) for corner in centred]
        if stored := self._workspace.preferences[CALIBRATIONS].get(self._key):
            return [QPointF(x * self.width(), y * self.height()) for x, y in stored]
        table = self._scene.layout.table
        return self._centred(0.8 * min(self.width() / table.width, self.height() / table.depth))

    def to_screen(self) -> QTransform:
        transform = QTransform()
        QTransform.quadToQuad(
            _corners_of(self._scene.layout.table), QPolygonF(self.corners()), transform
        )
        return transform

    def _store(self, corners: list[QPointF]) -> None:
        """Unless they would fold the table over, which no projector does."""
        sides = [corners[(index + 1) % 4] - corners[index] for index in range(4)]
        bends = [
            a.x() * b.y() - a.y() * b.x() for a, b in zip(sides, sides[1:] + sides[:1], strict=True)
        ]
        if min(bends) > 1:
            first, second, third, fourth = (
                (at.x() / self.width(), at.y() / self.height()) for at in corners
            )
            preferences = self._workspace.preferences
            preferences[CALIBRATIONS] = preferences[CALIBRATIONS] | {
                self._key: (first, second, third, fourth)
            }
        self.update()

    def _move_corner(self, to: QPointF) -> None:
        corners = self.corners()
        corners[self._chosen] = to
        self._adjusting = True
        self._store(corners)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._grip = None
        if not self.calibrating:
            return
        at, corners = event.position(), self.corners()
        nearest = min(corners, key=lambda corner: QLineF(corner, at).length())
        if QLineF(nearest, at).length() <= 2 * _HANDLE_PIXELS:
            self._chosen, self._grip = corners.index(nearest), nearest - at
            self.update()
        elif self._done_button.contains(at):
            self._finish()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._grip is not None and self.calibrating and event.buttons():
            # Kept on the display, where it can be caught again.
            to = event.position() + self._grip
            x, y = min(max(to.x(), 0), self.width()), min(max(to.y(), 0), self.height())
            self._move_corner(QPointF(x, y))

    def key(self, event: QKeyEvent) -> bool:
        if not self.calibrating:
            return self._slide(event)
        if shift := arrow_shift(event, 1):
            self._move_corner(self.corners()[self._chosen] + QPointF(*shift))
        elif event.key() == Qt.Key.Key_Space:
            self._chosen = (self._chosen + 1) % 4
            self.update()
        elif event.key() in ENTER_KEYS:
            self._finish()
        else:
            return False
        return True

    def _paint_handles(self, painter: QPainter) -> None:
        names = map(compass_name, _CORNER_NAMES)
        for index, (corner, name) in enumerate(zip(self.corners(), names, strict=True)):
            painter.setPen(QPen(QColor(_HANDLE), 5 if index == self._chosen else 2))
            painter.drawEllipse(corner, _HANDLE_PIXELS, _HANDLE_PIXELS)
            inward = 2 * _HANDLE_PIXELS * (1 if corner.y() < self.height() / 2 else -1)
            draw_text(painter, (corner.x(), corner.y() + inward), name, 16, _HANDLE, pill="#000000")
        how = tr(
            "Drag each ring onto its corner of the {table} table.\n"
            "Space picks a ring and the arrow keys move it. Enter finishes."
        ).format(table=table_size(self._scene.layout.table, self._workspace.unit))
        x, y = self.width() / 2, self.height() / 2
        draw_text(painter, (x, y - 40), how, 22, _HANDLE, pill="#000000")
        self._done_button = draw_text(
            painter, (x, y + 30), tr("Done"), 30, "#000000", bold=True, pill=_HANDLE
        )

    def numbered(self) -> dict[int, Piece]:
        """The pieces in view, by their numbers on the sheet of the finished table."""
        layout = self._scene.layout
        order = building_order((self._scene.preview.finished or layout).pieces)
        return {
            number: layout.by_id[piece.id]
            for number, piece in enumerate(order, start=1)
            if piece.id in layout.by_id
        }

    def paintEvent(self, event: QPaintEvent) -> None:
        layout, to_screen = self._scene.layout, self.to_screen()
        inch = QLineF(*self.corners()[:2]).length() / layout.table.width

        def outline(polygon: BaseGeometry, colour: str, width: float) -> None:
            painter.strokePath(to_screen.map(path_of(polygon)), QPen(QColor(colour), width))

        def write(at: Point, text: str, inches: float, colour: str = _LINE) -> QRectF:
            spot = to_screen.map(QPointF(*at))
            pixels = max(_LEAST_TYPE, inches * inch)
            return draw_text(painter, (spot.x(), spot.y()), text, pixels, colour, bold=True)

        with QPainter(self) as painter:
            painter.fillRect(self.rect(), Qt.GlobalColor.black)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            outline(layout.table.polygon, _HANDLE if self.calibrating else "#606060", 2)
            labels = region_labels(layout)
            for region in layout.regions:
                owner, at = region.player, name_spot(region.shape, region.role, layout.table)
                colour = "#a0a0a0" if owner is None else _SIDES[owner]
                outline(shown_area(region.shape, layout.table), colour, 2)
                if region in labels:
                    write(at, labels[region], 0.6, colour)
                elif owner is not None and region.role == "zone":
                    write(at, PLAYER_MARKS[owner], 1.2, colour)
            pieces = self.numbered()
            spots = _open_spots(tuple(pieces.values()))
            taken = [
                write((x, y - 0.35), str(number), 1.3).adjusted(0, 0.3 * inch, 0, -0.3 * inch)
                for number, (x, y) in zip(pieces, spots, strict=True)
            ]
            for index, (piece, (x, y)) in enumerate(zip(pieces.values(), spots, strict=True)):
                outline(piece.polygon, _LINE, 3)
                face = font(max(_LEAST_TYPE, 0.55 * inch), bold=True)
                box = text_box(piece_name(piece), face, on_pill=False)
                box.moveCenter(to_screen.map(QPointF(x, y + 0.7)))
                if not any(map(box.intersects, taken[:index] + taken[index + 1 :])):
                    taken.append(write((x, y + 0.7), piece_name(piece), 0.55))
            for marker in layout.markers:
                outline(shapely.Point(marker.position).buffer(layout.base / 2), _HANDLE, 3)
                outline(shapely.Point(marker.position).buffer(marker.radius), _HANDLE, 1)
            if self.calibrating:
                self._paint_handles(painter)
