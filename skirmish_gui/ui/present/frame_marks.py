"""What a frame of a replay or a demonstration draws over the table."""

from collections.abc import Iterator

import shapely

from skirmish_gui.drawing.markings import GOLD
from skirmish_gui.model.basics.geometry import Point, middle_of, nearest_in
from skirmish_gui.model.basics.units import Unit
from skirmish_gui.model.document import Document
from skirmish_gui.model.play.scenario import Award
from skirmish_gui.rules.battle.battle_moves import battle_of
from skirmish_gui.rules.battle.prizes import Prize, prizes
from skirmish_gui.rules.dice import sight_limit
from skirmish_gui.rules.setup.stage import game_of
from skirmish_gui.text import tr
from skirmish_gui.text.play.battle import points
from skirmish_gui.text.slides.replay import Frame
from skirmish_gui.text.words.lengths import length
from skirmish_gui.text.words.names import PLAYER_MARKS, badged_name
from skirmish_gui.ui.aids.sight import shade_from
from skirmish_gui.ui.canvas.marks import WHITE, Bubble, Mark, Overlay
from skirmish_gui.ui.core.workspace import Workspace
from skirmish_gui.ui.present.dealt_pieces import Pool
from skirmish_gui.ui.present.labels import CornerNote, PointTags

_LABEL_INK = "#4a4436"
_LABEL_PIXELS = 15
_ABOVE_PRIZE, _BELOW_ZONE = -34, 14  # pixels
_LEAST_RING = 0.6  # bases, round a prize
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
        yield Bubble(tip, length(limit, unit), _LABEL_INK, pixels=_LABEL_PIXELS)


def _worth(document: Document, award: Award, prize: Prize) -> str:
    """It has the marks of the sides that can score the prize, unless all can."""
    game = game_of(document)
    worth = tr("{points} a turn") if award.each_turn else "{points}"
    if award.kind == "figures in":
        worth = tr("{points} a figure, each turn") if award.each_turn else tr("{points} a figure")
    worth = worth.format(points=points(award.points)) if award.points else ""
    only = game.scenario.side_named(award.by)
    sides = [p for p in game.sides if only in (None, p) and prize in prizes(document, award, p)]
    marks = "".join(PLAYER_MARKS[p] for p in sides) if len(sides) < len(game.players) else ""
    return " ".join(filter(None, [marks, worth])) if sides else ""


def _prize_marks(document: Document) -> Iterator[Mark]:
    """A thing that several awards are for has one label. Of like things, only one has a number."""
    layout = document.layout
    labels: dict[Prize, dict[str, None]] = {}
    for award in game_of(document).scenario.scoring:
        for prize in prizes(document, award):
            labels.setdefault(prize, {})[_worth(document, award, prize)] = None
    for prize in labels:
        is_large = prize.geometry.area > _LARGE_SHARE * layout.table.polygon.area
        around = prize.geometry.buffer(max(prize.radius, _LEAST_RING * layout.base))
        yield (
            Overlay(prize.geometry, GOLD, 2, dashed=True)
            if is_large
            else Overlay(around, GOLD, 4, 0.3)
        )
    told = set()
    for prize, worths in labels.items():
        worth = " · ".join(filter(None, worths))
        text = f"★ {worth}" if worth and worth not in told else "★"
        told.add(worth)
        yield Bubble(middle_of(prize.geometry), text, _LABEL_INK, _ABOVE_PRIZE, _LABEL_PIXELS)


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
        yield Bubble(middle_of(zone), name, colours[player], _BELOW_ZONE, _LABEL_PIXELS)
    if frame.names_prizes:
        yield from _prize_marks(document)
    if frame.tags:
        yield PointTags(tuple((at, text, colours[player]) for at, text, player in frame.tags))
    if frame.is_example:
        yield CornerNote(tr("An illustration: who falls is made up"))
