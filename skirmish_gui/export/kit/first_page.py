"""A kit's first page: the table, what to print it on, and how each sort of part goes together."""

import math
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF

from skirmish_gui.drawing.seasons import in_season
from skirmish_gui.export.kit.diagrams import diagram, example_of
from skirmish_gui.export.kit.painting import TAB_GREY, paint_lines
from skirmish_gui.export.kit.panels import Sort
from skirmish_gui.export.kit.parts import Line
from skirmish_gui.export.kit.seams import Bend
from skirmish_gui.export.kit.sheets import CHECK_UNITS, Kit
from skirmish_gui.export.map.diorama_map import diorama_block, diorama_of
from skirmish_gui.export.options import PAPERS
from skirmish_gui.export.typeset.blocks import Block, Page, box, side_by_side, stack
from skirmish_gui.export.typeset.page_style import PageStyle, in_columns
from skirmish_gui.export.typeset.text import paragraph, text_line
from skirmish_gui.model.basics.translatable import translatable
from skirmish_gui.model.document import Document
from skirmish_gui.text import tr

_STEPS = {
    Sort.BUILDING: (
        translatable("Buildings"),
        translatable("Glue the walls into a ring. Glue the roof, and rest it on top, unglued."),
    ),
    Sort.SECTION: (
        translatable("Walls and fences"),
        translatable("Fold along the top, and close the base. Stand the sections end to end."),
    ),
    Sort.BRIDGE: (
        translatable("Bridges"),
        translatable("Fold each rail up and down again, and glue it double. Then glue the ramps."),
    ),
    Sort.CUTOUT: (
        translatable("Trees, figures and scatter"),
        translatable("Fold along the top, and close the base. Stand it loose on any floor."),
    ),
    Sort.STEP: (
        translatable("Hills and blocks"),
        translatable("Glue the sides into a ring, and the top on to its tabs. Stack the steps."),
    ),
    Sort.PROP: (
        translatable("Props"),
        translatable("Fold it to a V, and stand it under a wide top, which then bears figures."),
    ),
    Sort.GROUND: (
        translatable("Flat ground"),
        translatable("Glue each tab under the edge with its letter, so that the ticks meet."),
    ),
    Sort.COUNTER: (translatable("Markers"), translatable("Fold it double, and glue it.")),
}
_ACROSS = 3
_MOST_DIORAMAS = 6
_DIORAMA_WIDTH = 1.6  # times its height
_DIAGRAM_HEIGHT = 0.42  # of its width


def sheets_text(count: int) -> str:
    return tr("%n sheet(s) of card", None, count)


def _printing(kit: Kit, paper: PageStyle, width: float) -> Block:
    count = f"{sheets_text(len(kit.sheets))}, {PAPERS[paper.options.paper]}"
    advice = tr(
        "Print on one side of card of 160 to 200 g/m², at 100%, with “fit to page” off. This page "
        "can be plain paper. You need scissors, a glue stick, and a ruler to score the folds along."
    )
    heading = paragraph(count, paper.large(1.4), width)
    return stack([heading, paragraph(advice, paper.body, width)], paper.em * 0.3)


def _key(paper: PageStyle, width: float) -> Block:
    indent = paper.em * 3.2

    def entry(words: str) -> Block:
        text = paragraph(words, paper.body, width - indent)
        return Block(text.height, [(indent, 0, text)])

    middle, length = paper.body.line_height / 2, indent - paper.em * 0.6
    entries = []
    for bend, words in (
        (Bend.MOUNTAIN, tr("Mountain fold: the print is outside.")),
        (Bend.VALLEY, tr("Valley fold: the print is inside.")),
    ):
        entries.append(entry(words))
        lines = [Line(0, length, bend)]
        entries[-1].put(partial(paint_lines, lines=lines, theme=paper.theme), 0, middle)
    tab = entry(
        tr(
            "Glue a tab behind the edge with its letter. Copy an edge’s letter on to the back "
            "before you cut. Fold under a tab with no letter."
        )
    )
    fill = None if paper.options.line_art else TAB_GREY
    tab.put(box(QRectF(0, 0, length, 2 * middle), fill, paper.theme.ink))
    tab.put(text_line("A", paper.caption, 0.5), length / 2, middle)
    return stack([*entries, tab], paper.em * 0.25)


def _test_square(paper: PageStyle) -> tuple[Block, float]:
    _, side, words = paper.check_bar(CHECK_UNITS[paper.unit])
    square = Block(side)
    square.put(box(QRectF(0, 0, side, side), None, paper.theme.ink))
    advice = tr("This square must measure {length}.").format(length=words)
    text = paragraph(advice, paper.quiet, side - paper.em, align=0.5)
    square.put(text, paper.em / 2, (side - text.height) / 2)
    return square, side


def _before_you_start(kit: Kit, paper: PageStyle) -> Block:
    square, side = _test_square(paper)
    gap = paper.em * 1.6
    width = (paper.width - side - 2 * gap) / 2
    cells = _printing(kit, paper, width), _key(paper, width), square
    return side_by_side(cells, (width, width, side), gap)


def _how_to_build(kit: Kit, paper: PageStyle) -> Block:
    gap = paper.em * 2.6
    width = (paper.width - (_ACROSS - 1) * gap) / _ACROSS
    cells = []
    for sort, (name, words) in _STEPS.items():
        if parts := example_of(sort, list(kit.parts.values())):
            season = next(item.season for item, own in kit.parts.items() if parts[0] in own)
            picture = diagram(parts, width, _DIAGRAM_HEIGHT * width, in_season(paper.theme, season))
            text = paragraph(tr(words), paper.body, width)
            cells.append(stack([paper.heading(tr(name), width), picture, text], paper.em * 0.4))
    return stack(in_columns(cells, _ACROSS, width, gap), paper.em)


def _dioramas(documents: Sequence[Document], paper: PageStyle, height: float) -> Block:
    shown = documents[:_MOST_DIORAMAS]

    def size(across: int) -> float:
        return min(paper.width / across, _DIORAMA_WIDTH * height / math.ceil(len(shown) / across))

    across = max(range(1, len(shown) + 1), key=size)
    width, each = paper.width / across, height / math.ceil(len(shown) / across)
    pictures = (diorama_of(document, paper.options, sky=False) for document in shown)
    cells = [diorama_block(picture, width, each, small=len(shown) > 1) for picture in pictures]
    return stack(in_columns(cells, across, width, 0))


def first_page(
    kit: Kit, documents: Sequence[Document], paper: PageStyle, title: str, facts: str
) -> Page:
    """The diorama takes whatever height the rest leaves."""
    gap = paper.em
    head = paper.masthead(tr("Paper kit"), title, facts)
    start = paper.underlined(_before_you_start(kit, paper), paper.width)
    steps = _how_to_build(kit, paper)
    height = paper.height - head.height - start.height - steps.height - 4 * gap
    return paper.page(stack([head, _dioramas(documents, paper, height), start, steps], gap))
