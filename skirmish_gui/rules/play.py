"""The one door for moves: mouse, keyboard, computer player and command line all come through it."""

from msgspec.structs import replace

from skirmish_gui.model.document import Document
from skirmish_gui.model.faults import Fault, Refusal
from skirmish_gui.rules import editing, fighting, opening, turns
from skirmish_gui.rules.faults import Rule
from skirmish_gui.rules.soundness import is_in_range

Move = turns.TurnMove | opening.OpeningMove | fighting.BattleMove | editing.Edit | opening.Adopt


def faults(document: Document, move: Move) -> list[Fault]:
    """Everything that is wrong with a move; nothing if it is legal."""
    if isinstance(move, editing.Edit):
        return list(editing.faults(document, move))
    if not is_in_range(move):
        return [Fault(editing.EditRule.OUT_OF_RANGE)]
    if isinstance(move, opening.Adopt):
        return []
    if document.game is None:
        return [Fault(Rule.NOT_NOW)]
    if isinstance(move, opening.OpeningMove):
        return list(opening.faults(document, move))
    if isinstance(move, fighting.BattleMove):
        return list(fighting.faults(document, move))
    return list(turns.faults(document, move))


def play(document: Document, move: Move) -> Document:
    """The document after a move. Raises Refusal if the move breaks a rule."""
    if found := faults(document, move):
        raise Refusal(*found)
    if isinstance(move, opening.Adopt):
        return opening.adopt(document, move.house_rules)
    if isinstance(move, editing.Edit):
        return replace(document, layout=move.layout)
    if isinstance(move, opening.OpeningMove):
        return opening.apply(document, move)
    if isinstance(move, fighting.BattleMove):
        return fighting.apply(document, move)
    return turns.apply(document, move)


def restored(earlier: Document, present: Document) -> Document:
    """What undo brings back: the earlier document, but dice and revealed secrets stay."""
    if earlier.game is None or present.game is None:
        return earlier
    game = replace(earlier.game, dice=present.game.dice, revealed=present.game.revealed)
    return replace(earlier, game=game)
