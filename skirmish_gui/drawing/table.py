"""The table: its ground, its rulers and what is marked out above the terrain."""

import math
from functools import lru_cache
from random import Random

import numpy as np
from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from skirmish_gui.drawing.art import motifs
from skirmish_gui.drawing.art.sketch import ComplexPoints, PaintStyle, strokes
from skirmish_gui.drawing.fast_paths import draw
from skirmish_gui.drawing.fonts import break_lines, draw_text, font, text_box
from skirmish_gui.drawing.markings import (
    GOLD,
    cached_for_table,
    marking_scale,
    numbered_markers,
    paint_marker,
    paint_marker_names,
    paint_region_names,
    paint_regions,
)
from skirmish_gui.drawing.paths import path_of, pen, saved_state, scale_of, tint
from skirmish_gui.drawing.photos import TABLE_PIXELS, paint_photo
from skirmish_gui.drawing.piece_cache import make_room_for
from skirmish_gui.drawing.pieces import drawn_ends, paint_piece, with_detail_for
from skirmish_gui.drawing.seasons import in_season
from skirmish_gui.drawing.theme import Theme
from skirmish_gui.model.basics.geometry import Point
from skirmish_gui.model.basics.units import PER_INCH, Unit
from skirmish_gui.model.board.layout import Layout, Note
from skirmish_gui.model.board.table import EDGES, Table
from skirmish_gui.text.words.lengths import number

FRAME = 0.5  # the width of the wooden frame, in inches
RULER_REACH = 2.9  # how far rulers reach past the frame, in text heights
_NOTE_TEXT = 0.68  # inches
_NOTE_LINE = 20  # ems at which a note wraps, unless it would then be taller than it is wide
_LONG_NOTE = 100  # ems of text, past which a note's type shrinks

_BESIDE_TICK = {-1j: Qt.AlignmentFlag.AlignBottom, -1: Qt.AlignmentFlag.AlignRight}
_CLOSEST_GRID = 4  # device units; finer lines would only grey the ground
# The distance between figures, each with the distance between its ticks.
_RULER_STEPS: dict[Unit, dict[float, float]] = {
    "in": {1: 0.25, 2: 1, 3: 1, 6: 1, 12: 3, 24: 6, 48: 12, 96: 24},
    "cm": {1: 0.5, 2: 1, 5: 1, 10: 5, 20: 5, 50: 10, 100: 20, 200: 50},
}


@lru_cache(maxsize=8)
def _ground_pattern(table: Table) -> tuple[QPainterPath, QPainterPath]:
    """Bands of mist, as on a painted screen, and tufts of grass."""
    rng, grain = Random(7), marking_scale(table)

    def spots(spacing: float) -> ComplexPoints:
        columns, rows = (max(1, round(side / spacing)) for side in (table.width, table.depth))
        x, y = np.mgrid[:columns, :rows] + motifs.uniform(rng, 0.15, 0.85, (2, columns, rows))
        placed: ComplexPoints = (x * table.width / columns + 1j * y * table.depth / rows).ravel()
        return placed

    mist = motifs.mist(spots(12 * grain), grain, rng).intersection(table.polygon)
    clumps = spots(3.3 * grain)
    beside = clumps[::2] + grain * (0.36 + 0.1j)
    sizes = grain * np.repeat([0.3, 0.2], [len(clumps), len(beside)])
    tufts = motifs.tufts(np.concatenate([clumps, beside]), sizes, blades=3)
    return path_of(mist), tufts


def _paint_frame(painter: QPainter, surface: QRectF, theme: Theme) -> None:
    def grown(by: float) -> QRectF:
        return surface.adjusted(-by, -by, by, by)

    rim = QPainterPath()
    rim.addRoundedRect(grown(FRAME - 0.02), 0.2, 0.2)
    rim.addRect(surface)
    painter.setPen(pen(theme.table_ink, 0.04))
    painter.setBrush(QColor(theme.frame))
    painter.drawPath(rim)
    if not theme.line_art:
        painter.setPen(pen(GOLD, 0.035, alpha=0.5))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRect(grown(FRAME * 0.42))


def _paint_grid(painter: QPainter, table: Table, theme: Theme, step: float) -> None:
    scale = scale_of(painter)
    while step * scale < _CLOSEST_GRID:
        step *= 2
    xs, ys = (np.arange(step, side - 1e-6, step) for side in (table.width, table.depth))
    lines = np.add.outer(xs, [0, 1j * table.depth]), np.add.outer(1j * ys, [0, table.width])
    # One device unit at most, which Qt draws far faster than any wider line.
    look = PaintStyle(None, theme.table_ink, min(0.04, 0.99 / scale), 0.2)
    draw(painter, strokes(np.concatenate(lines)), look)


def with_frame(table: Table) -> QRectF:
    return QRectF(-FRAME, -FRAME, table.width + 2 * FRAME, table.depth + 2 * FRAME)


def paint_ground(
    painter: QPainter, table: Table, theme: Theme, *, grid: float | None = None
) -> None:
    """The frame, the ground, a grid with a step in inches if one is given, and the quarters."""
    surface, grain = QRectF(0, 0, table.width, table.depth), marking_scale(table)
    with saved_state(painter):
        painter.fillRect(surface, QColor(theme.ground))
        has_photo = table.photo and (table.photo_is_ground or theme.tracing) and not theme.line_art
        if has_photo and paint_photo(painter, table.photo, surface, TABLE_PIXELS):
            if not table.photo_is_ground:  # paler, so that what has been traced stands out
                painter.fillRect(surface, tint(theme.paper, 0.35))
        elif theme.grass:
            mist, tufts = _ground_pattern(replace(table, photo=""))
            painter.fillPath(mist, QColor(theme.ground).lighter(103))
            draw(painter, tufts, PaintStyle(None, theme.grass, 0.035 * grain, 0.8))
        if grid:
            _paint_grid(painter, table, theme, grid)
        dashes = pen(theme.table_ink, 0.07 * grain, dashed=True, alpha=0.55)
        painter.setPen(dashes)
        for side in EDGES if theme.quarter_lines else ():
            painter.drawLine(QPointF(*table.centre), QPointF(*table.anchor(side)))
        if theme.has_frame:
            _paint_frame(painter, surface, theme)


def _ruler_figures(half: float, step: float, room: float) -> list[float]:
    """From one end up to the middle, which always has a figure and `room` beside it."""
    return [*np.arange(0, half - room, step).tolist(), half]


def paint_rulers(painter: QPainter, table: Table, theme: Theme, unit: Unit, pixels: float) -> None:
    """Along the north and west sides, counting inward from both ends. `pixels`: text height."""
    em, per_inch = pixels / scale_of(painter), PER_INCH[unit]
    steps = _RULER_STEPS[unit]
    step = next((step for step in steps if step / per_inch >= 5 * em), max(steps))
    ticks = []
    for side, along, outward in ((table.width, 1, -1j), (table.depth, 1j, -1)):
        half = side * per_inch / 2
        figures = _ruler_figures(half, step, room=2.6 * em * per_inch)
        minor = set(np.arange(0, half, steps[step]).tolist()) - set(figures)
        for value in [*figures, *sorted(minor)]:
            both_ends = {value / per_inch, side - value / per_inch}
            for inches in both_ends if value < half else {side / 2}:
                foot = inches * along + FRAME * outward
                ticks.append((foot, foot + outward * em * (0.22 if value in minor else 0.45)))
                if value not in minor:
                    at, align = foot + outward * em * 0.6, _BESIDE_TICK[outward]
                    figure = number(value)
                    draw_text(painter, (at.real, at.imag), figure, pixels, theme.muted, align=align)
    with saved_state(painter):
        painter.strokePath(strokes(np.array(ticks)), pen(theme.muted, em * 0.07))


@cached_for_table
def _wrapped_note(text: str, table: Table) -> tuple[str, float]:
    """Its lines, which are the same at every zoom, and the size of its type in inches."""
    face = font(100)
    ems = text_box(" ".join(text.split()), face, on_pill=False).width() / 100
    size = _NOTE_TEXT * marking_scale(table) / max(1, ems / _LONG_NOTE) ** 0.3
    width = min(max(_NOTE_LINE, math.sqrt(2 * ems)), table.width / size - 2)
    lines = (line for part in text.splitlines() for line in break_lines(part, face, width * 100))
    return "\n".join(line.rstrip() for line in lines), size


def note_size(note: Note, table: Table) -> Point:
    """In inches."""
    text, size = _wrapped_note(note.text, table)
    box = text_box(text, font(100), on_pill=True)
    return box.width() * size / 100, box.height() * size / 100


def paint_note(painter: QPainter, note: Note, table: Table, theme: Theme) -> None:
    """Centred on its position, at a size that goes with the table."""
    text, size = _wrapped_note(note.text, table)
    pixels = size * scale_of(painter)
    draw_text(painter, note.position, text, pixels, theme.table_ink, pill=theme.paper)


def paint_words(painter: QPainter, layout: Layout, theme: Theme, *, badges: bool = True) -> None:
    """The names of regions and markers, and the notes."""
    paint_region_names(painter, layout, theme, badges=badges)
    paint_marker_names(painter, layout, theme)
    for note in layout.notes:
        paint_note(painter, note, layout.table, theme)


def paint_overlays(
    painter: QPainter, layout: Layout, theme: Theme, *, badges: bool = True, names: bool = True
) -> None:
    """All that goes above the terrain."""
    paint_regions(painter, layout, theme, badges=badges)
    for marker, count in numbered_markers(layout):
        paint_marker(painter, marker, layout.table, theme, count)
    if names:
        paint_words(painter, layout, theme, badges=badges)


def paint_layout(painter: QPainter, layout: Layout, theme: Theme, *, names: bool = True) -> None:
    theme = with_detail_for(in_season(theme, layout.table.season), layout.pieces)
    make_room_for(layout.pieces)
    ends = drawn_ends(layout.pieces, layout.table)
    paint_ground(painter, layout.table, theme)
    for piece in layout.pieces:
        paint_piece(painter, piece, theme, ends.get(piece.id, ()))
    paint_overlays(painter, layout, theme, names=names)
