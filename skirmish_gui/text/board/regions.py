"""Where a table's zones, exits and other regions lie, in words."""

from collections.abc import Iterator, Sequence

from skirmish_gui.model.basics.faults import Landmark
from skirmish_gui.model.basics.units import Unit
from skirmish_gui.model.board.region import ROLES, Border, Circle, Half, Outline, Region, Role
from skirmish_gui.model.board.table import EDGES, home_type_of, opposite
from skirmish_gui.model.document import Document
from skirmish_gui.rules.setup.stage import game_of, stage_of
from skirmish_gui.rules.setup.steps import step_describing
from skirmish_gui.text import tr
from skirmish_gui.text.play.steps import where_text
from skirmish_gui.text.words.distances import distance_text, point_text
from skirmish_gui.text.words.lengths import length
from skirmish_gui.text.words.names import compass_name, player_label, region_name


def _standard_zone(document: Document) -> Border | None:
    """One of the zones, if they are two sides' like strips or corners, and lie opposite."""
    layout, game = document.layout, document.game
    zones = [region for region in layout.regions if region.role == "zone"]
    borders = [zone.shape for zone in zones if isinstance(zone.shape, Border) and not zone.name]
    kinds = {(home_type_of(border.home), border.depth) for border in borders}
    homes = {border.home for border in borders}
    is_for_two = len(borders) == len(layout.zones) == 2 or not layout.zones
    opposed = is_for_two and homes == set(map(opposite, homes)) and not (game and game.players[2:])
    alike = len(kinds) == 1 and len(borders) == len(zones) and borders[0].depth > 0
    return borders[0] if alike and opposed else None


def zones_rule(document: Document, unit: Unit) -> str:
    """Empty unless the zones are standard ones."""
    if (zone := _standard_zone(document)) is None:
        return ""
    edges = tr("Each band deploys within {depth} of its edge; the two edges are opposite.")
    corners = tr("Each band deploys within {depth} of its corner; the two corners are opposite.")
    return (edges if zone.home in EDGES else corners).format(depth=length(zone.depth, unit))


def standard_homes(document: Document) -> Iterator[tuple[str, str]]:
    """Where the zones are standard ones, each side's name and its home's."""
    layout = document.layout
    for region in sorted(layout.regions, key=lambda each: each.player or 0):
        if region.role == "zone" and region.player is not None and _standard_zone(document):
            home = compass_name(region.home or "north", layout.table)
            yield player_label(document.game, region.player), home


def is_drawn(document: Document, region: Region) -> bool:
    """Whether its shape is an outline that no distances give."""
    step = step_describing(document, region)
    return isinstance(region.shape, Outline) and (step is None or bool(step.outline))


def extent_text(document: Document, region: Region, unit: Unit) -> str:
    """`within 3″ of the north edge`"""
    step = step_describing(document, region)
    match shape := region.shape:
        case Border():
            return distance_text(Landmark(shape.home), shape.depth, unit, within=True)
        case Half():
            return tr("half of the table: {home}").format(home=compass_name(shape.home))
        case Circle() if shape.centre == document.layout.table.centre:
            return distance_text(Landmark("centre"), shape.radius, unit, within=True)
        case Circle() if not (step and step.within):
            return tr("within {length} of the point {point}").format(
                length=length(shape.radius, unit), point=point_text(shape.centre, unit)
            )
    if step is None:
        return tr("as marked on the map")
    game = game_of(document)
    home = None if region.player is None else stage_of(game).homes.get(region.player)
    return where_text(game.scenario, step, unit, home)


def region_title(document: Document, region: Region) -> str:
    """Its name, and whose it is."""
    if region.player is None:
        return region_name(region)
    return f"{region_name(region)} ({player_label(document.game, region.player)})"


def region_lines(document: Document, unit: Unit, roles: Sequence[Role] = ROLES) -> list[str]:
    """One for each region of these roles. Standard zones share one."""
    standard = zones_rule(document, unit)
    lines = []
    regions = (each for each in document.layout.regions if each.role in roles)
    for region in sorted(regions, key=lambda each: (each.role != "zone", each.player or 0)):
        line = f"{region_title(document, region)}: {extent_text(document, region, unit)}."
        lines.append(standard if standard and region.role == "zone" else line)
    return list(dict.fromkeys(lines))
