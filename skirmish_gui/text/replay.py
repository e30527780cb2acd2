"""A replay's frames and captions, from the first roll on."""

from collections.abc import Iterator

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
    SetupMove,
)
from skirmish_gui.model.piece import Piece
from skirmish_gui.model.units import Unit
from skirmish_gui.rules.audit import replay
from skirmish_gui.rules.scenarios import SCENARIOS
from skirmish_gui.rules.setup.stage import Phase, game_of, rolls_made, stage_of
from skirmish_gui.text import tr
from skirmish_gui.text.conditions import (
    how_to_roll,
    reading,
    reserves_rule,
    scenario_goal,
    standard_scoring,
    zones_rule,
)
from skirmish_gui.text.lengths import table_size
from skirmish_gui.text.names import listing, piece_name, scenario_name
from skirmish_gui.text.prompt import Prompt
from skirmish_gui.text.setup import move_sentence, prompt


class Frame(Struct, frozen=True):
    document: Document
    caption: Prompt
    rolls: tuple[Purpose, ...]  # those shown so far
    pool: tuple[Piece, ...] = ()  # to be pictured, in the frame that names them


def _move_caption(before: Document, after: Document, move: SetupMove, unit: Unit) -> Prompt:
    if isinstance(move, Place | Nudge):
        rule = prompt(before, unit).body
    elif isinstance(move, Exchange | SetAside):
        rule = tr("A piece that fits nowhere is exchanged once for a small one, or set aside.")
    else:
        rule = zones_rule(after.layout.deployment, unit) if after.layout.deployment else ""
    return Prompt(move_sentence(game_of(after), move, unit), rule, move.player)


def _pool_caption(game: Game) -> Prompt:
    pool = listing([piece_name(piece) for piece in game.dealt])
    body = tr("Both players draw from one pool: {pieces}.").format(pieces=pool)
    return Prompt(tr("The pieces"), body)


def _captions(document: Document, unit: Unit) -> Iterator[tuple[Document, Prompt | Purpose]]:
    game, steps = game_of(document), replay(document)
    opening = tr("Two bands of {points} points meet on a {table} table, divided into quarters.")
    size = table_size(document.layout.table, unit)
    yield (
        steps[0],
        Prompt(scenario_name(game.scenario), opening.format(points=game.points, table=size)),
    )
    yield from ((steps[0], purpose) for purpose in rolls_made(game_of(steps[0])))
    if game.dealt:
        yield steps[0], _pool_caption(game)
    for before, move, after in zip(steps, game.moves, steps[1:], strict=False):
        if not isinstance(move, EndTurn):
            yield after, _move_caption(before, after, move, unit)
        elif stage_of(game_of(after)).phase in (Phase.PLACE, Phase.NUDGE):
            yield after, prompt(after, unit)
        if after.layout.objective and not before.layout.objective:
            rule = tr("It goes at the exact centre of the table, on or inside any piece there.")
            yield after, Prompt(tr("The objective"), rule)
        known = rolls_made(game_of(before))
        yield from ((after, why) for why in rolls_made(game_of(after)) if why not in known)
    if stage_of(game).phase is Phase.READY:
        order = tr("The player who picked a side deploys first, and then the other.")
        yield steps[-1], Prompt(tr("Deployment"), f"{order} {reserves_rule(game)}")
        yield steps[-1], Prompt(tr("Victory points"), standard_scoring())
        ending = tr(
            "The game ends after its last turn, or when a band flees, surrenders or is wiped out."
        )
        goal = scenario_goal(game, document.layout, unit)
        yield (
            steps[-1],
            Prompt(
                tr("How to win"), goal if SCENARIOS[game.scenario].objective else f"{goal} {ending}"
            ),
        )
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
            told = caption in ("area", "pieces", "weather", "time")
            caption = Prompt(f"{headline}: {detail}" if told else headline, rule)
        frames.append(Frame(shown, caption, rolls, game.dealt if caption == naming_pool else ()))
    return frames
