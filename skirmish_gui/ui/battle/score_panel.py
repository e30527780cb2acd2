"""A band's column in the battle's panel: its total, and what it has achieved."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QCheckBox, QGridLayout, QLayout, QWidget

from skirmish_gui.model.board.table import Player
from skirmish_gui.model.play.battle import (
    Battle,
    Claim,
    Extra,
)
from skirmish_gui.model.play.game import Game
from skirmish_gui.model.play.scenario import Award
from skirmish_gui.rules.battle import scoring
from skirmish_gui.rules.battle.battle_moves import battle_of
from skirmish_gui.rules.battle.scoring import Task
from skirmish_gui.rules.setup.stage import game_of
from skirmish_gui.text import tr
from skirmish_gui.text.play.awards import award_name, award_sentence
from skirmish_gui.text.play.battle import line_text, points
from skirmish_gui.text.words.names import badged_name
from skirmish_gui.ui.battle.force_editor import ForceEditor
from skirmish_gui.ui.canvas.tool import ENTER_KEYS
from skirmish_gui.ui.core.workspace import Workspace
from skirmish_gui.ui.widgets.basic import (
    Button,
    CachedPart,
    Label,
    column,
    framed,
    heading,
    remove_button,
    restyle,
    row,
    set_tip,
    tick_box,
)
from skirmish_gui.ui.widgets.fields import Count, Entry, decimal_field

_MOST_EXTRA = 99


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
        awards = [
            self._award_row(index, award)
            for index, award in scoring.awards_open_to(game, player).items()
            if scoring.most_times(workspace.document, award) or index in self.force.awards
        ]
        offered = self._claims_on_offer(game, battle)
        self.claims = {each: tick_box("", on_click=partial(self._claim, each)) for each in offered}
        self._claim_rows = {
            each: framed(_labelled(self.claims[each], text)) for each, text in offered.items()
        }
        self._heading = heading(tr("Points scored"))
        self._lines = CachedPart()
        self.other_points = OtherPoints(self._add_extra)
        claims = self._claim_rows.values()
        self.setLayout(
            column(self._heading, *awards, *claims, self.other_points, self._lines, None, spacing=4)
        )

    def show_in_full(self, in_full: bool) -> None:
        """Folded, it has only the scenario's own ways to score, and what is or may be scored."""
        shown = {claim for claim, box in self.claims.items() if in_full or box.isChecked()}
        if self._has_a_banner_fallen():
            shown.add("banner")
        for claim, claim_row in self._claim_rows.items():
            claim_row.setVisible(claim in shown)
        self.other_points.setVisible(in_full)
        has_points = shown or not self._lines.isHidden()
        self._heading.setVisible(bool(in_full or self.awards or has_points))

    def _has_a_banner_fallen(self) -> bool:
        battle = battle_of(self.workspace.document)
        enemies = (battle.forces[enemy] for enemy in battle.enemies(self.player))
        return any(force.figures[lost].banner for force in enemies for lost in force.fates)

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
        if award.then:
            outcome = tr("wins the game") if award.wins_outright else tr("ends the game")
            if award.times > 1:
                outcome = tr("{outcome} at {count}").format(outcome=outcome, count=award.times)
            worth = f"{worth}, {outcome}" if award.points else outcome
        return _labelled(field, f"{award_name(scenario, award)} ({worth})", tip)

    def _score_award(self, index: int, times: int) -> None:
        awards = self.force.awards | {index: int(times)}
        self.amend(tr("change the score"), awards={i: n for i, n in awards.items() if n})

    def _claim(self, claim: Claim, made: bool) -> None:
        others = tuple(other for other in self.force.claims if other != claim)
        self.amend(tr("change the score"), claims=(*others, claim) if made else others)

    def _add_extra(self, extra: Extra) -> None:
        self.amend(tr("change the score"), extras=(*self.force.extras, extra))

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
            field.setEnabled(scoring.is_entered_by_hand(battle, self.player, award))
            times = scoring.times_earned(game, battle, self.player, index)
            if isinstance(field, Count):
                field.show_value(times)
            else:
                field.setChecked(times > 0)
        for claim, box in self.claims.items():
            box.setChecked(scoring.has_claim(battle, self.player, claim))
        boxed = scoring.ScoreReason.AWARD, scoring.ScoreReason.BANNER
        lines = [e for e in scoring.score_lines(game, battle, self.player) if e.what not in boxed]
        self._lines.show_for(lines, lambda: self._sum_lines(lines) if lines else None)


class OtherPoints(QWidget):
    """A link that opens into fields, for factions that score in ways of their own."""

    def __init__(self, add: Callable[[Extra], object]) -> None:
        super().__init__()
        self._add = add
        self._link = Button(tr("Other points…"), self._open, "link")
        self.reason = Entry(hint=tr("Reason"), name=tr("Reason"))
        self.bonus = decimal_field(-_MOST_EXTRA, _MOST_EXTRA, 1)
        self.bonus.setAccessibleName(tr("Points"))
        last_line = row(self.bonus, Button(tr("Add"), self._finish), spacing=4)
        self._fields = framed(column(self.reason, last_line, spacing=4))
        self.setLayout(column(self._link, self._fields))
        self._show_fields(False)

    def _show_fields(self, shown: bool) -> None:
        self._link.setHidden(shown)
        self._fields.setVisible(shown)

    def _open(self) -> None:
        self.reason.show_text("")
        self._show_fields(True)
        self.reason.setFocus()

    def _close(self) -> None:
        self.window().setFocus()
        self._show_fields(False)

    def _finish(self) -> None:
        self.bonus.interpretText()
        self._close()
        self._add(Extra(self.bonus.value(), self.reason.text().strip()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self._finish()
        elif event.key() == Qt.Key.Key_Escape:
            self._close()
        else:
            super().keyPressEvent(event)


class BandTotal(ForceEditor):
    def __init__(self, workspace: Workspace, player: Player) -> None:
        super().__init__(workspace, player)
        name = Label(badged_name(workspace.document.game, player), "strong", player)
        self.total = Label("", "title", player, wrap=False)
        self.total.setAccessibleName(tr("Points"))
        self.setLayout(row(name, self.total, spacing=4, stretch=name))

    def refresh(self) -> None:
        game, battle = game_of(self.workspace.document), battle_of(self.workspace.document)
        self.total.say(points(scoring.total(game, battle, self.player)) if battle.turn else "")
