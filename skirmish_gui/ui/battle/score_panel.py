"""The score panel: enemy losses, what a band has achieved, and its total."""

from collections import Counter
from functools import partial
from typing import get_args

from msgspec.structs import replace
from PySide6.QtWidgets import QCheckBox, QDoubleSpinBox, QGridLayout, QLayout, QWidget

from skirmish_gui.model.battle import MAX_BAND, RANKS, Claim, Extra, Fate, Force, Loss
from skirmish_gui.model.scenario import Award
from skirmish_gui.model.table import Player
from skirmish_gui.rules.battle import scoring
from skirmish_gui.rules.battle.battle_moves import UpdateForce, battle_of
from skirmish_gui.rules.setup.stage import game_of
from skirmish_gui.text import tr
from skirmish_gui.text.battle import fate_name, figure_name, line_text, points
from skirmish_gui.text.names import badged_name, player_label
from skirmish_gui.text.scenario import award_name, award_sentence
from skirmish_gui.ui.core.workspace import Workspace
from skirmish_gui.ui.widgets.basic import (
    Button,
    CachedPart,
    Label,
    Part,
    column,
    form,
    grid,
    heading,
    literal,
    row,
    set_tip,
    tick_box,
)
from skirmish_gui.ui.widgets.fields import Choice, Count, Entry

FATES: tuple[Fate, ...] = get_args(Fate)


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


class RosterLosses(ForceEditor):
    """`by` is the side that scores them, where there are more than two."""

    def __init__(self, workspace: Workspace, player: Player, by: Player | None) -> None:
        super().__init__(workspace, player)
        self._by = by
        self.buttons = [
            Button("", partial(self._next_fate, index)) for index in range(len(self.force.figures))
        ]
        for button in self.buttons:
            button.setCheckable(True)
            button.setMinimumWidth(1)
        how = Label(tr("Click a figure: killed, fled, captured, and back again."), "muted")
        self.setLayout(column(how, grid(self.buttons, 2, spacing=4), spacing=4))

    def _next_fate(self, figure: int) -> None:
        fates, order = dict(self.force.fates), [None, *FATES, None]
        if fate := order[order.index(fates.pop(figure, None)) + 1]:
            fates[figure] = fate
        lost_to = self.force.lost_to | ({} if self._by is None else {figure: self._by})
        lost_to = {lost: side for lost, side in lost_to.items() if lost in fates}
        self.amend(tr("record a loss"), fates=fates, lost_to=lost_to)

    def refresh(self) -> None:
        for index, (button, figure) in enumerate(
            zip(self.buttons, self.force.figures, strict=True)
        ):
            fate = self.force.fates.get(index)
            name = f"{figure.rank}  {figure_name(figure, index)}{' ★' * figure.leader}"
            text = f"{fate_name(fate)}: {name}" if fate else name
            button.setText(literal(text if len(text) <= 22 else text[:21] + "…"))
            set_tip(button, text)
            button.setChecked(fate is not None)
            button.setEnabled(self.force.lost_to.get(index, self._by) == self._by)


class TallyLosses(ForceEditor):
    def __init__(self, workspace: Workspace, player: Player, by: Player | None) -> None:
        super().__init__(workspace, player)
        self.counts: dict[Loss, Count] = {}
        self.headcount, table = self.headcount_field(), QGridLayout()
        table.setSpacing(3)
        for place, fate in enumerate(FATES, start=1):
            table.addWidget(Label(fate_name(fate), "muted", wrap=False), 0, place)
        for rank in RANKS:
            name = tr("Rank {rank}").format(rank=rank)
            table.addWidget(Label(name, wrap=False), rank + 1, 0)
            for place, fate in enumerate(FATES, start=1):
                self.counts[Loss(rank, fate, by)] = count = Count(
                    0, MAX_BAND, 0, f"{fate_name(fate)}, {name}"
                )
                count.setSpecialValueText("–")
                count.valueChanged.connect(self._recount)
                table.addWidget(count, rank + 1, place)
        self.setLayout(column(form((tr("Figures in the band"), self.headcount)), table, spacing=6))

    def _recount(self) -> None:
        tally = tuple(loss for loss, count in self.counts.items() for _ in range(count.value()))
        to_others = (loss for loss in self.force.tally if loss not in self.counts)
        self.amend(tr("record a loss"), tally=(*to_others, *tally))

    def refresh(self) -> None:
        tally = Counter(self.force.tally)
        self.headcount.show_value(self.force.headcount)
        for loss, count in self.counts.items():
            count.show_value(tally[loss])


class ScoreEntry(ForceEditor):
    """What one player has earned. Their points come from the other bands' losses."""

    def __init__(self, workspace: Workspace, player: Player) -> None:
        super().__init__(workspace, player)
        game, battle = game_of(workspace.document), battle_of(workspace.document)
        enemies = battle.enemies(player) if scoring.counts_losses(game) else []
        self.losses = {
            enemy: (RosterLosses if battle.forces[enemy].band else TallyLosses)(
                workspace, enemy, player if enemies[1:] else None
            )
            for enemy in enemies
        }
        self.enemy = Choice({who: badged_name(game, who) for who in enemies}, player)
        self.enemy.setAccessibleName(tr("Enemy losses"))
        self.enemy.activated.connect(self.refresh)
        self.claims: dict[Claim, QCheckBox] = {
            claim: tick_box(text, on_click=partial(self._claim, claim))
            for claim, text in self._claims_on_offer().items()
        }
        self.awards: dict[int, QCheckBox | Count] = {}
        awards = [self._award_row(*each) for each in scoring.awards_open_to(game, player).items()]
        self.reason, self.bonus = (
            Entry(hint=tr("Other points, for…"), name=tr("Reason")),
            QDoubleSpinBox(),
        )
        self.bonus.setRange(-99, 99)
        self.bonus.setDecimals(1)
        self.bonus.setValue(1)
        self.bonus.setAccessibleName(tr("Points"))
        self.reason.returnPressed.connect(self._add_extra)
        extra = row(self.reason, self.bonus, Button(tr("Add"), self._add_extra), spacing=4)
        title: list[Part] = [row(heading(tr("Enemy losses")), self.enemy)] if enemies[1:] else []
        if len(enemies) == 1:
            name = player_label(game, enemies[0])
            title = [heading(tr("Enemy losses: {player}").format(player=name))]
        parts = *awards, *title, *self.losses.values(), *self.claims.values(), extra
        self.setLayout(column(*parts, spacing=6))

    def _claims_on_offer(self) -> dict[Claim, str]:
        scenario = game_of(self.workspace.document).scenario
        offered: dict[Claim, str] = {}
        if scenario.standard_points:
            offered["banner"] = tr("Holds a captured banner")
        if scenario.secret_tasks:
            offered["leader"] = tr("Killed the enemy leader")
            offered["quarters"] = tr("Has more figures in every quarter")
        return offered

    def _award_row(self, index: int, award: Award) -> QLayout:
        document, unit = self.workspace.document, self.workspace.unit
        scenario, most = game_of(document).scenario, scoring.most_times(document, award)
        name, score = award_name(scenario, award), partial(self._score_award, index)
        field: QCheckBox | Count = tick_box("", on_click=score)
        if most > 1:
            field = Count(0, most, 0)
            field.valueChanged.connect(score)
        label = Label(name + (" " + tr("(turns)") if award.each_turn else ""))
        field.setAccessibleName(name)
        self.awards[index] = field
        for widget in (field, label):
            set_tip(widget, award_sentence(scenario, award, document.layout.near_objective, unit))
        parts = row(field, label, spacing=4)
        parts.setStretch(1, 1)
        return parts

    def _score_award(self, index: int, times: int) -> None:
        awards = self.force.awards | {index: int(times)}
        self.amend(tr("change the score"), awards={i: n for i, n in awards.items() if n})

    def _claim(self, claim: Claim, made: bool) -> None:
        others = tuple(other for other in self.force.claims if other != claim)
        self.amend(tr("change the score"), claims=(*others, claim) if made else others)

    def _add_extra(self) -> None:
        extra = Extra(self.bonus.value(), self.reason.text().strip())
        self.reason.show_text("")
        self.amend(tr("change the score"), extras=(*self.force.extras, extra))

    def refresh(self) -> None:
        battle = battle_of(self.workspace.document)
        for enemy, losses in self.losses.items():
            losses.refresh()
            losses.setVisible(enemy == self.enemy.value())
        for index, field in self.awards.items():
            if isinstance(field, Count):
                field.show_value(self.force.awards.get(index, 0))
            else:
                field.setChecked(index in self.force.awards)
        leader_is_known = scoring.leaders_are_known(battle, self.player)
        for claim, box in self.claims.items():
            box.setChecked(scoring.has_claim(battle, self.player, claim))
            box.setEnabled(claim != "leader" or not leader_is_known)


class ScoreSummary(ForceEditor):
    """One player's points, line by line."""

    def __init__(self, workspace: Workspace, player: Player) -> None:
        super().__init__(workspace, player)
        self._lines = CachedPart()
        self.setLayout(column(self._lines))

    def _drop_extra(self, index: int) -> None:
        extras = self.force.extras
        self.amend(tr("change the score"), extras=extras[:index] + extras[index + 1 :])

    def _sum_lines(self, lines: list[scoring.ScoreLine]) -> QLayout:
        table, first_extra = QGridLayout(), len(lines) - len(self.force.extras)
        table.setContentsMargins(0, 4, 0, 0)
        table.setVerticalSpacing(2)
        table.setColumnStretch(0, 1)
        for index, line in enumerate(lines):
            table.addWidget(Label(line_text(game_of(self.workspace.document), line)), index, 0)
            table.addWidget(Label(points(line.points), wrap=False), index, 2)
            if index >= first_extra:
                table.addWidget(
                    Button(tr("Remove"), partial(self._drop_extra, index - first_extra), "link"),
                    index,
                    1,
                )
        name = tr("Total: {player}").format(
            player=player_label(self.workspace.document.game, self.player)
        )
        total = points(sum(line.points for line in lines))
        table.addWidget(Label(name, "strong", self.player), len(lines), 0)
        table.addWidget(Label(total, "strong", self.player, wrap=False), len(lines), 2)
        return table

    def refresh(self) -> None:
        document = self.workspace.document
        lines = list(scoring.score_lines(game_of(document), battle_of(document), self.player))
        self._lines.show_for(lines, lambda: self._sum_lines(lines))
