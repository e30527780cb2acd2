"""A scenario's reserves in words: how many wait, when they come on, and where."""

from skirmish_gui.model.board.table import EDGES, Player
from skirmish_gui.model.play.battle import Battle
from skirmish_gui.model.play.game import Game
from skirmish_gui.model.play.scenario import Reserves
from skirmish_gui.rules.battle.reserves import edge_of, waves
from skirmish_gui.text import tr
from skirmish_gui.text.words.names import compass_name, listing, player_label


def _share_held(percent: int) -> str:
    if percent == 100:
        return tr("The whole band starts in reserve.")
    if percent == 50:
        return tr("Half the band starts in reserve (an odd figure deploys).")
    rule = tr("{percent}% of the band starts in reserve (drop any fraction).")
    return rule.format(percent=percent)


def _by_die(rules: Reserves) -> str:
    rule = tr("From turn {turn} on, roll a die each turn: on {least} or more the reserve comes on.")
    if rules.waves > 1:
        rule = tr(
            "From turn {turn} on, roll a die each turn: on {least} or more the next group comes on."
        )
    return rule.format(turn=rules.turn, least=rules.on)


def _in_shares(rules: Reserves) -> list[str]:
    """The rule for a band of any size."""
    sentences = [_share_held(rules.percent)]
    turns = listing([str(rules.turn + wave) for wave in range(rules.waves)])
    if rules.on and rules.waves > 1:
        sentences.append(
            tr("Split the reserve into %n even group(s), the larger first.", None, rules.waves)
        )
    elif rules.waves > 1:
        rule = tr("The reserve comes on in turns {turns}, in even groups, the larger first.")
        sentences.append(rule.format(turns=turns))
    elif not rules.on:
        sentences.append(tr("The reserve comes on in turn {turn}.").format(turn=turns))
    return sentences


def _in_figures(rules: Reserves, size: int) -> list[str]:
    groups = {turn: count for turn, count in waves(rules, size).items() if turn and count}
    held = sum(groups.values())
    if not held:
        return [tr("The whole band deploys.")]
    start = tr("Of %n figure(s), deploy {deployed} and keep {held} in reserve.", None, size)
    sentences = [start.format(deployed=size - held, held=held) if held < size else _share_held(100)]
    if rules.on and len(groups) > 1:
        sizes = listing([str(count) for count in groups.values()])
        sentences.append(tr("Split the reserve into groups of {sizes}.").format(sizes=sizes))
    elif len(groups) > 1:
        each = tr("{count} in turn {turn}")
        arrivals = listing([each.format(count=count, turn=turn) for turn, count in groups.items()])
        sentences.append(tr("Bring on {arrivals}.").format(arrivals=arrivals))
    elif not rules.on:
        sentences.append(tr("The reserve comes on in turn {turn}.").format(turn=rules.turn))
    return sentences


def reserves_sentences(rules: Reserves, size: int = 0) -> str:
    """They give numbers of figures if the band's size is known."""
    sentences = _in_figures(rules, size) if size else _in_shares(rules)
    if size and waves(rules, size)[0] == size:
        return sentences[0]
    if rules.on:
        sentences.append(_by_die(rules))
    if rules.rolled_edge:
        faces = ", ".join(f"{die} {compass_name(edge)}" for die, edge in enumerate(EDGES, start=1))
        rule = tr("A die gives the edge: {faces}; on 5 or 6 it comes on in its usual place.")
        sentences.append(rule.format(faces=faces))
    return " ".join(sentences)


def reserves_rule(game: Game, battle: Battle | None = None) -> str:
    """The rule for every side. Once there is a battle, the bands' sizes may be known."""
    own: dict[Player, str] = {}
    is_optional = False
    for player in game.sides:
        side = game.scenario.rules_of(player)
        size = battle.forces[player].size if battle else side.figures
        if side.reserves:
            own[player] = reserves_sentences(side.reserves, size or 0)
            is_optional |= side.reserves.optional
    if not own:
        return tr("No reserves.")
    sentences = [
        f"{player_label(game, who)}: {rule[0].lower()}{rule[1:]}" for who, rule in own.items()
    ]
    if len(own) == len(game.players) and len(set(own.values())) == 1:
        sentences = [own[0]]
    if is_optional:
        sentences.insert(0, tr("Reserves are used only if all agree."))
    return " ".join([*sentences, tr("A reserve may be held back longer.")])


def arrival_dice(battle: Battle, player: Player, *, is_due: bool) -> list[str]:
    """What this turn's dice said of a side's reserves, if any were thrown."""
    roll = battle.forces[player].arrival_rolls.get(battle.turn)
    sentences = []
    if roll and roll.die:
        sentences.append(tr("The die for their arrival showed {die}.").format(die=roll.die))
    if roll and is_due and (edge := edge_of(roll.edge)):
        sentences.append(tr("The die for their edge gave {edge}.").format(edge=compass_name(edge)))
    elif roll and is_due and roll.edge:
        sentences.append(tr("The die for their edge gave the usual place."))
    return sentences
