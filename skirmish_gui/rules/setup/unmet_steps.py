"""Lists what a finished table no longer gives its scenario, after changes by hand."""

from collections.abc import Iterator

import shapely
from msgspec.structs import replace

from skirmish_gui.model.basics.faults import Fault, Inches, Numbered
from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.board.table import Player
from skirmish_gui.model.document import Document
from skirmish_gui.model.play.scenario import IMPASSABLE
from skirmish_gui.model.terrain.kinds import POOLS, WATERCOURSES
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.rules.faults import Rule
from skirmish_gui.rules.setup.distances import (
    Limit,
    is_impassable_landmark,
    limit_faults,
    limits_of,
    step_piece_faults,
)
from skirmish_gui.rules.setup.missing import missing_things
from skirmish_gui.rules.setup.one_in_each import vacancy_limits
from skirmish_gui.rules.setup.stage import game_of, stage_of
from skirmish_gui.rules.terrain.impassable import impassable_pieces
from skirmish_gui.rules.terrain.runs import AT_THE_EDGE


def _limits(
    document: Document, others: Layout, index: int, player: Player | None
) -> tuple[Limit, ...]:
    """Give a step's distances for one of its things, from a layout that has all but that one."""
    game = game_of(document)
    step = game.scenario.steps[index]
    # To be near its own kind, each had only to be near one that was put before it.
    within = {name: distance for name, distance in step.within.items() if name != step.id}
    # Nor could it be near impassable terrain that came only after it.
    earlier = (each for each in impassable_pieces(others) if (each.step or 0) < index)
    if is_impassable_landmark(IMPASSABLE, game.scenario) and not any(earlier):
        within.pop(IMPASSABLE, None)
    steps = list(game.scenario.steps)
    steps[index] = replace(step, within=within)
    scenario = replace(game.scenario, steps=tuple(steps))
    limits = limits_of(others, scenario, index, stage_of(game).homes, player)
    if step.put == "terrain" and index in game.skipped_steps:
        return limits  # A place has its own number of pieces.
    return limits + vacancy_limits(others, game, index, player)


def _piece_faults(document: Document, index: int) -> Iterator[Fault]:
    """Nobody knows any more whose a piece was, so it need keep only one side's distances."""
    game, layout = game_of(document), document.layout
    step = game.scenario.steps[index]
    players = game.possible_placers(step)
    by_side: list[tuple[Limit, ...]] = []
    for piece in (piece for piece in layout.pieces if piece.step == index):
        if step.with_own_traits(piece) != piece:
            yield Fault(Rule.WRONG_TRAITS, piece=piece)
        if not by_side or step.one_in or {step.id, IMPASSABLE} & {*step.landmarks}:
            others = layout.without(piece.id)
            by_side = [_limits(document, others, index, player) for player in players]
        yield from min(
            (list(step_piece_faults(step, limits, piece, layout)) for limits in by_side), key=len
        )


def _shortfalls(document: Document, index: int) -> Iterator[Fault]:
    """Rigid sections do not grow with a table that is made larger."""
    layout = document.layout
    pieces = [piece for piece in layout.pieces if piece.step == index]
    for edge in game_of(document).scenario.steps[index].across or ():
        gaps = {piece: layout.table.border(edge).distance(piece.polygon) for piece in pieces}
        nearest = min(gaps, key=gaps.__getitem__, default=None)
        if nearest and gaps[nearest] > AT_THE_EDGE * layout.table.scale:
            yield Fault(Rule.NOT_ACROSS, piece=nearest, length=Inches(gaps[nearest]))


def _water_under(document: Document, at: shapely.Point) -> Piece | None:
    """The book lets a pond lie anywhere, and a scenario may mean its own water to hold a marker."""
    layout = document.layout
    top = next((each for each in reversed(layout.pieces) if each.polygon.contains(at)), None)
    if top is None or top.kind not in WATERCOURSES + POOLS or layout.terrain == "book":
        return None
    return None if top.step in game_of(document).scenario.steps_that_put("piece") else top


def _marker_faults(document: Document, number: int, index: int) -> Iterator[Fault]:
    markers = document.layout.markers
    marker = markers[number]
    others = replace(document.layout, markers=markers[:number] + markers[number + 1 :])
    at = shapely.Point(marker.position)
    named = Numbered(marker, number + 1) if others.markers else marker
    yield from limit_faults(_limits(document, others, index, marker.player), named, at, at)
    if water := _water_under(document, at):
        yield Fault(Rule.IN_THE_WATER, thing=named, piece=water)


def unmet_steps(document: Document) -> Iterator[Fault]:
    layout = document.layout
    yield from missing_things(document)
    for number, marker in enumerate(layout.markers):
        if marker.step is not None:
            yield from _marker_faults(document, number, marker.step)
    for index in game_of(document).scenario.steps_that_put("piece", "terrain"):
        yield from _piece_faults(document, index)
        yield from _shortfalls(document, index)
