"""The front of an event pack: its title, all the terrain to bring, and its tables."""

from collections import Counter
from collections.abc import Iterator, Sequence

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
from skirmish_gui.text.words.names import as_paper, isolated, size_name

_MOST_THUMBNAILS = 12
_MOST_TABLES_NAMED = 24


def _totals(documents: Sequence[Document], stock: dict[str, Stock], unit: Unit) -> Iterator[Row]:
    """A row for each piece of the stock, and for the rest one for each name and size."""
    groups: dict[tuple[str, str, str], list[tuple[int, Piece]]] = {}
    for number, document in enumerate(documents, start=1):
        for piece in document.layout.pieces:
            name = as_paper(shelf_name(piece)) if piece.paper else shelf_name(piece)
            is_stocked = piece.owned or (name in stock and number - 1 in stock[name].tables)
            key = name, piece.kind, "" if is_stocked else piece.size
            groups.setdefault(key, []).append((number, piece))
    for (name, _, own_size), uses in sorted(
        groups.items(), key=lambda g: (cupboard_order(*g[0][:2]), g[0])
    ):
        sizes = {sides_of_piece(piece) for _, piece in uses}
        size = by(max(s[0] for s in sizes), max(s[1] for s in sizes), unit)
        if any(by(*each, unit) != size for each in sizes):
            size = tr("up to {size}").format(size=size)
        counts = Counter(number for number, _ in uses)
        tables = ", ".join(f"{n}\u00a0(×{c})" if c > 1 else str(n) for n, c in counts.items())
        if len(counts) > _MOST_TABLES_NAMED:
            tables = tr("%n table(s)", None, len(counts))
        first = uses[0][1]
        if own_size:  # it tells apart the rows of one name
            size = f"{size_name(first.size)}, {size}"
        cells = [f"{len(uses)} ×", isolated(name), size, tables]
        if stock:
            held = None if own_size else stock.get(name)
            # A table that was laid out by hand does not remember how many are owned.
            unknown = "?" if first.owned else ""
            cells += (str(held.owned), str(held.short or "")) if held else (unknown, "")
        yield Row("", tuple(cells), photographed=first if first.photo else None)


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
    return Listing(Block(0.01), in_columns(cells, across, width, gap))


def _terrain_text(layout: Layout) -> str:
    count = tr("%n piece(s)", None, len(layout.pieces))
    return " · ".join(filter(None, [count, terrain_note(layout)]))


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
    numbers: dict[str, list[str]] = {}
    for number, document in enumerate(documents, start=1):
        numbers.setdefault(table_size(document.layout.table, unit), []).append(str(number))
    for size, each in numbers.items():
        yield f"{len(each)} ×", tr("Mat or board"), size, ", ".join(each)
    marked = {str(n): len(each.layout.markers) for n, each in enumerate(documents, start=1)}
    if count := sum(marked.values()):
        yield f"{count} ×", tr("Marker"), "", ", ".join(filter(marked.get, marked))


def cover_pages(evening: Evening, options: ExportOptions) -> list[Page]:
    paper = PageStyle.choices(options)[0]
    title = evening_title(evening)
    documents = evening.documents
    pieces = sum(len(document.layout.pieces) for document in documents)
    facts = [tr("%n table(s)", None, len(documents)), tr("%n piece(s)", None, pieces)]
    if round_ := open_round(evening):
        facts.insert(0, round_)
    if evening.day:
        facts.insert(0, day_text(evening.day))
    stock = full_stock(evening)
    if lacking := sum(held.short for held in stock.values()):
        facts.append(tr("{count} more than the collection has").format(count=lacking))
    title_block = paper.title_block(tr("Club night pack"), title, " · ".join(facts), paper.width)
    columns = [
        Column(tr("Bring"), paper.strong, spare=0.15),
        Column(tr("Piece"), paper.strong, wraps=True),
        Column(tr("Size"), paper.body, wraps=True),
        Column(tr("On tables"), paper.body, wraps=True),
    ]
    if stock:
        columns.append(Column(tr("Owned"), paper.body, spare=0.3))
    if lacking:
        columns.append(Column(tr("Short by"), paper.strong, spare=0.3))
    rows = list(_totals(documents, stock, paper.unit))
    rows += (Row("", (*cells, "", "")) for cells in _boards_and_markers(documents, paper.unit))
    rows = [row._replace(cells=row.cells[: len(columns)]) for row in rows]
    totals = headed_listing(paper, tr("What to bring from the cupboard"), columns, rows)
    tables = (_thumbnails if len(documents) <= _MOST_THUMBNAILS else _contents)(paper, evening)
    first = paper.underlined(title_block, paper.width)
    if sitting_out := sitting_out_text(evening):
        tables.rows.append(paragraph(sitting_out, paper.body, paper.width, most=3))
    sections = totals, tables, _stand_ins(paper, evening)
    return list(flow(paper, first, paper.running_head(title), *sections))
