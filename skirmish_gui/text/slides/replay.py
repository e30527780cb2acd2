"""A replay's frames and captions, from the first roll to the result."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from skirmish_gui.analysis.example.record import ExampleTurn, Paths
from skirmish_gui.model.basics.geometry import Point
from skirmish_gui.model.basics.units import Unit
from skirmish_gui.model.board.region import Circle
from skirmish_gui.model.board.table import Player
from skirmish_gui.model.document import Document
from skirmish_gui.model.play.battle import Who
from skirmish_gui.model.play.game import (
    EndTurn,
    Exchange,
    Game,
    Nudge,
    PlacePiece,
    Purpose,
    SetAside,
    StepMove,
)
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.rules.audit import replay
from skirmish_gui.rules.battle.battle_moves import battle_of, battlefield
from skirmish_gui.rules.dice import ROLL_OFFS
from skirmish_gui.rules.setup.stage import Phase, game_of, rolls_made, stage_of
from skirmish_gui.text import tr
from skirmish_gui.text.play.briefing import where_to_start
from skirmish_gui.text.play.conditions import how_to_roll, reading, sight_this_turn
from skirmish_gui.text.play.scenario import points_text, side_title
from skirmish_gui.text.play.setup import deployment_rule, move_sentence, prompt
from skirmish_gui.text.slides.happenings import happenings
from skirmish_gui.text.words.lengths import table_size
from skirmish_gui.text.words.names import listing, local, piece_name, scenario_name
from skirmish_gui.text.words.prompt import Prompt


class Tag(NamedTuple):
    """Points that are shown on the table, where a side earned them."""

    at: Point
    text: str
    player: Player


class Frame(Struct, frozen=True):
    document: Document
    caption: Prompt
    rolls: tuple[Purpose, ...]  # those shown so far
    pool: tuple[Piece, ...] = ()  # to be pictured, in the frame that names them
    start: Document | None = None  # from which the turns are played
    turns: tuple[ExampleTurn, ...] = ()
    eye: Point | None = None  # what a figure here can see is shown
    close_up: Circle | None = None  # the ground that fills the view
    tags: tuple[Tag, ...] = ()
    labels: tuple[tuple[Point, str], ...] = ()  # the pieces that the caption names
    names_zones: bool = False
    names_entries: bool = False
    names_prizes: bool = False
    shows_score: bool = False
    is_example: bool = False
    is_diorama: bool | None = None  # None leaves the view as it is


def _move_caption(game: Game, index: int, before: Document, after: Document, unit: Unit) -> Prompt:
    move = game.moves[index]
    if isinstance(move, PlacePiece | Nudge | StepMove):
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
        yield steps[-1], prompt(steps[-1], unit)
    if game.start:
        how = tr("After the set-up, the players agreed to change the table.")
        yield Document(document.layout, game), Prompt(tr("Changed by hand"), how)


def _straight_paths(before: Document, after: Document) -> Paths:
    was, now = battle_of(before), battle_of(after)
    ends = zip(battlefield(before).markers, battlefield(after).markers, strict=True)
    paths = {Who(None, n): [start.position, end.position] for n, (start, end) in enumerate(ends)}
    for player, (old, new) in enumerate(zip(was.forces, now.forces, strict=True)):
        paths |= {Who(player, n): [old.tokens.get(n, at), at] for n, at in new.tokens.items()}
    return {who: path for who, path in paths.items() if path[0] != path[1]}


def _battle_frames(document: Document, unit: Unit) -> Iterator[Frame]:
    """The deployment, each turn, and the result. Secret tasks score only in the last."""
    battle, game = battle_of(document), replace(game_of(document), revealed=None)
    latest = replace(battle, period="fight") if battle.period == "over" else battle
    moments = [
        Document(document.layout, game, b) for b in (*map(battle.as_after, battle.past), latest)
    ]
    for before, after in zip([None, *moments], moments, strict=False):
        turn = battle_of(after).turn
        if before is None and not turn:
            yield Frame(after, Prompt(tr("Deployment"), "\n".join(where_to_start(after, unit))), ())
            continue
        told = [*happenings(before, after, unit)] if before else []
        caption = Prompt(
            prompt(after, unit).title, "\n".join(told) or sight_this_turn(game, turn, unit)
        )
        turns = (ExampleTurn(after, _straight_paths(before, after)),) if before else ()
        yield Frame(after, caption, (), start=before, turns=turns, shows_score=True)
    if battle.period == "over":
        yield Frame(document, prompt(document, unit), (), shows_score=True)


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
    if document.battle and document.battle.period != "muster":
        frames += _battle_frames(document, unit)
    return frames
