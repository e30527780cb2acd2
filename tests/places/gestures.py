"""Gestures on a table as the editor plays them, with no window."""

import cmath
import math

from msgspec.structs import replace

from skirmish_gui.model.basics.faults import Refusal
from skirmish_gui.model.request import Source
from skirmish_gui.model.terrain.kinds import FLOWING, KINDS
from skirmish_gui.places.edits.change import Change
from skirmish_gui.places.edits.consequences import with_consequences
from skirmish_gui.places.edits.filling_in import filled_in
from skirmish_gui.places.edits.owned_strokes import owned_stroke
from skirmish_gui.places.edits.roll_again import roll_again
from skirmish_gui.places.edits.snapping import suited
from skirmish_gui.places.edits.strokes import drawn_stroke
from skirmish_gui.places.edits.swaps import swaps
from skirmish_gui.rules.hand_edits import Edit
from skirmish_gui.rules.play import play
from skirmish_gui.rules.setup.dealing import left_after
from skirmish_gui.rules.terrain import editing
from skirmish_gui.rules.terrain.point_editing import piece_through, points_of
from skirmish_gui.rules.terrain.random_pieces import generate_piece
from skirmish_gui.rules.terrain.runs import run_of


class Editor:
    def __init__(self, document, rng, shelf=None):
        self.document, self.rng, self.source = document, rng, Source(shelf)
        self.touched = set()  # the ids of what the last gesture itself changed

    @property
    def layout(self):
        return self.document.layout

    def _seed(self):
        return self.rng.randrange(10**6)

    def commit(self, layout):
        before = self.layout
        change = Change(before, layout)
        self.touched = change.ids
        layout = with_consequences(before, change.as_the_users(), self.source, self._seed())
        self.document = play(self.document, Edit(layout))
        if layout.fills_in:
            filled = filled_in(before, self.document, self.source, self._seed())
            self.document = play(self.document, Edit(filled.layout))

    def add(self, *pieces):
        fresh = editing.with_new_ids(self.layout, pieces)
        self.commit(self.layout.with_pieces(*fresh))
        return [self.layout.by_id.get(piece.id) for piece in fresh]

    def draw(self, kind, *points):
        if self.source.shelf is not None:
            return self.add(*owned_stroke(self.layout, kind, points, self.source, 1).pieces)
        piece = drawn_stroke(self.layout, kind, points, KINDS[kind].line_width)
        return self.add(replace(piece, art_seed=self._seed()))

    def drop(self, kind, at, angle=None):
        """Gives the piece as it then is, or None if it is lost. An owned one is taken first."""
        taken = [piece for piece in self.layout.pieces if not piece.composed]
        left = left_after(self.source.shelf or (), taken)
        owned = [each for each in left if each.kind == kind and each.quantity]
        piece = generate_piece(kind, "small", self.rng, 0)
        if owned:
            piece = self.rng.choice(owned).as_piece(0, piece.art_seed, 1)
        return self.add(suited(self.layout, piece.centred_on(at, angle)))[0]

    def drag(self, piece, dx, dy):
        moved = [each.shifted(dx, dy) for each in run_of(piece, self.layout.pieces)]
        if len(moved) == 1:
            moved = [suited(self.layout.without(piece.id), moved[0])]
        self.commit(self.layout.with_pieces(*moved))

    def pull(self, line, near, dx, dy):
        points = points_of(line)
        index = min(range(len(points.spots)), key=lambda n: math.dist(points.spots[n], near))
        x, y = points.spots[index]
        pulled = points.pulled(index, self.layout.table.nearest((x + dx, y + dy)))
        self.commit(self.layout.with_pieces(piece_through(line, pulled, self.layout.table)))

    def roll(self, piece):
        self.touched = {piece.id}
        rolled = roll_again(self.layout, {piece.id}, self._seed(), self.source.shelf or ())
        self.document = play(self.document, Edit(rolled))

    def swap(self, piece):
        shelf = self.source.shelf
        if options := swaps(self.layout, piece, shelf or (), self._seed(), drawn=shelf is None):
            self.commit(self.layout.with_pieces(self.rng.choice(options)))

    def _anywhere(self, margin=4):
        table = self.layout.table
        return tuple(self.rng.uniform(margin, side - margin) for side in (table.width, table.depth))

    def _stroke_across(self):
        table, rng = self.layout.table, self.rng
        middle = complex(*self._anywhere(margin=9))
        heading = cmath.rect(table.width / 3, rng.uniform(0, math.tau))
        bends = (
            middle + heading * complex(n, rng.uniform(-0.2, 0.2)) for n in (-3, -0.8, 0, 0.8, 3)
        )
        return [table.nearest((at.real, at.imag)) for at in bends][: rng.choice((3, 5, 5))]

    def any_gesture(self):
        """Plays one at random, and gives its name. One that is refused changes nothing."""
        rng, pieces = self.rng, self.layout.pieces
        lines = [piece for piece in pieces if piece.kind in FLOWING]
        frame = [p for p in pieces if KINDS[p.kind].role in ("crossing", "gateway")] + lines
        name = rng.choice(
            ("draw", "draw", "drop", "drag", "drag", "pull", "roll", "swap", "delete")
        )
        step = rng.uniform(-4, 4), rng.uniform(-4, 4)
        self.touched = set()
        try:
            if name == "draw" or not lines:
                name = "draw"
                self.draw(
                    rng.choice(("road", "road", "stream", "river", "wall")), *self._stroke_across()
                )
            elif name == "drop":
                self.drop(rng.choice(("shrine", "house", "wood", "tower")), self._anywhere())
            elif name == "drag":
                self.drag(rng.choice(lines + [p for p in pieces if KINDS[p.kind].front][:3]), *step)
            elif name == "pull" and (drawn := [each for each in lines if points_of(each)]):
                self.pull(rng.choice(drawn), self._anywhere(), *step)
            elif name == "delete":
                run = run_of(rng.choice(lines), pieces)
                self.commit(self.layout.without(*(piece.id for piece in run)))
            elif name in ("roll", "swap"):
                getattr(self, name)(rng.choice(rng.choice((frame, pieces))))
        except Refusal:
            return "refused"
        return name
