"""The slides on which the example battle is fought."""

from collections import Counter
from collections.abc import Iterator

from skirmish_gui.analysis.example.bands import LEADER
from skirmish_gui.analysis.example.holding import is_single_marker, touching
from skirmish_gui.analysis.example.record import Example, ExampleTurn, Manoeuvre, Purpose
from skirmish_gui.model.basics.text import capitalised
from skirmish_gui.model.basics.units import Unit
from skirmish_gui.model.board.region import Circle
from skirmish_gui.model.board.table import Player
from skirmish_gui.model.document import Document
from skirmish_gui.model.play.game import Game
from skirmish_gui.model.play.scenario import Award, Scenario
from skirmish_gui.rules.battle import scoring
from skirmish_gui.rules.battle.battle_moves import battle_of
from skirmish_gui.rules.battle.deployment import standing_figures
from skirmish_gui.rules.battle.prizes import prizes
from skirmish_gui.rules.setup.stage import game_of
from skirmish_gui.text import tr
from skirmish_gui.text.play import briefing
from skirmish_gui.text.play.awards import award_title
from skirmish_gui.text.slides.happenings import dropping, movements, prize_title, results
from skirmish_gui.text.slides.paging import close_up_on, picture_of, slides
from skirmish_gui.text.slides.replay import Frame
from skirmish_gui.text.words.names import listing, player_label, player_name
from skirmish_gui.text.words.things import several_name

_MOST_ACTS = 5

Act = list[ExampleTurn]  # the turns of one slide


def _is_flight(turn: ExampleTurn) -> bool:
    return any(each.purpose == "flee" for each in turn.manoeuvres)


def _milestones(document: Document) -> object:
    """These change only when something happens that deserves a slide."""
    battle = battle_of(document)
    fates = [force.fates for force in battle.forces]
    return fates, battle.carried_off, battle.turned_over


def _scorers(earlier: Document, document: Document) -> set[tuple[Player, int]]:
    pairs = zip(battle_of(earlier).forces, battle_of(document).forces, strict=True)
    return {
        (player, index)
        for player, (was, now) in enumerate(pairs)
        for index, times in now.awards.items()
        if times > was.awards.get(index, 0)
    }


def fought_turns(example: Example) -> list[ExampleTurn]:
    """Lists the turns up to a flight, or else up to the last in which anybody moves or falls."""
    if _is_flight(example.turns[-1]):
        return example.turns[:-1]
    turns = list(example.turns)
    while len(turns) > 1 and not turns[-1].paths:
        if _milestones(turns[-1].document) != _milestones(turns[-2].document):
            break
        turns.pop()
    return turns


def _is_only_fighting(start: Document, act: Act, earlier: Act) -> bool:
    """Tells whether nothing but losses has a sentence in an act."""
    was, now = battle_of(start), battle_of(act[-1].document)
    pairs = zip(was.forces, now.forces, strict=True)
    return (
        all(old.tokens.keys() == new.tokens.keys() for old, new in pairs)
        and was.turned_over == now.turned_over
        and not _scorers(start, act[-1].document)
        and _carriers(earlier) == _carriers(earlier + act)
        and not _newly("fall back", earlier, act)
    )


def _with_fighting_joined(acts: list[Act]) -> list[Act]:
    """Slide after slide of nothing but losses would bore, so such acts become one."""
    joined, earlier, was_fighting = acts[:1], acts[0], False
    for act in acts[1:]:
        is_fighting = _is_only_fighting(earlier[-1].document, act, earlier)
        if is_fighting and was_fighting:
            joined[-1] = joined[-1] + act
        else:
            joined.append(act)
        earlier, was_fighting = earlier + act, is_fighting
    return joined


def _acts(example: Example) -> list[Act]:
    """The advance is one act. After it, each ends with a loss, a prize, or a new side scoring."""
    acts: list[Act] = [[]]
    before, scorers = example.deployed, set[tuple[Player, int]]()
    for turn in fought_turns(example):
        scoring_now = _scorers(before, turn.document)
        is_eventful = _milestones(before) != _milestones(turn.document) or scoring_now - scorers
        if is_eventful and len(acts) == 1 and acts[0]:
            acts.append([])
        acts[-1].append(turn)
        if is_eventful:
            acts.append([])
        before, scorers = turn.document, scoring_now
    *acts, aftermath = acts
    if not acts or _newly("fall back", [turn for act in acts for turn in act], aftermath):
        acts.append(aftermath)
    else:
        acts[-1] += aftermath
    acts = _with_fighting_joined(acts)
    while len(acts) > _MOST_ACTS:
        shortest = min(range(1, len(acts) - 1), key=lambda n: len(acts[n]) + len(acts[n + 1]))
        acts[shortest : shortest + 2] = [acts[shortest] + acts[shortest + 1]]
    return acts


def _manoeuvres(act: Act) -> list[Manoeuvre]:
    return list(dict.fromkeys(each for turn in act for each in turn.manoeuvres))


def _said_of(game: Game, players: list[Player], one: str, several: str, **facts: str) -> str:
    names = [player_name(game, player) for player in players]
    return (several if names[1:] else one).format(player=names[0], players=listing(names), **facts)


def _goal_title(scenario: Scenario, award: Award) -> str:
    """Nobody can make for the real one of hidden markers, since nobody knows which it is."""
    if award.kind == "leave":
        return tr("way out")
    steps = (scenario.steps[index] for index in scenario.steps_with_id(award.what))
    hidden = next((step for step in steps if step.hidden), None)
    return several_name(hidden) if hidden else prize_title(scenario, award)


def _goals(game: Game, act: Act) -> Iterator[str]:
    """Tells what each side makes for, once for all if that is the same."""
    goals: dict[Player, dict[str, None]] = {}
    for player, purpose, index in sorted(_manoeuvres(act), key=lambda each: each.player):
        if purpose == "score" and index is not None:
            title = _goal_title(game.scenario, game.scenario.scoring[index])
            goals.setdefault(player, {})[tr("the {thing}").format(thing=title)] = None
    if len(goals) == len(game.players) and all(each == goals[0] for each in goals.values()):
        yield tr("Each band makes for {goals}.").format(goals=listing(list(goals[0])))
        return
    attackers = {each.player for each in _manoeuvres(act) if each.purpose == "attack"}
    if not goals and len(attackers) == len(game.players):
        is_duel = all(who.number == LEADER for turn in act for who in turn.paths)
        yield (
            tr("The leaders go forward alone.") if is_duel else tr("The sides close on each other.")
        )
        return
    alike: dict[tuple[str, ...], list[Player]] = {}
    for player in sorted(goals.keys() | attackers):
        alike.setdefault(tuple(goals.get(player, ())), []).append(player)
    for shared, players in alike.items():
        if shared:
            one, several = tr("{player} makes for {goals}."), tr("{players} make for {goals}.")
            yield _said_of(game, players, one, several, goals=listing(list(shared)))
        else:
            one = tr("{player} moves to meet the enemy.")
            yield _said_of(game, players, one, tr("{players} move to meet the enemy."))


def _newly(purpose: Purpose, earlier: Act, act: Act) -> list[Player]:
    """Lists the sides that move for a purpose in this act, and never did before."""
    new = (each for each in _manoeuvres(act) if each not in _manoeuvres(earlier))
    return sorted(each.player for each in new if each.purpose == purpose)


def _reactions(game: Game, earlier: Act, act: Act) -> Iterator[str]:
    sentences: dict[Purpose, tuple[str, str]] = {
        "chase": (tr("{player} gives chase."), tr("{players} give chase.")),
        "fall back": (tr("{player} falls back."), tr("{players} fall back.")),
    }
    for purpose, (one, several) in sentences.items():
        if players := _newly(purpose, earlier, act):
            yield _said_of(game, players, one, several)


def _head_counts(document: Document) -> Iterator[str]:
    """Counts the figures on disputed ground, since it goes to the side that has most there."""
    game = game_of(document)
    grounds = {
        award_title(game.scenario, award): found[0]
        for award in game.scenario.scoring
        if "hold" in award.kind and len(found := [*prizes(document, award)]) == 1
    }
    for title, prize in grounds.items():
        present = Counter(who.player for who in touching(document, prize))
        if len(present) > 1 and not is_single_marker(prize):
            counts = ", ".join(
                tr("{player} {count}", "figures").format(
                    player=player_label(game, player), count=present[player]
                )
                for player in game.sides
                if present[player]
            )
            sentence = tr("Figures at the {title}: {counts}.")
            yield capitalised(sentence.format(title=title, counts=counts))


def _carriers(turns: list[ExampleTurn]) -> dict[int, Player]:
    """Tells which side has each marker after some turns, or has carried it off."""
    carriers: dict[int, Player] = {}
    for turn in turns:
        carriers |= turn.carriers
        carriers = {marker: side for marker, side in carriers.items() if marker not in turn.dropped}
    return carriers


def _told(start: Document, earlier: Act, act: Act, unit: Unit) -> list[str]:
    end, game = act[-1].document, game_of(start)
    before, after = _carriers(earlier), _carriers(earlier + act)
    moved = {marker: side for turn in act for marker, side in turn.carriers.items()}
    picked_up = {marker: side for marker, side in moved.items() if before.get(marker) != side}
    dropped = {marker: side for marker, side in (before | moved).items() if marker not in after}
    lines = []
    if not earlier:
        lines.append(briefing.how_to_move(end, unit))
    if not (earlier or picked_up):
        lines += _goals(game, act)
    lines += movements(start, end, unit, picked_up, {who for turn in act for who in turn.paths})
    lines += _reactions(game, earlier, act)
    lines += results(start, end)
    lines += dropping(end, dropped)
    lines += _head_counts(end)
    return lines or [*_goals(game, act)] or [tr("The figures move on.")]


def _scene_of(start: Document, act: Act) -> Circle | None:
    """The view closes in on all that is told. If nobody falls, it keeps every move in sight."""
    end = act[-1].document
    fallen, spots = [], []
    for was, now in zip(battle_of(start).forces, battle_of(end).forces, strict=True):
        fallen += [now.tokens[number] for number in now.fates.keys() - was.fates.keys()]
        spots += [now.tokens[number] for number in now.tokens.keys() - was.tokens.keys()]
        spots += [was.tokens[number] for number in was.tokens.keys() - now.tokens.keys()]
    known = battle_of(end).turned_over.keys() - battle_of(start).turned_over.keys()
    spots += [end.layout.markers[marker].position for marker in known]
    retreating = {each.player for each in _manoeuvres(act) if each.purpose == "fall back"}
    for turn in act:
        for who, path in turn.paths.items():
            has_left = who.player is not None and who not in standing_figures(battle_of(end))
            if not fallen or who.player is None or who.player in retreating:
                spots += path
            elif has_left:
                spots.append(path[-1])
    return close_up_on(end, fallen + spots)


def _flight_slides(start: Document, flight: ExampleTurn) -> Iterator[Frame]:
    game = game_of(start)
    fleeing = [each.player for each in flight.manoeuvres]
    title = _said_of(game, fleeing, tr("{player} flees"), tr("{players} flee"))
    lines = [tr("The fight is lost, and the survivors run off the table.")]
    if game.scenario.standard_points and len(game.players) == 2:
        lines.append(tr("Each of them gives the enemy half its Rank, rounded up."))
    frame = picture_of(flight.document, start=start, turns=(flight,), is_example=True)
    return slides(frame, capitalised(title), lines)


def turn_slides(example: Example, unit: Unit) -> Iterator[Frame]:
    """Each slide begins as the one before it ended, so that no figure jumps."""
    start, earlier = example.deployed, list[ExampleTurn]()
    for act in _acts(example):
        first, last = (battle_of(turn.document).turn for turn in (act[0], act[-1]))
        title = tr("Example: turns {first}–{last}") if last > first else tr("Example: turn {first}")
        end = act[-1].document
        game, battle = game_of(end), battle_of(end)
        frame = picture_of(
            end,
            start=start,
            turns=tuple(act),
            close_up=_scene_of(start, act),
            is_example=True,
            shows_score=any(scoring.total(game, battle, player) for player in game.sides),
        )
        lines = _told(start, earlier, act, unit)
        yield from slides(frame, title.format(first=first, last=last), lines)
        start, earlier = end, earlier + act
    if _is_flight(example.turns[-1]):
        yield from _flight_slides(start, example.turns[-1])
