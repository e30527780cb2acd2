"""A dozen places at once, to pick from."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSizePolicy, QWidget

from skirmish_gui.drawing.pieces import prepare_art
from skirmish_gui.model.basics.faults import Refusal
from skirmish_gui.model.request import TableRequest
from skirmish_gui.rules.setup.new_game import fresh_seed
from skirmish_gui.rules.setup.plans import with_zones_untaken
from skirmish_gui.table_making import MadeTable, make_table
from skirmish_gui.text import tr
from skirmish_gui.text.board.places import lacks_text
from skirmish_gui.text.words.faults import explain_all
from skirmish_gui.ui.core.background import Job
from skirmish_gui.ui.core.workspace import Workspace
from skirmish_gui.ui.output.paper_note import paper_text, question_about
from skirmish_gui.ui.widgets.basic import ClickableCard, Label, column, grid, restyle, set_tip
from skirmish_gui.ui.widgets.table_picture import TablePicture

TABLES, _COLUMNS = 12, 4


class PlaceCard(ClickableCard):
    def __init__(self, choose: Callable[[], object]) -> None:
        super().__init__(choose)
        self.made: MadeTable | None = None
        self.picture, self.title = TablePicture(), Label(role="muted", wrap=False)
        self.paper = Label(role="muted", wrap=False)
        for label in (self.title, self.paper):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
            label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setLayout(column(self.picture, self.title, self.paper, spacing=2, margin=4))
        self.paper.hide()
        restyle(self, role="card")

    def show_place(self, made: MadeTable | None, workspace: Workspace) -> None:
        self.made = made
        theme = replace(workspace.theme, marks_paper=True)
        self.picture.show_layout(made and with_zones_untaken(made.document), theme)
        is_uneven = bool(made and made.is_even is False)
        title = made.document.layout.title if made else " "
        self.title.setText(f"{title}  ≠ " + tr("not even") if is_uneven else title)
        self.setAccessibleName(self.title.text())
        tips = [lacks_text(made.lacks, workspace.unit) if made else ""]
        if is_uneven:
            tips.append(tr("The terrain favours one side, or leaves the middle bare."))
        set_tip(self, " ".join(tips).strip())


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
        self._requests: list[TableRequest] = []
        self._typed_seed: int | None = None
        self.first_seed = fresh_seed()
        self._job: Job[MadeTable | Refusal] | Job[str] | None = None

    def _pick(self, index: int) -> None:
        if self.cards[index].made:
            self._choose(self.first_seed + index)

    def ask(self, request: TableRequest, *, more: bool = False) -> None:
        if request.seed is not None and request.seed != self._typed_seed:
            self.first_seed = request.seed
        self._typed_seed = request.seed
        if more:
            self.first_seed += TABLES
        requests = [replace(request, seed=self.first_seed + index) for index in range(TABLES)]
        is_new = requests != self._requests
        for card in self.cards:
            card.show_place(None if is_new else card.made, self._workspace)
        if is_new:
            self._requests = requests
            for card in self.cards:
                card.paper.setText(" ")
                card.paper.setVisible(request.top_up)
            self.note.say(tr("Click a table to open it."))
            self._compose(0)

    def _compose(self, index: int) -> None:
        if self._job:
            self._job.cancel()
            self._job = None
        if index == TABLES:
            self._count_sheets([card for card in self.cards if card.made])
            return
        request = self._requests[index]

        def work(_: object) -> MadeTable | Refusal:
            try:
                made = make_table(request)
            except Refusal as refusal:
                return refusal
            prepare_art(made.document.layout.pieces)
            return made

        def show(result: MadeTable | Refusal) -> None:
            if isinstance(result, Refusal):
                self.note.say(explain_all(result, self._workspace.unit))
            else:
                self.cards[index].show_place(result, self._workspace)
                is_told = any(card.made and card.made.lacks for card in self.cards[:index])
                if result.lacks and not is_told:
                    self.note.say(lacks_text(result.lacks, self._workspace.unit))
                self.cards[index].picture.make_now()  # the next job would slow every stroke
            self._compose(index + 1)

        self._job = Job(self, work).when_done(show)

    def _count_sheets(self, cards: list[PlaceCard]) -> None:
        """This comes after all the pictures, so that it holds none of them up."""
        if not (cards and self._requests[0].top_up and (made := cards[0].made)):
            return
        question = question_about([made.document], self._workspace)

        def show(text: str) -> None:
            cards[0].paper.setText(text)
            cards[0].setAccessibleDescription(text)
            self._count_sheets(cards[1:])

        self._job = Job(self, lambda _: paper_text(question)).when_done(show)
