"""What the random-action run asks of results: what is offered works, or its reason is true."""

from skirmish_gui.model.basics.faults import Refusal
from skirmish_gui.rules.faults import Rule
from skirmish_gui.rules.setup.missing import missing_things
from skirmish_gui.rules.terrain.editing import EditRule
from skirmish_gui.ui.widgets.basic import Label


def _on_table(document, facts):
    return document.layout.by_id.get(facts["piece"].id)


def _shared_area(facts):
    return facts["piece"].polygon.intersection(facts["other"].polygon).area


# For each reason, whether it is true of the table. `rolling` is whether terrain was being rolled.
TRUTHS = {
    EditRule.LOCKED: lambda document, facts, rolling: (
        _on_table(document, facts).locked and not rolling
    ),
    EditRule.REAL_SIZE: lambda document, facts, rolling: (
        _on_table(document, facts).keeps_its_shape and not rolling
    ),
    EditRule.IN_BATTLE: lambda document, facts, rolling: document.battle and not rolling,
    EditRule.NO_SUCH_SIDE: lambda document, facts, _: facts["sides"] == len(document.game.sides),
    Rule.OVERLAP: lambda document, facts, _: _shared_area(facts) > 0,
    Rule.OFF_TABLE: lambda document, facts, _: (
        not document.layout.table.polygon.covers(facts["piece"].polygon)
    ),
    Rule.NUDGE_TOO_FAR: lambda document, facts, _: facts["length"] > facts["most"],
}

# For each button that opens no dialog, what must then hold of the table before and after.
EFFECTS = {
    "Another like this": lambda old, new: old.layout != new.layout or old.origin != new.origin,
    "Roll the dice now": lambda old, new: not new.game.awaits_dice,
    "Swap zones": lambda old, new: new.layout.zones[0] == old.layout.zones[1],
    "On to the battle": lambda old, new: new.battle is not None,
    "Duplicate": lambda old, new: len(new.layout.pieces) > len(old.layout.pieces),
    "Delete": lambda old, new: old.layout != new.layout,
    "Lock": lambda old, new: any(piece.locked for piece in new.layout.pieces),
    "Put it back": lambda old, new: old.battle or not any(missing_things(new)),
}
_ROLLING = ("Another like this", "Roll again")


class ResultChecks:
    def __init__(self, app, monkeypatch):
        self._app, self._faults = app, []
        self.was_cancelled = False
        make_refusal = Refusal.__init__

        def noting(refusal, *faults):
            self._faults.extend(faults[:1])
            make_refusal(refusal, *faults)

        monkeypatch.setattr(Refusal, "__init__", noting)

    def begin(self):
        self._before, self.was_cancelled = self._app.document, False
        self._faults.clear()

    def _shows_a_reason(self):
        labels = self._app.mode.findChildren(Label)
        in_panel = any(each.isVisible() and each.property("role") == "error" for each in labels)
        return in_panel or "✗" in self._app.bubbles()

    def check(self, button):
        """`button` is the text of the one that was pressed, if any was."""
        if button == "Another like this":
            self._app.wait_for_filling()  # A sketch answers from another thread.
        before, after = self._before, self._app.document
        for fault in self._faults if before == after else ():
            if truth := TRUTHS.get(fault.cause):
                assert truth(before, fault.facts, button in _ROLLING), (button, fault)
            assert not (button and fault.cause is Rule.NOT_NOW), f"{button} was offered and refused"
        if button in EFFECTS and not self.was_cancelled:
            is_refused = self._faults and self._shows_a_reason()
            assert is_refused or EFFECTS[button](before, after), f"{button} did nothing"
        if before.game and after.game and before.game.seed == after.game.seed:
            assert before.game.scenario.id == after.game.scenario.id
