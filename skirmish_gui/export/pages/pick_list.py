"""The list of where each piece goes."""

from collections.abc import Iterable, Iterator, Sequence

from skirmish_gui.export.map.measurements import (
    Edges,
    MeasuredPoint,
    PieceMeasurements,
    measured_point,
    nearest_edges,
)
from skirmish_gui.export.options import ExportOptions
from skirmish_gui.export.typeset.blocks import Block, stack
from skirmish_gui.export.typeset.page_style import Column, Listing, PageStyle, Row, listing
from skirmish_gui.export.typeset.text import paragraph, text_line, wrap
from skirmish_gui.model.basics.geometry import Point, main_outline, simple_parts
from skirmish_gui.model.basics.units import Unit
from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.document import Document
from skirmish_gui.model.terrain.kinds import KINDS
from skirmish_gui.model.terrain.piece import CentreLine, Piece
from skirmish_gui.model.terrain.sections import ends_of
from skirmish_gui.rules.setup.dealing import stand_ins
from skirmish_gui.rules.terrain.runs import Link
from skirmish_gui.text import tr
from skirmish_gui.text.board.regions import is_drawn, region_title
from skirmish_gui.text.words.lengths import length, piece_dimensions
from skirmish_gui.text.words.names import (
    area_name,
    compass_name,
    going_name,
    isolated,
    marker_name,
    piece_name,
    shortened,
    sight_name,
    size_name,
)

_NORTH_WEST: Edges = ("west", "north")
_SLIGHT_BEND = 0.25
_SLIGHT_TURN = 0.05


def _unbroken(text: str) -> str:
    return text.replace(" ", "\u00a0")


def _traits_text(layout: Layout, piece: Piece) -> str:
    traits = layout.traits(piece)
    return f"{sight_name(traits.sight)}, {going_name(traits.going)}"


def line_size(line: CentreLine, unit: Unit) -> str:
    long, wide = length(line.length, unit), length(line.width, unit)
    return tr("{length} long, {width} wide").format(length=long, width=wide)


def _size_text(layout: Layout, measured: PieceMeasurements, unit: Unit) -> str:
    """Only the book's dice ask for a small or a large piece."""
    piece = measured.piece
    if measured.along_line and piece.line:
        return line_size(piece.line, unit)
    sides = _unbroken(piece_dimensions(piece, unit))
    return f"{size_name(piece.size)}, {sides}" if layout.terrain == "book" else sides


def _edges_text(layout: Layout, edges: Edges) -> str:
    return ", ".join(shortened(compass_name(edge, layout.table)) for edge in edges)


def _point_cells(points: Sequence[MeasuredPoint]) -> list[str]:
    """Of up to two points: each one's letter and its two figures."""
    cells = [_unbroken(cell) for point in points for cell in (point.letter, *point.figures)]
    return cells + [""] * (6 - len(cells))


def _spot(layout: Layout, at: Point, options: ExportOptions) -> tuple[str, list[MeasuredPoint]]:
    """The edges that a marker or note is measured from, and its one point if it is on the table."""
    if not layout.table.holds(at):
        return tr("off the table"), []
    edges = nearest_edges(layout.table, at)
    point = measured_point(layout.table, edges, "", at, options.unit, seat=options.seat)
    return _edges_text(layout, edges), [point]


def _joint_texts(measured: PieceMeasurements) -> Iterator[str]:
    """How a section of a run lies, for someone who walks along it from A."""
    if (link := measured.link) is None:
        return
    if measured.joins:
        yield tr("joins {number}").format(number=measured.joins)
    else:
        yield tr("starts a run")
    yield from turn_texts(link)


def turn_texts(link: Link) -> Iterator[str]:
    turns = [(end.out / -link.entry.out).imag for end in ends_of(link.piece) if end != link.entry]
    sides = {turn > 0 for turn in turns if abs(turn) > _SLIGHT_TURN}
    if len(turns) > 2:  # a crossroads is the same from every end
        return
    if len(sides) == 2:
        yield tr("by its stem")
    elif sides and len(turns) > 1:
        yield tr("stem to the right") if sides.pop() else tr("stem to the left")
    elif sides:
        yield tr("bends right") if sides.pop() else tr("bends left")


def _rows(
    layout: Layout, measurements: Sequence[PieceMeasurements], options: ExportOptions
) -> Iterator[Row]:
    unit = options.unit
    for measured in measurements:
        piece = measured.piece
        points = measured.points
        facts = piece_name(piece), _size_text(layout, measured, unit), _traits_text(layout, piece)
        edges = _edges_text(layout, measured.edges) if points else ""
        if measured.off_table and not measured.link:  # a run is still measured from its start
            edges, points = tr("off the table"), ()
        edges = "; ".join(filter(None, [edges, *_joint_texts(measured)]))
        apart = ""
        if points and measured.by_its_centre:
            apart = tr("centre")
        elif points and not measured.along_line:
            apart = _unbroken(length(measured.a_to_b, unit))
        cells = *facts, edges, *_point_cells(points[:2]), apart
        yield Row(str(measured.number), cells, photographed=piece if piece.photo else None)
        for index in range(2, len(points), 2):
            yield Row("", ("", "", "", "", *_point_cells(points[index : index + 2]), ""), True)
    for index, marker in enumerate(layout.markers):
        edges, spot = _spot(layout, marker.position, options)
        radius = tr("radius {length}").format(length=length(marker.radius, unit))
        facts = marker_name(layout, index), radius if marker.radius else "", ""
        yield Row("", (*facts, edges, *_point_cells(spot), ""))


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
    if not all(measured.along_line or measured.by_its_centre for measured in measurements):
        sentences.append(tr("A and B are the points farthest apart, often on a diagonal."))
    if any(measured.along_line for measured in measurements):
        sentences.append(
            tr("The points of a drawn road, river, wall or fence follow its centre line.")
        )
    if any(measured.link for measured in measurements):
        sentences.append(
            tr("Join a run's sections in order, from the middle of one end at A to B.")
        )
    if any(KINDS[measured.piece.kind].front for measured in measurements):
        sentences.append(tr("An arrowhead marks a building's front."))
    return " ".join(sentences)


def pick_list(
    paper: PageStyle, document: Document, measurements: Sequence[PieceMeasurements], width: float
) -> Listing:
    rows = list(_rows(document.layout, measurements, paper.options))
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


def text_list(paper: PageStyle, title: str, texts: Iterable[str], width: float) -> Listing:
    """Each text in full, line by line so that it can flow on to another page."""
    lines = [words for text in texts for words in wrap(text, paper.body, width)]
    height = paper.body.line_height
    rows = [Block(height, [(0, height / 2, text_line(words, paper.body))]) for words in lines]
    return Listing(paper.heading(title, width) if rows else Block(), rows)


def _note_texts(layout: Layout, options: ExportOptions) -> Iterator[str]:
    for note in layout.notes:
        edges, spot = _spot(layout, note.position, options)
        where = ": ".join([edges, *(_unbroken(" ".join(point.figures)) for point in spot)])
        yield f"{isolated(note.text)} ({where})"


def _outline_texts(document: Document, options: ExportOptions) -> Iterator[str]:
    """The corners of each region that was drawn by hand, since no distance describes it."""
    layout = document.layout
    for region in layout.regions:
        if is_drawn(document, region):
            for part in simple_parts(layout.geometry(region)):
                points = main_outline(part.simplify(_SLIGHT_BEND)).tolist()
                spots = (
                    measured_point(
                        layout.table, _NORTH_WEST, "", at, options.unit, seat=options.seat
                    )
                    for at in points
                )
                corners = "; ".join(_unbroken(" ".join(spot.figures)) for spot in spots)
                edges = _edges_text(layout, _NORTH_WEST)
                yield f"{region_title(document, region)} ({edges}): {corners}"


def areas_and_notes(document: Document, options: ExportOptions) -> dict[str, Iterable[str]]:
    """The texts that follow the pieces on every sheet, by their headings."""
    return {
        tr("Corners of the marked areas"): _outline_texts(document, options),
        tr("Notes"): _note_texts(document.layout, options),
    }
