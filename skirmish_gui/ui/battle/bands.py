"""A band before it fights: its roster, and its word on reserves."""

from functools import partial

from skirmish_gui.model.board.table import Player
from skirmish_gui.rules.battle import reserves
from skirmish_gui.rules.setup.stage import game_of
from skirmish_gui.text import tr
from skirmish_gui.text.play.reserves import reserves_sentences
from skirmish_gui.text.words.names import dotted, isolated, player_name
from skirmish_gui.ui.battle.force_editor import ForceEditor
from skirmish_gui.ui.core.workspace import Workspace
from skirmish_gui.ui.library.roster_dialog import RosterDialog
from skirmish_gui.ui.widgets.basic import (
    Button,
    Label,
    column,
    form,
    row,
    set_tip,
    tick_box,
)


class BandSetup(ForceEditor):
    def __init__(self, workspace: Workspace, player: Player) -> None:
        super().__init__(workspace, player)
        game, band = game_of(workspace.document), self.force.band
        self.headcount = None if band else self.headcount_field()
        self.reserves = tick_box(
            tr("Agrees to reserves"),
            on_click=lambda agreed: self.amend(tr("agree on reserves"), wants_reserves=agreed),
        )
        self._split = Label(role="muted")
        if band:
            size = tr("%n figure(s)", None, len(band.figures))
            about = Label(dotted(isolated(band.name), size))
            edit = Button(tr("Edit the roster…"), self._edit_roster)
            drop = partial(self.amend, tr("change the roster"), band=None, fates={}, lost_to={})
            parts = column(about, row(edit, Button(tr("Remove"), drop, "link")), spacing=6)
        else:
            edit = Button(tr("Roster…"), self._edit_roster)
            parts = column(form((tr("Figures in the band"), row(self.headcount, edit))))
        parts.addWidget(self.reserves)
        parts.addWidget(self._split)
        self.setLayout(parts)
        self.reserves.setVisible(reserves.are_optional(game))

    def _edit_roster(self) -> None:
        name = player_name(self.workspace.document.game, self.player)
        title = tr("Roster: {player}").format(player=name)
        dialog = RosterDialog(
            self.window(), self.workspace, title, self.force.band, self.fixed_size
        )
        if dialog.run():
            self.amend(tr("change the roster"), band=dialog.band, fates={}, lost_to={}, tally=())

    def refresh(self) -> None:
        if self.headcount:
            self.headcount.show_value(self.force.headcount)
        self.reserves.setChecked(self.force.wants_reserves)
        game = game_of(self.workspace.document)
        rules = game.scenario.rules_of(self.player).reserves
        split = reserves_sentences(rules, self.force.size) if rules else ""
        set_tip(self.reserves, split)
        self._split.say(split if rules and not rules.optional else "")
