"""Words for what an edit lacked from the shelf."""

from collections.abc import Iterable

from skirmish_gui.places.needs import Lack, told_truly
from skirmish_gui.text.board.places import lacks_text
from skirmish_gui.ui.core.workspace import Workspace


def lacks_here(workspace: Workspace, lacks: Iterable[Lack]) -> str:
    elsewhere = {piece.kind for piece in workspace.pieces_elsewhere() if piece.owned}
    return lacks_text(told_truly(lacks, elsewhere), workspace.unit)
