"""The rulings that a club may change, a page for each."""

from collections.abc import Callable

from PySide6.QtWidgets import QLayout, QTabWidget, QWidget

from skirmish_gui.model.basics.faults import Fault, Refusal
from skirmish_gui.model.board.house_rules import PIECE_TOTALS, HouseRules
from skirmish_gui.model.terrain.kinds import GOINGS, KINDS, SIGHTS, Traits
from skirmish_gui.rules.setup.new_game import SetHouseRules, has_begun_placing
from skirmish_gui.rules.terrain.editing import EditRule
from skirmish_gui.storage.merging import merge_house_rules
from skirmish_gui.text import tr
from skirmish_gui.text.words.names import going_name, kind_name, sight_name
from skirmish_gui.ui.core.workspace import Workspace
from skirmish_gui.ui.widgets import dialogs
from skirmish_gui.ui.widgets.basic import (
    Button,
    Label,
    column,
    form,
    framed,
    row,
    scrolling,
    tick_box,
)
from skirmish_gui.ui.widgets.dialogs import Dialog
from skirmish_gui.ui.widgets.fields import Choice, Count
from skirmish_gui.ui.widgets.length_fields import LengthEntry

_LONGEST = 18  # inches, of a gap or of what counts as near


class HouseRulesDialog(Dialog):
    def __init__(self, parent: QWidget, workspace: Workspace, *, for_open_table: bool) -> None:
        super().__init__(parent, workspace.preferences, tr("House rules"))
        self._workspace, self._for_open_table = workspace, for_open_table
        self._stored = workspace.user_data.house_rules
        game = workspace.document.game
        self._opened = kept = workspace.recall(self._stored, self.banner)
        workspace.user_data_changed.connect(self._show_saved)
        rules = workspace.document.layout.house_rules if for_open_table else kept
        self.large = [Count(0, total, 0) for total in PIECE_TOTALS]
        self.piece_gap, self.edge_gap, self.near = (LengthEntry(0, self.unit) for _ in range(3))
        self.traits = {
            kind: (
                Choice({s: sight_name(s) for s in SIGHTS}, "clear"),
                Choice({g: going_name(g) for g in GOINGS}, "open"),
            )
            for kind in KINDS
        }
        for kind, (sight, going) in self.traits.items():
            sight.setAccessibleName(kind_name(kind) + ": " + tr("Sight"))
            going.setAccessibleName(kind_name(kind) + ": " + tr("Going"))
        titles = (tr("Large, out of {total}").format(total=total) for total in PIECE_TOTALS)
        self.pages = QTabWidget()
        self._add_page(
            tr("Large pieces"),
            tr(
                "The book has a table for this, which our text lacks. The default, a third, "
                "is this program's own. If you own the book, type in its five rows."
            ),
            form(*zip(titles, self.large, strict=True)),
            self._show_large,
        )
        self._add_page(
            tr("Gaps"),
            tr("By default pieces may touch each other and the table's edge."),
            form(
                (tr("Least gap between pieces"), self.piece_gap),
                (tr("Least gap to the edge"), self.edge_gap),
            ),
            self._show_gaps,
        )
        self._add_page(
            tr("Objective"),
            tr("In Capture, a figure holds the objective only if no enemy is near it."),
            form((tr("Near means within"), self.near)),
            self._show_near,
        )
        self._add_page(
            tr("Traits"),
            tr(
                "Sight and going by kind. They feed the sight and route aids, "
                "never the placement rules."
            ),
            form(*((kind_name(kind), row(*choices)) for kind, choices in self.traits.items())),
            self._show_traits,
        )
        self._show_rules(rules)
        self.keep = tick_box(tr("Use these for new tables too"), rules == kept)
        under_way = for_open_table and game is not None and has_begun_placing(game)
        note = Label(role="muted")
        self.lay_out(self.pages, note, accept=tr("Apply"), extras=[self.keep])
        placing = tr("Placing has begun, so this game keeps its own large pieces and gaps.")
        note.say(placing if under_way else "")
        self.keep.setHidden(not for_open_table)
        self.resize(560, 520)

    def _add_page(
        self, title: str, about: str, fields: QLayout, show: Callable[[HouseRules], None]
    ) -> None:
        reset = Button(tr("Reset this page"), lambda: show(HouseRules()))
        page = column(Label(about), scrolling(column(fields, None)), row(reset, None), margin=12)
        self.pages.addTab(framed(page), title)

    def _show_large(self, rules: HouseRules) -> None:
        for count, large in zip(self.large, rules.large_pieces, strict=True):
            count.setValue(large)

    def _show_gaps(self, rules: HouseRules) -> None:
        self.piece_gap.show_length(rules.piece_gap, self.unit)
        self.edge_gap.show_length(rules.edge_gap, self.unit)

    def _show_near(self, rules: HouseRules) -> None:
        self.near.show_length(rules.near_objective, self.unit)

    def _show_traits(self, rules: HouseRules) -> None:
        for kind, (sight, going) in self.traits.items():
            sight.set_value(rules.traits_of(kind).sight)
            going.set_value(rules.traits_of(kind).going)

    def _show_saved(self) -> None:
        """After the last good copy was restored."""
        self._opened = self._stored.load_or(self._opened)
        self._show_rules(self._opened)

    def _show_rules(self, rules: HouseRules) -> None:
        for show in (self._show_large, self._show_gaps, self._show_near, self._show_traits):
            show(rules)

    def _with_other_windows_changes(self, rules: HouseRules) -> HouseRules:
        saved = self._stored.load_or(self._opened)
        mine_first, conflict = merge_house_rules(self._opened, rules, saved)
        if not conflict:
            return mine_first
        question = tr(
            "Another window has changed some of the same rules. Which values should hold there? "
            "All other changes of both windows are kept."
        )
        if dialogs.picks_first(self, question, tr("This window's"), tr("The other window's")):
            return mine_first
        return merge_house_rules(self._opened, saved, rules)[0]

    def commit(self) -> None:
        self.pages.setFocus()
        piece_gap, edge_gap, near = (
            field.value() for field in (self.piece_gap, self.edge_gap, self.near)
        )
        if max(piece_gap, edge_gap, near) > _LONGEST:
            raise Refusal(Fault(EditRule.OUT_OF_RANGE))
        four, five, six, seven, eight = (count.value() for count in self.large)
        rules = HouseRules(
            large_pieces=(four, five, six, seven, eight),
            piece_gap=piece_gap,
            edge_gap=edge_gap,
            near_objective=near,
            traits={
                kind: Traits(sight.value(), going.value())
                for kind, (sight, going) in self.traits.items()
            },
        )
        if self.keep.isChecked():
            rules = self._with_other_windows_changes(rules)
            self._workspace.keep(self._stored, rules)
        if self._for_open_table:
            self._workspace.session.play(tr("change the house rules"), SetHouseRules(rules))
