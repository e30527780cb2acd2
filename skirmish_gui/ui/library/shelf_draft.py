"""The shelf while it is being edited, with the typical pieces that can be added to it."""

from collections.abc import Iterable, Mapping

from msgspec.structs import astuple, replace
from PySide6.QtCore import QObject, Signal

from skirmish_gui.model.basics.faults import Fault, Refusal
from skirmish_gui.model.terrain.collection import MAX_QUANTITY, Collection, OwnedPiece, unused_name
from skirmish_gui.model.terrain.typical import TYPICAL_PIECES, TypicalSet
from skirmish_gui.rules.terrain.editing import EditRule
from skirmish_gui.text.words.names import in_users_language, kind_name

_TYPICAL_KEYS = {name: key for key, each in TYPICAL_PIECES.items() for name in astuple(each.name)}


def _with_unique_names(pieces: Iterable[OwnedPiece]) -> Collection:
    """Entries are told apart by name, but a recovered edit may have had two of one name."""
    named: dict[str, OwnedPiece] = {}
    for owned in pieces:
        name = unused_name(owned.name or kind_name(owned.kind), named)
        named[name] = owned if name == owned.name else replace(owned, name=name)
    return tuple(named.values())


class ShelfDraft(QObject):
    """An entry is a piece of the shelf or an offer, which is a typical piece that it lacks.

    An offer has a quantity of 0, and joins the shelf as soon as anything about it is changed.
    """

    changed = Signal()
    renamed = Signal(str, str)  # the old name and the new, just before `changed`

    def __init__(self, pieces: Collection, *, with_offers: bool = True) -> None:
        super().__init__()
        self._offers = {
            key: replace(typical.owned(quantity=0), name=in_users_language(typical.name))
            for key, typical in TYPICAL_PIECES.items()
            if with_offers
        }
        self.unnamed: set[str] = set()
        self._earlier: list[Collection] = []
        self._later: list[Collection] = []
        self._show(_with_unique_names(pieces))

    def _show(self, pieces: Collection) -> None:
        self.pieces = pieces
        owned = {_TYPICAL_KEYS[each.name]: each for each in pieces if each.name in _TYPICAL_KEYS}
        self._typical = self._offers | owned
        typical = {each.name: each for each in self._typical.values()}
        # The user's own come first. A typical piece keeps its place when it is ticked.
        self.entries = {each.name: each for each in pieces if each.name not in typical} | typical
        self.changed.emit()

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    def become(self, pieces: Iterable[OwnedPiece]) -> None:
        """Make one step of undo, if anything changes."""
        if (shelf := _with_unique_names(pieces)) != self.pieces:
            self._earlier.append(self.pieces)
            self._later.clear()
            self._show(shelf)

    def start_from(self, pieces: Collection) -> None:
        """Forget the earlier steps, since undoing them would drop another window's changes."""
        self._earlier.clear()
        self._later.clear()
        self._show(_with_unique_names(pieces))

    def undo(self) -> None:
        if self._earlier:
            self._later.append(self.pieces)
            self._show(self._earlier.pop())

    def redo(self) -> None:
        if self._later:
            self._earlier.append(self.pieces)
            self._show(self._later.pop())

    def _changed_by(self, changes: Mapping[str, OwnedPiece]) -> list[OwnedPiece]:
        shelf = {owned.name: owned for owned in self.pieces}
        for name, new in changes.items():
            if new == self._offers.get(_TYPICAL_KEYS.get(new.name, "")):
                shelf.pop(name, None)  # It holds nothing that the user entered.
            else:
                shelf[name] = new
        return list(shelf.values())

    def change(self, changes: Iterable[OwnedPiece]) -> None:
        """Put each in place of the entry of its name."""
        self.become(self._changed_by({new.name: new for new in changes}))

    def rename(self, name: str, new: OwnedPiece) -> None:
        """Put it in place of an entry that may have had another name. Raises Refusal."""
        if not new.name:
            raise Refusal(Fault(EditRule.NAME_NEEDED, name=name))
        if new.name != name and any(owned.name == new.name for owned in self.pieces):
            raise Refusal(Fault(EditRule.NAME_TAKEN, name=new.name))
        self.unnamed.discard(name)
        self.renamed.emit(name, new.name)
        self.become(self._changed_by({name: new}))

    def name_for_now(self, kind: str) -> str:
        """Give a name such as "House 2" to an entry that the user has yet to name."""
        name = unused_name(kind_name(kind), {*self.entries, *self.unnamed})
        self.unnamed.add(name)
        return name

    def add(self, pieces: Iterable[OwnedPiece]) -> list[str]:
        """Give their names, which are numbered if the shelf has them already."""
        before = len(self.pieces)
        self.become([*self.pieces, *pieces])
        return [owned.name for owned in self.pieces[before:]]

    def duplicate(self, names: Iterable[str]) -> list[str]:
        """Give the names of the copies."""
        copies = (
            replace(owned, name=unused_name(owned.name, self.entries), quantity=owned.quantity or 1)
            for owned in map(self.entries.__getitem__, names)
        )
        return self.add(copies)

    def remove(self, names: Iterable[str]) -> None:
        gone = set(names)
        self.become(owned for owned in self.pieces if owned.name not in gone)

    def count_of(self, card: OwnedPiece | TypicalSet) -> int:
        """A set is counted only as often as the shelf holds the whole of it."""
        if isinstance(card, OwnedPiece):
            return card.quantity
        return min(self._typical[key].quantity // count for key, count in card.counts.items())

    def set_counts(self, counts: Iterable[tuple[OwnedPiece | TypicalSet, int]]) -> None:
        quantities: dict[str, int] = {}
        for card, count in counts:
            if isinstance(card, OwnedPiece):
                quantities[card.name] = count
                continue
            more = max(0, count) - self.count_of(card)
            for key, each in card.counts.items():
                owned = self._typical[key]
                quantities[owned.name] = owned.quantity + more * each
        self.change(
            replace(self.entries[name], quantity=min(max(0, quantity), MAX_QUANTITY))
            for name, quantity in quantities.items()
        )
