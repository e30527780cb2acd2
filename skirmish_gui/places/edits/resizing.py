"""Gives a table another size or scale. What belongs together moves as one group."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import shapely
from msgspec.structs import replace
from shapely.affinity import affine_transform

from skirmish_gui.analysis.array_geometry import as_coordinates, vertices
from skirmish_gui.model.basics.geometry import TOLERANCE, Point
from skirmish_gui.model.basics.limits import MAX_TABLE_SIDE
from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.board.region import Border, Circle, Marker, Outline, Region, outline_of
from skirmish_gui.model.board.table import Table
from skirmish_gui.model.document import Document
from skirmish_gui.model.terrain.kinds import FLOWING
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.model.terrain.sections import course_of
from skirmish_gui.places.edits import refitting
from skirmish_gui.places.edits.grouping import (
    Thing,
    groups,
    is_line,
    neighbours,
    pairs_within,
    pieces_among,
    shape_of,
)
from skirmish_gui.places.edits.strokes import still_to_the_edges
from skirmish_gui.places.site import length_unit
from skirmish_gui.rules.setup.stage import stage_of
from skirmish_gui.rules.setup.steps import region_of, step_describing
from skirmish_gui.rules.terrain.editing import on_course
from skirmish_gui.rules.terrain.runs import AT_THE_EDGE


class _Side(NamedTuple):
    """The table's width or depth, and how far apart things move along it."""

    old: float
    new: float
    stretch: float

    def moved(self, at: float) -> float:
        return at * self.stretch + (self.new - self.old * self.stretch) / 2

    def anchor(self, low: float, high: float, reach: float) -> float:
        """Gives the point that a group moves by: the one edge that it meets, or its middle."""
        at_start, at_end = low <= reach, high >= self.old - reach
        if at_start == at_end:
            return (low + high) / 2
        return 0 if at_start else self.old

    def following(self, low: float, high: float) -> tuple[float, float]:
        """Gives the stretch and the shift that keep a span on the edges that it met."""
        at_start, at_end = low <= TOLERANCE, high >= self.old - TOLERANCE
        if at_start:
            return self.new / self.old if at_end else self.stretch, 0
        return self.stretch, self.new - self.old * self.stretch if at_end else self.moved(0)


class _Resizing:
    def __init__(
        self, document: Document, table: Table, stretch: Point, *, resize_pieces: bool
    ) -> None:
        self._document, self._old, self._new = document, document.layout.table, table
        self._across = _Side(self._old.width, table.width, stretch[0])
        self._down = _Side(self._old.depth, table.depth, stretch[1])
        self._factor = min(stretch)
        self._keeps_on_table = self._factor < 1
        self._rule_factor = table.scale / self._old.scale
        self._resizes_pieces = resize_pieces
        game = document.game
        self._own_steps = game.scenario.steps_that_put("piece", "marker") if game else []

    def _point(self, at: Point) -> Point:
        return self._across.moved(at[0]), self._down.moved(at[1])

    def _is_the_scenarios(self, thing: Thing) -> bool:
        return thing.step in self._own_steps

    def _anchor(self, group: Sequence[Thing]) -> Point:
        if any(map(self._is_the_scenarios, group)):
            return self._old.centre  # Most scenarios measure from there.
        left, top, right, bottom = shapely.total_bounds(list(map(shape_of, group))).tolist()
        has_lines = any(map(is_line, group))
        reach = AT_THE_EDGE * self._old.scale if has_lines else TOLERANCE
        return self._across.anchor(left, right, reach), self._down.anchor(top, bottom, reach)

    def _factor_for(self, group: Sequence[Thing]) -> float:
        if any(piece.owned or not self._resizes_pieces for piece in pieces_among(group)):
            return 1
        return self._rule_factor if any(map(self._is_the_scenarios, group)) else self._factor

    def _piece(self, was: Piece, factor: float, shift: Point) -> Piece:
        now = replace(was.scaled(factor).shifted(*shift), scale=self._new.scale)
        course = course_of(now)
        if was.kind not in FLOWING or was.is_rigid or course is None:
            return now
        mended = still_to_the_edges(self._new, course, was, self._old)
        return on_course(now, as_coordinates(vertices(mended)), self._new)

    def _marker(self, was: Marker, factor: float, shift: Point) -> Marker:
        position = was.position[0] * factor + shift[0], was.position[1] * factor + shift[1]
        growth = self._rule_factor if self._is_the_scenarios(was) else self._factor
        return replace(was, position=position, radius=was.radius * growth)

    def _paper_factor(self, paper: Sequence[Piece]) -> float:
        """It is printed for the figures, but roads and water must still cross the table."""
        if any(map(self._is_the_scenarios, paper)):
            return self._rule_factor
        follows_table = self._rule_factor == 1 or any(each.kind in FLOWING for each in paper)
        return self._factor if follows_table else self._rule_factor

    def _with_paper_resized(self, group: list[Thing], factor_so_far: float) -> list[Thing]:
        unit = length_unit(self._new)
        for paper in refitting.free_paper(pieces_among(group), unit):
            factor = self._paper_factor(paper) / factor_so_far
            others = [each for each in group if each not in paper]
            resized = refitting.resized_in_place(paper, factor, others, unit)
            by_id = {piece.id: piece for piece in resized}
            group = [
                by_id.get(each.id, each) if isinstance(each, Piece) else each for each in group
            ]
        return group

    def _moved(self, group: Sequence[Thing]) -> list[Thing]:
        factor, anchor = self._factor_for(group), self._anchor(group)
        x, y = self._point(anchor)
        x, y = x - anchor[0] * factor, y - anchor[1] * factor
        moved = self._placed(group, factor, (x, y))
        if not self._keeps_on_table or any(map(self._is_the_scenarios, group)):
            return moved
        # Drawn roads and water are cut to the table wherever they lie.
        uncut = [each for each in pieces_among(moved) if each.is_rigid or each.kind not in FLOWING]
        dx, dy = refitting.shift_keeping_most(uncut, self._new)
        return self._placed(group, factor, (x + dx, y + dy)) if dx or dy else moved

    def _placed(self, group: Sequence[Thing], factor: float, shift: Point) -> list[Thing]:
        placed = list(self._each_placed(group, factor, shift))
        return self._with_paper_resized(placed, factor) if self._resizes_pieces else placed

    def _each_placed(self, group: Sequence[Thing], factor: float, shift: Point) -> Iterator[Thing]:
        for thing in group:
            if isinstance(thing, Piece):
                yield self._piece(thing, factor, shift)
            else:
                yield self._marker(thing, factor, shift)

    def _things(self) -> list[Thing]:
        """Groups that would run into each other become one, and so stay as far apart as before."""
        layout = self._document.layout
        things: list[Thing] = [*layout.pieces, *layout.markers]
        if not things:
            return []
        own = (n for n, thing in enumerate(things) if self._is_the_scenarios(thing))
        pairs = [*neighbours(things, length_unit(self._old)), *pairwise(own)]
        while True:
            moved = things.copy()
            for group in groups(len(things), pairs):
                members = [things[index] for index in group]
                for index, thing in zip(group, self._moved(members), strict=True):
                    moved[index] = thing
            met = set(pairs_within(moved, 0)).difference(pairs)
            if not met:
                return moved
            pairs += sorted(met)

    def _by_the_scenario(self, was: Region, layout: Layout) -> Region | None:
        """A region that a step's distances gave is measured afresh."""
        game, step = self._document.game, step_describing(self._document, was)
        if game is None or step is None or was.step is None or step.at or step.outline:
            return None
        scenario = game.scenario.scaled(self._rule_factor)
        due = region_of(layout, scenario, was.step, stage_of(game).homes, was.player)
        return due and replace(was, shape=due.shape)

    def _in_proportion(self, was: Region) -> Region:
        area = self._document.layout.geometry(was)
        match shape := was.shape:
            case Border():
                shape = Border(shape.home, min(shape.depth * self._factor, MAX_TABLE_SIDE))
            case Circle():
                shape = Circle(self._point(shape.centre), shape.radius * self._factor)
            case Outline() if not area.is_empty:
                left, top, right, bottom = area.bounds
                across, dx = self._across.following(left, right)
                down, dy = self._down.following(top, bottom)
                shape = outline_of(affine_transform(area, [across, 0, 0, down, dx, dy]))
        return replace(was, shape=shape)

    def layout(self) -> Layout:
        old, things = self._document.layout, self._things()
        new = replace(
            old,
            table=self._new,
            pieces=tuple(each for each in things if isinstance(each, Piece)),
            markers=tuple(each for each in things if isinstance(each, Marker)),
            regions=tuple(map(self._in_proportion, old.regions)),
            notes=tuple(replace(each, position=self._point(each.position)) for each in old.notes),
        )
        # In order, since one region may be measured from an earlier one.
        for index, was in enumerate(old.regions):
            if due := self._by_the_scenario(was, new):
                new = replace(new, regions=(*new.regions[:index], due, *new.regions[index + 1 :]))
        if not self._keeps_on_table:
            return new
        staying = {piece.id for piece in new.pieces if self._is_the_scenarios(piece)}
        return refitting.with_strays_brought_in(old, new, staying)


def resized_about_the_centre(document: Document, table: Table) -> Layout:
    """Drawn roads and water that ran off the table still do. Regions keep to their edges."""
    return _Resizing(document, table, (1, 1), resize_pieces=False).layout()


def rescaled(document: Document, table: Table, *, resize_pieces: bool) -> Layout:
    """The same, with the groups in proportion. One that has an owned piece keeps its size."""
    old = document.layout.table
    stretch = table.width / old.width, table.depth / old.depth
    return _Resizing(document, table, stretch, resize_pieces=resize_pieces).layout()
