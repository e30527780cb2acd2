"""The one frozen value that every view draws and undo keeps."""

from msgspec import Struct

from skirmish_gui.model.battle import Battle
from skirmish_gui.model.game import Game
from skirmish_gui.model.layout import Layout


class Document(Struct, frozen=True):
    """Public by construction: it has no field for secrets. With no game it is a free layout."""

    layout: Layout
    game: Game | None = None
    battle: Battle | None = None
