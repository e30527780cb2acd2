"""What every panel and tool of one window works with."""

from functools import partial
from typing import TypeVar

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QStackedWidget

from skirmish_gui.drawing.theme import Theme
from skirmish_gui.model.basics.faults import Fault, Refusal
from skirmish_gui.model.basics.geometry import Point
from skirmish_gui.model.basics.units import Unit
from skirmish_gui.model.document import Document
from skirmish_gui.model.evening import EveningTable
from skirmish_gui.model.play.scenario import Scenario
from skirmish_gui.model.request import Source
from skirmish_gui.model.terrain.collection import Collection
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.rules.play import Move
from skirmish_gui.rules.setup.club_night import pieces_on, shelf_for_table
from skirmish_gui.rules.setup.dealing import left_after
from skirmish_gui.rules.setup.requests import is_built_from_shelf, request_of
from skirmish_gui.storage.scenario_file import built_in
from skirmish_gui.storage.user_data import UserData, UserFile
from skirmish_gui.text import tr
from skirmish_gui.text.words.faults import explain, explain_all
from skirmish_gui.ui.canvas.canvas import Canvas
from skirmish_gui.ui.canvas.scene import Scene
from skirmish_gui.ui.core.preferences import Preferences, home
from skirmish_gui.ui.core.session import Session
from skirmish_gui.ui.widgets.banner import Banner

T = TypeVar("T")


class Workspace(QObject):
    command_requested = Signal(str)  # a panel asks for one of the window's commands, by name
    user_data_changed = Signal(object)  # with the file that was saved
    scenario_saved = Signal(str)  # with its id
    remarked = Signal()

    def __init__(self, session: Session, preferences: Preferences, theme: Theme) -> None:
        super().__init__()
        self.session, self.preferences = session, preferences
        self.user_data = UserData(home())
        self.scene = Scene(session, preferences, theme)
        self.canvas, self.banner = Canvas(self.scene), Banner()
        self.centre = QStackedWidget()  # the canvas, or what a mode shows instead of it
        self.centre.addWidget(self.canvas)
        self._told: set[str] = set()
        self._remark: tuple[Document | None, str] = None, ""

    @property
    def document(self) -> Document:
        return self.session.document

    @property
    def theme(self) -> Theme:
        return self.scene.theme

    @property
    def unit(self) -> Unit:
        return self.scene.unit

    @property
    def pixel(self) -> float:
        """The size of one, in inches on the table."""
        return 1 / self.canvas.viewport.scale

    @property
    def remark(self) -> str:
        about, words = self._remark
        return words if about is self.document else ""

    def remark_on_table(self, words: str) -> None:
        """Have the editor's card say something for as long as the table stays as it is now."""
        self._remark = self.document, words
        self.remarked.emit()

    def refuse(self, fault: Fault, at: Point | None = None) -> None:
        self.scene.refuse(explain(fault, self.unit), at)

    def attempt(
        self, label: str, *moves: Move, at: Point | None = None, merge_undo: bool = False
    ) -> bool:
        """Play one gesture's moves, or say on the table why not. `label` names it for undo."""
        try:
            self.session.play(label, *moves, merge_undo=merge_undo)
        except Refusal as refusal:
            self.refuse(refusal.faults[0], at)
            return False
        return True

    def recall(self, user_file: UserFile[T], banner: Banner | None = None) -> T:
        """If its file cannot be read, the default, and a banner offers the last good copy."""
        try:
            return user_file.load()
        except Refusal as refusal:
            reason = explain_all(refusal, self.unit)
        banner, good = banner or self.banner, user_file.last_good_copy()

        def restore(value: T) -> None:
            try:
                self.keep(user_file, user_file.load_or(value))  # another window may have mended it
            except Refusal as refusal:
                banner.show_message(explain_all(refusal, self.unit))

        message = tr("{reason} The file is kept.")
        offer = {} if good is None else {tr("Restore the last good copy"): partial(restore, good)}
        banner.show_message(message.format(reason=reason), offer | {tr("Not now"): lambda: None})
        return user_file.default

    def shelf(self) -> Collection:
        """Raises Refusal if it cannot be read, and offers the last good copy."""
        self.recall(self.user_data.collection)
        return self.user_data.collection.load()

    def pieces_elsewhere(self) -> list[Piece]:
        """List those on a club night's other tables."""
        evening, index = self.session.evening, self.session.open_table
        return pieces_on(evening.with_table(index)) if evening and index is not None else []

    def free_shelf(self) -> Collection:
        """Give My terrain, less what a club night's other tables use. Raises Refusal."""
        return left_after(self.shelf(), self.pieces_elsewhere())

    def shelf_for(self, document: Document) -> Collection | None:
        """Give what the open table may be made from again, or None if any piece will do.

        That is My terrain if it has all of the table's pieces, and otherwise the shelf that the
        table remembers. In a club night it is what the other tables leave. Raises Refusal.
        """
        evening, index = self.session.evening, self.session.open_table
        if evening and index is not None:
            return shelf_for_table(evening.with_table(index, EveningTable(document)), index)
        if not is_built_from_shelf(document):
            return None
        request = request_of(document)
        mine = self.shelf()
        used = {piece.owned for piece in document.layout.pieces if piece.owned}
        has_them_all = mine and used <= {owned.name for owned in mine}
        shelf = mine if has_them_all else request.collection or mine
        return shelf if shelf or request.top_up else None

    def source_for(self, document: Document) -> Source:
        """Give what the program's own additions to the open table come from. Raises Refusal."""
        shelf = self.shelf_for(document)
        return Source(shelf, shelf is not None and request_of(document).top_up)

    def scenarios(self) -> dict[str, Scenario]:
        """The built-in ones, then the user's. A banner tells once of a file that is not right."""
        found = dict(built_in())
        problems = []
        for read in self.user_data.scenarios.read_all():
            if isinstance(read, Scenario):
                found[read.id] = read
            elif (problem := explain_all(read, self.unit)) not in self._told:
                self._told.add(problem)
                problems.append(problem)
        if problems:
            self.banner.show_note(" ".join(problems))
        return found

    def keep(self, user_file: UserFile[T], value: T) -> None:
        """Raises Refusal, so that a dialog can stay open with the work in it."""
        user_file.save(value)
        self.user_data_changed.emit(user_file)
