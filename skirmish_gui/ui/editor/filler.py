"""Fills a table in after each gesture, on another thread, as part of that gesture's undo step."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QObject

from skirmish_gui.model.basics.geometry import Point
from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.document import Document
from skirmish_gui.model.request import Source
from skirmish_gui.places.edits.filling_in import Filled, filled_afresh, filled_in
from skirmish_gui.rules.hand_edits import Edit
from skirmish_gui.rules.setup.new_game import fresh_seed
from skirmish_gui.ui.core.background import Job
from skirmish_gui.ui.core.workspace import Workspace
from skirmish_gui.ui.editor.lacks import lacks_here


class Filler(QObject):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._workspace = workspace
        self._job: Job[Filled] | None = None
        # The table before the gestures that still wait for an answer, and after them.
        self._waiting: tuple[Layout, Layout] | None = None

    @property
    def is_busy(self) -> bool:
        return self._job is not None

    def follow(self, label: str, before: Layout, source: Source, origin: Point) -> None:
        """A gesture that comes before the last is answered is answered together with it."""
        if self._waiting and self._waiting[1] is before:
            before = self._waiting[0]
        self._waiting = before, self._workspace.document.layout
        self._start(label, partial(filled_in, before), source, origin)

    def fill_afresh(self, label: str, layout: Layout, source: Source, *, merge_undo: bool) -> None:
        """`layout` is the open one, with whatever choices are to change."""
        self._waiting = None

        def fill(document: Document, source: Source, seed: int) -> Filled:
            return filled_afresh(replace(document, layout=layout), source, seed)

        self._start(label, fill, source, layout.table.centre, merge_undo=merge_undo)

    def _start(
        self,
        label: str,
        fill: Callable[[Document, Source, int], Filled],
        source: Source,
        origin: Point,
        *,
        merge_undo: bool = True,
    ) -> None:
        workspace, document = self._workspace, self._workspace.document

        def work(_: object) -> Filled:
            return fill(document, source, fresh_seed())

        def arrive(filled: Filled) -> None:
            self._job = self._waiting = None
            if workspace.document is not document:  # It has been undone, or closed.
                return
            layout = replace(filled.layout, changed_by_hand=True)
            workspace.scene.glide.start(document.layout, layout, origin)
            earlier = workspace.remark if merge_undo else ""
            workspace.attempt(label, Edit(layout), merge_undo=merge_undo)
            workspace.remark_on_table(earlier or lacks_here(workspace, filled.lacks))

        if self._job:
            self._job.cancel()
        # Painting beside a busy worker takes several times as long, so the gesture is shown first.
        workspace.canvas.repaint()
        self._job = Job(self, work).when_done(arrive)
