"""Regions and markers, as they are marked out above the terrain."""

import math
from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar

import numpy as np
import shapely
from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath
from shapely.geometry.base import BaseGeometry

from skirmish_gui.drawing.art.sketch import PaintStyle, hatching, strokes
from skirmish_gui.drawing.badges import paint_badge
from skirmish_gui.drawing.fast_paths import draw
from skirmish_gui.drawing.fonts import draw_text
from skirmish_gui.drawing.paths import path_of, pen, saved_state, scale_of, tint
from skirmish_gui.drawing.theme import Theme
from skirmish_gui.model.basics.geometry import (
    Point,
    largest_polygon,
    middle_of,
    nearest_in,
    simple_parts,
)
from skirmish_gui.model.basics.text import capitalised
from skirmish_gui.model.board.layout import BASE_DIAMETER, Layout
from skirmish_gui.model.board.region import Marker, Region, RegionShape, Role, geometry_of
from skirmish_gui.model.board.table import Player, Table
from skirmish_gui.text.words.names import PLAYER_MARKS, local, region_name, shortened

T = TypeVar("T")

GOLD = "#f2b92c"
_LINE_REGION = 0.4  # how wide a region that is only a line is drawn, in inches
_MOST_CACHED = 256  # regions or notes, of a few kilobytes each
_NAME_SIZE = 0.56
_HATCHING = ((-45,), (-45, 45), (0,), (0, 90))  # by side, so that print in black tells them apart
# Regions often share an edge, so each role has its name at another share of the way along.
_NAME_ALONG: dict[Role, float] = {
    "zone": 0.5,
    "entry": 0.22,
    "exit": 0.78,
    "clear": 0.5,
    "area": 0.5,
}


def cached_for_table(make: Callable[..., T]) -> Callable[..., T]:
    """Cache a function whose last argument is a table, without keeping that table's photograph."""
    cached = lru_cache(maxsize=_MOST_CACHED)(make)
    return lambda *arguments: cached(*arguments[:-1], replace(arguments[-1], photo=""))


def marking_scale(table: Table) -> float:
    """A large table is seen from farther off, so its markings grow with it."""
    side = math.sqrt(table.width * table.depth)
    return max(side / 44, min(1.0, side / 30) if table.scale < 1 else 1.0)


@cached_for_table
def shown_area(shape: RegionShape, table: Table) -> BaseGeometry:
    """The region, with enough width to be seen and clicked."""
    parts = simple_parts(geometry_of(shape, table))
    width = _LINE_REGION * marking_scale(table)
    thin = [part.buffer(width * (1 if part.length else 3)) for part in parts if part.area < 1e-3]
    return shapely.union_all([*parts, *thin]).intersection(table.polygon)


@cached_for_table
def name_spot(shape: RegionShape, role: Role, table: Table) -> Point:
    largest = largest_polygon(shown_area(shape, table))
    if largest.is_empty:
        return table.centre
    if role == "zone":
        return middle_of(largest)
    left, top, right, bottom = largest.bounds
    wide, along = right - left >= bottom - top - 0.1, _NAME_ALONG[role]
    x, y = left + (right - left) * (along if wide else 0.5), top + (bottom - top) * along
    if wide:  # the middle of open ground is for whatever stands there
        y = top + min(1.0, (bottom - top) / 2) if role == "clear" else (top + bottom) / 2
    return nearest_in(largest, (x, y)) or table.centre


@cached_for_table
def _paths(
    shape: RegionShape, slants: tuple[int, ...], table: Table
) -> tuple[QPainterPath, QPainterPath]:
    """Return a region's edge and its hatching."""
    area = shown_area(shape, table)
    spacing = max(0.5 * min(1, marking_scale(table)), area.length / 400, area.area / 300)
    lines = [hatching(area, spacing * len(slants) ** 0.5, slant) for slant in slants]
    return path_of(area), path_of(shapely.GeometryCollection(lines))


def _colour(region: Region, theme: Theme) -> str:
    if region.player is not None:
        return theme.players[region.player]
    return theme.table_ink if region.role == "clear" else theme.accent


def _paint_badge(painter: QPainter, at: Point, player: Player, theme: Theme, size: float) -> None:
    painter.setPen(pen(theme.paper, 0.08 * size))
    painter.setBrush(QColor(theme.players[player]))
    painter.drawEllipse(QPointF(*at), 0.7 * size, 0.7 * size)
    paint_badge(painter, at, player, 0.72 * size)


def paint_region(
    painter: QPainter,
    region: Region,
    table: Table,
    theme: Theme,
    *,
    faint: bool = False,
    badge: bool = True,
) -> None:
    """A side's zone has its colour, hatching and badge. Any other region has a broken edge."""
    owner = region.player if region.role == "zone" else None
    edge, hatch = _paths(region.shape, () if owner is None else _HATCHING[owner], table)
    if edge.isEmpty():  # PDF readers complain of an empty path
        return
    colour, size = _colour(region, theme), min(1.0, marking_scale(table))
    with saved_state(painter):
        painter.setOpacity(painter.opacity() * (0.45 if faint else 1))
        if not theme.line_art:
            wash = tint(theme.paper, 0.14) if region.role == "clear" else tint(colour, 0.17)
            painter.fillPath(edge, wash)
        if not hatch.isEmpty():
            weight = (0.025, 1) if theme.line_art else (0.04, 0.5)
            draw(painter, hatch, PaintStyle(None, colour, *weight))
        width = {"clear": 0.06, "exit": 0.16}.get(region.role, 0.09) * size
        painter.strokePath(edge, pen(colour, width, dashed=owner is None))
        if badge and owner is not None:
            _paint_badge(painter, name_spot(region.shape, "zone", table), owner, theme, size)


def region_labels(layout: Layout) -> dict[Region, str]:
    """Regions that lie alike share one label, with each side's badge. Plain zones need none."""
    groups: dict[object, list[Region]] = {}
    for region in layout.regions:
        if region.role != "zone" or region.name:
            groups.setdefault((region.role, region.shape, region.name), []).append(region)
    labels = {}
    for first, *others in groups.values():
        owners = (each.player for each in (first, *others) if each.player is not None)
        marks = "".join(PLAYER_MARKS[player] for player in owners if first.role != "zone")
        labels[first] = f"{marks} {shortened(region_name(first))}".strip()
    return labels


def _paint_name(
    painter: QPainter, at: Point, text: str, colour: str, table: Table, theme: Theme
) -> None:
    """Towards the middle of the table, so that it never hangs over the edge."""
    size, align = _NAME_SIZE * marking_scale(table), Qt.AlignmentFlag
    across = align.AlignHCenter
    if min(at[0], table.width - at[0]) < size * len(text) * 0.35:
        across = align.AlignLeft if at[0] < table.width / 2 else align.AlignRight
    inside = at[0], min(max(at[1], size), table.depth - size)
    pixels = size * scale_of(painter)
    draw_text(painter, inside, text, pixels, colour, bold=True, align=across, pill=theme.paper)


def paint_regions(painter: QPainter, layout: Layout, theme: Theme, *, badges: bool = True) -> None:
    for region in layout.regions:
        paint_region(painter, region, layout.table, theme, badge=badges)


def paint_region_names(painter: QPainter, layout: Layout, theme: Theme, *, badges: bool) -> None:
    table = layout.table
    for region, label in region_labels(layout).items():
        x, y = name_spot(region.shape, region.role, table)
        below = 1.3 * marking_scale(table) if region.role == "zone" and badges else 0
        _paint_name(painter, (x, y + below), label, _colour(region, theme), table, theme)


def paint_control_radius(painter: QPainter, marker: Marker, theme: Theme) -> None:
    if marker.radius and not marker.is_false:
        with saved_state(painter):
            painter.setPen(pen(theme.table_ink, 0.06, dashed=True))
            painter.setBrush(tint(GOLD, 0 if theme.line_art else 0.14))
            painter.drawEllipse(QPointF(*marker.position), marker.radius, marker.radius)


def paint_marker(
    painter: QPainter, marker: Marker, table: Table, theme: Theme, number: int | None = None
) -> None:
    """A gold coin of the true size, with rays that make it stand out on any terrain.

    One that proved false is a plain, pale coin.
    """
    rays = np.exp(1j * np.radians(np.arange(0, 361, 15))) * np.resize([0.94, 0.66], 25)
    radius = BASE_DIAMETER / 2 - 0.04
    paint_control_radius(painter, marker, theme)
    with saved_state(painter):
        painter.translate(*marker.position)
        painter.scale(table.scale, table.scale)
        painter.setPen(pen(theme.table_ink, 0.04))
        neutral = marker.player is None or theme.line_art
        painter.setBrush(QColor(theme.paper if neutral else theme.players[marker.player or 0]))
        if not marker.is_false:
            painter.drawPath(strokes(rays * BASE_DIAMETER))
        painter.setPen(pen(theme.table_ink, 0.08))
        painter.setBrush(QColor(theme.paper if theme.line_art or marker.is_false else GOLD))
        painter.drawEllipse(QPointF(), radius, radius)
        if number is None:
            painter.fillRect(QRectF(-0.14, -0.14, 0.28, 0.28), QColor(theme.table_ink))
        else:
            pixels = (0.62 if number < 10 else 0.48) * scale_of(painter)
            draw_text(painter, (0, 0), str(number), pixels, theme.table_ink, bold=True)


def numbered_markers(layout: Layout) -> list[tuple[Marker, int | None]]:
    """They have numbers if there are several."""
    several = len(layout.markers) > 1
    return [(each, n if several else None) for n, each in enumerate(layout.markers, start=1)]


def marker_reach(marker: Marker, table: Table) -> float:
    """How far its radius and its name may reach, in inches."""
    name = _NAME_SIZE * marking_scale(table) * (len(shortened(local(marker.name))) * 0.75 + 3)
    return max(marker.radius + 0.1, 1.2 * table.scale + (name if marker.name else 0))


def paint_marker_names(painter: QPainter, layout: Layout, theme: Theme) -> None:
    """The first marker of each name shows it."""
    table, named = layout.table, set()
    for marker in layout.markers:
        if (
            marker.name
            and marker.name not in named
            and table.holds(marker.position)
            and not marker.is_false
        ):
            named.add(marker.name)
            (x, y), drop = marker.position, layout.base + 0.5 * marking_scale(table)
            y += drop if y + 2 * drop < table.depth else -drop
            name = shortened(capitalised(local(marker.name)))
            _paint_name(painter, (x, y), name, theme.table_ink, table, theme)
