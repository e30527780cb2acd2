"""A band's column in the battle's panel: its total, its losses and what it has achieved."""

from collections import Counter
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QCheckBox, QGridLayout, QLayout, QSizePolicy, QWidget

from skirmish_gui.drawing.paths import blank_pixmap
from skirmish_gui.drawing.tokens import paint_token
from skirmish_gui.model.board.table import Player
from skirmish_gui.model.play.battle import (
    MAX_BAND,
    RANKS,
    Battle,
    Claim,
    Extra,
    Fate,
    Figure,
    Force,
    Loss,
)
from skirmish_gui.model.play.game import Game
from skirmish_gui.model.play.scenario import Award
from skirmish_gui.rules.battle import scoring
from skirmish_gui.rules.battle.battle_moves import UpdateForce, battle_of
from skirmish_gui.rules.battle.scoring import Task
from skirmish_gui.rules.setup.stage import game_of
from skirmish_gui.text import tr
from skirmish_gui.text.play.awards import award_name, award_sentence
from skirmish_gui.text.play.battle import fate_name, figure_name, line_text, points
from skirmish_gui.text.words.names import badged_name
from skirmish_gui.ui.battle.fates import FATES, offer_fates
from skirmish_gui.ui.core.workspace import Workspace
from skirmish_gui.ui.widgets.basic import (
    Button,
    CachedPart,
    Label,
    column,
    form,
    literal,
    remove_button,
    restyle,
    row,
    set_tip,
    tick_box,
)
from skirmish_gui.ui.widgets.dialogs import Dialog
from skirmish_gui.ui.widgets.fields import Choice, Count, Entry, decimal_field

_ICON = QSize(22, 22)
_NAME_PIXELS = 136  # that half the panel leaves beside the icon


class ForceEditor(QWidget):
    """A part of the panel that shows and changes one player's force."""

    def __init__(self, workspace: Workspace, player: Player) -> None:
        super().__init__()
        self.workspace, self.player = workspace, player

    @property
    def force(self) -> Force:
        return battle_of(self.workspace.document).forces[self.player]

    def amend(self, label: str, **fields: object) -> None:
        if not self.workspace.attempt(
            label, UpdateForce(self.player, replace(self.force, **fields))
        ):
            self.refresh()

    def headcount_field(self) -> Count:
        field = Count(0, MAX_BAND, self.force.headcount, tr("Figures in the band"))
        field.setSpecialValueText("?")
        field.valueChanged.connect(lambda count: self.amend(tr("count the band"), headcount=count))
        return field

    def refresh(self) -> None:
        raise NotImplementedError


def _distinctions(figure: Figure) -> str:
    star = " ★" if figure.leader else ""
    return star + " · " + tr("banner") if figure.banner else star


class RosterLosses(ForceEditor):
    def __init__(self, workspace: Workspace, player: Player) -> None:
        super().__init__(workspace, player)
        figures = range(len(self.force.figures))
        self.buttons = [Button("", partial(self._offer, index), "figure") for index in figures]
        for button in self.buttons:
            button.setIconSize(_ICON)
            button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._shown: object = None
        self.setLayout(column(*self.buttons, spacing=2))

    def _offer(self, figure: int) -> None:
        button = self.buttons[figure]
        offer_fates(
            self.workspace, self.player, figure, button.mapToGlobal(button.rect().bottomLeft())
        )

    def _icon(self, figure: Figure, *, lost: bool) -> QPixmap:
        icon = blank_pixmap(_ICON, self.devicePixelRatioF())
        with QPainter(icon) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            plain = replace(figure, base=_ICON.width() - 2, banner=False)
            middle = _ICON.width() / 2, _ICON.height() / 2
            paint_token(painter, middle, plain, self.player, self.workspace.theme, lost=lost)
        return icon

    def refresh(self) -> None:
        force = self.force
        if self._shown == (force.fates, self.workspace.theme):
            return
        self._shown = force.fates, self.workspace.theme
        for index, (figure, button) in enumerate(zip(force.figures, self.buttons, strict=True)):
            fate, name = force.fates.get(index), figure_name(figure, index)
            after = f": {fate_name(fate).lower()}" if fate else _distinctions(figure)
            room = _NAME_PIXELS - button.fontMetrics().horizontalAdvance(after)
            short = button.fontMetrics().elidedText(name, Qt.TextElideMode.ElideRight, room)
            button.setText(literal(short + after))
            button.setIcon(self._icon(figure, lost=fate is not None))
            restyle(button, lost=fate is not None)
            rank = tr("Rank {rank}").format(rank=figure.rank)
            set_tip(button, f"{name}, {rank}. " + tr("Click to mark it killed, fled or captured."))


class TallyLosses(ForceEditor):
    """With more than two sides, they are counted for each side that caused them."""

    def __init__(self, workspace: Workspace, player: Player) -> None:
        super().__init__(workspace, player)
        game, enemies = game_of(workspace.document), battle_of(workspace.document).enemies(player)
        causes: dict[Player | None, str] = {None: ""}
        if len(enemies) > 1:
            causes = {who: badged_name(game, who) for who in enemies}
        self.by = Choice(causes, enemies[0])
        self.by.activated.connect(self.refresh)
        # Prisoners score only through a secret task.
        any_captured = any(loss.fate == "captured" for loss in self.force.tally)
        has_prisoners = game.scenario.secret_tasks or any_captured
        self.counts: dict[tuple[int, Fate], Count] = {}
        self.headcount, table = self.headcount_field(), QGridLayout()
        table.setSpacing(2)
        for position, fate in enumerate(FATES if has_prisoners else FATES[:2], start=1):
            title = Label(fate_name(fate), "small", wrap=False)
            title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            table.addWidget(title, 0, position)
            table.setColumnStretch(position, 1)
            for rank in RANKS:
                name = f"{fate_name(fate)}, " + tr("Rank {rank}").format(rank=rank)
                self.counts[rank, fate] = count = Count(0, MAX_BAND, 0, name)
                count.setSpecialValueText("–")
                count.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
                restyle(count, role="tally")
                count.valueChanged.connect(self._recount)
                table.addWidget(count, rank + 1, position)
        for position, text in enumerate([tr("Rank"), *map(str, RANKS)]):
            table.addWidget(Label(text, "small", wrap=False), position, 0)
        rows = form((tr("Figures", "in a band"), self.headcount), (tr("Lost to"), self.by))
        rows.setRowVisible(self.by, len(causes) > 1)
        self.setLayout(column(rows, table, spacing=4))

    def _recount(self) -> None:
        shown = {Loss(*key, self.by.value()): count.value() for key, count in self.counts.items()}
        to_others = (loss for loss in self.force.tally if loss not in shown)
        self.amend(tr("record a loss"), tally=(*to_others, *Counter(shown).elements()))

    def refresh(self) -> None:
        tally = Counter(self.force.tally)
        self.headcount.show_value(self.force.headcount)
        for (rank, fate), count in self.counts.items():
            count.show_value(tally[Loss(rank, fate, self.by.value())])


def _labelled(field: QWidget, name: str, tip: str = "") -> QLayout:
    """With a label that wraps."""
    label = Label(name)
    field.setAccessibleName(name)
    for widget in (field, label):
        set_tip(widget, tip)
    return row(field, label, spacing=2, stretch=label)


class Achievements(ForceEditor):
    """What a side has earned. A line that has a box of its own is not said again."""

    def __init__(self, workspace: Workspace, player: Player) -> None:
        super().__init__(workspace, player)
        game, battle = game_of(workspace.document), battle_of(workspace.document)
        self.awards: dict[int, QCheckBox | Count] = {}
        awards = [self._award_row(*each) for each in scoring.awards_open_to(game, player).items()]
        offered = self._claims_on_offer(game, battle)
        self.claims = {each: tick_box("", on_click=partial(self._claim, each)) for each in offered}
        claims = [_labelled(self.claims[each], text) for each, text in offered.items()]
        self._lines = CachedPart()
        more = Button(tr("Other points…"), self._add_extra, "link")
        self.setLayout(column(*awards, *claims, more, self._lines, None, spacing=4))

    def _claims_on_offer(self, game: Game, battle: Battle) -> dict[Claim, str]:
        """The tasks' boxes come at the end. After the reveal, only this side's stays."""
        enemies = [battle.forces[enemy] for enemy in battle.enemies(self.player)]
        has_banner = any(not f.band or any(each.banner for each in f.figures) for f in enemies)
        tasks = [scoring.task_of(game.revealed, self.player)] if game.revealed else []
        if battle.period == "over" and scoring.awaits_reveal(game):
            tasks += Task
        offered: dict[Claim, str] = {}
        if game.scenario.standard_points and (has_banner or "banner" in self.force.claims):
            offered["banner"] = tr("Holds a captured banner") + f" ({scoring.BONUS})"
        if Task.KILL_LEADER in tasks and not scoring.leaders_are_known(battle, self.player):
            offered["leader"] = tr("Killed the enemy leader")
        if Task.QUARTERS in tasks:
            offered["quarters"] = tr("Has more figures in every quarter")
        return offered

    def _award_row(self, index: int, award: Award) -> QLayout:
        document, unit = self.workspace.document, self.workspace.unit
        scenario, most = game_of(document).scenario, scoring.most_times(document, award)
        score, worth = partial(self._score_award, index), points(award.points)
        field: QCheckBox | Count
        if most <= 1:
            field = tick_box("", on_click=score)
        else:
            field = Count(0, most, 0)
            restyle(field, role="tally")
            field.valueChanged.connect(score)
            each = tr("{points} a turn") if award.each_turn else tr("{points} each")
            worth = each.format(points=worth)
        self.awards[index] = field
        tip = award_sentence(scenario, award, document.layout.near_objective, unit)
        return _labelled(field, f"{award_name(scenario, award)} ({worth})", tip)

    def _score_award(self, index: int, times: int) -> None:
        awards = self.force.awards | {index: int(times)}
        self.amend(tr("change the score"), awards={i: n for i, n in awards.items() if n})

    def _claim(self, claim: Claim, made: bool) -> None:
        others = tuple(other for other in self.force.claims if other != claim)
        self.amend(tr("change the score"), claims=(*others, claim) if made else others)

    def _add_extra(self) -> None:
        dialog = ExtraDialog(self.window(), self.workspace)
        if dialog.run():
            self.amend(tr("change the score"), extras=(*self.force.extras, dialog.extra))

    def _drop_extra(self, index: int) -> None:
        extras = self.force.extras
        self.amend(tr("change the score"), extras=extras[:index] + extras[index + 1 :])

    def _sum_lines(self, lines: list[scoring.ScoreLine]) -> QLayout:
        table, first_extra = QGridLayout(), len(lines) - len(self.force.extras)
        table.setContentsMargins(0, 0, 0, 0)
        table.setSpacing(2)
        table.setColumnStretch(0, 1)
        for index, line in enumerate(lines):
            text = line_text(game_of(self.workspace.document), line)
            table.addWidget(Label(text, "muted"), index, 0)
            table.addWidget(Label(points(line.points), wrap=False), index, 2)
            if index >= first_extra:
                drop = remove_button(partial(self._drop_extra, index - first_extra))
                table.addWidget(drop, index, 1)
        return table

    def refresh(self) -> None:
        game, battle = game_of(self.workspace.document), battle_of(self.workspace.document)
        for index, field in self.awards.items():
            award = game.scenario.scoring[index]
            field.setEnabled(not scoring.is_read_from_rosters(battle, self.player, award))
            times = scoring.times_earned(game, battle, self.player, index)
            if isinstance(field, Count):
                field.show_value(times)
            else:
                field.setChecked(times > 0)
        for claim, box in self.claims.items():
            box.setChecked(scoring.has_claim(battle, self.player, claim))
        boxed = scoring.ScoreReason.AWARD, scoring.ScoreReason.BANNER
        lines = [e for e in scoring.score_lines(game, battle, self.player) if e.what not in boxed]
        self._lines.show_for(lines, lambda: self._sum_lines(lines))


class ExtraDialog(Dialog):
    """For factions that score in ways of their own."""

    def __init__(self, parent: QWidget, workspace: Workspace) -> None:
        super().__init__(parent, workspace.preferences, tr("Other points"))
        self.reason, self.bonus = Entry(), decimal_field(-99, 99, 1)
        self.extra = Extra(0, "")
        self.lay_out(
            form((tr("Reason"), self.reason), (tr("Points"), self.bonus)), accept=tr("Add")
        )

    def commit(self) -> None:
        self.bonus.interpretText()
        self.extra = Extra(self.bonus.value(), self.reason.text().strip())


class BandTotal(ForceEditor):
    def __init__(self, workspace: Workspace, player: Player) -> None:
        super().__init__(workspace, player)
        name = Label(badged_name(workspace.document.game, player), "strong", player)
        self.total = Label("", "title", player, wrap=False)
        self.total.setAccessibleName(tr("Points"))
        self.setLayout(row(name, self.total, spacing=4, stretch=name))

    def refresh(self) -> None:
        document = self.workspace.document
        self.total.setText(
            points(scoring.total(game_of(document), battle_of(document), self.player))
        )
