"""The list of what to fetch from the shelf, and where each piece goes."""

from collections.abc import Iterator, Sequence

from skirmish_gui.export.measuring import Edges, Station, Survey, nearest_edges, station
from skirmish_gui.export.page import Block, stack
from skirmish_gui.export.stationery import Column, Listing, Row, Stationery, listing
from skirmish_gui.export.typesetting import paragraph, text_line, wrap
from skirmish_gui.model.geometry import Point
from skirmish_gui.model.layout import Layout
from skirmish_gui.model.piece import Piece
from skirmish_gui.model.terrain import KINDS
from skirmish_gui.model.units import Unit
from skirmish_gui.text import tr
from skirmish_gui.text.lengths import dimensions, length
from skirmish_gui.text.names import going_name, piece_name, side_name, sight_name, size_name


def unbroken(text: str) -> str:
    return text.replace(" ", "\u00a0")


def traits_text(layout: Layout, piece: Piece) -> str:
    traits = layout.traits(piece)
    return f"{sight_name(traits.sight)}, {going_name(traits.going)}"


def _size_text(survey: Survey, unit: Unit) -> str:
    piece = survey.piece
    if survey.along_line and piece.line:
        return tr("{width} wide").format(width=length(piece.line.width, unit))
    return f"{size_name(piece.size)}, {unbroken(dimensions(piece.footprint, unit))}"


def _edges_text(layout: Layout, edges: Edges) -> str:
    return ", ".join(side_name(edge, layout.table) for edge in edges)


def _point_text(point: Station) -> str:
    return unbroken("  ".join(filter(None, (point.letter, *point.figures))))


def _spot(layout: Layout, at: Point, unit: Unit) -> tuple[str, str]:
    edges = nearest_edges(layout.table, at)
    return _edges_text(layout, edges), _point_text(station(layout.table, edges, "", at, unit))


def _rows(layout: Layout, surveys: Sequence[Survey], unit: Unit) -> Iterator[Row]:
    for survey in surveys:
        piece, points = survey.piece, [*map(_point_text, survey.stations), ""]
        facts = _size_text(survey, unit), traits_text(layout, piece)
        cells = piece_name(piece), *facts, _edges_text(layout, survey.edges), *points[:2]
        yield Row(str(survey.number), cells)
        for index in range(2, len(points) - 1, 2):
            yield Row("", ("", "", "", "", *points[index : index + 2]), continued=True)
    for count, marker in enumerate(layout.markers, start=1):
        name = tr("Objective") if count == 1 else tr("Marker {number}").format(number=count)
        yield Row("", (name, "", "", *_spot(layout, marker, unit), ""))


def _legend(surveys: Sequence[Survey], unit: Unit) -> str:
    sentences = [
        tr("Measure inches in from the two edges named, along the arrows.")
        if unit == "in"
        else tr("Measure centimetres in from the two edges named, along the arrows."),
        tr("Lay each piece face up with its points on the marks, as on the map: ● is A, ○ is B."),
    ]
    if any(survey.along_line for survey in surveys):
        sentences.append(tr("Where only a width is given, the points follow the centre line."))
    if any(KINDS[survey.piece.kind].front for survey in surveys):
        sentences.append(tr("An arrowhead marks a building's front."))
    return " ".join(sentences)


def pick_list(
    paper: Stationery, layout: Layout, surveys: Sequence[Survey], width: float
) -> Listing:
    rows = list(_rows(layout, surveys, paper.unit))
    if not rows:
        return Listing(Block(), [])
    columns = [
        Column(tr("Piece"), paper.strong, stretch=True),
        Column(tr("Size"), paper.body, stretch=True),
        Column(tr("Sight, going"), paper.body, stretch=True),
        Column(tr("From the edges"), paper.body, stretch=True),
        Column(tr("Points"), paper.body),
        Column("", paper.body),
    ]
    table = listing(paper, columns, rows, width)
    title = paper.heading(tr("Terrain, in the order of building"), width)
    legend = paragraph(_legend(surveys, paper.unit), paper.quiet, width)
    return Listing(stack([stack([title, legend]), table.head], paper.em * 0.2), table.rows)


def note_list(paper: Stationery, layout: Layout, width: float) -> Listing:
    """Each note in full, line by line so that it can flow on to another page."""
    lines = []
    for note in layout.notes:
        edges, point = _spot(layout, note.position, paper.unit)
        lines += wrap(f"{note.text} ({edges}: {point})", paper.body, width)
    height = paper.body.line_height
    rows = [Block(height, [(0, height / 2, text_line(words, paper.body))]) for words in lines]
    return Listing(paper.heading(tr("Notes"), width) if rows else Block(), rows)
