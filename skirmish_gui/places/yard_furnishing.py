"""Furnishes a walled yard. Lengths are in the site's units."""

from itertools import product

import numpy as np

from skirmish_gui.model.basics.geometry import contains_points
from skirmish_gui.model.terrain.kinds import DWELLINGS
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.model.terrain.sections import width_of
from skirmish_gui.places.courses import as_point, oblong
from skirmish_gui.places.enclosure import WALL
from skirmish_gui.places.site import TOUCHING, YARD, Site, Yard
from skirmish_gui.places.standing import posed, stand

_FLANK_CHANCE = 0.3
_SHIFTS = 0, 0.5, -0.5, 1, -1  # as shares of the room that a hall has along its wall


def _walls_for_the_hall(site: Site, yard: Yard) -> list[Yard]:
    """Gives the yard as seen with each wall behind, the likeliest first."""
    turns = site.rng.sample((90, -90), 2)
    flanks = [Yard(yard.middle.turned(turn), yard.aside, yard.ahead) for turn in turns]
    # A hall between the gate and the postern would lengthen one side's way to the goal.
    holds_goal = site.evenness and oblong(*yard).contains(as_point(site.focus))
    return [*flanks, yard] if holds_goal or site.chance(_FLANK_CHANCE) else [yard, *flanks]


def hall_in(site: Site, yard: Yard) -> Piece | None:
    ground = oblong(*yard)
    houses = site.pieces_of(*DWELLINGS, "shrine")
    return next((each for each in houses if ground.contains(each.polygon.centroid)), None)


def add_hall(site: Site, yard: Yard, kind: str) -> Piece | None:
    """Stands a house with its back to a wall, unless the yard has one."""
    if hall := hall_in(site, yard):
        return hall
    thickness = max(map(width_of, site.pieces_of(WALL)))
    inset = thickness / 2 + site.gap(kind, WALL) + TOUCHING
    walls = _walls_for_the_hall(site, yard)
    for hall in site.supply.pieces(kind, walls[0].aside / site.unit * 0.95):
        points = hall.footprint.points - hall.footprint.centroid
        back, half = -points[:, 1].min(), abs(points[:, 0]).max()
        for (middle, ahead, aside), shift in product(walls, _SHIFTS):
            play = aside - inset - half
            spot = posed(hall, *middle.ahead(back + inset - ahead, shift * play))
            if play >= 0 and np.ptp(points[:, 1]) < 2 * (ahead - inset) and site.fits(spot):
                return site.add(spot)
    return None


def _stand_inside(site: Site, yard: Yard, kind: str, length: float | None = None) -> None:
    """Adds a piece in a corner of the yard, square to its walls and facing inwards."""
    middle = yard.middle
    points = site.room.points.ravel()
    points = points[contains_points(oblong(*yard), points.real, points.imag)]
    own = (points - middle.at) / middle.heading
    order = (-abs(own) + site.noise.uniform(0, 2 * site.unit, len(own))).argsort()
    own = own[order]
    is_by_a_flank = yard.aside - abs(own.imag) < yard.ahead - abs(own.real)
    inwards = np.where(is_by_a_flank, -1j * np.sign(own.imag), -np.sign(own.real))
    facings = np.where(inwards == 0, 1, inwards) * middle.heading
    for piece in site.supply.pieces(kind, length):
        if stand(site, piece, points[order], facings):
            return


def furnish(site: Site, yard: Yard) -> None:
    """Adds a hall and what there is room for beside it, and keeps the rest of the yard open."""
    add_hall(site, yard, "house")
    _stand_inside(site, yard, "house", length=4.2)
    _stand_inside(site, yard, "garden", length=5.4)
    if not site.of_kind("tower") and (site.supply.is_shelf or site.chance(0.3)):
        _stand_inside(site, yard, "tower", length=3)
    for kind in ("tree", "well", "bales"):
        _stand_inside(site, yard, kind)
    site.reserve(YARD, oblong(*yard))
