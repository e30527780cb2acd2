"""The front of an event pack: its title, all the terrain to bring, and its tables."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from skirmish_gui.drawing.table import FRAME, with_frame
from skirmish_gui.export.map.table_map import terrain_painting
from skirmish_gui.export.options import ExportOptions
from skirmish_gui.export.pages.fetch_list import cupboard_order
from skirmish_gui.export.pages.table_facts import title_of
from skirmish_gui.export.redaction import as_printed
from skirmish_gui.export.typeset.blocks import Block, Page
from skirmish_gui.export.typeset.page_style import (
    Column,
    Listing,
    PageStyle,
    Row,
    flow,
    headed_listing,
    in_columns,
)
from skirmish_gui.export.typeset.text import paragraph
from skirmish_gui.model.basics.units import Unit
from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.document import Document
from skirmish_gui.model.evening import Evening
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.model.terrain.sections import sides_of_piece
from skirmish_gui.rules.setup.club_night import Stock
from skirmish_gui.text import tr
from skirmish_gui.text.board.places import terrain_note
from skirmish_gui.text.evening import (
    evening_title,
    full_stock,
    open_round,
    players_text,
    shelf_name,
    sitting_out_text,
    stand_ins_by_table,
    table_facts,
    table_name,
)
from skirmish_gui.text.words.lengths import by, day_text, table_size
from skirmish_gui.text.words.names import as_paper, dotted, isolated, size_name

_MOST_THUMBNAILS = 12
_MOST_TABLES_NAMED = 24


class _Group(NamedTuple):
    """The pieces that share a row."""

    name: str
    kind: str
    size: str  # none for those of the stock, which has one row for each name


def _on_tables(numbers: Iterable[int]) -> str:
    """A table's number is given once for each thing that it takes."""
    counts = Counter(numbers)
    if len(counts) > _MOST_TABLES_NAMED:
        return tr("%n table(s)", None, len(counts))
    return ", ".join(f"{n}\u00a0(×{count})" if count > 1 else str(n) for n, count in counts.items())


def _largest_size(pieces: Iterable[Piece], unit: Unit) -> str:
    sizes = {sides_of_piece(piece) for piece in pieces}
    largest = by(max(long for long, _ in sizes), max(short for _, short in sizes), unit)
    is_of_all = all(by(*each, unit) == largest for each in sizes)
    return largest if is_of_all else tr("up to {size}").format(size=largest)


def _totals(documents: Sequence[Document], stock: dict[str, Stock], unit: Unit) -> Iterator[Row]:
    """A row for each piece of the stock, and for the rest one for each name and size."""
    uses: dict[_Group, list[tuple[int, Piece]]] = {}
    for number, document in enumerate(documents, start=1):
        for piece in document.layout.pieces:
            name = as_paper(shelf_name(piece)) if piece.paper else shelf_name(piece)
            is_stocked = piece.owned or (name in stock and number - 1 in stock[name].tables)
            group = _Group(name, piece.kind, "" if is_stocked else piece.size)
            uses.setdefault(group, []).append((number, piece))
    for group in sorted(uses, key=lambda each: (cupboard_order(each.name, each.kind), each)):
        numbers, pieces = zip(*uses[group], strict=True)
        first = pieces[0]
        size = _largest_size(pieces, unit)
        if group.size:  # it tells apart the rows of one name
            size = f"{size_name(first.size)}, {size}"
        held = None if group.size else stock.get(group.name)
        # A table that was laid out by hand does not remember how many are owned.
        unknown = "?" if first.owned else ""
        owned, short = (str(held.owned), str(held.short or "")) if held else (unknown, "")
        cells = f"{len(pieces)} ×", isolated(group.name), size, _on_tables(numbers), owned, short
        yield Row("", cells, photographed=first if first.photo else None)


def _thumbnails(paper: PageStyle, evening: Evening) -> Listing:
    documents = evening.documents
    across = 3 if len(documents) in (2, 3, 5, 6) else 4
    gap = paper.em * 1.6
    width = (paper.width - gap * (across - 1)) / across
    cells = []
    for index, document in enumerate(documents):
        layout = as_printed(document, paper.options).layout
        table = layout.table
        scale = width / max(with_frame(table).width(), with_frame(table).height())
        cell = Block(with_frame(table).height() * scale + paper.em * 0.4)
        cell.put(terrain_painting(layout, paper.theme, scale), FRAME * scale, FRAME * scale)
        cell.add(paragraph(table_name(evening.tables[index], index), paper.strong, width, most=2))
        facts = table_facts(evening.tables[index], paper.unit)
        cell.add(paragraph(facts, paper.quiet, width, most=2))
        cell.add(paragraph(terrain_note(layout), paper.quiet, width, most=2))
        cell.add(paragraph(players_text(document.game), paper.body, width, most=2))
        cell.height += paper.em
        cells.append(cell)
    return Listing.untitled(in_columns(cells, across, width, gap))


def _terrain_text(layout: Layout) -> str:
    return dotted(tr("%n piece(s)", None, len(layout.pieces)), terrain_note(layout))


def _contents(paper: PageStyle, evening: Evening) -> Listing:
    columns = [
        Column(tr("Table"), paper.strong, wraps=True),
        Column(tr("Scenario"), paper.body, wraps=True),
        Column(tr("Terrain"), paper.body, wraps=True),
        Column(tr("Players"), paper.body, wraps=True),
    ]
    rows = []
    for number, table in enumerate(evening.tables, start=1):
        facts, terrain = table_facts(table, paper.unit), _terrain_text(table.document.layout)
        cells = title_of(table.document), facts, terrain, players_text(table.game)
        rows.append(Row(str(number), cells))
    return headed_listing(paper, tr("Tables"), columns, rows)


def _stand_ins(paper: PageStyle, evening: Evening) -> Listing:
    rows = [
        paragraph(note, paper.body, paper.width, most=3) for note in stand_ins_by_table(evening)
    ]
    return Listing(paper.heading(tr("Stand-ins"), paper.width), rows)


def _boards_and_markers(documents: Sequence[Document], unit: Unit) -> Iterator[tuple[str, ...]]:
    boards: dict[str, list[int]] = {}
    markers: list[int] = []
    for number, document in enumerate(documents, start=1):
        boards.setdefault(table_size(document.layout.table, unit), []).append(number)
        markers += [number] * len(document.layout.markers)
    for size, numbers in boards.items():
        yield f"{len(numbers)} ×", tr("Mat or board"), size, _on_tables(numbers)
    if markers:
        yield f"{len(markers)} ×", tr("Marker"), "", _on_tables(markers)


def _to_bring(paper: PageStyle, documents: Sequence[Document], stock: dict[str, Stock]) -> Listing:
    columns = [
        Column(tr("Bring"), paper.strong, spare=0.15),
        Column(tr("Piece"), paper.strong, wraps=True),
        Column(tr("Size"), paper.body, wraps=True),
        Column(tr("On tables"), paper.body, wraps=True),
    ]
    if stock:
        columns.append(Column(tr("Owned"), paper.body, spare=0.3))
    if any(held.short for held in stock.values()):
        columns.append(Column(tr("Short by"), paper.strong, spare=0.3))
    rows = list(_totals(documents, stock, paper.unit))
    rows += (Row("", (*cells, "", "")) for cells in _boards_and_markers(documents, paper.unit))
    rows = [row._replace(cells=row.cells[: len(columns)]) for row in rows]
    return headed_listing(paper, tr("What to bring from the cupboard"), columns, rows)


def _facts(evening: Evening, stock: dict[str, Stock]) -> str:
    pieces = sum(len(document.layout.pieces) for document in evening.documents)
    lacking = sum(held.short for held in stock.values())
    return dotted(
        day_text(evening.day) if evening.day else "",
        open_round(evening),
        tr("%n table(s)", None, len(evening.tables)),
        tr("%n piece(s)", None, pieces),
        tr("{count} more than the collection has").format(count=lacking) if lacking else "",
    )


def cover_pages(evening: Evening, options: ExportOptions) -> list[Page]:
    paper = PageStyle.choices(options)[0]
    title, stock = evening_title(evening), full_stock(evening)
    head = paper.masthead(tr("Club night pack"), title, _facts(evening, stock))
    has_thumbnails = len(evening.tables) <= _MOST_THUMBNAILS
    tables = _thumbnails(paper, evening) if has_thumbnails else _contents(paper, evening)
    if sitting_out := sitting_out_text(evening):
        tables.rows.append(paragraph(sitting_out, paper.body, paper.width, most=3))
    sections = _to_bring(paper, evening.documents, stock), tables, _stand_ins(paper, evening)
    return flow(paper, head, paper.running_head(title), *sections)
