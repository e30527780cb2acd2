"""The tape-measure figures from which a table is built."""

import math
from collections.abc import Iterator
from itertools import count, product
from string import ascii_uppercase

import numpy as np
import shapely
from msgspec import Struct

from skirmish_gui.export.options import seen_from
from skirmish_gui.model.basics.geometry import Floats, Point, overlap, turn
from skirmish_gui.model.basics.units import PER_INCH, Unit
from skirmish_gui.model.board.table import Edge, Table
from skirmish_gui.model.document import Document
from skirmish_gui.model.terrain.kinds import KINDS, LINE_KINDS, WALLS
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.model.terrain.sections import ends_of
from skirmish_gui.rules.terrain.runs import Link, runs
from skirmish_gui.text.board.off_table import pieces_off_table
from skirmish_gui.text.words.lengths import number

STEPS: dict[Unit, float] = {"in": 0.25, "cm": 0.5}

# A bend shallower than this is left out. Rounding adds at most 0.18, which keeps within ½ inch.
_SLIGHT_BEND = 0.25
# A gate's width is fixed, so it is built just before the walls and fences that butt against it.
_GATE_LEVEL = KINDS[WALLS[0]].level - 0.5
_ROUND = 0.3  # inches by which a round piece may stray from its circle
_LOBES = 0.1  # of its length, by which a tree may: no model has the lobes of the drawn one
_QUARTERS = ("", "¼", "½", "¾")
_INWARD = {"west": "→", "east": "←", "north": "↓", "south": "↑"}

Edges = tuple[Edge, Edge]  # west or east, then north or south


class MeasuredPoint(Struct, frozen=True):
    """A point to be found with the tape."""

    letter: str
    at: Point
    figures: tuple[str, str]  # each an arrow that points inward from its edge, and a distance


class PieceMeasurements(Struct, frozen=True):
    """Where one piece goes."""

    number: int
    piece: Piece
    edges: Edges
    points: tuple[MeasuredPoint, ...]
    along_line: bool  # the points follow its centre line, rather than mark its outline
    link: Link | None = None  # in a run of owned sections, where only the first has points
    joins: int = 0  # the number of the section that it is laid against
    off_table: bool = False

    @property
    def by_its_centre(self) -> bool:
        return len(self.points) == 1

    @property
    def a_to_b(self) -> float:
        """In inches, between the first and the last of its points."""
        return math.dist(self.points[0].at, self.points[-1].at)


def figure(inches: float, unit: Unit, every: int = 1) -> str:
    """A distance as it is read off a tape: `7¼` or `18.5`. It is rounded to `every` steps."""
    steps = round(inches * PER_INCH[unit] / STEPS[unit] / every) * every
    if unit == "cm":
        return number(steps * STEPS[unit])
    whole, quarters = divmod(abs(steps), 4)
    sign = "−" if steps < 0 else ""
    return sign + (f"{whole or ''}{_QUARTERS[quarters]}" or "0")


def nearest_edges(table: Table, point: Point) -> Edges:
    x, y = table.centre
    return "west" if point[0] <= x else "east", "north" if point[1] <= y else "south"


def measured_point(
    table: Table,
    edges: Edges,
    letter: str,
    at: Point,
    unit: Unit,
    every: int = 1,
    seat: Edge = "south",
) -> MeasuredPoint:
    across, down = edges
    x = at[0] if across == "west" else table.width - at[0]
    y = at[1] if down == "north" else table.depth - at[1]
    first, second = figure(x, unit, every), figure(y, unit, every)
    x_arrow, y_arrow = (_INWARD[seen_from(seat, edge)] for edge in edges)
    return MeasuredPoint(letter, at, (f"{x_arrow} {first}", f"{y_arrow} {second}"))


def is_round(piece: Piece) -> bool:
    """Whether it lies much the same however it is turned, so that a builder needs no direction."""
    kind = KINDS[piece.kind]
    if kind.front or piece.kind in LINE_KINDS:
        return False
    middle, outline = shapely.Point(piece.centroid), piece.polygon.exterior
    stray = middle.hausdorff_distance(outline) - middle.distance(outline)
    lobes = _LOBES * piece.footprint.length if kind.role == "plant" else 0
    return bool(stray < max(_ROUND * piece.scale, lobes))


def front_of(piece: Piece) -> tuple[Point, Point] | None:
    """The middle of a building's front wall, and the direction in which it faces."""
    if not KINDS[piece.kind].front:
        return None
    ring = shapely.get_coordinates(shapely.orient_polygons(piece.footprint.polygon).exterior)
    wall = int(np.diff(ring[:, 0]).argmin())  # of those that face the front, the widest
    x, y = piece.to_table(ring[wall : wall + 2]).mean(axis=0).tolist()
    return (x, y), turn((0, 1), piece.angle)


def bends(piece: Piece, slightest: float = _SLIGHT_BEND) -> Floats:
    assert piece.line is not None
    course = shapely.LineString(piece.line.points)
    points = shapely.get_coordinates(course.simplify(slightest))
    return points[:-1] if course.is_closed else points


def lettering(alphabet: str = ascii_uppercase) -> Iterator[str]:
    """Yield A to Z, and then AA."""
    return ("".join(each) for size in count(1) for each in product(alphabet, repeat=size))


def _lowest_first(pieces: tuple[Piece, ...]) -> list[Piece]:
    """Sorts the pieces by their kinds' levels, but puts none before a piece that lies under it."""
    tree = shapely.STRtree([piece.polygon for piece in pieces])
    levels: list[float] = []
    for index, piece in enumerate(pieces):
        level = _GATE_LEVEL if KINDS[piece.kind].in_wall else KINDS[piece.kind].level
        for other in tree.query(piece.polygon).tolist():
            if other < index and levels[other] > level and _lies_on(piece, pieces[other]):
                level = levels[other]
        levels.append(level)
    return [pieces[index] for index in sorted(range(len(pieces)), key=levels.__getitem__)]


def _lies_on(piece: Piece, lower: Piece) -> bool:
    if KINDS[piece.kind].in_wall:  # a wall may end a little way into its post
        return lower.polygon.contains(shapely.Point(piece.centroid))
    return overlap(piece.polygon, lower.polygon)


def _rigid_runs(pieces: tuple[Piece, ...]) -> list[list[Link]]:
    return list(runs([piece for piece in pieces if piece.is_rigid]))


def building_order(pieces: tuple[Piece, ...]) -> list[Piece]:
    """Low pieces come first, and the sections of a run follow each other from one end."""
    run_with = {link.piece.id: run for run in _rigid_runs(pieces) for link in run}
    ordered: dict[int, Piece] = {}
    for piece in _lowest_first(pieces):
        for link in run_with.get(piece.id, ()):
            ordered.setdefault(link.piece.id, link.piece)
        ordered.setdefault(piece.id, piece)
    return list(ordered.values())


def piece_numbers(pieces: tuple[Piece, ...]) -> dict[int, int]:
    """Gives, by its id, the number that each piece of a table has on every form."""
    return {piece.id: number for number, piece in enumerate(building_order(pieces), start=1)}


def _ends_of_run(run: list[Link]) -> Floats:
    """Gives the point where a run starts, and the end that is farthest from it."""
    start = run[0].entry
    ends = (end for link in run for end in ends_of(link.piece))
    farthest = max(ends, key=lambda end: abs(end.at - start.at))
    return np.array([start.point, farthest.point])


def measure_pieces(
    document: Document, unit: Unit, seat: Edge = "south", *, singly: bool = False
) -> list[PieceMeasurements]:
    """Measures every piece, in the order of building. With `singly`, each section has points."""
    layout = document.layout
    numbers = piece_numbers(layout.pieces)
    # A dealt river or wall is one rigid section. A drawn one is laid along its course.
    game = document.game
    dealing = game.scenario.steps_that_put("terrain") if game and layout.terrain == "book" else []
    rigid = {p.id for p in layout.pieces if p.step in dealing and p.size != "oversize"}
    joined = [] if singly else _rigid_runs(layout.pieces)
    links = {link.piece.id: link for run in joined for link in run}
    run_ends = {run[0].piece.id: _ends_of_run(run) for run in joined}
    off_table = {piece.id for piece in pieces_off_table(layout)}
    found = []
    for piece_id, piece_number in numbers.items():
        piece = layout.by_id[piece_id]
        link = links.get(piece_id)
        along_line = piece.line is not None and piece_id not in rigid and not piece.is_rigid
        if link:
            spots = run_ends.get(piece_id, np.empty((0, 2)))
        elif is_round(piece):
            spots = np.array([piece.centroid])
        else:
            spots = piece.to_table(bends(piece) if along_line else piece.footprint.farthest_points)
        middle = spots.mean(axis=0).tolist() if len(spots) else piece.centroid
        edges = nearest_edges(layout.table, middle)
        letters = lettering() if len(spots) > 1 else [""]
        points = tuple(
            measured_point(layout.table, edges, letter, (x, y), unit, seat=seat)
            for letter, (x, y) in zip(letters, spots.tolist(), strict=False)
        )
        joins = numbers[link.after.id] if link and link.after else 0
        found.append(
            PieceMeasurements(
                piece_number, piece, edges, points, along_line, link, joins, piece_id in off_table
            )
        )
    return found
