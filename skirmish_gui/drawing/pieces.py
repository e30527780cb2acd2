"""Painting a piece of terrain, on the table or on a tile."""

import cmath
import logging
import math
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from msgspec.structs import replace
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPainterPath, QTransform

from skirmish_gui.drawing.art.area import ArtArea
from skirmish_gui.drawing.art.catalogue import KIND_ART
from skirmish_gui.drawing.art.sketch import INK, ArtLayer, PaintStyle, Sketch
from skirmish_gui.drawing.art.water_and_roads import seam, spring
from skirmish_gui.drawing.fast_paths import draw
from skirmish_gui.drawing.paths import clip_to, dots_per_unit, path_of, pen, saved_state, scale_of
from skirmish_gui.drawing.photos import PIECE_PIXELS, paint_photo
from skirmish_gui.drawing.piece_cache import PieceCache, make_room_for
from skirmish_gui.drawing.seasons import recoloured
from skirmish_gui.drawing.theme import Theme
from skirmish_gui.model.basics.geometry import footprint
from skirmish_gui.model.basics.progress import stop_if_cancelled
from skirmish_gui.model.board.table import Table
from skirmish_gui.model.terrain.collection import shape_outline
from skirmish_gui.model.terrain.kinds import KINDS, LINE_KINDS
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.model.terrain.sections import End, open_ends_of
from skirmish_gui.rules.terrain.runs import meetings

PIECE_MARGIN = 0.3  # how far ink and shadow may reach past the outline, in inches

_INK_WIDTH = 0.075
_CUT_LINE_GAP = 0.17  # inches, which keeps it within the margin
_PLAIN_BELOW_DOTS = {60: 8, 200: 24}  # past so many pieces
_FINEST_LINE, _FINEST_MOTIF = 0.6, 7  # dots, on a crowded map
_MOTIF_ELEMENTS = 40
_WATER_GREY = "#c4c4c4"  # in line art, it tells plain water from a plain road
_SHADOW_PER_LEVEL = 0.05
_END_WIDTHS = 0.8, 6.0  # outside these, the art of an end is scaled to fit


class Art(NamedTuple):
    """Art is for a piece at full size, in its own frame."""

    outline: QPainterPath
    ink_width: float
    shadow: float
    frame: QTransform  # from the sketch's units
    base: str
    sketch: Sketch


def art_key(piece: Piece) -> Piece:
    """Return the piece with only what its art depends on, so that moved copies share their art."""
    return Piece(
        kind=piece.kind,
        outline=piece.outline,
        holes=piece.holes,
        line=piece.line,
        open_ends=open_ends_of(piece),
        species=piece.shown_species,
        art_seed=piece.art_seed,
        scale=piece.scale,
    )


def at_full_size(piece: Piece) -> Piece:
    """Art is drawn for 28 mm figures and then scaled, so that a small house has as many tiles."""
    return replace(piece.scaled(1 / piece.scale), scale=1)


def art_of(piece: Piece) -> Art:
    return _full_art(art_key(piece))


def prepare_art(pieces: Sequence[Piece]) -> None:
    """Do the slow part of painting them, which any thread may do."""
    make_room_for(pieces)
    for piece in pieces:
        stop_if_cancelled()
        art_of(piece)


def area_of(piece: Piece) -> ArtArea:
    return ArtArea(
        piece.footprint,
        piece.line,
        piece.art_seed,
        upright=KINDS[piece.kind].front,
        open_ends=piece.open_ends if piece.kind in LINE_KINDS else (),
        species=piece.species,
    )


@PieceCache
def _plain_art(key: Piece) -> Art:
    piece = at_full_size(key)
    outline = path_of(piece.footprint.polygon.simplify(_INK_WIDTH / 2), decimals=2)
    colour = KIND_ART[piece.kind].colour_from_afar(piece.art_seed, piece.species)
    return Art(outline, _INK_WIDTH, 0, QTransform(), colour, Sketch())


@PieceCache
def _full_art(key: Piece) -> Art:
    piece = at_full_size(key)
    kind = piece.kind
    outline = path_of(piece.footprint.polygon, decimals=3)
    sketch = Sketch()
    try:
        area = area_of(piece)
        KIND_ART[kind].draw(area, sketch)
    except Exception:  # decoration is never worth the table: the piece is drawn plain
        logging.getLogger(__name__).info("No art for a %s", kind, exc_info=True)
        return _plain_art(key)
    frame = QTransform().rotate(area.angle).scale(area.grain, area.grain)
    slightness = min(1.0, area.grain)
    shadow = _SHADOW_PER_LEVEL * KINDS[kind].level * slightness
    return Art(outline, _INK_WIDTH * slightness, shadow, frame, KIND_ART[kind].base, sketch)


def with_detail_for(theme: Theme, pieces: Sequence[Piece]) -> Theme:
    dots = [least for count, least in _PLAIN_BELOW_DOTS.items() if len(pieces) > count]
    return replace(theme, plain_below_dots=max(dots)) if dots else theme


def without_fine_detail(theme: Theme) -> Theme:
    """For a picture so small that its finest marks would only swell the file."""
    return replace(theme, plain_below_dots=max(theme.plain_below_dots, 1))


def _is_too_fine(mark: ArtLayer, dots: float) -> bool:
    """Spot thin lines and small motifs, given the device's dots to one of the art's units."""
    look, path = mark.coloured or mark.inked, mark.path
    if look and not look.fill:
        return look.width * dots < _FINEST_LINE
    first = [(each.x, each.y) for each in _first_part(path)]
    return len(first) < path.elementCount() and np.ptp(first, axis=0).max() * dots < _FINEST_MOTIF


def _first_part(path: QPainterPath) -> Iterator[Any]:
    for index in range(min(path.elementCount(), _MOTIF_ELEMENTS)):
        element: Any = path.elementAt(index)
        if index and element.isMoveTo():
            return
        yield element


def _draw_marks(painter: QPainter, marks: list[ArtLayer], piece: Piece, theme: Theme) -> None:
    shifts = theme.season != "spring" and not KINDS[piece.kind].front  # roofs keep their colours
    for mark in marks:
        if look := mark.inked if theme.line_art else mark.coloured:
            look = recoloured(look, theme.season) if shifts else look
            draw(painter, mark.path, look, theme.brightness)


def _paint_photograph(painter: QPainter, piece: Piece, angle: float) -> bool:
    outline = path_of(piece.footprint.polygon)
    with saved_state(painter):
        painter.rotate(angle)
        with saved_state(painter):
            clip_to(painter, outline)
            if not paint_photo(painter, piece.photo, outline.boundingRect(), PIECE_PIXELS):
                return False
        draw(painter, outline, PaintStyle(stroke=INK, width=_INK_WIDTH * piece.scale))
    return True


def _paint(
    painter: QPainter, piece: Piece, angle: float, theme: Theme, *, overhead: bool = True
) -> None:
    """Paint about the painter's origin. The shadow falls one way however the piece is turned."""
    is_photographed = piece.photo and theme.photos and overhead and not theme.line_art
    if is_photographed and _paint_photograph(painter, piece, angle):
        return
    dots = scale_of(painter) * dots_per_unit(painter) * piece.scale
    is_plain = dots < theme.plain_below_dots
    art = _plain_art(art_key(piece)) if is_plain else art_of(piece)
    painter.scale(piece.scale, piece.scale)
    if art.shadow and overhead and not (theme.line_art or theme.plain_below_dots):
        with saved_state(painter):
            painter.translate(art.shadow * 0.8, art.shadow)
            painter.rotate(angle)
            draw(painter, art.outline, PaintStyle(INK, alpha=0.26))
    painter.rotate(angle)
    blank = _WATER_GREY if is_plain and KINDS[piece.kind].water else theme.paper
    base = ArtLayer(art.outline, coloured=PaintStyle(art.base), inked=PaintStyle(blank))
    _draw_marks(painter, [base], piece, theme)
    with saved_state(painter):
        clip_to(painter, art.outline)
        painter.setWorldTransform(art.frame, True)
        marks = [mark for mark in art.sketch.marks if overhead or not mark.overhead]
        if theme.plain_below_dots:
            dots *= math.sqrt(art.frame.determinant())
            marks = [mark for mark in marks if not _is_too_fine(mark, dots)]
        _draw_marks(painter, marks, piece, theme)
    edge = theme.table_ink if theme.line_art else INK
    draw(painter, art.outline, PaintStyle(stroke=edge, width=art.ink_width))


class DrawnEnd(NamedTuple):
    kind: str
    end: End
    joined: bool


def drawn_ends(pieces: Sequence[Piece], table: Table) -> dict[int, list[DrawnEnd]]:
    """Return the seams and springs of each piece. A seam goes with the upper of its two."""
    height = {piece.id: index for index, piece in enumerate(pieces)}
    found: dict[int, list[DrawnEnd]] = {}
    for piece in pieces:
        for end, other, at_edge in meetings(piece, pieces, table):
            if other:
                upper = max(piece.id, other.id, key=height.__getitem__)
                found.setdefault(upper, []).append(DrawnEnd(piece.kind, end, True))
            elif KINDS[piece.kind].water and not at_edge:
                found.setdefault(piece.id, []).append(DrawnEnd(piece.kind, end, False))
    return found


@lru_cache(maxsize=64)
def _end_art(kind: str, width: float, joined: bool) -> list[ArtLayer]:
    sketch = Sketch()
    if joined:
        seam(kind, width, sketch)
    else:
        stretch = footprint(shape_outline("rectangle", 2 * width + 3, width))
        spring(ArtArea(stretch, None, 0, upright=True), sketch)
    return sketch.marks


@PieceCache
def _cut_line(key: Piece) -> QPainterPath:
    return path_of(key.footprint.polygon.buffer(_CUT_LINE_GAP * min(1, key.scale), quad_segs=3))


def paint_paper_mark(painter: QPainter, piece: Piece, theme: Theme) -> None:
    """Paint a line to cut along round a paper piece, if the theme marks those."""
    if piece.paper and theme.marks_paper:
        with saved_state(painter):
            painter.translate(*piece.position)
            painter.rotate(piece.angle)
            line, width = _cut_line(art_key(piece)), _INK_WIDTH * min(1, piece.scale)
            painter.strokePath(line, pen(theme.paper, 2.6 * width))
            painter.strokePath(line, pen(theme.table_ink, 0.7 * width, dashed=True, alpha=0.75))


def paint_piece(
    painter: QPainter,
    piece: Piece,
    theme: Theme,
    ends: Iterable[DrawnEnd] = (),
    *,
    overhead: bool = True,
) -> None:
    """Paint it where it lies. Without `overhead`, its trees and rocks are left out."""
    paint_paper_mark(painter, piece, theme)
    with saved_state(painter):
        painter.translate(*piece.position)
        _paint(painter, piece, piece.angle, theme, overhead=overhead)
    for kind, end, joined in ends:
        width = min(max(end.width / piece.scale, _END_WIDTHS[0]), _END_WIDTHS[1])
        with saved_state(painter):
            painter.translate(*end.point)
            painter.rotate(math.degrees(cmath.phase(end.out)))
            painter.scale(end.width / width, end.width / width)
            _draw_marks(painter, _end_art(kind, round(width, 2), joined), piece, theme)


def paint_thumbnail(
    painter: QPainter,
    piece: Piece,
    theme: Theme,
    rect: QRectF,
    pixels_per_inch: float | None = None,
) -> None:
    """Paint it unturned in the middle of a device rectangle. With no scale, it is fitted."""
    left, top, right, bottom = piece.footprint.polygon.bounds
    scale = pixels_per_inch or min(
        rect.width() / (right - left + 2 * PIECE_MARGIN),
        rect.height() / (bottom - top + 2 * PIECE_MARGIN),
    )
    with saved_state(painter):
        middle = rect.center()
        painter.setWorldTransform(QTransform(scale, 0, 0, scale, middle.x(), middle.y()))
        painter.translate(-(left + right) / 2, -(top + bottom) / 2)
        _paint(painter, piece, 0, theme)
