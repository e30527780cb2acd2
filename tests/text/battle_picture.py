"""Measures what a picture of a battle shows, with none of the example's code."""

from collections import Counter

import shapely

from skirmish_gui.rules.battle.prizes import prizes

TOUCH = 0.12  # bases


def bases(document):
    """Every figure in the picture, by its side and number."""
    forces = enumerate(document.battle.forces)
    return {(side, n): at for side, force in forces for n, at in force.tokens.items()}


def fallen(document):
    forces = enumerate(document.battle.forces)
    return {(side, n): fate for side, force in forces for n, fate in force.fates.items()}


def standing(document):
    return {who: at for who, at in bases(document).items() if who not in fallen(document)}


def markers(document):
    moved = document.battle.markers
    return {(None, n): moved.get(n, m.position) for n, m in enumerate(document.layout.markers)}


def things(document):
    return bases(document) | markers(document)


def walls_of(layout):
    """A piece with a marker in it can be entered, and the top one of a stack decides."""
    spots = shapely.MultiPoint([marker.position for marker in layout.markers])
    walls = shapely.Polygon()
    for piece in layout.pieces:
        is_solid = layout.traits(piece).going == "impassable" and not piece.polygon & spots
        walls = walls | piece.polygon if is_solid else walls - piece.polygon
    return walls


def is_way_out(document, side, at):
    layout = document.layout
    exits = [r for r in layout.regions if r.role == "exit" and r.player in (None, side)]
    near = any(layout.geometry(r).distance(shapely.Point(at)) <= 2 * layout.base for r in exits)
    return near if exits else not layout.table.holds(at)


def times_shown(document, award, side):
    """How often the figures, as they stand, earn an award for holding or for being somewhere."""
    layout, base = document.layout, document.layout.base
    solid = [p.polygon for p in layout.pieces if layout.traits(p).going == "impassable"]
    held, inside = 0, set()
    for prize in prizes(document, award, side):
        step = layout.markers[prize.marker].step if prize.marker is not None else None
        is_hidden = step is not None and document.game.scenario.steps[step].hidden
        if is_hidden and not document.battle.turned_over.get(prize.marker):
            continue
        gaps = {
            who: prize.geometry.distance(shapely.Point(at)) - base / 2
            for who, at in standing(document).items()
        }
        if prize.marker is not None and not prize.radius:
            own = any(w[0] == side and g <= base * (0.5 + TOUCH) for w, g in gaps.items())
            near = base / 2 + layout.near_objective
            held += own and not any(w[0] != side and g <= near for w, g in gaps.items())
            continue
        present = [who for who, gap in gaps.items() if gap <= prize.radius + TOUCH * base]
        counts = Counter(who[0] for who in present)
        held += counts[side] > max((n for other, n in counts.items() if other != side), default=0)
        if prize.geometry.area and prize.geometry not in solid:
            present = [who for who in present if gaps[who] <= -base / 2]
        inside |= {who for who in present if who[0] == side}
    return len(inside) if award.kind == "figures in" else held
