"""Evens out a filled place: it adds, moves or takes away land and trees, one at a time."""

from skirmish_gui.model.terrain.kinds import KINDS, LAND, WETLAND
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.places.evenness import Evenness
from skirmish_gui.places.land import put_land
from skirmish_gui.places.paper import is_from_paper
from skirmish_gui.places.recipes import SCREENS
from skirmish_gui.places.site import Site

_MOST_STEPS = 8
_FIRM_STEERING = 4.0
_LEAST_GAIN = 0.1
_MOST_LOST = 0.13  # of the cover
_MOST_ADDED = 0.06


def _spare(site: Site) -> list[Piece]:
    """Lists the land and trees that nothing later was laid against."""

    def is_laid_against(later: Piece, piece: Piece) -> bool:
        borders = (later.kind,) if later.kind in WETLAND else KINDS[later.kind].borders
        return piece.kind in borders and later.polygon.dwithin(piece.polygon, site.unit)

    spare = []
    for index, piece in enumerate(site.added):
        role = KINDS[piece.kind].role
        is_filling = role == "plant" or (piece.kind in LAND and role != "pool")
        if is_filling and not any(is_laid_against(each, piece) for each in site.added[index + 1 :]):
            spare.append(piece)
    return spare


def _add_if_it_helps(site: Site, evenness: Evenness, kind: str, scale: float) -> bool:
    before = evenness.miss()
    piece = put_land(site, kind, scale=scale, steering=_FIRM_STEERING)
    if piece and evenness.miss() > before - _LEAST_GAIN:
        site.remove(piece)
        return False
    return piece is not None


def _move_the_worst(site: Site, evenness: Evenness, least_cover: float) -> bool:
    """An owned piece is put back elsewhere, if there is a spot that does no harm."""
    table_area = site.table.polygon.area
    spare = [
        p
        for p in _spare(site)
        if p.owned or site.covered - p.polygon.area / table_area > least_cover
    ]
    worst = min(spare, key=evenness.miss, default=None)
    before = evenness.miss()
    if worst is None or evenness.miss(without=worst) > before - _LEAST_GAIN:
        return False
    site.remove(worst)
    if not worst.owned:
        return True
    moved = put_land(site, worst.kind, steering=_FIRM_STEERING)
    if moved and evenness.miss() <= before - _LEAST_GAIN:
        return True
    if moved:
        site.remove(moved)
    # Nobody wants to cut out a paper wood while their own stays in the box.
    would_be_printed = not is_from_paper(worst) and any(map(is_from_paper, site.added))
    if site.covered < least_cover or would_be_printed:
        site.add(worst)
        return False
    return True


def even_out(site: Site, evenness: Evenness) -> None:
    least, most = site.covered * (1 - _MOST_LOST), site.covered + _MOST_ADDED
    screens = [each for each in SCREENS if site.supply.has(each[0])]
    for _ in range(_MOST_STEPS):
        if evenness.is_reached:
            return
        while screens and site.covered < most:
            if _add_if_it_helps(site, evenness, *screens[0]):
                break
            del screens[0]
        else:
            if not _move_the_worst(site, evenness, least):
                return
