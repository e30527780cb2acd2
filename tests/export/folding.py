"""Cuts out, folds and glues a kit's parts in the computer.

It reads what a builder reads: each part's outline, its fold lines with their directions, and its
lettered tabs and edges. Two things come from the model, as a builder takes them from the picture:
how far to bend each fold, and where to put the first face of each thing on the table.
"""

from typing import NamedTuple

import numpy as np
import shapely

from skirmish_gui.export.kit.seams import Bend

SIGNS = {Bend.MOUNTAIN: 1, Bend.VALLEY: -1, Bend.FLAT: 0, Bend.DOUBLED: 1}


def xy(spot):
    return np.array([spot.real, spot.imag])


def in_plane(turn, shift):
    """A 4 × 4 motion of the paper within its own plane."""
    motion = np.eye(4)
    motion[:2, :2] = [[turn.real, -turn.imag], [turn.imag, turn.real]]
    motion[:2, 3] = xy(shift)
    return motion


class Cell:
    """Card that no fold crosses. `motion` takes it from its part to its place in the model."""

    def __init__(self, part, shape):
        self.part, self.shape, self.motion = part, shape, None
        inner = shape.point_on_surface()
        self.face = next((face for face in part.faces if face.shape.contains(inner)), None)

    def at(self, spots):
        spots = np.atleast_1d(spots)
        flat = np.column_stack([spots.real, spots.imag, 0 * spots.real, np.ones(len(spots))])
        return (flat @ self.motion.T)[:, :3]

    def on_card(self, points):
        """Where points in space lie on its part, and how far they are off its plane."""
        local = (points - self.motion[:3, 3]) @ self.motion[:3, :3]
        return shapely.points(local[:, :2]), abs(local[:, 2])

    @property
    def corners(self):
        return self.at(shapely.get_coordinates(self.shape) @ [1, 1j])

    @property
    def is_seen(self):
        return bool(self.face and self.face.panel.colour)


def flaps_of(part):
    return [shapely.Polygon([xy(corner) for corner in tab.corners]) for tab in part.tabs]


def cells_of(part):
    """The card is parted along each fold by a slit as fine as a scored line."""
    creases = []
    for start, end, _ in part.folds:
        beyond = (end - start) / abs(end - start) * 0.25
        creases.append(shapely.LineString([xy(start - beyond), xy(end + beyond)]))
        for spot in (start, end):  # The tip of a narrow cut is too fine to print.
            snip = shapely.shortest_line(shapely.Point(xy(spot)), part.outline.exterior)
            if 0.03 < snip.length < 4:
                creases.append(snip.buffer(0.02).exterior)
    slits = shapely.buffer([*creases, *flaps_of(part)], 0.08, join_style="mitre", cap_style="flat")
    faces = shapely.get_parts(
        part.outline.difference(shapely.union_all(slits, grid_size=0.001), grid_size=0.001)
    )
    faces = [shape.buffer(0.06, join_style="bevel") for shape in faces if shape.area > 2]
    return [Cell(part, shape) for shape in (*faces, *flaps_of(part))]


def cell_beside(cells, start, end, side):
    """Side 1 is to the right of the line, as the page is seen."""
    spot = (start + end) / 2 + side * 0.3j * (end - start) / abs(end - start)
    return min(cells, key=lambda cell: cell.shape.distance(shapely.Point(xy(spot))))


def bent(start, end, angle):
    """The motion that bends what is right of a line away from the printed side."""
    cos, sin = np.cos(angle), np.sin(angle)
    about_x = np.array([[1, 0, 0, 0], [0, cos, sin, 0], [0, -sin, cos, 0], [0, 0, 0, 1]])
    line = in_plane((end - start) / abs(end - start), start)
    return line @ about_x @ np.linalg.inv(line)


def link(links, cell, other, motion):
    links[cell].append((other, motion))
    links[other].append((cell, np.linalg.inv(motion)))


def follow(links, cell):
    """Yield the cells that these links bring into place beside it."""
    for other, motion in links[cell]:
        if other.motion is None:
            other.motion = cell.motion @ motion
            yield other


class Glued(NamedTuple):
    letter: str
    tab: Cell
    foot: np.ndarray  # the ends of the tab's fold
    cover: Cell
    edge: np.ndarray  # the ends of the lettered edge that meet those

    @property
    def gap(self):
        return np.linalg.norm(self.tab.at(self.foot) - self.cover.at(self.edge), axis=1).max()

    @property
    def showing(self):
        """How far the tab stands off the card that it is glued behind, or sticks out past it."""
        spots, off = self.cover.on_card(self.tab.corners)
        return max(off.max(), shapely.distance(self.cover.shape, spots[1:3]).max())


class Folded:
    """One piece. Its `things` are the lists of cells that hang together."""

    def __init__(self, parts):
        self._cells = {part: cells_of(part) for part in parts}
        self.cells = [cell for cells in self._cells.values() for cell in cells]
        self._folds = {cell: [] for cell in self.cells}
        self._glued = {cell: [] for cell in self.cells}
        self.joints = list(self._glue(parts))
        for part in parts:
            self._fold(part)
        self.things = [
            self._built(cell) for cell in self.cells if cell.face and cell.motion is None
        ]

    def _glue(self, parts):
        tabs = [(tab, part) for part in parts for tab in part.tabs if tab.letter]
        edges = {edge.letter: (edge, part) for part in parts for edge in part.edges}
        assert sorted(tab.letter for tab, _ in tabs) == sorted(edges)
        assert len(edges) == sum(len(part.edges) for part in parts)
        for tab, part in tabs:
            edge, other = edges[tab.letter]
            foot = tab.corners[[0, -1]]
            flap = cell_beside(self._cells[part], *foot, -1)
            cover = cell_beside(self._cells[other], edge.start, edge.end, 1)
            turn = np.sign((foot[1] - foot[0]) / (edge.start - edge.end))
            link(self._glued, flap, cover, in_plane(turn, foot[0] - turn * edge.end))
            yield Glued(tab.letter, flap, foot, cover, np.array([edge.end, edge.start]))

    def _fold(self, part):
        covers = {joint.tab: joint.cover.face for joint in self.joints}
        for start, end, bend in part.folds:
            left, right = (cell_beside(self._cells[part], start, end, side) for side in (-1, 1))
            assert left is not right
            faces = [cell.face or covers.get(cell) for cell in (left, right)]
            likeness = faces[0].panel.outward @ faces[1].panel.outward if all(faces) else -1
            angle = SIGNS[bend] * np.arccos(np.clip(likeness, -1, 1))
            link(self._folds, left, right, bent(start, end, angle))

    def _built(self, first):
        panel, pose = first.face
        frame = np.eye(4)
        frame[:3] = np.column_stack([*panel.frame[:2], panel.outward, panel.frame[2]])
        first.motion = frame @ np.linalg.inv(in_plane(complex(pose.turn), complex(pose.shift)))
        thing = self._whole_part(first)
        for cell in thing:
            for other in follow(self._glued, cell):
                thing += self._whole_part(other)
        return thing

    def _whole_part(self, first):
        """A part is folded before anything is glued to it, so that any error shows at a joint."""
        cells = [first]
        for cell in cells:
            cells += follow(self._folds, cell)
        return cells


def corners_of(cells):
    return np.concatenate([cell.corners for cell in cells if cell.face])


def shadow_of(cells):
    """The ground that they cover."""
    flat = [shapely.make_valid(shapely.Polygon(cell.corners[:, :2])) for cell in cells if cell.face]
    return shapely.union_all(shapely.buffer(flat, 0.1, quad_segs=1))


def gap_to(cells, point):
    """The distance from a point in space to the nearest of them."""
    gaps = []
    for cell in cells:
        (spot,), (off,) = cell.on_card(point[None])
        gaps.append(np.hypot(off, cell.shape.distance(spot)))
    return min(gaps)
