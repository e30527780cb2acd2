"""How the cards of My terrain look, and where their parts lie."""

from typing import Literal, NamedTuple

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap

from skirmish_gui.drawing.fonts import font
from skirmish_gui.drawing.theme import Theme
from skirmish_gui.model.basics.units import Unit
from skirmish_gui.model.terrain.collection import OwnedPiece
from skirmish_gui.model.terrain.typical import TypicalSet
from skirmish_gui.text import tr
from skirmish_gui.text.words.lengths import by, number
from skirmish_gui.text.words.names import in_users_language
from skirmish_gui.ui.library.piece_picture import picture_of
from skirmish_gui.ui.widgets.style import mix

Card = OwnedPiece | TypicalSet
Part = Literal["tick", "size", "fewer", "count", "more", "picture"]

PIECE_CARD, SET_CARD = QSize(148, 164), QSize(212, 172)  # at their narrowest
HEADING_HEIGHT = 30
_GAP, _LINE, _BUTTON = 3, 17, 26


class CardState(NamedTuple):
    quantity: int
    picture: QPixmap | None  # None until it has been made
    is_selected: bool
    has_focus: bool
    pointed_at: Part | None


def name_of(card: Card) -> str:
    return in_users_language(card.name)


def size_text(card: Card, unit: Unit) -> str:
    if isinstance(card, TypicalSet):
        return tr("%n piece(s)", None, sum(card.counts.values()))
    if card.section and card.shape == "bend":
        return f"{by(*card.sides, unit)}, {number(card.section.angle)}°"
    return by(*card.sides, unit)


def parts_of(cell: QRect) -> dict[Part, QRect]:
    """Where two overlap, the first is on top."""
    inner = cell.adjusted(_GAP + 4, _GAP + 4, -_GAP - 4, -_GAP - 4)
    left, width = inner.left(), inner.width()
    buttons_top = inner.bottom() + 1 - _BUTTON
    size_top = buttons_top - _LINE - 2
    count = QRect(inner.center().x() - 23, buttons_top, 48, _BUTTON)
    return {
        "tick": QRect(left, inner.top(), _BUTTON, _BUTTON),
        "size": QRect(left, size_top, width, _LINE),
        "fewer": QRect(count.left() - 36, buttons_top, 36, _BUTTON),
        "count": count,
        "more": QRect(count.right() + 1, buttons_top, 36, _BUTTON),
        "picture": QRect(left, inner.top(), width, size_top - _LINE - 3 - inner.top()),
    }


def card_picture(card: Card, theme: Theme, ratio: float) -> QPixmap:
    """It fits the card at its narrowest, so that it need not be made again for a wider one."""
    if isinstance(card, TypicalSet):
        pieces, least = card.laid_out(), SET_CARD
    else:
        art_seed = sum(map(ord, card.name))  # so that neighbours of one kind differ
        pieces, least = (card.as_piece(1, art_seed),), PIECE_CARD
    room = parts_of(QRect(QPoint(), least))["picture"].size() - QSize(_BUTTON, 0)  # for the tick
    return picture_of(pieces, theme, room, ratio)


def _write(painter: QPainter, box: QRect, text: str, colour: str) -> None:
    shown = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, box.width())
    painter.setPen(QColor(colour))
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextSingleLine, shown)


def _paint_box(painter: QPainter, box: QRect, fill: str, edge: str, width: float = 1) -> None:
    painter.setPen(QPen(QColor(edge), width))
    painter.setBrush(QColor(fill))
    radius = min(8, box.height() / 4)
    painter.drawRoundedRect(QRectF(box).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius)


def paint_heading(painter: QPainter, cell: QRect, text: str, theme: Theme) -> None:
    painter.setFont(font(11, bold=True))
    painter.setPen(QColor(theme.muted))
    corner = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignBottom
    painter.drawText(cell.adjusted(_GAP + 2, 0, 0, -3), corner, text.upper())


def _paint_tick(painter: QPainter, area: QRect, state: CardState, theme: Theme) -> None:
    box = area.adjusted(4, 4, -5, -5)
    edge = theme.ink if state.pointed_at == "tick" else theme.muted
    if not state.quantity:
        _paint_box(painter, box, theme.panel, edge)
        return
    _paint_box(painter, box, theme.players[1], theme.players[1])
    painter.setPen(QPen(QColor("white"), 2, c=Qt.PenCapStyle.RoundCap))
    corner = QPointF(box.topLeft())
    painter.drawPolyline([corner + QPointF(*at) for at in ((4.5, 9), (7.5, 12), (12.5, 5.5))])


def _paint_count(
    painter: QPainter, parts: dict[Part, QRect], state: CardState, theme: Theme
) -> None:
    faded = mix(theme.muted, theme.card, 0.45)
    signs: dict[Part, str] = {"fewer": "−", "count": str(state.quantity), "more": "+"}
    for part, sign in signs.items():
        if state.pointed_at == part:
            _paint_box(painter, parts[part], theme.panel, theme.muted)
        elif part == "more" or (part == "fewer" and state.quantity):
            _paint_box(painter, parts[part], theme.panel, theme.border)
        painter.setFont(font(14, bold=part == "count" and state.quantity > 0))
        _write(painter, parts[part], sign, theme.ink if state.quantity or sign == "+" else faded)


def paint_card(
    painter: QPainter, cell: QRect, card: Card, state: CardState, theme: Theme, unit: Unit
) -> None:
    """What is owned stands on the table's ground. What is not has none, and is paler."""
    parts, blue = parts_of(cell), theme.player_text[1]
    frame = cell.adjusted(_GAP, _GAP, -_GAP, -_GAP)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    fill = mix(theme.card, blue, 0.12) if state.is_selected else theme.card
    if state.is_selected:
        _paint_box(painter, frame, fill, blue, 2.5 if state.has_focus else 1.5)
    else:
        is_at_hand = state.has_focus or state.pointed_at
        _paint_box(painter, frame, fill, theme.muted if is_at_hand else theme.border)
    if state.quantity:
        _paint_box(painter, parts["picture"], theme.ground, theme.ground)
    if state.picture:
        box = QRectF(QPointF(), state.picture.deviceIndependentSize())
        box.moveCenter(QRectF(parts["picture"]).center())
        painter.setOpacity(1 if state.quantity or state.pointed_at else 0.88)
        painter.drawPixmap(box.topLeft().toPoint(), state.picture)
        painter.setOpacity(1)
    _paint_tick(painter, parts["tick"], state, theme)
    painter.setFont(font(12, bold=True))
    if painter.fontMetrics().horizontalAdvance(name_of(card)) > parts["size"].width():
        painter.setFont(font(11))
    _write(painter, parts["size"].translated(0, -_LINE), name_of(card), theme.ink)
    is_link = isinstance(card, OwnedPiece)
    face = font(12)
    face.setUnderline(is_link and state.pointed_at == "size")
    painter.setFont(face)
    _write(painter, parts["size"], size_text(card, unit), blue if is_link else theme.muted)
    _paint_count(painter, parts, state, theme)
