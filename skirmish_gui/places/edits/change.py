"""What one gesture did to a table's pieces."""

from functools import cached_property

from msgspec.structs import replace

from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.terrain.kinds import LINE_KINDS
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.rules.terrain.editing import moved_with


def lies_alike(first: Piece | None, second: Piece | None) -> bool:
    if first is None or second is None:
        return False
    return first is second or all(
        getattr(first, name) == getattr(second, name)
        for name in ("position", "angle", "kind", "outline")
    )


class Change:
    def __init__(self, before: Layout, after: Layout) -> None:
        self.before, self.after = before, after

    @cached_property
    def ids(self) -> set[int]:
        """Those of the pieces that came, went, moved or took another shape."""
        old, new = self.before.by_id, self.after.by_id
        return {each for each in old.keys() | new if not lies_alike(old.get(each), new.get(each))}

    @cached_property
    def put(self) -> list[Piece]:
        """The pieces that came or changed, as they are now."""
        return [piece for piece in self.after.pieces if piece.id in self.ids]

    def old(self, *kinds: str) -> list[Piece]:
        """Lists the changed pieces of some kinds as they were."""
        return [p for p in self.before.pieces if p.id in self.ids and p.kind in kinds]

    def new(self, *kinds: str) -> list[Piece]:
        return [piece for piece in self.put if piece.kind in kinds]

    def added(self, *kinds: str) -> list[Piece]:
        return [piece for piece in self.new(*kinds) if piece.id not in self.before.by_id]

    def carried(self, piece: Piece, host: Piece) -> Piece | None:
        """Moves a piece with one that it stood on or by, if that has moved and kept its shape."""
        now = self.after.by_id.get(host.id)
        return moved_with(piece, host, now) if now and now.outline == host.outline else None

    def with_paper_for_the_drawn(self) -> "Change":
        """On a topped-up table, what is put and is not owned is to be printed.

        A drawn line is left as it is, since it could not be reshaped as a section.
        """
        drawn = (piece for piece in self.put if not piece.is_rigid and piece.kind not in LINE_KINDS)
        after = self.after.with_pieces(*(replace(piece, paper=True) for piece in drawn))
        return Change(self.before, after)

    def as_the_users(self) -> Layout:
        """What the user has moved is theirs from then on."""
        moved = (piece for piece in self.put if piece.composed)
        return self.after.with_pieces(*(replace(piece, composed=False) for piece in moved))
