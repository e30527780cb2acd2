"""Takes a scenario's own river, bridge or house from the shelf, for any sort of terrain."""

import math
from collections.abc import Iterator

import shapely
from msgspec.structs import replace

from skirmish_gui.model.basics.geometry import middle_of
from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.play.game import Game
from skirmish_gui.model.play.scenario import TABLE_LANDMARKS, Step
from skirmish_gui.model.request import TableRequest
from skirmish_gui.model.terrain.collection import Collection, OwnedPiece
from skirmish_gui.model.terrain.kinds import FLOWING, KINDS, SIZE_LIMITS
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.model.terrain.sections import width_of
from skirmish_gui.places.courses import Way
from skirmish_gui.places.site import Pose, Site
from skirmish_gui.places.standing import laid_along, lengthwise
from skirmish_gui.places.ways import lay_sections_across
from skirmish_gui.rules.dice import seeded_random, total_of
from skirmish_gui.rules.setup.dealing import left_after
from skirmish_gui.rules.setup.distances import allowed_area, limit_faults, limits_of
from skirmish_gui.rules.setup.new_game import layout_before_terrain, new_game
from skirmish_gui.rules.setup.stage import game_of
from skirmish_gui.rules.setup.step_pieces import line_width
from skirmish_gui.rules.terrain.random_pieces import ART_SEEDS
from skirmish_gui.rules.terrain.runs import AT_THE_EDGE

# An owned piece stands in for one of a given size if each side is within these shares of it.
_LIKE_A_SIZE = 0.55, 1.5
_LIKE_AN_OUTLINE = 0.7, 1.15  # which has its neighbours close by
_LIKE_A_THICKNESS = 1.0  # inches by which the sides of small things may differ in any case
_STAND_IN_MISFIT = 0.25


def _with_run(layout: Layout, game: Game, index: int, shelf: Collection) -> Layout:
    """Adds the sections for a step that runs across, if it waits for no choice by the players."""
    step, table = game.scenario.steps[index], layout.table
    laid = {game.scenario.steps[each.step].id for each in layout.pieces if each.step is not None}
    is_settled = all(name in TABLE_LANDMARKS or name in laid for name in step.landmarks)
    limits = limits_of(layout, game.scenario, index, {}, None)
    area = allowed_area(table, limits)
    if not (is_settled and step.across and not step.when and total_of(game, index) == 1):
        return layout
    edges = [table.border(edge) for edge in step.across]

    def will_do(run: list[Piece]) -> bool:
        body = shapely.union_all([piece.polygon for piece in run])
        reaches = all(edge.dwithin(body, AT_THE_EDGE * table.scale) for edge in edges)
        return reaches and not any(limit_faults(limits, step, body, body))

    first, last = (complex(*table.anchor(edge)) for edge in step.across)
    middle = table.centre if area.is_empty else middle_of(area)
    through = Pose(complex(*middle), (last - first) / abs(last - first))
    site = Site(layout, seeded_random(game.seed, "run", index), shelf)
    run = lay_sections_across(site, Way(step.kind, width=0), through, will_do)
    # The sections are the scenario's, and so must not give way when a table is filled in.
    own = (replace(piece, step=index, composed=False) for piece in run if piece.kind in FLOWING)
    return layout.with_pieces(*run).with_pieces(*own)


def _water_width(layout: Layout, game: Game, step: Step) -> float:
    """Gives the width of the widest water that a step's bridge or ford must span."""
    widths = [0.0]
    for index, other in enumerate(game.scenario.steps):
        if KINDS[step.kind].crosses_water and other.across and step.within.get(other.id) == 0:
            laid = [width_of(piece) for piece in layout.pieces if piece.step == index]
            widths += laid or [line_width(other, layout.table)]
    return max(widths)


def _misfit(owned: OwnedPiece, step: Step, scale: float) -> float:
    """It is infinite for a piece that is too unlike what the step asks for."""
    exact = step.exactly and (step.exactly.footprint.length, step.exactly.footprint.width)
    size = exact or step.size
    kind = step.exactly.kind if step.exactly else step.kind
    misfit = _STAND_IN_MISFIT * (owned.kind != kind)
    if owned.section:  # a bend or a corner
        return math.inf
    if not size:
        return misfit + abs(math.log(owned.sides[0] / (SIZE_LIMITS["small"] * scale)))
    least, most = _LIKE_AN_OUTLINE if exact else _LIKE_A_SIZE
    for side, wanted in zip(owned.sides, sorted(size, reverse=True), strict=True):
        if not least <= side / wanted <= most and abs(side - wanted) > _LIKE_A_THICKNESS * scale:
            return math.inf
        misfit += abs(math.log(side / wanted))
    return misfit


def _pieces_for(layout: Layout, game: Game, index: int, shelf: Collection) -> Iterator[Piece]:
    step, scale = game.scenario.steps[index], layout.table.scale
    exact = step.exactly
    kind = exact.kind if exact else step.kind
    if exact and (exact.line or exact.holes):
        return
    least_length = 0 if exact else _water_width(layout, game, step)
    alike = (each for each in shelf if each.kind in (kind, *KINDS[kind].stand_ins))
    misfits = {each: _misfit(each, step, scale) for each in alike if each.sides[0] >= least_length}
    ranked = sorted((each for each in misfits if misfits[each] < math.inf), key=misfits.__getitem__)
    total = total_of(game, index)
    rng = seeded_random(game.seed, "owned piece", index)
    for owned in [each for each in ranked for _ in range(min(each.quantity, total))][:total]:
        piece = replace(owned.as_piece(0, rng.randrange(ART_SEEDS), scale), step=index)
        if exact:
            piece = laid_along(piece, lengthwise(exact))
        yield piece


def with_owned_step_pieces(request: TableRequest) -> TableRequest:
    """Runs are laid at once. The other pieces are put when their steps come."""
    shelf, scenario = request.collection, request.scenario
    if not (shelf and scenario and scenario.steps_that_put("piece")):
        return request
    start = new_game(
        replace(request, collection=None, terrain="keep", around=layout_before_terrain(request))
    )
    game, layout = game_of(start), start.layout
    taken: list[Piece] = []
    for index in scenario.steps_that_put("piece"):
        step = game.scenario.steps[index]
        if index in game.skipped_steps:
            continue
        if step.across and step.kind in FLOWING:
            layout = _with_run(layout, game, index, left_after(shelf, taken))
        elif not step.across:
            taken += _pieces_for(layout, game, index, left_after(shelf, (*layout.pieces, *taken)))
    around = request.around if layout is start.layout else layout
    return replace(request, around=around, step_pieces=tuple(taken))
