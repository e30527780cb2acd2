"""What is selected in a free layout, and everything that can be done to it."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Literal, NamedTuple

import shapely
from msgspec.structs import replace

from skirmish_gui.drawing.table import MARKER_REACH, note_size
from skirmish_gui.model.geometry import Point
from skirmish_gui.model.layout import Layout
from skirmish_gui.model.piece import Piece
from skirmish_gui.model.units import PER_INCH, Unit
from skirmish_gui.rules.terrain import editing
from skirmish_gui.text import tr
from skirmish_gui.ui.core.preferences import Setting
from skirmish_gui.ui.core.workspace import Workspace

SNAP_STEPS: dict[Unit, tuple[float, ...]] = {
    "in": (0.25, 0.5, 1),
    "cm": tuple(step / PER_INCH["cm"] for step in (0.5, 1, 2)),
}
SNAP = Setting("snap", Literal[0, 1, 2, 3], 1)  # 0 is off; otherwise a place in SNAP_STEPS
_COPY_OFFSET = 1.0


class MarkerOrNote(NamedTuple):
    """A marker or a note, by its place in the layout."""

    what: Literal["marker", "note"]
    number: int


def pins(layout: Layout) -> dict[MarkerOrNote, Point]:
    markers = {MarkerOrNote("marker", index): at for index, at in enumerate(layout.markers)}
    return markers | {
        MarkerOrNote("note", index): note.position for index, note in enumerate(layout.notes)
    }


def pin_box(layout: Layout, pin: MarkerOrNote, at: Point) -> shapely.Polygon:
    """What a marker or note covers, standing at this point."""
    if pin.what == "marker":
        return shapely.Point(at).buffer(MARKER_REACH)
    (x, y), (width, depth) = at, note_size(layout.notes[pin.number], layout.table)
    return shapely.box(x - width / 2, y - depth / 2, x + width / 2, y + depth / 2)


def with_pin(layout: Layout, pin: MarkerOrNote, at: Point | None) -> Layout:
    """The layout with a marker or note moved or, for None, removed."""
    markers, notes = list(layout.markers), list(layout.notes)
    if at is None:
        del (markers if pin.what == "marker" else notes)[pin.number]
    elif pin.what == "marker":
        markers[pin.number] = at
    else:
        notes[pin.number] = replace(notes[pin.number], position=at)
    return replace(layout, markers=tuple(markers), notes=tuple(notes))


class Selection:
    def __init__(self, workspace: Workspace, on_change: Callable[[], object]) -> None:
        self._workspace, self._on_change = workspace, on_change
        self.ids: set[int] = set()
        self._pin: MarkerOrNote | None = None

    @property
    def layout(self) -> Layout:
        return self._workspace.document.layout

    @property
    def pieces(self) -> list[Piece]:
        return [piece for piece in self.layout.pieces if piece.id in self.ids]

    @property
    def pin(self) -> MarkerOrNote | None:
        return self._pin if self._pin in pins(self.layout) else None

    @property
    def snap(self) -> float:
        """In inches; 0 for none."""
        return (0, *SNAP_STEPS[self._workspace.unit])[self._workspace.preferences[SNAP]]

    def select(self, ids: Iterable[int] = (), pin: MarkerOrNote | None = None) -> None:
        self.ids, self._pin = set(ids), pin
        self._on_change()

    def select_next(self) -> None:
        """For the keyboard: each piece in turn, then each marker and note."""
        things: list[int | MarkerOrNote] = [*self.layout.by_id, *pins(self.layout)]
        present = self.pin or (self.pieces[-1].id if self.pieces else None)
        after = 0 if present is None else things.index(present) + 1
        for thing in (things[after:] or things)[:1]:
            if isinstance(thing, MarkerOrNote):
                self.select(pin=thing)
            else:
                self.select([thing])

    def commit(self, label: str, layout: Layout, *, merge_undo: bool = False) -> bool:
        at = self.pieces[0].centroid if self.pieces else None
        return self._workspace.attempt(label, editing.Edit(layout), at=at, merge_undo=merge_undo)

    def change(
        self, label: str, rework: Callable[[Piece], Piece], *, merge_undo: bool = False
    ) -> None:
        self.commit(
            label, self.layout.with_pieces(*map(rework, self.pieces)), merge_undo=merge_undo
        )

    def add(self, label: str, pieces: Iterable[Piece]) -> None:
        fresh = editing.with_new_ids(self.layout, pieces)
        if self.commit(label, self.layout.with_pieces(*fresh)):
            self.select(piece.id for piece in fresh)

    def shift(self, dx: float, dy: float, *, merge_undo: bool = False) -> None:
        if pin := self.pin:
            x, y = pins(self.layout)[pin]
            self.commit(
                tr("move"), with_pin(self.layout, pin, (x + dx, y + dy)), merge_undo=merge_undo
            )
        else:
            self.change(tr("move"), lambda piece: piece.shifted(dx, dy), merge_undo=merge_undo)

    def turn(self, angle: float, *, merge_undo: bool = False) -> None:
        if self.pieces:
            turned = self.layout.with_pieces(*editing.turned(self.pieces, angle))
            self.commit(tr("turn"), turned, merge_undo=merge_undo)

    def delete(self) -> None:
        pin = self.pin
        if self.commit(
            tr("delete"),
            with_pin(self.layout, pin, None) if pin else self.layout.without(*self.ids),
        ):
            self.select()

    def duplicate(self) -> None:
        self.add(
            tr("duplicate"), (piece.shifted(_COPY_OFFSET, _COPY_OFFSET) for piece in self.pieces)
        )

    def _twin(self) -> None:
        self.add(
            tr("make a twin"), (editing.twin(piece, self.layout.table) for piece in self.pieces)
        )

    def _mirror(self) -> None:
        self.change(tr("mirror"), partial(editing.mirrored, axis_x=editing.pivot(self.pieces)[0]))

    def _lock(self, locked: bool) -> None:
        self.change(
            tr("lock") if locked else tr("unlock"), lambda piece: replace(piece, locked=locked)
        )

    def _restack(self, to_top: bool) -> None:
        self.commit(tr("restack"), editing.restacked(self.layout, self.ids, to_top=to_top))

    def offers(self) -> list[tuple[str, Callable[[], object], bool]]:
        """For the right-click menu and the panel alike: a name, an action, and if it applies."""
        if not (pieces := self.pieces):
            return [(tr("Delete"), self.delete, True)] if self.pin else []
        locked = any(piece.locked for piece in pieces)
        owned = any(piece.owned for piece in pieces)
        return [
            (tr("Duplicate"), self.duplicate, True),
            (tr("Twin opposite"), self._twin, True),
            (tr("Mirror"), self._mirror, not locked and not owned),
            (tr("To the top"), partial(self._restack, True), True),
            (tr("To the bottom"), partial(self._restack, False), True),
            (tr("Unlock") if locked else tr("Lock"), partial(self._lock, not locked), True),
            (tr("Delete"), self.delete, not locked),
        ]
