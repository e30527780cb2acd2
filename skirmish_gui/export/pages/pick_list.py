"""The list of what to fetch from the shelf, and where each piece goes."""

from collections.abc import Iterator, Sequence

from skirmish_gui.export.map.measurements import (
    Edges,
    MeasuredPoint,
    PieceMeasurements,
    measured_point,
    nearest_edges,
)
from skirmish_gui.export.pages.scenario_notes import short
from skirmish_gui.export.pages.shelf_usage import stand_ins
from skirmish_gui.export.typeset.blocks import Block, stack
from skirmish_gui.export.typeset.page_style import Column, Listing, PageStyle, Row, listing
from skirmish_gui.export.typeset.text import paragraph, text_line, wrap
from skirmish_gui.model.document import Document
from skirmish_gui.model.geometry import Point
from skirmish_gui.model.layout import Layout
from skirmish_gui.model.piece import Piece
from skirmish_gui.model.terrain import KINDS
from skirmish_gui.model.units import Unit
from skirmish_gui.text import tr
from skirmish_gui.text.lengths import dimensions, length
from skirmish_gui.text.names import (
    area_name,
    going_name,
    isolated,
    piece_name,
    side_name,
    sight_name,
    size_name,
)


def _unbroken(text: str) -> str:
    return text.replace(" ", "\u00a0")


def _traits_text(layout: Layout, piece: Piece) -> str:
    traits = layout.traits(piece)
    return f"{sight_name(traits.sight)}, {going_name(traits.going)}"


def _size_text(measured: PieceMeasurements, unit: Unit) -> str:
    piece = measured.piece
    if measured.along_line and piece.line:
        return tr("{width} wide").format(width=length(piece.line.width, unit))
    return f"{size_name(piece.size)}, {_unbroken(dimensions(piece.footprint, unit))}"


def _edges_text(layout: Layout, edges: Edges) -> str:
    return ", ".join(short(side_name(edge, layout.table)) for edge in edges)


def _point_cells(points: Sequence[MeasuredPoint]) -> list[str]:
    """Of up to two points: each one's letter and its two figures."""
    cells = [_unbroken(cell) for point in points for cell in (point.letter, *point.figures)]
    return cells + [""] * (6 - len(cells))


def _spot(layout: Layout, at: Point, unit: Unit) -> tuple[str, list[MeasuredPoint]]:
    """The edges that a marker or note is measured from, and its one point if it is on the table."""
    if not layout.table.holds(at):
        return tr("off the table"), []
    edges = nearest_edges(layout.table, at)
    return _edges_text(layout, edges), [measured_point(layout.table, edges, "", at, unit)]


def _rows(layout: Layout, measurements: Sequence[PieceMeasurements], unit: Unit) -> Iterator[Row]:
    for measured in measurements:
        piece, points = measured.piece, measured.points
        facts = piece_name(piece), _size_text(measured, unit), _traits_text(layout, piece)
        edges = _edges_text(layout, measured.edges)
        apart = "" if measured.along_line else _unbroken(length(measured.a_to_b, unit))
        yield Row(str(measured.number), (*facts, edges, *_point_cells(points[:2]), apart))
        for index in range(2, len(points), 2):
            yield Row("", ("", "", "", "", *_point_cells(points[index : index + 2]), ""), True)
    for count, marker in enumerate(layout.markers, start=1):
        name = tr("Objective") if count == 1 else tr("Marker {number}").format(number=count)
        edges, spot = _spot(layout, marker, unit)
        yield Row("", (name, "", "", edges, *_point_cells(spot), ""))


def _stand_ins_text(document: Document, measurements: Sequence[PieceMeasurements]) -> str:
    """By number, as eight long names would push a standard game off its one page."""
    asked = {made.piece: made for made in stand_ins(document)}
    numbers: dict[str, list[str]] = {}
    for measured in measurements:
        if made := asked.get(measured.piece.id):
            wanted = f"{size_name(made.size)}, {' / '.join(map(area_name, made.areas))}"
            numbers.setdefault(wanted, []).append(str(measured.number))
    if not numbers:
        return ""
    groups = "; ".join(f"{', '.join(each)} ({wanted})" for wanted, each in numbers.items())
    return tr("Stand-ins, with what the dice asked for: {pieces}.").format(pieces=groups)


def _legend(measurements: Sequence[PieceMeasurements], unit: Unit) -> str:
    sentences = [
        tr("In inches from the two edges named, along the arrows.")
        if unit == "in"
        else tr("In centimetres from the two edges named, along the arrows."),
        tr("Lay pieces face up, as drawn: ● is A, ○ is B."),
    ]
    if not all(measured.along_line for measured in measurements):
        sentences.append(tr("A and B are the points farthest apart, often on a diagonal."))
    if any(measured.along_line for measured in measurements):
        sentences.append(tr("Where only a width is given, the points follow the centre line."))
    if any(KINDS[measured.piece.kind].front for measured in measurements):
        sentences.append(tr("An arrowhead marks a building's front."))
    return " ".join(sentences)


def pick_list(
    paper: PageStyle, document: Document, measurements: Sequence[PieceMeasurements], width: float
) -> Listing:
    rows = list(_rows(document.layout, measurements, paper.unit))
    if not rows:
        return Listing(Block(), [])
    letter = Column("", paper.caption._replace(size=paper.em), spare=0)
    point = [letter, Column("", paper.body, spare=0.1), Column("", paper.body, spare=0.35)]
    columns = [
        Column(tr("Piece"), paper.strong, wraps=True),
        Column(tr("Size"), paper.body, wraps=True),
        Column(tr("Sight, going"), paper.body, wraps=True),
        Column(tr("Measured from"), paper.body, wraps=True),
        *point * 2,
        Column(tr("A to B"), paper.body, spare=0.1),
    ]
    table = listing(paper, columns, rows, width)
    title = paper.heading(tr("Terrain, in the order of building"), width)
    legend = paragraph(_legend(measurements, paper.unit), paper.quiet, width)
    remark = paragraph(_stand_ins_text(document, measurements), paper.strong, width)
    return Listing(stack([stack([title, legend, remark]), table.head], paper.em * 0.2), table.rows)


def note_list(paper: PageStyle, layout: Layout, width: float) -> Listing:
    """Each note in full, line by line so that it can flow on to another page."""
    lines = []
    for note in layout.notes:
        edges, spot = _spot(layout, note.position, paper.unit)
        place = ": ".join([edges, *(_unbroken(" ".join(point.figures)) for point in spot)])
        lines += wrap(f"{isolated(note.text)} ({place})", paper.body, width)
    height = paper.body.line_height
    rows = [Block(height, [(0, height / 2, text_line(words, paper.body))]) for words in lines]
    return Listing(paper.heading(tr("Notes"), width) if rows else Block(), rows)
