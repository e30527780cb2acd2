"""Outlines at true size on black, for a projector above the table or a screen laid flat."""

import math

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

from skirmish_gui.drawing.fonts import draw_text
from skirmish_gui.drawing.markings import name_spot, region_labels, shown_area
from skirmish_gui.drawing.paths import path_of, polygon_of
from skirmish_gui.drawing.theme import DARK
from skirmish_gui.export.map.measurements import building_order
from skirmish_gui.model.geometry import Point
from skirmish_gui.model.piece import Piece
from skirmish_gui.model.table import Compass, Table
from skirmish_gui.text import tr
from skirmish_gui.text.lengths import table_size
from skirmish_gui.text.names import PLAYER_MARKS, compass_name, piece_name
from skirmish_gui.ui.canvas.tool import ENTER_KEYS, arrow_shift
from skirmish_gui.ui.core.preferences import Setting
from skirmish_gui.ui.core.workspace import Workspace

# Clockwise from the north-west, as shares of the window.
Corners = tuple[Point, Point, Point, Point]

# By display and table size, since a change of either moves the corners.
CALIBRATIONS = Setting[dict[str, Corners]]("calibrations", dict[str, Corners], {})

_LINE, _HANDLE, _SIDES = "#ffffff", "#ffd54a", DARK.player_text
_HANDLE_PIXELS = 26
_CORNER_NAMES: tuple[Compass, ...] = ("north-west", "north-east", "south-east", "south-west")


def _corners_of(table: Table) -> QPolygonF:
    return polygon_of([(0, 0), (table.width, 0), (table.width, table.depth), (0, table.depth)])


class Projection(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, self._scene = workspace, workspace.scene
        self._adjusting = False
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
        return self._adjusting or self._key not in self._workspace.preferences[CALIBRATIONS]

    def calibrate(self) -> None:
        self._adjusting = True
        self.update()

    def _finish(self) -> None:
        self._adjusting = False
        self._store(self.corners())

    def show_true_size(self, diagonal: float) -> None:
        """On a flat screen of this diagonal, in inches."""
        size = self.screen().size()
        self._adjusting = False
        self._store(self._centred(math.hypot(size.width(), size.height()) / diagonal))

    def _centred(self, pixels_an_inch: float) -> list[QPointF]:
        table, middle = self._scene.layout.table, QRectF(self.rect()).center()
        corners = (_corners_of(table).at(index) - QPointF(*table.centre) for index in range(4))
        return [middle + corner * pixels_an_inch for corner in corners]

    def _slide(self, event: QKeyEvent) -> bool:
        corners, room = self.corners(), QRectF(self.rect()).adjusted(-1, -1, 1, 1)
        inch = QLineF(*corners[:2]).length() / self._scene.layout.table.width
        shift = arrow_shift(event, inch)
        if shift is None or all(map(room.contains, corners)):
            return False
        self._store([corner - QPointF(*shift) for corner in corners])
        return True

    def turn(self) -> None:
        """By a quarter, for a projector that hangs another way round."""
        first, *others = self.corners()
        self._adjusting = True
        self._store([*others, first])

    def corners(self) -> list[QPointF]:
        """In pixels. Until they are calibrated, the table is fitted to the window."""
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

        def write(at: Point, text: str, inches: float, colour: str = _LINE) -> None:
            spot = to_screen.map(QPointF(*at))
            draw_text(
                painter, (spot.x(), spot.y()), text, max(11, inches * inch), colour, bold=True
            )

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
            for number, piece in self.numbered().items():
                outline(piece.polygon, _LINE, 3)
                spot = piece.polygon.point_on_surface()
                write((spot.x, spot.y - 0.35), str(number), 1.3)
                write((spot.x, spot.y + 0.7), piece_name(piece), 0.55)
            for marker in layout.markers:
                outline(shapely.Point(marker.position).buffer(layout.base / 2), _HANDLE, 3)
                outline(shapely.Point(marker.position).buffer(marker.radius), _HANDLE, 1)
            if self.calibrating:
                self._paint_handles(painter)
