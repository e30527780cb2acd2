"""What is selected on the table, and everything that can be done to it."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Literal

import shapely
from msgspec.structs import replace

from skirmish_gui.model.basics.faults import Fault, Refusal
from skirmish_gui.model.basics.units import PER_INCH, Unit
from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.board.region import Marker, Region
from skirmish_gui.model.request import Source
from skirmish_gui.model.terrain.collection import Collection
from skirmish_gui.model.terrain.kinds import FLOWING
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.model.terrain.sections import is_bent
from skirmish_gui.places.edits.change import Change
from skirmish_gui.places.edits.consequences import has_consequences, with_consequences
from skirmish_gui.places.edits.roll_again import RollFault, roll_again
from skirmish_gui.places.edits.swaps import swaps
from skirmish_gui.rules.hand_edits import Edit
from skirmish_gui.rules.play import play
from skirmish_gui.rules.setup.new_game import fresh_seed
from skirmish_gui.rules.setup.requests import is_topped_up
from skirmish_gui.rules.terrain import editing
from skirmish_gui.rules.terrain.point_editing import EditablePoints, points_of
from skirmish_gui.rules.terrain.runs import flipped
from skirmish_gui.text import tr
from skirmish_gui.ui.core.preferences import Setting
from skirmish_gui.ui.core.workspace import Workspace
from skirmish_gui.ui.editor.filler import Filler
from skirmish_gui.ui.editor.markings import (
    Marked,
    Marking,
    markings,
    moved,
    position_of,
    with_marking,
)
from skirmish_gui.ui.editor.swap_menu import SwapMenu
from skirmish_gui.ui.setup.waiting import setting_up

SNAP_STEPS: dict[Unit, tuple[float, ...]] = {
    "in": (0.25, 0.5, 1),
    "cm": tuple(step / PER_INCH["cm"] for step in (0.5, 1, 2)),
}
SNAP = Setting("snap", Literal[0, 1, 2, 3], 1)  # 0 is off; otherwise a place in SNAP_STEPS
COPY_OFFSET = 1.0
_MOST_COMPARED = 10  # of the selected pieces, to see whether others cover them


class Selection:
    def __init__(
        self,
        workspace: Workspace,
        on_change: Callable[[], object],
        edit_points: Callable[[], object],
    ) -> None:
        self._workspace, self._on_change, self.edit_points = workspace, on_change, edit_points
        self.ids: set[int] = set()
        self._marking: Marking | None = None
        self.filler = Filler(workspace)

    @property
    def layout(self) -> Layout:
        return self._workspace.document.layout

    @property
    def pieces(self) -> list[Piece]:
        return [piece for piece in self.layout.pieces if piece.id in self.ids]

    @property
    def marking(self) -> Marking | None:
        return self._marking if self._marking in markings(self.layout) else None

    @property
    def marked(self) -> Marked | None:
        return self.marking.of(self.layout) if self.marking else None

    @property
    def points(self) -> EditablePoints | None:
        """Of the one thing that is selected, if its shape can be changed."""
        things = [self.marked] if self.marking else self.pieces
        return points_of(things[0]) if len(things) == 1 else None

    @property
    def snap(self) -> float:
        """In inches; 0 for none."""
        return (0, *SNAP_STEPS[self._workspace.unit])[self._workspace.preferences[SNAP]]

    def select(self, ids: Iterable[int] = (), marking: Marking | None = None) -> None:
        self.ids, self._marking = set(ids), marking
        self._on_change()

    def select_next(self) -> None:
        """For the keyboard: each piece in turn, then each region, marker and note."""
        things: list[int | Marking] = [*self.layout.by_id, *markings(self.layout)]
        present = self.marking or (self.pieces[-1].id if self.pieces else None)
        after = 0 if present is None else things.index(present) + 1
        for thing in (things[after:] or things)[:1]:
            if isinstance(thing, Marking):
                self.select(marking=thing)
            else:
                self.select([thing])

    def commit(
        self, label: str, layout: Layout, *, merge_undo: bool = False, helped: bool = True
    ) -> bool:
        """Play a gesture and, if it is `helped`, all that follows from it, as one step of undo."""
        workspace, before = self._workspace, self.layout
        at = self.pieces[0].centroid if self.pieces else None
        change = Change(before, layout)
        if is_topped_up(workspace.document):
            change = change.with_paper_for_the_drawn()
        layout = editing.with_nothing_sunk(change.as_the_users())
        helped = helped and bool(change.ids) and layout.table == before.table
        fills_in = helped and layout.fills_in and layout.place is not None
        try:
            play(workspace.document, Edit(layout))  # What is refused has no consequences.
            is_followed = fills_in or (helped and has_consequences(change))
            source = workspace.source_for(workspace.document) if is_followed else Source()
        except Refusal as refusal:
            workspace.refuse(refusal.faults[0], at)
            return False
        if is_followed:
            layout = with_consequences(before, layout, source, fresh_seed())
        if not workspace.attempt(label, Edit(layout), at=at, merge_undo=merge_undo):
            return False
        if fills_in:
            origin = change.put[0].centroid if change.put else layout.table.centre
            self.filler.follow(label, before, source, origin)
        return True

    def change(
        self,
        label: str,
        rework: Callable[[Piece], Piece],
        *,
        merge_undo: bool = False,
        helped: bool = True,
    ) -> None:
        layout = self.layout.with_pieces(*map(rework, self.pieces))
        self.commit(label, layout, merge_undo=merge_undo, helped=helped)

    def add(
        self, label: str, pieces: Iterable[Piece], *, helped: bool = True, selects: bool = True
    ) -> None:
        fresh = editing.with_new_ids(self.layout, pieces)
        if self.commit(label, self.layout.with_pieces(*fresh), helped=helped) and selects:
            self.select(piece.id for piece in fresh)

    def change_marking(self, label: str, marked: Marked, *, merge_undo: bool = False) -> None:
        """Change the selected region, marker or note."""
        if self.marking:
            self.commit(
                label, with_marking(self.layout, self.marking, marked), merge_undo=merge_undo
            )

    def add_marking(self, label: str, marked: Marked) -> None:
        layout = self.layout
        if isinstance(marked, Region):
            marking = Marking("regions", len(layout.regions))
        elif isinstance(marked, Marker):
            marking = Marking("markers", len(layout.markers))
        else:
            marking = Marking("notes", len(layout.notes))
        if self.commit(label, with_marking(layout, marking, marked)):
            self.select(marking=marking)

    def shift(self, dx: float, dy: float, *, merge_undo: bool = False) -> None:
        if marked := self.marked:
            x, y = position_of(self.layout, marked)
            self.change_marking(
                tr("move"), moved(self.layout, marked, (x + dx, y + dy)), merge_undo=merge_undo
            )
        else:
            self.change(tr("move"), lambda piece: piece.shifted(dx, dy), merge_undo=merge_undo)

    def turn(self, angle: float, *, merge_undo: bool = False) -> None:
        if self.pieces:
            turned = self.layout.with_pieces(*editing.turned(self.pieces, angle))
            self.commit(tr("turn"), turned, merge_undo=merge_undo)

    def delete(self) -> None:
        layout, marking = self.layout, self.marking
        left = with_marking(layout, marking, None) if marking else layout.without(*self.ids)
        if self.commit(tr("delete"), left):
            self.select()

    def duplicate(self) -> None:
        self.add(
            tr("duplicate"), (piece.shifted(COPY_OFFSET, COPY_OFFSET) for piece in self.pieces)
        )

    def _twin(self) -> None:
        self.add(
            tr("make a twin"), (editing.twin(piece, self.layout.table) for piece in self.pieces)
        )

    def _mirror(self) -> None:
        self.change(tr("mirror"), partial(editing.mirrored, axis_x=editing.pivot(self.pieces)[0]))

    def _flip(self) -> None:
        (bend,) = self.pieces
        self.commit(tr("flip"), self.layout.with_pieces(*flipped(bend, self.layout.pieces)))

    def _lock(self, locked: bool) -> None:
        self.change(
            tr("lock") if locked else tr("unlock"), lambda piece: replace(piece, locked=locked)
        )

    def _restack(self, to_top: bool) -> None:
        self.commit(tr("restack"), editing.restacked(self.layout, self.ids, to_top=to_top))

    def roll_again(self) -> None:
        layout, workspace = self.layout, self._workspace
        try:
            source = workspace.source_for(workspace.document)
            shelf: Collection = ()
            if any(piece.owned for piece in self.pieces):
                shelf = source.shelf or workspace.free_shelf()
            work = partial(roll_again, layout, self.ids, fresh_seed(), shelf)
            rolled = setting_up(workspace.canvas, work)
        except Refusal as refusal:
            workspace.refuse(refusal.faults[0], self.pieces[0].centroid)
            return
        if rolled and workspace.attempt(tr("roll again"), Edit(rolled)):
            change = Change(layout, rolled)
            new = {p.id for p in rolled.pieces if layout.by_id.get(p.id) is not p}
            self.select(new & self.ids or new)
            if rolled.fills_in and rolled.place and change.new(*FLOWING):
                self.filler.follow(tr("roll again"), layout, source, change.put[0].centroid)

    def _offer_swaps(self) -> None:
        workspace, (old,) = self._workspace, self.pieces
        try:
            shelf = workspace.shelf_for(workspace.document) or workspace.free_shelf()
        except Refusal as refusal:
            workspace.refuse(refusal.faults[0], old.centroid)
            return
        if options := swaps(self.layout, old, shelf, fresh_seed()):
            SwapMenu(workspace, options, self._swap).popup(workspace.canvas.on_screen(old.centroid))
        else:
            workspace.refuse(Fault(RollFault.NOTHING_FITS), old.centroid)

    def _swap(self, new: Piece) -> None:
        self.commit(tr("swap"), self.layout.with_pieces(replace(new, composed=False)))

    def offers(self) -> list[tuple[str, Callable[[], object], bool]]:
        """For the right-click menu and the panel alike: a name, an action, and if it applies."""
        pieces = self.pieces
        reshaping = tr("Reshape"), self.edit_points, self.points is not None
        if not pieces:
            if self.marking is None:
                return []
            deleting = tr("Delete"), self.delete, True
            return [reshaping, deleting] if self.points else [deleting]
        locked = any(piece.locked for piece in pieces)
        rigid = any(piece.keeps_its_shape for piece in pieces)
        turning_over = tr("Mirror"), self._mirror, not locked and not rigid
        if len(pieces) == 1 and is_bent(pieces[0]):
            turning_over = tr("Flip"), self._flip, not locked
        above = self.layout.pieces[self.layout.pieces.index(pieces[0]) :]
        others = [piece.polygon for piece in above if piece.id not in self.ids]
        is_covered = any(
            shapely.intersects(piece.polygon, others).any() for piece in pieces[:_MOST_COMPARED]
        )
        way = tr("To the top") if is_covered else tr("To the bottom")
        restacking = way, partial(self._restack, is_covered), True
        return [
            reshaping,
            (tr("Duplicate"), self.duplicate, True),
            (tr("Twin opposite"), self._twin, True),
            turning_over,
            restacking,
            (tr("Swap…"), self._offer_swaps, len(pieces) == 1 and not locked),
            (tr("Unlock") if locked else tr("Lock"), partial(self._lock, not locked), True),
            (tr("Roll again"), self.roll_again, not all(piece.locked for piece in pieces)),
            (tr("Delete"), self.delete, not locked),
        ]
