"""How opposite sides of a table compare, in plain words."""

import math

from skirmish_gui.analysis.balance.fair_bounds import Balance
from skirmish_gui.analysis.balance.matchups import SideZone
from skirmish_gui.analysis.balance.side_figures import Comparison
from skirmish_gui.analysis.routes import Route
from skirmish_gui.model.basics.text import capitalised
from skirmish_gui.model.basics.units import Unit
from skirmish_gui.model.board.table import Table
from skirmish_gui.model.play.game import Game
from skirmish_gui.text import tr
from skirmish_gui.text.words.lengths import length, number
from skirmish_gui.text.words.names import compass_name, player_name

_SAME_ROUTE = 0.5  # inches


def disclaimer() -> str:
    return tr("This is an aid built on default traits for each kind of terrain, not a rule.")


def route_text(route: Route, unit: Unit) -> str:
    return length(route.cost, unit) + " · " + tr("%n move(s)", None, route.turns)


def zone_name(zone: SideZone, table: Table, game: Game | None) -> str:
    return compass_name(zone.home, table) if zone.home else player_name(game, zone.player or 0)


def comparison_title(compared: Comparison, table: Table, game: Game | None) -> str:
    return capitalised(" ↔ ".join(zone_name(side.zone, table, game) for side in compared.sides))


def _routes_compared(compared: Comparison, names: list[str], unit: Unit) -> str:
    found = list(zip(names, (side.route for side in compared.sides), strict=True))
    goal = tr("the centre", "reached") if compared.to_centre else tr("a marker", "reached")
    if walled_in := [name for name, route in found if route is None]:
        warning = tr("⚠ Walled in, with no way to {goal}: {sides}.")
        return warning.format(goal=goal, sides=", ".join(walled_in))
    costs = sorted((route.cost, name) for name, route in found if route)
    least, sooner = costs[0]
    most, _ = costs[-1]
    if most - least < _SAME_ROUTE:
        both = tr("Both reach {goal} in about {length}.")
        sentence = both if len(names) == 2 else tr("All reach {goal} in about {length}.")
        return sentence.format(goal=goal, length=length(most, unit))
    sentence = tr("{side} reaches {goal} {length} sooner.")
    if len(names) > 2:
        sentence = tr("{side} reaches {goal} {length} sooner than the last.")
    return capitalised(sentence.format(side=sooner, goal=goal, length=length(most - least, unit)))


def _sight_compared(compared: Comparison, names: list[str]) -> str:
    shares = [round(100 * side.hidden) for side in compared.sides if side.hidden is not None]
    if len(shares) < len(names):
        return tr("A zone is wholly blocked, so sight lines cannot be compared.")
    if len(set(shares)) == 1:
        return tr("Terrain stops {share}% of sight lines into each half.").format(share=shares[0])
    if len(names) > 2:
        each = ", ".join(f"{name} {share}%" for name, share in zip(names, shares, strict=True))
        sentence = tr("Sight lines that terrain stops, into each side's half: {each}.")
        return sentence.format(each=each)
    return tr(
        "Terrain stops {one}% of sight lines into one half ({first}) "
        "and {other}% into the other ({second})."
    ).format(one=shares[0], other=shares[1], first=names[0], second=names[1])


def comparison(compared: Comparison, table: Table, game: Game | None, unit: Unit) -> list[str]:
    """A difference in sight lines is told without a winner: either side may gain by it."""
    names = [zone_name(side.zone, table, game) for side in compared.sides]
    return [_routes_compared(compared, names, unit), _sight_compared(compared, names)]


def shortfall(balance: Balance, unit: Unit) -> str:
    """Says by how much a search for a fair table missed. It is empty if the table is fair."""
    route, hidden, central = balance.misses
    said = [tr("No wholly fair table was found; this is the nearest.")]
    if math.isinf(route + hidden):
        said.append(tr("A zone is walled in or full."))
    if 0 < route < math.inf:
        sentence = tr("Ways to the goal differ by {gap}, which is {miss} too much.")
        gap = length(balance.route_gap, unit, 2)
        said.append(sentence.format(gap=gap, miss=length(route, unit, 2)))
    if 0 < hidden < math.inf:
        sentence = tr("Sight lines differ by {gap}%, which is {miss}% too much.")
        gap = number(100 * balance.hidden_gap, 2)
        said.append(sentence.format(gap=gap, miss=number(100 * hidden, 2)))
    if central:
        sentence = tr("The middle holds {share}% of the terrain, which is {miss}% too little.")
        share = number(100 * balance.central_share)
        said.append(sentence.format(share=share, miss=number(100 * central)))
    return "" if balance.fair else " ".join(said)
