"""What every panel and tool of one window works with."""

from functools import partial
from typing import TypeVar

from PySide6.QtCore import QObject, Signal

from skirmish_gui.drawing.theme import Theme
from skirmish_gui.model.document import Document
from skirmish_gui.model.faults import Fault, Refusal
from skirmish_gui.model.geometry import Point
from skirmish_gui.model.units import Unit
from skirmish_gui.rules.play import Move
from skirmish_gui.storage.keepsakes import Keepsake, Keepsakes
from skirmish_gui.text import tr
from skirmish_gui.text.faults import explain, explain_all
from skirmish_gui.ui.banner import Banner
from skirmish_gui.ui.canvas.canvas import Canvas
from skirmish_gui.ui.canvas.scene import Scene
from skirmish_gui.ui.preferences import Preferences, home
from skirmish_gui.ui.session import Session

T = TypeVar("T")


class Workspace(QObject):
    commanded = Signal(str)  # a panel asks for one of the window's commands, by name
    keepsakes_changed = Signal()

    def __init__(self, session: Session, preferences: Preferences, theme: Theme) -> None:
        super().__init__()
        self.session, self.preferences = session, preferences
        self.keepsakes = Keepsakes(home())
        self.scene = Scene(session, preferences, theme)
        self.canvas, self.banner = Canvas(self.scene), Banner()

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
        return 1 / self.canvas.lens.scale

    def refuse(self, fault: Fault, at: Point | None = None) -> None:
        self.scene.refuse(explain(fault, self.unit), at)

    def attempt(
        self, label: str, *moves: Move, at: Point | None = None, goes_on: bool = False
    ) -> bool:
        """Play one gesture's moves, or say on the table why not. `label` names it for undo."""
        try:
            self.session.play(label, *moves, goes_on=goes_on)
        except Refusal as refusal:
            self.refuse(refusal.faults[0], at)
            return False
        return True

    def recall(self, keepsake: Keepsake[T], banner: Banner | None = None) -> T:
        """If its file cannot be read, the default, and a banner offers the last good copy."""
        try:
            return keepsake.load()
        except Refusal as refusal:
            reason = explain_all(refusal, self.unit)
        banner, good = banner or self.banner, keepsake.last_good_copy()

        def restore(value: T) -> None:
            try:
                self.keep(keepsake, keepsake.load_or(value))  # another window may have mended it
            except Refusal as refusal:
                banner.announce(explain_all(refusal, self.unit))

        message = tr("Your saved data is damaged or unreadable. Its file is kept. {reason}")
        offer = {} if good is None else {tr("Restore the last good copy"): partial(restore, good)}
        banner.announce(message.format(reason=reason), offer | {tr("Not now"): lambda: None})
        return keepsake.default

    def keep(self, keepsake: Keepsake[T], value: T) -> None:
        """Raises Refusal, so that a dialog can stay open with the work in it."""
        keepsake.save(value)
        self.keepsakes_changed.emit()
