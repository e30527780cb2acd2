"""A dozen places at once, to pick from."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSizePolicy, QWidget

from skirmish_gui.drawing.pieces import prepare_art
from skirmish_gui.drawing.theme import Theme
from skirmish_gui.model.faults import Refusal
from skirmish_gui.model.place import PlaceChoice
from skirmish_gui.places.compose import Brief, Composed, compose_game
from skirmish_gui.rules.setup.new_game import Options, fresh_seed
from skirmish_gui.text import tr
from skirmish_gui.text.faults import explain_all
from skirmish_gui.text.places import lacks_text, titled
from skirmish_gui.ui.core.background import Job
from skirmish_gui.ui.core.workspace import Workspace
from skirmish_gui.ui.widgets.basic import ClickableCard, Label, column, grid, restyle, set_tip
from skirmish_gui.ui.widgets.table_picture import TablePicture

TABLES, _COLUMNS = 12, 4


def titled_place(options: Options, choice: PlaceChoice, seed: int) -> Composed:
    """Raises Refusal."""
    document, lacks = compose_game(Brief(replace(options, seed=seed), choice))
    return Composed(titled(document, seed), lacks)


class PlaceCard(ClickableCard):
    def __init__(self, choose: Callable[[], object]) -> None:
        super().__init__(choose)
        self.composed: Composed | None = None
        self.picture, self.title = TablePicture(), Label(role="muted", wrap=False)
        self.title.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setLayout(column(self.picture, self.title, spacing=2, margin=4))
        restyle(self, role="card")

    def show_place(self, composed: Composed | None, theme: Theme) -> None:
        self.composed = composed
        self.picture.show_layout(composed and composed.document.layout, theme)
        self.title.setText(composed.document.layout.title if composed else " ")
        self.setAccessibleName(self.title.text())
        set_tip(self, lacks_text(composed.lacks) if composed else "")


class PlaceGallery(QWidget):
    """Tables are composed on another thread."""

    def __init__(self, workspace: Workspace, choose: Callable[[int], object]) -> None:
        super().__init__()
        self._workspace, self._choose = workspace, choose
        self.cards = [PlaceCard(partial(self._pick, index)) for index in range(TABLES)]
        self.note = Label(role="muted")
        layout = column(grid(self.cards, _COLUMNS, spacing=6), self.note, margin=10)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self._asked: tuple[Options, list[PlaceChoice]] | None = None
        self.first_seed = fresh_seed()
        self._job: Job[Composed | Refusal] | None = None

    def _pick(self, index: int) -> None:
        if self.cards[index].composed:
            self._choose(self.first_seed + index)

    def ask(
        self, options: Options, place_for: Callable[[int], PlaceChoice], *, more: bool = False
    ) -> None:
        if options.seed is not None and not (self._asked and self._asked[0].seed == options.seed):
            self.first_seed = options.seed
        self.first_seed += TABLES * more
        asked = options, [place_for(self.first_seed + index) for index in range(TABLES)]
        is_new = more or asked != self._asked
        for card in self.cards:
            card.show_place(None if is_new else card.composed, self._workspace.theme)
        if is_new:
            self._asked = asked
            self.note.say(tr("Click a table to open it."))
            self._compose(0)

    def _compose(self, index: int) -> None:
        if self._job:
            self._job.cancel()
            self._job = None
        if self._asked is None or index == TABLES:
            return
        (options, choices), seed = self._asked, self.first_seed + index

        def work(_: object) -> Composed | Refusal:
            try:
                composed = titled_place(options, choices[index], seed)
            except Refusal as refusal:
                return refusal
            prepare_art(composed.document.layout.pieces)
            return composed

        def show(result: Composed | Refusal) -> None:
            if isinstance(result, Refusal):
                self.note.say(explain_all(result, self._workspace.unit))
            else:
                self.cards[index].show_place(result, self._workspace.theme)
                if result.lacks and not any(
                    card.composed and card.composed.lacks for card in self.cards[:index]
                ):
                    self.note.say(lacks_text(result.lacks))
                self.cards[index].picture.make_now()  # the next job would slow every stroke
            self._compose(index + 1)

        self._job = Job(self, work).when_done(show)
