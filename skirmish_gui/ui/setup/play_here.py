"""Starts a game on the table as it stands."""

from PySide6.QtWidgets import QWidget

from skirmish_gui.model.table import MAX_SIDES
from skirmish_gui.rules.setup.autoplay import require_room
from skirmish_gui.rules.setup.club_night import options_of
from skirmish_gui.rules.setup.from_layout import scenario_from
from skirmish_gui.rules.setup.new_game import game_on
from skirmish_gui.storage import Saved
from skirmish_gui.text import tr
from skirmish_gui.text.names import side_name
from skirmish_gui.text.regions import zones_rule
from skirmish_gui.ui.core.files import Files
from skirmish_gui.ui.core.workspace import Workspace
from skirmish_gui.ui.setup.game_form import Ask, GameForm
from skirmish_gui.ui.setup.waiting import setting_up
from skirmish_gui.ui.widgets.basic import Label, tick_box
from skirmish_gui.ui.widgets.dialogs import Dialog, StayOpen


class PlayHereDialog(Dialog):
    def __init__(self, parent: QWidget, workspace: Workspace, files: Files) -> None:
        super().__init__(parent, workspace.preferences, tr("Play on this table"))
        self._workspace, self._files = workspace, files
        layout, game = workspace.document.layout, workspace.document.game
        if table := workspace.session.evening_table:
            game = table.game
        own = options_of(game, layout).scenario if game else None
        if game is None and (layout.zones or layout.markers):
            name = layout.title or tr("This table's own zones and markers")
            own = scenario_from(layout, name, [side_name(None, who) for who in range(MAX_SIDES)])
        self.form = GameForm(workspace, Ask.PLAYERS, extra=own)
        for field, name in zip(self.form.names, game.players if game else (), strict=False):
            field.setText(name)
        is_standard = zones_rule(layout, self.unit) or not layout.zones
        if own and (game or not (layout.place or (is_standard and not layout.markers[1:]))):
            self.form.choose(own.id)
        if layout.zones and len(layout.zones) in self.form.chosen.side_counts:
            self.form.sides.set_value(len(layout.zones))
            self.form.choose(self.form.chosen.id)
        self.roll_the_rest = tick_box(
            tr("Keep only the locked pieces, and roll the rest"),
            on_click=self.form.own_terrain.setEnabled,
        )
        self.form.own_terrain.setEnabled(False)
        self.form.rows.addRow("", self.roll_the_rest)
        self.form.rows.addRow("", self.form.own_terrain)
        about = tr("The table keeps its zones and markers. The scenario adds whatever it lacks.")
        self.lay_out(Label(about), self.form, accept=tr("Roll the dice"))
        self.setMinimumWidth(440)

    def commit(self) -> None:
        layout, options = self._workspace.document.layout, self.form.options()
        game = game_on(layout, options, roll_the_rest=self.roll_the_rest.isChecked())
        if not setting_up(self, lambda: require_room(game)):
            raise StayOpen
        question = tr("The game is played on a copy of this table. Save the table itself first?")
        saved = Saved(game, computer_seats=self.form.computer_seats())
        self._files.rework(saved, question)
