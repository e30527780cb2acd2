"""What a kit holds: the pieces that are not owned, the markers and, on request, the bands."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import chain, islice, repeat
from typing import NamedTuple

from msgspec.structs import replace

from skirmish_gui.drawing.markings import numbered_markers
from skirmish_gui.export.faults import ExportFault
from skirmish_gui.export.kit.models import is_flat, least_card, parts_of_piece
from skirmish_gui.export.kit.panels import Body
from skirmish_gui.export.kit.parts import Label, Part, letters, parts_of
from skirmish_gui.export.kit.shapes.figures import folded_figure
from skirmish_gui.export.kit.shapes.ground import counter
from skirmish_gui.export.kit.splitting import Room
from skirmish_gui.export.map.measurements import piece_numbers
from skirmish_gui.export.options import ExportOptions
from skirmish_gui.model.basics.faults import Fault, Refusal
from skirmish_gui.model.board.table import Player, Season
from skirmish_gui.model.document import Document
from skirmish_gui.model.play.battle import USUAL_BAND, Battle, Figure, Force
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.text import tr
from skirmish_gui.text.words.names import isolated, marker_name, piece_name, side_name


class Item(NamedTuple):
    """One thing to build. Its parts are made only once the kit is known not to be too large."""

    label: Label
    parts: Callable[[Room], list[Part]]
    season: Season = "spring"
    least_card: float = 0.0  # square millimetres


class NumberedPiece(NamedTuple):
    number: str  # as on its table's sheet. On a club night, 2.14 is piece 14 of table 2
    piece: Piece
    season: Season = "spring"

    @property
    def label(self) -> Label:
        return Label(self.number, piece_name(self.piece))

    @property
    def item(self) -> Item:
        parts = partial(parts_of_piece, self.piece)
        return Item(self.label, parts, self.season, least_card(self.piece))


def numbered_pieces(documents: Sequence[Document]) -> Iterator[NumberedPiece]:
    """Yield every piece, owned or not."""
    for table, document in enumerate(documents, start=1):
        prefix = f"{table}." if len(documents) > 1 else ""
        layout = document.layout
        for piece_id, number in piece_numbers(layout.pieces).items():
            yield NumberedPiece(f"{prefix}{number}", layout.by_id[piece_id], layout.table.season)


def _parts_of_body(make: Callable[[], Body], room: Room) -> list[Part]:
    return parts_of([make()], room, letters())


def _counters(document: Document) -> Iterator[Item]:
    layout = document.layout
    for index, (marker, number) in enumerate(numbered_markers(layout)):
        body = partial(counter, marker, number, layout.table)
        yield Item(Label("", marker_name(layout, index)), partial(_parts_of_body, body))


def _band(document: Document, player: Player) -> Sequence[Figure]:
    """A side with no roster gets the usual band, at its own size if that is known."""
    force = document.battle.forces[player] if document.battle else Force()
    usual = islice(chain(USUAL_BAND, repeat(Figure())), force.size or len(USUAL_BAND))
    return force.figures or [replace(figure, base=document.layout.base) for figure in usual]


def _figures(document: Document) -> Iterator[Item]:
    game = document.game
    for player in game.sides if game else range(len(Battle().forces)):
        side = side_name(game.scenario if game else None, player)
        for figure in _band(document, player):
            name = isolated(figure.name) or tr("Rank {rank}").format(rank=figure.rank)
            body = partial(folded_figure, figure, player)
            yield Item(Label("", f"{side}: {name}"), partial(_parts_of_body, body))


def pieces_to_print(documents: Sequence[Document], options: ExportOptions) -> list[NumberedPiece]:
    """Raises Refusal if a piece that is to be left out does not exist."""
    pieces = list(numbered_pieces(documents))
    if unknown := {*options.left_out} - {each.number for each in pieces}:
        raise Refusal(Fault(ExportFault.NO_SUCH_PIECE, number=min(unknown)))
    lacking = (each for each in pieces if not each.piece.owned)
    wanted = (each for each in lacking if each.number not in options.left_out)
    return [each for each in wanted if options.flat_ground or not is_flat(each.piece)]


def items_of(documents: Sequence[Document], options: ExportOptions) -> list[Item]:
    """Raises Refusal if a piece that is to be left out does not exist."""
    items = [each.item for each in pieces_to_print(documents, options)]
    for document in documents:
        if options.markers:
            items += _counters(document)
        if options.bands:
            items += _figures(document)
    return items
