"""Opening and saving, with the questions that keep work from being lost."""

import re
from functools import partial
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QDateTime, QLocale, QObject
from PySide6.QtWidgets import QMenu, QWidget

from skirmish_gui.model.basics.faults import Refusal
from skirmish_gui.model.basics.resources import resource
from skirmish_gui.model.basics.translatable import translatable
from skirmish_gui.model.document import Document
from skirmish_gui.model.evening import Evening, EveningTable
from skirmish_gui.opening import PHOTOS_LEFT_OUT, lacks_photos, read_work
from skirmish_gui.storage import Saved, load, save
from skirmish_gui.storage.earlier_copies import EarlierCopy
from skirmish_gui.storage.files import KnownFile, ending_in
from skirmish_gui.storage.layout_file import SUFFIX, Work, open_file
from skirmish_gui.storage.scenario_file import SCENARIO_SUFFIX
from skirmish_gui.text import tr
from skirmish_gui.text.evening import evening_title
from skirmish_gui.text.words.faults import explain_all
from skirmish_gui.text.words.names import scenario_name, without_isolates
from skirmish_gui.ui.core.preferences import RECENT
from skirmish_gui.ui.core.workspace import Workspace
from skirmish_gui.ui.widgets import dialogs
from skirmish_gui.ui.widgets.basic import add_entry, add_remark, finish_typing

EXAMPLES = {
    "village": translatable("Farming village"),
    "river-crossing": translatable("River crossing"),
    "mountain-shrine": translatable("Mountain shrine"),
    "post-town": translatable("Post town"),
    "walled-manor": translatable("Walled manor"),
}
_MOST_RECENT = 8
_LONGEST_NAME = 60


def work_title(work: Work) -> str:
    if isinstance(work, Evening):
        return evening_title(work)
    game = work.document.game
    return work.layout.title or (scenario_name(game.scenario) if game else tr("Table"))


def default_name(work: Work) -> str:
    """Give a name for the file and the title bar. A date or a seed tells it from others."""
    name = work_title(work)
    if isinstance(work, Evening):
        name += f" {work.day or ''}"
    elif work.document.game and not work.layout.title:
        name += f" {work.document.game.seed}"
    return re.sub(r'[\\/:*?"<>|\s]+', " ", without_isolates(name)).strip()[:_LONGEST_NAME]


def date_and_time(seconds: float) -> str:
    """To the second, since two copies may be of the same minute."""
    moment = QDateTime.fromSecsSinceEpoch(int(seconds))
    day = QLocale().toString(moment.date(), QLocale.FormatType.ShortFormat)
    return f"{day} {moment.time().toString()}"


def layouts_filter() -> str:
    return tr("Layouts and their pictures") + f" (*{SUFFIX} *.png)"


def may_start_afresh(parent: QWidget, table: EveningTable) -> bool:
    if not table.is_played:
        return True
    question = tr("This table has been played on. If it changes, its game starts afresh.")
    return dialogs.confirm(parent, question, tr("Change the table"))


class Files(QObject):
    def __init__(self, window: QWidget, workspace: Workspace) -> None:
        super().__init__(window)
        self._window, self._workspace = window, workspace
        self._session, self._preferences = workspace.session, workspace.preferences
        self.earlier_copies = workspace.user_data.earlier_copies

    def _with_reason(self, what: str, refusal: Refusal) -> str:
        return f"{what}\n\n{explain_all(refusal, self._workspace.unit)}"

    def complain(self, what: str, refusal: Refusal) -> None:
        dialogs.tell(self._window, self._with_reason(what, refusal))

    def _why_unopened(self, refusal: Refusal) -> str:
        return self._with_reason(tr("The file could not be opened."), refusal)

    def tell_unopened(self, refusal: Refusal) -> None:
        dialogs.tell(self._window, self._why_unopened(refusal))

    def _remember(self, path: Path) -> None:
        recent = dict.fromkeys((str(path), *self._preferences[RECENT]))
        self._preferences[RECENT] = tuple(recent)[:_MOST_RECENT]

    def may_drop_work(self, *, quitting: bool = False) -> bool:
        finish_typing(self._window)
        self._workspace.scene.cancel_gesture()
        if not self._session.modified or (self._session.is_untouched_offer and not quitting):
            return True
        question = tr("The open table has changes that are not saved.")
        if self._session.evening:
            question = tr("The club night has changes that are not saved.")
        elif self._session.is_untouched_offer:
            question = tr("The open table is not saved.")
        answer = dialogs.ask(self._window, question, tr("Save"), tr("Don't save"))
        return self.save() if answer == 0 else answer == 1

    def begin(self, saved: Work, file: KnownFile | None = None, *, unsaved: bool = False) -> bool:
        """Make this the open document, unless the user would rather keep the present one."""
        if allowed := self.may_drop_work():
            self._session.start(saved, file, unsaved=unsaved)
        return allowed

    def choose_and_open(self) -> None:
        filters = [
            layouts_filter(),
            tr("Scenarios") + f" (*{SCENARIO_SUFFIX})",
            tr("All files") + " (*)",
        ]
        if path := dialogs.choose_file(
            self._window, self._preferences, tr("Open a layout"), filters
        ):
            self.open(path)

    def _add_scenario(self, path: Path) -> None:
        try:
            added = self._workspace.user_data.scenarios.add(path)
        except Refusal as refusal:
            self.tell_unopened(refusal)
        else:
            self._workspace.scenario_saved.emit(added.id)

    def open(self, path: Path) -> None:
        if path.suffix.lower() == SCENARIO_SUFFIX:
            self._add_scenario(path)
            return
        path = path.absolute()
        reopening = path == self._session.path
        if reopening and not self.may_drop_work():
            return  # asked before reading, because saving changes this very file
        try:
            saved, file = read_work(path)
        except Refusal as refusal:
            self._offer_earlier_copy(path, refusal)
            return
        if reopening:
            self._session.start(saved, file)
        elif not self.begin(saved, file):
            return
        self._session.picture = None if file else path
        self._remember(path)
        if lacks_photos(path):
            self._workspace.banner.show_note(tr(PHOTOS_LEFT_OUT).format(name=path.name))

    def _offer_earlier_copy(self, path: Path, refusal: Refusal) -> None:
        """Say why the file will not open, and offer the newest copy of it that does."""
        for copy in self.earlier_copies.of(path):
            try:
                work, _ = open_file(copy.path)
            except Refusal:
                continue
            offer = tr("A copy of it was kept, as it was saved on {when}.")
            offer = offer.format(when=date_and_time(copy.saved_at))
            question = f"{self._why_unopened(refusal)}\n\n{offer}"
            if dialogs.confirm(self._window, question, tr("Open the copy")):
                self.begin(work, unsaved=True)
            return
        self.tell_unopened(refusal)

    def open_earlier_copy(self, copy: EarlierCopy) -> None:
        """It opens as new work, so that saving it replaces nothing unasked."""
        try:
            work, _ = open_file(copy.path)
        except Refusal as refusal:
            self.tell_unopened(refusal)
        else:
            self.begin(work, unsaved=True)

    def open_example(self, name: str) -> bool:
        layout = load(resource("examples", name + SUFFIX)).layout
        house_rules = self._workspace.recall(self._workspace.user_data.house_rules)
        return self.begin(
            Saved(Document(replace(layout, title=tr(EXAMPLES[name]), house_rules=house_rules)))
        )

    def fill_examples(self, menu: QMenu) -> None:
        for name, title in EXAMPLES.items():
            add_entry(menu, tr(title), partial(self.open_example, name))

    def fill_recent(self, menu: QMenu) -> None:
        for name in self._preferences[RECENT]:
            add_entry(menu, name, partial(self.open, Path(name)))
        if menu.isEmpty():
            add_remark(menu, tr("No recent files"))

    def save(self) -> bool:
        return self._save_to(self._session.path) if self._session.path else self.save_as()

    def save_as(self) -> bool:
        path = self._session.path
        start = ending_in(path, [SUFFIX]) if path else default_name(self._session.saved) + SUFFIX
        filters = [tr("Layouts") + f" (*{SUFFIX})"]
        path = dialogs.choose_file(
            self._window, self._preferences, tr("Save the layout"), filters, start
        )
        return path is not None and self._save_to(path)

    def _save_to(self, path: Path) -> bool:
        known = self._session.file
        if known and known.path.resolve() == path.resolve() and known.has_changed():
            question = tr(
                "“{name}” was changed by another window or program after you opened it. "
                "To keep both, yours is saved as “{other}”."
            )
            if not (chosen := dialogs.replace_or_keep_both(self._window, path, question)):
                return False
            path = chosen
        try:
            with self.earlier_copies.around_save(path):
                file = save(path, self._session.saved)
        except Refusal as refusal:
            self.complain(tr("It could not be saved. Your work is still in the window."), refusal)
            return False
        self._session.mark_saved(file)
        self._remember(path)
        return True
