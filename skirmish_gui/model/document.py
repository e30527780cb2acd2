"""The one frozen value that every view draws and undo keeps."""

from msgspec import Struct

from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.play.battle import Battle
from skirmish_gui.model.play.game import Game
from skirmish_gui.model.request import Origin


class Document(Struct, frozen=True):
    """A table, and what has happened to it. It has no field for secrets, so it cannot leak any."""

    layout: Layout
    game: Game | None = None  # None: the table has no scenario
    battle: Battle | None = None
    origin: Origin | None = None  # if the program made its terrain
