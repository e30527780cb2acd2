"""Outlines at full size, tiled across pages, to cut from felt or card."""

import math
from collections.abc import Sequence
from functools import partial

import numpy as np
from PySide6.QtCore import QPointF, QSizeF
from PySide6.QtGui import QPainter

from skirmish_gui.drawing.paths import path_of, pen, saved_state
from skirmish_gui.export.faults import ExportFault
from skirmish_gui.export.map.label_layout import LabelLayout
from skirmish_gui.export.map.labels import arrowhead, dot, inner_point
from skirmish_gui.export.map.measurements import PieceMeasurements, front_of, measure_pieces
from skirmish_gui.export.options import ExportOptions
from skirmish_gui.export.pages.tiling import (
    MAX_TEMPLATE_PAGES,
    Heading,
    Tiling,
    joining_marks,
    on_fewest_pages,
    tiled_pages,
)
from skirmish_gui.export.typeset.blocks import Block, Page, Painting, stack
from skirmish_gui.export.typeset.page_style import PageStyle
from skirmish_gui.export.typeset.text import TextStyle, paragraph, width_of
from skirmish_gui.model.basics.faults import Fault, Refusal
from skirmish_gui.model.basics.geometry import turn
from skirmish_gui.model.document import Document
from skirmish_gui.text import tr
from skirmish_gui.text.words.lengths import length, piece_dimensions
from skirmish_gui.text.words.names import piece_name

_CUT_LINE = 0.35


def _outline(tiling: Tiling, column: int, row: int) -> Painting:
    theme = tiling.paper.theme

    def paint(painter: QPainter) -> None:
        with saved_state(painter):
            painter.setClipRect(tiling.tile(column, row))
            painter.setPen(pen(theme.ink, _CUT_LINE))
            painter.drawPath(path_of(tiling.shape))

    return paint


def _window(tiling: Tiling, measured: PieceMeasurements, name: str, column: int, row: int) -> Block:
    """One page's part of the template, in the grid's coordinates."""
    paper, tile = tiling.paper, tiling.tile(column, row)
    block, label_layout = Block(), LabelLayout(tile)
    block.put(_outline(tiling, column, row))
    marks, crosses = joining_marks(tiling, column, row)
    block.put(marks)
    for at in crosses:
        label_layout.keep_clear(at, 4)

    def label(lines: Sequence[tuple[str, TextStyle]], at: QPointF) -> None:
        width = min(max(width_of(*each) for each in lines), paper.em * 22)
        words = stack(paragraph(*each, width, most=1, align=0.5) for each in lines)
        if place := label_layout.place(at, QSizeF(width, words.height), beside=False):
            block.put(words, place.left(), place.top())

    points = tiling.laid(np.array([point.at for point in measured.points])).tolist()
    for index, (point, (x, y)) in enumerate(zip(measured.points, points, strict=True)):
        if tile.contains(x, y):
            block.put(dot(1.1, paper.caption.colour, hollow=index > 0), x, y)
            inward = QPointF(*tiling.shape.centroid.coords[0]) - QPointF(x, y)
            inward *= 6 / max(math.hypot(inward.x(), inward.y()), 6)
            letter = point.letter, paper.caption._replace(size=paper.em * 2)
            label_layout.keep_clear(QPointF(x, y), 1.2)
            if point.letter:
                label([letter], QPointF(x, y) + inward)
    if front := front_of(measured.piece):
        ahead = QPointF(*turn(front[1], tiling.angle))
        at = QPointF(*tiling.laid(np.array(front[0])).tolist()) - ahead * 5
        if tile.contains(at):
            block.put(arrowhead(ahead, 4, paper.theme.ink), at.x(), at.y())
            label_layout.keep_clear(at, 3)
            label([(tr("Front"), paper.strong)], at - ahead * 7)
    face = [(tr("This side up"), paper.large(1.5)), (name, paper.quiet)]
    label(face, QPointF(*inner_point(tiling.share_of(tile))))
    return block


def _name(group: Sequence[PieceMeasurements]) -> str:
    numbers = ", ".join(str(measured.number) for measured in group[:10])
    more = "…" if len(group) > 10 else ""
    return f"{numbers}{more} · {piece_name(group[0].piece)}"


def _heading(paper: PageStyle, group: Sequence[PieceMeasurements], page_kind: str) -> Heading:
    facts = [piece_dimensions(group[0].piece, paper.unit)]
    if not (group[0].along_line or group[0].by_its_centre):
        facts.append(tr("A to B {length}").format(length=length(group[0].a_to_b, paper.unit)))
    if len(group) > 1:
        facts.append(tr("cut {count}").format(count=len(group)))
    return page_kind, _name(group), facts


def template_pages(
    documents: Sequence[Document], options: ExportOptions, page_kinds: Sequence[str]
) -> list[Page]:
    """One template for all the pieces of a table that share a name and an outline."""
    paper = PageStyle.choices(options)[1]
    pages: list[Page] = []
    for document, page_kind in zip(documents, page_kinds, strict=True):
        alike: dict[object, list[PieceMeasurements]] = {}
        for measured in measure_pieces(document, options.unit, singly=True):
            piece = measured.piece
            alike.setdefault((piece_name(piece), piece.outline, piece.holes), []).append(measured)
        for group in alike.values():
            piece = group[0].piece
            level = -piece.angle - piece.footprint.enclosure[2]
            tiling = on_fewest_pages(paper, piece.polygon, level)
            if len(pages) + len(tiling.tiles) > MAX_TEMPLATE_PAGES:
                raise Refusal(Fault(ExportFault.TOO_MANY_TEMPLATES, most=MAX_TEMPLATE_PAGES))
            heading = partial(_heading, paper, group, page_kind)
            pages += tiled_pages(tiling, heading, partial(_window, tiling, group[0], _name(group)))
    return pages
