"""What a newcomer is told of a game: the same words on the slides and on the handout."""

from skirmish_gui.model.basics.units import Unit
from skirmish_gui.model.board.layout import FOOT_MOVE
from skirmish_gui.model.document import Document
from skirmish_gui.model.play.battle import RANKS
from skirmish_gui.model.play.game import Game
from skirmish_gui.rules import dice
from skirmish_gui.rules.battle.scoring import BONUS
from skirmish_gui.rules.setup.stage import (
    Phase,
    conditions_to_roll,
    game_of,
    home_order,
    rolls_needed,
    stage_of,
)
from skirmish_gui.text import tr
from skirmish_gui.text.board.off_table import off_table_note
from skirmish_gui.text.board.regions import extent_text, region_lines
from skirmish_gui.text.play.awards import award_sentence
from skirmish_gui.text.play.conditions import (
    condition_sentence,
    length_rule,
    own_sight_rule,
    purpose_name,
)
from skirmish_gui.text.play.reserves import reserves_rule
from skirmish_gui.text.play.scenario import (
    awards_in_play,
    band_size,
    end_rule,
    scoring_sentences,
    side_title,
)
from skirmish_gui.text.play.setup import deployment_rule
from skirmish_gui.text.words.lengths import length
from skirmish_gui.text.words.names import (
    badged_name,
    listing,
    local,
    player_label,
    player_name,
    shortened,
    with_badge,
)


def the_goal(document: Document) -> list[str]:
    game = document.game
    if game is None:
        note = tr("This table has no scenario, so the players agree on the goal and the score.")
        return [note, off_table_note(document.layout)]
    sides = listing([player_name(game, player) for player in game.sides])
    bands = tr("You lead a band of samurai. {sides} meet here, and the highest score wins.")
    if any(award.wins_outright for award in game.scenario.scoring):
        bands = tr("You lead a band of samurai. {sides} meet here.")
    return [*filter(None, [local(game.scenario.goal)]), bands.format(sides=sides)]


def starting_places(document: Document, unit: Unit) -> list[str]:
    game, layout = game_of(document), document.layout
    lines = []
    for player in game.sides:
        zones = [each for each in layout.regions if each.role == "zone" and each.player == player]
        where = "; ".join(dict.fromkeys(extent_text(document, zone, unit) for zone in zones))
        reserves = game.scenario.rules_of(player).reserves
        if not where and reserves and reserves.percent == 100:
            where = tr("off the table")
        title = with_badge(player, side_title(game, player))
        lines.append(f"{title}: {where}." if where else title)
    if not layout.zones and (rule := deployment_rule(document, unit)):
        lines.append(rule)
    return lines


def first_is_known(game: Game) -> bool:
    """Whether the scenario says who deploys first, or the roll-off for that has been seen."""
    is_rolled = not game.awaits_dice and stage_of(game).phase is Phase.READY
    return is_rolled or "sides" not in rolls_needed(game)


def first_to_deploy(game: Game) -> str:
    if not first_is_known(game):
        return tr("Each player rolls a die, and the highest deploys first.")
    first = shortened(player_name(game, home_order(game)[0]))
    return tr("{player} deploys first.").format(player=first)


def usual_entry(document: Document) -> list[str]:
    """Says where reserves come on, for the sides that have some and no entry of their own."""
    game, entries = game_of(document), document.layout.areas("entry")
    if game.scenario.steps_that_put("entry") and not entries:  # They are still to be marked out.
        return []
    sides = [who for who in game.sides if game.scenario.rules_of(who).reserves]
    without = [player_label(game, who) for who in sides if who not in entries]
    if not without:
        return []
    if len(without) == len(sides):
        return [tr("Reserves arrive in their side's deployment zone.")]
    return [tr("{sides}: reserves arrive in the deployment zone.").format(sides=listing(without))]


def the_bands(document: Document) -> list[str]:
    game = game_of(document)
    sizes = [band_size(game, player) for player in game.sides]
    if len(set(sizes)) == 1:
        return [tr("Each band: {size}.").format(size=sizes[0])]
    return [f"{badged_name(game, player)}: {sizes[player]}." for player in game.sides]


def the_reserves(document: Document, unit: Unit) -> list[str]:
    game = game_of(document)
    if not any(game.scenario.rules_of(player).reserves for player in game.sides):
        return []
    entries = region_lines(document, unit, ["entry"])
    return [reserves_rule(game, document.battle), *entries, *usual_entry(document)]


def where_to_start(document: Document, unit: Unit) -> list[str]:
    return starting_places(document, unit) + the_reserves(document, unit)


def the_conditions(document: Document, unit: Unit) -> list[str]:
    game = game_of(document)
    lines = []
    if dice.weather(game) != game.tables.weather.otherwise:
        lines.append(condition_sentence(game, "weather", unit))
    if dice.time_of_day(game) != game.tables.time.otherwise:
        lines.append(condition_sentence(game, "time", unit))
    if own_limit := own_sight_rule(game, unit):
        lines.append(own_limit)
    to_roll = [why for why in conditions_to_roll(game) if why != "length"]
    if to_roll:
        names = listing([purpose_name(game, why).lower() for why in to_roll])
        lines.append(tr("Rolled at the start: {things}.").format(things=names))
    return lines or [tr("A clear day: a figure sees as far as the terrain lets it.")]


def how_to_move(document: Document, unit: Unit) -> str:
    move = length(FOOT_MOVE * document.layout.table.scale, unit)
    rule = tr("A figure moves {move} a turn, and half as far in difficult ground.")
    return rule.format(move=move)


def own_scoring(document: Document, unit: Unit) -> list[str]:
    lines = scoring_sentences(game_of(document), document.layout, unit)
    return lines + region_lines(document, unit, ["exit", "area"])


def points_for_losses() -> str:
    return tr(
        "An enemy that is killed scores its Rank (½ for Rank 0), and one that flees half of "
        "it, rounded up. A captured banner scores {points}."
    ).format(points=BONUS)


def how_to_score(document: Document, unit: Unit) -> list[str]:
    scenario, lines = game_of(document).scenario, own_scoring(document, unit)
    if scenario.standard_points:
        rank = tr("Each figure has a Rank, from 0 to {most}.").format(most=max(RANKS))
        lines.insert(len(lines) if scenario.scoring else 0, f"{rank} {points_for_losses()}")
    return lines


def when_it_ends(document: Document, unit: Unit) -> list[str]:
    game, layout = game_of(document), document.layout
    deciding = [
        award_sentence(game.scenario, award, layout.near_objective, unit)
        for award in awards_in_play(game, layout)
        if award.then
    ]
    early = tr("It ends sooner if a band flees, surrenders or is wiped out.")
    if game.players[2:]:
        early = tr("It ends sooner if only one band is left.")
    if not game.scenario.has_turn_limit:
        early = tr("The game ends when only one band is left, if nothing has ended it before.")
    return [*filter(None, [length_rule(game), end_rule(game.scenario), *deciding, early])]
