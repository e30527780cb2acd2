"""Turns what is marked out on a table into a scenario."""

from collections.abc import Iterator, Sequence

import shapely
from msgspec.structs import replace
from shapely.geometry.base import BaseGeometry

from skirmish_gui.model.basics.geometry import corners, simple_parts, to_ring
from skirmish_gui.model.basics.text import Text, in_language
from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.board.region import Border, Circle, Region
from skirmish_gui.model.board.table import ZONE_DEPTHS
from skirmish_gui.model.play.scenario import HOME_LANDMARKS, TABLE_LANDMARKS, Award, Scenario, Step
from skirmish_gui.model.terrain.collection import unused_name

_MARKER_POINTS = 5


def _region_steps(layout: Layout, region: Region, by: str) -> Iterator[Step]:
    step = Step(put=region.role, name=region.name, by=by)
    match shape := region.shape:
        case Border():
            yield replace(step, within={shape.home: shape.depth})
        case Circle():
            yield replace(step, at=shape.centre, radius=shape.radius)
        case _:
            for part in _without_holes(layout.geometry(region)):
                yield replace(step, outline=to_ring(corners(part)))


def _without_holes(area: BaseGeometry) -> Iterator[shapely.Polygon]:
    """A step's outline can have none, so each polygon is cut in two through each of its holes."""
    for part in simple_parts(area):
        if not isinstance(part, shapely.Polygon):
            continue
        if not part.interiors:
            yield part
            continue
        left, top, right, bottom = part.bounds
        x = shapely.Polygon(part.interiors[0]).representative_point().x
        for half in (shapely.box(left, top, x, bottom), shapely.box(x, top, right, bottom)):
            yield from _without_holes(part.intersection(half))


def scenario_from(layout: Layout, name: str, sides: Sequence[str]) -> Scenario:
    """Keep the locked pieces, regions and markers where they stand, and roll terrain round them.

    `sides` has names for as many sides as there can be.
    """
    owners = (region.player for region in layout.regions if region.player is not None)
    sides = sides[: max(2, max(owners, default=0) + 1)]
    locked = (piece for piece in layout.pieces if piece.locked)
    bare = (replace(piece, id=0, locked=False, owned=None, step=None, photo="") for piece in locked)
    steps = [Step(put="piece", exactly=piece) for piece in bare]
    ids: dict[Text, str] = {}
    for marker in layout.markers:
        wanted = in_language(marker.name) or "objective"
        taken = {*ids.values(), *TABLE_LANDMARKS, *HOME_LANDMARKS}
        step_id = ids.setdefault(marker.name, unused_name(wanted, taken))
        named = marker.name if marker.name != step_id else ""
        steps.append(
            Step(put="marker", id=step_id, name=named, at=marker.position, radius=marker.radius)
        )
    regions: list[Step] = []
    for region in layout.regions:
        if not region.is_on_offer:
            by = "" if region.player is None else sides[region.player]
            regions += _region_steps(layout, region, by)
    steps += [*(step for step in regions if step.put == "clear"), Step(put="terrain")]
    steps += [step for step in regions if step.put != "clear"]
    scenario = Scenario(
        name=name,
        sides=tuple(sides),
        table=(layout.table.width, layout.table.depth),
        steps=tuple(steps),
        scoring=tuple(Award(kind="hold", what=i, points=_MARKER_POINTS) for i in ids.values()),
    ).scaled(1 / layout.table.scale)
    if layout.zones:
        return scenario
    standard = Step(put="homes"), Step(put="zone", within={"home": ZONE_DEPTHS["edges"]})
    return replace(scenario, steps=(*scenario.steps, *standard))
