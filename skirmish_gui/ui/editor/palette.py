"""What can be added to a table: any kind, a drawn line, or a piece from the shelf."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from random import Random

from PySide6.QtWidgets import QLayout, QWidget

from skirmish_gui.model.basics.faults import Refusal
from skirmish_gui.model.document import Document
from skirmish_gui.model.terrain.collection import Collection, OwnedPiece
from skirmish_gui.model.terrain.kinds import KINDS, Size
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.model.terrain.typical import KIND_GROUPS
from skirmish_gui.rules.setup.new_game import fresh_seed
from skirmish_gui.rules.setup.requests import is_built_from_shelf
from skirmish_gui.rules.terrain.editing import LINE_WIDTHS, size_fault
from skirmish_gui.rules.terrain.random_pieces import ART_SEEDS, generate_piece
from skirmish_gui.text import tr
from skirmish_gui.text.words.lengths import by
from skirmish_gui.text.words.names import kind_name, size_name
from skirmish_gui.ui.core.workspace import Workspace
from skirmish_gui.ui.widgets.basic import (
    Button,
    CachedPart,
    Label,
    column,
    form,
    framed,
    grid,
    heading,
    scrolling,
)
from skirmish_gui.ui.widgets.fields import Segments
from skirmish_gui.ui.widgets.length_fields import LengthEntry
from skirmish_gui.ui.widgets.tile import Tile, piece_picture

_MOST_TILES = 200  # of a huge collection; the rest can still be dealt
# Like kinds stand together, as in My terrain.
_KINDS_IN_ORDER = dict.fromkeys([*(kind for group in KIND_GROUPS for kind in group.kinds), *KINDS])


class Palette(QWidget):
    def __init__(
        self,
        workspace: Workspace,
        take: Callable[[Piece], bool],
        draw: Callable[[str, float], None],
        marking_out: QWidget,
    ) -> None:
        super().__init__()
        self._workspace, self._take, self._draw = workspace, take, draw
        self._rng = Random(fresh_seed())
        self._widths = dict(LINE_WIDTHS)  # before the table's scale
        self._drawing: str | None = None
        self._size = Segments[Size]({size: size_name(size) for size in ("small", "large")}, "small")
        self.line_buttons = {
            kind: Button(kind_name(kind), partial(self._begin_line, kind)) for kind in LINE_WIDTHS
        }
        for button in self.line_buttons.values():
            button.setCheckable(True)
        self._line_help, self._shelf = CachedPart(), CachedPart()
        self.collection: Collection = ()
        self.from_shelf = Segments({False: tr("Any kind"), True: tr("My terrain")}, False)
        self.from_shelf.picked.connect(self._show_source)
        self.from_shelf.picked.connect(lambda: workspace.scene.cancel_gesture())
        self._any_kind = framed(
            column(
                heading(tr("Drag onto the table")),
                self._size,
                grid(map(self._kind_tile, _KINDS_IN_ORDER), 3, spacing=5),
                spacing=5,
            )
        )
        self._own = framed(column(self._shelf))
        lines = column(
            heading(tr("Draw as a line")),
            grid(self.line_buttons.values(), 3, spacing=5),
            self._line_help,
            spacing=5,
        )
        parts = marking_out, self.from_shelf, lines, self._any_kind, self._own
        self.setLayout(column(scrolling(column(*parts, None, margin=12))))
        self._line_help.hide()
        workspace.user_data_changed.connect(self.reload)

    @property
    def _scale(self) -> float:
        return self._workspace.document.layout.table.scale

    def _show_source(self) -> None:
        self._any_kind.setHidden(self.from_shelf.value())
        self._own.setVisible(self.from_shelf.value())

    def reload(self) -> None:
        old = self.collection
        self.collection = self._workspace.recall(self._workspace.user_data.collection)
        if old != self.collection:
            self.from_shelf.set_value(bool(self.collection))
        self._show_source()
        self.refresh()

    def suit(self, document: Document) -> None:
        """Offer the user's own pieces, unless the table is made of others."""
        layout = document.layout
        if layout.fills_in:
            is_own = is_built_from_shelf(document)
        else:
            is_own = layout.has_owned_pieces or not layout.pieces
        self.from_shelf.set_value(is_own and bool(self.collection))
        self._show_source()

    def used(self) -> Counter[str]:
        """Count the owned pieces on this table, and on a club night's others."""
        pieces = *self._workspace.document.layout.pieces, *self._workspace.pieces_elsewhere()
        return Counter(piece.owned for piece in pieces if piece.owned)

    def refresh(self) -> None:
        used = self.used()
        self._shelf.show_for(
            (self.collection, used, self._workspace.unit), lambda: self._shelf_tiles(used)
        )

    def _kind_tile(self, kind: str) -> Tile:
        def take() -> bool:
            return self._take(generate_piece(kind, self._size.value(), self._rng, 0, self._scale))

        picture = piece_picture(generate_piece(kind, "small", Random(3), 0))
        tile = Tile(self._workspace, picture, [kind_name(kind)], take, picture_height=34)
        tile.setObjectName(f"kind-{kind}")
        return tile

    def _owned_tile(self, owned: OwnedPiece, left: int) -> Tile:
        def take() -> bool:
            return self._take(owned.as_piece(0, self._rng.randrange(ART_SEEDS)))

        count = (
            tr("{count} left").format(count=left)
            if left >= 0
            else tr("{count} too many").format(count=-left)
        )
        lines = [owned.name, by(*owned.sides, self._workspace.unit)]
        tile = Tile(
            self._workspace,
            piece_picture(owned.as_piece(0)),
            lines,
            take,
            badge=count,
            picture_height=44,
        )
        tile.alarm = left < 0
        return tile

    def _shelf_tiles(self, used: Counter[str]) -> QLayout:
        shelf = self.collection[:_MOST_TILES]
        tiles = [self._owned_tile(owned, owned.quantity - used[owned.name]) for owned in shelf]
        invitation = tr("Edit my terrain…") if tiles else tr("Enter the pieces that you own…")
        link = Button(
            invitation, lambda: self._workspace.command_requested.emit("collection"), "link"
        )
        return column(link, grid(tiles, 2, spacing=5), spacing=4)

    def _begin_line(self, kind: str) -> None:
        was_drawing = self._drawing
        self._workspace.scene.cancel_gesture()
        if kind != was_drawing:
            self._draw(kind, self._widths[kind] * self._scale)

    def _set_width(self, kind: str, width: float) -> None:
        if fault := size_fault(width):
            raise Refusal(fault)
        self._widths[kind] = width / self._scale
        self._draw(kind, width)

    def show_drawing(self, kind: str | None) -> None:
        self._drawing = kind
        for name, button in self.line_buttons.items():
            button.setChecked(name == kind)

        def build() -> QLayout | None:
            if kind is None:
                return None
            how = Label(tr("Drag a stroke, or click each bend and double-click the end."), "muted")
            if self.from_shelf.value():
                return column(how)
            width = LengthEntry(
                self._widths[kind] * self._scale, self._workspace.unit
            ).when_entered(partial(self._set_width, kind))
            return column(form((tr("Width"), width)), how)

        self._line_help.show_for((kind, self.from_shelf.value()), build)
