"""What printed tables ask of the collection that they were dealt from."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct

from skirmish_gui.model.document import Document
from skirmish_gui.model.game import Substitution
from skirmish_gui.rules.setup.stage import stage_of
from skirmish_gui.text.conditions import substitution_note


class Stock(Struct, frozen=True):
    owned: int
    needed: int

    @property
    def short(self) -> int:
        return max(0, self.needed - self.owned)


def stock_of(documents: Sequence[Document]) -> dict[str, Stock]:
    """By name, for the pieces in use that some game's shelf lists.

    On a club night each game holds only what the earlier ones left, so the fullest shelf counts.
    """
    owned: Counter[str] = Counter()
    for document in documents:
        if document.game and document.game.shelf:
            owned |= Counter({line.name: line.quantity for line in document.game.shelf})
    needed = Counter(piece.owned for document in documents for piece in document.layout.pieces)
    return {name: Stock(owned[name], needed[name]) for name in sorted(owned) if needed[name]}


def stand_ins(document: Document) -> list[Substitution]:
    """Without those that have been set aside or exchanged."""
    game = document.game
    if game is None or not game.substitutions:
        return []
    in_use = document.layout.by_id.keys() | stage_of(game).pool.keys()
    return [made for made in game.substitutions if made.piece in in_use]


def stand_in_notes(document: Document) -> list[str]:
    """A sentence for each stand-in. Those that would read the same are counted."""
    game = document.game
    notes = Counter(substitution_note(game, made) for made in stand_ins(document) if game)
    return [f"{count} × {note}" if count > 1 else note for note, count in notes.items()]
