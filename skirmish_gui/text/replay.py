"""A replay's frames and captions, from the first roll on."""

from collections.abc import Iterator
from itertools import pairwise

from msgspec import Struct

from skirmish_gui.model.document import Document
from skirmish_gui.model.game import (
    EndTurn,
    Exchange,
    Game,
    Nudge,
    Place,
    Purpose,
    SetAside,
    StepMove,
)
from skirmish_gui.model.piece import Piece
from skirmish_gui.model.units import Unit
from skirmish_gui.rules.audit import replay
from skirmish_gui.rules.dice import ROLL_OFFS
from skirmish_gui.rules.setup.stage import Phase, game_of, home_order, rolls_made, stage_of
from skirmish_gui.text import tr
from skirmish_gui.text.conditions import (
    how_to_roll,
    reading,
)
from skirmish_gui.text.lengths import table_size
from skirmish_gui.text.names import (
    listing,
    local,
    piece_name,
    player_label,
    scenario_name,
)
from skirmish_gui.text.prompt import Prompt
from skirmish_gui.text.scenario import (
    end_rule,
    points_text,
    reserves_rule,
    scenario_goal,
    side_title,
    standard_scoring,
)
from skirmish_gui.text.setup import deployment_rule, move_sentence, prompt


class Frame(Struct, frozen=True):
    document: Document
    caption: Prompt
    rolls: tuple[Purpose, ...]  # those shown so far
    pool: tuple[Piece, ...] = ()  # to be pictured, in the frame that names them


def _move_caption(game: Game, index: int, before: Document, after: Document, unit: Unit) -> Prompt:
    move = game.moves[index]
    if isinstance(move, Place | Nudge | StepMove):
        rule = prompt(before, unit).body
    elif isinstance(move, Exchange | SetAside):
        rule = tr("A piece that fits nowhere is exchanged once for a small one, or set aside.")
    else:
        rule = deployment_rule(after, unit)
    return Prompt(move_sentence(game, index, unit), rule, move.player)


def _pool_caption(game: Game) -> Prompt:
    pool = listing([piece_name(piece) for piece in game.dealt])
    body = tr("The players draw from one pool: {pieces}.").format(pieces=pool)
    return Prompt(tr("The pieces"), body)


def _rules_captions(document: Document, unit: Unit) -> Iterator[Prompt]:
    game = game_of(document)
    names = ", ".join(player_label(game, player) for player in home_order(game))
    order = tr("The bands deploy in this order: {sides}.").format(sides=names)
    yield Prompt(tr("Deployment"), f"{order} {reserves_rule(game)}")
    if game.scenario.standard_points:
        yield Prompt(tr("Victory points"), standard_scoring())
    ending = end_rule(game.scenario) or tr(
        "The game ends after its last turn, or when a band flees, surrenders or is wiped out."
    )
    yield Prompt(tr("How to win"), f"{scenario_goal(game, document.layout, unit)} {ending}".strip())


def _captions(document: Document, unit: Unit) -> Iterator[tuple[Document, Prompt | Purpose]]:
    game, steps = game_of(document), replay(document)
    opening = tr("{sides} meet on a {table} table, divided into quarters, with {points}.").format(
        sides=listing([side_title(game, player) for player in game.sides]),
        table=table_size(document.layout.table, unit),
        points=points_text(game),
    )
    goal = local(game.scenario.goal)
    yield steps[0], Prompt(scenario_name(game.scenario), f"{goal} {opening}".strip())
    yield from ((steps[0], purpose) for purpose in rolls_made(game_of(steps[0])))
    if game.dealt:
        yield steps[0], _pool_caption(game)
    for index, (before, after) in enumerate(pairwise(steps)):
        if not isinstance(game.moves[index], EndTurn):
            yield after, _move_caption(game, index, before, after, unit)
        elif stage_of(game_of(after)).phase in (Phase.PLACE, Phase.NUDGE):
            yield after, prompt(after, unit)
        known = rolls_made(game_of(before))
        yield from ((after, why) for why in rolls_made(game_of(after)) if why not in known)
    if stage_of(game).phase is Phase.READY:
        yield from ((steps[-1], caption) for caption in _rules_captions(steps[-1], unit))
    if document.battle and document.battle.period != "muster":
        yield document, prompt(document, unit)


def replay_frames(document: Document, unit: Unit) -> list[Frame]:
    frames: list[Frame] = []
    rolls: tuple[Purpose, ...] = ()
    game = game_of(document)
    naming_pool = _pool_caption(game) if game.dealt else None
    for shown, caption in _captions(document, unit):
        if not isinstance(caption, Prompt):
            rolls += (caption,)
            headline, detail = reading(shown, caption, unit)
            rule = how_to_roll(game_of(shown), caption)
            told = caption not in ("length", *ROLL_OFFS)
            caption = Prompt(f"{headline}: {detail}" if told else headline, rule)
        frames.append(Frame(shown, caption, rolls, game.dealt if caption == naming_pool else ()))
    return frames
