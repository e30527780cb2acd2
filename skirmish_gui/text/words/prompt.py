"""What the card and the presenter's caption say."""

from msgspec import Struct

from skirmish_gui.model.board.table import Player


class Prompt(Struct, frozen=True):
    title: str
    body: str
    player: Player | None = None  # whose turn it is, if anyone's
