"""Lets what is on a table already stand for the steps of a scenario."""

from collections.abc import Iterator

import shapely
from msgspec.structs import replace

from skirmish_gui.model.basics.geometry import TOLERANCE
from skirmish_gui.model.basics.text import with_capital
from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.board.region import Region
from skirmish_gui.model.board.table import Compass, homes_of
from skirmish_gui.model.play.game import Game
from skirmish_gui.model.play.scenario import Scenario
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.rules.dice import total_of, total_range
from skirmish_gui.rules.setup.distances import (
    limit_faults,
    limits_of,
    step_piece_faults,
    things_put,
)


def without_steps(layout: Layout) -> Layout:
    """Return the same table, with nothing on it tied to the steps of a scenario."""
    return replace(
        layout,
        pieces=tuple(replace(each, step=None) for each in layout.pieces),
        regions=tuple(replace(each, step=None) for each in layout.regions if not each.is_on_offer),
        markers=tuple(replace(each, step=None) for each in layout.markers),
    )


def nearest_homes(layout: Layout) -> tuple[Compass, ...]:
    """For each side with a zone, give a home of its own that the zone lies towards."""
    table = layout.table
    own = {each.home for each in layout.regions if each.role == "zone" and each.player is not None}
    free = homes_of("corners" if own <= set(homes_of("corners")) else "edges")
    homes = []
    for zone in layout.zones.values():
        home = min(free, key=lambda home: zone.centroid.distance(shapely.Point(table.anchor(home))))
        free.remove(home)
        homes.append(home)
    return tuple(homes)


def _apart(pieces: list[Piece], gap: float) -> list[Piece]:
    """Leave out those that are too near another, as the sections of one wall are."""
    return [
        piece
        for piece in pieces
        if not any(
            each is not piece and each.polygon.dwithin(piece.polygon, gap) for each in pieces
        )
    ]


def _with_pieces_adopted(layout: Layout, game: Game, index: int) -> Layout:
    """The step takes pieces of its kind that were meant for it, or enough that stand as it asks."""
    step, count = game.scenario.steps[index], total_of(game, index)
    limits = limits_of(layout, game.scenario, index, {}, None)
    edges = [layout.table.border(edge) for edge in step.across or ()]

    def remoteness(piece: Piece) -> float:
        spots = [limit.geometry for limit in limits if limit.within]
        if step.exactly:
            spots = [step.exactly.polygon.centroid]
        return sum(spot.distance(piece.polygon.centroid) for spot in spots)

    def stands_as_asked(piece: Piece) -> bool:
        reaches = all(edge.dwithin(piece.polygon, TOLERANCE) for edge in edges)
        return reaches and not any(step_piece_faults(step, limits, piece, layout))

    free = [
        piece for piece in layout.pieces if piece.step is None and piece.kind == step.piece_kind
    ]
    name = with_capital(step.name_on_table)
    chosen = [piece for piece in free if piece.locked or (name and piece.name == name)]
    if not chosen:
        suitable = list(filter(stands_as_asked, free))
        if gap := step.beyond.get(step.id):
            suitable = _apart(suitable, gap)
        chosen = suitable if len(suitable) >= count else []
    nearest = sorted(chosen, key=remoteness)[:count]
    return layout.with_pieces(*(replace(piece, step=index, composed=False) for piece in nearest))


def _with_markers_adopted(layout: Layout, game: Game, index: int) -> Layout:
    """The step takes markers that have its name, or else any, if there are enough of them."""
    step = game.scenario.steps[index]
    least, most = total_range(game, index)
    limits = limits_of(layout, game.scenario, index, {}, None)
    free = {number: each for number, each in enumerate(layout.markers) if each.step is None}

    def is_astray(number: int) -> bool:
        at = shapely.Point(free[number].position)
        return any(limit_faults(limits, free[number], at, at))

    names = [each.label or each.title for each in game.scenario.steps if each.put == "marker"]
    chosen = [number for number in free if free[number].name == (step.label or step.title)]
    others = [number for number in free if not free[number].name or free[number].name not in names]
    if not chosen and len(others) >= least:
        chosen = others
    markers = list(layout.markers)
    for number in sorted(chosen, key=is_astray)[:most]:
        markers[number] = replace(markers[number], step=index)
    return replace(layout, markers=tuple(markers))


def _adopted_region(region: Region, scenario: Scenario) -> Region:
    steps = scenario.steps_that_put(region.role)
    if region.step is not None or not steps:
        return region
    own = [i for i in steps if scenario.side_named(scenario.steps[i].by) in (None, region.player)]
    return replace(region, step=(own or steps)[0])


def adopted(layout: Layout, game: Game, *, has_terrain: bool) -> Layout:
    """Tie each loose thing on the table to the step that it can stand for."""
    scenario = game.scenario
    regions = (_adopted_region(region, scenario) for region in layout.regions)
    layout = replace(layout, regions=tuple(regions))
    for index in scenario.steps_that_put("piece", "marker"):
        if not any(things_put(layout, [index])):
            is_piece = scenario.steps[index].put == "piece"
            adopt = _with_pieces_adopted if is_piece else _with_markers_adopted
            layout = adopt(layout, game, index)
    for piece in layout.pieces:
        if piece.step in scenario.steps_that_put("piece"):
            layout = layout.with_pieces(scenario.steps[piece.step].with_own_traits(piece))
    terrain = next(iter(scenario.steps_that_put("terrain")), None) if has_terrain else None
    loose = (piece for piece in layout.pieces if piece.step is None)
    return layout.with_pieces(*(replace(piece, step=terrain) for piece in loose))


def steps_on_table(layout: Layout, scenario: Scenario, *, has_terrain: bool) -> Iterator[int]:
    """Give the steps that have nothing left to put, once the table's things are adopted."""
    roles = {region.role for region in layout.regions}
    for index, step in enumerate(scenario.steps):
        match step.put:
            case "terrain":
                is_there = has_terrain
            case "homes":
                is_there = bool(layout.zones)
            case "piece" | "marker":
                is_there = any(things_put(layout, [index]))
            case _:
                is_there = step.put in roles
        if is_there:
            yield index
