"""What lies wholly off the table, and so takes no part in the game."""

from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.text import tr
from skirmish_gui.text.words.names import listing, marker_name, piece_name, shortened

_MOST_NAMED = 5


def pieces_off_table(layout: Layout) -> list[Piece]:
    return [piece for piece in layout.pieces if not piece.polygon.intersects(layout.table.polygon)]


def off_table_note(layout: Layout) -> str:
    """Names the markers and pieces that are off the table. It is empty if there are none."""
    names = [
        marker_name(layout, index)
        for index, marker in enumerate(layout.markers)
        if not layout.table.holds(marker.position)
    ]
    names += map(piece_name, pieces_off_table(layout))
    if not names:
        return ""
    named = [shortened(name) for name in names[:_MOST_NAMED]]
    if len(names) > _MOST_NAMED:
        named.append(tr("{count} more").format(count=len(names) - _MOST_NAMED))
    return tr("Off the table, so neither played nor scored: {things}.").format(
        things=listing(named)
    )
