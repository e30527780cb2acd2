"""Copies the window's unsaved work after every gesture, and offers work that was left behind."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import islice
from pathlib import Path

from PySide6.QtWidgets import QMenu

from skirmish_gui.model.basics.faults import Refusal
from skirmish_gui.storage.layout_file import SUFFIX, Work, encode, open_file
from skirmish_gui.storage.user_data import TerrainEdits, load_terrain_edits
from skirmish_gui.text import tr
from skirmish_gui.text.words.faults import explain_all
from skirmish_gui.text.words.names import shortened
from skirmish_gui.ui.core import recovery_copies
from skirmish_gui.ui.core.files import Files, date_and_time, work_title
from skirmish_gui.ui.core.recovery_copies import DISCARDED_DAYS, RecoveryCopies
from skirmish_gui.ui.core.workspace import Workspace
from skirmish_gui.ui.widgets.basic import add_entry, add_remark, fill_on_opening

_MOST_LISTED = 15
_MOST_EARLIER_LISTED = 15


def _read(copies: RecoveryCopies) -> tuple[Work | TerrainEdits, Path]:
    if copies.suffix == SUFFIX:
        return copies.read(lambda path: open_file(path)[0])
    return copies.read(load_terrain_edits)


def _title(copies: RecoveryCopies) -> str:
    """What the work is, and when it was copied. Raises Refusal."""
    work, path = _read(copies)
    if isinstance(work, TerrainEdits):
        name = tr("My terrain")
    else:
        name = origin.path.name if (origin := copies.origin()) else shortened(work_title(work))
    return f"{name}, {date_and_time(path.stat().st_mtime)}"


class Recovery:
    def __init__(
        self, workspace: Workspace, files: Files, edit_terrain: Callable[[TerrainEdits], object]
    ) -> None:
        self._session, self._banner = workspace.session, workspace.banner
        self._files, self._edit_terrain = files, edit_terrain
        self._copies = RecoveryCopies(SUFFIX)
        self._copied: Work | None = None
        self._copy_fails = False
        self._offered: RecoveryCopies | None = None
        self._answered = {self._copies.stem}  # a read-only folder keeps what was discarded
        self._session.replaced.connect(self._give_up)
        self._session.changed.connect(self.keep_copy)

    def keep_copy(self) -> None:
        saved = self._session.saved
        if not self._session.modified:
            self._end_copies(self._copies.delete)
        elif saved != self._copied:
            try:
                self._copies.write(encode(saved), self._session.file)
            except Refusal as refusal:
                if not self._copy_fails:
                    warning = tr("No recovery copy can be kept, so save often. {reason}")
                    self._banner.show_message(warning.format(reason=explain_all(refusal)))
                self._copy_fails = True
            else:
                self._copied, self._copy_fails = saved, False

    def _end_copies(self, end: Callable[[], None]) -> None:
        if self._copied:
            end()
            self._copied = None

    def _give_up(self) -> None:
        self._end_copies(self._copies.discard)

    def offer(self) -> None:
        """The newest work that no living window owns."""
        recovery_copies.delete_expired()
        waiting = (
            each for each in recovery_copies.left_behind() if each.stem not in self._answered
        )
        self._offered = copies = next(filter(RecoveryCopies.adopt, waiting), None)
        if copies is None:
            return
        discard = {tr("Discard it"): partial(self._discard, copies)}
        try:
            message = tr("Unsaved work was left open last time: {name}.").format(
                name=_title(copies)
            )
        except Refusal as refusal:
            message = tr("Unsaved work was left open last time, but its copy is damaged. {reason}")
            self._banner.show_message(message.format(reason=explain_all(refusal)), discard)
        else:
            restore = {tr("Restore it"): partial(self._restore_offered, copies)}
            self._banner.show_message(message, restore | discard)

    def _restore(self, copies: RecoveryCopies) -> bool:
        try:
            work, _ = _read(copies)
        except Refusal as refusal:
            self._files.tell_unopened(refusal)
            return False
        if isinstance(work, TerrainEdits):
            self._edit_terrain(work)  # which saves the edits, or discards a copy of its own
        elif not self._files.begin(work, copies.origin(), unsaved=True):
            return False
        if isinstance(work, TerrainEdits) or self._copied:  # or the old copy is the only one
            self._copies.flush_now()
            copies.delete()
        return True

    def _restore_offered(self, copies: RecoveryCopies) -> None:
        if self._restore(copies):
            self._answered.add(copies.stem)
        copies.release()
        self.offer()

    def _discard(self, copies: RecoveryCopies) -> None:
        copies.discard()
        self._answered.add(copies.stem)
        self.offer()

    def _list_discarded(self, first: int, menu: QMenu) -> None:
        """Browsing the gallery discards many tables, and they must not hide older work."""
        listed = list(islice(recovery_copies.discarded(), first, first + _MOST_LISTED + 1))
        for copies in listed[:_MOST_LISTED]:
            with suppress(Refusal):
                add_entry(menu, _title(copies), partial(self._restore, copies))
        if len(listed) > _MOST_LISTED:
            older = partial(self._list_discarded, first + _MOST_LISTED)
            fill_on_opening(menu.addMenu(tr("Older")), older)

    def fill_discarded(self, menu: QMenu) -> None:
        self._list_discarded(0, menu)
        note = tr("Discarded work is kept for %n day(s)", None, DISCARDED_DAYS)
        add_remark(menu, note)
        if replaced := list(islice(self._files.earlier_copies.replaced(), _MOST_EARLIER_LISTED)):
            menu.addSeparator()
            add_remark(menu, tr("Files as they were before a save:"))
        for copy in replaced:
            title = f"{copy.original_name}, {date_and_time(copy.saved_at)}"
            add_entry(menu, title, partial(self._files.open_earlier_copy, copy))

    def close(self, *, handed_on: bool) -> None:
        """The window is going, and its work has been saved, given up or handed on."""
        self._session.changed.disconnect(self.keep_copy)
        self._session.replaced.disconnect(self._give_up)
        self._end_copies(self._copies.delete if handed_on else self._copies.discard)
        if self._offered:
            self._offered.release()
