"""How opposite sides of a table compare, in plain words."""

import math

from skirmish_gui.analysis.balance.fair_bounds import Balance
from skirmish_gui.analysis.balance.side_figures import Pair, SideFigures
from skirmish_gui.analysis.routes import Route
from skirmish_gui.model.table import Table
from skirmish_gui.model.units import Unit
from skirmish_gui.text import tr
from skirmish_gui.text.lengths import length, number
from skirmish_gui.text.names import side_name

_SAME_ROUTE = 0.5  # inches


def disclaimer() -> str:
    return tr("This is an aid built on default traits for each kind of terrain, not a rule.")


def route_text(route: Route, unit: Unit) -> str:
    return length(route.cost, unit) + " · " + tr("%n move(s)", None, route.turns)


def pair_title(pair: Pair, table: Table) -> str:
    first, second = (side_name(side.name, table) for side in pair.sides)
    title = f"{first} ↔ {second}"
    return title[0].upper() + title[1:]


def _routes_compared(sides: tuple[SideFigures, SideFigures], table: Table, unit: Unit) -> str:
    costs = {side_name(side.name, table): side.route.cost for side in sides if side.route}
    if walled_in := [side_name(side.name, table) for side in sides if side.route is None]:
        warning = tr("⚠ Walled in, with no way to the centre: {sides}.")
        return warning.format(sides=", ".join(walled_in))
    lead = max(costs.values()) - min(costs.values())
    if lead < _SAME_ROUTE:
        return tr("Both reach the centre in about {length}.").format(
            length=length(max(costs.values()), unit)
        )
    sooner = min(costs, key=lambda name: costs[name])
    sentence = tr("{side} reaches the centre {length} sooner.").format(
        side=sooner, length=length(lead, unit)
    )
    return sentence[0].upper() + sentence[1:]


def _sight_compared(sides: tuple[SideFigures, SideFigures], table: Table) -> str:
    first, second = sides
    if first.hidden is None or second.hidden is None:
        return tr("A zone is wholly blocked, so sight lines cannot be compared.")
    one, other = round(100 * first.hidden), round(100 * second.hidden)
    if one == other:
        return tr("Terrain stops {share}% of sight lines into each half.").format(share=one)
    return tr(
        "Terrain stops {one}% of sight lines into one half ({first}) "
        "and {other}% into the other ({second})."
    ).format(
        one=one,
        other=other,
        first=side_name(first.name, table),
        second=side_name(second.name, table),
    )


def comparison(pair: Pair, table: Table, unit: Unit) -> list[str]:
    """A difference in sight lines is told without a winner: either side may gain by it."""
    return [_routes_compared(pair.sides, table, unit), _sight_compared(pair.sides, table)]


def shortfall(balance: Balance, unit: Unit) -> str:
    """By how much a search for a fair table missed; empty if it did not."""
    route, hidden, central = balance.misses
    misses = []
    if math.isinf(route + hidden):
        misses.append(tr("A zone is walled in or full."))
    if 0 < route < math.inf:
        sentence = tr("Ways to the centre differ by {gap}, which is {miss} too much.")
        misses.append(
            sentence.format(gap=length(balance.route_gap, unit, 2), miss=length(route, unit, 2))
        )
    if 0 < hidden < math.inf:
        sentence = tr("Sight lines differ by {gap}%, which is {miss}% too much.")
        misses.append(
            sentence.format(gap=number(100 * balance.hidden_gap, 2), miss=number(100 * hidden, 2))
        )
    if central:
        sentence = tr("The middle holds {share}% of the terrain, which is {miss}% too little.")
        misses.append(
            sentence.format(share=number(100 * balance.central_share), miss=number(100 * central))
        )
    return (
        " ".join([tr("No wholly fair table was found; this is the nearest."), *misses])
        if misses
        else ""
    )
