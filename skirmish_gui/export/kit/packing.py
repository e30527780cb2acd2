"""Packs parts on sheets by their true outlines, so that small ones fill the bays of large ones.

A sheet is a grid of cells, held as the bits of one integer, row after row. Shifting that integer
tries a part at every position at once.
"""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import islice
from typing import Generic, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from skirmish_gui.drawing.art.sketch import as_spots
from skirmish_gui.export.kit.panels import Sort
from skirmish_gui.export.kit.parts import Part
from skirmish_gui.export.kit.splitting import Room, lie_of
from skirmish_gui.export.kit.unfolding import Pose
from skirmish_gui.model.basics.geometry import contains_points
from skirmish_gui.model.basics.progress import stop_if_cancelled

Item = TypeVar("Item")  # what a part belongs to

CELL = 2.0  # millimetres

# A part takes the cells whose middles are this near it. Two that touch then share a cell.
_NEAR = CELL * 0.74
_OPEN_SHEETS = 24  # earlier ones are no longer tried, which keeps the cost linear
_MOST_AT_EVERY_TURN = 4  # parts
_PARTS_CACHED = 1_000


class _Stamp(NamedTuple):
    """The cells that a part takes when it is turned one way."""

    pose: Pose  # which brings it to the corner of a sheet
    columns: int
    rows: int
    runs: list[tuple[int, int]]  # the first bit and the length of each, from the longest
    bits: int
    starts: int  # the cells at which its corner may lie without its leaving the sheet


class Placed(NamedTuple, Generic[Item]):
    part: Part
    pose: Pose  # from the part's plane to the sheet's room
    item: Item


def _grid(room: Room) -> tuple[int, int]:
    """Return the columns and rows. The outermost middles lie on the room's edge, or within it."""
    return int(room.short / CELL) + 1, int(room.long / CELL) + 1


def room_for_a_part(room: Room) -> Room:
    """A part that is no larger always finds a place on an empty sheet."""
    columns, rows = _grid(room)
    return Room((columns - 1) * CELL, (rows - 1) * CELL)


def _bits(cells: NDArray[np.bool_], columns: int) -> int:
    wide = np.zeros((len(cells), columns), bool)
    wide[:, : cells.shape[1]] = cells
    return int.from_bytes(np.packbits(wide, bitorder="little").tobytes(), "little")


def _stamp(cells: NDArray[np.bool_], pose: Pose, room: Room) -> _Stamp:
    columns, rows = _grid(room)
    height, width = cells.shape
    steps = np.diff(cells.astype(np.int8), axis=1, prepend=0, append=0)
    (row, start), stop = np.nonzero(steps > 0), np.nonzero(steps < 0)[1]
    longest_first = np.argsort(start - stop, kind="stable")
    runs = np.column_stack([row * columns + start, stop - start])[longest_first]
    starts = _bits(np.ones((rows - height + 1, columns - width + 1), bool), columns)
    return _Stamp(pose, width, height, runs.tolist(), _bits(cells, columns), starts)


@lru_cache(maxsize=_PARTS_CACHED)
def _stamps(part: Part, room: Room) -> list[_Stamp]:
    """Return one for each quarter turn at which the part fits a sheet."""
    turn = 1 / lie_of(part.reach, room_for_a_part(room)).heading
    level = as_spots(part.reach.convex_hull) * turn
    low = complex(level.real.min(), level.imag.min())
    high = complex(level.real.max(), level.imag.max())
    width = math.ceil((high - low).real / CELL - 1e-6)
    height = math.ceil((high - low).imag / CELL - 1e-6)
    pose = Pose(turn, (complex(width, height) * CELL - low - high) / 2)
    y, x = np.mgrid[: height + 1, : width + 1] * CELL
    cells = contains_points(pose.shape(part.reach).buffer(_NEAR, quad_segs=3), x, y)
    columns, rows = _grid(room)
    stamps = []
    for _ in range(4):
        if cells.shape[0] <= rows and cells.shape[1] <= columns:
            stamps.append(_stamp(cells, pose, room))
        pose = pose.then(Pose(1j, (len(cells) - 1) * CELL))
        cells = np.rot90(cells, -1)
    return stamps


@dataclass
class _Sheet(Generic[Item]):
    room: Room
    taken: int = 0
    placed: list[Placed[Item]] = field(default_factory=list)
    _blocked: dict[int, int] = field(default_factory=dict)

    def _blocks(self, length: int) -> int:
        """Return the cells from which a run of this length would meet one that is taken."""
        if length == 1:
            return self.taken
        if length not in self._blocked:
            half = self._blocks((length + 1) // 2)
            self._blocked[length] = half | half >> length // 2
        return self._blocked[length]

    def _first_free(self, stamp: _Stamp) -> int | None:
        free = stamp.starts
        for first, length in stamp.runs:
            free ^= free & self._blocks(length) >> first
            if not free:
                return None
        return (free & -free).bit_length() - 1

    def _ways_to_add(self, part: Part, item: Item) -> Iterator["_Sheet[Item]"]:
        """Yield the sheet with the part at each turn that has room, from the highest placed."""
        columns, _ = _grid(self.room)
        found = [
            (cell, stamp)
            for stamp in _stamps(part, self.room)
            if (cell := self._first_free(stamp)) is not None
        ]
        found.sort(key=lambda each: each[0] + each[1].bits.bit_length() // 2)
        for cell, stamp in found:
            row, column = divmod(cell, columns)
            pose = stamp.pose.then(Pose(1, complex(column, row) * CELL))
            placed = [*self.placed, Placed(part, pose, item)]
            yield _Sheet(self.room, self.taken | stamp.bits << cell, placed)

    def with_parts(
        self, parts: Sequence[tuple[Part, Item]], turns: int = 1
    ) -> "_Sheet[Item] | None":
        """So many turns of each part are tried. None means that there is no room."""
        if not parts:
            return self
        needed = sum(_stamps(part, self.room)[0].bits.bit_count() for part, _ in parts)
        if self.taken.bit_count() + needed > math.prod(_grid(self.room)):
            return None
        for sheet in islice(self._ways_to_add(*parts[0]), turns):
            if whole := sheet.with_parts(parts[1:], turns):
                return whole
        return None


def _fresh_sheet(parts: Sequence[tuple[Part, Item]], room: Room) -> _Sheet[Item] | None:
    """A few parts are tried at every turn, and from both ends, so that a house takes one sheet."""
    turns = 4 if len(parts) <= _MOST_AT_EVERY_TURN else 1
    empty = _Sheet[Item](room)
    return empty.with_parts(parts, turns) or empty.with_parts(parts[::-1], turns)


def _bulk(parts: Iterable[tuple[Part, Item]]) -> float:
    return round(sum(part.outline.convex_hull.area for part, _ in parts))


def fit_one_sheet(parts: Sequence[Part], room: Room) -> bool:
    return _fresh_sheet(_largest_first([(part, None) for part in parts]), room) is not None


def _largest_first(parts: Iterable[tuple[Part, Item]]) -> list[tuple[Part, Item]]:
    return sorted(parts, key=lambda each: _bulk([each]), reverse=True)


def _sets(item: Item, parts: Sequence[Part]) -> list[list[tuple[Part, Item]]]:
    """Parts that are built at one sitting are wanted together. Ground can fill a gap anywhere."""
    sets: dict[int, list[tuple[Part, Item]]] = {}
    for part in parts:
        whole = {Sort.BUILDING: item, Sort.GROUND: part}.get(part.body.sort, part.body)
        sets.setdefault(id(whole), []).append((part, item))
    return list(sets.values())


def pack(parts_by_item: Mapping[Item, Sequence[Part]], room: Room) -> list[list[Placed[Item]]]:
    """Return the parts on each sheet. Those of a building share a sheet if one can hold them."""
    sheets: list[_Sheet[Item]] = []

    def put(parts: Sequence[tuple[Part, Item]]) -> bool:
        for index in range(max(0, len(sheets) - _OPEN_SHEETS), len(sheets)):
            if fuller := sheets[index].with_parts(parts):
                sheets[index] = fuller
                return True
        if fresh := _fresh_sheet(parts, room):
            sheets.append(fresh)
        return fresh is not None

    sets = (each for item, parts in parts_by_item.items() for each in _sets(item, parts))
    for parts in sorted(sets, key=_bulk, reverse=True):
        stop_if_cancelled()
        largest_first = _largest_first(parts)
        if not put(largest_first):
            for each in largest_first:
                is_placed = put([each])
                assert is_placed, "Parts are made to fit an empty sheet."
    return [sheet.placed for sheet in sheets]
