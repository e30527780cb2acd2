"""What a frame of a replay or a demonstration draws over the table."""

from collections.abc import Iterator, Sequence

import shapely
from shapely.geometry.base import BaseGeometry

from skirmish_gui.drawing.markings import GOLD, name_spot
from skirmish_gui.model.basics.geometry import Point, middle_of, nearest_in, simple_parts
from skirmish_gui.model.basics.units import Unit
from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.board.region import Role
from skirmish_gui.model.board.table import Player
from skirmish_gui.model.document import Document
from skirmish_gui.model.play.scenario import Award
from skirmish_gui.rules.battle.battle_moves import battle_of
from skirmish_gui.rules.battle.hidden_markers import is_hidden
from skirmish_gui.rules.battle.prizes import Prize, prizes
from skirmish_gui.rules.dice import sight_limit
from skirmish_gui.rules.setup.stage import game_of
from skirmish_gui.text import tr
from skirmish_gui.text.board.regions import region_title
from skirmish_gui.text.play.awards import award_points
from skirmish_gui.text.slides.replay import Frame
from skirmish_gui.text.words.lengths import length
from skirmish_gui.text.words.names import badged_name, player_label
from skirmish_gui.ui.aids.sight import shade_from
from skirmish_gui.ui.canvas.marks import LABEL_INK, WHITE, Bubble, Mark, Overlay
from skirmish_gui.ui.core.workspace import Workspace
from skirmish_gui.ui.present.dealt_pieces import Pool
from skirmish_gui.ui.present.labels import CornerNote, PointTags

_LABEL_PIXELS = 15
_ABOVE_PRIZE, _BELOW_ZONE = -34, 14  # pixels
_RING_ROUND_AREA, _RING_ROUND_MARKER = 0.6, 1.8  # bases
_LARGE_SHARE = 0.2  # of the table: a prize this large is outlined, but not tinted


def _sight_marks(document: Document, eye: Point, unit: Unit) -> Iterator[Mark]:
    layout = document.layout
    limit = sight_limit(game_of(document), battle_of(document).turn)
    yield shade_from((layout, eye, limit))
    yield Overlay(shapely.Point(eye).buffer(layout.base), WHITE, 3)
    if limit:
        ring = shapely.Point(eye).buffer(limit, quad_segs=24).boundary
        yield Overlay(ring.intersection(layout.table.polygon), WHITE, 2.5, dashed=True)
        tip = nearest_in(ring, layout.table.centre) or eye
        yield Overlay(shapely.LineString([eye, tip]), WHITE, 2)
        yield Bubble(tip, length(limit, unit), LABEL_INK, pixels=_LABEL_PIXELS)


def _worth(document: Document, award: Award, prize: Prize) -> str:
    """It names the sides that can score the prize, unless all can."""
    game = game_of(document)
    only = game.scenario.side_named(award.by)
    sides = [p for p in game.sides if only in (None, p) and prize in prizes(document, award, p)]
    if not (sides and award.points):
        return ""
    worth = tr("{points} a turn") if award.each_turn else "{points}"
    if award.kind == "figures in":
        worth = tr("{points} a figure, each turn") if award.each_turn else tr("{points} a figure")
    worth = worth.format(points=award_points(award))
    if prize.marker is not None and is_hidden(document, prize.marker):
        worth = tr("{points}, if it is the real one").format(points=worth)
    if len(sides) == len(game.players):
        return worth
    return f"{', '.join(player_label(game, player) for player in sides)}: {worth}"


def _is_large(prize: Prize, layout: Layout) -> bool:
    return bool(prize.geometry.area > _LARGE_SHARE * layout.table.polygon.area)


def _prize_marks(document: Document) -> Iterator[Mark]:
    """A thing that several awards are for has one label. Of like things, only one has a number."""
    layout = document.layout
    labels: dict[Prize, dict[str, None]] = {}
    for award in game_of(document).scenario.scoring:
        for prize in prizes(document, award):
            labels.setdefault(prize, {})[_worth(document, award, prize)] = None
    for prize in labels:
        least = _RING_ROUND_AREA if prize.marker is None else _RING_ROUND_MARKER
        around = prize.geometry.buffer(max(prize.radius, least * layout.base))
        yield (
            Overlay(prize.geometry, GOLD, 2, dashed=True)
            if _is_large(prize, layout)
            else Overlay(around, GOLD, 4, 0.3)
        )
    told = set()
    for prize, worths in labels.items():
        worth = "\n★ ".join(filter(None, worths))
        text = f"★ {worth}" if worth and worth not in told else "★"
        told.add(worth)
        drop = 0 if _is_large(prize, layout) else _ABOVE_PRIZE
        yield Bubble(middle_of(prize.geometry), text, LABEL_INK, drop, _LABEL_PIXELS)


def _way_marks(document: Document, role: Role, colours: Sequence[str]) -> Iterator[Mark]:
    """An exit or an entry is a thin strip, which a room would not find by itself."""
    layout = document.layout
    for region in (each for each in layout.regions if each.role == role):
        colour = LABEL_INK if region.player is None else colours[region.player]
        area = layout.geometry(region)
        yield Overlay(area.buffer(_RING_ROUND_AREA * layout.base), colour, 4, 0.3)
        at = name_spot(region.shape, role, layout.table)  # over its name in small type
        yield Bubble(at, region_title(document, region), colour, pixels=_LABEL_PIXELS)


def _middle_by_the_band(document: Document, player: Player, zone: BaseGeometry) -> Point:
    """A zone may be in several parts, and its name belongs in the one where the figures are."""
    band = shapely.MultiPoint(list(battle_of(document).forces[player].tokens.values()))
    if band.is_empty:
        return middle_of(zone)
    return middle_of(min(simple_parts(zone), key=band.distance, default=zone))


def marks_of(frame: Frame, workspace: Workspace) -> Iterator[Mark]:
    document, colours = frame.document, workspace.theme.players
    layout, game = document.layout, game_of(document)
    if frame.pool:
        yield Pool(frame.pool, layout.table)
    if frame.eye:
        yield from _sight_marks(document, frame.eye, workspace.unit)
    for player, zone in layout.zones.items() if frame.names_zones else ():
        yield Overlay(zone, colours[player], 4, 0.2)
        name = badged_name(game, player)
        yield Bubble(
            _middle_by_the_band(document, player, zone),
            name,
            colours[player],
            _BELOW_ZONE,
            _LABEL_PIXELS,
        )
    if frame.names_entries:
        yield from _way_marks(document, "entry", colours)
    if frame.names_prizes:
        yield from _way_marks(document, "exit", colours)
        yield from _prize_marks(document)
    for at, name in frame.labels:
        yield Bubble(at, name, LABEL_INK, pixels=_LABEL_PIXELS)
    if frame.tags:
        yield PointTags(tuple((at, text, colours[player]) for at, text, player in frame.tags))
    if frame.is_example:
        yield CornerNote(tr("An illustration: who falls is made up"))
